"""What was stored with any release opens, whole, with this one."""

import asyncio

import asyncpg
import pytest

from degoya.game.events import EVENTS
from tests.faults.programs import operate
from tests.released.releases import RELEASES, contains, kept
from tests.support.archives import import_as_keeper, whole_log
from tests.support.client import Client
from tests.support.server import Server


def reads_of(client):
    return {"campaign": client.get(), "log": whole_log(client)}


async def restore(url, dump):
    connection = await asyncpg.connect(url)
    await connection.execute(dump)
    await connection.close()


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_database_opens_whole(release, database_url):
    expected = kept(release, "expected.json")
    asyncio.run(restore(database_url, kept(release, "database.sql")))
    with Server(database_url, webhook_senders=0) as server:
        keeper, player = (
            Client(server.url, None, expected["campaign_id"], expected[who]["headers"])
            for who in ("keeper", "player")
        )
        assert list(contains(reads_of(keeper), expected["keeper"]["reads"])) == []
        assert list(contains(reads_of(player), expected["player"]["reads"])) == []
        assert list(contains(player.get("/v1/refs"), expected["refs"])) == []
        assert [hook["id"] for hook in keeper.get("/webhooks")] == [expected["webhook_id"]]

        repeat = expected["repeat"]
        again = player.call("POST", "/characters", **repeat["request"])
        assert (again["version"], again["result"]["id"]) == (repeat["version"], repeat["id"])
        keeper.post("/undo", to_version=repeat["version"] // 2)
        verified = operate(database_url, "verify")
        assert verified.returncode == 0, verified.stdout + verified.stderr


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_export_opens_whole(release, server):
    keeper = import_as_keeper(server.url, kept(release, "export.json"))
    expected = kept(release, "expected.json")["keeper"]["reads"]
    expected["campaign"]["id"] = keeper.campaign_id
    assert list(contains(reads_of(keeper), expected)) == []


def test_the_samples_hold_every_type_of_event():
    files = (kept(release, "export.json") for release in RELEASES)
    held = {e["type"] for file in files for entry in file["entries"] for e in entry["events"]}
    assert held >= {event.model_fields["type"].default for event in EVENTS}


def test_a_loss_is_noticed():
    expected = {"clues": [{"text": "a"}, {"text": "b"}], "xp": 2, "day": 3}
    found = {"clues": [{"text": "a"}, {"text": "c"}], "day": 3, "new": True}
    assert list(contains(found, expected)) == ["$.clues[1].text", "$.xp"]
