import pytest

from tests.support.table import FACES, refused, told

OUTCOMES = [
    {"tier": "miss", "text": "Static."},
    {"tier": "weak_hit", "text": "A whisper.", "clues": 1},
    {"tier": "strong_hit", "text": "A voice.", "clues": 2},
]


def learn(player, **fields):
    return player.add_special_move(character_id=player.id, name="Tune In", **fields).result.id


@pytest.mark.parametrize(
    ("tier", "text", "clues"),
    [
        ("miss", "Static.", 0),
        ("weak_hit", "A whisper.", 1),
        ("strong_hit", "A voice.", 2),
        ("critical", "A voice.", 2),
    ],
)
def test_a_special_move_gives_its_own_text_and_clues(table, mira, tier, text, clues):
    id = learn(mira, ability="Presence", outcomes=OUTCOMES)
    table.load(*FACES[tier])
    assert text in told(mira.make_special_move(special_move_id=id))
    assert table.asked == ["clue K"] * clues


def test_a_lift_gives_only_the_clues_that_are_new(table, keeper, mira):
    move = mira.make_special_move(
        special_move_id=learn(mira, ability="presence", outcomes=OUTCOMES)
    )
    keeper.answer("clue", text="Mud")
    mira.turns("child-1", move.result)
    assert table.asked == ["key_scene Mira", "clue K"]


def test_a_move_with_no_ability_rolls_nothing_and_closes_no_roll(mira):
    id, earlier = learn(mira), mira.rolls("day", "miss")
    move = mira.make_special_move(special_move_id=id).result
    assert (move.name, move.status, move.roll) == ("Tune In", "done", None)
    assert mira.read("move", earlier.id).status == "rolled"
    with refused("invalid", field="advantage"):
        mira.make_special_move(special_move_id=id, advantage=True)


def test_a_special_move_is_its_owners(mira, theo):
    id = learn(mira)
    with refused("forbidden"):
        theo.make_special_move(special_move_id=id)
    with refused("not_found"):
        theo.make_special_move(special_move_id=id, character_id=theo.id)


def test_a_tier_has_one_outcome(mira):
    with refused("invalid", field="outcomes"):
        learn(mira, outcomes=OUTCOMES[:1] * 2)


TURNS = {
    "session": lambda table: table.keeper.end_session(),
    "day": lambda table: table.go_to("dawn_questions"),
    "mystery": lambda table: table.mystery(),
    "arc": lambda table: table.mystery(campaign_arc=True),
}


@pytest.mark.parametrize("per", ["session", "day", "mystery", "campaign"])
@pytest.mark.parametrize("turn", TURNS)
def test_uses_come_back_only_with_their_own_period(table, mira, per, turn):
    id = learn(mira, uses=2, per=per)
    mira.make_special_move(special_move_id=id)
    mira.make_special_move(special_move_id=id)
    with refused("no_uses_left"):
        mira.make_special_move(special_move_id=id)
    TURNS[turn](table)
    assert mira.sheet.special_moves[0].uses_left == (2 if turn == per else 0)


@pytest.mark.parametrize("timing", ["dawn", "dusk"])
def test_a_timed_move_is_offered_at_its_step(table, mira, theo, june, timing):
    id = learn(mira, timing=timing, uses=1)
    learn(theo, timing=timing)
    junes = learn(june, timing=timing)
    with refused("wrong_phase"):
        mira.make_special_move(special_move_id=id)
    table.go_to(f"{timing}_moves")
    assert table.asked == ["phase_move Mira", "phase_move Theo", "phase_move June"]
    assert mira.answer("phase_move", "use").result.special_move_id == id
    june.make_special_move(special_move_id=junes)
    assert theo.answer("phase_move", "pass").result is None
    assert table.clock.step == {"dawn": "new_mystery", "dusk": "night_plans"}[timing]


def test_one_whose_move_is_waiting_can_only_pass(table, mira):
    learn(mira, timing="dusk")
    table.set(enforce_phases=False)
    table.go_to("dusk_moves")
    mira.make_night_move(ability="reason")
    assert mira.options("phase_move") == ["pass"]


def test_a_roll_that_itself_ends_a_phase_stays_open(table, mira):
    learn(mira, timing="dawn", ability="presence", outcomes=OUTCOMES)
    table.go_to("dawn_moves")
    move = mira.answer("phase_move", "use").result
    assert (move.roll.tier, move.status) == ("weak_hit", "rolled")
    assert table.asked == ["clue K", "new_mystery K"]
    assert mira.turn_key(move_id=move.id, key_id="child-1").result.roll.tier == "strong_hit"


def test_a_timed_move_with_no_uses_left_is_not_offered(table, keeper, mira):
    id = learn(mira, timing="dusk", uses=1)
    keeper.make_special_move(special_move_id=id, force=True)
    assert keeper.advance_phase().result.step == "night_plans"
