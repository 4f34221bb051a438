"""The real service, as a process on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.forking import ForkedCommand


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """`settings` are `DEGOYA_*` variables in lower case. Rate limits and the sending of webhooks
    are off unless asked for."""

    forked = False
    """The tests fork their servers, which is quick. The benchmark measures fresh processes."""

    def __init__(self, database_url, *arguments, **settings):
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self.limits = {}
        """Resource limits for a forked server."""
        self._arguments = arguments
        # On a busy machine a healthy database may miss the usual deadline.
        settings = {"rate_limit": 0, "webhook_senders": 0, "database_seconds": 60} | settings
        self.environment = os.environ | {"DATABASE_URL": database_url}
        self.environment |= {f"DEGOYA_{k.upper()}": str(v) for k, v in settings.items()}
        self._folder = tempfile.TemporaryDirectory(prefix="degoya-server-")
        self._log = Path(self._folder.name, "log")
        self._log.touch()

    def start(self, *, wait=True):
        serve = ["serve", "--port", str(self.port), *self._arguments]
        # Several workers are always fresh processes, and so is the parent that they watch.
        if self.forked and "--workers" not in serve:
            self.process = ForkedCommand(
                ["degoya", *serve],
                self.environment,
                limits=self.limits,
                stdout=self._log,
                stderr=self._log,
            )
        else:
            with self._log.open("a") as log:
                self.process = subprocess.Popen(
                    [sys.executable, "-m", "degoya", *serve],
                    env=self.environment,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
        return self.wait_until_ready() if wait else self

    def wait_until_ready(self):
        deadline = time.monotonic() + 120
        with httpx.Client(trust_env=False, verify=False) as http:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if http.get(f"{self.url}/readyz").is_success:
                        return self
                time.sleep(0.05)
        self.kill()
        raise AssertionError(f"the server did not start:\n{self.log()}")

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()  # A process that has only just been forked has no group yet.
        self.process.wait()

    def log(self):
        return self._log.read_text()

    def errors(self):
        """The lines of the log that would make an operator look. No client should cause one."""
        return [line for line in self.log().splitlines() if '"level": "error"' in line]

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        self._folder.cleanup()
