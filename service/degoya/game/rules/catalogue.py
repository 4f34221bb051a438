"""Putting a move on a sheet, from the ruleset's catalogue or as someone wrote it."""

from degoya.game.effects import Effect, Source, at
from degoya.game.events.effects import GainNoted, LatchkeyMoveTaken
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import add
from degoya.game.framework.effects import apply_effects
from degoya.game.model import NAME_LENGTH
from degoya.game.names import plain_name
from degoya.game.rules.holdings import source_of
from degoya.game.ruleset import MoveRule
from degoya.game.state.campaign import Game, sharing_uses
from degoya.game.state.parts import Gain, SpecialMove

_COPIED = ("ability", "outcomes", "timing", "only_in", "uses", "per", "effects", "shared")


def holders_of(game: Game, character_id: str | None = None) -> dict[str | None, str]:
    """Map each catalogue move that `character_id` cannot take to the character who has it."""
    return {
        move.granted: move.character_id
        for move in game.special_moves.values()
        if move.granted and (move.character_id == character_id or _is_reserved(game, move))
    }


def _is_reserved(game: Game, move: SpecialMove) -> bool:
    """Whether no other character may take the move. A retired character's moves are free."""
    rule = game.ruleset.moves.get(move.granted or "")
    return bool(rule and rule.exclusive) and not game.characters[move.character_id].retired


def moves_left(game: Game, character_id: str) -> list[MoveRule]:
    held, sheet = holders_of(game, character_id), game.rules_of(game.characters[character_id])
    return [move for id, move in sheet.latchkey_moves.items() if id not in held]


def move_taken(draft: Draft, move: SpecialMove) -> None:
    apply_effects(draft, at("taken", move.effects), source_of(move))


def note_gain(draft: Draft, effect: Effect, source: Source, gain: Gain) -> None:
    """If `effect` fired because a move was taken, keep what it gave with that move."""
    if effect.on == "taken" and not effect.lasts and source.holder_id in draft.game.special_moves:
        draft.emit(GainNoted(special_move_id=source.holder_id, gain=gain))


def give_move(draft: Draft, move: SpecialMove) -> str:
    for other in sharing_uses(draft.game, move)[:1]:
        move = move.replace(used=other.used, locked_until=other.locked_until)
    add(draft, move.replace(gains=()))
    move_taken(draft, move)
    return move.id


def copy_for_sheet(draft: Draft, character_id: str, rule: MoveRule) -> SpecialMove:
    """Copy a move of the catalogue onto a sheet. Later house rules do not change the copy."""
    move = SpecialMove(
        id=draft.new_id("special_move"),
        character_id=character_id,
        name=plain_name(draft.term(rule.term))[:NAME_LENGTH],
        text=rule.text,
        granted=rule.id,
        term=None if rule.name else rule.term,
        **{field: getattr(rule, field) for field in _COPIED},
    )
    character = draft.game.characters[character_id]
    if (
        rule.id in draft.game.rules_of(character).latchkey_moves
        and not character.took_latchkey_move
    ):
        draft.emit(LatchkeyMoveTaken(character_id=character_id))
    return move


def grant(draft: Draft, character_id: str, rule: MoveRule, advancement: str | None = None) -> str:
    move = copy_for_sheet(draft, character_id, rule)
    return give_move(draft, move.replace(advancement=advancement))
