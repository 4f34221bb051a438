"""Strawberry's types, generated from the pydantic models."""

from collections.abc import Mapping
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Optional, Union, get_args, get_origin

import strawberry
from pydantic import BaseModel, JsonValue
from pydantic.alias_generators import to_camel
from pydantic.fields import FieldInfo
from strawberry.scalars import JSON
from strawberry.types import get_object_definition

from degoya.api.graphql.context import Context
from degoya.api.graphql.identity import identity_fields, why_id_is_deprecated
from degoya.api.graphql.open_enums import (
    CUSTOM,
    OPEN_ENUMS,
    open_fields,
    output_fields,
    released_values,
    with_ids_folded,
)
from degoya.api.graphql.spelling import description
from degoya.api.known_values import with_known_values
from degoya.api.names import ENUMS, USUAL_MEANINGS, input_name, output_name
from degoya.game.model import OPEN_ENUM
from degoya.operations.definition import Binary, Document
from degoya.views.events import EventView
from degoya.views.lookup import LINKS, Link

_OUTPUTS: dict[type[BaseModel], Any] = {}


def optional(annotation: Any) -> Any:
    return Optional[annotation]  # noqa: UP045  (Strawberry's wrappers have no `|`.)


@cache
def _enum(values: tuple[str, ...]) -> Any:
    name, about = ENUMS[values]
    values = (*values, CUSTOM) if name in OPEN_ENUMS else values
    members: Any = Enum(name, {value: value for value in values})  # type: ignore[misc]
    return strawberry.enum(members, description=about)


def _union(members: list[Any]) -> Any:
    """The type for a union. Events share an interface; any other union is JSON, because GraphQL has
    no union that serves as input."""
    is_events = all(isinstance(each, type) and issubclass(each, EventView) for each in members)
    return output_type(EventView) if is_events else JSON


def type_of(annotation: Any, *, sent: bool = False) -> Any:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return type_of(args[0], sent=sent)
    if origin is Literal:
        return _enum(args) if args in ENUMS else type(args[0])
    if origin in (tuple, list):
        return list[type_of(args[0], sent=sent)]  # type: ignore[misc]
    if origin in (Union, UnionType):
        members = [each for each in args if each is not NoneType]
        is_single = len(members) == 1 or released_values(annotation)
        only = type_of(members[0], sent=sent) if is_single else _union(members)
        return optional(only) if NoneType in args else only
    if annotation in (bytes, Binary, Document):
        return str
    if annotation in (Any, JsonValue) or (origin or annotation) in (dict, Mapping):
        return JSON
    if issubclass(annotation, BaseModel):
        return input_type(annotation) if sent else output_type(annotation)
    return annotation


def _about(field: FieldInfo, *, shown_as: str | None = None) -> str | None:
    """A field's description. `shown_as` is the name of a field of an answer."""
    text = field.description or USUAL_MEANINGS.get(shown_as or "")
    extra = field.json_schema_extra if isinstance(field.json_schema_extra, dict) else {}
    told = description(text, None if shown_as else field.default)
    return with_known_values(told, extra.get(OPEN_ENUM))


def sent_type(field: FieldInfo) -> Any:
    converted = type_of(field.annotation, sent=True)
    return converted if field.is_required() else optional(converted)


@cache
def input_type(model: type[BaseModel]) -> Any:
    """The input type for a model. No field has a default, so that absent differs from null."""
    fields = sorted(model.model_fields.items(), key=lambda item: not item[1].is_required())
    namespace: dict[str, Any] = {
        "__annotations__": {name: sent_type(field) for name, field in fields}
    }
    for name, field in fields:
        default = {} if field.is_required() else {"default": strawberry.UNSET}
        namespace[name] = strawberry.field(description=_about(field), **default)
    for name in open_fields(model):
        about = description(f"Takes the place of `{name}`, and may be any id of the ruleset.")
        namespace["__annotations__"][f"{name}_id"] = optional(str)
        namespace[f"{name}_id"] = strawberry.field(description=about, default=strawberry.UNSET)
    declared: Any = strawberry.input(type(input_name(model.__name__), (), namespace))
    definition = get_object_definition(declared, strict=True)
    by_name = {to_camel(field.python_name): field for field in definition.fields}
    definition.from_input = partial(_as_json, by_name, tuple(open_fields(model)))
    return declared


