"""Finding the database for a command: the operator's own, or the local one."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar

import asyncpg
import click
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from degoya.local_postgres import LocalDatabaseError, default_data_dir, local_database
from degoya.settings import Settings
from degoya.store.connecting import UrlError, describe_failure, target_of
from degoya.store.database import Database, Unavailable
from degoya.store.revisions import UnknownRevision, current_revision, known_revisions

T = TypeVar("T")
_DRIVER_ERRORS = (
    OSError,
    ValueError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(path_type=Path, file_okay=False),
    envvar="DEGOYA_DATA_DIR",
    help="Where the local PostgreSQL keeps its data, if DATABASE_URL is not set.",
)


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"DEGOYA_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors())
        raise click.ClickException("; ".join(faults)) from None


def refuse_two_databases() -> None:
    """Refuse to run with both `DATABASE_URL` and `--data-dir`. Other commands prefer the first, but
    one that can destroy data must not guess."""
    source = click.get_current_context().get_parameter_source("data_dir")
    if source is click.ParameterSource.COMMANDLINE and _settings().database_url:
        raise click.UsageError("DATABASE_URL and --data-dir each name a database. Give only one.")


@contextmanager
def explaining_failures(url: str) -> Iterator[None]:
    try:
        yield
    except UnknownRevision as error:
        raise click.ClickException(f"A newer Degoya has migrated this database: {error}") from None
    except UrlError as error:
        raise click.ClickException(f"Cannot use DATABASE_URL. {error}") from None
    except (*_DRIVER_ERRORS, DBAPIError, Unavailable) as error:
        cause: BaseException = error
        while not isinstance(cause, _DRIVER_ERRORS) and cause.__cause__:
            cause = cause.__cause__
        why = describe_failure(cause, url)
        raise click.ClickException(f"Cannot use the database: {why}") from None


@contextmanager
def running_database(data_dir: Path | None, *, create: bool = False) -> Iterator[Settings]:
    """Yield the settings, with the URL of a running database. Without `create`, the database must
    already have Degoya's tables."""
    settings = _settings()
    with ExitStack() as stack:
        try:
            url = settings.database_url or stack.enter_context(
                local_database(data_dir or default_data_dir(), settings.postgres_bin, create=create)
            )
        except LocalDatabaseError as error:
            raise click.ClickException(str(error)) from None
        with explaining_failures(url):
            target_of(url)
            if not create and not asyncio.run(current_revision(url)):
                raise click.ClickException(
                    "This database has no tables of Degoya's. Check DATABASE_URL or --data-dir. "
                    "Only serve, migrate and restore make them."
                )
        yield settings.model_copy(update={"database_url": url})


@contextmanager
def migrated_database(data_dir: Path | None, *, create: bool = False) -> Iterator[Settings]:
    with running_database(data_dir, create=create) as settings:
        with explaining_failures(url := settings.database_url):
            if asyncio.run(current_revision(url)) != known_revisions()[0]:
                from degoya.store.migrate import migrate  # Alembic is slow to import.

                asyncio.run(migrate(url))
        yield settings


def run_at(url: str, work: Callable[[Database], Awaitable[T]]) -> T:
    async def run() -> T:
        with closing(await Database.connect(url, 2)) as db:
            return await work(db)

    with explaining_failures(url):
        return asyncio.run(run())


def run_with_database(data_dir: Path | None, work: Callable[[Database], Awaitable[T]]) -> T:
    """Run `work` on a database whose tables are up to date. This function never migrates, since an
    older release could not start again afterwards."""
    with running_database(data_dir) as settings:
        url, (latest, *older) = settings.database_url, known_revisions()
        with explaining_failures(url):
            revision = asyncio.run(current_revision(url))
        if revision in older:
            raise click.ClickException(
                "The tables are an older release's. Back up, and then run `degoya migrate`."
            )
        if revision != latest:
            raise click.ClickException("A newer Degoya has migrated this database.")
        return run_at(url, work)
