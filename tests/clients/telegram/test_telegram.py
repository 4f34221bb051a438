from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from degoya_telegram.chat import LOCALES, inert
from tests.clients.phrases import phrases
from tests.clients.telegram.people import Chat, Person, RunningBot, buttons, shown
from tests.support.archives import whole_log
from tests.support.forking import run_forked
from tests.support.waiting import until

NAMES = ["<b>Mira</b> &amp;", "*June* _x_ `y`", "[a](tg://user?id=1)", "@everyone /unlink 🎲"]


@pytest.fixture(scope="module")
def running(server, tmp_path_factory):
    bot = RunningBot(server.url, tmp_path_factory.mktemp("telegram"))
    yield bot
    bot.kill()
    bot.telegram.close()


@pytest.fixture
def bot(running):
    yield running
    running.check()


def sit_down(group, game=0, name="Mira", language="en"):
    keeper, player = Person(group, "Sam", language), Person(group, "Robin")
    keeper.run("new", f"Table {group.id}/{group.topic}")
    keeper.press(buttons(keeper.form)[game]["text"])
    assert "private chat" in player.run("join")
    player.do("create_character", name)
    return keeper, player


def logged(reader, *, secret, after=0):
    events = (event for entry in whole_log(reader)[after:] for event in entry["events"])
    told = (e["text"] for e in events if e["secret"] == secret and not e["empty"])
    return " ".join(told).split()


def assert_told(chat, words):
    with suppress(AssertionError):
        until(lambda: len(chat.story) >= len(words), 40)
    assert chat.story == words


def test_eight_chats_play_through_two_crashes_and_each_hears_its_own_story_once(bot):
    forum = Chat(bot, type="supergroup", is_forum=True)
    groups = [*(Chat(bot) for _ in range(5)), forum, Chat(bot, forum.id, 7)]
    groups.append(Chat(bot, Chat(bot, type="supergroup", is_forum=True).id, 9))
    games = len(
        until(lambda: list(bot.folder.rglob("*.token"))) and bot.account.get("/v1/rulesets")
    )
    # Each crash comes after Telegram has taken a message, and before the bot hears that it did.
    crashes, started = ["Done.", "whisper of"], [bot.process]

    def crash(method, given):
        if crashes and crashes[0] in given.get("text", ""):
            del crashes[0]
            bot.kill()
            bot.start()
            started.append(bot.process)

    def play(number):
        group, name = groups[number], NAMES[number % len(NAMES)]
        keeper, player = sit_down(group, number % games, name, "ru" if number == 3 else "en")
        player.do("make_basic_move")
        if number < 2:
            group.become_supergroup(announced=number == 0)
        rest, seat = keeper.rest, player.rest.get()["me"]["seat_id"]
        prepared = rest.get()["version"]
        rest.post("/messages", text=f"whisper of {number}", to_seat_ids=[seat])
        rest.post("/clues", text=f"hidden {number}")
        rest.post("/messages", text="🎲 long " * 600 * (number == 4) + f"aloud {number}")
        if number == 2:
            assert "start=" in buttons(group.hear("could not be delivered"))[0]["url"]
        for person in (keeper, player):
            person.run("start", privately=True)
        assert_told(group, logged(rest, secret=False))
        assert_told(player.private, logged(player.rest, secret=True))
        assert_told(keeper.private, logged(rest, secret=True, after=prepared))
        assert [each["name"] for each in rest.get("/characters")] == [name]
        assert len(rest.get("/moves")) == 1 and name in " ".join(group.story)
        return group.story

    bot.telegram.after_call = crash
    with ThreadPoolExecutor(8) as threads:
        stories = list(threads.map(play, range(8)))
    assert len(started) == 3 and [group.story for group in groups] == stories
    public = " ".join(message["text"] for group in groups for message in group.messages)
    assert not any(words in public for words in ("whisper of", "hidden", "@everyone", " /unlink"))


