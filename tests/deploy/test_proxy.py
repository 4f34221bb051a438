"""The image's start command behind the shipped nginx.conf, both as plain processes."""

import json
import os
import re
import resource
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Thread
from wsgiref.simple_server import make_server

import httpx
import pytest

from degoya.descriptors import raise_limit
from tests.deploy.files import POD, SERVICES, health_check, start_command
from tests.faults.site import children_of
from tests.support import abuse
from tests.support.client import Client, start_campaign
from tests.support.live import event_stream, metric, subscription
from tests.support.postgres import fresh_database
from tests.support.programs import program, run
from tests.support.proxy import nginx_arguments, serving, shipped_proxy
from tests.support.server import free_port
from tests.support.waiting import until

PREFIX = "/games/degoya"
X_CARD = "mutation($id: String!) { playXCard(campaignId: $id) { version } }"


def nginx(*arguments):
    return shipped_proxy(program("nginx"), *arguments)


@pytest.fixture(scope="module")
def replica(postgres, tmp_path_factory):
    """The port of a replica that lets one address sign up 20 times, and serves with or without
    the prefix."""
    port, (name, *arguments) = free_port(), start_command()
    places = {"0.0.0.0": "127.0.0.1", "8000": str(port)}
    command = [Path(sys.executable).with_name(name), *(places.get(a, a) for a in arguments)]
    with fresh_database(postgres) as url:
        settings = {
            "DATABASE_URL": url,
            "FORWARDED_ALLOW_IPS": "127.0.0.1",
            "DEGOYA_RATE_LIMIT": "0.2",
            "DEGOYA_ROOT_PATH": PREFIX,
            "DEGOYA_POLL_SECONDS": "0.2",
        }
        log = tmp_path_factory.mktemp("replica") / "log"
        with serving(command, port, log, env=os.environ | settings):
            until(lambda: Client(f"http://127.0.0.1:{port}").request("GET", "/v1/odds").is_success)
            yield port


