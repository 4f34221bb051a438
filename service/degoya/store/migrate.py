"""Brings a database's tables up to date."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from degoya.store.connecting import connect
from degoya.store.revisions import UnknownRevision, migrations_folder
from degoya.store.secrets import random_letters

T = TypeVar("T")
_LOCK = int.from_bytes(b"degoya")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations_folder()).replace("%", "%%"))
    return config


@asynccontextmanager
async def schema_transaction(url: str) -> AsyncIterator[AsyncConnection]:
    """A transaction in which to change the tables. Processes that want one take turns."""

    def creator() -> object:
        # Unique names keep a pooler from mixing up prepared statements.
        return engine.dialect.dbapi.connect(  # type: ignore[union-attr]
            async_creator_fn=partial(connect, url),
            prepared_statement_cache_size=0,
            prepared_statement_name_func=lambda: f"degoya_{random_letters()}",
        )

    engine = create_async_engine("postgresql+asyncpg://", creator=creator, poolclass=NullPool)
    try:
        async with engine.begin() as connection:
            await connection.execute(text("set local statement_timeout = 0"))
            await connection.execute(text(f"select pg_advisory_xact_lock({_LOCK})"))
            yield connection
    finally:
        await engine.dispose()


async def in_transaction(url: str, work: Callable[[Connection], T]) -> T:
    async with schema_transaction(url) as connection:
        return await connection.run_sync(work)


def upgrade(connection: Connection, revision: str = "head") -> None:
    try:
        command.upgrade(alembic_config(connection), revision)
    except CommandError as error:
        raise UnknownRevision(error) from None


async def migrate(url: str) -> None:
    await in_transaction(url, upgrade)
