"""The log: one row per command. Only an erasure changes one."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from degoya.fairness.long_work import run_by_size
from degoya.game.history import Entry
from degoya.store.database import Queries, Row
from degoya.store.formats import FORMAT, dump_events, load_events
from degoya.store.validity import OPEN_CAMPAIGNS, seat_held


class Retry(NamedTuple):
    """The hashes of an idempotency key and of its request, by which a repeat is recognised."""

    key: bytes
    request: bytes


class Claim(NamedTuple):
    """What the service believes of a sender, for the database to confirm as it writes."""

    token: bytes
    user_id: str
    seat_id: str


@dataclass(frozen=True, slots=True)
class Line:
    entry: Entry
    retry: Retry | None = None
    events_json: str | None = None
    """The entry's events as JSON, if the caller has already serialised them."""

    def values(self) -> tuple[object, ...]:
        """The line's columns, in the order in which the statements that append take them."""
        e, events = self.entry, self.events_json or dump_events(self.entry.events)
        heading = e.id, e.version, e.at, e.command, e.seat_id
        return *heading, events, e.undoable, e.undoes, e.result_id, *(self.retry or (None, None))


_COLUMNS = "id, version, at, command, seat_id, format, events, undoable, undoes, result_id"

_APPEND = f"""
insert into entries (campaign_id, {_COLUMNS}, idempotency_key, request_hash)
select $1, id, version, at, command, seat_id, {FORMAT}, events, undoable, undoes, result_id,
       key, hash
from unnest($2::text[], $3::int[], $4::timestamptz[], $5::text[], $6::text[], $7::json[],
            $8::bool[], $9::int[], $10::text[], $11::bytea[], $12::bytea[])
  as line(id, version, at, command, seat_id, events, undoable, undoes, result_id, key, hash)
where (select id from entries where campaign_id = $1 and version = $3[1] - 1)
      is not distinct from $13
  and exists (select from {OPEN_CAMPAIGNS} campaign where id = $1)
  and not exists (
    select from unnest($14::bytea[], $15::text[], $16::text[]) as claim(token, user_id, seat_id)
    where claim.seat_id is distinct from {seat_held("$1", "claim.token", "claim.user_id")})
returning version
"""


async def append(
    db: Queries,
    campaign_id: str,
    after_id: str | None,
    lines: Sequence[Line],
    claims: Sequence[Claim] = (),
) -> bool:
    """Append all of the lines or none. Returns False if the entry before them is not `after_id`, or
    a claim is untrue. Raises `UniqueViolationError` if their versions or keys are taken."""
    rows = [line.values() for line in lines]
    claimed = list(zip(*claims, strict=True)) or [(), (), ()]
    return bool(await db.sql(_APPEND, campaign_id, *zip(*rows, strict=True), after_id, *claimed))


def entry_of(row: Row) -> Entry:
    return Entry(
        id=row["id"],
        version=row["version"],
        at=row["at"],
        command=row["command"],
        seat_id=row["seat_id"],
        events=load_events(row["events"], row["format"]),
        undoable=row["undoable"],
        result_id=row["result_id"],
    )


PAGE_BYTES = 500_000
_ROWS_BETWEEN_PAUSES = 25

# The query walks from row to row, since a running sum would first read every row of the range.
# Without `limit 1`, a planner that expects a short log may read all of it again for each row.
_PAGE = f"""
with recursive page as (
  select {_COLUMNS}, octet_length(events::text) as total
  from entries where campaign_id = $1 and version = $2
  union all
  select next.*, total + octet_length(next.events::text) from page, lateral (
    select {_COLUMNS} from entries
    where campaign_id = $1 and version = page.version + sign($3::int - $2)::int limit 1) next
  where page.version <> $3 and total < $4)
select * from page order by version
"""


class Entries(list[Entry]):
    size = 0
    """The size of the JSON that was read for these entries."""


async def rows_from(
    db: Queries, campaign_id: str, start: int, end: int, most_bytes: int = PAGE_BYTES
) -> list[Row]:
    """The rows from version `start` toward `end`, forward or back, oldest first. The page stops at
    a gap, or with the row that reaches `most_bytes`."""
    return await db.sql(_PAGE, campaign_id, start, end, most_bytes)


async def entries_from(
    db: Queries, campaign_id: str, start: int, end: int, most_bytes: int = PAGE_BYTES
) -> Entries:
    return await _parsed(await rows_from(db, campaign_id, start, end, most_bytes))


async def _parsed(rows: list[Row]) -> Entries:
    size = sum([len(row["events"]) for row in rows])
    entries = await run_by_size(lambda: Entries(map(entry_of, rows)), size=size)
    entries.size = size
    return entries


