"""Views as JSON, kept so that the next read or the next viewer pays only for what differs."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from degoya.engine.lru import LruCache
from degoya.engine.reading.sizes import items_in
from degoya.fairness.long_work import run_by_size
from degoya.game.events.headlines import Headline
from degoya.game.history import Entry
from degoya.views.campaign import CampaignView
from degoya.views.live.rendering import MenuRendering, Pieces, Rendering, render_once
from degoya.views.log import EntryView, is_same_for_all
from degoya.views.menu import Menu, Wanted
from degoya.views.viewer import Viewer

T = TypeVar("T")
_BYTES_A_KEY = 400


@cache
def _release() -> bytes:
    """A hash of the package's code and data, so that an upgrade changes every ETag."""
    package, digest = Path(__file__).parents[2], blake2b()
    for path in sorted(package.rglob("*.*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.digest()


async def build_view(viewer: Viewer, build: Callable[[], T]) -> T:
    """Run `build`, in a thread if the viewer's campaign is large."""
    return await run_by_size(build, items=items_in(viewer.state))


class _Rendered(NamedTuple):
    latest: Rendering
    versions: dict[str | None, Pieces]
    """The latest two renderings, by the id of the entry that each ends with. A patch may start from
    either."""
    entry_id: str | None


class ViewCache:
    """Each view is keyed by the entry that its state ends with and by all else that it depends on,
    so a cached view can be neither stale nor another viewer's."""

    def __init__(self, megabytes: int, largest: int = 48_000_000) -> None:
        self._largest = largest
        self._campaigns: LruCache[tuple[object, ...], Any] = LruCache(megabytes * 960_000)
        """A `_Rendered` for each view of a campaign, and a `MenuRendering` for each menu."""
        self._entries: LruCache[tuple[object, ...], bytes] = LruCache(megabytes * 40_000)

    def held(self, viewer: Viewer, entry_id: str | None) -> Pieces | None:
        """The campaign's view after this entry, if it is still cached for this kind of viewer."""
        rendered: _Rendered | None = self._campaigns.get((viewer.campaign_id, viewer.variant))
        return rendered.versions.get(entry_id) if rendered else None

    async def campaign(self, viewer: Viewer, entry_id: str | None) -> Pieces:
        """The campaign's view as JSON. `entry_id` must be the last entry of the viewer's state."""
        key = (viewer.campaign_id, viewer.variant)
        rendered: _Rendered | None = self._campaigns.get(key)
        if rendered and (pieces := rendered.versions.get(entry_id)):
            return pieces
        earlier = rendered.latest if rendered else None
        latest = await build_view(viewer, lambda: Rendering(viewer, earlier, self._largest))
        versions = {rendered.entry_id: rendered.latest.pieces} if rendered else {}
        versions[entry_id] = latest.pieces
        size = latest.size + latest.replaced
        self._campaigns.put(key, _Rendered(latest, versions, entry_id), size)
        return latest.pieces

    async def past_campaign(self, viewer: Viewer) -> Pieces:
        """The view of an earlier version, which is not kept."""
        return await build_view(viewer, lambda: render_once(viewer, self._largest))

    async def menu(self, viewer: Viewer, wanted: Wanted, undoes: Headline | None) -> Menu:
        """The viewer's actions. `undoes` names the command that an undo would take back."""
        key = (viewer.campaign_id, viewer.variant, wanted)
        earlier: MenuRendering | None = self._campaigns.get(key)
        latest = await build_view(viewer, lambda: MenuRendering(viewer, wanted, undoes, earlier))
        self._campaigns.put(key, latest, latest.size)
        return latest.menu

    def entry_json(self, viewer: Viewer, head_id: str | None, entry: Entry) -> bytes:
        """An entry's view as JSON. `head_id` is the last entry of the viewer's state. It is part of
        the key because a later undo changes how the entry is shown."""
        for_all = (viewer.campaign_id, head_id, entry.version, viewer.words.language)
        if data := self._entries.get(for_all):
            return data
        key: tuple[object, ...]
        if is_same_for_all(viewer, entry):
            key, viewer = for_all, viewer.onlooker()
        else:
            key = (*for_all, viewer.sees_secrets, entry.is_private and viewer.private_seat_id)
            if data := self._entries.get(key):
                return data
        data = EntryView.__pydantic_serializer__.to_json(EntryView.of(viewer, entry))
        return self._entries.put(key, data, len(data) + _BYTES_A_KEY)

    def forget(self, campaign_id: str) -> None:
        self._campaigns.drop_where(lambda key: key[0] == campaign_id)
        self._entries.drop_where(lambda key: key[0] == campaign_id)


class Tagged(NamedTuple):
    """A campaign as one viewer reads it, with its ETag. The view is built only when it is asked
    for, so a request whose ETag matches costs little."""

    cache: ViewCache
    viewer: Viewer
    entry_id: str | None
    """The id of the entry that the viewer's state ends with."""
    is_past: bool = False

    @property
    def etag(self) -> str:
        variant = blake2b(repr(self.viewer.variant).encode(), digest_size=16, key=_release())
        return f'"{self.viewer.state.version}.{self.entry_id}.{variant.hexdigest()}"'

    def view(self) -> CampaignView:
        return CampaignView.of(self.viewer)

    async def pieces(self) -> Pieces:
        if self.is_past:
            return await self.cache.past_campaign(self.viewer)
        return await self.cache.campaign(self.viewer, self.entry_id)
