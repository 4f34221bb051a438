"""Reads a JSON object field by field, so that whatever is not read is known and kept."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from degoya.game.phrase import Phrase
from degoya.importers import limits
from degoya.importers.leftovers import Leftovers, excerpt

_TRUTHS = {"true": True, "yes": True, "да": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "нет": False, "0": False, "": False}
_OTHER_NAMES = {
    "title": ("name", "название"),
    "name": ("title", "название", "имя"),
    "intro": ("introduction", "presentingthemystery", "premise", "hook", "вступление"),
    "questions": ("questionsandopportunities", "questions&opportunities", "вопросы"),
    "text": ("question", "clue", "reward", "description", "текст"),
    "complexity": ("сложность",),
    "opportunity": ("возможность",),
    "clues": ("зацепки", "улики"),
    "rewards": ("награды",),
    "fragments": ("prompts", "фрагменты"),
    "keeper_notes": ("notes", "gmnotes", "заметки"),
}
_WHOLE_NUMBER = re.compile(r"([-+]?\d{1,6})(?:[.,]0{1,2})?")


def spelling(name: str) -> str:
    """Gives `keeper_notes`, `keeperNotes` and `Keeper Notes` the same form."""
    return re.sub(r"[\s_-]", "", name).casefold()


def field_name(name: str) -> str:
    """Returns our own name for a field that other tools and people call something else."""
    return next(
        (ours for ours, others in _OTHER_NAMES.items() if spelling(name) in others), spelling(name)
    )


def whole_number(value: Any) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(str(value).strip().replace("−", "-"))
    return int(match[1]) if match else None


def written(value: Any) -> str:
    """Writes a value as a person would want to read it in the notes."""
    if isinstance(value, dict):
        return "; ".join(f"{name}: {written(part)}" for name, part in value.items())
    if isinstance(value, list):
        return "\n".join(written(part) for part in value)
    return value if isinstance(value, str) else json.dumps(value)


def _blank(value: Any) -> bool:
    return value is None or value in ([], {}) or (isinstance(value, str) and not value.strip())


class Record:
    """A JSON object. Each method takes its field out, and `close` notes those that remain."""

    def __init__(
        self,
        fields: dict[str, Any],
        leftovers: Leftovers,
        path: str = "",
        clean: Callable[[str], str] = str.strip,
    ) -> None:
        self.leftovers = leftovers
        self.path = path
        self._clean = clean
        self._fields = dict(fields)
        self._names = {spelling(name): name for name in reversed(fields)}

    def take(self, name: str) -> Any:
        spellings = (spelling(name), *_OTHER_NAMES.get(name, ()))
        others = (self._names[each] for each in spellings if each in self._names)
        found = name if name in self._fields else next(others, name)
        value = self._fields.pop(found, None)
        return None if _blank(value) else value

    def skip(self, *names: str) -> None:
        for name in names:
            self.take(name)

    def close(self) -> None:
        """Copies each field that was not read to the Keeper's notes. An `id` is dropped, since it
        means nothing outside the tool that made it."""
        self.skip("id")
        for name, value in self._fields.items():
            if not _blank(value):
                field = self._at(name)
                warning = Phrase("import-unknown-field", field=excerpt(field))
                self.leftovers.keep(warning, f"{field}: {written(value)}")
        self._fields = {}

    def reject(self, name: str, value: Any) -> None:
        field, text = self._at(name), written(value)
        warning = Phrase("import-bad-value", field=field, value=excerpt(text))
        self.leftovers.keep(warning, f"{field}: {text}")

    def text(self, name: str, most: int = limits.TEXT) -> str:
        """Takes a string, or a list of strings as paragraphs."""
        value = self.take(name)
        parts = value if isinstance(value, list) else [value]
        parts = [part for part in parts if part is not None]
        if any(isinstance(part, dict | list | bool) for part in parts):
            self.reject(name, value)
            return ""
        paragraphs = (self._clean(str(part).replace("\r\n", "\n")) for part in parts)
        return self.leftovers.fit("\n\n".join(filter(None, paragraphs)), most)

    def name(self, name: str, instead: str) -> str:
        """Takes a required name. If it is missing, `instead` stands in, with a warning."""
        if text := self.text(name, limits.NAME):
            return text
        self.leftovers.warn(Phrase("import-unnamed", field=self._at(name), name=instead))
        return instead

    def flag(self, name: str, unreadable: bool = False) -> bool:
        return self._truth(name, self.take(name), unreadable)

    def flags(self, name: str, most: int) -> list[bool]:
        """Takes a row of tick boxes, and pads it to `most` with empty ones."""
        boxes = [self._truth(name, box) for box in self._list(name)]
        if any(boxes[most:]):
            self._overflow(name, boxes[most:], most)
        return (boxes + [False] * most)[:most]

    def choice(self, name: str, choices: Sequence[str]) -> str | None:
        if (value := self.take(name)) is None:
            return None
        for choice in choices:
            if isinstance(value, str) and spelling(value) == spelling(choice):
                return choice
        self.reject(name, value)
        return None

    def record(self, name: str) -> "Record | None":
        value = self.take(name)
        if isinstance(value, dict):
            return Record(value, self.leftovers, self._at(name), self._clean)
        if value is not None:
            self.reject(name, value)
        return None

    def records(self, name: str, most: int, bare: str = "text") -> Iterator["Record"]:
        """Yields and then closes each object of a list. A lone string is the field `bare`."""
        entries = [(at, each) for at, each in enumerate(self._list(name)) if not _blank(each)]
        for at, entry in entries[:most]:
            fields = entry if isinstance(entry, dict) else {bare: entry}
            record = Record(fields, self.leftovers, f"{self._at(name)}[{at}]", self._clean)
            yield record
            record.close()
        if entries[most:]:
            self._overflow(name, [entry for _, entry in entries[most:]], most)

    def texts(self, name: str, most: int, length: int = limits.TEXT) -> list[str]:
        return [text for each in self.records(name, most) if (text := each.text("text", length))]

    def _at(self, name: str) -> str:
        return f"{self.path}.{name}" if self.path else name

    def _truth(self, name: str, value: Any, unreadable: bool = False) -> bool:
        truth = False if value is None else _TRUTHS.get(str(value).strip().casefold())
        if truth is None:
            self.reject(name, value)
        return unreadable if truth is None else truth

    def _list(self, name: str) -> list[Any]:
        value = self.take(name)
        # Firebase, where the web keeper stores its games, turns a list with gaps into an object.
        if isinstance(value, dict) and all(re.fullmatch("0|[1-9][0-9]?", at) for at in value):
            return [value.get(str(at)) for at in range(max(map(int, value)) + 1)]
        if value is None:
            return []
        return value if isinstance(value, list) else [value]

    def _overflow(self, name: str, extra: list[Any], most: int) -> None:
        warning = Phrase("import-too-many", field=self._at(name), most=most, count=len(extra))
        self.leftovers.keep(warning, f"{self._at(name)}:\n{written(extra)}")
