"""Undoes what markup, a page and its copying did to a text."""

import re
import unicodedata
from dataclasses import replace

from degoya.importers.decoding import nfc
from degoya.importers.leftovers import Leftovers
from degoya.importers.pasted import words
from degoya.importers.pasted.layout.breaks import close_up, restore_breaks
from degoya.importers.pasted.layout.containers import Collector
from degoya.importers.pasted.layout.lines import MARKER, Line, check_count, check_length
from degoya.importers.pasted.layout.markdown import read_markdown, title_in
from degoya.importers.pasted.layout.numbering import settle_markers
from degoya.importers.pasted.layout.pages import in_reading_order, without_page_marks
from degoya.importers.pasted.layout.tables import cells_of, without_tables
from degoya.importers.pasted.layout.wrapping import Layout, Piece

__all__ = ["Layout", "Line", "Piece", "check_count", "check_length", "read_document"]
_TYPESETTING = str.maketrans(
    {chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
    | {"\u200b": "", "\u2060": "", "\u2010": "-", "\u2011": "-", "：": ":"}
    | dict.fromkeys("\xa0\u202f\u2009", " ")
    | {"\x85": "\n", "\u2028": "\n", "\u2029": "\n\n"}
)
_RULE = re.compile(r"(?:[-=_*~—─] ?){3,}+|\|?(?: ?:?-+:? ?\|)++(?: ?:?-+:?)?")
_FENCED = re.compile(r"\s*(`{3,})(?:markdown|md|te?xt)?(\n.*\n)\1\s*", re.DOTALL)


def read_document(
    text: str, leftovers: Leftovers, open_boxes: bool = False
) -> tuple[list[Line], list[Line], str]:
    """Returns the plain lines, the contents of each container, and the front matter's title.

    With `open_boxes`, only a container that is surely secret is set aside.
    """
    text = nfc(text.translate(_TYPESETTING))
    # Allow three rows for each line of the limit, since most rows may be blank.
    check_count(range((text.count("\n") + text.count("\f")) // 3))
    # A text that was copied from a chat comes in one code block.
    if (fenced := _FENCED.fullmatch(text)) and fenced[1] not in fenced[2]:
        text = fenced[2]
    rows = in_reading_order(text)
    del rows[: next((at for at, row in enumerate(rows) if row.text.strip()), 0)]
    found = Collector([row.text for row in rows], open_boxes)
    front_matter = read_markdown(found.rows, found)
    leftovers.note(front_matter)
    known, lines = {*re.findall(r"\w{3,}", text.lower()), *words.SMALL, "key", "ключ"}, list[Line]()
    for line in found.lines:
        row, above = rows[line.number], rows[line.number - 1].text.strip("> \t")
        check_length(line.text)
        spelled = close_up(line.text.strip(), row.number, known, leftovers)
        content = " ".join(spelled.split())
        if _RULE.fullmatch(content):
            continue
        ruled = "|" not in above and _RULE.fullmatch(above) and not (lines and lines[-1].level)
        line.gap |= bool(ruled or not (line.number and above))
        line.indent = len(row.text[: len(row.text) - len(row.text.lstrip())].expandtabs(4))
        line.number, line.new_page = row.number, row.new_page
        line.cells = line.cells or cells_of(spelled)
        whole = line.cells or (line.level and len(content) < 80)
        parts = [content] if whole else restore_breaks(content, row.number, not lines, leftovers)
        later = Line(row.number, "", indent=line.indent, apart=True)
        for at, part in enumerate(parts):
            lines += _unmarked(replace(later if at else line, text=part), leftovers)
        check_count(lines)
    lines = without_page_marks(settle_markers(without_tables(lines), leftovers), leftovers)
    asides = [replace(each, number=rows[each.number].number) for each in found.asides]
    return lines, asides, title_in(front_matter)


def _unmarked(line: Line, leftovers: Leftovers) -> list[Line]:
    """Moves a line's bullet from its text to its `marker`. A line with no bullet and no text is
    dropped."""
    if heading := re.match(r"(#{1,6})(?: |(?=[A-ZА-ЯЁ]))", line.text):
        line.level, line.text = len(heading[1]), line.text[heading.end() :]
    for _ in range(3):  # A line may have several markers, as "1. [ ] …" has.
        if marker := MARKER.match(line.text):
            line.marker = f"{line.marker} {marker[0]}".strip()
            line.text = line.text[marker.end() :].lstrip()
    line.bold = MARKER.sub("", line.bold, 1) if MARKER.match(line.bold) else line.bold
    line.bold = line.bold if line.text.startswith(line.bold) else ""
    line.text = re.sub("\xad(?!$)|^\xad", "", line.text).strip()
    # A list's heading may carry a remark, as "Clues (give in any order)" does.
    name, _, remark = line.text.partition(" (")
    remarked = remark.endswith(")") and not line.marker and not words.term(line.text)
    if remarked and words.heading_kind(name) in (*words.LISTS, *words.ELEMENTS):
        leftovers.note(line.text)
        line.text = name
    return [line] if line.text or line.marker else []
