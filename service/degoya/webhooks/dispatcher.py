"""Finds the webhooks that are due, and gives each a turn. Every process runs one of these."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from degoya.engine.core import Engine
from degoya.fairness.callers import Caller, set_caller
from degoya.store import webhooks
from degoya.store.database import Unavailable
from degoya.webhooks.delivery import Rest, Turn

if TYPE_CHECKING:
    from degoya.webhooks.posting import Poster

_GATHER_SECONDS = 0.1
_CONNECTIONS = 2
_AFTER_A_FAULT = Rest(60)

log = logging.getLogger(__name__)


class WebhookDispatcher:
    """Starts deliveries. A command only notes its campaign's id here, and one query then serves all
    the noted campaigns. A slow sweep finds what other processes left undone."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._settings = engine.settings
        self._poster: Poster | None = None
        # The rest of the pool is for the games, however many deliveries are under way.
        self._at_database = asyncio.Semaphore(_CONNECTIONS)
        self._changed: set[str] = set()
        self._has_news = asyncio.Event()
        self._turns: dict[asyncio.Task[None], str] = {}
        """The running turns, each with the id of the account that made its webhook."""
        self._most_each = max(self._settings.webhook_senders // 5, 1)
        self._held_back: set[str] = set()
        """The accounts that were already using their share of the senders at the last claim."""
        self._sweep_at = 0.0

    def notice(self, campaign_id: str) -> None:
        self._changed.add(campaign_id)
        self._has_news.set()

    async def run(self) -> None:
        set_caller(Caller())  # All deliveries together count as one caller.
        self._engine.wakeups.on_change.append(self.notice)
        try:
            while True:
                try:
                    with suppress(Unavailable):
                        await self._claim()
                except Exception:
                    log.exception("claiming webhooks failed")
                await asyncio.sleep(_GATHER_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._sweep_at - time.monotonic()):
                        await self._has_news.wait()
        finally:
            for turn in self._turns:
                turn.cancel()
            await asyncio.gather(*self._turns, return_exceptions=True)
            if self._poster:
                await self._poster.close()

    async def _claim(self) -> None:
        self._has_news.clear()
        changed, self._changed = self._changed, set()
        room = self._settings.webhook_senders - len(self._turns)
        held = Counter(self._turns.values())
        has_room_again = any(held[account] < self._most_each for account in self._held_back)
        if sweep := has_room_again or time.monotonic() >= self._sweep_at:
            self._sweep_at = time.monotonic() + self._settings.poll_seconds
        db, seconds = self._engine.db, 3 * self._settings.webhook_wait_seconds
        hooks = []
        if room:
            hooks = await webhooks.claim(
                db,
                None if sweep else changed,
                most=room,
                most_each=self._most_each,
                holders=held.elements(),
                seconds=seconds,
            )
        if len(hooks) == room:
            self._sweep_at = 0  # More webhooks may be due.
        for hook in hooks:
            lease = webhooks.Lease(db, hook, seconds, hook["entry_id"])
            turn = asyncio.create_task(self._give_turn(lease))
            self._turns[turn] = hook["maker_account_id"]
            held[hook["maker_account_id"]] += 1
            turn.add_done_callback(self._end_turn)
        self._held_back = {account for account in held if held[account] >= self._most_each}

    def _end_turn(self, turn: asyncio.Task[None]) -> None:
        del self._turns[turn]
        self._has_news.set()

    async def _open_poster(self) -> "Poster":
        """aiohttp is slow to import, so a thread loads it for the first delivery."""
        if not self._poster:
            make = await asyncio.to_thread(resolve_name, "degoya.webhooks.posting:Poster")
            networks, seconds = self._settings.webhook_networks, self._settings.webhook_wait_seconds
            self._poster = self._poster or make(networks, seconds)
        return self._poster

    async def _give_turn(self, lease: webhooks.Lease) -> None:
        rest = Rest()
        try:
            rest = await Turn(
                self._engine, await self._open_poster(), lease, self._at_database
            ).take()
        except Unavailable:
            rest = Rest(1)
        except Exception:
            log.exception("a webhook's turn failed", extra={"webhook": lease.hook["id"]})
            rest = _AFTER_A_FAULT
        finally:
            # Release the lease even at shutdown, so that another replica need not wait for it to
            # end.
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(3), self._at_database:
                    await lease.release(*rest)
        # An entry that landed during the turn found the webhook taken, so look again.
        loop = asyncio.get_running_loop()
        loop.call_later((rest.seconds or 0) + 0.01, self.notice, lease.hook["campaign_id"])
