import os
import subprocess
import sys


def operate(database_url, *arguments, **variables):
    """Run `degoya` as its operator would."""
    return subprocess.run(
        [sys.executable, "-m", "degoya", *arguments],
        env=os.environ | {"DATABASE_URL": database_url} | variables,
        capture_output=True,
        text=True,
        timeout=600,
    )
