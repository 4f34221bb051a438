"""What the importers' tests share."""

import re
from pathlib import Path

import pytest

from degoya.game.phrase import Refusal
from degoya.importers.mystery import read_mystery

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def read(text):
    return read_mystery(text.encode())


def ids(parsed):
    return [warning.id for warning in parsed.warnings]


def texts(parts):
    return [part["text"] for part in parts]


def refusal(reader, given):
    """The reason why `reader` turns the file away."""
    with pytest.raises(Refusal) as caught:
        reader(given)
    [(field, reason)] = caught.value.errors
    assert (caught.value.code, field) == ("invalid", "file")
    return reason


def flat(value):
    """`value` without the differences of case and spacing that a page's layout makes."""
    if isinstance(value, dict):
        return {name: flat(part) for name, part in value.items()}
    if isinstance(value, list):
        return [flat(part) for part in value]
    return re.sub(r"\s+", " ", value).lower() if isinstance(value, str) else value
