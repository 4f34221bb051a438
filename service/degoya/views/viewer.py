"""One viewer looking at one state, and the rule of what they may see."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict

from degoya.game.events import Event
from degoya.game.framework.checker import RuleChecker
from degoya.game.framework.revealing import Reveal
from degoya.game.history import Entry
from degoya.game.model import Locale
from degoya.game.state.campaign import Role, Seat, State, under
from degoya.game.state.parts import Character, Part, Record
from degoya.game.state.secrets import is_known, may_read_note
from degoya.game.state.talk import Note
from degoya.views.words import Words

P = TypeVar("P", bound=Part)
T = TypeVar("T")


class View(BaseModel):
    """Something that may leave the service. It holds only the fields that it names."""

    model_config = ConfigDict(
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
        defer_build=True,
    )


def _takes_part(seat: Seat | None) -> bool:
    return seat is not None and seat.role != "spectator"


class Viewer:
    """One seat looking at one state, in one language. Views are cached by what they read of
    `state`, so keep nothing here that is computed from it: use `derive` for that. Whatever else a
    view depends on belongs in `variant`."""

    def __init__(
        self,
        campaign_id: str,
        state: State,
        seat: Seat | None,
        *,
        table_view: bool = False,
        language: Locale | None = None,
        users: Mapping[str, Sequence[str]] | None = None,
        can_act: bool = True,
        highest_role: Role = "keeper",
    ) -> None:
        self.campaign_id = campaign_id
        self.state = state
        self.game = state.game
        self.seat = seat
        self.sees_secrets = seat is not None and seat.role == "keeper" and not table_view
        self.private_seat_id = seat.id if seat and not table_view else None
        """The seat whose whispers and private notes are shown. The table's view has none."""
        wording, ruleset = state.table.wording, state.game.ruleset
        self.words = Words(
            language or state.table.locale,
            {**ruleset.words, **wording} if ruleset.words else wording,
            ruleset.vocabulary,
        )
        self.erased_at = state.table.erased_at
        """The campaign's last erasure. For a past state it must be set from the present one."""
        self.users = users or {}
        """The calling account's own users, by seat."""
        actor = seat.at_most(highest_role) if seat and can_act else None
        self.table_checker = RuleChecker(state, actor)
        """Checks what outlasts play: talk, seats, safety, the epilogues and undo."""
        self.checker = RuleChecker(state, actor if state.game.stage == "playing" else None)
        """Checks play. It has no seat once the campaign has ended, so that no flag offers play."""
        self._derived: dict[tuple[object, object], Any] = {}

    @property
    def variant(self) -> tuple[object, ...]:
        """Two viewers of one state with the same variant get the same views."""
        seat, actor = self.seat, self.table_checker.seat
        users = tuple([(id, tuple(ids)) for id, ids in self.users.items()])
        who = (
            seat and seat.id,
            seat and seat.role,
            self.sees_secrets,
            self.private_seat_id,
            actor and actor.role,
            self.checker.seat is None,
        )
        return (*who, self.words.language, users, self.erased_at)

    def onlooker(self) -> "Viewer":
        """Someone with no seat and no users, who reads the same language."""
        onlooker = Viewer(self.campaign_id, self.state, None, language=self.words.language)
        onlooker.erased_at = self.erased_at
        return onlooker

    def looking_at(self, state: State, derive: Any, as_onlooker: Any) -> "Viewer":
        """The same viewer with a stand-in for its state, and other ways to compute its parts."""
        twin = object.__new__(Viewer)
        twin.__dict__ = self.__dict__ | {"state": state, "game": state.game}
        twin.__dict__.update(derive=derive, as_onlooker=as_onlooker)
        twin.checker = RuleChecker(state, self.checker.seat)
        twin.table_checker = RuleChecker(state, self.table_checker.seat)
        return twin

    def derive(self, function: Callable[["Viewer", Any], T], argument: object = None) -> T:
        """`function(viewer, argument)`, computed once however many views ask for it. The argument
        is a record, an id or None."""
        key = (function, getattr(argument, "id", argument))
        if key not in self._derived:
            self._derived[key] = function(self, argument)
        value: T = self._derived[key]
        return value

    def as_onlooker(self, function: Callable[["Viewer", Any], T], record: Record) -> T:
        """`function(onlooker, record)`. `views/live` computes it once for all of a state's viewers.
        No seat goes into it, so it can hold nobody's secret."""
        return function(self.onlooker(), record)

    def sees(self, thing: Record) -> bool:
        if isinstance(thing, Part):
            return self.sees_secrets or is_known(self.game, thing)
        if isinstance(thing, Note):
            return may_read_note(self.state, thing, self.private_seat_id, secrets=self.sees_secrets)
        return True

    def sees_event(self, event: Event) -> bool:
        if event.audience == "nobody":
            return False
        seats = event.private_to()
        if seats is not None and self.private_seat_id in seats:
            return True
        return self.sees_secrets if event.secret else seats is None

    def sees_entry(self, entry: Entry) -> bool:
        """Whether the viewer may see an entry at all. What was undone is the Keeper's secret
        again."""
        return self.sees_secrets or not entry.is_undone(self.game)

    def events_seen(self, entry: Entry) -> list[Event]:
        return [event for event in entry.events if self.sees_event(event)]

    def sees_sender(self, entry: Entry) -> bool:
        """Whether the viewer may know who sent an entry, and its command. A secret or private
        command stays hidden, even if it went on to move the clock in public."""
        if not entry.events:  # Format 1 has such entries, of edits that changed nothing.
            return self.sees_secrets
        first = entry.events[0]
        if first.private_to() is not None:
            return self.sees_event(first)
        if self.sees_secrets:
            return True
        return not first.secret and self.sees_entry(entry) and bool(self.events_seen(entry))

    def seen(self, collection: dict[str, P], parent_id: str | None = None) -> list[P]:
        parts = under(collection, parent_id) if parent_id else collection.values()
        return [part for part in parts if self.sees(part)]

    def secret(self, value: str) -> str | None:
        return value if self.sees_secrets else None

    @property
    def can_play(self) -> bool:
        return _takes_part(self.checker.seat)

    @property
    def can_talk(self) -> bool:
        return _takes_part(self.table_checker.seat)

    def can(self, guard: Callable[..., object], *args: Any) -> bool:
        """Whether the viewer's command would pass the guard that the command itself asks."""
        return self.can_play and self.checker.allows(guard, *args)

    def can_still(self, guard: Callable[..., object], *args: Any) -> bool:
        """The same as `can`, for a command that is accepted after play has stopped."""
        return self.can_talk and self.table_checker.allows(guard, *args)

    def can_reveal(self, reveal: Reveal[P], part: P) -> bool:
        return self.checker.is_keeper and self.can(reveal.may, part)

    def own_characters(self) -> list[Character]:
        return [c for c in self.game.characters.values() if self.checker.plays(c.id)]
