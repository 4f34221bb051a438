"""The short form of `python -m tests.faults.storm`."""

import pytest

from tests.faults.storm import FAULTS, run_storm


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "pgbouncer"])
def test_nothing_is_lost_or_doubled_and_a_keeper_remains(pooled):
    figures = run_storm(400, [name for name in FAULTS if "three" not in name], pooled=pooled)
    # Whether a replica has a request under way as it dies is chance. That it is asked again is not.
    assert figures["connections refused"] and figures["answers of 503"]
    assert figures["streams opened"] > 16 and figures["refusals of a last Keeper"]
    assert figures["tables that both Keepers left at once"]
    assert figures["actions done"] and figures["erasures"]
