"""A Keeper and two players, each on a phone and one in Russian, play from one Day to the next."""

import re

from playwright.sync_api import expect

from tests.clients.web.person import ADVANCE, PHONE
from tests.support.waiting import until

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
- UNSEEN-PLACE: The boiler room.

## Rewards
- SECRET-REWARD, a brass key.
"""
SECRETS = ("SECRET-CLUE", "UNSEEN-PLACE", "SECRET-REWARD", "SECRET-TAPE", "SECRET-QUESTION")


class Evening:
    def __init__(self, arrive, url):
        self.keeper = keeper = arrive(url, **PHONE)
        keeper.fill({"Your name": "Sam", "Name of the campaign": f"Static {MARKUP}"}, keeper.page)
        keeper.audit()
        keeper.press("Start as the Keeper")
        keeper.press("Invite players")
        link = keeper.take_link()
        self.mira = arrive(link, **PHONE).join(f"Robin {MARKUP}")
        self.june = june = arrive(link, locale="ru-RU", **PHONE)
        june.fill({"Ваше имя": "Саша"}, june.page)
        june.press("Сесть за стол")
        self.players = (self.mira, self.june)
        self.everyone = (keeper, *self.players)
        self.api = keeper.api()

    def make_latchkeys(self):
        self.mira.press("Make your character")
        self.mira.fill({"Name": MIRA, "Ability to raise": "Reason (+1)"})
        self.mira.audit()
        self.mira.save({"What Takes them back 1": "Sprinklers", "Corner of the House 1": "A torch"})
        self.june.press("Создать персонажа")
        self.june.save({"Имя": JUNE, "Какую Характеристику поднять": "Мышление (+1)"}, "Сохранить")

    def prepare(self):
        keeper = self.keeper
        prep = keeper.panel("Prep")
        keeper.press("Paste a mystery")
        keeper.fill({"Text of the mystery": MYSTERY})
        keeper.press("Preview")
        public = keeper.dialog.get_by_role("region", name="Players will see")
        expect(public).to_contain_text(f"{QUESTION} — Complexity 4")
        expect(public).not_to_contain_text("SECRET")
        secret = keeper.dialog.get_by_role("region", name="Secret until you reveal it")
        expect(secret).to_contain_text("Chalk dust on a pillow")
        assert self.api.get("/mysteries") == []
        keeper.save({}, "Keep this mystery")
        keeper.press("+ Question", prep)
        hidden = {"Question": "SECRET-QUESTION", "Complexity": 6, "Hidden from the players": True}
        keeper.save(hidden)
        keeper.press("+ Tape")
        keeper.press("Remove: Fragments 4")
        keeper.press("Remove: Fragments 3")
        fragments = {"Fragments 1": "A puppet waves.", "Fragments 2": "It knows your name."}
        keeper.save({"Title": "Story Hour", "Status": "Found", **fragments})
        keeper.press("+ Tape")
        keeper.save({"Title": "SECRET-TAPE"})
        keeper.audit()
        self.assert_unseen("The Bell at Midnight", "A puppet waves.")
        keeper.sees(keeper.clock.get_by_role("button", name="Over to you: A new mystery"))
        keeper.panel("Play")

    def answer(self, person, name, *picks, text=None, button=None):
        """The question and its button are on the screen with no scrolling."""
        card = person.prompt(name)
        id = card.get_attribute("id")
        person.sees(card.locator(".asked"))
        person.sees(card.locator(".replies"))
        person.sees(person.clock.locator(".x-card"))
        for pick in picks:
            card.get_by_label(pick).check()
        if text:
            card.locator("textarea").fill(text)
        replies = card.locator(".replies")
        person.press(button, replies) if button else person.click(replies.locator("button").first)
        self.see_it_close(person, id)

    def see_it_close(self, person, prompt_id):
        """If the server's dice gave a miss, the page may ask before this answer closes it."""
        card = person.page.locator(f"#{prompt_id}")
        until(lambda: not card.count() or person.confirmation.count())
        if person.confirmation.count():
            expect(person.confirmation).to_contain_text("Key")
            person.excuse("409")
            person.confirm("Go ahead")
        expect(card).to_have_count(0)

    def talk_through_the_roll(self):
        """The server's dice may fall any way."""
        while prompts := [p for p in self.api.get("/prompts") if p["lifetime"] == "narration"]:
            self.answer(
                self.keeper if prompts[0]["to"] == "keeper" else self.mira, prompts[0]["name"]
            )

    def players_see(self, text):
        for player in self.players:
            player.sees(player.story.get_by_text(text).last)

    def all_see_the_dice(self, count):
        total = str(self.api.get("/moves")[-1]["roll"]["total"])
        for person in self.everyone:
            roll = person.story.locator(".beat").last.locator(".roll")
            expect(roll.get_by_role("img")).to_have_count(count)
            expect(roll.locator(".total")).to_have_text(total)
            person.sees(roll)

    def assert_unseen(self, *secrets):
        """The marker is public, so a player who has heard it has heard all that came before."""
        marker = self.api.post("/lore", text="A marker")["result"]["id"]
        for person in self.everyone:
            until(lambda person=person: marker in person.everything())
        for player in self.players:
            assert [secret for secret in secrets if secret in player.everything()] == []
        assert [secret for secret in secrets if secret not in self.keeper.everything()] == []


