"""A table where everything is tied to something else, and the way to each of its confirmations."""

import re

from tests.clients.web.person import ADVANCE
from tests.support.client import start_campaign
from tests.support.furnished import SECRET, character_of, seat_of
from tests.support.pictures import add_picture, picture_file

PHOTO = {"name": "mop.png", "mimeType": "image/png", "buffer": picture_file("teal")}


class Secrets:
    """`secret.Clue` is a word that only Keepers may read at first, and that is like no other."""

    def __getattr__(self, name):
        return SECRET + name


secret = Secrets()


class TangledTable:
    def __init__(self, url):
        self.keeper = keeper = start_campaign(url, enforce_phases=False)
        self.player = player = keeper.invite("Robin")
        mira = character_of(player)

        def add(path, **body):
            return keeper.post(path, **body)["result"]

        def pin(thing, words):
            add("/notes", text=words, about_id=thing["id"])
            add_picture(keeper, thing["id"])

        bell = add(
            "/mysteries",
            title="The Bell",
            status="active",
            questions=[
                {"text": "Who rings it?", "complexity": 2},
                {"text": secret.Ask, "complexity": 2, "opportunity": secret.Chance, "hidden": True},
            ],
            elements=[{"kind": "location", "name": secret.Place, "text": secret.View}],
            rewards=[{"text": secret.Reward, "item": secret.Prize}],
            moves=[{"name": "Dive"}],
        )
        [place], [question, _] = bell["elements"], bell["questions"]
        add_picture(keeper, place["id"])
        mop = add("/clues", text="A mop", status="found", mystery_id=bell["id"])
        keeper.patch(f"/clues/{mop['id']}", found_by=mira)
        pin(mop, "It is wet")
        pin(add("/clues", text=secret.Clue, mystery_id=bell["id"]), secret.ClueNote)
        player.patch(f"/questions/{question['id']}/draft", theory="Tom", add_clue_ids=[mop["id"]])
        toll = {"at": 1, "text": secret.Toll, "effects": [{"do": "reveal", "id": place["id"]}]}
        add("/counters", name="Midnight", revealed=True, mystery_id=bell["id"], thresholds=[toll])
        add("/counters", name=secret.Counter, value=1, thresholds=[{"at": 1, "text": secret.Past}])
        pin(add("/tapes", title=secret.Tape, intro=secret.Start, fragments=[secret.Part]), secret.N)
        add("/lore", text=secret.Lore, status="prepared")
        pool = add(
            "/mysteries",
            title=secret.Title,
            intro=secret.Intro,
            opening_question=secret.Opening,
            key={"name": secret.Key, "text": secret.Scene},
            keeper_notes=secret.Truth,
            questions=[{"text": secret.Why, "complexity": 2, "opportunity": secret.Swim}],
            clues=[{"text": secret.Handout, "status": "found"}, {"text": secret.Later}],
            elements=[
                {"kind": "danger", "name": secret.Foe, "question": secret.Paint, "revealed": True}
            ],
            moves=[{"name": secret.Move, "text": secret.MoveText}],
        )
        add("/notes", text=secret.PoolNote, about_id=pool["id"])

        sheet = f"/characters/{mira}"
        add(f"{sheet}/items", name="A camera")
        add(f"{sheet}/conditions", text="Shaken")
        add(f"{sheet}/special-moves", name="Hunch")
        pin({"id": mira}, "She lies")
        add("/moves/meddling", character_id=mira, ability="reason", dice=[4, 4])
        add("/moves/night", character_id=character_of(keeper, "Theo"), ability="reason")
        add("/safety/boundaries", kind="veil", text="Spiders")
        add("/notes", text=secret.Diary, private=True)
        keeper.post("/me/webhook", url=f"{url}/healthz")
        keeper.post("/v1/me/recovery")
        keeper.post("/invites", seat_id=seat_of(player))
        deputy = keeper.invite("Kim", "keeper")
        deputy.post("/webhooks", url=f"{url}/healthz")
        deputy.post("/invites", role="keeper")
        deputy.post("/invites", role="spectator")
        keeper.invite("Lee")


def removal(panel, name):
    return [panel, f"Edit: {name}", "Remove", "Yes, remove it"]


def reveal(panel, name, button="Reveal"):
    return [panel, f"{button}: {name}", button]


