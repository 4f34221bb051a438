"""The one place that decides whether a caller may call: for REST, GraphQL and streams alike."""

import time
from contextlib import suppress
from dataclasses import replace

from degoya.engine.access.call import AccountCall, Call, Membership, TableCall, VisitorCall, Who
from degoya.engine.access.scopes import insufficient, meets
from degoya.engine.access.token_uses import TokenUses
from degoya.engine.lru import LruCache
from degoya.engine.reading.repository import CampaignRepository, LoadedState
from degoya.fairness.callers import Caller, caller_named, set_caller
from degoya.game.decide import may_send
from degoya.game.framework.checker import RuleChecker
from degoya.game.framework.command import Sender
from degoya.game.phrase import Phrase, Refusal
from degoya.store import accounts, campaigns
from degoya.store.access import AccessLoader
from degoya.store.database import Database
from degoya.store.tokens import Grant
from degoya.views.problems import worded
from degoya.views.words import Words

_LEAST_SENDER: dict[Who, Sender] = {"seat": "anyone", "player": "player", "keeper": "keeper"}


def _bad_token(is_suspended: bool | None = False) -> Refusal:
    if is_suspended:
        return Refusal("suspended", Phrase("refusal-account-suspended"))
    return Refusal("unauthenticated", Phrase("refusal-unauthenticated"))


def _identity(call: Call) -> tuple[bytes | None, str, str]:
    return call.principal.token, call.principal.user_id, call.campaign_id


def _limited(call: Call, grant: Grant) -> Call:
    """Apply a token's limits to a call. Outside its own campaign, a token is treated as a
    stranger's."""
    if call.campaign_id and not grant.reaches(call.campaign_id):
        raise Refusal.not_found("campaign")
    principal = call.principal.limited_to(grant)
    return call if principal is call.principal else replace(call, principal=principal)


def _check_needs(call: Call) -> None:
    for need in call.needs:
        if not meets(call.principal.grant, need):
            raise insufficient(need)


def _admitted(
    call: Call, membership: Membership, head: LoadedState, *, confirmed: bool
) -> TableCall:
    admitted = TableCall(*call.terms(), membership=membership, head=head, confirmed=confirmed)
    try:
        _check_needs(call)
        if sender := _LEAST_SENDER.get(call.who):
            seat = head.state.table.seats.get(membership.seat_id or "")
            may_send(RuleChecker(head.state, seat), sender)
    except Refusal as refusal:
        raise worded(refusal, admitted.viewer.words) from None
    return admitted


def explained(refusal: Refusal, call: TableCall) -> Refusal:
    """Name the missing scope where the rules refused a Keeper only because their token lacks
    `keep`."""
    seat = call.viewer.seat
    is_held_back = seat and seat.role == "keeper" and call.highest_role != "keeper"
    return insufficient("keep") if is_held_back and refusal.code == "forbidden" else refusal


