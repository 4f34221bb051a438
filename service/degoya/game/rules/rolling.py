"""Beginning a move, rolling its dice, and closing the roll."""

from collections.abc import Sequence
from typing import Any

from degoya.game.basics import Ability, MoveKind
from degoya.game.dice import Modifier, Roll, dice_in, keep, tier_of, total_of
from degoya.game.events.characters import ItemUsed
from degoya.game.events.moves import DiceRolled, MoveClosed, MoveMade, SpecialMoveUsed
from degoya.game.framework.checker import RuleChecker, absence, refuse
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import remove
from degoya.game.framework.effects import apply_effects
from degoya.game.framework.prompt_types import Throw, check_debts
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules.basic_uses import spend_basic_use
from degoya.game.rules.costs import charged_to
from degoya.game.rules.holdings import source_of
from degoya.game.rules.outcomes import deliver
from degoya.game.rules.presence import cancel_waiting_move
from degoya.game.rules.questions import fire_wrong_theory
from degoya.game.rules.riders import (
    CHANGE_THE_DICE,
    Plan,
    find_used,
    may_join,
    plan_roll,
    require_ready,
)
from degoya.game.rules.tier_effects import deliver_effects
from degoya.game.state.campaign import Game, special_move
from degoya.game.state.parts import Character, Condition, Item, SpecialMove
from degoya.game.state.play import Approach, Move

ROLL_REFUSALS = (
    "character_absent", "item_marked", "move_locked", "move_pending", "no_uses_left", "wrong_phase",
)  # fmt: skip
"""The rules that can refuse any command that rolls."""


def may_move(checker: RuleChecker, character: Character) -> None:
    checker.character(character.id)
    check_debts(checker)
    if character.retired or (character.away and not checker.is_keeper):
        checker.require(False, "character_absent", absence(character))
    if any(move.character_id == character.id for move in checker.game.pending_moves()):
        why = Phrase("refusal-move-pending", character=checker.game.label(character))
        checker.require(False, "move_pending", why)


def may_enter_dice(checker: RuleChecker) -> None:
    who = checker.settings.entered_dice
    if who == "nobody" or (who == "keeper" and not checker.is_keeper):
        refuse("forbidden", Phrase("refusal-entered-dice", who=who))


def find_move(checker: RuleChecker, id: str) -> Move:
    if id not in checker.game.moves and checker.state.made("move", id):
        refuse("roll_closed", Phrase("refusal-roll-closed"))
    return checker.find(checker.game.moves, id, "move")


def open_roll(move: Move) -> Roll:
    if move.status == "pending":
        refuse("move_pending", Phrase("refusal-not-rolled"))
    if move.status != "rolled" or move.roll is None:
        refuse("roll_closed", Phrase("refusal-roll-closed"))
    return move.roll


def begin(
    draft: Draft,
    character: Character,
    kind: MoveKind,
    words: str | None,
    subject: str = "",
    clues: tuple[str, ...] = (),
    **more: Any,
) -> Move:
    draft.act_for(character)
    cancel_waiting_move(draft, character.id)
    move = Move(
        id=draft.new_id("move"),
        kind=kind,
        character_id=character.id,
        words=words or "",
        overridden=tuple(draft.overridden),
        **more,
    )
    told: dict[str, Any] = {
        "rule_id": move.rule_id,
        "words": move.words,
        "subject": subject,
        "clues": clues,
    }
    draft.emit(
        MoveMade(move_id=move.id, **draft.who(character.id), move_kind=kind, **told, move=move)
    )
    return move


def rolls_at_once(draft: Draft, throw: Throw) -> bool:
    return draft.settings.pace == "quick" or bool(throw.dice or throw.automatic)


def checked_approach(draft: Draft, character: Character, kind: MoveKind, throw: Throw) -> Approach:
    game = draft.game
    if throw.item_id:
        item = draft.find(game.items, throw.item_id, "item")
        if item.character_id != character.id:
            raise Refusal.not_found("item")
        draft.require(not item.marked, "item_marked", Phrase("refusal-item-marked", item=item.name))
    if throw.condition_id:
        condition = draft.find(game.conditions, throw.condition_id, "condition")
        if condition.character_id != character.id:
            raise Refusal.not_found("condition")
    for id in throw.using:
        part = find_used(game, character, id)
        if isinstance(part, SpecialMove):
            may_join(draft, part, kind)
        elif kind == "answer":
            raise Refusal.invalid("using", Phrase("invalid-not-for-answer"))
    ability = draft.ability(throw.ability) if throw.ability else None
    return Approach(**{name: getattr(throw, name) for name in _HOW}, ability=ability)


_HOW = tuple(name for name in Approach.model_fields if name != "ability")


def still_planned(game: Game, move: Move) -> Approach:
    """The approach of a move that waits for its dice. Anything that was lost or used up meanwhile
    is left out, so that it cannot keep the move from rolling."""
    how, character = move.approach or Approach(), game.characters[move.character_id]
    checker = RuleChecker.of(game)
    checker.waived = move.overridden
    item = game.items.get(how.item_id or "")
    has_item = item and (not item.marked or "item_marked" in move.overridden)
    return how.replace(
        item_id=how.item_id if has_item else None,
        condition_id=how.condition_id if how.condition_id in game.conditions else None,
        using=tuple(id for id in how.using if checker.allows(_still_joins, character, move, id)),
    )


def _still_joins(checker: RuleChecker, character: Character, move: Move, id: str) -> None:
    plan_roll(checker.game, character, move.kind, Approach(using=(id,)))
    if special := checker.game.special_moves.get(id):
        require_ready(checker, special)


