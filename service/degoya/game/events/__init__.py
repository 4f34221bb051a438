"""Everything that can happen, in the past tense. These are the stored format."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from degoya.game.events import characters, clock, edits, moves, mysteries, prompts, table, tapes
from degoya.game.events.base import EVENTS, Event

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Annotated[reduce(or_, EVENTS), Field(discriminator="type")]

__all__ = [
    "EVENTS", "AnyEvent", "Event",
    "characters", "clock", "edits", "moves", "mysteries", "prompts", "table", "tapes",
]  # fmt: skip
