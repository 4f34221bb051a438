"""Each scope allows what it says and no more, over the list of all operations."""

import time

import pytest

from degoya.operations import OPERATIONS
from degoya.views.scopes import SCOPES
from tests.support import apis
from tests.support.client import Client, start_campaign
from tests.support.furnished import (
    DISBANDING,
    SECRET,
    Furnished,
    character_of,
    removals_last,
    seat_of,
)
from tests.support.live import event_stream, subscription, websocket

ANY_TOKEN = {"get_me", "preview_invite"}
# Written out, so that a mistake in how scopes are derived is not repeated here.
NAMED = {
    "read": {"list_my_prompts", "list_campaigns", "get_push_key"},
    "safety": {
        "play_x_card",
        "acknowledge_x_card",
        "add_boundary",
        "update_boundary",
        "remove_boundary",
    },
    "metadata": {"put_metadata", "delete_metadata"},
    "admin": {
        *("update_seat", "remove_seat", "join_campaign", "delete_campaign", "restore_campaign"),
        *("list_members", "get_member", "remove_member", "get_export", "erase_words"),
        *(name for name in OPERATIONS if "webhook" in name),
        *("subscribe_to_push", "list_push_subscriptions", "delete_push_subscription"),
        *("create_invite", "list_invites", "revoke_invite"),
    },
}
SIGNED = [op for op in OPERATIONS.values() if op.who != "public"]


def scope_for(op):
    """None if no scope allows it."""
    for scope, names in NAMED.items():
        if op.name in names:
            return scope
    if not op.in_campaign:
        return None
    if op.who == "keeper":
        return "keep"
    return "read" if op.method == "GET" else "play"


def request_for(table, op):
    values = table.request(op)
    if op.name == "create_invite":
        del values["seat_id"]
    return values


@pytest.fixture(params=[apis.rest, apis.graphql, websocket], ids=["rest", "graphql", "websocket"])
def api(request):
    return request.param


@pytest.fixture(scope="module")
def all_but(still_table):
    """The Keeper, with every scope but one."""
    others = {scope: [each for each in SCOPES if each != scope] for scope in (*SCOPES, None)}
    return {scope: still_table.keeper.with_token(scopes=others[scope]) for scope in others}


def test_no_other_scope_allows_an_operation(refusal, still_table, all_but):
    for op in SIGNED:
        if op.name not in ANY_TOKEN:
            answer = refusal(all_but[scope_for(op)], op.name, **request_for(still_table, op))
            assert (answer.status, answer.code) == (403, "insufficient_scope"), op.name
    assert still_table.keeper.get()["version"] == still_table.version


def test_its_own_scope_allows_it_and_shows_no_secret(api, server):
    table = Furnished(server.url)
    for op in removals_last(SIGNED):
        if not (scope := scope_for(op)) or op.name in (
            "join_campaign",
            "get_export",
            "get_pack",
            "get_pack_contents",
            "get_campaign_ruleset",
        ):
            continue
        is_keepers = scope != "play" or op.name == "answer_prompt"
        scopes = [scope, "keep"] if op.name == "answer_prompt" else [scope]
        person = table.keeper if is_keepers else table.owner
        plugin = person.with_token(scopes=scopes)
        answer = api(plugin, op.name, **request_for(table, op))
        person.delete(f"/v1/me/tokens/{plugin.token_id}")
        if answer.status not in (200, 409):
            assert answer == api(person, op.name, **request_for(table, op)), op.name
        # A paste gives back what was pasted, and a command may make a secret known.
        assert op.upload or SECRET not in str(answer) or SECRET in str(table.rival.get()), op.name
        if op.name in DISBANDING:
            table = Furnished(server.url)
        elif op.is_command and answer.status == 200:
            table.keeper.request("POST", "/undo", {"to_version": table.version})


