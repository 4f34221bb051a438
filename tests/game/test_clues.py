"""What the Keeper owes after a Meddling Move."""

import pytest

from tests.support.table import refused


def found(client):
    return [(clue.text, clue.mystery_id) for clue in client.sees.clues if clue.status == "found"]


def test_the_keeper_picks_a_prepared_clue_of_an_active_mystery(table, keeper, mira):
    dam = table.mystery(clues=[{"text": "Mud"}, {"text": "Rope"}])
    table.mystery("Later", present=False, clues=[{"text": "Ash"}])
    mira.rolls("meddling", "strong_hit")
    mud, rope, new = keeper.prompt("clue").choices
    assert (mud.label, rope.label, new.id, new.needs_text) == ("Mud", "Rope", dam.id, True)
    keeper.answer("clue", rope.id)
    assert found(mira) == [("Rope", dam.id)]


def test_choices_follow_the_state_as_it_is_now(table, keeper, mira):
    [clue_id] = table.clues(1, table.mystery(), status="prepared")
    mira.rolls("meddling", "strong_hit")
    assert clue_id in keeper.options("clue")
    keeper.reveal_clue(clue_id=clue_id, settle=False)
    assert clue_id not in keeper.options("clue")
    with refused("invalid", field="choices"):
        keeper.answer("clue", clue_id)


@pytest.mark.parametrize(
    ("arcs", "home"), [([], None), ([False], 0), ([True], 0), ([True, False], 1)]
)
def test_text_alone_goes_to_the_one_likely_mystery(table, keeper, mira, arcs, home):
    mysteries = [table.mystery(campaign_arc=arc) for arc in arcs]
    mira.rolls("meddling", "strong_hit")
    with refused("invalid", field="text"):
        keeper.answer("clue", text="  ")
    keeper.answer("clue", text="Mud")
    assert found(mira) == [("Mud", None if home is None else mysteries[home].id)]


def test_among_several_mysteries_a_new_clue_needs_one_named(table, keeper, mira):
    _, mall = table.mystery(), table.mystery("The Mall")
    mira.rolls("meddling", "strong_hit")
    with refused("invalid", field="choices"):
        keeper.answer("clue", text="Mud")
    keeper.answer("clue", mall.id, text="Mud")
    assert found(mira) == [("Mud", mall.id)]


@pytest.mark.parametrize("by_hand", ["reveal", "add"])
@pytest.mark.parametrize("settle", [True, False])
def test_a_clue_given_by_hand_settles_the_oldest_debt(table, keeper, mira, theo, by_hand, settle):
    [clue_id] = table.clues(1, status="prepared")
    owed = [player.rolls("meddling", "strong_hit").id for player in (mira, theo)]
    unless = {} if settle else {"settle": False}
    if by_hand == "reveal":
        keeper.reveal_clue(clue_id=clue_id, **unless)
    else:
        keeper.add_clue(text="Mud", status="found", **unless)
    assert [prompt.move_id for prompt in keeper.sees.prompts] == owed[settle:]
    assert len(found(mira)) == 1


def test_a_clue_is_revealed_once_and_not_before_its_mystery(table, keeper):
    [early] = table.clues(1, table.mystery(present=False), status="prepared")
    with refused("mystery_not_active"):
        keeper.reveal_clue(clue_id=early)
    with refused("clue_found"):
        keeper.reveal_clue(clue_id=table.clues(1)[0])


@pytest.mark.parametrize(
    ("choice", "tapes", "lore"),
    [("prepared", ["Sign-Off"], []), ("tape", ["Words"], []), ("lore", [], ["Words"])],
)
def test_the_bonus_is_one_tape_or_one_piece_of_lore(keeper, mira, choice, tapes, lore):
    prepared = keeper.create_tape(title="Sign-Off").result.id
    mira.rolls("meddling", "critical")
    assert keeper.options("bonus") == [prepared, "tape", "lore"]
    with refused("invalid", field="choices"):
        keeper.answer("bonus", "tape", "lore", text="Words")
    keeper.answer("bonus", prepared if choice == "prepared" else choice, text="Words")
    view = mira.sees
    assert [tape.title for tape in view.tapes if tape.status == "found"] == tapes
    assert ([each.text for each in view.lore], view.clues) == (lore, [])


@pytest.mark.parametrize("title", [None, "x" * 201])
def test_a_new_tape_needs_a_title_that_fits(keeper, mira, title):
    mira.rolls("meddling", "critical")
    with refused("invalid", field="text"):
        keeper.answer("bonus", "tape", text=title)
