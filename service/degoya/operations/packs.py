"""Packs: exporting a campaign's preparation, and loading it into another."""

import json
import re
from base64 import b64encode
from collections.abc import AsyncGenerator, Iterator
from functools import partial
from secrets import token_hex
from typing import IO, Any

from pydantic import Field, ValidationError

from degoya.engine.access.call import TableCall
from degoya.engine.core import Engine
from degoya.engine.result import Result
from degoya.engine.writing.locks import ATTEMPTS, StaleCheck
from degoya.fairness.long_work import in_thread
from degoya.game.events.talk import PictureChanged
from degoya.game.history import Entry
from degoya.game.model import Id, Model, OptionalProgramString, derived_model
from degoya.game.pack import PACK_PARTS, Pack
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules.packs import LoadPack, pictures_in
from degoya.game.ruleset import STANDARD, Ruleset
from degoya.importers.limits import WARNINGS
from degoya.importers.pack import PACK_BYTES, read_pack, without_pictures
from degoya.operations.definition import C, Document, OperationGroup
from degoya.operations.pictures import displaced_by
from degoya.operations.uploads import LargeFile, UploadedFile, previewed, warned
from degoya.store import pictures
from degoya.store.database import Queries, Transaction, Unavailable
from degoya.store.pictures import MOST_BYTES, MOST_PICTURES, Picture
from degoya.transfer.pictures import Imported, ImportedPictures
from degoya.views.pack import PackChoice, PackContentsView, choose, pack_of
from degoya.views.problems import invalid
from degoya.views.receipts import receipt_type

operation = OperationGroup("transfer")

_EVERY_PART = (*PACK_PARTS, "settings")
_RECEIPT = derived_model(
    "PackReceipt",
    __base__=receipt_type("campaign"),
    __doc__="The answer to a pack. A preview stores nothing, and its new ids name nothing.",
    warnings=(list[str], Field(description="What the Keeper may not have meant.")),
)


class GetPack(Model):
    parts: OptionalProgramString = ""
    """Only these, with commas between: `mysteries`, `clues`, `tapes`, `lore`, `counters`, `moves`,
    `house_rules`, `wording`, `keeper_notes`, `settings`. By default, all but `settings`."""
    mystery_id: Id | None = None
    """Of the mysteries and counters, only this mystery and its own."""
    pictures: bool = True
    """Carry the pictures of the Clues, elements and tapes that go in."""


class GetPackContents(GetPack):
    pass


async def _chosen(
    engine: Engine, call: TableCall, sent: GetPack
) -> tuple[PackChoice, list[Picture], list[Picture]]:
    """What goes in the pack, the pictures that go with it, and the pictures that stay."""
    parts = sent.parts.replace(",", " ").split() or PACK_PARTS
    if not set(parts) <= set(_EVERY_PART):
        raise Refusal.invalid("parts", Phrase("invalid-one-of", expected=", ".join(_EVERY_PART)))
    choice = await in_thread(lambda: choose(call.viewer, parts, sent.mystery_id))
    ids = {part.id for part in choice.parts if sent.pictures}
    stored = await pictures.index(engine.db, call.campaign_id)
    shown = [each for each in stored if call.head.state.part(each.about_id)]
    carried = [each for each in shown if each.about_id in ids]
    return choice, carried, [each for each in shown if each.about_id not in ids]


async def _with_pictures(db: Queries, campaign_id: str, pieces: list[str]) -> AsyncGenerator[str]:
    """Yield a pack's text with its pictures filled in, reading one picture at a time. `pieces`
    alternates between text and a picture's id."""
    yield pieces[0]
    for id, text in zip(pieces[1::2], pieces[2::2], strict=True):
        data = await pictures.data_of(db, campaign_id, id)
        yield (f'"{b64encode(data).decode()}"' if data else "null") + text


@operation(f"GET {C}/pack", who="keeper", may_take_long=True, refusals=("not_found",))
async def get_pack(engine: Engine, call: TableCall, sent: GetPack) -> Document:
    """The campaign's preparation as it was before play, with the Keeper's notes and pictures, as
    one JSON file that another campaign can load. It has no characters, seats or log."""
    choice, carried, _ = await _chosen(engine, call, sent)
    marker = token_hex()

    def write() -> list[str]:
        pack = pack_of(call.viewer, choice, {each.about_id: marker + each.id for each in carried})
        return re.split(rf'"{marker}(\w+)"', json.dumps(pack, indent=2, ensure_ascii=False) + "\n")

    chunks = _with_pictures(engine.db, call.campaign_id, await in_thread(write))
    return Document("application/json", f"{call.head.state.table.name}.pack.json", chunks)


@operation(f"GET {C}/pack/contents", who="keeper", may_take_long=True, refusals=("not_found",))
async def get_pack_contents(
    engine: Engine, call: TableCall, sent: GetPackContents
) -> PackContentsView:
    """What the pack with the same arguments would carry, and what would stay behind."""
    choice, carried, left = await _chosen(engine, call, sent)
    return await in_thread(
        lambda: PackContentsView.of(call.viewer, choice, len(carried), len(left))
    )


