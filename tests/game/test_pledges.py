"""Lifting Answer a Question."""

import pytest

from tests.game.case import Case
from tests.support.table import refused


@pytest.fixture
def case(table):
    return Case(table, key={"name": "The Sluice"})


def turned(table):
    return [player.keys for player in table.players]


def test_nothing_turns_until_everyone_present_has_pledged(table, case, mira, theo, june):
    move = theo.turns("child-2", case.roll(mira, "miss"))
    assert [(pledge.character_id, pledge.key_id) for pledge in move.pledges] == [
        (theo.id, "child-2")
    ]
    assert table.asked == ["reaction K", "pledge_key Mira", "pledge_key June"]
    mira.turns("child-1", move)
    assert turned(table) == [[], [], []]
    move = june.answer("pledge_key", "desolation-1").result
    assert turned(table) == [["child-1"], ["child-2"], ["desolation-1"]]
    assert (move.roll.tier, move.pledges) == ("weak_hit", ())
    assert table.asked == ["key_scene Theo", "key_scene Mira", "key_scene June", "complication K"]


def test_a_miss_lifted_to_a_hit_is_a_hit_in_every_way(case, mira):
    mira.turns(case.mystery.key.id, case.roll(mira, "miss"))
    question = case.question
    assert (question.status, question.answer, question.can_pursue) == ("answered", "Nobody.", True)
    assert case.clues == ["spent"] * 4


@pytest.mark.parametrize("how", ["decline", "dismiss", "lapse"])
def test_one_refusal_or_the_rolls_end_voids_every_pledge(table, keeper, case, mira, theo, how):
    move = mira.turns("child-1", case.roll(mira, "strong_hit"))
    if how == "decline":
        theo.answer("pledge_key", "decline")
    elif how == "dismiss":
        theo.dismissed("pledge_key")
    else:
        keeper.end_session()
    assert (table.asked, turned(table)) == ([], [[], [], []])
    assert mira.read("move", move.id).pledges == ()


def test_a_mysterys_key_lifts_an_answer_alone(table, case, mira, theo):
    move = mira.turns("child-1", case.roll(mira, "strong_hit"))
    assert theo.answer("pledge_key", case.mystery.key.id).result.roll.tier == "critical"
    assert (turned(table), table.asked) == ([[], [], []], ["key_scene Theo"])
    assert case.question.big_man
    assert mira.read("move", move.id).pledges == ()


def test_a_pledge_can_be_changed_but_not_doubled(case, mira):
    move = mira.turns("child-1", case.roll(mira, "miss"))
    with refused("key_pledged"):
        mira.turns("child-1", move)
    assert [pledge.key_id for pledge in mira.turns("child-2", move).pledges] == ["child-2"]


def test_a_second_round_of_pledges_lifts_a_second_tier(table, case, mira):
    move = case.roll(mira, "miss")
    for key in ("child-1", "child-2"):
        for player in table.players:
            move = player.turns(key, move)
    assert (move.roll.tier, len(move.roll.keys)) == ("strong_hit", 6)


@pytest.mark.parametrize("told", [False, True])
def test_lifting_a_weak_hit_takes_its_catch_away(table, keeper, case, mira, told):
    move = case.roll(mira, "weak_hit")
    if told:
        keeper.answer("complication", "complication", text="Your brother.")
    keeper.update_question(question_id=case.question_id, answer="No one at all.")
    mira.turns(case.mystery.key.id, move)
    assert table.asked == ["key_scene Mira"]
    question = case.question
    assert (question.twists, question.complication, question.answer) == ((), None, "No one at all.")


def test_pledges_follow_who_is_present(table, case, mira, theo, june):
    move = mira.turns("child-1", case.roll(mira, "strong_hit"))
    theo.turns("child-1", move)
    theo.edit(away=True)
    ada = table.join("Ada")
    assert table.asked == ["pledge_key June", "pledge_key Ada"]
    ada.answer("pledge_key", "child-1")
    june.edit(away=True)
    assert mira.read("move", move.id).roll.tier == "critical"
    assert [*turned(table), ada.keys] == [["child-1"], [], [], ["child-1"]]


def test_a_pledged_key_that_is_turned_elsewhere_no_longer_stands(table, case, mira, theo):
    move = theo.turns("child-1", case.roll(mira, "strong_hit"))
    theo.turns("child-1", theo.rolls("meddling", "miss"))
    assert mira.read("move", move.id).pledges == ()
    assert "pledge_key Mira" not in table.asked
