"""A table in mid-play that has one of everything, and a valid request for each operation."""

import json

from degoya.importers.examples import example
from degoya.operations import OPERATIONS
from tests.support.client import sign_up, start_campaign
from tests.support.pictures import add_picture, picture_file

SECRET = "zanzibar"
PRIVATE = "timbuktu"


def character_of(client, name="Mira"):
    return client.post("/characters", name=name, boost="reason")["result"]["id"]


def seat_of(client):
    return client.get()["me"]["seat_id"]


def user_of(bot, user_id):
    return bot.but({"Degoya-User": user_id})


def secret_mystery(title):
    """The marker is in each field that stays secret when the mystery is presented."""
    return {
        "title": title,
        "keeper_notes": SECRET,
        "questions": [
            {"text": f"Who is behind {title}?", "complexity": 2},
            {"text": SECRET, "complexity": 2, "opportunity": SECRET, "hidden": True},
        ],
        "clues": [{"text": SECRET}],
        "rewards": [{"text": SECRET, "item": SECRET}],
        "elements": [
            {"kind": "threat", "name": SECRET, "text": SECRET, "question": SECRET},
            {"kind": "danger", "revealed": True, "keeper_notes": SECRET, "if_ignored": SECRET},
        ],
    }


# A request for one of these leaves a table without a seat or a token that the others need.
DISBANDING = ("remove_member", "remove_seat", "delete_campaign")


def removals_last(operations):
    """The operations in an order that one table can serve, up to those in `DISBANDING`."""

    def place(op):
        is_undone = op.is_command and op.tag not in ("seats", "safety", "notes")
        # A new picture takes the place of the old one.
        return (
            op.name in DISBANDING,
            op.name == "add_picture",
            op.method == "DELETE" and not is_undone,
        )

    return sorted(operations, key=place)


