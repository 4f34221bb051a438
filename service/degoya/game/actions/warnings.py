"""Warns of the rolls and prompts that an action would close.

A roll closes its character's last one, and the campaign's end closes them all. Otherwise only a
trial can tell, since any command may end a phase. So an action is tried and the result is thrown
away, but only while something is open that it might close.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from degoya.game.actions.action import ActionKind, Actor
from degoya.game.actions.forms import Field, Value
from degoya.game.actions.listing import Listed
from degoya.game.actions.rolls import sentences
from degoya.game.decide import decide
from degoya.game.events import Event
from degoya.game.events.moves import MoveClosed
from degoya.game.events.prompts import PromptClosed
from degoya.game.framework.draft import RuleInputs
from degoya.game.framework.prompt_types import PROMPT_TYPES
from degoya.game.phrase import Phrase, Refusal, Series, Word
from degoya.game.rules.clock import ends_unaided
from degoya.game.rules.closing import (
    closing_warning,
    is_liftable,
    is_liftable_miss,
    warning_of_closing,
)
from degoya.game.state.campaign import Game
from degoya.game.state.play import Move, Prompt

_CHOICES_TRIED = 3
_MOST_TRIALS = 40
"""`ask_first` still guards an action that is past this limit, or a choice that was not tried."""


def _some_value(field: Field) -> Value:
    if field.type == "choice":
        return tuple(choice.id for choice in field.choices[: max(field.least or 0, 1)])
    return "x" if field.type == "text" else field.least or 0


def _samples(listed: Listed) -> Iterator[dict[str, Value]]:
    fields = listed.action.fields
    values = {field.name: _some_value(field) for field in fields if field.required}
    yield values
    # The answer to a prompt, such as a vote, may decide whether the phase ends.
    if listed.action.kind == "prompt" and fields and fields[0].most == 1:
        for choice in fields[0].choices[fields[0].required : _CHOICES_TRIED]:
            yield values | {fields[0].name: (choice.id,)}


def _unanswered(game: Game, prompt: Prompt) -> Word:
    asked = game.characters.get(prompt.character_id or "")
    topic = Phrase(f"kind-{PROMPT_TYPES[prompt.ask].kind}")
    return Phrase("action-about", label=topic, about=game.label(asked) if asked else None)


def _left_behind(actor: Actor, events: Sequence[Event]) -> Word:
    """All that a step of the clock closes: rolls that a Key could still lift, and prompts. The
    step's own question to the Keeper is not named, since moving on is an answer to it."""
    game = actor.game
    closed = {event.move_id for event in events if type(event) is MoveClosed}
    closed |= {event.prompt_id for event in events if type(event) is PromptClosed}
    rolls = (
        Phrase(
            "action-left-roll",
            character=game.label(game.characters[move.character_id]),
            move=Phrase(move.term),
            tier=Phrase(f"tier-{move.roll.tier}"),
        )
        for move in game.open_rolls()
        if move.roll and move.id in closed and actor.derive(is_liftable, move)
    )
    prompts = tuple(
        _unanswered(game, prompt)
        for prompt in game.prompts.values()
        if prompt.id in closed and (prompt.character_id or not prompt.is_of_step)
    )
    return sentences(
        *rolls, Phrase("action-left-prompts", prompts=Series(prompts, "; ")) if prompts else None
    )


class Outline(NamedTuple):
    """As much of an action as it takes to know whether the action may close anything."""

    id: str
    command: str
    kind: ActionKind
    character_id: str | None
    rolls_at_once: bool

    @classmethod
    def of(cls, listed: Listed) -> Self:
        action, name = listed.action, listed.command.spec.name
        character_id = action.character.id if action.character else None
        return cls(listed.id, name, action.kind, character_id, action.rolls_at_once)


class ClosingWarnings:
    """Reads no more of the state than each action needs, so that a player's cached actions outlast
    the rolls of other players."""

    def __init__(self, actor: Actor, inputs: RuleInputs, find: Callable[[Outline], Listed]) -> None:
        """`find` gives the whole of an action that has to be tried."""
        self._actor, self._game, self._inputs, self._find = actor, actor.game, inputs, find
        self._own_misses: dict[str | None, list[Move]] = {None: []}
        self._trials_left = _MOST_TRIALS

    def of(self, action: Outline) -> Word:
        game = self._game
        if action.kind == "clock" and (game.prompts or game.open_rolls()):
            listed = self._find(action)
            return _left_behind(self._actor, self._tried(listed, next(_samples(listed))))
        if action.kind == "end":
            return warning_of_closing(game, self._misses_in(game.open_rolls()))
        if self._needs_trial(action) and self._trials_left > 0:
            return self._by_trial(self._find(action))
        if action.rolls_at_once and (misses := self._misses_of(action.character_id)):
            return warning_of_closing(game, [move for move in misses if move.kind != "answer"])
        return None

    def _misses_in(self, moves: list[Move]) -> list[Move]:
        return [move for move in moves if self._actor.derive(is_liftable_miss, move)]

    def _misses_of(self, character_id: str | None) -> list[Move]:
        if character_id is not None and character_id not in self._own_misses:
            moves = self._game.where("moves", character_id=character_id)
            self._own_misses[character_id] = self._misses_in(moves)
        return self._own_misses[character_id]

    @cached_property
    def _has_theory_missed(self) -> bool:
        return bool(self._misses_in(self._game.where("moves", kind="answer")))

    @cached_property
    def _may_end_step(self) -> bool:
        """Whether a miss is open while the step may end by itself, and so may the phase."""
        state, blocking = self._actor.state, self._game.blocking_prompts()
        is_held = blocking and (any(each.is_of_step for each in blocking) or ends_unaided(state))
        return bool(is_held and self._misses_in(self._game.open_rolls()))

    def _needs_trial(self, action: Outline) -> bool:
        match action.kind:
            case "theory":
                return self._has_theory_missed
            case "move":
                return self._may_end_step and bool(self._misses_of(action.character_id))
            case "prompt":
                has_missed = self._has_theory_missed or self._misses_of(action.character_id)
                return bool(has_missed) or self._may_end_step
            case "character" | "keeper":
                return self._may_end_step
        return False

    def _by_trial(self, listed: Listed) -> Word:
        for values in _samples(listed):
            self._trials_left -= 1
            if warning := closing_warning(self._actor.state, self._tried(listed, values)):
                return warning
        return None

    def _tried(self, listed: Listed, values: dict[str, Value]) -> Sequence[Event]:
        try:
            command = listed.command_for(values, force=listed.is_barred)
            return decide(self._actor.state.whole(), self._actor.seat, command, self._inputs).events
        except Refusal:
            return ()
