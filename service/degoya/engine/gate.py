"""Who is calling, and where they sit."""

import time
from dataclasses import dataclass

from degoya.engine.call import Call
from degoya.engine.chronicle import Chronicle, Head
from degoya.game.phrase import Phrase, Refusal
from degoya.game.state import Seat, State
from degoya.store import accounts
from degoya.store.database import Database
from degoya.store.sightings import Lookout
from degoya.views.sight import Sight


def unauthenticated() -> Refusal:
    return Refusal("unauthenticated", Phrase("refusal-unauthenticated"))


@dataclass(frozen=True, slots=True)
class Pass:
    """An identity's standing at one table."""

    account_id: str
    seat_id: str | None
    """None for an account that only has users here, and for a newcomer."""
    users: dict[str, list[str]]

    def seat(self, state: State) -> Seat | None:
        return state.table.seats.get(self.seat_id or "")

    def sight(
        self, call: Call, state: State, *, now: State | None = None, can_act: bool = True
    ) -> Sight:
        """Of `state`, with the role that the caller has `now`."""
        call.sight = Sight(
            call.campaign_id,
            state,
            self.seat(now or state),
            table_view=call.table_view,
            language=call.language,
            users=self.users,
            can_act=can_act,
        )
        return call.sight


@dataclass(frozen=True, slots=True)
class Visit:
    """A caller who was let in, and the campaign as the database had it just then."""

    standing: Pass
    head: Head
    sight: Sight


class Gate:
    def __init__(self, db: Database, chronicle: Chronicle) -> None:
        self._db = db
        self._chronicle = chronicle
        self._lookout = Lookout(db)

    async def account(self, call: Call) -> accounts.Account:
        account = await accounts.by_token(self._db, call.token) if call.token else None
        if account is None:
            raise unauthenticated()
        return account

    async def admit(self, call: Call) -> Visit:
        """To a stranger, a campaign that exists is the same as one that does not."""
        if call.token is None:
            raise unauthenticated()
        began = time.monotonic()
        seen = await self._lookout.look(call.token, call.user_id, call.campaign_id)
        if seen.account_id is None:
            raise unauthenticated()
        if not (seen.user_ids and seen.seat_ids and seen.version and seen.entry_id):
            raise Refusal.not_found("campaign")
        head = await self._chronicle.at_least(call.campaign_id, seen.version, seen.entry_id, began)
        seats = head.state.table.seats
        seated = {u: s for u, s in zip(seen.user_ids, seen.seat_ids, strict=True) if s in seats}
        if not seated:
            raise Refusal.not_found("campaign")
        own, users = seated.pop(call.user_id, None), dict[str, list[str]]()
        for user_id in sorted(seated):
            users.setdefault(seated[user_id], []).append(user_id)
        standing = Pass(seen.account_id, own, users)
        return Visit(standing, head, standing.sight(call, head.state))

    async def admit_keeper(self, call: Call) -> Visit:
        visit = await self.admit(call)
        visit.sight.judge.keeper_only()
        return visit
