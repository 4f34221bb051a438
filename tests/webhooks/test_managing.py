"""Making, listing, pausing and deleting webhooks."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from degoya.operations.webhooks import MOST_WEBHOOKS
from tests.support.client import start_campaign
from tests.support.postgres import query
from tests.support.waiting import until
from tests.webhooks.hooks import Hook, say
from tests.webhooks.receiver import Receiver, Reply


def say_past_a_witness(keeper):
    """Returns once another webhook, which the same query claims, has been sent the entry."""
    with Receiver() as witness:
        hook = Hook(keeper, witness)
        version = say(keeper)
        hook.catch_up()
        keeper.delete(hook.path)
    return version


def test_the_url_and_secret_are_shown_once(sender, host, receiver):
    version = host.get()["version"]
    receiver.replies.append(Reply(500))
    hook = Hook(host, receiver)
    assert hook.made["url"] == receiver.url and hook.made["secret"].startswith("whsec_")
    assert host.get()["version"] == version
    say(host)
    hook.catch_up()
    assert [(each["id"], each["host"]) for each in host.get("/webhooks")] == [
        (hook.made["id"], "127.0.0.1")
    ]
    paths = ("", "/log", "/export", "/webhooks", hook.path, f"{hook.path}/failures")
    everything = str([host.get(path) for path in paths]) + sender.log()
    assert "private-path" not in everything and hook.made["secret"] not in everything


def test_only_this_tables_keepers_manage_it(sender, host, receiver):
    hook, other = Hook(host, receiver), start_campaign(sender.url)
    calls = [
        ("GET", hook.path, {}),
        ("GET", f"{hook.path}/failures", {}),
        ("PATCH", hook.path, {"paused": True}),
        ("DELETE", hook.path, {}),
        ("GET", "/webhooks", {}),
        ("POST", "/webhooks", {"url": receiver.url}),
    ]
    for caller, code, tried in (
        (host.invite("Robin"), "forbidden", calls),
        (other.but(campaign_id=host.campaign_id), "not_found", calls),
        (other, "not_found", calls[:4]),
    ):
        assert {caller.refused(m, path, **body)["code"] for m, path, body in tried} == {code}
    assert hook["paused"] is False


def test_loopback_is_refused_unless_the_operator_allows_it(keeper, receiver):
    problem = keeper.refused("POST", "/webhooks", url=receiver.url)
    assert (problem["status"], problem["errors"][0]["field"]) == (422, "url")
    assert keeper.get("/webhooks") == []


def test_the_limit_holds_for_requests_that_come_together(host, receiver):
    def make(_):
        return host.request("POST", "/webhooks", {"url": receiver.url}).json().get("code")

    with ThreadPoolExecutor(8) as threads:
        codes = list(threads.map(make, range(MOST_WEBHOOKS + 6)))
    assert codes.count("limit_reached") == 6 and len(host.get("/webhooks")) == MOST_WEBHOOKS


@pytest.mark.parametrize("skip_backlog", [False, True])
def test_pause_and_resume(host, receiver, skip_backlog):
    hook = Hook(host, receiver)
    assert hook.change(paused=True)["paused_because"] == "keeper"
    assert hook.change(name="The den")["paused"] is True
    missed = say_past_a_witness(host)
    assert receiver.requests == []
    assert hook.change(paused=False, skip_backlog=skip_backlog)["name"] == "The den"
    later = say(host)
    hook.catch_up()
    assert receiver.versions() == ([later] if skip_backlog else [missed, later])


@pytest.mark.parametrize("how", ["pause", "delete", "skip"])
def test_a_change_stops_a_sender_in_mid_backlog(host, receiver, how):
    hook = Hook(host, receiver)
    hook.change(paused=True)
    first, *_ = [say(host) for _ in range(4)]
    receiver.answering.clear()
    hook.change(paused=False)
    receiver.taken(1)
    if how == "delete":
        host.delete(hook.path)
    else:
        hook.change(**{"paused" if how == "pause" else "skip_backlog": True})
    receiver.answering.set()
    later = say_past_a_witness(host)
    expected = [first, later] if how == "skip" else [first]
    assert receiver.versions(len(expected)) == expected


@pytest.mark.parametrize("how", ["demoted", "removed", "evicted"])
def test_it_pauses_when_its_maker_stops_being_a_keeper(host, receiver, how):
    maker = host.invite("Alex", "keeper")
    seat = f"/seats/{maker.get()['me']['seat_id']}"
    hook = Hook(maker, receiver)
    hook.keeper = host
    if how == "demoted":
        host.patch(seat, role="player")
        host.patch(seat, role="keeper")
    elif how == "removed":
        host.delete(seat)
    else:
        host.delete(f"{seat}/members/{host.get(f'{seat}/members')[0]['id']}")
    assert hook["paused_because"] == "maker_left"
    version = say_past_a_witness(host)
    assert receiver.requests == []
    assert hook.change(paused=False)["seat_id"] == host.get()["me"]["seat_id"]
    until(lambda: version in receiver.versions())


def test_a_deleted_campaign_sends_nothing_until_it_is_restored(sender, host, receiver):
    receiver.answering.clear()
    hook = Hook(host, receiver)
    versions = [say(host), say(host)]
    receiver.taken(1)
    host.delete()
    receiver.answering.set()
    let_go = "select lease is null from webhooks where id = $1"
    until(lambda: query(sender.database_url, let_go, hook.made["id"]))
    say_past_a_witness(start_campaign(sender.url))
    assert receiver.versions() == versions[:1]
    host.post("/restore")
    versions.append(say(host))
    assert receiver.versions(3) == versions


def test_erasing_a_campaign_erases_its_webhooks(sender, host, receiver):
    receiver.usual = Reply(410)
    hook = Hook(host, receiver)
    say(host)
    until(hook.failures)
    query(sender.database_url, "delete from campaigns where id = $1", host.campaign_id)
    for table in ("webhooks", "webhook_failures"):
        left = f"select count(*) from {table} where campaign_id = $1"
        assert query(sender.database_url, left, host.campaign_id) == 0


def test_graphql_has_them_too(host, receiver):
    made = host.graphql(
        """mutation($c: String!, $url: String!) {
             createWebhook(campaignId: $c, input: {url: $url, format: discord}) { id url } }""",
        c=host.campaign_id,
        url=receiver.url,
    )
    id = made["data"]["createWebhook"]["id"]
    read = host.graphql(
        """query($c: String!, $id: String!) { webhooks(campaignId: $c) { id format paused }
             webhookFailures(campaignId: $c, webhookId: $id) { cause } }""",
        c=host.campaign_id,
        id=id,
    )
    listed = [{"id": id, "format": "discord", "paused": False}]
    assert read == {"data": {"webhooks": listed, "webhookFailures": []}}
