"""What one viewer can do now."""

from collections.abc import Mapping
from typing import Self
from urllib.parse import urlencode

from pydantic import JsonValue

from degoya.game.actions.action import ActionKind, Priority
from degoya.game.actions.forms import Field, FieldType, Value
from degoya.game.actions.ids import short_id
from degoya.game.actions.listing import Listed
from degoya.game.framework.prompt_types import Choice
from degoya.game.names import shortened
from degoya.game.rules.rolling import may_enter_dice
from degoya.views.plays import ChoiceView
from degoya.views.receipts import Receipt
from degoya.views.viewer import View, Viewer
from degoya.views.words import Words

_LABEL_LENGTH = 200
_DESCRIPTION_LENGTH = 500


class ActionChoiceView(ChoiceView):
    """One option of an action's field."""

    short: str
    """Eight letters and digits that may be sent in place of `id`."""

    @classmethod
    def of(cls, words: Words, choice: Choice) -> Self:
        label, description = words.say(choice.label), words.say(choice.description)
        if len(label) > _LABEL_LENGTH:
            description = description or label
        return cls(
            id=choice.id,
            short=short_id(choice.id),
            label=shortened(label, _LABEL_LENGTH),
            group=words.say(choice.group) or None,
            needs_text=choice.needs_text,
            description=shortened(description, _DESCRIPTION_LENGTH) or None,
            warning=words.say(choice.warning) or None,
        )


class ActionFieldView(View):
    """One input of an action."""

    name: str
    """Its key in `values`."""
    label: str
    """What to call it in a form."""
    type: FieldType
    """What it takes."""
    required: bool
    """It must not be left out, empty or blank."""
    min: int | None
    """The fewest choices or characters, or the lowest number."""
    max: int | None
    """The most choices or characters, or the highest number."""
    choices: list[ActionChoiceView]
    """The options of a `choice`."""
    ordered: bool
    """The order of the choices matters, and one may be given more than once."""
    default: Value | None
    """The value that is used if the field is left out."""
    minor: bool
    """A small form may leave it out."""

    @classmethod
    def of(cls, words: Words, field: Field) -> Self:
        return cls(
            name=field.name,
            label=words.say(field.label),
            type=field.type,
            required=field.required,
            min=field.least,
            max=field.most,
            choices=[ActionChoiceView.of(words, choice) for choice in field.choices],
            ordered=field.ordered,
            default=field.default,
            minor=field.minor,
        )


class ActionView(View):
    """Something that the caller can do now. Any values that fit its fields are accepted."""

    id: str
    """At most 32 letters, digits and hyphens. It stays the same while the action is on offer."""
    kind: ActionKind
    """What part of play it belongs to."""
    command: str
    """The command that it sends, as an entry of the log names it. Adding a Condition that the
    character already has is logged as `update_condition`."""
    label: str
    """The words for its button. No two actions of a list have the same."""
    short_label: str
    """The label without the name of its character or subject."""
    text: str
    """What one needs to know to decide, such as the odds and the stakes. It may be empty."""
    warning: str | None
    """What it would close, publish or end. Have the player confirm."""
    priority: Priority
    """How prominently to show it."""
    private: bool
    """Do not draw or send it where others can see: it shows a secret, or is meant to be unseen."""
    barred: bool
    """A rule bars it, which a Keeper's `force` would override."""
    character_id: str | None
    """The character who acts."""
    character_name: str | None
    """That character's name."""
    move_id: str | None
    """The move under way that it is about."""
    prompt_id: str | None
    """The prompt that it answers."""
    subject_id: str | None
    """The Question, mystery, tape, playbook, special move or basic move that it is about."""
    odds_query: str | None
    """If it rolls, the start of the query string that gives its odds. Add its values to that."""
    takes_dice: bool
    """The caller may send real `dice`, or an `automatic` tier, with it."""
    fields: list[ActionFieldView]
    """What to ask the player for."""

    @classmethod
    def of(cls, viewer: Viewer, listed: Listed, label: str) -> Self:
        """The action by itself. `views/menu.py` adds what depends on the rest of the list, and the
        warning of what it would close."""
        action, words, character = listed.action, viewer.words, listed.action.character
        return cls(
            id=listed.id,
            kind=action.kind,
            command=listed.command.spec.name,
            label=label,
            short_label=words.say(action.label),
            text=words.say(action.text),
            warning=words.say(action.warning) or None,
            priority=action.priority,
            private=action.is_private,
            barred=listed.is_barred,
            character_id=character.id if character else None,
            character_name=viewer.game.label(character) if character else None,
            move_id=action.move_id,
            prompt_id=action.prompt_id,
            subject_id=action.subject_id,
            odds_query=urlencode(action.odds) if action.odds else None,
            takes_dice=bool(action.odds) and viewer.can(may_enter_dice),
            fields=[ActionFieldView.of(words, field) for field in action.fields],
        )


class ActionListView(View):
    """All that the caller can do in play."""

    version: int
    """The version of the campaign that the list is for."""
    actions: list[ActionView]
    """The actions, most pressing first."""


class ActionReceipt(Receipt):
    """The answer of the command that an action sent."""

    result: Mapping[str, JsonValue] | None
    """The thing made or changed, as that command gives it in REST."""
