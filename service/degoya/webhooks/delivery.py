"""One turn at one webhook: send what follows its cursor, in order, until something fails."""

import asyncio
import logging
import random
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from prometheus_client import Counter
from yarl import URL

from degoya.engine.core import Engine
from degoya.engine.reading.cursor import Cursor
from degoya.fairness.long_work import run_by_size
from degoya.game.history import Entry
from degoya.game.state.campaign import Seat, State
from degoya.store import erasures, webhooks
from degoya.store.webhooks import Lease
from degoya.views.viewer import Viewer
from degoya.webhooks import push
from degoya.webhooks.formats import FORMATS, signature

if TYPE_CHECKING:
    from degoya.webhooks.posting import Poster

MOST_ATTEMPTS = 36
_LONGEST_BACK_OFF = 3600
_ENTRIES_A_TURN = 20
_TURN_BYTES = 100_000
_MOST_LARGE_TURNS = 4
_large_turns: set[str] = set()
"""The accounts whose webhooks are sending an entry of over `_TURN_BYTES`."""

_ATTEMPTS = Counter("degoya_webhook_attempts", "Webhook requests, by outcome.", ["outcome"])


class Rest(NamedTuple):
    """What a webhook does after its turn."""

    seconds: float | None = None
    pause_because: str | None = None


_Due = tuple[Entry, list[bytes]]
_WAIT_FOR_ROOM = Rest(2)


def _size(due: list[_Due]) -> int:
    return sum(len(body) for _, bodies in due for body in bodies)


def back_off(attempts: int, first: float) -> float:
    """The seconds to wait. They vary, so that webhooks that fail together retry apart."""
    return min(first * 2.0 ** (attempts - 1), _LONGEST_BACK_OFF) * random.uniform(1, 1.2)


