"""Degoya's REST API and its stream."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import aiohttp

Json = dict[str, Any]

UNREACHABLE = "unreachable"
_PAUSES = (0.5, 1.0, 2.0)
_LONGEST_PAUSE = 10
_REQUEST = aiohttp.ClientTimeout(total=30)
# The server sends heartbeats, so a stream that stays silent this long is dead.
_STREAM = aiohttp.ClientTimeout(sock_connect=30, sock_read=90)


class Problem(Exception):
    """The server's refusal, or the lack of any answer."""

    def __init__(self, body: Json, retry_after: float = 0) -> None:
        super().__init__(body["detail"])
        self.code: str = body["code"]
        self.overridable: bool = body.get("overridable", False)
        self.retry_after = retry_after

    @property
    def may_pass(self) -> bool:
        return self.code in (UNREACHABLE, "rate_limited", "unavailable", "internal")


def _unreachable(why: object) -> Problem:
    return Problem({"code": UNREACHABLE, "detail": f"No answer ({str(why) or 'timed out'})."})


async def _check(response: aiohttp.ClientResponse) -> None:
    if response.ok:
        return
    if response.content_type != "application/problem+json":
        raise _unreachable(f"HTTP {response.status} from something that is not Degoya")
    wait = response.headers.get("Retry-After", "")
    raise Problem(json.loads(await response.read()), int(wait) if wait.isdecimal() else 0)


@dataclass(frozen=True)
class Service:
    url: str
    http: aiohttp.ClientSession


@asynccontextmanager
async def connect(url: str, token: str | None) -> AsyncIterator[Service]:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    # Each channel holds a stream open, so a bounded pool would starve the commands.
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(headers=headers, connector=connector) as http:
        yield Service(url, http)


@dataclass(frozen=True)
class Caller:
    """The bot's account, or one of its users. A path outside `/v1` is under the campaign."""

    service: Service
    campaign_id: str = ""
    user_id: str = ""
    language: str = ""
    table_view: bool = False

    def _address(self, path: str) -> str:
        inside = "" if path.startswith("/v1") else f"/v1/campaigns/{self.campaign_id}"
        return f"{self.service.url}{inside}{path}"

    def _headers(self, key: str = "") -> dict[str, str]:
        headers = {
            "Degoya-User": self.user_id,
            "Degoya-View": "table" if self.table_view else "",
            "Accept-Language": self.language,
            "Idempotency-Key": key,
        }
        return {name: value for name, value in headers.items() if value}

    async def _once(self, method: str, path: str, key: str, **parts: Any) -> Any:
        try:
            async with self.service.http.request(
                method, self._address(path), headers=self._headers(key), timeout=_REQUEST, **parts
            ) as response:
                await _check(response)
                return await response.json()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise _unreachable(error) from error

    async def _call(self, method: str, path: str, key: str, **parts: Any) -> Any:
        for pause in _PAUSES if key or method in ("GET", "PUT") else ():
            try:
                return await self._once(method, path, key, **parts)
            except Problem as problem:
                if not problem.may_pass or problem.retry_after > _LONGEST_PAUSE:
                    raise
                await asyncio.sleep(problem.retry_after or pause)
        return await self._once(method, path, key, **parts)

    async def get(self, path: str = "", **query: str | int) -> Any:
        texts = {k: v if isinstance(v, str) else json.dumps(v) for k, v in query.items()}
        return await self._call("GET", path, "", params=texts)

    async def send(self, method: str, path: str, body: Json | None = None, key: str = "") -> Any:
        """With a key it is safe to repeat, and is tried again when no answer comes."""
        given = body and {name: value for name, value in body.items() if value is not None}
        return await self._call(method, path, key, json=given)

    async def follow(self, after: str) -> AsyncGenerator[tuple[str, Json]]:
        """Each entry after the cursor, with its own cursor and the fresh campaign."""
        try:
            async with self.service.http.get(
                self._address("/stream"),
                params={"after": after, "campaign": "true"},
                headers=self._headers(),
                timeout=_STREAM,
            ) as response:
                await _check(response)
                async for fields in _events(response.content):
                    if fields.get("event") == "problem":
                        raise Problem(json.loads(fields["data"]))
                    if "data" in fields:
                        yield fields["id"], json.loads(fields["data"])
        except (aiohttp.ClientError, TimeoutError) as error:
            raise _unreachable(error) from error


async def _events(body: aiohttp.StreamReader) -> AsyncIterator[dict[str, str]]:
    # Not `readline`, which refuses a line as long as a large campaign.
    rest = b""
    async for chunk in body.iter_any():
        *blocks, rest = (rest + chunk).split(b"\n\n")
        for block in blocks:
            lines = (line.partition(": ") for line in block.decode().split("\n"))
            yield {name: value for name, _, value in lines}
