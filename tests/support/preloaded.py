"""Imported once by the fork server, so that each `degoya` command forked from it starts at once."""

import gc

from degoya.api.app import create_app  # noqa: F401
from degoya.api.graphql.schema import graphql_schema
from degoya.cli import main
from degoya.importers import mystery, tapes, wording  # noqa: F401
from degoya.store import migrate  # noqa: F401
from degoya.views.words import ability_names
from degoya.webhooks import posting  # noqa: F401

list(main.commands.values())
graphql_schema()
ability_names()
gc.freeze()
