"""What a theory's roll does to its Question and its Clues."""

from degoya.game.basics import Tier
from degoya.game.events.mysteries import MissSpentClues, QuestionAnswered, TheoryFailed
from degoya.game.framework.draft import Draft
from degoya.game.rules.arc_clues import is_borrowed
from degoya.game.rules.clues import find_clue
from degoya.game.rules.questions import fire_question
from degoya.game.ruleset import BasicMoveRule
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Clue, Question
from degoya.game.state.play import Move
from degoya.game.state.secrets import is_known


def counted_tier(game: Game, move: Move, rule: BasicMoveRule, tier: Tier) -> Tier:
    """The tier that a theory is treated as. A ruleset may treat a 12+ on a Question of the arc as a
    10+."""
    question = game.questions.get(move.question_id or "")
    is_of_arc = question and game.mysteries[question.mystery_id].campaign_arc
    return "strong_hit" if tier == "critical" and is_of_arc and not rule.critical_in_arc else tier


def miss_spends(rule: BasicMoveRule, question: Question) -> bool:
    return rule.miss_spends == "always" or (rule.miss_spends == "either_or" and question.either_or)


def give_verdict(
    draft: Draft, move: Move, rule: BasicMoveRule, tier: Tier, was: Tier | None
) -> None:
    """Apply a theory's result to its Question and its Clues. `was` is the tier that the roll had
    before a lift or a correction."""
    game = draft.game
    question = game.questions.get(move.question_id or "")
    if question is None:
        return
    used = [game.clues[id] for id in move.clue_ids if id in game.clues]
    used = [clue for clue in used if not is_borrowed(game, clue, question)]
    spent = tuple(c.id for c in used if is_known(game, c)) if draft.settings.spend_clues else ()
    named, is_secret = (
        {"question_id": question.id, "question": question.text},
        not is_known(game, question),
    )
    if tier == "miss":
        back = (c.id for c in used if c.id in question.spent_clue_ids and c.status == "spent")
        returned = tuple(back) if was else ()
        failed = TheoryFailed(**named, taken_back=was is not None, returned_clue_ids=returned)
        draft.emit(failed, secret=is_secret)
        if miss_spends(rule, question):
            paid = MissSpentClues(**named, spent_clue_ids=spent, other_is_right=question.either_or)
            draft.emit(paid, secret=is_secret)
    else:
        answered = QuestionAnswered(
            **named,
            answer=(question.answer or "") if was and was != "miss" else move.words,
            opportunity=question.opportunity,
            spent_clue_ids=spent,
            big_man="appearance" in rule.gives(tier),
        )
        draft.emit(answered, secret=is_secret)
    if is_secret:
        return
    if tier != "miss" or (question.either_or and miss_spends(rule, question)):
        fire_question(draft, game.questions[question.id])
    if "arc_clue" in rule.gives(tier) or (tier == "critical" and draft.settings.odyssey_clues):
        _keep_as_arc_clue(draft, move, question, is_ruled="arc_clue" in rule.gives(tier))


def _keep_as_arc_clue(draft: Draft, move: Move, question: Question, *, is_ruled: bool) -> None:
    """Keep a theory's answer as a Clue of the arc. `is_ruled` says that the ruleset asks for this.
    If only the table's setting does, and no arc is active, the Clue is an ordinary one."""
    # The Clue's id is made from the move's, so that a correction cannot give the Clue twice.
    id = move.id.replace("move_", "clue_", 1)
    arc = next((m.id for m in draft.game.active_mysteries() if m.campaign_arc), None)
    if id not in draft.game.clues:
        text = move.words.strip() or question.text
        find_clue(
            draft,
            Clue(id=id, text=text, mystery_id=arc, arc=arc is not None or is_ruled, origin="play"),
        )
