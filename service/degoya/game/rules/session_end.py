"""What a ruleset asks of each character when a session ends."""

from degoya.game.events.clock import SharingRestored
from degoya.game.framework.draft import Draft
from degoya.game.framework.prompt_types import Reply, ask, asked_character
from degoya.game.phrase import Word
from degoya.game.rules.dawn import (
    AnswerDawnQuestions,
    ChooseQuestions,
    HeldReward,
    automatic_yeses,
    resolved_among,
)
from degoya.game.rules.special import refresh_uses, unlock_moves
from degoya.game.rules.xp import gain_xp
from degoya.game.state.campaign import Game, under
from degoya.game.state.play import Prompt


def ask_at_session_end(draft: Draft) -> None:
    """Open the session's closing prompts. They are debts, so the table can go home and answer them
    later. The questions that the service answers earn their XP at once."""
    game, tasks = draft.game, draft.game.ruleset.file.session_end
    feats = game.clock.session_feats
    if "rewards" in tasks:
        takers = [character for character in game.characters.values() if not character.retired]
        for mystery in resolved_among(game, feats):
            for character in takers if under(game.rewards, mystery.id) else ():
                ask(draft, SessionReward.name, character.id, subject_id=mystery.id)
    for character in game.present():
        if "xp_questions" in tasks:
            gain_xp(draft, character, automatic_yeses(game, character, feats))
            ask(draft, SessionQuestions.name, character.id)
        else:
            _ask_for_electives(draft, character.id)


def restore_without_clock(draft: Draft) -> None:
    """In a game with no phases, give back at a session's end whatever would come back with a new
    phase or day."""
    if not draft.game.ruleset.order.phases:
        refresh_uses(draft, "day")
        unlock_moves(draft, "dawn")
        if draft.game.clock.reminisced:
            draft.emit(SharingRestored())


def _ask_for_electives(draft: Draft, character_id: str) -> None:
    game = draft.game
    is_asked = any(p.character_id == character_id for p in game.asked(SessionElectives.name))
    if "choose_questions" in game.ruleset.file.session_end and not is_asked:
        ask(draft, SessionElectives.name, character_id)


class SessionReward(HeldReward):
    name, kind = "session_reward", "reward"


class SessionQuestions(AnswerDawnQuestions):
    name, kind, lifetime = "session_questions", "dawn_questions", "debt"

    def about(self, game: Game, prompt: Prompt) -> dict[str, Word]:
        return {}

    def is_moot(self, game: Game, prompt: Prompt) -> bool:
        return asked_character(game, prompt).retired

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        character = asked_character(draft.game, prompt)
        gain_xp(draft, character, len(reply.choices))
        _ask_for_electives(draft, character.id)


class SessionElectives(ChooseQuestions):
    name, kind, lifetime = "session_electives", "choose_questions", "debt"

    def is_moot(self, game: Game, prompt: Prompt) -> bool:
        return asked_character(game, prompt).retired or not self.offer(game, prompt).choices
