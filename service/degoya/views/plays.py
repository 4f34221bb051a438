"""Moves and prompts."""

from datetime import datetime
from functools import lru_cache
from typing import Annotated, Self

from degoya.game.basics import Addressee, MoveKind
from degoya.game.framework.prompt_types import Offer, concerned
from degoya.game.model import open_enum
from degoya.game.names import shortened
from degoya.game.phrase import Phrase
from degoya.game.registry.prompts import PROMPT_TYPES
from degoya.game.rules.holdings import box_effects
from degoya.game.rules.keys import lifts_with, may_offer, may_spend_keys_on
from degoya.game.rules.moves import may_cancel, may_correct
from degoya.game.rules.replies import may_answer
from degoya.game.rules.riders import may_join
from degoya.game.rules.turning import mystery_of_key, turnable, warning_of
from degoya.game.rules.voiding import may_void
from degoya.game.state.campaign import special_move, under
from degoya.game.state.parts import Character, Mystery
from degoya.game.state.play import Lifetime, Move, MoveStatus, Prompt
from degoya.views.values import ApproachView, PledgeView, RollView, worded_roll
from degoya.views.viewer import View, Viewer

# Every debt repeats its choices, so their descriptions are cut short. The rules have them whole.
_DESCRIPTION_LENGTH = 500
_CHOICE_BYTES = 120
_MOST_BYTES_OF_CHOICES = 1_500_000
_WITHHELD = Offer(can_skip=False)


class TurnableKeyView(View):
    """A Key that the caller can turn on a roll, or pledge to it. Its text is in the rules, or in
    its mystery."""

    character_id: str
    key_id: str
    name: str
    warning: str | None
    """Why this Key is not to be turned lightly. Have the player confirm."""


@lru_cache(maxsize=8192)
def _key_view(character_id: str, key_id: str, name: str, warning: str) -> TurnableKeyView:
    """Cached, because every roll of a character lists the same eight or so Keys."""
    return TurnableKeyView(
        character_id=character_id, key_id=key_id, name=name, warning=warning or None
    )


def _keys_of(viewer: Viewer, character: Character) -> list[TurnableKeyView]:
    game, words, views = viewer.game, viewer.words, []
    boxes, rules = box_effects(game, character), game.ruleset.keys
    for id in turnable(game, character):
        if id in boxes:
            warning = words.say(warning_of(boxes[id])) if boxes[id] else ""
            views.append(_key_view(character.id, id, words.term(rules[id].term), warning))
        elif (mystery := mystery_of_key(game, id)) and mystery.key:
            views.append(_key_view(character.id, id, mystery.key.name, ""))
    return views


def _turnable_keys(viewer: Viewer, move: Move) -> list[TurnableKeyView]:
    if move.status != "rolled":
        return []
    if move.kind == "answer":
        characters = viewer.own_characters()
    elif viewer.checker.plays(move.character_id):
        characters = [viewer.game.characters[move.character_id]]
    else:
        return []
    return [
        key
        for character in characters
        if viewer.can(may_spend_keys_on, move, character)
        for key in viewer.derive(_keys_of, character)
        if lifts_with(viewer.game, move, key.key_id)
        and (not move.pledges or viewer.can(may_offer, move, character, key.key_id))
    ]


def keys_turnable_by(viewer: Viewer, character: Character) -> frozenset[str]:
    """The ids of the Keys that the viewer can have this character turn on some open roll."""
    moves = viewer.game.moves_open_to(character.id)
    # Asking here keeps the character's Keys cached from one roll to the next.
    if not moves or not viewer.derive(_keys_of, character):
        return frozenset()
    return frozenset(
        key.key_id
        for move in moves
        for key in viewer.derive(_turnable_keys, move)
        if key.character_id == character.id
    )


def can_turn_own_key(viewer: Viewer, mystery: Mystery) -> bool:
    return any(
        mystery.key_id in viewer.derive(keys_turnable_by, character)
        for character in viewer.own_characters()
    )


def has_stake_in_move(viewer: Viewer, move: Move) -> bool:
    return viewer.sees_secrets or move.kind == "answer" or viewer.checker.plays(move.character_id)


class MoveView(View):
    """A move, from its start until its roll closes."""

    id: str
    kind: MoveKind
    """A basic move that is of no other kind is `special`."""
    rule_id: str | None
    """The id of the basic move in the rules. Null for a character's or a mystery's own move."""
    name: str
    character_id: str
    status: MoveStatus
    fear: str | None
    description: str | None
    thing: str | None
    theory: str | None
    listener_id: str | None
    other_listener_ids: tuple[str, ...]
    question_id: str | None
    clue_ids: tuple[str, ...]
    special_move_id: str | None
    approach: ApproachView | None
    """The ability, item and other fields with which a waiting move will be rolled."""
    roll: RollView | None
    pledges: tuple[PledgeView, ...]
    turnable_keys: list[TurnableKeyView]
    can_turn_key: bool
    can_cancel: bool
    can_correct: bool
    can_void: bool

    @classmethod
    def of(cls, viewer: Viewer, move: Move) -> Self:
        special = special_move(viewer.game, move.special_move_id)
        special = special if special and viewer.sees(special) else None
        words, waits = move.words or None, move.status == "pending"
        keys, rule = viewer.derive(_turnable_keys, move), viewer.game.rule_of(move)
        is_fear = rule is not None and rule.states == "fear"
        return cls(
            id=move.id,
            kind=move.kind,
            rule_id=move.rule_id,
            name=viewer.words.say(special.caption if special else Phrase(move.term)),
            character_id=move.character_id,
            status=move.status,
            fear=words if is_fear else None,
            description=None if is_fear or move.kind in ("nostalgic", "answer") else words,
            thing=words if move.kind == "nostalgic" else None,
            theory=words if move.kind == "answer" else None,
            listener_id=move.listener_id,
            other_listener_ids=move.other_listener_ids,
            question_id=move.question_id,
            clue_ids=move.clue_ids,
            special_move_id=move.special_move_id,
            approach=move.approach if waits else None,
            roll=move.roll and worded_roll(viewer.words, move.roll),
            pledges=move.pledges,
            turnable_keys=keys,
            can_turn_key=bool(keys),
            can_cancel=waits and viewer.can(may_cancel, move),
            can_correct=viewer.checker.is_keeper and viewer.can(may_correct, move),
            can_void=viewer.checker.is_keeper and viewer.can(may_void, move),
        )


