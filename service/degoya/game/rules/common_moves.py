"""Moves that every character has. Each sheet holds a copy, and the copies share a `common_id`."""

from collections.abc import Collection

from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import edit, remove
from degoya.game.rules.catalogue import copy_for_sheet, give_move
from degoya.game.rules.move_removal import move_removed
from degoya.game.state.campaign import Game, under
from degoya.game.state.parts import SpecialMove


def _learn(draft: Draft, character_id: str, move: SpecialMove) -> None:
    held = under(draft.game.special_moves, character_id)
    if not any(move.common_id in (each.common_id, each.granted) for each in held):
        own = {"id": draft.new_id("special_move"), "character_id": character_id}
        give_move(draft, move.replace(**own, used=0, locked_until=None, advancement=None))


def teach(draft: Draft, move: SpecialMove) -> None:
    """Give a copy of `move` to every character who has not retired and does not have it."""
    common = move.replace(common_id=move.common_id or move.granted or move.id)
    for character in list(draft.game.characters.values()):
        if not character.retired:
            _learn(draft, character.id, common)


def learn_common_moves(draft: Draft, character_id: str) -> None:
    """Give a new character the moves that the ruleset gives everyone, and those that the table has
    learned."""
    for rule in draft.game.ruleset.moves.values():
        if rule.everyone:
            move = copy_for_sheet(draft, character_id, rule)
            _learn(draft, character_id, move.replace(common_id=rule.id))
    for move in list(draft.game.special_moves.values()):
        if move.common_id:
            _learn(draft, character_id, move)


def _other_copies(game: Game, move: SpecialMove) -> list[SpecialMove]:
    moves = game.special_moves.values() if move.common_id else ()
    return [each for each in moves if each.common_id == move.common_id and each.id != move.id]


def store_edit(draft: Draft, move: SpecialMove, fields: Collection[str]) -> None:
    """Store an edit of a move. A Keeper's edit of a common move changes every copy, and a player's
    changes only their own."""
    edit(draft, move, fields)
    changed = [*fields, *(["term"] if "name" in fields else [])]
    for other in _other_copies(draft.game, move) if draft.is_keeper else ():
        edit(draft, other.replace(**{field: getattr(move, field) for field in changed}), fields)


def may_remove(draft: Draft, move: SpecialMove) -> None:
    if move.common_id:
        draft.keeper_only()


def remove_copies(draft: Draft, move: SpecialMove) -> None:
    """Take back what a removed move gave. A common move goes from every sheet, since a new
    character would otherwise learn it from the copies that were left."""
    move_removed(draft, move)
    for other in _other_copies(draft.game, move):
        remove(draft, other)
        move_removed(draft, other)
