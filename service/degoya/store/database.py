"""Runs statements with deadlines, and turns every kind of outage into `Unavailable`."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

import asyncpg
from asyncpg import exceptions
from sqlalchemy import ClauseElement
from sqlalchemy.dialects.postgresql.asyncpg import dialect

from degoya.fairness.callers import Caller, current_caller
from degoya.game.phrase import Phrase, Refusal
from degoya.store.connecting import Connection, connect, describe_failure, is_pooled

Row: TypeAlias = asyncpg.Record
_Lent: TypeAlias = "asyncpg.pool.PoolConnectionProxy[Row]"
LONG_SECONDS = 600
"""The deadline for a statement that no request waits for."""
STALLED_SECONDS = 0.5
"""Once a statement has taken this long, work that queues behind it uses another connection."""
_IDLE_SECONDS = 60  # This is well under the time after which firewalls forget a quiet connection.
_DIALECT = dialect()  # type: ignore[no-untyped-call]
_SESSION_SETTINGS = {
    # Planning the statements over arrays anew each time would cost more than running them.
    "plan_cache_mode": "force_generic_plan",
    # A plan outlasts the sizes that it was made for, and one import can make a small table large.
    "enable_seqscan": "off",
    "jit": "off",
    # Keep-alives let the server free the sessions whose links we gave up on.
    "tcp_keepalives_idle": "60",
}
_ARRAY_TYPES = ("bool", "bytea", "int", "json", "timestamptz")
"""The types, other than text, whose arrays some statement takes or returns."""
_AWAY = (
    OSError,
    exceptions.PostgresConnectionError,
    exceptions.OperatorInterventionError,
    exceptions.InsufficientResourcesError,
    exceptions.InterfaceError,
    exceptions.InternalClientError,
    exceptions.ReadOnlySQLTransactionError,
    exceptions.TransactionRollbackError,
    exceptions.IdleInTransactionSessionTimeoutError,
    # A restore in progress causes the following errors.
    exceptions.InvalidCatalogNameError,
    exceptions.InvalidCachedStatementError,
    exceptions.UndefinedTableError,
    exceptions.ObjectNotInPrerequisiteStateError,
)

log = logging.getLogger(__name__)


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", Phrase("refusal-unavailable"), retry_after=1)


class Queries:
    """Runs SQLAlchemy statements and, on the hot paths, plain SQL."""

    async def sql(self, query: str, *arguments: object) -> list[Row]:
        raise NotImplementedError

    async def rows(self, statement: ClauseElement) -> list[Row]:
        compiled: Any = statement.compile(
            dialect=_DIALECT, compile_kwargs={"render_postcompile": True}
        )
        return await self.sql(str(compiled), *(compiled.params[n] for n in compiled.positiontup))

    async def row(self, statement: ClauseElement) -> Row | None:
        return next(iter(await self.rows(statement)), None)


class Transaction(Queries):
    def __init__(self, connection: _Lent, seconds: float) -> None:
        self._connection = connection
        self._seconds = seconds

    async def sql(self, query: str, *arguments: object) -> list[Row]:
        return await self._connection.fetch(query, *arguments, timeout=self._seconds)


def _server_deadlines(seconds: float) -> dict[str, str]:
    """Make the server give up just before we do, so that no abandoned session keeps its locks."""
    milliseconds = str(max(round(seconds * 900), 1))
    return {"statement_timeout": milliseconds, "idle_in_transaction_session_timeout": milliseconds}


def _begin(seconds: float) -> str:
    # A transaction sets its own deadlines, since a pooler passes on no settings of a session.
    return "; set local ".join(["begin", *map("=".join, _server_deadlines(seconds).items())])


async def _learn_array_types(connection: Connection, seconds: float) -> None:
    """Have asyncpg look up every array type now, in one transaction. It would otherwise run a slow
    query for each type on its first use. It turns off JIT compilation for that query, but through a
    pooler the setting reaches another session, and the query then takes seconds."""
    await connection.execute(_begin(seconds))
    await connection.fetch("select " + ", ".join(f"null::{each}[]" for each in _ARRAY_TYPES))
    await connection.execute("rollback")


async def _keep_session(connection: object) -> None:
    """Replaces the pool's reset, which would cost a round trip after every statement."""


