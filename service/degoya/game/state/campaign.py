"""A campaign at one version: the table, which is never rewound, and the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, TypeVar, cast

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from degoya.game.model import NAME_LENGTH, Locale
from degoya.game.names import told_apart
from degoya.game.ruleset import BasicMoveRule, HouseRules, Ruleset
from degoya.game.ruleset.order import Place
from degoya.game.ruleset.own_file import OwnFile
from degoya.game.state.parts import (
    Boundary,
    Character,
    Clue,
    Condition,
    Counter,
    Element,
    Item,
    Lore,
    Mystery,
    MysteryMove,
    Part,
    PartKind,
    Question,
    Record,
    Reward,
    SpecialMove,
    Tape,
)
from degoya.game.state.play import BasicUse, Clock, Move, Prompt
from degoya.game.state.settings import EnteredDice as EnteredDice
from degoya.game.state.settings import Pace as Pace
from degoya.game.state.settings import Settings as Settings
from degoya.game.state.talk import DiceTally, Note, TheoryDraft, TypedAnswer, XCard
from degoya.game.stored import (
    Stored,
    StoredId,
    StoredName,
    StoredNotes,
    StoredText,
    Term,
)
from degoya.game.words import CopyOf, Owner

Role = Literal["keeper", "player", "spectator"]
Stage = Literal["playing", "epilogues", "finished"]
Searched = Literal["moves", "prompts"]
P = TypeVar("P", bound=Part)

MOST_SEATS = 200
MOST_OPEN_PROMPTS = 1000


class WordingChange(Stored):
    words_owner: ClassVar[Owner] = "preparation"
    id: Term
    before: Annotated[StoredText | None, CopyOf("text", of="id")]
    after: StoredText | None


class SettingsChange(Stored):
    before: Settings
    after: Settings


class Seat(Record):
    name: StoredName
    role: Role

    def at_most(self, role: Role) -> "Seat":
        """A copy of this seat that has no more power than `role` gives."""
        is_lower = role not in ("keeper", self.role) and self.role != "spectator"
        return self.replace(role=role) if is_lower else self


@dataclass
class Table:
    name: StoredName = ""
    locale: Locale = "en"
    stamp: StoredId = ""
    """Random letters in every id that this campaign makes. They tell the id of a closed prompt from
    an id that the campaign never had."""
    keeper_notes: StoredNotes = ""
    settings: Settings = field(default_factory=Settings)
    seats: dict[str, Seat] = field(default_factory=dict)
    owners: dict[str, StoredId] = field(default_factory=dict)
    """The id of the seat that plays each character."""
    boundaries: dict[str, Boundary] = field(default_factory=dict)
    wording: dict[str, StoredText] = field(default_factory=dict)
    x_cards: tuple[XCard, ...] = ()
    """The X-cards that no Keeper has acknowledged yet."""
    notes: dict[str, Note] = field(default_factory=dict)
    theory_drafts: dict[str, TheoryDraft] = field(default_factory=dict)
    answers: dict[str, TypedAnswer] = field(default_factory=dict)
    """The latest answers that had words, by prompt. They are the table's, so that they outlast an
    undo, and the prompt that it opens again can offer them."""
    erased_at: int = 0
    """The version of the last erasure."""

    def label(self, seat: Seat) -> str:
        """The seat's name, with a number if an earlier seat has the same name."""
        return told_apart(seat.id, seat.name, self.seats, NAME_LENGTH)

    def keepers(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.role == "keeper"]


def _ruleset_of(stored: Any, info: ValidationInfo) -> Ruleset:
    if not isinstance(stored, str):
        return Ruleset.from_own(OwnFile.model_validate(stored))
    if stored not in (shipped := cast(Mapping[str, Ruleset], info.context)):
        raise ValueError("no shipped ruleset has this id")
    return shipped[stored]


# A snapshot stores a table's own file, or else a shipped ruleset's id. The code that loads one
# passes the shipped rulesets, by id, as Pydantic's validation context.
_Handed = Annotated[
    Ruleset,
    PlainValidator(_ruleset_of, json_schema_input_type=OwnFile | str),
    PlainSerializer(lambda ruleset: ruleset.own or ruleset.id, return_type=OwnFile | str),
]


