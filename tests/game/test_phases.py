"""The order of play, and Day and Dusk within it."""

import pytest

from tests.support.table import Table, refused, types


def steps_since(table, version):
    events = (event for entry in table.keeper.log[version:] for event in entry.events)
    return [event.step for event in events if event.type == "step_began"]


def round_the_clock(table):
    """Give the first choice of every blocking prompt, and advance when there is none."""
    keeper, start = table.keeper, table.keeper.sees.version
    while steps_since(table, start)[-1:] != ["day_play"]:
        prompt = next((p for p in keeper.sees.prompts if p.lifetime == "blocking"), None)
        if prompt:
            choices = [choice.id for choice in prompt.choices[: prompt.min_choices]]
            keeper.answer_prompt(prompt_id=prompt.id, choices=choices)
        else:
            keeper.advance_phase()
    return steps_since(table, start)


def test_a_campaign_starts_on_day_one_at_new_mystery():
    table = Table()
    clock = table.clock
    assert (clock.day, clock.session, clock.phase, clock.step) == (1, 1, "day", "new_mystery")
    assert table.asked == ["new_mystery K"]


def test_a_full_day_takes_every_step_in_order(table, keeper, mira):
    keeper.resolve_mystery(mystery_id=table.mystery(rewards=[{"text": "Peace"}]).id)
    keeper.create_tape(title="Sign-Off", status="found", fragments=["One", "Two"])
    for timing in ("dawn", "dusk"):
        mira.add_special_move(character_id=mira.id, name="Ritual", timing=timing)
    mira.turns("child-1", mira.rolls("day", "miss"))
    assert round_the_clock(table) == [
        *("dusk_moves", "tape_vote", "night_plans", "dusk_keys", "present_tape"),
        *("tape_fragment", "tape_scenes") * 2,
        *("rewards", "dawn_questions", "choose_questions", "dawn_moves", "dawn_keys"),
        *("new_mystery", "day_play"),
    ]


@pytest.mark.parametrize("pace", ["guided", "quick"])
def test_steps_with_nothing_to_do_are_passed_over(table, pace):
    table.set(pace=pace)
    assert round_the_clock(table) == [
        *("night_plans", "night_play", "dawn_questions", "choose_questions"),
        *("new_mystery", "day_play"),
    ]


def test_the_day_rises_at_dawn(table):
    table.go_to("night_play")
    assert table.clock.day == 1
    clock = table.keeper.advance_phase().result
    assert (clock.day, clock.phase) == (2, "dawn")


@pytest.mark.parametrize(("step", "next_phase"), [("day_play", "dusk"), ("night_play", "dawn")])
def test_free_play_lasts_until_the_keeper_advances(table, keeper, mira, step, next_phase):
    table.go_to(step)
    mira.rolls("meddling", "miss")
    keeper.answer("reaction")
    assert (table.clock.step, mira.sees.clock.can_advance) == (step, False)
    with refused("forbidden"):
        mira.advance_phase()
    assert keeper.advance_phase().result.phase == next_phase


def test_of_two_advances_from_one_step_the_second_is_told_why_not(table, keeper):
    table.seat("Sam", "keeper").advance_phase(from_step="day_play")
    with refused("step_changed", overridable=False):
        keeper.advance_phase(from_step="day_play", force=True)


def test_a_blocked_step_says_whom_it_waits_for(table, keeper, theo):
    keeper.advance_phase()
    theo.answer("night_plan")
    with refused("step_blocked", overridable=True) as why:
        keeper.advance_phase()
    assert "waiting for Mira, June (A plan for the Night)" in why.detail


@pytest.mark.parametrize("step", ["dusk_moves", "choose_questions", "new_mystery"])
def test_advance_passes_optional_prompts_without_force(table, keeper, mira, step):
    mira.add_special_move(character_id=mira.id, name="Ritual", timing="dusk")
    table.go_to(step)
    advanced = keeper.advance_phase()
    assert advanced.result.step != step
    assert "rule_overridden" not in types(advanced)


