"""Turns each of the game's commands into an operation."""

import inspect

from degoya.engine.access.call import TableCall, Who
from degoya.engine.core import Engine
from degoya.engine.result import Result
from degoya.game.framework.command import Command, Sender
from degoya.game.phrase import Refusal
from degoya.game.registry.commands import COMMANDS
from degoya.operations.definition import C, Operation, OperationGroup
from degoya.operations.erasing import remove_boundary
from degoya.operations.seats import update_seat
from degoya.views.receipts import receipt_type

_WHO: dict[Sender, Who] = {"keeper": "keeper", "player": "player", "anyone": "seat"}
_TAGS = {
    "": "campaigns",
    "undo": "log",
    "messages": "log",
    "rolls": "moves",
    "phase": "clock",
    "sessions": "clock",
    "questions": "mysteries",
    "elements": "mysteries",
}


async def _send(engine: Engine, call: TableCall, sent: Command) -> Result:
    return await engine.pipeline.send(call, sent)


async def _add_boundary(engine: Engine, call: TableCall, sent: Command) -> Result:
    shares, seat_id = engine.boundary_shares, call.membership.seat_id
    try:
        with shares.taking_one(call.campaign_id, seat_id, call.head.state):
            return await engine.pipeline.send(call, sent)
    except Refusal:
        # The seat may have used up its share of lines and veils. A repeat of an earlier request
        # adds none, so it must still get its first answer.
        if first := await engine.pipeline.first_answer(call, sent):
            return first
        raise


_HANDLERS = {
    "add_boundary": _add_boundary,
    "remove_boundary": remove_boundary,
    "update_seat": update_seat,
}


def _as_operation(command: type[Command], route: str) -> Operation:
    spec = command.spec
    method, _, path = route.partition(" ")
    area = f"{path}/".split("/")[1]
    return Operation(
        name=spec.name,
        method=method,
        path=C + path,
        tag=_TAGS.get(area, area),
        doc=inspect.cleandoc(command.__doc__ or ""),
        who=_WHO[spec.by],
        input=command,
        output=receipt_type(spec.result),
        handler=_HANDLERS.get(spec.name, _send),
        is_command=True,
        # The view of a seat lists the account's users, which only the database knows.
        trusts_cache=spec.result not in ("campaign", "seat") and spec.name != "remove_boundary",
        anonymous=spec.anonymous,
        example=spec.example,
    )


operation = OperationGroup()
operation.operations += [_as_operation(c, c.spec.route) for c in COMMANDS.values() if c.spec.route]
