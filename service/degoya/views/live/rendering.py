"""A campaign's view and a viewer's actions as JSON, in pieces that the next version can reuse."""

from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple
from weakref import ref

from pydantic import TypeAdapter

from degoya.fairness.long_work import answer_too_large
from degoya.game.events.headlines import Headline
from degoya.game.state.campaign import State
from degoya.views.campaign import CAMPAIGN_FIELDS, CampaignView, Each
from degoya.views.live.incremental import CallKey, Computed, Update
from degoya.views.live.recording import Token, changes
from degoya.views.menu import Menu, Wanted
from degoya.views.viewer import Viewer

_BYTES_AN_ITEM = 400
"""Roughly how much memory is kept for each item, beyond its JSON."""
_BYTES_AN_ACTION, _BYTES_A_MENU = 1400, 20_000
"""The same for each action, and for a whole list of them."""


class Items(NamedTuple):
    """A list in the view, such as the Clues, with the id and the JSON of each item."""

    ids: tuple[str, ...]
    bodies: tuple[bytes, ...]
    size: int

    def json(self) -> bytes:
        return b"[%s]" % b",".join(self.bodies)


Pieces = dict[str, bytes | Items]
"""The JSON of each field of the view, by name."""


def _item_json(each: Each, viewer: Viewer, record: Any) -> bytes:
    view = each.view.of(viewer, record)
    body: bytes = view.__pydantic_serializer__.to_json(view)
    return body


def _list_renderer(each: Each) -> Callable[[Viewer, None], Items]:
    json = partial(_item_json, each)

    def item(viewer: Viewer, record: Any) -> bytes:
        has_stake = each.has_stake(viewer, record)
        return json(viewer, record) if has_stake else viewer.as_onlooker(json, record)

    def items(viewer: Viewer, _: None) -> Items:
        records, derive = list(each.records(viewer)), viewer.derive
        bodies = tuple([derive(item, record) for record in records])
        size = sum(map(len, bodies)) + _BYTES_AN_ITEM * len(bodies)
        return Items(tuple([record.id for record in records]), bodies, size)

    return items


def _renderer(name: str) -> Callable[[Viewer, None], bytes | Items]:
    build = CAMPAIGN_FIELDS[name]
    if isinstance(build, Each):
        return _list_renderer(build)
    annotation: Any = CampaignView.model_fields[name].annotation
    adapter = TypeAdapter[Any](annotation)
    validate, dump = adapter.validator.validate_python, adapter.serializer.to_json
    return lambda viewer, _: dump(validate(build(viewer)))


_KEYS = {name: (_renderer(name), None) for name in CampaignView.model_fields}


def render_once(viewer: Viewer, largest: int) -> Pieces:
    """Render a view that no later one will reuse. Noting what each item read would take several
    objects for each, which the garbage collector must walk."""
    pieces: Pieces = {}
    size = 0
    for name, (render, _) in _KEYS.items():
        if not isinstance(each := CAMPAIGN_FIELDS[name], Each):
            pieces[name] = render(viewer, None)
            continue
        bodies = list[bytes]()
        for record in each.records(viewer):
            bodies.append(_item_json(each, viewer, record))
            if (size := size + len(bodies[-1])) > largest:
                raise answer_too_large(largest)
        pieces[name] = b"[%s]" % b",".join(bodies)
    return pieces


def as_json(pieces: Pieces, before: bytes = b"", after: bytes = b"") -> bytes:
    """The same bytes as `CampaignView` would give, between `before` and `after`. All are joined
    at once, since each copy of a large campaign takes many megabytes."""
    parts, opening = [before], b"{"
    for name, piece in pieces.items():
        parts.append(b'%s"%s":' % (opening, name.encode()))
        parts += [piece] if isinstance(piece, bytes) else [b"[", b",".join(piece.bodies), b"]"]
        opening = b","
    return b"".join([*parts, b"}", after])


def _size(piece: bytes | Items) -> int:
    return _BYTES_AN_ITEM + (piece.size if isinstance(piece, Items) else len(piece))


