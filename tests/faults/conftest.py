import pytest

from tests.faults.site import running_site


@pytest.fixture(scope="session")
def site():
    """Two replicas that are never restarted, whatever is done to their database."""
    with running_site(poll_seconds=0.3) as running:
        yield running