class ImportPack(UploadedFile):
    file: LargeFile  # type: ignore[assignment]


def _warnings(pack: Pack, loaded: Any, ruleset: Ruleset) -> Iterator[Phrase]:
    if not ruleset.takes_packs_of(game := pack.ruleset or STANDARD):
        yield Phrase("pack-from-another-game", game=game, played=ruleset.id)
    has_parts = any(getattr(pack, part) != Pack.model_fields[part].default for part in PACK_PARTS)
    if not (has_parts or pack.settings.given()):
        yield Phrase("pack-is-empty")
    yield from (Phrase("pack-repeats", name=name) for name in loaded.repeated)
    yield from (Phrase("pack-replaces", id=id) for id in loaded.replaced)
    for mystery in pack.mysteries:
        if not mystery.questions:
            yield Phrase("pack-has-no-questions", title=mystery.title)


@operation(
    f"POST {C}/pack",
    who="keeper",
    output=_RECEIPT,
    is_command=True,
    upload=lambda _: (
        PACK_BYTES + MOST_BYTES * 4 // 3 + 3 * MOST_PICTURES
    ),  # Pictures are in base64.
    is_spooled=True,
    may_take_long=True,
    refusals=("limit_reached", "strands_sheet", "too_many_mysteries"),
)
async def import_pack(engine: Engine, call: TableCall, sent: ImportPack) -> Result:
    """Add a pack to the campaign, whole or not at all. It is one entry of the log, and one undo
    takes it back."""
    if sent.file.size is not None and sent.file.size <= PACK_BYTES:
        async with sent.file.received() as file:
            return await _load(engine, call, file, is_preview=sent.preview)
    with engine.imports.slot(call.membership.account_id):
        async with sent.file.received() as file, engine.imports.replaying:
            return await _load(engine, call, file, is_preview=sent.preview)


def _read(file: IO[bytes], warnings: list[Phrase]) -> tuple[LoadPack, dict[str, memoryview]]:
    file.seek(0)
    text, set_aside = without_pictures(file.read(), MOST_PICTURES)
    try:
        return LoadPack(pack=read_pack(text, warnings)), set_aside
    except ValidationError as error:
        raise invalid(error) from None


async def _decoded(call: TableCall, pack: Pack, set_aside: dict[str, memoryview]) -> list[Imported]:
    """Decode and check the pack's pictures, as an import of a campaign does. The things that they
    belong to have no ids yet, so `about_id` is a placeholder."""
    imported = ImportedPictures()
    place = {"about_id": "-", "seat_id": call.membership.seat_id}
    for written in pictures_in(pack).values():
        data = str(set_aside[written], "ascii") if written in set_aside else written
        await imported.take(place | {"version": call.head.state.version + 1, "data": [data]})
    await imported.decode_waiting()
    return imported.taken


async def _store_pictures(
    call: TableCall, decoded: list[Imported], transaction: Transaction, entry: Entry
) -> None:
    changes = [event for event in entry.events if type(event) is PictureChanged]
    new = [
        picture._replace(about_id=change.about_id, seat_id=change.seat_id, version=entry.version)
        for change, (picture, _) in zip(changes, decoded, strict=True)
    ]
    await pictures.remove(transaction, call.campaign_id, await displaced_by(transaction, call, new))
    for picture, (_, data) in zip(new, decoded, strict=True):
        await pictures.add(transaction, call.campaign_id, picture, data)


async def _send(
    engine: Engine, call: TableCall, command: LoadPack, decoded: list[Imported]
) -> Result:
    """Send the command that loads the pack. If the caller's authorization has gone stale, renew it
    and retry here, since `perform` could not read the upload a second time."""
    for _ in range(ATTEMPTS):
        try:
            store = partial(_store_pictures, call, decoded) if decoded else None
            return await engine.pipeline.send(call, command, store)
        except StaleCheck:
            call = await engine.authorizer.at_table(call)
    raise Unavailable


async def _load(engine: Engine, call: TableCall, file: IO[bytes], *, is_preview: bool) -> Result:
    warnings: list[Phrase] = []
    command, set_aside = await in_thread(partial(_read, file, warnings))
    decoded = await _decoded(call, command.pack, set_aside)
    del set_aside  # The base64 may take 50 MB, and is no longer needed.
    if is_preview:
        result = await in_thread(lambda: previewed(call, command, "campaign"))
        if decoded:
            await displaced_by(engine.db, call, [picture for picture, _ in decoded])
    else:
        result = await _send(engine, call, command, decoded)
    loaded = (event for event in result.value.events if event.type == "pack_loaded")
    ruleset = call.head.state.game.ruleset
    warnings += [each for event in loaded for each in _warnings(command.pack, event, ruleset)]
    return Result(_RECEIPT(**warned(result, warnings[:WARNINGS])), result.viewer)
