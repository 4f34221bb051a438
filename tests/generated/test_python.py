"""The client that openapi-python-client makes from the committed OpenAPI document."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from pydantic.alias_generators import to_snake

from tests.generated.tools import OPENAPI, operations
from tests.support.programs import new_environment, run

HERE = Path(__file__).parent
PYTHON = "venv/bin/python"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The generator has an environment to itself, since it needs an older httpx than ours."""
    folder = tmp_path_factory.mktemp("python")
    new_environment(folder, "--no-deps", "-r", HERE / "requirements.txt")
    # The hooks only format the code.
    config = {
        "post_hooks": [],
        "content_type_overrides": {"image/webp": "application/octet-stream"},
    }
    (folder / "config.json").write_text(json.dumps(config))
    generate = "generate --meta none --fail-on-warning --config config.json --output-path"
    generator = (PYTHON, "-m", "openapi_python_client", *generate.split())
    run(*generator, "degoya_client", "--path", OPENAPI, cwd=folder)
    shutil.copy(HERE / "rest.py", folder)
    return folder


def test_every_operation_is_a_module_named_after_it(project):
    modules = project.glob("degoya_client/api/*/[!_]*.py")
    assert {(module.parent.name, module.stem) for module in modules} == {
        (to_snake(op["tags"][0]), to_snake(op["operationId"])) for op in operations()
    }


def test_a_program_that_uses_it_passes_strict_checking(project):
    """The program is checked against the client's signatures. The bodies of the generated
    functions are the generator's affair, and checking them takes minutes."""
    (project / "mypy.ini").write_text("[mypy]\n[mypy-degoya_client.*]\nignore_errors = True\n")
    mypy = (sys.executable, "-m", "mypy", "--strict", "--python-executable", PYTHON)
    assert run(*mypy, "rest.py", cwd=project).startswith("Success")


def test_it_plays_a_move_and_reads_a_refusal(project, keeper):
    seen = run(PYTHON, "rest.py", keeper.url, keeper.token, keeper.campaign_id, cwd=project)
    [move] = keeper.get("/moves")
    assert json.loads(seen) == {"dice": move["roll"]["dice"], "refusal": "invalid", "name": "Mira"}
