"""What is served beside the APIs: probes, metrics, their docs and the web table."""

import asyncio
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.staticfiles import StaticFiles
from starlette.types import Lifespan, Scope

from degoya.api.graphql.http import socket_router
from degoya.api.monitoring import measure, metrics_page
from degoya.api.openapi import openapi_document
from degoya.store.database import Unavailable

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"


class _WebTable(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update({"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache"})
        return response


def _web_folder() -> Path:
    package = Path(__file__).parent.parent
    return package / "web" if (package / "web").is_dir() else package.parents[1] / "clients/web"


def pages(lifespan: Lifespan[FastAPI]) -> FastAPI:
    app = FastAPI(title="Degoya", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.openapi = openapi_document  # type: ignore[method-assign]

    @app.api_route("/docs", methods=["GET", "HEAD"])
    async def docs() -> Response:
        return FileResponse(Path(__file__).with_name("docs.html"))

    @app.get("/healthz")
    async def lives() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/readyz")
    async def can_serve(request: Request) -> Response:
        try:
            async with asyncio.timeout(3):
                await request.state.engine.db.sql("select from campaigns limit 1")
        except (Unavailable, TimeoutError):
            return JSONResponse({"status": "unavailable"}, 503, {"Retry-After": "1"})
        return JSONResponse({"status": "ok"})

    @app.get("/metrics")
    async def metrics(request: Request) -> Response:
        measure(request.state.engine)
        return Response(metrics_page(), media_type=CONTENT_TYPE_LATEST)

    app.include_router(socket_router())
    app.mount("/", _WebTable(directory=_web_folder(), html=True))
    return app
