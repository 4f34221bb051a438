"""Someone at the web table, who reads and clicks."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.clients.web.audits import axe_findings
from tests.support.client import Client

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
ADVANCE = re.compile("^Advance")
"""The button's name goes on to say where it leads."""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

# Playwright cannot read a response that never ends, so the page keeps a copy of what it fetches.
_WIRETAP = """
window.heard = "";
const plainFetch = window.fetch;
window.fetch = async (...request) => {
  const response = await plainFetch(...request);
  const copy = new WritableStream({ write: (text) => void (window.heard += text) });
  response.clone().body?.pipeThrough(new TextDecoderStream()).pipeTo(copy).catch(() => {});
  return response;
};
"""
# The oldest browsers that the page supports lack these.
AS_IN_AN_OLD_BROWSER = """
for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
delete HTMLFormElement.prototype.requestSubmit;
delete AbortSignal.any;
delete AbortSignal.timeout;
"""
_SHOWS_VERSION = "version => document.querySelector('.table')?.dataset.version >= version"


def _saving(page, client):
    """Saves a seat in the browser as release 0.2.0 did, and returns its address."""
    campaign = client.get()
    ids = {"campaignId": campaign["id"], "seatId": campaign["me"]["seat_id"]}
    names = {"campaignName": campaign["name"], "seatName": "", "role": campaign["me"]["role"]}
    saved = json.dumps(json.dumps([{"token": client.token} | ids | names]))
    page.add_init_script(f"localStorage['degoya.passes'] ??= {saved}")
    return "/#seat={seatId}&campaign={campaignId}".format_map(ids)


class Person:
    def __init__(self, page, errors, address, seat=None):
        """With `seat`, a REST client, the browser already holds that client's seat."""
        self.page, self._errors, self._excused = page, errors, []
        self.url = "{0.scheme}://{0.netloc}".format(urlsplit(address))
        self.requested = []
        self.story = page.locator(".story")
        self.dialog = page.get_by_role("dialog")
        self.refusal = self.confirmation = page.get_by_role("alertdialog")
        self.clock = page.get_by_role("banner")
        page.on("request", lambda request: self.requested.append(request.url))
        page.add_init_script(AS_IN_AN_OLD_BROWSER + _WIRETAP)
        page.goto(address + _saving(page, seat) if seat else address)

    def excuse(self, pattern):
        """Chromium itself logs every failed request, even one that a test is about."""
        self._excused.append(f"Failed to load resource.*({pattern})")

    def unexpected_errors(self):
        return [e for e in self._errors if not any(re.search(x, e) for x in self._excused)]

    def api(self):
        """The same seat over REST, for setting scenes and checking results."""
        expect(self.page).to_have_url(re.compile("#seat="))
        shown = dict(parse_qsl(urlsplit(self.page.url).fragment))
        saved = self.page.evaluate("JSON.parse(localStorage['degoya.passes'])")
        held = next(
            each
            for each in saved
            if each["seatId"] == shown["seat"]
            and shown.get("campaign") in (None, each["campaignId"])
        )
        return Client(self.url, held["token"], held["campaignId"])

    def click(self, target):
        """Points elsewhere first: a quick second click in one place is half of a double click."""
        self.page.mouse.move(0, 0)
        target.click()

    def press(self, name, within=None):
        self.click((within or self.page).get_by_role("button", name=name, exact=True))

    def unfold(self, summary, within=None):
        self.click((within or self.page).locator("summary", has_text=summary))

    def confirm(self, name):
        self.press(name, self.confirmation)

    def panel(self, name):
        """Brings a section into sight, if this screen does not always show it."""
        tabs = self.page.get_by_role("navigation")
        expect(tabs).to_be_visible()
        tab = tabs.get_by_role("button", name=re.compile(f"^{name}"))
        if tab.count() and tab.get_attribute("aria-current") != "true":
            self.click(tab)
        return self.page.get_by_role("region", name=name, exact=True)

    def sees(self, thing):
        """All of it is on the screen, and no scrolling box cuts it off."""
        expect(thing).to_be_in_viewport(ratio=0.98)

    def fill(self, fields, within=None):
        for label, value in fields.items():
            control = (within or self.dialog).get_by_label(label, exact=True)
            if isinstance(value, bool):
                control.set_checked(value)
            elif isinstance(value, dict):
                control.set_input_files(value)
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(label=value)
            else:
                control.fill(str(value))

    def save(self, fields, button="Save"):
        self.fill(fields)
        self.press(button, self.dialog)
        expect(self.dialog).to_have_count(0)

    def join(self, name):
        self.fill({"Your name": name}, self.page)
        self.press("Take a seat")
        expect(self.clock).to_contain_text("Live")
        return self

    def take_link(self):
        link = self.dialog.get_by_label("Link").input_value()
        self.press("Close", self.dialog)
        return link

    def catch_up(self):
        """Waits until the page shows every command so far."""
        version = self.api().get()["version"]
        self.page.wait_for_function(_SHOWS_VERSION, arg=version)

    def prompt(self, name):
        """The card of one's own prompt, brought to the front if there are several."""
        # An update that is still on its way may bring another card to the front.
        self.catch_up()
        card = self.page.get_by_role("article", name=name, exact=True).and_(
            self.page.locator(".ask")
        )
        chip = self.page.locator(".dock .switch").get_by_role("button", name=name, exact=True)
        expect(card.or_(chip).first).to_be_visible()
        if not card.count():
            self.click(chip.first)
        return card

    def roll(self, ability=None, dice=()):
        """Fills in the roll of an open move dialog, and makes the move."""
        if ability:
            self.dialog.get_by_role("radio", name=ability).check()
        if dice:
            self.dialog.get_by_text("Change the roll").click()
        button = self.dialog.locator(".actions .primary").inner_text()
        self.save({f"Die {n}": face for n, face in enumerate(dice, 1)}, button)

    def everything(self):
        """All that is on the page, in sight or not, and all that came over the wire."""
        return self.page.content() + self.page.evaluate("window.heard")

    def commands_of_actions(self):
        """The command behind each action that the page has been offered, by the action's id."""
        offered = r'"id":"([\w-]+)","kind":"\w+","command":"(\w+)"'
        return dict(re.findall(offered, self.page.evaluate("window.heard")))

    def audit(self):
        """No finding from axe, of any weight, and nothing wider than the screen."""
        findings = axe_findings(self.page, over_gradients=False)
        assert not findings, findings
        too_wide = """[...document.querySelectorAll("html, .panel, .story, .dock *, dialog")]
          .filter((each) => !each.matches(".dock *") || getComputedStyle(each).overflowY == "auto")
          .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className)"""
        assert not (wide := self.page.evaluate(too_wide)), wide


def link_to_seat(client):
    """What "another device" gives."""
    code = client.post("/invites", seat_id=client.get()["me"]["seat_id"])["code"]
    return f"{client.url}/#invite={code}"


def seated(arrive, client, **options):
    """A browser in this REST client's seat."""
    person = arrive(link_to_seat(client), **options)
    person.press("Take a seat")
    expect(person.page.get_by_role("navigation")).to_be_visible()
    return person


def at_table(arrive, client, **options):
    """A browser that holds this REST client's own token, which is quicker than `seated`."""
    person = arrive(client.url, seat=client, **options)
    expect(person.page.get_by_role("navigation")).to_be_visible()
    return person
