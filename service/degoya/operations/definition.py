"""What an operation is, and how a module declares its own."""

import inspect
import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_origin, get_type_hints

from pydantic import TypeAdapter

from degoya.engine.access.call import Who
from degoya.engine.access.scopes import Need
from degoya.engine.core import Engine
from degoya.game.model import Model
from degoya.settings import Settings

Handler = Callable[[Engine, Any, Any], Awaitable[Any]]
"""A handler takes the engine, the authorized call and the input, and returns the output or a
`Result`."""
H = TypeVar("H", bound=Handler)
T = TypeVar("T")

C = "/v1/campaigns/{campaign_id}"
BODY_BYTES = 2_000_000
ANSWER_BYTES = 32_000_000
_CALLERS: dict[Who, str] = {
    "keeper": " Keepers only.",
    "keeper_even_if_deleted": " Keepers only.",
    "player": " Players and Keepers.",
    "seat": " Any seat.",
}


class Nothing(Model):
    """The input of an operation that takes none."""


@dataclass(frozen=True)
class Document:
    """A file. REST streams it, and GraphQL gives it as a string."""

    media_type: str
    filename: str
    chunks: AsyncGenerator[str]


@dataclass(frozen=True)
class Binary:
    """A small file that is not text. REST sends its bytes, and GraphQL gives it in base64."""

    media_type: str
    data: bytes


class Page(list[T]):
    """One page of a long list. Pass one item more than `limit` to show that more follow."""

    def __init__(self, items: list[T], limit: int, key: Callable[[T], str]) -> None:
        super().__init__(items[:limit])
        self.next_after = key(self[-1]) if len(items) > limit else None
        """The `after` of the next page, if there is one."""


@dataclass(frozen=True)
class Operation:
    name: str
    method: str
    path: str
    tag: str
    doc: str
    who: Who
    input: type[Model]
    """The model of the input: the body or the query, and every id in the path but the
    campaign's."""
    output: Any
    handler: Handler
    scope: Need | None = None
    """Set this only where `operations/scopes.py` would derive the wrong one. An operation outside a
    campaign that takes a scope must itself keep to `call.principal.grant.campaign_id`."""
    is_command: bool = False
    """The operation adds an entry to a log, and takes an idempotency key and a version."""
    is_repeatable: bool = False
    """The operation is not a command, but takes an idempotency key: its handler uses a
    `RetryKey`."""
    trusts_cache: bool = False
    """The caller may be let in from the cache, since storing the command checks them again."""
    anonymous: bool = False
    """The operation is a safety tool, and must leave no trace of who called."""
    hides_sender: bool = False
    """The operation's entry does not say who sent it, so the call must not show its caller as
    present."""
    example: Mapping[str, Any] | None = None
    upload: Callable[[Settings], int] | None = None
    """The request's body is a file, given as the field `file`. This function gives its size
    limit."""
    query_flags: tuple[str, ...] = ()
    """Inputs of a write that REST takes in the query string."""
    is_spooled: bool = False
    """REST hands the file over unread, as an `Incoming`, which saves it to disk."""
    markdown: bool = False
    """REST gives the output's `markdown` alone to a caller who asks for that."""
    is_stream: bool = False
    """The handler returns an asynchronous generator, and `output` is the type of one item."""
    has_etag: bool = False
    """The handler returns a `Tagged` output."""
    has_revision: bool = False
    """The operation is about one value with a `revision` of its own, for `ETag` and `If-Match`."""
    is_paged: bool = False
    """The handler returns a `Page`."""
    may_take_long: bool = False
    """The operation is cancelled if its client disconnects."""
    refusals: tuple[str, ...] = ()
    """The operation's own refusal codes, beyond the ones that every operation of its kind has."""
    narrowed: "Callable[[Mapping[str, Any]], Operation | None] | None" = None
    """For an operation that stands in for others, as `do_action` does, this function finds the real
    one from the ids in a request's path."""

    def named_by(self, ids: Mapping[str, Any]) -> "Operation":
        return (self.narrowed and self.narrowed(ids)) or self

    @property
    def description(self) -> str:
        return " ".join(self.doc.split()) + _CALLERS.get(self.who, "")

    @cached_property
    def is_public(self) -> bool:
        return self.who in ("public", "visitor")

    @cached_property
    def path_ids(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    @cached_property
    def list_fields(self) -> set[str]:
        """The inputs that a query string gives by repeating their name."""
        fields = self.input.model_fields.items()
        return {name for name, field in fields if get_origin(field.annotation) in (tuple, list)}

    @cached_property
    def takes_key(self) -> bool:
        return self.is_command or self.is_repeatable

    @cached_property
    def takes_if_match(self) -> bool:
        return self.in_campaign and (
            self.is_command or (self.has_revision and self.method != "GET")
        )

    @cached_property
    def in_campaign(self) -> bool:
        return self.path.startswith(C)

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.output)


class OperationGroup:
    """The operations of one module, which must call the group `operation` for it to be found."""

    def __init__(self, tag: str = "") -> None:
        self._tag = tag
        self.operations: list[Operation] = []

    def __call__(
        self, route: str, *, who: Who, output: Any = None, tag: str = "", **traits: Any
    ) -> Callable[[H], H]:
        """Declare `async def name(engine, call, sent: Input) -> Output`. Give `output` where the
        return type does not say it."""

        def declare(handler: H) -> H:
            hints = get_type_hints(handler)
            method, path = route.split()
            operation = Operation(
                name=handler.__name__,
                method=method,
                path=path,
                tag=tag or self._tag,
                doc=inspect.getdoc(handler) or "",
                who=who,
                input=hints["sent"],
                output=output or hints["return"],
                handler=handler,
                **traits,
            )
            self.operations.append(operation)
            return handler

        return declare
