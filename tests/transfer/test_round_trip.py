import json
import re
from pathlib import Path

import jsonschema_rs
import pytest

from tests.support.archives import archive_of, import_as_keeper, send_file, whole_log
from tests.support.client import Client, sign_up
from tests.support.postgres import query
from tests.support.random_play import random_campaign
from tests.support.server import Server

SCHEMA = Path(__file__).parents[2] / "schema/export.schema.json"


def exported(keeper):
    response = keeper.request("GET", "/export")
    assert response.is_success, response.text
    return response.content


def without_identity(keeper, text):
    return text.replace(keeper.campaign_id, "")


def as_seen_by(seat_id, entry):
    """Without other seats' whispers and private notes."""

    def is_hidden(event):
        to = event.get("to_seat_ids", [])
        return (to or event.get("private")) and seat_id not in (event["seat_id"], *to)

    blank = {"type": "withheld", "secret": False}
    events = [blank if is_hidden(event) else event for event in entry["events"]]
    sender = {"command": "withheld", "seat_id": None} if events[0] is blank else {}
    return entry | sender | {"events": events}


@pytest.fixture
def played(keeper):
    """A little of everything, ending in an undo."""
    player = keeper.invite("Robin")
    player.post("/characters", name="Ёжик \x7f\ufeff\u2028📼")
    keeper.post("/clues", text="The key is in the piano")
    player.call("POST", "/moves/day", {"ability": "reason"}, headers={"Idempotency-Key": "k-77"})
    player.post("/safety/x-card", text="Not that")
    player.post("/moves/meddling", ability="reason")
    keeper.post("/undo")
    return keeper, player


@pytest.mark.parametrize("seed", range(3))
def test_a_random_campaign_exports_and_imports_to_the_same_file(server, seed):
    original = archive_of(random_campaign(seed, 250))
    first = import_as_keeper(server.url, original)
    file = exported(first)
    second = import_as_keeper(server.url, file)

    maker = original["keeper_seat_id"]
    assert json.loads(file)["entries"] == [as_seen_by(maker, e) for e in original["entries"]]
    assert without_identity(second, exported(second).decode()) == without_identity(
        first, file.decode()
    )
    assert jsonschema_rs.is_valid(json.loads(SCHEMA.read_text()), json.loads(file))


def test_another_server_gets_the_same_state_history_and_undo(played, database_url):
    keeper, _ = played
    with Server(database_url) as other:
        moved = import_as_keeper(other.url, exported(keeper))

        assert moved.get() | {"id": ""} == keeper.get() | {"id": ""}
        assert whole_log(moved) == whole_log(keeper)
        assert moved.get(at=5) | {"id": ""} == keeper.get(at=5) | {"id": ""}
        for table in (keeper, moved):
            table.post("/undo")
        assert moved.get() | {"id": ""} == keeper.get() | {"id": ""}
        assert moved.get()["moves"] == []


def test_the_other_seats_wait_for_invites(played, server):
    keeper, player = played
    moved = import_as_keeper(server.url, exported(keeper))
    seat_id = player.get()["me"]["seat_id"]

    assert player.but(campaign_id=moved.campaign_id).refused("GET", "")["code"] == "not_found"
    player.post("/v1/invites/accept", code=moved.post("/invites", seat_id=seat_id)["code"])
    back = player.but(campaign_id=moved.campaign_id)
    assert back.post("/moves/day", ability="reason")["result"]["status"] == "rolled"
    assert back.get("/clues") == []


def test_the_file_names_no_account_user_token_invite_or_key(played, server):
    keeper, player = played
    bot = sign_up(server.url, "A bot").but({"Degoya-User": "chat-user-4471"})
    code = keeper.post("/invites")["code"]
    bot.post("/v1/invites/accept", code=code, name="Lee")
    file = exported(keeper).decode()

    accounts = [each.get("/v1/me")["id"] for each in (keeper, player, bot)]
    for private in (*accounts, keeper.token, player.token, "chat-user-4471", code, "k-77"):
        assert private not in file
    assert "The key is in the piano" in file


def test_only_a_keeper_exports_and_never_into_the_tables_view(played):
    keeper, player = played
    for caller in (player, keeper.but({"Degoya-View": "table"})):
        assert caller.refused("GET", "/export")["code"] == "forbidden"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
        lambda text: re.sub(r'T([\d:]{8})[.\d]*Z"', r' \1+00:00"', text).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    ],
    ids=["byte-order mark", "UTF-16", "CRLF", "indented", "times respelled", "3.0 for 3"],
)
def test_a_file_saved_another_way_is_the_same_campaign(played, server, saved):
    keeper, _ = played
    moved = import_as_keeper(server.url, saved(exported(keeper).decode()))
    assert moved.get()["characters"] == keeper.get()["characters"]


def test_a_preview_stores_nothing_and_a_repeat_makes_one_campaign(played, server):
    file, account = exported(played[0]), sign_up(server.url)

    preview = send_file(account, file, preview="true").json()
    assert (preview["version"], len(preview["result"]["characters"])) == (8, 1)
    assert account.get("/v1/campaigns") == []

    first, again = (send_file(account, file, headers={"Idempotency-Key": "move"}) for _ in "12")
    assert first.json() == again.json()
    assert len(account.get("/v1/campaigns")) == 1
    assert send_file(Client(server.url), file).status_code == 401


def test_graphql_exports_and_imports_too(played):
    keeper, _ = played
    file = keeper.graphql("query($c: String!) { export(campaignId: $c) }", c=keeper.campaign_id)
    mutation = "mutation($f: String!) { importCampaign(input: {file: $f}) { version warnings } }"
    answer = keeper.graphql(mutation, f=file["data"]["export"])
    assert answer == {"data": {"importCampaign": {"version": 8, "warnings": []}}}


@pytest.mark.parametrize("as_in_format_1", [False, True], ids=["now", "stored with no event"])
def test_an_edit_that_changes_nothing_can_be_read_undone_past_and_imported(
    keeper, server, as_in_format_1
):
    player, items = keeper.invite("Robin"), [{"name": "A walkman"}]
    made = player.post("/characters", name="Mira", items=items)
    same = player.patch(f"/characters/{made['result']['id']}", items=items)
    assert [event["type"] for event in whole_log(keeper)[-1]["events"]] == ["part_updated"]
    if as_in_format_1:
        emptied = """update entries set events = '[]', format = 1, undoable = false
            where campaign_id = $1 and version = $2"""
        keeper.post("/lore", text="The lake was a town.")
        query(server.database_url, emptied, keeper.campaign_id, same["version"])

    assert same["version"] in [entry["version"] for entry in whole_log(player)]
    assert keeper.request("GET", "/recap").is_success
    keeper.post("/undo", to_version=made["version"] - 1)
    assert send_file(sign_up(keeper.url), exported(keeper)).is_success
