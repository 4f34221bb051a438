"""Starting, listing, deleting and restoring campaigns."""

from collections.abc import AsyncIterator
from itertools import groupby
from operator import itemgetter
from typing import Annotated, Any

from pydantic import Field

from degoya.engine.access.call import AccountCall, Call, TableCall
from degoya.engine.core import Engine
from degoya.engine.reading.unread import unread_at
from degoya.engine.result import Result
from degoya.engine.writing.create_campaign import check_may_start, store_campaign
from degoya.engine.writing.locks import locked_table
from degoya.engine.writing.pipeline import request_of
from degoya.engine.writing.rule_inputs import play
from degoya.fairness.long_work import in_thread, run_by_size
from degoya.game.history import Entry
from degoya.game.model import Id, Locale, Model, Name, OptionalProgramString, derived_model
from degoya.game.names import plain_name
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules import campaign as rules
from degoya.game.ruleset import STANDARD, Ruleset
from degoya.game.state.campaign import State
from degoya.operations.definition import C, Nothing, OperationGroup, Page
from degoya.operations.uploads import warned
from degoya.rulesets import new_state
from degoya.store import campaigns
from degoya.store.database import Row
from degoya.transfer.ruleset_files.reading import FILE_BYTES, read_ruleset
from degoya.views.campaign import CampaignSummaryView
from degoya.views.receipts import RemovedView, receipt_type
from degoya.views.viewer import Viewer

operation = OperationGroup("campaigns")


class CreateCampaign(rules.CreateCampaign):
    signup_key: OptionalProgramString | None = Field(None, exclude=True)
    """The server's sign-up key. An account that an invite made needs it, where the operator has set
    one."""
    ruleset_file: dict[str, Any] | str | None = None
    """The table's own game, in place of `ruleset`: a ruleset file as a JSON object, or its text.
    `/schema/ruleset.schema.json` describes it."""


async def _start(
    engine: Engine, call: AccountCall, sent: CreateCampaign, own: Ruleset | None, request: str
) -> Result:
    command = sent.replace(
        keeper_name=sent.keeper_name or plain_name(call.account.name),
        ruleset=own.id if own else sent.ruleset,
    )

    async def history() -> AsyncIterator[tuple[State, Entry]]:
        yield await run_by_size(lambda: play(new_state(own), None, command), size=len(request))

    return await store_campaign(engine, call, request, history())


def _own_ruleset(sent: CreateCampaign, file: dict[str, Any] | str) -> Ruleset:
    try:
        ruleset = read_ruleset(file).ruleset
    except Refusal as refusal:
        if not refusal.errors:
            raise
        places = ((f"ruleset_file.{at}".removesuffix(".file"), why) for at, why in refusal.errors)
        raise Refusal.all_invalid(list(places)) from None
    # A file may come with `ruleset` too: a generated client sends that field's default, and another
    # client may name the game that the file was made from. Refuse any other value.
    if sent.ruleset != STANDARD and not ruleset.takes_packs_of(sent.ruleset):
        raise Refusal.invalid("ruleset", Phrase("ruleset-and-file"))
    return ruleset


@operation(
    "POST /v1/campaigns",
    who="account",
    output=receipt_type("campaign"),
    is_command=True,
    example=rules.CreateCampaign.spec.example,
    refusals=("forbidden",),
)
async def create_campaign(engine: Engine, call: AccountCall, sent: CreateCampaign) -> Result:
    """Start a campaign, with the caller as its Keeper."""
    check_may_start(engine, call, sent.signup_key)
    file = sent.ruleset_file
    own = None if file is None else await in_thread(lambda: _own_ruleset(sent, file))
    return await _start(engine, call, sent, own, request_of(sent))


class CreateCampaignFromRuleset(Model):
    file: bytes
    name: Name
    """The campaign's name."""
    locale: Locale = "en"
    keeper_name: Name | None = None
    signup_key: OptionalProgramString | None = None


_WARNED = derived_model(
    "CampaignFromRulesetReceipt",
    __base__=receipt_type("campaign"),
    __doc__="The answer to starting a campaign from a ruleset file.",
    warnings=(list[str], Field(description="What the file's designer may not have meant.")),
)


