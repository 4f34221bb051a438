"""Reads a table's own wording of moves and Keys from the pasted text of its book."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import count, takewhile

from degoya.game.phrase import Phrase, Refusal
from degoya.importers import limits
from degoya.importers.decoding import decode_paste
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.passages import join
from degoya.importers.pasted.entries import read_entries
from degoya.importers.pasted.rules import Passage, read_passages, spelled
from degoya.importers.pasted.tokens import joined

_TIER = re.compile(
    r"(?:^|(?<=[.!?…:]\s)|(?<=\n))(?:\W )?(?:(?:On a|On an|При|На) )?(?:"
    r"(?P<critical>12 ?\+)|(?P<strong_hit>10 ?\+|10[-–—]11)|(?P<weak_hit>7 ?[-–—] ?9)"
    r"|(?P<miss>6 ?[-–—](?!\w)|(?i:miss|промахе?|провале?)(?=[,:]| [—–-]))"
    r"|(?P<hit>(?i:hit|успехе?)(?=[,:])))"
)


@dataclass(frozen=True)
class ParsedWording:
    wording: dict[str, str]
    notes: str
    warnings: list[Phrase]


def read_wording(
    data: bytes, ids: Collection[str], names: Mapping[str, Collection[str]]
) -> ParsedWording:
    """Reads a book's wording of rules. `ids` lists the texts that can be reworded, and `names` has
    each name of a move or a Key."""
    leftovers, wording = Leftovers(), dict[str, str]()
    by_name = {spelled(name): id for id, each in names.items() for name in each}
    book = decode_paste(data, leftovers.all_warnings)
    for passage in read_passages(book, by_name, leftovers):
        line, text = passage.line.number, joined(passage.tokens)
        if passage.id is None:
            whole = f"{passage.name}\n{text}".strip()
            leftovers.keep(Phrase("import-unknown-rule", line=line, text=excerpt(whole)), whole)
        elif passage.id.startswith("keys-"):
            wording |= _boxes(passage, set(ids) - set(wording), leftovers)
        elif f"{passage.id}-text" in wording or not text:
            warning = Phrase("import-rule-skipped", line=line, text=excerpt(passage.name))
            leftovers.keep(warning, text and f"{passage.name}\n{text}")
        else:
            wording[f"{passage.id}-text"] = text = leftovers.fit(text, limits.TEXT)
            wording |= {id: told for id, told in _outcomes(passage.id, text) if id in ids}
    if not wording:
        raise Refusal.invalid("file", Phrase("import-no-rules"))
    return ParsedWording(wording, leftovers.notes, leftovers.warnings)


def _outcomes(move_id: str, text: str) -> Iterator[tuple[str, str]]:
    """Yields what the text says of each tier. "On a hit" counts for every tier above a miss."""
    marks = list(_TIER.finditer(text))
    said: dict[str, str] = {}
    for mark, after in zip(marks, [*marks[1:], None], strict=False):
        told = text[mark.start() : after.start() if after else None].strip().partition("\n\n")[0]
        said.setdefault(mark.lastgroup or "", re.sub(r"^\W ", "", told))
    if "miss" in said:
        yield f"{move_id}-miss", said["miss"]
    for tier in ("weak_hit", "strong_hit", "critical"):
        if told := " ".join(said[name] for name in ("hit", tier) if name in said):
            yield f"{move_id}-{tier}", told


def _boxes(track: Passage, ids: Collection[str], leftovers: Leftovers) -> dict[str, str]:
    """Boxes with no names are known by their order, so every one of them must be there."""
    stem = str(track.id).replace("keys-", "key-")
    boxes = list(takewhile(ids.__contains__, (f"{stem}-{number}-text" for number in count(1))))
    tokens = track.tokens
    if not boxes or not (len(tokens) >= len(boxes) or any(each.line.marker for each in tokens)):
        if text := joined(tokens):
            line = tokens[0].line.number
            leftovers.keep(Phrase("import-stray-text", line=line, text=excerpt(text)), text)
        return {}
    entries = []
    for entry in read_entries(tokens, False, leftovers, prompt=True):
        if entry.passages[0].secrecy:
            leftovers.note(join(entry.passages))
        else:
            entries.append(join(entry.passages))
    if entries and len(entries) == len(boxes):
        return {
            id: leftovers.fit(text, limits.TEXT) for id, text in zip(boxes, entries, strict=True)
        }
    warning = Phrase(
        "import-box-count", text=excerpt(track.name), count=len(entries), boxes=len(boxes)
    )
    leftovers.keep(warning, "\n".join([track.name, *entries]))
    return {}
