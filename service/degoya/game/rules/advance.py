"""The Keeper's command that ends a step, and what holds the step up."""

from typing import Literal

from degoya.game.basics import Phase, Step
from degoya.game.framework.checker import RuleChecker, refuse
from degoya.game.framework.command import Command, command
from degoya.game.framework.draft import Draft
from degoya.game.framework.prompt_types import PROMPT_TYPES
from degoya.game.model import Id
from degoya.game.phrase import Phrase, Series, Word
from degoya.game.rules.clock import ask_for_step, leave_step, step_prompts
from degoya.game.rules.presence import cancel
from degoya.game.rules.replies import pass_over
from degoya.game.rules.structure import check_named
from degoya.game.state.campaign import Game

PhaseOrStep = Literal[Phase, Step]


def waiting_for(game: Game) -> Phrase:
    """What the table is waiting for, and from whom."""
    owing: dict[str, dict[str | None, Word]] = {}
    for prompt in game.blocking_prompts():
        id = prompt.character_id
        name = game.label(game.characters[id]) if id else Phrase("waiting-keeper")
        owing.setdefault(PROMPT_TYPES[prompt.ask].kind, {})[id] = name
    debts: tuple[Word, ...] = tuple(
        Phrase("waiting-from", topic=Phrase(f"kind-{kind}"), who=Series(tuple(who.values())))
        for kind, who in owing.items()
    )
    # The sentence begins with the step's name. If all that is awaited has the same name, list only
    # the people, so that the name is not said twice.
    if owing.keys() == {game.clock.step}:
        debts = (Series(tuple(owing[game.clock.step].values())),)
    if not game.ruleset.order.phases:
        return Phrase("waiting-without-clock", debts=Series(debts, "; "))
    return Phrase("waiting-for", step=Phrase(f"step-{game.clock.step}"), debts=Series(debts, "; "))


def may_advance(checker: RuleChecker) -> None:
    checker.keeper_only()
    if not checker.game.ruleset.order.phases:
        refuse("no_clock", Phrase("refusal-no-clock"))
    blocking = checker.game.blocking_prompts()
    is_free = all(PROMPT_TYPES[prompt.ask].optional for prompt in blocking)
    checker.require(is_free, "step_blocked", Phrase("refusal-step-blocked"))


@command(
    "POST /phase/advance",
    by="keeper",
    result="clock",
    refusals=("no_clock", "out_of_order", "step_blocked", "step_changed"),
    example={"from_step": "day_play"},
)
class AdvancePhase(Command):
    """End the current step. Under `force`, open prompts count as their mildest answers and
    waiting moves are cancelled."""

    from_step: Step | Id | None = None
    """Refuse if the clock is no longer at this step."""
    to: PhaseOrStep | Id | None = None
    """Jump to this phase or step. A jump needs `force`."""

    def run(self, draft: Draft) -> None:
        game, order = draft.game, draft.game.ruleset.order
        if order.phases:
            check_named(self.from_step, order.by_step, "from_step")
            check_named(self.to, [*order.phases, *order.by_step], "to")
        if self.from_step not in (None, game.clock.step):
            refuse("step_changed", Phrase("refusal-step-changed"))
        may_advance(draft)
        draft.require(self.to is None, "out_of_order", Phrase("refusal-out-of-order"))
        for move in game.pending_moves():
            cancel(draft, move)
        while prompts := step_prompts(game):
            pass_over(draft, prompts[0])
            ask_for_step(draft)
        leave_step(draft, order.find(self.to) if self.to else None)
