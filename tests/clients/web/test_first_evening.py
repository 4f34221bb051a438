"""What a new Keeper writes, takes back and sends."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table
from tests.support.client import sign_up


def test_a_mystery_is_written_in_one_form_and_an_undo_is_taken_back(arrive, keeper):
    sam = at_table(arrive, keeper, **PHONE)
    sam.press("Write a mystery", sam.panel("Prep"))
    clues = {"Clues, one on each line": "Chalk\n\nA hall pass\n"}
    sam.save({"Title": "The Bell", "Question to solve": "Who?", "Complexity": 4} | clues)
    [bell] = keeper.get("/mysteries")
    assert [(each["text"], each["complexity"]) for each in bell["questions"]] == [("Who?", 4)]
    assert [clue["text"] for clue in keeper.get("/clues")] == ["Chalk", "A hall pass"]
    expect(sam.page.get_by_role("article", name="Who?")).to_contain_text("Shown when you present")
    sam.sees(sam.page.get_by_role("button", name="Present it"))

    keeper.post("/undo")
    sam.press("Bring back what was undone", sam.panel("Play"))
    expect(sam.confirmation.get_by_role("listitem")).to_contain_text(["The Bell"])
    sam.confirm("Bring it back")
    expect(sam.page.get_by_role("button", name="Bring back what was undone")).to_have_count(0)
    assert keeper.get("/mysteries") == [bell]

    # Undoing that loses the mystery again, though the server lists no command as taken back.
    sam.click(sam.panel("Log").get_by_role("button", name="Undo to here").first)
    expect(sam.confirmation.get_by_role("listitem")).to_contain_text(["The Bell"])


def test_a_games_own_fields_are_edited_and_the_others_are_kept(arrive, server):
    account = sign_up(server.url)
    started = account.post("/v1/campaigns", name="London", ruleset="the-between")
    keeper = account.but(campaign_id=started["result"]["id"])
    keeper.post("/counters", name="Doom", thresholds=[{"at": 3, "layer": 2}])
    chill = {"on": "miss", "do": "condition", "text": "Cold", "or_key": True, "lasts": "dawn"}
    questions = [{"text": "Man or beast?", "complexity": 4, "effects": [chill]}]
    made = keeper.post("/mysteries", title="Fog", questions=questions, effects=[{"do": "xp"}])
    fog, [before] = made["result"], made["result"]["questions"][0]["effects"]
    tape = keeper.post("/tapes", title="The Study")["result"]["id"]
    sam = at_table(arrive, keeper)

    sam.press("Edit: The Study", sam.panel("Prep"))
    sam.save({"For which night": "A Night in Hargrave House"})
    assert keeper.get(f"/tapes/{tape}")["frame"] == "house"
    sam.press("Edit: Man or beast?")
    sam.unfold("More", sam.dialog)
    sam.click(sam.dialog.get_by_role("button", name="Take a Condition"))
    sam.fill({"How long it lasts": "until the session ends"})
    sam.audit()
    sam.save({"It has only two possible answers": True})
    sam.press("Edit: Fog")
    sam.unfold("effects", sam.dialog)
    sam.save({"When it can be presented": "Once layer 2 is open"})

    now = keeper.get(f"/mysteries/{fog['id']}")
    [question] = now["questions"]
    assert (now["layer"], now["effects"], question["either_or"]) == (2, fog["effects"], True)
    assert question["effects"] == [before | {"lasts": "session_end"}]


def test_a_photo_over_the_limit_is_scaled_down_and_stays_upright(arrive, keeper):
    on_its_side, photo = Image.Exif(), io.BytesIO()
    on_its_side[0x0112] = 6
    Image.new("RGB", (2000, 1000), "teal").save(photo, "JPEG", exif=on_its_side)
    file = {
        "name": "a.jpg",
        "mimeType": "image/jpeg",
        "buffer": photo.getvalue() + bytes(8_000_000),
    }
    keeper.post("/clues", text="A photo", status="prepared")
    sam = at_table(arrive, keeper)
    sam.press("Set a picture: A photo", sam.panel("Prep"))
    sam.save({"Image file": file})
    [picture] = keeper.get("/pictures")
    assert (picture["width"], picture["height"]) == (800, 1600)
