"""Packs, at a table with no database."""

import json
import re

from pydantic import ValidationError

from degoya.game.pack import PACK_PARTS
from degoya.game.phrase import Refusal
from degoya.importers.pack import read_pack
from degoya.views.pack import choose, pack_of
from degoya.views.problems import invalid
from tests.support.programs import ROOT
from tests.support.table import Refused

HEADING = {"format": "degoya-pack", "format_version": 1}
EXAMPLE = re.findall(
    r"```json\n(.*?)```", (ROOT / "docs/designer/packs.md").read_text("utf-8"), re.S
)[0]


def load(keeper, pack):
    """From the file's bytes, its text, or its fields without the heading."""
    text = json.dumps(HEADING | pack) if isinstance(pack, dict) else pack
    try:
        read = read_pack(text.encode() if isinstance(text, str) else text)
    except (Refusal, ValidationError) as error:
        raise Refused(error if isinstance(error, Refusal) else invalid(error)) from None
    return keeper.load_pack(pack=read)


def exported(viewer, parts=PACK_PARTS, mystery_id=None):
    return json.loads(json.dumps(pack_of(viewer, choose(viewer, parts, mystery_id), {})))