class ChoiceView(View):
    """One option of a prompt."""

    id: str
    label: str
    group: str | None
    """A heading to list this choice under."""
    needs_text: bool
    description: str | None
    """What this choice does, where the label does not say. It is cut to 500 characters."""
    warning: str | None
    """Why this choice is not to be made lightly. Have the player confirm."""


def _joinable(viewer: Viewer, prompt: Prompt, offer: Offer) -> list[str]:
    moves = under(viewer.game.special_moves, prompt.character_id) if offer.rolls else []
    others = (move for move in moves if move.id != prompt.subject_id)
    return [move.id for move in others if viewer.can(may_join, move, offer.rolls)]


def _unlisted_debts(viewer: Viewer, ask: str) -> frozenset[str]:
    """The ids of the debts of one kind that are shown without their choices. Each debt repeats its
    list of choices, so only the oldest are listed in full, up to a limit of bytes."""
    game, room = viewer.game, _MOST_BYTES_OF_CHOICES
    debts = [prompt for prompt in game.asked(ask) if prompt.lifetime == "debt"]
    for index, debt in enumerate(debts[:-1], start=1):
        texts = [c.label for c in PROMPT_TYPES[ask].offer(game, debt).choices]
        room -= sum(_CHOICE_BYTES + len(viewer.words.say(text).encode()) for text in texts)
        if room < 0:
            return frozenset(later.id for later in debts[index:])
    return frozenset()


def _undone_text(viewer: Viewer, prompt: Prompt) -> str | None:
    """What is undone is the Keeper's secret again, except from the player who typed it."""
    answer = viewer.state.table.answers.get(prompt.id)
    if answer is None:
        return None
    is_own = answer.seat_id == viewer.private_seat_id and prompt.character_id is not None
    return answer.words if is_own or viewer.sees_secrets else None


def has_stake_in_prompt(viewer: Viewer, prompt: Prompt) -> bool:
    if viewer.sees_secrets or viewer.table_checker.plays(prompt.character_id or ""):
        return True
    return viewer.state.table.answers.get(prompt.id) is not None


class PromptView(View):
    """A question from the engine. A client that can show and answer these can play the game."""

    id: str
    kind: Annotated[str, open_enum("KnownPromptKind")]
    """More kinds may come. Draw any prompt from its other fields."""
    name: str
    """A short heading."""
    lifetime: Lifetime
    to: Addressee
    character_id: str | None
    """Who is asked; null for the Keeper."""
    move_id: str | None
    opened_at: datetime
    text: str
    choices: list[ChoiceView]
    """The options on offer. A Keeper's prompt has secret ones, so for everyone else its list is
    empty."""
    min_choices: int
    max_choices: int
    ordered: bool
    """The order of the choices matters, and one may be given more than once."""
    can_skip: bool
    """An empty answer will do, whatever `min_choices` says."""
    needs_text: bool
    undone_text: str | None
    """The text of the prompt's last answer, if an undo took that back: start the new answer from
    it. It is given only to Keepers, and to the player who typed it."""
    takes_roll: bool
    """The answer may carry the fields of a roll."""
    needs_ability: bool
    """Going on needs an `ability`, since the move was made without one."""
    joinable_move_ids: list[str]
    """The special moves that the answer's `using` can name."""
    can_answer: bool
    can_dismiss: bool

    @classmethod
    def of(cls, viewer: Viewer, prompt: Prompt) -> Self:
        game, say, ask = viewer.game, viewer.words.say, PROMPT_TYPES[prompt.ask]
        is_listed = (ask.to != "keeper" or viewer.sees_secrets) and not (
            prompt.lifetime == "debt" and prompt.id in viewer.derive(_unlisted_debts, prompt.ask)
        )
        offer = ask.offer(game, prompt) if is_listed else _WITHHELD
        character = concerned(game, prompt)
        who = game.label(character) if character else None
        return cls(
            id=prompt.id,
            kind=ask.kind,
            name=viewer.words.term(f"kind-{ask.kind}"),
            lifetime=prompt.lifetime,
            to=ask.to,
            character_id=prompt.character_id,
            move_id=prompt.move_id,
            opened_at=prompt.opened_at,
            text=say(Phrase(f"prompt-{ask.name}", character=who, **ask.about(game, prompt))),
            choices=[
                ChoiceView(
                    id=c.id,
                    label=say(c.label),
                    group=say(c.group) or None,
                    needs_text=c.needs_text,
                    description=shortened(say(c.description), _DESCRIPTION_LENGTH) or None,
                    warning=say(c.warning) or None,
                )
                for c in offer.choices
            ],
            min_choices=offer.least,
            max_choices=offer.most,
            ordered=offer.ordered,
            can_skip=offer.can_skip,
            needs_text=offer.needs_text,
            undone_text=_undone_text(viewer, prompt),
            takes_roll=offer.takes_roll,
            needs_ability=offer.needs_ability,
            joinable_move_ids=_joinable(viewer, prompt, offer),
            can_answer=is_listed and viewer.can_still(may_answer, prompt),
            can_dismiss=viewer.table_checker.is_keeper,
        )
