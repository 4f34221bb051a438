"""A webhook receiver on loopback, which answers as it is told to."""

import json
import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from time import monotonic
from typing import NamedTuple

from tests.support.waiting import until


class Reply(NamedTuple):
    status: int
    headers: tuple[tuple[str, str], ...] = ()
    body: bytes = b""


class Request(NamedTuple):
    path: str
    headers: dict[str, str]
    body: bytes
    status: int
    at: float

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        receiver = self.server.receiver
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = receiver.replies.popleft() if receiver.replies else receiver.usual
        headers = {name.lower(): value for name, value in self.headers.items()}
        receiver.requests.append(Request(self.path, headers, body, reply.status, monotonic()))
        receiver.answering.wait()
        with suppress(OSError):
            self.send_response(reply.status)
            for header in (("Content-Length", str(len(reply.body))), *reply.headers):
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(reply.body)

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Receiver:
    """Gives each of `replies` once, then `usual`. It hangs while `answering` is clear."""

    def __init__(self):
        self.requests, self.replies, self.usual = [], deque(), Reply(204)
        self.answering = threading.Event()
        self.answering.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.receiver = self
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/hook/private-path"

    def taken(self, count=0):
        """The requests that it has accepted, once there are `count` of them."""

        def accepted():
            return [request for request in self.requests if request.status < 300]

        until(lambda: len(accepted()) >= count)
        return accepted()

    def versions(self, count=0):
        return [request.json["data"]["version"] for request in self.taken(count)]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()