def throw_for(draft: Draft, move: Move, reply: Throw) -> Throw:
    """The planned approach with the changes that `reply` names. A rule that was forced as the move
    began stays aside only for what was planned then."""
    planned = still_planned(draft.game, move)
    changed = {k: v for k, v in reply.given().items() if k in Throw.model_fields}
    throw = Throw(**dict(planned) | changed)
    if throw.item_id in (None, planned.item_id) and set(throw.using) <= set(planned.using):
        draft.waived = move.overridden
    return throw


def terms(character: Character, ability: Ability, modifier: int) -> list[Modifier]:
    return [Modifier(source=ability, value=character.score(ability)), *extra(modifier)]


def extra(modifier: int) -> list[Modifier]:
    return [Modifier(source="modifier", value=modifier)] if modifier else []


def planned(draft: Draft, move: Move, throw: Throw) -> Plan:
    game, character = draft.game, draft.game.characters[move.character_id]
    how = checked_approach(draft, character, move.kind, throw)
    own, rule = special_move(game, move.special_move_id), game.rule_of(move)
    if rule and rule.ability and not (draft.is_keeper and how.ability):
        how = how.replace(ability=rule.ability)
    return plan_roll(game, character, move.kind, how, own, by_keeper=draft.is_keeper)


def roll_ability(draft: Draft, move: Move, throw: Throw) -> None:
    plan, character = planned(draft, move, throw), draft.game.characters[move.character_id]
    if plan.ability is None and not (throw.automatic or plan.tier):
        raise Refusal.invalid("ability", Phrase("invalid-missing"))
    modifiers = terms(character, plan.ability, throw.modifier) if plan.ability else []
    roll(draft, move, throw, plan, modifiers)


def spend_use(draft: Draft, special: SpecialMove) -> None:
    if special.uses is not None:
        draft.emit(SpecialMoveUsed(special_move_id=special.id, used=special.used + 1))


def _spend(draft: Draft, part: SpecialMove | Item | Condition) -> None:
    if isinstance(part, SpecialMove):
        spend_use(draft, part)
    elif isinstance(part, Item):
        who, marked = draft.who(part.character_id), part.marked or not part.reusable
        draft.emit(ItemUsed(**who, item_id=part.id, item=part.name, marked=marked))
    elif part.helps:
        remove(draft, part)


def roll(
    draft: Draft,
    move: Move,
    throw: Throw,
    plan: Plan,
    modifiers: Sequence[Modifier],
    clue_ids: tuple[str, ...] = (),
) -> None:
    dice = _faces(draft, throw, plan)
    kept = keep(dice, plan.mode) if dice else ()
    total = total_of(kept, modifiers)
    tier = plan.tier or throw.automatic or tier_of(total)
    fallen = Roll(
        dice=dice,
        kept=kept,
        mode=plan.mode,
        ability=plan.ability,
        modifiers=tuple(modifiers) if dice else (),
        total=total if dice else None,
        rolled_tier=tier,
        tier=tier,
        entered=bool(throw.dice or throw.automatic),
        keys=(),
        sources=tuple(rider.source for rider in plan.riders),
    )
    with charged_to(draft, move.id, if_any=plan.riders):
        for rider in plan.riders:
            _spend(draft, rider.part)
    spend_basic_use(draft, move)
    earlier = [old for old in draft.game.open_rolls() if _is_ended_by(old, move)]
    who = draft.who(move.character_id)
    draft.emit(
        DiceRolled(move_id=move.id, **who, move_kind=move.kind, roll=fallen, clue_ids=clue_ids)
    )
    for old in earlier:
        close_roll(draft, old)
    with charged_to(draft, move.id, if_any=plan.riders or move.effects):
        deliver(draft, move.id)
        for rider in plan.riders:
            if not isinstance(rider.part, Condition):
                besides = [effect for effect in rider.effects if effect.do not in CHANGE_THE_DICE]
                apply_effects(draft, besides, source_of(rider.part).replace(move_id=move.id))


def _faces(draft: Draft, throw: Throw, plan: Plan) -> tuple[int, ...]:
    if not (throw.dice or throw.automatic):
        return () if plan.tier else tuple(draft.inputs.die() for _ in range(dice_in(plan.mode)))
    may_enter_dice(draft)
    if plan.tier:
        field = "dice" if throw.dice else "automatic"
        raise Refusal.invalid(field, Phrase("invalid-tier-is-granted"))
    if throw.dice and throw.automatic:
        raise Refusal.invalid("automatic", Phrase("invalid-dice-and-automatic"))
    if throw.dice and len(throw.dice) != dice_in(plan.mode):
        raise Refusal.invalid("dice", Phrase("invalid-dice-count", mode=plan.mode))
    return throw.dice or ()


def _is_ended_by(old: Move, new: Move) -> bool:
    return new.kind == "answer" if old.kind == "answer" else old.character_id == new.character_id


def close_roll(draft: Draft, move: Move) -> None:
    draft.emit(MoveClosed(move_id=move.id))
    if move.roll and move.roll.tier == "miss":
        if move.effects:
            deliver_effects(draft, move, "miss", is_closed=True)
        fire_wrong_theory(draft, move.question_id)


def close_all_rolls(draft: Draft) -> None:
    """Close every open roll, except one made by this command, which nobody has yet had a chance to
    answer or lift."""
    fresh = {event.move_id for event in draft.events if type(event) is DiceRolled}
    for move in draft.game.open_rolls():
        if move.id not in fresh:
            close_roll(draft, move)
