import pytest

from tests.game.case import Case
from tests.support.table import refused, told, types


def overridden(receipt):
    return [event.rule for event in receipt.events if event.type == "rule_overridden"]


def test_force_passes_rules_and_the_log_names_each(table, keeper, mira):
    flare = mira.add_item(character_id=mira.id, name="Flare", marked=True).result
    body = {"character_id": mira.id, "ability": "reason", "item_id": flare.id, "force": True}
    forced = keeper.make_night_move(**body)
    assert overridden(mira.log[-1]) == ["wrong_phase", "item_marked"]
    assert "a marked item gives no advantage" in told(forced)
    keeper.answer("worsen")
    went = mira.answer("go_on", "go_on")
    assert (went.result.roll.mode, overridden(went)) == ("advantage", [])


def test_force_that_was_not_needed_leaves_no_trace(keeper):
    assert overridden(keeper.advance_phase(force=True)) == []


def test_forcing_a_move_lends_the_player_no_force(keeper, mira):
    flare = mira.add_item(character_id=mira.id, name="Flare", marked=True).result
    keeper.make_night_move(character_id=mira.id, ability="reason", force=True)
    keeper.answer("worsen")
    with refused("item_marked"):
        mira.answer("go_on", "go_on", item_id=flare.id)


def test_a_forced_theory_waits_with_only_that_rule_set_aside(table, keeper, mira):
    case = Case(table, clues=1)
    case.put(keeper, character_id=mira.id, force=True)
    assert table.asked == ["consent Theo", "consent June"]
    keeper.update_question(question_id=case.question_id, status="answered")
    assert table.asked == []


def test_a_clue_hidden_again_does_not_count_for_a_forced_theory(table, keeper, mira, theo, june):
    case = Case(table)
    [spent] = table.clues(1, status="spent")
    case.put(keeper, character_id=mira.id, clue_ids=[spent, case.clue_ids[0]], force=True)
    keeper.update_clue(clue_id=case.clue_ids[0], status="prepared")
    theo.answer("consent", "agree")
    june.answer("consent", "agree")
    assert mira.answer("go_on", "go_on").result.clue_ids == (spent,)


def test_permissions_secrets_and_sizes_cannot_be_forced(table, keeper, mira):
    with refused("forbidden"):
        mira.make_night_move(ability="reason", force=True)
    table.set(entered_dice="nobody")
    with refused("forbidden", overridable=False):
        keeper.make_day_move(character_id=mira.id, ability="reason", dice=[6, 6], force=True)
    case = Case(table, clues=0)
    secret = table.clues(1, status="prepared")
    with refused("not_enough_clues", overridable=False):
        case.put(keeper, character_id=mira.id, clue_ids=secret)
    with refused("still_secret"):
        case.put(keeper, character_id=mira.id, clue_ids=secret, force=True)
    for number in range(20):
        keeper.add_condition(character_id=mira.id, text=f"Ailment {number}", force=True)
    with refused("limit_reached"):
        keeper.add_condition(character_id=mira.id, text="One more", force=True)


def test_forcing_past_a_step_gives_its_mildest_answers(table, keeper, mira):
    keeper.create_tape(title="Sign-Off", status="found")
    keeper.resolve_mystery(mystery_id=table.mystery(rewards=[{"text": "Peace"}]).id)
    table.mystery("Later", present=False)
    table.go_to("new_mystery")
    keeper.advance_phase()
    view, sheet = keeper.sees, mira.sheet
    assert (view.tapes[0].status, view.mysteries[1].status) == ("found", "prepared")
    assert (sheet.rewards, sheet.xp) == ((), 1)


def test_forcing_past_a_waiting_move_cancels_it(table, keeper, mira):
    table.go_to("night_play")
    mira.make_night_move(ability="reason")
    forced = keeper.advance_phase(force=True)
    assert (types(forced)[0], overridden(forced)) == ("move_cancelled", ["step_blocked"])


def test_a_forced_key_lifts_an_answer_without_the_other_pledges(table, keeper, mira, theo):
    move = Case(table).roll(mira, "miss")
    theo.turns("child-2", move)
    forced = keeper.turn_key(move_id=move.id, key_id="child-1", force=True)
    assert (forced.result.roll.keys, overridden(forced)) == (
        ("child-2", "child-1"),
        ["pledges_missing"],
    )


@pytest.mark.parametrize(
    ("start", "to", "day", "step"),
    [
        ("day_play", "night", 1, "night_play"),
        ("day_play", "present_tape", 1, "night_play"),
        ("day_play", "dawn", 2, "dawn_questions"),
        ("day_play", "new_mystery", 1, "new_mystery"),
        ("night_plans", "day_play", 1, "day_play"),
        ("night_play", "day", 2, "new_mystery"),
    ],
)
def test_a_jump_lands_on_the_first_step_that_has_work(table, keeper, start, to, day, step):
    table.go_to(start)
    with refused("step_blocked" if start == "night_plans" else "out_of_order", overridable=True):
        keeper.advance_phase(to=to)
    clock = keeper.advance_phase(to=to, force=True).result
    assert (clock.day, clock.step) == (day, step)