class Turn:
    def __init__(
        self, engine: Engine, poster: "Poster", lease: Lease, at_database: asyncio.Semaphore
    ) -> None:
        self._engine = engine
        self._poster = poster
        self._lease = lease
        self._at_database = at_database
        self._hook = lease.hook
        self._campaign_id: str = lease.hook["campaign_id"]
        self._account_id: str = lease.hook["maker_account_id"]
        self._format = FORMATS[lease.hook["format"]]
        stored = lease.hook["subscription"]
        self._subscription = push.Subscription.model_validate_json(stored) if stored else None
        self._built_at = 0
        """The campaign's version when this turn's messages were built."""
        self._wait = 0.0
        """The seconds that the receiver's last answer asked for before the next request."""

    async def take(self) -> Rest:
        # A receiver may be slow, so nothing but the bodies is held while it is waited for.
        async with self._at_database:
            due = await self._due()
        if isinstance(due, Rest):
            return due
        if _size(due) <= _TURN_BYTES:
            return await self._deliver_all(due)
        if not self._may_be_large():
            return _WAIT_FOR_ROOM
        _large_turns.add(self._account_id)
        try:
            return await self._deliver_all(due)
        finally:
            _large_turns.remove(self._account_id)

    def _may_be_large(self) -> bool:
        return self._account_id not in _large_turns and len(_large_turns) < _MOST_LARGE_TURNS

    async def _due(self) -> list[_Due] | Rest:
        repository, version = self._engine.repository, self._hook["version"]
        head = await repository.refresh(self._campaign_id)
        self._built_at = head.state.version
        cursor = Cursor(version, self._hook["entry_id"])
        entries = await repository.entries_after(self._campaign_id, head, cursor, _ENTRIES_A_TURN)
        if entries is None:
            await self._lease.move(*await self._lease.last_shared_entry())
            return Rest()
        # Losing the Keeper's role pauses a seat's webhooks, but misses one that was being made at
        # that moment. So check the maker here too.
        maker = head.state.table.seats.get(self._hook["maker_seat_id"])
        if maker is None or not (self._hook["personal"] or maker.role == "keeper"):
            return Rest(pause_because="maker_left")
        viewer, due = self._viewer(head.state, maker), list[_Due]()
        seat = maker if self._hook["personal"] else None
        for entry in entries:
            bodies = await run_by_size(
                partial(self._format.bodies, viewer, entry, seat), size=entries.size
            )
            if due and _size(due) + sum(map(len, bodies)) > _TURN_BYTES:
                break
            due.append((replace(entry, events=()), bodies))
        return due

    async def _deliver_all(self, due: list[_Due]) -> Rest:
        sent = self._hook["part"]
        for at, (entry, bodies) in enumerate(due, 1):
            # A run of entries with nothing to send is passed with one move of the cursor.
            is_mid_run = not bodies and at < len(due) and not due[at][1]
            if not is_mid_run and (rest := await self._deliver(entry, bodies, sent)):
                return rest
            sent = 0
        return Rest(self._wait or None)

    def _viewer(self, state: State, maker: Seat) -> Viewer:
        """The viewer for whom messages are built. A webhook gets the table's view. Web Push may get
        the seat's own, since only that seat's browser can decrypt it."""
        if own := self._subscription:
            return Viewer(
                self._campaign_id, state, maker, table_view=own.table_view, language=own.language
            )
        return Viewer(self._campaign_id, state, None, table_view=True)

    async def _deliver(self, entry: Entry, bodies: list[bytes], sent: int) -> Rest | None:
        for count, body in enumerate(bodies[sent:], sent + 1):
            if self._wait:
                return Rest(self._wait)
            if await self._is_outdated():
                return Rest()
            if rest := await self._send(entry, body):
                return rest
            if count < len(bodies) and not await self._move(
                entry.version - 1, self._lease.entry_id, count
            ):
                return Rest()
        return None if await self._move(entry.version, entry.id, 0) else Rest()

    async def _is_outdated(self) -> bool:
        """Whether words were erased, or a reveal undone, while this turn's messages waited for a
        slow receiver. If so the turn must end, and the next one builds its messages afresh."""
        async with self._at_database:
            return await erasures.has_taken_back(self._engine.db, self._campaign_id, self._built_at)

    async def _move(self, version: int, entry_id: str, part: int) -> bool:
        async with self._at_database:
            return await self._lease.move(version, entry_id, part)

    async def _send(self, entry: Entry, body: bytes) -> Rest | None:
        hook = self._hook
        url = URL(hook["url"]).update_query(self._format.query)
        message_id = f"{hook['id']}_{entry.version}_{entry.id}"
        headers = signature(hook["secret"], message_id, body) if hook["secret"] else {}
        if self._subscription:
            async with self._at_database:
                key = await push.server_key(self._engine.db)
            body, headers = push.sealed(key, url, self._subscription, body)
        answer = await self._poster.post(url, body, {**self._format.headers, **headers})
        self._wait = answer.retry_after
        _ATTEMPTS.labels(answer.cause or "delivered").inc()
        if answer.cause is None:
            return None
        if self._subscription and answer.status in self._format.gone:
            async with self._at_database:
                await webhooks.remove(self._engine.db, self._campaign_id, hook["id"])
            return Rest()
        why = self._format.fatal(answer.error_code) if answer.error_code else None
        async with self._at_database:
            attempts = await self._lease.fail(entry.version, why or answer.cause, answer.status)
        if answer.status in self._format.unwanted and not why:
            return None
        if answer.status in self._format.gone:
            why = "receiver_gone"
        if why or attempts >= MOST_ATTEMPTS:
            why = why or "kept_failing"
            about = {"campaign": self._campaign_id, "webhook": hook["id"], "because": why}
            logging.getLogger(__name__).info("webhook paused", extra=about)
            return Rest(pause_because=why)
        first = self._engine.settings.webhook_retry_seconds
        return Rest(max(answer.retry_after, back_off(attempts, first)))
