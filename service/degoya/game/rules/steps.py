"""The behaviours that a ruleset's steps name: what each asks for, and when it ends."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from degoya.game.framework.checker import RuleChecker
from degoya.game.rules.answer import may_theorise
from degoya.game.rules.dawn import rewarding
from degoya.game.rules.dusk import agreed_vote
from degoya.game.rules.frames import chosen_frame, frame_now, is_possible, possible_frames
from degoya.game.rules.mysteries import is_caseload_full
from degoya.game.rules.special import is_usable
from degoya.game.rules.tapes import playing, spotlight_owed
from degoya.game.ruleset.order import Place
from degoya.game.ruleset.phases import Behaviour
from degoya.game.state.campaign import Game
from degoya.game.state.play import topic


class Want(NamedTuple):
    """A prompt that a step needs answered."""

    ask: str
    character_id: str | None = None
    subject_id: str | None = None


Wants = Callable[[Game], list[Want]]


def _nothing(game: Game) -> list[Want]:
    return []


def _each(ask: str) -> Wants:
    return lambda game: [Want(ask, character.id) for character in game.present()]


def _keeper(ask: str) -> Wants:
    return lambda game: [Want(ask)]


def _rewards(game: Game) -> list[Want]:
    return [Want("reward", c.id, m.id) for m in rewarding(game) for c in game.present()]


def _phase_moves(game: Game) -> list[Want]:
    return [
        Want("phase_move", move.character_id, move.id)
        for move in game.special_moves.values()
        if move.timing == game.clock.phase
        and is_usable(game, move)
        and game.characters[move.character_id].is_present
    ]


def is_tape_decided(game: Game) -> bool:
    return topic("tape_decision") in game.clock.answered


def _votes(game: Game) -> list[Want]:
    if is_tape_decided(game):
        return []
    owed = [want for want in _each("tape_vote")(game) if topic(*want) not in game.clock.answered]
    return owed or ([Want("tape_decision")] if agreed_vote(game) is None else [])


def _presenting(game: Game) -> list[Want]:
    tape = game.playing_tape()
    return [Want("assign_fragments", None, tape.id) if tape else Want("present_tape")]


def _fragment(game: Game) -> list[Want]:
    if game.clock.answered or not game.present():
        return []
    number = game.clock.fragment or 1
    return [Want("fragment", id) for id in playing(game).narrator_ids[number - 1 : number]]


def _scenes(game: Game) -> list[Want]:
    """The scene prompts of both the guided and the post pace. `ask_for_step` keeps only those of
    the table's own pace."""
    scene, is_owed = game.clock.scene, bool(spotlight_owed(game))
    in_turn = [Want("end_scene")] if scene else [Want("scene")] * is_owed
    ending = [Want("end_own_scene", c.id) for c in game.present() if c.id in scene]
    return [*in_turn, *[Want("scenes")] * is_owed, *ending]


def _always(game: Game) -> object:
    return True


def _has_room(game: Game) -> object:
    return not is_caseload_full(game)


def _can_theorise(game: Game) -> object:
    checker = RuleChecker.of(game)
    return any(checker.allows(may_theorise, question) for question in game.questions.values())


def _owes_key_scene(game: Game) -> object:
    owing = {prompt.character_id for prompt in game.asked("key_scene")}
    return any(character.id in owing for character in game.present())


def _has_tape_to_present(game: Game) -> object:
    frame = chosen_frame(game)
    return frame and (game.playing_tape() or is_possible(game, frame))


@dataclass(frozen=True)
class StepBehaviour:
    wants: Wants
    is_needed: Callable[[Game], object]
    ends: Literal["itself", "advance", "aloud"]
    """How the step ends: by `itself` once its prompts are answered, or on the Keeper's `advance`.
    `aloud` means `advance` at the quick pace, and `itself` at the others."""


# fmt: off
BEHAVIOURS: dict[Behaviour, StepBehaviour] = {
    "free_play":        StepBehaviour(_nothing,                  _always,              "advance"),
    "new_mystery":      StepBehaviour(_keeper("new_mystery"),    _has_room,            "itself"),
    "theories":         StepBehaviour(_nothing,                  _can_theorise,        "advance"),
    "phase_moves":      StepBehaviour(_phase_moves,              _phase_moves,         "itself"),
    "key_scenes":       StepBehaviour(_nothing,                  _owes_key_scene,      "advance"),
    "rewards":          StepBehaviour(_rewards,                  rewarding,            "itself"),
    "xp_questions":     StepBehaviour(_each("dawn_questions"),   _always,              "itself"),
    "choose_questions": StepBehaviour(_each("choose_questions"), _always,              "itself"),
    "plans":            StepBehaviour(_each("night_plan"),       _always,              "aloud"),
    "ask_each":         StepBehaviour(_each("step_each"),        _always,              "itself"),
    "ask_keeper":       StepBehaviour(_keeper("step_keeper"),    _always,              "itself"),
    "effects":          StepBehaviour(_nothing,                  _always,              "itself"),
    "vote":             StepBehaviour(_votes,                    possible_frames,      "itself"),
    "present":          StepBehaviour(_presenting,               _has_tape_to_present, "itself"),
    "fragment":         StepBehaviour(_fragment,                 _always,              "aloud"),
    "scenes":           StepBehaviour(_scenes,                   _always,              "aloud"),
}
# fmt: on


def is_passed_over(game: Game, place: Place) -> bool:
    step = place.step
    if step.frames and frame_now(game) not in step.frames:
        return True
    if place.loop and game.playing_tape() is None:
        return True
    return not BEHAVIOURS[step.does].is_needed(game)
