"""Rewrites a table, whether its cells share a line or not, as lines with labels."""

import re
from dataclasses import replace
from itertools import takewhile

from degoya.importers.pasted import words
from degoya.importers.pasted.layout.lines import MARKER, Line, check_count

_OTHER_COLUMNS = words.cue("columns")
_NUMBER = re.compile(r"\d{1,3}(?: ?[-–] ?\d{1,3})?\.?")


def cells_of(row: str) -> tuple[str, ...]:
    """Cuts a row that is no Markdown table's at its bars, its tabs or its wide gaps."""
    barred = row.startswith("|") or row.count(" | ") > 1
    cells = row.strip("|").split("|") if barred else re.split("\t" if "\t" in row else " {3,}", row)
    # A long row with a Complexity in it is text that lost its line breaks, and not a table.
    flattened = len(cells) > 1 and not barred and len(row) > 120 and words.COMPLEXITY.search(row)
    if flattened or not 1 < len(cells) <= 8 or MARKER.fullmatch(cells[0].strip()):
        return ()
    return tuple(" ".join(cell.split()) for cell in cells)


def without_tables(lines: list[Line]) -> list[Line]:
    plain, at = list[Line](), 0
    while at < len(lines):
        line = lines[at]
        header, rows, end = _in_rows(lines, at) if line.cells else _in_cells(lines, at)
        subject = next(filter(words.heading_kind, header), "")
        if rows and subject and words.heading_kind(subject) != "notes":
            plain.append(replace(line, text=subject, level=0, cells=(), gap=True))
        if rows:
            plain += [each for row in rows for each in _labelled(header, row)]
        elif line.cells:
            plain += _lone_row(line)
        elif _column(line.text) != "number" or not (plain and words.heading_kind(plain[-1].text)):
            plain.append(line)
        at = end if rows else at + 1
        check_count(plain)
    return plain


def _column(text: str) -> str | None:
    other, found = _OTHER_COLUMNS.fullmatch(text.rstrip("?")), words.term(text.rstrip("?"))
    return other.lastgroup if other else found.kind if found else None


def _in_rows(lines: list[Line], at: int) -> tuple[list[str], list[Line], int]:
    """Returns the header and the rows of the table that starts at a line, and where it ends."""
    header, end = list(lines[at].cells), at + 1
    known = [_column(cell) for cell in header]
    headed = all(known) or (len(known) > 2 and known.count(None) == 1 and known[0])
    while headed and end < len(lines) and lines[end].cells:
        end += 1
    return header, lines[at + 1 : end], end


def _in_cells(lines: list[Line], at: int) -> tuple[list[str], list[Line], int]:
    """Returns the header and the rows of a table that has each cell on a line of its own, and where
    it ends."""
    plain = takewhile(lambda line: not (line.marker or line.level), lines[at : at + 6])
    header = list(takewhile(_column, (line.text for line in plain)))
    kinds = [_column(name) for name in header]
    opens = kinds[:2] == ["questions", "complexity"] or kinds[:1] in (["number"], ["name"])
    rows, end = list[Line](), at + len(header)
    while opens and len(set(kinds)) == len(kinds) > 1 and end < len(lines):
        line, last = lines[end], rows[-1].cells[-1] if rows else ""
        if words.heading_kind(words.label_of(line.text)):
            break
        # Empty cells are not copied, so a row is found by its first cell.
        end += 1
        starts = {
            "questions": line.text.endswith("?"),
            "number": _NUMBER.fullmatch(line.whole) and not last.endswith("?"),
            "name": words.name_like(line.text) and rows and len(rows[-1].cells) > 1,
        }[str(kinds[0])]
        if line.text[:1].islower() and 3 < len(last) < 2000 and not words.finished(last):
            rows[-1].cells = (*rows[-1].cells[:-1], f"{last} {line.text}")
        elif starts or not rows or len(rows[-1].cells) > 8:
            rows.append(Line(line.number, "", cells=(line.whole,)))
        else:
            rows[-1].cells += (line.whole,)
    return header, rows, end


def _labelled(header: list[str], row: Line) -> list[Line]:
    kinds, lines = [_column(name) for name in header], list[Line]()
    # In a row that is short of cells, it is not known which of them are from a secret column.
    all_public = {"secret", "notes", "if_ignored", None}.isdisjoint(kinds)
    aligned = all_public or len(row.cells) == len(header)
    for at, text in enumerate(row.cells):
        name, kind = (header[at], kinds[at]) if at < len(header) else ("Note", "secret")
        if not text or (kind == "number" and _NUMBER.fullmatch(text)):
            continue
        if not lines:
            bold = text if kinds[-1] != kind and kind not in words.LISTS else ""
            lines.append(Line(row.number, text, "•", bold=bold, apart=True))
            continue
        label = "" if kind == "detail" else f"{name.rstrip(':?')}: "
        label = f"Note: {label}" if kind is None or not (aligned or kind == "complexity") else label
        lines.append(Line(row.number, label + text, indent=4, apart=True))
    return lines


def _lone_row(line: Line) -> list[Line]:
    """Reads a row with no header over it. Most often it is only a line with a tab in it."""
    cells = [cell for cell in line.cells if cell]
    if len(cells) > 1 and cells[0].endswith("?") and cells[1].isdigit():
        return _labelled(["Question", "Complexity", "Opportunity"], line)
    labelled = len(cells) == 2 and _column(cells[0]) not in (None, "number") and cells[0][-1] != ":"
    if labelled or line.text.startswith("|"):
        joint = " " if cells and _NUMBER.fullmatch(cells[0]) else ": "
        return [replace(line, text=joint.join(cells), apart=True)] if cells else []
    return [line]