class Database(Queries):
    """A pool of connections. A statement waits four fifths of `seconds` for a connection, and
    then `seconds` for its answer. Past either deadline it raises `Unavailable`."""

    def __init__(self, url: str, size: int, seconds: float, pooled: bool) -> None:
        self._url = url
        self._pooled = pooled
        self._pool = asyncpg.create_pool(
            connect=self._connect,
            reset=_keep_session,
            min_size=0,
            max_size=size,
            max_inactive_connection_lifetime=_IDLE_SECONDS,
        )
        self._most_for_one_caller = max(size * 3 // 5, 2)
        self._callers: WeakKeyDictionary[Caller, asyncio.Semaphore] = WeakKeyDictionary()
        self._releasing: set[asyncio.Task[None]] = set()
        self._last_failure = ""
        self.seconds = seconds

    @classmethod
    async def connect(cls, url: str, size: int, seconds: float = LONG_SECONDS) -> "Database":
        db = cls(url, size, seconds, await is_pooled(url))
        await db._pool
        return db

    async def _connect(self, *_: object, **__: object) -> Connection:
        settings = {"application_name": "degoya"}
        if not self._pooled:
            settings |= _server_deadlines(self.seconds) | _SESSION_SETTINGS
        cache_size = 0 if self._pooled else 200
        connection = await connect(self._url, settings, statement_cache_size=cache_size)
        # The pool's `init` would close a failed connection politely, and so wait on a silent one.
        try:
            await _learn_array_types(connection, self.seconds)
        except BaseException:
            connection.terminate()
            raise
        return connection

    async def sql(self, query: str, *arguments: object) -> list[Row]:
        async with self._connection() as connection:
            return await connection.fetch(query, *arguments, timeout=self.seconds)

    @asynccontextmanager
    async def transaction(self, seconds: float | None = None) -> AsyncIterator[Transaction]:
        """Run the block in a transaction. If given, `seconds` replaces the deadline for each
        statement, and for each pause between two."""
        seconds = seconds or self.seconds
        async with self._connection(in_transaction=True) as connection:
            await connection.execute(_begin(seconds), timeout=self.seconds)
            yield Transaction(connection, seconds)
            await connection.execute("commit", timeout=seconds)

    @asynccontextmanager
    async def _connection(self, *, in_transaction: bool = False) -> AsyncIterator[_Lent]:
        connection, slots = await self._acquire()
        try:
            yield connection
        except Exception as error:
            if isinstance(error, TimeoutError):
                # A failover or a firewall has usually cut the idle connections too.
                log.warning("a database connection went silent, and was closed")
                _terminate(connection)
                await self._pool.expire_connections()
            await self._release(connection, slots, roll_back=in_transaction)
            if isinstance(error, _AWAY):
                raise Unavailable from error
            raise
        except BaseException:
            # A cancelled caller must not wait until the server has confirmed the cancellation.
            task = asyncio.create_task(self._release(connection, slots, roll_back=in_transaction))
            self._releasing.add(task)
            task.add_done_callback(self._releasing.discard)
            raise
        await self._release(connection, slots, roll_back=False)

    async def _acquire(self) -> tuple[_Lent, asyncio.Semaphore]:
        """A connection, and the semaphore that keeps its caller from taking the whole pool."""
        caller = current_caller()
        if (slots := self._callers.get(caller)) is None:
            slots = self._callers[caller] = asyncio.Semaphore(self._most_for_one_caller)
        try:
            async with asyncio.timeout(self.seconds * 0.8):
                await slots.acquire()
                try:
                    connection = await self._pool.acquire()
                except BaseException:
                    slots.release()
                    raise
        except Exception as error:
            if self._last_failure != type(error).__name__:
                self._last_failure = type(error).__name__
                cause = describe_failure(error, self._url)
                log.warning("no connection to the database", extra={"cause": cause})
            raise Unavailable from error
        self._last_failure = ""
        return connection, slots

    async def _release(self, connection: _Lent, slots: asyncio.Semaphore, roll_back: bool) -> None:
        try:
            if roll_back:
                async with asyncio.timeout(self.seconds):
                    await connection.execute("rollback")
            await self._pool.release(connection, timeout=self.seconds)
        except Exception:
            _terminate(connection)
        except asyncio.CancelledError:
            _terminate(connection)
            raise
        finally:
            slots.release()

    def close(self) -> None:
        self._pool.terminate()


def _terminate(connection: _Lent) -> None:
    """Close the connection at once, which also frees its place in the pool."""
    with suppress(exceptions.InterfaceError):  # The pool has already taken it back.
        connection.terminate()
