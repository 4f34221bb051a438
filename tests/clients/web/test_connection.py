"""Live updates, and what happens without them."""

import pytest
from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table
from tests.support.client import start_campaign
from tests.support.server import Server


@pytest.fixture
def robin(keeper):
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    return player


def test_the_page_catches_up_after_the_server_is_killed(arrive, database_url):
    with Server(database_url) as server, Server(database_url) as other:
        keeper = start_campaign(server.url)
        sam = at_table(arrive, keeper)
        sam.excuse("net::ERR")
        sam.press("X-card")
        sam.fill({"What to steer away from (optional)": "Half a thou"})
        server.kill()
        expect(sam.page.locator(".signal")).to_contain_text("No signal")
        for text in ("The first lore", "The second lore"):
            keeper.but(url=other.url).post("/lore", text=text)
        server.start()
        expect(sam.page.locator(".signal")).to_have_text("Live")
        expect(sam.story.get_by_text("County lore")).to_have_text(
            ["County lore: The first lore", "County lore: The second lore"]
        )
        expect(sam.dialog.get_by_role("textbox")).to_have_value("Half a thou")


def test_a_roll_whose_answer_is_lost_lands_once(arrive, keeper, robin):
    mira, keys = at_table(arrive, robin), []
    mira.excuse("net::ERR")

    def lose_the_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        response = route.fetch()
        route.abort() if len(keys) == 1 else route.fulfill(response=response)

    mira.page.route("**/actions/*", lose_the_first_answer)
    mira.press("Day Move")
    mira.roll("Reason")
    assert keys == [keys[0]] * 2
    assert len(keeper.get("/log", type="dice_rolled")["entries"]) == 1


def test_updates_leave_words_and_the_caret_alone(arrive, keeper, robin):
    sam = at_table(arrive, keeper)
    sam.press("Add a remark", sam.prompt("A new mystery"))
    words = sam.prompt("A new mystery").get_by_label("Your words")
    expect(words).to_be_focused()
    keeper.post("/moves/day", character_id=mira_of(keeper), ability="reason", dice=[1, 1])
    sam.catch_up()
    sam.page.keyboard.type("It begins ")
    keeper.post("/moves/meddling", character_id=mira_of(keeper), ability="reason", dice=[6, 6])
    sam.sees(sam.page.get_by_role("button", name="A Clue"))
    sam.page.keyboard.type("with rain")
    expect(words).to_have_value("It begins with rain")

    keeper.post("/phase/advance")
    expect(sam.prompt("A new mystery")).to_contain_text("This prompt has closed")
    sam.page.keyboard.type(".")
    sam.page.reload()
    expect(sam.prompt("A new mystery").get_by_label("Your words")).to_have_value(
        "It begins with rain."
    )
    sam.press("Discard")
    expect(sam.page.locator(".dock")).not_to_contain_text("A new mystery")


def mira_of(keeper):
    return keeper.get("/characters")[0]["id"]


def test_an_edit_keeps_what_someone_else_changed_meanwhile(arrive, keeper, robin):
    mira = at_table(arrive, robin)
    mira.press("Edit: Mira", mira.panel("Sheets"))
    mira.fill({"Look": "A borrowed coat"})
    keeper.patch(f"/characters/{mira_of(keeper)}", pronouns="she/her", look="A hat")
    expect(mira.page.locator(".sheet")).to_contain_text("she/her")
    mira.save({})
    character = keeper.get("/characters")[0]
    assert (character["look"], character["pronouns"]) == ("A borrowed coat", "she/her")


def test_a_theory_outlasts_updates_and_a_reload(arrive, keeper, robin):
    question = {"text": "Who?", "complexity": 2}
    keeper.post("/mysteries", title="The Bell", status="active", questions=[question])
    mira = at_table(arrive, robin, **PHONE)
    mira.press("Build a theory", mira.panel("Board"))
    mira.fill({"The theory": "The janitor"})
    expect(mira.dialog.get_by_role("button", name="Put it to the table")).to_be_disabled()
    expect(mira.dialog).to_contain_text("and you have 0")
    keeper.post("/clues", text="A mop", status="found")
    mira.fill({"A mop": True})
    mira.page.reload()
    mira.press("Build a theory")
    expect(mira.dialog.get_by_label("A mop")).to_be_checked()
    mira.press("Put it to the table")
    mira.sees(mira.prompt("Go on or back down"))
    move = keeper.get("/moves")[0]
    assert (move["theory"], len(move["clue_ids"])) == ("The janitor", 1)


def test_a_keeper_made_a_player_loses_the_secrets(arrive, keeper):
    keeper.post("/clues", text="SECRET-CLUE")
    deputy = keeper.invite("Robin", "keeper")
    robin = at_table(arrive, deputy)
    expect(robin.panel("Log")).to_contain_text("SECRET-CLUE")
    keeper.patch(f"/seats/{deputy.get()['me']['seat_id']}", role="player")
    expect(robin.page.locator("body")).not_to_contain_text("SECRET-CLUE")
    expect(robin.panel("Play")).to_contain_text("Make your character")


def test_earlier_entries_come_on_request(arrive, keeper):
    for number in range(70):
        keeper.post("/lore", text=f"Tale {number}.")
    sam = at_table(arrive, keeper)
    log = sam.panel("Log")
    expect(log).to_contain_text("Tale 69.")
    expect(log).not_to_contain_text("Tale 0.")
    sam.press("Earlier", log)
    expect(log.get_by_role("listitem")).to_have_count(71)


def test_a_slow_answer_leaves_a_later_dialog_open(arrive, keeper, robin):
    mira, held = at_table(arrive, robin), []
    mira.page.route("**/actions/*", lambda route: held.append(route))
    mira.press("Meddling Move")
    mira.dialog.get_by_role("radio", name="Reason").check()
    mira.press("Roll the dice")
    mira.press("Close")
    mira.press("X-card")
    mira.fill({"What to steer away from (optional)": "Half a thou"})
    with mira.page.expect_response("**/actions/*"):
        held[0].continue_()
    expect(mira.story).to_contain_text("Meddling Move")
    mira.save({}, "Play the X-card")
    expect(mira.page.get_by_role("alertdialog")).to_contain_text("Half a thou")


def test_secret_preparation_does_not_empty_a_players_story(arrive, keeper, robin):
    keeper.post("/lore", text="The lake is new.")
    for number in range(130):
        keeper.post("/clues", text=f"Secret {number}")
    mira = at_table(arrive, robin, **PHONE)
    mira.sees(mira.story.get_by_text("The lake is new."))
