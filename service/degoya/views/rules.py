"""The rules, for menus and help."""

from collections.abc import Iterable
from typing import Self

from degoya.game import dice
from degoya.game.basics import TIERS, Ability, MoveKind, Period, Phase, Tier, Timing
from degoya.game.effects import Effect
from degoya.game.rules.catalogue import holders_of
from degoya.game.ruleset import BasicMoveRule, MoveRule, PhaseRule, Ruleset
from degoya.game.ruleset.basic_moves import Flow
from degoya.game.state.campaign import Game
from degoya.rulesets import standard
from degoya.views.effects import EffectView, worded_effects
from degoya.views.playbooks import PlaybookView
from degoya.views.values import OutcomeView, RollSourceView, ValueView
from degoya.views.viewer import View, Viewer
from degoya.views.words import Words


class TermView(View):
    """A short text under its id."""

    id: str
    text: str


class RuleView(View):
    """A named piece of the rules."""

    id: str
    name: str
    text: str


class AbilityRuleView(RuleView):
    """An ability."""

    starting_value: int


class KeyRuleView(RuleView):
    """One box of a Key."""

    group: str
    group_id: str
    effects: list[EffectView]


class KeyGroupView(View):
    """A Key, which is a group of boxes."""

    id: str
    name: str
    ordered: bool
    """A box of this Key can be turned only after every earlier one."""


class LatchkeyMoveView(RuleView):
    """A move of the catalogue."""

    catalogue_id: str
    """The same as `id`, under the name that `take-move` takes."""
    ability: Ability | None
    outcomes: tuple[OutcomeView, ...]
    timing: Timing | str | None
    only_in: Phase | str | None
    uses: int | None
    per: Period | None
    effects: list[EffectView]
    taken_by: str | None
    """The character who has this move."""


class RuleLimitsView(ValueView):
    """The ruleset's numbers."""

    xp_track: int
    ability_limit: int
    max_conditions: int
    max_active_mysteries: int
    electives: int
    """How many elective Dawn questions a character marks."""
    usual_fragments: int


class MoveRuleView(RuleView):
    """A basic move, or a special one that only an effect grants, with what each tier gives."""

    kind: MoveKind
    flow: Flow | None
    """How a basic move is played: `roll`, `hear_worse`, `share`, `theorise`, or `declare`, which
    has no dice. Null for a special move."""
    states: str | None
    """What the player says before rolling an ability: a `fear` or a `description`."""
    ability: Ability | None
    """The ability that the move rolls, unless the player picks one."""
    phase_ids: tuple[str, ...]
    """The phases in which the move may be made. With none, it is always open."""
    uses: int | None
    per: Period | None
    proves_other_answer: bool
    """A miss on a Question that is `either_or` proves its other answer."""
    outcomes: list[RuleView]


class PhaseRuleView(RuleView):
    """A phase, with its steps in order."""

    steps: list[RuleView]


class WordingView(TermView):
    """A text that a Keeper may replace."""

    replaced: bool


def _basic_move(words: Words, move: BasicMoveRule) -> MoveRuleView:
    term = words.term
    return MoveRuleView(
        id=move.id,
        name=term(move.term),
        text=term(f"{move.term}-text"),
        kind=move.move_kind,
        flow=move.flow,
        states=move.states if move.rolls_ability else None,
        ability=move.ability,
        phase_ids=move.phases,
        uses=move.uses,
        per=move.per,
        proves_other_answer=move.miss_spends != "never",
        outcomes=[
            RuleView(id=tier, name=term(f"tier-{tier}"), text=term(f"{move.term}-{tier}"))
            for tier in (TIERS if move.has_dice else ())
        ],
    )


def _granted_move(words: Words, move: MoveRule) -> MoveRuleView:
    phase = move.timing or move.only_in
    return MoveRuleView(
        id=move.id,
        name=words.term(move.term),
        text=words.term(f"{move.term}-text"),
        kind="special",
        flow=None,
        states=None,
        ability=move.ability,
        phase_ids=(phase,) if phase else (),
        uses=move.uses,
        per=move.per,
        proves_other_answer=False,
        outcomes=[],
    )


