"""Joins the lines that a page wrapped."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from degoya.importers.pasted import story, words
from degoya.importers.pasted.layout.lines import SOFT_HYPHEN, Line
from degoya.importers.pasted.words import finished

_WORD = re.compile(r"\w+(?:-\w+)*")


@dataclass(slots=True)
class Piece:
    """A run of lines that surely belong to one paragraph."""

    head: Line
    last: Line
    parts: list[str]
    soft: bool = False  # The line before ran to the margin, so its paragraph may go on here.

    @property
    def text(self) -> str:
        return "".join(self.parts).replace(SOFT_HYPHEN, "")


class Layout:
    """Joins wrapped lines, by the page's width and the spellings that the whole text shows."""

    def __init__(self, lines: list[Line]) -> None:
        wrapped = [
            len(before.text)
            for before, line in pairwise(lines)
            if len(before.text) >= 20 and line.text[0].islower() and not finished(before.text)
            if not (line.marker or before.level or words.heading_kind(line.text))
        ]
        width = median(wrapped) if wrapped else 0
        # A list typed in lower case looks wrapped, until its lines are set beside real prose.
        longer = sum(len(line.text) > 1.6 * width for line in lines)
        self.width = width if width and longer <= len(wrapped) else None
        self._words = {word for line in lines for word in _WORD.findall(line.text.casefold())}

    def full(self, before: Line, line: Line) -> bool:
        """Whether the first word of `line` would not have fitted on the line before."""
        needed = len(before.text) + 1 + len(line.text.partition(" ")[0])
        return self.width is not None and needed > 0.9 * self.width

    def pieces(self, lines: list[Line]) -> list[Piece]:
        pieces: list[Piece] = []
        for line in _with_whole_headings(lines):
            before = pieces[-1].last if pieces else None
            if before is None or _stands_alone(before, line):
                pieces.append(Piece(line, line, [line.text]))
            elif self._continues(pieces[-1].head, before, line):
                self._join(pieces[-1], line.text)
                pieces[-1].last = line
            else:
                soft = not (line.gap or line.bold) and self.full(before, line)
                pieces.append(Piece(line, line, [line.text], soft))
        return pieces

    def _continues(self, head: Line, before: Line, line: Line) -> bool:
        if words.awaits_complexity(before.text) or _broken(before.text):
            return not line.gap or not line.text[0].isupper()
        if line.text[0].isdigit() and not line.gap and not finished(before.text):
            return self.full(before, line) or words.dangles(before.text)
        if not line.text[0].islower():
            return not line.gap and not line.bold and words.dangles(before.text)
        if line.gap:
            return not finished(before.text) and self.full(before, line) and head.text[0].isupper()
        if finished(before.text) and words.term(words.label_of(line.text)):
            return False
        heads = head is before and words.name_like(before.text) and not self.full(before, line)
        if heads and not head.marker and story.is_remark(before.text):
            return False
        in_lower_case = head.text[0].islower() and not head.marker
        return not in_lower_case or self.full(before, line) or words.dangles(before.text)

    def _join(self, piece: Piece, text: str) -> None:
        last = piece.parts[-1]
        if _broken(last) and last.endswith("-") and not self._keeps_hyphen(last, text):
            piece.parts[-1] = last[:-1]
        piece.parts += [text] if _broken(last) or re.match(r"\w[/—]", last[-2:]) else [" ", text]

    def _keeps_hyphen(self, last: str, text: str) -> bool:
        start, end = _WORD.findall(last[-60:])[-1], _WORD.match(text[:60])
        if end is None or end[0][0].isdigit() or (text[0].isupper() and not start.isupper()):
            return True
        if (start + end[0]).casefold() in self._words:
            return False
        compound = f"{start}-{end[0]}".casefold()
        return compound in self._words or bool(words.COMPOUND.fullmatch(compound))


def _broken(text: str) -> bool:
    return text.endswith(SOFT_HYPHEN) or (text.endswith("-") and text[-2:-1].isalnum())


def _is_term(line: Line) -> bool:
    """Whether a line is a heading or a label. The last word of a wrapped sentence, such as
    "clues.", is not one."""
    return bool(words.term(line.text)) and not (finished(line.text) and line.text[0].islower())


def _stands_alone(before: Line, line: Line) -> bool:
    if line.marker or line.level or line.apart or before.level:
        return True
    wrapped = line.text[0].islower() and not line.gap and not finished(before.text)
    if _is_term(line) and not (wrapped and (_broken(before.text) or words.dangles(before.text))):
        return not wrapped or bool(words.heading_kind(line.text))
    return _is_term(before) and (before.text[0].isupper() or bool(words.heading_kind(before.text)))


def _with_whole_headings(lines: list[Line]) -> list[Line]:
    """Joins the halves of a heading that was too long for its column."""
    joined: list[Line] = []
    for line in lines:
        first = joined[-1].text if joined else ""
        both = f"{first} {line.text}" if len(first) < 60 else ""
        found = words.term(both)
        known = found and found.kind in words.HEADINGS and not (found.hidden and words.term(first))
        key = words.KEY_NAME.match(both) and both.isupper() and not words.term(line.text)
        whole = (known or (key and not line.gap)) and not (line.marker or finished(both))
        if whole and words.letters(first) and words.letters(line.text):
            joined[-1] = replace(joined[-1], text=both)
        else:
            joined.append(line)
    return joined
