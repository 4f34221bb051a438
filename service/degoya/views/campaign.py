"""The table, the clock, and the campaign as a whole."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Self

from degoya.game.basics import Phase, Step
from degoya.game.model import Locale
from degoya.game.rules.advance import may_advance, waiting_for
from degoya.game.rules.arc import may_take_arc
from degoya.game.rules.ending import is_arc_resolved, may_end, may_reopen, waiting_at_end
from degoya.game.rules.frames import frame_now
from degoya.game.rules.rolling import may_enter_dice
from degoya.game.rules.safety import may_acknowledge
from degoya.game.rules.sessions import may_end_session
from degoya.game.rules.tapes import spotlight_owed
from degoya.game.rules.undo import may_undo
from degoya.game.ruleset.phases import NO_FRAME
from degoya.game.state.campaign import Role, Seat
from degoya.game.state.parts import Boundary, BoundaryKind
from degoya.views.characters import CharacterView
from degoya.views.counters import CounterView
from degoya.views.mysteries import ClueView, LoreView, MysteryView, TapeView
from degoya.views.plays import MoveView, PromptView, has_stake_in_move, has_stake_in_prompt
from degoya.views.talk import XCardView
from degoya.views.theory_drafts import TheoryDraftView, drafted_questions
from degoya.views.unread import ReadMarkView
from degoya.views.values import SettingsView
from degoya.views.viewer import View, Viewer

CampaignStatus = Literal["playing", "finished"]


def _status(viewer: Viewer) -> CampaignStatus:
    return "finished" if viewer.game.stage == "finished" else "playing"


class SeatView(View):
    """A place at the table."""

    id: str
    name: str
    label: str
    """The name, with a number if an earlier seat has it too."""
    role: Role
    user_ids: list[str]
    """The calling account's own `Degoya-User`s who sit here. Nobody else sees them."""

    @classmethod
    def of(cls, viewer: Viewer, seat: Seat) -> Self:
        users = list(viewer.users.get(seat.id, ()))
        label = viewer.state.table.label(seat)
        return cls(id=seat.id, name=seat.name, label=label, role=seat.role, user_ids=users)


class BoundaryView(View):
    """A line (it does not happen) or a veil (it happens off screen)."""

    id: str
    kind: BoundaryKind
    text: str

    @classmethod
    def of(cls, viewer: Viewer, boundary: Boundary) -> Self:
        return cls(id=boundary.id, kind=boundary.kind, text=boundary.text)


class PlaceView(View):
    """The caller's place at the table. An account that reads through its users has no seat."""

    seat_id: str | None
    role: Role

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        seat = viewer.seat
        return cls(seat_id=seat.id, role=seat.role) if seat else cls(seat_id=None, role="spectator")


class ClockView(View):
    """Where the table is in the order of play."""

    day: int
    has_phases: bool
    """False in a game with no clock, which stays at the phase `day` and the step `day_play`."""
    phase: Phase | str
    phase_name: str
    step: Step | str
    step_name: str
    session: int
    frame: str | None
    """The id of the night's frame, once the table has chosen one."""
    tape_id: str | None
    fragment: int | None
    """The number of the playing tape's present fragment, counted from 1."""
    spotlight: tuple[str, ...]
    """The characters in the present scene."""
    spotlight_owed: list[str]
    """The characters who have not had the spotlight this round."""
    waiting_for: str
    """A sentence that says what the table is waiting for, and from whom."""
    can_advance: bool
    can_end_session: bool

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        clock, tape, words = viewer.game.clock, viewer.game.playing_tape(), viewer.words
        has_phases, frame = bool(viewer.game.ruleset.order.phases), frame_now(viewer.game)
        return cls(
            day=clock.day,
            has_phases=has_phases,
            phase=clock.phase,
            phase_name=words.term(f"phase-{clock.phase}" if has_phases else "phase-none"),
            step=clock.step,
            step_name=words.term(f"step-{clock.step}" if has_phases else "step-none"),
            frame=None if frame == NO_FRAME else frame,
            session=clock.session,
            tape_id=tape.id if tape else None,
            fragment=clock.fragment,
            spotlight=clock.scene,
            spotlight_owed=spotlight_owed(viewer.game),
            waiting_for=words.say(waiting_at_end(viewer.game, waiting_for(viewer.game))),
            can_advance=viewer.can(may_advance),
            can_end_session=viewer.can(may_end_session),
        )


class CampaignSummaryView(ReadMarkView):
    """A campaign in a list, with what waits there for the caller's seat."""

    id: str
    name: str
    version: int
    locale: Locale
    ruleset: str
    """The id of the game that the campaign plays."""
    status: CampaignStatus
    ruleset_name: str
    """The game's name, in the reader's language."""
    has_own_ruleset: bool
    """The game came from the table's own file, which may have kept a shipped game's id."""
    me: PlaceView
    clock: ClockView
    deleted_at: datetime | None

    @classmethod
    def of(cls, viewer: Viewer, mark: ReadMarkView, deleted_at: datetime | None = None) -> Self:
        shared = cls.model_fields.keys() & CAMPAIGN_FIELDS.keys()
        fields = {name: CAMPAIGN_FIELDS[name](viewer) for name in shared}
        return cls(**mark.__dict__ | fields, deleted_at=deleted_at)


