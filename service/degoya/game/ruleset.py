"""The game's names and numbers."""

from dataclasses import dataclass
from typing import Literal, get_args

Ability = Literal["vitality", "composure", "reason", "presence", "sensitivity"]
Tier = Literal["miss", "weak_hit", "strong_hit", "critical"]
MoveKind = Literal["day", "night", "meddling", "nostalgic", "answer", "special"]
Phase = Literal["dawn", "day", "dusk", "night"]
Step = Literal[
    "rewards", "dawn_questions", "choose_questions", "dawn_moves", "dawn_keys",
    "new_mystery", "day_play",
    "dusk_moves", "tape_vote", "night_plans", "dusk_keys", "present_tape",
    "night_play", "tape_fragment", "tape_scenes",
]  # fmt: skip
DawnQuestion = Literal[
    "mystery", "signals", "childhood", "vulnerability", "town", "monologue", "letting_go"
]

TIERS: tuple[Tier, ...] = get_args(Tier)
TIER_FLOORS: dict[Tier, int] = {"critical": 12, "strong_hit": 10, "weak_hit": 7}

STARTING_ABILITIES: dict[Ability, int] = {
    "vitality": 0,
    "composure": 1,
    "reason": 1,
    "presence": 0,
    "sensitivity": -1,
}
ABILITY_LIMIT = 3
MOST_CONDITIONS = 3
MOST_ACTIVE_MYSTERIES = 3
USUAL_FRAGMENTS = 4

DAWN_QUESTIONS: tuple[DawnQuestion, ...] = get_args(DawnQuestion)
AUTOMATIC_QUESTION: DawnQuestion = "mystery"
ELECTIVES = DAWN_QUESTIONS[2:]
ELECTIVES_MARKED = 2
XP_TRACK = 6

ADVANCEMENTS = {
    "ability-1": "ability",
    "ability-2": "ability",
    "move-1": "move",
    "move-2": "move",
    "custom-move": "move",
    "unmark-items": "items",
}

BIG_MAN_MOVE = "big-man"
BIG_MAN_ABILITY: Ability = "sensitivity"
BIG_MAN_CLUES: dict[Tier, int] = {"weak_hit": 1, "strong_hit": 2, "critical": 2}


@dataclass(frozen=True)
class Box:
    """One box of a Key, and what turning it does."""

    after: str | None = None
    unlocks: DawnQuestion | None = None
    shifts: tuple[tuple[Ability, int], ...] = ()
    grants_big_man: bool = False
    retires: bool = False


DESOLATION = {
    "desolation-1": Box(unlocks="signals"),
    "desolation-2": Box(after="desolation-1", shifts=(("reason", -1), ("sensitivity", 1))),
    "desolation-3": Box(after="desolation-2", grants_big_man=True),
    "desolation-4": Box(after="desolation-3"),
    "desolation-5": Box(after="desolation-4", retires=True),
}
KEYS = {f"child-{box}": Box() for box in range(1, 8)} | DESOLATION

WITH_OUTCOMES: tuple[MoveKind, ...] = ("day", "night", "meddling", "answer")
BASIC_MOVES: tuple[MoveKind, ...] = ("day", "night", "meddling", "nostalgic", "answer")

_NAMED = (
    *(f"ability-{ability}" for ability in STARTING_ABILITIES),
    *(f"move-{move}" for move in (*BASIC_MOVES, BIG_MAN_MOVE)),
    *(f"key-{key}" for key in KEYS),
    *(f"phase-{phase}" for phase in get_args(Phase)),
    *(f"step-{step}" for step in get_args(Step)),
)
# The rule texts that a Keeper may replace with those of their own book.
WORDING = (
    *(f"{id}{suffix}" for id in _NAMED for suffix in ("", "-text")),
    *(f"move-{move}-{tier}" for move in WITH_OUTCOMES for tier in TIERS),
    *(f"tier-{tier}" for tier in TIERS),
    *(f"dawn-question-{question}" for question in DAWN_QUESTIONS),
    *(f"advancement-{advancement}" for advancement in ADVANCEMENTS),
)
