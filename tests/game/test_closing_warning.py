"""With `ask_first`, no command closes a miss that could still take a Key."""

import pytest

from tests.game.case import Case
from tests.support.blind_play import actions_of
from tests.support.table import refused

WARNING = "This would close a miss that a Key could still lift: Mira, Day Move."


def _answers_of(client):
    return [action for action in actions_of(client) if action.kind == "prompt"]


@pytest.mark.parametrize("ending", ["advance_phase", "end_session", "make_meddling_move"])
def test_a_command_asks_before_it_closes_a_miss_and_goes_on_once_told_to(keeper, mira, ending):
    body = {"character_id": mira.id, "ability": "reason"} if "move" in ending else {}
    miss = mira.rolls("day", "miss")
    with refused("needs_confirmation", status=409, detail=WARNING):
        getattr(keeper, ending)(**body, ask_first=True)
    assert mira.read("move", miss.id).can_turn_key
    getattr(keeper, ending)(**body)
    with refused("roll_closed"):
        mira.turns("child-1", miss)


def test_ending_a_tapes_last_scene_asks_too(table, keeper, mira):
    table.go_to("night_play")
    keeper.create_tape(title="Sign-Off", status="playing", fragments=["Static."])
    mira.answer("fragment")
    keeper.answer("scene", *keeper.options("scene"))
    miss = mira.rolls("night", "miss")
    assert any("would close a miss" in (a.warning or "") for a in _answers_of(keeper))
    with refused("needs_confirmation"):
        keeper.answer("end_scene", ask_first=True)
    mira.turns("child-1", miss)
    keeper.answer("end_scene", ask_first=True)
    assert table.clock.phase == "dawn"


def test_a_second_theory_asks_before_it_closes_a_missed_one(table, mira, theo):
    table.set(pace="quick")
    case = Case(table)
    table.load(1, 1)
    case.put(mira)
    with refused("needs_confirmation"):
        case.put(theo, ask_first=True)


def test_nothing_is_asked_where_no_key_is_at_stake(keeper, mira, theo, june):
    mira.rolls("day", "miss")
    theo.rolls("day", "weak_hit", ask_first=True)
    theo.rolls("day", "miss", ask_first=True)
    june.edit(keys=[key.id for key in june.sheet.keys])
    june.rolls("day", "miss")
    june.rolls("day", "miss", ask_first=True)
    keeper.update_campaign(keeper_notes="Three misses.", ask_first=True)
    assert [move.roll.tier for move in keeper.sees.moves] == ["miss"] * 3
