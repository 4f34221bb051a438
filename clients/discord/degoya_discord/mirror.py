"""Each campaign's log, told in its channel. Nothing else posts there unasked."""

import asyncio
import hashlib
import json
import logging
import random
from collections import defaultdict
from contextlib import aclosing, suppress

import discord

from degoya_discord.api import Caller, Json, Problem, Service
from degoya_discord.cards import Card, entry_card, prompt_card
from degoya_discord.controls import view
from degoya_discord.text import pages
from degoya_discord.words import say

_log = logging.getLogger(__name__)
_PREFIX = "discord-"
_REF_DATA = 1000
_LONGEST_PAUSE = 60


def ref_path(channel_id: int | None) -> str:
    return f"/v1/refs/{_PREFIX}{channel_id}"


def bookmark(after: str, cards: dict[str, int]) -> str:
    """A ref's data: the cursor, and the messages of as many open prompts as will fit."""
    kept = list(cards.items())
    while len(data := json.dumps({"after": after, "cards": dict(kept)})) > _REF_DATA:
        del kept[0]
    return data


class Mirror:
    def __init__(
        self, channel: discord.PartialMessageable, table: Caller, data: str, saving: asyncio.Lock
    ) -> None:
        self._channel, self._table, self._saving = channel, table, saving
        self._after = ""
        self._cards: dict[str, int] = {}
        with suppress(ValueError, KeyError, TypeError):
            marked = json.loads(data)
            self._after, self._cards = marked["after"], marked["cards"]
        self._pause = 1.0

    async def run(self) -> None:
        while True:
            wait = 0.0
            try:
                await self._follow()
            except discord.NotFound:
                _log.info("Channel %s is gone; its campaign stays.", self._channel.id)
                with suppress(Problem):
                    await self._table.send("DELETE", ref_path(self._channel.id))
                return
            except Problem as problem:
                _log.warning("Channel %s: %s", self._channel.id, problem)
                wait = problem.retry_after
            except discord.HTTPException as error:
                _log.warning("Cannot post in channel %s: %s", self._channel.id, error)
            except Exception:
                _log.exception("Channel %s", self._channel.id)
            # At random, or every channel would come back at the same instant.
            await asyncio.sleep(wait + self._pause * random.uniform(0.5, 1))
            self._pause = min(self._pause * 2, _LONGEST_PAUSE)

    async def _follow(self) -> None:
        if not self._after:
            await self._begin()
        try:
            async with aclosing(self._table.follow(self._after)) as entries:
                async for cursor, entry in entries:
                    await self._tell(entry)
                    await self._save(cursor)
        except Problem as problem:
            if problem.code not in ("history_changed", "invalid"):
                raise
            await self._begin("history-changed")

    async def _begin(self, notice: str | None = None) -> None:
        """Start from now, with the prompts that are open."""
        campaign = await self._table.get()
        moment = f"{campaign['id']}/{campaign['version']}"
        if notice:
            await self._post(moment, Card([say(campaign["locale"], notice)], []))
        await self._close(list(self._cards))
        await self._open(moment, campaign, [prompt["id"] for prompt in campaign["prompts"]])
        await self._save(str(campaign["version"]))

    async def _tell(self, entry: Json) -> None:
        await self._post(entry["id"], entry_card(entry))
        await self._open(entry["id"], entry["campaign"], entry["prompts_opened"])
        await self._close(entry["prompts_closed"])

    async def _open(self, moment: str, campaign: Json, ids: list[str]) -> None:
        for prompt in campaign["prompts"]:
            if prompt["id"] in ids and prompt["id"] not in self._cards:
                posted = await self._post(f"{moment}/{prompt['id']}", prompt_card(prompt, campaign))
                if posted:
                    self._cards[prompt["id"]] = posted.id

    async def _close(self, ids: list[str]) -> None:
        for id in ids:
            if id in self._cards:
                # Buttons that stay behind do no harm: a press says that the prompt is closed.
                with suppress(discord.HTTPException):
                    await self._channel.get_partial_message(self._cards[id]).edit(view=None)
                del self._cards[id]

    async def _post(self, name: str, card: Card) -> discord.Message | None:
        texts, posted = pages(card.lines), None
        for number, text in enumerate(texts, 1):
            # Discord drops a repeated nonce, which covers a crash between posting and saving.
            nonce = hashlib.sha256(f"{self._channel.id}/{name}/{number}".encode()).hexdigest()[:25]
            controls = view(card.controls if number == len(texts) else [])
            try:
                posted = await self._channel.send(
                    text, nonce=nonce, view=controls, suppress_embeds=True
                )
            except discord.HTTPException as error:
                if error.status != 400:
                    raise
                # It would be refused for ever, and must not hold up the rest of the game.
                _log.warning("Channel %s refused a message: %s", self._channel.id, error)
        return posted

    async def _save(self, cursor: str) -> None:
        self._after, self._pause = cursor, 1.0
        body = {"campaign_id": self._table.campaign_id, "data": bookmark(cursor, self._cards)}
        async with self._saving:
            await self._table.send("PUT", ref_path(self._channel.id), body)


class Mirrors:
    """Which channel shows which campaign. The account's refs are the only record."""

    def __init__(self, client: discord.Client, service: Service) -> None:
        self._client, self._service = client, service
        self._tasks: dict[int, asyncio.Task[None]] = {}
        # A mirror that saved its cursor just after an unlink would bring the link back.
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def resume(self) -> None:
        after = ""
        while refs := await Caller(self._service).get("/v1/refs", after=after):
            for ref in refs:
                channel_id = ref["ref"].removeprefix(_PREFIX)
                if ref["ref"].startswith(_PREFIX) and channel_id.isdecimal():
                    self._start(int(channel_id), ref)
            after = refs[-1]["ref"]

    async def link(self, channel_id: int, keeper: Caller, campaign_id: str, data: str = "") -> None:
        async with self._locks[channel_id]:
            body = {"campaign_id": campaign_id, "data": data}
            self._start(channel_id, await keeper.send("PUT", ref_path(channel_id), body))

    async def unlink(self, channel_id: int, keeper: Caller) -> None:
        async with self._locks[channel_id]:
            await keeper.send("DELETE", ref_path(channel_id))
            self._stop(channel_id)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _start(self, channel_id: int, ref: Json) -> None:
        self._stop(channel_id)
        channel = self._client.get_partial_messageable(channel_id)
        table = Caller(self._service, ref["campaign_id"], table_view=True)
        mirror = Mirror(channel, table, ref["data"], self._locks[channel_id])
        self._tasks[channel_id] = asyncio.create_task(mirror.run())

    def _stop(self, channel_id: int) -> None:
        if task := self._tasks.pop(channel_id, None):
            task.cancel()
