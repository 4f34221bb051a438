"""Counters: a Threat's countdown, the layers of the campaign's arc, or a character's own."""

import collections
from typing import Annotated

from pydantic import Field, Strict

from degoya.game.effects import Source
from degoya.game.events.counters import CounterMoved, CounterRevealed, ThresholdReached
from degoya.game.fields import HIGHEST_COUNT, CounterFields
from degoya.game.framework.checker import RuleChecker, absence
from degoya.game.framework.command import Command, command
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import Editable, add, make
from degoya.game.framework.effects import apply_effects
from degoya.game.framework.prompt_types import check_debts
from degoya.game.framework.revealing import REVEAL_REFUSALS, Reveal
from degoya.game.model import Id
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules.holdings import held_by_table
from degoya.game.rules.prepared_effects import with_checked_effects
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Counter, Threshold
from degoya.game.state.secrets import is_known

Amount = Annotated[int, Strict(), Field(ge=-HIGHEST_COUNT, le=HIGHEST_COUNT)]
Tallies = collections.Counter[tuple[str | None, str | None]]


def tallies(game: Game) -> Tallies:
    """Count everything that a counter can follow, except nights. Clues are also counted for each
    mystery."""
    clues = [clue for clue in game.clues.values() if is_known(game, clue)]
    found = Tallies(("clues", clue.mystery_id) for clue in clues if clue.mystery_id)
    found["clues", None] = len(clues)
    found["arc_clues", None] = sum(clue.arc for clue in clues)
    found["tapes", None] = sum(tape.status == "watched" for tape in game.tapes.values())
    found["mysteries_presented", None] = sum(
        each.status != "prepared" and not each.campaign_arc for each in game.mysteries.values()
    )
    found["mysteries", None] = sum(each.status == "resolved" for each in game.mysteries.values())
    return found


def tally_of(counter: Counter, found: Tallies) -> int:
    return found[counter.counts, counter.mystery_id if counter.counts == "clues" else None]


def move_counter(draft: Draft, counter: Counter, amount: int, counted: int | None = None) -> None:
    """Change a counter's value. `settle_counters` fires its thresholds as the command ends."""
    moved = CounterMoved(
        counter_id=counter.id,
        name=counter.name,
        before=counter.value,
        value=max(0, min(counter.value + amount, counter.limit or HIGHEST_COUNT)),
        counted=counter.counted if counted is None else counted,
        **(draft.who(counter.character_id) if counter.character_id else {}),
    )
    draft.emit(moved, secret=not is_known(draft.game, counter))


def count_night(draft: Draft) -> None:
    """A mystery's countdown runs only while the mystery is active."""
    running = {None, *(mystery.id for mystery in draft.game.active_mysteries())}
    for counter in list(draft.game.counters.values()):
        if counter.counts == "nights" and counter.mystery_id in running:
            move_counter(draft, counter, 1)


def _count_finds(draft: Draft) -> None:
    counting = [c for c in draft.game.counters.values() if c.counts not in (None, "nights")]
    found = tallies(draft.game) if counting else Tallies()
    for counter in counting:
        if (now := tally_of(counter, found)) != counter.counted:
            move_counter(draft, counter, now - counter.counted, now)


def open_layer(game: Game) -> int:
    """The highest layer of the campaign's arc that has opened, or 0."""
    reached = (t for c in game.counters.values() for t in c.thresholds if t.at in c.fired)
    return max((threshold.layer or 0 for threshold in reached), default=0)


def _due(game: Game, counter: Counter) -> list[Threshold]:
    """The thresholds that the counter has reached and not yet fired. A `lower_layers` effect makes
    those that open a layer due sooner, but never while the counter is at 0."""
    if not counter.value:
        return []
    waiting = [each for each in counter.thresholds if each.at not in counter.fired]
    lead = held_by_table(game, "lower_layers") if any(each.layer for each in waiting) else 0
    due = (each for each in waiting if each.at <= counter.value + (lead if each.layer else 0))
    return sorted(due, key=lambda threshold: threshold.at)


def reach_threshold(draft: Draft, counter_id: str, threshold: Threshold) -> None:
    """Fire a threshold, unless it has fired already."""
    counter = draft.game.counters[counter_id]
    if threshold.at in counter.fired:
        return
    reached = ThresholdReached(
        counter_id=counter.id,
        name=counter.name,
        at=threshold.at,
        words=threshold.text,
        layer=threshold.layer,
    )
    draft.emit(reached, secret=not is_known(draft.game, counter))
    own = Source(name=counter.name, holder_id=counter.id, character_id=counter.character_id)
    apply_effects(draft, threshold.effects, own if counter.character_id else Source())


def settle_counters(draft: Draft) -> None:
    """Bring each counter up to date, and fire the thresholds that are reached. A threshold's
    effects may move other counters, but a command fires only so many effects, so the loop ends."""
    while draft.game.counters:
        _count_finds(draft)
        game = draft.game
        due = [(c.id, threshold) for c in game.counters.values() for threshold in _due(game, c)]
        if not due:
            return
        for id, threshold in due:
            reach_threshold(draft, id, threshold)


def check_room_for_counter(game: Game) -> None:
    if len(game.counters) >= Counter.most:
        raise Refusal.limit_reached("counter", Counter.most)


