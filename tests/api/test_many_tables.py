"""One stream for all of a caller's campaigns."""

import asyncio
from collections import defaultdict
from functools import partial

import pytest

from degoya.store import feeds
from degoya.store.database import Database
from tests.support.client import sign_up, start_campaign
from tests.support.feeds import feed_over_events, feed_over_socket
from tests.support.furnished import SECRET, character_of, user_of
from tests.support.live import Refused, together
from tests.support.postgres import copy_rows, query
from tests.support.server import Server

FEED = """subscription($cursor: String) { campaignsChanged(cursor: $cursor) { cursor entry {
  campaign_id: campaignId version locale command events { text }
  prompts { id character_name: characterName user_ids: userIds } } } }"""


over_events, over_socket = partial(feed_over_events, ""), partial(feed_over_socket, FEED)


@pytest.fixture(params=[over_events, over_socket], ids=["sse", "websocket"])
def follow(request):
    return request.param


def open_table(bot, keeper_id, **more):
    keeper = user_of(bot, keeper_id)
    made = keeper.post("/v1/campaigns", name="Channel", settings={"open_join": True}, **more)
    return keeper.but(campaign_id=made["result"]["id"])


def place(entry):
    return entry["campaign_id"], entry["version"]


def write(keeper):
    return keeper.campaign_id, keeper.post("/lore", text="More.")["version"]


def test_a_bot_is_told_whom_each_prompt_waits_for(server, replica, follow):
    bot = sign_up(server.url)
    keeper = open_table(bot, "kay", locale="ru")
    player = user_of(keeper, "pat")
    player.post("/seats", name="Pat")
    character_of(player)
    keeper.patch(settings={"enforce_phases": False})
    with follow(bot.but(url=replica.url)) as feed:
        keeper.post("/clues", text=SECRET)
        assert feed.entry()["events"] == []
        player.post("/moves/night", ability="reason", fear="The dark.")
        entry = feed.entry()
        assert (entry["campaign_id"], entry["locale"]) == (keeper.campaign_id, "ru")
        assert [(p["character_name"], p["user_ids"]) for p in entry["prompts"]] == [(None, ["kay"])]
        keeper.post(f"/prompts/{entry['prompts'][0]['id']}/answer", text="Worse.")
        waiting = [(p["character_name"], p["user_ids"]) for p in feed.entry()["prompts"]]
        assert waiting == [("Mira", ["pat"])]


def test_tables_come_and_go(server, replica, follow):
    bot, host = sign_up(server.url), start_campaign(server.url)
    write(host)
    with follow(bot.but(url=replica.url)) as feed:
        start, own = feed.cursor, open_table(bot, "kay")
        assert place(feed.entry()) == (own.campaign_id, 1)
        code = host.post("/invites")["code"]
        seat = user_of(bot, "pat").post("/v1/invites/accept", code=code, name="Pat")["seat_id"]
        assert place(feed.entry()) == (host.campaign_id, 3)
    later = write(host)
    with follow(bot, start) as feed:
        seen = [place(feed.entry()) for _ in range(3)]
        assert seen == [(own.campaign_id, 1), (host.campaign_id, 3), later]
        host.delete(f"/seats/{seat}")
        write(host)
        assert write(own) == place(feed.entry())


def test_a_user_or_a_limited_token_follows_only_its_own(server, follow):
    bot = sign_up(server.url)
    first, second = open_table(bot, "kay"), open_table(bot, "lee")
    plugin = bot.with_token(scopes=["read"], campaign_id=second.campaign_id)
    with follow(bot) as whole, follow(user_of(bot, "lee")) as users, follow(plugin) as limited:
        assert write(first) == place(whole.entry())
        second.post("/clues", text=SECRET)
        assert SECRET in str(users.entry())
        assert place(limited.entry()) == (second.campaign_id, 2)
        bot.delete(f"/v1/me/tokens/{plugin.token_id}")
        write(second)
        with pytest.raises(Refused, match="unauthenticated"):
            limited.entry()
    with (
        pytest.raises(Refused, match="insufficient_scope"),
        follow(bot.with_token(scopes=["play"])),
    ):
        pass


def test_a_cursor_that_is_not_this_feeds_is_refused(keeper, follow):
    with follow(start_campaign(keeper.url)) as strangers:
        cursors = {
            strangers.cursor: "history_changed",
            "9-abc-1": "history_changed",
            "7": "invalid",
        }
    for cursor, code in cursors.items():
        with pytest.raises(Refused, match=code), follow(keeper, cursor):
            pass


