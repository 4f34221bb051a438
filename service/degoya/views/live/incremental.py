"""Recomputes a part of a view only if something that it read has changed."""

import sys
from collections.abc import Callable, Collection, Hashable
from typing import Any, NamedTuple

from degoya.fairness.long_work import answer_too_large
from degoya.views.live.recording import Token, recorded
from degoya.views.viewer import Viewer

CallKey = tuple[Callable[..., Any], Hashable]
"""Identifies one call: a function, and the id of its argument."""


class Computed(NamedTuple):
    """The result of one call through `Viewer.derive`, with what that result depends on."""

    argument: Any
    value: Any
    reads: Collection[Token]
    """What the function itself read of the state."""
    calls: "dict[CallKey, Computed]"
    all_reads: Collection[Token]
    """What the function read, together with what the functions that it called read."""


_NO_CALLS: dict[CallKey, Computed] = {}
_FEW_READS = 40
"""Up to this many reads are kept as a tuple, which takes a fraction of a set's memory."""


def _computed(
    argument: Any, value: Any, reads: set[Token], calls: dict[CallKey, Computed]
) -> Computed:
    own = tuple(reads)
    if not calls:
        return Computed(argument, value, own, _NO_CALLS, own)
    all_reads = reads.union(*[call.all_reads for call in calls.values()])
    is_few = len(all_reads) <= _FEW_READS
    return Computed(argument, value, own, calls, tuple(all_reads) if is_few else all_reads)


class Update:
    """One pass that brings a view up to date with a new state. An earlier result is reached only
    through the result that used it, so whatever is no longer used is forgotten."""

    def __init__(
        self,
        viewer: Viewer,
        changed: set[Token],
        most_bytes: int = sys.maxsize,
        shared: dict[CallKey, Computed] | None = None,
    ) -> None:
        """`shared` holds the onlooker's results for this state in this language, and gains more."""
        self._most_bytes, self._bytes = most_bytes, 0
        self._changed = changed
        self._reads: list[Token] = []
        self._done: dict[CallKey, Computed] = {}
        self._earlier_calls = _NO_CALLS
        self._calls: dict[CallKey, Computed] = {}
        self._plain_viewer, self._shared = viewer, {} if shared is None else shared
        self._onlooker: Update | None = None
        state = recorded(viewer.state, self._reads.append)
        self._viewer = viewer.looking_at(state, self._call, self._as_onlooker)

    def close(self) -> None:
        """Break the cycle between this update and its viewer, which would otherwise keep the state
        alive until the garbage collector runs."""
        del self._viewer
        if self._onlooker:
            self._onlooker.close()

    def current(self, key: CallKey, argument: Any, earlier: Computed | None) -> Computed:
        is_same_call = earlier is not None and earlier.argument is argument
        if earlier and is_same_call and self._changed.isdisjoint(earlier.all_reads):
            return earlier
        found = self._done.get(key)
        if found is None or found.argument is not argument:
            confirmed = self._confirm(earlier) if earlier and is_same_call else None
            found = self._done[key] = confirmed or self._compute(key, argument, earlier)
        return found

    def _confirm(self, earlier: Computed) -> Computed | None:
        """Keep an earlier result if nothing that it read itself has changed, and each of its calls
        still gives the same value."""
        if not self._changed.isdisjoint(earlier.reads):
            return None
        calls = {}
        for key, call in earlier.calls.items():
            now = calls[key] = self._done[key] = self.current(key, call.argument, call)
            if now is not call and now.value != call.value:
                return None
        return _computed(earlier.argument, earlier.value, set(earlier.reads), calls)

    def _compute(self, key: CallKey, argument: Any, earlier: Computed | None) -> Computed:
        outer, start = (self._earlier_calls, self._calls), len(self._reads)
        self._earlier_calls, self._calls = earlier.calls if earlier else _NO_CALLS, {}
        try:
            value = key[0](self._viewer, argument)
            self._bytes += len(value) if type(value) is bytes else 0
            if self._bytes > self._most_bytes:
                raise answer_too_large(self._most_bytes)
            return _computed(argument, value, set(self._reads[start:]), self._calls)
        finally:
            self._earlier_calls, self._calls = outer
            del self._reads[start:]

    def _call(self, function: Callable[..., Any], argument: Any = None) -> Any:
        key = (function, getattr(argument, "id", argument))
        call = self._earlier_calls.get(key)
        # Most calls are of unchanged items in a list, so they are settled here.
        if not (call and call.argument is argument and self._changed.isdisjoint(call.all_reads)):
            call = self.current(key, argument, call)
        self._calls[key] = self._done[key] = call
        return call.value

    def _as_onlooker(self, function: Callable[..., Any], record: Any) -> Any:
        key = (function, record.id)
        call = self._shared.get(key)
        if call is None or call.argument is not record:
            self._onlooker = self._onlooker or Update(self._plain_viewer.onlooker(), set())
            call = self._shared[key] = self._onlooker.current(key, record, None)
        self._reads += call.all_reads
        return call.value
