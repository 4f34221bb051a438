"""Collects the events of one command, and applies them to the next version of the state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple, get_args

from degoya.game import history
from degoya.game.basics import ABILITIES, Ability
from degoya.game.events import Event
from degoya.game.framework.checker import RuleChecker
from degoya.game.model import Locale
from degoya.game.phrase import Phrase, Refusal, Series
from degoya.game.state.campaign import Game, Seat, State
from degoya.game.state.parts import Character
from degoya.game.vocabulary import Vocabulary


class RuleInputs(NamedTuple):
    """The randomness and lookups that the rules need, supplied by the caller."""

    die: Callable[..., int]
    """Rolls one die, which has six sides unless a number of sides is given."""
    token: Callable[[], str]
    """Returns a fresh string of random letters, for a new id."""
    abilities: Mapping[str, Ability]
    """Maps every name of an ability, in any language and case-folded, to its id."""
    term: Callable[[Locale, str, Vocabulary], str]
    """Returns the text of a message that takes no arguments, in one language and vocabulary."""
    past: Mapping[int, Game] = MappingProxyType({})
    """Earlier versions of the game, for an undo."""
    commands: Sequence[history.Entry] = ()
    """For an undo, the latest game commands that it takes back, oldest first."""


@dataclass(slots=True)
class EffectsSpent:
    """How much of the limits on effects one command has used."""

    links: int = 0
    fired: int = 0
    characters: int = 0
    events_counted: int = 0
    """How many of the draft's events `characters` covers."""
    skipped_any: bool = False


class Draft(RuleChecker):
    """The next version of the state. Each event is applied as it is emitted."""

    def __init__(self, state: State, seat: Seat | None, force: bool, inputs: RuleInputs) -> None:
        self._builder = history.next_version(state)
        super().__init__(self._builder.state, seat, force)
        self.inputs = inputs
        self.effects_spent = EffectsSpent()
        self.events: list[Event] = []
        self.stood_in_for: Character | None = None

    @property
    def previous(self) -> State:
        """The state as it was before the command."""
        return self._builder.previous

    def emit(self, event: Event, *, secret: bool = False) -> None:
        if secret or event.audience == "keeper":
            event = event.replace(secret=True)
        history.apply(self._builder, event, self.inputs.past)
        self.game = self.state.game  # An undo or a campaign's start puts in another game.
        self.events.append(event)

    def new_id(self, kind: str) -> str:
        return f"{kind}_{self.state.table.stamp}{self.inputs.token()}"

    def act_for(self, character: Character) -> None:
        """Note that the sender acts for this character, to be logged if it is not theirs."""
        if self.seat and self.state.table.owners.get(character.id) != self.seat.id:
            self.stood_in_for = character

    def who(self, character_id: str) -> dict[str, Any]:
        """The fields by which an event names a character."""
        label = self.game.label(self.game.characters[character_id])
        return {"character_id": character_id, "character": label}

    def sender(self) -> dict[str, Any]:
        """The fields by which an event names the seat that sent it."""
        assert self.seat is not None
        return {"seat_id": self.seat.id, "seat": self.state.table.label(self.seat)}

    def term(self, id: str) -> str:
        """A message in the campaign's language and wording, to be written on a sheet."""
        table = self.state.table
        own = table.wording.get(id) or self.game.ruleset.words.get(id)
        return own or self.inputs.term(table.locale, id, self.game.ruleset.vocabulary)

    def text(self, written: str | None) -> str:
        """An effect's name or text. One that names a message of the ruleset is put into the
        campaign's language."""
        term = self.game.ruleset.term_of(written)
        return self.term(term) if term else written or ""

    def ability(self, name: str, field: str = "ability") -> Ability:
        """The id of the ability that `name` names, in any language or in the table's wording."""
        folded = name.strip().casefold()
        if folded in self.inputs.abilities:
            return self.inputs.abilities[folded]
        vocabulary = self.game.ruleset.vocabulary
        for ability in ABILITIES:
            id = f"ability-{ability}"
            names = (self.inputs.term(language, id, vocabulary) for language in get_args(Locale))
            if any(name.strip().casefold() == folded for name in (self.term(id), *names)):
                return ability
        known = Series(tuple(Phrase(f"ability-{ability}") for ability in ABILITIES))
        raise Refusal.invalid(field, Phrase("invalid-ability", known=known))
