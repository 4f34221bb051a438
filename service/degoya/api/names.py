"""What types are called in both schemas."""

from typing import Any, Literal, get_args

from degoya.game import dice, model, parts, play, ruleset, state
from degoya.game.events.characters import KeyCause
from degoya.game.rules.advance import PhaseOrStep

_ENUMS: dict[str, Any] = {
    "AbilityId": ruleset.Ability,
    "Addressee": play.Addressee,
    "BoundaryKind": parts.BoundaryKind,
    "ClueStatus": parts.ClueStatus,
    "DawnQuestionId": ruleset.DawnQuestion,
    "ElementKind": parts.ElementKind,
    "EnteredDice": state.EnteredDice,
    "KeyCause": KeyCause,
    "Lifetime": play.Lifetime,
    "Locale": model.Locale,
    "Mode": dice.Mode,
    "MoveKind": ruleset.MoveKind,
    "MoveStatus": play.MoveStatus,
    "MysteryStatus": parts.MysteryStatus,
    "Pace": state.Pace,
    "PartKind": parts.PartKind,
    "Period": parts.Period,
    "Phase": ruleset.Phase,
    "PhaseOrStep": PhaseOrStep,
    "QuestionStatus": parts.QuestionStatus,
    "Role": state.Role,
    "Step": ruleset.Step,
    "TapeStatus": parts.TapeStatus,
    "Tier": ruleset.Tier,
    "Timing": parts.Timing,
    "Twist": parts.Twist,
    "WebhookFormat": Literal["json", "discord"],
}
ENUM_NAMES: dict[tuple[str, ...], str] = {get_args(values): name for name, values in _ENUMS.items()}


def output_name(class_name: str) -> str:
    return class_name.removesuffix("View")


def input_name(class_name: str) -> str:
    return f"{class_name.removesuffix('Fields')}Input"
