"""The warning that a command would close a miss which a Key could still lift.

Many commands can close a roll, since any of them may end a phase. So the warning is read from the
events that a command produced, and no command has to know of it.
"""

from collections.abc import Iterable

from degoya.game.events import Event
from degoya.game.events.moves import MoveClosed
from degoya.game.framework.checker import RuleChecker
from degoya.game.phrase import Phrase, Series
from degoya.game.rules.keys import lifts_with, may_be_lifted, takes_everyone
from degoya.game.rules.turning import turnable
from degoya.game.state.campaign import State
from degoya.game.state.play import Move


def is_liftable(state: State, move: Move) -> bool:
    """Whether those who would have to pay for lifting an open roll have the Keys."""
    game = state.game
    payers = game.present() if move.kind == "answer" else [game.characters[move.character_id]]
    can_pay = [any(lifts_with(game, move, id) for id in turnable(game, each)) for each in payers]
    has_keys = any(can_pay) and (all(can_pay) or not takes_everyone(game, move))
    return has_keys and RuleChecker(state, None).allows(may_be_lifted, move)


def liftable_misses(state: State, moves: Iterable[Move]) -> list[Move]:
    misses = (m for m in moves if m.status == "rolled" and m.roll and m.roll.tier == "miss")
    return [move for move in misses if is_liftable(state, move)]


def warning_of_closing(state: State, moves: Iterable[Move]) -> Phrase | None:
    """Name those of `moves` that are misses and could take a Key."""
    game = state.game
    misses = tuple(
        Phrase(
            "refusal-closed-miss",
            character=game.label(game.characters[move.character_id]),
            move=Phrase(move.term),
        )
        for move in liftable_misses(state, moves)
    )
    return Phrase("refusal-closes-misses", misses=Series(misses, "; ")) if misses else None


def closing_warning(before: State, events: Iterable[Event]) -> Phrase | None:
    """Name the misses that could take a Key in `before`, and that `events` close."""
    closed = {event.move_id for event in events if type(event) is MoveClosed}
    return warning_of_closing(before, [m for m in before.game.open_rolls() if m.id in closed])
