"""Programs that some tests need, and that `./run` cannot install."""

import os
import shutil

import pytest


def program(*names):
    """The path of the first that is installed. With none the test is skipped; in CI it fails."""
    # Debian keeps servers in /usr/sbin, which is not on an ordinary user's path.
    paths = (shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") for name in names)
    if found := next(filter(None, paths), None):
        return found
    missing = pytest.fail if os.environ.get("CI") else pytest.skip
    return missing(f"this test needs {names[0]}")
