"""The ASGI application behind `/graphql`. Strawberry serves WebSockets and GraphiQL."""

import json
from contextlib import suppress
from typing import Any

from pydantic_core import to_jsonable_python
from starlette.requests import HTTPConnection, Request
from starlette.types import Receive, Scope, Send
from strawberry.asgi import GraphQL
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL

from degoya.api.graphql.http import PARAMETERS, answer
from degoya.api.graphql.schema import graphql_schema
from degoya.api.graphql.socket import SocketAdapter
from degoya.api.monitoring import log_of
from degoya.api.requests import headers_of, take_callers_turn


def _is_message(message: Any) -> bool:
    match message:
        case {"type": "subscribe", "id": str(), "payload": {"query": str()} as payload}:
            return all(isinstance(payload.get(k), kind | None) for k, kind in PARAMETERS.items())
        case {"type": "complete", "id": str()} | {"type": "connection_init" | "ping" | "pong"}:
            return True
    return False


def _wants_graphiql(request: Request) -> bool:
    is_browser = request.method == "GET" and "text/html" in request.headers.get("accept", "")
    return is_browser and "query" not in request.query_params


class GraphQLApp(GraphQL[Any, None]):
    websocket_adapter_class = SocketAdapter

    def __init__(self) -> None:
        super().__init__(
            graphql_schema(),
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            allowed_origins=["*"],  # Any origin is safe, because the API uses no cookies.
            max_subscriptions_per_connection=1000,
        )
        self._executable = graphql_schema()._schema

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            socket = HTTPConnection(scope)
            await take_callers_turn(socket, headers_of(socket))
            return await super().__call__(scope, receive, send)
        request = Request(scope, receive)
        log_of(request).operation = "graphql"
        if _wants_graphiql(request):
            response = await self.render_graphql_ide(request)
        else:
            response = await answer(self._executable, request)
        await response(scope, receive, send)

    def decode_json(self, data: str | bytes) -> object:
        """Read a WebSocket's message. Strawberry trusts its shape, and would fail silently."""
        # The JSON may be nested too deeply, or hold a number with too many digits.
        with suppress(RecursionError, ValueError):
            if _is_message(message := json.loads(data)):
                # The protocol allows a null payload, which Strawberry refuses.
                return {name: value for name, value in message.items() if value is not None}
        raise json.JSONDecodeError("", "", 0)

    def encode_json(self, data: Any) -> str:
        # Strawberry's own refusal of one operation too many is the only error with no code.
        if data.get("payload") == [{"message": "Subscription limit reached"}]:
            data["payload"][0]["extensions"] = {"code": "rate_limited", "status": 429}
        return json.dumps(data, separators=(",", ":"), default=to_jsonable_python)

    async def on_ws_connect(self, context: dict[str, Any]) -> None:
        """Keep the headers of `connection_init`. Each operation checks them anew."""
        payload = context["connection_params"]
        nested = payload.get("headers")
        given = payload | (nested if isinstance(nested, dict) else {})
        context["headers"] = {k.lower(): str(v) for k, v in given.items() if v is not None}