def edit(panel, name, fields):
    return [panel, f"Edit: {name}", fields, "Save", "Show it to the players"]


# For each operation: a section or the "Waiting" dialog, then buttons to press and fields to fill.
# The last button confirms. An undo follows each of these.
UNDONE = {
    "void_move": ["Play", "Strike out the roll: Mira, Meddling Move", "Strike out the roll"],
    "dismiss_prompt": ["Play", "Worse than feared", "Skip this", "Skip this"],
    "end_session": ["Table", "End the session", "End the session"],
    "remove_mystery": removal("Board", "The Bell"),
    "remove_question": removal("Board", "Who rings it?"),
    "remove_clue": removal("Board", "A mop"),
    "remove_element": removal("Board", secret.Place),
    "remove_reward": removal("Board", secret.Reward),
    "remove_mystery_move": removal("Board", "Dive"),
    "remove_counter": removal("Board", "Midnight"),
    "remove_tape": removal("Prep", secret.Tape),
    "remove_lore": removal("Prep", secret.Lore),
    "remove_item": ["Sheets", "Mira", "Edit: A camera", "Remove", "Yes, remove it"],
    "remove_special_move": ["Sheets", "Mira", "Edit: Hunch", "Remove", "Yes, remove it"],
    "remove_condition": ["Sheets", "Mira", "Clear: Shaken", "Clear"],
    "remove_character": ["Sheets", "Mira", "Remove this character: Mira", "Yes, remove it"],
    "present_mystery": reveal("Prep", secret.Title, "Present it"),
    "reveal_question": reveal("Board", secret.Ask),
    "reveal_clue": reveal("Board", secret.Clue),
    "reveal_element": reveal("Board", secret.Place),
    "reveal_counter": reveal("Prep", secret.Counter),
    "reveal_tape": reveal("Prep", secret.Tape, "They find it"),
    "reveal_lore": reveal("Prep", secret.Lore),
    "update_mystery": edit("Prep", secret.Title, {"Status": "Open case"}),
    "update_question": edit("Board", secret.Ask, {"Hidden from the players": False}),
    "update_clue": edit("Board", secret.Clue, {"Status": "Found"}),
    "update_element": edit("Board", secret.Place, {"Known to the players": True}),
    "update_counter": edit("Prep", secret.Counter, {"Known to the players": True}),
    "update_tape": edit("Prep", secret.Tape, {"Status": "Watched"}),
    "update_lore": edit("Prep", secret.Lore, {"Status": "Found"}),
    "move_counter": ["Board", "+1: Midnight", "Go ahead"],
    "resolve_mystery": ["Board", "Close the mystery", "Close the mystery"],
}
# These come last, in order, and stay done. The clock cannot advance until Theo's move is off.
FINAL = {
    "cancel_move": ["Waiting", "Call off the move: Theo, Night Move", "Call off the move"],
    "advance_phase": ["Play", ADVANCE, "Advance"],
    "update_note": [
        "Board",
        f"Edit: Note, {secret.Diary}",
        {"Private: not even the Keeper sees it": False},
        "Save",
        "Share the note",
    ],
    "remove_note": ["Board", "Edit: Note, She lies", "Remove", "Yes, remove it"],
    "add_picture": [
        "Board",
        "Set a picture: A mop",
        {"Image file": PHOTO},
        "Save",
        "Replace the picture",
    ],
    "remove_picture": ["Board", "Set a picture: A mop", "Remove", "Yes, remove it"],
    "remove_boundary": removal("Table", "Spiders"),
    "set_my_webhook": [
        "Table",
        "Tell me when it is my turn",
        {"Address": "{url}/readyz"},
        "Set the webhook",
        "Replace the webhook",
    ],
    "delete_my_webhook": ["Table", "Tell me when it is my turn", "Remove", "Remove"],
    "create_recovery_code": ["Table", "Recovery link", "Make a new link"],
    "revoke_invite": ["Table", "Links and devices", re.compile("Revoke: .*: Spectator"), "Revoke"],
    "remove_member": ["Table", "Links and devices", "Revoke: Lee", "Revoke"],
    "update_seat": ["Table", "Edit: Kim", {"Role": "Player"}, "Save"],
    "remove_seat": ["Table", "Remove: Robin", "Remove the seat"],
}
CONFIRMATIONS = UNDONE | FINAL
