"""Schemathesis on the OpenAPI document, signed in and with real ids.

For a long run: `FUZZ_EXAMPLES=100 FUZZ_SEED=2 pytest tests/api/test_fuzzing.py -s`.
"""

import json
import os
from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from degoya.api.documents import openapi_document
from degoya.operations import OPERATIONS
from tests.support.furnished import Furnished, removals_last

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 3))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


def without_text_pattern(node):
    """Schemathesis takes up to a second for each body with the patterns that forbid NUL and blank
    text. Without them it sends such text too, which the service must refuse cleanly."""
    if r"\x00" in str(node.get("pattern")):
        del node["pattern"]
    return node


@pytest.fixture(scope="module")
def schema():
    document = json.loads(json.dumps(openapi_document()), object_hook=without_text_pattern)
    loaded = schemathesis.openapi.from_dict(document)
    loaded.config.generation.update(with_security_parameters=False)  # Stay signed in.
    return loaded


@pytest.fixture(scope="module")
def statuses():
    counted = Counter()
    yield counted
    print(f"\n{counted.total()} requests: {dict(sorted(counted.items()))}")


@pytest.fixture(scope="module")
def spare_tables():
    return []


@pytest.fixture
def table(server, spare_tables, op):
    """A furnished table, handed on to the next test if its people are still in their seats."""
    table = spare_tables.pop() if spare_tables else Furnished(server.url)
    yield table
    if op.is_command:
        table.keeper.request("POST", "/undo", {"to_version": table.version})
    if op.method == "GET" or (roles_at(table) == ["keeper", "player"]):
        spare_tables.append(table)


def roles_at(table):
    answers = (client.request("GET", "") for client in (table.keeper, table.owner))
    return [answer.json()["me"]["role"] for answer in answers if answer.is_success]


def with_real_ids(case, table):
    """Made-up ids and headers would stop nearly every request at the door."""
    real = table.ids | {"campaign_id": table.keeper.campaign_id, "ability": "reason"}
    for values in (case.path_parameters, case.body):
        if isinstance(values, dict):
            values.update({k: real[k] for k in values.keys() & real.keys() if values[k]})
    case.headers = {}


@pytest.mark.parametrize("op", removals_last(OPERATIONS.values()), ids=lambda op: op.name)
def test_no_fault_and_no_answer_outside_the_schema(server, table, schema, statuses, op):
    operation = schema[op.path][op.method]
    valid, broken = (operation.as_strategy(mode) for mode in schemathesis.GenerationMode)

    @seed(int(os.environ.get("FUZZ_SEED", 1)))
    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(valid | broken, st.sampled_from([True, True, True, False]))
    def send(case, is_real):
        if is_real:
            with_real_ids(case, table)
        if isinstance(case.query, dict):
            case.query.pop("wait", None)
        response = case.call(base_url=server.url, headers=table.keeper.headers, timeout=60)
        statuses[response.status_code] += 1
        case.validate_response(response, checks=CHECKS)

    send()
