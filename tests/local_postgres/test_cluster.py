"""Making the cluster, wherever the data directory is."""

import getpass
import os
import shutil
import signal
import stat
import time
from pathlib import Path

import pytest

from degoya.local_postgres import LocalDatabaseError, default_data_dir, local_database
from degoya.local_postgres.system_user import SystemUser
from tests.support.postgres import query
from tests.support.waiting import PATIENCE_SECONDS

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two users")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_server_is_durable_private_and_utf8_and_a_closed_home_stays_closed(start, home):
    url = start(home, PGPORT="1", PGDATA="/nowhere", LC_ALL="xx_XX").url()

    assert query(url, "SHOW fsync") == query(url, "SHOW synchronous_commit") == "on"
    assert query(url, "SHOW server_encoding") == "UTF8"
    assert query(url, "SHOW is_superuser") == "on"
    assert query(url, "SHOW listen_addresses") == ""
    assert mode(Path(query(url, "SHOW unix_socket_directories"))) == 0o700
    assert (home / "postgres").stat().st_uid != 0
    assert mode(home) == 0o700


@pytest.mark.parametrize(
    "name",
    ["""Латчки's "tapes", $HOME; 100% #1""", "two\nlines", "/".join(["long" * 50] * 7)],
    ids=["punctuation", "newline", "1400 bytes"],
)
def test_any_path_serves_for_data_and_as_tmpdir(start, home, name):
    service = start(home / name, TMPDIR=str(home / name))
    assert query(service.url(), "SELECT 1") == 1
    service.leave()


@pytest.mark.parametrize("user", ["root" if os.geteuid() == 0 else getpass.getuser()])
@pytest.mark.parametrize("victim", ["initdb", "service"])
def test_a_kill_during_initdb_does_not_spoil_the_next_start(
    start, data_dir, home, open_folder, real_programs, script, victim
):
    programs = open_folder / "bin"
    notes = open_folder / "initdb.pid"
    notes.touch()
    notes.chmod(0o666)
    script(programs / "initdb", f"echo $$ > '{notes}'; exec '{real_programs}/initdb' \"$@\"")
    (programs / "postgres").symlink_to(real_programs / "postgres")

    service = start(data_dir, programs)
    while not (data_dir / "postgres.unfinished/PG_VERSION").exists():
        assert service.poll() is None
        time.sleep(0.002)
    if victim == "initdb":
        os.killpg(int(notes.read_text()), signal.SIGKILL)
        assert "initdb ended with status -9" in service.refusal()
    else:
        service.kill()
        service.wait(PATIENCE_SECONDS)
    assert not (data_dir / "postgres").exists()

    assert query(start(data_dir).url(), "SELECT current_database()") == "degoya"
    assert not (data_dir / "postgres.unfinished").exists()


def test_files_that_are_not_a_cluster_are_refused_and_kept(tmp_path):
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres/notes.txt").write_text("mine")

    with pytest.raises(LocalDatabaseError, match="no valid PG_VERSION"), local_database(tmp_path):
        pass
    assert (tmp_path / "postgres/notes.txt").read_text() == "mine"


def test_a_file_is_not_a_data_directory(start, home):
    (home / "file").touch()
    assert f"{home}/file is not a folder" in start(home / "file/data").refusal()


def test_the_callers_own_errors_pass_through_unchanged(tmp_path):
    with pytest.raises(OSError, match="address in use"), local_database(tmp_path):
        raise OSError("address in use")
    assert not (tmp_path / "postgres/postmaster.pid").exists()


def test_the_default_folder_is_outside_roots_home(monkeypatch):
    monkeypatch.setenv("HOME", "/home/keeper")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert default_data_dir() == Path("/var/lib/degoya")
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert default_data_dir().is_relative_to("/home/keeper")


@as_root
@pytest.mark.parametrize("user", ["nobody"])
def test_root_runs_a_users_cluster_as_that_user(start, data_dir):
    start(data_dir).leave()
    start(data_dir, user="root").leave()

    assert {path.owner() for path in data_dir.rglob("*")} == {"nobody"}
    assert query(start(data_dir).url(), "SELECT 1") == 1


@as_root
@pytest.mark.parametrize("user", ["root"])
def test_another_user_is_told_why_roots_directory_is_closed(start, open_folder):
    start(open_folder / "data").leave()
    assert "Permission denied" in start(open_folder / "data", user="nobody").refusal()


@as_root
@pytest.mark.parametrize("user", ["root"])
def test_a_cluster_restored_as_root_gets_the_command_that_mends_it(start, data_dir):
    start(data_dir).leave()
    shutil.chown(data_dir / "postgres", "root")
    assert "chown -R" in start(data_dir).refusal()


@as_root
def test_a_closed_folder_is_refused_on_a_system_without_proc(tmp_path, monkeypatch):
    can_enter = SystemUser.can_enter
    monkeypatch.setattr(
        SystemUser,
        "can_enter",
        lambda system_user, folder, pass_fds=(): (
            "/proc/" not in str(folder) and can_enter(system_user, folder)
        ),
    )
    with pytest.raises(LocalDatabaseError, match="may not go there"), local_database(tmp_path):
        pass
