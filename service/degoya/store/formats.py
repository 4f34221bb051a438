"""How events and snapshots are serialised. The log and export files share the events' format."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from degoya.game.events import AnyEvent, Event
from degoya.game.names import plain_name
from degoya.game.phrase import Phrase
from degoya.game.state.campaign import Game, State, Table
from degoya.game.stored import LIMIT_KEYWORDS
from degoya.game.words import annotations_of, rewrite_words
from degoya.rulesets import SHIPPED
from degoya.store.database import Unavailable
from degoya.store.upgrades import STEPS

FORMAT = max(STEPS)

_EVENTS = TypeAdapter(tuple[AnyEvent, ...])
_STATE = TypeAdapter(State)
_DUMPED_TOGETHER = 50
# These are Pydantic's errors for an unknown type of event or record, field or value.
_UNKNOWN = {"union_tag_invalid", "extra_forbidden", "literal_error"}
_NOT_SHAPE = {"$defs", "title", "description", "discriminator", *LIMIT_KEYWORDS}


class NewerFormat(Unavailable):
    """The log holds an entry that only a later release can read, though nothing is damaged."""

    def __init__(self) -> None:
        super().__init__()
        self.phrase = Phrase("refusal-newer-format")


def dump_events(events: tuple[Event, ...]) -> str:
    # Each event uses its own serialiser, since finding it through the union is several times
    # slower.
    return to_json(events).decode()


def parse_events(text: str | bytes, format: int) -> tuple[Event, ...]:
    """Upgrade and parse one entry's events. Raises `ValueError` if they are malformed."""
    if not 1 <= format <= FORMAT:
        raise ValueError(f"format {format} is not one that this release reads")
    for step in (STEPS[number] for number in range(format + 1, FORMAT + 1)):
        if step.events or step.parts:
            try:
                text = json.dumps([step.apply(event) for event in json.loads(text)])
            except (LookupError, TypeError, AttributeError) as error:
                raise ValueError(f"these are not events of format {format}") from error
    return _EVENTS.validate_json(text)


def load_events(text: str | bytes, format: int) -> tuple[Event, ...]:
    """The events of a row of the log. Raises `NewerFormat` if a later release wrote them."""
    if format > FORMAT:
        raise NewerFormat
    try:
        events = parse_events(text, format)
    except ValidationError as error:
        if any(detail["type"] in _UNKNOWN for detail in error.errors()):
            raise NewerFormat from error
        raise
    # Format 1 took names as they were typed.
    return with_plain_names(events) if format == 1 and _may_be_unprintable(text) else events


def with_plain_names(events: tuple[Event, ...]) -> tuple[Event, ...]:
    return rewrite_words(events, plain_name, names_only=True)


def _may_be_unprintable(text: str | bytes) -> bool:
    return isinstance(text, bytes) or not text.isascii() or "\\" in text or "\x7f" in text


def shape_of(schema: dict[str, Any]) -> Any:
    """A JSON Schema without its class names, descriptions and limits: only what is stored."""

    def inline(node: Any) -> Any:
        if isinstance(node, list):
            return [inline(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            target = schema["$defs"][node["$ref"].rpartition("/")[2]]
            return inline(target | {key: node[key] for key in node.keys() - {"$ref"}})
        shape = {}
        for key in node.keys() - _NOT_SHAPE:
            if key == "properties":
                shape[key] = {name: inline(field) for name, field in node[key].items()}
            else:
                shape[key] = node[key] if key == "default" else inline(node[key])
        return shape

    return inline(schema)


def events_shape() -> Any:
    """The shape of all stored events. Each release records it, so that a later change without a new
    format is noticed."""
    return shape_of(_EVENTS.json_schema())


@cache
def snapshot_format() -> str:
    """A hash of the state's shape. It changes with the shape, so a stale snapshot is never read."""
    shape = json.dumps([FORMAT, shape_of(_STATE.json_schema())], sort_keys=True)
    return hashlib.sha256(shape.encode()).hexdigest()[:16]


def _pieces(adapter: TypeAdapter[Any], value: Any) -> Iterator[bytes]:
    if type(value) is not dict:
        yield adapter.dump_json(value)
        return
    items, comma = iter(value.items()), b""
    yield b"{"
    while some := dict(islice(items, _DUMPED_TOGETHER)):
        yield comma + adapter.dump_json(some)[1:-1]
        comma = b","
    yield b"}"


@cache
def _field_adapters() -> dict[str, dict[str, TypeAdapter[Any]]]:
    """A serialiser for each field of the state. They are slow to build, so not at start-up."""
    return {
        half: {name: TypeAdapter(kind) for name, kind in annotations_of(cls).items()}
        for half, cls in (("table", Table), ("game", Game))
    }


def dump_state(state: State) -> bytes:
    """Serialise a state a few records at a time, since one long call would hold up every thread."""
    pieces = [b'{"version":%d' % state.version]
    for half, adapters in _field_adapters().items():
        opening = b',"%s":{' % half.encode()
        for name, adapter in adapters.items():
            pieces.append(b'%s"%s":' % (opening, name.encode()))
            pieces += _pieces(adapter, getattr(getattr(state, half), name))
            opening = b","
        pieces.append(b"}")
    return b"".join([*pieces, b"}"])


def load_state(data: bytes) -> State:
    return _STATE.validate_json(data, context=SHIPPED)
