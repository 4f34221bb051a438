"""Erasing over the API: what goes, who may ask, and what the asking gives away."""

import asyncio
import json
import threading
from io import BytesIO
from secrets import token_hex

import httpx
import pytest
from PIL import Image

from degoya.engine.reading.verify import faults_of
from degoya.game.words import MARK
from degoya.operations import OPERATIONS
from degoya.store.database import Database
from tests.support import apis
from tests.support.archives import archive_of, import_as_keeper, whole_log
from tests.support.client import sign_up, start_campaign
from tests.support.furnished import character_of, seat_of, user_of
from tests.support.live import EventStream, eventually, together
from tests.support.marked_play import MARKER, PLAYS, marked_play
from tests.support.postgres import query
from tests.support.server import Server
from tests.support.stored_words import tables_holding


def erase(client, **body):
    return client.post("/erase", **body)["result"]["places"]


def preview(client, **body):
    return client.call("POST", "/erase?preview=true", body)["result"]["places"]


def words_of(preview):
    return [match["word"] for match in preview["matches"]]


def said(client):
    events = (event for entry in whole_log(client) for event in entry["events"])
    return [event["words"] for event in events if event["type"] == "message_sent"]


def all_reads(client):
    """Every read that needs no id, the export and recaps among them, and the stream."""
    simple = (
        op.path.replace("{campaign_id}", client.campaign_id)
        for op in OPERATIONS.values()
        if op.method == "GET" and op.path_ids in ([], ["campaign_id"])
    )
    campaign = client.get()
    paths = [*simple, "/metadata/pins", "/log?limit=1000"]
    paths += [f"/recap?session={n}" for n in range(1, campaign["clock"]["session"] + 1)]
    texts = [client.request("GET", path).text for path in paths]
    with client.stream("/stream?after=0&patch=true") as response:
        return "".join([*texts, json.dumps(EventStream(response).until(campaign["version"]))])


async def verified(url, campaign_id):
    """What `degoya verify` finds in one campaign."""
    db = await Database.connect(url, 1)
    try:
        return await faults_of(db, campaign_id)
    finally:
        db.close()


@pytest.fixture(scope="module")
def replica(server):
    with Server(server.database_url, poll_seconds=0.5) as other:
        yield other


