"""The bot as a process, and people who use it as Discord's app would let them."""

import os
import re
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.clients.discord import stand_in
from tests.clients.discord.stand_in import COMMAND, EPHEMERAL, PRESS, SUBMIT, SUGGEST, snowflake
from tests.support.client import sign_up
from tests.support.forking import ForkedCommand

LAUNCH = Path(__file__).with_name("launch.py")
VIEW_AND_SEND, MANAGE_CHANNELS, SEND_IN_THREADS = 1 << 10 | 1 << 11, 1 << 4, 1 << 38


class RunningBot:
    def __init__(self, url, log):
        self.discord, self.account = stand_in.Discord(), sign_up(url, "Discord")
        self.log, self.process = log, None
        self.command = [LAUNCH, self.discord.url, "--url", url]
        self.tokens = {"DISCORD_TOKEN": stand_in.TOKEN, "DEGOYA_TOKEN": self.account.token}

    def start(self):
        self.discord.socket = None
        self.log.touch()
        environment = os.environ | self.tokens
        self.process = ForkedCommand(self.command, environment, stdout=self.log, stderr=self.log)
        self.until(lambda: self.discord.socket is not None)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def check(self):
        """Fails on what has gone wrong since it last failed."""
        log, faults = self.log.read_text(), list(self.discord.faults)
        if faults or "Traceback" in log:
            self.log.write_text("")
            self.discord.faults.clear()
            raise AssertionError(f"{faults}\n{log}")

    def until(self, look):
        deadline = time.monotonic() + 120
        while not (seen := look()):
            self.check()
            assert time.monotonic() < deadline and self.process.poll() is None, self.log.read_text()
            time.sleep(0.02)
        return seen


@contextmanager
def running_bot(url):
    with tempfile.TemporaryDirectory() as folder:
        bot = RunningBot(url, Path(folder, "log"))
        try:
            bot.start()
            yield bot
            bot.check()
        finally:
            bot.kill()
            bot.discord.close()


def controls(message):
    return [control for row in message["components"] for control in row["components"]]


def options(message, action):
    return next(c for c in controls(message) if c["custom_id"].startswith(action))["options"]


def shown(message):
    """The text as it is read, once Discord has taken the escapes out."""
    read = re.sub(r"\\(\W|_)|<(https?://\S+?)>", r"\1\2", message["content"])
    return read.replace("\u200b", "")


class Channel:
    def __init__(self, bot):
        self.bot, self.id, self.allowed = bot, snowflake(), VIEW_AND_SEND
        self.details = {"type": 0, "position": 0, "permission_overwrites": [], "parent_id": None}

    def make_private_thread(self):
        self.allowed |= SEND_IN_THREADS
        about = {"archived": False, "auto_archive_duration": 60, "locked": False}
        about["archive_timestamp"] = "2026-01-01T00:00:00Z"
        self.details = {"type": 12, "parent_id": snowflake(), "owner_id": snowflake()}
        self.details |= {"thread_metadata": about, "message_count": 0, "member_count": 1}
        self.details |= {"rate_limit_per_user": 0}
        self.bot.discord.closed_threads.add(self.id)

    @property
    def messages(self):
        everything = list(self.bot.discord.messages.values())
        return [m for m in everything if m["channel_id"] == self.id and not m["flags"] & EPHEMERAL]

    def saying(self, words):
        return [message for message in self.messages if words in shown(message)]

    @property
    def notified(self):
        """The id of each user whom a message has notified, in order."""
        return [user["id"] for message in self.messages for user in message["mentions"]]

    def hear(self, words):
        return self.bot.until(lambda: self.saying(words))[-1]

    def card(self, words):
        """The newest message with these words that still has buttons."""
        return self.bot.until(lambda: [m for m in self.saying(words) if controls(m)])[-1]

    @property
    def ref(self):
        return f"/v1/refs/discord-{self.id}"

    def catch_up(self):
        """Wait until the mirror has told, and saved, all that has happened."""
        account = self.bot.account
        version = account.but(campaign_id=account.get(self.ref)["campaign_id"]).get()["version"]
        self.bot.until(lambda: re.search(f'"{version}[."]', account.get(self.ref)["data"]))


