"""Text as a list of lines, with bullets, Markdown and the marks of typesetting taken off."""

import re
import unicodedata
from dataclasses import dataclass

from degoya.game.phrase import Phrase, Refusal
from degoya.importers import limits
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.pasted.words import awaits_complexity

SOFT_HYPHEN = "\xad"

_TYPESETTING = str.maketrans(
    {chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
    | {"\u200b": "", "\u2060": "", "\u2010": "-", "\u2011": "-"}
    | {"\x85": "\n", "\u2028": "\n", "\u2029": "\n\n", "\f": "\n\f"}
)
# Shapes, dingbats, arrows, and the private codes that symbol fonts leave behind.
_GLYPH = "[•‣⁃∙·⦁→⇒\u25a0-\u25ff\u2605-\u2612\u2660-\u2667\u2700-\u27bf⬛⬜⬤-⬪\ue000-\uf8ff\ufffd]"
_MARKER = re.compile(
    rf"(?:{_GLYPH}\ufe0f?|\[[ xXхХ✓]?\](?!\()|\( \)|[-*+–—?](?= |$)|[oq](?= [A-ZА-Я])"
    r"|(?:\(?\d{1,3}\)|\d{1,3}\.|[a-zа-я]\)|[IVX]{2,5}\.)(?= )|\d{1,3}[.)](?=[A-ZА-Я][a-zа-я ])) ?"
)
_TICK = re.compile(r"[☑☒✓✔✅✗✘]|\[[xXхХ✓]\]")
_RULE = re.compile(r"(?:[-=_*~—─] ?){3,}|```\w*|~~~\w*|\|[-:| ]+\|")
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]{1,2000})(?<!\s)\1(?!\w)")
_BOLD_LEAD = re.compile(r"(\*\*|__)([^*_]{1,200})\1")
_ACCENTED = re.compile(r"\w[\u0300-\u036f]{1,3}")
_COMMENT = re.compile(r"<!--(.*?)(?:-->|\Z)", re.DOTALL)
_FINISHED = re.compile(r"[.!?…][\"'”’»)\]]{0,3}$")


@dataclass(slots=True)
class Line:
    number: int
    text: str
    marker: str = ""  # the bullet, number or tick box before it
    indent: int = 0
    level: int = 0  # of a Markdown heading
    bold: str = ""  # the words in bold that it opens with
    gap: bool = False  # a blank line comes before it
    new_page: bool = False

    @property
    def ticked(self) -> bool:
        return bool(_TICK.search(self.marker))

    @property
    def whole(self) -> str:
        return f"{self.marker} {self.text}".strip()


def finished(text: str) -> bool:
    """Whether `text` ends as a sentence does."""
    return bool(_FINISHED.search(text[-4:]))


def read_lines(text: str, leftovers: Leftovers) -> list[Line]:
    # Letter by letter, because normalising a long run of accents takes quadratic time.
    text = _ACCENTED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)
    text = _without_comments(text.translate(_TYPESETTING), leftovers)
    lines: list[Line] = []
    gap, new_page, lone_marker, number = True, False, "", 0
    for raw in text.split("\n"):
        number += not raw.startswith("\f")
        new_page |= raw.startswith("\f")
        content = " ".join(raw.split()).lstrip("> ")
        if not content or _RULE.fullmatch(content):
            if content and not gap and _underlines(content, lines):
                lines[-1].level = 1 if content[0] == "=" else 2
            gap |= not raw.startswith("\f")
            continue
        indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
        for part in _split_at_bullets(content):
            line = _line(number, part)
            if not line.text:
                lone_marker = line.marker
                continue
            line.indent = indent
            line.marker = line.marker or lone_marker
            line.gap, line.new_page = gap, new_page
            gap, new_page, lone_marker = False, False, ""
            lines.append(line)
            if len(lines) > limits.LINES:
                raise Refusal.invalid("file", Phrase("import-too-many-lines", most=limits.LINES))
    _restore_false_markers(lines)
    return lines


def _without_comments(text: str, leftovers: Leftovers) -> str:
    """Markdown hides a comment from its readers, so it must not reach the introduction."""

    def keep(comment: re.Match[str]) -> str:
        if content := comment[1].strip():
            leftovers.keep(Phrase("import-comment", text=excerpt(content)), content)
        return "\n" * comment[0].count("\n")

    return _COMMENT.sub(keep, text)


def _underlines(rule: str, lines: list[Line]) -> bool:
    last = lines[-1]
    return set(rule) in ({"="}, {"-"}) and last.gap and not last.marker and not finished(last.text)


def _split_at_bullets(content: str) -> list[str]:
    """Some PDF viewers copy a whole list as one line."""
    glyph = content[0]
    if not re.match(_GLYPH, glyph) or f" {glyph} " not in content:
        return [content]
    return [f"{glyph} {part}" for part in content[1:].split(f" {glyph} ")]


def _line(number: int, content: str) -> Line:
    line = Line(number, content.strip())
    if heading := re.match(r"(#{1,6})(?: |(?=[^\W\d]))", line.text):
        line.level = len(heading[1])
        line.text = line.text[heading.end() :].rstrip("# ")
    for _ in range(3):  # as in "1. [ ] …"
        if marker := _MARKER.match(line.text):
            line.marker = f"{line.marker} {marker[0]}".strip()
            line.text = line.text[marker.end() :].lstrip()
    if bold := _BOLD_LEAD.match(line.text):
        line.bold = bold[2].strip()
    for _ in range(2):  # italics within bold
        line.text = _EMPHASIS.sub(r"\2", line.text)
    line.text = re.sub(r"\\([-*_#.()\[\]!+`>])", r"\1", line.text)
    line.text = re.sub(f"{SOFT_HYPHEN}(?!$)", "", line.text).strip()
    if line.text == SOFT_HYPHEN:
        line.text = ""
    return line


def _restore_false_markers(lines: list[Line]) -> None:
    """A dash or a number opens a line by chance when a sentence wraps just before it."""
    entry, count = Line(0, " "), 0
    for before, line in zip([None, *lines], lines, strict=False):
        number = re.fullmatch(r"\(?(\d+)[.)]", line.marker)
        if before and not line.gap and not before.level and not finished(before.text):
            unlike_entry = line.marker != entry.marker or entry.text[0].isupper()
            dash = line.marker in ("–", "—") and line.text[0].islower() and unlike_entry
            out_of_turn = number and int(number[1]) not in (1, count, count + 1)
            wrapped = (dash or out_of_turn) and len(before.text) > 25 and before.text[-1] != ":"
            if wrapped or (number and awaits_complexity(before.text)):
                line.text, line.marker = line.whole, ""
        if line.marker:
            entry, count = line, int(number[1]) if number else count
