"""Reads things with a name and a description: the Threat, dangers, locations, side characters."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from degoya.importers.leftovers import Leftovers
from degoya.importers.mystery_body import Body
from degoya.importers.passages import Passage, Secrecy
from degoya.importers.pasted import story, words
from degoya.importers.pasted.entries import read_entries
from degoya.importers.pasted.layout import Line
from degoya.importers.pasted.secrecy import divide
from degoya.importers.pasted.sections import Section
from degoya.importers.pasted.tokens import Token

_SEPARATOR = re.compile(r": | [—–-](?: |$)")
_NEXT_NAME = re.compile(r"(?<=\w{3}[.!?]) (?=(?:[A-ZА-ЯЁ]\w{1,30} ){1,3}[A-ZА-ЯЁ]\w{1,30}: )")
# A name may end in a full stop, as in "The Diver. He walks…" or "Mrs. Pell, a librarian. Pearls…".
_NAME_SENTENCE = re.compile(
    r"((?:(?i:mrs?|ms|dr|rev|st)\. )?(?!(?i:mrs?|ms|dr|rev|st)\.)[A-ZА-ЯЁ][\w'’-]{1,30}"
    r"(?: (?:of |the ){0,2}[A-ZА-ЯЁ][\w'’-]{1,30}){0,3}(?:, [^.,!?]{1,40})?)\. "
)


class Naming(NamedTuple):
    name: str
    rest: str
    style: str  # What set the name apart: "line", "bold", "colon", "stop", or nothing.


@dataclass
class _Element:
    line: Line
    name: str
    style: str
    tokens: list[Token] = field(default_factory=list)


def split_name(token: Token) -> Naming:
    """Returns the name that opens a token, if it has one, and the rest of its text."""
    text, bold = token.whole, token.line.bold
    head = bold or words.label_of(text)
    remark = text[:1] in "/;%!@=" or (head.count(" ") < 8 and story.is_remark(head))
    if token.kind != "text" or remark:
        return Naming("", text, "")
    if token.line.level:
        return Naming(text, "", "line")
    if bold and text.startswith(bold):
        rest = text[len(bold) :].lstrip(" :.,—–-")
        return Naming(bold.rstrip(":. "), rest, "bold" if rest else "line")
    name, *told = _SEPARATOR.split(text, maxsplit=1)
    plain = name.count(" ") < 6 and words.name_like(name) and not words.SENTENCE_BREAK.search(name)
    if told and plain:
        return Naming(name, told[0], "colon")
    if opening := _NAME_SENTENCE.match(text):
        return Naming(opening[1], text[opening.end() :], "stop")
    if words.name_like(text) and not words.SENTENCE_BREAK.search(text.title()):
        return Naming(text.rstrip(":"), "", "line")
    return Naming("", text, "")


def read_elements(
    section: Section, run_in: bool, least: Secrecy, leftovers: Leftovers
) -> list[Body]:
    """Reads the elements of one section. `run_in` says that its text begins on the line of its
    heading. Every passage is at least as secret as `least`."""
    kind, tokens = section.kind, section.tokens
    if kind == "moment" and not any(token.line.level or token.line.bold for token in tokens):
        entries = read_entries(tokens, run_in, leftovers)
        texts = ([replace(p, secrecy=least or p.secrecy) for p in e.passages] for e in entries)
        return [_body(kind, "", defaultdict(list, text=text)) for text in texts]
    # Names may share the heading's line, as in "Locations: the pool; the pump house".
    names = [name.rstrip(".") for name in tokens[0].text.split("; ")] if run_in else []
    listed = [Token("text", name, Line(section.heading.number, name, "•")) for name in names]
    if len(listed) > 1 and all(split_name(token).name for token in listed):
        tokens = listed + tokens[1:]
    tokens = [
        token.inner(text) if at else replace(token, text=text)
        for token in tokens
        for at, text in enumerate(_NEXT_NAME.split(token.text))
    ]
    elements = [_Element(section.heading, section.name, "line")] if section.name else []
    only_names = all(words.name_like(token.whole) for token in tokens)
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        naming = split_name(token)
        run_in_names = elements and elements[-1].style in ("colon", "stop")
        if naming.style == "line" and run_in_names and after and after.soft:
            naming = Naming("", token.whole, "")  # The line is only the start of a paragraph.
        if elements and not _starts_next(elements[-1], token, naming, kind, only_names):
            elements[-1].tokens.append(token)
            continue
        elements.append(_Element(token.line, naming.name, naming.style))
        line = Line(token.line.number, naming.rest)
        first = Token("text", naming.rest, line) if naming.name else replace(token, line=line)
        elements[-1].tokens += [first] if first.whole else []
    fields = ("scene", "if_ignored") if kind == "threat" else ("scene",)
    return [_body(kind, e.name, divide(e.tokens, fields, secrecy=least)) for e in elements]


def _starts_next(last: _Element, token: Token, naming: Naming, kind: str, only_names: bool) -> bool:
    line, first = token.line, last.line
    before = last.tokens[-1] if last.tokens else None
    if token.kind != "text" or (not naming.name and story.find_secret(token.text[:200])[1]):
        return False
    if line.level:
        return bool(naming.name) and not 0 < first.level < line.level
    if first.level or (before and not before.text and before.kind not in ("mark", "aside")):
        return False
    if line.marker:
        named = last.style != "line" and bool(naming.name and last.name)
        return line.indent <= first.indent + 1 if first.marker else named
    if token.runs_on:
        after_sentence = before is not None and words.finished(before.whole)
        named = " " in naming.name if token.inline else bool(naming.name)
        return after_sentence and named and naming.style == last.style and kind != "threat"
    if first.marker and not line.gap:
        return False
    if kind == "threat" and naming.rest:
        return naming.style == last.style == "bold"
    if naming.rest and not line.marker and _is_label(naming.name, token.line, last):
        return False
    if last.style != "line":
        return bool(naming.name) or not (last.name or (before and before.kind != "text"))
    if naming.style == "line":
        return bool(before or line.gap or line.bold or only_names)
    # Under a name on its own line, "The Drain: …" is another name, and "Weakness: …" a detail.
    proper = " " in naming.name and naming.name.istitle()
    return bool(before) and proper and naming.style in ("colon", "bold")


def _is_label(name: str, line: Line, last: _Element) -> bool:
    """Whether `name` is only a label inside the last element, such as "Weak spot: …". A label is
    told from a new element's name by being written differently from the last name."""
    if name.isascii() and not story.is_proper(name) and name.split()[0] not in ("The", "A", "An"):
        return story.is_proper(last.name)
    joints = (_SEPARATOR.search(each.text) for each in (line, last.line))
    manners = {(j[0] == ": ", j.string[j.end() :][:1].isupper()) for j in joints if j}
    full_name = " " in name and story.is_proper(name)
    return len(manners) > 1 and last.style == "colon" and not full_name


def _body(kind: str, name: str, parts: dict[str, list[Passage]]) -> Body:
    fields = {"kind": kind, "name": name, "text": parts["text"], "question": parts["scene"]}
    return fields | {"keeper_notes": "", "if_ignored": parts["if_ignored"]}
