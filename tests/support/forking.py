"""Runs `degoya`, or a bot, in a process forked from one that has already imported it.

The suite runs the command some two hundred times, and importing takes seconds each time."""

import multiprocessing
import os
import resource
import runpy
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from pkgutil import resolve_name

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.preloaded"])


def _main(arguments, environment, limits, stdin, stdout, stderr):
    os.setsid()
    for kind, limit in limits.items():
        resource.setrlimit(kind, limit)
    os.environ.clear()
    os.environ.update(environment)
    appending = os.O_WRONLY | os.O_APPEND | os.O_CREAT
    for number, path, mode in (
        (0, stdin, os.O_RDONLY),
        (1, stdout, appending),
        (2, stderr, appending),
    ):
        os.dup2(os.open(path, mode), number)
    sys.stdin = os.fdopen(0)
    sys.argv = arguments
    if arguments[0] == "degoya":
        resolve_name("degoya.cli:main")(prog_name="degoya")
    else:
        runpy.run_path(arguments[0], run_name="__main__")


class ForkedCommand:
    """A running command, with the methods of `subprocess.Popen`. Its streams are files.

    The first argument is `degoya` or the path of a Python script. `limits` are as for
    `resource.setrlimit`, by resource."""

    def __init__(self, arguments, environment, *, limits=(), stdin=os.devnull, stdout, stderr):
        arguments = [str(each) for each in arguments]
        self._process = _CONTEXT.Process(
            target=_main, args=(arguments, dict(environment), dict(limits), stdin, stdout, stderr)
        )
        self._process.start()
        self.pid, self.args = self._process.pid, arguments

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def run_degoya(*arguments, typed="", **variables):
    """Run `degoya` to its end, with `variables` added to the environment."""
    return run_forked(["degoya", *arguments], os.environ | variables, typed)


def run_forked(arguments, environment, typed="", limits=()):
    with tempfile.TemporaryDirectory(prefix="degoya-command-") as folder:
        stdin, stdout, stderr = (Path(folder, name) for name in ("in", "out", "err"))
        stdin.write_text(typed)
        command = ForkedCommand(
            arguments, environment, limits=limits, stdin=stdin, stdout=stdout, stderr=stderr
        )
        try:
            status = command.wait(600)
        finally:
            command.kill()
        return subprocess.CompletedProcess(
            command.args, status, stdout.read_text(), stderr.read_text()
        )
