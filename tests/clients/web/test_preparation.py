"""Pasting, packs, and bringing what was prepared to the table, on a phone."""

import json

from playwright.sync_api import expect

from degoya.cli.demo import SAMPLE
from tests.clients.web.person import PHONE, at_table

BELL = """The Bell
A bell rings under the lake. The sexton did it.

Questions
Who is ringing it? (Complexity: 6)
Why was the church flooded? (Complexity: 4)

Locations
The Boathouse
Every boat is wet inside.
Paint the Scene: What has the tide left here?
Secret: A stair leads down to the nave.

Clues
• A hymnal, perfectly dry.
"""


def file_of(content):
    return {"name": "ours.json", "mimeType": "application/json", "buffer": content}


def test_a_pasted_mystery_is_mended_before_it_is_kept(arrive, keeper):
    sam = at_table(arrive, keeper, **PHONE)
    sam.press("Paste a mystery", sam.panel("Prep"))
    sam.fill({"Text of the mystery": BELL})
    sam.press("Preview")
    public = sam.dialog.get_by_role("region", name="Players will see")
    expect(public).to_contain_text("The sexton did it.")
    revealed = sam.dialog.get_by_role("region", name="as you reveal each")
    expect(revealed).to_contain_text("What has the tide left here?")
    expect(revealed).not_to_contain_text("A stair")
    expect(sam.dialog.get_by_role("region", name="Only ever for you")).to_contain_text("A stair")
    sam.audit()

    sam.press("Edit", sam.dialog)
    sam.fill({"Introduction": "A bell rings.", "Keeper's notes": "The sexton did it."})
    sam.page.reload()
    sam.press("Paste a mystery", sam.panel("Prep"))
    sam.press("Why was the church flooded?")
    sam.fill({"Hidden from the players": True})
    sam.audit()
    sam.press("Preview")
    expect(public).to_contain_text("Who is ringing it?")
    for secret in ("sexton", "flooded"):
        expect(public).not_to_contain_text(secret)
    assert keeper.get("/mysteries") == []
    sam.save({}, "Keep this mystery")
    [kept] = keeper.get("/mysteries")
    assert (kept["intro"], kept["keeper_notes"]) == ("A bell rings.", "The sexton did it.")
    assert [question["hidden"] for question in kept["questions"]] == [False, True]
    assert kept["elements"][0]["keeper_notes"] == "A stair leads down to the nave."
    sam.press("Paste a mystery")
    expect(sam.dialog.get_by_label("Text of the mystery")).to_have_value("")


def test_one_tap_moves_a_passage_to_the_other_side(arrive, keeper):
    sam = at_table(arrive, keeper, **PHONE)
    sam.press("Paste a mystery", sam.panel("Prep"))
    sam.fill({"Text of the mystery": BELL.replace("did it.", "did it.\n\nForecast: rain.")})
    sam.press("Preview")
    public = sam.dialog.get_by_role("region", name="Players will see")
    expect(public).not_to_contain_text("rain")
    sam.audit()
    sam.press("Show to players: Forecast: rain.")
    expect(public).to_contain_text("Forecast: rain.")
    sam.press("Hide from players: A bell rings under the lake. The sexton did it.")
    sam.save({}, "Keep this mystery")
    [kept] = keeper.get("/mysteries")
    assert kept["intro"] == "Forecast: rain." and "sexton" in kept["keeper_notes"]


def test_tapes_and_a_books_text_are_pasted_in_russian(arrive, keeper):
    sam = at_table(arrive, keeper, **PHONE, locale="ru-RU")
    sam.unfold("Другие заготовки", sam.panel("Ширма"))
    sam.press("Вставить кассеты")
    sam.fill({"Текст кассет": "Кассета: Отбой\nКонец эфира.\n1. Кто остался?\n2. Кто ушёл?"})
    sam.press("Предпросмотр")
    fragments = sam.dialog.get_by_role("article").get_by_role("listitem")
    expect(fragments).to_have_text(["Кто остался?", "Кто ушёл?"])
    sam.audit()
    sam.save({}, "Сохранить кассеты")
    assert [tape["title"] for tape in keeper.get("/tapes")] == ["Отбой"]

    sam.press("Вставить Ходы и Ключи")
    sam.fill({"Текст из вашей книги": "Ход Ностальгии\nВспомните лето вдвоём."})
    sam.press("Предпросмотр")
    expect(sam.dialog.get_by_role("article")).to_contain_text("Вспомните лето вдвоём.")
    sam.save({}, "Взять этот текст")
    assert "Вспомните лето вдвоём." in [move["text"] for move in keeper.get("/rules")["moves"]]


