"""Looks up a caller's token and seat, and the end of a campaign's log. All the lookups that wait at
one time share one query."""

import asyncio
from typing import NamedTuple

from degoya.store.batching import Batcher
from degoya.store.database import Database
from degoya.store.tokens import GRANT_COLUMNS, Grant
from degoya.store.validity import GOOD_TOKENS, OPEN_CAMPAIGNS, SUSPENDED_TOKENS

_LOAD = f"""
select token.account_id, seated.user_ids, seated.seat_ids, head.version, head.id,
  case when token.account_id is null
       then (select true from {SUSPENDED_TOKENS} suspended where hash = caller.token)
       when head.id is null and seated.seat_ids is not null
       then (select deleted_at is null from campaigns where id = caller.campaign_id)
  end,
  {GRANT_COLUMNS}
from unnest($1::bytea[], $2::text[], $3::text[]) with ordinality
  as caller(token, user_id, campaign_id, place)
left join lateral (
  select * from {GOOD_TOKENS} good where hash = caller.token limit 1) token on true
left join lateral (
  select array_agg(user_id) as user_ids, array_agg(seat_id) as seat_ids from members
  where campaign_id = caller.campaign_id and account_id = token.account_id
    and caller.user_id in ('', user_id)) seated on true
left join lateral (
  select version, id from entries
  where campaign_id = caller.campaign_id
    and exists (select from {OPEN_CAMPAIGNS} campaign where id = caller.campaign_id)
  order by version desc limit 1) head on true
order by place
"""


class AccessRow(NamedTuple):
    account_id: str | None
    user_ids: list[str] | None
    """The callers who sit at the campaign: one user, or an account and all its users."""
    seat_ids: list[str] | None
    version: int | None
    entry_id: str | None
    is_suspended: bool | None
    """Whether the account is suspended, if `account_id` is None, and else the campaign."""
    scopes: list[str] | None
    only_campaign_id: str | None
    expires: bool

    @property
    def grant(self) -> Grant:
        return Grant(self.scopes, self.only_campaign_id, self.expires)


class AccessLoader:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._batcher = Batcher(self._load_each)

    def load(self, token: bytes, user_id: str, campaign_id: str) -> asyncio.Future[AccessRow]:
        """Look up one caller. The query starts after this call, so its answer is never stale."""
        return self._batcher.submit((token, user_id, campaign_id))

    async def _load_each(self, callers: list[tuple[bytes, str, str]]) -> list[AccessRow]:
        return [AccessRow(*row) for row in await self._db.sql(_LOAD, *zip(*callers, strict=True))]
