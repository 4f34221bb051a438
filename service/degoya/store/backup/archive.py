"""The backup file: a zip with each table as the text of `COPY`, and a manifest."""

import hashlib
import lzma
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Literal
from zipfile import BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from degoya.store.revisions import known_revisions

MANIFEST = "manifest.json"
_CHUNK = 1 << 18
_MANIFEST_BYTES = 1 << 24


class BackupError(Exception):
    """A backup cannot be written or restored. The message tells the operator why."""


class Checksum:
    """A checksum of the rows of a `COPY`, whatever their order and however they are chunked."""

    def __init__(self) -> None:
        self.rows = 0
        self._sum = 0
        self._row = hashlib.sha256()

    def add(self, chunk: bytes) -> None:
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            self._row.update(end)
            self._sum += int.from_bytes(self._row.digest())
            self._row = hashlib.sha256()
        self._row.update(rest)
        self.rows += len(ends)

    def __str__(self) -> str:
        return f"{self._sum % (1 << 256):064x}"


class SavedTable(BaseModel):
    name: str
    columns: list[str]
    rows: int
    checksum: str

    def matches(self, checksum: Checksum) -> bool:
        return (self.rows, self.checksum) == (checksum.rows, str(checksum))


class Manifest(BaseModel):
    degoya_backup: Literal[1]
    taken_at: datetime
    revision: str
    """The migration that the database was at."""
    tables: list[SavedTable]
    sequences: dict[str, int]

    def summary(self, without: Collection[str] = ()) -> str:
        rows = {table.name: table.rows for table in self.tables if table.name not in without}
        return (
            f"the database of {self.taken_at:%Y-%m-%d %H:%M:%S} UTC (campaigns: "
            f"{rows.get('campaigns', 0):,}, accounts: {rows.get('accounts', 0):,}, "
            f"rows: {sum(rows.values()):,}, tables: {len(rows)})"
        )


def member_name(table: str) -> str:
    return f"tables/{table}.copy"


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (
        BadZipFile,
        EOFError,
        KeyError,
        OSError,
        RuntimeError,
        ValueError,
        lzma.LZMAError,
        zlib.error,
    ):
        raise BackupError(
            "It is damaged or cut short, or `degoya backup` did not make it."
        ) from None


class Archive:
    """A backup, open for reading."""

    def __init__(self, file: IO[bytes]) -> None:
        with _unzipping():
            file.seek(0)
            start = file.read(1000)
            if start.startswith(b"PGDMP") or b"PostgreSQL database dump" in start:
                raise BackupError("pg_dump made it. Load it with pg_restore or psql.")
            self._zip = ZipFile(file)
            with self._zip.open(MANIFEST) as member:
                text = member.read(_MANIFEST_BYTES)
        try:
            self.manifest = Manifest.model_validate_json(text)
        except ValidationError:
            raise BackupError("Its manifest is damaged, or a newer Degoya wrote it.") from None

    def chunks(self, table: SavedTable) -> Iterator[bytes]:
        with _unzipping(), self._zip.open(member_name(table.name)) as member:
            while chunk := member.read(_CHUNK):
                yield chunk

    def check(self) -> None:
        """Read the whole backup, and compare each table with the manifest."""
        for table in self.manifest.tables:
            checksum = Checksum()
            for chunk in self.chunks(table):
                checksum.add(chunk)
            if not table.matches(checksum):
                raise BackupError(f"It is damaged: the rows of {table.name} have changed.")

    def check_release(self) -> None:
        if self.manifest.revision not in known_revisions():
            raise BackupError("A newer Degoya made it. Restore it with that release.")
