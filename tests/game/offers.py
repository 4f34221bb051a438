"""A seat's actions, put to the rules themselves: nothing is missing, and nothing is refused."""

from random import Random

from degoya.game.actions.listing import OFFERED
from degoya.game.phrase import Refusal
from degoya.game.registry.prompts import PROMPT_TYPES
from degoya.game.rules.basic_moves import rule_of_kind
from degoya.game.rules.closing import closing_warning, is_liftable_miss
from tests.support.blind_play import command_of, random_values

_KINDS = {
    "make_day_move": "day",
    "make_night_move": "night",
    "make_meddling_move": "meddling",
    "make_nostalgic_move": "nostalgic",
    "answer_question": "answer",
}
_NOT_PICKED = {"text", "fear", "description", "thing", "dice"}


def is_play(name):
    return name in OFFERED or name in _KINDS


def _as_offered(game, name, body):
    """The command that an action would send for the same thing."""
    body = {key: value for key, value in body.items() if key not in _NOT_PICKED}
    if name == "move_counter" and game.counters[body["counter_id"]].character_id:
        return "move_own_counter", body
    if name not in _KINDS:
        return name, body
    if "listener_id" in body:
        body["listener_ids"] = [body.pop("listener_id")]
    return "make_basic_move", body | {"rule_id": rule_of_kind(game, _KINDS[name]).id}


def _as_list(value):
    return list(value) if isinstance(value, list | tuple) else [value]


def _takes(action, key, value):
    if key in action.body:
        return _as_list(value) == _as_list(action.body[key])
    field = next((field for field in action.fields if field.name == key), None)
    if field is None:
        # A roll ignores an ability when its rule sets one, and backing down ignores the whole roll.
        return not value or key == "ability"
    return field.type != "choice" or set(_as_list(value)) <= {choice.id for choice in field.choices}


def _is_on_offer(listed, name, body):
    actions = (each.action for each in listed if each.command.spec.name == name)
    return any(all(_takes(action, *item) for item in body.items()) for action in actions)


def not_on_offer(listed, game, accepted):
    """Those of the `accepted` commands of play that no action sends. Editing a look is no play,
    and nor is editing the sheet of a character who has retired."""
    retired = {id for id, character in game.characters.items() if character.retired}
    played = (
        _as_offered(game, name, body)
        for name, body in accepted
        if is_play(name) and "look" not in body and body.get("character_id") not in retired
    )
    return [(name, body) for name, body in played if not _is_on_offer(listed, name, body)]


def refusals_of_some(repository, viewer, actions, count=6):
    """Try a few actions with random values, keeping nothing."""
    random, refusals = Random(viewer.state.version), []
    for action in random.sample(actions, min(count, len(actions))):
        values = random_values(random, action.model_dump(mode="json"))
        try:
            repository.consider(viewer.seat.id, command_of(viewer, action.id, values))
        except Refusal as refusal:
            refusals.append((action.label, refusal))
    return refusals


def misses_not_warned_of(repository, viewer, actions):
    """Try each move and ending. These are warned of by rule, and the rule must match the trial."""
    random, wrong = Random(viewer.state.version), []
    has_misses = any(is_liftable_miss(viewer.state, move) for move in viewer.game.open_rolls())
    for action in actions if has_misses else ():
        if action.kind == "end" or (action.kind == "move" and not viewer.game.blocking_prompts()):
            values = random_values(random, action.model_dump(mode="json"))
            command = command_of(viewer, action.id, values)
            events = repository.consider(viewer.seat.id, command).events
            closes = viewer.words.say(closing_warning(viewer.state, events))
            warning = action.warning or ""
            if not warning.startswith(closes) or (action.kind == "move" and warning != closes):
                wrong.append((action.label, warning, closes))
    return wrong


def with_other_choices(before, after):
    """The ids of the prompts that stayed open and whose offer changed, found the slow way."""
    stayed = (
        (id, PROMPT_TYPES[p.ask].offer) for id, p in after.prompts.items() if id in before.prompts
    )
    return {
        id
        for id, offer in stayed
        if offer(before, before.prompts[id]) != offer(after, after.prompts[id])
    }
