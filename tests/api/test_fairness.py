"""The limits that keep one caller from harming another's table. The benchmark times them."""

import json
from contextlib import ExitStack, suppress

import pytest

from degoya.store.snapshots import KEPT_BYTES
from tests.support import abuse
from tests.support.client import Client, start_campaign
from tests.support.furnished import character_of
from tests.support.live import eventually, together
from tests.support.postgres import query
from tests.support.server import Server


def problem_on(connection):
    received = b""
    while b"}" not in received:
        received += connection.recv(4096)
    return json.loads(received.partition(b"\r\n\r\n")[2])


def test_a_full_campaign_refuses_more_by_name_and_can_be_trimmed(keeper):
    for _ in range(4):
        last = keeper.post("/mysteries", **abuse.heavy_mystery())["result"]["id"]
    problem = keeper.refused("POST", "/mysteries", **abuse.heavy_mystery())
    assert (problem["code"], "8 MB" in problem["detail"]) == ("limit_reached", True)
    keeper.delete(f"/mysteries/{last}")
    keeper.post("/mysteries", **abuse.heavy_mystery())


def test_a_campaign_over_the_limit_opens_plays_exports_and_can_be_trimmed(keeper, server):
    character_of(keeper)
    mystery = keeper.post("/mysteries", **abuse.heavy_mystery(1.5))["result"]["id"]
    with Server(server.database_url, campaign_megabytes=1) as strict:
        keeper = keeper.but(url=strict.url)
        assert len(keeper.get()["clues"]) == 150
        keeper.post("/moves/meddling", ability="reason", dice=[5, 5], description=abuse.LONG_TEXT)
        keeper.post("/clues", text="A wet towel.", status="found")
        keeper.post("/safety/boundaries", kind="line", text=abuse.LONG_TEXT)
        file = keeper.request("GET", "/export").content
        assert keeper.call("POST", "/v1/campaigns/import", content=file)["result"]["clues"]
        assert keeper.refused("POST", "/lore", text=abuse.LONG_TEXT)["code"] == "limit_reached"
        keeper.delete(f"/mysteries/{mystery}")
        keeper.post("/lore", text=abuse.LONG_TEXT)
        keeper.post("/undo", to_version=3)
        assert len(keeper.get()["clues"]) == 150


def test_a_body_that_does_not_arrive_is_given_up(replica):
    with abuse.raw_request(Client(replica.url), "POST", "/v1/accounts", declared=99) as connection:
        assert problem_on(connection)["status"] == 408


def test_unfinished_bodies_spend_only_their_senders_budget(keeper, server):
    other, large = start_campaign(server.url), abuse.heavy_mystery(0.5)
    with ExitStack() as sockets:

        def is_refused():
            """The probe can itself push out a body that is still arriving, so keep adding them."""
            unfinished = {"declared": 2_000_000, "body": b" " * 1_990_000}
            with suppress(ConnectionError):
                sockets.enter_context(abuse.raw_request(keeper, "POST", "/lore", **unfinished))
            problem = keeper.request("POST", "/lore", large).json()
            return problem["status"] == 429 and "8000000 bytes" in problem["detail"]

        eventually(is_refused)
        keeper.post("/lore", text="Play goes on.")
        other.post("/mysteries", **large)
    eventually(lambda: keeper.request("POST", "/mysteries", large).is_success)


def test_aliases_share_one_budget(keeper):
    keeper.post("/mysteries", **abuse.heavy_mystery())
    aliases = " ".join(f"a{n}: text" for n in range(29))
    asked = f"query($id: String!) {{ clues(campaignId: $id) {{ {aliases} }} }}"
    [error] = keeper.graphql(asked, id=keeper.campaign_id)["errors"]
    assert (error["extensions"]["code"], "32000000 bytes" in error["message"]) == (
        "too_large",
        True,
    )


def test_links_that_multiply_are_refused(keeper):
    abuse.tangled(keeper)
    answer = keeper.graphql(abuse.ALIASES, id=keeper.campaign_id)
    assert (answer["data"], answer["errors"][0]["extensions"]["code"]) == (None, "too_large")


