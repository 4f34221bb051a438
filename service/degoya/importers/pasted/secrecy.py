"""Divides the tokens of one part between the players and the Keeper.

Every text that players may come to see passes through `divide`. A sentence is public only if it is
plain story, and no secret before it is still open. A container ends its own secret. Any other
secret lasts until the part ends, or until a label that is known to be public.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain, pairwise

from degoya.importers.passages import Passage, Secrecy
from degoya.importers.pasted import story, words
from degoya.importers.pasted.layout import Line, check_count
from degoya.importers.pasted.tokens import BRACKETED, Token, joint

_PLAIN_MARKERS = "-*+•–—"


def sentences(tokens: list[Token]) -> list[Token]:
    """Gives each sentence one token, however it was wrapped. An aside follows its sentence."""
    whole: list[Token] = []
    at = -1  # The index of the sentence that is still open.
    for token in chain.from_iterable(map(_cut, tokens)):
        last = whole[at] if at >= 0 else None
        goes_on = token.kind == "text" and token.runs_on
        if last and goes_on and not (token.soft and story.find_secret(token.text[:200], True)[1]):
            space = "" if token.text[0] in ".,;:!?" else " "
            whole[at] = last = replace(last, text=f"{last.text}{space}{token.text}".strip())
        else:
            whole.append(token)
            if token.kind != "aside":
                at, last = len(whole) - 1, token
        if last and (last.kind in BRACKETED or _is_whole(last.text)):
            at = -1
    check_count(whole)
    return whole


def _is_whole(text: str) -> bool:
    in_speech = text.count('"') % 2 or any(text.rfind(a) > text.rfind(b) for a, b in ("“”", "«»"))
    return len(text) > 2000 or (words.finished(text) and not in_speech)


def _cut(token: Token) -> Iterator[Token]:
    breaks = words.SENTENCE_BREAK.finditer(story.masked(token.text))
    cuts = [] if token.kind in BRACKETED else [each.end() for each in breaks]
    check_count(cuts)
    for start, end in pairwise([0, *cuts, len(token.text)]):
        text = token.text[start:end].strip()
        yield token.inner(text) if start else replace(token, text=text)


def divide(
    tokens: list[Token],
    fields: Collection[str] = (),
    listed: bool = False,
    prompt: bool = False,
    secrecy: Secrecy = Secrecy.PUBLIC,
) -> defaultdict[str, list[Passage]]:
    """Divides tokens into passages, and returns them by field: "text", or a label in `fields`.

    `listed` and `prompt` are as in `story.find_secret`. Every passage is at least as secret as
    `secrecy`."""
    parts: defaultdict[str, list[Token]] = defaultdict(list)
    field, held, sealed = "text", Secrecy.PUBLIC, False
    for token, after in pairwise([*sentences(tokens), Token("end", "", Line(0, ""))]):
        if token.kind == "aside":
            parts["text"].append(token)
            continue
        if token.kind in fields:
            field, sealed = token.kind, sealed or token.kind == "if_ignored"
            held = Secrecy.CERTAIN if field == "if_ignored" else held
            token = Token("text", token.text, Line(token.line.number, token.text, gap=True))
        elif field != "text" and _ends(parts[field], token, field):
            field = "text"
        elif token.kind == "detail" and not (token.inline or (sealed and token.label)):
            held = Secrecy.PUBLIC
        if token.kind == "intro":
            token, held = replace(token, kind="text", label=""), Secrecy.PUBLIC
        so_far = parts[field]
        cut, found = _judge(token, so_far, listed and not so_far, prompt or field != "text")
        if found and field != "if_ignored":
            opens_next = after.inline and after.kind == "text"
            if token.runs_on and _takes_back(token, so_far, opens_next):
                _take_back(so_far)
            if cut:
                so_far.append(replace(token, text=token.text[:cut], secrecy=held))
                token = token.inner(token.text[cut:].lstrip(",;.—–- "))
            # A label on a line of its own, such as "Keeper only", surely covers all that is under
            # it.
            sealed |= not token.text or token.whole.endswith(":") or bool(token.line.level)
            field, held = "text", max(found, held) if token.runs_on else found
        elif held and not (sealed or token.runs_on or token.line.marker) and field == "text":
            held = Secrecy.DOUBTFUL
        own = held if field in ("text", "if_ignored") else Secrecy.PUBLIC
        if token.whole:
            parts[field].append(replace(token, secrecy=own))
    return defaultdict(list, {name: passages(each, secrecy) for name, each in parts.items()})


def _judge(token: Token, before: list[Token], listed: bool, prompt: bool) -> tuple[int, Secrecy]:
    line, text = token.line, token.text
    if token.kind in ("secret", "notes", "mark", "if_ignored"):
        return 0, Secrecy.CERTAIN
    if token.kind not in ("text", "detail") or line.level:
        return 0, Secrecy.DOUBTFUL
    emphasis, rest = line.bold, line.text[len(line.bold) :].lstrip()
    run_in = emphasis.count(" ") < 5 and rest and (emphasis[-1:] in ".!" or rest[0].isupper())
    labelled = emphasis and ((run_in and not listed) or story.is_remark(emphasis))
    odd_bullet = line.marker[:1] not in _PLAIN_MARKERS and not line.marker[0].isalnum()
    if (labelled and not story.is_public_label(emphasis)) or (odd_bullet and not listed):
        return 0, Secrecy.DOUBTFUL
    # Speech after a dash, and the words that a colon announced, are the story's own.
    quoted = line.marker in ("—", "–") or bool(before and before[-1].whole.endswith(":"))
    return story.find_secret(text, listed or quoted or token.kind == "detail", prompt or quoted)


def _takes_back(token: Token, before: list[Token], opens_next: bool) -> bool:
    """Whether a mark such as "(Keeper only)" is about the text before it, not the text after."""
    if opens_next and before and words.finished(before[-1].whole):
        return False
    bare = token.kind == "secret" and not token.text and not token.label.endswith(":")
    closes = token.kind == "text" and story.points_back(token.text)
    return token.kind == "mark" or (token.inline and (bare or closes))


def _take_back(tokens: list[Token]) -> None:
    for at in reversed(range(len(tokens))):
        if tokens[at].secrecy and tokens[at].kind != "aside":
            return
        tokens[at] = replace(tokens[at], secrecy=max(tokens[at].secrecy, Secrecy.DOUBTFUL))
        if not (tokens[at].runs_on or tokens[at].kind == "aside"):
            return


def _ends(field: list[Token], token: Token, name: str) -> bool:
    """Whether the text under a label is over when `token` comes."""
    if not field or field[-1].whole.endswith(":"):
        return False
    if name == "if_ignored":
        return token.kind != "text" or not (token.runs_on or token.line.marker)
    if token.runs_on:
        return field[-1].text.endswith("?") and not token.text.endswith("?")
    return words.finished(field[-1].text) or token.line.gap


def passages(tokens: list[Token], secrecy: Secrecy = Secrecy.PUBLIC) -> list[Passage]:
    """Makes a passage of each paragraph, and of each part of one that has a secrecy of its own."""
    groups: list[list[tuple[str, Token]]] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        space = joint(before, token)
        if not before or space == "\n\n" or before.secrecy != token.secrecy:
            groups.append([])
        groups[-1].append((space, token))
    found = []
    for (space, first), *rest in groups:
        named = first.kind in ("secret", "mark")
        text = first.text if named else first.marked
        text = (text + "".join(gap + token.marked for gap, token in rest)).strip()
        label, line = first.label if named else "", first.line.number
        found.append(Passage(text, secrecy or first.secrecy, line, label, space))
    return found
