"""The Keeper's tools."""

import re

from playwright.sync_api import expect

from tests.clients.web.person import ADVANCE, at_table


def test_a_refusal_can_be_left_or_forced_and_then_undone(arrive, keeper):
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    sam, mira = at_table(arrive, keeper), at_table(arrive, player)
    sam.excuse("409")
    sam.press("Roll for…")
    sam.press("Night Move")
    sam.dialog.get_by_role("radio", name="Vitality").check()
    sam.fill({"What are you afraid will happen?": "The dark"})
    sam.press("Hear what is worse")
    expect(sam.refusal).to_contain_text("Night")
    sam.audit()
    sam.press("Leave it")
    assert keeper.get("/moves") == []
    sam.press("Hear what is worse")
    sam.press("Force it")
    expect(mira.panel("Log")).to_contain_text("The dark")

    sam.press("Undo")
    expect(sam.confirmation).to_contain_text("The dark")
    sam.confirm("Take it back")
    expect(mira.panel("Log")).not_to_contain_text("The dark")
    expect(sam.panel("Log").locator(".undone")).to_contain_text("The dark")
    sam.click(sam.panel("Log").get_by_role("button", name="rewind to before").first)
    expect(sam.confirmation).to_contain_text("The dark")
    sam.confirm("Bring it back")
    expect(mira.panel("Log")).to_contain_text("The dark")
    expect(sam.prompt("Worse than feared")).to_be_visible()
    mira.click(mira.clock.locator(".waiting"))
    mira.press("Call off the move: Mira, Night Move")
    mira.confirm("Call off the move")
    expect(sam.page.locator(".dock")).not_to_contain_text("Worse than feared")


def test_a_mystery_is_written_presented_and_closed_by_hand(arrive, keeper):
    sam, watcher = at_table(arrive, keeper), at_table(arrive, keeper.invite("Kit", "spectator"))
    prep = sam.panel("Prep")
    sam.press("Write a mystery")
    sam.unfold("Its Key")
    sam.save({"Title": "The Bell", "Name of its Key": "The Brass Key", "Keeper's notes": "Hush"})
    mystery = sam.page.get_by_role("article", name="The Bell")
    sam.unfold("Rewards", mystery)
    for button, fields in {
        "+ Clue": {"Text": "Chalk"},
        "+ Question": {"Question": "Who?", "Complexity": 4, "Hidden from the players": True},
        "+ Person or place": {"Kind": "Location", "Title": "The gym"},
        "+ Reward": {"Text": "A whistle"},
    }.items():
        sam.press(button, mystery)
        sam.save(fields)
    expect(mystery.locator(".top").first).to_contain_text("Secret")
    sam.press("Present it: The Bell", prep)
    sam.confirm("Present it")
    expect(watcher.panel("Board")).to_contain_text("The Brass Key")

    for summary in ("Prepared Clues", "Behind the screen"):
        mystery.get_by_text(summary).click()
    sam.audit()
    for secret in ("Chalk", "Who?", "The gym"):
        expect(watcher.panel("Board")).not_to_contain_text(secret)
        sam.press(f"Reveal: {secret}")
        expect(sam.confirmation).to_contain_text(secret)
        sam.confirm("Reveal")
        expect(watcher.panel("Board")).to_contain_text(secret)
    expect(watcher.panel("Board").get_by_role("button")).to_have_text([re.compile("^The Bell")])

    sam.press("Edit: Chalk")
    sam.press("Remove")
    sam.press("Yes, remove it")
    expect(watcher.panel("Board")).not_to_contain_text("Chalk")
    sam.press("Close the mystery")
    sam.save({}, "Close the mystery")
    assert keeper.get("/mysteries")[0]["status"] == "resolved"


def test_a_sheet_is_kept_and_a_roll_corrected(arrive, keeper):
    keeper.post("/characters", name="Mira")
    sam = at_table(arrive, keeper)
    sam.panel("Sheets")
    sam.press("Add: Conditions")
    sam.save({"Text": "Shaken"})
    sam.press("Write your own: Special moves")
    sam.save({"Title": "Dowse", "Ability": "Presence", "Number of uses": 2, "Miss": "Dry sand."})
    sam.press("Set by hand")
    sam.audit()
    sam.save({"Presence": 2, "XP": 4, "The Sandstone Arch": True})
    expect(sam.panel("Sheets")).to_contain_text("Dowse Presence 2 leftMissDry sand.")
    sam.press("Roll for…")
    sam.press("Dowse")
    sam.fill({"A Condition that hinders": "Shaken"})
    expect(sam.dialog).to_contain_text("Dice +2 · Disadvantage")
    sam.roll(dice=(2, 6, 2))
    expect(sam.page.get_by_role("img", name="6, dropped")).to_be_visible()
    expect(sam.panel("Log")).to_contain_text("Dry sand.")
    sam.press("Correct the roll: Mira, Dowse")
    sam.save({"Modifier": 1}, "Correct the roll")
    expect(sam.page.locator(".roll").last).to_contain_text("7Weak hit+2 Presence · +1 modifier")
    sam.press("Clear: Shaken", sam.panel("Sheets"))
    sam.confirm("Clear")
    expect(sam.panel("Sheets")).not_to_contain_text("Shaken")
    mira = keeper.get("/characters")[0]
    assert (mira["xp"], mira["special_moves"][0]["uses_left"]) == (4, 1)
    assert [key["id"] for key in mira["keys"] if key["turned"]] == ["desolation-1"]


