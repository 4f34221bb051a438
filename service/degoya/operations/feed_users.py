"""Adds to a stream of many tables what each of the account's own users sees and can do."""

from functools import partial
from typing import NamedTuple

from degoya.engine.access.call import Membership, TableCall
from degoya.engine.core import Engine
from degoya.engine.lru import LruCache
from degoya.engine.reading.view_cache import build_view
from degoya.fairness.callers import current_caller
from degoya.game.history import Entry, follow
from degoya.game.state.campaign import State
from degoya.operations.actions import menu_of
from degoya.views.menu import Menu
from degoya.views.user_entries import UserEntryView
from degoya.views.viewer import Viewer

_BYTES_OF_IDS = 200_000


def _users_by_seat(call: TableCall) -> dict[str, list[str | None]]:
    membership = call.membership
    users = {seat_id: list[str | None](ids) for seat_id, ids in membership.users.items()}
    if membership.seat_id:
        users.setdefault(membership.seat_id, []).insert(0, call.principal.user_id or None)
    return users


def _viewer(call: TableCall, seat_id: str, state: State) -> Viewer:
    """The seat as its own user would be let in, with the limits of the same token."""
    return Membership(call.membership.account_id, seat_id, {}).viewer(call, state)


class _Behind(NamedTuple):
    """What a stream keeps from one entry to the next while it catches up with a campaign."""

    call: TableCall
    state: State
    """The state after the last entry that was sent."""
    menus: dict[str, Menu]
    """Each seat's actions as they are now."""


class UserViews:
    """Builds the users' views for one stream. An action is new if the entry put it on offer,
    however long ago that was. A bot that resumes is therefore told of each action with the same
    entry as one that never stopped."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._ids: LruCache[tuple[str, str], tuple[int, str]] = LruCache(_BYTES_OF_IDS)
        """By campaign and seat, the last version that was sent and the ids of its actions. They
        save listing that version again for the next entry."""
        self._behind: _Behind | None = None

    def forget(self) -> None:
        """An idle stream must not keep an old state alive."""
        self._behind = None

    async def of(self, call: TableCall, entry: Entry) -> list[UserEntryView]:
        before, after = await self._around(call, entry)
        behind = self._behind
        menus = behind.menus if behind and behind.call is call else {}
        self._behind = None if after is call.head.state else _Behind(call, after, menus)
        views = list[UserEntryView]()
        for seat_id, user_ids in _users_by_seat(call).items():
            menu_at = partial(self._menu, call, seat_id)
            if seat_id not in menus:
                menus[seat_id] = await menu_at(call.head.state)
            then = menus[seat_id] if after is call.head.state else await menu_at(after)
            version, known = self._ids.get((call.campaign_id, seat_id)) or (None, "")
            old_ids = known.split() if version == before.version else (await menu_at(before)).ids
            known = " ".join(then.ids)
            self._ids.put((call.campaign_id, seat_id), (after.version, known), len(known) + 300)
            viewer, new_ids = _viewer(call, seat_id, call.head.state), set(then.ids) - set(old_ids)
            build = partial(UserEntryView.of, viewer, entry, menus[seat_id], new_ids)
            view = await build_view(viewer, build)
            views += [view.model_copy(update={"user_id": id}) for id in user_ids]
            await current_caller().wait_turn()
        return views

    async def _menu(self, call: TableCall, seat_id: str, state: State) -> Menu:
        return await menu_of(self._engine, call, _viewer(call, seat_id, state))

    async def _around(self, call: TableCall, entry: Entry) -> tuple[State, State]:
        """The states just before and just after an entry."""
        if entry.version == 1:
            after = await self._state_at(call, 1)
            return State(game=after.game), after
        before = await self._state_at(call, entry.version - 1)
        if call.head.state_at(entry.version) is None and entry.undoes is None:
            return before, follow(before, entry, {})
        return before, await self._state_at(call, entry.version)

    async def _state_at(self, call: TableCall, version: int) -> State:
        if state := call.head.state_at(version):
            return state
        behind = self._behind
        if behind and (behind.call.campaign_id, behind.state.version) == (
            call.campaign_id,
            version,
        ):
            return behind.state
        return (await self._engine.repository.at(call.campaign_id, version)).state
