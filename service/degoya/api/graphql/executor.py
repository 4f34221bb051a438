"""Executes a GraphQL operation: each root field is resolved, then counted, and only then built."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, NamedTuple
from weakref import proxy

from graphql import Executor, OperationType

from degoya.api.graphql.answer_size import AnswerSize
from degoya.api.graphql.context import MOST_LINKED, Root
from degoya.fairness.long_work import run_by_size
from degoya.game.phrase import Refusal


class _Counted(NamedTuple):
    """A root field that fits in the answer, and has yet to be built."""

    key: str
    root: Root
    values: int
    build: Callable[[], Any]


class BoundedExecutor(Executor[Any]):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        # Strawberry passes these, and nothing reads them.
        options.pop("operation_extensions", None)
        super().__init__(*arguments, **options)
        # The stock helpers are bound methods. That cycle would keep the variables and the views
        # in memory until the collector ran, which a few large objects do not bring about.
        weak = proxy(self)
        self.async_helpers = self.async_helpers._replace(
            gather=lambda values: weak.gather_async_work(values),
            track=lambda values: weak.track_async_work(values),
        )
        self._start_answer()

    def build_per_event_executor(self, payload: Any) -> Any:
        executor: Any = super().build_per_event_executor(payload)
        executor._start_answer()
        return executor

    def _start_answer(self) -> None:
        self._size = AnswerSize()
        self._is_building = False
        self._counted: list[_Counted] = []
        self._built: dict[str, Any] = {}

    def execute_fields(self, parent_type: Any, source: Any, path: Any, *rest: Any) -> Any:
        if path:
            return super().execute_fields(parent_type, source, path, *rest)
        return self._execute_roots(parent_type, source, path, *rest)

    async def _execute_roots(self, *arguments: Any) -> dict[str, Any]:
        """A query's root fields run one after another, so that it never holds all their results."""
        answer: Any = self.execute_fields_serially(*arguments)
        answer = await answer if self.is_awaitable(answer) else answer
        await self._build_counted()
        return {**answer, **self._built}

    def complete_value(
        self, kind: Any, field: Any, info: Any, path: Any, value: Any, at: Any
    ) -> Any:
        if self._is_building:
            return super().complete_value(kind, field, info, path, value, at)
        return self._complete_root(kind, field, info, path, value, at)

    async def _complete_root(
        self, kind: Any, field: Any, info: Any, path: Any, value: Any, at: Any
    ) -> Any:
        """Building is put off until the next root field has been counted. Aliases of one read
        share its result, so they are all counted before the first of them is built."""
        root, before = info.context.root, self._size.values
        root.links_left = MOST_LINKED
        try:
            await self._size.add(self, field, info, value)
        except Refusal as refusal:
            raise info.context.error(refusal) from None
        root.links_left = inf
        if self._counted and self._counted[-1].root is not root:
            await self._build_counted()
        build = partial(super().complete_value, kind, field, info, path, value, at)
        self._counted.append(_Counted(path.key, root, self._size.values - before, build))
        if info.operation.operation is OperationType.MUTATION:
            await self._build_counted()
        return self._built.get(path.key)

    async def _build_counted(self) -> None:
        counted, self._counted = self._counted, []
        current, self._is_building = self.context_value.root, True
        try:
            for each in counted:
                self.context_value.root = each.root
                self._built[each.key] = await run_by_size(each.build, items=each.values)
        finally:
            self.context_value.root, self._is_building = current, False
