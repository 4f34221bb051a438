"""`degoya backup` and `degoya restore`."""

import asyncio
import gzip
import io
import json
import os
import resource
import shutil
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import asyncpg
import pytest

from degoya.local_postgres import local_database
from degoya.store.backup.archive import Archive, BackupError, Checksum
from degoya.store.backup.dump import dump
from degoya.store.backup.load import load
from degoya.store.revisions import known_revisions
from tests.faults.programs import fail, succeed
from tests.support.client import Client, start_campaign
from tests.support.forking import ForkedCommand, run_forked
from tests.support.postgres import fresh_database, query
from tests.support.programs import ROOT
from tests.support.server import Server
from tests.support.waiting import PATIENCE_SECONDS, until

AWKWARD = "Tab\tand\\N and \\. and\r\nnew lines, Ёжик 👩‍👩‍👧"
FAILURE = """insert into webhook_failures (campaign_id, webhook_id, at, version, attempt, cause)
             select campaign_id, id, now(), 1, 1, 'timeout' from webhooks"""


def contents(url):
    """Every row of every table, and the tables' constraints and indexes, read without `COPY`."""

    async def read():
        connection = await asyncpg.connect(url)

        async def column(statement):
            return sorted(row[0] for row in await connection.fetch(statement))

        names = await column("select tablename from pg_tables where schemaname = 'public'")
        found = {name: await column(f'select t::text from "{name}" t') for name in names}
        found["(shape)"] = await column(
            """select indexdef from pg_indexes where schemaname = 'public' union all
               select conname || pg_get_constraintdef(oid) from pg_constraint
               where connamespace = 'public'::regnamespace"""
        )
        await connection.close()
        return found

    return asyncio.run(read())


def play(server, url):
    """Leaves rows in every table of the first release. Returns the Keeper and an invite's code."""
    keeper = start_campaign(server.url)
    keeper.invite("Robin").post("/characters", name="Mira", look=AWKWARD)
    keeper.post("/webhooks", url="https://receiver.invalid/hook")
    query(url, FAILURE)
    keeper.call("PUT", "/v1/refs/room", {"campaign_id": keeper.campaign_id, "data": AWKWARD})
    keeper.but({"Idempotency-Key": "once"}).post("/clues", text=AWKWARD)
    while keeper.post("/safety/x-card")["version"] < 100:
        pass
    until(lambda: query(url, "select count(*) from snapshots"))
    start_campaign(server.url).delete()
    # This writes the pending sightings, which would else change the database a moment later.
    keeper.get("/presence")
    return keeper, keeper.post("/invites")["code"]


@pytest.fixture(scope="module")
def saved(postgres, tmp_path_factory):
    """A backup, taken beside a running service, and what the database held."""
    file = tmp_path_factory.mktemp("backups") / "my backup"
    with fresh_database(postgres) as url, Server(url) as server:
        play(server, url)
        assert "campaigns: 2, accounts: 3" in succeed(url, "backup", file)
        return file, contents(url)


def restore(url, data, *, overwrite=True, migrate=True):
    archive = Archive(io.BytesIO(data))
    archive.check()
    return asyncio.run(load(url, archive, overwrite=overwrite, migrate=migrate))


def back_up(url):
    asyncio.run(dump(url, file := io.BytesIO()))
    return file.getvalue()


def altered(file, table=None, change=None, *, signed=True, **manifest_changes):
    with ZipFile(file) as old:
        members = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(members["manifest.json"]) | manifest_changes
    if table:
        rows = members[f"tables/{table}.copy"] = change(members[f"tables/{table}.copy"])
        (checksum := Checksum()).add(rows)
        for each in manifest["tables"]:
            if signed and each["name"] == table:
                each |= {"rows": checksum.rows, "checksum": str(checksum)}
    with ZipFile(out := io.BytesIO(), "w") as new:
        for name, data in (members | {"manifest.json": json.dumps(manifest)}).items():
            new.writestr(name, data)
    return out.getvalue()


def test_every_row_comes_back_after_the_database_is_dropped(saved, database_url):
    file, before = saved
    assert all(before[name] for name in ("invites", "refs", "snapshots", "webhook_failures"))
    assert file.stat().st_mode & 0o077 == 0
    assert "With faults: 0" in succeed(database_url, "restore", file)
    assert contents(database_url) == before


def test_the_local_database_running_or_not():
    with tempfile.TemporaryDirectory() as name:
        folder, hot, cold = (Path(name, each) for each in ("data", "hot", "cold"))
        place = ("--data-dir", str(folder))
        with local_database(folder) as url, Server("", *place) as server:
            keeper, code = play(server, url)
            succeed("", "backup", hot, *place)
            before, seen = contents(url), keeper.get()
        succeed("", "backup", cold, *place)
        for file in (hot, cold):
            shutil.rmtree(folder)
            succeed("", "restore", file, *place)
            with local_database(folder) as url:
                assert contents(url) == before
        with local_database(folder), Server("", *place) as server:
            assert keeper.but(url=server.url).get() == seen
            Client(server.url).post("/v1/invites/accept", code=code, name="Late")


def test_it_overwrites_only_when_told(saved, database_url, tmp_path):
    file, before = saved
    succeed(database_url, "migrate")
    restore(database_url, file.read_bytes(), overwrite=False)  # Empty tables are no loss.
    query(database_url, "delete from invites")
    changed = contents(database_url)
    assert "--force" in fail(database_url, "restore", file)
    assert "only one" in fail(database_url, "restore", file, "--force", "--data-dir", tmp_path)
    assert contents(database_url) == changed != before
    succeed(database_url, "restore", "--force", file)
    assert contents(database_url) == before


