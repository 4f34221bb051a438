"""Lets the requests that wait for the database at one time share a statement."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextvars import Context
from typing import Generic, TypeVar, cast

from degoya.store.database import STALLED_SECONDS

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_MOST_AT_ONCE = 200
_MOST_IN_FLIGHT = 2


class Batcher(Generic[Item, Answer]):
    """Hands the waiting items to `run`, which returns an answer for each, in order. No item waits
    for company: a batch is whatever came in one pass of the loop, or while others were running."""

    def __init__(self, run: Callable[[list[Item]], Awaitable[Sequence[Answer]]]) -> None:
        self._run = run
        self._waiting: list[tuple[Item, asyncio.Future[Answer]]] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._in_flight: set[asyncio.Task[None]] = set()
        """The batches under way that have not stalled. Only they count against the limit."""
        self._unstarted = False

    def submit(self, item: Item) -> asyncio.Future[Answer]:
        """The item's batch starts after this call, so its answer is never stale."""
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        self._start_if_due()
        return answer

    def _start_if_due(self) -> None:
        if self._waiting and not self._unstarted and len(self._in_flight) < _MOST_IN_FLIGHT:
            self._unstarted = True
            # A batch serves many callers, so it must not count against the one who started it.
            task = asyncio.create_task(self._serve(), context=Context())
            self._tasks.add(task)
            self._in_flight.add(task)

    def _make_way(self, task: asyncio.Task[None]) -> None:
        self._in_flight.discard(task)
        self._start_if_due()

    async def _serve(self) -> None:
        self._unstarted = False
        task = cast(asyncio.Task[None], asyncio.current_task())
        batch, self._waiting = self._waiting[:_MOST_AT_ONCE], self._waiting[_MOST_AT_ONCE:]
        stalled = asyncio.get_running_loop().call_later(STALLED_SECONDS, self._make_way, task)
        self._start_if_due()
        try:
            answers = await self._run([item for item, _ in batch])
            for (_, future), answer in zip(batch, answers, strict=True):
                if not future.done():
                    future.set_result(answer)
        except Exception as error:
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
        finally:
            stalled.cancel()
            self._tasks.discard(task)
            self._make_way(task)
