"""Runs a command against a state and returns its events. This is the rules' entry point."""

from typing import NamedTuple

from degoya.game.events import Event
from degoya.game.events.table import KeeperStoodIn, RuleOverridden
from degoya.game.framework.checker import RuleChecker, refuse, still_open
from degoya.game.framework.command import Command, Sender
from degoya.game.framework.draft import Draft, RuleInputs
from degoya.game.framework.prompt_types import still_asks, withdraw
from degoya.game.phrase import Phrase, Refusal
from degoya.game.registry.prompts import PROMPT_TYPES
from degoya.game.rules.advance import waiting_for
from degoya.game.rules.answer import gather_consent
from degoya.game.rules.clock import ask_for_step, is_step_over, leave_step
from degoya.game.rules.closing import closing_warning
from degoya.game.rules.counters import settle_counters
from degoya.game.rules.dawn import hold_rewards
from degoya.game.rules.ending import finish_if_told
from degoya.game.rules.keys import gather_pledges
from degoya.game.rules.prompt_changes import note_prompt_changes
from degoya.game.state.campaign import Seat, State
from degoya.game.state.play import Move, Prompt

_OUT_OF_TURN = {"wrong_phase", "move_pending", "prompt_closed", "step_blocked", "step_changed"}


class Decision(NamedTuple):
    state: State
    events: tuple[Event, ...]
    undoable: bool
    result_id: str | None


def may_send(checker: RuleChecker, by: Sender) -> None:
    if by == "keeper":
        checker.keeper_only()
    if by == "player" and (checker.seat is None or checker.seat.role == "spectator"):
        refuse("forbidden", Phrase("refusal-spectator"))
    if by == "anyone" and checker.seat is None:
        refuse("forbidden", Phrase("refusal-no-seat"))


def decide(state: State, seat: Seat | None, command: Command, inputs: RuleInputs) -> Decision:
    """Leaves `state` as it is. Raises a `Refusal` if the command may not happen."""
    draft = Draft(state, seat, command.force, inputs)
    may_send(draft, command.spec.by)
    if command.force and command.spec.by != "newcomer":
        draft.keeper_only()
    still_open(draft, command.spec.until)
    try:
        result_id = command.run(draft)
    except Refusal as refusal:
        if refusal.overridable:
            forced = Draft(state, seat, True, inputs)
            refusal.overridable = forced.allows(command.run)
        if refusal.code in _OUT_OF_TURN:
            waiting = waiting_for(state.game)
            refusal.phrase = Phrase("refusal-out-of-turn", why=refusal.phrase, waiting=waiting)
        raise
    undoable = any(event.can_be_undone() for event in draft.events)
    _record_overrides(draft)
    settle(draft)
    if command.ask_first and (warning := closing_warning(state, draft.events)):
        refuse("needs_confirmation", warning)
    note_prompt_changes(draft, state.game)
    if undoable:
        draft.game.last_command = draft.state.version
    return Decision(draft.state, tuple(draft.events), undoable, result_id)


def _record_overrides(draft: Draft) -> None:
    """Record that the Keeper acted for a character or overrode a rule."""
    if draft.seat and draft.stood_in_for:
        who = draft.who(draft.stood_in_for.id)
        draft.emit(KeeperStoodIn(**draft.sender(), **who))
    for rule in draft.overridden:
        secret = all(event.secret or event.audience == "nobody" for event in draft.events)
        draft.emit(RuleOverridden(rule=rule), secret=secret)


def _has_lapsed(draft: Draft, prompt: Prompt, move: Move) -> bool:
    if move.is_open or prompt.lifetime == "debt":
        return False
    is_narration = prompt.lifetime == "narration" and not PROMPT_TYPES[prompt.ask].needs_open_roll
    return not (is_narration and still_asks(draft, move))


def settle(draft: Draft) -> None:
    """Withdraw the prompts that no longer apply, open those that are due, and move the clock on
    until a step has to wait for someone. Once play has stopped, only the epilogues are left."""
    if draft.game.stage != "playing":
        finish_if_told(draft)
        return
    while True:
        settle_counters(draft)
        told = len(draft.events)
        gather_pledges(draft)
        if len(draft.events) > told:
            # A theory that was just lifted may have moved a counter.
            continue
        gather_consent(draft)
        game = draft.game
        for prompt in list(game.prompts.values()):
            move = game.moves[prompt.move_id] if prompt.move_id else None
            if (move and _has_lapsed(draft, prompt, move)) or PROMPT_TYPES[prompt.ask].is_moot(
                game, prompt
            ):
                withdraw(draft, prompt)
        hold_rewards(draft)
        ask_for_step(draft)
        if not is_step_over(draft.state):
            return
        leave_step(draft)
