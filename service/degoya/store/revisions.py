"""Which migrations this release has, and which a database has had.

Alembic is slow to import, and most starts find the tables up to date, so it is not used here."""

from pathlib import Path

from degoya.store.connecting import connect


class UnknownRevision(Exception):
    """The database has had a migration that this release does not have."""


def migrations_folder() -> Path:
    package = Path(__file__).parent.parent
    in_wheel = package / "migrations"
    return in_wheel if in_wheel.is_dir() else package.parent.parent / "migrations"


def known_revisions() -> list[str]:
    """The ids of this release's migrations, latest first. Each file's name begins with its id."""
    files = migrations_folder().glob("versions/[0-9]*.py")
    return sorted([file.name.partition("_")[0] for file in files], reverse=True)


async def current_revision(url: str) -> str | None:
    """The id of the last migration that ran on this database, or None if none has."""
    connection = await connect(url)
    try:
        if await connection.fetchval("select to_regclass('alembic_version') is null"):
            return None
        revision: str | None = await connection.fetchval("select version_num from alembic_version")
        return revision
    finally:
        connection.terminate()