_UNSTARTED = Clock(phase="", step="")
"""The clock of a new game, until it is set to its ruleset's first step."""


@dataclass
class Game:
    base_ruleset: _Handed = field(repr=False)
    house_rules: HouseRules = field(default_factory=HouseRules)
    last_command: int = 0
    """The version of the last game command that still stands."""
    undone: tuple[tuple[int, int], ...] = ()
    """Each stretch of the log that was undone, as the version gone back to and the undo's own
    version."""
    clock: Clock = _UNSTARTED
    stage: Stage = "playing"
    """How far the campaign has come. Play stops, and the clock with it, after `playing`."""
    characters: dict[str, Character] = field(default_factory=dict)
    conditions: dict[str, Condition] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    special_moves: dict[str, SpecialMove] = field(default_factory=dict)
    mysteries: dict[str, Mystery] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    rewards: dict[str, Reward] = field(default_factory=dict)
    elements: dict[str, Element] = field(default_factory=dict)
    clues: dict[str, Clue] = field(default_factory=dict)
    tapes: dict[str, Tape] = field(default_factory=dict)
    lore: dict[str, Lore] = field(default_factory=dict)
    mystery_moves: dict[str, MysteryMove] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    pack_wording: dict[int, tuple[WordingChange, ...]] = field(default_factory=dict)
    """The wording that each pack changed, by the version that loaded the pack. An undo needs this
    to take the wording back, because wording belongs to the table and is not rewound."""
    pack_notes: dict[int, StoredNotes] = field(default_factory=dict)
    """What each pack added to the Keeper's notes, by its version, for the same reason."""
    pack_settings: dict[int, SettingsChange] = field(default_factory=dict)
    """How each pack changed the table's settings, by its version, for the same reason."""
    moves: dict[str, Move] = field(default_factory=dict)
    prompts: dict[str, Prompt] = field(default_factory=dict)
    tallies: tuple[DiceTally, ...] = ()
    basic_uses: tuple[BasicUse, ...] = ()

    def __post_init__(self) -> None:
        is_standard = self.house_rules == HouseRules()
        base = self.base_ruleset
        self.ruleset = base if is_standard else base.changed(self.house_rules)
        """The rules in force: the base ruleset with the house rules laid over it."""
        if not self.clock.step:
            self.clock = Clock(phase=base.order.start.phase, step=base.order.start.step.id)

    @property
    def place(self) -> Place:
        """The step that the clock is at."""
        return self.ruleset.order.by_step[self.clock.step]

    def rule_of(self, move: Move) -> BasicMoveRule | None:
        """The basic move that was made, or None for a special move."""
        return self.ruleset.basic_moves.get(move.rule_id or "")

    def rules_of(self, character: Character) -> Ruleset:
        """The rules in force for one character: those of their playbook, if they have one."""
        return self.ruleset.for_playbook(character.playbook, character.other_playbooks)

    def present(self) -> list[Character]:
        return [character for character in self.characters.values() if character.is_present]

    def active_mysteries(self) -> list[Mystery]:
        return [mystery for mystery in self.mysteries.values() if mystery.status == "active"]

    def playing_tape(self) -> Tape | None:
        return next((tape for tape in self.tapes.values() if tape.status == "playing"), None)

    def where(self, collection: Searched, **any_of: str) -> list[Any]:
        """The open moves or prompts in which any of the named fields has the given value.

        Every roll changes these two collections. A cached view that searches them through this
        method is rebuilt only when a match changes, and one that loops over them is always rebuilt.
        """
        records, wanted = getattr(self, collection).values(), any_of.items()
        if len(wanted) == 1:  # A command makes many such searches, and this takes half the time.
            [(name, value)] = wanted
            return [r for r in records if getattr(r, name) == value and r.is_open]
        return [r for r in records if not r.__dict__.items().isdisjoint(wanted) and r.is_open]

    def holds_at_least(self, collection: Searched, count: int) -> bool:
        """Whether there are that many moves or prompts. A cached view that asks this way is rebuilt
        only when the answer changes."""
        return len(getattr(self, collection)) >= count

    def pending_moves(self) -> list[Move]:
        return self.where("moves", status="pending")

    def open_rolls(self) -> list[Move]:
        return self.where("moves", status="rolled")

    def moves_open_to(self, character_id: str) -> list[Move]:
        """The character's own open moves, and every open Answer a Question."""
        return self.where("moves", character_id=character_id, kind="answer")

    def blocking_prompts(self) -> list[Prompt]:
        return self.where("prompts", lifetime="blocking")

    def has_most_prompts(self) -> bool:
        return self.holds_at_least("prompts", MOST_OPEN_PROMPTS)

    def asked(self, ask: str) -> list[Prompt]:
        return self.where("prompts", ask=ask)

    def prompts_of(self, move: Move) -> list[Prompt]:
        return self.where("prompts", move_id=move.id)

    def label(self, character: Character) -> str:
        """The character's name, with a number if an earlier character has the same name."""
        return told_apart(character.id, character.name, self.characters, NAME_LENGTH)

    def names(self, character_ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.label(self.characters[id]) for id in character_ids)

    def rewound_to(self, version: int) -> int | None:
        """The version that the game went back to, if `version` lies in a stretch that was
        undone."""
        return next((to for to, undo in self.undone if to < version < undo), None)


