"""Everything that a client can call, defined once. REST and GraphQL are both made from this."""

from degoya.operations import (
    accounts,
    campaigns,
    commands,
    invites,
    odds,
    reads,
    recap,
    refs,
    seats,
    transfer,
    webhooks,
)
from degoya.operations.operation import OPERATIONS

__all__ = [
    "OPERATIONS",
    "accounts",
    "campaigns",
    "commands",
    "invites",
    "odds",
    "reads",
    "recap",
    "refs",
    "seats",
    "transfer",
    "webhooks",
]
