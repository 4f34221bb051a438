"""The address guard. Only this file's own receivers on loopback are ever a request's target."""

import asyncio
import socket
from ipaddress import ip_network

import pytest
from yarl import URL

from degoya.game.phrase import Refusal
from degoya.settings import Settings
from degoya.webhooks.addresses import check_url, may_connect
from degoya.webhooks.posting import Answer, Poster

LOOPBACK = (ip_network("127.0.0.1"),)
NOT_PUBLIC = """
    127.0.0.1 127.8.9.10 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1
    169.254.169.254 100.64.0.1 100.100.100.200 192.0.0.192 168.63.129.16 198.18.0.1 224.0.0.1
    240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd00:ec2::254 fec0::1 ff0e::1
    ::ffff:127.0.0.1 ::ffff:a9fe:a9fe ::ffff:0:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1
    64:ff9b:1::8.8.8.8 2002:7f00:1:: 2001:0:4136:e378::1 2001:db8::1
    2130706433 0x7f.1 127.1 localhost
"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_what_is_not_a_public_address_is_refused(address):
    assert not may_connect(address, ())


@pytest.mark.parametrize(
    "address", ["8.8.8.8", "172.32.0.1", "2606:4700::1111", "::ffff:8.8.8.8", "64:ff9b::8.8.8.8"]
)
def test_a_public_address_passes(address):
    assert may_connect(address, ())


def test_the_operator_allows_only_what_they_name(monkeypatch):
    monkeypatch.setenv("DEGOYA_WEBHOOK_NETWORKS", "10.1.0.0/16, fd00::5")
    allowed = Settings().webhook_networks
    asked = ["10.1.2.3", "::ffff:10.1.2.3", "fd00::5", "10.2.0.1", "fd00::6", "127.0.0.1"]
    assert [each for each in asked if may_connect(each, allowed)] == asked[:3]


def why_not(url, allowed=()):
    try:
        return check_url(url, allowed)
    except Refusal as refusal:
        [(field, why)] = refusal.errors
        return field, why.id


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1:80", "LOCALHOST.", "a.localhost", "[::1]", "[::ffff:10.0.0.1]", "2130706433",
     "0x7f.1", "0177.0.0.1", "169.254.169.254", "public.invalid@10.0.0.1", "１２７.０.０.１"],
)  # fmt: skip
def test_a_plainly_private_url_is_refused_at_once(host):
    assert why_not(f"http://{host}/x") == ("url", "webhook-address-refused")


@pytest.mark.parametrize(
    "url",
    ["", "a.invalid", "ftp://a.invalid", "file:///x", "http://", "http://[", "http://a.invalid:0",
     "http://a.invalid:99999", "http://a b/", "http://a.invalid/\r\nx", "http://a.invalid/\x00",
     "http://a..invalid", f"http://{'a' * 64}.invalid", "http://xn--/"],
)  # fmt: skip
def test_what_is_no_web_address_is_refused(url):
    assert why_not(url) == ("url", "webhook-bad-url")


def test_other_urls_pass():
    urls = ["https://a.invalid/x?y=1", "HTTP://user:pass@пример.invalid:8080", "http://8.8.8.8"]
    assert [why_not(url) for url in urls] == [None] * 3
    assert why_not("http://localhost:9/", LOOPBACK) is None


def post(url, allowed=(), resolves_to=(), seconds=60):
    def look_up(host):
        if not resolves_to:
            raise socket.gaierror(socket.EAI_NONAME, "no such name")
        return list(resolves_to)

    async def once():
        poster = Poster(allowed, seconds, look_up)
        try:
            return await poster.post(URL(url), b"{}", {})
        finally:
            await poster.close()

    return asyncio.run(once())


@pytest.mark.parametrize(
    "addresses", [["127.0.0.1"], ["::ffff:127.0.0.1"], ["127.0.0.1", "::ffff:127.0.0.1"]]
)
def test_a_name_is_judged_by_the_address_that_it_leads_to(receiver, addresses):
    url = f"http://looks-public.invalid:{receiver.port}/"
    assert why_not(url) is None
    assert post(url, resolves_to=addresses) == Answer("address_refused")
    assert receiver.requests == []


def test_a_numeric_host_is_judged_too(receiver):
    assert post(receiver.url) == Answer("address_refused")
    assert receiver.requests == []


def test_an_allowed_address_is_reached(receiver):
    url = f"http://ours.invalid:{receiver.port}/"
    assert post(url, LOOPBACK, ["127.0.0.1"]) == Answer(None, 204)
    assert receiver.requests[0].headers["host"] == f"ours.invalid:{receiver.port}"


def test_a_proxy_in_the_environment_is_no_way_round(receiver, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{receiver.port}")
    assert post("http://nowhere.invalid/", LOOPBACK) == Answer("unreachable")
    assert receiver.requests == []


def test_each_kind_of_failure_is_named(receiver):
    assert post(receiver.url.replace("http:", "https:"), LOOPBACK) == Answer("tls")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert post(url, LOOPBACK) == Answer("unreachable")
        deaf.listen()
        assert post(url, LOOPBACK, seconds=0.2) == Answer("timeout")
