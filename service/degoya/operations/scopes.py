"""The scope that each operation demands of a token. An operation that names no scope gets the
strictest one that fits it."""

from degoya.engine.access.scopes import Need
from degoya.game.model import Model
from degoya.operations.definition import C, Operation

_ADMINISTRATION = {"seats", "invites", "export", "erase", "restore"}


def _derived(op: Operation) -> Need:
    if op.who == "public":
        return "any"
    is_read = op.method == "GET"
    if not op.in_campaign:
        return "unlimited" if op.who == "owner" and not is_read else "account"
    if is_read and op.who == "reader":
        return "read"
    area = f"{op.path.removeprefix(C)}/".split("/")[1]
    if area in _ADMINISTRATION or op.tag == "webhooks" or not (is_read or op.is_command):
        return "admin"
    if area == "safety":
        return "safety"
    if op.who == "keeper":
        return "keep"
    return "read" if is_read else "play"


def scope_of(op: Operation) -> Need:
    return op.scope or _derived(op)


def needs_of(op: Operation, sent: Model | None = None) -> tuple[Need, ...]:
    """List what a call demands of its token. Some input needs more than the operation's own
    scope."""
    scope = scope_of(op)
    if op.name in ("get_export", "get_pack", "get_pack_contents", "get_campaign_ruleset"):
        return scope, "secrets"
    # Whoever takes a Keeper's seat or an existing one gets all its powers for good, through a token
    # of their own.
    makes_keeper = op.name in ("create_invite", "update_seat") and _given(sent, "role") == "keeper"
    if makes_keeper or (op.name == "create_invite" and _given(sent, "seat_id")):
        return scope, "unlimited"
    return (scope,)


def _given(sent: Model | None, field: str) -> object:
    return getattr(sent, field, None)