async def pause_after(row: Row) -> None:
    """Give the event loop back every few rows, since a page may hold thousands."""
    if row["version"] % _ROWS_BETWEEN_PAUSES == 0:
        await asyncio.sleep(0)


async def all_rows(db: Queries, campaign_id: str, first: int, last: int) -> AsyncIterator[Row]:
    """Yield the rows from `first` to `last`, or to a gap, with one page in memory at a time."""
    while first <= last and (rows := await rows_from(db, campaign_id, first, last)):
        first += len(rows)
        for row in rows:
            yield row
            await pause_after(row)


async def versions_holding(
    db: Queries, campaign_id: str, versions: range, strings: Sequence[str]
) -> list[int]:
    """Those of `versions`, in the same order, whose events hold each of these ids or terms as a
    whole JSON string."""
    query = """select version from entries
               where campaign_id = $1 and version between $2 and $3 and not exists (
                 select from unnest($4::text[]) as wanted where strpos(events::text, wanted) = 0)
               order by version"""
    ends = sorted((versions[0], versions[-1]))
    rows = await db.sql(query, campaign_id, *ends, [f'"{each}"' for each in strings])
    return [row[0] for row in rows][:: versions.step]


async def messages_naming(
    db: Queries, campaign_id: str, after: int, last: int, seat_id: str
) -> Entries:
    """The last few messages from other seats that hold a seat's id as a whole JSON string, as every
    whisper to that seat does."""
    query = f"""select {_COLUMNS} from entries
                where campaign_id = $1 and version > $2 and version <= $3
                  and command = 'send_message' and seat_id is distinct from $4
                  and strpos(events::text, '"' || $4 || '"') > 0
                order by version desc limit 5"""
    return await _parsed(await db.sql(query, campaign_id, after, last, seat_id))


async def undos(db: Queries, campaign_id: str, first: int, last: int) -> dict[int, int]:
    """For each undo in the range, in order, its own version and the version that it went back
    to."""
    query = """select version, undoes from entries
               where campaign_id = $1 and version between $2 and $3 and undoes is not null
               order by version"""
    return {row[0]: row[1] for row in await db.sql(query, campaign_id, first, last)}


async def with_key(db: Queries, campaign_id: str, key: bytes) -> Line | None:
    query = f"""select {_COLUMNS}, request_hash from entries
                where campaign_id = $1 and idempotency_key = $2"""
    rows = await db.sql(query, campaign_id, key)
    return Line(entry_of(rows[0]), Retry(key, rows[0]["request_hash"])) if rows else None


async def latest_version(db: Queries, campaign_id: str) -> int:
    rows = await db.sql("select max(version) from entries where campaign_id = $1", campaign_id)
    return rows[0][0] or 0


_OF_COMMANDS = f"""
with recursive page as (
  (select {_COLUMNS}, octet_length(events::text) as total from entries
   where campaign_id = $1 and version > $2 and version <= $3 and command = any($4)
   order by version limit 1)
  union all
  select next.*, total + octet_length(next.events::text) from page, lateral (
    select {_COLUMNS} from entries
    where campaign_id = $1 and version > page.version and version <= $3 and command = any($4)
    order by version limit 1) next
  where total < $5)
select * from page order by version
"""


async def of_commands(
    db: Queries, campaign_id: str, last: int, commands: list[str]
) -> AsyncIterator[Entry]:
    after, has_more = 0, True
    while has_more and (
        rows := await db.sql(_OF_COMMANDS, campaign_id, after, last, commands, PAGE_BYTES)
    ):
        after, has_more = rows[-1]["version"], rows[-1]["total"] >= PAGE_BYTES
        for entry in await _parsed(rows):
            yield entry


async def last_standing(
    db: Queries,
    campaign_id: str,
    after: int,
    last: int,
    undone: Sequence[tuple[int, int]],
    least: int,
    most: int,
) -> list[Entry]:
    """The latest game commands in a range of versions that were not `undone`, oldest first. There
    are up to `most` of them, but only `least` if they are large."""
    query = f"""select * from (
                  select *, row_number() over latest as place,
                         sum(octet_length(events::text)) over latest as total
                  from (select {_COLUMNS} from entries
                        where campaign_id = $1 and version > $2 and version <= $3 and undoable
                          and not exists (
                            select from unnest($4::int[], $5::int[]) as undo(target, version)
                            where entries.version between undo.target + 1 and undo.version)
                        order by version desc limit $6) standing
                  window latest as (order by version desc)) counted
                where place <= $7 or total <= $8 order by version"""
    stretches = [to for to, _ in undone], [undo for _, undo in undone]
    rows = await db.sql(query, campaign_id, after, last, *stretches, most, least, PAGE_BYTES)
    return await _parsed(rows)
