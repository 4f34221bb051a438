"""Taking the ruleset's ready-made arc into a campaign."""

from collections.abc import Iterator
from typing import Any, Protocol

from degoya.game.effects import relinked
from degoya.game.events.arc import ArcTaken
from degoya.game.framework.checker import RuleChecker, refuse
from degoya.game.framework.command import Command, command
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import check_room
from degoya.game.framework.effects import ONCE, EffectChecks
from degoya.game.model import NAME_LENGTH
from degoya.game.names import plain_name
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules.counters import check_thresholds, tallies, tally_of
from degoya.game.rules.prepared_effects import effect_lists, refuse_circles
from degoya.game.ruleset.arc import Arc, LayerRule
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Countable, Counter, Mystery, Part, Question, Threshold


class Writer(Protocol):
    """Supplies the ids and the words of new parts. A `Draft` fits this protocol."""

    def new_id(self, kind: str) -> str: ...

    def term(self, id: str) -> str: ...


def _title(writer: Writer, term: str) -> str:
    return plain_name(writer.term(term))[:NAME_LENGTH]


def _mysteries(writer: Writer, arc: Arc) -> Iterator[tuple[str, str, Part]]:
    """Yield each mystery and Question of the arc as its path in the ruleset file, its id there, and
    the new part."""
    for index, rule in enumerate(arc.mysteries):
        mystery = Mystery(
            id=writer.new_id("mystery"),
            title=_title(writer, rule.term),
            intro=writer.term(f"{rule.term}-intro"),
            keeper_notes=writer.term(f"{rule.term}-notes"),
            campaign_arc=rule.campaign_arc,
            layer=rule.layer,
            effects=rule.effects,
            of_arc=True,
        )
        yield f"arc.mysteries.{index}.", rule.id, mystery
        for number, asked in enumerate(rule.questions):
            question = Question(
                id=writer.new_id("question"),
                mystery_id=mystery.id,
                text=writer.term(asked.term),
                opportunity=writer.term(f"{asked.term}-opportunity"),
                complexity=asked.complexity,
                hidden=asked.hidden,
                effects=asked.effects,
            )
            yield f"arc.mysteries.{index}.questions.{number}.", asked.id, question


def _counters(writer: Writer, arc: Arc) -> Iterator[Counter]:
    """Yield one counter for each thing that the layers count, with those layers as its thresholds.
    Layers that count nothing share a counter that the Keeper moves, one step for each."""
    grouped: dict[Countable | None, list[tuple[int, LayerRule]]] = {}
    for number, layer in enumerate(arc.layers, 1):
        grouped.setdefault(layer.counts, []).append((number, layer))
    for counts, layers in grouped.items():
        thresholds = tuple(
            Threshold(
                at=layer.at if counts else step,
                text=writer.term(layer.term),
                effects=layer.effects,
                layer=number,
            )
            for step, (number, layer) in enumerate(layers, 1)
        )
        yield Counter(
            id=writer.new_id("counter"),
            name=_title(writer, f"layers-{counts or 'by_hand'}"),
            counts=counts,
            thresholds=thresholds,
            of_arc=True,
        )


def arc_parts(writer: Writer, arc: Arc) -> list[tuple[str, Part]]:
    """The arc as new parts in the campaign's language, each with its place in the file."""
    told = list(_mysteries(writer, arc))
    ids = {name: part.id for _, name, part in told if isinstance(part, Question)}
    placed = [(place, part) for place, _, part in told]
    placed += [("arc.layers.", counter) for counter in _counters(writer, arc)]
    return [(place, relinked(part, lambda id: ids.get(id, id))) for place, part in placed]


def _add(draft: Draft, parts: list[Part], *, at_start: bool) -> None:
    # An arc that is taken late counts what has been found already, and so catches up with play.
    found = tallies(draft.game)
    records: Any = tuple(
        part.replace(value=(now := tally_of(part, found)), counted=now)
        if isinstance(part, Counter)
        else part
        for part in parts
    )
    top = tuple(part.id for part in parts if not isinstance(part, Question))
    draft.emit(ArcTaken(records=records, part_ids=top, at_start=at_start))


def start_arc(draft: Draft) -> None:
    """Give a new campaign its arc, if the ruleset says that it starts with one."""
    if draft.game.ruleset.arc.from_start and (
        parts := [part for _, part in arc_parts(draft, draft.game.ruleset.arc)]
    ):
        _add(draft, parts, at_start=True)


def has_arc(game: Game) -> bool:
    held: list[Mystery | Counter] = [*game.mysteries.values(), *game.counters.values()]
    return any(part.of_arc for part in held)


def may_take_arc(checker: RuleChecker) -> None:
    checker.keeper_only()
    arc = checker.game.ruleset.arc
    if not (arc.layers or arc.mysteries):
        refuse("no_arc", Phrase("refusal-no-arc"))
    if has_arc(checker.game):
        refuse("arc_taken", Phrase("refusal-arc-taken"))


@command("POST /arc", by="keeper", result="campaign", refusals=("arc_taken", "no_arc"), example={})
class TakeArc(Command):
    """Add the game's ready-made arc, in secret: its mysteries, prepared, and counters whose
    thresholds are its layers. The counters start from what the table has found so far."""

    def run(self, draft: Draft) -> None:
        may_take_arc(draft)
        parts = [part for _, part in arc_parts(draft, draft.game.ruleset.arc)]
        for kind in (Mystery, Counter):
            new, name = (
                sum(isinstance(part, kind) for part in parts),
                kind.model_fields["part"].default,
            )
            if len(draft.state.collection(name)) + new > kind.most:
                raise Refusal.limit_reached(name, kind.most)
        check_room(draft.state, *parts)
        _add(draft, parts, at_start=False)


def check_arc(draft: Draft) -> None:
    """Refuse a ruleset whose arc or counters could not be played. This adds the arc to `draft`,
    which must be thrown away."""
    ruleset, placed = draft.game.ruleset, arc_parts(draft, draft.game.ruleset.arc)
    _add(draft, [part for _, part in placed], at_start=True)
    for place, part in placed:
        if isinstance(part, Counter):
            if len({each.at for each in part.thresholds}) < len(part.thresholds):
                raise Refusal.invalid("arc.layers", Phrase("invalid-same-threshold"))
            for each in part.thresholds:
                path = f"{place}{(each.layer or 1) - 1}.effects"
                EffectChecks(draft, ruleset, ONCE, path).all(each.effects)
            continue
        if isinstance(part, Mystery) and (part.layer or 0) > len(ruleset.arc.layers):
            why = Phrase("invalid-at-most", limit=len(ruleset.arc.layers))
            raise Refusal.invalid(f"{place}layer", why)
        for field, effects, holder in effect_lists(part):
            EffectChecks(draft, ruleset, holder, place + field).all(effects)
    refuse_circles(draft.game.questions, {part.id: place for place, part in placed})
    for index, rule in enumerate(ruleset.counters.values()):
        place = f"counters.{index}."
        counter = Counter(
            id=rule.id, name="", limit=rule.limit, value=rule.value, thresholds=rule.thresholds
        )
        check_thresholds(counter, place)
        for field, effects, holder in effect_lists(counter):
            EffectChecks(draft, ruleset, holder, place + field).all(effects)
