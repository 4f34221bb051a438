"""In random campaigns, a stock JSON Patch library applied to the stream gives the fresh read."""

import asyncio
import json
import os
import random

import jsonpatch
import pytest

from degoya.engine.access.call import Membership, TableCall
from degoya.engine.access.principal import Principal
from degoya.engine.reading.patch_stream import PatchStream
from degoya.engine.reading.repository import LoadedState
from degoya.engine.reading.view_cache import Tagged, ViewCache
from degoya.views.campaign import CampaignView
from degoya.views.live.patches import patch_between
from degoya.views.live.rendering import Rendering, as_json
from degoya.views.words import LANGUAGES
from degoya_client._patch import apply_patch
from tests.game.secrecy import in_the_open, markers, taken_as_rewards
from tests.game.test_random_play import in_mid_story

CAMPAIGNS = int(os.environ.get("DEGOYA_RANDOM_CAMPAIGNS", 3))
STEPS = int(os.environ.get("DEGOYA_RANDOM_STEPS", 50))


class Replica:
    """What the engine keeps of one campaign, with the play's own record for a database."""

    def __init__(self, play, megabytes=10):
        self.play, self.views = play, ViewCache(megabytes)
        self.head = LoadedState(play.state, play.entries[-1].id)

    async def catch_up(self):
        self.head = await self.head.after(self.play.state, self.play.entries[-1])

    async def at(self, campaign_id, version):
        return LoadedState(self.play.states[version], self.play.entries[version - 1].id)


class Follower:
    def __init__(self, replica, seat_id, language, *, table_view=False):
        self.replica, self.seat_id = replica, seat_id
        self.principal = Principal(table_view=table_view, language=language)
        self.compact = language == "en"
        self.version, self.patches, self.wholes = replica.head.state.version, 0, 0
        self.reconnect()

    def reconnect(self):
        self.stream, self.copy = (
            PatchStream(self.replica, self.replica.views, compact=self.compact),
            None,
        )

    def call(self):
        head, membership = self.replica.head, Membership("account", self.seat_id, {})
        return TableCall(self.principal, "reader", "campaign", membership=membership, head=head)

    async def copies(self):
        """Its copy of the campaign after each entry that it had not seen."""
        async for update in self.stream.updates(
            self.call(), self.replica.play.entries[self.version :]
        ):
            sent, self.version = json.loads(update.json), self.version + 1
            if update.is_patch:
                operations = {step["op"] for step in sent} - ({"move"} if self.compact else set())
                assert operations <= {"add", "remove", "replace"}
            self.copy = jsonpatch.apply_patch(self.copy, sent, True) if update.is_patch else sent
            self.patches, self.wholes = (
                self.patches + update.is_patch,
                self.wholes + (not update.is_patch),
            )
            assert self.copy["version"] == self.version
            yield self.copy

    def fresh_read(self):
        """Built with no cache at all."""
        return CampaignView.of(self.call().viewer).model_dump_json()


def followers(replica):
    seats = list(replica.play.state.table.seats)
    return [
        Follower(replica, seat_id, language, table_view=table_view)
        for seat_id, table_view in ((seats[0], False), (seats[0], True), (seats[1], False))
        for language in LANGUAGES
    ]


def seated(everyone, play):
    return [each for each in everyone if each.seat_id in play.state.table.seats]


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_patches_give_the_fresh_read_after_every_command(seed):
    play, chance = in_mid_story(seed), random.Random(seed)
    replica = Replica(play)
    everyone = followers(replica)

    async def follow():
        for _ in range(STEPS):
            play.step()
            await replica.catch_up()
            for follower in seated(everyone, play):
                if chance.random() < 0.03:
                    follower.reconnect()
                [copy], fresh = [each async for each in follower.copies()], follower.fresh_read()
                assert copy == json.loads(fresh)
                cached = Tagged(replica.views, follower.call().viewer, replica.head.entry_id)
                assert as_json(await cached.pieces()).decode() == fresh

    asyncio.run(follow())
    assert sum(each.patches for each in everyone) > 5 * sum(each.wholes for each in everyone)


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_a_late_reader_gets_each_version_but_nothing_that_was_undone(seed):
    play, chance = in_mid_story(seed), random.Random(seed)
    replica = Replica(play)
    everyone = followers(replica)[::2]
    reads = {follower: {} for follower in everyone}

    async def follow():
        for _ in range(STEPS):
            play.step()
            await replica.catch_up()
            for follower in seated(everyone, play):
                reads[follower][play.state.version] = json.loads(follower.fresh_read())
                if chance.random() < 0.1:
                    async for copy in follower.copies():
                        check(follower, copy)

    def check(follower, copy):
        then, sees_secrets = reads[follower][copy["version"]], follower.call().viewer.sees_secrets
        to = play.state.game.rewound_to(copy["version"])
        if sees_secrets or (to is None and then["keeper_notes"] is None):
            assert copy == then
        else:
            *earlier, game = (each.game for each in play.states[: (to or copy["version"]) + 1])
            for marker in markers(json.dumps(copy)) - in_the_open(game):
                assert marker in taken_as_rewards(game)
                assert any(marker in in_the_open(each) for each in earlier)

    asyncio.run(follow())
    assert all(each.patches for each in seated(everyone, play))


def test_a_compact_patch_makes_a_new_roll_out_of_the_last(table, keeper, mira, theo):
    mira.rolls("day", "miss")
    theo.rolls("day", "miss")
    before = Rendering(keeper.viewer(), None, 10**6)
    mira.rolls("day", "weak_hit")
    after = Rendering(keeper.viewer(), before, 10**6).pieces
    plain, compact = (patch_between(before.pieces, after, compact=way) for way in (False, True))
    assert b"Key of the Child" in plain
    assert b"Key of the Child" not in compact
    for apply in (jsonpatch.apply_patch, apply_patch):
        copy = apply(json.loads(as_json(before.pieces)), json.loads(compact))
        assert copy == json.loads(as_json(after))
