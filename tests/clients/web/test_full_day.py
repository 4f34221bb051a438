"""A Keeper and two players, each in a browser of their own, play from one Day to the next."""

import pytest
from playwright.sync_api import expect

from tests.clients.web.person import PHONE

# Were it ever parsed, it would show as an element and trip the page's security policy.
MARKUP = "<img src=x onerror=alert(1)>"
MIRA, JUNE = f"Mira {MARKUP}", "<b>June</b> &amp;"
QUESTION = "Who rings the school bell?"
MYSTERY = f"""# The Bell at Midnight

## Introduction
The school closed years ago, but its bell keeps time. {MARKUP}

## Questions
- {QUESTION} (Complexity: 4)
  Opportunity: Meet the ringer on the stairs.

## Clues
- Chalk dust on a pillow
- A hall pass dated tomorrow
- SECRET-CLUE under the gym

## Locations
- SECRET-PLACE: The boiler room.

## Rewards
- SECRET-REWARD, a brass key.
"""
SECRETS = ("SECRET-CLUE", "SECRET-PLACE", "SECRET-REWARD", "SECRET-TAPE", "SECRET-QUESTION")


class Evening:
    def __init__(self, arrive, url):
        self.keeper = keeper = arrive(url)
        keeper.fill({"Your name": "Sam", "Name of the campaign": f"Static {MARKUP}"}, keeper.page)
        keeper.audit()
        keeper.press("Go on air")
        keeper.press("Invite players", keeper.panel("Play"))
        link = keeper.take_link()
        self.mira = arrive(link).join(f"Robin {MARKUP}")
        self.june = arrive(link, **PHONE).join("Alex")
        self.players = (self.mira, self.june)
        self.api = keeper.api()

    def make_latchkeys(self):
        for player, name in zip(self.players, (MIRA, JUNE), strict=True):
            player.press("New Latchkey", player.panel("Play"))
            player.fill({"Name": name, "Ability to raise": "Reason (+1)"})
            player.audit()
            player.save({"Takes you back 1": "Sprinklers", "Corner of the House 1": "A torch"})

    def prepare(self):
        keeper = self.keeper
        prep = keeper.panel("Prep")
        keeper.press("Paste a mystery")
        keeper.fill({"Text of the mystery": MYSTERY})
        keeper.press("Preview")
        preview = keeper.dialog.get_by_role("region", name="Preview")
        expect(preview).to_contain_text(f"{QUESTION} — Complexity 4")
        expect(preview).to_contain_text("Chalk dust on a pillow")
        assert self.api.get("/mysteries") == []
        keeper.save({}, "Keep this mystery")
        keeper.press("+ Question", prep)
        hidden = {"Question": "SECRET-QUESTION", "Complexity": 6, "Hidden from the players": True}
        keeper.save(hidden)
        keeper.press("+ Tape")
        fragments = {"Fragments 1": "A puppet waves.", "Fragments 2": "It knows your name."}
        keeper.save({"Title": "Story Hour", "Status": "Found", **fragments})
        keeper.press("+ Tape")
        keeper.save({"Title": "SECRET-TAPE"})
        keeper.audit()
        self.assert_unseen("The Bell at Midnight", "A puppet waves.")

    def answer(self, person, name, *picks, text=None, button="Answer"):
        person.panel("Play")
        card = person.prompt(name)
        id = card.get_attribute("id")
        for pick in picks:
            card.get_by_label(pick, exact=True).check()
        if text:
            card.get_by_label("Your words").fill(text)
        person.press(button, card)
        expect(person.page.locator(f"#{id}")).to_have_count(0)

    def talk_through_the_roll(self):
        """The server's dice may fall any way."""
        while prompts := [p for p in self.api.get("/prompts") if p["lifetime"] == "narration"]:
            person = self.keeper if prompts[0]["to"] == "keeper" else self.mira
            button = "Go on" if prompts[0]["choices"] else "Said aloud"
            self.answer(person, prompts[0]["name"], button=button)

    def all_see(self, text):
        for person in (self.keeper, *self.players):
            expect(person.clock).to_contain_text(text)

    def assert_unseen(self, *secrets):
        """The marker is public, so a player who has heard it has heard all that came before."""
        marker = self.api.post("/lore", text="A marker")["result"]["id"]
        self.keeper.page.wait_for_function("id => window.heard.includes(id)", arg=marker)
        for player in self.players:
            player.page.wait_for_function("id => window.heard.includes(id)", arg=marker)
            assert [secret for secret in secrets if secret in player.everything()] == []
        assert [secret for secret in secrets if secret not in self.keeper.everything()] == []


@pytest.fixture
def evening(arrive, server):
    return Evening(arrive, server.url)


def investigate(evening):
    keeper, mira, june, answer = evening.keeper, evening.mira, evening.june, evening.answer
    answer(keeper, "A new mystery", "The Bell at Midnight")
    evening.all_see("Free play by Day")
    keeper.press("Settings", keeper.panel("Table"))
    keeper.save({"Who may enter real dice": "Anyone"})
    expect(mira.page.get_by_role("button", name="Night Move")).to_be_disabled()

    mira.press("Day Move")
    mira.dialog.get_by_role("radio", name="Reason").check()
    expect(mira.dialog).to_contain_text("83% to hit")
    mira.fill({"Use an item": "A torch", "What are you afraid will happen?": MARKUP})
    expect(mira.dialog).to_contain_text("95% to hit")
    mira.audit()
    mira.roll("Reason")
    dice = evening.api.get("/moves")[0]["roll"]
    shown = june.page.get_by_role("article", name=f"{MIRA}: Day Move")
    expect(shown.get_by_role("img")).to_have_count(3)
    expect(shown.locator(".total")).to_have_text(str(dice["total"]))
    evening.talk_through_the_roll()

    june.press("Meddling Move")
    june.roll("Reason", (1, 2))
    missed = june.page.get_by_role("article", name=f"{JUNE}: Meddling Move")
    expect(missed.locator(".tier")).to_have_text("Miss")
    june.press("Turn a Key", missed)
    june.dialog.get_by_role("radio").first.check()
    june.audit()
    june.save({}, "Turn it")
    expect(missed.locator(".tier")).to_have_text("Weak hit")
    expect(keeper.prompt("A Clue")).to_be_visible()
    keeper.audit()
    answer(keeper, "A Clue", "Chalk dust on a pillow")
    answer(keeper, "A complication", text="The janitor saw you.")

    mira.press("Nostalgic Move")
    mira.save({"Who listens": JUNE}, "Make the move")
    answer(june, "A Clue", text=f"A yearbook {MARKUP}")


