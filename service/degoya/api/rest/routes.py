"""One route for each operation: it reads the request, performs the operation and responds."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext
from functools import partial
from typing import Any
from urllib.parse import unquote

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from pydantic.alias_generators import to_camel
from starlette.requests import ClientDisconnect
from starlette.routing import Match
from starlette.types import Scope

from degoya.api.call_headers import perform_with_headers
from degoya.api.monitoring import log_of
from degoya.api.problems import problem_response
from degoya.api.requests import (
    address_of,
    engine_of,
    headers_of,
    parse_json,
    read_body,
    spooled_body,
    take_callers_turn,
    until_disconnect,
)
from degoya.api.rest import responses
from degoya.api.rest.etags import parse_if_match
from degoya.engine.access.call import Call, checked_key, storable_id
from degoya.engine.access.principal import Principal
from degoya.fairness.callers import current_caller
from degoya.fairness.reads import ReadSlot
from degoya.game.phrase import Phrase, Refusal
from degoya.operations import OPERATIONS, STREAMS
from degoya.operations.definition import BODY_BYTES, Binary, Document, Operation
from degoya.operations.perform import admit, reject
from degoya.operations.uploads import Incoming

_NO_MATCH: tuple[Match, Scope] = (Match.NONE, {})
_CLIENT_LEFT = 499
_NOTHING = nullcontext()


class OperationRoute(APIRoute):
    """Matches the path as it was sent. Starlette decodes it first, so that a `%2F` in an id would
    lead to another route."""

    def __init__(self, path: str, *args: Any, **options: Any) -> None:
        super().__init__(path, *args, **options)
        self._last_words = path.rpartition("}")[2] or path.rpartition("{")[0].rpartition("}")[2]

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        """An endpoint takes the request and returns the response, so there is nothing for FastAPI
        to solve before it or to serialise after it."""
        return self.endpoint

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # Routes are tried in turn, and this rules out most in a fifth of the time.
        if self._last_words not in scope["path"]:
            return _NO_MATCH
        if b"%" not in (sent := scope.get("raw_path") or b""):
            return super().matches(scope)
        match, found = super().matches({**scope, "path": sent.decode("latin-1")})
        for name, id in found.get("path_params", {}).items():
            # Bytes that are not UTF-8 are kept apart and later refused, not all read as one letter.
            found["path_params"][name] = unquote(id, errors="surrogateescape")
        return match, found


async def _body_or_query(request: Request, op: Operation) -> dict[str, Any]:
    query: dict[str, Any] = dict(request.query_params) if request.scope["query_string"] else {}
    for name in op.list_fields & query.keys() if query else ():
        query[name] = request.query_params.getlist(name)
    if op.method == "GET":
        return query
    if op.upload:
        limit = op.upload(engine_of(request).settings)
        if op.is_spooled:
            length = request.headers.get("content-length", "")
            size = int(length) if length.isdecimal() else None
            return query | {"file": Incoming(partial(spooled_body, request, limit), size)}
        return query | {"file": await read_body(request, limit)}
    for name in query.keys() - op.query_flags:
        raise Refusal.invalid(name[:100], Phrase("invalid-unknown"))
    body = await read_body(request, BODY_BYTES)
    values = parse_json(body) if body else {}
    if not isinstance(values, dict):
        raise Refusal.invalid("body", Phrase("invalid-type", expected="model"))
    return values | query


async def _values(request: Request, op: Operation) -> dict[str, Any]:
    """The operation's input. FastAPI does not parse it, since it would report a bad body to a
    caller who has yet to be let in, and in other words than GraphQL does."""
    values = await _body_or_query(request, op)
    for name in op.path_ids[op.in_campaign :]:
        if values.setdefault(name, id := request.path_params[name]) != id:
            raise Refusal.invalid(name, Phrase("invalid-unknown"))
    if op.is_stream and (last_seen := request.headers.get("last-event-id")):
        values["after"] = last_seen
    return values


def _with_conditions(call: Call, op: Operation, headers: dict[str, str]) -> Call:
    if op.is_repeatable:
        return Call(call.principal, call.who, call.campaign_id, headers.get("idempotency-key"))
    key, if_match = headers.get("idempotency-key"), parse_if_match(headers.get("if-match"))
    key = None if key is None else checked_key(key, "Idempotency-Key")
    return Call(call.principal, call.who, call.campaign_id, key, if_match)


async def _serve(request: Request, op: Operation) -> Response:
    engine, headers, log = engine_of(request), headers_of(request), log_of(request)
    op = op.named_by(request.path_params)
    log.operation, log.anonymous = op.name, op.anonymous
    await take_callers_turn(request, headers)
    if op.in_campaign:
        log.campaign_id = storable_id(request.path_params["campaign_id"])
    call = Call(Principal.from_headers(headers, address_of(request)), op.who, log.campaign_id)
    if op.upload:
        # A large file is taken only from someone who may send it.
        await admit(engine, call, op)
    try:
        call = _with_conditions(call, op, headers) if op.takes_key or op.takes_if_match else call
        values = await _values(request, op)
        as_markdown = op.markdown and responses.wants_markdown(request, values.pop("format", None))
    except Refusal as refusal:
        await reject(engine, call, op, refusal)
    is_read = op.method == "GET" and not (op.is_stream or op.is_public)
    # Watching costs a task, so a plain read is watched only if it is likely to queue.
    is_long = (op.may_take_long and not op.is_spooled) or (is_read and current_caller().is_busy)
    async with (
        until_disconnect(request) if is_long else _NOTHING,
        ReadSlot(engine.settings.database_seconds) if is_read else _NOTHING,
    ):
        result = await perform_with_headers(request, call, op, values)
        return await responses.respond(request, op, result.value, as_markdown=as_markdown)


def _endpoint(op: Operation) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            return await _serve(request, op)
        except ClientDisconnect:
            return Response(status_code=_CLIENT_LEFT)
        except Exception as error:
            return problem_response(request, error)

    endpoint.__name__ = endpoint.__qualname__ = op.name
    return endpoint


def _routing_order(op: Operation) -> tuple[bool, ...]:
    """The key by which routes are sorted. Play comes first, since routes are tried in turn. A fixed
    word such as `import` comes before an id in the same place."""
    is_play = op.tag in ("moves", "prompts") or op.has_etag
    return op.tag != "actions", not is_play, op.path.endswith("}"), op.method == "GET"


def add_operations(app: FastAPI) -> None:
    for op in sorted([*OPERATIONS.values(), *STREAMS.values()], key=_routing_order):
        app.router.add_api_route(
            op.path,
            _endpoint(op),
            methods=[op.method],
            name=op.name,
            operation_id=to_camel(op.name),
            summary=op.name.replace("_", " ").capitalize(),
            description=op.description,
            tags=[op.tag],
            response_model=dict[str, Any] if op.output in (Binary, Document) else op.output,
            response_description="Success.",
            route_class_override=OperationRoute,
        )