def investigate(evening):
    keeper, mira, june, answer = evening.keeper, evening.mira, evening.june, evening.answer
    answer(keeper, "A new mystery", "The Bell at Midnight")
    evening.players_see("The Bell at Midnight")
    keeper.press("Settings", keeper.panel("Table"))
    keeper.save({"Who may enter real dice": "Anyone"})
    keeper.panel("Play")
    expect(mira.page.get_by_role("button", name="Night Move")).to_have_count(0)

    mira.press("Day Move")
    mira.dialog.get_by_role("radio", name="Reason").check()
    expect(mira.dialog).to_contain_text("83% to hit")
    mira.fill({"An item that helps": "A torch", "What are you afraid will happen?": MARKUP})
    expect(mira.dialog).to_contain_text("95% to hit")
    mira.audit()
    mira.roll("Reason")
    evening.all_see_the_dice(3)
    evening.talk_through_the_roll()

    june.press("Ход Вмешательства")
    june.dialog.get_by_role("radio", name="Мышление").check()
    june.click(june.dialog.get_by_text("Изменить бросок"))
    june.save({"Кость 1": 1, "Кость 2": 2}, "Бросить кости")
    evening.all_see_the_dice(2)
    june.press("Повернуть Ключ")
    june.dialog.get_by_role("radio").first.check()
    june.audit()
    june.save({}, "Повернуть Ключ")
    june.sees(june.story.locator(".beat").last.get_by_text("Частичный успех"))
    june.press("Отвечу позже", june.prompt("Сцена Ключа"))
    expect(june.page.locator(".notice")).to_be_visible()
    expect(june.page.locator(".ask")).to_have_count(0)
    expect(keeper.prompt("A Clue")).to_be_visible()
    keeper.audit()
    answer(keeper, "A Clue", "Chalk dust on a pillow")
    evening.players_see("Chalk dust on a pillow")
    june.sees(june.page.get_by_role("button", name=re.compile("Доска Новое: [1-9]")))
    answer(keeper, "A complication", text="The janitor saw you.")
    evening.players_see("The janitor saw you.")

    mira.press("Nostalgic Move")
    mira.save({JUNE: True}, "Make the move")
    answer(june, "Зацепка", text=f"A yearbook {MARKUP}")
    evening.players_see("A yearbook")


def solve(evening):
    keeper, mira, june, answer = evening.keeper, evening.mira, evening.june, evening.answer
    mira.press("Build a theory", mira.panel("Board"))
    expect(mira.dialog).to_contain_text("8% to hit")
    mira.dialog.get_by_label("Chalk dust").check()
    expect(mira.dialog).to_contain_text("17% to hit")
    mira.dialog.get_by_label("A yearbook").check()
    mira.sees(mira.dialog.get_by_text("28% to hit"))
    mira.audit()
    mira.save({"The theory": "The last pupil never left."}, "Put it to the table")
    evening.players_see("The last pupil never left.")
    answer(june, "Согласие с версией")
    card = mira.prompt("Go on or back down")
    mira.sees(card.get_by_text("28% to hit"))
    mira.click(card.locator("summary", has_text="Real dice"))
    mira.fill({"Die 1": 6, "Die 2": 6}, card)
    prompt_id = card.get_attribute("id")
    mira.press("Go on", card)
    evening.see_it_close(mira, prompt_id)
    solved = june.panel("Доска").get_by_role("article", name=QUESTION)
    expect(solved).to_contain_text("Ответ: The last pupil never left.")
    june.audit()
    june.press("Использовать Возможность")
    june.confirm("Использовать Возможность")
    june.panel("Игра")
    evening.players_see("Meet the ringer on the stairs.")
    keeper.sees(keeper.story.get_by_text("act on their answer"))


