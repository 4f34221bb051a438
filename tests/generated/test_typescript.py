"""Clients that the usual TypeScript generators make from the committed schemas."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.generated.tools import OPENAPI, ROOT, operations, run

HERE = Path(__file__).parent
CODEGEN = {
    "schema": str(ROOT / "schema/schema.graphql"),
    "documents": "operations.graphql",
    "config": {"strictScalars": True, "scalars": {"DateTime": "string"}},
    "generates": {
        "schema.ts": {"plugins": ["typescript"]},
        "graphql.ts": {"plugins": ["typescript-operations"]},
    },
}
STRICT = "--strict --noEmitOnError --module nodenext --target es2022 --types node --skipLibCheck"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The generated code and the programs that use it, compiled."""
    folder, tools = tmp_path_factory.mktemp("typescript"), ROOT / "node_modules/.bin"
    (folder / "node_modules").symlink_to(tools.parent)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "codegen.json").write_text(json.dumps(CODEGEN))
    for name in ("rest.ts", "subscription.ts", "operations.graphql"):
        shutil.copy(HERE / name, folder)
    run(folder, tools / "openapi-typescript", OPENAPI, "-o", "openapi.ts")
    run(folder, tools / "graphql-codegen", "--config", "codegen.json")
    run(folder, tools / "tsc", *STRICT.split(), "rest.ts", "subscription.ts")
    return folder


def play(project, program, keeper):
    return json.loads(run(project, "node", program, keeper.url, keeper.token, keeper.campaign_id))


def test_no_operation_is_skipped(project):
    generated = re.findall(r'operations\["(\w+)"\]', (project / "openapi.ts").read_text("utf-8"))
    assert set(generated) == {op["operationId"] for op in operations()}


def test_the_rest_client_plays_a_move_and_reads_a_refusal(project, keeper):
    seen = play(project, "rest.js", keeper)
    [move] = keeper.get("/moves")
    assert seen == {"dice": move["roll"]["dice"], "refusal": "invalid"}


def test_graphql_ws_plays_a_move_and_follows_it(project, keeper):
    keeper.post("/characters", name="Mira")
    seen = play(project, "subscription.js", keeper)
    [move] = keeper.get("/moves")
    assert seen == {"versions": [1, 2, 3], "dice": move["roll"]["dice"]}