def test_aliases_of_one_read_each_get_their_own_fields(keeper):
    keeper.post("/mysteries", title="Many", clues=[{"text": "A"}] * 2)
    asked = """query($id: String!) {
      texts: clues(campaignId: $id) { text }
      titles: clues(campaignId: $id) { mystery { title } }
      mysteries(campaignId: $id) { clues { text } } }"""
    assert keeper.graphql(asked, id=keeper.campaign_id)["data"] == {
        "texts": [{"text": "A"}] * 2,
        "titles": [{"mystery": {"title": "Many"}}] * 2,
        "mysteries": [{"clues": [{"text": "A"}] * 2}],
    }


def test_values_are_counted_over_all_root_fields(keeper):
    abuse.tangled(keeper)
    answer = keeper.graphql(abuse.aliased_elements(30), id=keeper.campaign_id)
    [error] = answer["errors"]
    assert (answer["data"], error["extensions"]["code"]) == (None, "too_large")
    assert "500000 values" in error["message"] and error["path"] != ["a0"]


def test_a_long_computation_gives_what_a_short_one_would(keeper):
    clues = [{"text": str(n)} for n in range(1000)]
    for _ in range(3):
        keeper.post("/mysteries", title="Many", clues=clues)
    asked = "query($id: String!) { campaign(id: $id) { clues { text } } }"
    assert keeper.graphql(asked, id=keeper.campaign_id) == {
        "data": {"campaign": {"clues": clues * 3}}
    }
    for read in (keeper.get()["clues"], keeper.get("/clues")):
        assert [clue["text"] for clue in read] == [clue["text"] for clue in clues * 3]


def test_only_the_first_of_many_debts_list_their_choices(keeper):
    abuse.in_debt(keeper, 600, 200)
    debts = [prompt for prompt in keeper.get()["prompts"] if prompt["kind"] == "clue"]
    offered = [debt for debt in debts if debt["can_answer"]]
    assert len(debts) == 200 and 0 < len(offered) < 20
    assert all(len(debt["choices"]) >= 600 for debt in offered)
    assert not any(debt["choices"] for debt in debts[len(offered) :])
    keeper.post(f"/prompts/{offered[0]['id']}/answer", choices=[offered[0]["choices"][0]["id"]])
    assert keeper.get(f"/prompts/{debts[len(offered)]['id']}")["can_answer"]


@pytest.mark.parametrize("backward", [False, True])
def test_a_page_of_large_entries_is_short_and_leaves_no_gap(keeper, backward):
    for _ in range(6):
        mystery = keeper.post("/mysteries", **abuse.heavy_mystery())["result"]["id"]
        last = keeper.delete(f"/mysteries/{mystery}")["version"]
    pages = [keeper.get("/log", **({"before": last + 1} if backward else {}))]
    while pages[-1]["has_more"]:
        versions = [entry["version"] for entry in pages[-1]["entries"]]
        place = {"before": versions[0]} if backward else {"after": versions[-1]}
        pages.append(keeper.get("/log", **place))
    seen = sorted(entry["version"] for page in pages for entry in page["entries"])
    assert len(pages) > 1 and seen == list(range(1, last + 1))


def test_long_polls_do_not_use_up_a_callers_reads(keeper):
    def speak():
        assert keeper.get()["version"] == 1
        return keeper.post("/lore", text="A")["version"]

    polls = [lambda: keeper.get("/log", after=1, wait=50)["entries"][0]["version"]] * 12
    assert set(together(*polls, speak)) == {2}


def test_snapshots_are_pruned_and_the_past_still_opens(keeper, server):
    keeper.post("/mysteries", **abuse.heavy_mystery())
    for n in range(12):
        keeper.post("/lore", text=str(n))
        keeper.post("/undo")
    kept = "select sum(octet_length(state)) from snapshots where campaign_id = $1"
    eventually(lambda: query(server.database_url, kept, keeper.campaign_id) <= KEPT_BYTES)
    assert [lore["text"] for lore in keeper.get(at=7)["lore"]] == ["2"]
