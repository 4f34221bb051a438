"""The FastAPI application."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware import Middleware
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from degoya.api import oauth
from degoya.api.call_headers import CALL_HEADERS
from degoya.api.graphql.endpoint import add_graphql
from degoya.api.lifespan import lifespan
from degoya.api.middleware import HeadMiddleware, RequestLogMiddleware, RootPathMiddleware
from degoya.api.pages import add_pages
from degoya.api.problems import unrouted
from degoya.api.rest.openapi import DESCRIPTION, describe
from degoya.api.rest.routes import add_operations
from degoya.settings import Settings

_EXPOSED_HEADERS = [
    "ETag",
    "Retry-After",
    "X-Request-Id",
    "Content-Disposition",
    "Link",
    *CALL_HEADERS,
]


def create_app(settings: Settings | None = None) -> FastAPI:
    """Build the application. By default its settings come from the environment."""
    settings = settings or Settings()
    app = FastAPI(
        title="Degoya",
        version=version("degoya"),
        description=DESCRIPTION,
        lifespan=lifespan,
        redirect_slashes=False,
        openapi_url=None,  # `pages` serves the document, and a docs page that is pinned by hash.
        exception_handlers={HTTPException: unrouted},
        middleware=[
            Middleware(RequestLogMiddleware, access_log=settings.access_log),
            # There are no cookies, so any origin may call.
            Middleware(
                CORSMiddleware,
                allow_origins=["*"],
                allow_methods=["*"],
                allow_headers=["*"],
                allow_private_network=True,
                expose_headers=_EXPOSED_HEADERS,
                max_age=86400,
            ),
            Middleware(HeadMiddleware),
            Middleware(
                GZipMiddleware,
                minimum_size=4096,
                compresslevel=1,
                # Starlette goes through this list for each request, and its own is long.
                exclude_content_types=("text/event-stream", "image/png", "image/webp"),
            ),
        ],
    )
    if settings.root_path:
        app.add_middleware(RootPathMiddleware, root_path=settings.root_path)
    app.state.settings = settings
    app.state.after_loading = []  # These are called once GraphQL's schema has been built.
    add_graphql(app)  # Routes are tried in turn, so the one that serves every operation is first.
    add_operations(app)
    app.include_router(oauth.router)
    add_pages(app)
    describe(app)
    return app
