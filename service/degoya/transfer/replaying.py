"""Replays an export file, trusting none of it."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC
from itertools import islice
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from degoya.engine.reading.sizes import Difference, differences
from degoya.fairness.long_work import each_from_thread
from degoya.game.dice import Roll, dice_in, keep, total_of
from degoya.game.erasing.erasers import ERASE_WORDS
from degoya.game.events.erasing import WordsErased
from degoya.game.events.table import CampaignStarted, Undone
from degoya.game.events.talk import Withheld
from degoya.game.history import Entry, follow
from degoya.game.invariants import StructureCheck
from degoya.game.names import plain_name
from degoya.game.phrase import Phrase, Refusal
from degoya.game.registry.commands import COMMANDS
from degoya.game.state.campaign import COLLECTIONS, Game, State
from degoya.rulesets import new_state
from degoya.store.formats import FORMAT, parse_events, with_plain_names
from degoya.transfer.archive import WITHHELD, EntryHeading, Heading
from degoya.transfer.limits import check_limits
from degoya.transfer.members import Source
from degoya.transfer.replay_memory import ReplayMemory, SeenIds
from degoya.transfer.ruleset_files.checks import checked
from degoya.transfer.scanning import Outline
from degoya.views.campaign import CampaignView
from degoya.views.log import prompt_changes
from degoya.views.plays import PromptView
from degoya.views.problems import invalid
from degoya.views.viewer import Viewer

_MOST_IN_PLAY = 10_000
_OF_PARTS = set(COLLECTIONS.values())
_MISSING = (LookupError, AttributeError, StopIteration, ValueError)
_NOT_THERE = "it is about something that does not exist at that point"


def _refusal(why: Phrase) -> Refusal:
    return Refusal.invalid("file", why)


def _malformed(error: ValidationError, version: int | None = None) -> Refusal:
    first = Refusal.all_invalid(invalid(error).errors[:1]).phrase
    return _refusal(Phrase("archive-malformed", version=version and str(version), cause=first))


def _inconsistent(version: int, cause: str) -> Refusal:
    return _refusal(Phrase("archive-inconsistent", version=str(version), cause=cause))


def _refuse(version: int, faults: Iterable[str]) -> None:
    for fault in faults:
        raise _inconsistent(version, fault)


@dataclass(frozen=True)
class OpenArchive:
    source: Source
    outline: Outline
    heading: Heading
    campaign_bytes: int

    @classmethod
    def of(cls, source: Source, outline: Outline, campaign_bytes: int) -> "OpenArchive":
        format = outline.heading.get("format_version")
        if isinstance(format, int) and format > FORMAT:
            raise _refusal(Phrase("archive-newer", format=str(format)[:20], known=FORMAT))
        try:
            heading = Heading.model_validate(outline.heading)
        except ValidationError as error:
            raise _malformed(error) from None
        if heading.version != outline.count:
            raise _refusal(
                Phrase("archive-count", said=str(heading.version), held=str(outline.count))
            )
        if heading.checksum not in (None, str(outline.checksum)):
            raise _refusal(Phrase("archive-checksum"))
        return cls(source, outline, heading, campaign_bytes)

    def own_seat(self, state: State) -> str:
        return self.heading.keeper_seat_id

    def history(self) -> AsyncIterator[tuple[State, Entry]]:
        return each_from_thread(self._batches())

    def _batches(self) -> Iterator[list[tuple[State, Entry]]]:
        state, ids = new_state(), SeenIds()
        memory = ReplayMemory(state, self.outline.undo_targets, self.campaign_bytes)
        structure = StructureCheck(state)

        def step(given: Any) -> tuple[State, Entry]:
            nonlocal state
            before, version = state, state.version + 1
            try:
                state, entry = self._follow(before, given, memory.past)
                if not ids.add(entry.id):
                    raise _inconsistent(version, "its id is that of an earlier entry")
                changes = list(differences(before, state))
                memory.take(state, entry, changes)
                _refuse(version, _state_faults(structure, state, changes))
                _refuse(version, _first(_prompt_faults(state, entry)))
                if version == self.heading.version:
                    _refuse(version, _first(self._final_faults(state)))
            except _MISSING:
                raise _inconsistent(version, _NOT_THERE) from None
            return state, entry

        for batch in self.source.batches():
            yield [step(member.value) for member in batch if member.name == "entries"]

    def _follow(self, state: State, given: Any, past: Mapping[int, Game]) -> tuple[State, Entry]:
        entry = self._entry(given, state.version + 1)
        _refuse(state.version + 1, _entry_faults(entry, state))
        try:
            return follow(state, entry, past), entry
        except (*_MISSING, Refusal):
            raise _inconsistent(entry.version, _NOT_THERE) from None

    def _entry(self, given: Any, version: int) -> Entry:
        try:
            listed = given.pop("events", None) if isinstance(given, dict) else None
            heading = EntryHeading.model_validate(given)
            events = parse_events(to_json(listed), self.heading.format_version)
            if check_limits(events):
                events = with_plain_names(events)
            at = heading.at.astimezone(UTC)
        except ValidationError as error:
            raise _malformed(error, version) from None
        except (ValueError, RecursionError):
            raise _inconsistent(version, "its events are not of the file's format") from None
        except Refusal as refusal:
            why = Phrase("archive-malformed", version=str(version), cause=refusal.phrase)
            raise _refusal(why) from None
        except OverflowError:
            raise _inconsistent(version, "its time is out of range") from None
        return Entry(**vars(heading.replace(at=at)), events=events, result_id=None)

    def _final_faults(self, state: State) -> Iterator[str]:
        seat = state.table.seats.get(self.heading.keeper_seat_id)
        if seat is None or seat.role != "keeper":
            yield "keeper_seat_id is not a Keeper's seat"
        if state.table.name != plain_name(self.heading.name):
            yield "the file's name for the campaign is not the log's"
        CampaignView.of(Viewer("", state, seat))


def _adds_up(roll: Roll) -> bool:
    if not roll.dice:
        return roll.total is None and not roll.kept and bool(roll.entered or roll.sources)
    is_kept = len(roll.dice) == dice_in(roll.mode) and roll.kept == keep(roll.dice, roll.mode)
    return is_kept and roll.total == total_of(roll.kept, roll.modifiers)


def _start_faults(start: CampaignStarted, before: State) -> Iterator[str]:
    if before.version:
        yield "it starts the campaign again"
    elif start.own_file:
        try:
            checked(start.own_file)
        except Refusal as refusal:
            raise _refusal(Phrase("archive-ruleset", cause=refusal.phrase)) from None
    elif start.ruleset not in before.rulesets_on_offer():
        yield f"it starts a game that this server does not have: {start.ruleset}"


def _entry_faults(entry: Entry, before: State) -> Iterator[str]:
    command = COMMANDS.get(entry.command)
    if entry.version != before.version + 1:
        yield f"it calls itself version {entry.version}"
    if entry.command == WITHHELD and entry.version > 1:
        if entry.seat_id or entry.events[:1] != (Withheld(),):
            yield "it is called withheld, and is not"
    elif entry.command == ERASE_WORDS and entry.version > 1:
        if entry.seat_id or entry.events != (WordsErased(),):
            yield "it is called an erasure, and is not"
    elif command is None or not (entry.events or entry.command == "update_character"):
        # Format 1 wrote no event for an edit that left the items as they were.
        yield "it is no command"
    elif (entry.command == "create_campaign") != (entry.version == 1):
        yield "a campaign is created once, by its first entry"
    elif entry.seat_id and (command.spec.anonymous or entry.seat_id not in before.table.seats):
        yield "its seat could not have sent it"
    for place, event in enumerate(entry.events):
        if isinstance(event, CampaignStarted):
            yield from _start_faults(event, before)
        if isinstance(event, Undone) and (place or not 1 <= event.to_version < before.version):
            yield "it undoes to a version that cannot be gone back to"
        if event.audience == "keeper" and not event.secret:
            yield "it shows the table a Keeper's secret"
        if (roll := event.__dict__.get("roll")) and not _adds_up(roll):
            yield "its dice do not add up"


def _state_faults(structure: StructureCheck, state: State, changes: list[Difference]) -> list[str]:
    if len(state.game.moves) + len(state.game.prompts) > _MOST_IN_PLAY:
        return ["there are too many open moves and prompts"]
    changed = [each for each in changes if each.name in _OF_PARTS]
    added = [part for each in changed for part in each.added]
    return structure.faults(state, added, [part for each in changed for part in each.removed])


def _prompt_faults(state: State, entry: Entry) -> Iterator[str]:
    """Render each new prompt, because one that cannot be shown would break every read."""
    viewer = Viewer("", state, None)
    for id in prompt_changes(entry)[0]:
        if prompt := state.game.prompts.get(id):
            PromptView.of(viewer, prompt)
        else:
            yield _NOT_THERE


def _first(faults: Iterator[str]) -> list[str]:
    try:
        return list(islice(faults, 1))
    except (*_MISSING, RuntimeError, Refusal):  # A generator turns StopIteration into RuntimeError.
        return [_NOT_THERE]
