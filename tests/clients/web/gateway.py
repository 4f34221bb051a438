"""A proxy that puts the service under a path prefix, and can act out an outage or an upgrade.

Playwright's own routes do not see all that a service worker fetches, so this is a real server."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from tests.support.client import Client

PREFIX = "/games/degoya"
_PASSED_ON = ("Content-Type", "Content-Security-Policy", "Degoya-Version")


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        gateway, build = self.server, self.server.build
        if gateway.is_down:
            return
        gateway.requests.append((self.path, self.headers["Page-Build"], build))
        address = gateway.service + self.path.removeprefix(PREFIX)
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        headers = self.headers.items()
        request = gateway.http.stream(self.command, address, headers=headers, content=body)
        with suppress(OSError, httpx.TransportError), request as answer:
            self.send_response(answer.status_code)
            for name in filter(answer.headers.get, _PASSED_ON):
                self.send_header(name, answer.headers[name])
            # The browser's own cache must not stand in for the worker's.
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            is_stream = "/stream" in self.path
            for piece in answer.iter_bytes() if is_stream else [answer.read()]:
                if gateway.is_down:
                    return
                self.wfile.write(piece.replace(gateway.first_build.encode(), build.encode()))

    do_GET = do_POST = do_PUT = relay

    def log_message(self, *line):
        pass


class Gateway(ThreadingHTTPServer):
    """Setting `build` is an upgrade. Setting `is_down` also cuts each stream at its next event."""

    request_queue_size = 50

    def __init__(self, service):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.service, self.url = service, f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.build = self.first_build = Client(service).fetch("GET", "/build.json").json()["id"]
        self.is_down = False
        self.requests = []
        """Each path, with the build that the page named in `Page-Build`, and the service's own."""
        self.http = httpx.Client(trust_env=False, timeout=60, verify=False)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
