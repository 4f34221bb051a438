"""Moving the clock from step to step."""

from degoya.game.effects import Source
from degoya.game.events.clock import MysteriesHonoured, PhaseBegan, StepBegan
from degoya.game.events.tapes import TapeWatched
from degoya.game.framework.draft import Draft
from degoya.game.framework.effects import apply_effects
from degoya.game.framework.prompt_types import NARRATED, ask, is_asked, withdraw
from degoya.game.rules.counters import count_night
from degoya.game.rules.dusk import agreed_vote, decide_frame
from degoya.game.rules.elements import end_scenes
from degoya.game.rules.lasting import lapse
from degoya.game.rules.rolling import close_all_rolls
from degoya.game.rules.special import refresh_uses, unlock_moves
from degoya.game.rules.steps import BEHAVIOURS, is_passed_over, is_tape_decided
from degoya.game.rules.tapes import pass_fragments_on
from degoya.game.ruleset.order import Place
from degoya.game.state.campaign import Game, State
from degoya.game.state.play import Prompt, topic


def step_prompts(game: Game) -> list[Prompt]:
    return [prompt for prompt in game.prompts.values() if prompt.is_of_step]


def ask_for_step(draft: Draft) -> None:
    """Open the prompts that the current step still needs, and withdraw the step's other prompts."""
    pass_fragments_on(draft)
    game, place = draft.game, draft.game.place
    wants = [] if is_passed_over(game, place) else BEHAVIOURS[place.step.does].wants(game)
    wanted = {
        topic(*want): want
        for want in wants
        if topic(*want) not in game.clock.answered and is_asked(draft, want.ask)
    }
    for prompt in step_prompts(game):
        if wanted.pop(prompt.topic, None) is None:
            withdraw(draft, prompt)
    for want in wanted.values():
        ask(draft, want.ask, want.character_id, subject_id=want.subject_id)


def ends_unaided(state: State) -> bool:
    """Whether the step ends with no word from the Keeper, once nothing holds it up."""
    game, place = state.game, state.game.place
    ends, is_narrated = BEHAVIOURS[place.step.does].ends, state.table.settings.pace in NARRATED
    ends_itself = ends == "itself" or (ends == "aloud" and is_narrated)
    return ends_itself or is_passed_over(game, place)


def is_step_over(state: State) -> bool:
    game = state.game
    if not ends_unaided(state):
        return False
    return bool(game.present()) and not step_prompts(game) and not game.pending_moves()


def leave_step(draft: Draft, to: Place | None = None) -> None:
    """Go to the next step that is not passed over. With `to`, start looking there."""
    game, here = draft.game, draft.game.place
    if here.step.does == "vote" and not is_tape_decided(game) and (agreed := agreed_vote(game)):
        decide_frame(draft, agreed)
    start, fragment = (to.index, game.clock.fragment or 1) if to else _what_follows(game, here)
    order = game.ruleset.order
    places = order.places
    # Every order of play has a step that is never passed over, so one round is enough.
    for index in range(start, start + len(places)):
        place = places[index % len(places)]
        if place.phase != game.clock.phase or index == len(places):
            _begin_phase(draft, place.phase)
        # A reckoning that opens its phase is held as the phase begins, even if a jump skips it.
        if place is order.reckoning and place is not order.find(place.phase):
            draft.emit(MysteriesHonoured(mystery_ids=game.clock.resolved))
        if not is_passed_over(game, place):
            break
    fragment = fragment if place.loop == here.loop else 1
    draft.emit(StepBegan(step=place.step.id, fragment=fragment if place.loop else None))
    apply_effects(draft, place.step.effects, Source(term=place.step.term))


def _what_follows(game: Game, here: Place) -> tuple[int, int]:
    """The index of the next step and the number of its fragment. The steps of a tape's loop repeat
    while it has fragments left."""
    tape, fragment = game.playing_tape(), game.clock.fragment or 1
    rest = game.ruleset.order.places[here.index + 1 : here.loop.stop]
    is_round_over = all(is_passed_over(game, place) for place in rest)
    if here.loop and is_round_over and tape and fragment < len(tape.fragments):
        return here.loop.start, fragment + 1
    return here.index + 1, fragment


def _begin_phase(draft: Draft, phase: str) -> None:
    clock, order = draft.game.clock, draft.game.ruleset.order
    close_all_rolls(draft)
    end_scenes(draft)
    if (tape := draft.game.playing_tape()) and clock.phase in order.phases_that("fragment"):
        draft.emit(TapeWatched(tape_id=tape.id, title=tape.title))
    # A jump from the last phase to the one that a campaign starts in may skip the first phase, but
    # still begins a new day.
    first, last = order.places[0].phase, order.places[-1].phase
    new_day = phase == first or (clock.phase, phase) == (last, order.start.phase)
    draft.emit(PhaseBegan(day=clock.day + new_day, phase=phase))
    lapse(draft, phase)
    if new_day:
        refresh_uses(draft, "day")
        count_night(draft)
        unlock_moves(draft, "dawn")
    if order.find(phase) is order.reckoning:
        draft.emit(MysteriesHonoured(mystery_ids=clock.resolved))
