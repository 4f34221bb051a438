"""A game's phases, laid out as one round of steps for the clock to follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from degoya.game.ruleset.phases import Behaviour, PhaseRule, StepRule

# A game with no phases stays at this one step. Its ids are those of Public Access, so that a client
# which knows only those can still read the campaign.
_NO_CLOCK = PhaseRule(id="day", steps=(StepRule(id="day_play"),))


@dataclass(frozen=True, slots=True)
class Place:
    """One step, and where it stands in the order of play."""

    index: int
    phase: str
    step: StepRule
    loop: range
    """The indexes of the steps that repeat for each fragment of a tape, if this is one of them."""


class OrderOfPlay:
    def __init__(self, phases: Sequence[PhaseRule], first_step: str | None) -> None:
        self.phases = {phase.id: phase for phase in phases}
        """The game's phases, by id. A game with no clock has none."""
        self.places: list[Place] = []
        for phase in phases or (_NO_CLOCK,):
            self._lay_out(phase)
        self.by_step = {place.step.id: place for place in self.places}
        self.start = self.by_step[first_step] if first_step else self.places[0]

    @cached_property
    def reckoning(self) -> Place | None:
        """The day's first step that gives Rewards or XP. They are given for what was achieved
        before this step."""
        behaviours = ("rewards", "xp_questions")
        return next((place for place in self.places if place.step.does in behaviours), None)

    def _lay_out(self, phase: PhaseRule) -> None:
        loop, behaviours = range(0), [step.does for step in phase.steps]
        for at, step in enumerate(phase.steps):
            index = len(self.places)
            if step.does == "fragment":
                loop = range(index, index + 1 + (behaviours[at + 1 : at + 2] == ["scenes"]))
            self.places.append(Place(index, phase.id, step, loop if index in loop else range(0)))

    def phases_that(self, *do: Behaviour) -> list[str]:
        """The ids of the phases that have a step with one of these behaviours, in order."""
        return list(dict.fromkeys(place.phase for place in self.places if place.step.does in do))

    def find(self, phase_or_step: str) -> Place | None:
        """The step with this id, or else the first step of the phase with it."""
        in_phase = (place for place in self.places if place.phase == phase_or_step)
        return self.by_step.get(phase_or_step) or next(in_phase, None)
