"""Programs that some tests need, and that `./run` cannot install."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def _lacking(what):
    """The test is skipped; in CI it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")


def program(*names):
    """The path of the first that is installed."""
    # Debian keeps servers in /usr/sbin, which is not on an ordinary user's path.
    paths = (shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") for name in names)
    return next(filter(None, paths), None) or _lacking(names[0])


def npm_package(path):
    """A file or folder in `node_modules`, which `./run test` fills if there is an npm."""
    found = ROOT / "node_modules" / path
    return found if found.exists() else _lacking("npm")


def run(*command, cwd=ROOT):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def new_environment(folder, *requirements):
    """Make a virtual environment in `folder` and install into it. Returns its Python.

    The installer is the one that `./run` used, since giving it a pip of its own takes seconds."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    python = folder / "venv/bin/python"
    if find_spec("pip"):
        install = (sys.executable, "-m", "pip", "--python", python, "install", "--no-compile")
    else:
        install = (program("uv"), "pip", "install", "--python", python)
    run(*install, "--quiet", *requirements)
    return python


def run_npm_tool(name, *arguments, cwd=ROOT):
    return run(npm_package(f".bin/{name}"), *arguments, cwd=cwd)
