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
from degoya.game.state.campaign import Game, State
from degoya.game.state.play import Move


def is_liftable(state: State, move: Move) -> bool:
    """Whether those who would have to pay for lifting an open roll have the Keys."""
    game = state.game
    payers = game.present() if move.kind == "answer" else [game.characters[move.character_id]]
    can_pay = [any(lifts_with(game, move, id) for id in turnable(game, each)) for each in payers]
    has_keys = any(can_pay) and (all(can_pay) or not takes_everyone(game, move))
    return has_keys and RuleChecker(state, None).allows(may_be_lifted, move)


def is_liftable_miss(state: State, move: Move) -> bool:
    is_miss = move.status == "rolled" and move.roll is not None and move.roll.tier == "miss"
    return is_miss and is_liftable(state, move)


def warning_of_closing(game: Game, misses: Iterable[Move]) -> Phrase | None:
    named = tuple(
        Phrase(
            "refusal-closed-miss",
            character=game.label(game.characters[move.character_id]),
            move=Phrase(move.term),
        )
        for move in misses
    )
    return Phrase("refusal-closes-misses", misses=Series(named, "; ")) if named else None


def closing_warning(before: State, events: Iterable[Event]) -> Phrase | None:
    """Name the misses that could take a Key in `before`, and that `events` close."""
    closed = {event.move_id for event in events if type(event) is MoveClosed}
    rolls = (move for move in before.game.open_rolls() if move.id in closed)
    return warning_of_closing(before.game, [m for m in rolls if is_liftable_miss(before, m)])
