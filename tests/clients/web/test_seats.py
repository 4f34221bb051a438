"""Getting to the table: links, devices, languages, keyboards and the safety tools."""

import re

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, link_to_seat, seated


def test_a_second_device_takes_the_same_seat_once_and_can_be_evicted(arrive, keeper):
    robin = arrive(f"{keeper.url}/#invite={keeper.post('/invites')['code']}").join("Robin")
    assert "invite" not in robin.page.url
    robin.press("Another device: Robin", robin.panel("Table"))
    link = robin.take_link()
    phone = arrive(link, **PHONE)
    expect(phone.page.get_by_role("main")).to_contain_text("seats you as Robin")
    phone.audit()
    phone.press("Take a seat")
    assert phone.api().get()["me"] == robin.api().get()["me"]
    phone.page.reload()
    expect(phone.clock).to_contain_text("The Summer of Static")

    late = arrive("about:blank")
    late.excuse("404")
    late.page.goto(link)
    expect(late.page.get_by_role("alert")).to_contain_text("Ask for a new link")

    phone.excuse("404|401")
    robin.press("Links and devices")
    robin.press("Revoke: Robin")
    expect(phone.page.get_by_role("alert")).to_contain_text("Off the air")


def test_one_browser_holds_the_keepers_seat_and_a_players(arrive, keeper):
    person = seated(arrive, keeper)
    person.page.goto(f"{keeper.url}/#invite={keeper.post('/invites')['code']}")
    expect(person.page.get_by_role("link", name="Back to your seat as Sam")).to_be_visible()
    person.join("Robin")
    expect(person.page.get_by_role("button", name="Advance")).to_have_count(0)
    person.page.get_by_role("link", name="Degoya").click()
    person.page.get_by_role("link", name="Sam · Keeper").click()
    expect(person.page.get_by_role("button", name="Advance")).to_be_visible()


def test_a_russian_phone_gets_russian_and_can_change_its_mind(arrive, keeper):
    keeper.post("/characters", name="Мира")
    sam = seated(arrive, keeper, "Сесть за стол", locale="ru-RU", **PHONE)
    expect(sam.page.locator("html")).to_have_attribute("lang", "ru")
    sam.press("Ход Вмешательства")
    sam.dialog.get_by_role("radio", name="Мышление").check()
    expect(sam.dialog).to_contain_text("на успех")
    sam.audit()
    sam.save({}, "Сделать этот Ход")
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
        sam.audit()
    sam.press("English")
    expect(sam.panel("Log")).to_contain_text("Meddling Move")
    sam.page.reload()
    expect(sam.clock).to_contain_text("Day 1")


def test_a_move_is_made_by_keyboard_alone_and_read_aloud(arrive, keeper):
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    robin = arrive(link_to_seat(player))
    keyboard = robin.page.keyboard

    def tab_to(name):
        button = robin.page.get_by_role("button", name=name)
        expect(button).to_be_visible()
        for _ in range(30):
            keyboard.press("Tab")
            if button.evaluate("button => button === document.activeElement"):
                return keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {name}")

    tab_to("Take a seat")
    tab_to("Day Move")
    expect(robin.dialog.get_by_role("textbox")).to_be_focused()
    keyboard.type("The dog wakes")
    keyboard.press("Tab")
    keyboard.press("ArrowRight")
    tab_to("Make the move")
    expect(robin.page.get_by_role("button", name="Day Move")).to_be_focused()
    expect(robin.page.locator("[aria-live=polite]")).to_contain_text("The dog wakes")
    assert keeper.get("/moves")[0]["roll"]["ability"] == "composure"


def test_a_spectator_plays_the_x_card_and_draws_a_line_unnamed(arrive, keeper):
    sam, kit = seated(arrive, keeper), seated(arrive, keeper.invite("Kit", "spectator"), **PHONE)
    expect(kit.clock).to_contain_text("Live")
    sam.press("Settings", sam.panel("Table"))
    kit.press("X-card")
    kit.save({"What to steer away from (optional)": "Spiders"}, "Play the X-card")
    alert = sam.dialog.get_by_role("alert")
    expect(alert).to_contain_text("Spiders")
    expect(alert).not_to_contain_text("Kit")
    sam.audit()
    sam.press("Close")
    sam.press("Understood")
    expect(sam.page.get_by_role("alert")).to_have_count(0)
    kit.press("Add a line or veil", kit.panel("Table"))
    kit.save({"Text": "Harm to pets", "Kind": "Veil"})
    expect(sam.panel("Table")).to_contain_text("Veil Harm to pets")
    asked = [url.rpartition(kit.api().campaign_id)[2] for url in kit.requested]
    assert "" not in asked[asked.index("/safety/x-card") :], "a read would give the sender away"
