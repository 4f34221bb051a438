"""The effects of a special move's own tiers. A lift or a correction gives nothing twice."""

from collections import Counter
from collections.abc import Iterable, Iterator

from degoya.game.basics import Tier
from degoya.game.effects import Effect, Source, at
from degoya.game.events.effects import EffectsDelivered
from degoya.game.framework.draft import Draft
from degoya.game.framework.effects import OWN_TIERS, apply_effects
from degoya.game.framework.prompt_types import withdraw
from degoya.game.state.play import Move


def _due(move: Move, tier: Tier) -> list[Effect]:
    if tier == "miss":
        return list(at("miss", move.effects))
    # A 12+ with no effects of its own gives those of a 10+, as it does for outcomes.
    own = "strong_hit" if tier == "critical" and not at(tier, move.effects) else tier
    return _with_picks([effect for effect in move.effects if effect.on in ("hit", own)])


def _with_picks(effects: list[Effect]) -> list[Effect]:
    """Copy `picks` from a tier's first option to its other options. A higher tier that allows more
    picks of the same options then differs from the lower one, and is offered after a lift."""
    picks = {effect.on: effect.picks for effect in reversed(effects) if effect.option}
    return [e.replace(picks=picks[e.on]) if e.option else e for e in effects]


def _less_picked(fresh: list[Effect], delivered: list[Effect]) -> Iterator[Effect]:
    """Yield the `fresh` effects, with their `picks` reduced by the picks that an earlier tier of
    this roll gave among the same options."""
    for effect in fresh:
        same = [e for e in delivered if e.option and e.option_identity == effect.option_identity]
        if not any(each.picks for each in (effect, *same)):
            yield effect
        elif (left := (effect.picks or 1) - max((e.picks or 1 for e in same), default=0)) > 0:
            yield effect.replace(picks=left if left > 1 else None)


def _unit(effect: Effect) -> Effect:
    """Return the effect with no `on` and an amount of 1 or -1, so that effects which differ only in
    those can be added up."""
    return effect.replace(on=None, amount=-1 if (effect.amount or 1) < 0 else 1)


def _count(effects: Iterable[Effect]) -> Counter[Effect]:
    counts = Counter[Effect]()
    for effect in effects:
        counts[_unit(effect)] += abs(effect.amount or 1)
    return counts


def deliver_effects(draft: Draft, move: Move, tier: Tier, *, is_closed: bool = False) -> None:
    """Fire the effects of `tier` that the roll has not given already. The effects of a miss wait
    until the roll closes, since a Key may yet lift it."""
    due = _due(move, tier) if is_closed or tier != "miss" else []
    delivered = list(move.delivered)
    for prompt in draft.game.prompts_of(move):
        asked = [effect for effect in prompt.effects if effect.on in OWN_TIERS]
        is_surplus = not _count(asked) - (_count(delivered) - _count(due))
        if asked and is_surplus and all(effect in delivered for effect in asked):
            withdraw(draft, prompt)
            for effect in asked:
                delivered.remove(effect)
    paid, fresh = _count(delivered), []
    for effect in due:
        unit, size = _unit(effect), abs(effect.amount or 1)
        owed = size - min(size, paid[unit])
        paid[unit] -= size - owed
        if owed:
            fresh.append(
                effect if owed == size else effect.replace(amount=owed * (unit.amount or 1))
            )
    if (now := (*delivered, *fresh)) != move.delivered:
        draft.emit(EffectsDelivered(move_id=move.id, delivered=now))
    apply_effects(
        draft,
        list(_less_picked(fresh, delivered)),
        (move.source or Source()).replace(move_id=move.id),
    )