class Furnished:
    """`ids` name what is `owner`'s or the table's, and `secret_ids` what only Keepers see.
    The server must allow webhooks to loopback."""

    def __init__(self, url):
        self.keeper = keeper = start_campaign(url)
        self.owner, self.rival = keeper.invite("Robin"), keeper.invite("Kim")
        self.spectator = keeper.invite("Lee", "spectator")
        self.stranger = sign_up(url).but(campaign_id=keeper.campaign_id)
        self.ids = ids = {"character_id": character_of(self.owner), "seat_id": seat_of(self.owner)}
        ids["listener_id"] = character_of(self.rival, "Theo")

        def add(kind, path, /, **body):
            thing = keeper.post(path, **body)["result"]
            ids[f"{kind}_id"] = thing["id"]
            return thing

        sheet, seat = f"/characters/{ids['character_id']}", f"/seats/{ids['seat_id']}"
        mystery = add("mystery", "/mysteries", **secret_mystery("the Static"))
        keeper.post(f"/mysteries/{mystery['id']}/present")
        add("clue", "/clues", text="A wet footprint", status="found")
        add("tape", "/tapes", title="Bedtime", status="found", intro=SECRET, fragments=[SECRET])
        add("lore", "/lore", text="The lake was once a town.")
        add(
            "counter",
            "/counters",
            name="Rain",
            character_id=ids["character_id"],
            revealed=True,
            thresholds=[{"at": 9, "text": SECRET}],
        )
        add("mystery_move", f"/mysteries/{mystery['id']}/moves", name="Dive")
        add("boundary", "/safety/boundaries", kind="veil", text="Spiders")
        ids["note_id"] = self.owner.post("/notes", text="Ask about the lake.")["result"]["id"]
        add("item", f"{sheet}/items", name="A camera")
        add("condition", f"{sheet}/conditions", text="Shaken")
        add("special_move", f"{sheet}/special-moves", name="Hunch")
        add("move", "/moves/day", character_id=ids["character_id"], ability="reason", dice=[3, 3])
        [prompt] = keeper.get("/prompts")
        ids["prompt_id"] = prompt["id"]
        ids["question_id"], hidden_id = (question["id"] for question in mystery["questions"])
        ids["reward_id"] = mystery["rewards"][0]["id"]
        threat_id, ids["element_id"] = (element["id"] for element in mystery["elements"])
        ids["member_id"] = keeper.get(f"{seat}/members")[0]["id"]
        ids["invite_id"] = keeper.post("/invites", seat_id=ids["seat_id"])["id"]
        ids["token_id"] = keeper.post("/v1/me/tokens")["id"]
        ids["url"] = f"{url}/healthz"
        ids["webhook_id"] = keeper.post("/webhooks", url=ids["url"])["id"]

        ids["object_id"] = ids["clue_id"]
        keeper.call("PUT", f"/metadata/pins/{ids['clue_id']}", {"value": [1, 2]})

        ids["picture_id"] = add_picture(self.owner, ids["character_id"])["id"]

        terms = dict(OPERATIONS["subscribe_to_push"].example) | {"endpoint": ids["url"]}
        ids |= terms | {"endpoint": f"{url}/readyz"}
        for client in (keeper, self.owner, self.rival, self.spectator):
            client.post("/me/webhook", url=ids["url"])
        # Of those who may end a subscription, the tests over all operations choose the spectator.
        ids["subscription_id"] = self.spectator.post("/me/push-subscriptions", **terms)["id"]
        # Nobody but the rival may read these, a Keeper included.
        self.rival.post("/notes", text=PRIVATE, private=True)
        self.rival.post("/messages", text=PRIVATE, to_seat_ids=[seat_of(self.rival)])

        keeper.patch(keeper_notes=SECRET)
        prepared = secret_mystery(SECRET) | {"intro": SECRET, "key": {"name": SECRET}}
        self.secret_ids = {
            "mystery_id": keeper.post("/mysteries", **prepared)["result"]["id"],
            "clue_id": keeper.post("/clues", text=SECRET)["result"]["id"],
            "tape_id": keeper.post("/tapes", title=SECRET, fragments=[SECRET])["result"]["id"],
            "lore_id": keeper.post("/lore", text=SECRET, status="prepared")["result"]["id"],
            "counter_id": keeper.post("/counters", name=SECRET)["result"]["id"],
            "question_id": hidden_id,
            "reward_id": ids["reward_id"],
            "element_id": threat_id,
        }
        self.secret_ids["object_id"] = self.secret_ids["clue_id"]
        keeper.call("PUT", f"/metadata/pins/{self.secret_ids['clue_id']}", {"value": SECRET})
        self.secret_ids["about_id"] = self.secret_ids["clue_id"]
        self.secret_ids["picture_id"] = add_picture(keeper, self.secret_ids["about_id"])["id"]
        self.version = keeper.get()["version"]

    def request(self, op):
        """An operation with a needed field of a new name must be given a value here."""
        fields = op.input.model_fields
        needed = (name for name in fields if fields[name].is_required() or name in op.path_ids)
        values = {name: self._value(op, name) for name in needed}
        if "character_id" in fields and op.name not in ("send_message", "get_log"):
            values["character_id"] = self.ids["character_id"]
        if op.name in ("make_day_move", "make_night_move", "make_meddling_move", "get_move_odds"):
            values["ability"] = "reason"
        if op.name == "make_basic_move":
            values["ability"] = "reason"
        if op.name == "make_nostalgic_move":
            values["listener_id"] = self.ids["listener_id"]
        if op.name == "erase_words":
            values["text"] = "Something that nobody typed"
        if op.name == "create_invite":
            values["seat_id"] = self.ids["seat_id"]
        return values

    def _value(self, op, name):
        if op.name == "add_picture":
            return picture_file() if name == "file" else self.ids["character_id"]
        if op.name == "import_pack":
            heading = {"format": "degoya-pack", "format_version": 1}
            return json.dumps(heading | {"mysteries": [secret_mystery("the Pack")]})
        if name == "file" and op.name in ("check_ruleset", "create_campaign_from_ruleset"):
            return json.dumps({"id": "own", "extends": "standard"})
        if name == "file" and op.name in ("import_tapes", "import_rules"):
            return example(op.name.removeprefix("import_"), "en")
        if name == "file":
            return json.dumps(secret_mystery("the Import"))
        if name == "kind":
            return "line" if op.tag == "safety" else "danger"
        return self.ids.get(name) or _VALUES[name]


_VALUES = {
    "rule_id": "meddling",
    "name": "Alex",
    "text": "Something else",
    "title": "Another one",
    "complexity": 2,
    "version": 1,
    "fragment": 1,
    "expression": "2d6+1",
    "key_id": "child-1",
    "catalogue_id": "just-say-no",
    "wording": [{"id": "ability-reason", "text": "Wits"}],
    "code": "inv_unknown",
    "id": "token_unknown",
    "token": "dgy_unknown",
    "user_code": "BCDF-GHJK",
    "namespace": "pins",
    "value": {"x": 1},
    "ref": "a-channel",
    "ruleset_id": "standard",
    "action_id": "unheard-of",
    "campaign_id": "campaign_unknown",
}
