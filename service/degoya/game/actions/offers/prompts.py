"""Answering and dismissing prompts."""

from collections.abc import Iterator
from dataclasses import replace

from degoya.game.actions.action import Action, Actor, offers, offers_for
from degoya.game.actions.forms import Field, pick_one, pick_some, text_field
from degoya.game.actions.rolls import RollForm, sentences, stakes_of
from degoya.game.framework.prompt_types import (
    PROMPT_TYPES,
    TALK,
    Choice,
    Offer,
    asked_character,
    concerned,
)
from degoya.game.phrase import Phrase
from degoya.game.rules.replies import AnswerPrompt, DismissPrompt, may_answer
from degoya.game.rules.rolling import still_planned
from degoya.game.rules.waiting import waits_for
from degoya.game.state.play import Prompt

_LIFETIMES = ("blocking", "narration", "debt")


def _heading(prompt: Prompt) -> Phrase:
    return Phrase(f"kind-{PROMPT_TYPES[prompt.ask].kind}")


def _whose(actor: Actor, prompt: Prompt) -> str | None:
    character = concerned(actor.game, prompt)
    return actor.game.label(character) if character else None


def _question(actor: Actor, prompt: Prompt) -> Phrase:
    about = PROMPT_TYPES[prompt.ask].about(actor.game, prompt)
    return Phrase(f"prompt-{prompt.ask}", character=_whose(actor, prompt), **about)


def _asked(actor: Actor) -> list[Prompt]:
    """The prompts that the seat might answer, first those that wait for it."""
    game, state = actor.game, actor.state
    if actor.is_keeper:
        prompts = [
            each for each in game.prompts.values() if each.character_id or actor.sees_secrets
        ]
    else:
        prompts = [p for c in actor.with_retired for p in game.where("prompts", character_id=c.id)]
    return sorted(
        prompts, key=lambda p: (not waits_for(state, p, actor.seat), _LIFETIMES.index(p.lifetime))
    )


@offers_for(AnswerPrompt, _asked)
def _answers(actor: Actor, prompt: Prompt) -> Iterator[Action]:
    if not actor.allows(may_answer, prompt):
        return
    game = actor.game
    offer, move = PROMPT_TYPES[prompt.ask].offer(game, prompt), game.moves.get(prompt.move_id or "")
    answer = Action(
        "prompt",
        _heading(prompt),
        {"prompt_id": prompt.id},
        text=sentences(_question(actor, prompt), stakes_of(actor, move) if move else None),
        priority="waiting" if waits_for(actor.state, prompt, actor.seat) else "aside",
        character=game.characters.get(prompt.character_id or ""),
        about=None if prompt.character_id else _whose(actor, prompt),
        move_id=prompt.move_id,
        prompt_id=prompt.id,
        is_private=prompt.character_id is None,
    )
    if offer.takes_roll:
        yield from _rolling_or_not(actor, prompt, offer, answer)
    else:
        yield from _picking(offer, answer)
        yield from _writing(offer, answer)


def _words(longest: int, *, required: bool, minor: bool = False) -> Field:
    label = Phrase("action-field-answer")
    return text_field(AnswerPrompt, "text", label, required=required, most=longest, minor=minor)


def _picking(offer: Offer, answer: Action) -> Iterator[Action]:
    """The way to answer with the choices that need no text, or else with no choice."""
    plain = [choice for choice in offer.choices if not choice.needs_text]
    if plain and (offer.ordered or len(plain) >= offer.least):
        picks = pick_some(
            AnswerPrompt,
            "choices",
            answer.label,
            plain,
            required=not offer.can_skip,
            least=max(offer.least, not offer.can_skip),
            most=offer.most,
            ordered=offer.ordered,
        )
        needed = offer.needs_text
        words = _words(offer.text_length, required=needed, minor=not (needed or offer.is_told))
        yield replace(answer, fields=[picks, words])
    elif offer.can_skip:
        label = Phrase("choice-pass") if offer.choices else answer.label
        words = _words(offer.text_length, required=offer.needs_text)
        # A prompt that would list choices and has none can only be passed, and its label says so.
        has_none = not (offer is TALK or offer.choices or offer.needs_text or answer.about)
        about = Phrase("choice-pass") if has_none else answer.about
        # Only a Keeper's prompts are private, and only a Keeper can prepare something to pick.
        hint = Phrase("action-nothing-to-pick") if has_none and answer.is_private else None
        text = sentences(answer.text, hint)
        yield replace(answer, label=label, about=about, text=text, fields=[words])