class RulesView(View):
    """The rules in the service's words, or in the Keeper's where they gave their own."""

    ruleset: str
    """The id of the ruleset that any house rules are laid over."""
    name: str
    """The game's name."""
    limits: RuleLimitsView
    moves: list[MoveRuleView]
    latchkey_moves: list[LatchkeyMoveView]
    tiers: list[TermView]
    abilities: list[AbilityRuleView]
    keys: list[KeyRuleView]
    key_groups: list[KeyGroupView]
    dawn_questions: list[TermView]
    elective_ids: list[str]
    """The Dawn questions that a character may pick."""
    advancements: list[TermView]
    playbooks: list[PlaybookView]
    """The kinds of character to pick from. Empty in a game that has none."""
    phases: list[PhaseRuleView]
    """Empty in a game with no clock."""
    frames: list[TermView]
    """The frames that a night may have. A game with none has no tapes."""
    wording: list[WordingView]
    nouns: list[TermView]
    """The game's own nouns, for a client's labels. An id is a noun and a form, such as `key`,
    `key-many`, `key-a` or, in Russian, `key-many-gen` and `key-gender`."""

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        return cls.worded(viewer.words, viewer)

    @classmethod
    def worded(
        cls, words: Words, viewer: Viewer | None = None, ruleset: Ruleset | None = None
    ) -> Self:
        """The rules of the viewer's campaign in these words. With no `viewer`, those of `ruleset`,
        or else the standard ones."""
        game = viewer.game if viewer else Game(ruleset or standard())
        term, ruleset, holders = words.term, game.ruleset, holders_of(game)
        reworded = viewer.state.table.wording if viewer else {}

        def effects(of: Iterable[Effect]) -> list[EffectView]:
            return worded_effects(words, ruleset, of, secrets=bool(viewer and viewer.sees_secrets))

        def latchkey(move: MoveRule) -> LatchkeyMoveView:
            shown = {"catalogue_id": move.id, "effects": effects(move.effects)}
            fields = dict(move) | rule("move", move.id) | shown
            return LatchkeyMoveView(**fields, taken_by=holders.get(move.id))

        def rule(kind: str, id: str) -> dict[str, str]:
            return {"id": id, "name": term(f"{kind}-{id}"), "text": term(f"{kind}-{id}-text")}

        def phase(phase: PhaseRule) -> PhaseRuleView:
            steps = [RuleView(**rule("step", step.id)) for step in phase.steps]
            return PhaseRuleView(**rule("phase", phase.id), steps=steps)

        granted = (move for move in ruleset.moves.values() if not move.latchkey)
        return cls(
            ruleset=ruleset.id,
            name=term("game-name"),
            limits=RuleLimitsView.model_validate(ruleset),
            latchkey_moves=[latchkey(move) for move in ruleset.latchkey_moves.values()],
            moves=[
                *(_basic_move(words, move) for move in ruleset.basic_moves.values()),
                *(_granted_move(words, move) for move in granted),
            ],
            tiers=[TermView(id=id, text=term(f"tier-{id}")) for id in TIERS],
            abilities=[
                AbilityRuleView(**rule("ability", id), starting_value=value)
                for id, value in ruleset.starting_abilities.items()
            ],
            keys=[
                KeyRuleView(
                    **rule("key", id),
                    group=term(f"keys-{box.group}"),
                    group_id=box.group,
                    effects=effects(box.effects),
                )
                for id, box in ruleset.keys.items()
            ],
            key_groups=[
                KeyGroupView(id=id, name=term(group.term), ordered=group.ordered)
                for id, group in ruleset.key_groups.items()
            ],
            elective_ids=ruleset.questions("elective"),
            dawn_questions=[
                TermView(id=id, text=term(f"dawn-question-{id}")) for id in ruleset.dawn_questions
            ],
            advancements=[
                TermView(id=id, text=term(f"advancement-{id}")) for id in ruleset.advancements
            ],
            playbooks=[
                PlaybookView.of(words, game, each) for each in ruleset.first_playbooks.values()
            ],
            phases=[phase(each) for each in ruleset.order.phases.values()],
            frames=[TermView(id=id, text=term(each.term)) for id, each in ruleset.frames.items()],
            nouns=[TermView(id=id, text=text) for id, text in words.catalogue.noun_forms()],
            wording=[
                WordingView(id=id, text=term(id), replaced=id in reworded)
                for id in game.base_ruleset.wording_ids
            ],
        )


class OddsView(View):
    """The exact chance of each tier, from 0 to 1."""

    miss: float
    weak_hit: float
    strong_hit: float
    critical: float
    hit: float

    @classmethod
    def of(cls, modifier: int, mode: dice.Mode, automatic: Tier | None = None) -> Self:
        odds = dice.odds(modifier, mode, automatic)
        return cls(**{tier: float(p) for tier, p in odds.items()}, hit=float(1 - odds["miss"]))


class MoveOddsView(OddsView):
    """The odds of a move that is being thought over, and what they rest on."""

    modifier: int
    """The sum of all that would be added to the dice."""
    mode: dice.Mode
    ability: Ability | None
    """The ability that would be rolled, which an effect may set."""
    automatic: Tier | None
    """The tier that an effect would grant, with no dice."""
    sources: list[RollSourceView]
