"""The schema: a query or a mutation for each operation, and the subscriptions."""

import inspect
from base64 import b64encode
from collections.abc import AsyncGenerator
from contextlib import aclosing, nullcontext
from functools import cache
from typing import Annotated, Any

import strawberry
from graphql import GraphQLError
from pydantic.alias_generators import to_camel
from starlette.requests import ClientDisconnect, Request
from strawberry.tools import create_type
from strawberry.types import ExecutionContext
from strawberry.types.execution import PreExecutionError

from degoya.api.call_headers import perform_with_headers
from degoya.api.graphql.context import Context, Root, give_codes
from degoya.api.graphql.executor import BoundedExecutor
from degoya.api.graphql.extension import PrepareOperation
from degoya.api.graphql.spelling import description
from degoya.api.graphql.subscriptions import Info, Subscription
from degoya.api.graphql.types import (
    input_type,
    optional,
    output_type,
    page_type,
    plain,
    sent_type,
    type_of,
)
from degoya.api.monitoring import log_of
from degoya.api.requests import engine_of, until_disconnect
from degoya.engine.access.call import Call, checked_key, storable_id
from degoya.engine.reading.cursor import Cursor
from degoya.engine.reading.view_cache import build_view
from degoya.fairness.callers import current_caller
from degoya.fairness.long_work import answer_too_large
from degoya.operations import OPERATIONS
from degoya.operations.definition import ANSWER_BYTES, Binary, Document, Operation
from degoya.operations.perform import count_request
from degoya.views.events import EVENT_VIEWS


def _campaign_argument(op: Operation) -> str:
    return "id" if op.name == "get_campaign" else "campaign_id"


def _arguments(op: Operation) -> dict[str, tuple[Any, bool, str | None]]:
    """Each argument's type, whether it is required, and its description, by its name."""
    arguments: dict[str, tuple[Any, bool, str | None]] = {}
    fields = op.input.model_fields
    if op.in_campaign:
        arguments[_campaign_argument(op)] = (str, True, None)
    if op.method == "GET":
        return arguments | {
            k: (sent_type(f), f.is_required(), description(f.description, f.default))
            for k, f in fields.items()
        }
    if fields:
        needed, sent = any(f.is_required() for f in fields.values()), input_type(op.input)
        arguments["input"] = (sent if needed else optional(sent), needed, None)
    if op.takes_key:
        arguments["idempotency_key"] = (optional(str), False, "A repeat gets the first answer.")
    if op.is_command and op.in_campaign:
        arguments["if_version"] = (optional(int), False, "Run only at this version.")
    elif op.takes_if_match:
        arguments["if_revision"] = (optional(int), False, "Run only at this revision.")
    return arguments


def _call(op: Operation, context: Context, arguments: dict[str, Any]) -> Call:
    """Builds the `Call`, and removes the arguments that went into it from `arguments`."""
    campaign_id = storable_id(arguments.pop(_campaign_argument(op))) if op.in_campaign else ""
    key, version = arguments.pop("idempotency_key", None), arguments.pop("if_version", None)
    version = arguments.pop("if_revision", version)
    if key is None and op.is_command:
        key = context.idempotency_key
    elif key is None and op.is_repeatable:
        key = context.idempotency_key or None
    return Call(
        context.principal(),
        op.who,
        campaign_id,
        None if key is None else checked_key(key, "idempotencyKey"),
        None if version is None else (Cursor(version),),
    )


async def _resolve(op: Operation, info: Info, arguments: dict[str, Any]) -> object:
    connection, call = info.context.connection, _call(op, info.context, arguments)
    if op.method == "GET":
        values = {name: value for name, value in arguments.items() if value is not None}
    else:
        values = arguments.get("input") or {}
    op = op.named_by(values)
    if op.anonymous and info.context.has_one_root:
        log_of(connection).anonymous = True
    read = (op.name, call.campaign_id, values) if op.method == "GET" else None
    if read and read == info.context.root.read:
        count_request(engine_of(connection), call, op)
        return info.context.root.output
    # Strawberry itself cancels the operations of a WebSocket that closes.
    is_long = op.may_take_long or (op.method == "GET" and current_caller().is_busy)
    watched = connection if is_long and isinstance(connection, Request) else None
    async with until_disconnect(watched) if watched else nullcontext():
        output, viewer, _ = await perform_with_headers(connection, call, op, values)
        if isinstance(output, Binary):
            output = b64encode(output.data).decode()
        elif isinstance(output, Document):
            output = await _whole(output)
        elif op.has_etag:
            output = await build_view(output.viewer, output.view)
    info.context.root = Root(viewer, values.get("at") if op.has_etag else None, read, output)
    return output


async def _whole(document: Document) -> str:
    chunks, size = list[str](), 0
    async with aclosing(document.chunks):
        async for chunk in document.chunks:
            chunks.append(chunk)
            if (size := size + len(chunk)) > ANSWER_BYTES:
                raise answer_too_large(ANSWER_BYTES)
    return "".join(chunks)


def _field(op: Operation, *, as_page: bool = False) -> Any:
    async def resolve(info: Info, **arguments: Any) -> object:
        try:
            return await _resolve(op, info, {k: plain(v) for k, v in arguments.items()})
        except ClientDisconnect:
            raise GraphQLError("The client left.", extensions={"code": "unavailable"}) from None
        except Exception as error:
            raise info.context.error(error) from None

    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [inspect.Parameter("info", keyword, annotation=Info)]
    for name, (kind, needed, about) in _arguments(op).items():
        argument: Any = Annotated[kind, strawberry.argument(about, name=to_camel(name))]
        default = inspect.Parameter.empty if needed else strawberry.UNSET
        parameters.append(inspect.Parameter(name, keyword, annotation=argument, default=default))
    resolve.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    resolve.__name__ = op.name.removeprefix("get_").removeprefix("list_")
    # A mutation that is refused must not null those beside it, which have landed.
    output = type_of(op.output) if op.method == "GET" else optional(type_of(op.output))
    if as_page:
        resolve.__name__, output = f"{resolve.__name__}_page", page_type(op.output)
    return strawberry.field(resolve, graphql_type=output, description=description(op.description))


class _Schema(strawberry.Schema):
    def process_errors(
        self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None
    ) -> None:
        """Strawberry would log each error with the query and people's text."""
        give_codes(errors)

    async def stream(self, *args: Any, **options: Any) -> AsyncGenerator[Any]:
        """Send an extension's refusal as an error. Strawberry would send only `complete`."""
        results = await super().stream(*args, **options)

        async def with_refusal() -> AsyncGenerator[Any]:
            try:
                async with aclosing(results):
                    async for result in results:
                        yield result
            except GraphQLError as error:
                self.process_errors([error])
                yield PreExecutionError(data=None, errors=[error])

        return with_refusal()


@cache
def graphql_schema() -> strawberry.Schema:
    operations = sorted(OPERATIONS.values(), key=lambda op: (op.tag, op.path, op.method))
    queries = [_field(op) for op in operations if op.method == "GET"]
    pages = [_field(op, as_page=True) for op in operations if op.is_paged]
    return _Schema(
        query=create_type("Query", queries + pages),
        mutation=create_type("Mutation", [_field(op) for op in operations if op.method != "GET"]),
        subscription=Subscription,
        types=[output_type(view) for view in EVENT_VIEWS.values()],
        extensions=[PrepareOperation],
        execution_context_class=BoundedExecutor,
    )
