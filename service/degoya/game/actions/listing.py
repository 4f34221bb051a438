"""Lists a seat's actions, and turns the one that it picks into a command."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar, get_args

from degoya.game.actions.action import OFFERINGS, Action, ActionKind, Actor, Offering, Priority
from degoya.game.actions.forms import filled
from degoya.game.actions.ids import TAG_LENGTH, action_id, prefix_of
from degoya.game.decide import may_send
from degoya.game.discovery import import_all, register
from degoya.game.framework.checker import still_open
from degoya.game.framework.command import Command, Spec
from degoya.game.phrase import Phrase, Refusal

import_all("degoya.game.actions.offers")

MOST_ACTIONS = 200
MOST_CHOICES = 5000
"""One command's actions stop at either of these limits. The seat's own come first, and the oldest
prompts, so the rest come into the list as those are dealt with."""

_BY_PREFIX: dict[str, Offering] = {}
for _offering in OFFERINGS.values():
    register(_BY_PREFIX, prefix_of(_offering.command.spec), _offering)
OFFERED: Mapping[str, Spec] = {name: each.command.spec for name, each in OFFERINGS.items()}
"""The commands of play, by name."""
_PRIORITIES, _KINDS = get_args(Priority), get_args(ActionKind)


@dataclass(frozen=True, slots=True)
class Listed:
    """An action that is on offer, with its id."""

    id: str
    command: type[Command]
    action: Action
    is_barred: bool = False

    @property
    def rank(self) -> tuple[int, bool, int]:
        priority, kind = self.action.priority, self.action.kind
        # An X-card that waits comes before all play.
        is_play = (priority, kind) != ("waiting", "safety")
        return _PRIORITIES.index(priority), is_play, _KINDS.index(kind)

    @property
    def choice_count(self) -> int:
        return sum([len(field.choices) for field in self.action.fields])

    def command_for(self, values: Mapping[str, object], **options: Any) -> Command:
        """The command that these values make. `options` are its fields that no action lists."""
        body = {**self.action.body, **filled(self.action.fields, values), **options}
        for name in options.keys() - self.command.model_fields.keys():
            raise Refusal.invalid(name, Phrase("invalid-no-roll"))
        return (self.action.build or self.command.model_validate)(body)


class _Counted(Protocol):
    @property
    def choice_count(self) -> int: ...


C = TypeVar("C", bound=_Counted)


def within_limits(actions: Iterable[C]) -> Iterator[C]:
    room = MOST_CHOICES
    for count, each in enumerate(actions, 1):
        yield each
        room -= each.choice_count
        if count >= MOST_ACTIONS or room <= 0:
            return


def subjects_of(actor: Actor, offering: Offering) -> Iterable[Any]:
    spec = offering.command.spec
    is_open = actor.allows(may_send, spec.by) and actor.allows(still_open, spec.until)
    return offering.subjects(actor) if is_open else ()


def listed_for(actor: Actor, offering: Offering, subject: Any) -> Iterator[Listed]:
    """The actions for one of `subjects_of`. A choice field with no choices is left out of its
    action, and if it is required then the action is not on offer."""
    spec, stamp = offering.command.spec, actor.state.table.stamp
    for action in offering.actions(actor, subject):
        if any(field.type == "choice" and not field.choices for field in action.fields):
            fields = [field for field in action.fields if field.type != "choice" or field.choices]
            if sum(f.required for f in fields) < sum(f.required for f in action.fields):
                continue
            action = replace(action, fields=fields)
        id = action_id(spec, stamp, dict(action.body), action.identity)
        yield Listed(id, offering.command, action)


def _offered(actor: Actor, offering: Offering) -> Iterator[Listed]:
    subjects = subjects_of(actor, offering)
    return within_limits(each for one in subjects for each in listed_for(actor, offering, one))


def barred_of(actor: Actor, offering: Offering, lawful_ids: Container[str]) -> Iterator[Listed]:
    """The actions that only `force` would allow."""
    if offering.can_be_forced and actor.is_keeper:
        forcing = Actor(actor.state, actor.seat, sees_secrets=actor.sees_secrets, force=True)
        for each in _offered(forcing, offering):
            if each.id not in lawful_ids:
                id = action_id(offering.command.spec, each.id, "barred")
                yield Listed(id, each.command, replace(each.action, priority="aside"), True)


def listed(actor: Actor, name: str, *, barred: bool = False) -> Iterator[Listed]:
    """The actions of the command `name`."""
    offering, lawful = OFFERINGS[name], set[str]()
    for each in _offered(actor, offering):
        lawful.add(each.id)
        yield each
    if barred:
        yield from barred_of(actor, offering, lawful)


def command_behind(id: str) -> Spec | None:
    """The command that an action with this id sends, whether or not it is on offer."""
    offering = _BY_PREFIX.get(id) or _BY_PREFIX.get(id[:TAG_LENGTH])
    return offering.command.spec if offering else None


def gone() -> Refusal:
    return Refusal("action_gone", Phrase("refusal-action-gone"))


def find_action(actor: Actor, id: str) -> Listed:
    spec = command_behind(id)
    for each in listed(actor, spec.name, barred=True) if spec else ():
        if each.id == id:
            return each
    raise gone()