def test_outside_its_campaign_a_token_is_a_stranger(refusal, still_table):
    keeper = still_table.keeper
    other = keeper.post("/v1/campaigns", name="Another")["result"]["id"]
    plugin = keeper.with_token(campaign_id=other)
    for op in SIGNED:
        answer = refusal(plugin, op.name, **request_for(still_table, op))
        if op.in_campaign:
            assert (answer.status, answer.code) == (404, "not_found"), op.name
        elif op.name not in ANY_TOKEN and not scope_for(op):
            assert answer.code == "insufficient_scope", op.name
    assert [each["id"] for each in plugin.get("/v1/campaigns")] == [other]
    assert plugin.get("/v1/me")["campaign_id"] == other
    assert plugin.but(campaign_id=other).get()["keeper_notes"] == ""
    stranger = still_table.stranger
    assert refusal(stranger, "create_token", campaign_id=other).code == "not_found"


def test_a_token_does_no_more_than_its_seat(api, still_table):
    plugin = still_table.owner.with_token(scopes=SCOPES)
    assert api(plugin, "add_clue", text="Mine").code == "forbidden"
    assert api(plugin, "delete_campaign").code == "forbidden"
    assert SECRET not in str(plugin.get())


def test_a_keeper_without_keep_plays_as_a_player(api, table):
    own, others = character_of(table.keeper, "Nia"), table.ids["character_id"]
    plugin = table.keeper.with_token(scopes=["read", "secrets", "play"])
    day = {"ability": "reason", "character_id": own}
    for name, values in [
        ("make_day_move", day | {"force": True}),
        ("make_day_move", day | {"dice": [6, 6]}),
        ("make_day_move", day | {"character_id": others}),
        ("update_character", {"character_id": own, "xp": 5}),
        ("update_character", {"character_id": others, "name": "Taken"}),
        ("answer_prompt", {"prompt_id": table.ids["prompt_id"]}),
    ]:
        assert api(plugin, name, **values).code == "insufficient_scope", (name, values)
    api(plugin, "make_day_move", **day).ok()


def test_flags_say_what_the_token_can_do(table):
    character_of(table.keeper, "Nia")

    def flags(client):
        campaign = client.get()
        return campaign["can_undo"], [each["can_edit"] for each in campaign["characters"]]

    token = table.keeper.with_token
    assert flags(table.keeper) == (True, [True, True, True])
    assert flags(token(scopes=["read", "secrets", "play"])) == (False, [False, False, True])
    assert flags(token(scopes=["read", "secrets"])) == (False, [False, False, False])


@pytest.mark.parametrize("follow", [event_stream, subscription])
def test_only_secrets_shows_the_seats_own_view(table, follow):
    for scopes, sees in ((["read", "keep"], False), (["read", "keep", "secrets"], True)):
        plugin = table.keeper.with_token(scopes=scopes)
        once = {"headers": {"Idempotency-Key": "k"}}
        for _ in range(2):
            receipt = plugin.call("POST", "/clues", {"text": SECRET}, **once)
            assert (SECRET in str(receipt)) == sees
        with follow(plugin, receipt["version"] - 1, campaign=True) as stream:
            assert (SECRET in str(stream.entry())) == sees
        assert (SECRET in str(plugin.get())) == (SECRET in str(plugin.get("/log"))) == sees
    with follow(table.keeper.with_token(scopes=["play", "secrets"])) as stream:
        assert stream.ending() == ("insufficient_scope", [])


def test_whispers_and_private_notes_need_secrets(table):
    owner = table.owner
    table.keeper.post("/messages", text=SECRET, to_seat_ids=[table.ids["seat_id"]])
    note = owner.post("/notes", text=SECRET, private=True)["result"]["id"]
    owner.call("PUT", f"/metadata/pins/{note}", {"value": SECRET})
    for scopes, sees in ((["read", "play"], False), (["read", "play", "secrets"], True)):
        plugin = owner.with_token(scopes=scopes)
        answers = [plugin.get(path) for path in ("/log", "/notes", "/metadata/pins")]
        answers.append(plugin.post("/notes", text=SECRET, private=True))
        assert [SECRET in str(each) for each in answers] == [sees] * 4
    assert note not in str(table.keeper.get("/metadata/pins")) + str(table.keeper.get("/export"))


