import pytest

from tests.support.client import Client
from tests.support.furnished import SECRET, character_of, seat_of
from tests.support.live import together


def second_device(client):
    code = client.post("/invites", seat_id=seat_of(client))["code"]
    token = Client(client.url).post("/v1/invites/accept", code=code)["token"]
    return Client(client.url, token, client.campaign_id)


def test_anyone_renames_their_seat_and_only_keepers_change_roles(api, keeper):
    player = keeper.invite("Robin")
    seat = seat_of(player)
    assert api(player, "update_seat", seat_id=seat, name="Rob").ok()["result"]["name"] == "Rob"
    assert api(player, "update_seat", seat_id=seat, role="keeper").code == "forbidden"
    changed = api(keeper, "update_seat", seat_id=seat, role="keeper").ok()["result"]
    assert (changed["name"], changed["role"]) == ("Rob", "keeper")


def test_a_change_of_role_holds_at_once_on_another_replica(api, keeper, replica):
    other = keeper.invite("Robin", "keeper").but(url=replica.url)
    then = api(other, "add_clue", text=SECRET).ok()["version"]
    keeper.patch(f"/seats/{seat_of(other)}", role="player")
    assert api(other, "add_clue", text="Another").code == "forbidden"
    assert SECRET not in str([other.get(), other.get(at=then), other.get("/log")])
    keeper.patch(f"/seats/{seat_of(other)}", role="keeper")
    api(other, "add_clue", text="Another").ok()


def test_a_removed_player_is_a_stranger_and_the_character_stays(api, keeper, replica):
    player = keeper.invite("Robin").but(url=replica.url)
    character_of(player)
    api(keeper, "remove_seat", seat_id=seat_of(player)).ok()
    assert api(player, "make_meddling_move", ability="reason").code == "not_found"
    assert api(player, "get_campaign").code == "not_found"
    assert keeper.get("/characters")[0]["seat_id"] == seat_of(keeper)


def test_the_keeper_rolls_for_an_absent_player_then_hands_the_character_over(api, keeper):
    absent, heir = keeper.invite("Robin"), keeper.invite("Kim")
    mira = character_of(absent)
    absent.patch(f"/characters/{mira}", away=True)
    roll = {"character_id": mira, "ability": "reason"}
    events = api(keeper, "make_meddling_move", **roll).ok()["events"]
    assert [e for e in events if "Sam" in e["text"] and "Mira" in e["text"]]
    api(keeper, "update_character", character_id=mira, seat_id=seat_of(heir), away=False).ok()
    api(heir, "make_meddling_move", **roll).ok()
    assert api(absent, "make_meddling_move", **roll).code == "forbidden"
    actors = [entry["seat_id"] for entry in absent.get("/log")["entries"][-3:]]
    assert actors == [seat_of(keeper), seat_of(keeper), seat_of(heir)]


def test_one_lost_device_is_evicted(api, keeper):
    player = keeper.invite("Robin")
    phone, seat = second_device(player), seat_of(player)
    character_of(phone)
    own, lost = api(player, "list_members", seat_id=seat).ok()
    assert (own["current"], lost["current"]) == (True, False)
    assert api(player, "get_member", seat_id=seat, member_id=lost["id"]).ok() == lost
    elsewhere = {"seat_id": seat_of(keeper), "member_id": lost["id"]}
    assert api(keeper, "remove_member", **elsewhere).code == "not_found"
    api(player, "remove_member", seat_id=seat, member_id=lost["id"]).ok()
    assert api(phone, "create_character", name="Theo").code == "not_found"
    assert seat_of(player) == seat


def _leave(api, client, seat, member):
    return api(client, "remove_seat", seat_id=seat)


def _step_down(api, client, seat, member):
    return api(client, "update_seat", seat_id=seat, role="player")


def _evict_oneself(api, client, seat, member):
    return api(client, "remove_member", seat_id=seat, member_id=member)


def _delete_account(api, client, seat, member):
    return api(client, "delete_account")


def place_of(client):
    seat = seat_of(client)
    return client, seat, client.get(f"/seats/{seat}/members")[0]["id"]


WAYS_OUT = pytest.mark.parametrize("go", [_leave, _step_down, _evict_oneself, _delete_account])


@WAYS_OUT
def test_the_last_keeper_cannot_go_even_if_an_empty_keepers_seat_remains(api, keeper, go):
    assert go(api, *place_of(keeper)).code == "last_keeper"
    keeper.invite("Robin", "keeper").delete("/v1/me")
    before = keeper.get()
    assert go(api, *place_of(keeper)).code == "last_keeper"
    assert keeper.get() == before


@WAYS_OUT
def test_of_two_keepers_who_go_at_once_one_stays(api, keeper, replica, go):
    places = place_of(keeper), place_of(keeper.invite("Robin", "keeper").but(url=replica.url))
    answers = together(*(lambda place=place: go(api, *place) for place in places))
    assert {answer.code for answer in answers} == {None, "last_keeper"}
