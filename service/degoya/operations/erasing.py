"""The operations that erase words for good, and that preview an erasure."""

from typing import Annotated

from pydantic import Field

from degoya.engine.access.call import AccountCall, TableCall
from degoya.engine.access.rate_limits import ERASURES
from degoya.engine.core import Engine
from degoya.engine.erasing.at_table import erase, preview, preview_in_log, study
from degoya.engine.erasing.identity import Person, preview_person
from degoya.engine.erasing.log_rewrite import erasure_entry
from degoya.engine.result import Result
from degoya.engine.writing.pipeline import request_of, retry_of
from degoya.game.erasing.authorship import seats_concerned
from degoya.game.erasing.erasers import ERASE_WORDS, BoundaryEraser, EntryEraser, Eraser, TextEraser
from degoya.game.erasing.matching import Needle
from degoya.game.events.edits import PartRemoved
from degoya.game.framework.command import Command
from degoya.game.history import Entry
from degoya.game.model import Model, Notes, Prose, Version
from degoya.game.phrase import Phrase, Refusal
from degoya.game.words import MARK
from degoya.operations.definition import C, OperationGroup
from degoya.store import log
from degoya.views.erasing import (
    MOST_MATCHES,
    ErasureReceipt,
    ErasureView,
    PersonErasureView,
    own_messages,
)
from degoya.views.log import events_of
from degoya.views.receipts import receipt
from degoya.views.viewer import Viewer

operation = OperationGroup("log")


class EraseWords(Model):
    text: Prose | None = None
    """Erase this wherever people typed it, in either case. Keepers only."""
    version: Version | None = None
    """Erase the words that this entry shows, and their copies. For its author or a Keeper, and for
    the seat that it names or renames."""
    only: Annotated[tuple[Notes, ...], Field(max_length=MOST_MATCHES)] | None = None
    """Limit the erasure to these words of the preview's `matches`."""
    preview: bool = False
    """List the words and count the places, and erase nothing."""


async def _eraser(engine: Engine, call: TableCall, sent: EraseWords) -> Eraser:
    checker, ruleset = call.viewer.table_checker, call.viewer.game.base_ruleset
    if sent.version is None and sent.text is not None:
        checker.keeper_only()
        messages = own_messages(ruleset.vocabulary.shipped)
        return TextEraser(Needle(sent.text, sent.only), ruleset, messages)
    if sent.version is None or sent.text is not None:
        raise Refusal.invalid("text", Phrase("invalid-erase-what"))
    if not 1 <= sent.version <= call.head.state.version:
        raise Refusal.not_found("version")
    [entry] = await log.entries_from(engine.db, call.campaign_id, sent.version, sent.version)
    seat_id = None if checker.is_keeper else call.membership.seat_id
    if checker.is_keeper or seat_id in seats_concerned(entry):
        eraser = EntryEraser(entry, ruleset, seat_id, sent.only)
        await study(engine, call, eraser)
        if not eraser.is_forbidden:
            return eraser
    raise Refusal("forbidden", Phrase("refusal-erase-author"))


async def _viewer_after(engine: Engine, call: TableCall, entry: Entry) -> Viewer:
    head = await engine.repository.refresh(call.campaign_id)
    state = head.state_at(entry.version)
    state = state or (await engine.repository.at(call.campaign_id, entry.version)).state
    return call.membership.viewer(call, state, now=head.state)


def _answer(viewer: Viewer, entry: Entry | None, result: ErasureView) -> Result:
    events = events_of(viewer, entry) if entry else []
    answer = ErasureReceipt(version=viewer.state.version, events=events, prompts=[], result=result)
    return Result(answer, viewer, is_repeat=result.places is None)


@operation(
    f"POST {C}/erase",
    who="seat",
    output=ErasureReceipt,
    is_command=True,
    query_flags=("preview",),
    may_take_long=True,
    hides_sender=True,
    example={"text": "12 Elm Street"},
    refusals=("forbidden",),
)
async def erase_words(engine: Engine, call: TableCall, sent: EraseWords) -> Result:
    """Erase a text, or the words that one entry shows, from the campaign and all its past. A mark
    stays in their place. Nothing brings them back, not even an undo."""
    eraser, account_id = await _eraser(engine, call, sent), call.membership.account_id
    if sent.preview:
        found = await preview(engine, call, eraser)
        listed = {"matches": found.matches, "unlisted": found.unlisted or None}
        return _answer(call.viewer, None, ErasureView(places=found.places, **listed))
    # No hash of the text is kept. Another text under the same key shows by still being there.
    retry = retry_of(call, account_id, f"{ERASE_WORDS} {sent.version}")
    if retry and (first := await log.with_key(engine.db, call.campaign_id, retry.key)):
        left = await preview_in_log(engine, call, eraser, first.entry.version)
        if first.retry != retry or left.places:
            raise Refusal("idempotency_mismatch", Phrase("refusal-idempotency-mismatch"))
        viewer = await _viewer_after(engine, call, first.entry)
        return _answer(viewer, first.entry, ErasureView(places=None))
    engine.rates.spend_as_user(ERASURES, account_id, call.principal.user_id)
    entry, places = await erase(engine, call, eraser, erasure_entry(), retry)
    return _answer(await _viewer_after(engine, call, entry), entry, ErasureView(places=places))


class PreviewErasure(Model):
    preparation: bool = False
    """Also list what the caller prepared at the tables where they are a Keeper."""


@operation(
    "GET /v1/me/erasure", who="account", tag="accounts", scope="unlimited", may_take_long=True
)
async def preview_erasure(
    engine: Engine, call: AccountCall, sent: PreviewErasure
) -> PersonErasureView:
    """What `DELETE /v1/me?erase=true` would take from each table where the caller has sat."""
    person = Person(call.account.id, call.principal.user_id, sent.preparation)
    async with engine.erasures.turn(person.account_id):
        tables = await preview_person(engine.db, engine.repository, call, person)
    return PersonErasureView(tables=tables)


async def remove_boundary(engine: Engine, call: TableCall, sent: Command) -> Result:
    """Remove a line or veil and erase its words. This replaces the plain command's handler, so that
    both happen in one entry."""
    id = str(sent.given()["boundary_id"])
    retry = retry_of(call, call.membership.account_id, request_of(sent))
    if retry and (first := await engine.pipeline.repeated(call, retry, "removed")):
        return first
    call.viewer.table_checker.find(call.head.state.table.boundaries, id, "boundary")
    removed = PartRemoved(part="boundary", part_id=id, caption=MARK, owner=None)
    heading = {"command": sent.spec.name, "seat_id": call.membership.seat_id, "result_id": id}
    entry, _ = await erase(
        engine, call, BoundaryEraser(id), erasure_entry(removed, **heading), retry
    )
    viewer = await _viewer_after(engine, call, entry)
    return Result(receipt("removed", viewer, entry), viewer)
