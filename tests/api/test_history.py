"""ETags, past versions, the log and undo."""

from datetime import UTC, datetime

import pytest

from tests.support.furnished import SECRET, character_of, user_of


def etag(client, path=""):
    return client.request("GET", path).headers["ETag"]


def test_an_unchanged_campaign_answers_304_until_any_replica_changes_it(keeper, replica):
    known = keeper.but({"If-None-Match": f'"other", W/{etag(keeper)}'})
    for url in (keeper.url, replica.url):
        response = known.but(url=url).request("GET", "")
        assert (response.status_code, response.content) == (304, b"")
        assert response.headers["ETag"] == etag(keeper)
        assert response.headers["Cache-Control"].startswith("private")
    keeper.but(url=replica.url).post("/lore", text="News")
    assert known.get()["lore"][0]["text"] == "News"


def test_an_etag_differs_by_viewer_and_language(still_table):
    table, keeper = still_table, still_table.keeper
    others = keeper.but({"Degoya-View": "table"}), keeper.but({"Accept-Language": "ru"})
    viewers = (keeper, table.owner, table.rival, table.spectator, *others)
    assert len({etag(viewer) for viewer in viewers}) == len(viewers)
    thief = table.stranger.but({"If-None-Match": etag(keeper)})
    assert thief.request("GET", "").status_code == 404


def test_the_viewers_part_of_an_etag_is_too_long_to_aim_at(keeper):
    """It keys a cache of views, and depends on ids that a player's account may choose."""
    before = etag(keeper)
    code = keeper.post("/invites", seat_id=keeper.get()["me"]["seat_id"])["code"]
    user_of(keeper, "1001").post("/v1/invites/accept", code=code)
    assert etag(keeper) != before
    assert len(before.strip('"').split(".")[2]) >= 32


def test_the_past_is_shown_as_it_was_and_offers_nothing(api, keeper):
    mira = character_of(keeper)
    keeper.patch(f"/characters/{mira}", name="Theo")
    past = api(keeper, "get_campaign", at=2).ok()
    assert (past["version"], past["characters"][0]["name"]) == (2, "Mira")
    assert not (past["can_undo"] or past["characters"][0]["can_make_day_move"])
    assert api(keeper, "get_campaign", at=3) == api(keeper, "get_campaign")
    assert [api(keeper, "get_campaign", at=at).status for at in (0, 4, -1)] == [404, 404, 422]


@pytest.mark.parametrize(
    ("asked", "versions", "has_more"),
    [
        ({"limit": 2}, [1, 2], True),
        ({"after": 4, "limit": 3}, [5, 6, 7], False),
        ({"after": 3, "limit": 3}, [4, 5, 6], True),
        ({"after": 7}, [], False),
        ({"after": 2**31 - 1}, [], False),
        ({"before": 99, "limit": 2}, [6, 7], True),
        ({"before": 3, "limit": 2}, [1, 2], False),
        ({"after": 2, "before": 5}, [3, 4], False),
        ({"before": 0}, [], False),
    ],
    ids=str,
)
def test_the_log_pages_both_ways(api, keeper, asked, versions, has_more):
    for text in "ABCDEF":
        keeper.post("/lore", text=text)
    page = api(keeper, "get_log", **asked).ok()
    assert ([entry["version"] for entry in page["entries"]], page["has_more"]) == (
        versions,
        has_more,
    )


def test_an_entry_names_its_command_and_prompts_and_a_secret_one_only_its_place(api, keeper):
    player = keeper.invite("Robin")
    character_of(player)
    keeper.post("/clues", text=SECRET)
    opened = player.post("/moves/meddling", ability="reason")["prompts"]
    secret, move = api(player, "get_log", after=3).ok()["entries"]
    assert (secret["version"], secret["command"], secret["events"]) == (4, None, [])
    assert (move["command"], move["seat_id"]) == (
        "make_meddling_move",
        player.get()["me"]["seat_id"],
    )
    assert move["prompts_opened"] == [prompt["id"] for prompt in opened]
    assert datetime.fromisoformat(move["at"]).tzinfo == UTC


def test_undo_brings_back_the_prompts_of_an_earlier_phase(api, table):
    keeper, asked = table.keeper, table.keeper.get("/prompts")
    keeper.post("/phase/advance", to="night", force=True)
    assert api(keeper, "answer_prompt", prompt_id=asked[0]["id"]).code == "prompt_closed"
    undo = api(keeper, "undo").ok()
    assert (undo["version"], undo["result"]["to_version"]) == (table.version + 2, table.version)
    assert [entry["command"] for entry in undo["result"]["rewound"]] == ["advance_phase"]
    assert undo["prompts"] == asked == keeper.get("/prompts")
    api(keeper, "answer_prompt", prompt_id=asked[0]["id"]).ok()


def test_going_back_to_an_undo_says_what_is_lost_again(api, keeper):
    lore = keeper.post("/lore", text="The lake was a town")["version"]
    undo = keeper.post("/undo")["version"]
    keeper.post("/undo", to_version=lore)
    preview = api(keeper, "get_undo_preview", to_version=undo).ok()
    assert [entry["version"] for entry in preview["rewound"]] == [lore]
    assert "takes back" in preview["text"]
    done = api(keeper, "undo", to_version=undo).ok()
    assert lore in [entry["version"] for entry in done["result"]["rewound"]]
    assert keeper.get()["lore"] == []


def test_undo_spares_the_table_and_can_be_taken_back(api, keeper):
    keeper.post("/lore", text="Undone")
    player = keeper.invite("Robin")
    player.post("/safety/boundaries", kind="line", text="Spiders")
    before = keeper.patch(settings={"pace": "quick"})["result"]
    api(keeper, "undo").ok()
    after = keeper.get()
    assert after["lore"] == []
    assert all(after[key] == before[key] for key in ("seats", "boundaries", "settings"))
    api(keeper, "undo", to_version=before["version"]).ok()
    assert player.get("/lore") == before["lore"]


def everything(api, client):
    last = client.get()["version"]
    past = [api(client, "get_campaign", at=at) for at in range(1, last + 1)]
    return str([past, api(client, "get_log").ok(), api(client, "get_recap").ok()])


def test_a_clue_revealed_by_mistake_is_gone_after_an_undo(api, table):
    reveal = f"/clues/{table.secret_ids['clue_id']}/reveal"
    version = table.keeper.post(reveal)["version"]
    assert SECRET in everything(api, table.owner)
    table.keeper.post("/undo")
    assert SECRET not in everything(api, table.owner)
    assert api(table.owner, "get_campaign", at=version).code == "not_found"
    api(table.keeper, "get_campaign", at=version).ok()
    [kept], [blank] = (
        api(client, "get_log", after=version - 1, limit=1).ok()["entries"]
        for client in (table.keeper, table.owner)
    )
    assert (kept["undone"], blank["undone"], blank["events"]) == (True, True, [])
    assert kept["events"]


def test_revealing_a_thing_never_shows_its_drafts(api, table):
    clue = f"/clues/{table.secret_ids['clue_id']}"
    table.keeper.patch(clue, text="A harmless wording")
    table.keeper.post(f"{clue}/reveal")
    seen = everything(api, table.owner)
    assert "A harmless wording" in seen
    assert SECRET not in seen
