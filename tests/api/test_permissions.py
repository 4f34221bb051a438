"""Who may call what, over the list of all operations. One that is not named here must be the
Keeper's alone, so a new one cannot be forgotten."""

import pytest

from degoya.operations import OPERATIONS
from tests.support import apis
from tests.support.client import Client
from tests.support.furnished import DISBANDING, PRIVATE, SECRET, Furnished, removals_last, user_of

PUBLIC = {
    "create_account",
    "accept_invite",
    "preview_invite",
    "get_rules",
    "list_rulesets",
    "get_ruleset",
    "get_odds",
    "list_scopes",
    "recover_account",
    "explain_lockout",
}
PARTS = ("seat", "character", "clue", "tape", "move", "prompt", "mystery", "question", "boundary")
LISTS = "seats characters clues tapes moves prompts mysteries questions lore boundaries"
READS = {
    *(
        "get_campaign",
        "get_clock",
        "get_log",
        "get_campaign_rules",
        "get_house_rules",
        "get_lore_piece",
        "get_recap",
        "get_presence",
        "list_metadata",
        "get_metadata_item",
        "get_move_odds",
    ),
    *("list_pictures", "get_picture", "list_counters", "get_counter"),
    *("list_notes", "get_note", "get_theory_draft", "get_stats"),
    *(f"get_{part}" for part in PARTS),
    *(f"list_{parts}" for parts in LISTS.split()),
}
ANY_SEAT = READS | {"play_x_card", "add_boundary", "list_invites", "list_actions", "do_action"}
ANY_SEAT |= {"set_my_webhook", "get_my_webhook", "delete_my_webhook"}
ANY_SEAT |= {"subscribe_to_push", "list_push_subscriptions", "delete_push_subscription"}
ANY_SEAT |= {"get_read_mark", "move_read_mark"}
ANY_PLAYER = ANY_SEAT | {
    "create_character",
    "pursue_opportunity",
    "put_metadata",
    "delete_metadata",
}
ANY_PLAYER |= {"send_message", "roll_dice", "add_note", "update_note", "update_theory_draft"}
SHEET = ("item", "condition", "special_move")
OWNER = ANY_PLAYER | {
    *(f"{verb}_{part}" for verb in ("add", "update", "remove") for part in SHEET),
    *(
        f"make_{kind}_move"
        for kind in ("day", "night", "meddling", "basic", "nostalgic", "special")
    ),
    *("update_character", "answer_question", "cancel_move", "turn_key", "take_move"),
    "move_own_counter",
    *("update_seat", "remove_seat", "list_members", "get_member", "remove_member"),
    *("remove_note", "remove_character", "add_picture", "remove_picture"),
    *("create_invite", "revoke_invite"),
}
AT_A_TABLE = [op for op in OPERATIONS.values() if op.in_campaign]


def each(operations):
    return pytest.mark.parametrize("op", operations, ids=lambda op: op.name)


@each([op for op in OPERATIONS.values() if op.name not in PUBLIC])
def test_it_needs_a_good_token(refusal, still_table, op):
    keeper = still_table.keeper
    for token in (None, "dgy_wrong"):
        nobody = Client(keeper.url, token, keeper.campaign_id)
        assert refusal(nobody, op.name, **still_table.request(op)).code == "unauthenticated"


@each(AT_A_TABLE)
def test_a_stranger_cannot_tell_that_the_campaign_exists(refusal, still_table, op):
    stranger, values = still_table.stranger, still_table.request(op)
    missing = refusal(stranger.but(campaign_id="campaign_0123456789abcdefghjk"), op.name, **values)
    assert missing.status == 404
    assert refusal(stranger, op.name, **values) == missing
    assert refusal(stranger, op.name, **values, if_version=1, idempotency_key="k") == missing
    if op.name != "join_campaign":
        assert refusal(user_of(stranger, "unseated"), op.name, **values) == missing
        assert (
            refusal(user_of(still_table.keeper, "unseated"), op.name, **values).code == missing.code
        )
    if refusal is apis.rest:
        assert refusal(stranger, op.name, **values, no_such_field=1) == missing


