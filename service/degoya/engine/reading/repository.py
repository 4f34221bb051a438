"""Campaigns' states, built from the log and kept in a bounded cache."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from degoya.engine.lru import LruCache
from degoya.engine.reading.cursor import Cursor
from degoya.engine.reading.sizes import Size, bytes_in_play, size_after
from degoya.fairness.callers import Caller, current_caller
from degoya.fairness.long_work import run_by_size
from degoya.game.history import Entry, StandingReplay, UndoneStretches, follow
from degoya.game.phrase import Refusal
from degoya.game.state.campaign import State
from degoya.store import erasures, log, snapshots
from degoya.store.database import Database, Unavailable

_MOST_BEHIND = 200
_RECENT = 4
_EARLIER = 7
_SMALL_CHANGE = 30_000
_MEMORY_FOR_A_BYTE = 5
"""Bytes of memory for each byte of a state's JSON. The figure holds both for small records and for
a text that one emoji makes Python store in four bytes a letter."""
_LoadKey = tuple[str, Caller | None]
"""A campaign's id, and the caller whose load it is unless the load is shared."""


@dataclass(frozen=True, slots=True)
class LoadedState:
    """A state, and the entry that it ends with."""

    state: State
    entry_id: str | None
    size: Size = field(default_factory=Size)
    """The size is measured only for a state that goes into the cache."""
    recent: tuple[Entry, ...] = ()
    """The last few entries, which streams are about to ask for."""
    earlier: tuple[State, ...] = ()
    """The states just before this one. Patches are made from them, and they cost little because
    they share most of its memory."""
    confirmed_at: float = field(default_factory=time.monotonic)
    """When the database last showed that this entry is in the log."""

    @classmethod
    async def measured(cls, state: State, entry_id: str | None) -> "LoadedState":
        return cls(state, entry_id, await size_after(Size(), None, state))

    async def after(self, state: State, entry: Entry) -> "LoadedState":
        size = await size_after(self.size, self.state, state)
        if size.churn > _SMALL_CHANGE:
            # Earlier states would keep replaced records in memory that the cache does not count.
            return LoadedState(state, entry.id, size)
        recent, earlier = (*self.recent[1 - _RECENT :], entry), self.earlier[1 - _EARLIER :]
        return LoadedState(state, entry.id, size, recent, (*earlier, self.state))

    def state_at(self, version: int) -> State | None:
        back = self.state.version - version
        return (*self.earlier, self.state)[-1 - back] if 0 <= back <= len(self.earlier) else None