def solve(evening):
    keeper, mira, june, answer = evening.keeper, evening.mira, evening.june, evening.answer
    question = mira.panel("Board").get_by_role("article", name=QUESTION)
    mira.press("Build a theory", question)
    expect(question).to_contain_text("8% to hit")
    question.get_by_label("Chalk dust").check()
    expect(question).to_contain_text("17% to hit")
    question.get_by_label("A yearbook").check()
    expect(question).to_contain_text("28% to hit")
    mira.fill({"The theory": "The last pupil never left."}, question)
    mira.audit()
    mira.press("Put it to the table")
    expect(june.prompt("Consent to a theory")).to_contain_text("The last pupil never left.")
    answer(june, "Consent to a theory", button="Agree")
    card = mira.prompt("Go on or back down")
    card.locator("summary").click()
    mira.fill({"Die 1": 6, "Die 2": 6}, card)
    answer(mira, "Go on or back down", button="Go on")
    solved = june.panel("Board").get_by_role("article", name=QUESTION)
    expect(solved).to_contain_text("Answer: The last pupil never left.")
    june.audit()
    june.press("Pursue the Opportunity")
    expect(keeper.panel("Board").get_by_role("article", name=QUESTION)).to_contain_text("Pursued")


def pass_the_dusk(evening):
    keeper, mira, june, answer = evening.keeper, evening.mira, evening.june, evening.answer
    keeper.press("Advance")
    answer(mira, "The tape vote", button="Watch a tape")
    evening.all_see(f"waiting for {JUNE}")
    answer(june, "The tape vote", button="Not tonight")
    answer(keeper, "The casting vote", button="Watch a tape")
    answer(mira, "A plan for the Night", text="The bell tower.")
    answer(june, "A plan for the Night", button="Said aloud")
    evening.all_see("Key scenes at Dusk")
    answer(june, "A Key scene", text="The day I hid in the coat room.")
    answer(keeper, "Which tape", button="Story Hour")
    for name in (JUNE, MIRA):
        keeper.press(name, keeper.prompt("Fragments"))
    answer(keeper, "Fragments")


def watch_the_tape(evening):
    keeper, mira, june, answer = evening.keeper, evening.mira, evening.june, evening.answer
    screen = mira.page.get_by_role("region", name="Tape", exact=True)
    expect(screen.locator("[aria-current=step]")).to_have_text(f"{JUNE} A puppet waves.")
    answer(june, "A fragment", button="Said aloud")
    answer(keeper, "A scene", MIRA)
    expect(screen).to_contain_text(f"In the spotlight{MIRA}Still to come{JUNE}")
    for person in (keeper, june):
        person.audit()

    mira.press("Night Move")
    mira.fill({"What are you afraid will happen?": "It hears me."})
    mira.roll("Composure")
    answer(keeper, "Worse than feared", text="It already has.")
    expect(mira.prompt("Go on or back down")).to_contain_text("72% to hit")
    mira.audit()
    answer(mira, "Go on or back down", button="Go on")
    evening.talk_through_the_roll()
    answer(keeper, "The end of the scene", button="Said aloud")
    answer(keeper, "A scene", button=JUNE)
    answer(keeper, "The end of the scene", button="Said aloud")
    answer(mira, "A fragment", text="It says Mira.")
    answer(keeper, "A scene", MIRA, JUNE)
    answer(keeper, "The end of the scene", button="Said aloud")


def greet_the_dawn(evening):
    evening.all_see("Day 2")
    for player in evening.players:
        player.prompt("Dawn questions").get_by_role("checkbox").first.check()
        evening.answer(player, "Dawn questions")
    for player in evening.players:
        evening.answer(player, "New Dawn questions", button="Go on without picking")
    evening.all_see("A new mystery")


def test_a_full_day_and_a_night_with_a_tape(evening):
    evening.make_latchkeys()
    evening.prepare()
    for act in (investigate, solve, pass_the_dusk, watch_the_tape, greet_the_dawn):
        act(evening)

    campaign = evening.api.get()
    assert (campaign["clock"]["day"], campaign["clock"]["step"]) == (2, "new_mystery")
    assert [tape["status"] for tape in campaign["tapes"]] == ["watched", "prepared"]
    assert [(each["name"], each["xp"]) for each in campaign["characters"]] == [(MIRA, 1), (JUNE, 1)]
    evening.assert_unseen(*SECRETS)
    for person in (evening.keeper, *evening.players):
        for name in ("Board", "Sheets", "Table", "Log"):
            expect(person.panel(name)).to_contain_text(MARKUP)
            person.audit()
        expect(person.page.locator("img, b")).to_have_count(0)
        assert [url for url in person.requested if not url.startswith(person.url)] == []
