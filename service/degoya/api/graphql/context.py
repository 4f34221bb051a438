"""What the resolvers of one GraphQL operation share."""

import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, TypeVar

from graphql import GraphQLError
from starlette.requests import HTTPConnection

from degoya.api.graphql.spelling import respelled, with_graphql_fields
from degoya.api.problems import drop_tracebacks, problem_of
from degoya.api.requests import address_of
from degoya.engine.access.principal import Principal, language_of
from degoya.engine.reading.sizes import items_in
from degoya.game.phrase import Phrase, Refusal
from degoya.views.lookup import Link
from degoya.views.viewer import Viewer

T = TypeVar("T")
MOST_LINKED = 5000
"""How many objects one root field may reach through links, which can run in circles."""


@dataclass
class Root:
    """What the fields below one root field share."""

    viewer: Viewer | None = None
    past_version: int | None = None
    """The version that the root field asked for, if it asked for one."""
    read: object = None
    """The name and arguments of a query's root field, by which a repeat of it is recognised."""
    output: object = None
    links_left: float = MOST_LINKED
    _built: dict[object, Any] = field(default_factory=dict)

    @cached_property
    def items(self) -> int:
        """How many records building one view may go through."""
        return items_in(self.viewer.state) if self.viewer else 1

    def once(self, key: object, build: Callable[[], T]) -> T:
        if key not in self._built:
            self._built[key] = build()
        built: T = self._built[key]
        return built

    def follow(self, link: Link, view: Any) -> object:
        if self.viewer is None or self.links_left < 0:
            raise too_much(Phrase("refusal-query-cost", limit=MOST_LINKED))
        key = (id(link), getattr(view, link.by))
        found = self.once(key, partial(link.follow, self.viewer, view))
        self.links_left -= len(found) if isinstance(found, list) else 1
        return found


@dataclass
class Context:
    connection: HTTPConnection
    headers: Mapping[str, str]
    """The request's headers and, on a WebSocket, those sent in `connection_init`."""
    idempotency_key: str | None = None
    """The `Idempotency-Key` header, if the operation is a lone mutation over HTTP."""
    has_one_root: bool = False
    """The operation came over HTTP, and has only one root field."""
    query: str = ""
    tokens: int = 0
    """The size of the parsed document, which a subscription keeps in memory."""
    root: Root = field(default_factory=Root)
    """The root field that is running now. Root fields run one after another."""

    def principal(self) -> Principal:
        return Principal.from_headers(self.headers, address_of(self.connection))

    def error(self, error: Exception) -> GraphQLError:
        language = language_of(self.headers.get("accept-language", ""))
        error = with_graphql_fields(error) if isinstance(error, Refusal) else error
        problem, retry_after = problem_of(self.connection, error, language)
        extensions: dict[str, Any] = {
            "code": problem.code,
            "status": problem.status,
            "overridable": problem.overridable,
            "errors": [
                {"field": each.field, "message": respelled(each.message)} for each in problem.errors
            ],
        }
        if retry_after:
            extensions["retryAfter"] = retry_after
        return GraphQLError(respelled(problem.detail), extensions=extensions)


class RequestError(GraphQLError):
    """A fault in the request itself. Over HTTP it gets `status`, whatever `Accept` says."""

    def __init__(self, error: GraphQLError, status: int) -> None:
        super().__init__(error.message, extensions=error.extensions)
        self.status = status


def give_codes(errors: Iterable[GraphQLError]) -> None:
    """Give every error a `code`, and log and hide those that are faults of the service."""
    for error in errors:
        if not (error.extensions and "code" in error.extensions):
            # An error of GraphQL's own is about the request, unless it arose within a field.
            error.extensions = {"code": "internal" if error.path else "invalid"}
            if error.path:
                logging.getLogger("degoya").error("fault", exc_info=error.original_error or error)
                error.message = "The service failed."
        drop_tracebacks(error)
        drop_tracebacks(error.original_error)


def too_much(why: Phrase) -> Refusal:
    return Refusal("too_large", why)
