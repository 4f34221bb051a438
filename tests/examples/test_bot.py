"""Each library is packed and installed in an empty folder, where the guide's bot then plays."""

import json
import shutil
import sys

import pytest

from tests.support.archives import whole_log
from tests.support.programs import ROOT, new_environment, npm_package, program, run, run_npm_tool

EXAMPLES = ROOT / "examples/bot"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder, wheels = tmp_path_factory.mktemp("python"), tmp_path_factory.mktemp("wheels")
    build = ("-m", "hatchling", "build", "--target", "wheel", "--directory", wheels)
    run(sys.executable, *build, cwd=ROOT / "clients/python")
    own = new_environment(folder, "-c", ROOT / "constraints.txt", *wheels.iterdir())
    shutil.copy(EXAMPLES / "bot.py", folder)
    return [own, folder / "bot.py"]


@pytest.fixture(scope="module")
def javascript(tmp_path_factory):
    folder, packed = tmp_path_factory.mktemp("javascript"), tmp_path_factory.mktemp("packed")
    npm_package("typescript")
    run(program("npm"), "pack", "./clients/javascript", "--pack-destination", packed)
    (folder / "package.json").write_text("{}")
    run(program("npm"), "install", "--offline", "--no-audit", *packed.iterdir(), cwd=folder)
    shutil.copy(EXAMPLES / "bot.mjs", folder)
    return [program("node"), folder / "bot.mjs"]


@pytest.mark.parametrize("language", ["python", "javascript"])
def test_a_short_bot_plays_a_whole_turn_with_a_key(request, language, keeper):
    command = request.getfixturevalue(language)
    assert len(command[1].read_text().splitlines()) <= 20
    told = run(*command, keeper.url, keeper.post("/invites", role="player")["code"])
    events = [event for entry in whole_log(keeper) for event in entry["events"]]
    types = [event["type"] for event in events]
    assert types.index("dice_rolled") < types.index("key_turned") and "roll_lifted" in types
    assert events[types.index("roll_lifted")]["text"] in told
    [june] = keeper.get("/characters")
    assert june["id"] not in [prompt["character_id"] for prompt in keeper.get("/prompts")]


def test_the_python_package_brings_nothing_of_the_server(python):
    listing = "import importlib.metadata as m; print(*(d.name for d in m.distributions()))"
    installed = set(run(python[0], "-c", listing).split())
    assert "degoya-client" in installed
    assert not installed & {"degoya", "fastapi", "asyncpg", "pydantic", "strawberry-graphql"}
    licence = (
        "import importlib.metadata as m; print(m.metadata('degoya-client')['License-Expression'])"
    )
    assert run(python[0], "-c", licence).strip() == "MIT"


def test_the_python_bot_passes_strict_checking(python):
    own, bot = python
    run(sys.executable, "-m", "mypy", "--strict", "--python-executable", own, bot, cwd=bot.parent)


def test_the_shipped_types_accept_the_bot_and_catch_mistakes(javascript):
    folder = javascript[1].parent
    (folder / "mistakes.mts").write_text("""
        import { Client, type Update } from "degoya-client";
        import type { Campaign } from "degoya-client/schema";
        const table = new Client({ url: "" });
        const campaign: Campaign = await table.get();
        // @ts-expect-error
        (await table.actions())[0].fields[0].kind;
        const roll = await table.post("/moves/day", {});
        // @ts-expect-error
        campaign.clock.waitingFor;
        // @ts-expect-error
        roll.result?.dice;
        // @ts-expect-error
        (update: Update) => update.entry.version;
    """)
    options = {"strict": True, "checkJs": True, "noEmit": True, "module": "nodenext"}
    options |= {"typeRoots": [str(npm_package("@types"))], "types": ["node"]}
    options |= {"skipDefaultLibCheck": True}
    project = {"compilerOptions": options, "files": ["bot.mjs", "mistakes.mts"]}
    (folder / "tsconfig.json").write_text(json.dumps(project))
    run_npm_tool("tsc", cwd=folder)
