"""What is done around each operation that comes over a WebSocket."""

import json
from collections.abc import AsyncIterator
from contextlib import nullcontext

from strawberry.extensions import SchemaExtension

from degoya.api.graphql.context import Context
from degoya.api.graphql.preparing import prepare
from degoya.api.requests import engine_of, headers_of, take_callers_turn
from degoya.fairness.bodies import HeldBody, memory_for_json
from degoya.fairness.reads import ReadSlot
from degoya.game.phrase import Refusal


class PrepareOperation(SchemaExtension):
    async def on_operation(self) -> AsyncIterator[None]:
        """Give the operation a `Context` of its own and its prepared document, and count its
        message against the budget for bodies until it ends."""
        execution, held = self.execution_context, HeldBody()
        connection, query = execution.context["request"], execution.query or ""
        headers = headers_of(connection) | execution.context.get("headers", {})
        context = execution.context = Context(connection, headers, query=query)
        try:
            sent = [execution.variables, execution.operation_extensions]
            held.add(len(query) + memory_for_json(json.dumps(sent, ensure_ascii=False)))
            await take_callers_turn(connection, headers)
            prepared = await prepare(
                execution.schema._schema, context, query, execution.operation_name
            )
            execution.graphql_document, context.tokens = prepared.document, prepared.tokens
            # Even an empty list tells Strawberry that validation is done.
            execution.pre_execution_errors = [*prepared.errors]
        except Refusal as refusal:
            raise context.error(refusal) from None
        else:
            yield
        finally:
            held.release()

    async def on_execute(self) -> AsyncIterator[None]:
        execution = self.execution_context
        seconds = engine_of(execution.context.connection).settings.database_seconds
        is_query = execution.operation_type.value == "query"
        try:
            async with ReadSlot(seconds) if is_query else nullcontext():
                yield
        except Refusal as refusal:
            raise execution.context.error(refusal) from None
