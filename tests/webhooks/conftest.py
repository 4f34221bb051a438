import pytest

from tests.support.client import start_campaign
from tests.support.postgres import fresh_database
from tests.support.server import Server
from tests.webhooks.hooks import SENDING
from tests.webhooks.receiver import Receiver


@pytest.fixture(scope="session")
def sender(postgres):
    # It all but never sweeps, so a lost wake-up fails a test.
    with fresh_database(postgres) as url, Server(url, **SENDING, poll_seconds=600) as running:
        yield running


@pytest.fixture
def receiver():
    with Receiver() as receiving:
        yield receiving


@pytest.fixture
def host(sender, receiver):
    """A Keeper whose webhooks are sent. They stop before the receiver gives up its port."""
    keeper = start_campaign(sender.url)
    yield keeper
    keeper.request("DELETE", "")
