"""A cached view is rebuilt when something that it read has changed, and not otherwise."""

from dataclasses import replace

import pytest

from degoya.game.state.play import Prompt
from degoya.rulesets import new_state
from degoya.views.live.recording import changes, recorded

MIRAS = Prompt(id="p1", ask="clue", lifetime="debt", character_id="mira")
JUNOS = Prompt(id="p2", ask="clue", lifetime="debt", character_id="juno")
EMPTY = new_state()


def holding(*prompts):
    game = replace(EMPTY.game, prompts={prompt.id: prompt for prompt in prompts})
    return replace(EMPTY, game=game)


def is_stale(read, before, after):
    tokens = []
    read(recorded(before, tokens.append).game)
    return not changes(before, after).isdisjoint(tokens)


@pytest.mark.parametrize(
    ("after", "stale"),
    [
        ([MIRAS, JUNOS], False),
        ([], True),
        ([MIRAS.replace(ask="choice")], True),
        ([MIRAS.replace(character_id="juno")], True),
        ([MIRAS, JUNOS.replace(character_id="mira")], True),
    ],
)
def test_a_search_by_any_field_depends_only_on_its_matches(after, stale):
    def miras(game):
        return game.where("prompts", character_id="mira")

    assert is_stale(miras, holding(MIRAS), holding(*after)) == stale


def test_a_loop_depends_on_the_whole_collection():
    assert is_stale(lambda game: list(game.prompts), holding(MIRAS), holding(MIRAS, JUNOS))


@pytest.mark.parametrize(("count", "stale"), [(1, False), (2, True), (3, False)])
def test_a_question_of_size_depends_only_on_its_answer(count, stale):
    def is_full(game):
        return game.holds_at_least("prompts", count)

    one, two = holding(MIRAS), holding(MIRAS, JUNOS)
    assert is_stale(is_full, one, two) == is_stale(is_full, two, one) == stale


def test_the_whole_state_depends_on_any_change():
    tokens, before = [], holding(MIRAS)
    assert recorded(before, tokens.append).whole() is before
    assert changes(before, before).isdisjoint(tokens)
    assert not changes(before, replace(before, version=7)).isdisjoint(tokens)
