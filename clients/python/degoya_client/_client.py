"""The client."""

from __future__ import annotations

import copy
import json
import secrets
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack
from urllib.parse import quote

from degoya_client._device_flow import DeviceCode, run_device_flow
from degoya_client._http import Transport
from degoya_client._stream import Connect, FeedUpdate, Update, follow_campaign, follow_feed

if TYPE_CHECKING:
    from degoya_client.schema import Action, Campaign

Query = Mapping[str, str | int | bool | list[str] | None]
Body = Mapping[str, Any] | bytes
Values = Mapping[str, list[str] | str | int | bool]


class Options(TypedDict, total=False):
    token: str | None
    campaign_id: str | None
    """A path that does not start with `/v1/` lies under this campaign."""
    user: str | None
    """Sent as `Degoya-User`."""
    view: str | None
    """Sent as `Degoya-View`. With `table`, no answer holds a secret."""
    language: str | None
    """By default, the campaign's."""
    tries: int
    """How often a request is sent before its failure is final. By default, 5."""
    timeout: float
    """The seconds that one try may take. By default, 30."""


class RequestOptions(TypedDict, total=False):
    query: Query
    key: str | None
    """The idempotency key. By default, a random one."""
    if_version: int | None
    """Run only at this version of the campaign."""


class ActOptions(TypedDict, total=False):
    key: str | None
    """The idempotency key. By default, a random one."""
    if_version: int | None
    """Run only at this version of the campaign."""
    ask_first: bool
    """No warning was shown, so refuse if the action now has one."""
    force: bool
    """A Keeper goes past the rule that bars the action."""
    dice: list[int] | None
    """The faces of real dice, where the action `takes_dice`."""


