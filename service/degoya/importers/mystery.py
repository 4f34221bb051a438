"""One mystery from pasted text, Markdown or JSON."""

import re
from dataclasses import dataclass
from typing import Any

from degoya.game.phrase import Phrase, Refusal
from degoya.importers import limits
from degoya.importers.decoding import decode
from degoya.importers.json_text import read_json, unfenced
from degoya.importers.leftovers import Leftovers
from degoya.importers.mystery_body import Body, mystery_body
from degoya.importers.pasted.reader import read_pasted
from degoya.importers.record import Record, spelling
from degoya.importers.web_keeper import is_web_keeper

# A title may open with a bracket too, as in "[Draft] The Last Reel".
_JSON_START = re.compile(r"""\s*(?://.*\n\s*)*(?:\{\s*(?:["'“/}]|\w+:|$)|\[\s*[\[\]{"])""")


@dataclass(frozen=True)
class ParsedMystery:
    body: Body
    warnings: list[Phrase]


def read_mystery(data: bytes) -> ParsedMystery:
    if len(data) > limits.FILE_BYTES:
        raise Refusal.invalid("file", Phrase("import-too-large"))
    text = decode(data)
    leftovers = Leftovers()
    if _JSON_START.match(unfenced(text)):
        fields = _one_mystery(read_json(text))
    else:
        fields = read_pasted(text, leftovers)
    russian = len(re.findall("[а-яА-Я]", text)) > len(text) // 5
    body = mystery_body(Record(fields, leftovers), russian)
    if not body["questions"]:
        leftovers.warn(Phrase("import-no-questions"))
    return ParsedMystery(body, leftovers.warnings)


def _one_mystery(document: Any) -> dict[str, Any]:
    if isinstance(document, list) and len(document) == 1:
        document = document[0]
    if is_web_keeper(document):
        raise Refusal.invalid("file", Phrase("import-game-not-mystery"))
    if not isinstance(document, dict) or not (
        {spelling(name) for name in document} & {"title", "intro", "questions", "clues"}
    ):
        raise Refusal.invalid("file", Phrase("import-json-not-mystery"))
    return document
