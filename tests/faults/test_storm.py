"""The short form of `python -m tests.faults.storm`."""

import pytest

from tests.faults.site import running_site
from tests.faults.storm import weather


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "pgbouncer"])
def test_nothing_is_lost_or_doubled(pooled):
    with running_site(pooled=pooled) as site:
        figures = weather(site, 400, ["PostgreSQL", "first replica", "PostgreSQL"])
    assert figures["requests cut off"] and figures["streams opened"] > 16
