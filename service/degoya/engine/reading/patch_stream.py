"""Keeps one reader's copy of a campaign up to date, an entry at a time."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import NamedTuple

from degoya.engine.access.call import TableCall
from degoya.engine.reading.repository import CampaignRepository
from degoya.engine.reading.view_cache import ViewCache
from degoya.game.history import Entry, follow
from degoya.game.state.campaign import State
from degoya.views.live.patches import patch_between
from degoya.views.live.rendering import as_json
from degoya.views.viewer import Viewer


class CampaignUpdate(NamedTuple):
    viewer: Viewer
    """The reader, looking at the campaign as it was just after the entry."""
    is_patch: bool
    json: bytes
    """A patch, or else the whole campaign."""


class PatchStream:
    """Makes one reader's patches. It remembers only which view it last sent, so an idle stream
    costs no memory. If the cache has since dropped that view, the whole campaign is sent again."""

    def __init__(
        self, repository: CampaignRepository, views: ViewCache, *, compact: bool = False
    ) -> None:
        self._repository = repository
        self._views = views
        self._compact = compact
        self._sent: tuple[object, str] | None = None

    async def updates(self, call: TableCall, entries: list[Entry]) -> AsyncIterator[CampaignUpdate]:
        """Yield an update for each of `entries`, which must follow the entries of the last call."""
        state: State | None = None
        rewound: State | None = None
        for entry in entries:
            state = await self._state_after(call, entry, state)
            if entry.erases:
                self._sent = None
            to = (
                None if call.viewer.sees_secrets else call.head.state.game.rewound_to(entry.version)
            )
            if to is None:
                yield await self._update(call, state, entry.id)
                continue
            # What was later undone is secret again, so the game is shown unchanged for those
            # entries.
            if rewound is None or rewound.version != to:
                rewound = (await self._repository.at(call.campaign_id, to)).state
            yield await self._update(call, replace(state, game=rewound.game), f"{entry.id}/{to}")

    async def _state_after(self, call: TableCall, entry: Entry, before: State | None) -> State:
        if state := call.head.state_at(entry.version):
            return state
        if before and entry.undoes is None:
            return follow(before, entry, {})
        return (await self._repository.at(call.campaign_id, entry.version)).state

    async def _update(self, call: TableCall, state: State, name: str) -> CampaignUpdate:
        viewer = _viewer_of(call, state)
        variant, held = viewer.variant, None
        if self._sent and self._sent[0] == variant:
            held = self._views.held(viewer, self._sent[1])
        pieces, self._sent = await self._views.campaign(viewer, name), (variant, name)
        if held is None:
            return CampaignUpdate(viewer, False, as_json(pieces))
        return CampaignUpdate(viewer, True, patch_between(held, pieces, compact=self._compact))


def _viewer_of(call: TableCall, state: State) -> Viewer:
    """The reader at an earlier state, with the role that their seat had then, unless that role
    would show more than they may see now."""
    if state is call.head.state:
        return call.viewer
    then = call.membership.viewer(call, state)
    then.erased_at = call.viewer.erased_at
    if then.seat and (call.viewer.sees_secrets or not then.sees_secrets):
        return then
    return call.membership.viewer(call, state, now=call.head.state)