class _LastChanges:
    """Remembers the last difference between two states. A campaign's viewers are rendered one after
    another, and all need the same one."""

    def __init__(self) -> None:
        self._last: tuple[ref[State], ref[State], set[Token]] | None = None

    def between(self, old: State, new: State) -> set[Token]:
        # The attribute is read once, since a large view is rendered in another thread.
        last = self._last
        if not (last and last[0]() is old and last[1]() is new):
            last = self._last = ref(old), ref(new), changes(old, new)
        return last[2]


class _LastOnlooker:
    """Remembers what an onlooker sees of the last state that was rendered, for the same reason."""

    def __init__(self) -> None:
        self._last: tuple[ref[State], tuple[object, ...], dict[CallKey, Computed]] | None = None

    def results_for(self, viewer: Viewer) -> dict[CallKey, Computed]:
        last, variant = self._last, (viewer.campaign_id, viewer.words.language, viewer.erased_at)
        if not (last and last[0]() is viewer.state and last[1] == variant):
            last = self._last = ref(viewer.state), variant, {}
        return last[2]


_changes, _onlooker = _LastChanges(), _LastOnlooker()


class _Basis:
    """What a rendering was made from."""

    def __init__(self, viewer: Viewer) -> None:
        # The reference is weak, so a rendering keeps no state alive. Once that state is gone, the
        # next rendering starts afresh.
        self._state, self._rest = ref(viewer.state), (viewer.words, viewer.seat)

    def changes_for(self, viewer: Viewer) -> set[Token] | None:
        """What has changed for a viewer of the same `variant`. None if nothing can be reused."""
        before = self._state() if self._rest == (viewer.words, viewer.seat) else None
        return _changes.between(before, viewer.state) if before else None


class Rendering:
    def __init__(self, viewer: Viewer, earlier: "Rendering | None", largest: int) -> None:
        """Render a view, reusing what it can of `earlier`, whose viewer must have the same
        `variant`."""
        self._basis: _Basis = _Basis(viewer)
        changed = earlier._basis.changes_for(viewer) if earlier else None
        self._fields: dict[str, Computed] = {}
        stale: Iterable[str] = _KEYS
        if earlier and changed is not None:
            self._fields, is_unread = dict(earlier._fields), changed.isdisjoint
            stale = [name for name, field in self._fields.items() if not is_unread(field.all_reads)]
        self.pieces: Pieces = dict(earlier.pieces) if earlier else {}
        self.size: int = earlier.size if earlier else 0
        """Roughly how many bytes of memory the pieces take."""
        self.replaced = 0
        """The size of the pieces of `earlier` that this rendering does not share."""
        update = Update(viewer, changed or set(), largest, _onlooker.results_for(viewer))
        with closing(update):
            for name in stale:
                field = update.current(_KEYS[name], None, self._fields.get(name))
                self._fields[name] = field
                if field.value is not self.pieces.get(name):
                    self._set(name, field.value)

    def _set(self, name: str, piece: bytes | Items) -> None:
        replaced = _size(self.pieces[name]) if name in self.pieces else 0
        self.pieces[name], self.replaced = piece, self.replaced + replaced
        self.size += _size(piece) - replaced


def _menu(viewer: Viewer, asked: tuple[Wanted, Headline | None]) -> Menu:
    return Menu.of(viewer, *asked)


class MenuRendering:
    def __init__(
        self,
        viewer: Viewer,
        wanted: Wanted,
        undoes: Headline | None,
        earlier: "MenuRendering | None",
    ) -> None:
        """List a viewer's actions, reusing what it can of `earlier`, whose viewer must have the
        same `variant`."""
        self._basis: _Basis = _Basis(viewer)
        changed = earlier._basis.changes_for(viewer) if earlier else None
        before = earlier._computed if earlier and changed is not None else None
        asked = (wanted, undoes)
        if before and before.argument == asked:
            asked = before.argument  # Arguments are compared by identity.
        with closing(Update(viewer, changed or set())) as update:
            self._computed: Computed = update.current((_menu, None), asked, before)
        self.menu: Menu = self._computed.value
        self.size: int = earlier.size if earlier and earlier.menu is self.menu else self._measure()
        """Roughly how many bytes of memory the rendering takes."""

    def _measure(self) -> int:
        actions = self.menu.actions
        return _BYTES_A_MENU + _BYTES_AN_ACTION * len(actions) + sum([len(a.json) for a in actions])
