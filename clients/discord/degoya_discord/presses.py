"""What happens when a button is pressed, a menu changed or a form sent."""

from typing import Any, cast

import discord

from degoya_discord import panel
from degoya_discord.api import Json
from degoya_discord.asks import Draft, faces, request
from degoya_discord.controls import Target
from degoya_discord.visit import Visit


async def _open(visit: Visit, target: Target, data: Json) -> None:
    await visit.acknowledge()
    async with visit.explaining():
        if target.id:
            await panel.show(visit, target, Draft())
        elif data["values"]:
            await panel.show(visit, target._replace(id=data["values"][0]), Draft())
        else:
            await visit.reply([visit.say("pick-first")])


async def _choose(visit: Visit, target: Target, data: Json) -> None:
    await visit.acknowledge()
    async with visit.explaining():
        await _answer(visit, *request(target, Draft([target.detail] if target.detail else [])))


async def _answer(visit: Visit, path: str, body: Json) -> None:
    await visit.reply(visit.outcome(await visit.command("POST", path, body)))


async def _change(visit: Visit, target: Target, data: Json) -> None:
    draft = panel.read(visit.interaction.message)
    panel.change(draft, target, data.get("values", []))
    # Locked until it is drawn again, or a quick press of Send would send the old draft.
    assert visit.interaction.message
    locked = discord.ui.View.from_message(visit.interaction.message, timeout=None)
    for control in locked.children:
        if isinstance(control, discord.ui.Button | discord.ui.Select):
            control.disabled = True
        if isinstance(control, discord.ui.Select):
            control.required = False
    locked.stop()
    await visit.interaction.response.edit_message(view=locked)
    async with visit.explaining():
        await panel.show(visit, target, draft)


async def _write(visit: Visit, target: Target, data: Json) -> None:
    """A form cannot be deferred, so it is drawn without asking the server anything."""
    form = discord.ui.Modal(title=visit.say("form-title"), custom_id=target.to("send"))

    def ask_for(name: str, **shape: Any) -> None:
        box: Any = discord.ui.TextInput(custom_id=name, required=False, **shape)
        form.add_item(discord.ui.Label(text=visit.say(f"form-{name}"), component=box))

    ask_for("text", style=discord.TextStyle.paragraph)
    if target.detail == "dice":
        ask_for("dice", max_length=20, placeholder="3 5")
    form.stop()
    await visit.interaction.response.send_modal(form)


async def _send(visit: Visit, target: Target, data: Json) -> None:
    await visit.interaction.response.defer()
    async with visit.explaining(aside=True):
        boxes = (label["component"] for label in data.get("components", ()))
        typed = {box["custom_id"]: box["value"] or "" for box in boxes}
        draft = panel.read(visit.interaction.message)
        visit.typed = [typed.get("text", "")]
        draft.text, draft.dice = typed.get("text", "").strip() or None, faces(typed.get("dice", ""))
        await _answer(visit, *request(target, draft))


async def _dismiss(visit: Visit, target: Target, data: Json) -> None:
    await visit.interaction.response.defer()
    async with visit.explaining(aside=True):
        await _answer(visit, f"/prompts/{target.id}/dismiss", {})


_ACTIONS = {"open": _open, "choose": _choose, "write": _write, "send": _send, "dismiss": _dismiss}


async def press(visit: Visit) -> None:
    data = cast(Json, visit.interaction.data)
    target = Target.parse(data["custom_id"])
    await _ACTIONS.get(target.action, _change)(visit, target, data)
