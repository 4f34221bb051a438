"""Dice, tiers and odds."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Annotated, Literal

from pydantic import Field, Strict

from degoya.game.model import Id, Model
from degoya.game.ruleset import TIER_FLOORS, TIERS, Ability, Tier

Mode = Literal["normal", "advantage", "disadvantage"]
Face = Annotated[int, Strict(), Field(ge=1, le=6)]
Points = Annotated[int, Field(ge=-100_000, le=100_000)]


class Modifier(Model):
    """One term that is added to the dice."""

    source: Id
    """An ability's id, `modifier`, `clues` or `complexity`."""
    value: Points


class Roll(Model):
    """How the dice fell. `kept` and `modifiers` add up to `total`."""

    dice: tuple[Face, ...]
    kept: tuple[Face, ...]
    mode: Mode
    ability: Ability | None
    modifiers: tuple[Modifier, ...]
    total: Points | None
    """Null for an automatic tier, which has no dice."""
    rolled_tier: Tier
    """The tier before any Key."""
    tier: Tier
    entered: bool
    """The table gave the faces or the tier; the server did not roll."""
    keys: tuple[Id, ...]
    """The Keys turned on this roll."""


def mode_of(advantage: bool, disadvantage: bool) -> Mode:
    if advantage == disadvantage:
        return "normal"
    return "advantage" if advantage else "disadvantage"


def dice_in(mode: Mode) -> int:
    return 2 if mode == "normal" else 3


def keep(dice: Sequence[int], mode: Mode) -> tuple[int, ...]:
    kept = list(dice)
    if mode != "normal":
        kept.remove(min(kept) if mode == "advantage" else max(kept))
    return tuple(kept)


def total_of(kept: Sequence[int], modifiers: Sequence[Modifier]) -> int:
    return sum(kept) + sum(modifier.value for modifier in modifiers)


def tier_of(total: int) -> Tier:
    return next((tier for tier, floor in TIER_FLOORS.items() if total >= floor), "miss")


def lifted(tier: Tier, lifts: int) -> Tier:
    return TIERS[min(TIERS.index(tier) + lifts, len(TIERS) - 1)]


def odds(modifier: int, mode: Mode) -> dict[Tier, Fraction]:
    throws = list(product(range(1, 7), repeat=dice_in(mode)))
    counts = Counter(tier_of(sum(keep(throw, mode)) + modifier) for throw in throws)
    return {tier: Fraction(counts[tier], len(throws)) for tier in TIERS}
