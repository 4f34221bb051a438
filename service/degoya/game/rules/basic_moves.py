"""When a basic move may be made, and how one begins. `moves.py`, `nostalgic.py` and `answer.py`
have the flows."""

from typing import Any

from degoya.game.basics import MoveKind
from degoya.game.effects import Source, at
from degoya.game.framework.checker import RuleChecker, refuse
from degoya.game.framework.draft import Draft
from degoya.game.framework.effects import OWN_TIERS, apply_effects
from degoya.game.phrase import Phrase
from degoya.game.rules import rolling
from degoya.game.rules.basic_uses import require_use, spend_basic_use
from degoya.game.rules.riders import require_needed
from degoya.game.ruleset import BasicMoveRule
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Character
from degoya.game.state.play import Move

BASIC_REFUSALS = ("character_absent", "move_pending", "no_such_move", "no_uses_left", "wrong_phase")
"""The rules that can refuse a basic move of any flow."""


def rule_of_kind(game: Game, kind: MoveKind) -> BasicMoveRule:
    """The basic move that the route of this kind makes."""
    for rule in game.ruleset.basic_moves.values():
        if rule.move_kind == kind:
            return rule
    refuse("no_such_move", Phrase("refusal-no-such-move"))


def is_in_phase(game: Game, rule: BasicMoveRule) -> bool:
    return not rule.phases or game.clock.phase in rule.phases


def _out_of_phase(game: Game, rule: BasicMoveRule) -> Phrase:
    """Say that the move cannot be made in this phase. For a move like the Day Move, also name the
    one to make instead, such as the Night Move."""
    fears = [each for each in game.ruleset.basic_moves.values() if each.states == "fear"]
    others = (each for each in fears if rule in fears and is_in_phase(game, each))
    return Phrase(
        "refusal-move-out-of-phase",
        move=Phrase(rule.term),
        phase=Phrase(f"phase-{game.clock.phase}"),
        other=next((Phrase(each.term) for each in others), None),
    )


def may_make_basic(checker: RuleChecker, character: Character, rule: BasicMoveRule) -> None:
    """The guard of every basic move. A shared moment and a theory have further guards, for their
    listeners and their Question."""
    if not is_in_phase(checker.game, rule) and checker.settings.enforce_phases:
        checker.require(False, "wrong_phase", _out_of_phase(checker.game, rule))
    rolling.may_move(checker, character)
    require_use(checker, rule, character.id)
    require_needed(checker, rule.effects, character.id)


def may_make(checker: RuleChecker, character: Character, kind: MoveKind) -> None:
    may_make_basic(checker, character, rule_of_kind(checker.game, kind))


def begin_basic(
    draft: Draft, character: Character, rule: BasicMoveRule, words: str | None, **more: Any
) -> Move:
    """Begin a basic move. One with no dice is done at once, and fires its effects."""
    source = Source(term=rule.term, character_id=character.id) if rule.effects else None
    if not rule.has_dice:
        more["status"] = "done"
    effects = tuple(effect for effect in rule.effects if effect.on in OWN_TIERS)
    move = rolling.begin(
        draft,
        character,
        rule.move_kind,
        words,
        rule_id=rule.id,
        source=source,
        effects=effects,
        **more,
    )
    if not rule.has_dice:
        spend_basic_use(draft, move)
        if source:
            apply_effects(draft, at("used", rule.effects), source.replace(move_id=move.id))
    return move