def pass_the_dusk(evening):
    keeper, mira, june, answer = evening.keeper, evening.mira, evening.june, evening.answer
    keeper.press(ADVANCE)
    expect(keeper.confirmation).to_contain_text("could still turn a Key")
    keeper.confirm("Advance")
    answer(mira, "The tape vote", button="Watch a tape")
    keeper.sees(keeper.clock.get_by_text(f"Waiting for {JUNE}", exact=True))
    answer(june, "Голосование о кассете", button="Не сегодня")
    answer(keeper, "The casting vote", button="Watch a tape")
    answer(mira, "A plan for the Night", text="The bell tower.")
    answer(june, "План на Ночь", button="Сказано вслух")
    answer(june, "Сцена Ключа", text="The day I hid in the coat room.")
    answer(keeper, "Which tape", button="Story Hour")
    for name in (JUNE, MIRA):
        keeper.press(name, keeper.prompt("Fragments"))
    keeper.press("Answer")


def watch_the_tape(evening):
    keeper, mira, june, answer = evening.keeper, evening.mira, evening.june, evening.answer
    screen = mira.page.get_by_role("region", name="Tape", exact=True)
    mira.sees(screen.get_by_text(f"{JUNE} A puppet waves."))
    answer(june, "Фрагмент", text="Кукла машет левой рукой.")
    expect(mira.story).to_contain_text(re.compile("A puppet waves.*Кукла машет левой рукой"))
    answer(keeper, "A scene", MIRA, text="The stairs, at midnight.")
    evening.players_see("The stairs, at midnight.")
    expect(screen).to_contain_text(f"In the spotlight{MIRA}Still to come{JUNE}")
    for person in (keeper, june):
        person.audit()

    mira.press("Night Move")
    mira.fill({"What are you afraid will happen?": "It hears me."})
    mira.roll("Composure")
    answer(keeper, "Worse than feared", text="It already has.")
    mira.sees(mira.story.get_by_text("It already has."))
    mira.sees(mira.prompt("Go on or back down").get_by_text("72% to hit"))
    mira.audit()

    june.press("X-карта")
    june.save({}, "Положить X-карту")
    for person in evening.everyone:
        person.sees(person.confirmation)
        person.click(person.confirmation.get_by_role("button"))
    mira.sees(mira.prompt("Go on or back down").get_by_text("It already has."))

    answer(mira, "Go on or back down", button="Go on")
    expect(mira.story.locator(".beat").last.locator(".roll")).to_be_attached()
    evening.all_see_the_dice(2)
    evening.talk_through_the_roll()
    answer(keeper, "The end of the scene", button="End the scene")
    answer(keeper, "A scene", JUNE)
    answer(keeper, "The end of the scene", button="End the scene")
    answer(mira, "A fragment", text="It says Mira.")
    answer(keeper, "A scene", MIRA, JUNE)
    answer(keeper, "The end of the scene", button="End the scene")


def greet_the_dawn(evening):
    mira, june = evening.players
    for player, name, xp in (
        (mira, "Dawn questions", "1 XP"),
        (june, "Вопросы Рассвета", "1 очко"),
    ):
        player.sees(player.prompt(name).locator(".asked"))
        expect(player.prompt(name).get_by_role("textbox")).to_have_count(0)
        player.prompt(name).get_by_role("checkbox").first.check()
        player.click(player.prompt(name).locator(".replies .primary"))
        player.sees(player.story.get_by_text(xp).last)
    evening.answer(mira, "New Dawn questions", button="Keep my questions")
    evening.answer(june, "Смена вопросов Рассвета", button="Оставить мои вопросы")
    expect(evening.keeper.prompt("A new mystery")).to_be_visible()


def test_a_full_day_and_a_night_with_a_tape(arrive, server):
    evening = Evening(arrive, server.url)
    evening.make_latchkeys()
    evening.prepare()
    for act in (investigate, solve, pass_the_dusk, watch_the_tape, greet_the_dawn):
        act(evening)

    campaign = evening.api.get()
    assert (campaign["clock"]["day"], campaign["clock"]["step"]) == (2, "new_mystery")
    assert [tape["status"] for tape in campaign["tapes"]] == ["watched", "prepared"]
    assert [(each["name"], each["xp"]) for each in campaign["characters"]] == [(MIRA, 1), (JUNE, 1)]
    evening.assert_unseen(*SECRETS)
    for person in evening.everyone:
        russian = person is evening.june
        for name in (
            ("Доска", "Листы", "Стол", "Журнал") if russian else ("Board", "Sheets", "Table", "Log")
        ):
            expect(person.panel(name)).to_contain_text(MARKUP)
        expect(person.page.locator("img, b")).to_have_count(0)
        assert [url for url in person.requested if not url.startswith(person.url)] == []