@each(AT_A_TABLE)
def test_others_are_refused_and_nothing_changes(refusal, still_table, op):
    table, values = still_table, still_table.request(op)
    rights = ((table.spectator, ANY_SEAT), (table.rival, ANY_PLAYER), (table.owner, OWNER))
    # Another seat's invite is as good as missing.
    code = "not_found" if op.name == "revoke_invite" else "forbidden"
    for client, allowed in rights:
        if op.name not in allowed:
            assert refusal(client, op.name, **values).code == code
        if "force" in op.input.model_fields:
            assert refusal(client, op.name, **values, force=True).code == "forbidden"
    assert table.keeper.get()["version"] == table.version


def test_the_same_requests_pass_for_those_who_may_send_them(api, server):
    """Without this, the refusals above could come from requests that nobody may send."""
    table = Furnished(server.url)
    for op in removals_last(AT_A_TABLE):
        if op.name == "join_campaign":
            continue
        rights = ((table.spectator, ANY_SEAT), (table.rival, ANY_PLAYER), (table.owner, OWNER))
        client = next((client for client, allowed in rights if op.name in allowed), table.keeper)
        answer = api(client, op.name, **table.request(op))
        assert answer.status in (200, 409), (op.name, answer)
        assert client is table.keeper or SECRET not in str(answer), op.name
        if op.name in DISBANDING:
            table = Furnished(server.url)
        elif op.is_command and answer.status == 200:
            table.keeper.post("/undo", to_version=table.version)


@each([op for op in AT_A_TABLE if op.method == "GET"])
def test_no_read_shows_a_secret(api, still_table, op):
    table = still_table
    shared_screen = table.keeper.but({"Degoya-View": "table"})
    for client in (table.owner, table.spectator, shared_screen):
        seen = str(api(client, op.name, **table.request(op)))
        assert SECRET not in seen
        assert not [id for id in table.secret_ids.values() if id in seen]


@each([op for op in AT_A_TABLE if op.method == "GET"])
def test_no_read_shows_another_seats_whisper_or_private_note(api, still_table, op):
    table = still_table
    for client in (table.keeper, table.owner, table.rival.but({"Degoya-View": "table"})):
        assert PRIVATE not in str(api(client, op.name, **table.request(op)))


@each([op for op in AT_A_TABLE if op.name in OWNER])
def test_a_secret_thing_is_as_good_as_missing(api, still_table, op):
    values = still_table.request(op)
    for field in values.keys() & still_table.secret_ids.keys():
        id = still_table.secret_ids[field]
        secret = api(still_table.owner, op.name, **values | {field: id})
        assert secret.status == 404
        assert secret == api(still_table.owner, op.name, **values | {field: id[:-3] + "zzz"})


@pytest.mark.parametrize(
    "edit",
    [
        {"xp": 5},
        {"abilities": [{"id": "reason", "value": 3}]},
        {"keys": []},
        {"advancements": []},
        {"dawn_questions": []},
    ],
    ids=lambda edit: next(iter(edit)),
)
def test_a_player_cannot_make_the_keepers_edits_to_their_own_sheet(api, still_table, edit):
    own = still_table.ids["character_id"]
    assert api(still_table.owner, "update_character", character_id=own, **edit).code == "forbidden"


def test_only_its_own_player_or_a_keeper_answers_a_characters_prompt(api, table):
    api(table.keeper, "answer_prompt", prompt_id=table.ids["prompt_id"]).ok()
    [prompt] = table.owner.get("/prompts")
    reply = {"prompt_id": prompt["id"], "choices": ["back_down"]}
    assert api(table.rival, "answer_prompt", **reply).code == "forbidden"
    assert api(table.owner, "answer_prompt", **reply).ok()["result"]["status"] == "backed_down"
