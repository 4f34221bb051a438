"""The CPU that listing actions costs, in a campaign in mid-play and in one at its limits.

Run it as `python -m benchmark.actions`. It needs no database.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from degoya.engine.writing.rule_inputs import play
from degoya.game.actions.action import Actor
from degoya.game.actions.listing import find_action
from degoya.game.registry.commands import COMMANDS
from degoya.game.state.campaign import Seat
from degoya.rulesets import new_state
from degoya.views.menu import Menu, json_of
from degoya.views.viewer import Viewer


class Campaign:
    def __init__(self, players: int, mysteries: int, clues: int, items: int, rolls: int) -> None:
        """Three of the mysteries are active. Each roll leaves the Keeper owing a Clue."""
        self.state = new_state()
        self.send(None, "create_campaign", name="Static", keeper_name="Kit")
        self.keeper = self.state.table.keepers()[0]
        for n in range(players):
            seat_id = self.send(None, "take_seat", name=f"Player {n}")
            self.player = self.state.table.seats[seat_id]
            corner = [{"name": f"Item {i}"} for i in range(items)]
            hero = self.send(self.player, "create_character", name=f"Hero {n}", items=corner)
        for n in range(mysteries):
            self.send(self.keeper, "create_mystery", **_mystery(n, clues))
        roll = {"character_id": hero, "ability": "presence"}
        for dice in [(5, 5)] * rolls + [(1, 1)]:
            self.send(self.keeper, "make_meddling_move", **roll, dice=dice)

    def send(self, seat: Seat | None, name: str, /, **body: Any) -> str:
        self.state, entry = play(self.state, seat, COMMANDS[name].model_validate(body))
        return entry.result_id or ""


def _mystery(number: int, clues: int) -> dict[str, Any]:
    text = "A test card, drawn from memory in crayon, with the wrong colours"
    return {
        "title": f"Mystery {number}",
        "status": "active" if number < 3 else "prepared",
        "questions": [{"text": f"Question {n}", "complexity": 4} for n in range(2)],
        "clues": [{"text": text, "status": "prepared" if n % 4 else "found"} for n in range(clues)],
        "elements": [{"kind": "location", "name": f"Place {n}"} for n in range(10)],
    }


def _milliseconds(work: Callable[[], object]) -> float:
    """The least CPU time of several runs."""
    times = []
    for _ in range(5):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return 1000 * min(times)


def _listing(campaign: Campaign, seat: Seat) -> bytes:
    return json_of(Menu.of(Viewer("campaign", campaign.state, seat)).actions)


def _report(name: str, campaign: Campaign) -> None:
    for seat in campaign.player, campaign.keeper:
        listed = Menu.of(Viewer("campaign", campaign.state, seat)).views()
        shown = sum(each.priority != "aside" for each in listed)
        actor = Actor(campaign.state, seat, sees_secrets=seat.role == "keeper")
        move = next(each.id for each in listed if each.kind == "move")
        print(
            f"{name}, {seat.role}: {len(listed)} actions, {shown} not aside,",
            f"{len(_listing(campaign, seat)) // 1000} KB,",
            f"{_milliseconds(partial(_listing, campaign, seat)):.1f} ms to list,",
            f"{_milliseconds(partial(find_action, actor, move)):.1f} ms to find a move",
        )


if __name__ == "__main__":
    _report("Mid-play", Campaign(players=4, mysteries=3, clues=20, items=3, rolls=1))
    _report("At the limits", Campaign(players=100, mysteries=17, clues=1000, items=20, rolls=990))
