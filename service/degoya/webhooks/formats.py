"""What each kind of receiver is sent, and what its refusals mean."""

import base64
import re
import secrets
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version

from pydantic_core import to_json
from standardwebhooks import Webhook

from degoya.game.history import Entry
from degoya.game.state.campaign import Seat
from degoya.store.webhooks import PUSH
from degoya.views.log import EntryView
from degoya.views.markdown import escape_around_links
from degoya.views.push import push_messages
from degoya.views.viewer import Viewer
from degoya.views.waiting import waiting_notice
from degoya.views.webhooks import (
    DeliveredEntryView,
    DeliveryView,
    WaitingDeliveryView,
    WaitingEntryView,
)

DISCORD_LENGTH = 2000
_NOT_SPACE = re.compile(r"\S")
_NO_LINK_PREVIEWS = 4
_FORUM_NEEDS_A_POST = 220001
# Discord's codes for an empty or invalid message, and for one that a filter has blocked.
_ABOUT_ONE_MESSAGE = {20009, 50006, 50035, 200000, 200001, 220005, 240000}
# Discord may block a caller whose User-Agent lacks the form `DiscordBot (address, version)`.
_DISCORD_AGENT = f"DiscordBot (urn:degoya, {version('degoya')})"


@dataclass(frozen=True)
class Format:
    bodies: Callable[[Viewer, Entry, Seat | None], list[bytes]]
    """The messages for an entry. The seat is given for a webhook that is a seat's own."""
    signed: bool
    gone: tuple[int, ...]
    """The statuses which mean that the receiver no longer exists."""
    unwanted: tuple[int, ...] = ()
    """Statuses that say this one message will never be taken."""
    query: Mapping[str, str] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    fatal: Callable[[int], str | None] = lambda code: None
    """Takes the error code of a 400 answer. Returns a reason to pause the webhook if every message
    would get that error, and otherwise None."""


def new_signing_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def signature(secret: str, message_id: str, body: bytes) -> dict[str, str]:
    now = datetime.now(UTC)
    return {
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(message_id, now, body.decode()),
    }


def _as_entry(
    bodies: Callable[[str, EntryView], list[bytes]],
) -> Callable[[Viewer, Entry, Seat | None], list[bytes]]:
    def of(table: Viewer, entry: Entry, seat: Seat | None) -> list[bytes]:
        view = waiting_notice(table, entry, seat) if seat else EntryView.of(table, entry)
        return bodies(table.campaign_id, view) if view else []

    return of


def _push(viewer: Viewer, entry: Entry, seat: Seat | None) -> list[bytes]:
    return [to_json(message) for message in push_messages(viewer, entry, seat)] if seat else []


def _json(campaign_id: str, entry: EntryView) -> list[bytes]:
    if isinstance(entry, WaitingEntryView):
        return [WaitingDeliveryView(timestamp=entry.at, data=entry).model_dump_json().encode()]
    data = DeliveredEntryView(**entry.__dict__, campaign_id=campaign_id)
    return [DeliveryView(timestamp=entry.at, data=data).model_dump_json().encode()]


def _length(text: str) -> int:
    """The text's length once escaped. An emoji counts as two, which is the stricter way to
    count."""
    return len(escape_around_links(text).encode("utf-16-le")) // 2


def _first_piece(text: str) -> str:
    ends = range(1, min(len(text), DISCORD_LENGTH) + 1)
    end = bisect_right(ends, DISCORD_LENGTH, key=lambda end: _length(text[:end]))
    if end == len(text):
        return text
    pause = next((at for gap in "\n " if (at := text.rfind(gap, end // 2, end)) > 0), end - 1)
    return text[: pause + 1]


def discord_messages(text: str) -> Iterator[str]:
    """Split a text into messages, escaping each after the cut so that no escape is cut in two."""
    text, at = text.rstrip(), 0
    while start := _NOT_SPACE.search(text, at):
        ahead = text[start.start() : start.start() + DISCORD_LENGTH + 1]
        piece = ahead if len(ahead) < DISCORD_LENGTH // 10 else _first_piece(ahead)
        yield escape_around_links(piece.rstrip())
        at = start.start() + len(piece)


def _discord(campaign_id: str, entry: EntryView) -> list[bytes]:
    events = [event for event in entry.events if not event.empty]
    told = [entry] if isinstance(entry, WaitingEntryView) else events
    return [
        to_json({"content": content, "allowed_mentions": {"parse": []}, "flags": _NO_LINK_PREVIEWS})
        for content in discord_messages("\n".join(each.text for each in told))
    ]


def _discord_fatal(code: int) -> str | None:
    if code in _ABOUT_ONE_MESSAGE:
        return None
    return "forum_channel" if code == _FORUM_NEEDS_A_POST else "channel_refused"


FORMATS: dict[str, Format] = {
    # A push service keeps a message for a week, in case the phone is off.
    PUSH: Format(
        _push,
        signed=False,
        gone=(404, 410),
        unwanted=(400, 413),
        headers={
            "Content-Type": "application/octet-stream",
            "Content-Encoding": "aes128gcm",
            "TTL": str(7 * 24 * 3600),
            "Urgency": "high",
        },
    ),
    "json": Format(_as_entry(_json), signed=True, gone=(410,)),
    # Without `wait`, Discord says yes before it has looked at the message.
    "discord": Format(
        _as_entry(_discord),
        signed=False,
        gone=(401, 404, 410),
        unwanted=(400,),
        query={"wait": "true"},
        headers={"User-Agent": _DISCORD_AGENT},
        fatal=_discord_fatal,
    ),
}
