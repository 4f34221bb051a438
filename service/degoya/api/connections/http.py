"""Bounds the size of a request's head, and closes HTTP connections that have stalled."""

import asyncio
import re
import socket
from functools import cache
from http import HTTPStatus
from typing import Any

import httptools
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from degoya.api.connections import KEEP_ALIVE_SECONDS, MIDDLEWARE_KEY
from degoya.game.phrase import Phrase, Refusal
from degoya.settings import Settings
from degoya.views.problems import ProblemView
from degoya.views.words import Words

HEAD_BYTES = 100_000
MOST_PIPELINED = 200
_BYTES_A_HEADER = 100
_SLICE_BYTES = 8192
_OTHER_UPGRADE = re.compile(rb"\A((?:[^\r]++\r\n)+?)upgrade:(?![ \t]*websocket)[^\r]*\r\n", re.I)


@cache
def _stall_seconds() -> float:
    return Settings().slow_reader_seconds


def _last_response(status: int, media_type: str, body: str) -> bytes:
    return (
        f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\nconnection: close\r\n"
        f"content-type: {media_type}\r\ncontent-length: {len(body.encode())}\r\n\r\n{body}"
    ).encode()


@cache
def _head_too_large() -> bytes:
    refusal = Refusal("headers_too_large", Phrase("refusal-headers-too-large", limit=HEAD_BYTES))
    body = ProblemView.of(refusal, Words("en")).model_dump_json()
    return _last_response(431, "application/problem+json", body)


class _Requests:
    """How far a connection's requests have come, and the deadline for its next whole head.

    Uvicorn does not tell of a request's progress, so a second parser reads the same bytes and
    calls the `on_…` methods here."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.is_between = True
        self.head_bytes = 0
        """The size of the unfinished head, or of unfinished trailers."""
        self.unanswered = 0
        self.upgrade = b""
        self._deadline: asyncio.TimerHandle | None = None

    def on_message_begin(self) -> None:
        self.is_between, self.upgrade = False, b""

    def on_header(self, name: bytes, value: bytes) -> None:
        self.head_bytes += _BYTES_A_HEADER
        if name.lower() == b"upgrade":
            self.upgrade = value.strip().lower()

    def on_headers_complete(self) -> None:
        self.head_bytes = 0
        self.unanswered += 1
        self.cancel_deadline()

    def on_body(self, body: bytes) -> None:
        self.head_bytes = 0

    def on_message_complete(self) -> None:
        self.is_between = True

    async def answer(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        except RuntimeError:
            # Uvicorn tells only the last pipelined request that its client has left. An earlier
            # one finds out by writing to the closed transport, which is no fault of ours.
            if not self.transport.is_closing():
                raise
        finally:
            self.unanswered -= 1
            if not self.unanswered and not self.transport.is_closing():
                self.close_within(KEEP_ALIVE_SECONDS if self.is_between else _stall_seconds())

    def close_within(self, seconds: float) -> None:
        """Set the deadline. An earlier one stands, so that a client cannot keep the connection by
        sending a byte now and then."""
        loop = asyncio.get_running_loop()
        if not self._deadline or self._deadline.when() > loop.time() + seconds:
            self.cancel_deadline()
            self._deadline = loop.call_later(seconds, self.transport.close)

    def cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None


class HttpProtocol(HttpToolsProtocol):
    def __init__(self, app_state: dict[str, Any], **options: Any) -> None:
        self._requests = _Requests()
        self._observer = httptools.HttpRequestParser(self._requests)
        self._observer.set_dangerous_leniencies(lenient_data_after_close=True)  # As Uvicorn does.
        super().__init__(app_state=app_state | {MIDDLEWARE_KEY: self._requests.answer}, **options)

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._requests.transport = transport
        self._requests.close_within(_stall_seconds())
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux then drops a client that stops reading.
            milliseconds = round(min(_stall_seconds() * 1000, 2**31 - 1))
            client = transport.get_extra_info("socket")
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._requests.cancel_deadline()

    def data_received(self, data: bytes) -> None:
        requests, is_answering = self._requests, self._requests.unanswered > 0
        if requests.is_between:
            # Java's client offers HTTP/2 with a request, which Uvicorn would run without its body.
            data = _OTHER_UPGRADE.sub(rb"\1", data)
        if refusal := self._refusal_of(data):
            if not is_answering:
                requests.transport.write(refusal)
            requests.transport.close()
            return
        if not requests.unanswered:
            # The data is part of a head, or of a body that was refused before it had all come.
            requests.close_within(_stall_seconds())
        super().data_received(data)

    def _refusal_of(self, data: bytes) -> bytes | None:
        """The response with which to close the connection, if `data` takes it over a limit."""
        requests = self._requests
        try:
            for start in range(0, len(data), _SLICE_BYTES):
                piece = data[start : start + _SLICE_BYTES]
                requests.head_bytes += len(piece)
                self._observer.feed_data(piece)
                if requests.head_bytes > HEAD_BYTES:
                    return _head_too_large()
                if requests.unanswered > MOST_PIPELINED:
                    return _last_response(429, "text/plain", "Too many pipelined requests.")
        except httptools.HttpParserUpgrade:
            if requests.upgrade != b"websocket":
                return _last_response(400, "text/plain", "Only a WebSocket upgrade is supported.")
        except httptools.HttpParserError:
            pass  # Uvicorn meets the same error, and answers it.
        return None
