"""Making and editing characters."""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import Field

from degoya.game.basics import Ability
from degoya.game.derived import in_a_patch, sent_fields, with_fields
from degoya.game.effects import Action, at
from degoya.game.events.table import CharacterHandedOver, CharacterSeated
from degoya.game.fields import DawnQuestionId, ItemFields, Score, Xp, published_question
from degoya.game.framework.command import Command, command
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import add, edit, make
from degoya.game.framework.effects import apply_effects
from degoya.game.model import Flag, Id, Model, Name, unset
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules.common_moves import learn_common_moves
from degoya.game.rules.holdings import box_effects, rule_source
from degoya.game.rules.items import checked_item, item_taken, refill_corner
from degoya.game.rules.playbooks import ask_next_playbook, find_playbook, take_playbook
from degoya.game.rules.presence import set_presence
from degoya.game.rules.retiring import ask_farewell, may_retire
from degoya.game.ruleset import Ruleset
from degoya.game.state.campaign import Game, Seat
from degoya.game.state.parts import AbilityScore, Character, Item

_PROFILE = sent_fields(Character, Character.profile, {}, may_be_blank=True)
Corner = Annotated[tuple[ItemFields, ...], Field(max_length=Item.most)]
Ids = Annotated[tuple[Id, ...], Field(max_length=50)]
_SHEET = Character.model_fields.keys() - {"away", "retired"}
_KEEPERS_FIELDS = {
    "abilities", "xp", "keys", "apply_keys", "advancements", "dawn_questions", "dawn_question_ids",
}  # fmt: skip
# `_LASTING` has the kinds of effect that leave something on a sheet. Those in `_SAFE_TO_REPEAT`
# change nothing when they are applied a second time.
_SAFE_TO_REPEAT: set[Action] = {"dawn_question", "move"}
_LASTING: set[Action] = {*_SAFE_TO_REPEAT, "ability", "item", "condition", "retire"}


class AbilityValue(Model):
    id: Name
    """The ability's id or name."""
    value: Score


def _seat_for(draft: Draft, seat_id: str) -> Seat:
    if not draft.seat or seat_id != draft.seat.id:
        draft.keeper_only()
    seat = draft.find(draft.state.table.seats, seat_id, "seat")
    if seat.role == "spectator":
        raise Refusal.invalid("seat_id", Phrase("invalid-spectator"))
    return seat


def _scores(
    ruleset: Ruleset, values: dict[Ability, int], field: str = "boost"
) -> tuple[AbilityScore, ...]:
    if any(abs(value) > ruleset.ability_limit for value in values.values()):
        raise Refusal.invalid(field, Phrase("invalid-boost", limit=ruleset.ability_limit))
    return tuple(AbilityScore(id=id, value=value) for id, value in values.items())


def _among(known: Collection[str], ids: tuple[str, ...], field: str) -> tuple[str, ...]:
    if not set(ids) <= set(known):
        raise Refusal.invalid(field, Phrase("invalid-one-of", expected=", ".join(known)))
    return tuple(dict.fromkeys(ids))


@command(
    "POST /characters",
    by="player",
    result="character",
    is_edit=True,
    example={"name": "Mira", "boost": "reason", "items": [{"name": "A disposable camera"}]},
)
@with_fields(_PROFILE, after="boost")
class CreateCharacter(Command):
    """Make a character."""

    name: Name
    boost: Name | None = None
    """The ability that gets +1."""
    items: Corner = ()
    electives: Ids | None = None
    """The ids of the elective Dawn questions to mark. By default, the first ones."""
    seat_id: Id | None = None
    """The seat that plays the character. Only a Keeper may name another seat."""
    playbook: Id | None = None
    """The id of one of the rules' `playbooks`. A game that has any needs one."""

    def run(self, draft: Draft) -> str:
        seat = _seat_for(draft, self.seat_id or (draft.seat.id if draft.seat else ""))
        boost = draft.ability(self.boost, "boost") if self.boost else None
        playbook = find_playbook(draft.game.ruleset, self.playbook)
        ruleset = draft.game.ruleset.for_playbook(self.playbook)
        scores = {id: value + (id == boost) for id, value in ruleset.starting_abilities.items()}
        character = make(
            draft,
            Character,
            self,
            boost=boost,
            abilities=_scores(ruleset, scores),
            dawn_questions=ruleset.marked_questions(self._electives(ruleset)),
            took_latchkey_move=bool(playbook and not playbook.free_move),
        )
        made = (make(draft, Item, item, character_id=character.id) for item in self.items)
        items = [checked_item(draft, item, f"items.{i}.effects") for i, item in enumerate(made)]
        add(draft, character, *items)
        draft.emit(CharacterSeated(character_id=character.id, seat_id=seat.id))
        for item in items:
            item_taken(draft, item)
        learn_common_moves(draft, character.id)
        if playbook:
            take_playbook(draft, character.id, playbook)
        ask_next_playbook(draft, character.id)
        return character.id

    def _electives(self, ruleset: Ruleset) -> Collection[str]:
        offered, count = ruleset.questions("elective"), ruleset.electives
        if self.electives is None:
            return offered[:count]
        chosen = _among(offered, self.electives, "electives")
        if len(chosen) != count:
            why = Phrase("invalid-choice-count", least=count, most=count, exactly=True)
            raise Refusal.invalid("electives", why)
        return chosen


