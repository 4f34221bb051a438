"""Pictures in the export file."""

from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from typing import Annotated, Any

from pydantic import Field, Strict

from degoya.fairness.long_work import CHILD_PROCESS, in_thread
from degoya.game.model import Id, Model
from degoya.game.phrase import Phrase, Refusal
from degoya.importers.pictures import FILE_BYTES, restore
from degoya.store import pictures
from degoya.store.database import Queries
from degoya.store.pictures import MOST_BYTES, MOST_PICTURES, Picture
from degoya.store.secrets import new_id
from degoya.views.pictures import sees_picture_on
from degoya.views.viewer import Viewer

Imported = tuple[Picture, bytes]
_PIECE = 100_000
"""A picture is written in pieces of this length, because an import limits each string."""
_DECODED_TOGETHER = 40


class ArchivedPicture(Model):
    about_id: Id
    seat_id: Id
    """Who added it."""
    version: Annotated[int, Strict(), Field(ge=1, le=2**31 - 1)]
    """When it was added."""
    data: tuple[str, ...]
    """The file in base64, cut into pieces that are to be joined."""


def no_room() -> Refusal:
    why = Phrase("refusal-no-room-for-picture", count=MOST_PICTURES, limit=MOST_BYTES // 1_000_000)
    return Refusal("limit_reached", why)


async def exported_pictures(db: Queries, maker: Viewer) -> AsyncIterator[dict[str, Any]]:
    """The pictures that the file's maker may see, read one at a time to save memory."""
    for picture in await pictures.index(db, maker.campaign_id):
        is_seen = sees_picture_on(maker, picture.about_id)
        if is_seen and (data := await pictures.data_of(db, maker.campaign_id, picture.id)):
            text = b64encode(data).decode()
            yield {
                "about_id": picture.about_id,
                "seat_id": picture.seat_id,
                "version": min(picture.version, maker.state.version),
                "data": [text[at : at + _PIECE] for at in range(0, len(text), _PIECE)],
            }


class ImportedPictures:
    """The pictures of an export file, held to the limits of a campaign.

    Starting the decoder costs more than checking a picture, so they are decoded in batches."""

    def __init__(self) -> None:
        self.taken: list[Imported] = []
        self._waiting: list[tuple[ArchivedPicture, bytes]] = []

    async def take(self, value: object) -> None:
        try:
            archived = ArchivedPicture.model_validate(value)
            file = b64decode("".join(archived.data), validate=True)
        except ValueError:
            await self.decode_waiting()
            raise self._refusal(Phrase("invalid-picture-damaged")) from None
        self._waiting.append((archived.replace(data=()), file))
        size = sum([len(file) for _, file in self._waiting])
        if len(self._waiting) == _DECODED_TOGETHER or size > FILE_BYTES:
            await self.decode_waiting()

    async def decode_waiting(self) -> None:
        """Call this after the last `take`."""
        if self._waiting:
            await in_thread(self._decode, CHILD_PROCESS)

    def _decode(self) -> None:
        waiting, self._waiting = self._waiting, []
        decoded = restore([file for _, file in waiting])
        try:
            for (archived, _), (width, height, data) in zip(waiting, decoded, strict=True):
                if not pictures.fits([len(data), *(each.size for each, _ in self.taken)]):
                    raise no_room()
                place = (archived.about_id, archived.seat_id, archived.version)
                picture = Picture(new_id("picture"), *place, width, height, len(data))
                self.taken.append((picture, data))
        except Refusal as refusal:
            cause = refusal.errors[0][1] if refusal.errors else refusal.phrase
            raise self._refusal(cause) from None

    def _refusal(self, cause: Phrase) -> Refusal:
        why = Phrase("archive-picture", number=str(len(self.taken) + 1), cause=cause)
        return Refusal.invalid("file", why)

    async def store(self, db: Queries, campaign_id: str) -> None:
        """If the file has several pictures for one thing, only the last is stored."""
        for picture, data in {each[0].about_id: each for each in self.taken}.values():
            await pictures.add(db, campaign_id, picture, data)
