import asyncio
import time

_TURN_SECONDS = 0.001


class Pacer:
    """Long work calls `rest` often, so that other tables keep playing meanwhile."""

    def __init__(self) -> None:
        self._since = time.perf_counter()

    async def rest(self) -> None:
        if time.perf_counter() - self._since > _TURN_SECONDS:
            await asyncio.sleep(0)
            self._since = time.perf_counter()
