"""A table that knows no rule plays each game from its actions alone.

For a long run: DEGOYA_BLIND_CAMPAIGNS=30 DEGOYA_BLIND_STEPS=600 pytest -s, on this file.
"""

import os
from collections import Counter
from random import Random

import pytest

from degoya.game.invariants import check_invariants
from degoya.rulesets import shipped_ids
from degoya.views.actions import ActionView
from degoya.views.words import LANGUAGES
from tests.support.blind_play import command_of, listed_for, random_action, random_values
from tests.support.table import Table

CAMPAIGNS = int(os.environ.get("DEGOYA_BLIND_CAMPAIGNS", 3))
STEPS = int(os.environ.get("DEGOYA_BLIND_STEPS", 200))
GAMES = list(shipped_ids())
SEATS_EAGERNESS = (20, 10, 10, 1)
PACES = ("guided", "quick", "post", "guided")


def _outline(listed):
    action = listed.action
    return {"kind": action.kind, "priority": action.priority, "command": listed.command.spec.name}


def take_a_turn(table, seats, random, *, is_ending):
    repository = table.repository
    viewer = random.choices(seats, SEATS_EAGERNESS)[0].viewer(random.choice(LANGUAGES))
    listed = listed_for(viewer)
    # Only the action that is picked is put into words, which keeps the test quick.
    offered = [(each, _outline(each)) for each in listed]
    picked, _ = random_action(random, offered, is_ending=is_ending)
    assert len({each.id for each in listed}) == len(listed)
    action = ActionView.of(viewer, picked, "").model_dump(mode="json")
    command = command_of(viewer, action["id"], random_values(random, action))
    repository.commit(viewer.seat.id, command)
    assert check_invariants(repository.state) == []
    return action


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_whoever_fills_in_any_action_is_never_refused(seed):
    random = Random(seed)
    table = Table(ruleset=GAMES[seed % len(GAMES)], pace=PACES[seed % len(PACES)])
    table.repository.die = lambda sides=6: random.randint(1, sides)
    seats = [table.keeper, table.seat("Ann"), table.seat("Bo"), table.seat("Lee", "spectator")]
    done = Counter(take_a_turn(table, seats, random, is_ending=False)["kind"] for _ in range(STEPS))
    print(seed, dict(done))
    assert done.keys() >= {"prompt", "move", "character", "keeper", "clock"}
    for _ in range(STEPS):
        take_a_turn(table, seats, random, is_ending=True)
        if table.repository.state.game.stage == "finished":
            break
    assert table.keeper.sees.status == "finished"
    assert {each.action.kind for each in listed_for(table.keeper.viewer())} == {
        "talk",
        "safety",
        "undo",
        "end",
    }
