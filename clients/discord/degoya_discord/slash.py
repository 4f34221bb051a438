"""Declaring a slash command: its options, their suggestions, and what it does."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, Self

import discord
from discord import app_commands

from degoya_discord import menus
from degoya_discord.api import Json, Problem
from degoya_discord.controls import MENU, Choice
from degoya_discord.text import clip
from degoya_discord.visit import Visit
from degoya_discord.words import Unable, described

Action = Callable[[Visit, Json], Awaitable[None]]
"""Given the options that were filled in, by the names of their fields."""

# Discord waits three seconds for suggestions, and they cannot be deferred.
SUGGESTING_SECONDS = 2.5
# A refusal hands back any text longer than this, to save typing it again.
_WORTH_KEEPING = 60


@dataclass(frozen=True)
class Option:
    name: str
    type: Any = str
    required: bool = False
    menu: menus.Menu | None = None
    """It names a thing, which goes to the server as `<name>_id`."""
    parse: Callable[[str], object] | None = None
    about: str | None = None
    """The phrase that describes it, if not `option-<name>`."""

    @property
    def needed(self) -> Self:
        return replace(self, required=True)

    async def choices(self, visit: Visit, campaign: Json, character_id: str | None) -> list[Choice]:
        return self.menu(campaign, character_id) if self.menu else []

    @property
    def suggests(self) -> bool:
        return self.menu is not None


class AbilityOption(Option):
    """Goes to the server as typed, since that knows the abilities' names in every language."""

    suggests = True

    async def choices(self, visit: Visit, campaign: Json, character_id: str | None) -> list[Choice]:
        if self.name == "ability" and (own := menus.abilities(campaign, character_id)):
            return own
        rules = await (await visit.table()).get("/rules")
        return [Choice(ability["id"], ability["name"]) for ability in rules["abilities"]]


CHARACTER = Option("character", menu=menus.characters)
FORCE = Option("force", bool)
SHARE = Option("share", bool)


def _character_id(campaign: Json, typed: str | None) -> str | None:
    return menus.resolve(menus.everyone(campaign, None), typed) if typed else None


def _suggester(option: Option) -> Any:
    async def suggest(interaction: discord.Interaction[Any], typed: str) -> list[Any]:
        visit = Visit(interaction)
        try:
            async with asyncio.timeout(SUGGESTING_SECONDS):
                campaign = await visit.campaign()
                named = None if option.name == "character" else interaction.namespace.character
                choices = await option.choices(visit, campaign, _character_id(campaign, named))
        except (Problem, Unable, TimeoutError):
            return []
        wanted = typed.strip().casefold()
        fitting = [each for each in choices if each.usable and wanted in each.label.casefold()]
        return [app_commands.Choice(name=clip(c.label), value=c.id) for c in fitting[:MENU]]

    return suggest


@dataclass(frozen=True)
class Slash:
    name: str
    """With its group, if it has one: `move day`."""
    action: Action
    options: tuple[Option, ...] = ()

    async def _fields(self, visit: Visit, given: Json) -> Json:
        filled = [option for option in self.options if given.get(option.name) is not None]
        campaign = await visit.campaign() if any(option.menu for option in filled) else {}
        character_id = _character_id(campaign, given.get("character"))
        fields: Json = {}
        for option in filled:
            value = given[option.name]
            if option.menu:
                choices = option.menu(campaign, character_id)
                fields[f"{option.name}_id"] = menus.resolve(choices, value)
            else:
                fields[option.name] = option.parse(value) if option.parse else value
        return fields

    async def _run(self, interaction: discord.Interaction[Any], given: Json) -> None:
        visit = Visit(interaction, shared=bool(given.pop(SHARE.name, False)))
        visit.can_force = FORCE in self.options
        words = (given.get(option.name) for option in self.options if not option.menu)
        visit.typed = [
            text for text in words if isinstance(text, str) and len(text) > _WORTH_KEEPING
        ]
        await visit.acknowledge()
        async with visit.explaining():
            await self.action(visit, await self._fields(visit, given))

    def build(self) -> app_commands.Command[Any, ..., None]:
        async def callback(interaction: discord.Interaction[Any], **given: Any) -> None:
            await self._run(interaction, given)

        # discord.py reads a command's options from the signature of its callback.
        kind, no_default = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty
        parameters = [
            inspect.Parameter(
                option.name,
                kind,
                annotation=option.type,
                default=no_default if option.required else None,
            )
            for option in self.options
        ]
        first = next(iter(inspect.signature(callback).parameters.values()))
        callback.__signature__ = inspect.Signature([first, *parameters])  # type: ignore[attr-defined]
        abouts = {o.name: described(o.about or f"option-{o.name}") for o in self.options}
        app_commands.describe(**abouts)(callback)
        suggesters = {o.name: _suggester(o) for o in self.options if o.suggests}
        app_commands.autocomplete(**suggesters)(callback)
        return app_commands.Command(
            name=self.name.rpartition(" ")[2],
            description=described(f"command-{self.name.replace(' ', '-')}"),
            callback=callback,
        )


def sends(route: str, *, anonymous: bool = False) -> Action:
    """An action that is one command. Fields named in the route go there, the rest in the body."""
    method, _, template = route.partition(" ")

    async def send(visit: Visit, fields: Json) -> None:
        if "{character_id}" in template and "character_id" not in fields:
            fields["character_id"] = own_character(await visit.campaign())["id"]
        body = {name: value for name, value in fields.items() if f"{{{name}}}" not in template}
        path, sent = template.format(**fields), None if method == "DELETE" else body
        await visit.reply(
            visit.outcome(await visit.command(method, path, sent, anonymous=anonymous))
        )

    return send


def own_character(campaign: Json) -> Json:
    own = [c for c in campaign["characters"] if c["seat_id"] == campaign["me"]["seat_id"]]
    own = [character for character in own if not character["retired"]] or own
    if len(own) != 1:
        raise Unable("which-character" if own else "no-character")
    return dict(own[0])


def several(typed: str) -> list[str]:
    """An option is one line, so a list is written with semicolons."""
    return [piece.strip() for piece in typed.split(";") if piece.strip()]
