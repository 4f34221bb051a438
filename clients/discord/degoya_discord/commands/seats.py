"""Tying a channel to a campaign, and taking a seat at it."""

from dataclasses import replace
from typing import Literal
from urllib.parse import unquote

import discord

from degoya_discord.api import Json, Problem
from degoya_discord.mirror import bookmark
from degoya_discord.slash import Option, Slash
from degoya_discord.text import plain
from degoya_discord.visit import Visit
from degoya_discord.words import Unable


async def _check_free(visit: Visit) -> None:
    allowed = visit.interaction.app_permissions
    in_thread = isinstance(visit.interaction.channel, discord.Thread)
    may_post = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    if not (allowed.view_channel and may_post):
        raise Unable("cannot-post")
    if await visit.linked():
        raise Unable("already-linked")


async def start(visit: Visit, fields: Json) -> None:
    await _check_free(visit)
    body = {
        "name": fields["name"],
        "locale": fields.get("language", visit.language),
        "keeper_name": visit.interaction.user.display_name,
        "settings": {"open_join": True, "pace": fields.get("pace", "guided")},
    }
    made = await visit.user.send("POST", "/v1/campaigns", body, str(visit.interaction.id))
    campaign_id = made["result"]["id"]
    await visit.bot.mirrors.link(visit.channel_id, visit.user, campaign_id, bookmark("0", {}))
    await visit.reply([visit.say("started")])


async def _preview(visit: Visit, invite: str) -> tuple[Json, Json]:
    """The body that names an invite given as a code or a link, and what the invite is for."""
    body = {"code": unquote(invite.strip(" <>`")).rpartition("#invite=")[2]}
    return body, await visit.user.send("POST", "/v1/invites/preview", body)


async def link(visit: Visit, fields: Json) -> None:
    await _check_free(visit)
    body, offer = await _preview(visit, fields["invite"])
    if offer["role"] != "keeper":
        raise Unable("keeper-invite")
    name = visit.interaction.user.display_name
    await visit.user.send("POST", "/v1/invites/accept", body | {"name": name})
    await visit.bot.mirrors.link(visit.channel_id, visit.user, offer["campaign_id"])
    campaign = await visit.campaign()
    how = "open-table" if campaign["settings"]["open_join"] else "closed-table"
    await visit.reply([visit.say("linked", name=plain(campaign["name"])), visit.say(how)])


async def unlink(visit: Visit, fields: Json) -> None:
    await visit.table()
    # Whoever runs the channel can take it back from a Keeper who has left.
    moderator = visit.interaction.permissions.manage_channels
    by = replace(visit.user, user_id="") if moderator else visit.user
    await visit.bot.mirrors.unlink(visit.channel_id, by)
    await visit.reply([visit.say("unlinked")])


async def join(visit: Visit, fields: Json) -> None:
    table, name = await visit.table(), fields.get("name", visit.interaction.user.display_name)
    if "invite" in fields:
        body, offer = await _preview(visit, fields["invite"])
        if offer["campaign_id"] != table.campaign_id:
            raise Unable("other-campaign", name=offer["campaign_name"])
        await table.send("POST", "/v1/invites/accept", body | {"name": name})
    else:
        try:
            await table.send("POST", "/seats", {"name": name}, str(visit.interaction.id))
        except Problem as problem:
            if problem.code not in ("forbidden", "not_found"):
                raise
            raise Unable("closed-table") from None
    await visit.reply([visit.say("joined")])


async def _invite(visit: Visit, body: Json, phrase: str) -> None:
    code = (await (await visit.table()).send("POST", "/invites", body))["code"]
    await visit.reply([visit.say(phrase), f"<{visit.bot.page_url}/#invite={code}>", f"`{code}`"])


async def web(visit: Visit, fields: Json) -> None:
    await _invite(visit, {"seat_id": (await visit.campaign())["me"]["seat_id"]}, "own-invite")


async def invite(visit: Visit, fields: Json) -> None:
    await _invite(visit, {"role": fields.get("role", "player")}, "new-invite")


PACE = Option("pace", Literal["guided", "quick"])
LANGUAGE = Option("language", Literal["en", "ru"])
INVITE = Option("invite")

COMMANDS = [
    Slash("start", start, (Option("name", about="option-campaign-name").needed, LANGUAGE, PACE)),
    Slash("link", link, (INVITE.needed,)),
    Slash("unlink", unlink),
    Slash("join", join, (Option("name", about="option-seat-name"), INVITE)),
    Slash("web", web),
    Slash("keeper invite", invite, (Option("role", Literal["player", "spectator", "keeper"]),)),
]
