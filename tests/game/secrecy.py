"""Which marker words the table may know, worked out apart from the service's own rule."""

import re

from tests.support.random_play import MARKER


def markers(*things):
    return set(re.findall(MARKER, " ".join(map(str, things))))


def in_the_open(game):
    shown = {id for id, mystery in game.mysteries.items() if mystery.status != "prepared"}
    resolved = {id for id, mystery in game.mysteries.items() if mystery.status == "resolved"}
    homes = shown | {None}
    return markers(
        [(m.title, m.intro, m.key) for m in game.mysteries.values() if m.id in shown],
        [q for q in game.questions.values() if q.mystery_id in shown and not q.hidden],
        [e for e in game.elements.values() if e.mystery_id in shown and e.revealed],
        [r for r in game.rewards.values() if r.mystery_id in resolved],
        [c.text for c in game.clues.values() if c.mystery_id in homes and c.status != "prepared"],
        [t.title for t in game.tapes.values() if t.status == "found"],
        [t for t in game.tapes.values() if t.status in ("playing", "watched")],
    )


def taken_as_rewards(game):
    """These stay on a sheet even if their mystery is hidden again."""
    return markers([c.rewards for c in game.characters.values()], list(game.items.values()))
