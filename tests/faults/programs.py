import os
import shutil
import subprocess
import sys


def program(name):
    """Debian keeps servers in /usr/sbin, which is not on an ordinary user's path."""
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert found, f"this test needs {name}: apt-get install {name}"
    return found


def operate(database_url, *arguments, **variables):
    """Run `degoya` as its operator would."""
    return subprocess.run(
        [sys.executable, "-m", "degoya", *arguments],
        env=os.environ | {"DATABASE_URL": database_url} | variables,
        capture_output=True,
        text=True,
        timeout=600,
    )
