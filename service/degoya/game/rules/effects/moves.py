"""Effects that grant or lock a move, and those that change a roll."""

from typing import ClassVar

from degoya.game.effects import Action, Effect, Source
from degoya.game.events.effects import MoveLocked
from degoya.game.framework.draft import Draft
from degoya.game.framework.effects import (
    WRITTEN,
    Answer,
    EffectChecks,
    EffectKind,
    character_of,
    move_holder,
)
from degoya.game.framework.prompt_types import Choice
from degoya.game.model import NAME_LENGTH
from degoya.game.names import is_blank, one_line, plain_name
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules.catalogue import copy_for_sheet, give_move, grant, moves_left
from degoya.game.rules.common_moves import teach
from degoya.game.rules.lasting import check_room_to_last, note_lasting, take_away
from degoya.game.rules.riders import NOT_FOR_ANSWER
from degoya.game.state.campaign import Game, special_move, under
from degoya.game.state.parts import SpecialMove
from degoya.game.state.secrets import is_known
from degoya.game.words import identity_of

_WRITTEN_OUT = ("name", "text", "ability", "uses", "per", "effects")


def _as_written(draft: Draft, source: Source, answer: Answer) -> SpecialMove:
    """Make the move that a player wrote. The answer's first line is its name, and the rest its
    text."""
    name, _, text = answer.reply.words.strip().partition("\n")
    if len(name) > NAME_LENGTH:
        name, text = name[:NAME_LENGTH], answer.reply.words
    if is_blank(name):
        raise Refusal.invalid("text", Phrase("invalid-text"))
    owner = character_of(draft.game, source).id
    id = draft.new_id("special_move")
    return SpecialMove(id=id, character_id=owner, name=one_line(name), text=text)


def _identity(named: Effect | SpecialMove) -> tuple[str, str]:
    return identity_of(named.name, named.words_id, exactly=True)


def _held_already(game: Game, effect: Effect, character_id: str) -> SpecialMove | None:
    """The character's move that `effect` names by its id or its name, if they have it."""
    held, term = under(game.special_moves, character_id), game.ruleset.term_of(effect.name)
    if effect.id:
        return next((move for move in held if move.granted == effect.id), None)
    same = (m for m in held if (m.term == term if term else _identity(m) == _identity(effect)))
    return next(same, None) if effect.name else None


class GrantMove(EffectKind):
    do: ClassVar[Action] = "move"
    takes: ClassVar[tuple[str, ...]] = ("id", *_WRITTEN_OUT, "lasts")
    needs_name: ClassVar[tuple[str, ...]] = _WRITTEN_OUT
    """The fields that an effect may give only if it also names the move."""

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        checks.among("id", effect.id, checks.ruleset.moves)
        for field in (field for field in (*_WRITTEN_OUT, "shared") if getattr(effect, field)):
            if effect.id:
                checks.refuse(field, Phrase("invalid-id-or-written"))
            if not effect.name and field in self.needs_name:
                checks.refuse("name", Phrase("invalid-missing"))
        checks.granted(effect, move_holder(rolls=bool(effect.ability)))

    def choices(self, game: Game, effect: Effect, source: Source) -> list[Choice] | None:
        return None if effect.id or effect.name else [WRITTEN]

    def made(
        self, draft: Draft, effect: Effect, source: Source, answer: Answer, owner: str
    ) -> SpecialMove | None:
        """The move that the effect gives, unless house rules have taken it from the catalogue."""
        ruleset = draft.game.ruleset
        if effect.id:
            rule = ruleset.moves.get(effect.id)
            return copy_for_sheet(draft, owner, rule) if rule else None
        works = {field: getattr(effect, field) for field in ("ability", "uses", "per", "shared")}
        if not effect.name:
            return _as_written(draft, source, answer).replace(**works)
        return SpecialMove(
            id=draft.new_id("special_move"),
            character_id=owner,
            name=plain_name(draft.text(effect.name))[:NAME_LENGTH],
            term=ruleset.term_of(effect.name),
            words_id=effect.words_id,
            text=draft.text(effect.text),
            effects=effect.granted,
            **works,
        )

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        owner = character_of(draft.game, source)
        check_room_to_last(owner, effect)
        if same := _held_already(draft.game, effect, owner.id):
            # A move that was given for a time is given afresh, with all its uses.
            if not (effect.lasts and any(each.part_id == same.id for each in owner.lasting)):
                return
            take_away(draft, same)
        if move := self.made(draft, effect, source, answer, owner.id):
            note_lasting(draft, effect, owner.id, part_id=give_move(draft, move))


class TeachMove(GrantMove):
    do, takes = "teach", ("id", *_WRITTEN_OUT, "shared")
    needs_name = ("text", "effects")

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        owner = character_of(draft.game, source).id
        same = _held_already(draft.game, effect, owner)
        if same and same.common_id:
            teach(draft, same)
        elif move := self.made(draft, effect, source, answer, owner):
            teach(draft, move)


class GrantLatchkeyMove(EffectKind):
    do = "latchkey_move"

    def choices(self, game: Game, effect: Effect, source: Source) -> list[Choice]:
        left = moves_left(game, character_of(game, source).id)
        listed = (Choice(m.id, Phrase(m.term), description=Phrase(f"{m.term}-text")) for m in left)
        # The last choice lets a player write in a move that the catalogue lacks.
        return [*listed, Choice("", Phrase("choice-other-move"), needs_text=True)]

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        owner, ruleset = character_of(draft.game, source), draft.game.ruleset
        rule = ruleset.advancements.get(source.holder_id or "")
        # Removing the move later returns the advancement, but only if the move was all that it
        # gave.
        spent = rule.id if rule and len(rule.effects) == 1 and not rule.effects[0].who else None
        if answer.pick:
            grant(draft, owner.id, ruleset.moves[answer.pick], spent)
        else:
            give_move(draft, _as_written(draft, source, answer).replace(advancement=spent))


class LockMove(EffectKind):
    do, takes, personal = "lock", ("until",), False

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        if not checks.holder.is_move:
            checks.refuse("do", Phrase("invalid-never-fires", possible=None))

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        if (move := special_move(draft.game, source.holder_id)) and is_known(draft.game, move):
            until = effect.until or "mystery_resolved"
            draft.emit(
                MoveLocked(special_move_id=move.id, name=move.name, term=move.term, until=until)
            )


class _OnRoll(EffectKind):
    only_on = "roll"

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        if effect.do in NOT_FOR_ANSWER and "answer" in (*effect.moves, *effect.always):
            checks.refuse("moves", Phrase("invalid-not-for-answer"))


class Advantage(_OnRoll):
    do = "advantage"


class Disadvantage(_OnRoll):
    do = "disadvantage"


class AutomaticTier(_OnRoll):
    do, needs = "tier", ("tier",)


class RollWith(_OnRoll):
    do, needs = "roll_with", ("ability",)


class OrAbility(EffectKind):
    do, needs, only_on = "or_ability", ("ability",), "held"

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        if "hit" not in checks.holder.moments:
            checks.refuse("do", Phrase("invalid-never-fires", possible=None))


class AfterFrame(EffectKind):
    do, needs, only_on = "after_frame", ("id",), "held"

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        # The clock remembers which frame was chosen only in a game that has several.
        if not checks.holder.is_move or len(checks.ruleset.frames) < 2:
            checks.refuse("do", Phrase("invalid-never-fires", possible=None))
        checks.among("id", effect.id, checks.ruleset.frames)