def test_followers_on_two_replicas_agree_and_resume_anywhere(server, replica):
    bot = sign_up(server.url)
    keepers = [open_table(bot, "kay") for _ in range(3)]
    with over_events(bot) as here, over_events(bot.but(url=replica.url)) as there:
        written = together(*(lambda k=k: [write(k) for _ in range(20)] for k in keepers))
        seen = [[(place(f.entry()), f.cursor) for _ in range(60)] for f in (here, there)]
    assert seen[0] == seen[1]
    assert sorted(each for each, _ in seen[0]) == sorted(each for own in written for each in own)
    for at in (0, 17, 58):
        with over_events(bot, seen[0][at][1]) as feed:
            assert place(feed.entry()) == seen[0][at + 1][0]


def test_a_long_absence_is_caught_up_in_order(keeper):
    with over_events(keeper) as feed:
        start = feed.cursor
    missed = [write(keeper) for _ in range(105)]
    with over_events(keeper, start) as feed:
        assert [place(feed.entry()) for _ in missed] == missed


async def prune(url):
    db = await Database.connect(url, 1)
    await feeds.prune(db)
    db.close()


def test_old_places_are_forgotten_but_never_skipped(server):
    keeper, url, cursors = start_campaign(server.url), server.database_url, []
    with over_events(keeper) as feed:
        for _ in range(3):
            assert write(keeper) == place(feed.entry())
            cursors.append(feed.cursor)
    aged = "update feed_spans set created_at = now() - interval '8 days' where campaign_id = $1"
    query(url, aged, keeper.campaign_id)
    together(lambda: asyncio.run(prune(url)))
    missed = write(keeper)
    with over_events(keeper, cursors[-1]) as feed:
        assert place(feed.entry()) == missed
    with pytest.raises(Refused, match="history_changed"), over_events(keeper, cursors[0]):
        pass


def test_a_bot_lists_its_users_tables_by_pages(api, server):
    bot = sign_up(server.url)
    keepers = [open_table(bot, "kay") for _ in range(3)]
    user_of(keepers[0], "pat").post("/seats", name="Pat")
    ids = sorted(each.campaign_id for each in keepers)
    assert api(bot, "list_campaigns").ok() == []
    assert [each["id"] for each in api(bot, "list_campaigns", users=True).ok()] == ids
    assert len(api(user_of(bot, "pat"), "list_campaigns", users=True).ok()) == 1
    first = bot.request("GET", "/v1/campaigns?users=true&limit=2")
    last = bot.request("GET", "/v1/campaigns" + first.links["next"]["url"])
    assert ([each["id"] for each in last.json()], last.links) == (ids[2:], {})
    paged = """query($after: String) {
      campaignsPage(users: true, limit: 2, after: $after) { items { id } hasMore nextAfter } }"""
    page = bot.graphql(paged)["data"]["campaignsPage"]
    assert (page["hasMore"], page["nextAfter"]) == (True, ids[1])
    page = bot.graphql(paged, after=ids[0])["data"]["campaignsPage"]
    assert page == {"items": [{"id": id} for id in ids[1:]], "hasMore": False, "nextAfter": None}


def test_a_thousand_tables_through_a_replicas_death(server):
    bot, url = sign_up(server.url), server.database_url
    model = open_table(bot, "kay")
    id, copies = model.campaign_id, range(1, 1001)
    for _ in range(3):
        write(model)

    def copy(table, where, **changes):
        copy_rows(url, table, where, id, copies=copies, **changes)

    def play_everywhere(version):
        where = f"old.campaign_id = $1 and old.version = {version}"
        copy("entries", where, campaign_id="$1 || n")

    copy("campaigns", "old.id = $1", id="$1 || n")
    copy("members", "old.campaign_id = $1", campaign_id="$1 || n")
    play_everywhere(1)
    expected = {f"{id}{n}": [2, 3, 4] for n in copies}
    seen = defaultdict(list)

    def read(feed, count):
        for _ in range(count):
            entry = feed.entry()
            seen[entry["campaign_id"]].append(entry["version"])

    with Server(url, poll_seconds=0.5) as doomed, over_events(bot.but(url=doomed.url)) as feed:
        play_everywhere(2)
        read(feed, 700)
        play_everywhere(3)
        read(feed, 600)
        doomed.kill()
    assert len(feed.cursor) < 50
    play_everywhere(4)
    for n in range(1, 1001, 100):
        expected[f"{id}{n}"].append(write(model.but(campaign_id=f"{id}{n}"))[1])
    with over_events(bot, feed.cursor) as feed:
        read(feed, 3010 - 1300)
        assert seen == expected
        assert write(model) == place(feed.entry())
