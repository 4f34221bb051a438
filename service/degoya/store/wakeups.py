"""Tells the readers on every replica that a campaign may have changed, so that they read its
log."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import product

from degoya.store.connecting import Connection, connect, describe_failure
from degoya.store.database import STALLED_SECONDS, Database, Queries, Unavailable
from degoya.store.secrets import random_letters

_CHANNEL = "degoya"
_IDS_PER_NOTICE = 200  # A payload holds 8,000 bytes.
_PAUSE_SECONDS = 0.02
_TEST_SECONDS = 3
_DEAF_RETRY_SECONDS = 60
_DEAF_POLL_SECONDS = 1.0
"""The longest time between polls while this replica gets no notifications."""

log = logging.getLogger(__name__)


class Inbox:
    """Collects which of many campaigns or accounts have changed, for one reader. An inbox costs
    nothing while they are idle."""

    def __init__(self, by_key: dict[str, set["Inbox"]], period: Callable[[], float]) -> None:
        self._by_key = by_key
        self._period = period
        self._keys: set[str] = set()
        self._changed: set[str] = set()
        self._woken = asyncio.Event()
        self._polled_at = time.monotonic()

    def watch(self, keys: set[str]) -> None:
        for key in keys - self._keys:
            self._by_key.setdefault(key, set()).add(self)
        self._keys |= keys

    def watch_only(self, keys: set[str]) -> None:
        for key in self._keys - keys:
            self._by_key[key].discard(self)
            if not self._by_key[key]:
                del self._by_key[key]
        self._keys &= keys
        self.watch(keys)

    def wake(self, key: str | None) -> None:
        """Tell the reader that `key` has changed or, with None, that anything may have."""
        if key is None:
            self._polled_at = -math.inf
        else:
            self._changed.add(key)
        self._woken.set()

    async def changes(self) -> set[str] | None:
        """Wait for changes, and return their keys. None means that the slow poll is due: the reader
        should look at everything, in case a notification was lost."""
        with suppress(TimeoutError):
            async with asyncio.timeout(max(self._polled_at + self._period() - time.monotonic(), 0)):
                await self._woken.wait()
        self._woken.clear()
        changed, self._changed = self._changed, set()
        if changed and time.monotonic() < self._polled_at + self._period():
            return changed
        self._polled_at = time.monotonic()
        return None


class Wakeups:
    def __init__(self, db: Database, listen_url: str, poll_seconds: float) -> None:
        self._db = db
        self._listen_url = listen_url
        self._poll_seconds = poll_seconds
        self._replica = random_letters()
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._inboxes: dict[str, set[Inbox]] = {}
        self._changed_at: dict[str, float] = {}
        self._unsent: set[str] = set()
        self._has_news = asyncio.Event()
        self._notifying: set[asyncio.Task[None]] = set()
        self._listening = False
        self.on_change: list[Callable[[str], None]] = []
        """Called with the id of each campaign that this process changed."""
        self.on_notice: list[Callable[[str], None]] = []
        """Called with each id that another process announced."""

    @contextmanager
    def watch(self, campaign_id: str) -> Iterator[asyncio.Event]:
        """An event that is set on each change, and at each slow poll in case one was missed."""
        event = asyncio.Event()
        watchers = self._watchers.setdefault(campaign_id, set())
        watchers.add(event)
        try:
            yield event
        finally:
            watchers.discard(event)
            if not watchers:
                del self._watchers[campaign_id]
                self._changed_at.pop(campaign_id, None)

    @contextmanager
    def inbox(self) -> Iterator[Inbox]:
        inbox = Inbox(self._inboxes, self._period)
        try:
            yield inbox
        finally:
            inbox.watch_only(set())

    def announce(self, campaign_id: str) -> None:
        """Wake the campaign's readers. Call this after the commit, since a `NOTIFY` inside the
        transaction would make all commits take turns."""
        self._unsent.add(campaign_id)
        self._has_news.set()
        for listener in self.on_change:
            listener(campaign_id)

    def wake_all(self) -> None:
        for campaign_id in self._watchers:
            self._wake(campaign_id)
        for inbox in set[Inbox]().union(*self._inboxes.values()):
            inbox.wake(None)

    def _wake(self, campaign_id: str) -> None:
        for event in self._watchers.get(campaign_id, ()):
            event.set()

    def _wake_changed(self, ids: list[str]) -> None:
        for campaign_id in ids:
            for inbox in self._inboxes.get(campaign_id, ()):
                inbox.wake(campaign_id)
            if campaign_id in self._watchers:
                self._changed_at[campaign_id] = time.monotonic()
                self._wake(campaign_id)

    async def run(self) -> None:
        await asyncio.gather(self._send(), self._listen(), self._poll())

    async def _send(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            ids, self._unsent = list(self._unsent), set()
            # This replica's readers are woken together, so that their checks share one query.
            self._wake_changed(ids)
            task = asyncio.create_task(self._notify(ids))
            self._notifying.add(task)
            task.add_done_callback(self._notifying.discard)
            # A silent connection must not hold up the next wake-ups for its whole deadline.
            await asyncio.wait([task], timeout=STALLED_SECONDS)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _notify(self, ids: list[str]) -> None:
        with suppress(Unavailable):
            await notify(self._db, ids, self._replica)

    def _heard(self, connection: object, pid: int, channel: str, notice: object) -> None:
        replica, *ids = str(notice).split()
        if replica != self._replica:
            self._wake_changed(ids)
            for listener, id in product(self.on_notice, ids):
                listener(id)

    async def _listen(self) -> None:
        url, warned = self._listen_url, False
        while True:
            connection, pause = None, 1
            try:
                connection = await connect(url, {"application_name": "degoya-listener"})
                if not await self._gets_notifications(connection):
                    pause = _DEAF_RETRY_SECONDS
                    raise ConnectionError("no notification arrives, as behind a transaction pooler")
                await connection.add_listener(_CHANNEL, self._heard)
                self._listening, warned = True, False
                self.wake_all()
                # asyncpg neither notices a dead link nor listens again by itself.
                while await connection.execute("select", timeout=self._db.seconds):  # noqa: ASYNC110
                    await asyncio.sleep(2)
            except Exception as error:
                if not warned:
                    warned = True
                    log.warning(
                        "cannot listen for wake-ups at DEGOYA_LISTEN_URL or DATABASE_URL; polling",
                        extra={"cause": describe_failure(error, url)},
                    )
            finally:
                self._listening = False
                if connection:
                    connection.terminate()
            await asyncio.sleep(pause)

    async def _gets_notifications(self, connection: Connection) -> bool:
        """Send `connection` a notification from another connection, and see whether it arrives.

        The test has a channel of its own, since a pooler in transaction mode leaves the `LISTEN`
        on a session that it lends to others."""
        channel, arrived = f"{_CHANNEL}_{self._replica}", asyncio.Event()
        async with asyncio.timeout(self._db.seconds):
            await connection.add_listener(channel, lambda *_: arrived.set())
        await self._db.sql("select pg_notify($1, '')", channel)
        with suppress(TimeoutError):
            await asyncio.wait_for(arrived.wait(), _TEST_SECONDS)
        return arrived.is_set()

    def _period(self) -> float:
        return (
            self._poll_seconds if self._listening else min(self._poll_seconds, _DEAF_POLL_SECONDS)
        )

    async def _poll(self) -> None:
        slices = 20  # The checks are spread over the period.
        while True:
            period = self._period()
            ids = list(self._watchers)
            for at in range(slices):
                await asyncio.sleep(period / slices)
                lately = time.monotonic() - period * 0.8
                for campaign_id in ids[at::slices]:
                    # The readers of a busy campaign have just been checked.
                    if self._changed_at.get(campaign_id, lately) <= lately:
                        self._wake(campaign_id)


async def notify(db: Queries, campaign_ids: list[str], sender: str = "operator") -> None:
    """Wake these campaigns' readers on every replica but `sender`."""
    for at in range(0, len(campaign_ids), _IDS_PER_NOTICE):
        notice = " ".join([sender, *campaign_ids[at : at + _IDS_PER_NOTICE]])
        await db.sql("select pg_notify($1, $2)", _CHANNEL, notice)
