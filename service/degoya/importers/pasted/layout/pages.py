"""Undoes a PDF's pages: columns that were copied side by side, page numbers and running heads."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from degoya.game.phrase import Phrase
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.pasted import words
from degoya.importers.pasted.layout.lines import Line

_GAP = re.compile(r"(?<! ) {2,}+(?=\S)")
_NARROWEST_COLUMN, _WIDEST_PAGE = 20, 250  # In characters.
_SHORTEST_PAGE = 6  # In lines.
_PAGE_NUMBER = words.cue("page_number")
_EDGE_NUMBER = re.compile(r"(?i)^\d{1,3}\b|(?:\b(?:page|стр\.?) )?\b\d{1,3}$")


def in_reading_order(text: str) -> list[Line]:
    """Returns the rows of a text, with the left column of each page before the right."""
    pages: list[list[Line]] = []
    for sheet in text.split("\f"):
        first = pages[-1][-1].number if pages else 1
        pages.append([Line(*row) for row in enumerate(sheet.split("\n"), first)])
    gutters = [_gutter(page) for page in pages]
    # A table has a gutter too, but its cells do not run on from row to row on both sides.
    columns = any(at and _wraps(page, at) for page, at in zip(pages, gutters, strict=True))
    rows: list[Line] = []
    for page, gutter in zip(pages, gutters, strict=True):
        unfolded = _unfolded(page, gutter) if columns and gutter else page
        next((row for row in unfolded if row.text.strip()), page[0]).new_page = len(pages) > 1
        rows += unfolded
    return rows


def _gutter(page: list[Line]) -> int | None:
    """Returns the position at which the right column begins, if the page has one."""
    gaps = (gap for row in page for gap in _GAP.finditer(row.text.rstrip()[:-3], 0, _WIDEST_PAGE))
    starts = Counter(gap.end() for gap in gaps if gap.end() >= _NARROWEST_COLUMN)
    if not starts:
        return None
    [(usual, _)] = starts.most_common(1)
    # The lines of a list are indented, and may outnumber the rest.
    gutter = min(at for at in starts if usual - 8 <= at <= usual)
    crossing = sum(_halves(row.text, gutter) is None for row in page)
    return gutter if crossing <= max(3, len(page) // 4) else None


def _halves(row: str, gutter: int) -> tuple[str, str] | None:
    """Cuts a row at the gutter. Returns None if the row runs across it."""
    row = row.rstrip()
    for gap in _GAP.finditer(row, 0, _WIDEST_PAGE):
        if gap.end() >= gutter and gap.start() <= gutter + 4:
            return row[: gap.start()], row[max(gutter, gap.start()) :]
    return (row, "") if len(row) <= gutter else None


def _wraps(page: list[Line], gutter: int) -> bool:
    sides = zip(*filter(None, (_halves(row.text, gutter) for row in page)), strict=True)
    return all(sum(half.lstrip()[:1].islower() for half in side) > 1 for side in sides)


def _unfolded(page: list[Line], gutter: int) -> list[Line]:
    """Returns a page's left column, and then its right. Blank rows are dropped, since a gap in one
    column also shows as a gap in the other."""
    written = [row for row in page if row.text.strip()]
    rows, right = list[Line](), list[Line]()
    for at, row in enumerate(written):
        halves, text = _halves(row.text, gutter), row.text.strip()
        alone = halves and not (all(halves) or words.finished(text) or words.term(text))
        neighbour = written[at - 1 if at else min(1, len(written) - 1)]
        in_margin = at in (0, len(written) - 1) and abs(row.number - neighbour.number) > 1
        if halves is None or (alone and in_margin):
            rows, right = [*rows, *right, Line(row.number, text)], []
        else:
            rows += [Line(row.number, halves[0])] if halves[0] else []
            right += [Line(row.number, halves[1])] if halves[1] else []
    return rows + right


def without_page_marks(lines: list[Line], leftovers: Leftovers) -> list[Line]:
    numbers = {at for at in range(len(lines)) if _is_page_number(lines, at)}
    marks = numbers | _running_heads(lines, numbers)
    listed = " · ".join(dict.fromkeys(lines[at].whole for at in sorted(marks)))
    leftovers.note(listed)
    # A line that was taken for a running head may be text, whereas a page number is beyond doubt.
    if marks != numbers:
        leftovers.warn(Phrase("import-page-marks", count=len(marks), text=excerpt(listed)))
    kept: list[Line] = []
    for at, line in enumerate(lines):
        # The blank lines around a page's foot do not end a paragraph that was left open.
        if at - 1 in marks and kept and not words.finished(kept[-1].text):
            line.gap = line.gap and words.name_like(line.text) and line.text[0].isupper()
        kept += [] if at in marks else [line]
    return kept


def _is_page_number(lines: list[Line], at: int) -> bool:
    line, before = lines[at], lines[at - 1].text if at else ""
    listed = line.marker and line.text.isdigit()
    if line.level or listed or not _PAGE_NUMBER.fullmatch(line.whole):
        return False
    # A lone number below a Question is its Complexity.
    above = (words.heading_kind(each.text) for each in reversed(lines[max(0, at - 30) : at]))
    asked = before.endswith("?") and not line.gap and next(filter(None, above), "") == "questions"
    given = any(words.COMPLEXITY.search(each.text) for each in lines[at + 1 : at + 3])
    return not (words.awaits_complexity(before) or (asked and not given))


def _running_heads(lines: list[Line], numbers: set[int]) -> set[int]:
    """Finds the short lines that come back at the edges of pages."""
    edges = {at + step for at in numbers for step in (-1, 1) if "|" not in lines[at].text}
    edges |= {at + step for at, line in enumerate(lines) if line.new_page for step in (-1, 0)}
    repeats: defaultdict[str, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        text = line.text
        plain = not (at in numbers or len(text) > 80 or line.marker or line.level)
        if plain and not (words.finished(text) or words.term(words.label_of(text))):
            repeats[words.letters(_EDGE_NUMBER.sub("", text))].append(at)
    heads = set(repeats.pop("publicaccess", ()))
    for index, (stem, found) in enumerate(repeats.items()):
        apart = len(found) > 1 and all(b - a >= _SHORTEST_PAGE for a, b in pairwise(found))
        shouted = apart and len(found) > 2 and lines[found[0]].text.isupper()
        counts = [int(n) for at in found for n in re.findall(r"\d{1,3}", lines[at].text)[-1:]]
        numbered = apart and len(counts) == len(found) and not re.match("tape|кассет|$", stem)
        numbered = numbered and all(0 < b - a <= 2 for a, b in pairwise(counts))
        at_edge = [at for at in found if at in edges or shouted or numbered]
        # The first short line is the title, unless it is the first page's head and a title follows.
        below = lines[min(found[0] + 1, len(lines) - 1)].text
        titled = words.name_like(below) and not words.term(below)
        if index == 0 and found[0] < 4 and not (titled and found[0] in at_edge and found[1:]):
            heads.update(set(at_edge) - {found[0]})
        elif len(at_edge) > 1 or "publicaccess" in stem:
            heads.update(at_edge)
    return heads
