import pytest

from tests.support.table import Table


@pytest.fixture
def table():
    """Three Latchkeys in free play, on the first Day."""
    table = Table("Mira", "Theo", "June")
    table.keeper.advance_phase()
    return table


@pytest.fixture
def keeper(table):
    return table.keeper


@pytest.fixture
def mira(table):
    return table.players[0]


@pytest.fixture
def theo(table):
    return table.players[1]


@pytest.fixture
def june(table):
    return table.players[2]