def _writing(offer: Offer, answer: Action) -> Iterator[Action]:
    """The ways to answer that need text. Choices whose texts have different limits are apart."""
    by_length: dict[int, list[Choice]] = {}
    for choice in offer.choices:
        if choice.needs_text:
            by_length.setdefault(choice.text_length, []).append(choice)
    own_words = Phrase("action-write", topic=answer.label)
    for length, choices in by_length.items():
        label = choices[0].label if len(choices) == 1 else own_words
        picks = pick_some(AnswerPrompt, "choices", answer.label, choices, required=True, most=1)
        fields = [picks, _words(length, required=True)]
        yield replace(answer, label=label, fields=fields, identity=length)
    if not (by_length or offer.least or offer.can_skip):
        label = own_words if offer.choices else answer.label
        fields = [_words(offer.text_length, required=True)]
        yield replace(answer, label=label, fields=fields, identity="written")


def _rolling_or_not(actor: Actor, prompt: Prompt, offer: Offer, answer: Action) -> Iterator[Action]:
    """One action for each choice, since only a choice that rolls takes the fields of a roll."""
    words = _words(offer.text_length, required=False, minor=True)
    move = actor.game.moves.get(prompt.move_id or "")
    # “Use it” and “Pass” would not say which move they mean.
    if not move and (special := actor.game.special_moves.get(prompt.subject_id or "")):
        answer = replace(answer, about=special.caption)
    for choice in offer.choices:
        body = {**answer.body, "choices": (choice.id,)}
        action = replace(answer, label=choice.label, body=body, fields=[words])
        form = _form(actor, prompt, offer, choice)
        if form is None:
            yield action
        elif move and move.question_id:
            theory = {"question_id": move.question_id, "clues_used": str(len(move.clue_ids))}
            yield replace(action, fields=[form.using(), words], odds=form.query | theory)
        else:
            fields, text = (
                [*form.ability(), *form.helps(), words],
                sentences(answer.text, form.odds),
            )
            yield replace(action, fields=fields, text=text, odds=form.query)


def _form(actor: Actor, prompt: Prompt, offer: Offer, choice: Choice) -> RollForm | None:
    """The roll that a choice makes. A prompt about a basic move offers other basic moves to roll.
    Any other has its first choice roll the waiting move, or the special move that it is about."""
    game, subject_id = actor.game, prompt.subject_id or ""
    character, rules = asked_character(game, prompt), game.ruleset.basic_moves
    if subject_id in rules and (rule := rules.get(choice.id)):
        return RollForm(actor, character, rule.move_kind, ability=rule.ability)
    if choice is not offer.choices[0] or offer.rolls is None:
        return None
    if move := game.moves.get(prompt.move_id or ""):
        rule, planned = game.rule_of(move), still_planned(game, move)
        ability = rule.ability if rule else None
        return RollForm(actor, character, offer.rolls, planned=planned, ability=ability)
    return RollForm(actor, character, offer.rolls, own=game.special_moves.get(subject_id))


@offers(DismissPrompt)
def _dismissals(actor: Actor) -> Iterator[Action]:
    choices = (
        Choice(
            prompt.id,
            Phrase("action-about", label=_heading(prompt), about=_whose(actor, prompt)),
            description=_question(actor, prompt),
        )
        for prompt in actor.game.prompts.values()
    )
    yield Action(
        "keeper",
        Phrase("action-dismiss"),
        fields=[pick_one("prompt_id", Phrase("action-field-prompt"), choices)],
        text=Phrase("action-dismiss-text"),
        priority="aside",
    )