class Authorizer:
    def __init__(self, db: Database, repository: CampaignRepository) -> None:
        self._db = db
        self._repository = repository
        self._access = AccessLoader(db)
        self._memberships: LruCache[tuple[bytes | None, str, str], tuple[Membership, Grant]] = (
            LruCache(20_000)
        )
        self._callers: LruCache[bytes | None, Caller] = LruCache(20_000)
        self.uses = TokenUses(db)

    def caller_for(self, token: bytes | None, address: str) -> Caller:
        """Whom a request is counted against before it has been authorized."""
        return self._callers.get(token) or caller_named(address)

    def _identify(self, token: bytes | None, account_id: str) -> None:
        set_caller(self._callers.get(token) or self._callers.put(token, caller_named(account_id)))

    async def authorize(self, call: Call, *, trust_cache: bool = False) -> Call:
        """Refuse a caller who is not `call.who` or whose token does not meet `call.needs`, or
        return the call with what was learned of them.

        `trust_cache` is for commands, since the statement that stores one checks the token and the
        seat again. A refusal never rests on the cache."""
        match call.who:
            case "public":
                return call
            case "visitor":
                account = None
                if call.principal.token or call.principal.user_id:
                    call, account = await self._account(call)
                return VisitorCall(*call.terms(), account=account)
            case "account" | "owner" | "keeper_even_if_deleted":
                return await self._as_account(call)
            case _:
                return (trust_cache and self._from_cache(call)) or await self.at_table(call)

    def _note_use(self, call: Call) -> None:
        """Note that the token was used, except by a safety command: the time would tell who sent
        it."""
        if call.principal.token and call.needs and "safety" not in call.needs:
            self.uses.note(call.principal.token)

    async def _account(self, call: Call) -> tuple[Call, accounts.Account]:
        token = call.principal.token
        account = await accounts.by_token(self._db, token) if token else None
        if account is None:
            raise _bad_token(token is not None and await accounts.is_suspended(self._db, token))
        self._identify(token, account.id)
        self._note_use(call)
        call = _limited(call, account.grant)
        _check_needs(call)
        return call, account

    async def _as_account(self, call: Call) -> AccountCall:
        call, account = await self._account(call)
        if call.who == "owner" and call.principal.user_id:
            raise Refusal("forbidden", Phrase("refusal-account-only"))
        if call.who == "keeper_even_if_deleted" and not await self._keeps_deleted(call, account):
            await self.at_table(Call(call.principal, "keeper", call.campaign_id))
        return AccountCall(*call.terms(), account=account)

    async def _keeps_deleted(self, call: Call, account: accounts.Account) -> bool:
        id, user_id = call.campaign_id, call.principal.user_id
        for row in await campaigns.seated_at(self._db, account.id, user_id, deleted=True, only=id):
            keepers = (await self._repository.refresh(id)).state.table.keepers()
            return any(seat.id == row["seat_id"] for seat in keepers)
        return False

    def _from_cache(self, call: Call) -> TableCall | None:
        known = self._memberships.get(_identity(call))
        if known and (head := self._repository.cached(call.campaign_id)):
            membership, grant = known
            self._note_use(call)
            with suppress(Refusal):
                return _admitted(_limited(call, grant), membership, head, confirmed=False)
        return None

    async def _no_seat(self, call: Call, token: bytes) -> Refusal:
        """A bot's user is told how to join a table at which the bot's account already sits, since
        the account knows of that campaign."""
        campaign_id, is_user = call.campaign_id, call.principal.user_id and call.who != "host"
        own = await self._access.load(token, "", campaign_id) if is_user else None
        if not (own and own.seat_ids and own.version and own.entry_id):
            return Refusal.not_found("campaign")
        table = (await self._repository.refresh(campaign_id)).state.table
        is_hosted = any(keeper.id in own.seat_ids for keeper in table.keepers())
        why = Phrase("refusal-not-seated", open=is_hosted and table.settings.open_join)
        return worded(Refusal("not_found", why), Words(call.principal.language or table.locale))

    async def at_table(self, call: Call) -> TableCall:
        """Check the call against the database as it is now. A stranger gets the same refusal
        whether or not the campaign exists."""
        token, user_id, campaign_id = _identity(call)
        if token is None:
            raise _bad_token()
        user_id = "" if call.who == "host" else user_id
        began = time.monotonic()
        row = await self._access.load(token, user_id, campaign_id)
        self._memberships.drop((token, user_id, campaign_id))
        if row.account_id is None:
            raise _bad_token(row.is_suspended)
        self._identify(token, row.account_id)
        self._note_use(call)
        call = _limited(call, row.grant)
        if row.is_suspended:
            raise Refusal("suspended", Phrase("refusal-campaign-suspended"))
        if not (row.user_ids and row.seat_ids and row.version and row.entry_id):
            raise await self._no_seat(call, token)
        head = await self._repository.at_least(campaign_id, row.version, row.entry_id, began)
        seats = head.state.table.seats
        seated = {u: s for u, s in zip(row.user_ids, row.seat_ids, strict=True) if s in seats}
        if not seated:
            raise Refusal.not_found("campaign")
        own, users = seated.pop(user_id, None), dict[str, list[str]]()
        for other in sorted(seated):
            users.setdefault(seated[other], []).append(other)
        if own:
            known = (Membership(row.account_id, own, {}), row.grant)
            self._memberships.put((token, user_id, campaign_id), known)
        return _admitted(call, Membership(row.account_id, own, users), head, confirmed=True)
