"""Retiring quietly: a player takes their character out of the story while the rules allow it."""

from degoya.game.framework.checker import RuleChecker, absence
from degoya.game.framework.draft import Draft
from degoya.game.framework.prompt_types import PromptType, ask, asked_character, check_debts
from degoya.game.phrase import Phrase
from degoya.game.ruleset import KeyGroupRule
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Character
from degoya.game.state.play import Prompt


def _barring_key(game: Game, character: Character) -> KeyGroupRule | None:
    """The Key with a turned box that keeps this character from retiring quietly, if any does."""
    ruleset = game.ruleset
    groups = (ruleset.key_groups[ruleset.keys[id].group] for id in character.keys)
    return next((group for group in groups if group.quiet_exit), None)


def may_retire(checker: RuleChecker, character: Character) -> None:
    """Refuse a player who retires their character after turning a box that bars it. A Keeper may
    retire anyone."""
    checker.character(character.id)
    checker.require(not character.retired, "character_absent", absence(character))
    if not checker.is_keeper and (group := _barring_key(checker.game, character)):
        why = Phrase("refusal-retirement-closed", character=character.name, key=Phrase(group.term))
        checker.require(False, "retirement_closed", why)


def ask_farewell(draft: Draft, character: Character) -> None:
    """Ask what becomes of a character whom their player retires, if the ruleset has a `quiet_exit`
    track."""
    has_exit = any(group.quiet_exit for group in draft.game.ruleset.key_groups.values())
    if has_exit and not _barring_key(draft.game, character):
        check_debts(draft)
        ask(draft, Farewell.name, character.id)


class Farewell(PromptType):
    name, to, lifetime = "farewell", "character", "debt"

    def is_moot(self, game: Game, prompt: Prompt) -> bool:
        return not asked_character(game, prompt).retired
