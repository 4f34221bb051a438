"""Cutting the lines into sections at their headings, known and unknown."""

import re
from dataclasses import dataclass, field, replace

from degoya.importers.pasted import words
from degoya.importers.pasted.lines import Line, finished
from degoya.importers.pasted.wrapping import Layout

NAMED_KINDS = ("threat", "danger", "location", "side_character")
_PUBLIC_KINDS = ("opening", "intro", "key")
_LIST_KINDS = ("clues", "rewards", "moment")


@dataclass
class Section:
    kind: str  # a kind of heading, or "opening" for the text under the title, or "unknown"
    heading: Line
    name: str = ""  # from a heading such as "Threat: The Usher"
    lines: list[Line] = field(default_factory=list)


def split_sections(title: Line, lines: list[Line], layout: Layout) -> list[Section]:
    sections = [Section("opening", title)]
    lines = _join_wrapped_headings(lines)
    for at, line in enumerate(lines):
        current, following = sections[-1], lines[at + 1 : at + 4]
        if known := _known(line, current):
            sections.append(known)
        elif current.kind in ("opening", "intro") and _has_complexity(line, following):
            sections.append(_unheaded_questions(line, current, layout))
        elif _unknown(line, current, following, layout):
            sections.append(Section("unknown", line))
        else:
            current.lines.append(line)
    return sections


