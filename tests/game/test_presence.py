"""People who arrive late, leave early, or were never there."""

import pytest

from tests.game.case import Case
from tests.support.table import Table, refused, told


@pytest.mark.parametrize("absence", ["away", "retired"])
def test_play_goes_on_without_one_who_leaves(table, keeper, mira, theo, june, absence):
    keeper.advance_phase()
    mira.answer("night_plan")
    theo.answer("night_plan")
    june.update_character(character_id=june.id, **{absence: True})
    assert table.clock.step == "night_play"
    table.go_to("dawn_questions")
    assert table.asked == ["dawn_questions Mira", "dawn_questions Theo"]


def test_one_who_arrives_is_asked_but_nobody_is_asked_twice(table, keeper, mira, theo):
    theo.edit(away=True)
    keeper.advance_phase()
    mira.answer("night_plan")
    mira.edit(away=True)
    mira.edit(away=False)
    theo.edit(away=False)
    ada = table.join("Ada")
    assert table.asked == ["night_plan June", "night_plan Theo", "night_plan Ada"]
    assert ada.rolls("day", "miss").status == "rolled"


def test_consent_is_asked_of_whoever_is_present(table, mira, theo, june):
    Case(table).put(mira)
    ada = table.join("Ada")
    theo.edit(away=True)
    assert table.asked == ["consent June", "consent Ada"]
    ada.answer("consent", "agree")
    june.edit(retired=True)
    theo.edit(away=False)
    assert table.asked == ["go_on Mira"]


def test_leaving_cancels_a_waiting_move(table, mira):
    table.go_to("night_play")
    move = mira.make_night_move(ability="reason").result
    mira.edit(away=True)
    assert (mira.read("move", move.id).status, table.asked) == ("cancelled", [])


def test_one_who_is_away_can_pay_debts_but_not_move(table, mira):
    mira.turns("child-1", mira.rolls("meddling", "strong_hit"))
    mira.edit(away=True)
    with refused("character_absent"):
        mira.make_day_move(character_id=mira.id, ability="reason")
    mira.answer("key_scene")
    assert "key_scene Mira" not in table.asked


def test_the_keeper_may_roll_for_one_who_is_away_but_not_retired(table, keeper, mira):
    table.go_to("night_play")
    mira.edit(away=True)
    made = keeper.make_night_move(character_id=mira.id, ability="reason")
    assert "Kit acts for Mira." in told(made)
    mira.edit(away=True, look="Pale")
    assert table.asked == ["worsen K"]
    mira.edit(retired=True)
    with refused("character_absent"):
        keeper.make_night_move(character_id=mira.id, ability="reason")


def test_with_nobody_present_only_the_keeper_moves_the_clock():
    table = Table()
    table.keeper.answer("new_mystery")
    assert table.clock.step == "new_mystery"
    assert [table.keeper.advance_phase().result.step for _ in range(6)] == [
        *("day_play", "night_plans", "night_play"),
        *("dawn_questions", "choose_questions", "new_mystery"),
    ]


def test_a_keeper_alone_can_run_every_character():
    table = Table()
    keeper = table.keeper
    ada, bo = (keeper.create_character(name=name).result.id for name in ("Ada", "Bo"))
    table.load(1, 1)
    move = Case(table).put(keeper, character_id=ada).result
    for choice in ("agree", "go_on"):
        keeper.answer_prompt(prompt_id=keeper.sees.prompts[0].id, choices=[choice])
    keeper.turns("child-1", move)
    assert keeper.turns("child-1", move, character_id=bo).roll.tier == "weak_hit"


def test_a_lone_latchkey_needs_no_consent_and_no_other_key():
    table = Table("Mira")
    [mira] = table.players
    move = Case(table).roll(mira, "miss")
    assert mira.turns("child-1", move).roll.tier == "weak_hit"
