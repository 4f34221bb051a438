"""From text to the fields of a mystery, section by section."""

from degoya.game.phrase import Phrase, Refusal
from degoya.importers.leftovers import Leftovers, excerpt
from degoya.importers.mystery_body import Body
from degoya.importers.pasted.elements import read_elements, split_name
from degoya.importers.pasted.entries import read_clues, read_entries, read_reward
from degoya.importers.pasted.lines import read_lines
from degoya.importers.pasted.pages import without_page_marks
from degoya.importers.pasted.questions import read_questions
from degoya.importers.pasted.sections import NAMED_KINDS, Section, split_sections
from degoya.importers.pasted.title import take_title
from degoya.importers.pasted.wrapping import Layout, Piece


def read_pasted(text: str, leftovers: Leftovers) -> Body:
    """Fields as the JSON form has them, not yet held to the limits."""
    lines = without_page_marks(read_lines(text, leftovers), leftovers)
    layout = Layout(lines)
    title, lines = take_title(lines, layout, leftovers)
    sections = split_sections(title, lines, layout)
    if all(section.kind in ("opening", "unknown", "notes") for section in sections):
        raise Refusal.invalid("file", Phrase("import-no-headings"))
    _find_threat(sections, leftovers)
    # Where the introduction has a heading, text above it is not known to be for players.
    if any(section.kind == "intro" for section in sections):
        _keep_opening(sections.pop(0), layout, leftovers)
    fields: Body = {"title": title.text}
    fields |= {name: [] for name in ("intro", "questions", "clues", "rewards", "elements")}
    for section in sections:
        _place(section, fields, layout, leftovers)
    fields["clues"] = read_clues(fields["clues"], leftovers)
    return fields


def _place(section: Section, fields: Body, layout: Layout, leftovers: Leftovers) -> None:
    kind, pieces = section.kind, layout.pieces(section.lines)
    if kind in ("opening", "intro"):
        fields["intro"].append(layout.paragraphs(section.lines))
    elif kind == "questions":
        fields["questions"] += read_questions(pieces, leftovers)
    elif kind == "clues":
        fields["clues"] += read_entries(pieces, leftovers)
    elif kind == "rewards":
        fields["rewards"] += [read_reward(each.text) for each in read_entries(pieces, leftovers)]
    elif kind == "moment" and not any(piece.head.level or piece.head.bold for piece in pieces):
        moments = read_entries(pieces, leftovers)
        fields["elements"] += [{"kind": kind, "text": moment.text} for moment in moments]
    elif kind == "moment" or kind in NAMED_KINDS:
        fields["elements"] += read_elements(kind, section.name, pieces)
    elif kind == "key" and "key" not in fields:
        fields["key"] = _key(section.name, pieces)
    elif kind == "notes":
        leftovers.note(layout.paragraphs(section.lines))
    else:
        heading = section.heading
        warning = Phrase("import-unknown-heading", line=heading.number, text=excerpt(heading.text))
        if kind == "key":
            warning = Phrase("import-second-key", line=heading.number)
        leftovers.keep(warning, f"{heading.whole}\n{layout.paragraphs(section.lines)}".strip())


def _key(name: str, pieces: list[Piece]) -> Body:
    texts = [piece.text for piece in pieces]
    if pieces and not name:
        name, texts[0] = split_name(pieces[0])
    joints = (" " if piece.soft else "\n" for piece in pieces)
    return {"name": name, "text": "".join(map(str.__add__, joints, texts))}


def _keep_opening(opening: Section, layout: Layout, leftovers: Leftovers) -> None:
    if text := layout.paragraphs(opening.lines):
        line = opening.lines[0].number
        leftovers.keep(Phrase("import-stray-text", line=line, text=excerpt(text)), text)


def _find_threat(sections: list[Section], leftovers: Leftovers) -> None:
    """A published sheet heads its Threat with its own name, between Moments and Dangers."""
    if any(section.kind == "threat" for section in sections):
        return
    for before, section, after in zip(sections, sections[1:], sections[2:], strict=False):
        if (before.kind, section.kind, after.kind) == ("moment", "unknown", "danger"):
            section.kind, section.name = "threat", section.heading.text
            leftovers.warn(Phrase("import-threat-guessed", text=excerpt(section.name)))
