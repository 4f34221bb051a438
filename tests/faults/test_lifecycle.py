"""Starting and stopping."""

import asyncio
import re
import resource
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from socket import create_connection

import asyncpg
import httpx
import pytest
from websockets import ConnectionClosed

from tests.faults.site import is_listening
from tests.support.client import Client, start_campaign
from tests.support.live import Refused, event_stream, subscription
from tests.support.postgres import query
from tests.support.server import Server
from tests.support.waiting import until

WAITING = """select count(*) from pg_stat_activity
             where datname = current_database() and wait_event_type = 'Lock'"""


def metrics(server):
    # A new connection each time, so that any worker may answer.
    return Client(server.url).fetch("GET", "/metrics", headers={"Connection": "close"}).text


def figure(page, name):
    return sum(map(float, re.findall(rf"^{re.escape(name)}\S* (\S+)$", page, re.MULTILINE)))


def test_replicas_that_start_together_take_turns_to_migrate(database_url):
    with ExitStack() as stack, asyncio.Runner() as loop:
        # An uncommitted table of the same name holds both back until both have begun.
        blocker = loop.run(asyncpg.connect(database_url))
        loop.run(blocker.execute("begin; create table accounts ()"))
        one, two = (stack.push(Server(database_url)).start(wait=False) for _ in range(2))
        until(lambda: query(database_url, WAITING) == 2)
        loop.run(blocker.close())
        keeper = start_campaign(one.wait_until_ready().url)
        assert keeper.but(url=two.wait_until_ready().url).get()["version"] == 1


def test_a_stop_ends_streams_and_finishes_the_commands_under_way(database_url):
    with Server(database_url) as server, ThreadPoolExecutor(2) as threads, asyncio.Runner() as loop:
        keeper = start_campaign(server.url)
        with event_stream(keeper, 1) as stream, subscription(keeper, 1) as socket:
            poll = threads.submit(keeper.get, "/log", after=1, wait=25)
            until(lambda: figure(metrics(server), "degoya_streams") == 3)
            blocker = loop.run(asyncpg.connect(database_url))
            loop.run(blocker.execute("begin; lock entries in share mode"))
            command = threads.submit(keeper.post, "/characters", name="Mira")
            until(lambda: query(database_url, WAITING))
            server.process.terminate()
            # Reading raises if the response was cut off and not ended.
            assert b"data:" not in stream.response.read()
            assert poll.result()["entries"] == []
            with pytest.raises((Refused, ConnectionClosed), match=r"unavailable|1012"):
                socket.entry()
            until(lambda: not is_listening(server.port))
            loop.run(blocker.close())
            assert command.result()["version"] == 2
        assert server.process.wait(60) in (0, -signal.SIGTERM)
        assert server.errors() == []


def test_two_workers_share_their_metrics_and_stop_together(database_url):
    with Server(database_url, "--workers", "2") as server:
        keeper = start_campaign(server.url)
        listeners = """select count(*) from pg_stat_activity
                       where datname = current_database() and application_name like '%listener'"""
        until(lambda: query(database_url, listeners) == 2)
        once = keeper.but({"Connection": "close"})
        with event_stream(once, 1) as stream:
            with ThreadPoolExecutor(8) as threads:
                list(threads.map(once.post, ["/safety/x-card"] * 40))
            assert [entry["version"] for entry in stream.until(41)] == list(range(2, 42))
            counted = 'degoya_request_seconds_count{operation="play_x_card"'
            until(lambda: figure(metrics(server), counted) == 40)
            assert {figure(metrics(server), counted) for _ in range(10)} == {40}
            until(lambda: figure(metrics(server), "degoya_streams") == 1)
            assert server.stop() in (0, -signal.SIGTERM)
        assert not is_listening(server.port)
        assert server.errors() == []


def test_workers_end_with_a_parent_that_is_killed(database_url):
    with Server(database_url, "--workers", "2") as server:
        with event_stream(start_campaign(server.url), 1):
            server.process.kill()
            until(lambda: not is_listening(server.port))
        sessions = "select count(*) from pg_stat_activity where datname = current_database()"
        until(lambda: query(database_url, sessions) == 1)


def under_limit(server, soft, hard):
    server.limits = {resource.RLIMIT_NOFILE: (soft, hard)}
    return server


def open_streams(stack, server, tables):
    """A hundred at each table, on sockets that stay open. Returns their statuses."""
    statuses = []
    for table in tables:
        request = (
            f"GET /v1/campaigns/{table.campaign_id}/stream HTTP/1.1\r\nHost: test\r\n"
            f"Authorization: Bearer {table.token}\r\n\r\n"
        )
        for _ in range(100):
            client = stack.enter_context(create_connection(("127.0.0.1", server.port), 60))
            client.sendall(request.encode())
            statuses.append(int(client.recv(12)[-3:]))
            if statuses[-1] != 200:
                client.close()
    return statuses


def test_a_low_soft_limit_on_files_is_raised(database_url):
    with under_limit(Server(database_url), 256, 1024) as server, ExitStack() as stack:
        tables = [start_campaign(server.url) for _ in range(3)]
        assert open_streams(stack, server, tables) == [200] * 300
        assert "Warning" not in server.log()  # Nobody asked for more streams than fit.


def test_near_a_hard_limit_streams_are_refused_and_all_else_goes_on(database_url):
    server = under_limit(Server(database_url, max_streams=5000), 256, 256)
    with server, ExitStack() as stack:
        tables = [start_campaign(server.url).but({"Connection": "close"}) for _ in range(4)]
        statuses = open_streams(stack, server, tables)
        assert set(statuses[:100]) == {200} and set(statuses[200:]) == {429}
        assert httpx.get(f"{server.url}/healthz", trust_env=False, timeout=60).is_success
        assert tables[0].post("/safety/x-card")["version"] == 2
        assert "may open only 256 files" in server.log()
