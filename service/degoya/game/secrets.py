"""What the whole table knows. Everything else is the Keeper's secret."""

from degoya.game.parts import Clue, Element, Mystery, Part, Question, Reward, Tape
from degoya.game.phrase import Word
from degoya.game.state import Game


def is_known(game: Game, part: Part) -> bool:
    match part:
        case Mystery() | Tape():
            return part.status != "prepared"
        case Question():
            return not part.hidden and _is_presented(game, part.mystery_id)
        case Element():
            return part.revealed and _is_presented(game, part.mystery_id)
        case Reward():
            return game.mysteries[part.mystery_id].status == "resolved"
        case Clue():
            return part.status != "prepared" and _is_presented(game, part.mystery_id)
    return part.part in {"boundary", "character", "condition", "item", "special_move", "lore"}


def secret_fields(part: Part) -> set[str]:
    """The fields that stay secret though the part itself is known."""
    if isinstance(part, Mystery):
        return {"keeper_notes"}
    if isinstance(part, Tape) and part.status in ("prepared", "found"):
        return {"intro", "fragments"}
    return set()


def _is_presented(game: Game, mystery_id: str | None) -> bool:
    return mystery_id is None or is_known(game, game.mysteries[mystery_id])


def caption_if_known(game: Game, part: Part | None) -> Word:
    """For a prompt's words, which outlive the removal or hiding of what they are about."""
    return part.caption if part and is_known(game, part) else "…"
