"""Idempotency keys, `If-Match`, and commands that arrive together."""

from collections import Counter
from functools import partial

import pytest

from tests.support import apis
from tests.support.client import sign_up
from tests.support.furnished import SECRET, character_of, seat_of, user_of
from tests.support.live import together

ROLL = {"ability": "reason", "idempotency_key": "roll 1"}


@pytest.fixture
def player(keeper):
    player = keeper.invite("Robin")
    character_of(player)
    return player


def commands(client):
    return Counter(entry["command"] for entry in client.get("/log", limit=1000)["entries"])


def test_one_roll_sent_to_two_replicas_at_once_is_rolled_once(api, player, replica):
    twins = [player, player.but(url=replica.url)] * 2
    for key in "abcde":
        roll = ROLL | {"idempotency_key": key}
        first, *rest = together(*(partial(api, c, "make_meddling_move", **roll) for c in twins))
        assert first.ok()["result"]["roll"]["dice"]
        assert rest == [first] * 3
    assert commands(player)["make_meddling_move"] == 5


def test_a_late_repeat_gets_the_first_answer_by_either_api_and_any_token(keeper, player):
    first = apis.rest(player, "make_meddling_move", **ROLL).ok()
    keeper.post("/phase/advance", to="night", force=True)
    phone = player.but({"Authorization": "Bearer " + player.post("/v1/me/tokens")["token"]})
    assert apis.rest(phone, "make_meddling_move", **ROLL).ok() == first
    again = apis.graphql(player, "make_meddling_move", **ROLL).ok()
    assert (again["version"], again["result"]) == (first["version"], first["result"])


def test_the_same_key_with_another_request_is_refused(api, player):
    version = api(player, "make_meddling_move", **ROLL).ok()["version"]
    for name, values in (("make_day_move", ROLL), ("make_meddling_move", ROLL | {"modifier": 1})):
        answer = api(player, name, **values)
        assert (answer.status, answer.code) == (422, "idempotency_mismatch")
    assert player.get()["version"] == version


def test_a_key_belongs_to_one_identity_in_one_campaign(api, keeper, player):
    user = user_of(keeper, "1001")
    user.post("/v1/invites/accept", code=keeper.post("/invites")["code"])
    elsewhere = keeper.but(campaign_id=keeper.post("/v1/campaigns", name="B")["result"]["id"])
    made = [
        api(client, "create_character", name="Theo", idempotency_key="k").ok()["result"]["id"]
        for client in (keeper, player, user, elsewhere)
    ]
    assert len(set(made)) == 4


def test_a_refusal_uses_up_no_key(api, player):
    assert api(player, "make_night_move", **ROLL).code == "wrong_phase"
    assert api(player, "make_day_move", **ROLL, if_version=1).code == "version_conflict"
    api(player, "make_meddling_move", **ROLL).ok()


def test_a_repeat_is_matched_before_the_version(api, player):
    guarded = ROLL | {"if_version": player.get()["version"]}
    assert (
        api(player, "make_day_move", **guarded).ok() == api(player, "make_day_move", **guarded).ok()
    )


def test_a_repeat_after_an_undo_does_not_roll_again(api, keeper, player):
    first = api(player, "make_meddling_move", **ROLL).ok()
    version = keeper.post("/undo")["version"]
    again = api(player, "make_meddling_move", **ROLL).ok()
    assert again == {"version": first["version"], "result": None, "events": [], "prompts": []}
    assert keeper.get()["version"] == version


def test_a_repeated_undo_goes_back_once(api, keeper):
    for text in "AB":
        keeper.post("/lore", text=text)
    assert api(keeper, "undo", idempotency_key="u") == api(keeper, "undo", idempotency_key="u")
    assert [lore["text"] for lore in keeper.get("/lore")] == ["A"]


