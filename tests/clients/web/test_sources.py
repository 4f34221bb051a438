"""The page's sources, and the files that are built from them."""

import re

import pytest

from tests.support.client import Client
from tests.support.programs import ROOT


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("", "text/html"),
        ("overlay/", "text/html"),
        ("icon.svg", "image/svg+xml"),
        ("client/index.js", "text/javascript"),
        ("alerts/worker.js", "text/javascript"),
        ("main.js", "text/javascript"),
        ("worker.js", "text/javascript"),
        ("manifest.webmanifest", "application/manifest+json"),
        ("icon-192.png", "image/png"),
    ],
)
def test_an_address_that_browsers_have_kept_is_served(server, path, media_type):
    response = Client(server.url).fetch("GET", f"/{path}")
    assert response.status_code == 200
    assert response.headers["Content-Type"].startswith(media_type)
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert response.headers["Cache-Control"] == "no-cache"


def test_assets_are_compressed_and_kept_for_good(server):
    client = Client(server.url)
    assets = re.findall(r'"(assets/[^"]+)"', client.fetch("GET", "/").text)
    assert assets
    for path in assets:
        packed, plain = (
            client.fetch("GET", f"/{path}", headers={"Accept-Encoding": encoding})
            for encoding in ("gzip", "identity")
        )
        assert packed.headers["Content-Encoding"] == "gzip"
        assert "immutable" in packed.headers["Cache-Control"]
        assert packed.content == plain.content
    assert "immutable" not in str(client.fetch("GET", "/assets/gone.js").headers)


def test_the_oldest_browsers_are_built_for_and_stated():
    [targets] = re.findall(r"BROWSERS = (.*);", (ROOT / "clients/web/build.js").read_text())
    oldest = dict(re.findall(r'"([a-z]+)([\d.]+)"', targets))
    guide = (ROOT / "docs/keeper/web-table.md").read_text()
    assert "Chromium {chrome}, Safari {safari}, Firefox {firefox}".format_map(oldest) in guide
    assets = ROOT / "clients/web/built/assets"
    code = "".join(file.read_text().replace("\n", "") for file in assets.iterdir())
    assert not re.findall(r"\.to(?:Sorted|Reversed|Spliced)\(|\(\?<[=!]|&(?:::|\[aria)", code)
    assert 'content:"▸";content:"▸" / ""' in code
