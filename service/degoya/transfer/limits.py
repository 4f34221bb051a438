"""Checks what an imported file holds against the `ImportLimit` marks on its fields.

Every value of every entry passes through here, so this does without `walk`, which makes a path and
three calls for each."""

from collections.abc import Iterable
from functools import cache
from itertools import count, repeat
from math import inf
from typing import Any, Literal, NamedTuple, get_origin

from degoya.game.names import plain_name
from degoya.game.phrase import Phrase, Refusal
from degoya.game.stored import ImportLimit
from degoya.game.words import UserWords, annotations_of, marks_in


class _Bounds(NamedTuple):
    """The tightest of a field's marks, which hold for the field's members too."""

    characters: float = inf
    members: float = inf
    least: float = -inf
    most: float = inf
    is_marked: bool = False
    is_name: bool = False

    @classmethod
    def of(cls, annotation: Any) -> "_Bounds":
        marks = list(marks_in(annotation))
        limits = [mark for mark in marks if isinstance(mark, ImportLimit)]
        return cls(
            min([each.characters for each in limits if each.characters], default=inf),
            min([each.members for each in limits if each.members], default=inf),
            max([each.between[0] for each in limits if each.between], default=-inf),
            min([each.between[1] for each in limits if each.between], default=inf),
            bool(limits),
            UserWords(is_name=True) in marks,
        )


class _PastLimit(Exception):
    def __init__(self, key: object, message: str, **arguments: Any) -> None:
        self.path, self.why = [key], Phrase(message, **arguments)


@cache
def _fields_of(cls: type) -> tuple[list[str], list[_Bounds]]:
    annotations = annotations_of(cls).items()
    bounded = {k: v for k, v in annotations if v is not bool and get_origin(v) is not Literal}
    return list(bounded), [_Bounds.of(each) for each in bounded.values()]


def _check(node: Any, own: _Bounds) -> bool:
    inside: Iterable[tuple[object, Any, _Bounds]]
    if isinstance(node, tuple | list):
        inside = zip(count(), node, repeat(own))
    elif isinstance(node, dict):
        inside = zip(node, node.values(), repeat(own))
    else:
        names, bounds_of_each = _fields_of(node.__class__)
        inside = zip(names, map(getattr, repeat(node), names), bounds_of_each, strict=False)
    has_odd_name = False
    for key, value, bounds in inside:
        if (kind := type(value)) is str:
            if "\0" in value and bounds.is_marked:
                raise _PastLimit(key, "invalid-text")
            if len(value) > bounds.characters:
                raise _PastLimit(key, "invalid-too-long", limit=bounds.characters)
            if bounds.is_name and plain_name(value) != value:
                has_odd_name = True
        elif kind is int:
            if value < bounds.least:
                raise _PastLimit(key, "invalid-at-least", limit=str(bounds.least))
            if value > bounds.most:
                raise _PastLimit(key, "invalid-at-most", limit=str(bounds.most))
        elif value and kind is not bool:
            if kind in (tuple, dict) and len(value) > bounds.members:
                raise _PastLimit(key, "invalid-too-many", limit=bounds.members)
            try:
                has_odd_name |= _check(value, bounds)
            except _PastLimit as fault:
                fault.path.insert(0, key)
                raise
    return has_odd_name


def check_limits(stored: object) -> bool:
    """Raises a refusal that names the first field that is past its limit. Returns whether any name
    has yet to be folded into one plain line."""
    try:
        return _check(stored, _Bounds())
    except _PastLimit as fault:
        raise Refusal.invalid(".".join(map(str, fault.path)), fault.why) from None
