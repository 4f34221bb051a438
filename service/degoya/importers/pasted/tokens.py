"""Cuts a text into tokens: at its line breaks, at each known label, and around each aside."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from degoya.importers.passages import Secrecy
from degoya.importers.pasted import story, words
from degoya.importers.pasted.layout import Line, Piece, check_count, check_length

_AFTER_LABEL = r"(?P<joint> ?:(?!\d)|\s[—–-](?=\s)|[.!](?=\s))"
_LABEL = re.compile(rf"(?i)(?<![\w'’-]){words.TERM}{words.NUMBERED}{_AFTER_LABEL}")
_JOINT = re.compile(r":|\s[—–-](?=\s)|^[^.!:—–-]{1,30}[.!](?=\s)")
_LONGEST_LABEL = 50
_BRACKETS = re.compile(
    r"\((?:[^()]|\([^()]{0,2000}+\)){1,2000}+\)|\^?\[[^\[\]]{1,2000}+\]|\{+[^{}]{1,2000}+\}+"
    r"|🔒|(?<!\S)#[^\W\d][\w/-]*"
)
BRACKETED = ("complexity", "mark", "aside")


@dataclass(slots=True)
class Token:
    """A stretch of text. Its `kind` is "text", the kind of the term that labels it, or one of:

    complexity  a Complexity, whose value is the token's `text`
    mark        a bare mark of secrecy, such as "(hidden)"
    aside       the contents of brackets or of another container, which are the Keeper's
    doubt       a label that is out of place, with its text
    """

    kind: str
    text: str
    line: Line
    label: str = ""  # The label or the brackets, as they were written.
    hidden: bool = False  # The label marks a secret, as "Hidden question:" does.
    soft: bool = False  # The token starts a line, but the line before ran to the margin.
    inline: bool = False  # The token starts in mid-line.
    secrecy: Secrecy = Secrecy.PUBLIC

    @property
    def whole(self) -> str:
        return self.label if self.kind in BRACKETED else f"{self.label} {self.text}".strip()

    @property
    def marked(self) -> str:
        return f"{self.line.marker} {self.whole}".lstrip()

    @property
    def runs_on(self) -> bool:
        """Whether the token may be part of the same paragraph as the one before."""
        return self.soft or self.inline

    def as_text(self) -> "Token":
        return replace(self, kind="text", text=self.whole, label="")

    def inner(self, text: str) -> "Token":
        """Returns a token for `text`, which comes later in the same line."""
        return Token("text", text, Line(self.line.number, text), inline=True)


class _Cut(NamedTuple):
    start: int
    end: int  # Where the label or the brackets end.
    kind: str
    hidden: bool = False
    value: str = ""


def tokenize(pieces: list[Piece], asides: list[Line]) -> list[Token]:
    """Cuts lines into tokens. Each of the `asides` is placed after the paragraph that it stood in
    or followed."""
    starts = [at for at, piece in enumerate(pieces) if not piece.soft]
    tokens, waiting = list[Token](), deque(asides)
    for start, end in pairwise([*starts, len(pieces)]):
        while waiting and waiting[0].number < pieces[start].head.number:
            tokens.append(_aside(waiting.popleft()))
        tokens += _tokens(pieces[start:end])
        check_count(tokens)
    return tokens + [_aside(line) for line in waiting]


def _aside(line: Line) -> Token:
    # A hidden heading, or a comment that only says "Keeper only", is about the text beside it.
    kind = "mark" if line.level or _is_mark(line.text) else "aside"
    inline = not (line.gap or line.marker or line.level)
    return Token(kind, "", line, line.text, inline=inline, secrecy=line.secrecy)


def _tokens(paragraph: list[Piece]) -> Iterator[Token]:
    """A label may be wrapped, so it is looked for across the breaks, which are newlines here."""
    texts = [piece.text for piece in paragraph]
    text = "\n".join(texts)
    check_length(text)
    check_count(re.findall(r"[:(\[{#]| [—–-] ", text))
    starts = [0, *accumulate(len(each) + 1 for each in texts)]

    def token(at: int, kind: str, said: str, label: str = "", hidden: bool = False) -> Token:
        index = bisect_right(starts, at) - 1
        piece, inline = paragraph[index], at > starts[index]
        line = Line(piece.head.number, said, indent=piece.head.indent) if inline else piece.head
        soft, secrecy = piece.soft and not inline, kind == "aside" and story.certainty(label)
        label = label.replace("\n", " ")
        return Token(kind, said, line, label, hidden, soft, inline, secrecy or Secrecy.PUBLIC)

    cuts = _cuts(text, starts)
    for cut, end in zip(cuts, [*(cut.start for cut in cuts[1:]), len(text)], strict=True):
        label, at = text[cut.start : cut.end], cut.end
        if bracketed := cut.kind in BRACKETED:
            yield token(cut.start, cut.kind, cut.value.replace("\n", " "), label, cut.hidden)
        for index, part in enumerate(text[at:end].split("\n")):
            if not index and not bracketed and (label or part.strip()):
                yield token(cut.start, cut.kind, part.strip(), label, cut.hidden)
            elif part.strip():
                yield token(at, "text", part.strip())
            at += len(part) + 1


def _cuts(text: str, lines: list[int]) -> list[_Cut]:
    sentences = [0, *(each.end() for each in words.SENTENCE_BREAK.finditer(text))]
    check_count(sentences)
    found = [*_headings(text, lines), *_brackets(text), *_labels(text)]
    for start in sentences:
        opening = text[start : start + 200].replace("\n", " ")
        if (ignored := words.IF_IGNORED.match(opening)) or words.ASKS_ONE.match(opening):
            found.append(_Cut(start, start, "if_ignored" if ignored else "opening_question"))
    cuts: list[_Cut] = []
    # The sort is stable, so of two cuts that start together the one found first wins.
    for cut in sorted([*found, _Cut(0, 0, "text")], key=lambda cut: cut.start):
        if not cuts or cut.start >= max(cuts[-1].end, cuts[-1].start + 1):
            cuts.append(cut)
    return cuts


def _headings(text: str, lines: list[int]) -> Iterator[_Cut]:
    """Finds the terms that fill a line or end one. Their text is on the next line."""
    for start, after in pairwise(lines):
        line = text[start : after - 1]
        found = words.term(line) if line[:1] not in "([" else None
        if found and not (words.finished(line) and (start or line[0] in '"“«')):
            yield _Cut(start, after - 1, *found)
        elif tail := re.search(r"[.!?…] ([A-ZА-ЯЁ][^.!?…:]{2,50})$", line[-55:]):
            found = words.term(tail[1])
            if found and found.kind in (*words.HEADINGS, "secret"):
                yield _Cut(after - 1 - len(tail[1]), after - 1, *found)


def _is_mark(text: str) -> bool:
    text = text.strip(" .:!#")
    return len(text) < 60 and bool(words.SECRECY_MARK.fullmatch(text) or story.only_marks(text))


def _brackets(text: str) -> Iterator[_Cut]:
    for match in words.COMPLEXITY.finditer(text):
        value = match["bracketed"] or match["short"] or match["labelled"] or match["bare"] or ""
        number = re.match(r"(\d+)\s?[,;/—–] ?(?=[^\W\d])", value)
        remark = bool(match["lead"] or number)
        yield _Cut(*match.span(), "complexity", remark, number[1] if number else value.strip())
    for match in _BRACKETS.finditer(text):
        (start, end), opener = match.span(), match[0][0]
        inner = match[0].strip("^()[]{} ").replace("\n", " ")
        before, after = text[max(0, start - 5) : start].rstrip(), text[end : end + 2].strip()
        opens, short = not before or words.finished(before), inner.count(" ") < 3
        if (not words.letters(inner) and opener != "🔒") or re.match("(?i)item|предмет", inner):
            continue
        # A word or two in brackets at the head of a sentence label it, as "[Later]" does.
        labels = opens and short and after and not story.is_public_label(inner)
        if _is_mark(inner) or (labels and not inner.isdigit()):
            yield _Cut(start, end, "mark")
        elif opener != "#" and (
            opener in "{^"
            or (opener == "[" and not short)
            or (opens and (not after or words.finished(inner)) and not inner.isdigit())
            or story.is_aside(inner)
        ):
            yield _Cut(start, end, "aside", value=inner)


def _labels(text: str) -> Iterator[_Cut]:
    """Finds the terms that stand just before a colon or a dash, or that open the text."""
    earliest = 0
    for found in _JOINT.finditer(text):
        start, earliest = max(earliest, found.start() - _LONGEST_LABEL), found.end()
        for match in _LABEL.finditer(text, start, earliest + 1):
            if match.end() == earliest and _is_label(match):
                yield _Cut(*match.span(), *words.term_of(match))


def _is_label(match: re.Match[str]) -> bool:
    kind, start, text = words.term_of(match).kind, match.start(), match.string
    before = text[max(0, start - 6) : start]
    opens = not start or words.finished(before.rstrip()) or before.endswith((") ", "] "))
    if before.endswith(("“", "«", ' "')) or story.is_shouted_sign(text[start : start + 200]):
        return False
    if match["joint"] in ".!":
        return not start and kind in ("opportunity", "secret", "notes", "scene")
    if not match["joint"].endswith(":"):
        return opens and match[0][0].isupper()
    set_off = match[0][0].isupper() or before.endswith((", ", "; ", "— ", "– ", "- ", "("))
    anywhere = kind in ("secret", "notes", "if_ignored", "opportunity")
    return opens or before.endswith("\n") or (anywhere and set_off and before[-1:] != "(")


def joint(before: Token | None, token: Token) -> str:
    """Returns what separates two tokens: a space, a line break in a list, or a blank line."""
    line = token.line
    if before and token.runs_on:
        return "" if token.inline and token.whole[:1] in ".,;:!?" else " "
    if before and line.marker and not line.gap:
        return "\n"
    if not before or line.gap or line.level or words.finished(before.whole):
        return "\n\n"
    return "\n" if words.name_like(before.whole) or token.label else " "


def joined(tokens: list[Token]) -> str:
    pairs = zip([None, *tokens], tokens, strict=False)
    return "".join(joint(before, token) + token.marked for before, token in pairs).strip()
