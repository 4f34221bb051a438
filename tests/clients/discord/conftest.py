import pytest

from tests.clients.discord.people import Table, running_bot


@pytest.fixture(scope="module")
def running(server):
    with running_bot(server.url) as bot:
        yield bot


@pytest.fixture
def bot(running):
    yield running
    running.check()


@pytest.fixture
def table(bot):
    return Table(bot)
