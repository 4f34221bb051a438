"""What joins a roll: the moves named in `using`, an item and a Condition. Rolls and their odds
are both worked out here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from degoya.game.basics import TIERS, WITH_DICE, Ability, MoveKind, Tier
from degoya.game.dice import Mode, RollSource, mode_of
from degoya.game.effects import Action, Effect, at
from degoya.game.framework.checker import RuleChecker
from degoya.game.framework.effects import EFFECT_KINDS, is_unlocked
from degoya.game.phrase import Phrase, Refusal
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Character, Condition, Item, SpecialMove
from degoya.game.state.play import Approach

NOT_FOR_ANSWER: frozenset[Action] = frozenset({"advantage", "disadvantage", "roll_with"})
CHANGE_THE_DICE = NOT_FOR_ANSWER | {"tier"}


def _on_roll(game: Game, holder: SpecialMove | Item, kind: MoveKind | None) -> tuple[Effect, ...]:
    """The holder's effects on a roll of this kind. With no kind, its effects on any roll."""
    return tuple(
        effect
        for effect in at("roll", holder.effects)
        if (kind is None or kind in (effect.moves or WITH_DICE))
        and not (kind == "answer" and effect.do in NOT_FOR_ANSWER)
        and is_unlocked(game, effect, holder.character_id)
    )


def joins(game: Game, special: SpecialMove) -> list[MoveKind]:
    """The kinds of move whose `using` may name this special move."""
    return [kind for kind in WITH_DICE if _on_roll(game, special, kind)] if special.effects else []


def _is_about_to_lock(game: Game, special: SpecialMove) -> bool:
    """Whether the move has an open miss that will lock it. Rolling again must not dodge that
    lock."""
    return any(
        move.special_move_id == special.id
        and (move.roll and move.roll.tier) == "miss"
        and any(effect.do == "lock" for effect in at("miss", move.effects))
        for move in game.open_rolls()
    )


def require_ready(checker: RuleChecker, special: SpecialMove) -> None:
    """Refuse a special move that is out of its phase, is locked, or has no use left."""
    for phase in (special.timing, special.only_in):
        if phase not in (None, checker.game.clock.phase):
            why = Phrase("refusal-not-its-phase", phase=Phrase(f"phase-{phase}"))
            checker.require(False, "wrong_phase", why)
    frames = [effect.id for effect in special.effects if effect.do == "after_frame"]
    if frames and checker.game.clock.frame not in frames:
        why = Phrase("refusal-not-after-frame", frame=Phrase(f"frame-{frames[0]}"))
        checker.require(False, "wrong_phase", why)
    if special.locked_until or (special.effects and _is_about_to_lock(checker.game, special)):
        why = Phrase("refusal-move-locked", until=special.locked_until)
        checker.require(False, "move_locked", why)
    why = Phrase("refusal-no-uses-left", per=special.per or "campaign")
    checker.require(special.uses_left != 0, "no_uses_left", why)
    require_needed(checker, special.effects, special.character_id)


def require_needed(checker: RuleChecker, effects: Sequence[Effect], character_id: str) -> None:
    """Refuse a move that has an effect which is `needed`, and which cannot be done in full."""
    for effect in effects:
        kind = EFFECT_KINDS[effect.do] if effect.needed and character_id else None
        if why := kind and kind.lacks(checker.game, effect, character_id):
            checker.require(False, "no_uses_left", why)


def is_ready(game: Game, special: SpecialMove) -> bool:
    return RuleChecker.of(game).allows(require_ready, special)


def may_join(checker: RuleChecker, special: SpecialMove, kind: MoveKind | None) -> None:
    checker.character(special.character_id)
    if not _on_roll(checker.game, special, kind):
        raise Refusal.invalid("using", Phrase("invalid-cannot-join", name=special.caption))
    require_ready(checker, special)


def find_used(game: Game, character: Character, id: str) -> SpecialMove | Condition:
    """Look up an id in `using`: one of the character's special moves, or a Condition that helps."""
    found = game.special_moves.get(id) or game.conditions.get(id)
    if found is None or found.character_id != character.id:
        raise Refusal.not_found("special_move")
    if isinstance(found, Condition) and not found.helps:
        raise Refusal.invalid("using", Phrase("invalid-cannot-join", name=found.text))
    return found


