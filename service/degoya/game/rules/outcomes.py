"""What each tier of each move gives."""

from degoya.game.basics import Tier
from degoya.game.events.moves import OutcomeReached
from degoya.game.framework.draft import Draft
from degoya.game.framework.prompt_types import (
    NARRATED,
    PROMPT_TYPES,
    PromptType,
    ask,
    ask_about,
    withdraw,
)
from degoya.game.rules.tier_effects import deliver_effects
from degoya.game.rules.verdicts import counted_tier, give_verdict
from degoya.game.state.campaign import special_move
from degoya.game.state.play import Move
from degoya.game.state.secrets import is_known


class Narration(PromptType):
    to, lifetime, paces = "keeper", "narration", NARRATED


class Reaction(Narration):
    name = "reaction"


class Expose(Narration):
    name, then = "expose", "go_on_exposed"


class Consequence(Narration):
    name = "consequence"


class Complication(Narration):
    name = "complication"


class Benefit(Narration):
    name = "benefit"


class Describe(PromptType):
    name, to, lifetime, paces = "describe", "character", "narration", NARRATED


def deliver(draft: Draft, move_id: str, was: Tier | None = None) -> None:
    """Open the prompts and fire the effects that a roll's tier calls for. After a lift or a
    correction from the tier `was`, nothing is given twice."""
    move = draft.game.moves[move_id]
    if move.roll is None or move.roll.tier == was:
        return
    tier, rule = move.roll.tier, draft.game.rule_of(move)
    if rule and rule.flow == "theorise":
        tier = counted_tier(draft.game, move, rule, tier)
        give_verdict(draft, move, rule, tier, was)
    if rule:
        due: list[str] = [name for name in rule.gives(tier) if name in PROMPT_TYPES]
    else:
        due = ["clue"] * tell_outcome(draft, move, tier)
    for name, _, _ in (topic.partition("/") for topic in move.answered):
        # A new verdict clears the Question's twist, so the twist is asked for again.
        if name in due and _is_debt(draft, name) and name != "twist":
            due.remove(name)
    for prompt in draft.game.prompts_of(move):
        if prompt.effects:
            continue
        if _is_debt(draft, prompt.ask) and prompt.ask in due:
            due.remove(prompt.ask)
        else:
            withdraw(draft, prompt)
    for name in due:
        if _is_debt(draft, name):
            ask(draft, name, move.character_id, move_id=move.id)
        else:
            ask_about(draft, move, name)
    if move.effects:
        deliver_effects(draft, move, tier)


def _is_debt(draft: Draft, name: str) -> bool:
    return PROMPT_TYPES[name].lifetime == "debt"


def tell_outcome(draft: Draft, move: Move, tier: Tier) -> int:
    """Log a special move's own text for this tier. Returns how many Clues the tier gives."""
    special = special_move(draft.game, move.special_move_id)
    outcome = special.outcome(tier) if special else None
    if special and outcome and outcome.text:
        who = draft.who(move.character_id)
        reached = OutcomeReached(move_id=move.id, **who, tier=tier, words=outcome.text)
        draft.emit(reached, secret=not is_known(draft.game, special))
    return outcome.clues if outcome else 0
