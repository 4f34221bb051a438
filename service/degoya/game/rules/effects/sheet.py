"""Effects that change a character's sheet."""

from degoya.game.effects import Effect, Source
from degoya.game.events.characters import AbilityChanged, DawnQuestionsMarked
from degoya.game.events.effects import ItemsUnmarked
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import remove
from degoya.game.framework.effects import (
    ITEM,
    NAMED,
    Answer,
    EffectChecks,
    EffectKind,
    apply_effects,
    character_of,
)
from degoya.game.framework.prompt_types import Choice
from degoya.game.model import NAME_LENGTH
from degoya.game.names import plain_name
from degoya.game.phrase import Phrase
from degoya.game.rules.catalogue import note_gain
from degoya.game.rules.conditions import give_condition, has_room, is_held
from degoya.game.rules.items import give_item
from degoya.game.rules.lasting import (
    check_room_to_last,
    note_lasting,
    passing_points,
    within_any_limit,
)
from degoya.game.rules.presence import set_presence
from degoya.game.rules.xp import gain_xp
from degoya.game.state.campaign import Game, under
from degoya.game.state.parts import Condition, Gain, Item


class ChangeAbility(EffectKind):
    do, takes = "ability", ("ability", "amount", "lasts")

    def choices(self, game: Game, effect: Effect, source: Source) -> list[Choice] | None:
        if effect.ability:
            return None
        character = character_of(game, source)
        amount, limit = effect.amount or 1, game.rules_of(character).ability_limit
        by = f"{amount:+}".replace("-", "−")
        return [
            Choice(score.id, Phrase("choice-raise", ability=Phrase(f"ability-{score.id}"), by=by))
            for score in character.abilities
            if effect.lasts or (score.value < limit if amount > 0 else score.value > -limit)
        ]

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        character = character_of(draft.game, source)
        limit = draft.game.rules_of(character).ability_limit
        ability = effect.ability or draft.ability(answer.pick)
        check_room_to_last(character, effect)
        # The ability's limit applies only to permanent points, so that temporary ones can later be
        # taken back in full.
        value = character.score(ability) + (effect.amount or 1)
        passing = passing_points(character, ability)
        value = within_any_limit(
            value if effect.lasts else max(-limit, min(value - passing, limit)) + passing
        )
        draft.emit(AbilityChanged(**draft.who(character.id), ability=ability, value=value))
        amount = value - character.score(ability)
        gain = Gain(character_id=character.id, ability=ability, amount=amount)
        note_gain(draft, effect, source, gain)
        note_lasting(draft, effect, character.id, ability=ability, amount=amount)


class GiveItem(EffectKind):
    do, takes = "item", ("name", "reusable", "effects", "lasts")

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        checks.granted(effect, ITEM)

    def choices(self, game: Game, effect: Effect, source: Source) -> list[Choice] | None:
        return None if effect.name else [NAMED]

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        check_room_to_last(character_of(draft.game, source), effect)
        item = Item(
            id=draft.new_id("item"),
            character_id=character_of(draft.game, source).id,
            name=plain_name(draft.text(effect.name))[:NAME_LENGTH]
            if effect.name
            else answer.reply.name,
            reusable=effect.reusable,
            effects=effect.granted,
        )
        give_item(draft, item)
        note_gain(draft, effect, source, Gain(character_id=item.character_id, item_id=item.id))
        note_lasting(draft, effect, item.character_id, part_id=item.id)


class LoseItem(EffectKind):
    do = "lose_item"

    def choices(self, game: Game, effect: Effect, source: Source) -> list[Choice]:
        return [Choice(item.id, item.caption) for item in under(game.items, source.character_id)]

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        if item := draft.game.items.get(answer.pick):
            remove(draft, item)


class UnmarkItems(EffectKind):
    do = "unmark_items"

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        id = character_of(draft.game, source).id
        if marked := tuple(item.id for item in under(draft.game.items, id) if item.marked):
            draft.emit(ItemsUnmarked(**draft.who(id), item_ids=marked))


class GiveXp(EffectKind):
    do, takes = "xp", ("amount",)

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        if (effect.amount or 1) < 1:
            checks.refuse("amount", Phrase("invalid-at-least", limit=1))

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        gain_xp(draft, character_of(draft.game, source), effect.amount or 1)


class GiveCondition(EffectKind):
    do, needs, takes = "condition", ("text",), ("locked", "helps", "lasts", "or_key")

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        if len(effect.text or "") > NAME_LENGTH:
            checks.refuse("text", Phrase("invalid-too-long", limit=NAME_LENGTH))
        if effect.locked and effect.helps:
            checks.refuse("helps", Phrase("invalid-locked-and-helps"))

    def choices(self, game: Game, effect: Effect, source: Source) -> list[Choice] | None:
        # A Condition that helps is skipped on a full sheet, because it must never cost a Key.
        return [] if effect.helps and not has_room(game, character_of(game, source).id) else None

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        condition = Condition(
            id=draft.new_id("condition"),
            character_id=character_of(draft.game, source).id,
            text=plain_name(draft.text(effect.text))[:NAME_LENGTH],
            locked=effect.locked,
            helps=effect.helps,
            words_id=effect.words_id,
        )
        check_room_to_last(character_of(draft.game, source), effect)
        if is_held(draft.game, condition):
            if effect.or_key:
                apply_effects(draft, [Effect(do="key")], source)
        elif give_condition(draft, condition):
            note_lasting(draft, effect, condition.character_id, part_id=condition.id)


class ClearCondition(EffectKind):
    do, takes = "clear_condition", ("amount", "locked")

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        if (effect.amount or 1) < 1:
            checks.refuse("amount", Phrase("invalid-at-least", limit=1))

    def choices(self, game: Game, effect: Effect, source: Source) -> list[Choice]:
        held = under(game.conditions, source.character_id)
        return [Choice(c.id, c.text) for c in held if effect.locked or not c.locked]

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        if condition := draft.game.conditions.get(answer.pick):
            remove(draft, condition)
        if (more := (effect.amount or 1) - 1) and self.choices(draft.game, effect, source):
            apply_effects(draft, [effect.replace(amount=more, optional=True, who=None)], source)


class MarkDawnQuestion(EffectKind):
    do, needs = "dawn_question", ("id",)

    def check(self, checks: EffectChecks, effect: Effect) -> None:
        checks.among("id", effect.id, checks.ruleset.questions("granted"))

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        character = character_of(draft.game, source)
        ruleset = draft.game.rules_of(character)
        marked = ruleset.marked_questions([*character.dawn_questions, effect.id or ""])
        if marked != character.dawn_questions:
            draft.emit(DawnQuestionsMarked(**draft.who(character.id), dawn_questions=marked))


class Retire(EffectKind):
    do = "retire"

    def apply(self, draft: Draft, effect: Effect, source: Source, answer: Answer) -> None:
        character = character_of(draft.game, source)
        if not character.retired:
            set_presence(draft, character.id, away=character.away, retired=True)


class Unseen(EffectKind):
    do, only_on = "unseen", "held"


class KeepConditions(EffectKind):
    do, only_on = "keep_conditions", "held"
