import gc
from contextlib import closing

import pytest

from tests.support.browser import SharedChromium
from tests.support.client import start_campaign
from tests.support.order import in_running_order
from tests.support.postgres import fresh_database, postgres_server
from tests.support.server import Server

Server.forked = True
_WITH_BROWSER = pytest.StashKey[set]()
# At its usual thresholds the collector takes a sixth of the time of a test of the rules.
gc.set_threshold(100_000, 10, 10)


def pytest_collection_modifyitems(config, items):
    with_browser = {item.path for item in items if "browser" in item.fixturenames}
    config.stash[_WITH_BROWSER] = with_browser
    files = in_running_order(list(dict.fromkeys(item.path for item in items)), with_browser)
    places = {file: n for n, file in enumerate(files)}
    items.sort(key=lambda item: places[item.path])
    # The collector would otherwise walk the imported service and the tests again and again.
    gc.freeze()


@pytest.fixture(scope="session")
def postgres():
    with postgres_server() as admin_url:
        yield admin_url


@pytest.fixture
def database_url(postgres):
    """An empty database of the test's own."""
    with fresh_database(postgres) as url:
        yield url


@pytest.fixture(scope="session")
def server(postgres):
    """One server for every test that need not stop it or change its settings."""
    with fresh_database(postgres) as url, Server(url, poll_seconds=0.5) as running:
        yield running


@pytest.fixture
def keeper(server):
    return start_campaign(server.url)


@pytest.fixture(scope="session")
def shared_chromium():
    with closing(SharedChromium()) as shared:
        yield shared


@pytest.fixture(scope="module", autouse=True)
def _no_needless_browser(request, shared_chromium):
    if request.path not in request.config.stash[_WITH_BROWSER]:
        shared_chromium.close()


@pytest.fixture(scope="module")
def browser(shared_chromium):
    return shared_chromium.open()
