"""A stand-in for a Foundry server: it serves the built module, and holds one world."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.support.browser import device

MODULE = Path(__file__).parents[3] / "clients/foundry"
_PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<ol id="notifications"></ol><ol id="chat" style="width: 300px"></ol>
<textarea id="chat-message" disabled></textarea>
<script>delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle; // as on plain HTTP
</script><script type="module" src="/stand-in.js"></script>"""


def build(target):
    subprocess.run([sys.executable, MODULE / "build.py", target], check=True, capture_output=True)


@cache
def _files():
    """The folder that every world is served from."""
    folder = tempfile.TemporaryDirectory(prefix="degoya-foundry-")
    build(Path(folder.name, "modules"))
    Path(folder.name, "index.html").write_text(_PAGE)
    shutil.copy(Path(__file__).with_name("stand-in.js"), folder.name)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # The browser fetches the module's many files on few connections.
    disable_nagle_algorithm = True

    def log_message(self, *anything):
        pass

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        if not self.path.startswith("/world"):
            return super().do_GET()
        self._answer(self.server.world.since(self._query()))

    def do_POST(self):
        change = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        world, query = self.server.world, self._query()
        refused = world.change(query["user"], change)
        self._answer(world.since(query) | {"refused": refused})

    def _query(self):
        return dict(parse_qsl(urlsplit(self.path).query))

    def _answer(self, body):
        content = json.dumps(body).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


class World:
    def __init__(self, browser, url, stack):
        self.browser, self.url, self._stack = browser, url, stack
        self.changes, self.errors, self._gms = [], [], set()
        self._changed = threading.Condition()

    @property
    def messages(self):
        return [change["message"] for change in self.changes if "message" in change]

    def saying(self, words):
        return [message for message in self.messages if words in message["content"]]

    def setting(self, key):
        pairs = (change["setting"] for change in self.changes if "setting" in change)
        return dict(pairs).get(key)

    def catch_up(self, user, keeper):
        """Wait until this user has seen the mirror tell, and save, all that has happened."""
        cursor = f"/ {keeper.get()['version']}(\\.|$)/"
        user.page.wait_for_function(f"{cursor}.test(game.settings.get('degoya', 'cursor'))")

    def since(self, query):
        start = int(query["from"])
        with self._changed:
            self._changed.wait_for(lambda: len(self.changes) > start or "wait" not in query, 5)
            return {"from": start, "changes": self.changes[start:]}

    def change(self, user, change):
        """Returns why Foundry would refuse it."""
        with self._changed:
            if "setting" in change and user not in self._gms:
                return "Only a GM may change a world's settings."
            if message := change.get("message"):
                taken = message["_id"] in {each["_id"] for each in self.messages}
                if taken or not re.fullmatch("[A-Za-z0-9]{16}", message["_id"]):
                    return f"The id {message['_id']} cannot be used."
            self.changes.append(change)
            self._changed.notify_all()
        return None

    def tie_to(self, keeper):
        """Save the settings that a GM's first seat at this campaign would."""
        for setting in (["url", keeper.url], ["campaign", keeper.campaign_id]):
            self.changes.append({"setting": setting})

    def enter(self, name, *, gm=False, lang="en", seat=None):
        """With `seat`, a REST client, the browser already holds that client's token."""
        self._gms |= {name} if gm else set()
        page, errors = self._stack.enter_context(device(self.browser))
        self.errors.append(errors)
        if seat:
            held = json.dumps([seat.url, seat.campaign_id, name], separators=(",", ":"))
            tokens = json.dumps(json.dumps({held: seat.token}))
            page.add_init_script(f"if (location.host) localStorage['degoya.tokens'] ??= {tokens}")
        return User(self, page, name, gm, lang).connect()


class User:
    def __init__(self, world, page, name, gm, lang):
        self.world, self.page, self.name, self.gm, self.lang = world, page, name, gm, lang
        self.dialog = page.locator("dialog")

    def _announce(self, active):
        person = {"id": self.name, "name": self.name, "isGM": self.gm, "active": active}
        self.world.change(self.name, {"user": person})

    def connect(self):
        self._announce(True)
        self.page.goto(f"{self.world.url}/?user={self.name}&lang={self.lang}")
        expect(self.page.locator("#chat-message")).to_be_enabled()
        return self

    def leave(self):
        self.page.goto("about:blank")
        self._announce(False)

    def set(self, key, value):
        self.page.evaluate(
            "([key, value]) => game.settings.set('degoya', key, value)", [key, value]
        )

    def type(self, line):
        self.page.evaluate("document.querySelector('#notifications').replaceChildren()")
        self.page.fill("#chat-message", line)
        self.page.press("#chat-message", "Enter")

    def run(self, line, told=""):
        """Type a command, and wait for the notice that it gives."""
        self.type(f"/degoya {line}")
        expect(self.page.locator("#notifications")).to_contain_text(told or re.compile("."))

    def sit(self, keeper, **invite):
        if not self.gm:
            self.page.wait_for_function("game.settings.get('degoya', 'campaign')")
        code = keeper.post("/invites", **invite)["code"]
        self.run(f"join {keeper.url}/#invite={code}", "You have a seat")

    def cards(self, words):
        return self.page.locator(".chat-message", has_text=words)

    def hear(self, words):
        expect(self.cards(words).last).to_be_visible()
        return self.cards(words).last

    def card(self, words):
        """The newest card with these words on which this user can act."""
        return self.cards(words).filter(has=self.page.locator("button")).last


def press(place, label):
    place.get_by_role("button", name=label, exact=True).click()


@contextmanager
def foundry_world(browser):
    with ExitStack() as stack:
        http = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=_files().name))
        stack.callback(http.server_close)
        stack.callback(http.shutdown)
        http.world = World(browser, f"http://127.0.0.1:{http.server_port}", stack)
        threading.Thread(target=http.serve_forever, args=[0.05], daemon=True).start()
        yield http.world
        # The browser logs each refusal and each cut connection, which are no faults of the module.
        errors = (error for errors in http.world.errors for error in errors)
        assert [error for error in errors if "Failed to load resource" not in error] == []