class CampaignView(View):
    """A whole campaign, as the caller may see it."""

    id: str
    name: str
    version: int
    locale: Locale
    ruleset: str
    """The id of the game that the campaign plays."""
    status: CampaignStatus
    is_ending: bool
    """Play has stopped, and some epilogues are still to be told."""
    is_arc_resolved: bool
    """The campaign's arc is resolved, so this is the moment to offer the Keeper its end."""
    ruleset_name: str
    """The game's name, in the reader's language."""
    has_own_ruleset: bool
    """The game came from the table's own file, which may have kept a shipped game's id."""
    settings: SettingsView
    keeper_notes: str | None
    """The Keeper's notes on the campaign. Null for all but Keepers."""
    me: PlaceView
    clock: ClockView
    seats: list[SeatView]
    characters: list[CharacterView]
    mysteries: list[MysteryView]
    clues: list[ClueView]
    tapes: list[TapeView]
    lore: list[LoreView]
    counters: list[CounterView]
    moves: list[MoveView]
    """The moves that are still open."""
    prompts: list[PromptView]
    """The prompts that wait for an answer."""
    theory_drafts: list[TheoryDraftView]
    """The drafts for the Questions that are still open."""
    boundaries: list[BoundaryView]
    x_cards: list[XCardView]
    """The X-cards that no Keeper has acknowledged, oldest first."""
    can_acknowledge_x_card: bool
    can_enter_dice: bool
    can_undo: bool
    can_end: bool
    can_reopen: bool
    can_take_arc: bool
    """The caller can add the game's ready-made arc to the campaign."""

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        return cls(**{name: build(viewer) for name, build in CAMPAIGN_FIELDS.items()})


@dataclass(frozen=True)
class Each:
    """A list with one view for each record. `views/live` renders and patches them one by one."""

    view: Any
    records: Callable[[Viewer], Iterable[Any]]
    has_stake: Callable[[Viewer, Any], bool] = lambda viewer, record: True
    """False where the viewer sees a record as an onlooker does, and so can share its JSON."""

    def __call__(self, viewer: Viewer) -> list[View]:
        views = []
        for record in self.records(viewer):
            views.append(self.view.of(viewer, record))
        return views


CAMPAIGN_FIELDS: dict[str, Callable[[Viewer], Any]] = {
    "id": lambda viewer: viewer.campaign_id,
    "name": lambda viewer: viewer.state.table.name,
    "version": lambda viewer: viewer.state.version,
    "locale": lambda viewer: viewer.state.table.locale,
    "ruleset": lambda viewer: viewer.game.base_ruleset.id,
    "status": _status,
    "is_ending": lambda viewer: viewer.game.stage == "epilogues",
    "is_arc_resolved": lambda viewer: is_arc_resolved(viewer.game),
    "ruleset_name": lambda viewer: viewer.words.term("game-name"),
    "has_own_ruleset": lambda viewer: viewer.game.base_ruleset.own is not None,
    "settings": lambda viewer: viewer.state.table.settings,
    "keeper_notes": lambda viewer: viewer.secret(viewer.state.table.keeper_notes),
    "me": PlaceView.of,
    "clock": ClockView.of,
    "seats": Each(SeatView, lambda viewer: viewer.state.table.seats.values()),
    "characters": Each(CharacterView, lambda viewer: viewer.game.characters.values()),
    "mysteries": Each(MysteryView, lambda viewer: viewer.seen(viewer.game.mysteries)),
    "clues": Each(ClueView, lambda viewer: viewer.seen(viewer.game.clues)),
    "tapes": Each(TapeView, lambda viewer: viewer.seen(viewer.game.tapes)),
    "lore": Each(LoreView, lambda viewer: viewer.seen(viewer.game.lore)),
    "counters": Each(CounterView, lambda viewer: viewer.seen(viewer.game.counters)),
    "moves": Each(
        MoveView,
        lambda viewer: [move for move in viewer.game.moves.values() if move.is_open],
        has_stake_in_move,
    ),
    "prompts": Each(PromptView, lambda viewer: viewer.game.prompts.values(), has_stake_in_prompt),
    "theory_drafts": Each(TheoryDraftView, drafted_questions),
    "boundaries": Each(BoundaryView, lambda viewer: viewer.state.table.boundaries.values()),
    "x_cards": Each(XCardView, lambda viewer: viewer.state.table.x_cards),
    "can_acknowledge_x_card": lambda viewer: viewer.can_still(may_acknowledge),
    "can_enter_dice": lambda viewer: viewer.can(may_enter_dice),
    "can_undo": lambda viewer: viewer.can_still(may_undo),
    "can_end": lambda viewer: viewer.can(may_end),
    "can_reopen": lambda viewer: viewer.can_still(may_reopen),
    "can_take_arc": lambda viewer: viewer.checker.is_keeper and viewer.can(may_take_arc),
}
"""How each field of `CampaignView` is built."""
