"""Measures a campaign's state, for its size limit, for the cache, and for choosing a thread."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import fields
from itertools import chain, compress, repeat
from operator import attrgetter, is_not
from typing import Any, NamedTuple, get_origin

from pydantic_core import to_json

from degoya.fairness.long_work import run_by_size
from degoya.game.phrase import Phrase, Refusal
from degoya.game.state.campaign import Game, State, Table
from degoya.game.state.copying import changed_fields

GROWTH_WHEN_FULL = 1000
"""The bytes that one command may still add to a full campaign, so that play goes on."""
_BYTES_OF_PLAY = 500
_CHOICES_AN_ITEM = 5
# These fields change with every roll and have other limits, so their size is only estimated.
_PLAY = ("moves", "prompts", "clock", "tallies", "last_command")
_SHARED = ("ruleset", "base_ruleset")
_collections = attrgetter(
    *[f"table.{field.name}" for field in fields(Table) if get_origin(field.type) is dict],
    *[f"game.{field.name}" for field in fields(Game) if get_origin(field.type) is dict],
)


class Size(NamedTuple):
    bytes: int = 0
    churn: int = 0
    """The bytes that the last command added, plus those that it removed."""


class Difference(NamedTuple):
    """How one field of the table or the game changed. An edited record is both added and
    removed."""

    name: str
    added: Sequence[Any]
    removed: Sequence[Any]
    copied: int
    """The number of keys in the field's new dict, or 0 if the field is not a dict."""


def bytes_of(values: Iterable[Any]) -> int:
    return sum([len(to_json(value)) for value in values])


def _only_in(these: Any, those: Any) -> Sequence[Any]:
    if type(these) is not dict:
        return () if these is None else (these,)
    if not those:
        return list(these.values())
    # Most records keep their place in the dict, and this skips them without a Python loop.
    moved = compress(these, map(is_not, these.values(), chain(those.values(), repeat(None))))
    return [item for key in moved if those.get(key) is not (item := these[key])]


def differences(
    before: State | None, after: State, skipped: Container[str] = ()
) -> Iterator[Difference]:
    table, game = (before.table, before.game) if before else (None, None)
    for old, new in ((table, after.table), (game, after.game)):
        for name in changed_fields(old, new):
            if name not in skipped and name not in _SHARED:
                then, now = getattr(old, name, None), getattr(new, name)
                copied = len(now) if type(now) is dict else 0
                yield Difference(name, _only_in(now, then), _only_in(then, now), copied)


async def size_after(size: Size, before: State | None, after: State) -> Size:
    """The size of `after`, given that of `before`. Only the records that differ are measured."""
    changed = list(differences(before, after, skipped=_PLAY))
    if not changed:
        return Size(size.bytes)
    new = [record for each in changed for record in each.added]
    old = [record for each in changed for record in each.removed]
    if before is None and (own := after.game.base_ruleset.own):
        new.append(own)
    added, removed = await run_by_size(
        lambda: (bytes_of(new), bytes_of(old)), items=len(new) + len(old)
    )
    return Size(size.bytes + added - removed, added + removed)


def items_in(state: State) -> int:
    """Roughly how many records a view of the whole campaign goes through."""
    records = sum(map(len, _collections(state)))
    return records + items_in_prompts(state, len(state.game.prompts))


def items_in_prompts(state: State, count: int) -> int:
    """Roughly how many records this many prompts go through. Each may offer every Clue."""
    return count * len(state.game.clues) // _CHOICES_AN_ITEM


def bytes_in_play(state: State) -> int:
    moves, prompts = state.game.moves, state.game.prompts
    words = sum([len(move.words) for move in moves.values()])
    return words + _BYTES_OF_PLAY * (len(moves) + len(prompts)) // 2


def check_growth(before: Size, after: Size, limit: int) -> None:
    if after.bytes > limit and after.bytes - before.bytes > GROWTH_WHEN_FULL:
        raise Refusal("limit_reached", Phrase("refusal-campaign-bytes", limit=f"{limit / 1e6:g}"))
