"""Bad input gets a 4xx that names the field, and changes nothing."""

import http.client
import json
from urllib.parse import urlsplit

import pytest
from strawberry.utils.str_converters import to_camel_case as to_camel
from websockets import ConnectionClosed

from degoya.api.documents import openapi_document
from degoya.operations import OPERATIONS
from tests.support import apis
from tests.support.furnished import character_of
from tests.support.live import PATIENCE, Refused, socket

NEVER_VALID = ["a\x00b", 10**30, 1.5, {"nested": {}}, [[None]]]


@pytest.fixture
def keeper_unchanged(still_table):
    yield still_table.keeper
    assert still_table.keeper.get()["version"] == still_table.version


@pytest.mark.parametrize("op", OPERATIONS.values(), ids=lambda op: op.name)
def test_each_field_of_each_operation_refuses_junk_by_name(still_table, keeper_unchanged, op):
    values = still_table.request(op)
    # An action's `values` are checked against its own fields, in test_actions.py.
    takes_anything = {"file", {"put_metadata": "value", "do_action": "values"}.get(op.name)}
    for field in [*op.input.model_fields.keys() - takes_anything, "no_such_field"]:
        in_url = field in op.path_ids or op.method == "GET" or op.upload
        for junk in NEVER_VALID[:1] if in_url or field == "no_such_field" else NEVER_VALID:
            answer = apis.rest(keeper_unchanged, op.name, **values | {field: junk})
            assert answer.code == "invalid", (field, junk, answer)
            assert {name.split(".")[0] for name in answer.fields} == {field}, (field, junk)


@pytest.mark.parametrize(
    "body",
    [
        rb'{"text": "\ud800"}',
        b'{"text": "\xff"}',
        b'{"text": NaN}',
        b'{"text": ' + b"9" * 5000 + b"}",
        b'{"text": ' + b"[" * 100_000 + b"]" * 100_000 + b"}",
        b'{"text": "cut sho',
        b'{"text": "A"} more',
        '{"text": "A"}'.encode("utf-16"),
        b"[]",
        b"null",
    ],
    ids=lambda body: repr(body[:16]),
)
def test_a_body_that_is_no_json_object(keeper_unchanged, body):
    response = keeper_unchanged.request("POST", "/lore", content=body)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert (response.status_code, response.json()["errors"][0]["field"]) == (422, "body")
    response = apis.post_graphql(keeper_unchanged, body)
    assert response.status_code == 400
    assert response.json()["errors"][0]["extensions"]["code"] == "invalid"


@pytest.mark.parametrize(
    ("name", "values", "field"),
    [
        ("add_lore", {"text": "a\x00"}, "text"),
        ("add_lore", {"text": " \n"}, "text"),
        ("create_mystery", {"title": "A", "clues": [{"text": ""}]}, "clues.0.text"),
        ("update_campaign", {"name": None}, "name"),
        ("update_campaign", {"settings": {"open_join": None}}, "settings.open_join"),
        ("make_day_move", {"ability": "reason", "dice": [1, 7]}, "dice.1"),
        ("undo", {"to_version": 2**31 - 1}, "to_version"),
        ("get_log", {"limit": 0}, "limit"),
    ],
)
def test_both_apis_refuse_alike(keeper_unchanged, name, values, field):
    answer = apis.rest(keeper_unchanged, name, **values)
    assert (answer.code, answer.fields) == ("invalid", [field])
    answer.body["detail"] = answer.body["detail"].replace(field, to_camel(field), 1)
    assert apis.graphql(keeper_unchanged, name, **values) == answer


@pytest.mark.parametrize(
    "body", [{"to_version": True}, {"to_version": "3"}, {"force": "no"}], ids=str
)
def test_nothing_is_guessed_from_a_value_of_another_type(table, body):
    assert table.keeper.refused("POST", "/undo", **body)["errors"][0]["field"] in body


def raw(client, method, path, headers=None):
    """Sent byte for byte, which a careful client would refuse to do."""
    connection = http.client.HTTPConnection(urlsplit(client.url).netloc, timeout=PATIENCE)
    try:
        path = path.replace("C", f"/v1/campaigns/{client.campaign_id}", 1)
        body = b'{"text": "A"}' if method == "POST" else None
        connection.request(method, path, body, client.headers | (headers or {}))
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/v1/campaigns/%00", 404),
        ("GET", "/v1/campaigns/%ed%a0%80/log", 404),
        ("GET", "/v1/campaigns/" + "x" * 5000, 404),
        ("POST", "/v1/campaigns/%00/restore", 404),
        ("GET", "/v1/campaigns//log", 404),
        ("GET", "/v1/../v1/me", 404),
        ("GET", "/v1/refs/%ff", 422),
        ("DELETE", "/v1/me/tokens/", 404),
        ("DELETE", "C/", 404),
        ("GET", "C/clues/%", 404),
        ("GET", "C?at=1e999", 422),
        ("GET", "C?at=" + "9" * 5000, 422),
        ("GET", "C?%00=%ff", 422),
        ("GET", "C/stream?after=-1", 422),
        ("GET", "C/stream?after=99999999999", 422),
        ("POST", "C/lore?force=true", 422),
        ("PUT", "C", 405),
        ("GET", "/%00", 404),
        ("GET", "/" + "x" * 5000, 404),
        ("GET", "/%2e%2e/%2e%2e/pyproject.toml", 404),
        ("GET", "/graphql", 400),
        ("GET", "/graphql?query=%7Bme%7Bid%7D%7D&variables=", 400),
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_odd_path(keeper_unchanged, method, path, status):
    assert raw(keeper_unchanged, method, path)[0] == status


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("If-Match", "soon"),
        ("If-Match", ""),
        ("If-Match", '"99999999999"'),
        ("Degoya-User", b"a\tb"),
        ("Degoya-View", b"\xff"),
    ],
)
def test_an_odd_header_is_named(keeper_unchanged, header, value):
    status, body = raw(keeper_unchanged, "POST", "C/lore", {header: value})
    assert (status, json.loads(body)["errors"][0]["field"]) == (422, header)


