"""The stand-in, held against discord.py's own descriptions of Discord's payloads."""

import ast
from functools import cache
from pathlib import Path

import discord
import pytest

from tests.clients.discord import limits
from tests.clients.discord.people import controls

PLAIN = {"str": str, "int": int, "float": float, "bool": bool, "Dict": dict}


@cache
def declared(module, name):
    """Read from the source, since these modules import each other in circles."""
    source = Path(discord.__file__).with_name("types").joinpath(f"{module}.py").read_text("utf-8")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.level:
            for alias in node.names:
                if (alias.asname or alias.name) == name:
                    return declared(node.module, alias.name)
        elif isinstance(node, ast.ClassDef) and node.name == name:
            return module, node
        elif isinstance(node, ast.Assign) and node.targets[0].id == name:
            return module, node.value
    raise LookupError(name)


def fields(module, shape):
    found = {}
    for base in shape.bases:
        found |= {} if base.id == "TypedDict" else fields(*declared(module, base.id))
    for line in shape.body:
        if isinstance(line, ast.AnnAssign):
            needed = not shape.keywords and not ast.unparse(line.annotation).startswith("NotReq")
            found[line.target.id] = (module, line.annotation, needed)
    return found


def misfits(value, module, shape, at=""):
    """Where the value lacks a required field, or has one of the wrong type."""
    wrong = [f"{at} is {value!r}"]
    if isinstance(shape, ast.ClassDef):
        if not isinstance(value, dict):
            return wrong
        found = []
        for name, (home, kind, needed) in fields(module, shape).items():
            absent = [f"{at}.{name} is missing"] * needed
            found += misfits(value[name], home, kind, f"{at}.{name}") if name in value else absent
        return found
    name = getattr(shape, "value", shape).id
    inner = getattr(shape, "slice", None)
    parts = getattr(inner, "elts", [inner])
    match name:
        case _ if name in PLAIN:
            return [] if isinstance(value, PLAIN[name]) else wrong
        case "Literal":
            return [] if value in map(ast.literal_eval, parts) else wrong
        case "Optional" if value is None:
            return []
        case "Optional" | "NotRequired" | "Required" | "Union":
            return min((misfits(value, module, part, at) for part in parts), key=len)
        case "List" if isinstance(value, list):
            return [found for each in value for found in misfits(each, module, inner, f"{at}[]")]
        case "List":
            return wrong
    return misfits(value, *declared(module, name), at)


def shape_of(name):
    return declared(*name.split("."))


def test_all_that_the_stand_in_sends_has_the_shape_that_discord_py_declares(table, bot):
    table.robin.suggestions("move day", "ability")
    table.keeper.run("keeper mystery", title="The Mast")
    table.keeper.write(table.keeper.pick(table.keeper.open("A new mystery"), "The Mast"), text="So")
    sent = list(bot.discord.sent)
    assert {p["type"] for name, p in sent if name == "interactions.Interaction"} == {2, 3, 4, 5}
    assert len({name for name, _ in sent}) == 6
    for name, payload in sent:
        assert misfits(payload, *shape_of(name), name) == []
        for control in controls(payload) if name == "message.Message" else ():
            assert misfits(control, *shape_of("components.ActionRowChildComponent")) == []


def test_a_wrong_shape_is_noticed():
    found = misfits({"id": [], "username": "a"}, *shape_of("user.User"))
    assert {".id is []", ".avatar is missing"} <= set(found)


def row(*controls):
    return {"type": 1, "components": list(controls)}


def button(id="a", label="a"):
    return {"type": 2, "custom_id": id, "label": label}


def menu(count):
    options = [{"label": "a", "value": str(n)} for n in range(count)]
    return {"type": 3, "custom_id": "a", "options": options}


@pytest.mark.parametrize(
    "excess",
    [
        lambda n: {"content": "a" * (2000 + n)},
        lambda n: {"nonce": "a" * (25 + n)},
        lambda n: {"components": [row(button(str(i))) for i in range(5 + n)]},
        lambda n: {"components": [row(*(button(str(i)) for i in range(5 + n)))]},
        lambda n: {"components": [row(button("a" * (100 + n)))]},
        lambda n: {"components": [row(button(label="a" * (80 + n)))]},
        lambda n: {"components": [row(menu(25 + n))]},
    ],
)
def test_the_stand_in_refuses_just_past_each_limit(excess):
    limits.check_message({"content": "a"} | excess(0))
    with pytest.raises(limits.Invalid):
        limits.check_message({"content": "a"} | excess(1))
