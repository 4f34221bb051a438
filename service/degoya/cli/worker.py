"""Sets up one process of `degoya serve`: its logging, its interpreter and how it stops."""

import asyncio
import ctypes
import gc
import multiprocessing
import os
import platform
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from multiprocessing.process import BaseProcess
from types import FrameType

from starlette.types import ASGIApp

GRACE_SECONDS = 10
"""How long requests under way have to finish at a stop."""
_M_ARENA_MAX = -8  # From malloc.h.


def create_app() -> ASGIApp:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    # A collection stops every table. The first threshold is just above what a wave of requests
    # allocates. Under a higher one a full cache, which frees as much as it allocates, would pile up
    # in the young generation. The last is high because a full collection walks all the caches and
    # streams. It cannot be much higher, since validation leaves each GraphQL document in a cycle.
    gc.set_threshold(5000, 10, 200)
    # The loop gives up the GIL at each socket call, and would wait 5 ms for it beside a thread.
    sys.setswitchinterval(0.001)
    if platform.libc_ver()[0] == "glibc":
        # With an arena for each thread, memory that one thread frees is of no use to the others.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    # These imports are slow, and the other commands import this module without needing them.
    from degoya.api import app, connections, monitoring

    monitoring.configure_logging()
    service = app.create_app()
    service.state.after_loading.append(gc.freeze)
    run_engine = service.router.lifespan_context

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        async with run_engine(service):
            # Uvicorn waits for open responses before it stops, and a stream never ends by itself.
            _call_on_stop_signal(service.state.engine.follower.close_all)
            gc.freeze()  # Everything loaded so far stays, so the collector need not walk it.
            yield

    service.router.lifespan_context = lifespan
    return connections.through_connections(service)


def _call_on_stop_signal(callback: Callable[[], None]) -> None:
    """Run `callback` on the event loop at SIGINT or SIGTERM, as well as Uvicorn's own handler."""
    loop = asyncio.get_running_loop()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(handler := handlers[signal.Signals(number)]):
            handler(number, frame)

    for number in handlers:
        signal.signal(number, stop)


def _stop_after(parent: BaseProcess) -> None:
    """Stop this worker once `parent` is gone. A parent that gets `kill -9` cannot stop its
    workers, and they would keep its port."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(GRACE_SECONDS + 5)
    os._exit(1)
