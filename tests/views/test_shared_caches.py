"""In random campaigns, readers who share one cache are each sent what no cache would send them.

`tests/game/test_random_play.py` shows that what no cache would send holds no secret."""

import asyncio
import json
import os
from random import Random
from types import SimpleNamespace

import pytest

from degoya.engine.access.scopes import meets
from degoya.engine.reading.repository import LoadedState
from degoya.engine.reading.view_cache import Tagged
from degoya.game.actions.listing import OFFERED
from degoya.operations import commands
from degoya.operations.actions import menu_of
from degoya.operations.scopes import scope_of
from degoya.store.tokens import Grant
from degoya.views.live.rendering import as_json
from degoya.views.log import EntryView
from degoya.views.menu import Wanted, json_of
from tests.game.test_random_play import in_mid_story
from tests.support.blind_play import menu_at
from tests.support.erasing import erased, of_text, states_of
from tests.views.test_patches import CAMPAIGNS, Follower, Replica, seated

STEPS = int(os.environ.get("DEGOYA_RANDOM_STEPS", 40))
SCOPES = {op.name: scope_of(op) for op in commands.operation.operations if op.name in OFFERED}


class Reader(Follower):
    def __init__(self, replica, seat_id, language, scopes=None, *, barred=False, table_view=False):
        super().__init__(replica, seat_id, language, table_view=table_view)
        self.grant, self.barred = Grant(scopes), barred
        self.principal = self.principal.limited_to(self.grant)

    async def cached(self):
        call, replica = self.call(), self.replica
        engine = SimpleNamespace(views=replica.views, repository=self)
        head_id, entry = replica.head.entry_id, replica.play.entries[-1]
        return (
            json_of((await menu_of(engine, call, call.viewer, barred=self.barred)).actions),
            as_json(await Tagged(replica.views, call.viewer, head_id).pieces()).decode(),
            replica.views.entry_json(call.viewer, head_id, entry).decode(),
        )

    async def entries(self, campaign_id, head, start, end):
        return self.replica.play.entries[start - 1 : end]

    def fresh(self):
        play, viewer = self.replica.play, self.call().viewer
        allowed = frozenset(name for name, scope in SCOPES.items() if meets(self.grant, scope))
        return (
            json_of(menu_at(play, viewer, Wanted(allowed, self.barred)).actions),
            self.fresh_read(),
            EntryView.of(viewer, play.entries[-1]).model_dump_json(),
        )


def readers(replica):
    """Each differs from some other in one thing that a cache's key must hold."""
    keeper, first, *others = replica.play.state.table.seats
    return [
        Reader(replica, keeper, "en"),
        Reader(replica, keeper, "en", barred=True),
        Reader(replica, keeper, "en", table_view=True),
        Reader(replica, keeper, "en", ["read", "play"]),
        Reader(replica, first, "en"),
        Reader(replica, first, "ru"),
        Reader(replica, first, "en", ["read", "play"]),
        Reader(replica, first, "en", ["read"]),
        *(Reader(replica, other, "en") for other in others),
    ]


def erase(replica, text):
    play = replica.play
    play.entries = erased(play.entries, of_text(text, ruleset=play.state.game.base_ruleset))
    play.states = states_of(play.entries)
    replica.head = LoadedState(play.state, play.entries[-1].id)


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_each_reader_gets_what_no_cache_would_give(seed):
    play, chance = in_mid_story(seed), Random(seed)
    replica = Replica(play, megabytes=30)
    everyone = readers(replica)

    async def follow():
        for step in range(STEPS):
            is_erasing = step == STEPS // 2
            if is_erasing:
                assert "The Dam" in (await everyone[0].cached())[1]
                erase(replica, "The Dam")
            play.step()
            await replica.catch_up()
            # Whoever comes first builds what the rest may share, so the order varies.
            present = seated(everyone, play)
            chance.shuffle(present)
            sent = {reader: await reader.cached() for reader in present}
            is_rewound = is_erasing or play.entries[-1].undoes
            for reader in present if is_rewound else present[-2:]:
                for cached, fresh in zip(sent[reader], reader.fresh(), strict=True):
                    assert json.loads(cached) == json.loads(fresh)
            if is_rewound:
                # A past version is rendered in another way, which must give the same view.
                past = await replica.views.past_campaign(present[0].call().viewer)
                assert as_json(past).decode() == sent[present[0]][1]

    asyncio.run(follow())
