"""A load generator on bare sockets, so that it costs a small part of what it measures."""

import asyncio
import re
import time
from dataclasses import dataclass, field

import uvloop

CONNECTIONS = 16
_LENGTH = re.compile(rb"content-length: (\d+)")


def request(method, path, token="", body=b"", **headers):
    lines = [f"{method} {path} HTTP/1.1", "Host: bench", f"Authorization: Bearer {token}"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    lines += ["Content-Type: application/json", f"Content-Length: {len(body)}"]
    return "\r\n".join(lines).encode() + b"\r\n\r\n" + body


@dataclass
class Tally:
    count: int = 0
    seconds: float = 0
    own_cpu: float = 0
    latencies: list = field(default_factory=list)

    @property
    def rate(self):
        return self.count / self.seconds


class _Caller(asyncio.Protocol):
    """Sends the script's next request as soon as the last is answered."""

    def __init__(self, script, tally):
        self.script, self.tally, self.buffer = script, tally, b""
        self.done = asyncio.get_running_loop().create_future()

    def connection_made(self, transport):
        self.transport = transport

    def start(self, until):
        self.until = until
        self._send(next(self.script))

    def _send(self, data):
        self.sent_at = time.perf_counter()
        self.transport.write(data)

    def data_received(self, data):
        self.buffer += data
        head, gap, body = self.buffer.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not gap or (length and len(body) < int(length[1])):
            return
        self.buffer, now = b"", time.perf_counter()
        self.tally.count += 1
        self.tally.latencies.append(now - self.sent_at)
        try:
            following = self.script.send((int(head[9:12]), body))
        except StopIteration:
            following = None
        except Exception as error:
            return self.done.set_exception(error)
        if following and now < self.until:
            self._send(following)
        else:
            self.done.set_result(None)

    def connection_lost(self, error):
        if not self.done.done():
            self.done.set_exception(ConnectionError("the server hung up"))


async def drive_async(ports, script, seconds, connections=CONNECTIONS):
    """`script()` makes a generator that yields requests and is sent each status and body. Every
    request is awaited, so all that was sent is also counted."""
    loop, tally, callers = asyncio.get_running_loop(), Tally(), []
    for at in range(connections):
        callers.append(caller := _Caller(script(), tally))
        await loop.create_connection(lambda c=caller: c, "127.0.0.1", ports[at % len(ports)])
    began, cpu = time.perf_counter(), time.process_time()
    for caller in callers:
        caller.start(began + seconds)
    try:
        await asyncio.gather(*(caller.done for caller in callers))
    finally:
        for caller in callers:
            caller.transport.close()
    tally.seconds, tally.own_cpu = time.perf_counter() - began, time.process_time() - cpu
    return tally


def drive(*arguments, **options):
    return uvloop.run(drive_async(*arguments, **options))


class Listener(asyncio.Protocol):
    """One open stream, which counts its events."""

    def __init__(self, opening):
        self.opening, self.events = opening, 0
        self.opened = asyncio.get_running_loop().create_future()

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.opening)

    def data_received(self, data):
        if not self.opened.done():
            self.opened.set_result(int(data[9:12]))
        self.events += data.count(b"\ndata: ")
