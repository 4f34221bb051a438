"""Entries of the log, as one viewer sees them."""

from datetime import datetime
from typing import Annotated, Self

from pydantic import Field

from degoya.game.dice import Roll
from degoya.game.events import Event
from degoya.game.events.moves import MoveMade
from degoya.game.events.prompts import PromptClosed, PromptOpened, PromptsChanged
from degoya.game.events.table import Undone
from degoya.game.history import Entry
from degoya.game.model import open_enum
from degoya.game.phrase import Phrase
from degoya.views.events import EVENT_VIEWS, AnyEventView, EventView
from degoya.views.values import worded_roll
from degoya.views.viewer import View, Viewer


def sentence(event: Event, *, secrets: bool = False) -> Phrase:
    about = event.about() | event.about_secrets() if secrets else event.about()
    return Phrase(f"event-{event.type}", **event.__dict__ | about)


def _event_view(viewer: Viewer, event: Event) -> EventView:
    words, phrase = viewer.words, sentence(event, secrets=viewer.sees_secrets)
    fields = event.__dict__ | {"text": words.say(phrase), "empty": event.is_empty()}
    if type(event) is MoveMade:
        fields["move_name"] = words.say(phrase.args["move_name"])
    elif type(roll := fields.get("roll")) is Roll:
        fields["roll"] = worded_roll(words, roll)
    view = EVENT_VIEWS[event.type](**fields)
    if event.private_to() is not None:
        # Clients that mirror the log into a shared channel leave out what is marked secret.
        view.secret = True
    return view


def events_of(viewer: Viewer, entry: Entry) -> list[EventView]:
    return [_event_view(viewer, event) for event in viewer.events_seen(entry)]


def prompt_changes(entry: Entry) -> tuple[list[str], list[str]]:
    """The ids of the prompts that an entry opened, and of those that it closed. A prompt that it
    both opened and closed is in neither list."""
    opened: list[str] = []
    closed: list[str] = []
    for event in entry.events:
        if type(event) is PromptOpened:
            opened.append(event.prompt.id)
        elif type(event) is PromptClosed:
            closed.append(event.prompt_id)
        elif type(event) is Undone:
            opened += event.prompts_opened
            closed += event.prompts_closed
    if not (both := set(opened).intersection(closed)):
        return opened, closed
    return [id for id in opened if id not in both], [id for id in closed if id not in both]


def _changed_prompts(viewer: Viewer, entry: Entry) -> list[str]:
    last = entry.events[-1] if entry.events else None
    if type(last) is not PromptsChanged:
        return []
    return [*last.prompt_ids, *(last.keeper_prompt_ids if viewer.sees_secrets else ())]


def is_same_for_all(viewer: Viewer, entry: Entry) -> bool:
    """Whether every reader of the viewer's state sees as much of `entry` as an onlooker does."""
    if not entry.events or entry.is_undone(viewer.game):
        return False
    last = entry.events[-1]
    if type(last) is PromptsChanged and last.keeper_prompt_ids:
        return False
    if any(e.secret or e.private_to() is not None or e.about_secrets() for e in entry.events):
        return False
    return any(event.audience != "nobody" for event in entry.events)


class EntryView(View):
    """What one command did. A reader who may see none of it is shown only its place."""

    id: str
    version: int
    at: datetime
    seat_id: str | None
    """The seat that sent the command. It is never given for a safety command."""
    command: Annotated[str | None, open_enum("KnownCommand")]
    events: list[AnyEventView]
    prompts_opened: list[str]
    prompts_closed: list[str]
    prompts_changed: list[str]
    """The prompts that stayed open, and whose choices changed. Only Keepers are told this of a
    Keeper's prompt."""
    undoes: int | None
    """For an undo, the version that it went back to."""
    undone: bool

    @classmethod
    def of(cls, viewer: Viewer, entry: Entry) -> Self:
        shown, named = viewer.sees_entry(entry), viewer.sees_sender(entry)
        events = events_of(viewer, entry) if shown else []
        opened, closed = prompt_changes(entry) if shown else ([], [])
        return cls(
            id=entry.id,
            version=entry.version,
            at=entry.at,
            seat_id=entry.seat_id if named else None,
            command=entry.command if named else None,
            events=events,
            prompts_opened=opened,
            prompts_closed=closed,
            prompts_changed=_changed_prompts(viewer, entry) if shown else [],
            undoes=entry.undoes if shown else None,
            undone=entry.is_undone(viewer.game),
        )


class LogView(View):
    """A page of the log, oldest first."""

    entries: list[EntryView]
    has_more: bool
    searched_to: int | None = Field(
        None, exclude_if=lambda value: value is None, json_schema_extra={"x-omitted": True}
    )
    """With `q` or a filter, the last version that was looked at. Send it as the next `after`,
    or `before`."""
