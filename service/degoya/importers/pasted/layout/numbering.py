"""Decides which numbers and dashes mark the entries of a list, and which are part of its text."""

import re
from collections import deque

from degoya.game.phrase import Phrase
from degoya.importers.leftovers import Leftovers
from degoya.importers.pasted import words
from degoya.importers.pasted.layout.lines import Line

_BARE = re.compile(r"[#№]? ?(\d{1,3})(?:[-–](\d{1,3}))?(?:$|:? (?:[-–—] )?)")
_LONGEST_ENTRY = 8  # In lines.


def settle_markers(lines: list[Line], leftovers: Leftovers) -> list[Line]:
    """Numbers with no dot become markers if they count up from the start of a list."""
    runs: list[list[tuple[Line, re.Match[str]]]] = []
    expected, last = tuple[int, ...](), 0
    for at, (before, line) in enumerate(zip([Line(0, ""), *lines], lines, strict=False)):
        bare = None if line.marker or line.level else _BARE.match(line.text)
        if not bare or words.awaits_complexity(before.text):
            continue
        goes_on = int(bare[1]) in expected and at - last <= _LONGEST_ENTRY
        if not goes_on and (int(bare[1]) not in (1, 11) or line.new_page):
            continue
        runs += [] if goes_on else [[]]
        # An entry just below a heading counts twice, since it makes a list by itself.
        headed = words.heading_kind(before.text) and line.text[bare.end() :][:1].isupper()
        runs[-1] += [(line, bare)] * (2 if headed else 1)
        high, last = int(bare[2] or bare[1]), at
        # A table for two dice (d66) counts 15, 16, 21.
        expected = (high + 1, high + 5) if high % 10 == 6 else (high + 1,)
    for run in runs:
        counts_things = any(bare.string[bare.end() :][:1].islower() for _, bare in run)
        for line, bare in run if len(run) > 1 + counts_things else ():
            line.marker, line.text = f"{bare[2] or bare[1]}.", bare.string[bare.end() :]
            line.apart = True
    return _restore_false_markers(_attach_lone_markers(lines, leftovers))


def _attach_lone_markers(lines: list[Line], leftovers: Leftovers) -> list[Line]:
    """A bullet may be copied on a line of its own, or all of a list's bullets before its text."""
    kept: list[Line] = []
    waiting: deque[Line] = deque()
    fresh, stacked = False, 0
    for line in lines:
        if not line.text:
            if kept and line.marker[0].isdigit() and words.awaits_complexity(kept[-1].text):
                kept[-1].text += f" {line.marker}"
                continue
            stacked = stacked or (line.number if fresh else 0)
            waiting.append(line)
            fresh = True
            continue
        if waiting and words.heading_kind(line.text) and (line.text.isupper() or not fresh):
            waiting.clear()
        opens = fresh or (kept and words.finished(kept[-1].text) and not line.text[0].islower())
        if waiting and opens and not line.marker:
            lone = waiting.popleft()
            line.marker, line.gap, line.apart = lone.marker, lone.gap, lone.apart
        kept.append(line)
        fresh = False
    if stacked:
        leftovers.warn(Phrase("import-loose-bullets", line=stacked))
    return kept


def _restore_false_markers(lines: list[Line]) -> list[Line]:
    """A dash or a number opens a line by chance when a sentence wraps just before it."""
    entry, count = Line(0, " "), 0
    for before, line in zip([None, *lines], lines, strict=False):
        number = re.fullmatch(r"\(?(\d+)[.)]", line.marker)
        open_ended = before and not before.level and not words.finished(before.text)
        if before and open_ended and not line.gap and not line.apart:
            unlike_entry = line.marker != entry.marker or entry.text[0].isupper()
            dash = line.marker in ("–", "—") and line.text[0].islower() and unlike_entry
            dash |= line.marker in ("–", "—") and before.text.rfind("(") > before.text.rfind(")")
            out_of_turn = number and int(number[1]) not in (1, count, count + 1)
            wrapped = (dash or out_of_turn) and len(before.text) > 25 and before.text[-1] != ":"
            if wrapped or (number and words.awaits_complexity(before.text)):
                line.text, line.marker = line.whole, ""
        if line.marker:
            entry, count = line, int(number[1]) if number else count
    return lines
