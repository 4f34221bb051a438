"""One queue for each campaign. Commands that wait together are decided in turn and commit together.

The primary key on campaign and version is the only lock: a writer that loses to another replica
catches up and decides again.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from asyncpg import UniqueViolationError

from degoya.engine.lru import LruCache
from degoya.engine.reading.cursor import Cursor
from degoya.engine.reading.repository import CampaignRepository, LoadedState
from degoya.engine.reading.sizes import check_growth, items_in
from degoya.engine.writing.rule_inputs import NO_PAST, play
from degoya.engine.writing.seat_changes import Consequence, consequences
from degoya.engine.writing.undoing import recall
from degoya.fairness.callers import Caller, acting_for, caller_named, current_caller, set_caller
from degoya.fairness.long_work import run_by_size
from degoya.game.framework.command import Command, Spec
from degoya.game.history import Entry
from degoya.game.phrase import Phrase, Refusal
from degoya.game.state.campaign import Role, Seat, State
from degoya.store import log
from degoya.store.database import Database, Transaction, Unavailable
from degoya.store.formats import dump_events
from degoya.store.shared_commits import SharedCommits
from degoya.store.wakeups import Wakeups

_MOST_TOGETHER = 64


class Landed(NamedTuple):
    state: State
    entry: Entry


class Refused(NamedTuple):
    """A refusal that is not yet final, because it rests on a cached state and an unchecked
    sender."""

    refusal: Refusal
    after_id: str | None


class Deferred(NamedTuple):
    """A command that is made only when its turn comes, from the state that it is decided on."""

    spec: Spec
    request: str
    """What the sender asked for, by which a repeat is recognised."""
    make: Callable[[State, Seat], Command]


TransactionHook = Callable[[Transaction, Entry], Awaitable[None]]
Verdict = Landed | Refused | None
"""None means that the database rejected a sender or an idempotency key in the batch. Each sender is
then authorized again, and resends."""


@dataclass(slots=True)
class Job:
    command: Command | Deferred
    claim: log.Claim | None = None
    """The sender's token and seat, which the insert checks. None for a newcomer, whom `also`
    seats."""
    retry: log.Retry | None = None
    if_match: tuple[Cursor, ...] | None = None
    also: TransactionHook | None = None
    """Further writes for the same transaction."""
    highest_role: Role = "keeper"
    sender: Caller = field(default_factory=current_caller)
    verdict: asyncio.Future[Verdict] = field(default_factory=asyncio.Future)
    queued_at: float = field(default_factory=time.monotonic)

    def settle(self, verdict: Verdict | Exception) -> None:
        if self.verdict.done():
            return
        if isinstance(verdict, Exception):
            self.verdict.set_exception(verdict)
        else:
            self.verdict.set_result(verdict)


class Writer:
    def __init__(
        self, db: Database, repository: CampaignRepository, wakeups: Wakeups, campaign_bytes: int
    ) -> None:
        self._db = db
        self._commits = SharedCommits(db)
        self._repository = repository
        self._wakeups = wakeups
        self._campaign_bytes = campaign_bytes
        self._queues: dict[str, list[Job]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._heard_at: LruCache[str, float] = LruCache(20_000)
        """When another process last announced a change to each campaign."""
        wakeups.on_notice.append(self._note_change)

    def _note_change(self, campaign_id: str) -> None:
        self._heard_at.put(campaign_id, time.monotonic())

    def submit(self, campaign_id: str, job: Job) -> asyncio.Future[Verdict]:
        if campaign_id in self._queues:
            self._queues[campaign_id].append(job)
        else:
            self._queues[campaign_id] = [job]
            task = asyncio.create_task(self._drain(campaign_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return job.verdict

    async def _drain(self, campaign_id: str) -> None:
        # The queue serves the whole table, so it must not wait behind one sender's other work.
        set_caller(caller_named(campaign_id))
        queue = self._queues[campaign_id]
        try:
            while batch := _next_batch(queue):
                try:
                    if not await self._write(campaign_id, batch):
                        queue[:0] = batch
                except Exception as error:
                    for job in batch:
                        job.settle(error)
                    if isinstance(error, Unavailable):
                        self._fail_overdue(queue, error)
        finally:
            del self._queues[campaign_id]

    def _fail_overdue(self, queue: list[Job], error: Unavailable) -> None:
        """Fail the jobs that have waited long. While the database hangs, each job would otherwise
        wait out the timeouts of all the jobs before it."""
        overdue = time.monotonic() - self._db.seconds / 2
        while queue and queue[0].queued_at < overdue:
            queue.pop(0).settle(error)

    async def _write(self, campaign_id: str, batch: list[Job]) -> bool:
        """Decide and store a batch. Returns False if another replica took its versions first."""
        head = self._repository.cached(campaign_id)
        # A state that is known to be behind would be decided on and sent only to lose.
        if head is None or head.confirmed_at < (self._heard_at.get(campaign_id) or 0):
            head = await self._repository.refresh(campaign_id)
        verdicts, landed, after = await self._decide(campaign_id, head, batch)
        try:
            stored = not landed or await self._store(campaign_id, head, landed)
        except UniqueViolationError as error:
            if error.constraint_name == "entries_pkey":
                await self._repository.refresh(campaign_id)
                return False
            stored = False
        if stored and landed:
            self._repository.remember(campaign_id, after)
            self._wakeups.announce(campaign_id)
            for _, each in landed:
                self._repository.snapshot_later(campaign_id, *each)
        for job, verdict in zip(batch, verdicts, strict=True):
            job.settle(verdict if stored else None)
        return True

    async def _decide(
        self, campaign_id: str, head: LoadedState, batch: list[Job]
    ) -> tuple[list[Verdict | Exception], list[tuple[Job, Landed]], LoadedState]:
        verdicts: list[Verdict | Exception] = []
        landed: list[tuple[Job, Landed]] = []
        for job in batch:
            if verdicts:
                await asyncio.sleep(0)  # A batch can be long, and other tables are waiting.
            try:
                with acting_for(job.sender):
                    done = await self._play(campaign_id, head.state, head.entry_id, job)
                head = await self._grown(head, done, job)
            except Unavailable:
                raise
            except Refusal as refusal:
                # Drop the traceback: it would keep this frame, and so the whole batch, in a cycle.
                verdicts.append(Refused(refusal.with_traceback(None), head.entry_id))
            except Exception as fault:
                verdicts.append(fault)
            else:
                verdicts.append(done)
                landed.append((job, done))
        return verdicts, landed, head

    async def _grown(self, head: LoadedState, done: Landed, job: Job) -> LoadedState:
        """The state after the job, refused if it makes the campaign too large. Safety commands and
        undos are never refused for that."""
        after = await head.after(*done)
        if not job.command.spec.anonymous and done.entry.undoes is None:
            check_growth(head.size, after.size, self._campaign_bytes)
        return after

    async def _play(self, campaign_id: str, state: State, entry_id: str | None, job: Job) -> Landed:
        seat = state.table.seats.get(job.claim.seat_id) if job.claim else None
        if job.claim and seat is None:
            raise Refusal.not_found("campaign")
        seat = seat and seat.at_most(job.highest_role)
        command, places = job.command, job.if_match
        if isinstance(command, Deferred):
            assert seat is not None
            # A safety command is found at once, and must not wait for a thread.
            items = 0 if command.spec.anonymous else items_in(state)
            command = await run_by_size(partial(command.make, state, seat), items=items)
        if places and (narrowed := command.based_on(min(place.version for place in places))):
            command, places = narrowed, None
        if places is not None and not any(place.is_at(state.version, entry_id) for place in places):
            why = Phrase("refusal-version-conflict", version=str(state.version))
            raise Refusal("version_conflict", why)
        past = NO_PAST
        if seat and seat.role == "keeper":
            past = await recall(self._db, self._repository, campaign_id, state, command)
        return Landed(*play(state, seat, command, past))

    async def _store(
        self, campaign_id: str, head: LoadedState, landed: list[tuple[Job, Landed]]
    ) -> bool:
        lines = [
            log.Line(each.entry, job.retry, dump_events(each.entry.events)) for job, each in landed
        ]
        claims = list({job.claim for job, _ in landed if job.claim})
        more: list[Consequence] = []
        before = head.state
        for _, each in landed:
            more += consequences(campaign_id, before, each.state)
            before = each.state
        also = [(job.also, each.entry) for job, each in landed if job.also]
        if not more and not also:
            return await self._commits.append(campaign_id, head.entry_id, lines, claims)
        async with self._db.transaction() as transaction:
            if not await log.append(transaction, campaign_id, head.entry_id, lines, claims):
                return False
            for consequence in more:
                await consequence(transaction)
            for store, entry in also:
                await store(transaction, entry)
        return True


def _goes_alone(job: Job) -> bool:
    """Whether the job needs a commit to itself. Extra writes may fail, and must not fail others."""
    return job.also is not None or job.command.spec.commits_alone


def _next_batch(queue: list[Job]) -> list[Job]:
    batch: list[Job] = []
    keys: set[bytes] = set()
    for job in queue[:_MOST_TOGETHER]:
        if batch and (
            _goes_alone(job) or _goes_alone(batch[0]) or (job.retry and job.retry.key in keys)
        ):
            break
        batch.append(job)
        if job.retry:
            keys.add(job.retry.key)
    del queue[: len(batch)]
    return batch
