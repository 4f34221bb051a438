"""A player who knows no rule: they read only the JSON of their actions."""

from degoya.game.actions.action import Actor
from degoya.game.actions.listing import OFFERED, find_action, listed
from degoya.game.events.headlines import Headline
from degoya.views.menu import LAWFUL, Menu, Wanted, actor_of

_WORDS = ("Shaken", "Ёжик в тумане", "**x** <b>", "{ $x } 📼", " two\nlines ", "0")
_BY_KIND = {"clock": 5, "key": 0.3, "character": 0.5, "talk": 0.2, "safety": 0.2, "undo": 0.3}
_EAGERNESS = {"waiting": 40, "usual": 6, "aside": 1}


def _value(random, field):
    least, most = field["min"], field["max"]
    if field["type"] == "flag":
        return random.random() < 0.3
    if field["type"] == "number":
        modest = [min(max(number, least), most) for number in (1, 2, 3)]
        return random.choice([least, most, *modest, *modest])
    if field["type"] == "text":
        return random.choice([*_WORDS, "я" * max(least, 1), "я" * most])
    names = [choice[random.choice(("id", "short"))] for choice in field["choices"]]
    count = random.choice([least, most, random.randint(least, most)])
    return random.choices(names, k=count) if field["ordered"] else random.sample(names, count)


def random_values(random, action):
    """Values that fit an action's fields, often at their limits."""
    given = (f for f in action["fields"] if f["required"] or random.random() < 0.5)
    return {field["name"]: _value(random, field) for field in given}


def random_action(random, offered, *, is_ending):
    """One of the `(anything, action)` pairs. A table that `is_ending` settles up, and ends."""

    def weight(action):
        if action["kind"] == "end":
            return 100 * (is_ending and action["command"] != "reopen_campaign")
        if is_ending and action["kind"] != "prompt":
            return 0.1
        return _EAGERNESS[action["priority"]] * _BY_KIND.get(action["kind"], 1)

    return random.choices(offered, [weight(action) for _, action in offered])[0]


def actions_of(client, language="en", **options):
    """The actions of a seat at a table with no database."""
    return menu_at(client.table.repository, client.viewer(language), Wanted(**options)).views()


def menu_at(repository, viewer, wanted=LAWFUL):
    """Built with no cache at all."""
    last = repository.entries[viewer.game.last_command - 1]
    return Menu.of(viewer, wanted, Headline.of(last.events))


def listed_for(viewer):
    """The viewer's actions before they are put into words, most pressing first."""
    actions = (each for name in OFFERED for each in listed(actor_of(viewer, name), name))
    return sorted(actions, key=lambda each: each.rank)


def command_of(viewer, action_id, values, **options):
    actor = Actor(viewer.state, viewer.seat, sees_secrets=viewer.sees_secrets)
    return find_action(actor, action_id).command_for(values, **options)