def test_a_bad_file_changes_nothing(saved, database_url):
    file, _ = saved
    whole = file.read_bytes()
    restore(database_url, whole)
    query(database_url, "delete from refs")
    before, middle = contents(database_url), len(whole) // 2
    for data, why in [
        (b"", "damaged"),
        (whole[:-30], "cut short"),
        (whole[:middle] + bytes(300) + whole[middle + 300 :], "damaged"),
        (b"--\n-- PostgreSQL database dump\n", "pg_dump"),
        (altered(file, revision="9999"), "newer Degoya"),
        (altered(file, degoya_backup=2), "newer Degoya"),
        (altered(file, tables=[]), "not as its migrations"),
        (altered(file, "invites", lambda rows: b"", signed=False), "invites have changed"),
        # These pass the file's own checks, and fail only once the old tables are dropped.
        (altered(file, "accounts", lambda rows: b""), "do not fit"),
        (altered(file, "accounts", lambda rows: rows + rows), "do not fit"),
        (altered(file, "accounts", lambda rows: rows.replace(b"\tt\t", b"\tyes\t")), "changed"),
    ]:
        with pytest.raises(BackupError, match=why):
            restore(database_url, data)
        assert contents(database_url) == before


def test_a_failed_backup_leaves_the_last_good_one(saved, database_url, tmp_path):
    file = Path(shutil.copy(saved[0], tmp_path / "backup"))
    assert "no tables" in fail(database_url, "backup", file)
    restore(database_url, file.read_bytes())
    limits = {resource.RLIMIT_FSIZE: (2000, 2000)}
    full = run_forked(["degoya", "backup", file], {"DATABASE_URL": database_url}, limits=limits)
    assert full.returncode == 1 and f"{file}: File too large" in full.stderr
    assert list(tmp_path.iterdir()) == [file] and file.read_bytes() == saved[0].read_bytes()
    assert "No such file" in fail(database_url, "backup", tmp_path / "typo/backup")


def test_through_a_pipe(saved, postgres, database_url, tmp_path):
    restore(database_url, saved[0].read_bytes())
    os.mkfifo(pipe := tmp_path / "pipe")
    log = tmp_path / "log"

    def start(url, command, **streams):
        return ForkedCommand(["degoya", command, "-"], {"DATABASE_URL": url}, stderr=log, **streams)

    with fresh_database(postgres) as other:
        writer = start(database_url, "backup", stdout=pipe)
        reader = start(other, "restore", stdin=pipe, stdout=log)
        assert [each.wait(PATIENCE_SECONDS) for each in (writer, reader)] == [0, 0], log.read_text()
        assert contents(other) == saved[1]


def test_a_backup_under_writes_is_one_snapshot_and_a_restore_gets_past_them(postgres, database_url):
    stop = threading.Event()

    def start_campaigns(server):
        while not stop.is_set():
            account = Client(server.url).request("POST", "/v1/accounts", {"name": "Sam"})
            made = Client(server.url, account.json().get("token")).request(
                "POST", "/v1/campaigns", {"name": "Another"}
            )
            assert {account.status_code, made.status_code} <= {200, 401, 503}

    with Server(database_url) as server, ThreadPoolExecutor(3) as threads:
        writers = [threads.submit(start_campaigns, server) for _ in range(3)]
        try:
            until(lambda: query(database_url, "select count(*) > 10 from campaigns"))
            backups = [back_up(database_url) for _ in range(5)]
            restore(database_url, backups[0])
        finally:
            stop.set()
        assert [each.result() for each in writers] == [None] * 3
    for data in backups:
        rows = {table.name: table.rows for table in Archive(io.BytesIO(data)).manifest.tables}
        assert rows["campaigns"] == rows["entries"] == rows["members"] > 10
        assert rows["accounts"] == rows["tokens"]


def test_another_programs_table_is_never_touched(saved, database_url):
    query(database_url, "create table notes as select 'old' as text")
    restore(database_url, saved[0].read_bytes(), overwrite=False)
    data = back_up(database_url)
    query(database_url, "update notes set text = 'new'")
    query(database_url, 'create table of_a_later_release (id text collate "C" references accounts)')
    assert restore(database_url, data) == ["notes"]
    assert contents(database_url) == saved[1] | {"notes": ["(new)"]}


def test_in_a_schema_that_the_url_names(saved, database_url):
    query(database_url, "create schema games")
    url = f"{database_url}{'&' if '?' in database_url else '?'}schema=games"
    restore(url, saved[0].read_bytes(), overwrite=False)
    assert query(database_url, "select count(*) from games.campaigns") == 2
    restore(database_url, back_up(url), overwrite=False)
    assert contents(database_url) == saved[1]


def test_a_backup_of_the_first_release_is_migrated_or_kept_as_it_was(database_url):
    async def load_release():
        connection = await asyncpg.connect(database_url)
        await connection.execute(
            gzip.decompress((ROOT / "tests/released/0.1.0/database.sql.gz").read_bytes()).decode()
        )
        await connection.close()

    asyncio.run(load_release())
    before, data = contents(database_url), back_up(database_url)
    assert "degoya migrate" in fail(database_url, "campaigns", "list")
    assert contents(database_url) == before
    restore(database_url, data)
    after = contents(database_url)
    assert after["alembic_version"] == [f"({known_revisions()[0]})"]
    assert len(after["entries"]) == len(before["entries"]) > 0
    restore(database_url, data, migrate=False)
    assert contents(database_url) == before


@pytest.mark.parametrize("command", ["verify", "invite x", "backup -", "campaigns list"])
def test_a_mistyped_data_directory_is_not_made(tmp_path, command):
    assert "There is no database" in fail("", *command.split(), "--data-dir", tmp_path / "typo")
    assert list(tmp_path.iterdir()) == []
