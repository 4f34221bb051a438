"""Lets one version of the state share its collections with the version before it.

A collection is copied when an event first touches it. One that no event touched is the same object
in both versions, so anything computed from it can be cached by its identity.
"""

from collections.abc import Iterator
from itertools import compress
from operator import is_not
from typing import Any, TypeVar

from degoya.game.state.campaign import Game, State, Table

Half = TypeVar("Half", Game, Table)


def shallow_copy(half: Half) -> Half:
    """Do what `copy.copy` does, but more quickly, since every command makes two such copies."""
    twin = object.__new__(type(half))
    twin.__dict__ = half.__dict__.copy()
    return twin


def changed_fields(before: object, after: object) -> Iterator[str]:
    """The names of the fields that are not the same object in both versions."""
    was, now = vars(before) if before else {}, vars(after)
    return compress(now, map(is_not, now.values(), map(was.get, now)))


class _CopyOnAccess:
    """Stands for a `Game` or `Table`, and copies each of its dicts the first time it is read."""

    __slots__ = ("_target",)

    def __init__(self, half: Game | Table) -> None:
        object.__setattr__(self, "_target", (half, set()))

    # `__getattr__` would be much slower, since Python calls it only after a failed lookup.
    def __getattribute__(self, name: str) -> Any:
        half, copied = object.__getattribute__(self, "_target")
        value = getattr(half, name)
        if type(value) is dict and name not in copied:
            # Records are frozen, so copying the dict is enough.
            value = value.copy()
            setattr(half, name, value)
            copied.add(name)
        return value

    def __setattr__(self, name: str, value: object) -> None:
        half, _ = object.__getattribute__(self, "_target")
        setattr(half, name, value)


class StateBuilder:
    """Builds the version after `previous`, which it leaves as it is."""

    def __init__(self, previous: State) -> None:
        self.previous = previous
        table, game = shallow_copy(previous.table), shallow_copy(previous.game)
        self.state = State(previous.version + 1, table, game=game)
        """The new version so far. Read it here, and change it only through `writable`."""
        guards: Any = _CopyOnAccess(table), _CopyOnAccess(game)
        self.writable = State(self.state.version, guards[0], game=guards[1])

    def replace_game(self, game: Game) -> None:
        self.state.game = shallow_copy(game)
        guard: Any = _CopyOnAccess(self.state.game)
        self.writable.game = guard
