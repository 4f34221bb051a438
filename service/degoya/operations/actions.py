"""Listing what the caller can do in play, and doing one of those things."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

from pydantic import Field, ValidationError, field_validator
from pydantic.alias_generators import to_snake

from degoya.engine.access.call import TableCall
from degoya.engine.access.scopes import meets
from degoya.engine.core import Engine
from degoya.engine.reading.view_cache import build_view
from degoya.engine.result import Result
from degoya.engine.writing.writer import Deferred
from degoya.game.actions.action import Actor
from degoya.game.actions.listing import OFFERED, command_behind, find_action, gone
from degoya.game.basics import Tier
from degoya.game.events.headlines import Headline
from degoya.game.framework.command import Command
from degoya.game.framework.prompt_types import Faces
from degoya.game.model import Flag, Id, Model
from degoya.game.state.campaign import Seat, State
from degoya.operations import commands
from degoya.operations.definition import C, Operation, OperationGroup
from degoya.operations.scopes import scope_of
from degoya.store.tokens import Grant
from degoya.views.actions import ActionListView, ActionReceipt
from degoya.views.menu import Menu, Wanted
from degoya.views.problems import invalid
from degoya.views.viewer import Viewer

operation = OperationGroup("actions")
_COMMANDS = {op.name: op for op in commands.operation.operations if op.name in OFFERED}
_in_snake_case = lru_cache(maxsize=256)(to_snake)


@lru_cache(maxsize=1024)
def _wanted(scopes: tuple[str, ...] | None, *, barred: bool) -> Wanted:
    allowed = (name for name, op in _COMMANDS.items() if meets(Grant(scopes), scope_of(op)))
    return Wanted(frozenset(allowed), barred)


async def _last_command(engine: Engine, call: TableCall) -> Headline | None:
    """The command that an undo would take back."""
    version = call.head.state.game.last_command
    found = version and await engine.repository.entries(
        call.campaign_id, call.head, version, version
    )
    return Headline.of(found[0].events) if found and found[0].events else None


async def menu_of(engine: Engine, call: TableCall, viewer: Viewer, *, barred: bool = False) -> Menu:
    """The viewer's actions, of those that the call's token may send."""
    scopes = call.principal.grant.scopes
    wanted = _wanted(None if scopes is None else tuple(scopes), barred=barred)
    is_keeper = viewer.seat is not None and viewer.seat.role == "keeper"
    undoes = await _last_command(engine, call) if is_keeper else None
    return await engine.views.menu(viewer, wanted, undoes)


class ListActions(Model):
    barred: bool = False
    """For a Keeper, also list the moves and the steps forward that only `force` would allow."""


@operation(f"GET {C}/actions", who="reader")
async def list_actions(engine: Engine, call: TableCall, sent: ListActions) -> ActionListView:
    """List all that the caller can do in play now, most pressing first. A client that can draw
    these needs to know no rule. A token is given only what its scopes allow."""
    menu = await menu_of(engine, call, call.viewer, barred=sent.barred)
    actions = await build_view(call.viewer, menu.views)
    return ActionListView(version=call.head.state.version, actions=actions)


class DoAction(Model):
    action_id: Id
    values: Mapping[str, Any] = Field(default_factory=dict)
    """The value of each field, by its name: a list of choices' ids, a string, a number or a
    boolean. A field that is not required may be left out."""
    dice: Faces | None = None
    """Real dice, if the action `takes_dice`: two faces, or three with advantage or disadvantage."""
    automatic: Tier | None = None
    """A tier that some move grants without a roll, if the action `takes_dice`."""
    force: Flag = False
    """The Keeper overrides the rule that has the action `barred`, and the log says which."""
    ask_first: Flag = False
    """Refuse with `needs_confirmation` if this would close a miss that a Key could still lift. Set
    this if the action had no `warning`, since a miss may have been rolled meanwhile."""

    @field_validator("values")
    @classmethod
    def _as_in_rest(cls, values: Mapping[str, Any]) -> Mapping[str, Any]:
        """GraphQL spells a field's name in camel case in its errors, so it may be sent that way."""
        return {_in_snake_case(name[:100]): value for name, value in values.items()}

    def command(self, state: State, seat: Seat, *, table_view: bool) -> Command:
        actor = Actor(state, seat, sees_secrets=seat.role == "keeper" and not table_view)
        options = {k: v for k, v in self.given("action_id", "values").items() if v}
        try:
            return find_action(actor, self.action_id).command_for(self.values, **options)
        except ValidationError as error:
            raise invalid(error) from None


async def _send(op: Operation, engine: Engine, call: TableCall, sent: DoAction) -> Result:
    """Send the action through the handler of its command, `op`."""
    request = json.dumps(sent.given(), sort_keys=True)
    make = partial(sent.command, table_view=call.principal.table_view)
    deferred = Deferred(OFFERED[op.name], request, make)
    result: Result = await op.handler(engine, replace(call, who=op.who), deferred)
    shown = result.value
    dump = partial(shown.model_dump, mode="json", include={"result"})
    thing = await build_view(call.viewer, dump)
    # Every part has just been validated as the command's own receipt.
    return result._replace(value=ActionReceipt.model_construct(**vars(shown) | thing))


@cache
def _as_command(name: str) -> Operation:
    """`do_action` with the scope, the anonymity and the name of one command. It asks only for a
    seat at first, so that a repeat is answered even if the sender's role has changed."""
    op = _COMMANDS[name]
    return replace(
        op,
        who="seat",
        scope=scope_of(op),
        path=f"{C}/actions/{{action_id}}",
        method="POST",
        input=DoAction,
        output=ActionReceipt,
        handler=partial(_send, op),
    )


def _for_action(values: Mapping[str, Any]) -> Operation | None:
    spec = command_behind(values.get("action_id", ""))
    return _as_command(spec.name) if spec else None


@operation(
    f"POST {C}/actions/{{action_id}}",
    who="seat",
    output=ActionReceipt,
    is_command=True,
    narrowed=_for_action,
    refusals=("action_gone", "limit_reached", "needs_confirmation"),
    example={"values": {"ability": ["composure"], "text": "The night watchman sees my face."}},
)
async def do_action(engine: Engine, call: TableCall, sent: DoAction) -> Result:
    """Do one of the caller's actions. This sends the action's command and gives its answer. It
    needs that command's scope, whichever that is, and is as anonymous. An action that is no longer
    on offer gets `action_gone`."""
    # A request whose id names a command is narrowed to that command, and never arrives here.
    if sent.force:
        call.viewer.table_checker.keeper_only()
    raise gone()
