"""A file is read a piece at a time, and what it may build is bounded."""

import asyncio
import io
import json
import unicodedata
from random import Random

import pytest
from pydantic import TypeAdapter

from degoya.game.history import Replay
from degoya.game.phrase import Refusal
from degoya.game.state.campaign import State
from degoya.importers import decoding
from degoya.importers.json_text import read_json
from degoya.importers.mystery import read_mystery
from degoya.importers.pack import read_pack
from degoya.rulesets import new_state
from degoya.store import formats
from degoya.transfer import members, opening, scanning
from degoya.transfer.archive import Checksum
from degoya.views.words import Words
from tests.support import abuse
from tests.support.archives import archive_of
from tests.support.client import start_campaign
from tests.support.random_play import random_campaign


def replayed(file, campaign_bytes=8_000_000):
    async def replay():
        data = file if isinstance(file, bytes) else json.dumps(file).encode()
        opened = await opening.open_file(io.BytesIO(data), "Kit", "en", campaign_bytes)
        return [entry async for _, entry in opened.history]

    return asyncio.run(replay())


def why_refused(read, *arguments):
    with pytest.raises(Refusal) as refused:
        read(*arguments)
    return Words("en").say(refused.value.phrase)


def export(keeper):
    return keeper.request("GET", "/export").content


@pytest.fixture(scope="module")
def text():
    document, checksum = archive_of(random_campaign(1, 40)), Checksum()
    for entry in document["entries"]:
        checksum.add(entry)
    return json.dumps(document | {"checksum": str(checksum)}, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_large_file_reads_the_same_in_pieces_of_any_size(text, encoding, monkeypatch):
    whole = replayed(text.encode())
    monkeypatch.setattr(opening, "WHOLE_BYTES", 100)
    monkeypatch.setattr(members, "_PIECE", len(encoding))
    assert replayed(text.replace("\n", "\r\n").encode(encoding)) == whole


@pytest.mark.parametrize("insert", ["", "@", ","])
def test_a_fault_is_placed_at_its_line_in_a_file_of_any_size(text, insert, monkeypatch):
    at = text.index(",\n", len(text) // 4)
    damaged, line = text[:at] + insert + text[at:] * bool(insert), text.count("\n", 0, at) + 1
    assert why_refused(replayed, damaged.encode()) == why_refused(read_json, damaged)
    monkeypatch.setattr(opening, "WHOLE_BYTES", 100)
    assert f"line {line}." in why_refused(replayed, damaged.encode())


@pytest.mark.parametrize("value", ["1" * 5000, "1e" + "9" * 30, '"\\udc00"', "[" * 300])
def test_a_value_that_cannot_be_held_is_refused(value):
    file = f'{{"format": "degoya-campaign",\n"name": {value}}}'.encode()
    assert "line 2 is too deep or too large" in why_refused(replayed, file)


def lined(document):
    """The file with an entry to a line, as an export has them."""
    entries = ",\n".join(map(json.dumps, document["entries"]))
    heading = json.dumps({k: v for k, v in document.items() if k not in ("entries", "checksum")})
    return f'{heading[:-1]}, "entries": [\n{entries}\n]}}'


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 3,', '"version": 3.0,', None),
        ("},\n{", "}\n,\n\n{", None),
        ("},\n{", "}\n{", "line 3"),
        ("},\n{", "},,\n{", "line 2"),
        ('"version": 3,', '"version": NaN,', "line 4"),
        ('"version": 3,', '"version": "\\udc00",', "line 4 is too deep or too large"),
        ('"version": 3,', f'"version": {"[" * 300}{"]" * 300},', "line 4 is too deep or too large"),
    ],
    ids=range(7),
)
def test_an_entry_on_one_line_is_read_as_strictly_as_any_other(text, old, new, cause, monkeypatch):
    monkeypatch.setattr(opening, "WHOLE_BYTES", 100)
    file = lined(json.loads(text)).replace(old, new, 1).encode()
    if cause:
        assert cause in why_refused(replayed, file)
    else:
        assert replayed(file) == replayed(text.encode())


def test_numbers_in_metadata_come_back_as_they_were(keeper):
    numbers = [10**30, 0.1, -2.5e-7]
    keeper.call("PUT", f"/metadata/dice/{keeper.campaign_id}", {"value": numbers})
    opened = asyncio.run(opening.open_file(io.BytesIO(export(keeper)), "Kit", "en"))
    assert [json.loads(item.value) for item in opened.metadata] == [numbers]


def test_a_large_file_that_needs_cleaning_is_refused_by_name(text, monkeypatch):
    monkeypatch.setattr(opening, "WHOLE_BYTES", 100)
    assert "over 0.0001 MB" in why_refused(replayed, f"```json\n{text}\n```".encode())
    russian = text.replace("campaign_elsewhere", "кампания").encode("cp1251", "ignore")
    assert "UTF-8 or UTF-16" in why_refused(replayed, russian)