def check_thresholds(counter: Counter, path: str = "") -> None:
    if len({threshold.at for threshold in counter.thresholds}) < len(counter.thresholds):
        raise Refusal.invalid(f"{path}thresholds", Phrase("invalid-same-threshold"))
    if counter.limit and counter.value > counter.limit:
        raise Refusal.invalid(f"{path}value", Phrase("invalid-at-most", limit=counter.limit))


def with_reached(counter: Counter, value: int) -> Counter:
    """Count each threshold up to `value` as reached, so that it never fires."""
    kept = {t.at for t in counter.thresholds if t.at in counter.fired and not t.repeats}
    places = (threshold.at for threshold in counter.thresholds)
    return counter.replace(fired=tuple(at for at in places if at <= value or at in kept))


def _checked(draft: Draft, counter: Counter) -> Counter:
    """Check a new or edited counter, and return it as it is stored.

    The counter counts only what happens from now on. Thresholds that it has already reached are
    marked as fired, so that only an edit that raises a counter in play fires any."""
    game, old = draft.game, draft.game.counters.get(counter.id)
    home = draft.find(game.mysteries, counter.mystery_id, "mystery") if counter.mystery_id else None
    check_thresholds(counter)
    if counter.character_id:
        draft.find(game.characters, counter.character_id, "character")
        if home:
            raise Refusal.invalid("mystery_id", Phrase("invalid-own-counter"))
        counter = counter.replace(revealed=True)
    if old and not (home and home.status == "prepared"):
        counter = with_reached(counter, min(old.value, counter.value))
    else:
        is_set = not old or old.value != counter.value
        counter = with_reached(counter, counter.value)
        counter = counter.replace(start=counter.value) if is_set else counter
    counter = counter.replace(counted=tally_of(counter, tallies(game)))
    return with_checked_effects(draft, counter)


def _tell(draft: Draft, counter: Counter) -> None:
    revealed = CounterRevealed(counter_id=counter.id, name=counter.name, value=counter.value)
    draft.emit(revealed, secret=not COUNTER_REVEAL.is_heard(draft.game, counter))


COUNTER_REVEAL = Reveal("revealed", False, True, _tell)


@command(
    "POST /counters",
    by="keeper",
    result="counter",
    is_edit=True,
    example={
        "name": "The water rises",
        "counts": "nights",
        "thresholds": [{"at": 3, "text": "The boat ramp is under water again."}],
    },
)
class AddCounter(CounterFields, Command):
    """Add a counter. It is secret until it is revealed, and counts from now. A threshold that it
    starts at or past counts as reached, and does not fire."""

    character_id: Id | None = None
    """The character whose own counter it is. The table sees it, and their player moves it."""

    def run(self, draft: Draft) -> str:
        check_room_for_counter(draft.game)
        return add(draft, _checked(draft, make(draft, Counter, self)))


def _move_by_hand(draft: Draft, counter: Counter, amount: int) -> str:
    if not amount:
        raise Refusal.invalid("amount", Phrase("invalid-zero"))
    move_counter(draft, counter, amount)
    return counter.id


@command("POST /counters/{counter_id}/move", by="keeper", result="counter", example={"amount": 1})
class MoveCounter(Command):
    """Move a counter on, or back. It stops at 0."""

    counter_id: Id
    amount: Amount = 1

    def run(self, draft: Draft) -> str:
        counter = draft.find(draft.game.counters, self.counter_id, "counter")
        return _move_by_hand(draft, counter, self.amount)


def may_move_own(checker: RuleChecker, counter: Counter) -> None:
    character = checker.character(counter.character_id)
    check_debts(checker)
    checker.require(not character.retired, "character_absent", absence(character))


@command(
    "POST /characters/{character_id}/counters/{counter_id}/move",
    by="player",
    result="counter",
    refusals=("character_absent",),
    example={"amount": 1},
)
class MoveOwnCounter(Command):
    """Move a character's own counter on, or back. It stops at 0, and at its limit."""

    character_id: Id | None = None
    counter_id: Id
    amount: Amount = 1

    def run(self, draft: Draft) -> str:
        counter = draft.find(draft.game.counters, self.counter_id, "counter")
        if not counter.character_id or self.character_id not in (None, counter.character_id):
            raise Refusal.not_found("counter")
        may_move_own(draft, counter)
        draft.act_for(draft.game.characters[counter.character_id])
        return _move_by_hand(draft, counter, self.amount)


@command(
    "POST /counters/{counter_id}/reveal", by="keeper", result="counter", refusals=REVEAL_REFUSALS
)
class RevealCounter(Command):
    """Show a counter to the table. The words of a threshold stay secret until it is reached."""

    counter_id: Id

    def run(self, draft: Draft) -> str:
        counter = draft.find(draft.game.counters, self.counter_id, "counter")
        return COUNTER_REVEAL.by_hand(draft, counter)


_COUNTER = Editable(
    Counter,
    CounterFields,
    "a counter",
    "/counters",
    by="keeper",
    checked=_checked,
    reveal=COUNTER_REVEAL,
)
UpdateCounter, RemoveCounter = _COUNTER.update_command(), _COUNTER.remove_command()
