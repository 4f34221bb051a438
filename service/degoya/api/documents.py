"""The published schemas. `python -m degoya.api.documents` writes them into the checkout."""

import json
from pathlib import Path

from degoya.api.graphql.schema import graphql_schema
from degoya.api.openapi import openapi_document
from degoya.transfer.archive import archive_schema


def _json(document: object) -> str:
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def documents() -> dict[str, str]:
    return {
        "openapi/openapi.json": _json(openapi_document()),
        "schema/export.schema.json": _json(archive_schema()),
        "schema/schema.graphql": graphql_schema().as_str() + "\n",
    }


if __name__ == "__main__":
    for name, text in documents().items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
