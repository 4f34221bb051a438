"""One interaction: who it is from, at which table, and how to answer them."""

import logging
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from degoya_discord.api import UNREACHABLE, Caller, Json, Problem
from degoya_discord.controls import Control, view
from degoya_discord.mirror import ref_path
from degoya_discord.text import pages, plain, told
from degoya_discord.words import Unable, language_of, say

if TYPE_CHECKING:
    from degoya_discord.bot import Bot

_log = logging.getLogger(__name__)


class Visit:
    def __init__(self, interaction: "discord.Interaction[Bot]", *, shared: bool = False) -> None:
        self.interaction, self.bot, self.shared = interaction, interaction.client, shared
        self.channel_id = interaction.channel_id or 0
        self.language = language_of(interaction.locale)
        self.user = Caller(self.bot.service, "", str(interaction.user.id), self.language, shared)
        self.typed: list[str] = []
        """Words that a refusal hands back, since Discord has already cleared them away."""
        self.can_force = False
        self._table: Caller | None = None

    def say(self, phrase: str, /, **values: str | int) -> str:
        return say(self.language, phrase, **values)

    async def linked(self) -> str | None:
        """The id of this channel's campaign."""
        try:
            return str((await self.user.get(ref_path(self.channel_id)))["campaign_id"])
        except Problem as problem:
            if problem.code != "not_found":
                raise
            return None

    async def table(self) -> Caller:
        if self._table is None:
            campaign_id = await self.linked()
            if campaign_id is None:
                raise Unable("no-campaign")
            self._table = replace(self.user, campaign_id=campaign_id)
        return self._table

    async def campaign(self) -> Json:
        try:
            return dict(await (await self.table()).get())
        except Problem as problem:
            if problem.code != "not_found":
                raise
            raise Unable("no-seat") from None

    async def command(
        self, method: str, path: str, body: Json | None, *, anonymous: bool = False
    ) -> Json:
        # An interaction's id would tie a safety command to whoever sent it.
        key = secrets.token_hex(16) if anonymous else str(self.interaction.id)
        try:
            return dict(await (await self.table()).send(method, path, body, key))
        except Problem as problem:
            if problem.code == "not_found":
                await self.campaign()  # says so, if it is the seat that is missing
            raise

    def outcome(self, receipt: Json) -> list[str]:
        return told(receipt["events"]) or [self.say("done")]

    async def acknowledge(self) -> None:
        """Discord allows three seconds for this, so it comes before any call to the server."""
        await self.interaction.response.defer(ephemeral=not self.shared, thinking=True)

    async def reply(self, lines: Iterable[str], controls: Iterable[Control] = ()) -> None:
        """Fill the message that was acknowledged; what does not fit follows it."""
        first, *rest = pages(lines)
        await self.interaction.edit_original_response(content=first, view=view(controls))
        await self.add(rest)

    async def add(self, lines: Iterable[str]) -> None:
        for text in pages(lines):
            await self.interaction.followup.send(text, ephemeral=not self.shared)

    def explain(self, error: Exception) -> list[str]:
        if isinstance(error, Unable):
            lines = [plain(self.say(error.phrase, **error.values))]
        elif not isinstance(error, Problem):
            _log.error("An interaction failed.", exc_info=error)
            lines = [self.say("failed")]
        elif error.code == UNREACHABLE:
            lines = [self.say("unreachable")]
        else:
            lines = [plain(str(error))]
            if error.overridable and self.can_force:
                lines.append(self.say("may-force"))
        return lines + [self.say("you-wrote", text=plain(text)) for text in self.typed if text]

    @asynccontextmanager
    async def explaining(self, *, aside: bool = False) -> AsyncIterator[None]:
        """`aside` leaves the acknowledged message as it is, to be tried again."""
        try:
            yield
        except Exception as error:
            await (self.add if aside else self.reply)(self.explain(error))
