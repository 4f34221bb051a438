"""Reading an HTTP request, for REST and GraphQL alike."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import IO, Any

from pydantic_core import from_json
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from degoya.engine.access.principal import token_of
from degoya.engine.core import Engine
from degoya.fairness.bodies import HeldBody, append, temporary_file
from degoya.fairness.callers import set_caller
from degoya.game.phrase import Phrase, Refusal, too_large

BODY_KEY = "degoya.body"
PRIVATE = {
    "cache-control": "private, no-cache",
    "vary": "Authorization, Degoya-User, Degoya-View, Accept-Language",
}
"""The headers of any answer that depends on who asks."""
NEGOTIATED = PRIVATE | {"vary": PRIVATE["vary"] + ", Accept"}


def engine_of(connection: HTTPConnection) -> Engine:
    engine: Engine = connection.app.state.engine
    return engine


def address_of(connection: HTTPConnection) -> str:
    client = connection.scope.get("client")
    return client[0] if client else ""


def base_url(request: Request) -> str:
    """The service's address as the caller knows it, with no slash at the end."""
    return str(request.url.replace(path=request.scope.get("root_path", ""), query=""))


def _text(value: bytes) -> str:
    try:
        return value.decode()
    except UnicodeDecodeError:
        return value.decode("latin-1")


def headers_of(connection: HTTPConnection) -> dict[str, str]:
    """The request's headers, as UTF-8 where they are valid. Starlette reads headers as Latin-1, but
    a bot sends its users' ids in UTF-8."""
    return {name.decode("latin-1"): _text(value) for name, value in connection.scope["headers"]}


async def take_callers_turn(connection: HTTPConnection, headers: Mapping[str, str]) -> None:
    """Count the rest of this task as its caller's work, and wait for that caller's turn."""
    token = token_of(headers.get("authorization"))
    caller = engine_of(connection).authorizer.caller_for(token, address_of(connection))
    set_caller(caller)
    await caller.take_turn()


async def _receive_body(
    request: Request, limit: int, take: Callable[[bytes], Awaitable[None]]
) -> None:
    """Hand the body to `take` as it arrives, up to `limit` bytes. Its deadline starts again with
    each megabyte. Starlette's own limit would answer in plain text, before the caller is
    checked."""
    seconds, declared = engine_of(request).settings.slow_reader_seconds, 0
    if (length := request.headers.get("content-length", "")).isdecimal():
        declared = int(length)
    now, size, has_more = asyncio.get_running_loop().time, 0, True
    deadline = now() + seconds
    while has_more and max(size, declared) <= limit:
        try:
            async with asyncio.timeout_at(deadline):
                message = await request.receive()
        except TimeoutError:
            why = Phrase("refusal-slow-body", seconds=round(seconds))
            raise Refusal("request_timeout", why) from None
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        chunk, has_more = message.get("body", b""), message.get("more_body", False)
        if (size + len(chunk)) // 1_000_000 > size // 1_000_000:
            deadline = now() + seconds
        if (size := size + len(chunk)) <= limit:
            await take(chunk)
    if max(size, declared) > limit:
        raise too_large(limit)


async def read_body(request: Request, limit: int) -> bytes:
    """Read the whole body, which counts against the worker's budget until the request ends."""
    held: HeldBody = request.scope[BODY_KEY]
    chunks: list[bytes] = []

    async def keep(chunk: bytes) -> None:
        held.add(len(chunk))
        chunks.append(chunk)

    await _receive_body(request, limit, keep)
    return b"".join(chunks)


async def _save(file: IO[bytes], chunk: bytes) -> None:
    try:
        await asyncio.to_thread(append, file, chunk)
    except OSError as error:
        cause = {"cause": error.strerror}
        logging.getLogger(__name__).warning("cannot save an upload", extra=cause)
        raise Refusal("unavailable", Phrase("refusal-no-room-for-file")) from None


@asynccontextmanager
async def spooled_body(request: Request, limit: int) -> AsyncIterator[IO[bytes]]:
    """The body in a temporary file. The block is cancelled if the client leaves."""
    async with temporary_file() as file:
        await _receive_body(request, limit, partial(_save, file))
        async with until_disconnect(request):
            yield file


def parse_json(data: bytes | str, field: str = "body") -> Any:
    try:
        return from_json(data, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal.invalid(field, Phrase("invalid-json", cause=str(error))) from None


@asynccontextmanager
async def until_disconnect(request: Request) -> AsyncIterator[None]:
    """Cancel the block and raise `ClientDisconnect` if the client leaves. Read the body first."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        deadline.reschedule(0)

    try:
        async with asyncio.timeout(None) as deadline:
            watcher = asyncio.create_task(watch())
            try:
                yield
            finally:
                watcher.cancel()
    except TimeoutError:
        if deadline.expired():
            raise ClientDisconnect from None
        raise
