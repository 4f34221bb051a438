"""The service worker, behind a proxy with a path prefix: no network, and upgrades."""

from playwright.sync_api import expect

from tests.clients.web.gateway import PREFIX, Gateway
from tests.clients.web.person import PHONE
from tests.support.waiting import until

NAMING_THE_BUILD = """{
  const unnamed = window.fetch;
  window.fetch = (address, init = {}) => {
    const headers = new Headers(init.headers);
    headers.set("Page-Build", document.querySelector("meta[name=build]").content);
    return unnamed(address, { ...init, headers });
  };
}"""
KEPT = """async () => Promise.all((await caches.keys()).map(async (name) =>
  [name, (await (await caches.open(name)).keys()).map(({ url }) => url).join(" ")]))"""


def test_the_page_opens_offline_hears_a_missed_x_card_and_never_runs_old_code(arrive, keeper):
    with Gateway(keeper.url) as gateway:
        home = f"{gateway.url}/"
        sam = arrive(gateway.url, seat=keeper, service_workers="allow", **PHONE)
        sam.excuse("net::ERR")
        page = sam.page
        page.add_init_script(NAMING_THE_BUILD)

        def is_kept_whole():
            kept = dict(page.evaluate(KEPT))
            files = kept.pop(f"degoya {home} {gateway.build}", "")
            assert "/v1/" not in files
            return home in files.split() and "/assets/en-" in files and not kept

        def runs(build):
            expect(page.locator("meta[name=build]")).to_have_attribute("content", build)
            expect(sam.clock).to_contain_text("Live")

        def open_with_no_network():
            until(is_kept_whole)
            gateway.is_down = True
            assert page.reload().from_service_worker
            expect(page.get_by_role("status")).to_contain_text("opens by itself")

        def lose_the_stream():
            gateway.is_down = True
            keeper.post("/messages", text="Still there?")
            expect(sam.clock).to_contain_text("No signal")

        open_with_no_network()
        gateway.build, gateway.is_down = "second", False
        runs("second")

        lose_the_stream()
        keeper.post("/safety/x-card", text="Spiders")
        keeper.post("/safety/x-card/acknowledge")
        gateway.is_down = False
        expect(sam.confirmation).to_contain_text("Spiders")
        sam.confirm("Understood")

        lose_the_stream()
        gateway.build, gateway.is_down = "third", False
        runs("third")
        open_with_no_network()
        page.goto(f"{home}#")
        expect(page.get_by_role("status").first).to_contain_text("play needs a connection")
        page.close()

    assert [path for path, *_ in gateway.requests if not path.startswith(f"{PREFIX}/")] == []
    calls = {(own, served) for path, own, served in gateway.requests if own and "/v1/" in path}
    assert calls == {("second", "second"), ("third", "third")}
