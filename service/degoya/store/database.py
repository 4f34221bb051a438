"""The pool of connections, and the one error that means the database is away."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
from asyncpg import exceptions
from sqlalchemy import ClauseElement
from sqlalchemy.dialects.postgresql.asyncpg import dialect

from degoya.game.phrase import Phrase, Refusal

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]

Row: TypeAlias = asyncpg.Record
_DIALECT = dialect()  # type: ignore[no-untyped-call]
_WAIT_SECONDS = 10
_AWAY = (
    OSError,
    exceptions.PostgresConnectionError,
    exceptions.OperatorInterventionError,
    exceptions.InsufficientResourcesError,
    exceptions.InterfaceError,
    exceptions.InternalClientError,
    exceptions.ReadOnlySQLTransactionError,
    exceptions.TransactionRollbackError,
    # These three are what a restore in progress looks like.
    exceptions.InvalidCatalogNameError,
    exceptions.UndefinedTableError,
    exceptions.ObjectNotInPrerequisiteStateError,
)


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", Phrase("refusal-unavailable"))
        self.retry_after = 1


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except _AWAY as error:
        raise Unavailable from error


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
    def __init__(self, connection: "Connection") -> None:
        self._connection = connection

    async def sql(self, query: str, *arguments: object) -> list[Row]:
        return await self._connection.fetch(query, *arguments)


async def is_pooled(url: str) -> bool:
    """A pooler such as PgBouncer makes up the process id that it gives a client."""
    connection = await asyncpg.connect(url, statement_cache_size=0, timeout=_WAIT_SECONDS)
    try:
        return bool(
            await connection.fetchval("select pg_backend_pid()") != connection.get_server_pid()
        )
    finally:
        await connection.close()


async def _leave_as_is(connection: object) -> None:
    """Nothing here sets session state, so a reset would be a round trip for nothing."""


class Database(Queries):
    def __init__(self, pool: "Pool", pooled: bool) -> None:
        self._pool = pool
        self.pooled = pooled

    @classmethod
    async def connect(cls, url: str, size: int) -> "Database":
        pooled = await is_pooled(url)
        # Planning the statements over arrays anew each time would cost more than running them.
        direct = {"plan_cache_mode": "force_generic_plan", "jit": "off"}
        pool = await asyncpg.create_pool(
            url,
            min_size=0,
            max_size=size,
            reset=_leave_as_is,
            timeout=_WAIT_SECONDS,
            command_timeout=3 * _WAIT_SECONDS,
            statement_cache_size=0 if pooled else 200,
            server_settings={"application_name": "degoya"} | ({} if pooled else direct),
        )
        return cls(pool, pooled)

    async def sql(self, query: str, *arguments: object) -> list[Row]:
        with _reaching():
            # The pool's own timeout would cost a task for each statement.
            async with asyncio.timeout(_WAIT_SECONDS):
                connection = await self._pool.acquire()
            try:
                return await connection.fetch(query, *arguments)
            finally:
                await self._pool.release(connection, timeout=_WAIT_SECONDS)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        with _reaching():
            async with (
                self._pool.acquire(timeout=_WAIT_SECONDS) as connection,
                connection.transaction(),
            ):
                yield Transaction(connection)

    def close(self) -> None:
        self._pool.terminate()
