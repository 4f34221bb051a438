"""Wake-ups behind PgBouncer, through which `LISTEN` is silent."""

from tests.faults.site import pgbouncer
from tests.support.client import start_campaign
from tests.support.live import event_stream
from tests.support.postgres import Cluster, query
from tests.support.server import Server
from tests.support.waiting import until

LISTENERS = "select count(*) from pg_stat_activity where application_name = 'direct'"


def test_a_direct_connection_carries_wake_ups_past_the_pooler():
    with Cluster() as cluster, pgbouncer(cluster) as pooled:
        direct = f"{cluster.url}?application_name=direct"
        # A replica that listens leaves polling to this period, so only a wake-up can deliver.
        with Server(pooled) as one, Server(pooled, listen_url=direct, poll_seconds=3600) as two:
            until(lambda: query(cluster.url, LISTENERS) == 1)
            keeper = start_campaign(one.url)
            with event_stream(keeper.but(url=two.url), 1) as stream:
                for _ in range(3):
                    assert keeper.post("/safety/x-card")["version"] == stream.entry()["version"]
