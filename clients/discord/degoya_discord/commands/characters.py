"""Making and changing a Latchkey."""

from degoya_discord import menus
from degoya_discord.slash import CHARACTER, AbilityOption, Option, Slash, sends, several

_ONE = "/characters/{character_id}"
_NAME = Option("name")
_LOOKS = (Option("pronouns"), Option("look"), Option("takes_you_back", parse=several))
_ITEMS = Option("items", parse=lambda typed: [{"name": name} for name in several(typed)])

COMMANDS = [
    Slash(
        "character create",
        sends("POST /characters"),
        (_NAME.needed, AbilityOption("boost"), *_LOOKS, _ITEMS),
    ),
    Slash(
        "character edit", sends(f"PATCH {_ONE}"), (_NAME, *_LOOKS, Option("away", bool), CHARACTER)
    ),
    Slash(
        "character condition",
        sends(f"POST {_ONE}/conditions"),
        (Option("text", about="option-new-condition").needed, CHARACTER),
    ),
    Slash(
        "character clear",
        sends(f"DELETE {_ONE}/conditions/{{condition_id}}"),
        (Option("condition", menu=menus.conditions, about="option-cleared").needed, CHARACTER),
    ),
    Slash(
        "character item",
        sends(f"POST {_ONE}/items"),
        (_NAME.needed, Option("reusable", bool), CHARACTER),
    ),
    Slash(
        "character special-move",
        sends(f"POST {_ONE}/special-moves"),
        (_NAME.needed, Option("text"), AbilityOption("ability"), CHARACTER),
    ),
]