@pytest.mark.parametrize(
    "value", [b"\xff\xfe", b";;;,q=", b"ru;q=NaN", b"x" * 20_000, b"*"], ids=len
)
def test_an_unknown_language_is_passed_over(keeper_unchanged, value):
    assert raw(keeper_unchanged, "GET", "C", {"Accept-Language": value})[0] == 200


@pytest.mark.parametrize(
    "variables",
    [
        {"in": {"text": "\ud800"}},
        {"in": {"text": float("nan")}},
        {"in": {"text": "A", "\ud800": 1}},
        {"in": {"text": "A"}, "version": 10**30},
    ],
    ids=ascii,
)
def test_a_websocket_refuses_what_only_its_json_can_carry(keeper_unchanged, variables):
    add = """mutation($id: String!, $in: AddLoreInput!, $version: Int) {
      addLore(campaignId: $id, input: $in, ifVersion: $version) { version } }"""
    with socket(keeper_unchanged) as opened:
        opened.send(add, id=keeper_unchanged.campaign_id, **variables)
        with pytest.raises(Refused, match="invalid"):
            opened.answer()


@pytest.mark.parametrize(
    "message",
    [
        "[" * 100_000,
        "9" * 5000,
        "[]",
        '{"type": "subscribe", "id": "1"}',
        '{"type": "subscribe", "id": [], "payload": {"query": "{me{id}}"}}',
        '{"type": "subscribe", "id": "1", "payload": {"query": 1}}',
        '{"type": "subscribe", "id": "1", "payload": {"query": "{me{id}}", "variables": [1]}}',
    ],
    ids=lambda message: message[-30:],
)
def test_a_websocket_is_closed_with_a_reason_after_a_malformed_message(keeper_unchanged, message):
    with socket(keeper_unchanged) as opened:
        opened.connection.send(message)
        with pytest.raises(ConnectionClosed, match="4400"):
            opened.answer()


@pytest.mark.parametrize("name", ["Ёжик", "Zoë O'Neil", "李 娜", "🦉", "@everyone **x** <b>{ $a }"])
def test_names_come_back_as_typed(api, keeper, name):
    made = api(keeper, "create_character", name=name).ok()
    assert made["result"]["name"] == name
    for ability in ("МЫШЛЕНИЕ", " Reason "):
        rolled = api(keeper, "make_meddling_move", ability=ability).ok()
        assert rolled["result"]["roll"]["ability"] == "reason"
        assert name in rolled["events"][-1]["text"]


def test_a_patch_changes_what_it_names_and_tells_absent_from_null(api, keeper):
    def patch(name, **values):
        return api(keeper, name, **values).ok()["result"]

    sheet = {"character_id": character_of(keeper)}
    before = patch("update_character", **sheet, pronouns="she")
    assert patch("update_character", **sheet, look="Tall") == before | {"look": "Tall"}
    assert patch("update_character", **sheet, look=None) == before | {"look": ""}
    assert patch("update_character", **sheet, boost=None)["boost"] is None

    before = patch("create_mystery", title="A", intro="B", key={"name": "C", "text": "D"})
    mystery = {"mystery_id": before["id"]}
    assert patch("update_mystery", **mystery, title="Z") == before | {"title": "Z"}
    assert patch("update_mystery", **mystery, key={"name": "Y"})["key"]["text"] == "D"
    assert patch("update_mystery", **mystery, key={"text": None})["key"]["text"] == ""
    assert patch("update_mystery", **mystery, intro=None)["intro"] == ""
    assert patch("update_mystery", **mystery, key=None)["key"] is None

    before = patch("update_campaign", settings={"keys_per_roll": 1, "spend_clues": False})
    after = patch("update_campaign", settings={"keys_per_roll": None})
    assert after["settings"] == before["settings"] | {"keys_per_roll": None}


def test_every_text_that_a_patch_may_empty_it_may_also_null():
    schemas = openapi_document()["components"]["schemas"]
    patches = [name for name in schemas if name.startswith("Update") or "Change" in name]
    never_null = [
        f"{name}.{field}"
        for name in patches
        for field, schema in schemas[name].get("properties", {}).items()
        if name.endswith("Input") and schema.get("type") == "string" and "minLength" not in schema
    ]
    assert len(patches) > 10 and never_null == []
