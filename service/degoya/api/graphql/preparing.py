"""Parses, measures and validates a GraphQL document once, for HTTP and WebSockets alike."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLSchema,
    GraphQLSyntaxError,
    InlineFragmentNode,
    OperationDefinitionNode,
    OperationType,
    SelectionSetNode,
    get_operation_ast,
    parse,
    validate,
)
from pydantic.alias_generators import to_camel

from degoya.api.graphql.context import Context, RequestError
from degoya.api.graphql.limits import parse_within_limits
from degoya.engine.lru import LruCache
from degoya.fairness.long_work import in_thread
from degoya.game.phrase import Phrase, Refusal
from degoya.operations import OPERATIONS

_ANONYMOUS = {to_camel(op.name) for op in OPERATIONS.values() if op.anonymous}
_LONGEST_CACHED = 10_000
_LONGEST_ON_LOOP = 400
"""A longer document is parsed and validated in a thread. Validation compares each pair of fields
with one name, so its time grows with the square of the length."""
_MEMORY_FOR_A_LETTER = 250


class Prepared(NamedTuple):
    """All that follows from a document's text and the name of the operation to run."""

    document: DocumentNode
    tokens: int
    kind: OperationType
    has_one_root: bool
    is_anonymous: bool
    """Every root field is a safety tool."""
    errors: Sequence[GraphQLError]
    """Why the document is not valid. The operation may run only if there are none."""


# Strawberry's two caches would keep documents of any size, and hash a whole one for each request.
_valid: LruCache[tuple[str, str | None], Prepared] = LruCache(20_000_000)


def _root_fields(document: DocumentNode, operation: OperationDefinitionNode) -> dict[str, str]:
    """The name of each field that the operation selects, by its key in the answer."""
    fragments = {
        each.name.value: each.selection_set
        for each in document.definitions
        if isinstance(each, FragmentDefinitionNode)
    }
    fields: dict[str, str] = {}
    unread: list[SelectionSetNode] = [operation.selection_set]
    while unread:
        for node in unread.pop().selections:
            if isinstance(node, FieldNode) and node.name.value != "__typename":
                fields[(node.alias or node.name).value] = node.name.value
            elif isinstance(node, InlineFragmentNode):
                unread.append(node.selection_set)
            elif isinstance(node, FragmentSpreadNode) and node.name.value in fragments:
                unread.append(fragments.pop(node.name.value))
    return fields


def _prepare(schema: GraphQLSchema, query: str, name: str | None) -> Prepared | None:
    document = parse_within_limits(query)
    if (operation := get_operation_ast(document, name)) is None:
        return None
    fields, errors = _root_fields(document, operation), validate(schema, document)
    is_anonymous = bool(fields) and {*fields.values()} <= _ANONYMOUS
    tokens, kind = document.token_count, operation.operation
    if kind is OperationType.SUBSCRIPTION and not errors:
        # A subscription keeps its document for hours, and two thirds of a document's objects only
        # say where its nodes were written.
        document = parse(query, no_location=True)
    return Prepared(document, tokens, kind, len(fields) == 1, is_anonymous, errors)


async def prepare(
    schema: GraphQLSchema, context: Context, query: str, name: str | None
) -> Prepared:
    """Raises a `GraphQLError` if the document cannot be read, or has no such operation."""
    if prepared := _valid.get((query, name)):
        return prepared
    work = partial(_prepare, schema, query, name)
    try:
        prepared = await in_thread(work) if len(query) > _LONGEST_ON_LOOP else work()
    except Refusal as refusal:
        raise context.error(refusal) from None
    except GraphQLSyntaxError as error:
        # Strawberry would close a WebSocket on a syntax error, ending its other operations.
        raise GraphQLError(error.message, None, error.source, error.positions) from None
    if prepared is None:
        unnamed = Refusal.invalid("operationName", Phrase("invalid-operation"))
        raise RequestError(context.error(unnamed), 400)
    if not prepared.errors and len(query) < _LONGEST_CACHED:
        _valid.put((query, name), prepared, _MEMORY_FOR_A_LETTER * len(query))
    return prepared