def _as_json(
    fields: Mapping[str, Any], open_names: tuple[str, ...], _: type, value: Any, context: Any
) -> dict[str, Any]:
    """An input object as the JSON that REST would have been sent, in place of the instance that
    Strawberry would build."""
    given = {}
    for name, each in value.items():
        field = fields[name]
        may_hold_inputs = isinstance(each, dict | list)
        given[field.python_name] = plain(
            context.convert(each, field.type) if may_hold_inputs else each
        )
    return with_ids_folded(given, open_names)


def plain(value: Any) -> Any:
    """An argument with each member of an enum as its value."""
    if isinstance(value, Enum):
        return value.value
    return [plain(each) for each in value] if isinstance(value, list) else value


def _link(link: Link) -> Any:
    def resolve(root: Any, info: strawberry.Info[Context, None]) -> object:
        return info.context.root.follow(link, root)

    # Links run in circles, so the target type is given by name and looked up in this module later.
    target, *_ = get_args(link.output)
    lazy: Any = Annotated[output_name(target.__name__), strawberry.lazy(__name__)]
    output = list[lazy] if get_origin(link.output) is list else optional(lazy)
    return strawberry.field(resolve, graphql_type=output, description=USUAL_MEANINGS.get(link.name))


def output_type(model: Any) -> Any:
    if model in _OUTPUTS:
        return _OUTPUTS[model]
    is_event = issubclass(model, EventView) and model is not EventView
    fields = {
        k: v
        for k, v in model.model_fields.items()
        if not (is_event and k in EventView.model_fields)
    }
    namespace: dict[str, Any] = {
        "__annotations__": {name: type_of(field.annotation) for name, field in fields.items()},
        **{
            name: strawberry.field(description=_about(f, shown_as=name))
            for name, f in fields.items()
        },
        **{link.name: _link(link) for link in LINKS.get(model, ())},
    }
    for name, values in open_fields(model).items():
        namespace |= output_fields(
            name, values, namespace["__annotations__"].pop(name), fields[name]
        )
    if "id" in fields:
        type_name, about = output_name(model.__name__), _about(fields["id"], shown_as="id")
        deprecation = why_id_is_deprecated(type_name)
        namespace["id"] = strawberry.field(description=about, deprecation_reason=deprecation)
        namespace |= identity_fields(type_name, namespace["__annotations__"]["id"])
    if model is EventView:
        namespace["resolve_type"] = classmethod(
            lambda _, event, *rest: output_name(type(event).__name__)
        )
    if is_event:
        namespace["is_type_of"] = classmethod(lambda *_: True)
    cls = type(
        output_name(model.__name__), (output_type(EventView),) if is_event else (), namespace
    )
    declare: Any = strawberry.interface if model is EventView else strawberry.type
    _OUTPUTS[model] = globals()[cls.__name__] = declare(cls, description=description(model.__doc__))
    return _OUTPUTS[model]


def page_type(listed: Any) -> Any:
    """A type for one page of this list, which says what REST says in its `Link` header."""

    def items(root: Any) -> object:
        return root

    def has_more(root: Any) -> bool:
        return root.next_after is not None

    about_next = "The `after` of the next page, if there is one."
    namespace = {
        "__annotations__": {"next_after": optional(str)},
        "items": strawberry.field(items, graphql_type=type_of(listed), description="The page."),
        "has_more": strawberry.field(has_more, description=USUAL_MEANINGS["has_more"]),
        "next_after": strawberry.field(description=about_next),
    }
    name = f"{output_name(get_args(listed)[0].__name__)}Page"
    return strawberry.type(type(name, (), namespace), description="Part of a long list.")
