"""Life behind PgBouncer, which keeps notifications and settings only in session mode."""

import re

import pytest

from tests.faults.site import pgbouncer
from tests.support.client import start_campaign
from tests.support.furnished import Furnished
from tests.support.live import event_stream
from tests.support.postgres import Cluster, query
from tests.support.server import Server
from tests.support.waiting import until

LISTENERS = """select count(*) from pg_stat_activity
               where application_name = 'second' and query = 'select'"""
WARNING = "cannot listen for wake-ups"


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture(scope="module")
def pooled(cluster):
    """A replica behind a pooler in transaction mode."""
    with pgbouncer(cluster) as url, Server(url, poll_seconds=3600) as replica:
        yield replica


def assert_entries_reach(reader, writer):
    keeper = start_campaign(writer.url)
    with event_stream(keeper.but(url=reader.url), 1) as stream:
        for _ in range(3):
            assert keeper.post("/safety/x-card")["version"] == stream.entry()["version"]


def test_a_replica_that_gets_no_notification_says_so_and_polls(cluster, pooled):
    until(lambda: WARNING in pooled.log())
    assert "no notification arrives" in pooled.log()
    with Server(cluster.url) as writer:
        assert_entries_reach(pooled, writer)


@pytest.mark.parametrize("route", ["direct", "session"])
def test_wake_ups_pass_directly_and_through_a_pooler_in_session_mode(cluster, pooled, route):
    with pgbouncer(cluster, "session") as session:
        url = f"{session if route == 'session' else cluster.url}?application_name=second"
        # A replica that listens leaves polling to this period, so only a wake-up can deliver.
        with Server(pooled.database_url, listen_url=url, poll_seconds=3600) as second:
            until(lambda: query(cluster.url, LISTENERS) == 1)
            assert_entries_reach(second, pooled)
            assert WARNING not in second.log()


def test_a_connection_looks_up_types_once_and_before_any_request_needs_them():
    """In a request's own statement, asyncpg's search for a type would take seconds."""
    with (
        Cluster({"log_statement": "all"}) as cluster,
        pgbouncer(cluster) as url,
        Server(url, webhook_networks="127.0.0.1") as server,
    ):
        table = Furnished(server.url)
        table.keeper.post("/undo", to_version=table.version - 1)
        table.keeper.post("/erase", text="Robin")
        table.keeper.get("/log")
        statements = cluster.log.read_text()
    searches = re.findall(r"(?s)RECURSIVE typeinfo_tree.*?parameters: \$1 = '{(.*?)}'", statements)
    # A search for fewer types was made by some statement that needed one more.
    assert {len(types.split(",")) for types in searches} == {5}
