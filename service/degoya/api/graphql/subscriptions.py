"""The streams, as subscriptions."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import strawberry
from pydantic_core import from_json
from strawberry.scalars import JSON

from degoya.api.graphql.context import Context, Root
from degoya.api.graphql.types import optional, output_type, type_of
from degoya.api.requests import engine_of
from degoya.engine.access.call import Call, storable_id
from degoya.engine.reading.cursor import Cursor
from degoya.game.phrase import Phrase, Refusal
from degoya.operations import STREAMS
from degoya.operations.perform import perform
from degoya.store.database import Unavailable
from degoya.views.actions import ActionView
from degoya.views.campaign import CampaignView
from degoya.views.feed import FeedEntryView
from degoya.views.log import EntryView
from degoya.views.plugin_metadata import MetadataChangesView
from degoya.views.viewer import Viewer

Info = strawberry.Info[Context, None]

_TOKENS_A_STREAM = 50
"""This many tokens of a parsed document take about as much memory as one stream."""


def _entry(root: Any, info: Info) -> object:
    return info.context.root.once("entry", lambda: EntryView.of(root.now.viewer, root.entry))


def _viewer(change: Any) -> Viewer:
    viewer: Viewer = (change.update or change.now).viewer
    return viewer


def _campaign(root: Any, info: Info) -> object:
    return info.context.root.once("campaign", lambda: CampaignView.of(_viewer(root)))


def _actions(root: Any, info: Info) -> object:
    return root.menu and info.context.root.once("actions", root.menu.views)


def _patch(root: Any) -> object:
    if root.update is None:
        return None
    sent = from_json(root.update.json)
    return sent if root.update.is_patch else [{"op": "replace", "path": "", "value": sent}]


@strawberry.type(name="Change", description="One entry of the log, as it happens.")
class _Change:
    cursor: str = strawberry.field(description="Give it as `cursor` to resume after this entry.")
    entry = strawberry.field(_entry, graphql_type=output_type(EntryView))
    campaign = strawberry.field(
        _campaign,
        graphql_type=output_type(CampaignView),
        description="As it is now or, with `patch`, at this entry's version.",
    )
    patch = strawberry.field(
        _patch,
        graphql_type=optional(JSON),
        description="With `patch: true`, a JSON Patch for the campaign in REST's spelling. The"
        " first one replaces the whole document, and so may a later one.",
    )
    actions = strawberry.field(
        _actions,
        graphql_type=optional(type_of(list[ActionView])),
        description="With `actions: true`, all the reader's actions as they are now.",
    )


@strawberry.type(name="FeedChange", description="One entry of one of the caller's campaigns.")
class _FeedChange:
    cursor: str = strawberry.field(description="Give it as `cursor` to resume from here.")
    entry: Any = strawberry.field(
        graphql_type=optional(output_type(FeedEntryView)),
        description="Null where only the cursor is news, as it is at the start.",
    )


async def _items(info: Info, name: str, campaign_id: str, **values: Any) -> AsyncGenerator[Any]:
    context, op = info.context, STREAMS[name]
    try:
        call = Call(context.principal(), op.who, storable_id(campaign_id))
        engine = engine_of(context.connection)
        stream = (await perform(engine, call, op, values)).value
        document = engine.follower.budget.held(context.query, context.tokens // _TOKENS_A_STREAM)
        async with aclosing(stream):
            with document:
                while True:
                    yield await anext(stream)
    except StopAsyncIteration:
        # The replica is shutting down, and completing would tell the client not to come back.
        raise context.error(Unavailable()) from None
    except Exception as error:
        raise context.error(error) from None


async def _changes(info: Info, items: AsyncGenerator[Any]) -> AsyncGenerator[Any]:
    async with aclosing(items):
        async for change in items:
            if change:
                info.context.root = Root(_viewer(change))
                yield change
                # An idle subscription must not keep an old state alive.
                info.context.root = Root()
                del change


async def _feed_changes(items: AsyncGenerator[Any]) -> AsyncGenerator[Any]:
    cursor = None
    async with aclosing(items):
        async for change in items:
            if change.cursor != cursor:
                cursor = change.cursor
                yield change


async def _metadata_changes(items: AsyncGenerator[Any]) -> AsyncGenerator[Any]:
    async with aclosing(items):
        async for item in items:
            if isinstance(item, MetadataChangesView):
                yield item
            del item


@strawberry.type
class Subscription:
    @strawberry.subscription(  # type: ignore[untyped-decorator]
        description="Each entry after the version `after`, or after `cursor`, once and in order."
        " With neither, from now."
    )
    def campaign_changed(
        self,
        info: Info,
        campaign_id: str,
        after: int | None = None,
        cursor: str | None = None,
        patch: bool = False,
        actions: bool = False,
        barred: bool = False,
        compact: bool = False,
    ) -> AsyncGenerator[_Change, None]:
        if cursor and not Cursor.parse(cursor):
            raise info.context.error(Refusal.invalid("cursor", Phrase("invalid-cursor")))
        start = cursor or (None if after is None else str(after))
        wanted = {"patch": patch, "actions": actions, "barred": barred, "compact": compact}
        return _changes(info, _items(info, "stream_log", campaign_id, after=start, **wanted))

    @strawberry.subscription(  # type: ignore[untyped-decorator]
        description="Each entry of every campaign that the caller may read, once, and in order"
        " within its campaign. For an account that includes wherever its users sit. With no"
        " `cursor`, from now."
    )
    def campaigns_changed(
        self, info: Info, cursor: str | None = None, users: bool = False
    ) -> AsyncGenerator[_FeedChange, None]:
        return _feed_changes(_items(info, "stream_campaigns", "", after=cursor, users=users))

    @strawberry.subscription(  # type: ignore[untyped-decorator]
        graphql_type=output_type(MetadataChangesView),
        description="First all the metadata that the caller may see, and then its changes.",
    )
    def metadata_changed(self, info: Info, campaign_id: str) -> AsyncGenerator[Any, None]:
        return _metadata_changes(_items(info, "stream_log", campaign_id, metadata=True))
