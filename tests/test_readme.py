import os
import re
import subprocess

import pytest

from tests.support.programs import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def test_the_walk_from_sign_up_to_a_first_roll_runs_as_written(server):
    [walk] = re.findall(r"```bash\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    environment = os.environ | {"DEGOYA_URL": server.url}
    said = subprocess.check_output(
        ["bash", "-euo", "pipefail", "-c", walk], env=environment, text=True
    )

    arrival, roll = said.splitlines()
    dice = re.match(r"Mira rolls (\d) \+ (\d) \+ 2 \(Reason\) = (\d+)\. ", roll)
    assert arrival == "Mira arrives in Degoya County."
    assert int(dice[1]) + int(dice[2]) + 2 == int(dice[3])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_file_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []
