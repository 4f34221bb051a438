"""An evening by keys alone, and what a screen reader is told."""

from playwright.sync_api import expect

from tests.clients.web.person import PHONE
from tests.support.waiting import until

# Notes each line that a live region gains. One behind a modal dialog is silent.
LISTEN = """() => {
  window.spoken = [];
  const live = "[aria-live], [role=status], [role=alert]";
  new MutationObserver((changes) => {
    const modal = [...document.querySelectorAll("dialog")].at(-1);
    for (const { target, addedNodes } of changes)
      for (const node of addedNodes.length ? addedNodes : [target])
        if (node.parentElement?.closest(live) && (!modal || modal.contains(node)))
          spoken.push(node.textContent);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
IS_RINGED = """() => [document.activeElement, document.activeElement.closest("label")]
  .some((each) => each && getComputedStyle(each).outlineStyle !== "none")"""


def test_a_player_joins_and_plays_by_keys_and_hears_each_thing_once(arrive, keeper):
    keeper.patch("", settings={"entered_dice": "anyone"})
    code = keeper.post("/invites", role="player")["code"]
    robin = arrive(f"{keeper.url}/#invite={code}", viewport=PHONE["viewport"])
    page, keys = robin.page, robin.page.keyboard
    dock = page.get_by_role("group", name="What you can do")

    def tab_to(control, key="Tab"):
        expect(control).to_be_visible()
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return robin.sees(control)
            keys.press(key)
            assert page.evaluate(IS_RINGED) or page.locator(":focus").count() == 0
        raise AssertionError(f"{key} never reaches {control}")

    def press(name, within=page, key="Tab"):
        button = within.get_by_role("button", name=name)
        tab_to(button, key)
        # A second Enter with no other key between may be taken for a slip.
        keys.press("Shift")
        keys.press("Enter")
        return button

    def times_heard(words):
        return sum(words in line for line in page.evaluate("spoken"))

    tab_to(page.get_by_role("textbox").first)
    keys.type("Robin\n")
    expect(page.get_by_role("heading", name="The Summer of Static", level=1)).to_be_focused()
    expect(robin.clock).to_contain_text("Live")
    page.evaluate(LISTEN)

    press("Make your character")
    expect(robin.dialog.get_by_label("Name", exact=True)).to_be_focused()
    keys.type("Mira")
    tab_to(robin.dialog.locator(".actions .primary"))
    keys.press("Enter")
    expect(dock).to_be_focused()
    assert page.evaluate(IS_RINGED)

    day_move = press("Day Move")
    keys.press("Escape")
    expect(day_move).to_be_focused()
    press("Day Move")
    expect(robin.dialog.get_by_role("textbox")).to_be_focused()
    keys.type("The dog wakes")
    for text in ("First knock", "Second knock"):
        keeper.post("/messages", text=text)
    tab_to(robin.dialog.get_by_role("radio").first)
    keys.press("Space")
    tab_to(robin.dialog.locator("summary").first)
    keys.press("Enter")
    tab_to(robin.dialog.get_by_label("Die 1"))
    for key in ("5", "Tab", "6"):
        keys.press(key)
    press("Roll the dice")
    expect(day_move).to_be_focused()
    until(lambda: times_heard("Over to you"))
    assert times_heard("The dog wakes") and keeper.get("/moves")[0]["roll"]["dice"] == [5, 6]

    tab_to(dock.get_by_label("Your words"), "Shift+Tab")
    keys.type("I slip past")
    press("Answer", dock.locator(".ask"))
    expect(dock).to_be_focused()
    tab_to(page.get_by_role("textbox").last)
    keys.type("Who is there?\n")
    until(lambda: times_heard("Who is there?"))
    expect(page.get_by_label("Message")).to_be_focused()

    press("Board", page.get_by_role("navigation"), "Shift+Tab")
    keeper.post("/phase/advance", to="night_plans", force=True)
    until(lambda: times_heard("A plan for the Night"))
    press("Over to you", robin.clock, "Shift+Tab")
    expect(page.get_by_role("region", name="Play")).to_be_focused()
    tab_to(dock.get_by_label("Your words"))
    keeper.post("/undo")
    expect(dock).to_be_focused()

    x_card = press("X-card", key="Shift+Tab")
    keys.press("Shift")
    keys.type("Dogs\n")
    expect(robin.confirmation).to_be_focused()
    expect(robin.confirmation).to_have_accessible_description(
        "The X-card is on the table. Please stop and steer away. Dogs"
    )
    press("Understood")
    expect(x_card).to_be_focused()

    news = ("First knock", "Second knock", "I slip past", "Who is there?", "A plan for the Night")
    assert [times_heard(words) for words in news] == [1] * len(news)
    assert times_heard("Over to you") == 2
