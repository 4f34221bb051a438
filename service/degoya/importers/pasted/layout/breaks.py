"""Puts back the line breaks that copying lost, and closes up S P A C E D letters."""

import re
from itertools import pairwise

from degoya.game.phrase import Phrase
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.pasted import words
from degoya.importers.pasted.layout.lines import GLYPH, check_count

_HEADING = re.compile(
    rf"(?<!\S)(?=[A-ZА-ЯЁ])(?i:{words.TERM})(?: \d\d?:|:)?(?= (?:[A-ZА-ЯЁ\d“«\"\[*–—-]|{GLYPH})|$)"
)
_BULLET = re.compile(rf"(?<!\S)(?![·→⇒]){GLYPH}")
_DASH_OR_HASH = re.compile(r"(?<=[.!?…)] )[-–—*] (?=[A-ZА-ЯЁ\[])|(?<= )#{1,6} ")
_NUMBER = re.compile(r"(?<!\S)(?<!ity |сть )(?<!ity: |сть: )(\d{1,2})[.)]? (?=[A-ZА-ЯЁ“«\"])")
_SENTENCE_START = re.compile(rf"{words.SENTENCE_BREAK.pattern}|(?<=\d)\) ")
# A name that runs on into a sentence ends before the last capital, as in "The Loft It is dark".
_NAME = re.compile(
    r"(?!(?:The|An?) \S+ [a-z]{4})(?:[A-ZА-ЯЁ][\w'’-]*+(?: (?:(?:of|the|and|in) ){0,2}"
    r"[A-ZА-ЯЁ][\w'’-]*+){0,7}|[А-ЯЁ]\w*+(?: [а-яё]++){1,3})(?= [A-ZА-ЯЁ][a-zа-яё]* [a-zа-яё])"
    r"(?! \w+ (?:with|of|in|for|to|and|at) (?:the )?[A-Z])"
)
# Kerning leaves a few letters together, as in "R E WA R D S".
_SPACED = re.compile(
    r"(?<!\S)(?:[A-ZА-ЯЁ&'’-]{1,3}[ \t]{1,6}){2,80}[A-ZА-ЯЁ]{1,3}(?![\w'’]| [a-zа-яё])"
    r"|^(?:[^\W\d] {1,6}){3,80}[^\W\d]$"
)


def close_up(row: str, number: int, known: set[str], leftovers: Leftovers) -> str:
    """Closes up spaced letters. Where the gaps between words were lost too, they are guessed from
    the `known` words."""

    def closed(run: re.Match[str]) -> str:
        parts, whole_row = run[0].split(), run[0] == row
        singles = sum(len(part) == 1 for part in parts)
        if 3 * singles < 2 * len(parts) or len(parts) < 4 - whole_row:
            return run[0]
        narrowest = min(map(len, re.findall(r"\s+", run[0])))
        text = " ".join("".join(g.split()) for g in re.split(rf"\s{{{narrowest + 1},}}", run[0]))
        if " " in text or words.term(text) or text.lower() in known:
            return text
        # The cheapest reading has the fewest words, and the fewest letters outside known ones.
        best = [(0.0, "")]
        for end in range(1, len(text) + 1 if len(leftovers.all_warnings) < 200 else 0):
            tails = [(best[at], text[at:end]) for at in range(max(0, end - 20), end)]
            best.append(min((cost + _cost(w, known), f"{head} {w}") for (cost, head), w in tails))
        text = best[-1][1].strip() or text
        leftovers.warn(Phrase("import-spaced", line=number, text=excerpt(text)))
        return text

    return _SPACED.sub(closed, row)


def _cost(word: str, known: set[str]) -> float:
    return 1 if word.lower() in known else 2 + 0.9 * len(word) if len(word) > 2 else 6


def restore_breaks(row: str, number: int, first: bool, leftovers: Leftovers) -> list[str]:
    """Cuts `row` into the lines that it was. The `first` row of a text may begin with its title."""
    if re.match(GLYPH, row) and f" {row[0]} " in row and not _HEADING.search(row):
        return [f"{row[0]} {part}" for part in row[1:].split(f" {row[0]} ")]
    headings = [] if words.term(row.lstrip("# ")) else _headings(row)
    bullets = [bullet.start() for bullet in _BULLET.finditer(row)]
    sections = [each for each in headings if words.term_of(each).kind in words.HEADINGS]
    signs = len(headings) + len(bullets) + bool(words.COMPLEXITY.search(row))
    signs += bool(sections and (_DASH_OR_HASH.search(row) or len(_NUMBER.findall(row)) > 1))
    run_in = all(each[0].endswith(":") and not each.start() for each in sections) and not bullets
    if run_in or not (signs > 1 or any(each[0].isupper() for each in sections)):
        if title := first and words.finished(row) and _NAME.match(row):
            leftovers.warn(Phrase("import-breaks-lost", line=number))
        return [title[0], row[title.end() + 1 :]] if title else [row]
    cuts = {0, len(row), *bullets, *(each.start() for each in _DASH_OR_HASH.finditer(row))}
    for heading in headings:
        cuts |= {heading.start()} if heading[0].endswith(":") else set(heading.span())
    check_count(cuts)
    lines: list[str] = []
    for start, end in pairwise(sorted(cuts)):
        part = row[start:end].strip()
        if lines and not words.letters(lines[-1]):
            part = f"{lines.pop()} {part}"
        kind = words.heading_kind(lines[-1].lstrip("# ")) if lines else None
        named = kind in (*words.ELEMENTS, "key") or (first and not lines) or part[:1] == "#"
        lines += _cut_entries(part, named, bool(sections))
    if len(sections) > 1:
        leftovers.warn(Phrase("import-breaks-lost", line=number))
    return lines


def _headings(row: str) -> list[re.Match[str]]:
    found: list[re.Match[str]] = []
    for heading in _HEADING.finditer(row):
        (start, end), text, kind = heading.span(), heading[0], words.term_of(heading).kind
        before, after = row[max(0, start - 12) : start].rstrip(), row[end + 1 : end + 4]
        opens = not before or words.finished(before) or before[-1] in ")]#0123456789"
        opens |= before.isupper() and kind == "intro" and not text.isupper()
        opens |= bool(found and found[-1].end() + 1 == start) or bool(_BULLET.match(after))
        in_capitals = text.isupper() and kind in words.HEADINGS and text[-1] in "SЫИ"
        longer = len(after) > 1 and after[:2].isalpha() and after.isupper()
        labels = text.endswith(":") and kind not in words.HEADINGS
        if in_capitals or (opens and not (longer or labels)):
            found.append(heading)
    return found


def _cut_entries(text: str, named: bool, at_names: bool) -> list[str]:
    """Cuts a text into entries, at numbers that count up and around names. `named` says that the
    text is known to open with a name."""
    cuts: list[int] = []
    for number in _NUMBER.finditer(text):
        if int(number[1]) == len(cuts) + 1 and (cuts or not number.start()):
            cuts.append(number.start())
    lead = re.match(r"#+ |\w+: |", text)
    first = lead.end() if lead else 0
    for at in (first, *(each.end() for each in _SENTENCE_START.finditer(text))):
        if at_names and (name := _NAME.match(text, at)):
            expected = (named and at == first) or name[0].isupper() or words.KEY_NAME.match(name[0])
            if expected or words.OPENER.match(text, name.end() + 1):
                cuts += [at if at > first else 0, name.end()]
    return [text[a:b].strip() for a, b in pairwise(sorted({0, *cuts, len(text)}))]
