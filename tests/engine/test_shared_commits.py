"""Campaigns share a commit, and nothing else: each append keeps its own outcome."""

import asyncio
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import pytest
from asyncpg import PostgresError, UniqueViolationError

from degoya.game.history import Entry
from degoya.store import log
from degoya.store.database import Database
from degoya.store.secrets import digest, random_letters
from degoya.store.shared_commits import SharedCommits
from tests.support.client import start_campaign


@dataclass
class Append:
    campaign_id: str
    after_id: str
    line: log.Line
    claim: log.Claim

    def to(self, commits):
        return commits.append(self.campaign_id, self.after_id, [self.line], [self.claim])

    def rival(self):
        """Another entry for the same version."""
        return replace(self, line=line_at(self.line.entry.version))

    def following(self, retry=None):
        line = line_at(self.line.entry.version + 1, retry)
        return replace(self, after_id=self.line.entry.id, line=line)


def line_at(version, retry=None):
    entry = Entry(random_letters(), version, datetime.now(UTC), "add_lore", None, (), False, None)
    return log.Line(entry, retry)


@pytest.fixture
def run(server):
    """Runs `act` with a pool, and with a good append for each of some new campaigns."""

    async def first_append(db, keeper):
        [row] = await log.rows_from(db, keeper.campaign_id, 1, 1)
        query = "select seat_id from members where campaign_id = $1"
        [[seat_id]] = await db.sql(query, keeper.campaign_id)
        claim = log.Claim(digest(keeper.token), "", seat_id)
        return Append(keeper.campaign_id, row["id"], line_at(2), claim)

    async def with_pool(act, keepers):
        with closing(await Database.connect(server.database_url, 6, 60)) as db:
            appends = [await first_append(db, keeper) for keeper in keepers]
            await asyncio.wait_for(act(db, *appends), 30)

    return lambda act, count: asyncio.run(
        with_pool(act, [start_campaign(server.url) for _ in range(count)])
    )


async def together(db, *appends):
    commits = SharedCommits(db)
    outcomes = await asyncio.gather(*(each.to(commits) for each in appends), return_exceptions=True)
    return [type(each) if isinstance(each, Exception) else each for each in outcomes]


async def commits_of(db, *appends):
    """The transaction that stored each append, or None."""
    query = "select max(xmin::text) from entries where campaign_id = $1 and id = $2"
    return [(await db.sql(query, each.campaign_id, each.line.entry.id))[0][0] for each in appends]


def test_good_appends_share_a_commit_whatever_is_wrong_with_the_others(run):
    async def act(db, good, token, seat, stale, deleted, beaten, repeated, also_good):
        retry = log.Retry(b"key", b"request")
        repeated.line = replace(repeated.line, retry=retry)
        assert await together(db, beaten.rival(), repeated) == [True, True]
        await db.sql("update campaigns set deleted_at = now() where id = $1", deleted.campaign_id)
        token.claim = token.claim._replace(token=good.claim.token)
        seat.claim = seat.claim._replace(seat_id=good.claim.seat_id)
        stale.after_id = "another"
        bad = token, seat, stale, deleted, beaten, repeated.following(retry)
        outcomes = await together(db, good, *bad, also_good)
        assert outcomes == [True, *[False] * 4, *[UniqueViolationError] * 2, True]
        first, *failed, last = await commits_of(db, good, *bad, also_good)
        assert first == last is not None
        assert failed == [None] * 6

    run(act, 8)


def test_a_row_that_the_database_rejects_fails_alone(run):
    async def act(db, good, broken):
        broken.line = replace(broken.line, events_json="[")
        stored, error = await together(db, good, broken)
        assert stored is True
        assert issubclass(error, PostgresError)

    run(act, 2)


def test_a_campaign_that_a_transaction_holds_keeps_no_other_waiting(run):
    async def act(db, held, free):
        commits = SharedCommits(db)
        async with db.transaction() as transaction:
            await log.append(transaction, held.campaign_id, held.after_id, [held.rival().line])
            waiting = asyncio.create_task(held.to(commits))
            assert await asyncio.create_task(free.to(commits))
            assert await free.following().to(commits)
            assert not waiting.done()
        with pytest.raises(UniqueViolationError):
            await waiting
        timeouts = await asyncio.gather(*(db.sql("show lock_timeout") for _ in range(6)))
        assert {row[0] for [row] in timeouts} == {"0"}

    run(act, 2)


def test_of_two_replicas_that_race_for_the_same_campaigns_one_wins_each(run):
    async def act(db, *ours):
        for _ in range(10):
            theirs = [each.rival() for each in ours]
            we, they = await asyncio.gather(together(db, *ours), together(db, *theirs[::-1]))
            for pair in zip(we, they[::-1], strict=True):
                assert set(pair) == {True, UniqueViolationError}
            won = zip(ours, theirs, we, strict=True)
            ours = [(our if is_ours is True else their).following() for our, their, is_ours in won]

    run(act, 4)
