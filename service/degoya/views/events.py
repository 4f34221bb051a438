"""Every event as clients see it, made from what the stored event declares as `public`.

An event's name in both APIs comes from its `type`, so the stored class can be renamed freely.
"""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, model_validator
from pydantic.alias_generators import to_pascal

from degoya.game.derived import Counterparts, shown_fields
from degoya.game.dice import Roll
from degoya.game.events import EVENTS, Event
from degoya.game.events.characters import DawnQuestionsMarked
from degoya.game.events.moves import MoveMade
from degoya.game.events.table import Rewording
from degoya.game.events.talk import PlainDie
from degoya.game.fields import DawnQuestionId, published_question
from degoya.game.model import derived_model
from degoya.game.state.campaign import Settings
from degoya.views.talk import PlainDieView
from degoya.views.values import RewordingView, RollView, SettingsView
from degoya.views.viewer import View

# A record may hold secrets, so a public field can hold only the stored classes that are named here.
_VALUE_VIEWS: Counterparts = {
    PlainDie: PlainDieView,
    Rewording: RewordingView,
    Roll: RollView,
    Settings: SettingsView,
}


class EventView(View):
    """Something that happened. More types may come: `text` serves for any of them."""

    type: str
    text: str
    """A sentence that can be posted as it is. It is plain text, and may quote people."""
    secret: bool
    """Not for the whole table: a Keeper's secret, a whisper or a private note."""
    empty: bool = False
    """`text` only says that someone answered, as at a table that speaks aloud. A story or a channel
    can leave the event out."""


def _view_of(event: type[Event]) -> type[EventView]:
    view: type[EventView] = derived_model(
        f"{to_pascal(event.type_name())}View",
        __base__=EventView,
        __module__=__name__,
        __doc__=event.public.description,
        type=(Literal[event.type_name()], ...),
        **shown_fields(event, event.public.fields, _VALUE_VIEWS),
    )
    return view


EVENT_VIEWS = {event.type_name(): _view_of(event) for event in EVENTS if event.audience != "nobody"}


# Release 0.1.0 published Dawn questions as an enum, which a table's own questions do not fit.
class DawnQuestionsMarkedView(EVENT_VIEWS[DawnQuestionsMarked.type_name()]):  # type: ignore[misc]
    __doc__ = DawnQuestionsMarked.public.description

    dawn_questions: tuple[DawnQuestionId, ...]
    dawn_question_ids: tuple[str, ...]
    """The same questions, with the id of each `custom` one."""

    @model_validator(mode="before")
    @classmethod
    def _with_ids(cls, fields: dict[str, Any]) -> dict[str, Any]:
        ids = fields.get("dawn_question_ids", fields["dawn_questions"])
        published = [published_question(id) for id in ids]
        return fields | {"dawn_questions": published, "dawn_question_ids": ids}


EVENT_VIEWS[DawnQuestionsMarked.type_name()] = DawnQuestionsMarkedView


class MoveMadeView(EVENT_VIEWS[MoveMade.type_name()]):  # type: ignore[misc]
    __doc__ = MoveMade.public.description

    move_name: str
    """The move's name in the reader's language. `subject` stays as the campaign wrote it."""


EVENT_VIEWS[MoveMade.type_name()] = MoveMadeView

# Every receipt and entry holds these views. Unless they are built first, each of those models
# builds all their schemas again, which stalls a worker for a tenth of a second each time.
for _view in EVENT_VIEWS.values():
    _view.model_rebuild()

if TYPE_CHECKING:
    AnyEventView = EventView
else:
    AnyEventView = Annotated[reduce(or_, EVENT_VIEWS.values()), Field(discriminator="type")]
