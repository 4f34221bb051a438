"""The page's files: their types, their layout, and the one library."""

import json
import subprocess

import pytest

from tests.clients.web.person import ROOT

PREACT = ROOT / "node_modules/preact"
VENDOR = ROOT / "clients/web/vendor"


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_page_type_checks_against_the_api():
    run(
        "node_modules/.bin/openapi-typescript",
        "openapi/openapi.json",
        "--root-types",
        "--root-types-no-schema-prefix",
        "--root-types-keep-casing",
        "--default-non-nullable=false",
        "--output=node_modules/.cache/degoya/api.d.ts",
    )
    run("node_modules/.bin/tsc", "--project", "clients")


def test_the_page_is_formatted():
    files = ("clients/web/**/*.{js,css,html}", "!clients/web/vendor/*", "tests/clients/web/*.js")
    run("node_modules/.bin/prettier", "--check", "--print-width=100", *files)


def test_the_api_client_outlasts_a_bad_server():
    run("node", "--test", "tests/clients/web/api.test.js")


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("preact.js", "dist/preact.mjs"),
        ("hooks.js", "hooks/dist/hooks.mjs"),
        ("LICENSE", "LICENSE"),
    ],
)
def test_preact_is_the_pinned_release(ours, theirs):
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["preact"]
    assert json.loads((PREACT / "package.json").read_bytes())["version"] == pinned
    original = (PREACT / theirs).read_bytes()
    assert (VENDOR / ours).read_bytes() == original.replace(b'from"preact"', b'from"./preact.js"')
