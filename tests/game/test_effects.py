"""Homemade effects: each kind at each moment, what is refused, and what is never given twice."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from degoya.game.effects import Action
from degoya.game.framework import effects as framework
from degoya.game.registry.effects import EFFECT_KINDS
from degoya.game.state.parts import Item
from tests.game.case import Case
from tests.support.table import FACES, refused, told, types


def write(player, *effects, **fields):
    """The Keeper writes a move on the player's sheet."""
    move = {"character_id": player.id, "name": "Homebrew", "effects": effects} | fields
    return player.table.keeper.add_special_move(**move).result.id


def rolls(player, id, tier):
    player.table.load(*FACES[tier])
    return player.make_special_move(special_move_id=id).result


def closes_roll(player):
    player.table.go_to("night_plans")


def _on_own_roll(tier):
    def happen(player, effect):
        rolls(player, write(player, effect, ability="presence"), tier)
        closes_roll(player)

    return happen


def _session_starts(player, effect):
    write(player, effect)
    player.table.keeper.end_session()


def _reminisces(player, effect):
    write(player, effect)
    player.make_nostalgic_move(listener_id=player.table.players[1].id)


MOMENTS = {
    "taken": write,
    "used": lambda player, effect: player.make_special_move(special_move_id=write(player, effect)),
    "roll": lambda player, effect: player.rolls("day", "miss", using=[write(player, effect)]),
    **{tier: _on_own_roll(tier) for tier in FACES},
    "hit": _on_own_roll("weak_hit"),
    "session_start": _session_starts,
    "nostalgic": _reminisces,
}
KINDS = {
    "ability": ({"ability": "vitality", "amount": -2}, lambda p: p.abilities["vitality"] == -2),
    "item": ({"name": "Fuse", "reusable": True}, lambda p: p.sheet.items[0].reusable),
    "clue": ({"by": "character"}, lambda p: p.table.asked.count("clue Mira") == 1),
    "tape": ({}, lambda p: [tape.status for tape in p.sees.tapes] == ["found"]),
    "xp": ({"amount": 7}, lambda p: p.sheet.xp == 1 and "advancement Mira" in p.table.asked),
    "condition": ({"text": "Marked", "locked": True}, lambda p: p.sheet.conditions[0].locked),
    "dawn_question": ({"id": "signals"}, lambda p: p.sheet.dawn_questions[1].marked),
    "move": ({"id": "knowing"}, lambda p: p.sheet.special_moves[1].uses == 1),
    "latchkey_move": ({}, lambda p: len(p.options("choice")) == 21),
    "lock": ({"until": "dawn"}, lambda p: p.sheet.special_moves[0].locked_until == "dawn"),
    "key": ({}, lambda p: p.table.asked.count("turn_key Mira") == 1),
    "retire": ({}, lambda p: p.sheet.retired),
    "ask": ({"text": "Why?"}, lambda p: "Mira (Homebrew). Why?" in str(p.sees.prompts)),
    "tell": ({"text": "The lights dip."}, lambda p: "The lights dip." in str(p.log)),
}


def test_every_action_has_its_kind():
    assert EFFECT_KINDS.keys() == set(get_args(Action))


@pytest.mark.parametrize("on", MOMENTS)
@pytest.mark.parametrize("do", KINDS)
def test_each_kind_fires_at_each_moment(mira, do, on):
    fields, happened = KINDS[do]
    MOMENTS[on](mira, {"on": on, "do": do, **fields})
    assert happened(mira)


