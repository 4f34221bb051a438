"""The changes that a later release is likely to make leave every released entry readable."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import degoya
from degoya.game.state.parts import Character
from degoya.store import formats
from degoya.store.upgrades import FormatStep
from tests.released.releases import RELEASES, kept

ROOT = Path(__file__).parents[2]

# Runs in a changed copy of the service: loads the samples as the log would, and imports them.
PROBE = """
import asyncio, gc, io, json, sys
gc.disable()  # The process is short, and collecting would take a fifth of its time.
from degoya.api.documents import documents
from degoya.store.formats import load_events, snapshot_format
from degoya.transfer.opening import open_file

async def imported(file):
    opened = await open_file(io.BytesIO(json.dumps(file).encode()), "Kit", "en")
    return len([entry async for _, entry in opened.history])

files = json.load(sys.stdin)
print(json.dumps({
    "loaded": [
        len([load_events(json.dumps(e["events"]), file["format_version"]) for e in file["entries"]])
        for file in files
    ],
    "imported": [asyncio.run(imported(file)) for file in files],
    "snapshots": snapshot_format(),
    # An export and a ruleset file are stored types, so their schemas follow those classes.
    "apis": {k: v for k, v in documents().items() if "export" not in k and "ruleset" not in k},
}))
"""


def probe_after(folder, *changes):
    """Each change is a pattern of files in the package, a text, and what replaces it."""
    package = folder / "service" / "degoya"
    shutil.copytree(Path(degoya.__file__).parent, package)
    for name in ("clients", "migrations"):
        (folder / name).symlink_to(ROOT / name)
    for pattern, old, new in changes:
        paths = [path for path in package.glob(pattern) if old in path.read_text("utf-8")]
        assert paths, f"{old!r} is not in {pattern}"
        for path in paths:
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    files = [kept(release, "export.json") for release in RELEASES]
    done = subprocess.run(
        [sys.executable, "-c", PROBE],
        input=json.dumps(files),
        env=os.environ | {"PYTHONPATH": str(package.parent)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert result["loaded"] == result["imported"] == [len(file["entries"]) for file in files]
    return result


@pytest.fixture(scope="module")
def unchanged(tmp_path_factory):
    return probe_after(tmp_path_factory.mktemp("unchanged"))


def test_limits_are_lowered(tmp_path, unchanged):
    lowered = probe_after(
        tmp_path,
        ("rulesets/*/ruleset.toml", "xp_track = 6", "xp_track = 3"),
        ("rulesets/*/ruleset.toml", "ability_limit = 3", "ability_limit = 2"),
        ("game/fields.py", "MOST_FRAGMENTS = 20", "MOST_FRAGMENTS = 1"),
        ("game/model.py", "TEXT_LENGTH = 10_000", "TEXT_LENGTH = 5"),
    )
    assert lowered["apis"] != unchanged["apis"]
    assert lowered["snapshots"] == unchanged["snapshots"]


def test_stored_fields_are_added(tmp_path, unchanged):
    added = probe_after(
        tmp_path,
        (
            "game/state/parts.py",
            "    look: StoredText\n",
            "    look: StoredText\n    mood: StoredText\n",
        ),
        ("store/upgrades.py", "\nSTEPS: ", "\n_RELEASED: "),
        ("store/formats.py", "import STEPS", "import _RELEASED, FormatStep\n" + ADD_MOOD),
        ("game/dice.py", "    entered: bool\n", "    entered: bool\n    cocked: bool = False\n"),
        (
            "game/events/moves.py",
            "    move_id: StoredId\n",
            "    move_id: StoredId\n    n: int = 0\n",
        ),
    )
    assert added["apis"] == unchanged["apis"]
    assert added["snapshots"] != unchanged["snapshots"]


ADD_MOOD = """
STEPS = _RELEASED | {
    max(_RELEASED) + 1: FormatStep(parts={"character": lambda record: record | {"mood": ""}})
}"""


def test_inner_classes_are_renamed_and_docstrings_edited(tmp_path, unchanged):
    renamed = probe_after(
        tmp_path,
        ("game/**/*.py", "DiceRolled", "DiceFell"),
        ("game/**/*.py", "PlainDiceFell", "PlainDiceRolled"),
        ("game/state/parts.py", "AbilityScore, ...", "Rating, ..."),
        ("game/state/parts.py", "class AbilityScore(Stored):", 'class Rating(Stored):\n    "New."'),
        ("game/state/parts.py", "\nAnyPart = ", "\nAbilityScore = Rating\nAnyPart = "),
        ("game/events/moves.py", '"""A character began a move."""', '"""Reworded."""'),
    )
    assert renamed == unchanged


def test_an_event_and_the_records_in_it_are_upgraded_step_by_step(monkeypatch):
    file = kept("0.1.0", "export.json")
    events = [event for entry in file["entries"] for event in entry["events"]]
    text, latest = json.dumps(events), formats.FORMAT

    def shout(key):
        return lambda stored: stored | {key: f"{stored[key]}!"}

    steps = {
        latest + 1: FormatStep(events={"x_card_played": shout("words")}),
        latest + 2: FormatStep({"x_card_played": shout("words")}, {"character": shout("look")}),
    }
    before = formats.load_events(text, 1)
    monkeypatch.setattr(formats, "STEPS", formats.STEPS | steps)
    monkeypatch.setattr(formats, "FORMAT", latest + 2)
    after = formats.load_events(text, 1)

    def cards(events):
        return [event.words for event in events if event.type == "x_card_played"]

    def looks(events):
        held = (getattr(e, "records", [getattr(e, "record", None)]) for e in events)
        return [record.look for each in held for record in each if isinstance(record, Character)]

    assert cards(after) == [f"{words}!!" for words in cards(before)] != []
    assert looks(after) == [f"{look}!" for look in looks(before)] != []
    newer = formats.load_events(formats.dump_events(before), latest + 1)
    assert cards(newer) == [f"{words}!" for words in cards(before)]