@command(
    "PATCH /characters/{character_id}",
    by="player",
    result="character",
    refusals=("retirement_closed",),
    is_edit=True,
    example={"away": True},
)
@with_fields(in_a_patch(_PROFILE), after="boost")
class UpdateCharacter(Command):
    """Change the named fields of a character. The Keeper's direct edits trigger no rule."""

    character_id: Id
    name: Name = unset()
    boost: Name | None = unset()
    """Moves the starting +1 to this ability."""
    items: Corner = unset()
    """The whole Corner of the House. An item whose name stays keeps its id and its mark."""
    away: Flag = unset()
    retired: Flag = unset()
    """A player can retire their character while its `can_retire` is true."""
    seat_id: Id = unset()
    """Keeper only: hands the character to this seat."""
    abilities: Annotated[tuple[AbilityValue, ...], Field(max_length=5)] = unset()
    """Keeper only. Abilities that are not listed stay as they are."""
    xp: Xp = unset()
    """Keeper only."""
    keys: Ids = unset()
    """Keeper only: the ids of all the Keys that are turned."""
    apply_keys: Flag = unset()
    """Keeper only: also make the lasting changes of the Keys that were set by hand, once each. It
    owes no scene, and leaves alone the `abilities` that are given with it."""
    advancements: Ids = unset()
    """Keeper only: the ids of all the advancements that are taken."""
    dawn_questions: Annotated[tuple[DawnQuestionId, ...], Field(max_length=20)] = unset()
    """Keeper only: all the Dawn questions that are marked. `custom` keeps the table's own."""
    dawn_question_ids: Annotated[tuple[Id, ...], Field(max_length=200)] = unset()
    """Keeper only: all the Dawn questions that are marked, by ids that may be the table's own."""

    def run(self, draft: Draft) -> str:
        character, given = draft.character(self.character_id), self.given("character_id")
        if given.keys() & _KEEPERS_FIELDS:
            draft.keeper_only()
        sheet = {name: value for name, value in given.items() if name in _SHEET}
        if "dawn_question_ids" in given:
            sheet["dawn_questions"] = ()
        if sheet or "apply_keys" in given:
            edit(draft, character.replace(**sheet | self._checked(draft, character)), sheet)
        if "items" in given:
            refill_corner(draft, character.id, self.items)
        if given.keys() & {"away", "retired"}:
            away = given.get("away", character.away)
            retired = given.get("retired", character.retired)
            is_recalled = character.retired and not retired
            if is_recalled and _is_retired_by_key(draft.game, character):
                draft.keeper_only()
            if retired and not character.retired:
                may_retire(draft, character)
            set_presence(draft, character.id, away=away, retired=retired)
            if retired and not character.retired:
                ask_farewell(draft, character)
        if "seat_id" in given:
            seat = _seat_for(draft, self.seat_id)
            who = draft.who(character.id)
            draft.emit(
                CharacterHandedOver(**who, seat_id=seat.id, seat=draft.state.table.label(seat))
            )
        if self.apply_keys:
            _apply_keys(draft, character, {draft.ability(a.id) for a in self.abilities or ()})
        if not draft.events:
            edit(draft, character, ())
        return character.id

    def _checked(self, draft: Draft, character: Character) -> dict[str, Any]:
        given, checked = self.model_fields_set, dict[str, Any]()
        values = {score.id: score.value for score in character.abilities}
        if "boost" in given:
            checked["boost"] = boost = draft.ability(self.boost, "boost") if self.boost else None
            values = {id: v + (id == boost) - (id == character.boost) for id, v in values.items()}
        ruleset = draft.game.rules_of(character)
        for index, score in enumerate(self.abilities or ()):
            ability = draft.ability(score.id, f"abilities.{index}.id")
            _scores(ruleset, {ability: score.value}, f"abilities.{index}.value")
            values[ability] = score.value
        checked["abilities"] = _scores(ruleset, values)
        if "xp" in given and self.xp >= ruleset.xp_track:
            raise Refusal.invalid("xp", Phrase("invalid-at-most", limit=ruleset.xp_track - 1))
        if "keys" in given:
            checked["keys"] = _among(ruleset.keys, self.keys, "keys")
        by_hand = (
            id
            for id in checked.get("keys", character.keys)
            if id in character.keys_set_by_hand or id not in character.keys
        )
        checked["keys_set_by_hand"] = () if self.apply_keys else tuple(by_hand)
        if "advancements" in given:
            taken = _among(ruleset.advancements, self.advancements, "advancements")
            checked["advancements"] = taken
        if given & {"dawn_questions", "dawn_question_ids"}:
            checked["dawn_questions"] = ruleset.marked_questions(
                self._questions(ruleset, character)
            )
        return checked

    def _questions(self, ruleset: Ruleset, character: Character) -> list[str]:
        ids = _among(ruleset.dawn_questions, self.dawn_question_ids or (), "dawn_question_ids")
        own = (id for id in character.dawn_questions if published_question(id) == "custom")
        named = self.dawn_questions or ()
        return [*ids, *named, *(own if "custom" in named else ())]


def _is_retired_by_key(game: Game, character: Character) -> bool:
    boxes = box_effects(game, character)
    return any(effect.do == "retire" for id in character.keys for effect in boxes[id])


def _apply_keys(draft: Draft, before: Character, final: Collection[Ability]) -> None:
    """Apply the lasting effects of Keys that were set by hand. `before` is the sheet before this
    edit, and `final` names the abilities that the edit sets, which the effects leave alone."""
    for id in draft.game.characters[before.id].keys:
        box, is_new = draft.game.ruleset.keys[id], id not in before.keys
        kinds = _LASTING if is_new or id in before.keys_set_by_hand else _SAFE_TO_REPEAT
        effects = at("taken", box_effects(draft.game, draft.game.characters[before.id])[id])
        lasting = [
            effect
            for effect in effects
            if effect.do in kinds
            and (effect.do != "condition" or effect.locked)
            and not (effect.do == "ability" and effect.ability in final)
            # An effect that lets the player write a move would ask for that move again.
            and (effect.do != "move" or effect.id or effect.name)
        ]
        apply_effects(draft, lasting, rule_source(box, before.id))