def test_the_export_needs_secrets_too(api, still_table):
    token = still_table.keeper.with_token
    assert api(token(scopes=["admin", "read"]), "get_export").code == "insufficient_scope"
    assert SECRET in str(api(token(scopes=["admin", "secrets"]), "get_export").ok())
    assert api(token(scopes=["keep", "read"]), "get_pack").code == "insufficient_scope"
    assert SECRET in str(api(token(scopes=["keep", "secrets"]), "get_pack").ok())


@pytest.mark.parametrize("limit", ["scopes", "campaign_id", "expires_in"])
def test_a_limited_token_never_gets_a_wider_one(table, limit):
    keeper, player_seat = table.keeper, table.ids["seat_id"]
    limits = {"scopes": SCOPES, "campaign_id": keeper.campaign_id, "expires_in": 3600}
    plugin = keeper.with_token(**{limit: limits[limit]})
    roads = [
        ("create_invite", {"seat_id": seat_of(keeper)}),
        ("create_invite", {"seat_id": player_seat}),
        ("create_invite", {"role": "keeper"}),
        ("update_seat", {"seat_id": player_seat, "role": "keeper"}),
        *(
            (op.name, table.request(op))
            for op in SIGNED
            if op.who == "owner" and op.method != "GET"
        ),
    ]
    for name, values in roads:
        assert apis.rest(plugin, name, **values).code == "insufficient_scope", name
    assert plugin.invite("A newcomer").get()["me"]["role"] == "player"


@pytest.mark.parametrize("ending", ["revoked", "expired"])
def test_a_token_stops_at_once(server, replica, ending):
    keeper = start_campaign(server.url)
    plugin = keeper.with_token(
        scopes=["read", "keep"], expires_in=10 if ending == "expired" else 600
    )
    ends_at, elsewhere = time.monotonic() + 10, plugin.but(url=replica.url)
    for client in (plugin, elsewhere):
        client.post("/lore", text="Now each replica has the token in its cache.")
    with event_stream(elsewhere, 2) as stream, subscription(elsewhere, 2) as socket:
        [version] = {each.entry()["version"] for each in (stream, socket)}
        if ending == "revoked":
            keeper.delete(f"/v1/me/tokens/{plugin.token_id}")
        else:
            time.sleep(max(ends_at - time.monotonic(), 0))
        for client in (plugin, elsewhere):
            assert client.refused("POST", "/lore", text="Too late")["code"] == "unauthenticated"
        assert keeper.post("/lore", text="Not for the plugin.")["version"] == version + 1
        assert stream.ending() == socket.ending() == ("unauthenticated", [])
    assert plugin.token_id not in [each["id"] for each in keeper.get("/v1/me/tokens")]


def test_the_list_shows_limits_and_use_but_never_a_safety_command(keeper):
    plugin = keeper.with_token(scopes=["safety", "read", "read"], expires_in=60)

    def listed():
        return keeper.get(f"/v1/me/tokens/{plugin.token_id}")

    for _ in range(2):
        plugin.call("POST", "/safety/x-card", {}, headers={"Idempotency-Key": "k"})
    assert listed()["scopes"] == ["read", "safety"]
    assert listed()["expires_at"] > listed()["created_at"]
    assert listed()["last_used_at"] is None
    plugin.get()
    assert listed()["last_used_at"].endswith(":00Z")


@pytest.mark.parametrize("limits", [{"scopes": []}, {"scopes": ["root"]}, {"expires_in": 0}])
def test_a_limit_that_means_nothing_is_refused(keeper, limits):
    assert keeper.refused("POST", "/v1/me/tokens", **limits)["code"] == "invalid"


def test_each_scope_is_told_in_words(server):
    told = Client(server.url, headers={"Accept-Language": "ru"}).get("/v1/scopes")
    assert [each["scope"] for each in told] == list(SCOPES)
    assert "X-карту" in told[3]["text"]
