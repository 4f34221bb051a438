"""Clues: preparing them, finding them, and the prompts that ask for one."""

from degoya.game.events.mysteries import ClueFound
from degoya.game.fields import PlacedClueFields
from degoya.game.framework.checker import RuleChecker
from degoya.game.framework.command import Command, command
from degoya.game.framework.draft import Draft
from degoya.game.framework.editing import Editable, add, check_room, make
from degoya.game.framework.prompt_types import (
    PROMPT_TYPES,
    Choice,
    Offer,
    PromptType,
    Reply,
    close,
    concerned,
    one_of,
)
from degoya.game.framework.revealing import Reveal
from degoya.game.model import NAME_LENGTH, Flag, Id
from degoya.game.phrase import Phrase, Word
from degoya.game.rules.lore import LORE_REVEAL
from degoya.game.rules.tapes import find_tape, prepared_tapes
from degoya.game.rules.unseen import hold_back_if_unseen
from degoya.game.state.campaign import Game
from degoya.game.state.parts import Character, Clue, Lore, Mystery, Tape
from degoya.game.state.play import Prompt


def find_clue(
    draft: Draft, clue: Clue, *, finder: Character | None = None, settle: bool = False
) -> None:
    """Show a Clue to the table. With `settle`, this also closes the oldest prompt that asks the
    Keeper for a Clue, and by default the character who earned that prompt is the finder."""
    game, known = draft.game, CLUE_REVEAL.is_heard(draft.game, clue)
    if clue.id not in game.clues:
        check_room(draft.state, clue)
    owed = (p for p in game.prompts.values() if isinstance(PROMPT_TYPES[p.ask], GiveClue))
    debt = next((p for p in owed if _is_of_arc(p) == clue.arc), None) if settle and known else None
    finder = finder or game.characters.get(clue.found_by or "")
    if debt and not finder:
        finder = concerned(game, debt)
    found = clue.replace(status="found", found_by=finder.id if finder else None)
    mystery = game.mysteries[clue.mystery_id].title if clue.mystery_id else None
    event = ClueFound(
        clue_id=clue.id,
        clue=clue.text,
        mystery=mystery,
        record=found,
        found_by=found.found_by,
        arc=clue.arc,
    )
    draft.emit(event, secret=not known)
    if debt:
        close(draft, debt)
    hold_back_if_unseen(draft, found, finder)


CLUE_REVEAL: Reveal[Clue] = Reveal("status", "prepared", "found", find_clue)


def _placed(draft: Draft, clue: Clue) -> Clue:
    if clue.mystery_id:
        draft.find(draft.game.mysteries, clue.mystery_id, "mystery")
    if clue.found_by:
        draft.find(draft.game.characters, clue.found_by, "character")
    return clue


@command(
    "POST /clues",
    by="keeper",
    result="clue",
    is_edit=True,
    example={"text": "A test card, drawn from memory in crayon", "status": "found"},
)
class AddClue(PlacedClueFields, Command):
    """Prepare a Clue, or add one as found."""

    settle: Flag = True
    """Whether a Clue that is added as found settles the oldest Clue that the Keeper owes."""

    def run(self, draft: Draft) -> str:
        clue = _placed(draft, make(draft, Clue, self))
        if clue.status == "found":
            find_clue(draft, clue, settle=self.settle)
        else:
            add(draft, clue)
        return clue.id


def may_reveal(checker: RuleChecker, clue: Clue) -> None:
    checker.keeper_only()
    checker.require(clue.status == "prepared", "clue_found", Phrase("refusal-clue-found"))
    presented = CLUE_REVEAL.is_heard(checker.game, clue)
    checker.require(presented, "mystery_not_active", Phrase("refusal-mystery-not-active"))


@command(
    "POST /clues/{clue_id}/reveal",
    by="keeper",
    result="clue",
    refusals=("clue_found", "mystery_not_active"),
    example={"settle": True},
)
class RevealClue(Command):
    """Show a prepared Clue to the table."""

    clue_id: Id
    settle: Flag = True
    """Whether this settles the oldest Clue that the Keeper owes."""
    found_by: Id | None = None
    """The character who finds it. By default, the one who was owed it."""

    def run(self, draft: Draft) -> str:
        clue = draft.find(draft.game.clues, self.clue_id, "clue")
        may_reveal(draft, clue)
        finder = draft.character(self.found_by) if self.found_by else None
        find_clue(draft, clue, finder=finder, settle=self.settle)
        return clue.id


def _likely_homes(game: Game) -> list[Mystery]:
    """The mysteries that a new Clue goes to by default. The campaign's arc counts only if no other
    mystery is active."""
    active = game.active_mysteries()
    return [mystery for mystery in active if not mystery.campaign_arc] or active


def _is_unattached(prompt: Prompt) -> bool:
    return any(effect.unattached for effect in prompt.effects)


def _is_of_arc(prompt: Prompt) -> bool:
    return any(effect.arc for effect in prompt.effects)


