"""The JSON Patch (RFC 6902) from one rendering of a view to another.

It is made from the two views alone, so neither its paths nor its size can depend on a secret."""

from typing import Any, cast

from pydantic_core import from_json, to_json

from degoya.views.live.rendering import Items, Pieces

_WORTH_COMPARING = 1000
"""An item of fewer bytes is sent whole, since a list of its changes would be about as long."""


def _set(op: bytes, path: str, value: bytes) -> bytes:
    return b'{"op":"%s","path":%s,"value":%s}' % (op, to_json(path), value)


def _within(path: str, old: Any, new: Any, operations: list[bytes]) -> None:
    if type(old) is type(new) is dict and old.keys() == new.keys():
        for key in [key for key, value in new.items() if old[key] != value]:
            step = key.replace("~", "~0").replace("/", "~1")
            _within(f"{path}/{step}", old[key], new[key], operations)
    elif type(old) is type(new) is list and 0 < len(old) <= len(new):
        for at, value in enumerate(new):
            if at >= len(old):
                operations.append(_set(b"add", f"{path}/{at}", to_json(value)))
            elif old[at] != value:
                _within(f"{path}/{at}", old[at], value, operations)
    else:
        operations.append(_set(b"replace", path, to_json(new)))


def _changed(path: str, old: bytes, new: bytes) -> list[bytes]:
    """Operations that replace the changed parts of a value, or the whole value if that is
    shorter."""
    whole = _set(b"replace", path, new)
    if new[0] not in b"{[":
        return [whole]
    parts: list[bytes] = []
    _within(path, from_json(old), from_json(new), parts)
    return parts if sum(map(len, parts)) < len(whole) else [whole]


def _in_place_of(path: str, old: Items, was_at: int, new: Items, at: int) -> list[bytes]:
    """Operations that make a new item out of one that has gone. A character's new roll, say, lists
    the same Keys as their last."""
    move = b'{"op":"move","from":"%s/%d","path":"%s/%d"}' % (
        path.encode(),
        was_at,
        path.encode(),
        at,
    )
    return [move, *_changed(f"{path}/{at}", old.bodies[was_at], new.bodies[at])]


def _listed(path: str, old: Items, new: Items, *, compact: bool) -> list[bytes]:
    before, staying = dict(zip(old.ids, old.bodies, strict=True)), set(new.ids)
    if [id for id in old.ids if id in staying] != [id for id in new.ids if id in before]:
        return [_set(b"replace", path, new.json())]
    gone = [at for at, id in enumerate(old.ids) if id not in staying]
    added = [at for at, id in enumerate(new.ids) if id not in before]
    is_swap = compact and len(gone) == len(added) == 1
    if is_swap and len(new.bodies[added[0]]) > _WORTH_COMPARING:
        operations = _in_place_of(path, old, gone[0], new, added[0])
    else:
        operations = [b'{"op":"remove","path":"%s/%d"}' % (path.encode(), at) for at in gone[::-1]]
        operations += [_set(b"add", f"{path}/{at}", new.bodies[at]) for at in added]
    for at, body in enumerate(new.bodies):
        if (was := before.get(new.ids[at], body)) != body:
            operations += _changed(f"{path}/{at}", was, body)
    return operations


def patch_between(old: Pieces, new: Pieces, *, compact: bool = False) -> bytes:
    """A `compact` patch may use the operation `move`, which older clients cannot apply."""
    operations: list[bytes] = []
    for name, piece in new.items():
        if (was := old[name]) is piece or was == piece:
            continue
        if isinstance(piece, Items):
            operations += _listed(f"/{name}", cast(Items, was), piece, compact=compact)
        else:
            operations += _changed(f"/{name}", cast(bytes, was), piece)
    return b"[%s]" % b",".join(operations)
