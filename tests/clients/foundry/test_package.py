import io
import json
import re
import zipfile

import pytest
from fastapi.testclient import TestClient

from degoya.api.app import create_app
from degoya.settings import Settings
from tests.clients.foundry.world import MODULE, build


def test_the_zip_holds_all_that_the_manifest_and_the_scripts_name(tmp_path):
    build(tmp_path / "degoya.zip")
    root = zipfile.Path(tmp_path / "degoya.zip", "degoya/")
    manifest = json.loads((root / "module.json").read_bytes())
    assert manifest["id"] == root.name
    named = manifest["esmodules"] + manifest["styles"] + [x["path"] for x in manifest["languages"]]
    for folder in ("scripts", "scripts/client"):
        for script in filter(zipfile.Path.is_file, (root / folder).iterdir()):
            imports = re.findall(r'from "([^"]+)";', script.read_text("utf-8"))
            named += [f"{folder}/{name.removeprefix('./')}" for name in imports]
    assert [name for name in named if not (root / name).is_file()] == []
    assert "scripts/client/patch.js" in named


@pytest.mark.parametrize(
    ("prefix", "asked"),
    [("", ""), ("/games/degoya", "/games/degoya"), ("/games/degoya", "")],
    ids=["at the root", "under a prefix", "behind a proxy that strips it"],
)
def test_the_server_offers_a_manifest_and_the_zip_that_it_names(prefix, asked):
    app = create_app(Settings(root_path=prefix))
    http = TestClient(app, base_url="https://table.example:8443")
    manifest = http.get(f"{asked}/foundry/module.json?t=1").json()
    assert manifest["manifest"] == f"https://table.example:8443{prefix}/foundry/module.json"
    assert manifest["version"] == app.version
    packed = zipfile.ZipFile(io.BytesIO(http.get(manifest["download"]).content))
    assert json.loads(packed.read("degoya/module.json")) == manifest
    library = http.get(f"{prefix}/client/index.js")
    assert library.headers["Content-Type"].startswith("text/javascript")
    assert packed.read("degoya/scripts/client/index.js") == library.content


def test_each_language_has_every_phrase_with_the_same_values():
    def phrases(language):
        texts = json.loads((MODULE / f"lang/{language}.json").read_bytes())
        return {name: set(re.findall(r"{\w+}", text)) for name, text in texts.items()}

    scripts = "".join(path.read_text("utf-8") for path in (MODULE / "scripts").iterdir())
    used = re.findall(r'(?:say|Unable|showDialog)\("([\w.]+)"', scripts)
    assert used and {f"DEGOYA.{name}" for name in used} <= phrases("en").keys()
    assert phrases("ru") == phrases("en")
