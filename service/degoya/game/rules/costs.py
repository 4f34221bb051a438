"""Notes what a roll spends and gives, whichever rule or effect does it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from degoya.game.events.corrections import CostsNoted
from degoya.game.framework.draft import Draft
from degoya.game.state.campaign import Game
from degoya.game.state.costs import SheetChange


def _sheets(game: Game) -> dict[str, Any]:
    moves = {**game.special_moves, **game.mystery_moves}
    own = {id: counter for id, counter in game.counters.items() if counter.character_id}
    return {**game.characters, **game.conditions, **game.items, **moves, **own}


def charged_to(
    draft: Draft, move_id: str, *, if_any: object = True
) -> AbstractContextManager[None]:
    """Record on the move how the sheets change inside this block, and which debts open, so that
    voiding the roll can take them back.

    Pass a false `if_any` when nothing can change, which spares a plain roll the comparison.
    """
    return _comparing(draft, move_id) if if_any else nullcontext()


@contextmanager
def _comparing(draft: Draft, move_id: str) -> Iterator[None]:
    before, asked = _sheets(draft.game), set(draft.game.prompts)
    yield
    after = _sheets(draft.game)
    changes = tuple(
        SheetChange(before=before.get(id), after=after.get(id))
        for id in before | after
        if before.get(id) is not after.get(id)
    )
    debts = tuple(p.id for p in draft.game.prompts.values() if p.id not in asked and not p.move_id)
    if changes or debts:
        draft.emit(CostsNoted(move_id=move_id, changes=changes, prompt_ids=debts))
