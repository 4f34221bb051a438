import os
import subprocess
import sys

import pytest

from tests.support.client import Client
from tests.support.forking import run_forked
from tests.support.server import free_port


def run(command, **variables):
    return run_forked(command, os.environ | variables)


def run_python(code, **variables):
    command = [sys.executable, "-c", code]
    environment = os.environ | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("variables", "why"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN does not hold a token"),
        ({"DEGOYA_TOKEN": " "}, "--sign-up"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord refused DISCORD_TOKEN"),
        ({"DEGOYA_TOKEN": "wrong"}, "Check DEGOYA_TOKEN"),
        ({"DEGOYA_PAGE_URL": "table.example"}, "is not an address"),
    ],
)
def test_a_bad_start_names_its_cause(bot, variables, why):
    ended = run(bot.command, **bot.tokens | variables)
    assert ended.returncode and why in ended.stderr and "Traceback" not in ended.stderr


def test_a_server_that_is_not_there_is_named(bot):
    url = f"http://127.0.0.1:{free_port()}"
    assert f"Degoya at {url}: No answer" in run([*bot.command, "--url", url], **bot.tokens).stderr


def test_sign_up_prints_a_token(bot, server):
    token = run([*bot.command, "--sign-up"]).stdout.strip()
    assert Client(server.url, token).get("/v1/me")["name"] == "Discord"


def test_a_missing_extra_is_named():
    without = "import sys; sys.modules['discord'] = None; import degoya_discord.__main__"
    ended = run_python(without, DISCORD_TOKEN="")
    assert ended.returncode == 1 and 'pip install ".[discord]"' in ended.stderr


def test_the_bot_imports_nothing_of_the_service():
    check = "import sys, degoya_discord.bot, degoya_discord.cli; print('degoya' in sys.modules)"
    assert run_python(check).stdout.strip() == "False"


def test_every_command_is_described_in_both_languages(bot):
    def parts(owners):
        return [part for each in owners for part in (each, *parts(each.get("options", [])))]

    for part in parts(bot.discord.commands):
        assert " " in part["description"]
        assert part["description_localizations"]["ru"] != part["description"]


def test_it_stops_cleanly_when_told_to(bot, table):
    bot.process.terminate()
    assert bot.process.wait(60) == 0
    bot.start()
