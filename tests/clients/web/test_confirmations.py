"""Each confirmation names everything that then really goes, changes or is shown to the players.
tests/api/test_previews.py checks that no operation is missing from the list."""

import re

import pytest
from playwright.sync_api import expect

from degoya.operations import OPERATIONS
from tests.clients.web.confirmations import CONFIRMATIONS, UNDONE, TangledTable
from tests.clients.web.person import DESKTOP, Person
from tests.support.browser import device
from tests.support.consequences import Watch
from tests.support.postgres import fresh_database
from tests.support.server import Server
from tests.support.waiting import until

UNFOLD = "document.querySelectorAll('.panel details').forEach((each) => (each.open = true))"


@pytest.fixture(scope="module")
def table(postgres):
    """The server accepts a webhook to itself, and sends nothing to it."""
    mute = {"webhook_senders": 0, "webhook_networks": "127.0.0.1"}
    with fresh_database(postgres) as url, Server(url, **mute) as server:
        yield TangledTable(server.url)


@pytest.fixture(scope="module")
def sam(browser, table):
    with device(browser, locale="en-US", reduced_motion="reduce", **DESKTOP) as (page, errors):
        sam = Person(page, errors, table.keeper.url, seat=table.keeper)
        sam.excuse("404|409")
        yield sam
        assert sam.unexpected_errors() == []


def name_of(thing, things):
    """The words by which a person knows the thing."""
    match thing["list"]:
        case "pictures":
            return f"Picture: {name_of(things[thing['about_id']], things)}"
        case "drafts":
            return thing["theory"]
        case "invites":
            return "link"
        case "webhooks":
            return "webhook"
        case "access" if not thing["name"]:
            return "link"
    return thing.get("title") or thing.get("name") or thing.get("text") or thing["id"]


def unnamed(change, said):
    things = change.before
    names = {name_of(thing, things) for thing in change.gone + change.altered}
    names |= {name_of(things[x], things) if x in things else x for x in change.published}
    return {name for name in names if not re.search(rf"{re.escape(name)}s?(?!\w)", said)}


def follow(sam, steps):
    """Goes as far as the confirmation, and returns it."""
    panel, *steps = steps
    sam.catch_up()
    sam.click(sam.clock.locator(".waiting")) if panel == "Waiting" else sam.panel(panel)
    dialogs = sam.page.locator("dialog[open]")
    for step in steps:
        sam.page.evaluate(UNFOLD)
        within = dialogs.last if dialogs.count() else sam.page.get_by_role("main")
        if isinstance(step, dict):
            sam.fill(
                {k: v.format(url=sam.url) if isinstance(v, str) else v for k, v in step.items()}
            )
        else:
            sam.click(within.get_by_role("button", name=step, exact=True).last)
    return dialogs.last


@pytest.mark.parametrize("name", CONFIRMATIONS)
def test_the_confirmation_names_all_that_changes(table, sam, name):
    op, keeper, (*steps, yes) = OPERATIONS[name], table.keeper, CONFIRMATIONS[name]
    if name == "advance_phase":  # The first step holds only the Keeper's own prompt.
        keeper.post("/phase/advance")
    watch, version = Watch(keeper, table.player), keeper.get()["version"]
    path = re.compile(re.sub(r"{\w+}", "[^/]+", op.path) + r"(\?|$)")
    offered = [each["id"] for each in keeper.get("/actions")["actions"] if each["command"] == name]

    def is_the_command(answer):
        is_direct = answer.request.method == op.method and bool(path.search(answer.url))
        return is_direct or answer.url.rpartition("/")[2] in offered

    try:
        confirmation = follow(sam, steps)
        button = confirmation.get_by_role("button", name=yes, exact=True)
        expect(button).to_be_enabled()
        said = confirmation.inner_text()
        with sam.page.expect_response(is_the_command) as sent:
            sam.click(button)
        assert sent.value.ok
        change = watch.change()
        assert change.gone or change.published or change.altered
        assert unnamed(change, said) == set(), said
    except BaseException:
        sam.page.reload()
        raise
    finally:
        if name in UNDONE and keeper.get()["version"] > version:
            keeper.post("/undo", to_version=version)
    if sam.page.locator("dialog[open]").count():
        sam.page.reload()


def test_deleting_the_campaign_names_it_and_takes_nothing_that_a_restore_does_not_bring(table, sam):
    keeper = table.keeper
    watch = Watch(keeper, table.player)
    confirmation = follow(sam, ["Table", "Delete the campaign"])
    expect(confirmation).to_contain_text("It disappears for everyone. A Keeper can restore it")
    expect(confirmation).to_contain_text("The Summer of Static")
    sam.press("Delete the campaign", confirmation)
    until(lambda: keeper.request("GET", "").status_code == 404)
    keeper.post("/restore")
    change = watch.change()
    assert (change.gone, change.altered, change.published) == ([], [], set())
