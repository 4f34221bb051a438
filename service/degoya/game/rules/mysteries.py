"""Mysteries: preparing, presenting and resolving them."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from degoya.game.effects import Source
from degoya.game.events.arc import MysteryEffectsFired
from degoya.game.events.mysteries import MysteryPresented, MysteryResolved
from degoya.game.fields import (
    ClueFields,
    ElementFields,
    MysteryFields,
    MysteryKeyFields,
    MysteryMoveFields,
    QuestionFields,
    RewardFields,
)
from degoya.game.framework.checker import RuleChecker, absence
from degoya.game.framework.command import Command, command
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import Editable, add, edit, make
from degoya.game.framework.effects import apply_effects
from degoya.game.framework.prompt_types import Choice, Offer, PromptType, Reply, close, one_of
from degoya.game.model import Clearable, Flag, Id, Name, Text, unset
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules.counters import open_layer
from degoya.game.rules.elements import paint_the_scene
from degoya.game.rules.mystery_moves import checked_ability
from degoya.game.rules.opening import open_mystery
from degoya.game.rules.prepared_effects import check_part, with_checked_effects
from degoya.game.rules.special import refresh_uses, unlock_moves
from degoya.game.state.campaign import Game, under
from degoya.game.state.parts import (
    Character,
    Clue,
    Element,
    Mystery,
    MysteryMove,
    MysteryStatus,
    Part,
    Question,
    Reward,
)
from degoya.game.state.play import Prompt

IN_A_MYSTERY: dict[str, type[Part]] = {
    "questions": Question, "clues": Clue, "rewards": Reward, "elements": Element,
    "moves": MysteryMove,
}  # fmt: skip


def is_caseload_full(game: Game, but_for: str | None = None) -> bool:
    counted = [m for m in game.active_mysteries() if not m.campaign_arc and m.id != but_for]
    return len(counted) >= game.ruleset.max_active_mysteries


def _require_room(checker: RuleChecker, mystery: Mystery) -> None:
    has_room = mystery.campaign_arc or not is_caseload_full(checker.game, mystery.id)
    why = Phrase("refusal-too-many-mysteries", limit=checker.game.ruleset.max_active_mysteries)
    checker.require(has_room, "too_many_mysteries", why)


def _within_caseload(draft: Draft, mystery: Mystery) -> Mystery:
    old = draft.game.mysteries.get(mystery.id)
    counted_before = old and old.status == "active" and not old.campaign_arc
    if mystery.status == "active" and not counted_before:
        _require_room(draft, mystery)
    return mystery


class StatusFields(MysteryFields):
    status: MysteryStatus = "prepared"
    """Any status but `prepared` shows the mystery to the table at once, as a record of earlier
    play: it answers no prompt and earns no Reward."""


class MysteryKeyChangeFields(MysteryKeyFields):
    name: Name = unset()
    """The name is needed only if the mystery has no Key yet."""
    text: Clearable[Text] = ""


class MysteryChanges(StatusFields):
    status: MysteryStatus = "prepared"
    """A step forward presents, resolves or abandons the mystery, as those commands do. A step
    back, to `prepared` or from an ending to `active`, only corrects the record."""
    key: MysteryKeyChangeFields | None = None
    """Only the Key's named fields change. Null takes the Key away."""


def _edited(draft: Draft, mystery: Mystery) -> Mystery:
    if mystery.key and not mystery.key.name:
        raise Refusal.invalid("key.name", Phrase("invalid-missing"))
    return with_checked_effects(draft, _within_caseload(draft, mystery))


@command(
    "POST /mysteries",
    by="keeper",
    result="mystery",
    refusals=("too_many_mysteries",),
    is_edit=True,
    example={
        "title": "The Drowned Transmitter",
        "intro": "Channel 41 has been off the air for years. Last night it read out the weather.",
        "questions": [{"text": "Who is broadcasting?", "complexity": 4, "opportunity": "Call in."}],
        "clues": [{"text": "Wet footprints in the control room"}],
    },
)
class CreateMystery(StatusFields, Command):
    """Prepare a mystery, in secret, with as many of its parts as are ready."""

    questions: Annotated[tuple[QuestionFields, ...], Field(max_length=Question.most)] = ()
    clues: Annotated[tuple[ClueFields, ...], Field(max_length=Clue.most)] = ()
    rewards: Annotated[tuple[RewardFields, ...], Field(max_length=Reward.most)] = ()
    elements: Annotated[tuple[ElementFields, ...], Field(max_length=Element.most)] = ()
    moves: Annotated[tuple[MysteryMoveFields, ...], Field(max_length=MysteryMove.most)] = ()

    def run(self, draft: Draft) -> str:
        mystery = _within_caseload(draft, make(draft, Mystery, self))
        check_part(draft, mystery)
        parts: list[Part] = []
        for section, record in IN_A_MYSTERY.items():
            for index, fields in enumerate(getattr(self, section)):
                place, more = f"{section}.{index}.", {}
                if record is MysteryMove:
                    more["ability"] = checked_ability(draft, fields, place)
                if record is Clue and fields.status == "found" and self.status == "prepared":
                    more["origin"] = "handout"
                parts.append(make(draft, record, fields, mystery_id=mystery.id, **more))
                check_part(draft, parts[-1], place)
        return add(draft, mystery, *parts)


def _is_ripe(game: Game, mystery: Mystery) -> bool:
    return not mystery.layer or mystery.layer <= open_layer(game)


