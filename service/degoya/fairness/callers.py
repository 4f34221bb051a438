"""What each caller is using of this worker.

A caller is an account or, until its token has been checked, a network address. Work that serves a
whole table, such as its queue of commands, has a `Caller` of its own."""

import asyncio
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from weakref import WeakValueDictionary

READS_EACH = 4
LOADS_EACH = 2
_STARTED_TOGETHER = 8


class Caller:
    """The locks are made when first used, since most callers are short-lived and need none."""

    body_bytes = 0
    """The size of the caller's request bodies that are in memory."""
    streams = 0

    @cached_property
    def held_by_streams(self) -> Counter[Hashable]:
        return Counter()

    @cached_property
    def reads(self) -> asyncio.Semaphore:
        return asyncio.Semaphore(READS_EACH)

    @cached_property
    def loads(self) -> asyncio.Semaphore:
        """Held while a campaign's state is built from the database."""
        return asyncio.Semaphore(LOADS_EACH)

    @cached_property
    def long_work(self) -> asyncio.Lock:
        """Held while the caller has work in a thread or a child process."""
        return asyncio.Lock()

    @cached_property
    def large_answer(self) -> asyncio.Lock:
        """Held while an answer is serialised and, if it is large, compressed."""
        return asyncio.Lock()

    @cached_property
    def _starting(self) -> asyncio.Semaphore:
        return asyncio.Semaphore(_STARTED_TOGETHER)

    @property
    def is_busy(self) -> bool:
        return self.long_work.locked() or self.loads.locked()

    async def wait_turn(self) -> None:
        """Let only a few of this caller's tasks go on in each pass of the event loop.

        asyncio runs every task that is ready, so a caller with 4,000 streams would otherwise put
        all of them ahead of another caller's one request."""
        async with self._starting:
            await asyncio.sleep(0)

    async def take_turn(self) -> None:
        """Keep to the limit of `wait_turn`, but go on at once if this pass still has room. This is
        for a task that has only just started, and so has kept nobody waiting."""
        await self._starting.acquire()
        asyncio.get_running_loop().call_soon(self._starting.release)


_current: ContextVar[Caller | None] = ContextVar("caller", default=None)
_by_name: WeakValueDictionary[str, Caller] = WeakValueDictionary()


def caller_named(name: str) -> Caller:
    """The caller with this account id, address or campaign id. It is forgotten once unused."""
    return _by_name.get(name) or _by_name.setdefault(name, Caller())


def current_caller() -> Caller:
    """Whose work this task is doing. Background jobs get a new one each time, and so no limits."""
    return _current.get() or Caller()


def set_caller(caller: Caller) -> None:
    """Count the rest of this task, and any task that it starts, as this caller's."""
    _current.set(caller)


@contextmanager
def acting_for(caller: Caller) -> Iterator[None]:
    """Count the work of this block as this caller's."""
    token = _current.set(caller)
    try:
        yield
    finally:
        _current.reset(token)
