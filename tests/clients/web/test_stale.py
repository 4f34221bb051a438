"""What is on a screen follows what happens elsewhere, with no reload."""

from playwright.sync_api import expect

from tests.clients.web.person import PHONE, at_table
from tests.support.client import Client
from tests.support.furnished import SECRET, seat_of
from tests.support.waiting import until


def after_a_while(page, is_so):
    """The page looks again every few seconds, so its clock is put forward until it has."""
    until(lambda: is_so() or page.clock.fast_forward(5000))


def test_a_keepers_screen_follows_a_returning_player_a_demotion_and_a_deletion(arrive, keeper):
    player, deputy = keeper.invite("Robin"), keeper.invite("Kim", "keeper")
    seat = seat_of(player)
    [device] = keeper.get(f"/seats/{seat}/members")
    keeper.delete(f"/seats/{seat}/members/{device['id']}")
    keeper.post("/clues", text=SECRET)
    kim = at_table(arrive, deputy, **PHONE)
    page = kim.page
    page.clock.install()

    warning = kim.panel("Table").locator(".warnings", has_text="Robin")
    expect(warning).to_be_visible()
    code = keeper.post("/invites", seat_id=seat)["code"]
    Client(keeper.url).post("/v1/invites/accept", code=code)
    after_a_while(page, warning.is_hidden)

    log = kim.panel("Log")
    log.get_by_role("searchbox").fill(SECRET)
    expect(log.get_by_role("listitem")).to_contain_text([SECRET])
    expect(log.get_by_role("listitem")).to_have_count(1)
    kim.excuse("403|404")
    keeper.patch(f"/seats/{seat_of(deputy)}", role="player")
    expect(log).to_contain_text("Nothing matches")
    assert SECRET not in page.locator("body").text_content()

    kim.click(page.get_by_role("link", name="Degoya"))
    table = page.get_by_role("listitem")
    expect(table).to_contain_text("Player")
    keeper.delete()
    after_a_while(page, lambda: "Deleted" in table.text_content())


def test_the_overlay_comes_back_with_a_restored_campaign(arrive, keeper):
    source = arrive(f"{keeper.url}/overlay/#token={keeper.token}&campaign={keeper.campaign_id}")
    source.excuse("404")
    clock = source.page.locator(".clock h2")
    expect(clock).to_contain_text("Day 1")
    source.page.clock.install()
    keeper.delete()
    expect(source.page.locator(".notice")).to_be_visible()
    keeper.post("/restore")
    after_a_while(source.page, clock.is_visible)