def test_a_pack_is_refused_by_place_then_loaded_and_taken_out(arrive, keeper):
    sam = at_table(arrive, keeper, **PHONE)
    sam.excuse("422")
    sam.unfold("More to prepare", sam.panel("Prep"))
    sam.press("Load a pack")
    broken = json.loads(SAMPLE.read_bytes())
    broken["mysteries"][0]["questions"][0]["effects"][0]["id"] = "nothing"
    chooser = sam.dialog.get_by_label("The pack's file")
    chooser.set_input_files(file_of(json.dumps(broken).encode()))
    sam.press("Preview")
    expect(sam.dialog.get_by_role("alert")).to_contain_text("mysteries.0.questions.0.effects.0.id")
    chooser.set_input_files(file_of(SAMPLE.read_bytes()))
    sam.press("Preview")
    expect(sam.dialog.get_by_role("region", name="Preview")).to_contain_text("Summer of Static")
    assert keeper.get("/mysteries") == []
    sam.audit()
    sam.save({}, "Add it all")
    expect(sam.panel("Prep")).to_contain_text("The Drowned Transmitter")

    sam.press("Download a pack")
    sam.fill({"Tapes": False, "Which mysteries": "What Was on Channel 41"})
    expect(sam.dialog.get_by_role("region", name="Stays behind")).to_contain_text("Tapes: ")
    sam.audit()
    with sam.page.expect_download() as saving:
        sam.save({}, "Download")
    pack = json.loads(saving.value.path().read_bytes())
    assert [mystery["title"] for mystery in pack["mysteries"]] == ["What Was on Channel 41"]
    assert pack["lore"]
    assert not pack.get("tapes")


def test_reveals_and_a_counter_reach_the_table_without_the_private_parts(arrive, keeper):
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    gym = {"kind": "location", "name": "The gym", "question": "What is chalked here?"}
    bell = keeper.post(
        "/mysteries",
        title="The Bell",
        status="active",
        elements=[gym | {"keeper_notes": "SECRET-STAIR"}, {"kind": "danger", "name": "The coach"}],
        moves=[{"name": "Ring it", "effects": [{"on": "used", "do": "xp"}]}],
    )["result"]
    sam, mira = at_table(arrive, keeper, **PHONE), at_table(arrive, player, **PHONE)
    sam.unfold("More to prepare", sam.panel("Prep"))
    sam.press("+ Lore")
    sam.save({"Text": "The lake is new."})
    sam.unfold("moves and counters", sam.panel("Board"))
    sam.press("+ Counter")
    sam.fill({"Title": "Midnight", "Known to the players": True})
    sam.press("+ Threshold")
    sam.fill({"When it reaches": 1, "Text": "A whistle blows."})
    sam.press("+ Effect")
    sam.fill({"What happens": "Reveal", "Which": "The coach"})
    sam.audit()
    sam.save({})
    expect(mira.panel("Board").get_by_role("article", name="Midnight")).to_contain_text("0 / 1")
    for secret in ("A whistle blows.", "The coach", "The lake is new."):
        assert secret not in mira.everything()

    sam.press("+1: Midnight")
    expect(sam.confirmation).to_contain_text("Reveal · The coach")
    sam.confirm("Go ahead")
    expect(mira.panel("Board")).to_contain_text("A whistle blows.")
    expect(mira.panel("Board")).to_contain_text("The coach")
    sam.click(sam.panel("Board").get_by_text("Behind the screen"))
    expect(sam.panel("Board")).to_contain_text("Keeper onlySECRET-STAIR")
    sam.audit()
    for secret, section in (("The gym", "Board"), ("The lake is new.", "Prep")):
        sam.press(f"Reveal: {secret}", sam.panel(section))
        sam.confirm("Reveal")
        expect(mira.panel("Board")).to_contain_text(secret)

    mira.press(f"Use: {bell['moves'][0]['name']}")
    mira.save({}, "Make the move")
    mira.sees(mira.prompt("Paint the Scene").get_by_text("What is chalked here?"))
    assert keeper.get("/characters")[0]["xp"] == 1
    assert "SECRET" not in mira.everything()
