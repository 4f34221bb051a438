"""Notes which open prompts a command gave other choices, so that a client knows to redraw them."""

from degoya.game.events.prompts import PromptsChanged
from degoya.game.framework.draft import Draft
from degoya.game.framework.prompt_types import PROMPT_TYPES
from degoya.game.state.campaign import Game
from degoya.game.state.copying import changed_fields
from degoya.game.state.play import Prompt

_CHANGED_BY_ANY_ROLL = {"moves", "prompts", "tallies", "last_command"}
_MOST_CHOICES = 5000
"""A command compares this many choices at most. Any further prompts count as changed."""


def _may_change_choices(before: Game, after: Game) -> bool:
    """Most commands are plain rolls, which are spared the comparison. Of the moves and prompts, an
    offer reads only which moves wait for their dice."""
    if not _CHANGED_BY_ANY_ROLL.issuperset(changed_fields(before, after)):
        return True
    return after.moves is not before.moves and after.pending_moves() != before.pending_moves()


def _likeness(prompt: Prompt) -> object:
    """Prompts that share this have the same choices, as do the many Clues that a Keeper may owe."""
    move_id = None if prompt.lifetime == "debt" else prompt.move_id
    holder_id = prompt.source and prompt.source.character_id
    return prompt.ask, prompt.character_id, prompt.subject_id, move_id, holder_id, prompt.effects


def note_prompt_changes(draft: Draft, before: Game) -> None:
    after = draft.game
    if not (before.prompts and _may_change_choices(before, after)):
        return
    differs, changed, room = dict[object, bool](), list[Prompt](), _MOST_CHOICES
    for prompt in after.prompts.values():
        if prompt.id not in before.prompts:
            continue
        key, offer = _likeness(prompt), PROMPT_TYPES[prompt.ask].offer
        if key not in differs and room > 0:
            now = offer(after, prompt)
            differs[key] = now != offer(before, before.prompts[prompt.id])
            room -= len(now.choices)
        if differs.get(key, True):
            changed.append(prompt)
    if changed:
        ids = tuple(prompt.id for prompt in changed if prompt.character_id)
        keepers = tuple(prompt.id for prompt in changed if not prompt.character_id)
        draft.emit(PromptsChanged(prompt_ids=ids, keeper_prompt_ids=keepers))