def test_no_step_ends_while_a_move_waits_for_its_dice(table, keeper, mira):
    table.set(enforce_phases=False)
    move = mira.make_night_move(ability="reason").result
    with refused("step_blocked"):
        keeper.advance_phase()
    mira.cancel_move(move_id=move.id)
    keeper.advance_phase()
    move = mira.make_night_move(ability="reason").result
    for player in table.players:
        player.answer("night_plan")
    assert table.clock.step == "night_plans"
    mira.cancel_move(move_id=move.id)
    assert table.clock.step == "night_play"


@pytest.mark.parametrize("how", ["prompt", "command", "none"])
def test_each_day_the_keeper_may_present_a_mystery(how):
    table = Table("Mira")
    dam = table.mystery(present=False, intro="The water is falling.")
    if how == "command":
        table.keeper.present_mystery(mystery_id=dam.id)
    else:
        table.keeper.answer("new_mystery", *([dam.id] if how == "prompt" else []))
    assert table.clock.step == "day_play"
    shown = [(m.status, m.intro) for m in table.players[0].sees.mysteries]
    assert shown == ([] if how == "none" else [("active", "The water is falling.")])


@pytest.mark.parametrize(("active", "asked"), [(2, True), (3, False)])
def test_no_new_mystery_is_asked_for_while_three_are_active(table, active, asked):
    for _ in range(active):
        table.mystery()
    table.mystery(campaign_arc=True)
    assert ("new_mystery" in round_the_clock(table)) == asked


def test_at_most_three_mysteries_are_active(table, keeper):
    first, *_ = [table.mystery() for _ in range(3)]
    fourth = table.mystery(present=False)
    assert not fourth.can_present
    with refused("too_many_mysteries", overridable=True):
        keeper.present_mystery(mystery_id=fourth.id)
    with refused("too_many_mysteries"):
        keeper.update_mystery(mystery_id=fourth.id, status="active")
    keeper.resolve_mystery(mystery_id=first.id, abandoned=True)
    assert keeper.present_mystery(mystery_id=fourth.id).result.status == "active"
    with refused("mystery_presented"):
        keeper.present_mystery(mystery_id=fourth.id)
    with refused("mystery_not_active"):
        keeper.resolve_mystery(mystery_id=first.id)


def test_the_campaigns_arc_does_not_answer_new_mystery():
    table = Table("Mira")
    arc = table.mystery(present=False, campaign_arc=True)
    assert table.keeper.options("new_mystery") == []
    table.keeper.present_mystery(mystery_id=arc.id)
    assert table.asked == ["new_mystery K"]


def test_each_player_tells_a_plan_for_the_night(table, keeper):
    keeper.advance_phase()
    assert table.asked == ["night_plan Mira", "night_plan Theo", "night_plan June"]
    for player in table.players:
        assert player.answer("night_plan", text="The roof.").events[0].words == "The roof."
    assert table.clock.step == "night_play"


def test_at_the_quick_pace_one_advance_ends_the_night_plans(table, keeper):
    table.set(pace="quick")
    assert (keeper.advance_phase().result.step, table.asked) == ("night_plans", [])
    assert keeper.advance_phase().result.step == "night_play"


@pytest.mark.parametrize(("step", "then"), [("dusk_keys", "night"), ("dawn_keys", "day")])
@pytest.mark.parametrize("how", ["told", "left for later", "gone"])
def test_the_clock_pauses_for_key_scenes(table, keeper, mira, step, then, how):
    mira.turns("child-1", mira.rolls("day", "miss"))
    table.go_to(step)
    if how == "told":
        mira.answer("key_scene")
    elif how == "gone":
        mira.edit(away=True)
    else:
        keeper.advance_phase()
    assert table.clock.phase == then
    assert ("key_scene Mira" in table.asked) == (how != "told")
