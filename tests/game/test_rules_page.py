"""docs/games/public-access.md names only tests and calls that exist."""

import re
from pathlib import Path

from degoya.game.registry.commands import COMMANDS
from degoya.game.registry.prompts import PROMPT_TYPES

PAGE = Path(__file__).parents[2] / "docs/games/public-access.md"
ROWS = [
    cells
    for line in PAGE.read_text(encoding="utf-8").splitlines()
    if len(cells := [cell.strip() for cell in line.split("|")[1:-1]]) == 4
    and cells[0] not in ("Rule", "---")
]
CALLS = {call for _, _, calls, _ in ROWS for call in re.findall(r"`(.+?)`", calls)}


def test_every_rule_has_a_source_and_tests_that_exist():
    assert {source for _, source, _, _ in ROWS} == {"sheet", "other tools", "our ruling"}
    for rule, _, _, tests in ROWS:
        links = re.findall(r"\[(.+?)\]\((.+?)\)", tests)
        assert links, rule
        for name, path in links:
            assert f"\ndef test_{name}(" in (PAGE.parent / path).read_text(encoding="utf-8"), name


def test_every_call_exists_and_every_kind_of_prompt_is_explained():
    routes = {command.spec.route for command in COMMANDS.values()}
    assert CALLS - routes == {ask.kind for ask in PROMPT_TYPES.values()}
