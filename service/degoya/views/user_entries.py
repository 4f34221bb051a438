"""An entry in a stream of many tables, as each of the account's own users sees it."""

from collections.abc import Collection
from typing import Self

from degoya.game.history import Entry
from degoya.game.rules.waiting import waits_for
from degoya.game.state.campaign import Role
from degoya.views.actions import ActionView
from degoya.views.events import AnyEventView
from degoya.views.log import EntryView
from degoya.views.menu import Menu
from degoya.views.plays import PromptView
from degoya.views.viewer import View, Viewer


class UserEntryView(View):
    """What one of the account's own users sees of an entry, and what it lets them do."""

    user_id: str | None
    """The `Degoya-User`, or null for the account itself."""
    seat_id: str
    """The user's seat."""
    role: Role
    """That seat's role."""
    events: list[AnyEventView]
    """All the entry's events that the user sees."""
    private_events: list[AnyEventView]
    """The `events` that the table does not see, such as a whisper. Send them privately."""
    prompts: list[PromptView]
    """The prompts that wait for the user, with their choices, of those that the entry opened or
    changed and that are still open."""
    prompts_changed: list[str]
    """The open prompts whose choices the entry changed, as far as the user sees."""
    actions: list[ActionView]
    """The actions that the entry put on offer, or whose prompt it changed, and that are still on
    offer."""
    action_ids: list[str]
    """The ids of all the user's actions, as they are now."""

    @classmethod
    def of(cls, viewer: Viewer, entry: Entry, menu: Menu, new_ids: Collection[str]) -> Self:
        """The view for a seat, with no user yet."""
        seat, shown, prompts = viewer.seat, EntryView.of(viewer, entry), viewer.game.prompts
        assert seat is not None
        table = Viewer(viewer.campaign_id, viewer.state, None)
        seen = viewer.events_seen(entry) if viewer.sees_entry(entry) else []
        touched = (prompts.get(id) for id in (*shown.prompts_opened, *shown.prompts_changed))
        changed = set(shown.prompts_changed)
        fresh = (a for a in menu.actions if a.outline.id in new_ids or a.prompt_id in changed)
        return cls(
            user_id=None,
            seat_id=seat.id,
            role=seat.role,
            events=shown.events,
            private_events=[
                view
                for event, view in zip(seen, shown.events, strict=True)
                if not (table.sees_entry(entry) and table.sees_event(event))
            ],
            prompts=[
                PromptView.of(viewer, prompt)
                for prompt in touched
                if prompt and waits_for(viewer.state, prompt, seat)
            ],
            prompts_changed=shown.prompts_changed,
            actions=[action.view() for action in fresh],
            action_ids=menu.ids,
        )
