"""What can be done to a move that is under way: lifting, cancelling, correcting or voiding it."""

from collections.abc import Iterator
from dataclasses import replace

from degoya.game.actions.action import Action, Actor, offers_for
from degoya.game.actions.forms import number_field, pick_one
from degoya.game.actions.rolls import sentences, stakes_of
from degoya.game.basics import ABILITIES
from degoya.game.dice import lifted
from degoya.game.framework.prompt_types import Choice
from degoya.game.phrase import Phrase, Word
from degoya.game.rules.keys import TurnKey, lifts_with, may_offer, may_spend_keys_on, takes_everyone
from degoya.game.rules.moves import CancelMove, CorrectMove, may_cancel, may_correct
from degoya.game.rules.rolling import open_roll
from degoya.game.rules.turning import key_choices
from degoya.game.rules.voiding import VoidMove, may_void
from degoya.game.state.campaign import State, special_move
from degoya.game.state.parts import Character
from degoya.game.state.play import Move


def _gain(actor: Actor, move: Move) -> Word:
    """The tier that a Key would lift the roll to, and what that tier gives."""
    tier, special = lifted(open_roll(move).tier, 1), special_move(actor.game, move.special_move_id)
    outcome = special.outcome(tier) if special and actor.sees(special) else None
    gives: Word = outcome.text if outcome else None
    if move.rule_id:
        gives = Phrase(f"{move.term}-{tier}")
    return sentences(Phrase("action-key-text", tier=Phrase(f"tier-{tier}")), gives)


def _key_choices(state: State, character: Character) -> list[Choice]:
    return key_choices(state.game, character)


@offers_for(TurnKey, lambda actor: actor.with_retired)
def _lifts(actor: Actor, character: Character) -> Iterator[Action]:
    game = actor.game
    for move in game.moves_open_to(character.id):
        if not actor.allows(may_spend_keys_on, move, character):
            continue
        # These Keys can all be turned, so only the roll and its pledges can rule one out.
        keys = [
            key
            for key in actor.derive(_key_choices, character)
            if lifts_with(game, move, key.id)
            and (not move.pledges or actor.allows(may_offer, move, character, key.id))
        ]
        tier, is_shared = open_roll(move).tier, takes_everyone(game, move)
        has_pledged = any(pledge.character_id == character.id for pledge in move.pledges)
        is_pressing = tier != "strong_hit" and not has_pledged
        yield Action(
            "key",
            Phrase("action-key"),
            {"move_id": move.id, "character_id": character.id},
            [pick_one("key_id", Phrase("action-field-key"), keys)],
            identity=tier,
            text=sentences(
                stakes_of(actor, move),
                _gain(actor, move),
                Phrase("action-key-shared") if is_shared and len(game.present()) > 1 else None,
            ),
            priority=actor.priority_for(character, "waiting" if is_pressing else "usual"),
            character=character,
            move_id=move.id,
        )


def _on(actor: Actor, move: Move, label: Word) -> Action:
    character = actor.game.characters[move.character_id]
    return Action(
        "keeper" if move.roll else "move",
        label,
        {"move_id": move.id},
        text=stakes_of(actor, move),
        priority="aside",
        character=character,
        move_id=move.id,
    )


@offers_for(CancelMove, lambda actor: actor.game.pending_moves())
def _cancellations(actor: Actor, move: Move) -> Iterator[Action]:
    if actor.allows(may_cancel, move):
        yield _on(actor, move, Phrase("action-cancel"))


@offers_for(CorrectMove, lambda actor: actor.game.open_rolls())
def _corrections(actor: Actor, move: Move) -> Iterator[Action]:
    if actor.allows(may_correct, move):
        roll = open_roll(move)
        added = sum(term.value for term in roll.modifiers if term.source == "modifier")
        label = Phrase("action-field-modifier")
        fields = [number_field(CorrectMove, "modifier", label, default=added)]
        if roll.ability:
            abilities = (Choice(id, Phrase(f"ability-{id}")) for id in ABILITIES)
            label = Phrase("action-field-ability")
            fields.insert(0, pick_one("ability", label, abilities, default=(roll.ability,)))
        yield replace(_on(actor, move, Phrase("action-correct")), fields=fields)


@offers_for(VoidMove, lambda actor: actor.game.open_rolls())
def _voidings(actor: Actor, move: Move) -> Iterator[Action]:
    if actor.allows(may_void, move):
        warning = Phrase("action-void-warning")
        yield replace(_on(actor, move, Phrase("action-void")), warning=warning)
