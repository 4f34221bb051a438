"""One viewer's list of actions, as JSON.

The list is put together from small calls of `Viewer.derive`, one for each command and each of its
subjects, so that `views/live` rebuilds only those whose inputs have changed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import count
from operator import attrgetter
from typing import Any, Literal, NamedTuple, Self

from pydantic_core import from_json, to_json

from degoya.game.actions.action import OFFERINGS, Action, Actor, Offering
from degoya.game.actions.listing import (
    OFFERED,
    Listed,
    barred_of,
    listed,
    listed_for,
    subjects_of,
    within_limits,
)
from degoya.game.actions.rolls import name_of, sentences
from degoya.game.actions.warnings import ClosingWarnings, Outline
from degoya.game.events.headlines import Headline, in_words
from degoya.game.framework.draft import RuleInputs
from degoya.game.names import one_line, shortened
from degoya.game.phrase import Phrase, Series, Word
from degoya.game.state.campaign import Seat, State
from degoya.views.actions import ActionView
from degoya.views.viewer import Viewer
from degoya.views.words import ability_names, term_in

_ABOUT_LENGTH = 40


class Worded(NamedTuple):
    """One action as JSON, with what the list needs to know of it. It holds nothing of the state."""

    json: bytes
    outline: Outline
    rank: tuple[int, bool, int]
    choice_count: int
    prompt_id: str | None
    label: str
    longer_label: str
    """The label with the name of the move that the action is about, if there is one."""
    warning: str | None

    def with_text(self, name: Literal["label", "warning"], text: str) -> Self:
        """A copy with another label or warning. The action's own member comes before those of its
        fields, and no string holds a bare quotation mark, so the first match is the right one."""
        member = b',"%s":%%s' % name.encode()
        old, new = member % to_json(getattr(self, name)), member % to_json(text)
        return self._replace(json=self.json.replace(old, new, 1))

    def view(self) -> ActionView:
        return ActionView.model_validate_json(self.json)


@cache
def _of_viewer(function: Callable[[State, Any], Any]) -> Callable[[Viewer, Any], Any]:
    return lambda viewer, record: function(viewer.state, record)


class _CachingActor(Actor):
    def __init__(self, viewer: Viewer, seat: Seat) -> None:
        super().__init__(viewer.state, seat, sees_secrets=viewer.sees_secrets)
        self._viewer = viewer

    def derive(self, function: Callable[[State, Any], Any], record: Any) -> Any:
        return self._viewer.derive(_of_viewer(function), record)


def actor_of(viewer: Viewer, name: str) -> Actor:
    """The viewer as the sender of the command `name`. A token's scopes may hold a Keeper to a
    player's powers, but not in the Keeper's own commands, which have scopes of their own."""
    seat = viewer.seat if OFFERED[name].by == "keeper" else viewer.table_checker.seat
    assert seat is not None
    return _CachingActor(viewer, seat)


def _own_ids(viewer: Viewer, _: None) -> list[str]:
    state, seat = viewer.state, viewer.seat
    cast = (id for id, character in state.game.characters.items() if not character.retired)
    return [id for id in cast if seat and state.table.owners.get(id) == seat.id]


def _label(viewer: Viewer, action: Action, move_name: Word = None) -> str:
    """The label with the names that it needs. A seat's only character goes without saying."""
    say, character = viewer.words.say, action.character
    names = [shortened(one_line(say(n)), _ABOUT_LENGTH) for n in (action.about, move_name) if n]
    if character and viewer.derive(_own_ids) != [character.id]:
        names.insert(0, viewer.game.label(character))
    return say(Phrase("action-about", label=action.label, about=Series(tuple(names))))


def _worded(viewer: Viewer, actor: Actor, each: Listed) -> Worded:
    action = each.action
    label = longer = _label(viewer, action)
    if action.move_id and (move := viewer.game.moves.get(action.move_id)):
        longer = _label(viewer, action, name_of(actor, move))
    view = ActionView.of(viewer, each, label)
    return Worded(
        json=view.__pydantic_serializer__.to_json(view),
        outline=Outline.of(each),
        rank=each.rank,
        choice_count=each.choice_count,
        prompt_id=action.prompt_id,
        label=label,
        longer_label=longer,
        warning=view.warning,
    )


