"""Undo, which takes the game back to an earlier version."""

from typing import Annotated

from pydantic import Strict

from degoya.game.events.headlines import Headline
from degoya.game.events.table import NotesWritten, Rewording, RulesReworded, Undone
from degoya.game.framework.checker import RuleChecker, refuse
from degoya.game.framework.command import Command, command
from degoya.game.framework.draft import Draft
from degoya.game.model import NOTES_LENGTH, Version
from degoya.game.phrase import Phrase, Refusal
from degoya.game.rules.campaign import change_settings
from degoya.game.state.campaign import Game, State

NAMED = 5
"""How many commands an undo's sentence names."""


def may_undo(checker: RuleChecker) -> None:
    checker.keeper_only()
    if not checker.game.last_command:
        refuse("nothing_to_undo", Phrase("refusal-nothing-to-undo"))


def _rewind_wording(draft: Draft, then: Game, now: Game) -> None:
    """Take back or restore the wording that packs brought, unless someone has changed it since. All
    other wording outlasts an undo."""
    wording = draft.state.table.wording
    undone = [
        c for at, each in now.pack_wording.items() if at not in then.pack_wording for c in each
    ]
    redone = [
        c for at, each in then.pack_wording.items() if at not in now.pack_wording for c in each
    ]
    steps = [(c.id, c.after, c.before) for c in reversed(undone)]
    texts: dict[str, str | None] = {}
    for id, old, new in (*steps, *((c.id, c.before, c.after) for c in redone)):
        if texts.get(id, wording.get(id)) == old:
            texts[id] = new
    if texts:
        draft.emit(RulesReworded(wording=tuple(Rewording(id=k, text=v) for k, v in texts.items())))


def _rewind_notes(draft: Draft, then: Game, now: Game) -> None:
    """Take back or restore the notes that a pack added, unless someone has changed them since. An
    undo leaves the Keeper's other notes alone."""
    notes = old = draft.state.table.keeper_notes
    for version, added in reversed(now.pack_notes.items()):
        if version not in then.pack_notes and added in notes:
            before, _, after = notes.rpartition(added)
            notes = before.removesuffix("\n\n") + after if before else after.removeprefix("\n\n")
    for version, added in then.pack_notes.items():
        if version not in now.pack_notes and added not in notes:
            notes = f"{notes}\n\n{added}".lstrip()
    if notes != old and len(notes) <= NOTES_LENGTH:
        draft.emit(NotesWritten(keeper_notes=notes))


def _rewind_settings(draft: Draft, then: Game, now: Game) -> None:
    """Take back or restore the settings that a pack set, unless someone has changed them since. An
    undo leaves other settings alone."""
    undone = [change for at, change in now.pack_settings.items() if at not in then.pack_settings]
    redone = [change for at, change in then.pack_settings.items() if at not in now.pack_settings]
    steps = [(c.after, c.before) for c in reversed(undone)] + [(c.before, c.after) for c in redone]
    settings = current = draft.state.table.settings
    for old, new in steps:
        kept = (name for name, value in settings if value == getattr(old, name))
        settings = settings.replace(**{name: getattr(new, name) for name in kept})
    if dict(settings) != dict(current):
        change_settings(draft, settings)


@command(
    "POST /undo",
    by="keeper",
    result="undo",
    refusals=("nothing_to_undo",),
    commits_alone=True,
    example={},
    until="finished",
)
class Undo(Command):
    """Rewind the game, prompts included, as a new version. Seats, who owns a character, settings
    and safety stay. Going to the version just before an undo takes that undo back."""

    to_version: Annotated[Version, Strict()] | None = None
    """By default, the version before the last game command that still stands."""

    def recalls(self, state: State) -> int | None:
        to = state.game.last_command - 1 if self.to_version is None else self.to_version
        return to if 1 <= to < state.version else None

    def run(self, draft: Draft) -> None:
        if self.to_version is None:
            may_undo(draft)
        if not draft.inputs.past:
            why = Phrase("invalid-earlier-version", latest=str(draft.state.version - 1))
            raise Refusal.invalid("to_version", why)
        [(to, then)], now = draft.inputs.past.items(), draft.game
        opened = tuple(id for id in then.prompts if id not in now.prompts)
        closed = tuple(id for id in now.prompts if id not in then.prompts)
        standing = draft.inputs.commands[::-1]
        undone = Undone(
            to_version=to,
            prompts_opened=opened,
            prompts_closed=closed,
            taken_back=tuple(Headline.of(entry.events) for entry in standing[:NAMED]),
            and_earlier=len(standing) > NAMED,
            restores=now.rewound_to(to) is not None,
        )
        draft.emit(undone)
        _rewind_wording(draft, then, now)
        _rewind_notes(draft, then, now)
        _rewind_settings(draft, then, now)
