"""Imported once by the fork server, so that each program forked from it starts at once."""

import gc

import degoya_discord.bot  # noqa: F401
import degoya_telegram.bot  # noqa: F401
from degoya.api.app import create_app  # noqa: F401
from degoya.api.graphql.schema import graphql_schema
from degoya.cli import main
from degoya.importers import mystery, tapes, wording  # noqa: F401
from degoya.rulesets import shipped, shipped_ids
from degoya.store.formats import FORMAT, load_events, snapshot_format
from degoya.views.words import ability_names
from tests.support.models import build_models

gc.disable()
list(main.commands.values())
build_models()
graphql_schema()
ability_names()
snapshot_format()
load_events("[]", FORMAT)
list(map(shipped, shipped_ids()))
gc.freeze()
gc.enable()
