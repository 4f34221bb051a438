"""Reads an export file with ijson, one member at a time.

Parsing a year of play in one call would take many times the file's size in memory."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import IO, Any, NamedTuple

import ijson

from degoya.game.phrase import Phrase, Refusal
from degoya.importers.limits import NOTES

_LISTS = ("entries", "pictures")
_PIECE = 50_000
_BATCH_MEMBERS, _BATCH_CHARACTERS = 25, 100_000
_CHARACTERS_A_VALUE = 20
_LONGEST_STRING = 2 * NOTES
_DEEPEST = 200
_DEPTH_CHANGE = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class Member(NamedTuple):
    """One field of the file's heading, one of its `entries` or one of its `pictures`."""

    name: str
    value: Any
    is_large: bool


class NotJson(Refusal):
    """The text is not JSON, or not in the encoding that it seemed to be in."""


class _Text(io.TextIOWrapper):
    def close(self) -> None:
        """Leave the file open: it is read more than once, and its owner closes it."""


@dataclass(frozen=True)
class Source:
    file: IO[bytes]
    encoding: str
    member_characters: int
    """The limit for one member, which bounds the memory that reading it takes."""

    def batches(self) -> Iterator[list[Member]]:
        """The members, in batches that are each a short job. There are none unless the file is a
        JSON object. A fault in the file is raised as a `Refusal` that gives its line."""
        self.file.seek(0)
        reader = _Reader(_Text(self.file, self.encoding), self.member_characters)
        batch, end = list[Member](), _BATCH_CHARACTERS
        for member in reader.members():
            batch.append(member)
            if len(batch) == _BATCH_MEMBERS or reader.characters > end:
                yield batch
                batch, end = [], reader.characters + _BATCH_CHARACTERS
        yield batch


class _Reader:
    def __init__(self, text: IO[str], most_characters: int) -> None:
        self.characters = 0
        """How many have been read, without indentation."""
        self._text, self._line, self._member_start = text, 1, 0
        self._most_characters = most_characters
        self._most_values = most_characters // _CHARACTERS_A_VALUE
        self._events = self._parse()

    def members(self) -> Iterator[Member]:
        try:
            if next(self._events)[0] != "start_map":
                return
        except NotJson:
            return
        for event, name in self._events:
            if event == "end_map":
                continue  # The loop goes on, so that anything after the object is refused.
            first = next(self._events)
            if name in _LISTS and first[0] == "start_array":
                while (first := next(self._events))[0] != "end_array":
                    yield self._member(name, *first)
            else:
                yield self._member(name, *first)

    def _member(self, name: str, event: str, value: Any) -> Member:
        builder, depth, count = ijson.ObjectBuilder(), 0, 0
        while True:
            if type(value) is Decimal:
                # Tools that hold every number as a float write 3 back as 3.0.
                value = int(number) if (number := float(value)).is_integer() else number
            builder.event(event, value)
            depth += _DEPTH_CHANGE.get(event, 0)
            count += event not in ("map_key", "end_map", "end_array")
            if depth > _DEEPEST or (type(value) is str and len(value) > _LONGEST_STRING):
                raise self._fault("archive-unreadable")
            if count > self._most_values:
                raise self._too_large()
            if not depth:
                length, self._member_start = self.characters - self._member_start, self.characters
                return Member(name, builder.value, length > _BATCH_CHARACTERS)
            event, value = next(self._events)

    def _parse(self) -> Iterator[tuple[str, Any]]:
        """ijson's events. It does not say where a fault is, so it is given a line at a time."""
        events = ijson.sendable_list()
        parser = ijson.basic_parse_coro(events)
        while piece := self._read():
            try:
                parser.send(piece.encode())
            except ijson.JSONError:
                yield from events
                raise self._fault("archive-syntax", NotJson) from None
            except (ValueError, ArithmeticError, SystemError):
                # ijson raises these for half an emoji, a huge exponent and thousands of digits.
                events.clear()
                raise self._fault("archive-unreadable") from None
            yield from events
            events.clear()
            self._line += piece.endswith("\n")
        try:
            parser.close()
        except (ijson.JSONError, ArithmeticError, SystemError):
            raise self._fault("import-json-cut-short", NotJson) from None

    def _read(self) -> str:
        try:
            piece = self._text.readline(_PIECE)
        except UnicodeError:
            raise self._fault("archive-encoding", NotJson) from None
        self.characters += len(piece.lstrip()) + 1 if piece.endswith("\n") else len(piece)
        if self.characters - self._member_start > self._most_characters + _PIECE:
            raise self._too_large()
        return piece

    def _too_large(self) -> Refusal:
        limits = {"characters": self._most_characters, "values": self._most_values}
        return Refusal.invalid("file", Phrase("archive-entry-large", line=self._line, **limits))

    def _fault(self, message: str, kind: type[Refusal] = Refusal) -> Refusal:
        return kind.invalid("file", Phrase(message, line=self._line))
