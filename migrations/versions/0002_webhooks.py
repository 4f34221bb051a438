"""Webhooks, and their failed deliveries."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.Text(collation="C")
TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    campaign = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
    op.create_table(
        "webhooks",
        sa.Column("campaign_id", ID, campaign, primary_key=True),
        sa.Column("id", ID, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("format", sa.Text, nullable=False),
        sa.Column("secret", sa.Text),
        sa.Column("maker_id", ID, nullable=False),
        sa.Column("maker_seat_id", ID, nullable=False),
        sa.Column("created_at", TIME, nullable=False, server_default=sa.func.now()),
        sa.Column("paused_because", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("entry_id", ID, nullable=False),
        sa.Column("part", sa.Integer, nullable=False, server_default="0"),
        sa.Column("moved_at", TIME, nullable=False, server_default=sa.func.now()),
        sa.Column("attempts", sa.Integer, nullable=False, server_default="0"),
        sa.Column("retry_at", TIME),
        sa.Column("lease", ID),
        sa.Column("leased_until", TIME),
    )
    op.create_table(
        "webhook_failures",
        sa.Column("campaign_id", ID, primary_key=True),
        sa.Column("webhook_id", ID, primary_key=True),
        sa.Column("at", TIME, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("status", sa.SmallInteger),
        sa.ForeignKeyConstraint(
            ["campaign_id", "webhook_id"],
            ["webhooks.campaign_id", "webhooks.id"],
            ondelete="CASCADE",
        ),
    )


def downgrade() -> None:
    op.drop_table("webhook_failures")
    op.drop_table("webhooks")
