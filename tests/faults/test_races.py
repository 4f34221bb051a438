"""Two requests that each pass their check, and must not both go through.

A lock of the test's own holds each at its first write, after it has read all that it wanted."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import asyncpg
import pytest

from degoya.operations.invites import MOST_INVITES
from degoya.operations.refs import MOST_REFS
from degoya.operations.tokens import MOST_TOKENS
from degoya.operations.webhooks import MOST_WEBHOOKS
from tests.support.client import Client, sign_up
from tests.support.postgres import copy_rows, query
from tests.support.waiting import until

WAITING = """select count(*) from pg_stat_activity
             where datname = current_database() and wait_event_type = 'Lock'"""
HOOK = {"url": "https://receiver.invalid/hook"}


@pytest.fixture
def race(server):
    """Sends requests in order while `lock` is held, each once the last is held up or answered.
    Returns how each ended: `ok`, or the code of its refusal."""

    def run(lock, *requests):
        with ThreadPoolExecutor(len(requests)) as threads, asyncio.Runner() as loop:
            blocker = loop.run(asyncpg.connect(server.database_url))
            sent = []
            try:
                loop.run(blocker.execute(f"begin; {lock}"))
                for client, *request in requests:
                    sent.append(threads.submit(client.request, *request))
                    until(lambda: query(server.database_url, WAITING) >= count_open(sent))
            finally:
                loop.run(blocker.close())
            answers = [each.result() for each in sent]
        assert not any(each.is_server_error for each in answers), server.log()[-3000:]
        return ["ok" if each.is_success else each.json()["code"] for each in answers]

    return run


def count_open(futures):
    return sum(not each.done() for each in futures)


def row_of(client):
    return f"select from campaigns where id = '{client.campaign_id}' for no key update"


def writes_to(table):
    return f"lock {table} in share mode"


def seat_of(client):
    return f"/seats/{client.get()['me']['seat_id']}"


def member_of(client):
    return f"{seat_of(client)}/members/{client.get(seat_of(client) + '/members')[0]['id']}"


def is_keeper(client):
    response = client.request("GET", "")
    return response.is_success and response.json()["me"]["role"] == "keeper"


LEAVING = {
    "steps down": lambda keeper: (keeper, "PATCH", seat_of(keeper), {"role": "player"}),
    "evicts their own member": lambda keeper: (keeper, "DELETE", member_of(keeper)),
    "deletes their account": lambda keeper: (keeper, "DELETE", "/v1/me"),
}


@pytest.mark.parametrize(("first", "second"), list(product(LEAVING, repeat=2))[1:])
def test_of_two_keepers_who_leave_at_once_one_stays(race, keeper, first, second):
    other = keeper.invite("Robin", "keeper")
    ends = race(row_of(keeper), LEAVING[first](keeper), LEAVING[second](other))
    assert sorted(ends) == ["last_keeper", "ok"]
    assert [is_keeper(keeper), is_keeper(other)] == [end != "ok" for end in ends]


@pytest.mark.parametrize("way", list(LEAVING)[1:])
def test_a_player_who_is_leaving_does_not_become_the_only_keeper(race, keeper, way):
    player = keeper.invite("Robin")
    leave, down = LEAVING[way](player), LEAVING["steps down"](keeper)
    promote = (keeper, "PATCH", seat_of(player), {"role": "keeper"})
    # The player is held up. The Keeper promotes them, and then steps down.
    held = f"select from members where campaign_id = '{keeper.campaign_id}' for update"
    with ThreadPoolExecutor(1) as thread:
        later = thread.submit(
            lambda: until(lambda: is_promoted(keeper)) and down[0].request(*down[1:])
        )
        race(held, leave, promote)
        assert later.result().json()["code"] == "last_keeper"
    assert is_keeper(keeper)


def is_promoted(keeper):
    return [seat["role"] for seat in keeper.get()["seats"]] == ["keeper", "keeper"]


@pytest.mark.parametrize("lock", [writes_to("members"), writes_to("entries"), writes_to("refs")])
@pytest.mark.parametrize("order", [1, -1])
def test_an_account_is_deleted_or_starts_a_campaign(server, race, lock, order):
    sam = sign_up(server.url)
    before = query(server.database_url, "select count(*) from campaigns")
    requests = [(sam, "POST", "/v1/campaigns", {"name": "Late"}), (sam, "DELETE", "/v1/me")]
    ends = race(lock, *requests[::order])[::order]
    assert ends in (["ok", "last_keeper"], ["unauthenticated", "ok"])
    made = query(server.database_url, "select count(*) from campaigns") - before
    assert made == (ends[0] == "ok")


def test_what_a_deleted_account_was_making_is_refused(server, race, keeper):
    for request in [
        ("POST", "/v1/me/tokens", {}),
        ("PUT", "/v1/refs/room", {"campaign_id": keeper.campaign_id}),
        ("POST", "/invites", {}),
        ("POST", "/webhooks", HOOK),
    ]:
        other = keeper.invite("Robin", "keeper")
        ends = race(writes_to("refs"), (other, "DELETE", "/v1/me"), (other, *request))
        assert ends in (["ok", "unauthenticated"], ["ok", "not_found"])
    for terms in ({}, {"seat_id": keeper.get()["me"]["seat_id"]}):
        sam, code = sign_up(server.url), keeper.post("/invites", **terms)["code"]
        accept = (sam, "POST", "/v1/invites/accept", {"code": code})
        assert race(writes_to("refs"), (sam, "DELETE", "/v1/me"), accept) == [
            "ok",
            "unauthenticated",
        ]


def test_a_campaign_is_not_restored_by_a_keeper_who_is_gone(server, race, keeper):
    keeper.delete()
    ends = race(row_of(keeper), (keeper, "DELETE", "/v1/me"), (keeper, "POST", "/restore", {}))
    assert ends in (["ok", "unauthenticated"], ["last_keeper", "ok"])


@pytest.mark.parametrize(
    "sent",
    [("POST", "/invites", {"role": "keeper"}), ("POST", "/webhooks", HOOK), ("DELETE", "", None)],
)
def test_a_keeper_who_is_demoted_first_does_nothing_more(race, keeper, sent):
    other = keeper.invite("Robin", "keeper")
    demote = (keeper, "PATCH", seat_of(other), {"role": "player"})
    assert race(writes_to("invites"), demote, (other, *sent)) == ["ok", "forbidden"]


def test_an_invite_that_is_revoked_first_seats_nobody(server, race, keeper):
    invite = keeper.post("/invites", role="keeper")
    accept = (
        Client(server.url),
        "POST",
        "/v1/invites/accept",
        {"code": invite["code"], "name": "R"},
    )
    revoke = (keeper, "DELETE", f"/invites/{invite['id']}")
    assert race(writes_to("entries"), accept, revoke) == ["not_found", "ok"]
    assert len(keeper.get()["seats"]) == 1


def test_a_token_that_is_being_revoked_makes_no_other(server, race):
    sam = sign_up(server.url)
    thief = Client(server.url, sam.post("/v1/me/tokens")["token"])
    requests = [(sam, "DELETE", "/v1/me/tokens"), (thief, "POST", "/v1/me/tokens", {})]
    assert race(writes_to("tokens"), *requests) == ["ok", "unauthenticated"]
    assert len(sam.get("/v1/me/tokens")) == 1


def test_two_devices_do_not_revoke_each_other(server, race):
    sam = sign_up(server.url)
    phone = Client(server.url, sam.post("/v1/me/tokens")["token"])
    requests = [(each, "DELETE", "/v1/me/tokens") for each in (sam, phone)]
    assert race(writes_to("tokens"), *requests) == ["ok", "unauthenticated"]


def test_two_users_do_not_both_take_one_ref(server, race):
    bot = sign_up(server.url)
    requests = []
    for name in ("ann", "bob"):
        user = bot.but({"Degoya-User": name})
        id = user.post("/v1/campaigns", name=name)["result"]["id"]
        requests.append((user, "PUT", "/v1/refs/room", {"campaign_id": id}))
    assert race(writes_to("refs"), *requests) == ["ok", "forbidden"]


def test_limits_hold_when_many_ask_at_once(server, race, keeper):
    keeper.post("/invites")
    others, where = range(2, MOST_INVITES - 1), "old.campaign_id = $1"
    copy_rows(server.database_url, "invites", where, keeper.campaign_id, copies=others, id="n")
    for table, room, path, body in [
        ("tokens", MOST_TOKENS - 1, "/v1/me/tokens", {}),
        ("invites", 2, "/invites", {}),
        ("webhooks", MOST_WEBHOOKS, "/webhooks", HOOK),
    ]:
        for _ in range(room - 1):
            keeper.post(path, **body)
        ends = race(writes_to(table), *[(keeper, "POST", path, body)] * 3)
        assert sorted(ends) == ["limit_reached", "limit_reached", "ok"], table
    account_id, target = keeper.get("/v1/me")["id"], {"campaign_id": keeper.campaign_id}
    fill = """insert into refs (account_id, ref, campaign_id, data)
              select $1, n::text, '', '' from generate_series(2, $2::int) n"""
    query(server.database_url, fill, account_id, MOST_REFS)
    ends = race(writes_to("refs"), *[(keeper, "PUT", f"/v1/refs/{n}", target) for n in "abc"])
    query(server.database_url, "delete from refs where account_id = $1", account_id)
    assert sorted(ends) == ["limit_reached", "limit_reached", "ok"]