def test_bad_input_is_named_and_nothing_typed_is_lost(arrive, keeper):
    sam = at_table(arrive, keeper)
    sam.excuse("422")
    sam.press("Settings", sam.panel("Table"))
    sam.unfold("Optional rules")
    sam.fill({"Keys on one roll": -3, "Pace": "Quick: we talk aloud"})
    sam.press("Save")
    expect(sam.dialog.get_by_role("alert")).to_have_text(
        re.compile("^Keys on one roll: .*at least")
    )
    expect(sam.dialog.get_by_label("Keys on one roll")).to_be_focused()
    sam.audit()
    sam.fill({"Name of the campaign": "  "})
    sam.press("Save")
    expect(sam.dialog.get_by_role("alert")).to_have_text("Name of the campaign: This is needed.")
    sam.fill({"Name of the campaign": "Static"})
    sam.save({"Keys on one roll": 2})
    settings = keeper.get()["settings"]
    assert (settings["pace"], settings["keys_per_roll"]) == ("quick", 2)


def test_the_clock_and_the_wording_are_the_keepers(arrive, keeper):
    sam = at_table(arrive, keeper)
    sam.unfold("adjust", sam.panel("Table"))
    sam.press("Jump to a step")
    sam.save({"Step": "Night: Free play by Night"}, "Force it")
    sam.press("End the session")
    sam.save({}, "End the session")
    expect(sam.clock).to_contain_text("Session 2Free play by Night")
    usual = keeper.get("/rules")["moves"][0]["text"]
    sam.press("Use your book's wording")
    sam.fill({"Search the rules": "day move description"})
    sam.press(f"Edit: {usual}")
    sam.fill({"Day Move: Description": "As on page nine."})
    sam.audit()
    sam.press("Save")
    expect(sam.dialog).to_contain_text("As on page nine. Yours")
    assert keeper.get("/rules")["moves"][0]["text"] == "As on page nine."


def test_the_recap_opens_on_the_session_that_just_ended(arrive, keeper):
    keeper.post("/clues", text="A *wet* footprint", status="found")
    keeper.post("/sessions/end", notes="Bring torches.\nAnd rope.")
    sam = at_table(arrive, keeper)
    sam.press("Recap", sam.panel("Table"))
    text = sam.dialog.get_by_role("textbox")
    expect(text).to_have_value(
        re.compile(r"torches\.\nAnd rope\.\n\nClues found\n• A \*wet\* foot")
    )
    sam.press("Markdown")
    expect(text).to_have_value(keeper.get("/recap", session=1)["markdown"])

    assert "> Bring torches.  \n> And rope." in text.input_value()

    held = []
    sam.page.route("**/recap*", lambda route: held.append(route))
    sam.fill({"What to recap": "Session 2"})
    expect(sam.dialog.get_by_role("button", name="Copy")).to_be_disabled()
    expect(text).to_have_value("")


def test_undo_lists_what_goes_and_spares_what_came_while_it_was_read(arrive, keeper):
    player = keeper.invite("Robin")
    keeper.post("/lore", text="The lake is new.")
    player.post("/characters", name="Mira")
    keeper.invite("Kit")
    sam = at_table(arrive, keeper)
    rows = sam.panel("Log").get_by_role("listitem")
    expect(rows.filter(has_text="Kit joins").get_by_role("button")).to_have_count(0)
    sam.click(rows.filter(has_text="The lake").get_by_role("button"))
    expect(sam.confirmation.get_by_role("listitem")).to_contain_text(["The lake", "Mira arrives"])
    player.post("/characters", name="June")
    sam.confirm("Take it back")
    expect(sam.confirmation).to_contain_text("June arrives")
    assert len(keeper.get("/characters")) == 2


def test_advancing_warns_of_a_roll_that_a_key_could_lift(arrive, keeper):
    mira = keeper.invite("Robin").post("/characters", name="Mira")["result"]["id"]
    keeper.post("/phase/advance")
    keeper.post("/moves/meddling", character_id=mira, ability="reason", dice=[1, 2])
    sam, version = at_table(arrive, keeper), keeper.get()["version"]
    sam.press(ADVANCE)
    expect(sam.confirmation).to_contain_text("Mira could still turn a Key (Meddling Move: Miss)")
    sam.confirm("Cancel")
    assert keeper.get()["version"] == version


def test_setting_a_sheet_by_hand_keeps_a_key_turned_meanwhile(arrive, keeper):
    mira = keeper.post("/characters", name="Mira")["result"]["id"]
    sam = at_table(arrive, keeper)
    sam.press("Set by hand", sam.panel("Sheets"))
    sam.fill({"The Sandstone Arch": True})
    keeper.patch(f"/characters/{mira}", keys=["child-3"])
    expect(sam.page.locator(".columns .boxes .on")).to_have_count(1)
    sam.save({})
    turned = [key["id"] for key in keeper.get("/characters")[0]["keys"] if key["turned"]]
    assert turned == ["child-3", "desolation-1"]


def test_a_character_is_handed_over_from_a_spectators_seat(arrive, keeper):
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    keeper.patch(f"/seats/{player.get()['me']['seat_id']}", role="spectator")
    sam = at_table(arrive, keeper)
    sam.press("Edit: Mira", sam.panel("Sheets"))
    sam.save({"Played by": "Sam"})
    assert keeper.get("/characters")[0]["seat_id"] == keeper.get()["me"]["seat_id"]


def test_a_blank_fragment_keeps_its_place(arrive, keeper):
    sam = at_table(arrive, keeper)
    sam.press("+ Tape", sam.panel("Prep"))
    sam.fill({"Title": "Story Hour", "Fragments 1": "One", "Fragments 3": "Three\n" * 5})
    assert sam.dialog.get_by_label("Fragments 3", exact=True).bounding_box()["height"] > 100
    sam.press("Remove: Fragments 4")
    sam.save({"Fragments 3": "Three"})
    assert keeper.get("/tapes")[0]["fragments"] == ["One", "", "Three"]
