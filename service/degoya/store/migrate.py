"""Brings a database's tables up to date."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import asyncpg
from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.ext.asyncio import create_async_engine

from degoya.store.secrets import random_letters

T = TypeVar("T")
_LOCK = int.from_bytes(b"degoya")


def _scripts() -> Path:
    package = Path(__file__).parent.parent
    in_wheel = package / "migrations"
    return in_wheel if in_wheel.is_dir() else package.parent.parent / "migrations"


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_scripts()).replace("%", "%%"))
    return config


async def in_transaction(url: str, work: Callable[[Connection], T]) -> T:
    def creator() -> object:
        # asyncpg reads the URL as hosts hand it out; unique names keep a pooler from mixing up
        # prepared statements.
        return engine.dialect.dbapi.connect(  # type: ignore[union-attr]
            async_creator_fn=partial(asyncpg.connect, url, statement_cache_size=0),
            prepared_statement_cache_size=0,
            prepared_statement_name_func=lambda: f"degoya_{random_letters()}",
        )

    engine = create_async_engine("postgresql+asyncpg://", creator=creator, poolclass=NullPool)
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(work)
    finally:
        await engine.dispose()


def _upgrade(connection: Connection) -> None:
    # Replicas that start together take turns.
    connection.execute(text(f"select pg_advisory_xact_lock({_LOCK})"))
    command.upgrade(alembic_config(connection), "head")


async def migrate(url: str) -> None:
    await in_transaction(url, _upgrade)
