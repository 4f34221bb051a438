"""Rulesets: the games that the service ships, a table's own file, and its house rules."""

from collections.abc import AsyncGenerator
from functools import cache
from typing import Any

from degoya.engine.access.call import AccountCall, Call, TableCall
from degoya.engine.core import Engine
from degoya.engine.reading.view_cache import build_view
from degoya.fairness.long_work import in_thread
from degoya.game.model import Id, Model
from degoya.game.phrase import Phrase, Refusal
from degoya.operations.definition import C, Document, Nothing, OperationGroup
from degoya.rulesets import shipped, shipped_ids
from degoya.transfer.ruleset_files.document import ruleset_text
from degoya.transfer.ruleset_files.reading import FILE_BYTES, read_ruleset
from degoya.views.pack import house_rules_of
from degoya.views.rulesets import RulesetCheckView, RulesetSummaryView
from degoya.views.words import Words

operation = OperationGroup("rules")


@operation("GET /v1/rulesets", who="public")
async def list_rulesets(engine: Engine, call: Call, sent: Nothing) -> list[RulesetSummaryView]:
    """List the games that come with the service."""
    language = call.principal.language or "en"
    # This needs a thread, because the first call reads every game's words from disk.
    return await in_thread(lambda: [RulesetSummaryView.of(id, language) for id in shipped_ids()])


def _file(id: str, text: str) -> Document:
    async def chunks() -> AsyncGenerator[str]:
        yield text

    return Document("application/json", f"{id}.ruleset.json", chunks())


@cache
def _shipped_text(id: str) -> str:
    return ruleset_text(shipped(id))


class GetRuleset(Model):
    ruleset_id: Id


@operation("GET /v1/rulesets/{ruleset_id}", who="public", refusals=("not_found",))
async def get_ruleset(engine: Engine, call: Call, sent: GetRuleset) -> Document:
    """Get a shipped game whole, words included, as one JSON file. Edit it, and start a campaign
    with it as `ruleset_file`."""
    if sent.ruleset_id not in shipped_ids():
        raise Refusal.not_found("ruleset")
    return _file(sent.ruleset_id, await in_thread(lambda: _shipped_text(sent.ruleset_id)))


class CheckRuleset(Model):
    file: bytes


@operation(
    "POST /v1/rulesets/check", who="account", upload=lambda _: FILE_BYTES, may_take_long=True
)
async def check_ruleset(engine: Engine, call: AccountCall, sent: CheckRuleset) -> RulesetCheckView:
    """Check a ruleset file, and show what it would play. Nothing is started or stored."""

    def check() -> RulesetCheckView:
        ruleset, languages, warnings = read_ruleset(sent.file)
        words = Words(call.principal.language or "en")
        said = [words.say(warning) for warning in warnings]
        return RulesetCheckView.of(ruleset, words.language, languages, said)

    return await in_thread(check)


@operation(f"GET {C}/ruleset", who="keeper", may_take_long=True)
async def get_campaign_ruleset(engine: Engine, call: TableCall, sent: Nothing) -> Document:
    """Get the game that the campaign plays, as one JSON file that can start another. It may hold
    the secrets of an arc. House rules and wording are not in it: they travel in a pack."""
    if not call.viewer.sees_secrets:
        raise Refusal("forbidden", Phrase("ruleset-is-secret"))
    ruleset = call.viewer.game.base_ruleset
    return _file(ruleset.id, await in_thread(lambda: ruleset_text(ruleset)))


@operation(f"GET {C}/house-rules", who="reader")
async def get_house_rules(engine: Engine, call: TableCall, sent: Nothing) -> dict[str, Any]:
    """Get what the campaign has changed in its ruleset, in the form that changing it takes. Effects
    that name the Keeper's preparation are shown only to Keepers."""
    return await build_view(call.viewer, lambda: house_rules_of(call.viewer))
