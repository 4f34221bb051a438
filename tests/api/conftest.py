import pytest

from tests.support import apis
from tests.support.furnished import Furnished
from tests.support.postgres import fresh_database
from tests.support.server import Server

# Webhooks can be made and managed, but none is ever sent, whatever address a fuzzer gives it.
_MUTE = {"webhook_senders": 0, "webhook_networks": "127.0.0.1"}


@pytest.fixture(scope="session")
def server(postgres):
    with fresh_database(postgres) as url, Server(url, poll_seconds=0.5, **_MUTE) as running:
        yield running
        assert running.errors() == []


@pytest.fixture(params=[apis.rest, apis.graphql], ids=["rest", "graphql"])
def api(request):
    return request.param


@pytest.fixture
def refusal(api):
    """As `api`, for a request that must be refused."""
    return apis.briefly(api)


@pytest.fixture(scope="session")
def replica(server):
    """A second process on the shared server's database, with little room in each of its limits."""
    tight = {"pool_size": 2, "max_streams": 130, "slow_reader_seconds": 1, "cached_campaigns": 2}
    # It polls too seldom for any test to pass by that, rather than by a wake-up.
    with Server(server.database_url, poll_seconds=3600, **tight, **_MUTE) as running:
        yield running
        assert running.errors() == []


@pytest.fixture
def table(server):
    return Furnished(server.url)


@pytest.fixture(scope="session")
def still_table(server):
    """For tests that change nothing."""
    return Furnished(server.url)
