"""The private panel where an answer is put together. The message itself holds the draft."""

from collections.abc import Iterator

import discord

from degoya_discord.asks import ASKS, Ask, Draft
from degoya_discord.controls import MENU, Choice, Control, Target, button, menu
from degoya_discord.pictures import odds
from degoya_discord.text import clip, pages, plain
from degoya_discord.visit import Visit


def _picking(visit: Visit, target: Target, ask: Ask, draft: Draft) -> Iterator[Control]:
    hint = visit.say("pick-in-order" if ask.ordered else "pick", least=ask.least, most=ask.most)
    page = ask.choices[draft.page * MENU :][:MENU]
    if not page:
        return
    if not ask.ordered and len(ask.choices) <= MENU:
        yield menu(target.to("pick"), hint, page, draft.picks, ask.most)
        return
    # A menu forgets order, repeats and other pages, so a second one lists what was picked.
    yield menu(target.to("add", draft.page), hint, page, most=1 if ask.ordered else ask.most)
    labels = {choice.id: choice.label for choice in ask.choices}
    if picked := [Choice(f"{at}={id}", labels[id]) for at, id in enumerate(draft.picks)]:
        yield menu(target.to("drop"), visit.say("take-back"), picked)


def _controls(visit: Visit, target: Target, ask: Ask, draft: Draft) -> Iterator[Control]:
    yield from _picking(visit, target, ask, draft)
    if ask.abilities:
        yield menu(target.to("ability"), visit.say("ability"), ask.abilities, draft.ability)
    if ask.edges:
        yield menu(target.to("edges"), visit.say("edges"), ask.edges, draft.edges, MENU)
    if not ask.needs_text:
        yield button(target.to("send"), visit.say("send" if ask.choices else "aloud"), main=True)
    if ask.takes_text:
        fields, label = ("dice", "write-or-dice") if ask.takes_dice else ("", "write")
        yield button(target.to("write", fields), visit.say(label), main=ask.needs_text)
    if len(ask.choices) > MENU:
        count = -(-len(ask.choices) // MENU)
        label = visit.say("next-page", page=draft.page + 1, pages=count)
        yield button(target.to("page", (draft.page + 1) % count), label)
    if ask.can_dismiss:
        yield button(target.to("dismiss"), visit.say("dismiss"))


async def show(visit: Visit, target: Target, draft: Draft) -> None:
    ask = ASKS[target.kind](target, await visit.campaign(), visit.language)
    labels = {choice.id: choice.label for choice in ask.choices}
    # The choices may have changed since the last press; past the limit, the newest picks win.
    picks = draft.picks if ask.ordered else dict.fromkeys(draft.picks)
    draft.picks = [id for id in picks if id in labels][-min(ask.most, MENU) :]
    draft.page = draft.page if draft.page * MENU < len(ask.choices) else 0
    lines = [f"**{plain(clip(ask.title, 200))}**", *map(plain, ask.text.splitlines())]
    if target.kind == "theory":
        theory = {"question_id": target.id, "clues_used": len(draft.picks)}
        lines.append(await odds(await visit.table(), theory))
    lines += [f"{at}\\. {plain(clip(labels[id], 300))}" for at, id in enumerate(draft.picks, 1)]
    # One message only: it is drawn again at every press, and the channel has the whole text.
    await visit.reply(pages(lines)[:1], _controls(visit, target, ask, draft))


def read(message: discord.Message | None) -> Draft:
    draft = Draft()
    rows = [r for r in (message.components if message else ()) if isinstance(r, discord.ActionRow)]
    for control in (child for row in rows for child in row.children):
        if not isinstance(control, discord.SelectMenu):
            continue
        target = Target.parse(control.custom_id)
        if target.action == "add":
            draft.page = int(target.detail)
        elif target.action == "drop":
            draft.picks = [option.value.partition("=")[2] for option in control.options]
        else:
            change(draft, target, [option.value for option in control.options if option.default])
    return draft


def change(draft: Draft, target: Target, values: list[str]) -> None:
    match target.action:
        case "pick":
            draft.picks = values
        case "add":
            draft.picks += values
        case "drop":
            dropped = {int(value.partition("=")[0]) for value in values}
            draft.picks = [id for at, id in enumerate(draft.picks) if at not in dropped]
        case "ability":
            draft.ability = values
        case "edges":
            draft.edges = values
        case "page":
            draft.page = int(target.detail)
