"""Turns a picture file from anywhere into a bounded WebP that holds nothing but pixels."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from degoya.game.phrase import Phrase, Refusal, too_large

MEDIA_TYPE = "image/webp"
FILE_BYTES = 8_000_000
FILE_PIXELS = 65_000_000
FILE_SIDE = 16_000
STORED_BYTES = 1_000_000
STORED_SIDE = 1600
DECODER_BYTES = 250_000_000
DECODER_CPU_SECONDS = 10
_DECODER = Path(__file__).with_name("picture_decoder.py")
# Each further thread and arena would reserve memory that counts against the decoder's limit.
_ONE_THREAD = {"VIPS_CONCURRENCY": "1", "MALLOC_ARENA_MAX": "1"}


class Encoded(NamedTuple):
    width: int
    height: int
    data: bytes


def reencode(file: bytes) -> Encoded:
    """The first frame of an upload, upright and no larger than `STORED_SIDE`.

    This function and `restore` wait for a child process, so call them in a thread."""
    [picture] = _decode([file], FILE_SIDE, keeps_stored_form=False)
    return picture


def restore(files: list[bytes]) -> Iterator[Encoded]:
    """The pictures of an export, in order, up to the first that is refused.

    One that is in the form that `reencode` writes is decoded as a check and then kept as it is,
    since each encoding loses detail."""
    return _decode(files, STORED_SIDE, keeps_stored_form=True)


def _decode(files: list[bytes], longest_side: int, *, keeps_stored_form: bool) -> Iterator[Encoded]:
    job = {
        "files": files,
        "keeps_stored_form": keeps_stored_form,
        "most_pixels": FILE_PIXELS,
        "longest_side": longest_side,
        "stored_side": STORED_SIDE,
        "stored_bytes": STORED_BYTES,
        "memory_bytes": DECODER_BYTES,
        "cpu_seconds": DECODER_CPU_SECONDS + len(files) - 1,
    }
    settings = {k: v for k, v in os.environ.items() if not k.startswith("DEGOYA_")} | _ONE_THREAD
    command = [sys.executable, "-P", str(_DECODER)]
    child = subprocess.run(command, input=pickle.dumps(job), capture_output=True, env=settings)
    if child.returncode > 0:
        raise RuntimeError(f"the picture decoder failed: {child.stderr.decode(errors='replace')}")
    answers = BytesIO(child.stdout)
    for file in files:
        if len(file) > FILE_BYTES:
            raise too_large(FILE_BYTES)
        # A decoder that reaches one of its limits may be killed before it answers.
        answer = pickle.load(answers) if answers.tell() < len(child.stdout) else "cost"
        if isinstance(answer, str):
            raise _refusal(answer, longest_side)
        yield Encoded(*answer)


def _refusal(fault: str, longest_side: int) -> Refusal:
    match fault:
        case "pixels":
            limits = {"megapixels": FILE_PIXELS // 1_000_000, "side": longest_side}
            return Refusal("too_large", Phrase("refusal-picture-pixels", **limits))
        case "cost":
            return Refusal("too_large", Phrase("refusal-picture-cost"))
        case "format":
            return Refusal.invalid("file", Phrase("invalid-picture-format"))
        case _:
            return Refusal.invalid("file", Phrase("invalid-picture-damaged"))
