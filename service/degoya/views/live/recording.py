"""Records what code reads of a state, and finds what differs between two states.

Both produce the same tokens. If nothing that a function read is among the changes, the function
would give the same result again. No list of a view's inputs is kept by hand, so a new rule or field
cannot make a cached view stale."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from typing import Any, get_args, get_origin

from degoya.game.state.campaign import Game, Searched, State, Table
from degoya.game.state.copying import changed_fields

Token = str | tuple[str, str, str] | tuple[str, int]
"""One thing that can be read: the name of a field, the key of an item in a collection, a search
by `Game.where`, or a question put to `Game.holds_at_least`."""
_SEARCHED = get_args(Searched)
_ANYTHING = "*"
"""What `State.whole` reads."""


class _RecordedDict(Mapping[str, Any]):
    __slots__ = ("_items", "_name", "_record")

    def __init__(self, name: str, items: dict[str, Any], record: Callable[[Token], None]) -> None:
        self._name, self._items, self._record = name, items, record

    def __getitem__(self, key: str) -> Any:
        self._record(key)
        return self._items[key]

    def get(self, key: str, default: Any = None) -> Any:
        self._record(key)
        return self._items.get(key, default)

    def __iter__(self) -> Iterator[str]:
        self._record(self._name)
        return iter(self._items)

    def __len__(self) -> int:
        self._record(self._name)
        return len(self._items)

    def values(self) -> Any:
        self._record(self._name)
        return self._items.values()


class _RecordedDictField:
    """Works as `cached_property` does, without the lock that Python 3.11 takes for each first
    read."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, owner: Any, _: type) -> _RecordedDict:
        items = _RecordedDict(self._name, getattr(owner.source, self._name), owner.record)
        vars(owner)[self._name] = items
        return items


def _recorded_field(name: str, *, is_dict: bool) -> Any:
    def read(self: Any) -> Any:
        self.record(name)
        return getattr(self.source, name)

    return _RecordedDictField(name) if is_dict else property(read)


class _Recorded:
    def __init__(self, source: Any, record: Callable[[Token], None]) -> None:
        self.source, self.record = source, record


class _RecordedGame(_Recorded):
    ruleset = _recorded_field("ruleset", is_dict=False)

    def where(self, collection: Searched, **any_of: str) -> Any:
        for field, value in any_of.items():
            self.record((collection, field, value))
        return self.source.where(collection, **any_of)

    def holds_at_least(self, collection: Searched, count: int) -> Any:
        self.record((collection, count))
        return self.source.holds_at_least(collection, count)


class _RecordedState(_Recorded):
    def whole(self) -> Any:
        self.record(_ANYTHING)
        return self.source


def _recorded_class(base: type, mixin: type = _Recorded, skipped: tuple[str, ...] = ()) -> Any:
    """Make a subclass of `base` whose fields record each read. Being a subclass, it records what
    the methods of `base` read too."""
    recorded = {
        field.name: _recorded_field(field.name, is_dict=get_origin(field.type) is dict)
        for field in fields(base)
        if field.name not in skipped
    }
    return type(f"Recorded{base.__name__}", (mixin, base), recorded)


_Table = _recorded_class(Table)
_Game = _recorded_class(Game, _RecordedGame)
_State = _recorded_class(State, _RecordedState, skipped=("table", "game"))


def recorded(state: State, record: Callable[[Token], None]) -> State:
    """A read-only stand-in for `state` that calls `record` for each thing that is read."""
    stand_in: State = _State(state, record)
    stand_in.table, stand_in.game = _Table(state.table, record), _Game(state.game, record)
    return stand_in


def _changed_items(name: str, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Token]:
    keys = [*(old.keys() - new.keys()), *[k for k, item in new.items() if old.get(k) is not item]]
    yield from keys
    if name in _SEARCHED:
        touched = [each[key] for each in (old, new) for key in keys if key in each]
        records = [vars(record) for record in touched if record.is_open]
        yield from [(name, k, v) for record in records for k, v in record.items() if type(v) is str]
        fewer, more = sorted((len(old), len(new)))
        yield from [(name, count) for count in range(fewer + 1, more + 1)]


def changes(old: State, new: State) -> set[Token]:
    """The tokens of all that differs between two states. Records are frozen and untouched
    collections are shared, so comparing by identity is enough."""
    changed: set[Token] = set() if old is new else {_ANYTHING}
    for before, after in ((old, new), (old.table, new.table), (old.game, new.game)):
        for name in changed_fields(before, after):
            changed.add(name)
            if type(now := getattr(after, name)) is dict:
                changed.update(_changed_items(name, getattr(before, name), now))
    return changed
