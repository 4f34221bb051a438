"""Services coming, going and dying on one data directory."""

import getpass
import os
import pwd
import shutil
import signal
import subprocess

import pytest

from degoya.local_postgres.server import Server
from degoya.local_postgres.system_user import SystemUser
from tests.support.postgres import copy_new_cluster, query
from tests.support.waiting import PATIENCE_SECONDS

STARTED = "SELECT pg_postmaster_start_time()"
# The locks work alike for every user. Root differs in how it starts, finds and stops a server.
as_one_user = pytest.mark.parametrize(
    "user", ["nobody" if os.geteuid() == 0 else getpass.getuser()]
)


@pytest.fixture
def data_dir(data_dir, user):
    """With a cluster in it already. test_cluster.py is about making one."""
    entry = pwd.getpwnam(user)
    owner = SystemUser(entry.pw_uid, entry.pw_gid)
    data_dir.mkdir(mode=0o700)
    owner.make_owner_of(data_dir)
    copy_new_cluster(data_dir / "postgres", None if user == "root" else owner)
    return data_dir


def is_running(data_dir):
    return Server(data_dir / "postgres").is_running()


def postmaster(data_dir):
    return int((data_dir / "postgres/postmaster.pid").read_text().split()[0])


def note_clue(url):
    query(url, "CREATE TABLE clues AS SELECT 'Кассета 📼' AS clue")


def has_clue(url):
    return query(url, "SELECT clue FROM clues") == "Кассета 📼"


def test_data_outlasts_a_clean_stop_which_leaves_nothing_running(start, data_dir):
    service = start(data_dir)
    note_clue(service.url())
    socket_folder = (data_dir / "socket").readlink()
    service.leave()

    assert not is_running(data_dir)
    assert not socket_folder.exists()
    assert "database system is shut down" in (data_dir / "postgres.log").read_text()
    assert has_clue(start(data_dir).url())


def test_services_that_start_together_share_a_server_and_the_last_stops_it(start, home):
    data_dir = home / "not made yet"
    services = [start(data_dir) for _ in range(3)]
    (url,) = {service.url() for service in services}
    started = query(url, STARTED)

    for service in services:
        assert query(url, STARTED) == started
        service.leave()
    assert not is_running(data_dir)


@as_one_user
def test_services_that_leave_together_stop_the_server(start, data_dir):
    services = [start(data_dir) for _ in range(3)]
    for service in services:
        service.url()
    for service in services:
        service.terminate()

    assert [service.wait(PATIENCE_SECONDS) for service in services] == [128 + signal.SIGTERM] * 3
    assert not is_running(data_dir)


@as_one_user
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP], ids=["ctrl-c", "hang-up"])
def test_a_terminal_signal_stops_the_server_only_with_the_last_service(start, data_dir, number):
    first = start(data_dir)
    first.url()
    second = start(data_dir)
    url = second.url()

    os.killpg(first.pid, number)
    first.wait(PATIENCE_SECONDS)
    assert query(url, "SELECT 1") == 1

    os.killpg(second.pid, number)
    second.wait(PATIENCE_SECONDS)
    assert not is_running(data_dir)


def test_an_orphan_is_adopted_and_then_stopped(start, data_dir):
    killed = start(data_dir)
    started = query(killed.url(), STARTED)
    killed.kill()
    killed.wait(PATIENCE_SECONDS)

    heir = start(data_dir)
    assert query(heir.url(), STARTED) == started
    heir.leave()
    assert not is_running(data_dir)


@as_one_user
def test_an_orphan_that_lost_its_socket_is_restarted(start, data_dir):
    killed = start(data_dir)
    note_clue(killed.url())
    killed.kill()
    killed.wait(PATIENCE_SECONDS)
    shutil.rmtree((data_dir / "socket").readlink())

    assert has_clue(start(data_dir).url())


def test_a_killed_server_comes_back_at_the_same_url(start, data_dir):
    url = start(data_dir).url()
    note_clue(url)
    os.kill(postmaster(data_dir), signal.SIGKILL)

    assert start(data_dir).url() == url
    assert has_clue(url)


def test_a_pid_file_whose_number_went_to_another_process_is_no_obstacle(start, data_dir):
    service = start(data_dir)
    note_clue(service.url())
    pid_file = data_dir / "postgres/postmaster.pid"
    _, rest = pid_file.read_text().split("\n", 1)
    service.leave()

    owner = pid_file.parent.stat().st_uid
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=owner) as bystander:
        pid_file.write_text(f"{bystander.pid}\n{rest}")
        os.chown(pid_file, owner, -1)
        service = start(data_dir)
        assert has_clue(service.url())
        service.leave()
        assert bystander.poll() is None


@as_one_user
def test_a_copy_of_a_running_directory_leaves_the_original_alone(start, data_dir, home):
    url = start(data_dir).url()
    subprocess.run(["cp", "-a", data_dir, home / "copy"], check=True)

    copy = start(home / "copy")
    note_clue(copy.url())
    copy.leave()
    assert query(url, "SELECT to_regclass('clues') IS NULL")


@as_one_user
def test_a_server_that_cannot_start_says_why(start, data_dir):
    start(data_dir).leave()
    with (data_dir / "postgres/postgresql.conf").open("a") as settings:
        settings.write("shared_buffers = plenty\n")

    assert 'invalid value for parameter "shared_buffers"' in start(data_dir).refusal()
    assert not (data_dir / "socket").is_symlink()
