"""What Discord refuses, as its documentation and `discord-api-types` state it."""

import re

ROW, BUTTON, MENU, BOX, LABEL = 1, 2, 3, 4, 18


class Invalid(Exception):
    pass


def require(holds, what):
    if not holds:
        raise Invalid(what)


def _text(owner, field, most, *, optional=False):
    if not (optional and owner.get(field) is None):
        value = owner.get(field)
        fits = (
            isinstance(value, str) and value.strip() and len(value.encode("utf-16-le")) <= most * 2
        )
        require(fits, f"{field} must have 1 to {most} characters: {value!r}")


def _distinct(values, what):
    values = list(values)
    require(len(set(values)) == len(values), f"{what} repeat: {values}")


def _menu(menu):
    options = menu["options"]
    require(1 <= len(options) <= 25, "a menu has 1 to 25 options")
    _text(menu, "placeholder", 150, optional=True)
    least, most = menu.get("min_values", 1), menu.get("max_values", 1)
    require(0 <= least <= most <= len(options) and most, "min_values and max_values")
    require(least or menu.get("required") is False, "a required menu has min_values of 1 or more")
    require(sum(bool(o.get("default")) for o in options) <= most, "too many defaults")
    _distinct((option["value"] for option in options), "values")
    for option in options:
        _text(option, "label", 100)
        _text(option, "value", 100)
        _text(option, "description", 100, optional=True)


def check_message(message):
    _text(message, "content", 2000)
    _text(message, "nonce", 25, optional=True)
    rows = message.get("components", [])
    require(len(rows) <= 5, "a message has at most 5 rows")
    for row in rows:
        kinds = [control["type"] for control in row["components"]]
        require(kinds == [MENU] or (set(kinds) == {BUTTON} and len(kinds) <= 5), f"row {kinds}")
        for control in row["components"]:
            _text(control, "custom_id", 100)
            _menu(control) if control["type"] == MENU else _text(control, "label", 80)
    _distinct((c["custom_id"] for row in rows for c in row["components"]), "custom ids")


def check_form(form):
    _text(form, "title", 45)
    _text(form, "custom_id", 100)
    require(1 <= len(form["components"]) <= 5, "a form has 1 to 5 components")
    for label in form["components"]:
        box = label["component"]
        require((label["type"], box["type"]) == (LABEL, BOX), "a label holds a text box")
        require(box.get("label") is None, "a box in a label has no label of its own")
        _text(label, "label", 45)
        _text(box, "custom_id", 100)
        _text(box, "placeholder", 100, optional=True)


def check_suggestions(choices):
    require(len(choices) <= 25, "at most 25 choices")
    for choice in choices:
        _text(choice, "name", 100)
        _text(choice, "value", 100)


def _size(part):
    """Checks a command or option, and counts its characters in its longest language."""
    require(re.fullmatch(r"[-_a-z0-9]{1,32}", part["name"]), f"name {part['name']}")
    descriptions = {"en": part["description"]} | (part.get("description_localizations") or {})
    for language in descriptions:
        _text(descriptions, language, 100)
    options, choices = part.get("options", []), part.get("choices", [])
    require(len(options) <= 25, "at most 25 options")
    _distinct((option["name"] for option in options), "options")
    needed = [bool(option.get("required")) for option in options]
    require(needed == sorted(needed, reverse=True), "required options come first")
    require(not (choices and part.get("autocomplete")), "choices or autocomplete, not both")
    check_suggestions(choices)
    own = len(part["name"]) + max(map(len, descriptions.values()))
    return own + sum(len(c["name"] + c["value"]) for c in choices) + sum(map(_size, options))


def check_commands(commands):
    require(len(commands) <= 100, "at most 100 commands")
    _distinct((command["name"] for command in commands), "commands")
    for command in commands:
        require(_size(command) <= 8000, f"/{command['name']} is over 8000 characters")
