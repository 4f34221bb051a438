"""The page, the Discord bot and the Foundry module at one table."""

import json

from playwright.sync_api import expect

from tests.clients.discord.people import Channel, Person, controls, running_bot
from tests.clients.foundry.world import foundry_world, press
from tests.clients.web import person as web
from tests.support.browser import device


def test_each_client_sees_the_others_rolls_once_and_none_shows_a_secret(server, browser):
    with (
        running_bot(server.url) as bot,
        foundry_world(browser) as world,
        device(browser, locale="en-US", **web.DESKTOP) as (page, errors),
    ):
        # Sam starts the campaign in Discord, and takes the same seat to Foundry as its GM.
        channel = Channel(bot)
        sam, robin = Person(channel, "Sam"), Person(channel, "Robin")
        sam.run("start", name="The Summer of Static")
        sam.run("keeper settings", entered_dice="anyone")
        gm = world.enter("Sam", gm=True)
        gm.run(f"join {link_in(sam.run('web'))}", "You have a seat")
        sam.run("keeper clue", text="SECRET wire")
        sam.run("keeper clue", text="Wet prints")

        robin.run("join")
        robin.run("character create", name="Mira")
        alex = world.enter("Alex")
        gm.type("/degoya invite")
        press(alex.card("room at the table"), "Take a seat")
        expect(alex.cards("room at the table").get_by_role("button")).to_have_count(0)
        alex.run("character Theo", "Done")
        kit = web.Person(page, errors, link_in(sam.run("keeper invite"))).join("Kit")
        kit.press("Make your character", kit.panel("Play"))
        kit.save({"Name": "June"})

        robin.run("move meddling", ability="reason", dice="4 5")
        alex.run("day composure dice=1,2", "Theo rolls")
        kit.press("Day Move", kit.panel("Play"))
        kit.roll("Vitality", dice=(6, 6))
        rolls = (
            "Mira rolls 4 + 5 + 1 (Reason) = 10",
            "Theo rolls 1 + 2 + 1 (Composure) = 4",
            "June rolls 6 + 6 + 0 (Vitality) = 12",
        )

        # A prompt that a roll in Discord opened is answered in Foundry, and closes everywhere.
        in_discord = channel.card("A Clue · Keeper")
        press(gm.card("A Clue · Keeper"), "Wet prints")
        bot.until(lambda: not controls(in_discord))

        channel.catch_up()
        world.catch_up(alex, sam.rest)
        for told in (*rolls, "Wet prints"):
            expect(kit.panel("Log").get_by_text(told)).to_have_count(1)
            expect(alex.cards(told)).to_have_count(1)
            assert len(channel.saying(told)) == 1
        public = json.dumps([channel.messages, world.changes]) + alex.page.content()
        assert "SECRET" not in public + kit.everything()
        assert kit.unexpected_errors() == []


def link_in(reply):
    return reply["content"].splitlines()[1].strip("<>")
