"""The `/graphql` endpoint, which builds its schema when the first request for it arrives."""

import asyncio

from fastapi import FastAPI
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send


def _build_app() -> ASGIApp:
    from degoya.api.graphql.app import GraphQLApp

    return GraphQLApp()


class _LazyApp:
    """Importing Strawberry and building the schema would be a fifth of the service's start-up,
    and many servers are never asked for GraphQL. A thread builds it, so that play goes on."""

    def __init__(self) -> None:
        self._app: ASGIApp | None = None
        self._building = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._app is None:
            async with self._building:
                if self._app is None:
                    self._app = await asyncio.to_thread(_build_app)
                    for callback in scope["app"].state.after_loading:
                        callback()
        await self._app(scope, receive, send)


def add_graphql(app: FastAPI) -> None:
    lazy = _LazyApp()
    app.router.routes.append(Route("/graphql", lazy, methods=["GET", "POST"]))
    app.router.routes.append(WebSocketRoute("/graphql", lazy))
