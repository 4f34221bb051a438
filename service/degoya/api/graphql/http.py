"""GraphQL over HTTP, with the statuses of its specification and with our errors.

A request goes straight to graphql-core. Strawberry's view reads a body of any size, and with its
hooks it would add a third of what a whole command costs."""

from collections.abc import Sequence
from contextlib import nullcontext
from inspect import isasyncgen, iscoroutine
from typing import Any

from graphql import ExecutionResult, GraphQLError, GraphQLSchema, OperationType
from pydantic_core import to_json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from degoya.api.graphql.context import Context, RequestError, give_codes
from degoya.api.graphql.executor import BoundedExecutor
from degoya.api.graphql.preparing import prepare
from degoya.api.monitoring import log_of
from degoya.api.requests import (
    NEGOTIATED,
    engine_of,
    headers_of,
    parse_json,
    read_body,
    take_callers_turn,
)
from degoya.fairness.reads import ReadSlot
from degoya.game.phrase import Phrase, Refusal
from degoya.operations.definition import BODY_BYTES

PARAMETERS = {"query": str, "operationName": str, "variables": dict, "extensions": dict}
_GRAPHQL_RESPONSE = "application/graphql-response+json"
_MAY_RUN = {"GET": [OperationType.QUERY], "POST": [OperationType.QUERY, OperationType.MUTATION]}
_QUICK_TESTS: dict[str, Any] = {"is_awaitable": iscoroutine, "is_async_iterable": isasyncgen}
"""graphql-core's own tests look for an attribute, and a view is slow to say that it has none."""


async def _parameters(request: Request) -> dict[str, Any]:
    given: Any
    if request.method == "GET":
        given = dict(request.query_params)
        given |= {k: parse_json(given[k], k) for k in ("variables", "extensions") if given.get(k)}
    else:
        given = parse_json(await read_body(request, BODY_BYTES))
    if not isinstance(given, dict):
        raise Refusal.invalid("body", Phrase("invalid-type", expected="model"))
    for name, kind in PARAMETERS.items():
        if (value := given.get(name)) is not None and not isinstance(value, kind):
            expected = "string" if kind is str else "dict"
            raise Refusal.invalid(name, Phrase("invalid-type", expected=expected))
    if given.get("query"):
        return given
    if "persistedQuery" in (given.get("extensions") or {}):
        # Apollo's client knows these words, and then sends the whole query.
        code = {"code": "PERSISTED_QUERY_NOT_SUPPORTED"}
        raise GraphQLError("PersistedQueryNotSupported", extensions=code)
    raise Refusal.invalid("query", Phrase("invalid-missing"))


async def _read(request: Request, context: Context) -> dict[str, Any]:
    is_json = context.headers.get("content-type", "").startswith("application/json")
    if request.method == "POST" and not is_json:
        why = Phrase("invalid-one-of", expected="application/json")
        raise RequestError(context.error(Refusal.invalid("Content-Type", why)), 415)
    try:
        return await _parameters(request)
    except Refusal as refusal:
        status = 413 if refusal.code == "too_large" else 400
        raise RequestError(context.error(refusal), status) from None
    except GraphQLError as error:
        raise RequestError(error, 200) from None


async def _run(schema: GraphQLSchema, request: Request, context: Context) -> ExecutionResult:
    given = await _read(request, context)
    name = given.get("operationName")
    prepared = await prepare(schema, context, given["query"], name)
    if prepared.kind not in _MAY_RUN[request.method]:
        wrong_method = Refusal("method_not_allowed", Phrase("refusal-graphql-method"))
        raise RequestError(context.error(wrong_method), 405)
    log_of(request).anonymous = prepared.is_anonymous
    if prepared.errors:
        return ExecutionResult(None, [*prepared.errors])
    if prepared.has_one_root:
        context.has_one_root = True
        context.idempotency_key = context.headers.get("idempotency-key")
    is_read = prepared.kind is OperationType.QUERY
    async with ReadSlot(engine_of(request).settings.database_seconds) if is_read else nullcontext():
        executor = BoundedExecutor.build(
            schema,
            prepared.document,
            context_value=context,
            raw_variable_values=given.get("variables"),
            operation_name=name,
            **_QUICK_TESTS,
        )
        if isinstance(executor, list):
            return ExecutionResult(None, executor)
        running: Any = executor.execute_operation()
        result: ExecutionResult = await running if iscoroutine(running) else running
        return result


def _response(context: Context, data: Any, errors: Sequence[GraphQLError]) -> Response:
    is_strict = _GRAPHQL_RESPONSE in context.headers.get("accept", "")
    ran = data is not None or any(error.path for error in errors)
    body: dict[str, Any] = {"data": data} if ran else {}
    status, headers = 400 if is_strict and not ran else 200, dict(NEGOTIATED)
    give_codes(errors)
    for error in errors:
        body.setdefault("errors", []).append(error.formatted)
        status = error.status if isinstance(error, RequestError) else status
        if retry_after := (error.extensions or {}).get("retryAfter"):
            headers["retry-after"] = str(retry_after)
    if status == 405:
        headers["allow"] = "POST"
    media_type = _GRAPHQL_RESPONSE if is_strict else "application/json"
    return Response(to_json(body), status, headers, f"{media_type}; charset=utf-8")


async def answer(schema: GraphQLSchema, request: Request) -> Response:
    context = Context(request, headers_of(request))
    await take_callers_turn(request, context.headers)
    try:
        result = await _run(schema, request, context)
    except ClientDisconnect:
        return Response(status_code=499)
    except GraphQLError as error:
        return _response(context, None, [error])
    except (RecursionError, ValueError) as error:
        # graphql-core lets these out for a value that is nested too deeply or has too many digits.
        return _response(context, None, [GraphQLError(str(error), original_error=error)])
    except Exception as error:
        return _response(context, None, [context.error(error)])
    return _response(context, result.data, result.errors or ())
