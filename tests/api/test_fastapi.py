"""What a maintainer who knows FastAPI expects to work: routes, prefixes, mounting and tracing."""

import asyncio
import gc
import logging
import signal
import sys
from typing import Annotated, Any, Literal

import httpx
import pytest
from fastapi import FastAPI
from fastapi.routing import APIRoute
from fastapi.testclient import TestClient
from opentelemetry.instrumentation.fastapi import FastAPIInstrumentor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import SpanKind
from pydantic import BaseModel, Field
from strawberry.scalars import JSON

from degoya.api.app import create_app
from degoya.api.graphql.types import type_of
from degoya.api.rest.schemas import SCHEMAS, SchemaPublisher
from degoya.operations import OPERATIONS, STREAMS
from degoya.settings import Settings
from tests.support.furnished import character_of

PREFIX = "/games/degoya"


def app_beside(server, **settings):
    return create_app(Settings(database_url=server.database_url, webhook_senders=0, **settings))


def roll(http, keeper, prefix=""):
    path = f"{prefix}/v1/campaigns/{keeper.campaign_id}/moves/meddling"
    return http.post(path, json={"ability": "reason"}, headers=keeper.headers)


def test_every_operation_is_a_route():
    routes = {
        (route.name, route.path, *route.methods)
        for route in create_app().routes
        if isinstance(route, APIRoute)
    }
    assert routes >= {(op.name, op.path, op.method) for op in (OPERATIONS | STREAMS).values()}


def test_stock_tracing_names_a_roll_by_its_route(server, keeper):
    character_of(keeper)
    app, spans, provider = app_beside(server), InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(spans))
    FastAPIInstrumentor.instrument_app(app, tracer_provider=provider)
    with TestClient(app) as http:
        assert roll(http, keeper).is_success
    [span] = [span for span in spans.get_finished_spans() if span.kind is SpanKind.SERVER]
    assert span.name == "POST /v1/campaigns/{campaign_id}/moves/meddling"


def mounted(server):
    app = app_beside(server)
    site = FastAPI(lifespan=lambda _: app.router.lifespan_context(app))
    site.mount(PREFIX, app)
    return site


@pytest.mark.parametrize(
    "site", [mounted, lambda server: app_beside(server, root_path=PREFIX)], ids=["mount", "setting"]
)
def test_it_works_under_a_prefix(server, keeper, site):
    character_of(keeper)
    with TestClient(site(server)) as http:
        assert roll(http, keeper, PREFIX).is_success
        assert http.get(PREFIX).url.path == f"{PREFIX}/"
        assert "<html" in http.get(f"{PREFIX}/").text
        assert 'url: "openapi.json"' in http.get(f"{PREFIX}/docs").text
        assert http.get(f"{PREFIX}/openapi.json").json()["servers"] == [{"url": PREFIX}]
        assert http.post(f"{PREFIX}/graphql", json={"query": "{__typename}"}).json()["data"]
        assert http.put(f"{PREFIX}/v1/me").status_code == 405


def process_settings():
    loggers = [logging.getLogger(name) for name in ("", "degoya", "uvicorn.error")]
    return {
        "logging": [(each.level, [*each.handlers], [*each.filters]) for each in loggers],
        "collector": (gc.isenabled(), gc.get_threshold(), [*gc.callbacks]),
        "task factory": asyncio.get_running_loop().get_task_factory(),
        "switch interval": sys.getswitchinterval(),
        "signals": [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
    }


def test_a_mounted_app_leaves_its_hosts_process_alone(server, keeper):
    character_of(keeper)

    async def host():
        before, frozen, site = process_settings(), gc.get_freeze_count(), mounted(server)
        http = httpx.AsyncClient(transport=httpx.ASGITransport(site), base_url="http://host")
        async with site.router.lifespan_context(site), http:
            assert (await roll(http, keeper, PREFIX)).is_success
            assert process_settings() == before
        assert process_settings() == before
        assert gc.get_freeze_count() <= frozen  # The count falls as frozen objects are freed.

    asyncio.run(host())


class Cat(BaseModel):
    kind: Literal["cat"]


class Dog(BaseModel):
    kind: Literal["dog"]


class Unusual(BaseModel):
    pet: Annotated[Cat | Dog, Field(discriminator="kind")]
    mood: Literal["calm", "wild"]
    extra: dict[str, Any]


def test_a_new_union_literal_or_dict_is_published_as_itself():
    fields = Unusual.model_fields
    assert [type_of(field.annotation) for field in fields.values()] == [JSON, str, JSON]
    schema, published = Unusual.model_json_schema(ref_template=SCHEMAS + "{model}"), {}
    shown = SchemaPublisher(schema.pop("$defs"), published, sent=False).publish(schema)
    assert set(published) == {"Cat", "Dog"}
    assert shown["properties"]["mood"]["enum"] == ["calm", "wild"]
