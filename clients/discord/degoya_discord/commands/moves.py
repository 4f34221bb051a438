"""The moves, and the safety tools."""

from typing import Literal

from degoya_discord import menus, panel
from degoya_discord.api import Json
from degoya_discord.asks import Draft, faces
from degoya_discord.controls import Target
from degoya_discord.slash import CHARACTER, FORCE, AbilityOption, Option, Slash, sends
from degoya_discord.visit import Visit


async def answer(visit: Visit, fields: Json) -> None:
    target = Target("", "theory", fields["question_id"], fields.get("character_id", ""))
    await panel.show(visit, target, Draft())


ABILITY = AbilityOption("ability")
_FEAR, _DESCRIPTION = Option("fear"), Option("description")
APPROACH = (
    Option("item", menu=menus.items),
    Option("condition", menu=menus.conditions),
    Option("advantage", bool),
    Option("disadvantage", bool),
    Option("modifier", int),
)
_ROLL = (*APPROACH, Option("dice", parse=faces), CHARACTER, FORCE)

COMMANDS = [
    Slash("move day", sends("POST /moves/day"), (ABILITY.needed, _FEAR, *_ROLL)),
    Slash("move night", sends("POST /moves/night"), (ABILITY, _FEAR, *_ROLL)),
    Slash("move meddling", sends("POST /moves/meddling"), (ABILITY.needed, _DESCRIPTION, *_ROLL)),
    Slash(
        "move nostalgic",
        sends("POST /moves/nostalgic"),
        (Option("listener", menu=menus.listeners).needed, Option("thing"), CHARACTER, FORCE),
    ),
    Slash(
        "move answer",
        answer,
        (
            Option("question", menu=menus.listed("questions", "text", "can_answer")).needed,
            CHARACTER,
        ),
    ),
    Slash(
        "move special",
        sends("POST /moves/special"),
        (Option("special_move", menu=menus.special_moves).needed, _DESCRIPTION, ABILITY, *_ROLL),
    ),
    Slash(
        "move cancel",
        sends("POST /moves/{move_id}/cancel"),
        (Option("move", menu=menus.waiting_moves).needed,),
    ),
    Slash(
        "x-card",
        sends("POST /safety/x-card", anonymous=True),
        (Option("text", about="option-x-card-text"),),
    ),
    Slash(
        "boundary",
        sends("POST /safety/boundaries", anonymous=True),
        (Option("kind", Literal["line", "veil"]).needed, Option("text").needed),
    ),
]
