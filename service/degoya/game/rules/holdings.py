"""The effects that a character holds, through a playbook, moves, items, boxes and advancements."""

from collections.abc import Iterator

from degoya.game.effects import Action, Effect, Moment, Source, at
from degoya.game.framework.draft import Draft
from degoya.game.framework.effects import apply_effects, is_unlocked
from degoya.game.ruleset import KeyRule, Rule
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Character, Item, SpecialMove

Holding = tuple[Source, tuple[Effect, ...]]


def source_of(holder: SpecialMove | Item, character_id: str | None = None) -> Source:
    term = holder.term if isinstance(holder, SpecialMove) else None
    owner = character_id or holder.character_id
    return Source(name=holder.name, term=term, holder_id=holder.id, character_id=owner)


def rule_source(rule: Rule, character_id: str) -> Source:
    return Source(term=rule.term, holder_id=rule.id, character_id=character_id)


def _holders(game: Game, character: Character) -> Iterator[SpecialMove | Item | Rule]:
    for collection in (game.special_moves, game.items):
        yield from (h for h in collection.values() if h.effects and h.character_id == character.id)
    ruleset = game.ruleset
    yield from (ruleset.playbooks[id] for id in character.playbooks)
    yield from (ruleset.advancements[id] for id in character.advancements)
    yield from (ruleset.keys[id] for id in character.keys)


def _standing(game: Game, character: Character, holder: object, do: Action) -> list[Effect]:
    effects: tuple[Effect, ...] = getattr(holder, "effects", ())
    return [e for e in effects if e.do == do and is_unlocked(game, e, character.id)]


def box_effects(game: Game, character: Character) -> dict[str, tuple[Effect, ...]]:
    """The effects of each Key box on this character, without those that a `waive_key` effect
    cancels."""
    waived = {
        (waiver.id, waiver.ability)
        for holder in _holders(game, character)
        for waiver in _standing(game, character, holder, "waive_key")
    }
    return {
        id: tuple(e for e in box.effects if not waived & {(id, None), (id, e.ability)})
        if waived
        else box.effects
        for id, box in game.rules_of(character).keys.items()
    }


def _holdings(game: Game, character: Character) -> Iterator[Holding]:
    boxes = box_effects(game, character)
    for holder in _holders(game, character):
        if isinstance(holder, KeyRule):
            yield rule_source(holder, character.id), boxes[holder.id]
        elif isinstance(holder, Rule):
            yield rule_source(holder, character.id), getattr(holder, "effects", ())
        elif not getattr(holder, "locked_until", None):
            yield source_of(holder), holder.effects


def fire_held(draft: Draft, character_id: str, moment: Moment, **context: object) -> None:
    """Fire every effect that a character holds for one moment. `context` is added to each
    `Source`."""
    for source, effects in list(_holdings(draft.game, draft.game.characters[character_id])):
        if due := at(moment, effects):
            apply_effects(draft, due, source.replace(**context))


def is_unseen(game: Game, character: Character) -> bool:
    """Whether nobody perceives the character, whose Clues then reach the group only through a
    tape."""
    hiding = [
        (holder, effect)
        for holder in _holders(game, character)
        for effect in _standing(game, character, holder, "unseen")
    ]
    boxes = box_effects(game, character) if hiding else {}
    return any(not isinstance(h, KeyRule) or effect in boxes[h.id] for h, effect in hiding)


def free_boxes(game: Game, character: Character) -> set[str | None]:
    """The boxes that this character may turn at any time, in or out of order."""
    holders = _holders(game, character)
    return {e.id for holder in holders for e in _standing(game, character, holder, "allow_key")}


def keeps_conditions(game: Game, character: Character) -> bool:
    """Whether a shared moment clears none of this character's Conditions."""
    holders = _holders(game, character)
    return any(_standing(game, character, holder, "keep_conditions") for holder in holders)


def held_by_table(game: Game, do: Action) -> int:
    """Add up the `amount` of every `held` effect of the kind `do`, over all the characters who have
    not retired."""
    return sum(
        effect.amount or 1
        for character in game.characters.values()
        if not character.retired
        for holder in _holders(game, character)
        for effect in _standing(game, character, holder, do)
    )
