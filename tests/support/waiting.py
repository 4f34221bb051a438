import time

PATIENCE_SECONDS = 90


def until(condition, seconds=PATIENCE_SECONDS):
    """The first true value that `condition` gives."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "it never happened"
        # Asking may cost a request or a connection, so a long wait asks less often.
        time.sleep(min(0.02 + waited / 10, 0.2))
    return value