def test_a_table_is_played_by_buttons_with_its_secrets_in_private(bot):
    keeper, player = sit_down(group := Chat(bot))
    rest = keeper.rest
    assert "someone else's" in keeper.press("Day Move", player.form)
    assert not any("X-card" in button["text"] for button in buttons(player.form))
    assert "Open it and press Start" in keeper.run("act")

    # A Key is offered on a miss, and the last box is not turned without a warning.
    [mira] = rest.get("/characters")
    for box in range(1, 5):
        rest.post(f"/characters/{mira['id']}/turn-key", key_id=f"desolation-{box}")
    rest.post("/moves/day", character_id=mira["id"], ability="reason", dice=[1, 1])
    last = next(k for k in rest.get("/characters")[0]["keys"] if k["id"] == "desolation-5")
    player.run("act")
    player.choose("Turn a Key")
    player.choose(last["name"])
    assert f"⚠ {last['warning']}" in shown(player.form)
    assert not rest.get("/characters")[0]["retired"]
    stale = player.form
    player.press("✔")
    version = rest.get()["version"]
    player.press("✔", stale)
    assert rest.get("/characters")[0]["retired"] and rest.get()["version"] == version

    player.run("xcard", privately=True)
    player.press("✎")
    player.say(player.private, "x" * 4096)
    player.private.hear("too long")
    player.say(player.private, words := "No <i>spiders</i> 🕷\n" * 150 + "please")
    player.press("✔")
    assert [card["text"] for card in rest.get()["x_cards"]] == [words]
    assert "Robin" not in group.hear("please")["text"].partition("No <i>")[2].split("\n\n")[0]
    assert "#invite=" in player.run("web", privately=True)


def test_a_newcomer_who_types_in_the_wrong_place_is_still_answered(bot):
    group = Chat(bot)
    assert (
        "with /new" in Person(group, "Jo").run("act") and "\u2060" not in group.messages[0]["text"]
    )
    keeper, player = sit_down(group)
    assert "/act" in player.run("roll", "2d6")
    player.run("xcard", "No spiders")
    assert [card["text"] for card in keeper.rest.get()["x_cards"]] == ["No spiders"]
    player.run("start", privately=True)
    player.choose("Day Move")
    assert shown(player.form).endswith("You can also leave it and press Next.")
    player.reply("The dog wakes.")
    assert "will happen?\nThe dog wakes." in shown(player.form)
    keeper.rest.post("/end")
    group.hear("❗ Mira: Epilogue")


def test_a_keeper_takes_a_campaign_from_elsewhere_to_a_group_and_away_again(bot, keeper):
    sam, robin = Person(group := Chat(bot), "Sam"), Person(group, "Robin")
    sam.run("join", keeper.post("/invites", role="keeper")["code"], privately=True)
    sam.run("link")
    sam.press("The Summer of Static")
    keeper.post("/messages", text="On air")
    assert "by invite" in robin.run("join")
    group.hear("On air")
    robin.say(group, "/unlink@degoya_test_bot")
    assert bot.account.get(f"/v1/refs/telegram_{group.id}_0")["campaign_id"] == keeper.campaign_id
    sam.run("unlink")
    assert bot.account.refused("GET", f"/v1/refs/telegram_{group.id}_0")["code"] == "not_found"


@pytest.mark.parametrize(
    ("token", "why"), [("", "TELEGRAM_TOKEN does not hold"), ("1:wrong", "Telegram refused")]
)
def test_a_bad_start_names_its_cause(bot, token, why):
    environment = bot.environment | {"TELEGRAM_TOKEN": token}
    ended = run_forked(bot.command, environment)
    assert ended.returncode and why in ended.stderr and "1:wrong" not in ended.stderr


def test_mentions_and_commands_in_text_are_dead_but_addresses_stay_whole():
    text = "@ann /new a/b me@a.example https://a.example/@b/c"
    assert inert(text) == "@\u2060ann /\u2060new a/b me@a.example https://a.example/@b/c"


def test_each_language_has_the_same_phrases_and_values():
    assert phrases(LOCALES / "ru/bot.ftl") == phrases(LOCALES / "en/bot.ftl")
