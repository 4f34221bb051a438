"""The Day, Night and Meddling Moves."""

import pytest

from tests.support.table import refused, told, types

GUIDED = {
    ("day", "miss"): ["reaction K"],
    ("day", "weak_hit"): ["expose K"],
    ("day", "strong_hit"): ["describe Mira"],
    ("day", "critical"): ["benefit K", "describe Mira"],
    ("night", "miss"): ["reaction K"],
    ("night", "weak_hit"): ["complication K"],
    ("night", "strong_hit"): ["describe Mira"],
    ("night", "critical"): ["benefit K", "describe Mira"],
    ("meddling", "miss"): ["reaction K"],
    ("meddling", "weak_hit"): ["clue K", "complication K"],
    ("meddling", "strong_hit"): ["clue K"],
    ("meddling", "critical"): ["clue K", "bonus K"],
}
QUICK = {
    ("day", "weak_hit"): ["go_on Mira"],
    ("meddling", "weak_hit"): ["clue K"],
    ("meddling", "strong_hit"): ["clue K"],
    ("meddling", "critical"): ["clue K", "bonus K"],
}


@pytest.fixture
def night(table):
    table.go_to("night_play")


@pytest.mark.parametrize(("kind", "tier"), GUIDED)
def test_each_tier_opens_its_prompts(table, mira, kind, tier):
    table.go_to("night_play" if kind == "night" else "day_play")
    mira.rolls(kind, tier)
    assert table.asked == GUIDED[kind, tier]
    for prompt in mira.sees.prompts:
        assert prompt.lifetime == ("debt" if prompt.kind in ("clue", "bonus") else "narration")


@pytest.mark.parametrize(("kind", "tier"), GUIDED)
def test_the_quick_pace_asks_only_for_decisions_and_debts(table, mira, kind, tier):
    table.go_to("night_play" if kind == "night" else "day_play")
    table.set(pace="quick")
    mira.rolls(kind, tier)
    assert table.asked == QUICK.get((kind, tier), [])


def test_the_day_move_states_a_fear_and_rolls_an_ability_at_once(table, mira):
    table.load(4, 5)
    made = mira.make_day_move(ability="composure", fear="He sees my face.")
    assert (made.result.status, made.result.fear) == ("rolled", "He sees my face.")
    assert made.result.roll.total == 10
    assert "He sees my face." in told(made)
    assert [prompt.kind for prompt in made.prompts] == ["describe"]


def test_the_meddling_move_describes_a_search_and_rolls_an_ability(table, mira):
    table.load(3, 3)
    move = mira.make_meddling_move(ability="reason", description="The logbooks.").result
    assert (move.description, move.roll.total, move.roll.tier) == ("The logbooks.", 7, "weak_hit")


def test_going_on_after_a_weak_hit_by_day_has_a_consequence(table, keeper, mira):
    mira.rolls("day", "weak_hit")
    assert "Your back is to the door." in told(
        keeper.answer("expose", text="Your back is to the door.")
    )
    assert mira.options("go_on") == ["go_on", "back_down"]
    mira.answer("go_on", "go_on")
    assert table.asked == ["consequence K"]
    keeper.answer("consequence")
    assert table.asked == []


def test_backing_down_by_day_closes_the_roll(table, keeper, mira):
    move = mira.rolls("day", "weak_hit")
    keeper.answer("expose")
    assert mira.answer("go_on", "back_down").result.status == "backed_down"
    assert table.asked == []
    with refused("roll_closed"):
        mira.turns("child-1", move)


def test_a_miss_gives_no_xp_and_no_condition(mira):
    mira.rolls("day", "miss")
    assert (mira.sheet.xp, mira.sheet.conditions) == (0, [])


def test_the_night_move_is_made_worse_before_any_die_falls(table, keeper, mira, night):
    move = mira.make_night_move(ability="vitality", fear="It catches me.").result
    assert (move.status, move.roll, table.asked) == ("pending", None, ["worsen K"])
    assert "It catches me." in keeper.prompt("worsen").text
    assert keeper.prompt("worsen").lifetime == "blocking"
    keeper.answer("worsen", text="It keeps you.")
    assert mira.prompt("go_on").lifetime == "blocking"
    table.load(5, 6)
    assert mira.answer("go_on", "go_on").result.roll.total == 11


def test_backing_down_at_night_costs_nothing(table, keeper, mira, night):
    torch = mira.add_item(character_id=mira.id, name="Torch").result
    mira.make_night_move(ability="vitality", item_id=torch.id)
    keeper.answer("worsen")
    move = mira.answer("go_on", "back_down").result
    assert (move.status, move.roll, table.asked) == ("backed_down", None, [])
    assert not mira.sheet.items[0].marked


def test_the_approach_can_change_with_go_on(table, keeper, mira, night):
    torch = mira.add_item(character_id=mira.id, name="Torch").result
    mira.make_night_move(ability="vitality", item_id=torch.id, modifier=1)
    keeper.answer("worsen")
    roll = mira.answer("go_on", "go_on", ability="reason", item_id=None).result.roll
    assert (roll.ability, roll.mode, roll.total) == ("reason", "normal", 10)
    assert not mira.sheet.items[0].marked


def test_a_night_move_may_leave_its_ability_until_go_on(keeper, mira, night):
    mira.make_night_move(fear="The dark.")
    keeper.answer("worsen")
    assert mira.prompt("go_on").needs_ability
    with refused("invalid", field="ability"):
        mira.answer("go_on", "go_on")
    assert mira.answer("go_on", "go_on", ability="reason").result.status == "rolled"


def test_what_is_lost_while_a_move_waits_is_left_out_of_the_roll(keeper, mira, night):
    torch = mira.add_item(character_id=mira.id, name="Torch").result
    limp = mira.add_condition(character_id=mira.id, text="Limping").result
    mira.make_night_move(ability="reason", item_id=torch.id, condition_id=limp.id)
    keeper.update_item(item_id=torch.id, marked=True)
    keeper.remove_condition(condition_id=limp.id)
    keeper.answer("worsen")
    went = mira.answer("go_on", "go_on")
    assert went.result.roll.mode == "normal"
    assert "item_used" not in types(went)


def test_entered_dice_or_the_quick_pace_roll_a_night_move_at_once(table, keeper, mira, night):
    entered = keeper.make_night_move(character_id=mira.id, ability="reason", dice=[1, 1])
    table.set(pace="quick")
    assert entered.result.status == mira.make_night_move(ability="reason").result.status == "rolled"


def test_one_move_waits_at_a_time_and_can_be_cancelled(table, mira, theo, night):
    move = mira.make_night_move(ability="reason").result
    with refused("move_pending") as why:
        mira.make_meddling_move(ability="reason")
    assert "waiting for the Keeper (Worse than feared)" in why.detail
    with refused("forbidden"):
        theo.cancel_move(move_id=move.id)
    assert mira.cancel_move(move_id=move.id).result.status == "cancelled"
    assert table.asked == []
    with refused("move_not_pending"):
        mira.cancel_move(move_id=mira.rolls("meddling", "miss").id)


@pytest.mark.parametrize("step", ["day_play", "night_plans", "night_play", "dawn_questions"])
def test_the_day_and_night_moves_keep_their_hours(table, mira, step):
    table.go_to(step)
    right, wrong = ("night", "day") if step == "night_play" else ("day", "night")
    assert mira.rolls(right, "miss").status == mira.rolls("meddling", "miss").status == "rolled"
    with refused("wrong_phase", overridable=True):
        mira.rolls(wrong, "miss")
    table.set(enforce_phases=False)
    assert mira.rolls(wrong, "miss").status == "rolled"
