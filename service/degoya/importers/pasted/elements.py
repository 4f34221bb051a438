"""Things with a name and a description: the Threat, dangers, locations, side characters."""

import re
from dataclasses import dataclass, field

from degoya.importers.mystery_body import Body
from degoya.importers.pasted import words
from degoya.importers.pasted.lines import Line, finished
from degoya.importers.pasted.wrapping import Piece

_SEPARATOR = re.compile(r": | [—–-] ")

# As in "The Diver. He walks…" or "Mrs. Pell, a librarian. Pearls…".
_NAME_SENTENCE = re.compile(
    r"((?:(?i:mrs?|ms|dr|rev)\. )?(?!(?i:mrs?|ms|dr|rev)\.)[A-ZА-ЯЁ][\w'’-]{1,30}"
    r"(?: (?:of |the ){0,2}[A-ZА-ЯЁ][\w'’-]{1,30}){0,3}(?:, [^.,!?]{1,40})?)\. "
)


@dataclass
class _Element:
    head: Line | None
    name: str
    headed: bool  # its name has a line to itself, so all that follows describes it
    parts: list[str] = field(default_factory=list)

    def add(self, piece: Piece) -> None:
        bullet = "- " if piece.head.marker else ""
        self.parts += [" " if piece.soft else "\n", bullet + piece.text]


def split_name(piece: Piece) -> tuple[str, str]:
    """The name that opens a piece, if it has one, and the rest."""
    text, bold = piece.text, piece.head.bold
    if words.DETAIL_LABEL.match(text):
        return "", text
    if piece.head.level:
        return text, ""
    if bold and text.startswith(bold):
        return bold.rstrip(":. "), text[len(bold) :].lstrip(" :.,—–-")
    name, *rest = _SEPARATOR.split(text, maxsplit=1)
    if rest and name and name.count(" ") < 6 and words.name_like(name):
        return name, rest[0]
    if (opening := _NAME_SENTENCE.match(text)) is not None:
        return opening[1], text[opening.end() :]
    return (text.rstrip(":"), "") if words.name_like(text) else ("", text)


def read_elements(kind: str, name: str, pieces: list[Piece]) -> list[Body]:
    """`name` is that of the first, where the heading gave it."""
    elements = [_Element(None, name, headed=True)] if name else []
    only_names = all(words.name_like(piece.text) for piece in pieces)
    for piece in pieces:
        name, text = split_name(piece)
        last = elements[-1] if elements else None
        same_threat = kind == "threat" and text and not piece.head.marker
        if last and (same_threat or _describes(last, piece, bool(name), bool(text), only_names)):
            last.add(piece)
        else:
            headed = bool(piece.head.level) or not (text or piece.head.marker)
            elements.append(_Element(piece.head, name, headed, [text] if text else []))
    return [
        {"kind": kind, "name": element.name, "text": "".join(element.parts).strip()}
        for element in elements
    ]


def _describes(last: _Element, piece: Piece, named: bool, told: bool, only_names: bool) -> bool:
    """Whether a piece is more about the last element, and not the start of the next."""
    head, first = piece.head, last.head or piece.head
    if head.level:
        return bool(words.DETAIL_LABEL.match(piece.text)) or 0 < first.level < head.level
    if first.level:
        return True
    if head.marker:
        return last.headed or not first.marker or head.indent > first.indent + 1
    if piece.soft and last.parts and not finished(last.parts[-1]):
        return True
    if first.marker and not head.gap:
        return True
    if last.headed:
        first_detail = not last.parts and not head.gap and not only_names
        return told or not named or (first_detail and not head.bold)
    return not named and (piece.soft or bool(last.name) or words.is_label(piece.text))
