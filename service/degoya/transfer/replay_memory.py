"""Bounds the memory that replaying a file takes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from hashlib import blake2b

from degoya.engine.reading.sizes import Difference, bytes_of, differences
from degoya.game.history import Entry
from degoya.game.phrase import Phrase, Refusal
from degoya.game.state.campaign import Game, State

TIMES_THE_LIMIT = 3
"""An import may exceed the limit in bytes, because a campaign may be older than that limit."""
# The memory of a kept game and of one key in a copied dict, as the bytes of JSON that take as much.
_A_GAME = 300
_A_COPIED_KEY = 8


class ReplayMemory:
    """Counts the state, and keeps the games that later undos go back to. A kept game shares what
    it can with the next one, so it is charged only for what play has replaced since."""

    def __init__(self, first: State, undo_targets: Mapping[int, int], campaign_bytes: int) -> None:
        self.past: dict[int, Game] = {}
        self._undo_targets = undo_targets
        self._limit = TIMES_THE_LIMIT * campaign_bytes
        self._sizes: dict[int, int] = {}
        """The size of each record in the state, by its identity, so that it is measured once."""
        self._state_bytes = self._kept_bytes = 0
        self._count(differences(None, first))
        self._versions: list[int] = []
        self._charged: dict[int, int] = {}
        self._whole: dict[int, int] = {}

    def take(self, state: State, entry: Entry, changes: list[Difference]) -> None:
        """Raises a refusal if `state`, which follows `entry`, leaves no room."""
        removed = self._count(changes)
        if self._versions:
            copied = sum([each.copied for each in changes])
            self._charge(self._versions[-1], removed + _A_COPIED_KEY * copied)
        if entry.undoes and self._undo_targets[entry.undoes] == entry.version:
            self._release(entry.undoes)
        if state.version in self._undo_targets:
            self._keep(state)
        if self._state_bytes + self._kept_bytes > self._limit:
            version, limit = str(entry.version), f"{self._limit / 1e6:g}"
            why = Phrase("archive-too-full", version=version, limit=limit, times=TIMES_THE_LIMIT)
            raise Refusal.invalid("file", why)

    def _count(self, changes: Iterable[Difference]) -> int:
        """Bring the state's size up to date, and return the bytes that were removed."""
        removed = 0
        for change in changes:
            for record in change.removed:
                removed += self._sizes.pop(id(record), 0) or bytes_of([record])
            for record in change.added:
                self._sizes[id(record)] = size = bytes_of([record])
                self._state_bytes += size
        self._state_bytes -= removed
        return removed

    def _keep(self, state: State) -> None:
        self.past[state.version] = state.game
        self._versions.append(state.version)
        self._charged[state.version], self._whole[state.version] = 0, self._state_bytes + _A_GAME
        self._charge(state.version, _A_GAME)

    def _charge(self, version: int, size: int) -> None:
        size = min(size, self._whole[version] - self._charged[version])
        self._charged[version] += size
        self._kept_bytes += size

    def _release(self, version: int) -> None:
        place, size = bisect_left(self._versions, version), self._charged.pop(version)
        del self.past[version], self._whole[version], self._versions[place]
        self._kept_bytes -= size
        if place:  # The game kept before this one may share the records that were charged to it.
            self._charge(self._versions[place - 1], size - _A_GAME)


class SeenIds:
    """A set of ids kept as short hashes. A million strings would take ten times the memory."""

    def __init__(self) -> None:
        self._buckets = defaultdict[int, bytearray](bytearray)

    def add(self, id: str) -> bool:
        """Add the id, and return whether it is new."""
        bucket = self._buckets[hash(id) % 4096]
        digest = blake2b(id.encode(), digest_size=12).digest()
        is_new = digest not in bucket
        bucket += digest
        return is_new
