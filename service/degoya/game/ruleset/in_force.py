"""A ruleset as the rules read it: a file's entries by id, with any house rules laid over them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

from degoya.game.basics import ABILITIES, TIERS, Ability, MoveKind
from degoya.game.phrase import Phrase, Word
from degoya.game.ruleset.arc import Arc, CounterRule
from degoya.game.ruleset.basic_moves import BasicMoveRule, Lift
from degoya.game.ruleset.entries import (
    AdvancementRule,
    DawnQuestionRule,
    KeyGroupRule,
    KeyRule,
    Marking,
    MoveRule,
    by_id,
)
from degoya.game.ruleset.file import RulesetFile
from degoya.game.ruleset.house_rules import LIMITS, SECTIONS, HouseRules
from degoya.game.ruleset.order import OrderOfPlay
from degoya.game.ruleset.own_file import OwnFile
from degoya.game.ruleset.phases import FrameRule
from degoya.game.ruleset.playbooks import PLAYBOOK_LIMITS, PLAYBOOK_LISTS, PlaybookRule, on_sheet
from degoya.game.stored import StoredText, Term
from degoya.game.vocabulary import Vocabulary
from degoya.game.words import find_words

STANDARD = "standard"
_NO_PLAYBOOK = PlaybookRule(id="")
_MOST_SHEETS = 300
"""How many combinations of playbooks a ruleset caches. Groups allow far too many to keep all."""
_OWN: "WeakValueDictionary[bytes, Ruleset]" = WeakValueDictionary()


@dataclass(frozen=True, eq=False)
class Ruleset:
    id: Term
    file: RulesetFile
    """The file that the ruleset was built from, without house rules."""
    xp_track: int
    ability_limit: int
    max_conditions: int
    max_active_mysteries: int
    electives: int
    """How many elective Dawn questions a character marks."""
    usual_fragments: int
    starting_abilities: dict[Ability, int] = field(default_factory=dict)
    dawn_questions: dict[str, DawnQuestionRule] = field(default_factory=dict)
    key_groups: dict[str, KeyGroupRule] = field(default_factory=dict)
    keys: dict[str, KeyRule] = field(default_factory=dict)
    advancements: dict[str, AdvancementRule] = field(default_factory=dict)
    moves: dict[str, MoveRule] = field(default_factory=dict)
    playbooks: dict[str, PlaybookRule] = field(default_factory=dict)
    vocabulary: Vocabulary = field(default_factory=lambda: Vocabulary(""))
    terms: frozenset[Term] = frozenset()
    """The ids of the messages that the ruleset's effects name with an `@`."""
    words: dict[str, StoredText] = field(default_factory=dict)
    """The names and texts that entries gave themselves, by message id. Those of an entry that
    house rules removed stay, because the log may still name it."""
    own: OwnFile | None = None
    """The file that a table brought. None for a shipped ruleset, whose id such a file may keep."""

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Ruleset":
        return cls.from_file(RulesetFile.model_validate(data))

    @classmethod
    def from_file(cls, file: RulesetFile) -> "Ruleset":
        """Build a ruleset from a whole file, which gives every limit and passes its checks."""
        texts = (text for _, text in find_words(file))
        terms = frozenset(text[1:] for text in texts if text.startswith("@"))
        bare = cls(file.id, file, **{name: getattr(file, name) for name in LIMITS}, terms=terms)
        rules = (*file.rules(), *file.counters, *file.arc.rules())
        words = {id: text for rule in rules for id, text in rule.words().items() if text}
        return replace(bare.changed(file), words=words, vocabulary=Vocabulary(file.id))

    @classmethod
    def from_own(cls, own: OwnFile) -> "Ruleset":
        """Build a table's own ruleset. Equal files give one object for as long as any state holds
        it, so that the states of one campaign share it however they were loaded."""
        digest = sha256(own.model_dump_json().encode()).digest()
        if (built := _OWN.get(digest)) is None:
            vocabulary = Vocabulary(own.extends, own.words)
            built = replace(cls.from_file(own.rules), own=own, vocabulary=vocabulary)
        return _OWN.setdefault(digest, built)

    @cached_property
    def basic_moves(self) -> Mapping[str, BasicMoveRule]:
        return by_id(self.file.basic_moves)

    @cached_property
    def order(self) -> OrderOfPlay:
        return OrderOfPlay(self.file.phases, self.file.first_step)

    @cached_property
    def frames(self) -> Mapping[str, FrameRule]:
        return by_id(self.file.frames)

    def takes_packs_of(self, ruleset_id: str) -> bool:
        """Whether this game can load the rules of a pack for `ruleset_id`: its own id, or that of
        the game which it extends."""
        return ruleset_id in (self.id, self.own and self.own.extends)

    @cached_property
    def counters(self) -> Mapping[str, CounterRule]:
        return by_id(self.file.counters)

    @property
    def arc(self) -> Arc:
        return self.file.arc

    @property
    def has_arc_clues(self) -> bool:
        """Whether the game's layers count Clues of the arc, or a basic move gives them."""
        return any(layer.counts == "arc_clues" for layer in self.arc.layers) or any(
            any(effect.arc for effect in move.effects)
            or any({"arc_clue", "arc_bonus"} & set(move.gives(tier)) for tier in TIERS)
            for move in self.basic_moves.values()
        )

    def lift(self, kind: MoveKind) -> Lift:
        """What lifts a move of this kind."""
        return self.file.lifts.theory if kind == "answer" else self.file.lifts.roll

    def changed(self, rules: HouseRules) -> "Ruleset":
        changes = {name: value for name in LIMITS if (value := getattr(rules, name)) is not None}
        scores = {score.id: score.value for score in rules.starting_abilities}
        words = dict(self.words)
        for section in SECTIONS:
            old, new = getattr(self, section), by_id(getattr(rules, section))
            changes[section] = {id: rule for id, rule in (old | new).items() if not rule.removed}
            for rule in new.values():
                words |= {k: text for k, text in rule.words().items() if text or rule.id not in old}
        given = self.starting_abilities | scores
        abilities = {id: given[id] for id in ABILITIES if id in given}
        return replace(self, **changes, starting_abilities=abilities, words=words)

    @cached_property
    def first_playbooks(self) -> Mapping[str, PlaybookRule]:
        """The playbooks that a character can be made from."""
        return {id: playbook for id, playbook in self.playbooks.items() if not playbook.group}

    def for_playbook(self, id: str | None, others: tuple[str, ...] = ()) -> "Ruleset":
        """The ruleset as it is for a character of one playbook, and of `others` that add to it. A
        character with none has only the entries that no playbook lists."""
        if not self.playbooks:
            return self
        if (id, others) not in self._sheets:
            if len(self._sheets) >= _MOST_SHEETS:
                self._sheets.clear()
            added = (self.playbooks[other] for other in others if other in self.playbooks)
            first = self.playbooks.get(id or "", _NO_PLAYBOOK)
            self._sheets[id, others] = self._narrowed(reduce(PlaybookRule.joined, added, first))
        return self._sheets[id, others]

    @cached_property
    def _sheets(self) -> dict[tuple[str | None, tuple[str, ...]], "Ruleset"]:
        return {}

    def _narrowed(self, playbook: PlaybookRule) -> "Ruleset":
        own: dict[str, Any] = {
            section: on_sheet(getattr(self, section), section, playbook, self.playbooks.values())
            for section in set(PLAYBOOK_LISTS.values())
        }
        for id in own["moves"].keys() & playbook.starting_moves:
            own["moves"][id] = own["moves"][id].replace(latchkey=False)
        own |= {name: n for name in PLAYBOOK_LIMITS if (n := getattr(playbook, name)) is not None}
        scores = {score.id: score.value for score in playbook.starting_abilities}
        return replace(
            self, **own, starting_abilities=self.starting_abilities | scores, playbooks={}
        )

    def term_of(self, text: str | None) -> str | None:
        """The message that an effect's text names, if it names one."""
        return text[1:] if text and text[0] == "@" and text[1:] in self.terms else None

    def word(self, text: str | None) -> Word:
        term = self.term_of(text)
        return Phrase(term) if term else text

    def questions(self, *marked: Marking) -> list[str]:
        return [id for id, question in self.dawn_questions.items() if question.marked in marked]

    def marked_questions(self, chosen: Iterable[str]) -> tuple[str, ...]:
        """The `chosen` Dawn questions and those that everyone has, in the sheet's order."""
        marked = {*chosen, *self.questions("automatic", "always")}
        return tuple(id for id in self.dawn_questions if id in marked)

    @cached_property
    def latchkey_moves(self) -> Mapping[str, MoveRule]:
        return {id: move for id, move in self.moves.items() if move.latchkey and not move.everyone}

    @cached_property
    def exclusive_boxes(self) -> frozenset[str]:
        return frozenset(id for id, box in self.keys.items() if box.exclusive)

    @cached_property
    def boxes_before(self) -> Mapping[str, frozenset[str]]:
        """The boxes that must be turned before each box."""
        earlier: dict[str, list[str]] = {}
        before = {}
        for id, box in self.keys.items():
            group = self.key_groups.get(box.group)
            ids = earlier.setdefault(box.group, [])
            before[id] = frozenset(ids if group and group.ordered else ())
            ids.append(id)
        return before

    @cached_property
    def wording_ids(self) -> tuple[str, ...]:
        """The texts that a Keeper may replace with those of their own book."""
        phases = self.file.phases
        named = (
            *(f"ability-{ability}" for ability in ABILITIES),
            *(f"move-{move}" for move in (*self.basic_moves, *self.moves)),
            *(box.term for box in self.keys.values()),
            *(playbook.term for playbook in self.playbooks.values()),
            *(phase.term for phase in phases),
            *(step.term for phase in phases for step in phase.steps),
        )
        rolled = (move for move in self.basic_moves.values() if move.has_dice)
        return (
            *(f"{id}{suffix}" for id in named for suffix in ("", "-text")),
            *(f"{move.term}-{tier}" for move in rolled for tier in TIERS),
            *(f"tier-{tier}" for tier in TIERS),
            *(question.term for question in self.dawn_questions.values()),
            *(advancement.term for advancement in self.advancements.values()),
        )