COLLECTIONS: dict[PartKind, str] = {
    "boundary": "boundaries",
    "character": "characters",
    "condition": "conditions",
    "item": "items",
    "special_move": "special_moves",
    "mystery": "mysteries",
    "question": "questions",
    "reward": "rewards",
    "element": "elements",
    "clue": "clues",
    "tape": "tapes",
    "lore": "lore",
    "mystery_move": "mystery_moves",
    "counter": "counters",
}


@dataclass
class State:
    version: int = 0
    table: Table = field(default_factory=Table)
    game: Game = field(kw_only=True)

    def collection(self, kind: PartKind) -> dict[str, Any]:
        """All parts of one kind, by id."""
        half = self.table if kind == "boundary" else self.game
        collection: dict[str, Any] = getattr(half, COLLECTIONS[kind])
        return collection

    def part(self, id: str | None) -> Part | None:
        """The part with this id, whatever its kind."""
        return next((held[id] for held in map(self.collection, COLLECTIONS) if id in held), None)

    def whole(self) -> "State":
        """This state, for code that may read any of it, such as the trial of a command. A cached
        view that asks for it is rebuilt at every change."""
        return self

    def made(self, kind: str, id: str) -> bool:
        return id.startswith(f"{kind}_{self.table.stamp}")

    def rulesets_on_offer(self) -> Mapping[str, Ruleset]:
        """The rulesets that the next entry may choose from. Only the first entry has a choice."""
        return {}


@dataclass
class EmptyState(State):
    """The state before a campaign's first entry."""

    rulesets: Mapping[str, Ruleset] = field(kw_only=True, repr=False)

    def rulesets_on_offer(self) -> Mapping[str, Ruleset]:
        return self.rulesets


def special_moves_with(game: Game, id: str | None) -> dict[str, SpecialMove]:
    """The collection that a special move's id belongs to: the mysteries' moves, or the
    characters'."""
    moves = game.mystery_moves if (id or "").startswith("mystery_move_") else game.special_moves
    return cast(dict[str, SpecialMove], moves)


def special_move(game: Game, id: str | None) -> SpecialMove | None:
    return special_moves_with(game, id).get(id or "")


def sharing_uses(game: Game, move: SpecialMove) -> list[SpecialMove]:
    """The copies of a move on all sheets, if the table shares its uses. Otherwise, none."""
    moves, origin = (
        game.special_moves.values() if move.shared else (),
        move.common_id or move.granted,
    )
    return [each for each in moves if each.shared and (each.common_id or each.granted) == origin]


def change_uses(game: Game, id: str, **changes: object) -> None:
    """Change the uses or the lock of a special move, and of any copies that share them."""
    moves = special_moves_with(game, id)
    for move in sharing_uses(game, moves[id]) or [moves[id]]:
        moves[move.id] = move.replace(**changes)


def under(collection: dict[str, P], parent_id: str | None) -> list[P]:
    return [part for part in collection.values() if part.parent_id == parent_id]
