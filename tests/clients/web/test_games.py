"""Each game is started, played and ended in its own words, and so is a game from a file."""

import json
import re

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table

OF_PUBLIC_ACCESS = re.compile(
    r"Latchkey|\bKeys?\b|\b[Tt]apes?\b|Odyssey|[Cc]ounty|Nostalgic|Ключ|[Кк]ассет|округ|\{\w"
)


def start(arrive, server, game):
    sam = arrive(server.url)
    sam.fill({"Your name": "Sam", game: True}, sam.page)
    return sam


def assert_own_words(person, *sections):
    for name in sections:
        person.panel(name)
    assert OF_PUBLIC_ACCESS.findall(person.page.locator(".table").text_content()) == []


def test_a_hunter_is_made_from_a_playbook_and_the_campaign_ends(arrive, server):
    sam = start(arrive, server, "The Between")
    sam.press("Start as the Keeper")
    keeper = sam.api()
    robin = at_table(arrive, keeper.invite("Robin"), **PHONE)
    robin.press("Make your character")
    robin.press("Play this one: The American")
    robin.save({"Name": "Cass"})
    expect(robin.panel("Sheets")).to_contain_text("The American")
    assert_own_words(robin, "Board", "Table", "Play")
    assert_own_words(sam, "Sheets", "Prep", "Table")

    sam.unfold("end the campaign")
    sam.press("End the campaign")
    sam.confirm("End the campaign")
    robin.prompt("Epilogue").get_by_role("textbox").fill("She sails home.")
    robin.press("Answer")
    expect(robin.clock).to_contain_text("The end")
    expect(robin.page.locator(".moves button")).to_have_count(0)
    robin.press("The whole story")
    expect(robin.dialog).to_contain_text("EpiloguesCassShe sails home.")
    robin.audit()
    robin.page.emulate_media(media="print")
    expect(robin.dialog.get_by_text("She sails home.")).to_be_visible()
    expect(robin.page.get_by_role("button")).to_have_count(0)

    sam.press("Reopen the campaign", sam.panel("Play"))
    sam.confirm("Reopen the campaign")
    expect(sam.clock).to_contain_text("Day 1")


def test_a_game_with_no_clock_shows_none_in_russian(arrive, keeper):
    made = keeper.post("/v1/campaigns", name="Чай", ruleset="brindlewood-bay")["result"]
    keeper = keeper.but(campaign_id=made["id"])
    keeper.post("/characters", name="Агата")
    sam = at_table(arrive, keeper, locale="ru-RU", **PHONE)
    expect(sam.clock).to_contain_text("Встреча 1")
    expect(sam.page.locator(".phases, .forward")).to_have_count(0)
    sam.press("Ход за…")
    sam.audit()
    sam.press("Оккультный Ход")
    sam.save({}, "Бросить кости")
    expect(sam.story.locator(".die")).to_have_count(2)
    assert_own_words(sam, "Доска", "Листы", "Ширма", "Стол")


def test_a_ruleset_files_fault_has_its_place_and_the_mended_game_is_played(arrive, server):
    def give(flow):
        game = {
            "id": "wardens",
            "extends": "standard",
            "basic_moves": [{"id": "dare", "name": "Dare", "flow": flow, "miss": ["reaction"]}],
            "words": {"en": {"game-name": "Wardens", "noun-hero": "Warden"}},
        }
        file = {"name": "w.json", "mimeType": "text/json", "buffer": json.dumps(game).encode()}
        sam.fill({"Ruleset file": file}, sam.page)
        sam.press("Start as the Keeper")

    sam = start(arrive, server, "My own game, from a file")
    sam.excuse("422")
    give("tumble")
    expect(sam.page.get_by_role("alert")).to_contain_text("basic_moves.0.flow: ")
    give("roll")
    sam.press("New Warden", sam.panel("Sheets"))
    sam.save({"Name": "Ash"})
    sam.press("Roll for…")
    sam.press("Dare")
    sam.roll("Reason", dice=(1, 2))
    expect(sam.prompt("A reaction")).to_be_visible()
