"""Reads the fields of a mystery from text, section by section."""

import re
from dataclasses import replace
from itertools import pairwise

from degoya.game.phrase import Phrase, Refusal
from degoya.importers.decoding import is_russian
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.mystery_body import Body
from degoya.importers.passages import Secrecy
from degoya.importers.pasted import words
from degoya.importers.pasted.elements import read_elements, split_name
from degoya.importers.pasted.entries import read_clues, read_entries, read_reward
from degoya.importers.pasted.layout import Layout, Line, read_document
from degoya.importers.pasted.questions import read_questions
from degoya.importers.pasted.secrecy import divide
from degoya.importers.pasted.sections import PUBLIC, Section, split_sections
from degoya.importers.pasted.title import take_title
from degoya.importers.pasted.tokens import Token, joined, tokenize

_LISTED = ("intro", "opening_question", "questions", "clues", "rewards", "elements")
_WIDEST_COLUMN = 70  # In characters.
_HOMES = {"opportunity": ("questions",), "scene": (*words.ELEMENTS, "moment", "unknown")}


def read_pasted(text: str, leftovers: Leftovers, *, arc_clues: bool = False) -> Body:
    """Returns the fields of the JSON form, with lists of passages for the texts."""
    lines, asides, named = read_document(text, leftovers)
    layout = Layout(lines)
    title, lines = take_title(lines, layout, leftovers)
    tokens = tokenize(layout.pieces(lines), asides)
    complexity = _take_own_complexity(tokens)
    sections = split_sections(title, tokens)
    if all(section.kind in ("opening", "unknown", "notes") for section in sections):
        raise Refusal.invalid("file", Phrase("import-no-headings"))
    if shuffled := _shuffled_at(sections, layout):
        leftovers.warn(Phrase("import-shuffled", line=shuffled), first=True)
    _find_threat(sections, leftovers)
    # Where the introduction has a heading, text above it is not known to be for players.
    sections[0].unsure = any(each.kind == "intro" and not each.unsure for each in sections)
    fields: Body = {"title": title.text or named} | {name: [] for name in _LISTED}
    for section in sections:
        least = Secrecy.CERTAIN if shuffled else Secrecy.PUBLIC
        _place(section, fields, least, leftovers, arc_clues=arc_clues)
    fields["clues"] = read_clues(fields["clues"], leftovers)
    if complexity and not fields["questions"]:
        asked = "Что произошло на самом деле?" if is_russian(text) else "What really happened?"
        fields["questions"] = [{"text": asked, "opportunity": "", "hidden": False}]
        leftovers.warn(Phrase("import-question-added", text=asked, complexity=complexity))
    elif complexity and all(question["complexity"] for question in fields["questions"]):
        leftovers.note(f"{'Сложность' if is_russian(text) else 'Complexity'}: {complexity}")
    for question in fields["questions"]:
        question["complexity"] = question.get("complexity") or complexity
    return fields


def _take_own_complexity(tokens: list[Token]) -> str | None:
    """Removes a Complexity that stands alone before any Question. It is the mystery's."""
    at = next((at for at, t in enumerate(tokens) if t.kind in ("questions", "complexity")), 0)
    if not tokens or tokens[at].kind != "complexity" or not tokens[at].text.isdigit():
        return None
    asked = any(t.inline for t in tokens[at : at + 2]) or (at and tokens[at - 1].text[-1:] == "?")
    return None if asked else tokens.pop(at).text


