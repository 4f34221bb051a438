"""The docs for client authors, against the product."""

import re
from pathlib import Path

import pytest
from graphql import parse, validate

from degoya.api.graphql.schema import graphql_schema
from degoya.game import fields
from degoya.game.state import campaign as state
from degoya.game.state import parts
from degoya.operations import OPERATIONS, STREAMS

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [*sorted(DOCS.glob("client/*.md")), DOCS / "limits.md"]
TEXT = "".join(page.read_text("utf-8") for page in PAGES)


def test_each_graphql_example_is_valid():
    examples = re.findall(r"```graphql\n(.*?)```", TEXT, re.DOTALL)
    assert len(examples) >= 3
    for example in examples:
        assert validate(graphql_schema()._schema, parse(example)) == []


def test_each_route_that_is_named_exists():
    def shape(path):
        return re.sub(r"{\w+}", "{}", path.replace("/v1/campaigns/{campaign_id}", "C"))

    named = re.findall(r"\b(GET|POST|PUT|PATCH|DELETE) ((?:C|/v1)[\w/{}-]*)", TEXT)
    assert len(named) > 20
    routes = {(op.method, shape(op.path)) for op in (OPERATIONS | STREAMS).values()}
    assert {(method, shape(path)) for method, path in named} - routes == set()


@pytest.mark.parametrize(
    ("most", "things"),
    [
        (state.MOST_SEATS, "seats"),
        (parts.MOST_PARTS, "parts"),
        (fields.MOST_FRAGMENTS, "fragments"),
        (parts.Boundary.most, "lines and veils"),
        (parts.Character.most, "characters"),
        (parts.Condition.most, "Conditions"),
        (parts.Item.most, "items"),
        (parts.SpecialMove.most, "special moves"),
        (parts.Mystery.most, "mysteries"),
        (parts.Question.most, "Questions"),
        (parts.Reward.most, "Rewards"),
        (parts.Element.most, "elements"),
        (parts.Clue.most, "Clues"),
        (parts.Tape.most, "tapes"),
        (parts.Lore.most, "pieces of lore"),
    ],
)
def test_the_stated_number_of_things_is_the_games(most, things):
    assert f" {most:,} {things}" in TEXT.partition("## Things")[2]
