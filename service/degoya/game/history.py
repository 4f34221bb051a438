"""The log, and how it becomes state."""

from bisect import bisect_right
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from degoya.game.events import Event
from degoya.game.events.erasing import WordsErased
from degoya.game.events.prompts import PromptAnswered, PromptOpened
from degoya.game.events.table import CampaignStarted, Undone
from degoya.game.ruleset import Ruleset
from degoya.game.state.campaign import Game, State
from degoya.game.state.copying import StateBuilder
from degoya.game.state.talk import ANSWERS_KEPT, TypedAnswer

_CLOSED_MOVES_KEPT = 8


@dataclass(frozen=True, slots=True)
class Entry:
    """What one command did."""

    id: str
    version: int
    at: datetime
    command: str
    seat_id: str | None
    events: tuple[Event, ...]
    undoable: bool
    """The entry is of a game command, which an undo can take back."""
    result_id: str | None

    @property
    def undoes(self) -> int | None:
        first = self.events[0] if self.events else None
        return first.to_version if type(first) is Undone else None

    @property
    def erases(self) -> bool:
        """Whether earlier entries were rewritten along with this one, which makes every state that
        was built before it stale."""
        return bool(self.events) and type(self.events[-1]) is WordsErased

    @property
    def is_private(self) -> bool:
        """Whether what the entry shows depends on the reader's seat, and not only on their role."""
        return any(event.private_to() is not None for event in self.events)

    def is_undone(self, game: Game) -> bool:
        to = game.rewound_to(self.version)
        if to is None:
            return False
        # An undo counts as undone only if the game later returned to a version that it had taken
        # back.
        return self.undoable or (self.undoes is not None and to > self.undoes)


def next_version(state: State) -> StateBuilder:
    """Start the next version, dropping old closed moves so that the state does not grow."""
    builder, game = StateBuilder(state), state.game
    closed = [move.id for move in game.moves.values() if not move.is_open]
    if len(closed) > _CLOSED_MOVES_KEPT:
        owed = {prompt.move_id for prompt in game.prompts.values()}
        for id in closed[:-_CLOSED_MOVES_KEPT]:
            if id not in owed:
                del builder.writable.game.moves[id]
    return builder


def apply(builder: StateBuilder, event: Event, past: Mapping[int, Game]) -> None:
    """Apply one event to the version being built. For an undo, `past` must hold the game that it
    goes back to."""
    if type(event) is Undone:
        builder.replace_game(past[event.to_version])
        builder.state.game.undone += ((event.to_version, builder.state.version),)
        return
    if type(event) is CampaignStarted:
        own, offered = event.own_file, builder.previous.rulesets_on_offer()
        builder.replace_game(Game(Ruleset.from_own(own) if own else offered[event.ruleset]))
    event.apply(builder.writable)


def _keep_answer(state: State, entry: Entry) -> None:
    answer = entry.events[0] if entry.events else None
    if type(answer) is not PromptAnswered or not entry.seat_id:
        return
    kept = [each for each in state.table.answers.items() if each[0] != answer.prompt_id]
    if answer.words:
        kept.append((answer.prompt_id, TypedAnswer(seat_id=entry.seat_id, words=answer.words)))
    elif len(kept) == len(state.table.answers):
        return
    state.table.answers = dict(kept[-ANSWERS_KEPT:])


def note_entry(state: State, entry: Entry) -> None:
    """Add to `state`, which was just built from `entry`, what only the entry knows: when its
    prompts opened, and which seat typed its answer."""
    _keep_answer(state, entry)
    prompts = state.game.prompts
    for event in entry.events:
        if type(event) is PromptOpened and (prompt := prompts.get(event.prompt.id)):
            prompts[prompt.id] = prompt.replace(opened_at=entry.at)


def follow(state: State, entry: Entry, past: Mapping[int, Game]) -> State:
    """The state after `entry`."""
    builder = next_version(state)
    for event in entry.events:
        apply(builder, event, past)
    if entry.undoable:
        builder.state.game.last_command = builder.state.version
    note_entry(builder.state, entry)
    return builder.state


class Replay:
    """Follows entries, keeping the games that the undos among them go back to."""

    def __init__(self, state: State, targets: Collection[int], earlier: Mapping[int, Game]) -> None:
        """`targets` are the versions that undos go back to. If it maps each to the last undo that
        needs it, that version's game is dropped once that undo is replayed."""
        self.state = state
        self._targets = targets
        self._last_undos = targets if isinstance(targets, Mapping) else {}
        self._past = dict(earlier)

    def take(self, entry: Entry) -> State:
        if self.state.version in self._targets:
            self._past[self.state.version] = self.state.game
        self.state = follow(self.state, entry, self._past)
        if entry.undoes and self._last_undos.get(entry.undoes) == entry.version:
            del self._past[entry.undoes]
        return self.state


def last_common_version(now: Game, then: Game, to: int) -> int:
    """The last version that stands both in the game `now` and in the game `then`, which an undo to
    the version `to` restores. That undo takes back all that stands after it. It is earlier than
    `to` if the undo reaches into a stretch that was itself undone."""
    while (earlier := now.rewound_to(to) or then.rewound_to(to)) is not None:
        to = earlier
    return to


class UndoneStretches:
    """The stretches of the log that were undone. An undo that lies within such a stretch does not
    count."""

    def __init__(self, undos: Mapping[int, int]) -> None:
        """`undos` maps the version of each undo to the version that it went back to."""
        self._ends: list[int] = []
        self._starts: list[int] = []
        for version in sorted(undos, reverse=True):
            if not self._starts or version <= self._starts[-1]:
                self._ends.append(version)
                self._starts.append(undos[version])
        self._ends.reverse()
        self._starts.reverse()

    def last_standing(self, version: int) -> int:
        """`version` itself if it still stands, and otherwise the version that the game went back
        to."""
        at = bisect_right(self._ends, version)
        return min(version, self._starts[at]) if at < len(self._starts) else version


class StandingReplay:
    """Follows entries, but applies only the table's events of an entry that was undone. It
    therefore holds one game, where `Replay` holds one for each undo in a row."""

    def __init__(self, state: State, undone: UndoneStretches) -> None:
        self.state, self._undone = state, undone

    def take(self, entry: Entry) -> State | None:
        """The state after `entry`, unless that was undone."""
        if self._undone.last_standing(entry.version) == entry.version:
            past = {} if entry.undoes is None else {entry.undoes: self.state.game}
            self.state = follow(self.state, entry, past)
            return self.state
        builder = StateBuilder(self.state)
        for event in entry.events:
            if not event.can_be_undone():
                event.apply(builder.writable)
        _keep_answer(builder.state, entry)
        self.state = builder.state
        return None