def may_present(checker: RuleChecker, mystery: Mystery) -> None:
    checker.keeper_only()
    waiting = mystery.status == "prepared"
    checker.require(waiting, "mystery_presented", Phrase("refusal-mystery-presented"))
    why = Phrase("refusal-layer-closed", layer=mystery.layer)
    checker.require(_is_ripe(checker.game, mystery), "layer_closed", why)
    _require_room(checker, mystery)


def _present(draft: Draft, mystery: Mystery, opener: Character | None = None) -> None:
    may_present(draft, mystery)
    draft.emit(MysteryPresented(mystery_id=mystery.id, title=mystery.title, intro=mystery.intro))
    open_mystery(draft, mystery, opener)
    if mystery.status == "prepared":
        for element in under(draft.game.elements, mystery.id):
            paint_the_scene(draft, element)
    # Presenting a mystery restores the uses that are once a mystery. Presenting the arc does not,
    # since it runs behind the others, unless it is a finale that waited for its layer.
    if mystery.layer or not mystery.campaign_arc:
        refresh_uses(draft, "mystery")
    if not mystery.campaign_arc:
        for prompt in draft.game.asked(NewMystery.name):
            close(draft, prompt)


@command(
    "POST /mysteries/{mystery_id}/present",
    by="keeper",
    result="mystery",
    refusals=("character_absent", "layer_closed", "mystery_presented", "too_many_mysteries"),
    example={},
)
class PresentMystery(Command):
    """Bring a prepared mystery into play. At `new_mystery` this also answers that prompt."""

    mystery_id: Id
    character_id: Id | None = None
    """Who is asked the mystery's opening question. If this is left out, a prompt asks the
    Keeper."""

    def run(self, draft: Draft) -> str:
        mystery = draft.find(draft.game.mysteries, self.mystery_id, "mystery")
        opener = draft.character(self.character_id) if self.character_id else None
        if opener:
            draft.require(opener.is_present, "character_absent", absence(opener))
        _present(draft, mystery, opener)
        return mystery.id


class NewMystery(PromptType):
    name, to, lifetime, optional = "new_mystery", "keeper", "blocking", True

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        ready = (
            m for m in game.mysteries.values() if m.status == "prepared" and not m.campaign_arc
        )
        return one_of(
            *(Choice(mystery.id, mystery.title) for mystery in ready if _is_ripe(game, mystery)),
            or_none=True,
        )

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        if reply.choice:
            _present(draft, draft.game.mysteries[reply.choice])


def may_resolve(checker: RuleChecker, mystery: Mystery) -> None:
    checker.keeper_only()
    active = mystery.status == "active"
    is_secret = mystery.status == "prepared"
    why = Phrase("refusal-mystery-not-presented" if is_secret else "refusal-mystery-not-active")
    checker.require(active, "mystery_not_active", why)


def _resolve(draft: Draft, mystery: Mystery, *, abandoned: bool) -> None:
    draft.emit(MysteryResolved(mystery_id=mystery.id, title=mystery.title, abandoned=abandoned))
    if not abandoned:
        unlock_moves(draft, "mystery_resolved")
        if mystery.effects and not mystery.effects_fired:
            draft.emit(MysteryEffectsFired(mystery_id=mystery.id))
            apply_effects(draft, mystery.effects, Source(term="thing-mystery"))


@command(
    "POST /mysteries/{mystery_id}/resolve",
    by="keeper",
    result="mystery",
    refusals=("mystery_not_active",),
    example={},
)
class ResolveMystery(Command):
    """Close a mystery whose Threat has been dealt with. Its Rewards come at the next Dawn."""

    mystery_id: Id
    abandoned: Flag = False
    """The table gave the mystery up, and earns nothing."""

    def run(self, draft: Draft) -> str:
        mystery = draft.find(draft.game.mysteries, self.mystery_id, "mystery")
        may_resolve(draft, mystery)
        _resolve(draft, mystery, abandoned=self.abandoned)
        return mystery.id


def _store_edit(draft: Draft, edited: Mystery, fields: Collection[str]) -> None:
    """Store an edit. If the new status moves the story on, the other fields are stored first, and
    the mystery is then presented, resolved or abandoned as by its command."""
    was, status = draft.game.mysteries[edited.id].status, edited.status
    is_presented = (was, status) == ("prepared", "active")
    is_ended = status != was and status in ("resolved", "abandoned")
    if not (is_presented or is_ended):
        edit(draft, edited, fields)
        return
    mystery = edited.replace(status=was)
    if others := [field for field in fields if field != "status"]:
        edit(draft, mystery, others)
    if is_presented:
        _present(draft, mystery)
        return
    if was == "prepared":
        may_resolve(draft, mystery)
    _resolve(draft, mystery, abandoned=status == "abandoned")


_MYSTERY = Editable(
    Mystery,
    MysteryChanges,
    "a mystery",
    "/mysteries",
    by="keeper",
    checked=_edited,
    store_edit=_store_edit,
)
UpdateMystery = _MYSTERY.update_command(
    refusals=("layer_closed", "mystery_not_active", "too_many_mysteries")
)
RemoveMystery = _MYSTERY.remove_command()
AddReward, UpdateReward, RemoveReward = Editable(
    Reward,
    RewardFields,
    "a Reward",
    "/mysteries/{mystery_id}/rewards",
    by="keeper",
    checked=with_checked_effects,
).commands()
