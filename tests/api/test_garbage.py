"""A request's words are freed when it ends. Left in a cycle, megabytes would await a collection."""

import asyncio
import gc

import pytest
from fastapi.testclient import TestClient

from degoya.api.app import create_app
from degoya.api.monitoring import SCOPE_KEY
from degoya.settings import Settings

MARKER = "Words that nothing may keep"
MUTATION = """mutation($id: String!, $input: AddClueInput!) {
  addClue(campaignId: $id, input: $input) { version } }"""
QUERY = "query($id: String!) { campaign(id: $id) { name } }"


def garbage_found():
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        gc.collect()
        return list(gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


def holders_among_garbage():
    held = (each for holder in garbage_found() for each in gc.get_referents(holder))
    return [each for each in held if type(each) is dict and MARKER in each.values()]


@pytest.fixture
def http(server):
    app = create_app(Settings(database_url=server.database_url, webhook_senders=0))
    with TestClient(app) as client:
        gc.disable()
        yield client
        gc.enable()


def test_a_dropped_stream_is_not_left_in_a_cycle(http, keeper):
    async def open_and_drop():
        has_begun = asyncio.Event()

        async def receive():
            await has_begun.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            if message.get("body"):
                has_begun.set()

        headers = [(b"authorization", f"Bearer {keeper.token}".encode())]
        scope = {"type": "http", "method": "GET", "query_string": b"after=0", "headers": headers}
        scope |= {"path": f"/v1/campaigns/{keeper.campaign_id}/stream", "marker": MARKER}
        await http.app(scope, receive, send)
        return scope[SCOPE_KEY].status

    assert http.portal.call(open_and_drop) == 200
    assert holders_among_garbage() == []


def test_no_request_is_left_in_a_cycle(http, keeper):
    def send(path, body):
        return http.post(path, json=body, headers=keeper.headers).json()

    def graphql(query, **variables):
        return send("/graphql", {"query": query, "variables": {"id": id, **variables}})

    id = keeper.campaign_id
    path = f"/v1/campaigns/{id}/clues"
    assert send(path, {"mystery_id": "missing", "text": MARKER})["code"] == "not_found"
    assert send(path, {"text": MARKER, "colour": "red"})["code"] == "invalid"
    [error] = graphql(MUTATION, input={"mysteryId": "missing", "text": MARKER})["errors"]
    assert error["extensions"]["code"] == "not_found"
    assert graphql(QUERY, unused=MARKER)["data"]["campaign"]["name"]
    assert holders_among_garbage() == []
