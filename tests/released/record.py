"""Keeps what this version promises: `python -m tests.released.record`, once for each release."""

import gzip
import json
import subprocess
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from degoya.api.documents import documents
from degoya.game.events import EVENTS
from degoya.operations import OPERATIONS
from degoya.rulesets import shipped_ids
from degoya.store.formats import events_shape
from tests.faults.programs import succeed
from tests.game.test_designers_guide import NIGHT_FERRY
from tests.released.comparing import WORDING
from tests.released.releases import HERE, controls, library_exports
from tests.support.archives import archive_of, import_as_keeper, whole_log
from tests.support.client import Client, sign_up
from tests.support.postgres import Cluster, query
from tests.support.random_play import RandomPlay
from tests.support.server import Server
from tests.support.table import read

FILES = ("export", "pack", "ruleset")
SUBSCRIPTION = OPERATIONS["subscribe_to_push"].example


def _types_in(entries):
    return {type(event) for entry in entries for event in entry.events}


def random_campaigns():
    """One campaign of each shipped game, and one of a table's own ruleset. Each is the seed that
    adds the most types of event."""
    games = [{"ruleset": game} for game in shipped_ids()] + [{"own": read(NIGHT_FERRY).ruleset}]
    unseen, length = set(EVENTS), 1000
    for game in games:
        plays = [RandomPlay(seed, **game) for seed in range(5)]
        for play in plays:
            while len(play.entries) < length or play.state.game.stage != "playing":
                play.step()
        entries = max((play.entries for play in plays), key=lambda e: len(_types_in(e) & unseen))
        unseen, length = unseen - _types_in(entries), 250
        yield entries
    print("No campaign holds:", *sorted(each.__name__ for each in unseen))


def facts(english, russian):
    """What does not depend on the language. Wording and `can_…` flags may be corrected later."""
    if isinstance(english, dict):
        return {k: facts(v, russian[k]) for k, v in english.items() if not k.startswith("can_")}
    if isinstance(english, list):
        return [facts(*pair) for pair in zip(english, russian, strict=True)]
    return english if english == russian else WORDING


def seen_by(client):
    def read(language):
        reader = client.but({"Accept-Language": language})
        return {"campaign": reader.get(), "log": whole_log(reader)}

    return {"headers": client.headers, "reads": facts(read("en"), read("ru"))}


def beside_the_log(keeper):
    """What is stored in tables of its own, each with a read that shows it."""
    mira = keeper.post("/characters", name="Mira", force=True)["result"]["id"]
    Image.new("RGB", (8, 8), "teal").save(portrait := BytesIO(), "PNG")
    keeper.call("POST", f"/pictures?about_id={mira}", content=portrait.getvalue())
    keeper.call("PUT", f"/metadata/org.example.pins/{mira}", {"value": {"x": 120}})
    keeper.post("/messages", text="I live at 12 Elm Street")
    keeper.post("/erase", text="12 Elm Street")
    keeper.call("PUT", "/me/read-mark", {"version": 7})
    keeper.post("/me/push-subscriptions", **SUBSCRIPTION)
    plugin = keeper.with_token(name="Pins", scopes=["read"], campaign_id=keeper.campaign_id)
    [picture] = (each for each in keeper.get("/pictures") if each["about_id"] == mira)
    return {
        "reads": [
            {"headers": client.headers, "path": path, "body": client.get(path)}
            for client, path in (
                (plugin, "/v1/me"),
                (plugin, "/metadata/org.example.pins"),
                (keeper, "/notes"),
                (keeper, "/me/push-subscriptions"),
                (keeper, "/v1/push-key"),
                (keeper, "/pictures"),
            )
        ],
        "picture": [
            picture["id"],
            keeper.request("GET", f"/pictures/{picture['id']}").content.hex(),
        ],
        "read_version": keeper.get("/me/read-mark")["read_version"],
        "recovery_code": keeper.post("/v1/me/recovery")["code"],
    }


def other_table(url, entries):
    keeper = import_as_keeper(url, archive_of(entries))
    return {
        "campaign_id": keeper.campaign_id,
        "keeper": seen_by(keeper),
        "table": seen_by(keeper.but({"Degoya-View": "table"})),
        "files": {name: keeper.request("GET", f"/{name}").text for name in FILES},
    }


def stored_data():
    standard, *other_games = random_campaigns()
    with Cluster() as cluster, Server(cluster.url, webhook_senders=0) as server:
        keeper = import_as_keeper(server.url, archive_of(standard))
        id, bot = keeper.campaign_id, sign_up(server.url, "A bot")
        user = bot.but({"Degoya-User": "4471"}, campaign_id=id)
        user.post("/v1/invites/accept", code=keeper.post("/invites")["code"], name="Robin")
        bot.call("PUT", "/v1/refs/channel:7", {"campaign_id": id, "data": "3"})
        hook = keeper.post("/webhooks", url="https://hooks.example/table")
        keeper.patch(f"/webhooks/{hook['id']}", paused=True)
        beside = beside_the_log(keeper)
        again = {"body": {"name": "Late"}, "headers": {"Idempotency-Key": "kept"}}
        first = user.call("POST", "/characters", **again)
        expected = {
            "campaign_id": id,
            "keeper": seen_by(keeper),
            "player": seen_by(user),
            "repeat": {"request": again, "version": first["version"], "id": first["result"]["id"]},
            "refs": Client(server.url, bot.token).get("/v1/refs"),
            "webhook_id": hook["id"],
            "beside_the_log": beside,
        }
        export = keeper.request("GET", "/export").text
        others = [other_table(server.url, entries) for entries in other_games]
        query(cluster.url, "delete from snapshots where version <> 200")  # They are bulky.
        with TemporaryDirectory() as folder:
            succeed(cluster.url, "backup", f"{folder}/backup")
            backup = Path(folder, "backup").read_bytes()
        options = ["--inserts", "--no-owner", "--no-privileges"]
        dump = subprocess.check_output(
            [cluster.program("pg_dump"), *options, cluster.url], text=True
        )
    plain = "\n".join(line for line in dump.split("\n") if not line.startswith("\\"))
    return {
        "database.sql": plain,
        "export.json": export,
        "expected.json": json.dumps(expected),
        "other-games.json": json.dumps(others),
    }, backup


if __name__ == "__main__":
    files = {name.split("/")[1]: text for name, text in documents().items() if "export" not in name}
    stored, backup = stored_data()
    files |= stored | {"controls.json": json.dumps(controls())}
    files["libraries.json"] = json.dumps(library_exports())
    files["events.json"] = json.dumps(events_shape())
    folder = HERE / version("degoya")
    folder.mkdir()
    (folder / "degoya.backup").write_bytes(backup)
    for name, text in files.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
