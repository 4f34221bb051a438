"""The things that a private panel can ask: a prompt, a theory's Clues, a Key for a roll."""

from collections.abc import Callable
from dataclasses import dataclass, field

from degoya_discord import menus
from degoya_discord.api import Json
from degoya_discord.cards import heading
from degoya_discord.controls import Choice, Target
from degoya_discord.words import Unable, say


@dataclass
class Draft:
    """An answer in the making."""

    picks: list[str] = field(default_factory=list)
    ability: list[str] = field(default_factory=list)
    edges: list[str] = field(default_factory=list)
    """Each is a field of the roll, or a field, `=` and its value."""
    page: int = 0
    text: str | None = None
    dice: list[int] | None = None

    def roll(self) -> Json:
        roll: Json = {"ability": next(iter(self.ability), None), "dice": self.dice}
        for name, _, value in (edge.partition("=") for edge in self.edges):
            if name in roll:
                raise Unable("one-of-each")
            roll[name] = value or True
        return roll


@dataclass(frozen=True)
class Ask:
    title: str
    text: str
    choices: list[Choice]
    least: int = 0
    most: int = 1
    ordered: bool = False
    takes_text: bool = True
    needs_text: bool = False
    takes_dice: bool = False
    can_dismiss: bool = False
    abilities: list[Choice] = field(default_factory=list)
    edges: list[Choice] = field(default_factory=list)


def _find(things: list[Json], id: str) -> Json:
    for thing in things:
        if thing["id"] == id:
            return thing
    raise Unable("closed")


def _edges(campaign: Json, character_id: str, language: str) -> list[Choice]:
    def marked(menu: menus.Menu, name: str) -> list[Choice]:
        group = say(language, f"edge-{name}")
        offered = menu(campaign, character_id)
        return [Choice(f"{name}_id={c.id}", c.label, group) for c in offered if c.usable]

    flags = [Choice(flag, say(language, flag)) for flag in ("advantage", "disadvantage")]
    return flags + marked(menus.conditions, "condition") + marked(menus.items, "item")


def _prompt(target: Target, campaign: Json, language: str) -> Ask:
    prompt = _find(campaign["prompts"], target.id)
    title, rolls = heading(prompt, campaign, language), prompt["takes_roll"]
    if not prompt["can_answer"]:
        raise Unable("not-yours", prompt=title)
    return Ask(
        title,
        prompt["text"],
        [
            Choice(c["id"], f"✎ {c['label']}" if c["needs_text"] else c["label"], c["group"])
            for c in prompt["choices"]
        ],
        least=prompt["min_choices"],
        most=prompt["max_choices"],
        ordered=prompt["ordered"],
        needs_text=prompt["needs_text"],
        takes_dice=rolls and campaign["can_enter_dice"],
        can_dismiss=prompt["can_dismiss"],
        abilities=menus.abilities(campaign, prompt["character_id"]) if rolls else [],
        edges=_edges(campaign, prompt["character_id"], language) if rolls else [],
    )


def _theory(target: Target, campaign: Json, language: str) -> Ask:
    question = _find(menus.all_questions(campaign), target.id)
    clues = [clue for clue in campaign["clues"] if clue["id"] in question["gathered_clue_ids"]]
    return Ask(
        question["text"],
        f"{standing(question, language)}\n{say(language, 'pick-clues')}",
        [Choice(clue["id"], clue["text"]) for clue in clues],
        most=len(clues),
        takes_dice=campaign["can_enter_dice"],
    )


def standing(question: Json, language: str) -> str:
    counts = {"gathered": question["clues_gathered"], "needed": question["clues_needed"]}
    return say(language, "question-standing", complexity=question["complexity"], **counts)


def _key(target: Target, campaign: Json, language: str) -> Ask:
    move = _find(campaign["moves"], target.id)
    names = {character["id"]: character["name"] for character in campaign["characters"]}
    choices = [
        Choice(f"{key['character_id']}/{key['key_id']}", key["name"], names[key["character_id"]])
        for key in move["turnable_keys"]
    ]
    if not choices:
        raise Unable("no-key")
    return Ask(say(language, "turn-key"), move["name"], choices, least=1, takes_text=False)


ASKS: dict[str, Callable[[Target, Json, str], Ask]] = {
    "prompt": _prompt,
    "theory": _theory,
    "key": _key,
}


def request(target: Target, draft: Draft) -> tuple[str, Json]:
    """The path and body that send the answer."""
    if target.kind == "prompt":
        body = {"choices": draft.picks, "text": draft.text} | draft.roll()
        return f"/prompts/{target.id}/answer", body
    if target.kind == "theory":
        about = {"question_id": target.id, "character_id": target.character_id or None}
        theory = {"clue_ids": draft.picks, "theory": draft.text, "dice": draft.dice}
        return "/moves/answer", about | theory
    if not draft.picks:
        raise Unable("pick-first")
    character_id, _, key_id = draft.picks[0].partition("/")
    return f"/moves/{target.id}/turn-key", {"character_id": character_id, "key_id": key_id}


def faces(typed: str) -> list[int] | None:
    """`3 5`, `3, 5` or `3+5`. Whether they are possible is for the server to say."""
    try:
        return [int(face) for face in typed.replace(",", " ").replace("+", " ").split()] or None
    except ValueError:
        raise Unable("not-dice", typed=typed) from None
