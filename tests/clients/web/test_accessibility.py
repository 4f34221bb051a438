"""Every screen passes axe and fits 360 pixels, in Russian, with the longest names there can be."""

import json

import pytest
from playwright.sync_api import expect

from tests.clients.web.audits import axe_findings, too_wide
from tests.clients.web.crowded import crowded_table
from tests.clients.web.person import PHONE, at_table

IN_RUSSIAN = PHONE | {"locale": "ru-RU"}
UNFOLD = """panel => {
  for (const fold of panel.querySelectorAll("details")) fold.open = true;
  for (const fold of panel.querySelectorAll("button[aria-expanded=false]")) fold.click();
}"""
PLAYERS_DIALOGS = {
    "play": [".moves .move-day", ".moves .keyed"],
    "sheets": [".sheet button:text('Изменить')"],
    "table": ["button:text('Вся история')"],
}
KEEPERS_DIALOGS = {
    "play": [".rewind"],
    "board": ["button:text('Изменить')"],
    "table": ["button:text('Настройки')", "button:text('Пригласить игроков')"],
}


def findings(person, place):
    expect(person.page.get_by_text("Загружаем…")).to_have_count(0)
    return [f"{place}: {each}" for each in axe_findings(person.page) + too_wide(person.page)]


def in_dialog(person, button):
    person.click(button)
    dialog = person.page.locator("dialog")
    expect(dialog).to_be_visible()
    found = findings(person, dialog.get_by_role("heading").first.text_content()[:30])
    person.page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    return found


def sweep(person, dialogs):
    """The findings in every section, and in the dialogs that these buttons of each one open."""
    expect(person.page.locator(".ask")).to_be_visible()
    expect(person.story.locator(".tier-miss")).to_be_attached()
    found = []
    for tab in person.page.get_by_role("navigation").get_by_role("button").all():
        person.click(tab)
        section = tab.get_attribute("class").removeprefix("tab-")
        panel = person.page.locator(f".panel-{section}")
        expect(panel.get_by_role("heading").first).to_be_attached()
        panel.evaluate(UNFOLD)
        found += findings(person, section)
        for button in dialogs.get(section, ()):
            found += in_dialog(person, panel.locator(button).first)
    return found


@pytest.mark.parametrize("game", ["standard", "brindlewood-bay", "the-between"])
def test_every_section_of_a_keeper_and_a_player(arrive, server, game):
    keeper, player = crowded_table(server.url, game)
    for client, dialogs in ((keeper, KEEPERS_DIALOGS), (player, PLAYERS_DIALOGS)):
        person = at_table(arrive, client, **IN_RUSSIAN)
        assert sweep(person, dialogs if game == "standard" else {}) == []


def test_the_ways_in_and_that_each_check_can_fail(arrive, server):
    keeper, _ = crowded_table(server.url, "standard")
    person = arrive(server.url, **IN_RUSSIAN)
    page = person.page
    expect(page.get_by_role("radio").first).to_be_visible()
    found = findings(person, "the front page")
    page.goto(f"{server.url}/#invite={keeper.post('/invites', role='player')['code']}")
    expect(page.get_by_role("heading", name="Лето")).to_be_visible()
    page.get_by_role("textbox").first.fill("ш" * 200)
    found += findings(person, "the invite")
    page.keyboard.press("Enter")
    found += in_dialog(person, page.locator(".clock .waiting"))
    found += in_dialog(person, page.locator(".clock .x-card"))
    keeper.post("/safety/x-card", text="ш" * 200)
    expect(person.confirmation).to_be_visible()
    found += findings(person, "the X-card")
    page.goto(f"{server.url}/#")
    expect(page.get_by_role("listitem")).to_contain_text("Лето")
    assert found + findings(person, "the lobby") == []

    def spoil(markup, style):
        change = f"""main => {{
          main.innerHTML = {json.dumps(markup)};
          main.firstChild.style.cssText = {json.dumps(style)};
        }}"""
        page.locator("main").evaluate(change)
        return " ".join(findings(person, "spoilt"))

    assert "critical button-name" in spoil("<button></button>", "")
    dim = "color: #333; background: var(--scanlines), #000"
    assert "serious color-contrast" in spoil("<p>Dim words</p>", dim)
    for overflow in ("auto", "hidden", "visible"):
        strip = f"white-space: nowrap; overflow: {overflow}"
        assert "too wide" in spoil(f"<p>{'ш' * 200}</p>", strip)
