"""Latchkey moves, Keys and Conditions, as players and a Keeper work them on a phone."""

import re

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table


def move_named(client, id):
    return next(move for move in client.get("/rules")["latchkey_moves"] if move["id"] == id)


def test_a_move_is_taken_joined_to_a_roll_and_given_back(arrive, keeper):
    player, other = keeper.invite("Robin"), keeper.invite("Alex")
    keeper.patch("", settings={"enforce_phases": False})
    june = other.post("/characters", name="June")["result"]["id"]
    other.post(f"/characters/{june}/take-move", catalogue_id="knowing")
    move, taken = move_named(keeper, "nintendont"), move_named(keeper, "knowing")
    mira = at_table(arrive, player, **PHONE)
    mira.excuse("422")
    mira.press("Make your character")
    mira.click(mira.dialog.locator("summary", has_text="Dawn questions: pick 2"))
    mira.dialog.get_by_role("checkbox").last.check()
    mira.fill({"Name": "Mira"})
    mira.press("Save")
    expect(mira.dialog.get_by_role("alert")).to_contain_text("Dawn questions")
    mira.dialog.get_by_role("checkbox").first.uncheck()
    mira.save({})
    electives = [q for q in keeper.get("/characters")[1]["dawn_questions"] if q["elective"]]
    assert [q["marked"] for q in (electives[0], electives[1], electives[-1])] == [False, True, True]

    mira.press("Choose a special move")
    expect(mira.dialog).to_contain_text(move["text"])
    expect(mira.dialog).not_to_contain_text(taken["name"])
    mira.audit()
    mira.dialog.get_by_role("radio", name=move["name"]).check()
    mira.save({}, "Take a Latchkey move")
    expect(mira.page.get_by_role("button", name="Choose a special move")).to_have_count(0)

    mira.press("Night Move")
    mira.dialog.get_by_role("checkbox", name=move["name"]).check()
    expect(mira.dialog.locator(".odds")).to_contain_text("100% to hitNo dice: Critical")
    mira.audit()
    mira.roll()
    sam = at_table(arrive, keeper, **PHONE)
    sam.press("I said it aloud", sam.page.locator(".ask"))
    expect(mira.page.locator(".ask .odds")).to_contain_text("No dice: Critical")
    mira.press("Go on", mira.page.locator(".ask"))
    expect(mira.story.locator(".roll")).to_contain_text(move["name"])
    expect(mira.panel("Sheets")).to_contain_text("0 left")

    sam.press("Mira", sam.panel("Sheets"))
    sam.press(f"Give back a use: {move['name']}")
    expect(mira.panel("Sheets")).to_contain_text("1 left")


def test_a_keeper_writes_a_move_with_effects_and_a_player_uses_it(arrive, keeper):
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    sam = at_table(arrive, keeper, **PHONE)
    sam.excuse("422")
    sam.press("Write your own: Special moves", sam.panel("Sheets"))
    sam.fill({"Title": "Pancakes"})
    sam.press("+ Effect")
    effect = sam.dialog.get_by_role("group", name="Effects 1")
    sam.fill({"When": "On a miss", "Words": "Well fed"}, effect)
    sam.fill({"What happens": "Take a Condition", "Helps": True}, effect)
    sam.press("Save")
    sam.sees(effect.get_by_role("alert").filter(has_text="When: "))
    sam.audit()

    sam.page.reload()
    sam.press("Write your own: Special moves", sam.panel("Sheets"))
    sam.press("On a miss: Take a Condition · Well fed · Helps")
    sam.save({"When": "When used"})

    mira = at_table(arrive, player, **PHONE)
    sheet = mira.panel("Sheets")
    mira.click(sheet.get_by_text("Effects"))
    expect(sheet).to_contain_text("When used: Take a Condition · Well fed · Helps")
    mira.press("Use: Pancakes")
    mira.save({}, "Make the move")
    mira.press("Meddling Move")
    mira.dialog.get_by_role("radio", name="Reason").check()
    mira.dialog.get_by_role("checkbox", name="Well fed").check()
    expect(mira.dialog.locator(".odds")).to_contain_text("Advantage")
    mira.sees(mira.dialog.locator(".odds"))
    mira.roll()
    expect(mira.story.locator(".die")).to_have_count(3)
    assert keeper.get("/characters")[0]["conditions"] == []


def test_the_keeper_awards_locks_asks_and_turns(arrive, keeper):
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    sam = at_table(arrive, keeper, **PHONE)
    sheet = sam.panel("Sheets")
    sam.press("Award XP")
    sam.save({"XP": 2}, "Award XP")
    sam.press("Add: Conditions")
    sam.save({"Text": "Marked by him", "Locked": True})
    sam.click(sheet.get_by_text("Dawn questions"))
    sam.press("+ Dawn question")
    sam.save({"Text": "Did you hear statc?", "Marked": "For everyone, always"})
    sam.press("Edit: Did you hear statc?")
    sam.save({"Text": "Did you hear static?"})
    sam.audit()

    mira = at_table(arrive, player, **PHONE)
    expect(mira.panel("Sheets")).to_contain_text("Marked by him Locked")
    expect(mira.panel("Sheets")).to_contain_text("Did you hear static? (Marked)")
    for barred in ("Clear: Marked by him", "Award XP", "Turn a Key with no roll"):
        expect(mira.page.get_by_role("button", name=barred)).to_have_count(0)

    [sheet_now] = keeper.get("/characters")
    *others, last = sheet_now["keys"]
    keeper.patch(f"/characters/{sheet_now['id']}", keys=[key["id"] for key in others])
    sam.press("Turn a Key with no roll")
    sam.dialog.get_by_role("radio", name=last["name"]).check()
    sam.press("Turn a Key with no roll", sam.dialog)
    expect(sam.confirmation).to_contain_text(last["warning"])
    sam.confirm("Go ahead")
    expect(sheet).to_contain_text("Retired")
    assert keeper.get("/characters")[0]["xp"] == 2


def test_a_move_joins_a_theory_and_several_listen_to_a_memory(arrive, keeper):
    keeper.patch("", settings={"group_nostalgia": True})
    player = keeper.invite("Robin")
    id = player.post("/characters", name="Mira")["result"]["id"]
    for name in ("June", "Teo"):
        keeper.post("/characters", name=name)
    sure = [{"on": "roll", "do": "tier", "tier": "strong_hit", "moves": ["answer"]}]
    keeper.post(f"/characters/{id}/special-moves", name="Hunch", effects=sure)
    keeper.post(
        "/mysteries",
        title="The Bell",
        status="active",
        questions=[{"text": "Who?", "complexity": 2}],
        clues=[{"text": "Chalk", "status": "found"}],
    )
    mira = at_table(arrive, player, **PHONE)
    mira.press("Nostalgic Move")
    mira.save({"June": True, "Teo": True}, "Make the move")
    expect(mira.story.locator(".speaker")).to_contain_text(re.compile("June.*Teo"))

    mira.press("Build a theory", mira.panel("Board"))
    mira.dialog.get_by_role("checkbox", name="Chalk").check()
    mira.dialog.get_by_role("checkbox", name="Hunch").check()
    expect(mira.dialog.locator(".odds")).to_contain_text("No dice: Strong hit")
    mira.save({}, "Put it to the table")
    theory = keeper.get("/moves")[-1]
    assert theory["approach"]["using"] == [keeper.get("/characters")[0]["special_moves"][0]["id"]]
