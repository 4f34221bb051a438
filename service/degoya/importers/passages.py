"""Puts each passage of an import on the players' side or on the Keeper's."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Literal

from degoya.game.phrase import Phrase, Refusal
from degoya.importers.leftovers import Leftovers, excerpt

PassagePart = Literal[
    "intro", "opening_question", "key", "question", "opportunity", "element", "scene", "clue",
    "reward", "fragment", "notes",
]  # fmt: skip
_MOST_PARAGRAPHS = 50  # The rest of a longer text is one passage.


class Secrecy(IntEnum):
    """How sure the parser is that a text is secret. Where two values apply, the greater wins."""

    PUBLIC = 0
    DOUBTFUL = 1
    CERTAIN = 2


@dataclass(frozen=True)
class Passage:
    """A paragraph, or the part of one that is on one side, as the reader found it."""

    text: str
    secrecy: Secrecy = Secrecy.PUBLIC
    line: int = 0
    label: str = ""  # A label such as "Secret:", which players never see.
    joint: str = "\n\n"  # What separates it from the passage before.


@dataclass(frozen=True)
class PlacedPassage:
    """A passage on the side where it ended up."""

    id: str
    part: PassagePart
    name: str
    text: str
    secret: bool
    doubtful: bool
    moved: bool


def join(passages: Iterable[Passage], labels: bool = True) -> str:
    texts = (p.joint + (f"{p.label} {p.text}".strip() if labels else p.text) for p in passages)
    return "".join(texts).strip()


class Sorter:
    """Turns the passages in a reader's fields into plain texts, and lists where each one went."""

    def __init__(self, moved: Collection[str], leftovers: Leftovers) -> None:
        """`moved` holds the ids of the passages that go to the other side than the reader chose."""
        self.passages: list[PlacedPassage] = []
        self._moved = set(moved)
        self._leftovers = leftovers
        self._seen: Counter[str] = Counter()

    def mystery(self, fields: dict[str, Any]) -> dict[str, Any]:
        """Returns a mystery's fields as plain texts. Its secrets go to the notes of their element,
        or else to `leftovers`."""
        fields = dict(fields)
        for name in ("intro", "opening_question"):
            fields[name] = self._public(fields[name], name)
        if key := fields.get("key"):
            fields["key"] = key | {"text": self._public(key["text"], "key", key["name"])}
        fields["questions"] = [self._question(each) for each in fields["questions"]]
        fields["elements"] = [self._element(each) for each in fields["elements"]]
        lists: dict[str, PassagePart] = {"clues": "clue", "rewards": "reward"}
        for name, part in lists.items():
            entries = [(each, self._entry(each["text"], part)) for each in fields[name]]
            fields[name] = [each | {"text": text} for each, text in entries if text]
        told = self._notes(fields.pop("keeper_notes"))
        fields["intro"] = _paragraphs(fields["intro"], told)
        self._check_ids()
        return fields

    def tapes(self, tapes: list[dict[str, Any]], notes: str) -> list[dict[str, Any]]:
        """Returns the tapes' fields as plain texts. Their secrets go to `leftovers`, and a note
        that the Keeper moves to the players' side joins the first tape."""
        placed: list[dict[str, Any]] = []
        for tape in tapes:
            title = tape["title"]
            intro = self._public(tape["intro"], "intro", title)
            fragments = [self._entry(each, "fragment", title) for each in tape["fragments"]]
            placed.append(tape | {"intro": intro, "fragments": list(filter(None, fragments))})
        told = self._notes(notes)
        for first in placed[:1]:
            first["intro"] = _paragraphs(first["intro"], told)
        self._check_ids()
        return placed

    def _question(self, question: dict[str, Any]) -> dict[str, Any]:
        asked = Passage(question["text"], Secrecy(question["hidden"]), question.get("line", 0))
        if question["hidden"] is True:
            asked = replace(asked, secrecy=Secrecy.CERTAIN)
        hidden = self._place(asked, "question", "")
        opportunity = self._public(question["opportunity"], "opportunity", asked.text)
        fields = {name: value for name, value in question.items() if name != "line"}
        return fields | {"hidden": hidden, "opportunity": opportunity}

    def _element(self, element: dict[str, Any]) -> dict[str, Any]:
        name = element["name"]
        text, notes = self._split(element["text"], "element", name)
        question, unasked = self._split(element["question"], "scene", name)
        fields = {"question": question}
        for field in ("keeper_notes", "if_ignored"):
            told, kept = self._split(element[field], "element", name, Secrecy.CERTAIN)
            text, fields[field] = _paragraphs(text, told), join(kept)
        notes = [*notes, *unasked]
        # Drop the first label, such as "Secret:", which says nothing more inside the Keeper's
        # notes.
        notes[:1] = [replace(first, label="") for first in notes[:1]]
        notes_text = _paragraphs(join(notes), fields["keeper_notes"])
        return element | fields | {"text": text, "keeper_notes": notes_text}

    def _public(self, given: str | list[Passage], part: PassagePart, name: str = "") -> str:
        public, secrets = self._split(given, part, name)
        self._leftovers.note(join(secrets))
        return public

    def _entry(self, given: str | list[Passage], part: PassagePart, name: str = "") -> str:
        """Returns the public text of a list's entry. Its secrets go to the notes, after a quotation
        that shows which entry they are about."""
        public, secrets = self._split(given, part, name)
        about = f"{excerpt(public)} → " if public and secrets else ""
        self._leftovers.note(about + join(secrets))
        return public

    def _notes(self, notes: str) -> str:
        told, kept = self._split(notes, "notes", "", Secrecy.CERTAIN)
        self._leftovers.note(join(kept))
        return told

    def _split(
        self,
        given: str | list[Passage],
        part: PassagePart,
        name: str,
        secrecy: Secrecy = Secrecy.PUBLIC,
    ) -> tuple[str, list[Passage]]:
        """Returns the players' text and the Keeper's passages. If `given` is a string, each of its
        paragraphs is a passage with that `secrecy`."""
        if isinstance(given, str):
            given = [Passage(text, secrecy) for text in given.split("\n\n", _MOST_PARAGRAPHS)]
        sides: tuple[list[Passage], list[Passage]] = [], []
        # Keep for each side the widest break since its last passage, so that taking a passage out
        # does not join two paragraphs.
        joints = ["", ""]
        for passage in given:
            if not (passage.text or passage.label):
                continue
            secret = self._place(passage, part, name) if passage.text else True
            joints = [max(joint, passage.joint, key=_breadth) for joint in joints]
            sides[secret].append(replace(passage, joint=joints[secret]))
            joints[secret] = ""
        return join(sides[False], labels=False), sides[True]

    def _place(self, passage: Passage, part: PassagePart, name: str) -> bool:
        """Lists the passage, and returns whether it is secret."""
        # The id depends on the words, so that it cannot move another passage of an edited file.
        words = f"{part}\0{name}\0{passage.text}"
        self._seen[words] += 1
        id = hashlib.sha256(f"{self._seen[words]}\0{words}".encode()).hexdigest()[:10]
        moved = id in self._moved
        secret = bool(passage.secrecy) != moved
        doubtful = passage.secrecy == Secrecy.DOUBTFUL and not moved
        line, text = passage.line, excerpt(passage.text)
        if doubtful and part == "question":
            self._leftovers.warn(Phrase("import-question-unsure", line=line, text=text))
        elif doubtful:
            self._leftovers.warn(Phrase("import-kept-secret", line=line, text=text))
        text = join([passage], labels=secret)
        self.passages.append(PlacedPassage(id, part, excerpt(name), text, secret, doubtful, moved))
        return secret

    def _check_ids(self) -> None:
        if unknown := self._moved - {passage.id for passage in self.passages}:
            raise Refusal.invalid("move", Phrase("import-no-passage", id=excerpt(min(unknown))))


def _breadth(joint: str) -> tuple[int, int]:
    return joint.count("\n"), len(joint)


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
