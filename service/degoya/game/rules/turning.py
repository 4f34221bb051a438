"""Which Keys can be turned, and what turning one does."""

from collections.abc import Sequence

from degoya.game.effects import Action, Effect, at
from degoya.game.events.characters import KeyCause, KeyTurned
from degoya.game.framework.checker import RuleChecker, refuse
from degoya.game.framework.draft import Draft
from degoya.game.framework.effects import apply_effects
from degoya.game.framework.prompt_types import (
    Choice,
    Offer,
    PromptType,
    Reply,
    ask,
    asked_character,
    one_of,
)
from degoya.game.phrase import Phrase, Refusal, Word
from degoya.game.rules.holdings import box_effects, free_boxes, rule_source
from degoya.game.ruleset import KeyRule
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Character, Mystery
from degoya.game.state.play import Prompt
from degoya.game.state.secrets import is_known

_GRAVE: tuple[Action, ...] = ("retire", "unseen")


def mystery_of_key(game: Game, key_id: str) -> Mystery | None:
    mystery = game.mysteries.get(key_id.removeprefix("key_"))
    return mystery if mystery and mystery.key and mystery.key_id == key_id else None


def taken_boxes(game: Game, character: Character) -> dict[str, str]:
    """Map each exclusive box to the other character who has turned or pledged it."""
    exclusive = game.ruleset.exclusive_boxes
    if not exclusive:
        return {}
    turned = [(id, other.id) for other in game.characters.values() for id in other.keys]
    answers = game.where("moves", kind="answer")
    pledged = [(p.key_id, p.character_id) for move in answers for p in move.pledges]
    return {id: by for id, by in (*pledged, *turned) if id in exclusive and by != character.id}


def _open_boxes(game: Game, character: Character) -> list[str]:
    # A box that another character has taken is passed over, so that it blocks no later one.
    turned, free = {*character.keys, *taken_boxes(game, character)}, free_boxes(game, character)
    return [
        id
        for id, before in game.rules_of(character).boxes_before.items()
        if id not in turned and (before <= turned or id in free)
    ]


def may_turn(checker: RuleChecker, character: Character, key_id: str) -> None:
    game = checker.game
    if box := game.ruleset.keys.get(key_id):
        if key_id not in game.rules_of(character).keys:
            why = Phrase("refusal-not-in-playbook", name=Phrase(box.term), character=character.name)
            refuse("not_in_playbook", why)
        holder = game.characters.get(taken_boxes(game, character).get(key_id, ""))
        why = Phrase("refusal-key-taken", character=holder.name if holder else None)
        checker.require(holder is None, "key_taken", why)
        checker.require(key_id not in character.keys, "key_turned", Phrase("refusal-key-turned"))
        in_order = holder or key_id in character.keys or key_id in _open_boxes(game, character)
        checker.require(in_order, "key_out_of_order", Phrase("refusal-key-out-of-order"))
        return
    mystery = mystery_of_key(game, key_id)
    if not mystery or not mystery.key or not is_known(game, mystery):
        raise Refusal.not_found("key")
    checker.require(not mystery.key.turned, "key_turned", Phrase("refusal-key-turned"))
    active = mystery.status == "active"
    checker.require(active, "mystery_not_active", Phrase("refusal-mystery-not-active"))


def turnable(game: Game, character: Character) -> list[str]:
    """The ids of the Keys that `may_turn` allows this character to turn."""
    own = (m.key_id for m in game.mysteries.values() if m.key)
    passing = (id for id in own if RuleChecker.of(game).allows(may_turn, character, id))
    return [*_open_boxes(game, character), *passing]


def key_choices(game: Game, character: Character) -> list[Choice]:
    boxes = box_effects(game, character)
    return [_choice(game, key_id, boxes.get(key_id, ())) for key_id in turnable(game, character)]


def _choice(game: Game, key_id: str, effects: Sequence[Effect]) -> Choice:
    if (mystery := mystery_of_key(game, key_id)) and mystery.key:
        return Choice(key_id, mystery.key.name, mystery.title, description=mystery.key.text)
    box = game.ruleset.keys[key_id]
    name, text, warning = Phrase(box.term), _text_of(game, box, effects), warning_of(effects)
    return Choice(key_id, name, Phrase(f"keys-{box.group}"), description=text, warning=warning)


def _text_of(game: Game, box: KeyRule, effects: Sequence[Effect]) -> Word:
    """The text of a box, with a note if any of its effects are waived. `effects` are those that the
    box still has on the character."""
    text = f"{box.term}-text"
    if game.ruleset.words.get(text) == "":
        return None
    is_waived = len(effects) < len(box.effects)
    return Phrase("key-is-waived", text=Phrase(text)) if is_waived else Phrase(text)


def warning_of(effects: Sequence[Effect]) -> Phrase | None:
    """The warning that a player should confirm before turning a box with these effects, if any."""
    if not effects:
        return None
    done = {effect.do for effect in effects}
    return next((Phrase(f"warning-{do}") for do in _GRAVE if do in done), None)


def turn(draft: Draft, character_id: str, key_id: str, cause: KeyCause) -> None:
    game = draft.game
    mystery, box = mystery_of_key(game, key_id), game.ruleset.keys.get(key_id)
    fresh = key_id not in game.characters[character_id].keys
    turned = KeyTurned(
        **draft.who(character_id),
        key_id=key_id,
        cause=cause,
        key_mystery_id=mystery.id if mystery else None,
        key_name=mystery.key.name if mystery and mystery.key else None,
    )
    draft.emit(turned)
    if fresh and box:
        effects = at("taken", box_effects(game, game.characters[character_id])[key_id])
        apply_effects(draft, effects, rule_source(box, character_id))
    ask(draft, KeyScene.name, character_id, subject_id=key_id)


class KeyScene(PromptType):
    name, to, lifetime = "key_scene", "character", "debt"

    def about(self, game: Game, prompt: Prompt) -> dict[str, Word]:
        key_id = prompt.subject_id or ""
        if box := game.ruleset.keys.get(key_id):
            scene = _text_of(
                game, box, box_effects(game, asked_character(game, prompt)).get(key_id, box.effects)
            )
            return {"key": Phrase(box.term), "scene": scene}
        mystery = mystery_of_key(game, key_id)
        key = mystery.key if mystery and is_known(game, mystery) else None
        return {"key": key.name if key else "…", "scene": key.text if key else None}


class KeyForCondition(PromptType):
    name, to, lifetime = "turn_key", "character", "debt"
    cause: KeyCause = "condition"

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        return one_of(*key_choices(game, asked_character(game, prompt)))

    def is_moot(self, game: Game, prompt: Prompt) -> bool:
        return not turnable(game, asked_character(game, prompt))

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        turn(draft, asked_character(draft.game, prompt).id, reply.choices[0], self.cause)


class OweKey(KeyForCondition):
    name, kind, cause = "owe_key", "turn_key", "cost"

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        """Offer only the box or the track that the effect names, if it names one."""
        named, boxes = next((each.id for each in prompt.effects), None), game.ruleset.keys
        choices = key_choices(game, asked_character(game, prompt))
        fitting = (c for c in choices if c.id in boxes and named in (c.id, boxes[c.id].group))
        return one_of(*(fitting if named else choices))

    def is_moot(self, game: Game, prompt: Prompt) -> bool:
        return not self.offer(game, prompt).choices

    def about(self, game: Game, prompt: Prompt) -> dict[str, Word]:
        return {"source": prompt.source.caption if prompt.source else None}
