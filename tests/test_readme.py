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


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """The anchors that GitHub makes from a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_to_a_file_or_a_heading_leads_somewhere(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text)
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []
