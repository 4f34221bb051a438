"""The games in docs/designer/README.md are played as they are written there."""

import re

from degoya.transfer.ruleset_files.document import ruleset_schema
from tests.support.programs import ROOT
from tests.support.table import FACES, Table, read, refused, told

GUIDE = (ROOT / "docs/designer/README.md").read_text("utf-8")
REFERENCE = (ROOT / "docs/designer/rulesets.md").read_text("utf-8")
SHORT_SUMMER, NIGHT_FERRY = re.findall(r"```json\n(.*?)```", GUIDE, re.DOTALL)


def test_the_examples_have_nothing_to_warn_of():
    assert read(SHORT_SUMMER).warnings == read(NIGHT_FERRY).warnings == []


def test_a_short_summer_changes_only_what_it_names():
    table = Table("Mira", ruleset_file=SHORT_SUMMER)
    table.mystery()
    table.players[0].rolls("meddling", "weak_hit")
    assert table.asked == ["clue K"]
    assert not table.keeper.sees.can_take_arc


def test_a_day_on_the_night_ferry():
    table = Table(ruleset_file=NIGHT_FERRY)
    keeper, ada = table.keeper, table.seat("Robin")
    signed_on = ada.create_character(name="Ada", playbook="pilot")
    ada.id, bo = signed_on.result.id, table.join("Bo", playbook="purser")
    assert "Ada signs on." in told(signed_on)
    assert (ada.sheet.items[0].name, bo.sheet.takeable_move_ids) == (
        "A lead line",
        ["passenger-list"],
    )

    mystery = table.mystery(questions=[{"text": "Who has no ticket?", "complexity": 2}])
    assert table.clock.step_name == "Ashore"
    with refused("wrong_phase"):
        ada.make_basic_move(rule_id="sound")
    keeper.advance_phase()
    assert "What do you see in the water?" in ada.sees.prompts[0].text
    for hand, prompt in zip((ada, bo), keeper.sees.prompts, strict=True):
        hand.answer_prompt(prompt_id=prompt.id, text="A lantern.")

    table.load(1, 2)
    sounding = ada.make_basic_move(rule_id="sound").result
    assert "Ada makes the move “Take a Sounding”." in told(ada.log[-1])
    assert ada.turns("coin", sounding).roll.tier == "weak_hit"
    assert [each.text for each in ada.sheet.conditions] == ["Seasick"]
    keeper.answer("clue", *keeper.options("clue")[-1:], text="A wet ticket")
    table.load(*FACES["critical"])
    clue_ids = [clue.id for clue in keeper.sees.clues]
    bo.answer_question(question_id=mystery.questions[0].id, clue_ids=clue_ids, theory="The captain")
    ada.answer("consent", "agree")
    keeper.resolve_mystery(mystery_id=mystery.id)

    keeper.advance_phase()
    ada.answer("dawn_questions", "kind")
    bo.answer("dawn_questions")
    assert (ada.sheet.xp, bo.sheet.xp) == (2, 1)
    assert (table.clock.day, table.clock.phase_name) == (2, "In Harbour")


def test_the_reference_names_every_field():
    schema = ruleset_schema()
    objects = [each for name, each in schema["$defs"].items() if not name.endswith("Effect")]
    fields = {name for each in (schema, *objects) for name in each["properties"]}
    named = set(re.findall(r"[\w$]+", " ".join(re.findall(r"`([^`\n]+)`", GUIDE + REFERENCE))))
    assert fields - named == set()
