import pytest

from tests.game.case import Case
from tests.support.table import refused


def test_a_correction_keeps_the_dice_and_moves_the_tier(table, keeper, mira):
    move = mira.rolls("day", "miss", modifier=-1)
    roll = keeper.correct_move(move_id=move.id, ability="Reason").result.roll
    assert (roll.dice, roll.total, table.asked) == ((3, 3), 6, ["reaction K"])
    roll = keeper.correct_move(move_id=move.id, modifier=3).result.roll
    assert [(m.source, m.value) for m in roll.modifiers] == [("reason", 1), ("modifier", 3)]
    assert (roll.total, roll.tier, table.asked) == (10, "strong_hit", ["describe Mira"])


def test_turned_keys_still_count_after_a_correction(keeper, mira):
    move = mira.turns("child-1", mira.rolls("day", "miss"))
    roll = keeper.correct_move(move_id=move.id, modifier=1).result.roll
    assert (roll.rolled_tier, roll.tier) == ("weak_hit", "strong_hit")


@pytest.mark.parametrize("given", [False, True])
def test_a_clue_already_given_is_neither_taken_back_nor_doubled(table, keeper, mira, given):
    move = mira.rolls("meddling", "strong_hit")
    if given:
        keeper.answer("clue", text="Mud")
    keeper.correct_move(move_id=move.id, modifier=-4)
    assert (table.asked, len(mira.sees.clues)) == (["reaction K"], given)
    keeper.correct_move(move_id=move.id, modifier=0)
    assert table.asked == ([] if given else ["clue K"])


def test_an_answer_corrected_to_a_miss_reopens_its_question(table, keeper, mira):
    case = Case(table)
    move = case.roll(mira, "weak_hit")
    keeper.answer("complication", "complication", text="Your brother.")
    keeper.correct_move(move_id=move.id, modifier=-1)
    question = case.question
    assert (question.status, question.answer, question.complication) == ("open", None, None)
    assert case.clues == ["found"] * 4
    keeper.correct_move(move_id=move.id, modifier=0)
    assert (case.question.answer, table.asked) == ("Nobody.", ["complication K"])
    with refused("invalid", field="ability"):
        keeper.correct_move(move_id=move.id, ability="reason")


def test_only_the_keeper_corrects_and_only_open_dice(keeper, mira):
    move = mira.rolls("day", "miss")
    with refused("forbidden"):
        mira.correct_move(move_id=move.id, modifier=6)
    automatic = keeper.make_day_move(character_id=mira.id, automatic="miss").result
    for id, code in ((move.id, "roll_closed"), (automatic.id, "no_dice")):
        with refused(code):
            keeper.correct_move(move_id=id, modifier=1)
