"""Counts the values that a GraphQL answer would hold, before any of it is built.

graphql-core spends about a hundred times as long on a value as this count does, so counting while
it ran would refuse a query only after seconds of work. The count takes each field for all the
objects of a level at once."""

from collections import defaultdict
from functools import cache, partial
from typing import Any, NamedTuple

from graphql import (
    get_argument_values,
    get_nullable_type,
    is_abstract_type,
    is_leaf_type,
    is_list_type,
)

from degoya.api.graphql.context import too_much
from degoya.fairness.callers import current_caller
from degoya.fairness.long_work import MOST_ITEMS_ON_LOOP, run_by_size
from degoya.game.phrase import Phrase
from degoya.operations.definition import ANSWER_BYTES

MOST_VALUES = 500_000
_BYTES_A_VALUE = 4


class _Field(NamedTuple):
    """What the count needs to know of one field of the schema."""

    definition: Any
    attribute: str | None
    """The attribute that holds the field's value, if it has no resolver."""
    is_own: bool
    """The field is ours, and not one of introspection."""
    lists: int
    """How many lists deep the field's objects or scalars lie."""
    kind: Any
    is_leaf: bool


@cache
def _field(schema: Any, parent: Any, name: str) -> _Field:
    definition = schema.get_field(parent, name)
    declared = definition.extensions.get("strawberry-definition")
    attribute = declared.python_name if declared and not declared.base_resolver else None
    lists, kind = 0, get_nullable_type(definition.type)
    while is_list_type(kind):
        lists, kind = lists + 1, get_nullable_type(kind.of_type)
    return _Field(definition, attribute, bool(declared), lists, kind, is_leaf_type(kind))


class AnswerSize:
    """The size of one answer, over all its root fields."""

    def __init__(self) -> None:
        self.values = 0
        self._bytes = 0

    async def add(self, executor: Any, nodes: Any, info: Any, result: Any) -> None:
        """Count a root field's result, and all that is selected below it. `nodes` are the field's
        nodes in the document. Raises a refusal past a limit."""
        field = _field(info.schema, info.parent_type, info.field_name)
        if objects := self._add_results(field, [result]):
            await self._add_objects(executor, field.kind, nodes, info, objects)

    def _add_results(self, field: _Field, results: list[Any]) -> list[Any]:
        """Count the lists and the texts among a field's results, and return the objects."""
        for _ in range(field.lists):
            self._spend(sum([len(each) for each in results if each]), 0)
            results = [item for each in results if each for item in each]
        if not field.is_leaf:
            return [each for each in results if each is not None]
        self._spend(0, sum([len(each) for each in results if type(each) is str]))
        return []

    async def _add_objects(
        self, executor: Any, kind: Any, nodes: Any, info: Any, objects: list[Any]
    ) -> None:
        if is_abstract_type(kind):
            by_type = defaultdict[str, list[Any]](list)
            name_of: Any = kind.resolve_type
            for each in objects:
                by_type[name_of(each, info, kind)].append(each)
            for name, alike in by_type.items():
                await self._add_objects(executor, info.schema.get_type(name), nodes, info, alike)
            return
        selected = executor.collect_subfields(kind, nodes).grouped_field_set
        # An answer repeats a field's key, which may be a long alias, in every object.
        self._spend(len(objects) * len(selected), len(objects) * sum(map(len, selected)))
        for inner in selected.values():
            if len(objects) > MOST_ITEMS_ON_LOOP:
                await current_caller().wait_turn()
            node = inner[0].node
            field = _field(info.schema, kind, node.name.value)
            if attribute := field.attribute:
                results = [getattr(each, attribute) for each in objects]
            elif field.is_own and field.is_leaf:
                continue  # Such as `cacheKey`: one value, which need not be computed twice.
            else:
                arguments = get_argument_values(field.definition, node, executor.variable_values)
                resolve = partial(_resolve_all, field.definition, objects, info, arguments)
                items = len(objects) * info.context.root.items
                results = await run_by_size(resolve, items=items)
            if below := self._add_results(field, results):
                await self._add_objects(executor, field.kind, inner, info, below)

    def _spend(self, values: int, size: int) -> None:
        self.values += values
        self._bytes += size + values * _BYTES_A_VALUE
        if self.values > MOST_VALUES or self._bytes > ANSWER_BYTES:
            raise too_much(Phrase("refusal-query-values", values=MOST_VALUES, bytes=ANSWER_BYTES))


def _resolve_all(definition: Any, objects: list[Any], info: Any, arguments: Any) -> list[Any]:
    """Our resolvers keep what they build in the `Root`, so the executor does not build it again."""
    return [definition.resolve(each, info, **arguments) for each in objects]
