"""One Keeper's seat from its first device to its leaving, on phones. After each step, everyone's
page is either at the table or says why it is not."""

import re

from playwright.sync_api import expect

from tests.clients.web.person import PHONE
from tests.support.client import Client

_NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"


def link_from(person, button):
    person.press(button, person.panel("Table"))
    return person.take_link()


def is_open(url, link):
    kind, code = re.search("#(invite|recover)=(.*)", link).groups()
    path = "/v1/invites/preview" if kind == "invite" else "/v1/recover"
    return Client(url).request("POST", path, {"code": code}).is_success


def test_the_life_of_a_seat(arrive, server):
    inside, outside = [], []

    def enter(link, name=None):
        person = arrive(link, **PHONE)
        person.excuse("401|404")
        if name:
            person.page.get_by_role("textbox").first.fill(name)
            person.page.keyboard.press("Enter")
        else:
            person.press("Get back in")
        return seated(person)

    def seated(person):
        expect(person.clock).to_contain_text("Live")
        person.client = person.api()
        inside.append(person)
        return person

    def shut_out(person, why):
        expect(person.page.get_by_role("alert")).to_contain_text(re.compile(why))
        inside.remove(person)
        outside.append(person)

    def look(step, person):
        person.audit()
        for each in (*inside, *outside):
            assert each.client.request("GET", "").is_success == (each in inside), step

    # Sam starts a table on a laptop, and Robin joins.
    laptop = arrive(server.url, **PHONE)
    laptop.excuse("401")
    laptop.page.get_by_label("Your name").fill("Sam")
    laptop.page.keyboard.press("Enter")
    seated(laptop)
    recovery, invite = link_from(laptop, "Recovery link"), link_from(laptop, "Invite players")
    laptop.press("Plugins")
    laptop.press("Make an overlay link")
    overlay_link = laptop.page.get_by_label("Link", exact=True).input_value()
    overlay = Client(server.url, overlay_link.partition("token=")[2], laptop.client.campaign_id)
    laptop.page.reload()

    robin = arrive(invite, **PHONE)
    robin.page.evaluate(f"() => void ({_NOTE_PERSIST})")
    robin.sees(robin.page.get_by_text("Played here before?"))
    look("invite", robin)
    seated(robin.join("Robin"))
    assert robin.page.evaluate("window.askedToPersist")
    robin.sees(robin.story.get_by_role("button", name="Get my recovery link"))
    look("offer", robin)
    robin.press("Get my recovery link", robin.story)
    robins_recovery = robin.take_link()

    # A second device sees what the first one made.
    device_link = link_from(laptop, "Add another device: Sam")
    phone = enter(device_link, "Phone")
    assert phone.client.get("/v1/me") == laptop.client.get("/v1/me")
    assert not is_open(server.url, device_link)
    phone.press("Links and devices", phone.panel("Table"))
    for name in ("Phone", "Chrome, Linux", "Recovery link", "Invite link: Player", "Overlay"):
        expect(phone.dialog.get_by_role("listitem", name=name)).to_have_count(1)
    look("list", phone)

    # Retiring the first leaves all of that working.
    phone.press("Revoke: Chrome, Linux")
    expect(phone.confirmation).to_contain_text("keep working")
    look("retire", phone)
    phone.confirm("Revoke")
    shut_out(laptop, "was retired.*recovery link.*operator")
    look("retired", laptop)
    assert overlay.request("GET", "").is_success
    phone.page.reload()

    # Robin's browser forgets the seat, and the group's invite leads back to it.
    robin.page.evaluate("localStorage.clear()")
    robin.page.goto(invite)
    robin.click(robin.page.get_by_role("link", name="Get your own seat back"))
    robin.fill({"Your recovery link, or its code": robins_recovery}, robin.page)
    look("recover", robin)
    robin.press("Get back in")
    assert robin.api().get()["me"] == robin.client.get()["me"]
    assert [seat["name"] for seat in robin.api().get("/seats")] == ["Sam", "Robin"]

    # The phone is stolen. The thief adds a device, lets a friend in, and retires the phone.
    thief = enter(link_from(phone, "Add another device: Sam"), "Tablet")
    planted = f"{server.url}/#invite={phone.client.post('/invites', role='keeper')['code']}"
    friend = enter(planted, "Eve")
    [stolen] = (each for each in phone.client.get("/v1/me/tokens") if each["current"])
    thief.client.delete(f"/v1/me/tokens/{stolen['id']}")
    shut_out(phone, "was retired")
    sam = enter(recovery)
    sam.press("Links and devices", sam.panel("Table"))
    sam.press("Sign out everywhere else")
    for name in ("Tablet", "Recovery link", "Invite link: Keeper", "Invite link: Player", "Eve"):
        expect(sam.dialog.get_by_role("checkbox", name=name)).to_be_checked()
    sam.dialog.get_by_role("checkbox", name="Overlay").uncheck()
    look("sign-out", sam)
    sam.dialog.get_by_role("button", name="Sign out everywhere else").dblclick()
    shut_out(thief, "Sign out everywhere else.*recovery link")
    shut_out(friend, "shut out of its seat")
    expect(sam.dialog).to_contain_text("What has ended")
    look("signed-out", sam)
    look("thief", thief)
    assert not any(is_open(server.url, link) for link in (planted, invite, recovery))
    assert overlay.request("GET", "").is_success
    sam.press("Make a new recovery link")
    recovery = sam.page.get_by_label("Link", exact=True).input_value()
    sam.page.reload()
    spare = enter(recovery)

    # Sam hands the table to Robin, and then leaves it.
    for name, role in (("Robin", "Keeper"), ("Sam", "Player")):
        sam.press(f"Edit: {name}", sam.panel("Table"))
        sam.save({"Role": role})
    expect(robin.page.get_by_role("button", name="Advance")).to_be_visible()
    expect(spare.page.get_by_role("button", name="Advance")).to_have_count(0)
    sam.press("Sign out or leave")
    sam.press("Give up my seat")
    look("leave", sam)
    sam.press("Give up my seat", sam.dialog)
    shut_out(spare, "You left this table.*recovery link cannot")
    inside.remove(sam)
    outside.append(sam)
    look("left", spare)
    assert inside == [robin]
    assert not overlay.request("GET", "").is_success
