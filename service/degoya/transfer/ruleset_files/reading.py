"""Reads the ruleset file that a table sends, trusting none of it."""

import json
from typing import Any, NamedTuple

from degoya.game.model import Locale
from degoya.game.pack import PACK_FORMAT
from degoya.game.phrase import Phrase, Refusal
from degoya.game.ruleset import Ruleset, RulesetFile
from degoya.game.ruleset.own_file import OwnFile
from degoya.importers.decoding import decode
from degoya.importers.json_text import count_objects, count_values, read_json
from degoya.importers.record import whole_number
from degoya.rulesets import shipped, shipped_ids
from degoya.transfer.ruleset_files.checks import checked, refuse_any
from degoya.transfer.ruleset_files.document import FORMAT, VERSION, written_rules
from degoya.transfer.ruleset_files.explaining import explained
from degoya.transfer.ruleset_files.extending import Json, extended, place_in
from degoya.transfer.ruleset_files.fields import validated
from degoya.transfer.ruleset_files.idle_rules import idle_warnings
from degoya.transfer.ruleset_files.leftovers import leftover_warnings
from degoya.transfer.ruleset_files.named_words import naming_faults, naming_warnings
from degoya.views.ruleset_words import word_faults
from degoya.views.words import LANGUAGES

FILE_BYTES = 2_000_000
"""The limit on a file as it is saved, which may be indented, or in UTF-16."""
CONTENT_BYTES = 1_000_000
"""The limit on a file as compact JSON in UTF-8, since every load of its campaign reads it."""
MOST_OBJECTS = 3000
MOST_VALUES = 40_000
"""Each value may be a fault, and Pydantic holds the GIL while it lists them."""
_OTHER_FORMATS = {PACK_FORMAT: "pack", "degoya-campaign": "export"}


class ReadRuleset(NamedTuple):
    ruleset: Ruleset
    languages: list[Locale]
    """The languages in which the file has words of its own."""
    warnings: list[Phrase]


def _parsed(file: bytes | str | Json, warnings: list[Phrase]) -> Json:
    if isinstance(file, str):
        file = file.encode(errors="replace")
    document = read_json(decode(file, warnings)) if isinstance(file, bytes) else dict(file)
    if not isinstance(document, dict):
        raise Refusal.invalid("file", Phrase("ruleset-is-not-one", what="other"))
    if (format := document.get("format", FORMAT)) != FORMAT:
        what = _OTHER_FORMATS.get(str(format), "other")
        raise Refusal.invalid("format", Phrase("ruleset-is-not-one", what=what))
    # The version is checked before the fields, which a later version may have changed.
    if (version := whole_number(document.get("format_version")) or VERSION) > VERSION:
        why = Phrase("ruleset-is-later", version=str(version)[:20], known=VERSION)
        raise Refusal.invalid("format_version", why)
    compact = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    if len(compact.encode(errors="replace")) > CONTENT_BYTES:
        raise Refusal("too_large", Phrase("ruleset-is-too-long", most=CONTENT_BYTES // 1_000_000))
    if count_values(compact) > MOST_VALUES:
        raise Refusal.invalid("file", Phrase("import-json-values", most=MOST_VALUES))
    if (count := count_objects(document)) > MOST_OBJECTS:
        raise Refusal.invalid("file", Phrase("ruleset-is-too-full", count=count, most=MOST_OBJECTS))
    document.pop("$schema", None)
    return document


def _whole(document: Json) -> Json:
    base, replaced = document.get("extends"), document.get("replaces", [])
    if base is not None and base not in shipped_ids():
        raise Refusal.invalid("extends", Phrase("ruleset-extends", known=", ".join(shipped_ids())))
    sections = list(RulesetFile.model_fields)
    if not isinstance(replaced, list):
        raise Refusal.invalid("replaces", Phrase("invalid-type", expected="tuple"))
    for index, name in enumerate(replaced):
        if name not in sections:
            why = Phrase("invalid-one-of", expected=", ".join(sections))
            raise Refusal.invalid(f"replaces.{index}", why)
    return extended(written_rules(shipped(base)), document, replaced) if base else document


def _built(whole: Json, warnings: list[Phrase]) -> ReadRuleset:
    read = validated(whole)
    refuse_any(iter(word_faults(read.words)))
    words, languages = dict(read.words), [each for each in LANGUAGES if read.words.get(each)]
    if read.name:
        for language in languages or LANGUAGES[:1]:
            words[language] = words.get(language, {}) | {"game-name": read.name}
    sections: dict[str, Any] = {name: getattr(read, name) for name in RulesetFile.model_fields}
    own = OwnFile(rules=RulesetFile(**sections), extends=read.extends or "", words=words)
    ruleset = checked(own)
    refuse_any(naming_faults(own, ruleset))
    warnings += idle_warnings(ruleset)
    warnings += naming_warnings(own, ruleset)
    warnings += leftover_warnings(own, ruleset)
    return ReadRuleset(ruleset, languages, warnings)


def read_ruleset(file: bytes | str | Json) -> ReadRuleset:
    """Read a ruleset from its bytes, its text or its parsed JSON. A refusal names places in the
    file as it was sent. This may take a second, so call it in a thread."""
    warnings: list[Phrase] = []
    document = _parsed(file, warnings)
    whole = _whole(document)
    try:
        return _built(whole, warnings)
    except Refusal as refusal:
        placed = [
            (place_in(document, whole, place), explained(whole, place, why))
            for place, why in refusal.errors
        ]
        raise Refusal.all_invalid(placed) from None