class Client:
    """One caller of one server. Use it in `async with`, or `close` it."""

    def __init__(self, url: str, **options: Unpack[Options]) -> None:
        """`url` may end in a path prefix."""
        self.url = url.rstrip("/")
        self._options = _checked(options)
        self._transport = Transport()

    @property
    def token(self) -> str | None:
        return self._options.get("token")

    @property
    def campaign_id(self) -> str | None:
        return self._options.get("campaign_id")

    def with_options(self, **options: Unpack[Options]) -> Self:
        """A client with some options changed. The two share their connections."""
        changed = copy.copy(self)
        changed._options = self._options | _checked(options)
        return changed

    async def close(self) -> None:
        await self._transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    async def get(self, path: str = "", /, **query: str | int | bool | list[str] | None) -> Any:
        """Read something. With no path, the whole campaign."""
        return await self.request("GET", path, query=query)

    async def post(
        self, path: str, body: Body | None = None, **options: Unpack[RequestOptions]
    ) -> Any:
        return await self.request("POST", path, {} if body is None else body, **options)

    async def request(
        self, method: str, path: str, body: Body | None = None, **options: Unpack[RequestOptions]
    ) -> Any:
        """The answer's JSON, or a `Problem`. Every try has the same key, so a command lands once.

        A body of bytes is sent as it is, and a picture comes back as bytes.
        """
        headers = self._headers()
        if method != "GET":
            headers["Idempotency-Key"] = options.get("key") or secrets.token_hex(16)
        if (version := options.get("if_version")) is not None:
            headers["If-Match"] = f'"{version}"'
        sent = {"data": body} if body is None or isinstance(body, bytes) else {"json": dict(body)}
        query = _encoded(options.get("query", {}))
        return await self._send(method, self._address(path), headers=headers, params=query, **sent)

    async def campaign(self) -> Campaign:
        """The whole campaign, as `get()` gives it, with its type."""
        campaign: Campaign = await self.get()
        return campaign

    async def actions(self, *, barred: bool = False) -> list[Action]:
        """All that the caller can do in play now, most pressing first. `barred` adds what a Keeper
        could do with `force`."""
        return list((await self.get("/actions", barred=barred or None))["actions"])

    async def act(
        self, action: Action | str, values: Values | None = None, **options: Unpack[ActOptions]
    ) -> Any:
        """Do an action, given whole or by its id, and return its command's receipt."""
        id = quote(action if isinstance(action, str) else action["id"], safe="")
        key, version = options.pop("key", None), options.pop("if_version", None)
        body = {"values": dict(values or {}), **options}
        return await self.post(f"/actions/{id}", body, key=key, if_version=version)

    def follow(
        self, *, after: str | int | None = None, actions: bool = False, barred: bool = False
    ) -> AsyncGenerator[Update]:
        """Every entry of the campaign's log, once and in order, whatever happens to the connection.

        `after` is a version or an update's `cursor`; by default, now. A refusal that will not pass,
        such as a lost seat, is raised as a `Problem`. With `actions`, each update has the caller's.
        """

        async def read() -> tuple[Campaign, list[Action]]:
            return await self.campaign(), await self.actions(barred=barred) if actions else []

        connect = self._connector(
            "/stream",
            patch=True,
            compact=True,
            actions=actions,
            barred=barred,
            changed_only=actions,
        )
        return follow_campaign(read, connect, None if after is None else str(after))

    def follow_all(
        self, *, after: str | None = None, users: bool = False
    ) -> AsyncGenerator[FeedUpdate]:
        """The entries of every campaign that the caller may read, on one connection.

        For a bot's account, that is wherever its users sit. `after` is an update's `cursor`.
        With `users`, each entry has what those users see of it, and their new actions.
        """
        return follow_feed(self._connector("/v1/stream", users=users), after)

    async def authorize(
        self, client_id: str, scopes: Iterable[str], on_code: Callable[[DeviceCode], object]
    ) -> Self:
        """Ask a person for a token by the OAuth device flow, and return a client that has it.

        `on_code` shows them where to approve, and may be a coroutine function. If they refuse or
        the code runs out, the `Problem` has the code `access_denied` or `expired_token`.
        """
        granted = await run_device_flow(self._post_form, client_id, scopes, on_code)
        return self.with_options(token=granted["access_token"], campaign_id=granted["campaign_id"])

    async def revoke(self) -> None:
        """Give this client's token up, so that it works no more."""
        await self._post_form("revoke", {"token": self.token or ""})

    def _connector(self, path: str, **flags: bool) -> Connect:
        query = {name: True for name, is_set in flags.items() if is_set}
        address, headers = self._address(path), self._headers()
        return lambda cursor: self._transport.events(
            address, headers=headers, params=_encoded({**query, "after": cursor})
        )

    async def _post_form(self, endpoint: str, form: dict[str, str]) -> Any:
        return await self._send("POST", f"{self.url}/v1/oauth/{endpoint}", data=form)

    async def _send(self, method: str, address: str, **parts: Any) -> Any:
        tries, seconds = self._options.get("tries", 5), self._options.get("timeout", 30)
        return await self._transport.request(method, address, tries, seconds, **parts)

    def _address(self, path: str) -> str:
        if path.startswith("/v1/"):
            return f"{self.url}{path}"
        if not self.campaign_id or path[:1] not in ("", "/"):
            raise ValueError(f"{path!r} must start with /v1/, or with / and have a campaign_id.")
        return f"{self.url}/v1/campaigns/{quote(self.campaign_id, safe='')}{path}"

    def _headers(self) -> dict[str, str]:
        headers = {
            "Authorization": f"Bearer {self.token}" if self.token else None,
            "Degoya-User": self._options.get("user"),
            "Degoya-View": self._options.get("view"),
            "Accept-Language": self._options.get("language"),
        }
        return {name: value for name, value in headers.items() if value is not None}


def _checked(options: Options) -> Options:
    # A misspelt `view` or `user` would otherwise show secrets, or act as the wrong person.
    if unknown := options.keys() - Options.__optional_keys__:
        raise TypeError(f"Unknown options: {', '.join(sorted(unknown))}")
    return options


def _encoded(query: Query) -> list[tuple[str, str]]:
    return [
        (name, value if isinstance(value, str) else json.dumps(value))
        for name, given in query.items()
        for value in (given if isinstance(given, list) else [given])
        if value is not None
    ]