def _place(
    section: Section, fields: Body, least: Secrecy, leftovers: Leftovers, *, arc_clues: bool
) -> None:
    """Reads one section into the mystery's fields. Every passage of it is at least as secret as
    `least`."""
    kind, tokens, heading = section.kind, section.tokens, section.heading
    run_in = bool(tokens) and tokens[0].line.number == heading.number and not section.within
    held = max(least, Secrecy.DOUBTFUL if section.unsure or kind == "unsure" else Secrecy.PUBLIC)
    if kind in ("opening", "intro", "opening_question", "unsure"):
        parts = divide(tokens, ["opening_question"], secrecy=held)
        fields["intro"] += parts["text"]
        fields["opening_question"] += parts["opening_question"]
    elif kind == "questions":
        fields["questions"] += read_questions(section, held, leftovers)
    elif kind == "clues":
        fields["clues"] += read_entries(tokens, run_in, leftovers)
    elif kind == "void_clues" and arc_clues:
        fields["clues"] += [
            each._replace(arc=True) for each in read_entries(tokens, run_in, leftovers)
        ]
    elif kind == "void_clues":
        # This game has no Clues of the arc. As ordinary Clues they would wrongly count towards an
        # answer, so they go to the notes.
        leftovers.warn(Phrase("import-void-clues", text=excerpt(heading.text)))
        label = f"{heading.text.rstrip(':')}:"
        for entry in read_entries(tokens, run_in, leftovers):
            kept = [replace(each, secrecy=Secrecy.CERTAIN, label=label) for each in entry.passages]
            fields["clues"].append(entry._replace(passages=kept, ticked=False))
    elif kind == "rewards":
        entries = read_entries(tokens, run_in, leftovers, prompt=True)
        fields["rewards"] += [read_reward(entry.passages) for entry in entries]
    elif kind == "moment" or kind in words.ELEMENTS:
        fields["elements"] += read_elements(section, run_in, least, leftovers)
    elif kind == "key" and "key" not in fields and not section.unsure:
        name = section.name
        if tokens and not name and (naming := split_name(tokens[0])).name:
            name, tokens = naming.name, [Token("text", naming.rest, Line(0, "")), *tokens[1:]]
        fields["key"] = {"name": name, "text": divide(tokens, prompt=True, secrecy=least)["text"]}
    else:
        _keep_section(section, leftovers)


def _keep_section(section: Section, leftovers: Leftovers) -> None:
    heading, text = section.heading, joined(section.tokens)
    if section.kind == "key" and not section.unsure:
        leftovers.warn(Phrase("import-second-key", line=heading.number))
    elif section.kind != "notes":
        name = excerpt(heading.text)
        leftovers.warn(Phrase("import-unknown-heading", line=heading.number, text=name))
    named = section.name if section.name not in heading.text else ""
    plain = section.kind == "notes" and re.search("(?i)notes|заметки", heading.text)
    leftovers.note(text if plain else f"{heading.whole} {named}".strip() + f"\n{text}".rstrip())


def _find_threat(sections: list[Section], leftovers: Leftovers) -> None:
    """A published sheet heads its Threat with its own name, between Moments and Dangers."""
    kinds = [section.kind for section in sections]
    for at, section in enumerate([] if "threat" in kinds else sections):
        if kinds[at - 1 : at + 2] == ["moment", "unknown", "danger"]:
            section.kind, section.name = "threat", section.heading.text
            leftovers.warn(Phrase("import-threat-guessed", text=excerpt(section.name)))


def _shuffled_at(sections: list[Section], layout: Layout) -> int | None:
    """Returns the first line that is out of place, if a narrow column has several such.

    `pdftotext` takes paragraphs from two columns in turn. They cannot be put back in order, and any
    of them may be the end of a secret from the other column.
    """
    if layout.width is None or layout.width > _WIDEST_COLUMN:
        return None
    signs: list[int] = []
    for section, after in pairwise([*sections, sections[-1]]):
        kind, tokens = section.kind, section.tokens
        empty = kind in words.HEADINGS and not (tokens or section.name) and after.kind != kind
        if empty or (kind in ("questions", "opening_question") and section.within):
            signs.append(section.heading.number)
        for token in tokens:
            begun_elsewhere = token.kind == "text" and token.line.gap and token.text[:1].islower()
            listed = token is tokens[0] and token.line.marker and kind in PUBLIC
            if begun_elsewhere or listed or kind not in _HOMES.get(token.kind, kind):
                signs.append(token.line.number)
    return min(signs) if len(signs) > 1 else None