@pytest.mark.parametrize(
    ("effect", "field"),
    [
        ({"do": "xp"}, "on"),
        ({"on": "miss", "do": "xp"}, "on"),
        ({"on": "held", "do": "xp"}, "on"),
        ({"on": "used", "do": "advantage"}, "on"),
        ({"on": "taken", "do": "tier", "tier": "critical"}, "on"),
        ({"on": "roll", "do": "tier"}, "tier"),
        ({"on": "roll", "do": "roll_with"}, "ability"),
        ({"on": "roll", "do": "advantage", "moves": ["answer"]}, "moves"),
        ({"on": "roll", "do": "xp", "moves": ["nostalgic"]}, "moves"),
        ({"on": "used", "do": "xp", "moves": ["day"]}, "moves"),
        ({"on": "used", "do": "xp", "amount": -1}, "amount"),
        ({"on": "used", "do": "ability", "amount": 0}, "amount"),
        ({"on": "used", "do": "xp", "text": "Why not"}, "text"),
        ({"on": "used", "do": "xp", "who": "partner"}, "who"),
        ({"on": "used", "do": "xp", "after_key": "child-9"}, "after_key"),
        ({"on": "used", "do": "condition"}, "text"),
        ({"on": "used", "do": "condition", "text": "x" * 201}, "text"),
        ({"on": "used", "do": "condition", "text": "Odd", "locked": True, "helps": True}, "helps"),
        ({"on": "used", "do": "move", "id": "flight"}, "id"),
        ({"on": "used", "do": "move", "id": "knowing", "uses": 2}, "uses"),
        ({"on": "used", "do": "key", "id": "skeleton"}, "id"),
        ({"on": "used", "do": "dawn_question", "id": "town"}, "id"),
        ({"on": "used", "do": "item", "effects": [{"on": "hit", "do": "xp"}]}, "effects.0.on"),
        ({"on": "used", "do": "item", "effects": [{"on": "roll", "do": "lock"}]}, "effects.0.do"),
        ({"on": "used", "do": "fly"}, "do"),
    ],
)
def test_an_effect_that_could_never_fire_is_refused_when_written(mira, effect, field):
    with refused("invalid", field=f"effects.1.{field}"):
        write(mira, {"on": "used", "do": "xp"}, effect)


def test_an_edit_cannot_leave_an_effect_with_no_moment(keeper, mira):
    id = write(mira, {"on": "hit", "do": "xp"}, ability="reason")
    with refused("invalid", field="effects.0.on"):
        keeper.update_special_move(special_move_id=id, ability=None)


def test_only_a_keeper_writes_effects(table, keeper, mira):
    xp, own = [{"on": "taken", "do": "xp"}], {"character_id": mira.id}
    move = {"special_move_id": write(mira, {"on": "used", "do": "xp"}, uses=1)}
    item = {"item_id": keeper.add_item(**own, name="Charm", effects=xp).result.id}
    for send, body in [
        (mira.add_special_move, own | {"name": "Cheat", "effects": xp}),
        (mira.add_item, own | {"name": "Cheat", "effects": xp}),
        (mira.create_character, {"name": "Cheat", "items": [{"name": "Cheat", "effects": xp}]}),
        (mira.update_character, own | {"items": [{"name": "Cheat", "effects": xp}]}),
        (mira.update_special_move, move | {"effects": []}),
        (mira.update_special_move, move | {"uses": 9}),
        (mira.update_item, item | {"effects": []}),
        (mira.update_item, item | {"reusable": True}),
        (mira.add_condition, own | {"text": "Lucky", "helps": True}),
    ]:
        with refused("forbidden"):
            send(**body)
    mira.update_special_move(**move, text="In my own words")
    mira.update_character(**own, items=[{"name": "Charm"}])
    assert (mira.sheet.xp, len(mira.sheet.items[0].effects)) == (1, 1)


def test_a_lift_gives_only_what_is_new(table, keeper, mira):
    id = write(
        mira,
        {"on": "hit", "do": "item", "name": "Fuse"},
        {"on": "weak_hit", "do": "xp"},
        {"on": "weak_hit", "do": "ask", "text": "At what price?"},
        {"on": "weak_hit", "do": "clue"},
        {"on": "strong_hit", "do": "xp", "amount": 2},
        {"on": "strong_hit", "do": "clue"},
        {"on": "strong_hit", "do": "clue"},
        ability="presence",
    )
    move = rolls(mira, id, "weak_hit")
    assert (mira.sheet.xp, table.asked) == (1, ["ask K", "clue K"])
    keeper.answer("clue", text="Mud")
    for key in ("child-1", "child-2"):
        mira.turns(key, move)
        mira.answer("key_scene")
        assert (mira.sheet.xp, len(mira.sheet.items), table.asked) == (2, 1, ["clue K"])


def test_a_correction_withdraws_what_is_still_owed_and_can_bring_it_back(table, keeper, mira):
    move = rolls(mira, write(mira, {"on": "hit", "do": "clue"}, ability="presence"), "weak_hit")
    keeper.correct_move(move_id=move.id, modifier=-1)
    assert table.asked == []
    keeper.correct_move(move_id=move.id, modifier=0)
    assert table.asked == ["clue K"]


def test_the_cost_of_a_miss_falls_when_the_roll_closes_as_one(mira):
    id = write(mira, {"on": "miss", "do": "condition", "text": "Burnt"}, ability="presence")
    mira.turns("child-1", rolls(mira, id, "miss"))
    rolls(mira, id, "miss")
    assert mira.sheet.conditions == []
    mira.remove_special_move(special_move_id=id)
    closes_roll(mira)
    assert [condition.text for condition in mira.sheet.conditions] == ["Burnt"]


