"""Removing a special move takes back what taking it gave, and returns what was spent on it."""

from collections.abc import Iterator

from degoya.game.effects import at
from degoya.game.events.characters import AbilityChanged
from degoya.game.events.effects import PickReturned
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import remove
from degoya.game.framework.prompt_types import ask, withdraw
from degoya.game.state.campaign import Game, under
from degoya.game.state.parts import Gain, SpecialMove


def _likely_gains(draft: Draft, move: SpecialMove) -> Iterator[Gain]:
    """Work out from a move's effects what taking it gave, for a move whose gains were not
    recorded."""
    owner = move.character_id
    items = {item.name: item.id for item in under(draft.game.items, owner)}
    for effect in at("taken", move.effects):
        if effect.who or effect.option or effect.optional or effect.after_key:
            continue
        if effect.do == "ability" and effect.ability:
            yield Gain(character_id=owner, ability=effect.ability, amount=effect.amount or 1)
        elif effect.do == "item" and (item_id := items.get(draft.text(effect.name))):
            yield Gain(character_id=owner, item_id=item_id)


def _is_unused(game: Game, move: SpecialMove, gains: tuple[Gain, ...]) -> bool:
    """Whether the character has had no benefit from the move that removing it could not take
    back."""
    items = [game.items.get(gain.item_id) for gain in gains if gain.item_id]
    return (
        not (move.used or move.locked_until)
        and all(item and not item.marked for item in items)
        and all(
            effect.do in ("ability", "item") and not at("taken", effect.granted)
            for effect in at("taken", move.effects)
        )
    )


def _take_back(draft: Draft, gain: Gain) -> None:
    game = draft.game
    if item := game.items.get(gain.item_id or ""):
        remove(draft, item)
    elif gain.ability and gain.amount and (character := game.characters.get(gain.character_id)):
        limit = game.rules_of(character).ability_limit
        value = max(-limit, min(character.score(gain.ability) - gain.amount, limit))
        draft.emit(AbilityChanged(**draft.who(character.id), ability=gain.ability, value=value))


def _return_pick(draft: Draft, move: SpecialMove) -> None:
    game, who = draft.game, draft.who(move.character_id)
    character = game.characters[move.character_id]
    catalogue = game.rules_of(character).latchkey_moves
    if move.advancement in character.advancements:
        draft.emit(PickReturned(**who, owed_advancement=move.advancement))
        ask(draft, "advancement", character.id)
    elif move.granted in catalogue and character.took_latchkey_move and not move.advancement:
        held = under(game.special_moves, character.id)
        if not any(other.granted in catalogue and not other.advancement for other in held):
            draft.emit(PickReturned(**who, owed_advancement=None))


def move_removed(draft: Draft, move: SpecialMove) -> None:
    """Take back what a removed move gave, and return the pick that bought it. A player who has used
    the move gets no new pick by removing it themselves."""
    gains = tuple(_likely_gains(draft, move)) if move.gains is None else move.gains
    is_refunded = draft.is_keeper or _is_unused(draft.game, move, gains)
    for prompt in list(draft.game.prompts.values()):
        if prompt.source and prompt.source.holder_id == move.id and at("taken", prompt.effects):
            withdraw(draft, prompt)
    for gain in reversed(gains):
        _take_back(draft, gain)
    if is_refunded:
        _return_pick(draft, move)
