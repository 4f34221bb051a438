"""Reading a campaign, its parts, its log and the rules."""

from typing import Annotated, Any

from pydantic import Field
from pydantic.alias_generators import to_pascal

from degoya.engine.access.call import Call, TableCall
from degoya.engine.core import Engine
from degoya.engine.reading.search import search
from degoya.engine.reading.view_cache import Tagged, build_view
from degoya.engine.result import Result
from degoya.fairness.long_work import run_by_size
from degoya.fairness.reads import idle
from degoya.game.model import Id, Label, Model, Version, derived_model
from degoya.game.phrase import Phrase, Refusal
from degoya.operations.definition import C, Nothing, Operation, OperationGroup
from degoya.store import log
from degoya.views.campaign import CampaignView, ClockView
from degoya.views.events import EVENT_VIEWS
from degoya.views.log import EntryView, LogView
from degoya.views.lookup import VIEWS, every, one
from degoya.views.rules import RulesView
from degoya.views.search import Query
from degoya.views.words import Words

operation = OperationGroup("campaigns")


class GetCampaign(Model):
    at: Version | None = None
    """An earlier version to read. In the past every `can_…` flag is false."""


@operation(f"GET {C}", who="reader", output=CampaignView, has_etag=True)
async def get_campaign(engine: Engine, call: TableCall, sent: GetCampaign) -> Result:
    """Get the whole campaign as the caller may see it, with every command that has been
    answered."""
    now = call.head.state
    if sent.at is None or sent.at == now.version:
        return Result(Tagged(engine.views, call.viewer, call.head.entry_id), call.viewer)
    undone = now.game.rewound_to(sent.at) is not None
    if not 1 <= sent.at < now.version or (undone and not call.viewer.sees_secrets):
        raise Refusal.not_found("version")
    then = await engine.repository.at(call.campaign_id, sent.at)
    viewer = call.membership.viewer(call, then.state, now=now, can_act=False)
    return Result(Tagged(engine.views, viewer, then.entry_id, is_past=True), viewer)


@operation(f"GET {C}/clock", who="reader", tag="clock")
async def get_clock(engine: Engine, call: TableCall, sent: Nothing) -> ClockView:
    """Get the day, phase and step, and what the table is waiting for."""
    return ClockView.of(call.viewer)


def _list_and_get(kind: str, plural: str, tag: str = "") -> list[Operation]:
    """Declare the two reads of one kind of thing: the list, and one by its id."""

    async def read_all(engine: Engine, call: TableCall, sent: Nothing) -> object:
        return await build_view(call.viewer, lambda: every(call.viewer, kind))

    async def read_one(engine: Engine, call: TableCall, sent: Model) -> object:
        view = await build_view(
            call.viewer, lambda: one(call.viewer, kind, getattr(sent, f"{kind}_id"))
        )
        if view is None:
            raise Refusal.not_found(kind)
        return view

    view, path, tag = VIEWS[kind], f"{C}/{plural}", tag or plural
    id: dict[str, Any] = {f"{kind}_id": (Id, ...)}
    which = derived_model(f"Get{to_pascal(kind)}", __base__=Model, **id)
    only_open = "open " if kind in ("move", "prompt") else ""
    of_all = f"The {only_open}{plural} that the caller may see."
    of_one = (
        f"One entry of the list of {plural}, by its id."
        + " Only the last few closed ones are kept." * (kind == "move")
    )
    name = "get_lore_piece" if kind == plural else f"get_{kind}"
    views: Any = list[view]  # type: ignore[valid-type]
    one_path = f"{path}/{{{kind}_id}}"
    return [
        Operation(f"list_{plural}", "GET", path, tag, of_all, "reader", Nothing, views, read_all),
        Operation(name, "GET", one_path, tag, of_one, "reader", which, view, read_one),
    ]


operation.operations += [
    *_list_and_get("seat", "seats"),
    *_list_and_get("character", "characters"),
    *_list_and_get("clue", "clues"),
    *_list_and_get("tape", "tapes"),
    *_list_and_get("move", "moves"),
    *_list_and_get("prompt", "prompts"),
    *_list_and_get("mystery", "mysteries"),
    *_list_and_get("question", "questions", "mysteries"),
    *_list_and_get("lore", "lore"),
    *_list_and_get("counter", "counters"),
    *_list_and_get("boundary", "boundaries", "safety"),
]


_LOG_PAGE_BYTES = 4_000_000


class GetLog(Model):
    after: Version = 0
    """Give the entries after this version."""
    before: Version | None = None
    """Page backwards: the last entries before this version."""
    limit: Annotated[int, Field(ge=1, le=1000)] = 100
    wait: Annotated[int, Field(ge=0, le=60)] = 0
    """If there is nothing after `after`, wait this many seconds for it."""
    q: Label = ""
    """Give only the entries that hold all of these words, ignoring case and accents. Each request
    searches one stretch of the log, so a page may be empty and yet have more: go on from
    `searched_to`."""
    type: Id | None = None
    """Give only the entries in which the caller sees an event of this type. The filters page as `q`
    does, and one event must fit all that are given."""
    character_id: Id | None = None
    """Give only the entries with an event in which this character acts, speaks or is named."""
    move_id: Id | None = None
    """Give only the entries with an event about this move."""


@operation(
    f"GET {C}/log", who="reader", tag="log", may_take_long=True, refusals=("history_changed",)
)
async def get_log(engine: Engine, call: TableCall, sent: GetLog) -> LogView:
    """Get a page of the log, oldest first and with no gap in its versions. The page is shorter than
    `limit` if its entries are large."""
    if sent.type and sent.type not in EVENT_VIEWS:
        raise Refusal.invalid(
            "type", Phrase("invalid-one-of", expected=", ".join(sorted(EVENT_VIEWS)))
        )
    if sent.wait and sent.before is None:
        async with idle():
            await engine.follower.wait(call, sent.after, sent.wait)
        call = await engine.authorizer.at_table(call)
    first, last = sent.after + 1, call.head.state.version
    if sent.before is not None:
        last = min(last, sent.before - 1)
    if query := Query(sent.q, sent.type, sent.character_id, sent.move_id):
        versions = range(first, last + 1)[:: 1 if sent.before is None else -1]
        return await search(engine.db, call.viewer, query, versions, sent.limit)
    if sent.before is None:
        span = (call.head, first, min(last, first + sent.limit - 1), _LOG_PAGE_BYTES)
        entries = await engine.repository.entries(call.campaign_id, *span)
    elif first <= last:
        back = (last, max(first, last - sent.limit + 1), _LOG_PAGE_BYTES)
        entries = await log.entries_from(engine.db, call.campaign_id, *back)
    else:
        entries = log.Entries()
    views = await run_by_size(
        lambda: [EntryView.of(call.viewer, entry) for entry in entries], size=entries.size
    )
    return LogView(entries=views, has_more=len(entries) <= last - first)


@operation("GET /v1/rules", who="public", tag="rules")
async def get_rules(engine: Engine, call: Call, sent: Nothing) -> RulesView:
    """Get the moves, abilities, Keys, Dawn questions and phases, for menus and help."""
    return RulesView.worded(Words(call.principal.language or "en"))


@operation(f"GET {C}/rules", who="reader", tag="rules")
async def get_campaign_rules(engine: Engine, call: TableCall, sent: Nothing) -> RulesView:
    """Get the rules, in this campaign's own wording where its Keeper gave any."""
    return await build_view(call.viewer, lambda: RulesView.of(call.viewer))
