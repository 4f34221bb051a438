import pytest

from tests.support.table import refused, types

START = {"vitality": 0, "composure": 1, "reason": 1, "presence": 0, "sensitivity": -1}


@pytest.mark.parametrize("boost", START)
def test_a_new_character_adds_one_to_one_ability(table, boost):
    assert table.join("Ada", boost=boost).abilities == START | {boost: START[boost] + 1}


def test_moving_the_boost_gives_nothing_twice(table):
    ada = table.join("Ada", boost="reason")
    ada.update_character(character_id=ada.id, boost="Vitality")
    assert ada.abilities == START | {"vitality": 1}


def test_abilities_stay_within_three_of_zero(mira):
    with refused("invalid", field="abilities.0.value"):
        mira.edit(abilities=[{"id": "reason", "value": 4}], force=True)
    mira.edit(abilities=[{"id": "reason", "value": 3}])
    with refused("invalid", field="boost"):
        mira.update_character(character_id=mira.id, boost="reason")


@pytest.mark.parametrize("name", ["Ёжик", "Zoë O'Neil", "李 娜", "📼", "**x** <b>", "{ $total }"])
def test_a_name_comes_back_as_it_was_typed(table, name):
    player = table.join(name)
    assert player.sheet.name == name
    assert player.make_day_move(ability="reason").events[1].text.startswith(f"{name} rolls 4 + 4")


@pytest.mark.parametrize("name", ["", "  ", "a\x00b", "\ud800", "x" * 201, 7])
def test_what_is_no_name_is_refused(mira, name):
    with refused("invalid", field="name"):
        mira.create_character(name=name)


def test_a_sheet_holds_what_its_player_wrote(table):
    written = {"pronouns": "she/her", "look": "Denim", "takes_you_back": ("Tapes", "Dust", "Tea")}
    sheet = table.join("Ada", items=[{"name": "Van"}], **written).sheet
    assert {field: getattr(sheet, field) for field in written} == written
    assert [item.name for item in sheet.items] == ["Van"]


def test_refilling_the_corner_keeps_the_items_that_stay(table):
    ada = table.join("Ada", items=[{"name": "Flare", "marked": True}, {"name": "Van"}])
    flare = ada.sheet.items[0]
    edited = ada.update_character(character_id=ada.id, items=[{"name": "Flare"}, {"name": "Map"}])
    assert ada.sheet.items[0] == flare
    assert [item.name for item in ada.sheet.items] == ["Flare", "Map"]
    assert types(edited) == ["part_removed", "part_added"]


def test_the_character_may_be_left_out_only_where_the_seat_has_one(keeper, mira):
    with refused("invalid", field="character_id"):
        keeper.make_day_move(ability="reason")
    second = mira.create_character(name="Ada").result
    with refused("invalid", field="character_id"):
        mira.make_day_move(ability="reason")
    mira.edit(away=True)
    assert mira.make_day_move(ability="reason").result.character_id == second.id


def fill_up(player):
    for text in ("Shaken", "Limping", "Cold"):
        player.add_condition(character_id=player.id, text=text)


def test_a_fourth_condition_costs_a_key_instead(table, mira):
    fill_up(mira)
    move = mira.rolls("meddling", "strong_hit")
    assert mira.add_condition(character_id=mira.id, text="Lost").result is None
    assert len(mira.sheet.conditions) == 3
    assert mira.prompt("turn_key").lifetime == "debt"
    assert mira.options("turn_key") == [*(f"child-{n}" for n in range(1, 8)), "desolation-1"]
    mira.answer("turn_key", "child-4")
    assert (mira.keys, table.asked) == (["child-4"], ["clue K", "key_scene Mira"])
    assert mira.read("move", move.id).roll == move.roll


def test_with_no_key_left_a_fourth_condition_asks_nothing(table, mira):
    fill_up(mira)
    mira.edit(keys=[key.id for key in mira.sheet.keys])
    mira.add_condition(character_id=mira.id, text="Lost")
    assert table.asked == []


def test_the_same_condition_is_not_taken_twice(table, mira):
    fill_up(mira)
    with refused("condition_held"):
        mira.add_condition(character_id=mira.id, text=" SHAKEN ")
    with refused("condition_held"):
        mira.update_condition(condition_id=mira.sheet.conditions[1].id, text="cold")
    assert table.asked == []
