"""Effects that last until a phase begins, a session ends or a mystery is resolved."""

from degoya.game.basics import Ability
from degoya.game.effects import Effect
from degoya.game.events.characters import AbilityChanged
from degoya.game.events.lasting import LastingBegan, LastingEnded
from degoya.game.fields import HIGHEST_SCORE
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import remove
from degoya.game.phrase import Refusal
from degoya.game.rules.move_removal import move_removed
from degoya.game.state.parts import Character, Lasting, Part, SpecialMove


def check_room_to_last(character: Character, effect: Effect) -> None:
    if effect.lasts and len(character.lasting) >= Lasting.most:
        raise Refusal.limit_reached("part", Lasting.most)


def note_lasting(draft: Draft, effect: Effect, character_id: str, **given: object) -> None:
    """If `effect` is temporary, record what it gave so that it can be taken back. `given` holds the
    fields of a `Lasting`."""
    if effect.lasts:
        lasting = Lasting.model_validate({"until": effect.lasts} | given)
        draft.emit(LastingBegan(**draft.who(character_id), until=effect.lasts, lasting=lasting))


def passing_points(character: Character, ability: Ability) -> int:
    """How much of an ability's score is due to effects that will end."""
    return sum(each.amount for each in character.lasting if each.ability == ability)


def within_any_limit(score: int) -> int:
    return max(-HIGHEST_SCORE, min(score, HIGHEST_SCORE))


def take_away(draft: Draft, part: Part) -> None:
    """Remove a temporary item, Condition or move. Removing a move also takes back what it gave."""
    remove(draft, part)
    if isinstance(part, SpecialMove):
        move_removed(draft, part)


def lapse(draft: Draft, until: str) -> None:
    """Take off every sheet what was to last until this moment."""
    for character in [each for each in draft.game.characters.values() if each.lasting]:
        ended, who = (
            [each for each in character.lasting if each.until == until],
            draft.who(character.id),
        )
        if ended:
            draft.emit(LastingEnded(**who, until=until))
        for each in ended:
            if part := draft.state.part(each.part_id):
                take_away(draft, part)
            elif each.ability:
                score = draft.game.characters[character.id].score(each.ability)
                value = within_any_limit(score - each.amount)
                draft.emit(AbilityChanged(**who, ability=each.ability, value=value))
