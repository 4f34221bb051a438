"""What must change outside the log, in the same transaction, when a seat goes or changes role."""

from collections.abc import Awaitable, Callable
from functools import partial

from degoya.game.phrase import Phrase, Refusal
from degoya.game.state.campaign import State
from degoya.store import campaigns, members, read_marks, webhooks
from degoya.store.database import Queries

Consequence = Callable[[Queries], Awaitable[None]]


async def check_keeper_remains(db: Queries, campaign_id: str, state: State) -> None:
    """Refuse a change that leaves nobody in a Keeper's seat. Call this last in a transaction that
    holds the campaign's lock."""
    if not await members.anyone_at(db, campaign_id, [seat.id for seat in state.table.keepers()]):
        raise Refusal("last_keeper", Phrase("refusal-last-keeper"))


def consequences(campaign_id: str, before: State, after: State) -> list[Consequence]:
    if after.table.seats is before.table.seats:
        return []
    due: list[Consequence] = []
    for id, seat in before.table.seats.items():
        now = after.table.seats.get(id)
        if now is None or now.role != seat.role:
            due.append(partial(members.revoke_invites_of_seat, campaign_id=campaign_id, seat_id=id))
            due.append(partial(webhooks.pause_of_seat, campaign_id=campaign_id, seat_id=id))
        if now is None:
            due.append(partial(webhooks.remove_personal, campaign_id=campaign_id, seat_id=id))
            due.append(partial(read_marks.remove, campaign_id=campaign_id, seat_id=id))
            due.append(partial(members.empty_seat, campaign_id=campaign_id, seat_id=id))
        if seat.role == "keeper" and (now is None or now.role != "keeper"):
            due.append(partial(check_keeper_remains, campaign_id=campaign_id, state=after))
    if not due:
        return []
    # This write comes first, because it takes the campaign's lock.
    return [partial(campaigns.set_roles_version, id=campaign_id, version=after.version), *due]
