"""The stored records of play: the clock, moves and prompts."""

from datetime import datetime
from typing import Annotated, Literal

from degoya.game.basics import Ability, MoveKind
from degoya.game.dice import Roll
from degoya.game.effects import Effect, Effects, Source
from degoya.game.state.costs import SheetChange
from degoya.game.state.parts import Record
from degoya.game.stored import (
    Count,
    ImportLimit,
    Position,
    Stored,
    StoredId,
    StoredText,
    Term,
)
from degoya.game.words import Typed

MoveStatus = Literal["pending", "rolled", "backed_down", "cancelled", "done", "voided"]
Lifetime = Literal["blocking", "narration", "debt"]


class Vote(Stored):
    character_id: StoredId
    watch: bool
    frame: Term | None = None


class Clock(Stored):
    day: Position = 1
    session: Position = 1
    phase: Term
    step: Term
    fragment: Position | None = None
    answered: tuple[Term, ...] = ()
    """The `topic` of each of this step's prompts that was answered or dismissed."""
    votes: tuple[Vote, ...] = ()
    watching: bool = False
    """The table has chosen a frame in this phase."""
    frame: Term | None = None
    """The frame that the table last chose."""
    spotlit: tuple[StoredId, ...] = ()
    scene: tuple[StoredId, ...] = ()
    reminisced: tuple[StoredId, ...] = ()
    listened: tuple[StoredId, ...] = ()
    resolved: tuple[StoredId, ...] = ()
    """The mysteries resolved since the last Dawn began."""
    honoured: tuple[StoredId, ...] = ()
    """The mysteries that this Dawn rewards."""
    proved: tuple[StoredId, ...] = ()
    """The Questions answered since the last Dawn began."""
    credited: tuple[StoredId, ...] = ()
    """The answered Questions that count for this Dawn's XP."""
    session_feats: tuple[StoredId, ...] = ()
    """The mysteries resolved and the Questions answered in this session."""


class BasicUse(Stored):
    """One use of a basic move whose uses are limited."""

    rule_id: Term
    character_id: StoredId
    move_id: StoredId


class Approach(Stored):
    """How a character goes about a roll."""

    ability: Ability | None = None
    advantage: bool = False
    disadvantage: bool = False
    item_id: StoredId | None = None
    condition_id: StoredId | None = None
    modifier: Annotated[int, ImportLimit(between=(-20, 20))] = 0
    using: Annotated[tuple[StoredId, ...], ImportLimit(members=20)] = ()


class Pledge(Stored):
    """A Key offered to lift Answer a Question."""

    character_id: StoredId
    key_id: StoredId


class Move(Record):
    kind: MoveKind
    rule_id: Term | None = None
    """The id of the basic move in the ruleset. Null for a special move."""
    character_id: StoredId
    status: MoveStatus = "pending"
    words: Annotated[StoredText, Typed("person", "move", of="id", draws_on="draft")] = ""
    """What the player wrote: the fear, the description, the remembered thing or the theory."""
    approach: Approach | None = None
    listener_id: StoredId | None = None
    other_listener_ids: tuple[StoredId, ...] = ()
    question_id: StoredId | None = None
    clue_ids: tuple[StoredId, ...] = ()
    special_move_id: StoredId | None = None
    source: Source | None = None
    """For a special move, which one it is, with the name that it had at the time."""
    effects: Effects = ()
    """The effects of the special move's tiers. They are copied here so that removing the move from
    the sheet does not dodge a cost."""
    delivered: tuple[Effect, ...] = ()
    overridden: tuple[Term, ...] = ()
    """The rules that the Keeper overrode as the move began. They stay overridden until it rolls."""
    roll: Roll | None = None
    lifts: Count = 0
    pledges: tuple[Pledge, ...] = ()
    answered: tuple[Term, ...] = ()
    """The `topic` of each of the move's prompts that was answered or dismissed, so that none is
    asked twice."""
    changes: tuple[SheetChange, ...] = ()
    debt_ids: tuple[StoredId, ...] = ()
    """The debts that the roll opened. Voiding the roll withdraws them, and undoes its `changes`."""

    @property
    def term(self) -> str:
        """The id of the message that names the basic move, or else any special move."""
        return f"move-{self.rule_id or self.kind}"

    @property
    def is_open(self) -> bool:
        return self.status in ("pending", "rolled")


class Prompt(Record):
    ask: Term
    """The name of the `PromptType` that gives the prompt its words, choices and effect."""
    lifetime: Lifetime
    character_id: StoredId | None = None
    """The character who is asked, or None if the Keeper is."""
    move_id: StoredId | None = None
    subject_id: StoredId | None = None
    source: Source | None = None
    effects: Effects = ()
    """The effects that opened the prompt, and that its answer completes."""
    opened_at: datetime | None = None
    """The time of the entry that opened the prompt. The event itself holds null here, since the
    rules do not know the time."""

    @property
    def is_open(self) -> bool:
        """Unlike a move, a prompt leaves the state as soon as it closes."""
        return True

    @property
    def topic(self) -> str:
        return topic(self.ask, self.character_id, self.subject_id)

    @property
    def is_of_step(self) -> bool:
        return self.lifetime == "blocking" and self.move_id is None


def topic(ask: str, character_id: str | None = None, subject_id: str | None = None) -> str:
    return f"{ask}/{character_id or ''}/{subject_id or ''}"