class _Group:
    """The actions of one command."""

    def __init__(self, name: str, offering: Offering) -> None:
        self._name, self._offering = name, offering

    def _for_subject(self, viewer: Viewer, subject: Any) -> tuple[Worded, ...]:
        actor = actor_of(viewer, self._name)
        actions = within_limits(listed_for(actor, self._offering, subject))
        return tuple([_worded(viewer, actor, each) for each in actions])

    def lawful(self, viewer: Viewer, _: None) -> tuple[Worded, ...]:
        subjects = subjects_of(actor_of(viewer, self._name), self._offering)
        each = (action for one in subjects for action in viewer.derive(self._for_subject, one))
        return tuple(within_limits(each))

    def barred(self, viewer: Viewer, _: None) -> tuple[Worded, ...]:
        actor = actor_of(viewer, self._name)
        lawful_ids = {each.outline.id for each in viewer.derive(self.lawful)}
        actions = barred_of(actor, self._offering, lawful_ids)
        return tuple([_worded(viewer, actor, each) for each in actions])


_GROUPS = {name: _Group(name, offering) for name, offering in OFFERINGS.items()}


def _told_apart(actions: list[Worded]) -> Iterator[Worded]:
    """Actions that would share a label name the moves that they are about, or else a number."""
    uses, seen = Counter([each.label for each in actions]), dict[str, int]()
    for each in actions:
        label = each.longer_label if uses[each.label] > 1 else each.label
        number = seen[label] = seen.get(label, 0) + 1
        label = label if number == 1 else f"{label} #{number}"
        yield each if label == each.label else each.with_text("label", label)


class Wanted(NamedTuple):
    """Which actions to list."""

    commands: frozenset[str] = frozenset(OFFERED)
    """The commands that the viewer's token may send."""
    barred: bool = False


LAWFUL = Wanted()


def _ranked(viewer: Viewer, wanted: Wanted) -> list[Worded]:
    actions, is_keeper = list[Worded](), viewer.seat and viewer.seat.role == "keeper"
    for name, offering in OFFERINGS.items():
        if name in wanted.commands and (is_keeper or offering.command.spec.by != "keeper"):
            actions += viewer.derive(_GROUPS[name].lawful)
            if wanted.barred and is_keeper and offering.can_be_forced:
                actions += viewer.derive(_GROUPS[name].barred)
    return list(_told_apart(sorted(actions, key=attrgetter("rank"))))


def _warnings_for(viewer: Viewer) -> ClosingWarnings:
    lists: dict[str, Iterator[Listed]] = {}
    found: dict[str, Listed] = {}

    def find(action: Outline) -> Listed:
        """Each command's actions are listed once at most, and only as far as the one sought."""
        name = action.command
        if name not in lists:
            seat, state = actor_of(viewer, name).seat, viewer.state.whole()
            actor = Actor(state, seat, sees_secrets=viewer.sees_secrets)
            lists[name] = listed(actor, name, barred=True)
        while action.id not in found:
            each = next(lists[name])
            found[each.id] = each
        return found[action.id]

    # A trial's dice and ids are never seen, so they need not be random.
    inputs = RuleInputs(lambda sides=6: 1, map(str, count()).__next__, ability_names(), term_in)
    assert viewer.seat is not None
    return ClosingWarnings(_CachingActor(viewer, viewer.seat), inputs, find)


def _finished(viewer: Viewer, actions: list[Worded], undoes: Headline | None) -> Iterator[Worded]:
    warnings, say = _warnings_for(viewer), viewer.words.say
    for each in actions:
        if closes := warnings.of(each.outline):
            yield each.with_text("warning", say(sentences(closes, each.warning)))
        elif each.outline.kind == "undo" and undoes:
            is_private = undoes.secret and viewer.sees_secrets
            text = Phrase("action-undo-text", what=in_words([undoes], secrets=is_private))
            fields = from_json(each.json) | {"text": say(text), "private": is_private}
            yield each._replace(json=to_json(fields))
        else:
            yield each


class Menu(NamedTuple):
    """All that one viewer can do now, most pressing first."""

    actions: tuple[Worded, ...] = ()

    @classmethod
    def of(cls, viewer: Viewer, wanted: Wanted = LAWFUL, undoes: Headline | None = None) -> Self:
        """`undoes` names the command that an undo would take back."""
        if viewer.seat is None or viewer.table_checker.seat is None:
            return cls()
        return cls(tuple(_finished(viewer, viewer.derive(_ranked, wanted), undoes)))

    @property
    def ids(self) -> list[str]:
        return [each.outline.id for each in self.actions]

    def views(self) -> list[ActionView]:
        return [each.view() for each in self.actions]


def json_of(actions: Iterable[Worded]) -> bytes:
    return b"[%s]" % b",".join([each.json for each in actions])
