"""Campaigns as rows: begun, hidden, restored and erased."""

from datetime import timedelta

from sqlalchemy import delete, func, insert, select, update

from degoya.store.database import Database, Queries, Row
from degoya.store.tables import campaigns, entries, members

KEPT_AFTER_DELETION = timedelta(days=30)
_expired = campaigns.c.deleted_at < func.now() - KEPT_AFTER_DELETION
_restorable = campaigns.c.deleted_at >= func.now() - KEPT_AFTER_DELETION


async def create(db: Queries, id: str) -> None:
    await db.rows(insert(campaigns).values(id=id))


async def is_live(db: Queries, id: str) -> bool:
    live = select(campaigns.c.id).where(campaigns.c.id == id, campaigns.c.deleted_at.is_(None))
    return await db.row(live) is not None


async def all_ids(db: Queries) -> list[str]:
    return [row[0] for row in await db.rows(select(campaigns.c.id).order_by(campaigns.c.id))]


async def set_hidden(db: Queries, id: str, hidden: bool) -> None:
    when = func.now() if hidden else None
    await db.rows(update(campaigns).where(campaigns.c.id == id).values(deleted_at=when))


async def seated_at(
    db: Queries,
    account_id: str,
    user_id: str | None,
    *,
    deleted: bool = False,
    only: str | None = None,
    after: str = "",
) -> list[Row]:
    """Where an identity sits; with no `user_id`, the account and all its users."""
    query = (
        select(campaigns.c.id, campaigns.c.deleted_at, members.c.seat_id)
        .join(members, members.c.campaign_id == campaigns.c.id)
        .where(members.c.account_id == account_id, campaigns.c.id > after)
        .where(_restorable if deleted else campaigns.c.deleted_at.is_(None))
    )
    if user_id is not None:
        query = query.where(members.c.user_id == user_id)
    if only is not None:
        query = query.where(campaigns.c.id == only)
    return await db.rows(query.order_by(campaigns.c.id))


async def erase_expired(db: Database) -> None:
    for (id,) in await db.rows(select(campaigns.c.id).where(_expired)):
        async with db.transaction() as transaction:
            doomed = delete(campaigns).where(campaigns.c.id == id, _expired)
            if await transaction.row(doomed.returning(campaigns.c.id)):
                await transaction.rows(delete(entries).where(entries.c.campaign_id == id))
