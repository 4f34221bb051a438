"""Lets the appends of different campaigns share one statement, and so one commit."""

from collections.abc import Sequence
from typing import Any

from asyncpg import LockNotAvailableError, PostgresError

from degoya.store import log
from degoya.store.batching import Batcher
from degoya.store.database import Database, Unavailable
from degoya.store.formats import FORMAT
from degoya.store.validity import OPEN_CAMPAIGNS, seat_held

_MOST_BYTES = 30_000
"""A larger entry is appended alone, so that the other campaigns need not wait for it."""

# Each row is checked by itself, and skipped if it fails or if its version or key is taken. Every
# replica inserts in one order, so two such statements cannot deadlock. A transaction that holds a
# campaign's next version, as an erasure does, ends the statement by the lock's short timeout.
_APPEND_EACH = f"""
insert into entries (campaign_id, id, version, at, command, seat_id, format, events, undoable,
                     undoes, result_id, idempotency_key, request_hash)
select campaign_id, id, version, at, command, seat_id, {FORMAT}, events, undoable, undoes,
       result_id, key, hash
from unnest($1::text[], $2::text[], $3::bytea[], $4::text[], $5::text[],
            $6::text[], $7::int[], $8::timestamptz[], $9::text[], $10::text[], $11::json[],
            $12::bool[], $13::int[], $14::text[], $15::bytea[], $16::bytea[])
  as line(campaign_id, after_id, token, user_id, claimed_seat_id,
          id, version, at, command, seat_id, events, undoable, undoes, result_id, key, hash)
where (select set_config('lock_timeout', '20ms', true)) is not null
  and after_id = (
    select id from entries where campaign_id = line.campaign_id and version = line.version - 1)
  and (select true from {OPEN_CAMPAIGNS} campaign where id = line.campaign_id)
  and claimed_seat_id = {seat_held("line.campaign_id", "line.token", "line.user_id")}
order by campaign_id
on conflict do nothing
returning id
"""


class SharedCommits:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._batcher = Batcher(self._append_each)

    async def append(
        self,
        campaign_id: str,
        after_id: str | None,
        lines: Sequence[log.Line],
        claims: Sequence[log.Claim],
    ) -> bool:
        """Do what `log.append` does, with the same outcomes.

        Only single lines share a statement, since skipping a row must not tear a run of lines. A
        line that was not stored is then sent alone, which tells why and holds up nobody else."""
        if len(lines) == len(claims) == 1 and len(lines[0].events_json or "") <= _MOST_BYTES:
            row = (campaign_id, after_id, *claims[0], *lines[0].values())
            if await self._batcher.submit((lines[0].entry.id, row)):
                return True
        return await log.append(self._db, campaign_id, after_id, lines, claims)

    async def _append_each(self, batch: list[tuple[str, tuple[Any, ...]]]) -> list[bool]:
        ids, rows = zip(*batch, strict=True)
        try:
            stored = {row[0] for row in await self._db.sql(_APPEND_EACH, *zip(*rows, strict=True))}
        except PostgresError:
            stored = set()
        except Unavailable as error:
            # After any other outage the rows may have been committed, so none may be sent again.
            if not isinstance(error.__cause__, LockNotAvailableError):
                raise
            stored = set()
        return [id in stored for id in ids]
