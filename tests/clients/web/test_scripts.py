"""Writing in other scripts: an input method's Enter, and words that run from right to left."""

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table
from tests.support.furnished import character_of

HEBREW, ARABIC = "מי שם בחושך?", "من هناك في الظلام؟"
# Where each of these pieces of an element's text is drawn, from the left.
PLACES = """(element, pieces) => pieces.map((piece) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !texts.currentNode.data.includes(piece));
  const [range, at] = [new Range(), texts.currentNode.data.indexOf(piece)];
  range.setStart(texts.currentNode, at);
  range.setEnd(texts.currentNode, at + piece.length);
  return range.getBoundingClientRect().left;
})"""


def test_an_input_methods_enter_sends_nothing_and_hebrew_runs_from_the_right(arrive, keeper):
    player = keeper.invite("Robin")
    sarah = character_of(player, "שרה")
    robin = at_table(arrive, player, viewport=PHONE["viewport"])
    box = robin.page.get_by_label("Message")
    box.fill("にほん")
    # Safari's Enter comes after the composition has ended, and only its code tells it apart.
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    robin.page.context.new_cdp_session(robin.page).send("Input.dispatchKeyEvent", enter)
    robin.page.keyboard.type("!\n")
    expect(robin.story.locator(".chat")).to_have_text(["Robin にほん!"])

    player.post("/messages", text=HEBREW)
    player.post("/messages", text=ARABIC, character_id=sarah)
    for words in (HEBREW, ARABIC):
        line = robin.story.locator("p", has_text=words)
        first, mark = line.evaluate(PLACES, [words[0], words[-1]])
        assert mark < first > PHONE["viewport"]["width"] / 2

    keeper.post(f"/characters/{sarah}/conditions", text="Shaken")
    sentence = robin.story.locator("p", has_text="Shaken")
    name, condition = sentence.evaluate(PLACES, ["שרה", "Shaken"])
    assert name < condition

    keeper.post("/mysteries", title=HEBREW, status="active")
    title = robin.panel("Board").get_by_role("button", name=HEBREW)
    first, mark = title.evaluate(PLACES, [HEBREW[0], HEBREW[-1]])
    assert mark < first
