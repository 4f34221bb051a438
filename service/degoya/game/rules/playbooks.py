"""Playbooks: picking them for a new character, and checking those that a ruleset defines."""

import re
from collections.abc import Iterator

from degoya.game.effects import at
from degoya.game.events.playbooks import PlaybookTaken
from degoya.game.framework.draft import Draft
from degoya.game.framework.effects import apply_effects
from degoya.game.framework.prompt_types import (
    Choice,
    Offer,
    PromptType,
    Reply,
    ask,
    asked_character,
    check_debts,
    one_of,
)
from degoya.game.house_rule_fields import RULE_ID
from degoya.game.phrase import Phrase, Refusal, Word
from degoya.game.rules.catalogue import grant
from degoya.game.rules.holdings import rule_source
from degoya.game.ruleset import PlaybookRule, Ruleset
from degoya.game.ruleset.playbooks import PLAYBOOK_LIMITS, PLAYBOOK_LISTS
from degoya.game.state.campaign import Game, under
from degoya.game.state.parts import MOST_PLAYBOOK_GROUPS, Character
from degoya.game.state.play import Prompt

_ONLY_OF_THE_FIRST = ("starting_abilities", "free_move", *PLAYBOOK_LIMITS)


def find_playbook(ruleset: Ruleset, id: str | None) -> PlaybookRule | None:
    """The playbook of a new character. A game that has playbooks needs one, and any other game
    takes none."""
    if id is not None and id in ruleset.first_playbooks:
        return ruleset.first_playbooks[id]
    if ruleset.first_playbooks:
        why = Phrase("invalid-playbook", expected=", ".join(ruleset.first_playbooks))
        raise Refusal.invalid("playbook", why)
    if id is not None:
        raise Refusal.invalid("playbook", Phrase("invalid-no-playbooks"))
    return None


def take_playbook(draft: Draft, character_id: str, playbook: PlaybookRule) -> None:
    """Give a new character the moves and effects that their playbook starts with."""
    moves = draft.game.ruleset.moves
    held = {move.granted for move in under(draft.game.special_moves, character_id)}
    for id in playbook.starting_moves:
        if id in moves and id not in held:
            grant(draft, character_id, moves[id])
    apply_effects(draft, at("taken", playbook.effects), rule_source(playbook, character_id))


def _next_group(ruleset: Ruleset, character: Character) -> list[PlaybookRule]:
    """The playbooks of the first group from which the character has yet to pick."""
    if len(character.other_playbooks) >= MOST_PLAYBOOK_GROUPS:
        return []
    picked = {"", *(ruleset.playbooks[id].group for id in character.playbooks)}
    left = [playbook for playbook in ruleset.playbooks.values() if playbook.group not in picked]
    return [playbook for playbook in left if playbook.group == left[0].group]


def ask_next_playbook(draft: Draft, character_id: str) -> None:
    if _next_group(draft.game.ruleset, draft.game.characters[character_id]):
        check_debts(draft)
        ask(draft, PickPlaybook.name, character_id)


class PickPlaybook(PromptType):
    name, to, lifetime = "playbook", "character", "debt"

    def _offered(self, game: Game, prompt: Prompt) -> list[PlaybookRule]:
        return _next_group(game.ruleset, asked_character(game, prompt))

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        offered = self._offered(game, prompt)
        return one_of(
            *(Choice(p.id, Phrase(p.term), description=Phrase(f"{p.term}-text")) for p in offered)
        )

    def about(self, game: Game, prompt: Prompt) -> dict[str, Word]:
        return {"group": next((Phrase(p.group_term) for p in self._offered(game, prompt)), None)}

    def is_moot(self, game: Game, prompt: Prompt) -> bool:
        return asked_character(game, prompt).retired or not self._offered(game, prompt)

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        character, ruleset = asked_character(draft.game, prompt), draft.game.ruleset
        playbook = ruleset.playbooks[reply.choice or ""]
        sheet = ruleset.for_playbook(character.playbook, (*character.other_playbooks, playbook.id))
        marked = sheet.marked_questions(character.dawn_questions)
        draft.emit(
            PlaybookTaken(**draft.who(character.id), playbook=playbook.id, dawn_questions=marked)
        )
        take_playbook(draft, character.id, playbook)
        ask_next_playbook(draft, character.id)


def playbook_faults(ruleset: Ruleset, playbook: PlaybookRule) -> Iterator[tuple[str, Phrase]]:
    """Yield each fault that would stop a character being made from the playbook, as its field and
    its cause."""
    for field, section in PLAYBOOK_LISTS.items():
        ids = getattr(playbook, field)
        for index, id in enumerate(ids):
            if id not in getattr(ruleset, section):
                yield f"{field}.{index}", Phrase("invalid-not-in-section", id=id, section=section)
            elif id in ids[:index]:
                yield f"{field}.{index}", Phrase("invalid-repeated")
    if playbook.group and not re.fullmatch(RULE_ID, playbook.group):
        yield "group", Phrase("invalid-rule-id")
    if (
        playbook.group
        and len({p.group for p in ruleset.playbooks.values()} - {""}) > MOST_PLAYBOOK_GROUPS
    ):
        yield "group", Phrase("invalid-many-groups", limit=MOST_PLAYBOOK_GROUPS)
    yield from limit_faults(ruleset, playbook)


def limit_faults(ruleset: Ruleset, playbook: PlaybookRule) -> Iterator[tuple[str, Phrase]]:
    """The faults in the numbers of a playbook's sheet. Only a first playbook may set any."""
    if not playbook.group:
        yield from sheet_faults(ruleset.for_playbook(playbook.id))
        return
    for field in _ONLY_OF_THE_FIRST:
        if getattr(playbook, field) != PlaybookRule.model_fields[field].default:
            yield field, Phrase("invalid-only-first-playbook")


def sheet_faults(sheet: Ruleset) -> Iterator[tuple[str, Phrase]]:
    """Yield each limit that a new character's sheet would break, as its field and its cause."""
    if (offered := len(sheet.questions("elective"))) < sheet.electives:
        yield "electives", Phrase("invalid-few-electives", limit=offered)
    if any(abs(value) > sheet.ability_limit for value in sheet.starting_abilities.values()):
        yield "starting_abilities", Phrase("invalid-boost", limit=sheet.ability_limit)
