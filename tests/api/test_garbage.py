"""A request's words are freed when it ends. Left in a cycle, megabytes would await a collection."""

import asyncio
import gc

import pytest
from fastapi import Request
from fastapi.testclient import TestClient

from degoya.api.app import create_app
from degoya.api.rest.responses import respond
from degoya.operations import OPERATIONS
from degoya.operations.definition import Document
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


def test_a_dropped_stream_is_closed_and_not_left_in_a_cycle():
    async def open_and_drop():
        has_begun, is_closed = asyncio.Event(), asyncio.Event()

        async def chunks():
            try:
                yield "A"
                has_begun.set()
                await asyncio.Event().wait()
            finally:
                is_closed.set()

        async def receive():
            await has_begun.wait()
            return {"type": "http.disconnect"}

        scope, file = {"type": "http", "marker": MARKER}, Document("text/plain", "a", chunks())
        response = await respond(Request(scope), OPERATIONS["get_export"], file, as_markdown=False)
        await response(scope, receive, asyncio.Queue().put)
        return is_closed.is_set()

    gc.disable()
    try:
        assert asyncio.run(open_and_drop())
        assert holders_among_garbage() == []
    finally:
        gc.enable()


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
