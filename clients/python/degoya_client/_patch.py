"""JSON Patch (RFC 6902) that copies only what it changes, so the original stays as it was."""

from collections.abc import Iterable, Mapping
from typing import Any


def apply_patch(document: Any, patch: Iterable[Mapping[str, Any]]) -> Any:
    """Raises `LookupError`, `TypeError` or `ValueError` if the patch does not fit."""
    for operation in patch:
        steps = _steps(operation["path"])
        if operation["op"] == "move":
            source, value = _steps(operation["from"]), document
            for step in source:
                value = value[int(step) if isinstance(value, list) else step]
            document = _applied(document, source, {"op": "remove"})
            document = _applied(document, steps, {"op": "add", "value": value})
        else:
            document = _applied(document, steps, operation) if steps else operation["value"]
    return document


def _steps(path: str) -> list[str]:
    return [step.replace("~1", "/").replace("~0", "~") for step in path.split("/")[1:]]


def _applied(parent: Any, steps: list[str], operation: Mapping[str, Any]) -> Any:
    step, *deeper = steps
    is_list = isinstance(parent, list)
    copy: Any = [*parent] if is_list else {**parent}
    key = (len(parent) if step == "-" else int(step)) if is_list else step
    if deeper:
        copy[key] = _applied(parent[key], deeper, operation)
    elif operation["op"] == "add" and is_list:
        copy.insert(key, operation["value"])
    elif operation["op"] in ("add", "replace"):
        copy[key] = operation["value"]
    elif operation["op"] == "remove":
        del copy[key]
    else:
        raise ValueError(f"unknown operation {operation['op']!r}")
    return copy
