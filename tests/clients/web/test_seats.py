"""Getting to the table: links, devices, languages and the safety tools."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table, seated
from tests.faults.programs import succeed
from tests.support.waiting import until


@pytest.mark.parametrize("what", ["campaigns", "accounts"])
def test_a_suspension_is_explained_and_the_table_comes_back(arrive, keeper, server, what):
    def operator(verb):
        id = keeper.campaign_id if what == "campaigns" else account_id
        succeed(server.database_url, what, verb, id)

    person = seated(arrive, keeper)
    account_id = person.api().get("/v1/me")["id"]
    person.excuse("403")
    operator("suspend")
    expect(person.page.get_by_role("alert")).to_contain_text("operator has suspended")
    person.page.reload()
    expect(person.page.get_by_role("alert")).to_contain_text("you keep your seat")
    operator("unsuspend")
    expect(person.clock).to_contain_text("The Summer of Static")


def test_one_browser_holds_the_keepers_seat_and_a_players(arrive, keeper):
    person = seated(arrive, keeper)
    person.page.goto(f"{keeper.url}/#invite={keeper.post('/invites')['code']}")
    expect(person.page.get_by_role("link", name="Back to your seat as Sam")).to_be_visible()
    person.join("Robin")
    expect(person.page.get_by_role("button", name="Advance")).to_have_count(0)
    person.click(person.page.get_by_role("link", name="Degoya"))
    person.click(person.page.get_by_role("link", name="Sam · Keeper"))
    expect(person.page.get_by_role("button", name="Advance")).to_be_visible()


def test_a_russian_phone_gets_russian_and_can_change_its_mind(arrive, keeper):
    keeper.post("/characters", name="Мира")
    sam = at_table(arrive, keeper, locale="ru-RU", **PHONE)
    expect(sam.page.locator("html")).to_have_attribute("lang", "ru")
    sam.press("Ход за…")
    sam.press("Ход Вмешательства")
    sam.dialog.get_by_role("radio", name="Мышление").check()
    expect(sam.dialog).to_contain_text("на успех")
    sam.audit()
    sam.save({}, "Бросить кости")
    for name in ("Игра", "Доска", "Листы", "Ширма", "Журнал", "Стол"):
        words = sam.panel(name).text_content()
        assert set(re.findall("[A-Za-z]{2,}", words)) <= {
            "Sam",
            "English",
            "The",
            "Summer",
            "of",
            "Static",
        }
    sam.press("English")
    expect(sam.clock).to_contain_text("Day 1")
    expect(sam.panel("Log")).to_contain_text("Meddling Move")
    sam.page.reload()
    expect(sam.clock).to_contain_text("Day 1")


def test_a_spectator_plays_the_x_card_and_draws_a_line_unnamed(arrive, keeper):
    sam, kit = (
        at_table(arrive, keeper),
        at_table(arrive, keeper.invite("Kit", "spectator"), **PHONE),
    )
    expect(kit.clock).to_contain_text("Live")
    sam.press("Settings", sam.panel("Table"))
    kit.press("X-card")
    kit.save({"What to steer away from (optional)": "Spiders"}, "Play the X-card")
    kit.press("Understood")
    sam.sees(sam.confirmation.get_by_text("Spiders"))
    kit.press("X-card")
    kit.save({"What to steer away from (optional)": "Drowning"}, "Play the X-card")
    kit.press("Understood")
    sam.page.keyboard.press("Escape")
    expect(sam.confirmation).to_contain_text(re.compile("Spiders.*Drowning"))
    sam.sees(sam.confirmation)
    sam.page.reload()
    expect(sam.confirmation).to_contain_text(re.compile("Spiders.*Drowning"))
    expect(sam.confirmation).not_to_contain_text("Kit")
    sam.audit()
    sam.press("Understood")
    until(lambda: keeper.get()["x_cards"] == [])
    sam.page.reload()
    expect(sam.clock).to_be_visible()
    expect(sam.confirmation).to_have_count(0)
    kit.press("Add a line or veil", kit.panel("Table"))
    kit.save({"Text": "Harm to pets", "Kind": "Veil"})
    expect(sam.panel("Table")).to_contain_text("Veil Harm to pets")
    asked = [url.rpartition(kit.api().campaign_id)[2] for url in kit.requested]
    assert "" not in asked[asked.index("/safety/x-card") :], "a read would give the sender away"


def test_an_import_leaves_the_originals_seat_and_guides_players_back(arrive, keeper, tmp_path):
    keeper.invite("Robin").post("/characters", name="Mira")
    sam = seated(arrive, keeper)
    sam.unfold("Back up", sam.panel("Table"))
    with sam.page.expect_download() as download:
        sam.press("Download a backup")
        sam.confirm("Download a backup")
    download.value.save_as(file := tmp_path / "saved.json")
    assert json.loads(file.read_bytes()) == keeper.get("/export")

    sam.click(sam.page.get_by_role("link", name="Degoya"))
    sam.fill({"Your name": "Kit", "Name of the campaign": "The copy"}, sam.page)
    sam.click(sam.page.get_by_text("I have a backup"))
    sam.page.get_by_label("Saved campaign").set_input_files(file)
    sam.press("Start as the Keeper")
    expect(sam.clock).to_contain_text("The copy")
    expect(sam.page.get_by_text("No device reaches these seats: Robin.")).to_be_visible()
    assert [seat["name"] for seat in sam.api().get("/seats")] == ["Kit", "Robin"]
    sam.press("Link to this seat: Robin")
    robin = arrive(sam.take_link())
    robin.press("Take a seat")
    expect(robin.panel("Sheets").get_by_role("button", name="Edit: Mira")).to_be_visible()

    sam.click(sam.page.get_by_role("link", name="Degoya"))
    sam.click(sam.page.get_by_role("link", name="The Summer of Static"))
    expect(sam.clock).to_contain_text("The Summer of Static")
    assert sam.api().campaign_id == keeper.campaign_id


def test_a_promoted_keeper_restores_and_open_pages_come_back(arrive, keeper):
    deputy = keeper.invite("Robin")
    robin, kit = at_table(arrive, deputy), at_table(arrive, keeper.invite("Kit"))
    keeper.patch(f"/seats/{deputy.get()['me']['seat_id']}", role="keeper")
    for person in (robin, kit):
        person.excuse("404")
    robin.unfold("end the campaign", robin.panel("Table"))
    robin.press("Delete the campaign")
    robin.press("Delete the campaign", robin.dialog)
    expect(kit.page.get_by_role("alert")).to_contain_text("come back by itself")
    robin.press("Forget this table here")
    expect(robin.confirmation).to_contain_text("nobody will be able to run or restore")
    robin.audit()
    robin.confirm("Cancel")
    robin.press("Restore the campaign")
    for person in (robin, kit):
        expect(person.clock).to_contain_text("The Summer of Static")


def test_a_player_leaves_and_a_removed_one_cannot_reuse_the_link(arrive, keeper):
    link = f"{keeper.url}/#invite={keeper.post('/invites')['code']}"
    robin, kit, sam = arrive(link).join("Robin"), arrive(link).join("Kit"), at_table(arrive, keeper)
    for person in (robin, kit):
        person.excuse("404|401")
    kit.press("Sign out or leave", kit.panel("Table"))
    kit.audit()
    kit.press("Give up my seat")
    kit.press("Give up my seat", kit.dialog)
    expect(kit.page.get_by_role("heading", name="Start a campaign")).to_be_visible()
    expect(kit.page.get_by_text("Your tables")).to_have_count(0)

    sam.catch_up()
    sam.press("Remove: Robin", sam.panel("Table"))
    expect(sam.dialog.get_by_label("Also revoke the open invite links")).to_be_checked()
    sam.audit()
    sam.save({}, "Remove the seat")
    expect(robin.page.get_by_role("alert")).to_contain_text("seat was removed by a Keeper")
    robin.page.goto(link)
    expect(robin.page.get_by_role("alert")).to_contain_text("Ask for a new link")
    assert [seat["name"] for seat in keeper.get("/seats")] == ["Sam"]
