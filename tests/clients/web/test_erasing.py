"""Finding words in the log, and erasing them."""

import re

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, seated
from tests.support.furnished import seat_of


def test_erased_words_leave_every_open_page(arrive, keeper):
    player = keeper.invite("Robin")
    player.post("/messages", text="I live at 12 Elm Street")
    player.post("/messages", text="My PIN is 4417")
    player.post("/notes", text="Meet at 12 Elm Street")
    keeper.post("/clues", text="A key to 112 Elm Street")
    robin, sam = seated(arrive, player, **PHONE), seated(arrive, keeper)
    expect(robin.panel("Board")).to_contain_text("Meet at 12 Elm Street")
    log = robin.panel("Log")
    log.get_by_role("searchbox").fill("live at")
    expect(log.get_by_role("listitem")).to_have_count(1)
    expect(log).to_contain_text("12 Elm Street")

    sam.press("Erase words", sam.panel("Log"))
    sam.fill({"Text to erase": "12 elm street"}, sam.page)
    sam.press("Find the words")
    expect(sam.confirmation.get_by_label("12 Elm Street places: 2", exact=True)).to_be_checked()
    expect(sam.confirmation.get_by_label("112 Elm Street")).not_to_be_checked()
    assert "Elm" in keeper.get("/notes")[0]["text"]
    sam.confirm("Erase for good")
    expect(log).to_contain_text("I live at █")
    expect(robin.page.locator("body")).not_to_contain_text("Elm Street")
    expect(sam.page.locator("body")).not_to_contain_text("at 12 Elm Street")
    assert keeper.get("/clues")[0]["text"] == "A key to 112 Elm Street"

    log.get_by_role("searchbox").fill("")
    robin.press("Erase words")
    robin.audit()
    robin.click(log.get_by_role("button", name="My PIN is 4417"))
    robin.confirm("Erase for good")
    expect(sam.story).not_to_contain_text("4417")


def test_a_player_erases_themselves_but_the_last_keeper_cannot(arrive, keeper):
    robin = arrive(f"{keeper.url}/#invite={keeper.post('/invites')['code']}", **PHONE).join("Robin")
    robin.api().post("/messages", text="I live at 12 Elm Street")
    sam = seated(arrive, keeper)
    expect(sam.story).to_contain_text("Elm Street")
    robin.excuse("401")
    robin.press("Sign out or leave", robin.panel("Table"))
    robin.press("Erase me and my words")
    expect(robin.confirmation.get_by_role("listitem")).to_contain_text(["Robin", "12 Elm Street"])
    robin.audit()
    robin.confirm("Erase for good")
    expect(robin.page.get_by_role("button", name="Start as the Keeper")).to_be_visible()
    assert robin.page.evaluate("JSON.parse(localStorage['degoya.passes'])") == []
    for words in ("Robin", "Elm Street"):
        expect(sam.page.locator("body")).not_to_contain_text(words)

    alone = arrive(keeper.url)
    alone.fill({"Your name": "Kit"}, alone.page)
    alone.press("Start as the Keeper")
    alone.press("Sign out or leave", alone.panel("Table"))
    alone.press("Erase me and my words")
    expect(alone.confirmation).to_contain_text("You are the last Keeper")
    expect(alone.confirmation.get_by_role("listitem")).to_have_count(1)
    alone.fill({"Also erase what I prepared as Keeper": True}, alone.confirmation)
    expect(alone.confirmation.get_by_role("listitem")).to_have_count(2)
    expect(alone.confirmation.get_by_role("button", name="Erase for good")).to_have_count(0)


def test_a_name_that_is_erased_is_on_no_screen(arrive, keeper):
    invite = f"{keeper.url}/#invite={keeper.post('/invites')['code']}"
    robin = arrive(invite, **PHONE).join("Robin Larkspur")
    player, body = robin.api(), robin.page.locator("body")
    player.patch(f"/seats/{seat_of(player)}", name="Robin Quill")
    log = robin.panel("Log")
    robin.press("Erase words")
    expect(log.get_by_role("button", name="Larkspur")).to_have_count(2)
    robin.click(log.get_by_role("button", name="Quill"))
    expect(robin.confirmation.get_by_label("Robin Larkspur")).to_be_checked()
    expect(robin.confirmation.get_by_label("Robin Quill")).not_to_be_checked()
    robin.audit()
    robin.confirm("Erase for good")
    expect(body).not_to_contain_text("Larkspur")

    # An open recap, under an X-card that the Keeper has already taken off the table.
    keeper.post("/clues", text="Thistlewood was here", status="found")
    robin.press("Recap", robin.panel("Table"))
    recap = robin.page.locator("dialog textarea")
    expect(recap).to_have_value(re.compile("Thistlewood"))
    keeper.post("/safety/x-card", text="Not Thistlewood")
    expect(robin.confirmation).to_contain_text("Not Thistlewood")
    keeper.post("/safety/x-card/acknowledge")
    keeper.post("/erase", text="Thistlewood")
    expect(robin.confirmation).to_contain_text("Not █")
    expect(recap).to_have_value(re.compile("█ was here"))

    # The browser remembers the seat's name, and is away from the table when that is erased.
    for address, word in ((f"{keeper.url}/#", "Quill"), (invite, "Robin")):
        robin.page.goto(address)
        expect(body).to_contain_text(word)
        keeper.post("/erase", text=word)
        robin.page.reload()
        expect(body).to_contain_text("█")
        expect(body).not_to_contain_text(word)