class CampaignRepository:
    def __init__(self, db: Database, most: int, megabytes: int = 128) -> None:
        self._db = db
        self._capacity = megabytes * 1_000_000
        self._least_weight = self._capacity // most
        self._heads: LruCache[str, LoadedState] = LruCache(self._capacity)
        self._loading: dict[_LoadKey, asyncio.Task[LoadedState]] = {}
        self._saving: dict[str, asyncio.Task[None]] = {}
        self._unsaved: dict[str, tuple[State, str]] = {}

    def __len__(self) -> int:
        return len(self._heads)

    def cached(self, campaign_id: str) -> LoadedState | None:
        """The cached state, which may be stale. Check whatever rests on it against the database."""
        return self._heads.get(campaign_id)

    def remember(self, campaign_id: str, head: LoadedState) -> None:
        old = self._heads.get(campaign_id)
        if old is None or old.state.version <= head.state.version:
            weight = _MEMORY_FOR_A_BYTE * (head.size.bytes + bytes_in_play(head.state))
            # A campaign from before the size limit must still fit in the cache, or it could not
            # play.
            weight = max(min(weight, self._capacity // 2), self._least_weight)
            self._heads.put(campaign_id, head, weight)

    def forget_before(self, campaign_id: str, version: int) -> None:
        head = self._heads.get(campaign_id)
        if head and head.state.version < version:
            self._heads.drop(campaign_id)

    async def at_least(
        self, campaign_id: str, version: int, entry_id: str, seen_at: float
    ) -> LoadedState:
        """The state that ends with this entry, which a query begun at `seen_at` found to be the
        last. A later state will do if the database has confirmed it since then."""
        for _ in range(3):
            head = self._heads.get(campaign_id)
            if head and head.entry_id == entry_id:
                return head
            if head and head.state.version > version and head.confirmed_at > seen_at:
                return head
            # A busy caller's load waits behind their other work, so nobody else may depend on it.
            caller = current_caller()
            key = (campaign_id, caller if caller.is_busy else None)
            loading = self._loading.get((campaign_id, None)) or self._loading.get(key)
            if loading is None:
                return await self._load_once(key)
            await asyncio.wait([loading])
        return await self.refresh(campaign_id)

    def _load_once(self, key: _LoadKey) -> asyncio.Future[LoadedState]:
        task = self._loading[key] = asyncio.create_task(self.refresh(key[0]))
        task.add_done_callback(lambda _: self._loading.pop(key))
        return asyncio.shield(task)

    async def refresh(self, campaign_id: str) -> LoadedState:
        """The campaign's latest state, as the database has it now."""
        old = self._heads.get(campaign_id)
        head = old and await self._catch_up(campaign_id, old)
        if head is None:
            # After a restore the cache may be ahead of the log, or on another branch of it.
            self._heads.drop(campaign_id)
            head = await self.at(campaign_id, await log.latest_version(self._db, campaign_id))
            head = await LoadedState.measured(head.state, head.entry_id)
        self.remember(campaign_id, head)
        return head

    async def _catch_up(self, campaign_id: str, old: LoadedState) -> LoadedState | None:
        """Apply the entries after `old`. Returns None if the log no longer holds `old`'s last
        entry, or if loading from a snapshot is the better way."""
        version = old.state.version
        rows = await log.rows_from(self._db, campaign_id, version, version + _MOST_BEHIND)
        if not rows or rows[0]["id"] != old.entry_id or any(row["undoes"] for row in rows[1:]):
            return None
        may_go_on = len(rows) > _MOST_BEHIND or rows[-1]["total"] >= log.PAGE_BYTES
        if may_go_on and await log.latest_version(self._db, campaign_id) > rows[-1]["version"]:
            return None
        head = replace(old, confirmed_at=time.monotonic())
        for row in rows[1:]:
            entry = log.entry_of(row)
            if entry.erases:
                return None
            head = await head.after(follow(head.state, entry, {}), entry)
            await asyncio.sleep(0)
        return head

    async def at(self, campaign_id: str, version: int) -> LoadedState:
        """Build the state at `version` without the cache, saving any snapshots that are missing."""
        if version < 1:
            raise Refusal.not_found("campaign")
        async with current_caller().loads:
            erased_version = await erasures.latest_version(self._db, campaign_id)
            state, entry_id, undone = await self._start_for(campaign_id, version)
            replay = StandingReplay(state, undone)
            async for row in log.all_rows(self._db, campaign_id, state.version + 1, version):
                entry = await run_by_size(partial(log.entry_of, row), size=len(row["events"]))
                if standing := replay.take(entry):
                    state, entry_id = standing, row["id"]
                    if state.version % snapshots.INTERVAL == 0:
                        await snapshots.save(self._db, campaign_id, state, entry_id, erased_version)
        if state.version != version:
            raise Unavailable  # The log shrank as it was read: a restore is under way.
        return LoadedState(state, entry_id)

    async def _start_for(
        self, campaign_id: str, version: int
    ) -> tuple[State, str | None, UndoneStretches]:
        """The latest snapshot whose game no undo up to `version` has taken back."""
        start = version
        while True:
            state, entry_id = await snapshots.nearest(self._db, campaign_id, start)
            if state.version == version:
                return state, entry_id, UndoneStretches({})
            undos = await log.undos(self._db, campaign_id, state.version + 1, version)
            undone = UndoneStretches(undos)
            if (start := undone.last_standing(state.version)) == state.version:
                return state, entry_id, undone

    async def entries(
        self,
        campaign_id: str,
        head: LoadedState,
        start: int,
        end: int,
        most_bytes: int = log.PAGE_BYTES,
    ) -> log.Entries:
        """The entries from `start` up to `end` or `head`, or fewer if they are large."""
        end = min(end, head.state.version)
        if start > end:
            return log.Entries()
        if head.recent and head.recent[0].version <= start:
            return log.Entries([each for each in head.recent if start <= each.version <= end])
        return await log.entries_from(self._db, campaign_id, start, end, most_bytes)

    async def entries_after(
        self, campaign_id: str, head: LoadedState, cursor: Cursor, most: int
    ) -> log.Entries | None:
        """The entries after the cursor, or None if the log no longer holds the cursor's entry."""
        read, at = partial(self.entries, campaign_id, head), cursor.version
        if cursor.entry_id is None:
            return await read(at + 1, at + most)
        entries = await read(at, at + most)
        if not entries or entries.pop(0).id != cursor.entry_id:
            return None
        # A large entry at the cursor fills the first page by itself.
        return entries or await read(at + 1, at + most)

    def snapshot_later(self, campaign_id: str, state: State, entry: Entry) -> None:
        """Save a snapshot in the background, if one is due. A campaign saves one at a time, and of
        those that come due meanwhile only the last is saved."""
        if snapshots.is_due(entry):
            self._unsaved[campaign_id] = state, entry.id
            if campaign_id not in self._saving:
                self._saving[campaign_id] = asyncio.create_task(self._save(campaign_id))

    async def _save(self, campaign_id: str) -> None:
        try:
            while due := self._unsaved.pop(campaign_id, None):
                with suppress(Unavailable):
                    await snapshots.save(self._db, campaign_id, *due)
        finally:
            del self._saving[campaign_id]
