"""The OpenAPI document, made from the operations."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic.alias_generators import to_camel
from pydantic.json_schema import GenerateJsonSchema

from degoya.api.names import ENUMS, described, input_name, output_name
from degoya.api.rest import ROUTES
from degoya.api.stream import STREAM
from degoya.operations.operation import Document, Operation
from degoya.views.problems import ProblemView

Json = dict[str, Any]
_SCHEMAS = "#/components/schemas/"

_ABOUT = """\
The authoritative game-state service for the tabletop game *Public Access*. The server rolls the
dice, enforces the rules and keeps the Keeper's secrets; a client shows prompts and sends answers.

Later versions may add fields, event types, prompt kinds, error codes and enum values. Show an
unknown event by its `text`, and draw an unknown prompt from its other fields."""

_HEADERS = {
    "Degoya-User": "Call as this user of the account. Each has seats of their own.",
    "Degoya-View": "`table` shows only what the whole table may see, whoever calls.",
    "Accept-Language": "`en` or `ru`. By default, or with `*`, the campaign's `locale`.",
    "Idempotency-Key": "A repeat with the same key gets the first answer and changes nothing.",
    "If-Match": 'Run only at this version: an `ETag`, or a bare version such as `"41"`.',
    "If-None-Match": "An `ETag`. If it is still current, the answer is 304.",
    "Last-Event-ID": "Resume after this event.",
}


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        return self.mode == "serialization" or super().field_is_required(field, total)

    def default_schema(self, schema: Any) -> Json:
        told = {"x-default": schema.get("default")} if self.mode == "validation" else {}
        return {**self.generate_inner(schema["schema"]), **told}


def _tidy(node: Any, rename: Callable[[str], str], enums: Json) -> Any:
    if isinstance(node, list):
        return [_tidy(each, rename, enums) for each in node]
    if isinstance(node, str) and node.startswith(_SCHEMAS):
        return _SCHEMAS + rename(node.removeprefix(_SCHEMAS))
    if not isinstance(node, dict):
        return node
    tidy = {key: _tidy(value, rename, enums) for key, value in node.items()}
    if isinstance(tidy.get("title"), str):
        del tidy["title"]
    about = tidy.get("description")
    if not isinstance(about, dict) and (about := described(about, tidy.pop("x-default", None))):
        tidy["description"] = about
    if "enum" in tidy:
        name, about = ENUMS[tuple(tidy["enum"])]
        enums[name] = {"description": about, "type": tidy.pop("type"), "enum": tidy.pop("enum")}
        tidy["$ref"] = _SCHEMAS + name
    if "discriminator" in tidy:
        enums["Event"] = tidy
        return {"$ref": _SCHEMAS + "Event"}
    return tidy


def _schemas(types: Json, mode: Literal["validation", "serialization"], into: Json) -> Json:
    rename = input_name if mode == "validation" else output_name
    tops, shared = TypeAdapter.json_schemas(
        [(key, mode, TypeAdapter(each)) for key, each in types.items()],
        ref_template=_SCHEMAS + "{model}",
        schema_generator=_Generator,
    )
    for name, schema in shared["$defs"].items():
        if mode == "serialization":
            schema.pop("additionalProperties", None)  # Later versions may add fields.
        into[rename(name)] = _tidy(schema, rename, into)
    return {key: _tidy(schema, rename, into) for (key, _), schema in tops.items()}


def _headers(op: Operation) -> list[Json]:
    names = ["Accept-Language"]
    names += ["Degoya-User"] * (not op.public or op.tag == "invites")
    names += ["Degoya-View"] * op.in_campaign
    names += ["Idempotency-Key"] * bool(op.by) + ["If-Match"] * bool(op.by and op.in_campaign)
    names += ["If-None-Match"] * (op.name == "get_campaign") + ["Last-Event-ID"] * (op is STREAM)
    return [{"$ref": f"#/components/parameters/{name}"} for name in names]


def _request(op: Operation, model: Json, ref: Json) -> Json:
    fields = {k: v for k, v in model.get("properties", {}).items() if k not in op.path_ids}
    required = [name for name in model.get("required", ()) if name in fields]
    text = {"type": "string", "minLength": 1}
    parameters = [
        {"name": id, "in": "path", "required": True, "schema": text} for id in op.path_ids
    ]
    request: Json = {}
    if op.upload:
        del fields["file"]
        file = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
        request["requestBody"] = {"required": True, "description": "The file.", "content": file}
    if op.markdown:
        fields["format"] = {"type": "string", "enum": ["json", "markdown"]}
    if op.upload or op.method == "GET":
        for name, field in fields.items():
            about = {"description": field["description"]} if "description" in field else {}
            parameters.append(
                {"name": name, "in": "query", **about, "schema": field.get("anyOf", [field])[0]}
            )
    elif fields and op.method != "DELETE":
        model.update(properties=fields, required=required)
        if not required:
            del model["required"]
        content = {"schema": ref} | ({} if op.example is None else {"example": op.example})
        request["requestBody"] = {
            "required": bool(required),
            "content": {"application/json": content},
        }
    return {"parameters": parameters + _headers(op), **request}


def _responses(op: Operation, schema: Json) -> Json:
    content = {"application/json": {"schema": schema}}
    if op is STREAM:
        # The body is text. Given the schema of one event, a generator would parse it all as one.
        text = {"type": "string", "description": "The `data` of each event is a `StreamEntry`."}
        content = {"text/event-stream": {"schema": text, "x-event-data": schema}}
    if op.markdown:
        content["text/markdown"] = {"schema": {"type": "string"}}
    responses: Json = {"200": {"description": "Success.", "content": content}}
    if op.name == "get_campaign":
        responses["200"]["headers"] = {"ETag": {"schema": {"type": "string"}}}
        responses["304"] = {"description": "Nothing has changed."}
    return responses | {"default": {"$ref": "#/components/responses/Problem"}}


def _in_use(node: Any, schemas: Json, found: set[str]) -> set[str]:
    if isinstance(node, str) and node.startswith(_SCHEMAS):
        if (name := node.removeprefix(_SCHEMAS)) not in found:
            found.add(name)
            _in_use(schemas[name], schemas, found)
    elif isinstance(node, dict | list):
        for each in node.values() if isinstance(node, dict) else node:
            _in_use(each, schemas, found)
    return found


@cache
def openapi_document() -> Json:
    schemas: Json = {}
    inputs = _schemas({op.name: op.input for op in ROUTES}, "validation", schemas)
    shown = {op.name: dict[str, Any] if op.output is Document else op.output for op in ROUTES}
    outputs = _schemas(shown | {"": ProblemView}, "serialization", schemas)
    schemas["StreamEntry"]["required"].remove("campaign")
    paths: Json = {}
    for op in sorted(ROUTES, key=lambda op: (op.tag, op.path)):
        model = schemas[inputs[op.name]["$ref"].removeprefix(_SCHEMAS)]
        model.pop("description", None)
        paths.setdefault(op.path, {})[op.method.lower()] = {
            "operationId": to_camel(op.name),
            "summary": op.name.replace("_", " ").capitalize(),
            "description": op.description,
            "tags": [op.tag],
            **({"security": [{}, {"token": []}]} if op.public else {}),
            **_request(op, model, inputs[op.name]),
            "responses": _responses(op, outputs[op.name]),
        }
    problem = {
        "description": "A refusal.",
        "content": {"application/problem+json": {"schema": outputs[""]}},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Degoya", "version": version("degoya"), "description": _ABOUT},
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "parameters": {
                name: {
                    "name": name,
                    "in": "header",
                    "description": about,
                    "schema": {"type": "string"},
                }
                for name, about in _HEADERS.items()
            },
            "responses": {"Problem": problem},
            "schemas": {
                name: schemas[name] for name in sorted(_in_use([paths, problem], schemas, set()))
            },
        },
    }
