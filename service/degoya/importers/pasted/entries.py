"""Reads the entries of a list, with bullets or without: Clues, Rewards, moments and fragments."""

import re
from dataclasses import replace
from typing import NamedTuple

from degoya.game.phrase import Phrase
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.mystery_body import Body
from degoya.importers.passages import Passage, Secrecy, join
from degoya.importers.pasted import story, words
from degoya.importers.pasted.layout import Line, check_count
from degoya.importers.pasted.secrecy import divide
from degoya.importers.pasted.tokens import Token

_ITEM_LABEL, _ITEM_SENTENCE = words.cue("item_label"), words.cue("item_sentence")
_SEMICOLON = words.cue("semicolon")
_TICK = re.compile(r"[☑☒✓✔✅✗✘]|\[[xXхХ✓]\]")
_NUMBER = re.compile(r"(?:^|(?<= ))\(?(\d{1,2})[.)] ")


class Entry(NamedTuple):
    passages: list[Passage]
    ticked: bool = False
    arc: bool = False


class _Group(NamedTuple):
    tokens: list[Token]
    stray: bool = False  # The text is among the entries, but is not formatted as one.


def read_entries(
    tokens: list[Token], run_in: bool, leftovers: Leftovers, prompt: bool = False
) -> list[Entry]:
    """Reads the entries of one list. `run_in` says that the list begins on the line of its heading.
    `prompt` says that the entries speak to a player, and so may give orders."""
    bulleted = any(token.line.marker and not token.line.level for token in tokens)
    groups = _bulleted(tokens) if bulleted else _unmarked(tokens, run_in, leftovers)
    entries, held = [], Secrecy.PUBLIC
    for (first, *rest), stray in groups:
        # An entry is hidden until it is given out, so "(hidden)" at its end says nothing more.
        if [token.kind for token in rest] == ["mark"] and not story.is_remark(rest[0].label[1:-1]):
            rest = [replace(rest[0], kind="aside", secrecy=Secrecy.CERTAIN)]
        # A label above some of the entries, such as "For later:", holds for them all.
        if stray and (first.line.level or first.whole.endswith(":") or first.kind == "mark"):
            remark = first.kind != "text" or story.is_remark(first.text.rstrip(":"))
            held = Secrecy.DOUBTFUL if remark else Secrecy.PUBLIC
        unmarked = replace(first, line=replace(first.line, marker=""))
        found = divide([unmarked, *rest], listed=True, prompt=prompt)["text"]
        least = Secrecy.DOUBTFUL if stray else held
        found = [replace(each, secrecy=each.secrecy or least) for each in found]
        entries.append(Entry(found, bool(_TICK.search(first.line.marker))))
    if entries and (run_in or len(groups) == 1) and entries[0].passages:
        line, (first_passage, *others) = groups[0].tokens[0].line, entries[0].passages
        numbered = line.marker[:1] == "1" and _NUMBER.search(first_passage.text)
        if (numbered or not line.marker) and not first_passage.secrecy:
            texts = _run_in(f"{line.marker} {first_passage.text}".lstrip(), line, leftovers)
            parts = ([first.inner(text)] for text in texts)
            split = [divide(part, listed=True, prompt=prompt)["text"] for part in parts]
            entries[:1] = map(Entry, [*split, others])
    return [entry for entry in entries if entry.passages]


def _bulleted(tokens: list[Token]) -> list[_Group]:
    groups: list[_Group] = []
    last_bullet = max(at for at, token in enumerate(tokens) if token.line.marker)
    for at, token in enumerate(tokens):
        line, head = token.line, groups[-1].tokens[0].line if groups else token.line
        in_entry = bool(groups) and not groups[-1].stray
        indented = in_entry and line.indent > head.indent + 1
        # A page may indent the same bullet differently in each column.
        nests = indented and (line.marker in ("-", "*", "+") or line.marker != head.marker)
        if line.marker and nests and not line.marker[0].isdigit():
            # A nested item most often explains its entry to the Keeper, so treat it as a likely
            # secret.
            groups[-1].tokens.append(replace(token.as_text(), kind="doubt"))
        elif line.marker and not line.level:
            groups.append(_Group([token]))
        elif groups and (token.runs_on or token.kind == "aside"):
            groups[-1].tokens.append(token)
        elif in_entry and not line.level and (indented or (not line.gap and at < last_bullet)):
            groups[-1].tokens.append(replace(token, soft=True))
        else:
            groups.append(_Group([token], stray=True))
    return groups


def _unmarked(tokens: list[Token], run_in: bool, leftovers: Leftovers) -> list[_Group]:
    """With no bullets, blank lines or full stops show where an entry ends, or else each line."""
    lines = [token for token in tokens if not token.inline]
    hard = [token for token in lines[1:] if not token.soft]
    spaced = 2 * sum(token.line.gap for token in hard) > len(hard)
    punctuated = 2 * sum(words.finished(token.whole) for token in lines) >= len(lines)
    groups: list[_Group] = []
    doubtful: list[str] = []
    for token in tokens:
        last = groups[-1].tokens[-1] if groups else token
        goes_on = spaced or run_in or last.label or (punctuated and not words.finished(last.whole))
        if groups and (token.inline or (token.soft and goes_on)):
            groups[-1].tokens.append(token)
        else:
            doubtful += [str(token.line.number)] if token.soft else []
            groups.append(_Group([token], bool(token.line.level) or token.whole.endswith(":")))
    if doubtful:
        numbers = excerpt(", ".join(doubtful))
        leftovers.warn(Phrase("import-unmarked-list", count=len(doubtful), lines=numbers))
    return groups


def _run_in(text: str, line: Line, leftovers: Leftovers) -> list[str]:
    """Cuts a list that was written as one paragraph into its entries."""
    numbers = [int(each) for each in _NUMBER.findall(text)]
    if _NUMBER.match(text) and numbers == list(range(1, len(numbers) + 1)):
        parts = _NUMBER.split(text)[2::2]
    else:
        parts = re.split(r" [|/·] ", text) if "; " not in text else _SEMICOLON.split(text)
    check_count(parts)
    several = words.SENTENCE_BREAK.search(text) or text.count(", ") > 1
    if len(parts) == 1 and several and not (_ITEM_LABEL.search(text) or _ITEM_SENTENCE.match(text)):
        leftovers.warn(Phrase("import-one-entry", line=line.number, text=excerpt(text)))
    return [entry for part in parts if (entry := part.strip(" ;,"))]


def read_clues(entries: list[Entry], leftovers: Leftovers) -> list[Body]:
    # Ticks on every line may be mere bullets, and a wrong guess would show players every Clue.
    public = [entry for entry in entries if not entry.passages[0].secrecy]
    if all_ticked := bool(public) and all(entry.ticked for entry in public):
        leftovers.warn(Phrase("import-all-ticked"))
    return [
        {"text": entry.passages}
        | ({"status": "found"} if entry.ticked and not all_ticked else {})
        | ({"arc": True} if entry.arc else {})
        for entry in entries
    ]


def read_reward(passages: list[Passage]) -> Body:
    text = join(each for each in passages if not each.secrecy)
    if label := _ITEM_LABEL.search(text):
        plain = [replace(each, text=each.text.replace(label[0], "", 1)) for each in passages]
        return {"text": plain if text != label[0] else [Passage(label[1])], "item": label[1]}
    named = _ITEM_SENTENCE.match(text)
    item = named and (named[1] or named[2])
    return {"text": passages, "item": item if item and words.name_like(item) else None}
