"""What releases from 0.3.0 on stored of other games, a table's own included, opens whole."""

import json

import pytest

from tests.faults.programs import succeed
from tests.released.releases import HERE, RELEASES, kept
from tests.released.test_stored_data import faults, reads_of
from tests.support.archives import import_as_keeper, send_file
from tests.support.client import Client, sign_up
from tests.support.server import Server

pytestmark = pytest.mark.parametrize("release", RELEASES[2:])


def test_a_released_backup_opens_whole(release, database_url):
    succeed(database_url, "restore", str(HERE / release / "degoya.backup"))
    with Server(database_url) as server:
        for table in kept(release, "other-games.json"):
            for seen in (table["keeper"], table["table"]):
                reader = Client(server.url, None, table["campaign_id"], seen["headers"])
                assert faults(reads_of(reader), seen["reads"]) == []

        expected = kept(release, "expected.json")
        keeper = Client(server.url, None, expected["campaign_id"], expected["keeper"]["headers"])
        mark = keeper.get("/me/read-mark")
        assert mark["read_version"] == expected["beside_the_log"]["read_version"]


def test_released_exports_rulesets_and_packs_open(release, server):
    for table in kept(release, "other-games.json"):
        export, ruleset, pack = (
            table["files"][name].encode() for name in ("export", "ruleset", "pack")
        )
        keeper, expected = import_as_keeper(server.url, export), table["keeper"]["reads"]
        expected["campaign"]["id"] = keeper.campaign_id
        assert faults(reads_of(keeper), expected) == []

        account = sign_up(server.url)
        started = send_file(account, ruleset, "/v1/campaigns/from-ruleset", name="Again")
        keeper = account.but(campaign_id=started.raise_for_status().json()["result"]["id"])
        given = len(keeper.get("/mysteries"))  # A ruleset may bring a mystery of its own.
        send_file(keeper, pack, "/pack").raise_for_status()
        titles = [mystery["title"] for mystery in json.loads(pack)["mysteries"]]
        assert [mystery["title"] for mystery in keeper.get("/mysteries")[given:]] == titles != []
