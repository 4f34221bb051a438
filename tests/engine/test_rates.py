import pytest

from degoya.engine import rates
from degoya.game.phrase import Refusal


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rates.time, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize(
    ("rate", "burst", "seconds", "regained"),
    [
        (rates.REQUESTS, 600, 1, 50),
        (rates.NEW_CAMPAIGNS, 100, 10, 1),
        (rates.SIGN_UPS, 100, 10, 1),
        (rates.WRONG_GUESSES, 20, 10, 1),
    ],
)
def test_an_allowance_is_as_stated_and_is_back_when_promised(clock, rate, burst, seconds, regained):
    counter = rates.Rates(1)
    for allowance in (burst, regained):
        for _ in range(allowance):
            counter.spend(rate, "one")
        with pytest.raises(Refusal) as refused:
            counter.spend(rate, "one")
        assert (refused.value.code, refused.value.retry_after) == ("rate_limited", seconds)
        counter.spend(rate, "another")
        clock[0] += seconds
