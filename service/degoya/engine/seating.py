"""What must change outside the log, in the same transaction, when a seat goes or changes role."""

from collections.abc import Awaitable, Callable
from functools import partial

from degoya.game.state import State
from degoya.store import members
from degoya.store.database import Queries

Consequence = Callable[[Queries], Awaitable[None]]


def consequences(campaign_id: str, before: State, after: State) -> list[Consequence]:
    due: list[Consequence] = []
    for id, seat in before.table.seats.items():
        now = after.table.seats.get(id)
        if now is None or now.role != seat.role:
            due.append(partial(members.revoke_invites_of_seat, campaign_id=campaign_id, seat_id=id))
        if now is None:
            due.append(partial(members.empty_seat, campaign_id=campaign_id, seat_id=id))
    return due