@pytest.mark.parametrize("filling", [[[]] * 500_000, ["x" * 100_000] * 101], ids=["values", "text"])
def test_one_entry_is_bounded(text, filling):
    document = json.loads(text)
    document["entries"][1]["events"] = filling
    assert "10000000 characters or 500000 values" in why_refused(replayed, document)


def test_the_longest_text_comes_back_from_its_longest_spelling(keeper):
    keeper.patch("", keeper_notes="🦉" * 200_000)
    keeper.post("/lore", text="," * 10_000)
    assert replayed(json.loads(export(keeper))) == replayed(export(keeper))


def test_the_number_of_undos_is_bounded(text, monkeypatch):
    monkeypatch.setattr(scanning, "MOST_UNDOS", 3)
    undos = [{"events": [{"to_version": version}]} for version in range(1, 5)]
    assert "over 3 different" in why_refused(replayed, json.loads(text) | {"entries": undos})


def test_a_state_may_be_three_times_the_limit(keeper):
    keeper.post("/mysteries", **abuse.heavy_mystery(0.25))
    assert replayed(export(keeper), 100_000)
    keeper.post("/mysteries", **abuse.heavy_mystery(0.1))
    why = why_refused(replayed, export(keeper), 100_000)
    assert "entry 3" in why and "0.3 MB" in why and "DEGOYA_CAMPAIGN_MEGABYTES" in why


def test_a_game_is_kept_only_until_the_last_undo_that_needs_it(keeper):
    def made_and_removed():
        made = keeper.post("/mysteries", **abuse.heavy_mystery(0.1))
        keeper.delete(f"/mysteries/{made['result']['id']}")
        return made

    for _ in range(5):
        made = made_and_removed()
        keeper.post("/undo")
        keeper.delete(f"/mysteries/{made['result']['id']}")
    assert replayed(export(keeper), 100_000)
    for made in reversed([made_and_removed() for _ in range(5)]):
        keeper.post("/undo", to_version=made["version"])
    assert "later undos" in why_refused(replayed, export(keeper), 100_000)
    assert replayed(export(keeper))


@pytest.fixture(scope="module")
def furnished(server):
    keeper = start_campaign(server.url)
    mira = keeper.post("/characters", name="Mira")["result"]["id"]
    keeper.post(f"/characters/{mira}/conditions", text="Shaken")
    keeper.post("/lore", text="A")
    return export(keeper)


def first_event(document, version):
    return document["entries"][version - 1]["events"][0]


def orphan(document):
    first_event(document, 3)["records"][0]["character_id"] = "character_gone"


def crowd(document):
    [record] = first_event(document, 3)["records"]
    first_event(document, 3)["records"] += [record | {"id": f"condition_{n}"} for n in range(20)]


def remove_holder(document):
    event, holder = first_event(document, 4), first_event(document, 2)["part_id"]
    del event["records"]
    event.update(type="part_removed", part="character", part_id=holder)


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [(orphan, "belongs to nothing"), (crowd, "one too many"), (remove_holder, "to nothing")],
)
def test_checking_only_what_changed_lets_no_bad_part_in(furnished, tamper, cause):
    document = json.loads(furnished)
    del document["checksum"]
    tamper(document)
    assert cause in why_refused(replayed, document)


def test_accents_are_composed_as_the_standard_library_would():
    random = Random(0)
    for _ in range(200):
        text = "".join(random.choices("aé\u0301\u0323\u0344\u0f73\u0f71—", [1, 1, *[5] * 6], k=60))
        assert decoding.nfc(text) == unicodedata.normalize("NFC", text)
    assert decoding.nfc("\u0301\u0323" * 100_000) == "\u0323" * 100_000 + "\u0301" * 100_000


def test_a_line_end_is_one_across_pieces():
    assert decoding.decode(b"a" + b"\r\n" * 150_000 + b"b") == "a" + "\n" * 150_000 + "b"


@pytest.mark.parametrize("read", [read_mystery, read_pack])
def test_json_of_very_many_values_is_not_parsed(read):
    assert "250000 values" in why_refused(read, b'{"clues":[' + b"[]," * 200_000 + b"[]]}")


def test_a_state_dumped_in_pieces_is_what_one_call_would_give(monkeypatch):
    monkeypatch.setattr(formats, "_DUMPED_TOGETHER", 2)
    whole = TypeAdapter(State).dump_json
    entries = random_campaign(2, 120)
    replay = Replay(new_state(), {entry.undoes for entry in entries}, {})
    for state in map(replay.take, entries):
        assert formats.dump_state(state) == whole(state)