def _join_wrapped_headings(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    for line in lines:
        halves = (joined[-1].text if joined else "", line.text)
        both = " ".join(halves)
        if (
            words.heading_kind(both)
            and all(map(words.letters, halves))
            and not (line.marker or finished(both))
        ):
            joined[-1] = replace(joined[-1], text=both)
        else:
            joined.append(line)
    return joined


def _has_complexity(line: Line, following: list[Line]) -> bool:
    text = line.text
    if following and words.awaits_complexity(text):
        text = f"{text} {following[0].text}"
    return bool(words.COMPLEXITY.search(text))


def _unheaded_questions(line: Line, intro: Section, layout: Layout) -> Section:
    """A Complexity shows where the Questions begin, even with no heading over them."""
    lines = [*intro.lines, line]
    *above, last = layout.pieces(lines)
    head = above[-1].head if above and words.COMPLEXITY.fullmatch(last.text) else last.head
    start = next(at for at, each in enumerate(lines) if each is head)
    del intro.lines[start:]
    return Section("questions", head, lines=lines[start:])


def _stands_out(line: Line) -> bool:
    capitals = line.text.isupper() and len(line.text) <= 60 and line.text[-1] not in '.,”"»'
    return bool(line.level) or (not line.marker and (capitals or line.bold == line.text))


def _known(line: Line, current: Section) -> Section | None:
    if line.marker and not line.level and not line.marker[0].isalnum():
        # A bullet before a heading in capitals is an ornament.
        kind = words.heading_kind(line.text) if line.text.isupper() else None
        return Section(kind, line) if kind and kind != "key" else None
    nested = current.kind != "opening" and 0 < current.heading.level < line.level
    if nested and current.kind in NAMED_KINDS:
        return None
    kind = words.heading_kind(line.text)
    if kind and (_stands_out(line) or line.gap or not finished(line.text)):
        entry = kind == "key" and current.kind in (*_LIST_KINDS, "unknown") and not line.gap
        return None if entry and not _stands_out(line) else Section(kind, line)
    if line.marker and not line.level:
        return None
    return _with_content(line, current) or _key(line, current)


def _with_content(line: Line, current: Section) -> Section | None:
    """A heading that shares its line with a name or with the first of its text."""
    label, *rest = re.split(r": | [—–-] ", line.text, maxsplit=1)
    kind = words.heading_kind(label)
    if not rest or not kind or (label[0].islower() and not line.gap and not line.level):
        return None
    # "Key: brass, bent" can be a Clue, and "Notes: afraid of dogs" a person's detail.
    ambiguous = kind == "key" or words.letters(label) in ("notes", "заметки")
    if ambiguous and current.kind in _LIST_KINDS + NAMED_KINDS and not (line.gap or line.level):
        return None
    if kind in ("key", "threat") and (line.level or words.name_like(rest[0])):
        return Section(kind, line, name=rest[0])
    return Section(kind, line, lines=[Line(line.number, rest[0])])


def _key(line: Line, current: Section) -> Section | None:
    name, _, text = line.text.partition(": ")
    if not words.KEY_NAME.match(name) or not (line.level or words.name_like(name)):
        return None
    if current.kind == "key" and not current.name and not current.lines:
        return None
    if not _stands_out(line) and not line.bold:
        proper = name[0].isupper() and any(word[0].isupper() for word in name.split()[1:])
        listed = current.kind in _LIST_KINDS
        if not (proper and (line.gap or not listed)) and (listed or not line.gap or text):
            return None
    lines = [Line(line.number, text)] if text else []
    return Section("key", line, name=name.rstrip(":"), lines=lines)


def _unknown(line: Line, current: Section, following: list[Line], layout: Layout) -> bool:
    kind = current.kind
    if kind == "key" and not current.name and not current.lines:
        return False
    if kind in ("notes", "unknown"):
        return False
    if kind == "questions":
        asked = any(words.COMPLEXITY.search(each.text) for each in (line, *following))
        nested = 0 < current.heading.level < line.level
        labelled = words.is_label(line.text) or line.text.endswith("?")
        return _stands_out(line) and not (asked or nested or labelled)
    if following and words.COMPLEXITY.fullmatch(following[0].text):
        return False
    if line.level:
        return kind in _PUBLIC_KINDS or line.level <= current.heading.level
    if kind in _PUBLIC_KINDS:
        return _ends_public_text(line, current, following, layout)
    if not current.lines or line.marker or not following:
        return False
    if kind in NAMED_KINDS:
        first = current.lines[0]
        in_capitals = current.heading.text.isupper() and not first.text[:3].isupper()
        return in_capitals and line.text.isupper() and _heads_text(line) and not current.name
    return _ends_list(line, current, following[0], layout)


def _heads_text(line: Line) -> bool:
    return words.name_like(line.text) and len(line.text) > 4 and not words.is_label(line.text)


def _ends_public_text(line: Line, current: Section, following: list[Line], layout: Layout) -> bool:
    """Players will read this section, so anything like a heading ends it."""
    before = current.lines[-1] if current.lines else None
    if words.SECRET_LABEL.match(line.text) and not line.text[0].islower():
        return True
    if before and not line.gap and not finished(before.text) and layout.full(before, line):
        return _stands_out(line) and not words.dangles(before.text) and not finished(line.text)
    if _stands_out(line):
        return True
    if not following or (line.marker and not line.marker[0].isdigit()):
        return False
    after = following[0]
    if line.marker and (after.marker or (before and before.marker)):
        return False
    if line.bold:
        return line.text[len(line.bold) :].startswith(":") or line.bold.endswith((":", "."))
    runs_on = not after.gap and (after.text[0].islower() or layout.full(line, after))
    # A short question is a heading where its answer follows at once, as in "Who did it?"
    answered = not (after.gap or after.marker or after.text.endswith("?") or _known(after, current))
    opens = before is None or line.gap or not layout.full(before, line)
    asks = answered and opens and not words.COMPLEXITY.search(after.text)
    text = line.text.removesuffix("?") if asks else line.text
    return bool(text) and words.name_like(text) and not runs_on


def _ends_list(line: Line, current: Section, after: Line, layout: Layout) -> bool:
    before = current.lines[-1]
    bulleted = any(each.marker for each in current.lines[-8:])
    # Where headings have a blank line above, a line without one is an entry.
    unlike_heading = current.heading.gap and not line.gap and not bulleted
    if not words.name_like(line.text) or len(line.text) <= 4 or unlike_heading:
        return False
    if not line.gap and not finished(before.text) and layout.full(before, line):
        capitals = current.heading.text.isupper() and line.text.isupper()
        return capitals and not (after.marker or words.heading_kind(after.text))
    if _stands_out(line):
        return not _stands_out(current.lines[0])
    if bulleted:
        return (
            line.text[0].isupper()
            and line.indent <= current.heading.indent
            and (line.gap or finished(before.text))
        )
    # With no bullets, only a blank line in a list that has had none sets a heading apart.
    packed = len(current.lines) > 1 and not any(each.gap for each in current.lines[1:8])
    return line.gap and packed and (line.text.istitle() or line.text.endswith(":"))
