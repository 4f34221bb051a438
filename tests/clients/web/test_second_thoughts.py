"""The page asks before a chance is lost, and gives back what a mistake took."""

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table
from tests.support.furnished import character_of


def rolls(keeper, character_id, *dice):
    body = {"character_id": character_id, "ability": "presence", "dice": dice}
    return keeper.post("/moves/day", **body)["result"]["id"]


def test_rolling_again_asks_first_and_an_undo_gives_back_the_words(arrive, keeper):
    robin = keeper.invite("Robin")
    mira = character_of(robin)
    miss, player = rolls(keeper, mira, 1, 1), at_table(arrive, robin, **PHONE)
    player.excuse("409")
    player.press("Day Move")
    player.dialog.get_by_role("radio", name="Reason").check()
    player.press("Roll the dice")
    expect(player.confirmation).to_contain_text("a miss that a Key could still lift: Mira")
    player.audit()
    player.confirm("Cancel")
    assert [move["id"] for move in robin.get()["moves"]] == [miss]
    player.press("Roll the dice")
    player.confirm("Go ahead")
    expect(player.dialog).to_have_count(0)
    assert miss not in [move["id"] for move in robin.get()["moves"]]

    rolls(keeper, mira, 5, 5)
    [asked] = [each for each in robin.get()["prompts"] if each["kind"] == "describe"]
    robin.post(f"/prompts/{asked['id']}/answer", text="I vault the fence.")
    keeper.post("/undo")
    expect(player.prompt(asked["name"]).get_by_role("textbox")).to_have_value("I vault the fence.")
    robin.post("/rolls", expression="d66 # the <b>gate</b>")
    expect(player.story).to_contain_text("the <b>gate</b>")


def test_a_keeper_gives_a_second_move_and_a_stale_form_ends_no_session(arrive, keeper):
    mira = character_of(keeper.invite("Robin"))
    keeper.post(f"/characters/{mira}/take-move", catalogue_id="knowing")
    sam = at_table(arrive, keeper, **PHONE)
    sam.excuse("409")
    sam.press("Give a Latchkey move: Mira", sam.panel("Sheets"))
    sam.dialog.locator("[value=a-winner-is-you]").check()
    expect(sam.dialog.locator("[value=knowing]")).to_have_count(0)
    sam.press("Take a Latchkey move", sam.dialog)
    sam.confirm("Force it")
    expect(sam.dialog).to_have_count(0)
    assert len(keeper.get(f"/characters/{mira}")["special_moves"]) == 2

    sam.press("End the session", sam.panel("Table"))
    keeper.post("/sessions/end")
    sam.catch_up()
    sam.press("End the session", sam.dialog)
    expect(sam.refusal).to_contain_text("nothing was changed")
    assert keeper.get()["clock"]["session"] == 2
