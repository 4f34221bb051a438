import asyncio
import copy
import io
import json
import os
from random import Random

import pytest

from degoya.game.phrase import Refusal
from degoya.transfer.opening import open_file
from degoya.views.campaign import CampaignView
from degoya.views.log import EntryView
from degoya.views.viewer import Viewer
from degoya.views.words import Words
from tests.support.archives import archive_of, send_file
from tests.support.client import sign_up, start_campaign
from tests.support.postgres import query
from tests.support.random_play import random_campaign

FUZZ_CASES = int(os.environ.get("FUZZ_CASES", "40"))


@pytest.fixture(scope="module")
def file(server):
    keeper = start_campaign(server.url)
    keeper.post("/characters", name="Mira")
    keeper.post("/clues", text="A wet matchbook")
    keeper.post("/moves/day", ability="reason", dice=[3, 4])
    keeper.post("/safety/x-card")
    keeper.post("/undo")
    return keeper.request("GET", "/export").content


def event(document, kind):
    return next(e for entry in document["entries"] for e in entry["events"] if e["type"] == kind)


def seat_of(document):
    return document["keeper_seat_id"]


TAMPERING = {
    "newer Degoya": lambda d: d.update(format_version=99),
    "should hold 6 entries, and holds 5": lambda d: d["entries"].pop(),
    "calls itself version 4": lambda d: d["entries"].insert(2, d["entries"].pop(3)),
    "that of an earlier entry": lambda d: d["entries"][2].update(id=d["entries"][1]["id"]),
    "dice do not add up": lambda d: event(d, "dice_rolled")["roll"].update(total=12),
    "may be 6 at most": lambda d: event(d, "dice_rolled")["roll"].update(dice=[7, 1]),
    "does not exist at that point": lambda d: event(d, "dice_rolled").update(move_id="move_x"),
    "cannot be gone back to": lambda d: event(d, "undone").update(to_version=6),
    "its seat could not have sent it": lambda d: d["entries"][4].update(seat_id=seat_of(d)),
    "has no Keeper": lambda d: event(d, "seat_taken").update(role="player"),
    "not a Keeper's seat": lambda d: d.update(keeper_seat_id="seat_x"),
    "200 characters": lambda d: event(d, "part_added")["records"][0].update(name="x" * 201),
    "NUL": lambda d: event(d, "x_card_played").update(words="\0"),
    "no such field": lambda d: d["entries"][0].update(account_id="account_x"),
    "time is out of range": lambda d: d["entries"][1].update(at="9999-12-31T23:59:59-23:00"),
    "it is no command": lambda d: d["entries"][1].update(command="grant_wishes"),
}


def assert_refused(server, file, cause):
    stored = query(server.database_url, "select count(*) from entries")
    account = sign_up(server.url)
    response = send_file(account, file)

    assert (response.status_code, response.json()["code"]) == (422, "invalid")
    assert cause in response.json()["detail"]
    assert account.get("/v1/campaigns") == []
    assert query(server.database_url, "select count(*) from entries") == stored


@pytest.mark.parametrize("cause", TAMPERING)
def test_an_inconsistent_file_is_refused_with_the_reason_and_creates_nothing(server, file, cause):
    document = json.loads(file)
    del document["checksum"]
    TAMPERING[cause](document)
    assert_refused(server, document, cause)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file[: len(file) // 2], "breaks off"),
        (lambda file: file.replace(b"wet matchbook", b"wet matchbooc"), "checksum"),
        (lambda file: file + file, "cannot be read"),
        (lambda file: b'{"format":"degoya-campaign",' + b'"deep":' + b"[" * 100_000, "too deep"),
        (lambda file: b"", "empty"),
        (lambda file: b'{"title": "A mystery"}', "neither a Degoya export nor"),
    ],
)
def test_a_damaged_file_is_refused_with_the_reason(server, file, damage, cause):
    assert_refused(server, damage(file), cause)


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


async def read_every_version(file):
    async for state, entry in (await open_file(io.BytesIO(file), "Kit", "en")).history:
        viewer = Viewer("", state, state.table.keepers()[0])
        CampaignView.of(viewer)
        EntryView.of(viewer, entry)


def test_a_mutated_file_is_refused_or_can_be_read_at_every_version():
    originals = [archive_of(random_campaign(seed, 60)) for seed in range(max(3, FUZZ_CASES // 300))]
    odd = [
        None,
        True,
        -1,
        0,
        2**70,
        1e308,
        "",
        "x",
        "\ud800",
        [],
        {},
        [[]],
        "9999-12-31T23:59:59-23:00",
    ]
    refused = 0
    for case in range(FUZZ_CASES):
        random = Random(case)
        document = copy.deepcopy(random.choice(originals))
        spots = list(places(document))
        node, key = random.choice(spots)
        alike = [other[at] for other, at in spots if at == key]
        if random.random() < 0.2:
            del node[key]
        else:
            node[key] = json.loads(
                json.dumps(random.choice(alike if random.random() < 0.7 else odd))
            )
        try:
            asyncio.run(read_every_version(json.dumps(document).encode()))
        except Refusal as refusal:
            assert refusal.code == "invalid", case
            Words("en").say(refusal.phrase).encode()
            refused += 1
    assert FUZZ_CASES / 10 < refused < FUZZ_CASES
