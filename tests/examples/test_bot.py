import os
import subprocess
import sys
from pathlib import Path

from tests.support.client import sign_up

BOT = Path(__file__).parents[2] / "examples/bot/bot.py"


def chat(account, *lines):
    environment = os.environ | {"DEGOYA_URL": account.url, "DEGOYA_TOKEN": account.token}
    command, said = [sys.executable, BOT], "\n".join(lines)
    return subprocess.check_output(command, input=said, env=environment, text=True).splitlines()


def test_two_users_join_and_each_rolls_for_their_own_character(keeper):
    bot, code = sign_up(keeper.url, "Bot"), keeper.post("/invites", role="player")["code"]
    said = chat(bot, f"1 join {code} June", f"2 join {code} Teo", "1 meddle reason")

    campaign = keeper.get()
    [move], [june, teo] = campaign["moves"], campaign["characters"]
    assert (june["name"], move["character_id"]) == ("June", june["id"])
    assert june["seat_id"] != teo["seat_id"]
    assert any(line.startswith("June rolls {} + {}".format(*move["roll"]["dice"])) for line in said)
    assert any(line.startswith("To the keeper: ") for line in said)


def test_a_refusal_goes_back_to_whoever_asked(keeper):
    bot, code = sign_up(keeper.url, "Bot"), keeper.post("/invites", role="player")["code"]
    said = chat(bot, f"1 join {code} June", "1 meddle luck", "2 meddle reason")

    assert said[-2].startswith("@1 ability: This is no ability.")
    assert said[-1] == "@2 You must sit at exactly one table."
    assert keeper.get("/moves") == []
