"""Looking at the game. With `share` the answer is public, and holds the table's view alone."""

from degoya_discord import menus, pictures
from degoya_discord.api import Json
from degoya_discord.cards import heading
from degoya_discord.commands.moves import ABILITY, APPROACH
from degoya_discord.controls import Choice, Target, menu
from degoya_discord.slash import CHARACTER, SHARE, Option, Slash, own_character
from degoya_discord.text import plain
from degoya_discord.visit import Visit


async def sheet(visit: Visit, fields: Json) -> None:
    campaign = await visit.campaign()
    named = [each for each in campaign["characters"] if each["id"] == fields.get("character_id")]
    await visit.reply(
        pictures.sheet(named[0] if named else own_character(campaign), visit.language)
    )


async def board(visit: Visit, fields: Json) -> None:
    await visit.reply(pictures.board(await visit.campaign(), visit.language))


async def prompts(visit: Visit, fields: Json) -> None:
    campaign = await visit.campaign()
    choices = [
        Choice(prompt["id"], heading(prompt, campaign, visit.language), prompt["text"])
        for prompt in campaign["prompts"]
        if prompt["can_answer"]
    ]
    opener = Target("", "prompt", "").to("open")
    controls = [menu(opener, visit.say("your-prompts"), choices)] if choices else []
    await visit.reply([plain(campaign["clock"]["waiting_for"])], controls)


async def odds(visit: Visit, fields: Json) -> None:
    await visit.reply([await pictures.odds(await visit.table(), fields)])


async def recap(visit: Visit, fields: Json) -> None:
    await visit.reply([(await (await visit.table()).get("/recap", **fields))["markdown"]])


COMMANDS = [
    Slash("sheet", sheet, (Option("character", menu=menus.everyone), SHARE)),
    Slash("board", board, (SHARE,)),
    Slash("prompts", prompts),
    Slash("odds", odds, (ABILITY.needed, *APPROACH, CHARACTER)),
    Slash("recap", recap, (Option("session", int), SHARE)),
]
