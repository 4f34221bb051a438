"""What the whole channel sees of a prompt or a roll. Build these from the table's view only."""

from typing import NamedTuple

from degoya_discord.api import Json
from degoya_discord.controls import Control, Target, button
from degoya_discord.text import plain, told
from degoya_discord.words import say

_MOST_BUTTONS = 4


class Card(NamedTuple):
    lines: list[str]
    controls: list[Control]


def heading(prompt: Json, campaign: Json, language: str) -> str:
    names = {character["id"]: character["name"] for character in campaign["characters"]}
    return f"{prompt['name']} · {names.get(prompt['character_id']) or say(language, 'keeper')}"


def _one_press(prompt: Json, target: Target, language: str) -> list[Control]:
    """The answers that need nothing but a press."""
    choices = prompt["choices"]
    if prompt["needs_text"] or prompt["needs_ability"] or prompt["max_choices"] > 1:
        return []
    if len(choices) > _MOST_BUTTONS or any(choice["needs_text"] for choice in choices):
        return []
    buttons = [button(target.to("choose", c["id"]), c["label"], main=True) for c in choices]
    if prompt["can_skip"]:
        buttons.append(button(target.to("choose"), say(language, "none" if choices else "aloud")))
    return buttons


def prompt_card(prompt: Json, campaign: Json) -> Card:
    language, target = campaign["locale"], Target("", "prompt", prompt["id"])
    quick = _one_press(prompt, target, language)
    return Card(
        [f"**{plain(heading(prompt, campaign, language))}**", plain(prompt["text"])],
        [*quick, button(target.to("open"), say(language, "answer"), main=not quick)],
    )


def entry_card(entry: Json) -> Card:
    rolls = {event["move_id"] for event in entry["events"] if event["type"] == "dice_rolled"}
    label = say(entry["campaign"]["locale"], "turn-key")
    keys = [button(Target("", "key", move_id).to("open"), label) for move_id in rolls]
    return Card(told(entry["events"]), keys)