@pytest.fixture
def dead():
    """The port of a replica that is down."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def proxy(tmp_path, replica, dead):
    with nginx(tmp_path, [dead, replica]) as url:
        yield url


@contextmanager
def saying_its_port():
    """Yields the port of a stand-in for a replica."""

    def app(environment, start_response):
        start_response("200 OK", [])
        return [environment["SERVER_PORT"].encode()]

    with make_server("127.0.0.1", 0, app) as server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def get(url, **options):
    return httpx.get(url, trust_env=False, timeout=60, **options)


def test_streams_and_subscriptions_pass_as_they_happen(proxy):
    keeper = start_campaign(proxy)
    with event_stream(keeper, 1) as stream, subscription(keeper, 1) as socket:
        assert [stream.frame(), stream.frame()] == [{"": "heartbeat"}] * 2
        for name in ("Mira", "Ёжик"):
            version = keeper.post("/characters", name=name)["version"]
            assert stream.entry()["version"] == socket.entry()["version"] == version


@pytest.mark.parametrize("prefix", ["", PREFIX])
def test_no_log_line_tells_of_a_safety_command(tmp_path, replica, dead, prefix):
    with nginx(tmp_path, [dead, replica]) as url:
        keeper = start_campaign(url + prefix)
        keeper.post("/safety/x-card")
        keeper.post("/safety/boundaries", kind="veil", text="Spiders")
        keeper.request("OPTIONS", "/safety/x-card")
        assert keeper.graphql(X_CARD, id=keeper.campaign_id)["data"]["playXCard"]["version"] == 4
        keeper.get("/log", after=1)
        until(lambda: '/log"' in (tmp_path / "log").read_text())
    with nginx(tmp_path, [dead]) as url:
        assert keeper.but(url=url + prefix).request("POST", "/safety/x-card").status_code == 503
    lines = (tmp_path / "log").read_text().splitlines()
    assert sorted(json.loads(line)["path"] for line in lines) == [
        f"{prefix}/v1/accounts",
        f"{prefix}/v1/campaigns",
        f"{prefix}/v1/campaigns/{keeper.campaign_id}/log",
    ]


@pytest.mark.parametrize("prefix", ["", PREFIX])
def test_metrics_stay_private(proxy, replica, prefix):
    assert "degoya_streams" in get(f"http://127.0.0.1:{replica}{prefix}/metrics").text
    for path in ("/metrics", "/%6detrics", "//metrics", "/metrics?x", "/metrics%0A", "/metrics/"):
        assert get(proxy + prefix + path).status_code == 404


def test_a_ref_or_a_namespace_may_be_called_metrics(proxy):
    keeper = start_campaign(proxy + PREFIX)
    keeper.call("PUT", "/v1/refs/metrics", {"campaign_id": keeper.campaign_id})
    assert keeper.request("GET", "/metadata/metrics").is_success


@pytest.mark.parametrize(
    ("reported", "scheme"), [("https", "https"), ("https, http", "https"), ("javascript", "http")]
)
def test_the_scheme_that_a_proxy_in_front_reports_is_kept(proxy, reported, scheme):
    headers = {"X-Forwarded-Proto": reported, "Host": "table.example"}
    base = f"{scheme}://table.example{PREFIX}"
    metadata = get(f"{proxy}{PREFIX}/.well-known/oauth-authorization-server", headers=headers)
    assert metadata.json()["issuer"] == base
    manifest = get(f"{proxy}{PREFIX}/foundry/module.json", headers=headers)
    assert manifest.json()["download"].startswith(base)


def test_the_proxy_and_not_the_replica_waits_for_a_slow_reader(proxy, replica):
    keeper, direct = start_campaign(proxy), Client(f"http://127.0.0.1:{replica}")
    for _ in range(12):
        made = keeper.post("/mysteries", **abuse.heavy_mystery())
        keeper.delete(f"/mysteries/{made['result']['id']}")
    sent = 'degoya_request_seconds_count{operation="get_export",status="200"}'
    with keeper.stream("/export") as response:
        until(lambda: metric(direct, sent) == 1, 20)
        assert len(json.loads(response.read())["entries"]) == 25


def test_one_address_may_open_only_so_many_websockets(proxy):
    raise_limit()
    upgrading = Client(proxy, headers=abuse.WEBSOCKET_HEADERS)
    with ExitStack() as sockets:
        opened = [
            sockets.enter_context(abuse.raw_request(upgrading, "GET", "/graphql"))
            for _ in range(1001)
        ]
        answers = sorted(connection.recv(4096) for connection in opened)
        assert [answer[9:12] for answer in answers] == [b"101"] * 1000 + [b"429"]
        assert json.loads(answers[-1].partition(b"\r\n\r\n")[2])["code"] == "rate_limited"
        assert get(f"{proxy}/healthz").is_success


def test_compose_runs_nginx_as_these_tests_do():
    assert SERVICES["proxy"]["entrypoint"][1:] == nginx_arguments("/tmp", "/etc/proxy/nginx.conf")


def test_sign_ups_are_counted_by_the_clients_true_address(proxy):
    def sign_up(source, claimed):
        with httpx.Client(transport=httpx.HTTPTransport(local_address=source), timeout=60) as http:
            headers = {"X-Forwarded-For": claimed}
            return http.post(f"{proxy}/v1/accounts", json={"name": "Sam"}, headers=headers)

    statuses = [sign_up("127.0.0.2", f"192.0.2.{n}").status_code for n in range(24)]
    assert statuses[0] == 200 and 429 in statuses
    assert sign_up("127.0.0.3", "127.0.0.2").status_code == 200


def test_the_service_sets_the_limit_on_bodies(proxy):
    keeper = start_campaign(proxy)
    assert keeper.refused("POST", "/clues", text="x" * 1_500_000)["code"] == "invalid"
    assert keeper.refused("POST", "/clues", text="x" * 2_100_000)["code"] == "too_large"


def test_a_campaign_keeps_to_one_replica_and_campaigns_use_both(tmp_path):
    with ExitStack() as stack:
        ports = [stack.enter_context(saying_its_port()) for _ in range(2)]
        url = stack.enter_context(nginx(tmp_path, ports))

        def served_by(*paths):
            return {int(get(url + path).text) for path in paths}

        tables = [f"/v1/campaigns/campaign_{n}" for n in range(30)]
        for table in tables[:5]:
            assert len(served_by(table, f"{table}/stream", f"{PREFIX}{table}/log")) == 1
        assert served_by(*tables) == served_by(*["/graphql"] * 10) == set(ports)


def test_with_no_replica_it_says_when_to_try_again(tmp_path, dead):
    with nginx(tmp_path, [dead]) as url:
        response = get(f"{url}/v1/odds")
    assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.json()["code"] == "unavailable"


def test_tls_with_http2(tmp_path, replica):
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.crt -subj /CN=test"
    command = [program("openssl"), *certificate.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    trusting = ssl.create_default_context(cafile=tmp_path / "tls.crt")
    with nginx(tmp_path, [replica], "https") as url:
        assert get(f"{url}/readyz", verify=trusting).json() == {"status": "ok"}
        options = ["--http2", "--noproxy", "*", "--cacert", tmp_path / "tls.crt", "--include"]
        assert run(program("curl"), *options, f"{url}/readyz").startswith("HTTP/2 200")


def test_nginx_raises_a_low_limit_on_files(tmp_path, replica):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))
        try:
            stack.enter_context(nginx(tmp_path, [replica]))
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
        master = int(until(lambda: (tmp_path / "nginx.pid").read_text()))
        limits = Path(f"/proc/{until(lambda: children_of(master))[0]}/limits")
        until(lambda: re.search(r"open files +16384 ", limits.read_text()), 10)


def test_the_probes_find_what_they_ask_for(replica, dead):
    [container] = POD["containers"]
    for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
        path = container[probe]["httpGet"]["path"]
        assert get(f"http://127.0.0.1:{replica}{path}").json() == {"status": "ok"}
    for port, exit_code in ((replica, 0), (dead, 1)):
        arguments = [each.replace("8000", str(port)) for each in health_check()[1:]]
        check = subprocess.run([sys.executable, *arguments], env={}, capture_output=True)
        assert check.returncode == exit_code
