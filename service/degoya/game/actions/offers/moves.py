"""Making a move: any of the ruleset's basic moves, by its flow, and any special move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from degoya.game.actions.action import Action, Actor, offers
from degoya.game.actions.forms import pick_some, text_field
from degoya.game.actions.rolls import RollForm, percent_to_hit, sentences
from degoya.game.effects import at
from degoya.game.framework.prompt_types import Choice
from degoya.game.phrase import Phrase, Series
from degoya.game.rules.answer import gathered, may_put_theory
from degoya.game.rules.any_basic_move import MakeBasicMove
from degoya.game.rules.arc_clues import worth
from degoya.game.rules.basic_moves import may_make_basic
from degoya.game.rules.nostalgic import may_listen, may_share
from degoya.game.rules.special import MakeSpecialMove, may_use, text_of
from degoya.game.rules.theory_drafts import draft_of
from degoya.game.ruleset import BasicMoveRule
from degoya.game.state.campaign import under
from degoya.game.state.parts import Character, Question, SpecialMove

_MOST_QUESTIONS = 150
"""Each Question costs a pass over the Clues. Three full mysteries have this many."""


@offers(MakeBasicMove, can_be_forced=True)
def _basic_moves(actor: Actor) -> Iterator[Action]:
    own = [character for character in actor.characters if actor.owns(character)]
    for characters in own, actor.characters[len(own) :]:
        for character in characters:
            yield from _moves_of(actor, character)
        yield from _theories(actor, characters)


def _basic(actor: Actor, character: Character, rule: BasicMoveRule) -> Action:
    return Action(
        "move",
        Phrase(rule.term),
        {"rule_id": rule.id, "character_id": character.id},
        text=Phrase(f"{rule.term}-text"),
        priority=actor.priority_for(character),
        character=character,
        subject_id=rule.id,
    )


def _moves_of(actor: Actor, character: Character) -> Iterator[Action]:
    for rule in actor.game.ruleset.basic_moves.values():
        if not actor.allows(may_make_basic, character, rule):
            continue
        move = _basic(actor, character, rule)
        if rule.rolls_ability:
            yield _rolling(actor, character, rule, move)
        elif rule.flow == "declare":
            words = text_field(MakeBasicMove, "text", Phrase("action-field-description"))
            yield replace(move, fields=[words])
        elif rule.flow == "share" and actor.allows(may_share, character, rule):
            yield _sharing(actor, character, rule, move)


def _rolling(actor: Actor, character: Character, rule: BasicMoveRule, move: Action) -> Action:
    form = RollForm(actor, character, rule.move_kind, ability=rule.ability)
    label = Phrase("action-field-fear" if rule.states == "fear" else "action-field-description")
    pace = actor.settings.pace
    words = text_field(MakeBasicMove, "text", label, required=pace == "post")
    fields = [words, *form.ability(), *form.helps()]
    text, waits = sentences(move.text, form.odds), rule.flow == "hear_worse" and pace != "quick"
    return replace(move, fields=fields, text=text, odds=form.query, rolls_at_once=not waits)


def _sharing(actor: Actor, character: Character, rule: BasicMoveRule, move: Action) -> Action:
    others = (other for other in actor.game.present() if other.id != character.id)
    listeners = pick_some(
        MakeBasicMove,
        "listener_ids",
        Phrase("action-field-listeners"),
        actor.named(actor.passing(may_listen, others)),
        required=not rule.alone,
        most=Character.most if actor.settings.group_nostalgia else 1,
    )
    words = text_field(MakeBasicMove, "text", Phrase("action-field-shared"))
    return replace(move, fields=[listeners, words])


def _theories(actor: Actor, characters: list[Character]) -> Iterator[Action]:
    game = actor.game
    active = {mystery.id for mystery in game.active_mysteries()}
    asked = (q for q in game.questions.values() if q.mystery_id in active and q.status == "open")
    rules = [rule for rule in game.ruleset.basic_moves.values() if rule.flow == "theorise"]
    for question in islice(filter(actor.sees, asked), _MOST_QUESTIONS) if characters else ():
        for rule in rules if actor.allows(may_put_theory, question) else ():
            theory = _theory(actor, rule, question)
            able = (each for each in characters if actor.allows(may_make_basic, each, rule))
            yield from (_put_by(actor, character, theory) for character in able)


def _put_by(actor: Actor, character: Character, theory: Action) -> Action:
    form = RollForm(actor, character, "answer")
    return replace(
        theory,
        body={**theory.body, "character_id": character.id},
        fields=[*theory.fields, form.using()],
        priority=actor.priority_for(character),
        character=character,
        odds={**form.query, "question_id": theory.body["question_id"]},
    )


def _theory(actor: Actor, rule: BasicMoveRule, question: Question) -> Action:
    """Putting a theory. What is left out is taken from the table's draft, so the action is another
    one once the draft changes."""
    draft = draft_of(actor.state, question.id)
    clues = [clue for clue in gathered(actor.game, question) if actor.sees(clue)]
    drafted = [clue for clue in clues if clue.id in draft.clue_ids]
    chances = (
        Phrase("action-theory-chance", count=n, percent=percent_to_hit(n - question.complexity))
        for n in dict.fromkeys(worth(actor.game, each, question) for each in (drafted, clues))
    )
    odds = Phrase("action-odds", chances=Series(tuple(chances)))
    asks = Phrase("action-theory-text", question=question.text, complexity=question.complexity)
    words, grounds = Phrase("action-field-theory"), Phrase("action-field-clues")
    choices, ticked = (Choice(c.id, c.text) for c in clues), tuple(c.id for c in drafted)
    return Action(
        "theory",
        Phrase(rule.term),
        {"rule_id": rule.id, "question_id": question.id},
        [
            text_field(MakeBasicMove, "text", words, default=draft.text or None),
            pick_some(MakeBasicMove, "clue_ids", grounds, choices, default=ticked or None),
        ],
        identity=(draft.revision, draft.clue_ids),
        text=sentences(asks, odds),
        about=question.text,
        subject_id=question.id,
    )


def _acts_by_itself(special: SpecialMove) -> bool:
    """Whether all that the move does happens without its being made."""
    does_something = special.ability or special.outcomes or at("used", special.effects)
    return bool(special.effects) and special.uses is None and not does_something


@offers(MakeSpecialMove, can_be_forced=True)
def _special_moves(actor: Actor) -> Iterator[Action]:
    game = actor.game
    shared = [move for m in game.active_mysteries() for move in under(game.mystery_moves, m.id)]
    for character in actor.characters:
        own: list[SpecialMove] = under(game.special_moves, character.id)
        for special in (*own, *shared):
            if actor.allows(may_use, special, character):
                yield _special(actor, character, special)


def _special(actor: Actor, character: Character, special: SpecialMove) -> Action:
    words = text_field(MakeSpecialMove, "description", Phrase("action-field-description"))
    is_passive = bool(special.character_id) and _acts_by_itself(special)
    left = special.uses_left
    move = Action(
        "move",
        special.caption,
        {"special_move_id": special.id, "character_id": character.id},
        [words],
        text=sentences(text_of(special), Phrase("action-uses-left", count=left) if left else None),
        priority="aside" if is_passive else actor.priority_for(character),
        character=character,
        subject_id=special.id,
    )
    if not special.ability:
        return move
    form = RollForm(actor, character, "special", own=special)
    text, fields = sentences(move.text, form.odds), [words, *form.ability(), *form.helps()]
    return replace(move, fields=fields, text=text, odds=form.query, rolls_at_once=True)
