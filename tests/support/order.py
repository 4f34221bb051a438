"""The order in which the suite's files run, which keeps every core busy to the end."""

from pathlib import Path

_TESTS = Path(__file__).parents[1]
_SLOWEST_FIRST = ("generated", "released", "examples", "views", "api", "transfer", "game")
# These files mostly wait for a deadline or a restart, so they should not all run at one time.
_WAITING = ("faults", "webhooks", "local_postgres", "deploy", "clients")


def _folder(path):
    return path.relative_to(_TESTS).parts[0]


def in_running_order(files, with_browser):
    """Files with a browser come first and together, so that they share one."""
    others = [file for file in files if file not in with_browser]
    waiting = [file for file in others if _folder(file) in _WAITING]
    slow = [file for folder in _SLOWEST_FIRST for file in others if _folder(file) == folder]
    places = {file: n / len(slow) for n, file in enumerate(slow)}
    # The game's files are many and short, so the waiting ones are over before those begin.
    places |= {file: 0.6 * n / len(waiting) for n, file in enumerate(waiting)}
    return sorted(files, key=lambda file: -1 if file in with_browser else places.get(file, 1))
