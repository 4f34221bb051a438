"""The commands and prompts, one subject to a file. Importing a file declares them."""

from degoya.game.rules import (
    advance,
    answer,
    campaign,
    characters,
    clues,
    conditions,
    dawn,
    dusk,
    keys,
    moves,
    mysteries,
    nostalgic,
    replies,
    safety,
    seats,
    sessions,
    special,
    tapes,
    undo,
)

__all__ = [
    "advance", "answer", "campaign", "characters", "clues", "conditions", "dawn", "dusk", "keys",
    "moves", "mysteries", "nostalgic", "replies", "safety", "seats", "sessions", "special",
    "tapes", "undo",
]  # fmt: skip
