"""Erasures of every kind in random campaigns: the game is the same, and the preview was true."""

import json
import re
from copy import copy
from functools import cache
from itertools import count
from random import Random
from string import ascii_lowercase

import pytest

from degoya.game.erasing.authorship import author_of
from degoya.game.words import Identifier, find_words, rewrite_words, strings_in, walk
from degoya.rulesets import shipped, shipped_ids
from degoya.store.formats import dump_events
from degoya.views.erasing import Preview
from degoya.views.log import EntryView
from degoya.views.plays import PromptView
from degoya.views.words import ability_names
from tests.support.archives import archive_of, import_as_keeper
from tests.support.erasing import erased, of_entry, of_person, of_text, states_of
from tests.support.marked_play import PLAYS, marked_play, markers_in
from tests.support.random_play import RandomPlay, game_of

SEEDS = range(3)


@cache
def campaign(seed):
    play = RandomPlay(seed, game_of(seed))
    for _ in range(100):
        play.step()
    return play


def skeleton(value):
    """Everything but people's words, and the identities that stand for erased words."""

    def without_identity(path, mark, id):
        return None if path[-1] in ("option_id", "words_id") else id

    def blank(text):
        is_term = any(shipped(id).term_of(text) for id in shipped_ids())
        return text if is_term or not text.strip() else "words"

    return walk(rewrite_words(value, blank), Identifier, without_identity)


def choices(play):
    viewer = play.viewer(play.state.table.keepers()[0].id)
    views = (PromptView.of(viewer, prompt) for prompt in play.state.game.prompts.values())
    return [(view.id, [(each.id, each.needs_text) for each in view.choices]) for view in views]


def sequel(play, entries):
    """What happens when the same table plays on from `entries`, with the same luck."""
    twin, random = copy(play), Random(0)
    twin.entries, twin.states, twin.random = list(entries), states_of(entries), random
    twin._markers = count(10_000)
    twin.die = lambda sides=6: random.randint(1, sides)
    twin.token = lambda: "".join(random.choices(ascii_lowercase, k=10))

    # Nothing can tell that words typed from now on are the ones that were erased.
    def fresh(text):
        return text if text.casefold() in ability_names() else f"{text[:150]} anew"

    twin.commit = lambda seat_id, sent: RandomPlay.commit(twin, seat_id, rewrite_words(sent, fresh))
    state = twin.state
    game = {k: v for k, v in vars(state.game).items() if "ruleset" not in k}
    # A plain dict does not say which of its values are words, so only these keys are compared.
    story = [skeleton((state.table, game | {"pack_notes": list(state.game.pack_notes)}))]
    for _ in range(25):
        story.append(choices(twin))
        story.append(([each.code for each in twin.step()], skeleton(twin.entries[-1])))
    return story


def erasures(play, random):
    """Some logs after an erasure, each with a name."""
    entries, ruleset = play.entries, play.state.game.base_ruleset
    stored = " ".join(strings_in([json.loads(dump_events(entry.events)) for entry in entries]))
    typed = " ".join(text for _, text in find_words(entries))
    anywhere = sorted({*re.findall(r"\S+", stored), *re.findall(r"[^\W_]+", stored)})
    for text in random.sample(anywhere, 3):
        yield text, erased(entries, of_text(text, ruleset=ruleset))
    # Every word that a field of words holds, and so every piece of a message id, one after another.
    for text in sorted(set(re.findall(r"hush|[^\W\d]{2,}|@", typed))):
        entries = erased(entries, of_text(text, ruleset=ruleset))
    yield "every word", entries
    edits = [entry.version for entry in play.entries if entry.command.startswith(("add", "update"))]
    for version in random.sample(edits, 2):
        yield version, erased(play.entries, of_entry(play.entries, version, ruleset=ruleset))
    for seat_id in (play.state.table.keepers()[0].id, author_of(play.entries[1])):
        yield seat_id, erased(play.entries, of_person(play.state, seat_id, preparation=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_game_is_the_same_after_any_erasure(server, seed):
    play = campaign(seed)
    expected = sequel(play, play.entries)
    for name, entries in erasures(play, Random(seed)):
        assert skeleton(entries) == skeleton(play.entries), name
        assert sequel(play, entries) == expected, name
        if entries != play.entries:
            import_as_keeper(server.url, archive_of(entries))


def markers(text):
    return set(re.findall(r"xyzzy\d+q", text))


def seen_by_keeper(viewer, entry):
    return [e for e in entry.events if e.private_to() is None or viewer.sees_event(e)]


@pytest.mark.parametrize("name", PLAYS)
def test_a_preview_is_what_then_changes_and_tells_no_secret(name):
    play, random = marked_play(name), Random(0)
    seat_id, entries = play.state.table.keepers()[0].id, play.entries
    keeper, screen = play.viewer(seat_id), play.viewer(seat_id, table_view=True)
    games = [play.states[entry.version].game for entry in entries if screen.sees_entry(entry)]
    sheets = [(game.characters, game.items, game.conditions, game.special_moves) for game in games]
    shown = {*markers_in(sheets), *markers(repr([EntryView.of(screen, e) for e in entries]))}
    makers = [
        lambda: of_text("zzy1"),
        lambda: of_text("zzy1", only=sorted(set(markers_in(entries)))[::2]),
        *(
            lambda id=id: of_person(play.state, id, preparation=True)
            for id in play.state.table.seats
        ),
        *(lambda e=e: of_entry(entries, e.version) for e in random.sample(entries, 8)),
    ]
    for make in makers:
        preview, public = Preview(keeper), Preview(screen)
        after = erased(entries, make(), preview)
        pairs = [
            (seen_by_keeper(keeper, old), seen_by_keeper(keeper, new))
            for old, new in zip(entries, after, strict=True)
        ]
        gone = {each for old, new in pairs for each in {*markers_in(old)} - {*markers_in(new)}}
        assert markers(repr(preview.matches)) == gone
        assert preview.places == sum(old != new for old, new in pairs)

        erased(entries, make(), public)
        assert markers(repr(public.matches)) <= shown
