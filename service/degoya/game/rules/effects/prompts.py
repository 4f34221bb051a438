"""The debts that effects open: a choice to make, a question to answer, a Clue to give."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from degoya.game.basics import Addressee
from degoya.game.effects import Effect, Source
from degoya.game.framework.draft import Draft
from degoya.game.framework.effects import EFFECT_KINDS, WRITTEN, Answer, apply_effects, is_unlocked
from degoya.game.framework.prompt_types import Choice, Offer, PromptType, Reply, one_of
from degoya.game.phrase import Phrase, Word
from degoya.game.rules.clues import GiveClue, WriteClue
from degoya.game.state.campaign import Game
from degoya.game.state.play import Prompt

_MOST_CHOICES = 600
"""The most choices that a prompt offers. Every prepared tape fits, so only several options that
each repeat a long list are cut off."""


@dataclass(frozen=True)
class Alternative:
    """One choice of a prompt, and the effects that it stands for."""

    choice: Choice
    effects: Sequence[Effect]
    asking: Effect | None = None
    """The effect that the choice answers."""
    pick: str = ""

    def take(self, draft: Draft, source: Source, reply: Reply) -> None:
        answered = (self.asking, Answer(self.pick, reply)) if self.asking else None
        apply_effects(draft, self.effects, source, answered)


def alternatives(
    game: Game, id: str, label: Word, effects: Sequence[Effect], source: Source, *, to: Addressee
) -> list[Alternative]:
    """List the choices that a prompt offers for one option's `effects`. If one of the effects needs
    a choice of its own, such as which ability, each of those is offered now, to save a second
    prompt."""
    for effect in effects:
        kind = EFFECT_KINDS[effect.do]
        is_for_another = effect.who or kind.is_personal(effect) != (to == "character")
        is_for_later = effect.option or effect.optional
        if is_for_another or is_for_later or not is_unlocked(game, effect, source.character_id):
            continue
        if (choices := kind.choices(game, effect, source)) is not None:
            asks = game.ruleset.word(effect.text)
            return [Alternative(_under(id, label, c, asks), effects, effect, c.id) for c in choices]
    return [Alternative(Choice(id, label), effects)]


def _under(id: str, label: Word, choice: Choice, asks: Word) -> Choice:
    if choice.label is None:
        return replace(choice, id=id, label=label, description=asks)
    return replace(choice, id=f"{id}:{choice.id}" if choice.id else id, group=label)


def _source(prompt: Prompt) -> Source:
    return prompt.source or Source()


class _Choose(PromptType):
    """Asks someone to pick among options, or to answer one effect that needs to know more."""

    lifetime = "debt"

    def _alternatives(self, game: Game, prompt: Prompt) -> list[Alternative]:
        first, options = prompt.effects[0], dict[tuple[str, str], list[Effect]]()
        for effect in prompt.effects:
            # The prompt went to the first effect's target, so `who` must not be applied again.
            who = None if effect.who in (first.who, "self") else effect.who
            bare = effect.replace(
                option=None, picks=None, optional=False, who=who, after_key=None, if_held=None
            )
            options.setdefault(effect.option_identity, []).append(bare)
        found = []
        for number, ((option, _), effects) in enumerate(options.items(), 1):
            id = f"option-{number}" if option else first.do
            label = game.ruleset.word(option) or Phrase("choice-take-it")
            # An answer has only one text, so options that are picked together ask their own
            # questions in later prompts.
            found += (
                [Alternative(Choice(id, label), effects)]
                if first.picks
                else alternatives(game, id, label, effects, _source(prompt), to=self.to)
            )
        if first.option:
            return found[:_MOST_CHOICES]
        return [replace(each, choice=replace(each.choice, group=None)) for each in found]

    def about(self, game: Game, prompt: Prompt) -> dict[str, Word]:
        first = prompt.effects[0]
        asks = "picks" if first.picks else "option" if first.option or first.optional else first.do
        return {"source": _source(prompt).caption, "asks": asks, "picks": first.picks}

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        choices, first = (
            [each.choice for each in self._alternatives(game, prompt)],
            prompt.effects[0],
        )
        if len(choices) == 1 and choices[0].needs_text and not (first.option or first.optional):
            return Offer(can_skip=False, needs_text=True, text_length=choices[0].text_length)
        if first.picks:
            count = min(first.picks, len(choices))
            return Offer(tuple(choices), least=count, most=count, can_skip=first.optional)
        return one_of(*choices, or_none=first.optional)

    def is_moot(self, game: Game, prompt: Prompt) -> bool:
        return not self._alternatives(game, prompt)

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        if reply.choice or not prompt.effects[0].optional:
            offered = self._alternatives(draft.game, prompt)
            chosen = [each for each in offered if each.choice.id in reply.choices] or offered[:1]
            for each in chosen:
                each.take(draft, _source(prompt), reply)


class Choose(_Choose):
    name, to = "choice", "character"


class KeeperChooses(_Choose):
    name, kind, to = "keeper_choice", "choice", "keeper"


class _Asked(PromptType):
    lifetime = "debt"

    def about(self, game: Game, prompt: Prompt) -> dict[str, Word]:
        question = game.ruleset.word(prompt.effects[0].text)
        return {"source": _source(prompt).caption, "question": question}


class Asked(_Asked):
    name, to = "ask", "character"


class KeeperAsked(_Asked):
    """The Keeper answers in words, or with something prepared if the effect offers any."""

    name, kind, to = "ask_keeper", "ask", "keeper"

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        effect = prompt.effects[0]
        choices = EFFECT_KINDS[effect.do].choices(game, effect, _source(prompt)) or ()
        return one_of(*(choice for choice in choices if choice is not WRITTEN), or_none=True)

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        if reply.choice:
            effect, answer = prompt.effects[0], Answer(reply.choice, reply)
            EFFECT_KINDS[effect.do].apply(draft, effect, _source(prompt), answer)


class ExtraClue(GiveClue):
    name, kind = "extra_clue", "clue"


class OwnExtraClue(WriteClue):
    name, kind, to = "own_extra_clue", "clue", "character"


class ArcClue(GiveClue):
    name, kind = "find_arc_clue", "clue"


class OwnArcClue(WriteClue):
    name, kind, to = "own_arc_clue", "clue", "character"