def test_a_use_is_spent_when_the_dice_fall(table, keeper, mira):
    id = write(mira, {"on": "roll", "do": "tier", "tier": "strong_hit"}, uses=1)
    table.go_to("night_play")
    for choice, left in (("back_down", 1), ("go_on", 0)):
        assert mira.make_night_move(using=[id, id]).result.approach.using == (id, id)
        keeper.answer("worsen")
        assert not mira.prompt("go_on").needs_ability
        mira.answer("go_on", choice)
        assert mira.sheet.special_moves[0].uses_left == left


def test_a_move_that_is_lost_while_the_roll_waits_is_left_out(table, keeper, mira):
    id = write(mira, {"on": "roll", "do": "tier", "tier": "critical"})
    table.go_to("night_play")
    mira.make_night_move(using=[id])
    keeper.answer("worsen")
    keeper.remove_special_move(special_move_id=id)
    assert mira.prompt("go_on").needs_ability
    assert mira.answer("go_on", "go_on", ability="reason").result.roll.sources == ()


def test_only_ones_own_fitting_move_joins_a_roll(keeper, mira, theo):
    plain, edge = write(mira), write(mira, {"on": "roll", "do": "advantage"}, ability="reason")
    with refused("not_found"):
        theo.make_day_move(ability="reason", using=[edge])
    with refused("invalid", field="using"):
        mira.make_day_move(ability="reason", using=[plain])
    with refused("invalid", field="using"):
        mira.make_special_move(special_move_id=edge, using=[edge])
    sure = write(mira, {"on": "roll", "do": "tier", "tier": "critical"})
    with refused("invalid", field="dice"):
        keeper.make_day_move(character_id=mira.id, using=[sure], dice=[1, 1])


def test_a_move_can_join_a_theory_but_not_with_advantage(table, mira):
    case = Case(table)
    with refused("invalid", field="using"):
        case.put(mira, using=[write(mira, {"on": "roll", "do": "advantage"})])
    hunch = write(mira, {"on": "roll", "do": "tier", "tier": "strong_hit"}, uses=1)
    assert case.roll(mira, "miss", using=[hunch]).roll.tier == "strong_hit"
    assert (case.question.status, mira.sheet.special_moves[1].uses_left) == ("answered", 0)


def test_an_items_effects_apply_when_it_helps(keeper, mira):
    effects = [{"on": "roll", "do": "tier", "tier": "critical"}, {"on": "roll", "do": "xp"}]
    tape = keeper.add_item(character_id=mira.id, name="Blank tape", effects=effects).result
    assert mira.make_day_move(item_id=tape.id).result.roll.tier == "critical"
    assert (mira.sheet.xp, mira.sheet.items[0].marked) == (1, True)


def test_an_effect_can_fall_on_everyone_present(mira, theo, june):
    june.edit(away=True)
    write(mira, {"on": "taken", "do": "xp", "who": "everyone"})
    assert [player.sheet.xp for player in (mira, theo, june)] == [1, 1, 0]


def test_an_effect_can_be_declined_or_leave_the_ability_open(mira):
    id = write(mira, {"on": "used", "do": "ability", "amount": -1, "optional": True})
    for choices, reason in (((), 1), (("ability:reason",), 0)):
        mira.make_special_move(special_move_id=id)
        mira.answer("choice", *choices)
        assert mira.abilities["reason"] == reason


def test_an_effect_can_grant_a_move_that_it_writes_out(mira):
    effects = [{"on": "hit", "do": "xp"}]
    gift = {"on": "used", "do": "move", "name": "Dowse", "ability": "presence", "effects": effects}
    id = write(mira, gift)
    for _ in range(2):
        mira.make_special_move(special_move_id=id)
    _, dowse = mira.sheet.special_moves
    rolls(mira, dowse.id, "critical")
    assert mira.sheet.xp == 1


def test_a_condition_with_no_room_costs_a_key_unless_it_helps(table, mira):
    for text in "ABC":
        mira.add_condition(character_id=mira.id, text=text)
    write(mira, {"on": "taken", "do": "condition", "text": "Lucky", "helps": True})
    write(mira, {"on": "taken", "do": "condition", "text": "A"})
    assert table.asked == []
    write(mira, {"on": "taken", "do": "condition", "text": "D"})
    assert table.asked == ["turn_key Mira"]


