"""What an action is, and how a command declares its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

from degoya.game.actions.forms import Field
from degoya.game.discovery import register
from degoya.game.framework.checker import RuleChecker
from degoya.game.framework.command import Command
from degoya.game.framework.editing import check_room
from degoya.game.framework.prompt_types import Choice
from degoya.game.phrase import Word
from degoya.game.state.campaign import Seat, State
from degoya.game.state.parts import Character, Part, Record
from degoya.game.state.secrets import is_known

ActionKind = Literal[
    "prompt", "key", "move", "theory", "character", "clock", "keeper", "talk", "safety", "undo",
    "end",
]  # fmt: skip
"""The kinds of action, in the order in which those of one priority are listed."""
Priority = Literal["waiting", "usual", "aside"]
P = TypeVar("P", bound=Part)
R = TypeVar("R", bound=Record)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Action:
    """One way to send a command: the part of it that is settled, and fields for the rest. The
    command must accept any values that fit the fields."""

    kind: ActionKind
    label: Word
    body: Mapping[str, Any] = field(default_factory=dict)
    """The values of the command that are settled. The action's id is made from them."""
    fields: Sequence[Field] = ()
    identity: object = None
    """Whatever else must be the same for the action to do what it said, such as the day. The id is
    made from this too, so its `repr` must be the same in every process."""
    text: Word = None
    warning: Word = None
    priority: Priority = "usual"
    character: Character | None = None
    """The character who acts."""
    about: Word = None
    """A name, other than its character's, that tells the action from others with its label."""
    move_id: str | None = None
    prompt_id: str | None = None
    subject_id: str | None = None
    is_private: bool = False
    """The action shows a secret, or gives away who uses it if it is drawn for all to see."""
    odds: Mapping[str, str] | None = None
    """For an action that rolls, the settled part of a query for its odds."""
    rolls_at_once: bool = False
    """The action is a move whose dice fall at once, which closes its character's last roll."""
    build: Callable[[dict[str, Any]], Command] | None = None
    """Makes the command from `body` and the values, where they are not the command's own."""


class Actor(RuleChecker):
    """The seat whose actions are listed."""

    seat: Seat

    def __init__(self, state: State, seat: Seat, *, sees_secrets: bool, force: bool = False):
        super().__init__(state, seat, force)
        self.sees_secrets = sees_secrets

    def derive(self, function: Callable[[State, R], T], record: R) -> T:
        """`function(state, record)`. A cached list of actions keeps the result while what the
        function read stays the same."""
        return function(self.state, record)

    @cached_property
    def unforced(self) -> RuleChecker:
        """A checker that overrides no rule. A barred action's choices are the lawful ones."""
        return RuleChecker(self.state, self.seat)

    @cached_property
    def characters(self) -> list[Character]:
        """The characters in play that the seat may act for, its own first."""
        cast = (c for c in self.game.characters.values() if not c.retired and self.plays(c.id))
        return sorted(cast, key=lambda character: not self.owns(character))

    @cached_property
    def with_retired(self) -> list[Character]:
        """The same characters, and then the retired ones, whom a few commands still accept."""
        retired = (c for c in self.game.characters.values() if c.retired and self.plays(c.id))
        return [*self.characters, *retired]

    def owns(self, character: Character) -> bool:
        return self.state.table.owners.get(character.id) == self.seat.id

    def priority_for(self, character: Character, own: Priority = "usual") -> Priority:
        """A Keeper may act for anyone, but seldom needs to. A retired character seldom acts."""
        return own if self.owns(character) and not character.retired else "aside"

    def sees(self, part: Part) -> bool:
        return self.sees_secrets or is_known(self.game, part)

    def passing(self, guard: Callable[..., object], parts: Iterable[P]) -> list[P]:
        """The parts that the seat sees, and that pass a guard."""
        return [part for part in parts if self.sees(part) and self.allows(guard, part)]

    def has_room(self, kind: type[Part], parent_id: str | None = None) -> bool:
        """Whether the campaign can take one more part of this kind."""
        parent: dict[str, Any] = {f"{kind.parent}_id": parent_id} if kind.parent else {}
        part = kind.model_construct(id="", **parent)
        return self.allows(lambda checker: check_room(checker.state, part))

    def named(self, characters: Iterable[Character]) -> list[Choice]:
        return [Choice(character.id, self.game.label(character)) for character in characters]


Lister = Callable[[Actor], Iterable[Action]]
ListerFor = Callable[[Actor, R], Iterable[Action]]


@dataclass(frozen=True, eq=False)
class Offering:
    command: type[Command]
    subjects: Callable[[Actor], Iterable[Any]]
    """The records that have actions of their own, or else one None."""
    actions: ListerFor[Any]
    can_be_forced: bool = False


OFFERINGS: dict[str, Offering] = {}
"""How each command of play is offered, by its name. `@offers` and `@offers_for` add them."""


def offers(command: type[Command], *, can_be_forced: bool = False) -> Callable[[Lister], Lister]:
    """Declare the function that lists a command's actions, by asking the command's own guards. It
    is called only for a seat whose role may send the command. With `can_be_forced`, a Keeper who
    asks is also shown the actions that only an overridable rule bars."""

    def declare(lister: Lister) -> Lister:
        offering = Offering(
            command, lambda _: [None], lambda actor, _: lister(actor), can_be_forced
        )
        register(OFFERINGS, command.spec.name, offering)
        return lister

    return declare


def offers_for(
    command: type[Command], subjects: Callable[[Actor], Iterable[R]]
) -> Callable[[ListerFor[R]], ListerFor[R]]:
    """The same as `offers`, for a function that lists the actions of one record at a time. When a
    record comes or goes, the cached actions of the others are kept."""

    def declare(lister: ListerFor[R]) -> ListerFor[R]:
        register(OFFERINGS, command.spec.name, Offering(command, subjects, lister))
        return lister

    return declare
