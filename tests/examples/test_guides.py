import re
from textwrap import indent

import pytest

from tests.support.programs import ROOT


@pytest.mark.parametrize(
    ("name", "heading"), [("frontend", "A frontend"), ("bot", "A bot"), ("tabletop", "A tabletop")]
)
def test_the_code_in_a_guide_is_its_example(name, heading):
    sections = (ROOT / "docs/client/README.md").read_text("utf-8").split("\n## ")
    [guide] = [section for section in sections if section.startswith(heading)]
    files = [path for path in (ROOT / "examples" / name).iterdir() if path.is_file()]
    example = "\n".join(path.read_text("utf-8") for path in files)
    quotes = re.findall(r"```(?:js|python)\n(.*?)```", guide, re.DOTALL)
    assert quotes
    for quote in quotes:
        assert any(indent(quote, " " * depth) in example for depth in range(9)), quote
