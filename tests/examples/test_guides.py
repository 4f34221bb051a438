import re
from textwrap import indent

import pytest

from tests.support.programs import ROOT


@pytest.mark.parametrize("name", ["frontend", "bot", "tabletop"])
def test_the_code_in_a_guide_is_its_example(name):
    guide = (ROOT / f"docs/guides/{name}.md").read_text("utf-8")
    files = [path for path in (ROOT / "examples" / name).iterdir() if path.is_file()]
    example = "\n".join(path.read_text("utf-8") for path in files)
    quotes = re.findall(r"```(?:js|python)\n(.*?)```", guide, re.DOTALL)
    assert quotes
    for quote in quotes:
        assert any(indent(quote, " " * depth) in example for depth in range(9)), quote
