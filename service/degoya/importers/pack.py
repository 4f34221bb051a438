"""Reads a pack from the bytes of its file, and checks all that needs no campaign."""

import hashlib
import re

from degoya.game.pack import PACK_FORMAT, PACK_VERSION, Pack
from degoya.game.phrase import Phrase, Refusal
from degoya.importers.decoding import decode
from degoya.importers.json_text import count_objects, read_json, with_whole_numbers
from degoya.importers.record import whole_number

PACK_BYTES = 2_000_000
"""The limit on all of a pack but its pictures."""
MOST_OBJECTS = 5000
"""A pack's objects are limited, since its table waits while each of them is checked."""
_PICTURE = re.compile(rb'("picture"\s{0,20}:\s{0,20}")([A-Za-z0-9+/=]{100,}+)(?=")')


def without_pictures(data: bytes, most: int) -> tuple[bytes, dict[str, memoryview]]:
    """The file with a digest in place of each picture's base64, and the base64 by its digest.

    Pictures may be 25 times the size of the rest, so they are kept out of the JSON parser."""
    pictures: dict[str, memoryview] = {}

    def set_aside(match: re.Match[bytes]) -> bytes:
        picture = memoryview(data)[match.start(2) : match.end(2)]
        pictures[digest := hashlib.sha256(picture).hexdigest()] = picture
        return match[1] + digest.encode()

    rest = _PICTURE.sub(set_aside, data, count=most)
    if len(rest) > PACK_BYTES:
        why = Phrase("pack-is-too-long", most=PACK_BYTES // 1_000_000, pictures=most)
        raise Refusal("too_large", why)
    return rest, pictures


def read_pack(data: bytes, warnings: list[Phrase] | None = None) -> Pack:
    """Raises a `Refusal`, or a `ValidationError` that names a field."""
    document = read_json(decode(data, warnings))
    if not isinstance(document, dict):
        raise Refusal.invalid("file", Phrase("pack-is-not-one", format=PACK_FORMAT))
    if document.get("format") != PACK_FORMAT:
        is_export = document.get("format") == "degoya-campaign"
        why = Phrase("pack-is-an-export" if is_export else "pack-is-not-one", format=PACK_FORMAT)
        raise Refusal.invalid("format", why)
    version = document.get("format_version")
    version = whole_number(version) or version
    # The version is checked before the fields, which a later version may have changed.
    if isinstance(version, int) and version > PACK_VERSION:
        why = Phrase("pack-is-later", version=str(version)[:20], known=PACK_VERSION)
        raise Refusal.invalid("format_version", why)
    if (count := count_objects(document)) > MOST_OBJECTS:
        raise Refusal.invalid("file", Phrase("pack-is-too-full", count=count, most=MOST_OBJECTS))
    document.pop("$schema", None)
    return with_whole_numbers(Pack.model_validate, document)
