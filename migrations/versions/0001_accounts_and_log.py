"""Accounts, campaigns and the log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.Text(collation="C")
TIME = sa.DateTime(timezone=True)


def _needed(name: str, kind: Any, refers_to: str = "", **options: Any) -> sa.Column[Any]:
    keys = [sa.ForeignKey(refers_to, ondelete="CASCADE")] if refers_to else []
    return sa.Column(name, kind, *keys, nullable=False, **options)


def _created_at() -> sa.Column[Any]:
    return _needed("created_at", TIME, server_default=sa.func.now())


def upgrade() -> None:
    op.create_table(
        "accounts",
        _needed("id", ID, primary_key=True),
        _needed("name", sa.Text),
        _needed("by_invite", sa.Boolean),
        _created_at(),
    )
    op.create_table(
        "tokens",
        _needed("hash", sa.LargeBinary, primary_key=True),
        _needed("id", ID),
        _needed("account_id", ID, "accounts.id", index=True),
        _needed("name", sa.Text),
        _created_at(),
    )
    op.create_table(
        "refs",
        _needed("account_id", ID, "accounts.id", primary_key=True),
        _needed("ref", ID, primary_key=True),
        _needed("campaign_id", ID),
        _needed("data", sa.Text),
    )
    op.create_table(
        "campaigns",
        _needed("id", ID, primary_key=True),
        _created_at(),
        sa.Column("deleted_at", TIME),
    )
    deleted = sa.text("deleted_at is not null")
    op.create_index("campaigns_deleted", "campaigns", ["deleted_at"], postgresql_where=deleted)
    op.create_table(
        "members",
        _needed("campaign_id", ID, "campaigns.id", primary_key=True),
        _needed("account_id", ID, "accounts.id", primary_key=True),
        _needed("user_id", ID, primary_key=True),
        _needed("id", ID),
        _needed("seat_id", ID),
        _created_at(),
    )
    op.create_index("members_id", "members", ["campaign_id", "id"], unique=True)
    op.create_index("members_identity", "members", ["account_id", "user_id"])
    op.create_table(
        "invites",
        _needed("campaign_id", ID, "campaigns.id", primary_key=True),
        _needed("id", ID, primary_key=True),
        _needed("hash", sa.LargeBinary, index=True),
        _needed("role", sa.Text),
        sa.Column("seat_id", ID),
        sa.Column("maker_id", ID),
        sa.Column("maker_seat_id", ID),
        sa.Column("maker_role", sa.Text),
        _created_at(),
        _needed("expires_at", TIME),
        sa.ForeignKeyConstraint(
            ["campaign_id", "maker_id"], ["members.campaign_id", "members.id"], ondelete="CASCADE"
        ),
    )
    op.create_table(
        "entries",
        _needed("campaign_id", ID, primary_key=True),
        _needed("version", sa.Integer, primary_key=True, autoincrement=False),
        _needed("id", ID),
        _needed("at", TIME),
        _needed("command", sa.Text),
        sa.Column("seat_id", ID),
        _needed("format", sa.SmallInteger),
        _needed("events", sa.JSON),
        _needed("undoable", sa.Boolean),
        sa.Column("undoes", sa.Integer),
        sa.Column("result_id", ID),
        sa.Column("idempotency_key", sa.LargeBinary),
        sa.Column("request_hash", sa.LargeBinary),
    )
    op.create_index(
        "entries_idempotency",
        "entries",
        ["campaign_id", "idempotency_key"],
        unique=True,
        postgresql_where=sa.text("idempotency_key is not null"),
    )
    op.create_table(
        "snapshots",
        _needed("campaign_id", ID, "campaigns.id", primary_key=True),
        _needed("version", sa.Integer, primary_key=True, autoincrement=False),
        _needed("entry_id", ID),
        _needed("format", sa.Text),
        _needed("state", sa.LargeBinary),
    )


def downgrade() -> None:
    for table in (
        "snapshots",
        "entries",
        "invites",
        "members",
        "campaigns",
        "refs",
        "tokens",
        "accounts",
    ):
        op.drop_table(table)
