"""The Keeper's commands. Anyone may type them; the server decides who is a Keeper."""

from typing import Literal

from degoya_discord.api import Json
from degoya_discord.commands.seats import LANGUAGE, PACE
from degoya_discord.menus import listed
from degoya_discord.slash import FORCE, Option, Slash, sends, several
from degoya_discord.visit import Visit


async def settings(visit: Visit, fields: Json) -> None:
    body = {"locale": fields.pop("language", None), "settings": fields}
    await visit.reply(visit.outcome(await visit.command("PATCH", "", body)))


def _mystery(flag: str | None = None) -> Option:
    return Option("mystery", menu=listed("mysteries", "title", flag))


_TITLE, _TEXT, _INTRO = Option("title").needed, Option("text").needed, Option("intro")
_STATUS = Option("status", Literal["prepared", "found"])
_MYSTERY = "POST /mysteries/{mystery_id}"

COMMANDS = [
    Slash("keeper advance", sends("POST /phase/advance"), (FORCE,)),
    Slash("keeper undo", sends("POST /undo")),
    Slash("keeper end-session", sends("POST /sessions/end"), (Option("notes"), FORCE)),
    Slash("keeper mystery", sends("POST /mysteries"), (_TITLE, _INTRO)),
    Slash(
        "keeper question",
        sends(f"{_MYSTERY}/questions"),
        (_mystery().needed, _TEXT, Option("complexity", int).needed, Option("opportunity")),
    ),
    Slash("keeper clue", sends("POST /clues"), (_TEXT, _mystery(), _STATUS)),
    Slash(
        "keeper tape",
        sends("POST /tapes"),
        (_TITLE, _INTRO, Option("fragments", parse=several), _STATUS),
    ),
    Slash("keeper present", sends(f"{_MYSTERY}/present"), (_mystery("can_present").needed, FORCE)),
    Slash(
        "keeper resolve",
        sends(f"{_MYSTERY}/resolve"),
        (_mystery("can_resolve").needed, Option("abandoned", bool), FORCE),
    ),
    Slash(
        "keeper reveal",
        sends("POST /clues/{clue_id}/reveal"),
        (Option("clue", menu=listed("clues", "text", "can_reveal")).needed, FORCE),
    ),
    Slash(
        "keeper pursue",
        sends("POST /questions/{question_id}/pursue"),
        (Option("question", menu=listed("questions", "text", "can_pursue")).needed, FORCE),
    ),
    Slash(
        "keeper settings",
        settings,
        (
            PACE,
            Option("entered_dice", Literal["keeper", "anyone", "nobody"]),
            Option("open_join", bool),
            LANGUAGE,
        ),
    ),
]