def test_a_chain_of_effects_is_bounded(keeper, mira):
    moves = [
        {"id": f"own-{n}", "name": f"Link {n}", "effects": [grant] if n < 12 else []}
        for n in range(13)
        if (grant := {"on": "taken", "do": "move", "id": f"own-{n + 1}"})
    ]
    keeper.update_house_rules(moves=moves)
    taken = mira.take_move(character_id=mira.id, catalogue_id="own-0")
    assert len(mira.sheet.special_moves) == 1 + framework.MOST_LINKS
    assert "too many came at once" in told(taken)


def test_one_command_fires_only_so_many_effects(monkeypatch, keeper, mira):
    monkeypatch.setattr(framework, "MOST_FIRED", 3)
    write(mira, *[{"on": "session_start", "do": "xp"}] * 5)
    assert types(keeper.end_session()).count("effect_skipped") == 1
    assert mira.sheet.xp == 3


def test_effects_cannot_multiply_a_long_text_without_end(keeper, mira):
    speeches = [{"on": "roll", "do": "tell", "text": "x" * 10_000}] * 19
    write(mira, *[{"on": "session_start", "do": "item", "name": "Tome", "effects": speeches}] * 20)
    ended = keeper.end_session()
    assert (types(ended).count("part_added"), types(ended)[-1]) == (11, "effect_skipped")


def test_a_full_sheet_does_not_keep_a_session_from_ending(monkeypatch, keeper, mira):
    monkeypatch.setattr(Item, "most", 1)
    write(mira, {"on": "session_start", "do": "item", "name": "Paper"})
    keeper.end_session()
    assert "no room" in told(keeper.end_session())
    assert len(mira.sheet.items) == 1


def test_a_move_that_names_an_ability_rolls_that_one(keeper, mira):
    move = {"special_move_id": write(mira, ability="sensitivity"), "ability": "reason"}
    assert mira.make_special_move(**move).result.roll.ability == "sensitivity"
    assert keeper.make_special_move(**move).result.roll.ability == "reason"
    brawn = write(mira, {"on": "roll", "do": "roll_with", "ability": "vitality"})
    assert mira.make_special_move(**move, using=[brawn]).result.roll.ability == "vitality"


@pytest.mark.parametrize("tier", ["weak_hit", "strong_hit"])
def test_a_move_with_no_dice_gives_its_outcome(table, mira, tier):
    id = write(mira, outcomes=[{"tier": tier, "text": "It comes to you.", "clues": 1}])
    assert "It comes to you." in told(mira.make_special_move(special_move_id=id))
    assert table.asked == ["clue K"]


def test_the_keeper_gives_back_a_use_or_lifts_a_lock(keeper, mira):
    move = {"special_move_id": write(mira, {"on": "used", "do": "lock"}, uses=1)}
    mira.make_special_move(**move)
    with refused("forbidden"):
        mira.restore_special_move(**move)
    unlocked = keeper.restore_special_move(**move).result
    assert (unlocked.locked_until, unlocked.uses_left) == (None, 0)
    assert keeper.restore_special_move(**move).result.can_use
    with refused("nothing_to_restore"):
        keeper.restore_special_move(**move)


def test_a_locked_condition_is_not_cleared(table, keeper, mira, theo):
    marked = {"condition_id": mira.add_condition(character_id=mira.id, text="Marked").result.id}
    keeper.update_condition(**marked, locked=True)
    mira.make_nostalgic_move(listener_id=theo.id)
    assert table.asked == []
    for client in (mira, keeper):
        with refused("condition_locked", status=409):
            client.remove_condition(**marked)
    with refused("condition_locked"):
        mira.update_condition(**marked, text="Fine")
    with refused("forbidden"):
        mira.update_condition(**marked, locked=False)
    keeper.remove_condition(**marked, force=True)
    assert mira.sheet.conditions == []


def test_the_page_lists_every_kind_and_its_examples_work(table, keeper, mira):
    docs = Path(__file__).parents[2] / "docs/designer"
    page, packs = ((docs / name).read_text("utf-8") for name in ("effects.md", "packs.md"))
    assert [do for do in EFFECT_KINDS if not re.search(f"^\\| (`.*`, )?`{do}`", page, re.M)] == []
    move, _, house_rules = map(json.loads, re.findall(r"```json\n(.*?)```", page + packs, re.S))
    id = keeper.add_special_move(character_id=mira.id, **move).result.id
    mira.make_special_move(special_move_id=id)
    assert table.asked == ["clue K", "ask K"]
    assert keeper.update_house_rules(**house_rules).result.limits.xp_track == 5
