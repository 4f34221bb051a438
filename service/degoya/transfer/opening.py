"""Tells what kind of campaign file this is, and opens it."""

import io
import json
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import IO

from degoya.engine.writing.create_campaign import first_keeper
from degoya.fairness.long_work import in_thread
from degoya.game.history import Entry
from degoya.game.model import Locale
from degoya.game.phrase import Phrase, Refusal
from degoya.game.state.campaign import State
from degoya.importers.decoding import decode
from degoya.importers.json_text import read_json, unfenced
from degoya.importers.limits import JSON_VALUES
from degoya.importers.web_keeper import ParsedGame, is_web_keeper, read_web_keeper
from degoya.store.database import Queries
from degoya.store.plugin_metadata import Item
from degoya.transfer.archive import MARK
from degoya.transfer.members import NotJson, Source
from degoya.transfer.other_tools import history_of
from degoya.transfer.pictures import ImportedPictures
from degoya.transfer.plugin_metadata import checked_metadata, store_metadata
from degoya.transfer.replaying import OpenArchive
from degoya.transfer.scanning import outline

ENTRY_CHARACTERS = 10_000_000
WHOLE_BYTES = 10_000_000
"""A file up to this size can be read whole, and so may be in any encoding or from another tool."""


@dataclass(frozen=True)
class Opened:
    history: AsyncIterator[tuple[State, Entry]]
    own_seat: Callable[[State], str]
    warnings: list[Phrase]
    metadata: list[Item] = field(default_factory=list)
    pictures: ImportedPictures = field(default_factory=ImportedPictures)

    async def store_beside_log(self, db: Queries, campaign_id: str) -> None:
        await store_metadata(self.metadata, db, campaign_id)
        await self.pictures.store(db, campaign_id)


def _other_game(text: str) -> ParsedGame:
    if not is_web_keeper(document := read_json(text)):
        raise Refusal.invalid("file", Phrase("archive-unknown"))
    return read_web_keeper(document)


async def _as_export(file: IO[bytes], campaign_bytes: int) -> Opened | None:
    """Open the file as a Degoya export, or return None if it is not one."""
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    # An entry may fill a campaign, and add as much again as one request can hold.
    source = Source(file, encoding, max(ENTRY_CHARACTERS, campaign_bytes + 2_000_000))
    found = await outline(source)
    if found.heading.get("format") != MARK:
        return None
    archive = await in_thread(partial(OpenArchive.of, source, found, campaign_bytes))
    metadata = await in_thread(partial(checked_metadata, archive.heading.metadata))
    return Opened(archive.history(), archive.own_seat, [], metadata, found.pictures)


async def open_file(
    file: IO[bytes], keeper_name: str, locale: Locale, campaign_bytes: int = 8_000_000
) -> Opened:
    """Open an export or another tool's game. `file` must stay open until its history is read."""
    is_large = file.seek(0, io.SEEK_END) > WHOLE_BYTES
    try:
        if opened := await _as_export(file, campaign_bytes):
            return opened
    except NotJson:
        if is_large:
            raise
    if is_large:
        raise Refusal.invalid(
            "file", Phrase("archive-large-unknown", limit=f"{WHOLE_BYTES / 1e6:g}")
        )
    # The file is from another tool, or is an export that was saved in a code page or a code fence.
    file.seek(0)
    warnings = list[Phrase]()
    text = await in_thread(lambda: unfenced(decode(file.read(), warnings)))
    if f'"{MARK}"' in text:
        try:
            if opened := await _as_export(io.BytesIO(text.encode()), campaign_bytes):
                return replace(opened, warnings=warnings)
        except NotJson:
            if len(text) > 2 * JSON_VALUES:
                raise  # A shorter text goes on to `read_json`, which explains a fault better.
    game = await in_thread(partial(_other_game, text))
    return Opened(history_of(game, keeper_name, locale), first_keeper, warnings + game.warnings)
