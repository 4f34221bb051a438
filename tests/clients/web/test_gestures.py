"""One gesture does one thing, whatever takes the button's place."""

import re
import time
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect

from degoya.cli.demo import SAMPLE
from tests.clients.web.person import ADVANCE, PHONE, at_table
from tests.support.waiting import until

GAP = 0.2
NEXT_FRAME = "new Promise(requestAnimationFrame)"


def _is_command(request):
    """The page moves the read mark by itself, whatever is pressed."""
    return request.method != "GET" and not request.url.endswith("/read-mark")


class Jittery:
    """Someone who presses everything twice. The events carry their times, as real ones do."""

    def __init__(self, person, means):
        self.person, self.page, self.sent = person, person.page, []
        self._press = {"mouse": self._click, "finger": self._tap, "keyboard": self._enter}[means]
        self._input = self.page.context.new_cdp_session(self.page)
        self._expected, self._answered = [], 0
        self.page.on("request", self._note)
        self.page.on("response", self._count)

    def _count(self, response):
        self._answered += _is_command(response.request)

    def _note(self, request):
        if _is_command(request):
            self.sent.append(urlsplit(request.url).path.rpartition("/")[2])

    def _click(self, at, timestamp):
        for type in ("mousePressed", "mouseReleased"):
            event = {"type": type, "button": "left", "clickCount": 1, "timestamp": timestamp}
            self._input.send("Input.dispatchMouseEvent", event | at)

    def _tap(self, at, timestamp):
        for type, points in (("touchStart", [at]), ("touchEnd", [])):
            event = {"type": type, "touchPoints": points, "timestamp": timestamp}
            self._input.send("Input.dispatchTouchEvent", event)

    def _enter(self, at, timestamp):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": timestamp}
        self._input.send("Input.dispatchKeyEvent", key | {"type": "keyDown", "text": "\r"})
        self._input.send("Input.dispatchKeyEvent", key | {"type": "keyUp"})

    def press(self, name, within=None, sends=None):
        """Presses twice, and finds the one command that `sends` names, or else none."""
        button = (within or self.page).get_by_role("button", name=name, exact=True).first
        self.page.mouse.move(0, 0)  # Pointing elsewhere ends the last gesture.
        button.hover()
        expect(self.page.locator(".arriving")).to_have_count(0)
        button.focus()
        box, now = button.bounding_box(), time.time()
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._press(at, now)
        self.page.wait_for_timeout(GAP * 1000)
        self._press(at, now + GAP)
        self._expected += [sends] if sends else []
        until(lambda: self.page.evaluate(NEXT_FRAME) and len(self.sent) >= len(self._expected))
        # The whole list is compared, so a stray command that comes late fails the next press.
        commands = self.person.commands_of_actions()
        assert [commands.get(each, each) for each in self.sent] == self._expected, name
        until(lambda: self.page.evaluate(NEXT_FRAME) and self._answered >= len(self.sent))

    def press_and_confirm(self, name, yes, sends):
        self.press(name)
        expect(self.person.confirmation).to_have_count(1)
        self.press(yes, self.person.confirmation, sends)
        expect(self.person.confirmation).to_have_count(0)


def test_enter_pressed_twice_sends_one_command(arrive, keeper):
    keeper.post("/characters", name="Mira")
    sam = Jittery(at_table(arrive, keeper, **PHONE), "keyboard")
    sam.press(ADVANCE, sends="advance_phase")
    sam.press(ADVANCE, sends="advance_phase")
    sam.press_and_confirm("Undo", "Take it back", "undo")
    sam.press("X-card")
    sam.press("Play the X-card", sends="x-card")
    sam.press("Understood", sends="acknowledge")
    assert keeper.get("/clock")["step"] == "day_play"


def test_a_double_tap_in_play_sends_one_command(arrive, keeper):
    for name in ("Mira", "June"):
        keeper.post("/characters", name=name)
    keeper.post("/tapes", title="Story Hour", status="found", fragments=["One", "Two"])
    person = at_table(arrive, keeper, **PHONE)
    sam = Jittery(person, "finger")

    sam.press(ADVANCE, sends="advance_phase")
    assert keeper.get("/clock")["step"] == "day_play"
    sam.press("Roll for…")
    sam.press("Meddling Move")
    person.dialog.get_by_role("radio", name="Reason").check()
    sam.press("Roll the dice", sends="make_basic_move")
    sam.press_and_confirm("Undo", "Take it back", "undo")
    assert (keeper.get("/moves"), keeper.get("/clock")["step"]) == ([], "day_play")
    sam.press("Roll for…")
    sam.press(ADVANCE, sends="advance_phase")
    for _ in range(2):
        sam.press("Watch a tape", sends="answer_prompt")
    for _ in range(2):
        sam.press("I said it aloud", sends="answer_prompt")
    sam.press("Story Hour", sends="answer_prompt")
    sam.press("June")
    expect(person.page.locator(".in-order li")).to_have_text(["June"])
    sam.press("X-card")
    sam.press("Play the X-card", sends="x-card")
    sam.press("Understood", sends="acknowledge")
    sam.press_and_confirm("Skip this", "Skip this", "dismiss_prompt")