@pytest.mark.parametrize("play", PLAYS)
def test_a_text_goes_from_everywhere_while_another_replica_plays_on(server, replica, play):
    keeper = import_as_keeper(server.url, archive_of(marked_play(play).entries[:90]))
    id, there = keeper.campaign_id, keeper.but(url=replica.url)
    player = keeper.invite(f"{MARKER} Robin").but(url=replica.url)
    player.post("/v1/me/tokens", name=MARKER)
    player.post("/notes", text=MARKER, private=True)
    player.call("PUT", f"/metadata/pins/{id}", {"value": {MARKER: [f"a {MARKER}"]}})
    keeper.call("PUT", "/v1/refs/channel", {"campaign_id": id, "data": MARKER})
    hook = """insert into webhooks (campaign_id, id, name, url, format, maker_id, maker_seat_id,
              version, entry_id) values ($1, 'w', $2, $3, 'json', '', '', 1, '')"""
    query(server.database_url, hook, id, MARKER, f"{server.url}/healthz")
    last = there.post("/messages", text=MARKER)["version"]
    for client in (keeper, there):
        assert MARKER in str(client.get(at=last - 1))
    before, etag = keeper.get(), there.request("GET", f"?at={last - 1}").headers["etag"]
    assert tables_holding(server.database_url, MARKER) >= {"entries", "accounts", "tokens", "refs"}

    must_stop, versions = threading.Event(), []

    def play_on():
        while not must_stop.is_set() or len(versions) < 5:
            versions.append(player.post("/rolls", expression="2d6")["version"])

    def erase_it():
        try:
            eventually(lambda: versions)
            return keeper.post("/erase", text=MARKER)
        finally:
            must_stop.set()

    with there.stream(f"/stream?after={last}&patch=true") as response:
        receipt = together(play_on, erase_it)[1]
        versions.append(player.post("/rolls", expression="2d6")["version"])
        heard = EventStream(response).until(versions[-1])[receipt["version"] - last - 1 :]
    assert sorted([*versions, receipt["version"]]) == list(range(last + 1, versions[-1] + 1))
    assert [event["type"] for event in heard[0]["events"]] == ["words_erased"]
    assert "campaign" in heard[0]
    assert MARKER not in json.dumps(heard)

    assert tables_holding(server.database_url, MARKER) == set()
    assert there.request("GET", f"?at={last - 1}", headers={"If-None-Match": etag}).is_success
    for version in range(1, last + 1):
        assert MARKER not in there.request("GET", f"?at={version}").text
    assert keeper.get(at=last) == there.get(at=last)
    assert keeper.get()["clock"]["day"] == before["clock"]["day"]
    assert MARKER not in all_reads(there) + all_reads(player)
    keeper.post("/undo", to_version=last // 2)
    assert MARKER not in str(there.get())
    assert tables_holding(server.database_url, MARKER) == set()
    copy = import_as_keeper(server.url, keeper.request("GET", "/export").content)
    assert copy.get()["name"] == keeper.get()["name"]
    assert asyncio.run(verified(server.database_url, id)) == []


def test_a_writer_with_a_stale_state_cannot_copy_the_words_back(server):
    keeper = start_campaign(server.url)
    # It polls too seldom to notice.
    with Server(server.database_url, poll_seconds=600) as stale:
        there = keeper.but(url=stale.url)
        mira = character_of(there, "Quillfeather")
        # As an erasure leaves the database, before any replica is told.
        rewrite = """update entries set events = replace(events::text, 'Quillfeather', $2)::json
                     where campaign_id = $1"""
        query(server.database_url, rewrite, keeper.campaign_id, MARK)
        append = """insert into entries (campaign_id, version, id, at, command, format, events,
                    undoable) select $1, max(version) + 1, 'gone', now(), 'erase_words', 2,
                    '[{"type": "words_erased"}]', false from entries where campaign_id = $1"""
        query(server.database_url, append, keeper.campaign_id)
        rolled = there.post("/moves/day", character_id=mira, ability="reason")
    assert rolled["events"][0]["character"] == MARK
    assert tables_holding(server.database_url, "Quillfeather") == set()


def test_a_preview_lists_the_words_and_changes_nothing(api, keeper):
    for text in ("Ring Brightwater", "No", "BRIGHTWATER again"):
        version = keeper.post("/messages", text=text)["version"]
    looked = api(keeper, "erase_words", text="brightwater", preview=True).ok()
    assert (looked["result"]["places"], looked["version"], looked["events"]) == (2, version, [])
    assert looked["result"]["matches"] == [{"word": "Brightwater", "places": 2}]
    assert said(keeper) == ["Ring Brightwater", "No", "BRIGHTWATER again"]
    done = api(keeper, "erase_words", text="brightwater").ok()
    assert (done["result"]["places"], done["version"]) == (2, version + 1)
    assert said(keeper) == ["Ring █", "No", "█ again"]
    russian = whole_log(keeper.but({"Accept-Language": "ru"}))[-1]
    assert (russian["seat_id"], russian["events"][0]["text"][:10]) == (None, "Часть слов")


@pytest.mark.parametrize("body", [{}, {"text": "a", "version": 1}, {"text": " "}, {"version": -1}])
def test_it_takes_one_text_or_one_version(keeper, body):
    assert keeper.refused("POST", "/erase", **body)["status"] == 422


def test_an_entry_is_for_its_author_or_a_keeper(server, keeper):
    robin, kim = keeper.invite("Robin Larkspur"), keeper.invite("Kim")
    first, second = (robin.post("/messages", text=text)["version"] for text in ("One", "Two"))
    assert kim.refused("POST", "/erase", version=first)["code"] == "forbidden"
    assert robin.refused("POST", "/erase", text="One")["code"] == "forbidden"
    assert robin.refused("POST", "/erase", version=second + 1)["code"] == "not_found"
    assert (preview(robin, version=first), erase(robin, version=first)) == (1, 1)
    assert said(kim) == [MARK, "Two"]
    assert erase(keeper, version=second) == 1
    assert erase(robin, version=2) == 3
    assert tables_holding(server.database_url, "Larkspur") == set()


def test_a_keeper_learns_nothing_of_a_whisper_or_a_private_note(keeper):
    robin, kim = keeper.invite("Robin"), keeper.invite("Kim")
    whisper = robin.post("/messages", text="Marrowgate", to_seat_ids=[seat_of(kim)])["version"]
    note = robin.post("/notes", text="Marrowgate", private=True)
    robin.call("PUT", f"/metadata/pins/{note['result']['id']}", {"value": "Marrowgate"})

    def observed(**body):
        pin = f"/metadata/pins/{keeper.campaign_id}"
        revision = keeper.call("PUT", pin, {"value": 1})["revision"]
        count = keeper.post("/erase", **body, preview=True)["result"]
        receipt = keeper.post("/erase", **body)
        moved = keeper.call("PUT", pin, {"value": 1})["revision"] - revision
        return count, receipt | {"version": None}, moved

    assert observed(version=whisper) == observed(version=whisper)
    assert said(kim) == [MARK]
    assert observed(text="Marrowgate") == observed(text="Something never typed")
    assert "Marrowgate" not in str([robin.get("/notes"), robin.get("/metadata/pins")])


def test_a_preview_tells_a_shared_screen_or_a_limited_token_no_secret(api, keeper):
    made = keeper.post("/mysteries", title="The Dam", status="active", keeper_notes="The mayor")
    assert preview(keeper, text="mayor") == 1
    for client in (
        keeper.but({"Degoya-View": "table"}),
        keeper.with_token(scopes=["admin", "read"]),
    ):
        by_text = api(client, "erase_words", text="mayor", preview=True).ok()["result"]
        assert (by_text["places"], by_text["matches"]) == (0, [])
        by_entry = api(client, "erase_words", version=made["version"], preview=True).ok()["result"]
        assert words_of(by_entry) == ["The Dam"]


def test_only_the_chosen_words_go_from_the_log_and_from_metadata(api, keeper):
    pins = f"/metadata/pins/{keeper.campaign_id}"
    keeper.post("/messages", text="Mark is at the supermarket")
    keeper.post("/clues", text="A postmark")
    keeper.call("PUT", pins, {"value": {"Mark": "Denmark", "marks": 2}})
    looked = api(keeper, "erase_words", text="mark", preview=True).ok()["result"]
    found = {match["word"]: match["places"] for match in looked["matches"]}
    assert found == {"Mark": 2, "supermarket": 1, "postmark": 1, "Denmark": 1}
    assert api(keeper, "erase_words", text="mark", only=["Mark"]).ok()["result"]["places"] == 2
    assert said(keeper) == ["█ is at the supermarket"]
    assert keeper.get("/clues")[0]["text"] == "A postmark"
    assert keeper.get(pins)["value"] == {MARK: "Denmark", "marks": 2}


def test_metadata_keeps_its_ids_and_values_and_still_imports(server, keeper):
    mira, pins = character_of(keeper, "Mira"), f"/metadata/pins/{keeper.campaign_id}"
    keeper.call("PUT", pins, {"value": {"who": mira, "Ann": 1, "Bo": 2, "long": "Bo " * 21_000}})
    for text in ("Char", "Ann", "Bo"):
        erase(keeper, text=text)
    copy = import_as_keeper(server.url, keeper.request("GET", "/export").content)
    value = copy.get(f"/metadata/pins/{copy.campaign_id}")["value"]
    assert value == {"who": mira, MARK: 1, "█ (2)": 2, "long": "█ " * 21_000}


def test_a_name_goes_from_the_list_of_devices(keeper):
    robin = keeper.invite("Robin Larkspur")
    seat_id = seat_of(robin)
    robin.post("/v1/me/tokens", name="Robin Larkspur's phone")
    renamed = keeper.patch(f"/seats/{seat_id}", name="Robin")["version"]
    looked = robin.post("/erase", version=renamed, preview=True)["result"]
    assert words_of(looked) == ["Robin Larkspur", "Robin"]
    erase(robin, version=renamed, only=["Robin Larkspur"])
    assert "Larkspur" not in str([robin.get("/v1/me/tokens"), all_reads(robin), all_reads(keeper)])
    assert "Larkspur" not in str(keeper.get(f"/seats/{seat_id}/members"))
    assert robin.get(f"/seats/{seat_id}")["name"] == "Robin"


def test_erasing_a_whisper_does_not_show_who_is_here(keeper):
    robin, kim = keeper.invite("Robin"), keeper.invite("Kim")
    before = keeper.get("/presence")
    version = robin.post("/messages", text="Psst", to_seat_ids=[seat_of(kim)])["version"]
    assert (preview(robin, version=version), erase(robin, version=version)) == (1, 1)
    assert keeper.get("/presence")["seats"][1:] == before["seats"][1:]


def test_an_export_that_an_erasure_overtakes_is_cut_off_quietly(server, keeper):
    for _ in range(16):
        clues = [{"text": token_hex(5000)} for _ in range(100)]
        made = keeper.post("/mysteries", title="B", clues=clues)
        keeper.delete(f"/mysteries/{made['result']['id']}")
    version, errors = keeper.post("/messages", text="Oops")["version"], server.errors()
    with keeper.stream("/export") as response:
        erase(keeper, version=version)
        with pytest.raises(httpx.TransportError):
            response.read()
    assert server.errors() == errors


def test_no_erasure_tells_who_used_a_safety_tool(keeper):
    robin, kim = keeper.invite("Robin"), keeper.invite("Kim")
    card = robin.post("/safety/x-card", text="Not the dog")["version"]
    line = robin.post("/safety/boundaries", kind="line", text="Drowning")["version"]
    for version in (card, line):
        own, other = (each.refused("POST", "/erase", version=version) for each in (robin, kim))
        assert (own["code"], own["detail"]) == (other["code"], other["detail"])
    robin.delete("/v1/me?erase=true")
    now = keeper.get()
    assert (now["x_cards"][0]["text"], now["boundaries"][0]["text"]) == ("Not the dog", "Drowning")
    assert erase(keeper, version=card) == 1
    assert keeper.get()["x_cards"][0]["text"] == MARK


def test_removing_a_line_erases_each_wording_and_the_hashes_of_its_requests(api, server, keeper):
    body, key = {"kind": "line", "text": "Wasp nests"}, {"Idempotency-Key": "a-random-one"}
    added = keeper.call("POST", "/safety/boundaries", body, headers=key)
    id = added["result"]["id"]
    keeper.patch(f"/safety/boundaries/{id}", text="Hornet nests")
    kept = keeper.post("/safety/boundaries", kind="veil", text="Spiders")["result"]
    removed = api(keeper, "remove_boundary", boundary_id=id, idempotency_key="k").ok()
    assert [event["type"] for event in removed["events"]] == ["part_removed", "words_erased"]
    assert api(keeper, "remove_boundary", boundary_id=id, idempotency_key="k").ok() == removed
    assert api(keeper, "remove_boundary", boundary_id=id).code == "not_found"
    assert keeper.get()["boundaries"] == [kept]
    assert tables_holding(server.database_url, "t nests", "p nests") == set()
    hashes = """select num_nonnulls(idempotency_key, request_hash) from entries
                where campaign_id = $1 and version = $2"""
    assert query(server.database_url, hashes, keeper.campaign_id, added["version"]) == 0
    import_as_keeper(server.url, keeper.request("GET", "/export").content)


def test_repeats_are_answered_after_an_erasure(server, keeper):
    def send(path, key, **body):
        return keeper.request("POST", path, body, {"Idempotency-Key": key}).json()

    first = send("/messages", "said", text="Foxglove and thistle")
    erased = send("/erase", "erased", text="Foxglove")
    again = send("/messages", "said", text="Foxglove and thistle")
    assert (again["version"], again["events"][0]["words"]) == (first["version"], "█ and thistle")
    assert send("/rolls", "said", expression="d6")["code"] == "idempotency_mismatch"
    assert send("/erase", "erased", text="Foxglove") == erased | {"result": {"places": None}}
    assert send("/erase", "erased", text="thistle")["code"] == "idempotency_mismatch"
    stale = apis.rest(keeper, "erase_words", text="thistle", if_version=first["version"])
    assert stale.code == "version_conflict"


def test_two_erasures_at_once_both_hold(replica, keeper):
    other = keeper.invite("Kit", "keeper").but(url=replica.url)
    for _ in range(30):
        keeper.post("/messages", text="alpha omega")
    together(lambda: erase(keeper, text="alpha"), lambda: erase(other, text="omega"))
    assert set(said(keeper)) == {"█ █"}


def test_an_account_is_erased_at_each_table_even_one_that_it_left(api, server):
    person, keepers = sign_up(server.url, "Wendeline"), [start_campaign(server.url) for _ in "abc"]
    for keeper in keepers:
        person.post("/v1/invites/accept", code=keeper.post("/invites")["code"])
        there = person.but(campaign_id=keeper.campaign_id)
        character = character_of(there, "Wendeline's double")
        there.post("/messages", text="From Wendeline", to_seat_ids=[seat_of(keeper)])
        keeper.post("/moves/day", character_id=character, ability="reason", fear="The dark")
    there.delete(f"/seats/{seat_of(there)}")
    keepers[0].delete()
    api(person, "delete_account", erase=True).ok()
    assert tables_holding(server.database_url, "Wendeline") == set()
    for keeper in keepers[1:]:
        assert (said(keeper), keeper.get()["characters"][0]["name"]) == ([MARK], MARK)
        assert "The dark" in str(whole_log(keeper))


def test_the_last_keeper_is_refused_and_nothing_is_erased(keeper):
    before = whole_log(keeper)
    assert keeper.refused("DELETE", "/v1/me?erase=true")["code"] == "last_keeper"
    assert whole_log(keeper) == before


def test_a_bot_erases_one_user(server):
    bot = sign_up(server.url, "A bot")
    created = user_of(bot, "1").post("/v1/campaigns", name="Static", settings={"open_join": True})
    bot = bot.but(campaign_id=created["result"]["id"])
    host, guest = user_of(bot, "1"), user_of(bot, "user-4471")
    guest.post("/seats", name="Ottoline")
    for user in (host, guest):
        user.post("/messages", text="Hello")
    assert guest.refused("DELETE", "/v1/me")["code"] == "forbidden"
    assert guest.delete("/v1/me?erase=true") == {"id": "user-4471"}
    assert said(host) == ["Hello", MARK]
    assert guest.refused("GET", "")["code"] == "not_found"
    assert tables_holding(server.database_url, "Ottoline", "user-4471") == set()
    assert host.refused("DELETE", "/v1/me?erase=true")["code"] == "last_keeper"


def test_nothing_is_touched_at_a_seat_that_someone_else_holds(server, keeper):
    robin, other = keeper.invite("Robin"), sign_up(server.url, "A phone")
    seat_id, other = seat_of(robin), other.but(campaign_id=keeper.campaign_id)
    other.post("/v1/invites/accept", code=keeper.post("/invites", seat_id=seat_id)["code"])
    robin.post("/messages", text="Hello")
    before = whole_log(keeper)
    [table] = other.get("/v1/me/erasure")["tables"]
    assert (table["has_shared_seat"], table["places"]) == (True, 0)
    other.delete("/v1/me?erase=true")
    assert whole_log(keeper) == before
    robin.delete("/v1/me?erase=true")
    assert said(keeper) == [MARK]


@pytest.mark.parametrize(
    ("role", "asks", "takes_preparation"),
    [("keeper", False, False), ("keeper", True, True), ("player", True, False)],
)
def test_a_keeper_is_shown_what_will_go_and_just_that_goes(
    api, keeper, role, asks, takes_preparation
):
    assert api(keeper, "preview_erasure").ok()["tables"][0]["is_last_keeper"]
    heir = keeper.invite("Kit", "keeper")
    clue = keeper.post("/clues", text="A wet footprint")["result"]["id"]
    for about_id in (clue, character_of(keeper, "Juno")):
        Image.new("RGB", (8, 8), "teal").save(picture := BytesIO(), "PNG")
        keeper.call("POST", f"/pictures?about_id={about_id}", content=picture.getvalue())
    keeper.post("/messages", text="Ring me")
    keeper.patch(f"/seats/{seat_of(keeper)}", role=role)

    [table] = api(keeper, "preview_erasure", preparation=asks).ok()["tables"]
    game = {"The Summer of Static", "A wet footprint"}
    assert set(words_of(table)) == {"Sam", "Juno", "Ring me", *(game if takes_preparation else ())}
    assert (table["with_preparation"], table["is_last_keeper"]) == (takes_preparation, False)
    assert keeper.refused("DELETE", "/v1/me?preparation=true")["status"] == 422
    before = whole_log(heir)
    api(keeper, "delete_account", erase=True, preparation=asks).ok()
    after = whole_log(heir)[:-1]
    left = {text for text in ("Sam", "Juno", "Ring me", *game) if text in str([after, heir.get()])}
    assert left == game - set(words_of(table))
    changed = [old for old, new in zip(before, after, strict=True) if old != new]
    seen = [entry for entry in changed if role == "keeper" or not entry["events"][0]["secret"]]
    assert table["places"] == len(seen)
    assert table["pictures"] == 2 - len(heir.get("/pictures")) == 1 + takes_preparation


def test_someone_who_left_is_shown_their_words_and_nothing_of_the_table(api, keeper):
    robin = keeper.invite("Robin")
    mira = character_of(robin, "Mira")
    robin.delete(f"/seats/{seat_of(robin)}")
    before = api(robin, "preview_erasure").ok()
    keeper.post("/moves/day", character_id=mira, ability="reason", fear="The dark")
    assert api(robin, "preview_erasure").ok() == before
    [table] = before["tables"]
    assert (table["campaign_name"], words_of(table)) == (None, ["Robin", "Mira"])


def test_an_account_whose_first_name_is_erased_takes_its_seats_new_one(server, keeper):
    person = keeper.invite("Gregory")
    renamed = person.patch(f"/seats/{seat_of(person)}", name="Greta")
    person.post("/erase", version=renamed["version"], only=["Gregory"])
    assert person.get("/v1/me")["name"] == "Greta"
    assert tables_holding(server.database_url, "Gregory") == set()


def test_a_keeper_cannot_rename_an_account_that_sits_elsewhere(server, keeper):
    person = start_campaign(server.url)
    person.post("/v1/invites/accept", code=keeper.post("/invites")["code"])
    erase(keeper, text="Sam")
    assert (keeper.get("/v1/me")["name"], person.get("/v1/me")["name"]) == (MARK, "Sam")
    members = keeper.get(f"/seats/{keeper.get('/seats')[1]['id']}/members")
    assert [member["name"] for member in members] == [MARK]
    assert "Sam" not in str(keeper.get("/v1/me/access"))