class Person:
    def __init__(self, channel, name, locale="en-US", id=None):
        self.channel, self.bot, self.locale = channel, channel.bot, locale
        self.user, self.permissions = stand_in.user(id or snowflake(), name), VIEW_AND_SEND
        self.last = None

    @property
    def rest(self):
        """The same identity, straight at the API."""
        campaign_id = self.bot.account.get(self.channel.ref)["campaign_id"]
        return self.bot.account.but({"Degoya-User": self.user["id"]}, campaign_id=campaign_id)

    def _interact(self, kind, data, **more):
        member = {"user": self.user, "roles": [], "joined_at": None, "deaf": False, "mute": False}
        member |= {"flags": 0, "permissions": str(self.permissions)}
        channel = {"id": self.channel.id, "name": "table", "guild_id": stand_in.GUILD}
        channel |= {"nsfw": False} | self.channel.details
        payload = {
            "id": (id := snowflake()),
            "application_id": stand_in.APPLICATION,
            "type": kind,
            "token": f"token-{id}",
            "version": 1,
            "guild_id": stand_in.GUILD,
            "channel_id": self.channel.id,
            "channel": channel,
            "member": member,
            "locale": self.locale,
            "app_permissions": str(self.channel.allowed),
            "entitlements": [],
            "authorizing_integration_owners": {"0": stand_in.GUILD},
            "attachment_size_limit": 10 << 20,
            "data": data,
        }
        self.last = self.bot.discord.interact(payload | more)
        return self.last

    def _answer(self, exchange):
        self.bot.until(lambda: exchange.edits or exchange.followups)
        return exchange.original if exchange.edits else exchange.followups[0]

    def _typed(self, words, values, focused=None):
        name, *sub = words.split()
        top = command = next(each for each in self.bot.discord.commands if each["name"] == name)
        if sub:
            command = next(each for each in top["options"] if each["name"] == sub[0])
        declared = {option["name"]: option for option in command.get("options", [])}
        if focused:
            assert declared[focused]["autocomplete"]
        else:
            assert {name for name, o in declared.items() if o.get("required")} <= values.keys()
        given = []
        for option, value in values.items():
            assert declared[option]["type"] == {str: 3, int: 4, bool: 5}[type(value)]
            given.append({"name": option, "type": declared[option]["type"], "value": value})
            given[-1] |= {"focused": True} if option == focused else {}
        given = [{"name": sub[0], "type": 1, "options": given}] if sub else given
        return {"id": top["id"], "name": name, "type": 1, "options": given}

    def begin(self, words, /, **values):
        return self._interact(COMMAND, self._typed(words, values))

    def run(self, words, /, **values):
        return self._answer(self.begin(words, **values))

    def suggestions(self, words, option, typed="", /, **values):
        exchange = self._interact(SUGGEST, self._typed(words, values | {option: typed}, option))
        choices = self.bot.until(lambda: exchange.answer)["data"]["choices"]
        return {choice["name"]: choice["value"] for choice in choices}

    def _use(self, message, control, **data):
        assert not control.get("disabled")
        if message["flags"] & EPHEMERAL:
            assert message["interaction_metadata"]["user"]["id"] == self.user["id"]
        data |= {"custom_id": control["custom_id"], "component_type": control["type"]}
        return self._interact(PRESS, data, message=message)

    def _button(self, message, label):
        found = [c for c in controls(message) if c.get("label", "").startswith(label)]
        assert found, (label, message)
        return self._use(message, found[0])

    def press(self, message, label):
        return self._answer(self._button(message, label))

    def pick(self, message, *labels, menu=""):
        """From the first menu that has them all, or from the one whose id starts with `menu`."""
        for control in controls(message):
            values = {option["label"]: option["value"] for option in control.get("options", [])}
            if values.keys() >= set(labels) and control["custom_id"].startswith(menu):
                assert len(labels) <= control["max_values"]
                return self._answer(self._use(message, control, values=[values[x] for x in labels]))
        raise AssertionError((labels, message))

    def open_form(self, message):
        exchange = self._button(message, "Send with")
        return self.bot.until(lambda: exchange.answer)["data"]

    def submit(self, message, form, **typed):
        boxes = [label["component"]["custom_id"] for label in form["components"]]
        assert typed.keys() <= set(boxes)
        filled = [{"type": 4, "custom_id": box, "value": typed.get(box, "")} for box in boxes]
        labels = [{"type": 18, "component": box} for box in filled]
        data = {"custom_id": form["custom_id"], "components": labels}
        return self._answer(self._interact(SUBMIT, data, message=message))

    def write(self, message, **typed):
        return self.submit(message, self.open_form(message), **typed)

    def open(self, words):
        return self.press(self.channel.card(words), "Answer…")


class Table:
    """A channel where Sam is the Keeper, and Robin plays Mira."""

    def __init__(self, bot, **start):
        self.channel = Channel(bot)
        self.keeper = Person(self.channel, "Sam")
        self.keeper.run("start", name="The Summer of Static", **start)
        self.keeper.rest.patch(settings={"entered_dice": "anyone"})
        self.robin = self.seat("Robin", "Mira")

    def seat(self, name, character, **person):
        player = Person(self.channel, name, **person)
        player.run("join")
        player.run("character create", name=character, items="Flashlight; Walkman")
        return player

    def mystery(self, *, found=0, prepared=0):
        clues = [{"text": f"Footprint {n}", "status": "found"} for n in range(found)]
        clues += [{"text": f"Hush {n}"} for n in range(prepared)]
        question = {"text": "Who is calling?", "complexity": 2}
        rest = self.keeper.rest
        made = rest.post("/mysteries", title="The Mast", questions=[question])["result"]
        rest.post(f"/mysteries/{made['id']}/present")
        for clue in clues:
            rest.post("/clues", mystery_id=made["id"], **clue)
