"""Undoing the line breaks of a page."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from degoya.importers.pasted import words
from degoya.importers.pasted.lines import SOFT_HYPHEN, Line, finished

_WORD = re.compile(r"\w+(?:-\w+)*")
_COMPOUND = re.compile(
    r"(?:self|half|well|ill|ex|all|twenty|thirty|forty|fifty|sixty|кое)-\w+|\w+-(?:либо|нибудь|таки)"
    r"|(?:кто|что|где|как|когда|куда|откуда|почему|зачем|кого|кому|кем|чего|чем|чей|чь\w+|как\w+)-то"
    r"|из-(?:за|под)|\w+-(?:year-old|in-law)|\w+-(?:year|in)-(?:old|law)|\d+-\w+"
)


@dataclass(slots=True)
class Piece:
    """Lines that surely belong together."""

    head: Line
    parts: list[str] = field(default_factory=list)
    # The line before ran to the margin, so this may be more of the same paragraph.
    soft: bool = False

    @property
    def text(self) -> str:
        return "".join(self.parts).replace(SOFT_HYPHEN, "")

    def add(self, text: str, separator: str = " ") -> None:
        self.parts += [separator, text]


class Layout:
    """What the whole text shows of its page: the width, and how its words are spelled."""

    def __init__(self, lines: list[Line]) -> None:
        wrapped = [
            len(before.text)
            for before, line in pairwise(lines)
            if len(before.text) >= 20
            and line.text[0].islower()
            and not (line.marker or before.level or finished(before.text))
            and not words.heading_kind(line.text)
        ]
        self._width = median(wrapped) if wrapped else None
        # A list typed in lower case looks wrapped, until its lines are set beside real prose.
        longer = sum(len(line.text) > 1.6 * (self._width or 0) for line in lines)
        if longer > len(wrapped):
            self._width = None
        self._words = {word for line in lines for word in _WORD.findall(line.text.casefold())}

    def full(self, before: Line, line: Line) -> bool:
        """Whether the first word of `line` would not have fitted on the line before."""
        if self._width is None:
            return False
        return len(before.text) + 1 + len(line.text.partition(" ")[0]) > 0.9 * self._width

    def pieces(self, lines: list[Line]) -> list[Piece]:
        pieces: list[Piece] = []
        for before, line in zip([None, *lines], lines, strict=False):
            if before is None or line.marker or line.level or before.level:
                pieces.append(Piece(line, [line.text]))
            elif self._continues(pieces[-1].head, before, line):
                self._join(pieces[-1], line.text)
            else:
                plain = not (line.gap or line.bold or words.is_label(line.text))
                pieces.append(Piece(line, [line.text], plain and self.full(before, line)))
        return pieces

    def paragraphs(self, lines: list[Line]) -> str:
        """Running text, with a blank line between paragraphs and a list's entries one a line."""
        parts: list[str] = []
        before = ""
        for piece in self.pieces(lines):
            head = piece.head
            if head.marker and not head.gap:
                parts.append("\n")
            elif piece.soft or not (head.gap or head.level or finished(before)):
                parts.append(" " if piece.soft or not words.name_like(before or ".") else "\n")
            else:
                parts.append("\n\n")
            before = piece.text or "."
            parts.append(f"{head.marker} {piece.text}".lstrip())
        return "".join(parts).strip()

    def _continues(self, head: Line, before: Line, line: Line) -> bool:
        if words.awaits_complexity(before.text) or _broken(before.text):
            return not line.gap or not line.text[0].isupper()
        if words.OPPORTUNITY.match(line.text) or words.QUESTION_LABEL.match(line.text):
            return False
        if not line.text[0].islower():
            return not line.gap and not line.bold and words.dangles(before.text)
        if line.gap:
            return not finished(before.text) and self.full(before, line) and head.text[0].isupper()
        in_lower_case = head.text[0].islower() and not head.marker
        return not in_lower_case or self.full(before, line) or words.dangles(before.text)

    def _join(self, piece: Piece, text: str) -> None:
        last = piece.parts[-1]
        if not _broken(last):
            piece.add(text, "" if re.search(r"\w[/—]$", last[-2:]) else " ")
            return
        if last.endswith("-") and not self._keeps_hyphen(last, text):
            piece.parts[-1] = last[:-1]
        piece.add(text, "")

    def _keeps_hyphen(self, last: str, text: str) -> bool:
        start, end = _WORD.findall(last[-60:])[-1], _WORD.match(text[:60])
        if end is None or end[0][0].isdigit() or (text[0].isupper() and not start.isupper()):
            return True
        if (start + end[0]).casefold() in self._words:
            return False
        compound = f"{start}-{end[0]}".casefold()
        return compound in self._words or bool(_COMPOUND.fullmatch(compound))


def _broken(text: str) -> bool:
    return text.endswith(SOFT_HYPHEN) or (text.endswith("-") and text[-2:-1].isalnum())
