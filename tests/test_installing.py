"""The package as a user installs it: outside the checkout, with a database of its own."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.client import Client
from tests.support.programs import ROOT
from tests.support.server import free_port


def install_wheel(folder):
    wheels, site = folder / "wheels", folder / "site packages"
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", wheels]
    subprocess.run(build, cwd=ROOT, check=True)
    [wheel] = wheels.iterdir()
    subprocess.run([sys.executable, "-m", "zipfile", "--extract", wheel, site], check=True)
    return site


def wait_until_ready(process, url):
    while process.poll() is None:
        with suppress(httpx.TransportError):
            return Client(url).fetch("GET", "/readyz")
        time.sleep(0.1)


def test_the_wheel_serves_the_demo_and_the_page_on_its_own_database():
    with tempfile.TemporaryDirectory(prefix="degoya wheel ") as name:
        folder, port = Path(name), free_port()
        site, url = install_wheel(folder), f"http://127.0.0.1:{port}"
        environment = os.environ | {"PYTHONPATH": str(site), "DATABASE_URL": ""}
        where = "import degoya; print(degoya.__file__)"
        assert str(site) in subprocess.check_output(
            [sys.executable, "-c", where], env=environment, text=True
        )

        serve = ["serve", "--demo", "--port", str(port), "--data-dir", folder / "my data"]
        command = [sys.executable, "-m", "degoya", *serve]
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert wait_until_ready(server, url).is_success
                said = "".join(server.stdout.readline() for _ in range(3))
                _, code = re.findall(r"#invite=(\S+)", said)
                seat = Client(url).post("/v1/invites/accept", code=code, name="Robin")
                player = Client(url, seat["token"], seat["campaign_id"])

                assert [m["title"] for m in player.get("/mysteries")] == ["The Drowned Transmitter"]
                page = player.fetch("GET", "/").text
                assert page == (ROOT / "clients/web/built/index.html").read_text()
                for path in ("client/index.js", "foundry/degoya.zip"):
                    assert player.fetch("GET", f"/{path}").is_success
                assert (site / "degoya_client/py.typed").exists()
            finally:
                server.terminate()
