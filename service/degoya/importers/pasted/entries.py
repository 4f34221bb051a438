"""The entries of a list, with bullets or without: Clues, Rewards and moments."""

import re

from degoya.game.phrase import Phrase
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.mystery_body import Body
from degoya.importers.pasted import words
from degoya.importers.pasted.lines import finished
from degoya.importers.pasted.wrapping import Piece

_ITEM_LABEL = re.compile(r" ?[(\[](?:item|предмет) ?: ?([^()\[\]]{1,200})[)\]]", re.IGNORECASE)
_ITEM_SENTENCES = (
    re.compile(
        r"([^.;:]{1,200}?)(?:[.;:,]| [—–-]) .{0,300}?(?:add (?:it|this|them|him|her) to \w+ corner"
        r"|добав\w+ (?:его|её|ее|их|это) в (?:\w+ )?угол)",
        re.IGNORECASE,
    ),
    re.compile(r"add (?!it |this |them )([^.;:]{1,200}?) to \w+ corner", re.IGNORECASE),
)


def keep_stray(piece: Piece, leftovers: Leftovers) -> None:
    warning = Phrase("import-stray-text", line=piece.head.number, text=excerpt(piece.text))
    leftovers.keep(warning, piece.text)


def read_entries(pieces: list[Piece], leftovers: Leftovers) -> list[Piece]:
    if any(piece.head.marker and not piece.head.level for piece in pieces):
        return _bulleted(pieces, leftovers)
    return _unmarked(pieces, leftovers)


def _bulleted(pieces: list[Piece], leftovers: Leftovers) -> list[Piece]:
    entries: list[Piece] = []
    strays: list[Piece] = []
    current: Piece | None = None
    last_bullet = max(at for at, piece in enumerate(pieces) if piece.head.marker)
    for at, piece in enumerate(pieces):
        head = piece.head
        entry = entries[-1] if entries and current is entries[-1] else None
        indented = entry is not None and head.indent > entry.head.indent + 1
        if head.marker and not head.level:
            if entry and indented and not head.marker[0].isdigit():
                entry.add(f"- {piece.text}", "\n")
            else:
                entries.append(current := piece)
        elif current and (
            piece.soft
            or (entry and not head.level and (indented or (not head.gap and at < last_bullet)))
        ):
            current.add(piece.text)
        else:
            strays.append(current := piece)
    for stray in strays:
        keep_stray(stray, leftovers)
    return entries


def _unmarked(pieces: list[Piece], leftovers: Leftovers) -> list[Piece]:
    """With no bullets, blank lines or full stops show where an entry ends, or else each line."""
    hard = [piece for piece in pieces[1:] if not piece.soft]
    spaced = 2 * sum(piece.head.gap for piece in hard) > len(hard)
    punctuated = 2 * sum(finished(piece.text) for piece in pieces) >= len(pieces)
    entries: list[Piece] = []
    doubtful: list[Piece] = []
    for piece in pieces:
        if piece.head.level or (not entries and piece.text.endswith(":")):
            keep_stray(piece, leftovers)
        elif entries and piece.soft and (spaced or (punctuated and _left_open(entries[-1]))):
            entries[-1].add(piece.text)
        else:
            doubtful += [piece] if piece.soft else []
            entries.append(piece)
    if doubtful:
        lines = ", ".join(str(piece.head.number) for piece in doubtful)
        leftovers.warn(Phrase("import-unmarked-list", count=len(doubtful), lines=excerpt(lines)))
    return entries


def _left_open(entry: Piece) -> bool:
    return not finished(entry.parts[-1])


def read_clues(entries: list[Piece], leftovers: Leftovers) -> list[Body]:
    ticked = [entry.head.ticked for entry in entries]
    # Ticks on every line may be mere bullets, and a wrong guess would show players every Clue.
    if entries and all(ticked):
        leftovers.warn(Phrase("import-all-ticked"))
        ticked = [False] * len(entries)
    return [
        {"text": entry.text} | ({"status": "found"} if found else {})
        for entry, found in zip(entries, ticked, strict=True)
    ]


def read_reward(text: str) -> Body:
    if label := _ITEM_LABEL.search(text):
        return {"text": text[: label.start()] + text[label.end() :], "item": label[1]}
    for sentence in _ITEM_SENTENCES:
        if (match := sentence.match(text)) and words.name_like(match[1]):
            return {"text": text, "item": match[1]}
    return {"text": text}
