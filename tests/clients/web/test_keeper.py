"""The Keeper's tools."""

import json

from playwright.sync_api import expect

from tests.clients.web.person import seated


def test_a_refusal_can_be_left_or_forced_and_then_undone(arrive, keeper):
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    sam, mira = seated(arrive, keeper), seated(arrive, player)
    sam.excuse("409")
    sam.press("Night Move")
    sam.dialog.get_by_role("radio", name="Vitality").check()
    sam.fill({"What are you afraid will happen?": "The dark"})
    sam.press("Make the move")
    expect(sam.refusal).to_contain_text("Night")
    sam.audit()
    sam.press("Leave it")
    assert keeper.get("/moves") == []
    sam.press("Make the move")
    sam.press("Force it")
    expect(mira.panel("Log")).to_contain_text("The dark")

    sam.press("Undo")
    expect(mira.panel("Log")).not_to_contain_text("The dark")
    expect(sam.panel("Log").locator(".undone")).to_contain_text("The dark")
    sam.panel("Log").get_by_role("button").first.click()
    sam.save({}, "Rewind")
    expect(mira.panel("Log")).to_contain_text("The dark")
    mira.press("Call it off")
    expect(sam.prompt("Worse than feared")).to_have_count(0)


def test_a_mystery_is_written_presented_and_closed_by_hand(arrive, keeper):
    sam, watcher = seated(arrive, keeper), seated(arrive, keeper.invite("Kit", "spectator"))
    prep = sam.panel("Prep")
    sam.press("+ Mystery")
    sam.save({"Title": "The Bell", "Name of its Key": "The Brass Key", "Keeper's notes": "Hush"})
    mystery = sam.page.get_by_role("article", name="The Bell")
    for button, fields in {
        "+ Clue": {"Text": "Chalk"},
        "+ Question": {"Question": "Who?", "Complexity": 4, "Hidden from the players": True},
        "+ Element": {"Kind": "Location", "Title": "The gym"},
        "+ Reward": {"Text": "A whistle"},
    }.items():
        sam.press(button, mystery)
        sam.save(fields)
    expect(mystery.locator("header")).to_contain_text("Secret")
    sam.press("Present it", prep)
    expect(watcher.panel("Board")).to_contain_text("The Brass Key")

    for summary in ("Prepared Clues", "Behind the screen"):
        mystery.get_by_text(summary).click()
    sam.audit()
    for secret in ("Chalk", "Who?", "The gym"):
        expect(watcher.panel("Board")).not_to_contain_text(secret)
        sam.press(f"Reveal: {secret}")
        expect(watcher.panel("Board")).to_contain_text(secret)
    expect(watcher.panel("Board").get_by_role("button")).to_have_count(0)

    sam.press("Edit: Chalk")
    sam.press("Remove")
    sam.press("Yes, remove it")
    expect(watcher.panel("Board")).not_to_contain_text("Chalk")
    sam.press("Close the mystery")
    sam.save({}, "Close the mystery")
    assert keeper.get("/mysteries")[0]["status"] == "resolved"


def test_a_sheet_is_kept_and_a_roll_corrected(arrive, keeper):
    keeper.post("/characters", name="Mira")
    sam = seated(arrive, keeper)
    sam.panel("Sheets")
    sam.press("Add: Conditions")
    sam.save({"Text": "Shaken"})
    sam.press("Add: Special moves")
    sam.save({"Title": "Dowse", "Ability": "Presence", "Number of uses": 2, "Miss": "Dry sand."})
    sam.press("Set by hand")
    sam.audit()
    sam.save({"Presence": 2, "XP": 4, "The Sandstone Arch": True})
    sam.press("Dowse")
    sam.fill({"Hindered by a Condition": "Shaken"})
    expect(sam.dialog).to_contain_text("Dice +2 · Disadvantage")
    sam.roll("Presence", (2, 6, 2))
    expect(sam.page.get_by_role("img", name="6, dropped")).to_be_visible()
    expect(sam.panel("Log")).to_contain_text("Dry sand.")
    sam.press("Correct the roll")
    sam.save({"Modifier": 1})
    expect(sam.page.locator(".roll")).to_contain_text("7Weak hit+2 Presence · +1 modifier")
    sam.press("Clear: Shaken")
    expect(sam.panel("Sheets")).not_to_contain_text("Shaken")
    mira = keeper.get("/characters")[0]
    assert (mira["xp"], mira["special_moves"][0]["uses_left"]) == (4, 1)
    assert [key["id"] for key in mira["keys"] if key["turned"]] == ["desolation-1"]


def test_bad_input_is_named_and_nothing_typed_is_lost(arrive, keeper):
    sam = seated(arrive, keeper)
    sam.excuse("422")
    sam.press("Settings", sam.panel("Table"))
    sam.fill({"Keys on one roll": -3, "Pace": "Quick: we talk aloud"})
    sam.press("Save")
    expect(sam.refusal).to_contain_text("keys_per_roll")
    expect(sam.refusal.get_by_role("button", name="Force it")).to_have_count(0)
    sam.page.keyboard.press("Escape")
    sam.save({"Keys on one roll": 2})
    settings = keeper.get()["settings"]
    assert (settings["pace"], settings["keys_per_roll"]) == ("quick", 2)


def test_the_clock_and_the_wording_are_the_keepers(arrive, keeper):
    sam = seated(arrive, keeper)
    sam.press("Jump to a step", sam.panel("Table"))
    sam.save({"Step": "Night: Free play by Night"}, "Force it")
    sam.press("End the session")
    sam.save({}, "End the session")
    expect(sam.clock).to_contain_text("Session 2Free play by Night")
    usual = keeper.get("/rules")["moves"][0]["text"]
    sam.press("Rules")
    sam.dialog.get_by_text("Use your book's wording").click()
    sam.press(f"Edit: {usual}")
    sam.save({"Text": "As on page nine."})
    sam.press("Rules")
    expect(sam.dialog).to_contain_text("As on page nine.")


def test_a_campaign_is_recapped_exported_and_brought_back(arrive, keeper, tmp_path):
    keeper.post("/clues", text="A wet footprint", status="found")
    sam = seated(arrive, keeper)
    sam.press("Recap", sam.panel("Table"))
    recap = keeper.get("/recap", session=1)["markdown"]
    assert "A wet footprint" in recap
    expect(sam.dialog.get_by_role("textbox")).to_have_value(recap)
    sam.press("Close")
    with sam.page.expect_download() as download:
        sam.press("Export")
    download.value.save_as(file := tmp_path / "saved.json")
    assert json.loads(file.read_bytes()) == keeper.get("/export")

    heir = arrive(keeper.url)
    heir.fill({"Your name": "Kit"}, heir.page)
    heir.page.get_by_text("From a file").click()
    heir.page.get_by_label("Saved campaign").set_input_files(file)
    heir.press("Go on air")
    expect(heir.panel("Board")).to_contain_text("A wet footprint")
    assert heir.api().campaign_id != keeper.campaign_id


def test_a_deleted_campaign_can_be_restored(arrive, keeper):
    sam = seated(arrive, keeper)
    sam.excuse("404")
    sam.press("Delete the campaign", sam.panel("Table"))
    sam.press("Delete the campaign", sam.dialog)
    sam.press("Restore the campaign")
    expect(sam.clock).to_contain_text("The Summer of Static")
