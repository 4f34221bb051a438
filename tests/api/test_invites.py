from datetime import UTC, datetime, timedelta

import pytest

from tests.support.client import Client, sign_up
from tests.support.furnished import character_of, seat_of
from tests.support.live import together
from tests.support.postgres import query


def accept(api, url, code, **values):
    return api(Client(url), "accept_invite", code=code, **values)


@pytest.mark.parametrize("role", ["keeper", "player", "spectator"])
def test_an_invite_makes_an_account_and_a_seat_for_each_who_takes_it(api, keeper, role):
    code = api(keeper, "create_invite", role=role).ok()["code"]
    for name in ("Ёжик", "李 娜"):
        joined = accept(api, keeper.url, code, name=name).ok()
        campaign = Client(keeper.url, joined["token"], joined["campaign_id"]).get()
        assert campaign["me"] == {"seat_id": joined["seat_id"], "role": role}
        assert campaign["seats"][-1]["name"] == name


def test_a_newcomer_needs_a_name_and_an_account_brings_its_own(api, keeper):
    code = keeper.post("/invites")["code"]
    assert accept(api, keeper.url, code).fields == ["name"]
    robin = sign_up(keeper.url, "Robin")
    joined = api(robin, "accept_invite", code=f" {code}\n").ok()
    assert (joined["token"], keeper.get("/seats")[-1]["name"]) == (None, "Robin")


def test_one_identity_has_one_seat_however_it_races(api, keeper, replica):
    code, robin = keeper.post("/invites", role="keeper")["code"], sign_up(keeper.url)
    twins = [robin, robin.but(url=replica.url)] * 2
    joined = together(*(lambda c=c: api(c, "accept_invite", code=code).ok() for c in twins))
    assert len({each["seat_id"] for each in joined}) == 1
    assert len(keeper.get("/seats")) == 2


def test_a_player_who_finds_a_keepers_invite_keeps_their_seat(api, keeper):
    player = keeper.invite("Robin")
    api(player, "accept_invite", code=keeper.post("/invites", role="keeper")["code"]).ok()
    to_seat = keeper.post("/invites", seat_id=seat_of(keeper))["code"]
    assert api(player, "accept_invite", code=to_seat).code == "already_seated"
    assert player.get()["me"]["role"] == "player"


def test_a_seats_invite_is_for_one_use_in_that_seats_role(api, keeper, replica):
    player = keeper.invite("Robin")
    character, seat = character_of(player), seat_of(player)
    assert api(player, "create_invite", role="player").code == "forbidden"
    invite = api(player, "create_invite", role="keeper", seat_id=seat).ok()
    assert invite["role"] == "player"

    urls = (keeper.url, replica.url) * 2
    answers = together(*(lambda url=url: accept(api, url, invite["code"]) for url in urls))
    assert sorted(answer.status for answer in answers) == [200, 404, 404, 404]
    phone = Client(keeper.url, min(answers, key=lambda a: a.status).body["token"])
    phone = phone.but(campaign_id=keeper.campaign_id)
    assert phone.get()["me"] == {"seat_id": seat, "role": "player"}
    assert phone.post("/moves/meddling", ability="reason")["result"]["character_id"] == character


def test_invites_are_listed_without_codes_stored_hashed_and_revoked(api, keeper, server):
    player = keeper.invite("Robin")
    own = player.post("/invites", seat_id=seat_of(player))
    assert [each["id"] for each in api(player, "list_invites").ok()] == [own["id"]]
    listed = api(keeper, "list_invites").ok()
    assert len(listed) == 2
    row = "select i::text || encode(hash, 'escape') from invites i where id = $1"
    assert own["code"] not in str(listed) + query(server.database_url, row, own["id"])
    api(keeper, "revoke_invite", invite_id=own["id"]).ok()
    assert accept(api, keeper.url, own["code"]).code == "not_found"


def test_an_invite_expires(api, keeper, server):
    invite = api(keeper, "create_invite", hours=2).ok()
    ends, made = (datetime.fromisoformat(invite[key]) for key in ("expires_at", "created_at"))
    assert (ends - made, ends.tzinfo) == (timedelta(hours=2), UTC)
    query(server.database_url, "update invites set expires_at = now() where id = $1", invite["id"])
    assert accept(api, keeper.url, invite["code"], name="Kim").code == "not_found"
    assert keeper.get("/invites") == []


def _change_role_and_back(keeper, seat):
    keeper.patch(f"/seats/{seat}", role="player")
    keeper.patch(f"/seats/{seat}", role="keeper")


def _remove(keeper, seat):
    keeper.delete(f"/seats/{seat}")


def _evict(keeper, seat):
    [member] = keeper.get(f"/seats/{seat}/members")
    keeper.delete(f"/seats/{seat}/members/{member['id']}")


@pytest.mark.parametrize("fall", [_change_role_and_back, _remove, _evict])
def test_an_invite_dies_with_its_maker(api, keeper, fall):
    maker = keeper.invite("Robin", "keeper")
    code = maker.post("/invites", role="keeper")["code"]
    fall(keeper, seat_of(maker))
    assert accept(api, keeper.url, code, name="Kim").code == "not_found"


@pytest.mark.parametrize("fall", [_change_role_and_back, _remove])
def test_an_invite_dies_with_its_seat(api, keeper, fall):
    seat = seat_of(keeper.invite("Robin", "keeper"))
    code = keeper.post("/invites", seat_id=seat)["code"]
    fall(keeper, seat)
    assert accept(api, keeper.url, code).code == "not_found"


def test_a_bad_token_or_a_user_without_one_makes_no_account(api, keeper):
    code = keeper.post("/invites")["code"]
    for client in (Client(keeper.url, "dgy_wrong"), Client(keeper.url).but({"Degoya-User": "1"})):
        assert api(client, "accept_invite", code=code, name="Kim").code == "unauthenticated"
