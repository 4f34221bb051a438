"""An operation's output as an HTTP response: JSON, a file, or server-sent events."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from functools import partial
from io import BytesIO
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Scope, Send

from degoya.api.problems import language_asked, problem_of
from degoya.api.requests import NEGOTIATED, PRIVATE, until_disconnect
from degoya.api.rest.etags import is_held
from degoya.fairness.callers import current_caller
from degoya.fairness.long_work import answer_too_large, run_by_size
from degoya.game.phrase import Phrase, Refusal
from degoya.operations.definition import ANSWER_BYTES, Binary, Document, Operation
from degoya.operations.feed import FeedChange
from degoya.operations.streams import Change
from degoya.store.database import Unavailable
from degoya.views.campaign import CampaignView
from degoya.views.live.rendering import Pieces, as_json
from degoya.views.plugin_metadata import MetadataChangesView

_JSON = "application/json"
_LARGE_BYTES = 500_000
_HEARTBEAT = b": heartbeat\n\n"


class _Streamed(StreamingResponse):
    """Closes its generator when the client leaves. Starlette leaves that to the collector, and its
    task group leaves a hundred objects of each stream in cycles."""

    def __init__(self, chunks: AsyncGenerator[Any], headers: dict[str, str]) -> None:
        super().__init__(chunks, headers=PRIVATE | headers)
        self._chunks = chunks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_left = False

        async def receive_in_turn() -> Message:
            nonlocal has_left
            message = await receive()
            has_left = message["type"] == "http.disconnect"
            # Ending a stream takes work, and one caller may drop thousands of them at once.
            await current_caller().wait_turn()
            return message

        async def send_unless_left(message: Message) -> None:
            # A library may swallow the cancellation, and the server drops such messages silently.
            if has_left:
                raise ClientDisconnect
            await send(message)

        # An erasure or a restore can cut an export short. The response is then left unfinished, so
        # the server closes the connection, and the client knows that the file is not whole.
        with suppress(Unavailable, ClientDisconnect):
            async with aclosing(self._chunks), until_disconnect(Request(scope, receive_in_turn)):
                await self.stream_response(send_unless_left)


class _Large(Response):
    """A large response. Its caller may build no other until this one has been compressed."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.release()

    release: Callable[[], None]


async def _json(dump: Callable[[], bytes], headers: dict[str, str], items: int = 0) -> Response:
    turn = current_caller().large_answer
    await turn.acquire()
    try:
        body = await run_by_size(dump, items=items)
    except BaseException:
        turn.release()
        raise
    if len(body) < _LARGE_BYTES:
        turn.release()
        return Response(body, headers=headers, media_type=_JSON)
    response = _Large(body, headers=headers, media_type=_JSON)
    response.release = turn.release
    return response


def _list_json(views: list[Any], dump_list: Callable[[Any], bytes], limit: int = 0) -> bytes:
    """Serialise a list one item at a time, since one long call of Pydantic would hold the GIL."""
    out, comma = BytesIO(), b""
    out.write(b"[")
    for view in views:
        out.writelines([comma, dump_list([view])[1:-1]])
        comma = b","
        if limit and out.tell() > limit:
            raise answer_too_large(limit)
    out.write(b"]")
    return out.getvalue()


def _items_in(output: Any) -> int:
    """How many items `_dump` serialises one at a time."""
    if type(result := getattr(output, "result", None)) is CampaignView:
        return sum([len(value) for _, value in result if type(value) is list])
    return len(output) if type(output) is list else 0


def _dump(op: Operation, output: Any) -> bytes:
    if type(output) is list:
        return _list_json(output, op.adapter.dump_json, ANSWER_BYTES)
    if type(result := getattr(output, "result", None)) is not CampaignView:
        return op.adapter.dump_json(output)
    pieces: Pieces = {
        name: _list_json(value, to_json) if type(value) is list else to_json(value)
        for name, value in result
    }
    rest = op.adapter.dump_json(output, exclude={"result"})
    return as_json(pieces, rest[:-1] + b',"result":', b"}")


def wants_markdown(request: Request, format: str | None) -> bool:
    if format not in (None, "json", "markdown"):
        raise Refusal.invalid("format", Phrase("invalid-one-of", expected="json, markdown"))
    return format == "markdown" if format else "text/markdown" in request.headers.get("accept", "")


def _event(item: Change | FeedChange | MetadataChangesView | None) -> bytes:
    if item is None:
        return _HEARTBEAT
    if isinstance(item, MetadataChangesView):
        return b"event: metadata\ndata: %s\n\n" % item.model_dump_json().encode()
    data = item.json()
    return b"id: %s\n%s" % (item.cursor.encode(), b"data: %s\n\n" % data if data else _HEARTBEAT)


async def _event_stream(request: Request, changes: AsyncGenerator[Any]) -> Response:
    """Stream `changes` as server-sent events. The first item is awaited before the response starts,
    so that a refusal has its own status. FastAPI's event streams send 200 at once."""
    first = [_event(await anext(changes))]

    async def events() -> AsyncGenerator[bytes]:
        async with aclosing(changes):
            yield first.pop()
            try:
                while True:
                    yield _event(await anext(changes))
            except StopAsyncIteration:
                return
            except Refusal as refusal:
                problem, _ = problem_of(request, refusal, language_asked(request))
                yield b"event: problem\ndata: %s\n\n" % problem.model_dump_json().encode()

    return _Streamed(events(), {"content-type": "text/event-stream", "x-accel-buffering": "no"})


async def respond(request: Request, op: Operation, output: Any, *, as_markdown: bool) -> Response:
    if op.is_stream:
        return await _event_stream(request, output)
    if op.has_etag:
        headers = PRIVATE | {"etag": output.etag}
        if is_held(output.etag, request.headers.get("if-none-match")):
            return Response(status_code=304, headers=headers)
        return await _json(partial(as_json, await output.pieces()), headers)
    if isinstance(output, Document):
        disposition = f"attachment; filename*=UTF-8''{quote(output.filename, safe='')}"
        headers = {"content-type": output.media_type, "content-disposition": disposition}
        return _Streamed(output.chunks, headers)
    if isinstance(output, Binary):
        return Response(output.data, headers=PRIVATE, media_type=output.media_type)
    if as_markdown:
        return Response(output.markdown, headers=NEGOTIATED, media_type="text/markdown")
    headers = NEGOTIATED if op.markdown else PRIVATE
    if op.has_revision and op.method != "DELETE":
        headers = headers | {"etag": f'"{output.revision}"'}
    if op.is_paged and output.next_after is not None:
        query = request.url.include_query_params(after=output.next_after).query
        headers = headers | {"link": f'<?{query}>; rel="next"'}
    return await _json(partial(_dump, op, output), headers, _items_in(output))