@operation(
    "POST /v1/campaigns/from-ruleset",
    who="account",
    output=_WARNED,
    is_command=True,
    upload=lambda _: FILE_BYTES,
    refusals=("forbidden",),
)
async def create_campaign_from_ruleset(
    engine: Engine, call: AccountCall, sent: CreateCampaignFromRuleset
) -> Result:
    """Start a campaign of the table's own game, from a ruleset file in any common encoding."""
    check_may_start(engine, call, sent.signup_key)
    read = await in_thread(lambda: read_ruleset(sent.file))
    start = CreateCampaign(**sent.given("file"))
    request = request_of(start) + sent.file.decode("latin-1")
    result = await _start(engine, call, start, read.ruleset, request)
    return result._replace(value=_WARNED(**warned(result, read.warnings)))


async def _viewer(engine: Engine, call: Call, row: Row, seat_id: str | None) -> Viewer:
    state = (await engine.repository.refresh(row["id"])).state
    there = Call(call.principal, "reader", row["id"])
    return there.viewer_of(state, seat_id, can_act=not row["deleted_at"])


class ListCampaigns(Model):
    deleted: bool = False
    """List the deleted campaigns that the caller can still restore."""
    restorable: bool = True
    """With `deleted`, false also lists the campaigns that only someone else can restore."""
    after: Id | None = None
    """The last id of the page before."""
    limit: Annotated[int, Field(ge=1, le=1000)] = 200
    users: bool = False
    """Also list the campaigns where only the account's users sit."""


@operation("GET /v1/campaigns", who="account", scope="read", is_paged=True, may_take_long=True)
async def list_campaigns(
    engine: Engine, call: AccountCall, sent: ListCampaigns
) -> list[CampaignSummaryView]:
    """List the campaigns where the caller has a seat, in the order of their ids."""
    user_id = call.principal.user_id
    rows = await campaigns.seated_at(
        engine.db,
        call.account.id,
        None if sent.users and not user_id else user_id,
        deleted=sent.deleted,
        only=call.principal.grant.campaign_id,
        after=sent.after or "",
    )
    listed: list[CampaignSummaryView] = []
    for _, members in groupby(rows, itemgetter("id")):
        row = min(members, key=itemgetter("user_id"))
        seat_id = row["seat_id"] if row["user_id"] == user_id else None
        viewer = await _viewer(engine, call, row, seat_id)
        is_keeper = viewer.seat and viewer.seat.role == "keeper"
        is_wanted = is_keeper or not (sent.deleted and sent.restorable)
        if is_wanted and row["seat_id"] in viewer.state.table.seats:
            mark = await unread_at(engine.db, viewer, tables=min(len(rows), sent.limit))
            listed.append(CampaignSummaryView.of(viewer, mark, row["deleted_at"]))
        if len(listed) > sent.limit:
            break
    return Page(listed, sent.limit, lambda each: each.id)


@operation(f"DELETE {C}", who="keeper")
async def delete_campaign(engine: Engine, call: TableCall, sent: Nothing) -> RemovedView:
    """Hide a campaign from everyone. A Keeper can restore it for 30 days; then it is erased."""
    async with locked_table(engine.db, call) as (transaction, _):
        await campaigns.set_hidden(transaction, call.campaign_id, True)
    engine.wakeups.announce(call.campaign_id)
    return RemovedView(id=call.campaign_id)


@operation(f"POST {C}/restore", who="keeper_even_if_deleted")
async def restore_campaign(engine: Engine, call: AccountCall, sent: Nothing) -> CampaignSummaryView:
    """Bring back a campaign that was deleted in the last 30 days."""
    id, identity = call.campaign_id, (call.account.id, call.principal.user_id)
    async with engine.db.transaction() as transaction:
        await campaigns.lock(transaction, id)
        # Check the seat again under the lock. If the caller's account has just been deleted, the
        # campaign would come back with no Keeper.
        if await campaigns.seated_at(transaction, *identity, deleted=True, only=id):
            await campaigns.set_hidden(transaction, id, False)
    viewer = (await engine.authorizer.at_table(call)).viewer
    return CampaignSummaryView.of(viewer, await unread_at(engine.db, viewer))
