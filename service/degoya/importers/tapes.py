"""Reads Odyssey tapes from pasted text, Markdown or JSON."""

from collections.abc import Collection
from dataclasses import dataclass

from degoya.game.phrase import Phrase, Refusal
from degoya.importers import limits
from degoya.importers.decoding import decode_paste, is_russian
from degoya.importers.json_text import is_json, read_json
from degoya.importers.leftovers import Leftovers
from degoya.importers.mystery_body import Body
from degoya.importers.passages import PlacedPassage, Sorter
from degoya.importers.pasted.tapes import read_pasted_tapes
from degoya.importers.record import Record


@dataclass(frozen=True)
class ParsedTapes:
    tapes: list[Body]
    notes: str
    warnings: list[Phrase]
    passages: list[PlacedPassage]


def read_tapes(data: bytes, moved: Collection[str] = ()) -> ParsedTapes:
    """Reads tapes from a file. `moved` holds the ids of the passages that the Keeper has moved
    between the players' side and their own."""
    first = Leftovers()
    text = decode_paste(data, first.all_warnings)
    untitled = "Без названия" if is_russian(text) else "Untitled"
    if is_json(text):
        given = _within_limits(read_json(text), untitled, first)
    else:
        given = read_pasted_tapes(text, first)
    leftovers = Leftovers(first.all_warnings)
    sorter = Sorter(moved, leftovers)
    tapes = _within_limits(sorter.tapes(given, first.notes), untitled, leftovers)
    if not any(tape["intro"] or tape["fragments"] for tape in (*given, *tapes)):
        raise Refusal.invalid("file", Phrase("import-no-tapes"))
    return ParsedTapes(tapes, leftovers.notes, leftovers.warnings, sorter.passages)


def _within_limits(tapes: object, untitled: str, leftovers: Leftovers) -> list[Body]:
    source = Record({"tapes": tapes}, leftovers)
    return [
        {
            "title": tape.name("title", untitled),
            "intro": tape.text("intro"),
            "fragments": tape.texts("fragments", limits.FRAGMENTS),
        }
        for tape in source.records("tapes", limits.PASTED_TAPES, bare="title")
    ]
