"""Talk, plain dice, and a table that plays over days."""

import re

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table

# A browser under test shows no notification and is always focused, so both are stood in for.
AWAY_FROM_THE_PAGE = """() => {
  window.notified = [];
  document.hasFocus = () => false;
  window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(title, { body }) { window.notified.push(`${title} | ${body}`); }
  };
}"""


def test_talk_whispers_and_dice_join_the_story(arrive, keeper):
    player, namesake = keeper.invite("Robin"), keeper.invite("Robin")
    player.post("/characters", name="Mira")
    robin, other = at_table(arrive, player, **PHONE), at_table(arrive, namesake)
    sam = at_table(arrive, keeper)

    sam.fill({"Message": "<b>Ready?</b>"}, sam.page)
    sam.page.keyboard.press("Enter")
    sam.page.keyboard.press("Enter")
    robin.sees(robin.story.get_by_text("Sam <b>Ready?</b>"))
    expect(sam.page.get_by_label("Message")).to_have_value("")
    expect(sam.page.get_by_label("Message")).to_be_focused()

    robin.press("Who speaks, and to whom: Robin")
    robin.audit()
    robin.save({"Speak as": "Mira", "Robin (2)": True}, "Done")
    robin.fill({"Message": "I took the tape."}, robin.page)
    robin.page.reload()
    robin.press("Send")
    expect(other.story.locator(".whisper")).to_contain_text("Whisper to Robin (2)Mira · Robin")
    robin.press("Stop whispering")
    robin.press("Roll plain dice", robin.panel("Sheets"))
    robin.excuse("422")
    robin.fill({"Dice": "99999999d6"})
    robin.press("Roll", robin.dialog)
    expect(robin.dialog.get_by_role("alert")).to_contain_text("Dice: ")
    robin.save({"Dice": "2d6+d20"}, "Roll")
    expect(sam.story.get_by_role("img")).to_have_count(3)
    robin.sees(robin.story.locator(".total"))
    robin.audit()
    assert "I took the tape" not in sam.everything()
    commands = [entry["command"] for entry in player.get("/log")["entries"]]
    assert commands[-3:] == ["send_message", "send_message", "roll_dice"]
    assert commands.count("send_message") == 2


def test_a_keeper_voids_a_roll_and_reads_how_the_dice_fell(arrive, keeper):
    mira = keeper.post("/characters", name="Mira")["result"]["id"]
    keeper.post("/moves/day", character_id=mira, ability="reason", dice=[6, 5])
    sam = at_table(arrive, keeper, **PHONE)
    sam.press("Strike out the roll: Mira, Day Move")
    sam.confirm("Strike out the roll")
    expect(sam.story.get_by_role("button", name="Strike out the roll")).to_have_count(0)
    assert keeper.get("/log")["entries"][-1]["command"] == "void_move"
    sam.press("How the dice fell", sam.panel("Log"))
    expect(sam.dialog).to_contain_text("MiraRolls: 1 · mean die 5.5, by chance 3.5")
    sam.audit()


def test_a_slow_table_tells_a_player_once_and_only_if_asked(arrive, keeper):
    player = keeper.invite("Robin")
    mira = player.post("/characters", name="Mira")["result"]["id"]
    sam = at_table(arrive, keeper, **PHONE, service_workers="allow")
    sam.press("Settings", sam.panel("Table"))
    sam.save({"Pace": "By post: we play over days"})
    sam.page.evaluate(AWAY_FROM_THE_PAGE)

    def miss():
        keeper.post("/moves/day", character_id=mira, ability="reason", dice=[1, 1], fear="Dogs")

    miss()
    expect(sam.page).to_have_title(re.compile(r"^\(\d\) The Summer"))
    sam.excuse("404|422")
    sam.press("Tell me when it is my turn")
    sam.dialog.get_by_label("Notify me in this browser").check()
    sam.click(sam.dialog.get_by_text("In Discord, or by another webhook"))
    sam.fill({"Address": "not an address"})
    sam.press("Set the webhook")
    expect(sam.dialog.get_by_role("alert")).to_contain_text("Address: ")
    sam.audit()
    sam.press("Close")
    miss()
    player.post("/messages", text="Well?")
    expect(sam.panel("Play")).to_contain_text("Well?")
    sam.sees(sam.page.get_by_label("Message"))
    keeper.patch("", settings={"pace": "guided"})
    sam.press("Talk")
    expect(sam.page.get_by_label("Message")).to_be_focused()
    oldest = keeper.get("/prompts")[0]["name"]

    sam.click(sam.page.get_by_role("link", name="Degoya"))
    expect(sam.page.get_by_role("listitem")).to_contain_text(f"Over to you: {oldest}")
    sam.audit()
    assert sam.page.evaluate("notified") == ["The Summer of Static | Over to you: A reaction"]
