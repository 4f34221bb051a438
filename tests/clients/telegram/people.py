"""The bot as a process, and people who use it as Telegram's app would let them."""

import os
from itertools import count
from pathlib import Path

from tests.clients.telegram.stand_in import BOT, TOKEN, Telegram
from tests.support.client import Client
from tests.support.forking import ForkedCommand
from tests.support.waiting import until

_ids = count(1000)


class RunningBot:
    """It is given a bot token and no Degoya account."""

    def __init__(self, url, folder):
        self.telegram, self.url, self.folder = Telegram(), url, folder
        self.command = [Path(__file__).with_name("launch.py")]
        self.command += ["--url", url, "--api-url", self.telegram.url]
        self.environment = {k: v for k, v in os.environ.items() if k != "DEGOYA_TOKEN"}
        self.environment |= {"TELEGRAM_TOKEN": TOKEN, "NO_PROXY": "127.0.0.1"}
        self.environment |= dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(folder))
        self.log = folder / "log"
        self.start()

    def start(self):
        self.log.touch()
        self.process = ForkedCommand(
            self.command, self.environment, stdout=os.devnull, stderr=self.log
        )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def check(self):
        log = self.log.read_text()
        assert not self.telegram.faults and "Traceback" not in log and TOKEN not in log, log

    @property
    def account(self):
        [file] = self.folder.rglob("*.token")
        return Client(self.url, file.read_text())


def buttons(message):
    return [button for row in message["reply_markup"]["inline_keyboard"] for button in row]


def shown(message):
    return message["text"].replace("\u2060", "")


class Chat:
    def __init__(self, bot, id=None, topic=None, **details):
        self.bot, self.id, self.topic = bot, id or -next(_ids), topic
        self.earlier_ids = []
        details = {"type": "group", "title": "Friday"} | details
        bot.telegram.chats.setdefault(self.id, {"id": self.id} | details)

    @property
    def messages(self):
        """What the bot has said here."""
        with self.bot.telegram.changed:
            everything = self.bot.telegram.messages.items()
            here = [m for (id, _), m in everything if id in (self.id, *self.earlier_ids)]
        return [message for message in here if message.get("message_thread_id") == self.topic]

    @property
    def story(self):
        """The words of the story's messages, without their captions."""
        told = [m for m in self.messages if buttons(m)[:1] and "▸" not in m["text"][0]]
        told = [m for m in told if buttons(m)[0].get("callback_data", "").startswith("menu:")]
        return " ".join(shown(message).rpartition("\n\n")[0] for message in told).split()

    def hear(self, words):
        return until(lambda: [m for m in self.messages if words in shown(m)])[-1]

    def become_supergroup(self, *, announced=True):
        telegram, old = self.bot.telegram, self.id
        with telegram.changed:
            self.earlier_ids.append(old)
            self.id = telegram.migrated[old] = -(10**12) + old
            telegram.chats[self.id] = telegram.chats[old] | {"id": self.id, "type": "supergroup"}
        if announced:
            telegram.deliver(message=telegram.message(old, BOT, migrate_to_chat_id=self.id))
            telegram.deliver(message=telegram.message(self.id, BOT, migrate_from_chat_id=old))


class Person:
    def __init__(self, group, name, language="en"):
        self.group, self.telegram, id = group, group.bot.telegram, next(_ids)
        self.user = {"id": id, "is_bot": False, "first_name": name, "language_code": language}
        self.private = Chat(group.bot, id, type="private")
        self.where, self._form_id = group, None

    @property
    def rest(self):
        """The same identity, straight at the API."""
        user = self.group.bot.account.but({"Degoya-User": str(self.user["id"])})
        return user.but(campaign_id=user.get("/v1/campaigns")[0]["id"])

    @property
    def form(self):
        return self.telegram.messages[self.where.id, self._form_id]

    def say(self, chat, text, **more):
        self.telegram.hear(self.telegram.message(chat.id, self.user, chat.topic, text=text, **more))

    def run(self, command, words="", *, privately=False):
        """Send a command, and look at the newest message that is not the story."""
        self.where = self.private if privately else self.group
        self.telegram.opened |= {self.user["id"]} if privately else set()
        self.say(self.where, f"/{command}@{BOT['username']} {words}")
        answers = [
            m for m in self.where.messages if "'menu:" not in str(buttons(m)) or "▸" in m["text"]
        ]
        self._form_id = answers[-1]["message_id"]
        return shown(self.form)

    def press(self, label, message=None):
        """Returns the alert that only this user sees."""
        message, id = message or self.form, str(next(_ids))
        found = [button for button in buttons(message) if label in button["text"]]
        assert found, (label, message)
        query = {"id": id, "from": self.user, "chat_instance": "1", "message": message}
        self.telegram.deliver(callback_query=query | {"data": found[0]["callback_data"]})
        return self.telegram.answers[id]

    def choose(self, label):
        """Press a button on whichever page it is."""
        for _ in range(10):
            if any(label in button["text"] for button in buttons(self.form)):
                break
            self.press("More")
        assert self.press(label) == ""

    def reply(self, text):
        self.say(self.where, text, reply_to_message=self.form)

    def fill(self, text):
        """Give each required field this text or its first choice, up to the last step."""
        for _ in range(20):
            labels = [button["text"] for button in buttons(self.form)]
            if labels[0].startswith("✔"):
                return
            if "→" in labels[-1]:
                self.press("→")
            elif labels[0].startswith("←"):
                self.reply(text)
            else:
                self.press(next(label for label in labels if "✓" not in label))
        raise AssertionError(self.form)

    def do(self, command, text="Words"):
        """Do the first action on offer that sends this command."""
        actions = self.rest.but({"Accept-Language": self.user["language_code"]}).get("/actions")[
            "actions"
        ]
        self.choose(next(a["label"] for a in actions if a["command"] == command)[:50])
        self.fill(text)
        assert self.press("✔") == ""