def _prepared_clues(game: Game, *, arc: bool, attached: bool = True) -> list[Choice]:
    active = game.active_mysteries() if attached else []
    homes: dict[str | None, str | None] = {mystery.id: mystery.title for mystery in active}
    homes[None] = None
    waiting = (c for c in game.clues.values() if c.status == "prepared" and c.arc == arc)
    return [Choice(c.id, c.text, homes[c.mystery_id]) for c in waiting if c.mystery_id in homes]


def _new_arc_clue(draft: Draft, text: str, *, attached: bool = True) -> Clue:
    """Make a Clue of the arc, attached to the mystery in play if there is only one. Nobody is asked
    to pick a mystery, since such a Clue counts on the same Questions whichever it is attached
    to."""
    homes = _likely_homes(draft.game) if attached else []
    home = homes[0].id if len(homes) == 1 else None
    return Clue(id=draft.new_id("clue"), text=text, mystery_id=home, arc=True, origin="play")


class WriteClue(PromptType):
    kind, lifetime = "clue", "debt"

    def prepared(self, game: Game, prompt: Prompt) -> list[Choice]:
        return []

    def about(self, game: Game, prompt: Prompt) -> dict[str, Word]:
        move = game.moves.get(prompt.move_id or "")
        source = prompt.source or (move.source if move else None)
        return {
            "search": move.words if move and move.kind in ("meddling", "special") else None,
            "source": source.caption if source else None,
            "unattached": _is_unattached(prompt),
        }

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        prepared = self.prepared(game, prompt)
        if _is_unattached(prompt) or _is_of_arc(prompt):
            most = min(len(prepared), 1)
            return Offer(tuple(prepared), 0, most, can_skip=False, needs_text=not prepared)
        new = [
            Choice(m.id, Phrase("choice-new-clue", mystery=m.title), m.title, needs_text=True)
            for m in game.active_mysteries()
        ]
        choices, least = (*prepared, *new), int(len(_likely_homes(game)) > 1)
        return Offer(choices, least, min(len(choices), 1), can_skip=False, needs_text=not prepared)

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        clue = draft.game.clues.get(reply.choice or "")
        if clue is None and _is_of_arc(prompt):
            clue = _new_arc_clue(draft, reply.words, attached=not _is_unattached(prompt))
        elif clue is None:
            homes = [] if _is_unattached(prompt) else _likely_homes(draft.game)
            home = reply.choice or next((mystery.id for mystery in homes), None)
            clue = Clue(id=draft.new_id("clue"), text=reply.words, mystery_id=home, origin="play")
        find_clue(draft, clue, finder=concerned(draft.game, prompt))


class GiveClue(WriteClue):
    name, to = "clue", "keeper"

    def prepared(self, game: Game, prompt: Prompt) -> list[Choice]:
        return _prepared_clues(game, arc=_is_of_arc(prompt), attached=not _is_unattached(prompt))


def _lore_choices(game: Game) -> list[Choice]:
    lore, group = (
        (each for each in game.lore.values() if each.status == "prepared"),
        Phrase("thing-lore"),
    )
    new = Choice("lore", Phrase("choice-lore"), group, needs_text=True)
    return [*(Choice(each.id, each.text, group) for each in lore), new]


class Bonus(PromptType):
    name, to, lifetime = "bonus", "keeper", "debt"

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        tapes = prepared_tapes(game)
        if not game.ruleset.frames:
            return one_of(*_lore_choices(game))
        return one_of(
            *(Choice(tape.id, tape.title, Phrase("thing-tape")) for tape in tapes),
            Choice(
                "tape",
                Phrase("choice-tape"),
                Phrase("thing-tape"),
                needs_text=True,
                text_length=NAME_LENGTH,
            ),
            *_lore_choices(game),
        )

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        game, choice = draft.game, reply.choices[0]
        if choice == "lore":
            add(draft, Lore(id=draft.new_id("lore"), text=reply.words, origin="play"))
        elif choice == "tape":
            find_tape(draft, Tape(id=draft.new_id("tape"), title=reply.name, origin="play"))
        elif choice in game.lore:
            LORE_REVEAL.tell(draft, game.lore[choice])
        else:
            find_tape(draft, game.tapes[choice])


class ArcBonus(Bonus):
    """Asks the Keeper for a Clue of the arc, or else for a piece of lore."""

    name, kind = "arc_bonus", "bonus"

    def offer(self, game: Game, prompt: Prompt) -> Offer:
        group = Phrase("choices-arc-clues")
        clues = (Choice(each.id, each.label, group) for each in _prepared_clues(game, arc=True))
        new = Choice("clue", Phrase("choice-arc-clue"), group, needs_text=True)
        return one_of(*clues, new, *_lore_choices(game))

    def answer(self, draft: Draft, prompt: Prompt, reply: Reply) -> None:
        choice = reply.choices[0]
        clue = (
            _new_arc_clue(draft, reply.words) if choice == "clue" else draft.game.clues.get(choice)
        )
        if clue:
            find_clue(draft, clue, finder=concerned(draft.game, prompt))
        else:
            super().answer(draft, prompt, reply)


_CLUE = Editable(
    Clue, PlacedClueFields, "a Clue", "/clues", by="keeper", checked=_placed, reveal=CLUE_REVEAL
)
UpdateClue, RemoveClue = _CLUE.update_command(), _CLUE.remove_command()
