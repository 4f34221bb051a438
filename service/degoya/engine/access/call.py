"""One call of an operation, before and after the `Authorizer` has let it in."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from degoya.engine.access.principal import Principal
from degoya.engine.access.scopes import Need
from degoya.engine.reading.cursor import Cursor
from degoya.engine.reading.repository import LoadedState
from degoya.game.phrase import Phrase, Refusal
from degoya.game.state.campaign import Role, State
from degoya.store.accounts import Account
from degoya.views.viewer import Viewer

Who = Literal[
    "public",  # Anyone. A token is not looked at.
    "visitor",  # Anyone, but a token must be good if there is one.
    "account",  # An account, or one of its users.
    "owner",  # The account itself, and none of its users.
    "reader",  # A seat at the table, or an account that has a user there.
    "host",  # A reader, with any `Degoya-User` set aside: that user has no seat yet.
    "seat",  # Any seat, a spectator's too.
    "player",  # A player or a Keeper.
    "keeper",
    "keeper_even_if_deleted",
]
"""Who may call an operation."""


def checked_key(key: str, field: str) -> str:
    """Refuse an empty idempotency key. It is most likely a bug, and would make every command a
    repeat of the first."""
    if not key:
        raise Refusal.invalid(field, Phrase("invalid-text"))
    return key


def storable_id(id: str) -> str:
    """Return the id, or a harmless stand-in if PostgreSQL could not even look it up."""
    return id if len(id) <= 100 and id.isascii() and id.isprintable() else "?"


@dataclass(slots=True, frozen=True)
class Call:
    principal: Principal
    who: Who
    """Who the operation demands that the caller be. Every later check of this call demands it
    again."""
    campaign_id: str = ""
    idempotency_key: str | None = None
    if_match: tuple[Cursor, ...] | None = None
    """The places in the log at which the call may run, if the caller named any."""
    needs: tuple[Need, ...] = ()
    """What the operation demands of the token. This is empty for a further check within an
    operation."""

    def terms(
        self,
    ) -> tuple[Principal, Who, str, str | None, tuple[Cursor, ...] | None, tuple[Need, ...]]:
        """Return the fields of a plain `Call`, from which to build one of its subclasses."""
        conditions = (self.idempotency_key, self.if_match)
        return self.principal, self.who, self.campaign_id, *conditions, self.needs

    @property
    def highest_role(self) -> Role:
        """The highest role that the token's scopes let the caller act in. Many commands are open to
        players and let a Keeper do more, which takes the scope `keep`."""
        grant = self.principal.grant
        if grant.has("keep") or self.who == "keeper" or "admin" in self.needs:
            return "keeper"
        return "player" if grant.has("play") else "spectator"

    def viewer_of(self, state: State, seat_id: str | None, *, can_act: bool = True) -> Viewer:
        return Membership("", seat_id, {}).viewer(self, state, can_act=can_act)


class Membership(NamedTuple):
    """Where an identity sits at one table."""

    account_id: str
    seat_id: str | None
    """The identity's own seat. None for an account that only has users at this table."""
    users: dict[str, list[str]]
    """The account's own users, by seat."""

    def viewer(
        self, call: Call, state: State, *, now: State | None = None, can_act: bool = True
    ) -> Viewer:
        """Make a viewer of `state`, with the role that the seat has in the state `now`."""
        viewer = Viewer(
            call.campaign_id,
            state,
            (now or state).table.seats.get(self.seat_id or ""),
            table_view=call.principal.table_view,
            language=call.principal.language,
            users=self.users,
            can_act=can_act,
            highest_role=call.highest_role,
        )
        viewer.erased_at = (now or state).table.erased_at
        return viewer


@dataclass(slots=True, frozen=True, kw_only=True)
class VisitorCall(Call):
    account: Account | None


@dataclass(slots=True, frozen=True, kw_only=True)
class AccountCall(Call):
    account: Account


@dataclass(frozen=True, kw_only=True)
class TableCall(Call):
    """A call within a campaign, with the campaign as it was when the caller was let in."""

    membership: Membership
    head: LoadedState
    confirmed: bool = True
    """False if the caller was let in from the cache, and the database has yet to confirm them."""

    @cached_property
    def viewer(self) -> Viewer:
        """The caller, looking at `head`. A command that succeeds never asks for this."""
        return self.membership.viewer(self, self.head.state)
