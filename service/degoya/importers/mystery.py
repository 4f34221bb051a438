"""Reads one mystery from pasted text, Markdown or JSON."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from degoya.game.phrase import Phrase, Refusal
from degoya.importers.decoding import decode_paste, is_russian
from degoya.importers.json_text import is_json, read_json
from degoya.importers.leftovers import Leftovers
from degoya.importers.mystery_body import Body, mystery_body
from degoya.importers.passages import PlacedPassage, Sorter
from degoya.importers.pasted.mystery import read_pasted
from degoya.importers.record import Record, field_name, spelling
from degoya.importers.web_keeper import is_web_keeper

_BOOKKEEPING = re.compile(r"can_\w+|\w+_ids?|secret|clues_needed|clues_gathered|found_by")


@dataclass(frozen=True)
class ParsedMystery:
    body: Body
    warnings: list[Phrase]
    passages: list[PlacedPassage]


def read_mystery(
    data: bytes, moved: Collection[str] = (), *, arc_clues: bool = False
) -> ParsedMystery:
    """Reads a mystery from a file. `moved` holds the ids of the passages that the Keeper has moved
    between the players' side and their own. `arc_clues` says that the game has Clues of the arc, so
    that a pasted list of them is not sent to the notes."""
    leftovers = Leftovers()
    text = decode_paste(data, leftovers.all_warnings)
    if is_json(text):
        fields = _one_mystery(read_json(text))
        if "can_present" in fields:
            fields = _without_bookkeeping(fields)
            if "clues" not in fields:
                leftovers.warn(Phrase("import-clues-missing"))
        fields = mystery_body(Record(fields, leftovers), is_russian(text))
    else:
        fields = read_pasted(text, leftovers, arc_clues=arc_clues)
        fields["keeper_notes"] = leftovers.notes
    leftovers = Leftovers(leftovers.all_warnings)
    sorter = Sorter(moved, leftovers)
    fields = sorter.mystery(fields)
    body = mystery_body(Record(fields, leftovers), is_russian(text))
    if not body["questions"]:
        leftovers.warn(Phrase("import-no-questions"))
    return ParsedMystery(body, leftovers.warnings, sorter.passages)


def _without_bookkeeping(view: Any) -> Any:
    """Removes from the API's view of a mystery the fields that the service works out itself."""
    if isinstance(view, list):
        return [_without_bookkeeping(each) for each in view]
    if not isinstance(view, dict):
        return view
    return {
        name: _without_bookkeeping(value)
        for name, value in view.items()
        if value is not False and not _BOOKKEEPING.fullmatch(name)
    }


def _one_mystery(document: Any) -> dict[str, Any]:
    if isinstance(document, list) and len(document) == 1:
        document = document[0]
    if is_web_keeper(document):
        raise Refusal.invalid("file", Phrase("import-game-not-mystery"))
    if not isinstance(document, dict) or not (
        {field_name(name) for name in document} & {"intro", "questions", "clues"}
        or "title" in map(spelling, document)
    ):
        raise Refusal.invalid("file", Phrase("import-json-not-mystery"))
    return document
