"""Any operation by its name, over REST or GraphQL, with the answers in one shape."""

import json
from base64 import b64encode
from functools import cache, partial
from typing import Any, NamedTuple
from urllib.parse import quote

from graphql import get_named_type, is_interface_type, is_leaf_type
from pydantic.alias_generators import to_camel, to_snake

from degoya.api.graphql.schema import graphql_schema
from degoya.api.names import output_name
from degoya.operations import OPERATIONS
from degoya.views.lookup import LINKS

# It is built now, since two threads of a test that both found it missing would clash.
_SCHEMA = graphql_schema()._schema
_LINKS = {(output_name(v.__name__), to_camel(link.name)) for v in LINKS for link in LINKS[v]}
OPEN_ENUM_TWINS = {"phaseId", "stepId", "timingId", "onlyInId", "fromStepId", "toId"}
"""In REST the field itself holds any id, and so it needs no twin."""
GRAPHQL_ONLY = {"cacheKey", "localId", *OPEN_ENUM_TWINS}


class Answer(NamedTuple):
    status: int
    body: Any
    """The output, or the problem's `code`, `detail`, `overridable` and `errors`."""

    @property
    def code(self):
        return self.body["code"] if self.status >= 400 else None

    @property
    def fields(self):
        return [error["field"] for error in self.body["errors"]]

    def ok(self):
        assert self.status == 200, self
        return self.body


def _rekeyed(value, rename):
    if isinstance(value, dict):
        return {rename(key): _rekeyed(each, rename) for key, each in value.items()}
    return [_rekeyed(each, rename) for each in value] if isinstance(value, list) else value


def in_snake_case(value):
    return _rekeyed(value, to_snake)


def _camel(name):
    return to_camel(name) if "_" in name else name


def _problem(status, detail, more):
    errors = [e | {"field": to_snake(e["field"])} for e in more.get("errors", [])]
    shown = {"code": more["code"], "overridable": more.get("overridable", False)}
    return Answer(status, shown | {"detail": detail, "errors": errors})


def rest(client, name, /, *, idempotency_key=None, if_version=None, **values):
    op, headers = OPERATIONS[name], {}
    ids = {"campaign_id": client.campaign_id} if op.in_campaign else {}
    ids |= {id: values.pop(id) for id in op.path_ids if id not in ids}
    path = op.path.format_map({key: quote(id, safe="") for key, id in ids.items()})
    if idempotency_key is not None:
        headers["Idempotency-Key"] = idempotency_key
    if if_version is not None:
        headers["If-Match"] = f'"{if_version}"'
    if op.upload:
        sent = {"content": values.pop("file"), "params": values}
    else:
        sent = {"params": values} if op.method == "GET" else {"content": json.dumps(values)}
    response = client.request(op.method, path, headers=headers, **sent)
    if response.headers["Content-Type"].startswith("image/"):
        return Answer(response.status_code, b64encode(response.content).decode())
    if response.is_success:
        return Answer(response.status_code, response.json())
    return _problem(response.status_code, response.json()["detail"], response.json())


def selection(kind):
    """Every field that REST has too; of an event, those that all events have."""
    kind = get_named_type(kind)
    if is_leaf_type(kind):
        return ""
    own = {
        name: field
        for name, field in kind.fields.items()
        if (kind.name, name) not in _LINKS and name not in GRAPHQL_ONLY
    }
    return "{" + " ".join(name + selection(field.type) for name, field in own.items()) + "}"


def every_event_field():
    [event] = filter(is_interface_type, _SCHEMA.type_map.values())
    kinds = _SCHEMA.get_possible_types(event)
    return "{" + " ".join(f"... on {kind.name}{selection(kind)}" for kind in kinds) + "}"


def root_field(op):
    name = to_camel(op.name.removeprefix("get_").removeprefix("list_"))
    return name, (_SCHEMA.query_type if op.method == "GET" else _SCHEMA.mutation_type).fields[name]


@cache
def _document(name, is_brief):
    op = OPERATIONS[name]
    field_name, field = root_field(op)
    declared = ", ".join(f"${key}: {argument.type}" for key, argument in field.args.items())
    passed = ", ".join(f"{key}: ${key}" for key in field.args)
    declared, passed = (f"({declared})", f"({passed})") if field.args else ("", "")
    kind = "query" if op.method == "GET" else "mutation"
    fields = selection(field.type)
    fields = "{__typename}" if fields and is_brief else fields
    return f"{kind}{declared} {{ out: {field_name}{passed}{fields} }}"


def graphql(client, name, /, **values):
    body = graphql_request(client, name, **values)
    # The two APIs spell UTC differently.
    text = post_graphql(client, json.dumps(body)).text.replace('+00:00"', 'Z"')
    return graphql_answer(json.loads(text))


def briefly(api):
    """The same API, for requests that must be refused. GraphQL is asked for no field of the answer,
    since validating all of them would take most of such a request's time."""
    return api if api is rest else partial(api, is_brief=True)


def graphql_request(
    client, name, /, *, idempotency_key=None, if_version=None, is_brief=False, **values
):
    op = OPERATIONS[name]
    if name == "add_picture":
        values["file"] = b64encode(values["file"]).decode()
    variables = values if op.method == "GET" else {"input": values} if op.input.model_fields else {}
    if op.in_campaign:
        variables["id" if name == "get_campaign" else "campaign_id"] = client.campaign_id
    variables |= {"idempotency_key": idempotency_key, "if_version": if_version}
    return {"query": _document(name, is_brief), "variables": _rekeyed(variables, _camel)}


def graphql_answer(answer):
    if "errors" not in answer:
        return Answer(200, in_snake_case(answer["data"]["out"]))
    error = answer["errors"][0]
    return _problem(error["extensions"].get("status", 422), error["message"], error["extensions"])


def post_graphql(client, content, headers=None):
    headers = client.headers | {"Content-Type": "application/json"} | (headers or {})
    return client.fetch("POST", "/graphql", content=content, headers=headers)