@dataclass(frozen=True)
class Rider:
    part: SpecialMove | Item | Condition
    effects: tuple[Effect, ...] = ()
    is_named: bool = True
    """False for a move that joins by itself, through `always`."""

    @property
    def source(self) -> RollSource:
        part = self.part
        return RollSource(
            id=part.id, kind=part.part, name=part.label, term=getattr(part, "term", None)
        )


class Plan(NamedTuple):
    """How a roll will be made."""

    ability: Ability | None = None
    mode: Mode = "normal"
    tier: Tier | None = None
    """An automatic tier, which replaces the dice."""
    riders: Sequence[Rider] = ()


def _riders(
    game: Game, character: Character, kind: MoveKind | None, how: Approach, own: SpecialMove | None
) -> Iterator[Rider]:
    for id in dict.fromkeys(how.using):
        part = find_used(game, character, id)
        if isinstance(part, SpecialMove):
            effects = _on_roll(game, part, kind)
            if not effects or (own and own.id == id):
                raise Refusal.invalid("using", Phrase("invalid-cannot-join", name=part.caption))
            yield Rider(part, effects)
        elif kind == "answer":
            raise Refusal.invalid("using", Phrase("invalid-not-for-answer"))
        elif id != how.condition_id:
            yield Rider(part)
    if item := game.items.get(how.item_id or ""):
        yield Rider(item, _on_roll(game, item, kind))
    if condition := game.conditions.get(how.condition_id or ""):
        yield Rider(condition)
    this_roll = {kind, own and own.granted}
    for move in game.special_moves.values():
        if move.effects and move.character_id == character.id and move.id not in how.using:
            unasked = tuple(e for e in _on_roll(game, move, kind) if this_roll & set(e.always))
            if unasked and move is not own and is_ready(game, move):
                yield Rider(move, unasked, is_named=False)


def _abilities(riders: Sequence[Rider], *, named: bool) -> list[Ability | None]:
    effects = (effect for rider in riders if rider.is_named == named for effect in rider.effects)
    return [effect.ability for effect in effects if effect.do == "roll_with"]


def _for_ability(riders: Sequence[Rider], ability: Ability | None) -> Iterator[Rider]:
    """Leave out the effects that are for another ability, and a move that joined only for them."""
    for rider in riders:
        effects = tuple(effect for effect in rider.effects if effect.if_ability in (None, ability))
        if effects or rider.is_named:
            yield Rider(rider.part, effects, rider.is_named)


def own_abilities(special: SpecialMove) -> list[Ability | None]:
    """The abilities that a special move's own roll may use. The first is its usual one."""
    return [special.ability, *(e.ability for e in special.effects if e.do == "or_ability")]


def plan_roll(
    game: Game,
    character: Character,
    kind: MoveKind | None,
    how: Approach,
    own: SpecialMove | None = None,
    *,
    by_keeper: bool = False,
) -> Plan:
    """Work out a roll's ability, mode and automatic tier, without checking that it is allowed.
    `own` is the special move that is being rolled, if there is one."""
    riders = list(_riders(game, character, kind, how, own))
    given: Ability | None = how.ability
    set_by_rules = _abilities(riders, named=True)
    if not set_by_rules and not (by_keeper and own and given):
        set_by_rules = _abilities(riders, named=False) or (own_abilities(own) if own else [])
    possible: list[Ability | None] = [ability for ability in set_by_rules if ability] or [given]
    ability = given if given in possible else possible[0]
    riders = list(_for_ability(riders, ability))
    actions = {effect.do for rider in riders for effect in rider.effects}
    helping = {rider.part.id for rider in riders if getattr(rider.part, "helps", False)}
    hindered = how.condition_id is not None and how.condition_id not in helping
    tiers = [e.tier for rider in riders for e in rider.effects if e.do == "tier" and e.tier]
    return Plan(
        ability=ability,
        mode=mode_of(
            bool(how.advantage or how.item_id or helping or "advantage" in actions),
            how.disadvantage or hindered or "disadvantage" in actions,
        ),
        tier=max(tiers, key=TIERS.index, default=None),
        riders=riders,
    )
