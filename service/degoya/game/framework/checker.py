"""Checks whether a seat may do something in a given state. Nothing here changes the state."""

from collections.abc import Callable
from typing import Any, NoReturn, Self, TypeVar

from degoya.game.phrase import Phrase, Refusal
from degoya.game.state.campaign import Game, Seat, Settings, Stage, State, Table
from degoya.game.state.parts import Character, Part, Record
from degoya.game.state.secrets import is_known

R = TypeVar("R", bound=Record)
_NO_TABLE = Table()


def refuse(code: str, phrase: Phrase) -> NoReturn:
    """Raise a refusal that `force` cannot override."""
    raise Refusal(code, phrase)


def absence(character: Character) -> Phrase:
    return Phrase("refusal-character-absent", character=character.name, retired=character.retired)


def still_open(checker: "RuleChecker", until: Stage) -> None:
    """Refuse a command whose last stage, `until`, is over."""
    stage = checker.game.stage
    if stage == "epilogues" and until == "playing":
        refuse("campaign_ending", Phrase("refusal-campaign-ending"))
    if stage == "finished" and until != "finished":
        refuse("campaign_finished", Phrase("refusal-campaign-finished"))


class RuleChecker:
    """Says whether one seat may do a thing. Commands and `can_…` flags ask the same guards."""

    def __init__(self, state: State, seat: Seat | None, force: bool = False) -> None:
        self.state = state
        self.game = state.game
        self.seat = seat
        self.force = force
        self.overridden: list[str] = []
        self.waived: tuple[str, ...] = ()
        """The rules that a Keeper overrode when the current move began. They do not refuse it
        now."""

    @staticmethod
    def of(game: Game) -> "RuleChecker":
        """Make a checker with no seat and an empty table, for a guard that reads only the game."""
        return RuleChecker(State(table=_NO_TABLE, game=game), None)

    @property
    def settings(self) -> Settings:
        return self.state.table.settings

    @property
    def is_keeper(self) -> bool:
        return self.seat is not None and self.seat.role == "keeper"

    def allows(self, guard: Callable[..., object], *args: Any) -> bool:
        try:
            guard(self, *args)
        except Refusal:
            return False
        return True

    def require(self, holds: object, rule: str, why: Phrase) -> None:
        """Refuse unless `holds`. Under `force`, record `rule` as overridden instead."""
        if holds or rule in self.waived:
            return
        if not self.force:
            raise Refusal(rule, why, overridable=True)
        if rule not in self.overridden:
            self.overridden.append(rule)

    def keeper_only(self) -> Self:
        if not self.is_keeper:
            refuse("forbidden", Phrase("refusal-keeper-only"))
        return self

    def plays(self, character_id: str) -> bool:
        seat = self.seat
        if seat is None or seat.role == "spectator":
            return False
        return seat.role == "keeper" or self.state.table.owners.get(character_id) == seat.id

    def find(self, collection: dict[str, R], id: str, thing: str) -> R:
        """Look up a record. One that is secret from this seat is refused as not found."""
        record = collection.get(id)
        if record is None or (
            isinstance(record, Part) and not self.is_keeper and not is_known(self.game, record)
        ):
            raise Refusal.not_found(thing)
        return record

    def in_the_open(self, part: Part) -> None:
        """Refuse a part that the table does not know of, even under `force`."""
        if not is_known(self.game, part):
            thing = Phrase(f"thing-{part.part}")
            refuse("still_secret", Phrase("refusal-still-secret", thing=thing))

    def character(self, id: str | None) -> Character:
        """Look up a character that this seat may act for. With no id, that is the seat's only
        present character."""
        if id is None:
            owners, seat_id = self.state.table.owners, self.seat and self.seat.id
            own = [c for c in self.game.present() if owners.get(c.id) == seat_id]
            if len(own) != 1:
                raise Refusal.invalid("character_id", Phrase("invalid-which", count=len(own)))
            id = own[0].id
        character = self.find(self.game.characters, id, "character")
        if not self.plays(id):
            label = self.game.label(character)
            refuse("forbidden", Phrase("refusal-not-your-character", character=label))
        return character