def test_a_double_click_in_the_other_sections_sends_one_command(arrive, keeper):
    clues = [{"text": "Chalk"}, {"text": "A hall pass"}]
    bell = keeper.post("/mysteries", title="The Bell", clues=clues)["result"]["id"]
    mira = keeper.post("/characters", name="Mira")["result"]["id"]
    seat_id = keeper.invite("Robin").get()["me"]["seat_id"]
    keeper.invite("Kit")
    person = at_table(arrive, keeper)
    person.excuse("409")
    sam = Jittery(person, "mouse")

    person.panel("Prep")
    sam.press_and_confirm("Present it: The Bell", "Present it", "present")
    person.click(person.panel("Board").get_by_text("Prepared Clues"))
    sam.press_and_confirm("Reveal: Chalk", "Reveal", "reveal")
    assert [clue["status"] for clue in keeper.get("/clues")] == ["found", "prepared"]
    sam.press("Add: County lore")
    person.fill({"Text": "The lake is new."})
    sam.press("Save", sends="lore")
    sam.press("Edit: The Bell")
    sam.press_and_confirm("Remove", "Yes, remove it", bell)

    sam.press("Roll for…")
    sam.press("Night Move")
    person.dialog.get_by_role("radio", name="Reason").check()
    sam.press("Hear what is worse", sends="make_basic_move")
    sam.press("Force it", sends="make_basic_move")
    sam.press("I said it aloud", sends="answer_prompt")
    sam.press("Back down", sends="answer_prompt")
    person.panel("Sheets")
    sam.press("Step away", sends=mira)

    person.panel("Table")
    sam.press("Remove: Robin")
    person.fill({"Also revoke the open invite links (2)": False})
    sam.press("Remove the seat", sends=seat_id)
    sam.press("Invite spectators", sends="invites")
    sam.press("Close")
    person.unfold("end the campaign")
    sam.press("Delete the campaign")
    expect(person.dialog).to_have_count(1)
    assert [seat["name"] for seat in keeper.get("/seats")] == ["Sam", "Kit"]


def test_a_double_tap_in_talk_notes_and_erasing_sends_one_command(arrive, keeper, tmp_path):
    Image.new("RGB", (64, 48), "teal").save(photo := tmp_path / "photo.png")
    player = keeper.invite("Robin")
    player.post("/characters", name="Mira")
    person = at_table(arrive, player, **PHONE)
    robin = Jittery(person, "finger")

    person.fill({"Message": "My PIN is 4417"}, person.page)
    robin.press("Send", sends="messages")
    person.panel("Sheets")
    robin.press("Roll plain dice")
    person.fill({"Dice": "2d6"})
    robin.press("Roll", person.dialog, "rolls")
    robin.press("Choose a special move")
    person.dialog.get_by_role("radio").first.check()
    robin.press("Take a Latchkey move", person.dialog, sends="take_move")

    person.panel("Board")
    robin.press("Add a note")
    person.fill({"Text": "It is wet"})
    robin.press("Save", sends="notes")
    person.panel("Sheets")
    robin.press("Set a picture: Mira")
    person.dialog.get_by_label("Image file").set_input_files(photo)
    robin.press("Save", sends="pictures")
    person.panel("Log")
    robin.press("Erase words")
    robin.press(re.compile("My PIN is 4417"), sends="erase")
    assert "4417" in str(player.get("/log"))
    robin.press("Erase for good", person.confirmation, "erase")
    assert "4417" not in str(player.get("/log"))


def test_a_double_click_in_preparation_and_access_sends_one_command(arrive, keeper):
    keeper.post("/counters", name="Midnight")
    person = at_table(arrive, keeper)
    plugin = person.api().with_token(name="Pins", scopes=["read"])
    sam = Jittery(person, "mouse")

    person.unfold("More to prepare", person.panel("Prep"))
    sam.press("Load a pack")
    person.dialog.get_by_label("The pack's file").set_input_files(SAMPLE)
    sam.press("Preview", sends="pack")
    assert keeper.get("/mysteries") == []
    sam.press("Add it all", sends="pack")
    sam.press("+1: Midnight", sends="move")
    assert keeper.get("/counters")[0]["value"] == 1

    person.panel("Table")
    sam.press("Recovery link", sends="recovery")
    sam.press("Close")
    sam.press("Plugins")
    sam.press("Revoke: Pins", sends="revoke")  # This asks for the preview.
    sam.press("Revoke", person.confirmation, "revoke")
    assert plugin.refused("GET", "")["code"] == "unauthenticated"


def test_a_double_click_starts_one_campaign_and_takes_one_seat(arrive, server):
    sam = arrive(server.url)
    sam.fill({"Your name": "Sam"}, sam.page)
    sam.page.get_by_role("button", name="Start as the Keeper").dblclick(delay=100)
    keeper = sam.api()
    assert [url.rpartition("/")[2] for url in sam.requested].count("accounts") == 1
    robin = arrive(f"{server.url}/#invite={keeper.post('/invites')['code']}")
    robin.fill({"Your name": "Robin"}, robin.page)
    Jittery(robin, "mouse").press("Take a seat", sends="accept")
    assert len(keeper.get("/seats")) == 2