def test_a_repeat_is_shown_as_the_caller_may_now_see_it(api, keeper):
    other = keeper.invite("Robin", "keeper")
    seat, prepare = (
        seat_of(other),
        partial(api, other, "add_clue", text=SECRET, idempotency_key="k"),
    )
    version = prepare().ok()["version"]
    keeper.patch(f"/seats/{seat}", role="player")
    assert prepare().ok() == {"version": version, "result": None, "events": [], "prompts": []}
    keeper.delete(f"/seats/{seat}")
    assert prepare().code == "not_found"


def test_creating_a_campaign_twice_with_one_key_makes_one(api, server, replica):
    sam, values = sign_up(server.url), {"name": "Summer", "idempotency_key": "k"}
    twins = [sam, sam.but(url=replica.url)] * 2
    first, *rest = together(*(partial(api, c, "create_campaign", **values) for c in twins))
    assert rest == [first] * 3
    assert api(sam, "create_campaign", **values | {"name": "Fall"}).code == "idempotency_mismatch"
    assert [each["id"] for each in sam.get("/v1/campaigns")] == [first.ok()["result"]["id"]]
    assert api(sign_up(server.url), "create_campaign", **values).ok() != first.ok()


def test_any_string_but_the_empty_one_is_a_key(api, keeper):
    assert api(keeper, "add_lore", text="A", idempotency_key="").code == "invalid"
    long = {"text": "A", "idempotency_key": "k '\"%" * 1000}
    assert api(keeper, "add_lore", **long).ok() == api(keeper, "add_lore", **long).ok()


@pytest.mark.parametrize("form", ["{etag}", "W/{etag}", '"{version}"', "{version}"])
def test_if_match_takes_an_etag_or_a_version(keeper, form):
    read = keeper.request("GET", "")
    tag = form.format(etag=read.headers["ETag"], version=read.json()["version"])
    guarded = keeper.but({"If-Match": tag})
    guarded.post("/lore", text="A")
    problem = guarded.refused("POST", "/lore", text="B")
    assert (problem["status"], problem["code"]) == (412, "version_conflict")


def test_a_version_is_judged_by_the_log_and_not_by_a_replicas_cache(api, keeper, replica):
    behind = keeper.but(url=replica.url)
    old = behind.post("/lore", text="A")["version"]
    new = keeper.post("/lore", text="B")["version"]
    assert api(behind, "add_lore", text="C", if_version=old).code == "version_conflict"
    keeper.post("/lore", text="D")
    api(behind, "add_lore", text="E", if_version=new + 1).ok()


def test_four_players_roll_25_times_each_all_at_once(api, keeper, replica):
    players = [keeper.invite(str(n)).but(url=(keeper, replica)[n % 2].url) for n in range(4)]
    for each in players:
        character_of(each)
    rolls = [partial(api, each, "make_day_move", ability="reason") for each in players] * 25
    answers = [answer.ok() for answer in together(*rolls)]
    entries = keeper.get("/log", limit=1000)["entries"]
    assert [entry["version"] for entry in entries] == list(range(1, 110))
    logged = {e["version"]: [event["text"] for event in e["events"]] for e in entries[9:]}
    assert logged == {a["version"]: [event["text"] for event in a["events"]] for a in answers}


def test_two_keepers_advance_from_one_step_and_the_clock_moves_once(api, keeper, player, replica):
    keepers = keeper, keeper.invite("Kim", "keeper").but(url=replica.url)
    answers = together(
        *(partial(api, k, "advance_phase", from_step="new_mystery") for k in keepers)
    )
    assert {answer.code for answer in answers} == {None, "step_changed"}
    assert keeper.get("/clock")["step"] == "day_play"


def test_a_double_click_turns_one_key(api, keeper, player, replica):
    mira = keeper.get("/characters")[0]["id"]
    move = keeper.post("/moves/day", character_id=mira, ability="reason", dice=[1, 1])["result"]
    click = {"move_id": move["id"], "key_id": "child-1"}
    clicks = (partial(api, c, "turn_key", **click) for c in (player, player.but(url=replica.url)))
    assert {answer.code for answer in together(*clicks)} == {None, "key_turned"}
    assert keeper.get(f"/moves/{move['id']}")["roll"]["keys"] == ["child-1"]
