"""Takes the pictures for the docs: `python -m tests.clients.web.screenshots [FOLDER]`."""

import sys
from contextlib import ExitStack
from pathlib import Path

from degoya.cli.demo import SAMPLE
from tests.clients.web.person import DESKTOP, PHONE, Person, seated
from tests.support.browser import chromium, device
from tests.support.client import start_campaign
from tests.support.postgres import fresh_database, postgres_server
from tests.support.programs import ROOT
from tests.support.server import Server


def answer(keeper, kind, *choices, **body):
    prompt = next(each for each in keeper.get("/prompts") if each["kind"] == kind)
    keeper.post(f"/prompts/{prompt['id']}/answer", choices=choices, **body)


def set_the_scene(url):
    """The sample campaign, in the middle of its first tape."""
    keeper = start_campaign(url)
    players, cast = [keeper.invite(name) for name in ("Robin", "Alex", "Kit")], []
    for player, name in zip(players, ("Mira", "June", "Teo"), strict=True):
        made = player.post(
            "/characters",
            name=name,
            boost="reason",
            look="A borrowed army jacket, and ink on one hand.",
            takes_you_back=["Sprinklers at dusk", "Rewinding a tape with a pencil"],
            items=[{"name": "A camcorder"}],
        )
        cast.append(made["result"]["id"])
    loaded = keeper.call("POST", "/pack", content=SAMPLE.read_bytes())["result"]
    mystery, tape = loaded["mysteries"][0], loaded["tapes"][0]
    keeper.post(f"/mysteries/{mystery['id']}/present", character_id=cast[1])
    answer(keeper, "opening_question", text="My grandmother's piano, with the lid locked.")
    clues = [clue["id"] for clue in keeper.get("/clues")]
    for clue in clues[:4]:
        keeper.post(f"/clues/{clue}/reveal")
    keeper.post("/phase/advance")
    for kind, choices in (("tape_vote", ["watch"]), ("night_plan", [])):
        for _ in cast:
            answer(keeper, kind, *choices)
    answer(keeper, "present_tape", tape["id"])
    answer(keeper, "assign_fragments")
    answer(keeper, "fragment", text="They all wave with the same hand, a little too slowly.")
    answer(keeper, "scene", cast[0], text="The boat ramp, ten past three.")
    search = {"character_id": cast[0], "description": "I wade out to the mast with the camcorder."}
    keeper.post("/moves/meddling", **search, ability="reason", dice=[4, 2])
    answer(keeper, "clue", clues[6])
    return keeper, players[0]


def shoot(person, path):
    """The story opens at the first unread thing, and the picture is of the latest roll."""
    person.story.locator(".roll").wait_for()
    person.page.wait_for_timeout(1000)
    person.story.evaluate("story => story.scrollTo({ top: 0 })")
    person.page.locator(".to-end").wait_for(state="detached")
    person.page.screenshot(path=path)


def take(folder, url, arrive):
    keeper, robin = set_the_scene(url)
    shoot(seated(arrive, robin, **DESKTOP), folder / "table.png")
    shoot(seated(arrive, keeper, **DESKTOP), folder / "table-keeper.png")
    answer(keeper, "complication", text="The red light stays on after you stop recording.")
    phone = seated(
        arrive, robin, **PHONE | {"viewport": {"width": 360, "height": 740}}, device_scale_factor=2
    )
    shoot(phone, folder / "table-phone.png")


def main(folder):
    with ExitStack() as stack:
        enter = stack.enter_context
        server = enter(Server(enter(fresh_database(enter(postgres_server())))))
        browser = enter(chromium())

        def arrive(address, **options):
            return Person(*enter(device(browser, reduced_motion="reduce", **options)), address)

        take(folder, server.url, arrive)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs/images")
