"""Following a campaign live."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any, Literal, NamedTuple

from pydantic import Field
from pydantic_core import to_json

from degoya.engine.access.call import Call, TableCall
from degoya.engine.core import Engine
from degoya.engine.reading.cursor import Cursor
from degoya.engine.reading.follower import Batch
from degoya.engine.reading.merging import merged
from degoya.engine.reading.metadata_follower import MetadataFollower
from degoya.engine.reading.patch_stream import CampaignUpdate, PatchStream
from degoya.engine.reading.view_cache import Tagged
from degoya.fairness.callers import current_caller
from degoya.game.history import Entry
from degoya.game.model import Model
from degoya.game.phrase import Phrase, Refusal
from degoya.operations.actions import menu_of
from degoya.operations.definition import C, OperationGroup
from degoya.views.actions import ActionView
from degoya.views.campaign import CampaignView
from degoya.views.live.rendering import Pieces, as_json
from degoya.views.log import EntryView
from degoya.views.menu import Menu, json_of
from degoya.views.plugin_metadata import MetadataChangesView
from degoya.views.viewer import View

operation = OperationGroup("log")


def _if_any(**more: Any) -> Any:
    """Declare a field that is left out when it has no value."""
    return Field(None, json_schema_extra={"x-omitted": True}, **more)


class PatchOperationView(View):
    """One step of a JSON Patch (RFC 6902)."""

    op: Literal["add", "remove", "replace", "move"]
    """`move` is sent only with `compact=true`."""
    source: str = _if_any(alias="from")
    path: str
    value: Any = _if_any()


class StreamEntryView(EntryView):
    """The data of one server-sent event."""

    campaign: CampaignView | None = _if_any()
    """With `campaign=true`, the campaign as it is now. With `patch=true`, the campaign at this
    version, on the first entry and on any other that has no `patch`."""
    patch: list[PatchOperationView] = _if_any()
    """With `patch=true`: what turns the campaign before this entry into the one after it."""
    actions: list[ActionView] = _if_any()
    """With `actions=true`, all the reader's actions as they are now. With `changed_only`, those
    that this connection has not been sent in their present form."""
    action_ids: list[str] = _if_any()
    """With `changed_only`, the ids of all the reader's actions, in their order."""


class _SentActions:
    """Remembers which actions one connection holds, so that only the changed ones are sent."""

    def __init__(self) -> None:
        self._hashes: set[int] = set()

    def changes(self, menu: Menu) -> bytes:
        """The fields `actions` and `action_ids`, as members of a JSON object."""
        now = {hash(each.json): each for each in menu.actions}
        changed = json_of([each for key, each in now.items() if key not in self._hashes])
        self._hashes = set(now)
        return b'"actions":%s,"action_ids":%s' % (changed, to_json(menu.ids))


class Change(NamedTuple):
    """One item of a stream."""

    entry: Entry
    now: Tagged
    """The campaign as it is now, which may be ahead of the entry."""
    campaign: Pieces | None = None
    """The rendered campaign, if it is to be sent."""
    update: CampaignUpdate | None = None
    menu: Menu | None = None
    sent_actions: _SentActions | None = None

    @property
    def cursor(self) -> str:
        return f"{self.entry.version}.{self.entry.id}"

    def json(self) -> bytes:
        data = self.now.cache.entry_json(self.now.viewer, self.now.entry_id, self.entry)
        if self.menu and self.sent_actions:
            data = b"%s,%s}" % (data[:-1], self.sent_actions.changes(self.menu))
        elif self.menu:
            data = b'%s,"actions":%s}' % (data[:-1], json_of(self.menu.actions))
        if self.update:
            name = b"patch" if self.update.is_patch else b"campaign"
            return b'%s,"%s":%s}' % (data[:-1], name, self.update.json)
        return as_json(self.campaign, data[:-1] + b',"campaign":', b"}") if self.campaign else data


class StreamLog(Model):
    after: str | None = None
    """Where to start: a version, or the id of the last event seen. By default, from now.
    `Last-Event-ID` overrides this."""
    campaign: bool = False
    """Send the fresh campaign with each entry."""
    patch: bool = False
    """Send the campaign with the first entry, and a JSON Patch with each later one. This overrides
    `campaign`."""
    compact: bool = False
    """With `patch`, also use the operation `move` where that makes a patch shorter."""
    actions: bool = False
    """Send the reader's fresh actions with each entry."""
    barred: bool = False
    """With `actions`, also send a Keeper those that only `force` would allow."""
    changed_only: bool = False
    """With `actions`, send only those that are new or changed, and `action_ids` for the whole list.
    The first entry of each connection has them all."""
    metadata: bool = False
    """Also send events of the type `metadata`, with no id and the data `{is_whole, changed,
    removed}`: first all the metadata that the caller may see, and then its changes."""


async def _changes_in(
    engine: Engine,
    batch: Batch | None,
    sent: StreamLog,
    patches: PatchStream,
    held: _SentActions | None,
) -> AsyncIterator[Change | None]:
    if not (batch and batch.entries):
        yield None
        return
    now, entries = Tagged(engine.views, batch.call.viewer, batch.call.head.entry_id), batch.entries
    menu = (
        await menu_of(engine, batch.call, now.viewer, barred=sent.barred) if sent.actions else None
    )
    if not sent.patch:
        campaign = await now.pieces() if sent.campaign else None
        for entry in entries:
            yield Change(entry, now, campaign, menu=menu, sent_actions=held)
        return
    unsent = iter(entries)
    async for update in patches.updates(batch.call, entries):
        yield Change(next(unsent), now, update=update, menu=menu, sent_actions=held)


async def _changes(
    engine: Engine, call: Call, cursor: Cursor | None, sent: StreamLog
) -> AsyncGenerator[Change | None]:
    """Yield each change, and None for each heartbeat."""
    patches = PatchStream(engine.repository, engine.views, compact=sent.compact)
    held = _SentActions() if sent.changed_only else None
    async with aclosing(engine.follower.follow(call, cursor)) as batches:
        async for batch in batches:
            async for change in _changes_in(engine, batch, sent, patches, held):
                yield change
                # A reader who has caught up sleeps, and the follower then waits for its turn.
                if change and batch and change.entry.version < batch.call.head.state.version:
                    await current_caller().wait_turn()
            # An idle stream must not keep an old state alive.
            del batch, change


@operation(
    f"GET {C}/stream",
    who="reader",
    output=StreamEntryView,
    is_stream=True,
    refusals=("history_changed",),
)
async def stream_log(
    engine: Engine, call: TableCall, sent: StreamLog
) -> AsyncGenerator[Change | MetadataChangesView | None]:
    """Follow the log as server-sent events: each entry once and in order, with `VERSION.ENTRY_ID`
    as its id, and comments as heartbeats. A refusal in mid-stream comes as a last event of the
    type `problem`. A cursor that is not in the log gets `history_changed`."""
    cursor = None if sent.after is None else Cursor.parse(sent.after)
    if sent.after is not None and cursor is None:
        raise Refusal.invalid("after", Phrase("invalid-cursor"))
    changes = _changes(engine, Call(*call.terms()), cursor, sent)
    if not sent.metadata:
        return changes
    metadata = MetadataFollower(engine.db, engine.authorizer, Call(*call.terms()))
    return merged(changes, metadata.follow(engine.wakeups))
