import json
from pathlib import Path

from graphql import build_client_schema, get_introspection_query

from tests.support import apis
from tests.support.client import Client
from tests.support.furnished import SECRET
from tests.support.programs import npm_package, run


def test_the_graphql_http_audit_passes_in_full(server):
    npm_package("graphql-http")
    audit = Path(__file__).with_name("audit.mjs")
    results = json.loads(run("node", audit, f"{server.url}/graphql"))
    assert [result for result in results if result["status"] != "ok"] == []
    assert len(results) >= 60


def test_anyone_can_introspect_within_the_limits(server):
    answer = Client(server.url).graphql(get_introspection_query(input_value_deprecation=True))
    assert "makeDayMove" in build_client_schema(answer["data"]).mutation_type.fields


def test_every_field_of_every_event_fits_in_one_query_and_matches_rest(still_table):
    keeper = still_table.keeper
    log = "query($id: String!) { log(campaignId: $id) { entries { events FIELDS } } }"
    log = log.replace("FIELDS", apis.every_event_field())
    answer = keeper.graphql(log, id=keeper.campaign_id)
    assert "errors" not in answer
    events = [entry["events"] for entry in keeper.get("/log")["entries"]]
    assert [apis.in_snake_case(e["events"]) for e in answer["data"]["log"]["entries"]] == events


def test_a_command_with_its_arguments_written_inline(table):
    mutation = """mutation { makeDayMove(campaignId: "%s", input: {ability: "reason"},
        idempotencyKey: "k", ifVersion: %d) {
      version result { roll { total tier } character { name seat { name } } }
      events { type text } prompts { id kind move { kind } } } }"""
    mutation %= (table.owner.campaign_id, table.version)
    move = table.owner.graphql(mutation)["data"]["makeDayMove"]
    assert move["version"] == table.version + 1
    assert move["result"]["roll"]["tier"] in ("miss", "weak_hit", "strong_hit", "critical")
    assert move["result"]["character"] == {"name": "Mira", "seat": {"name": "Robin"}}
    assert move["prompts"][0]["move"] == {"kind": "day"}


def test_links_lead_to_no_secret_and_each_root_field_keeps_its_own_viewer(table):
    own = table.owner.post("/v1/campaigns", name="Own")["result"]["id"]
    table.owner.but(campaign_id=own).post("/mysteries", title="A", clues=[{"text": "Mine"}])
    both = """query($theirs: String!, $own: String!) {
      theirs: campaign(id: $theirs) { mysteries { clues { text mystery { keeperNotes } } } }
      own: campaign(id: $own) { mysteries { clues { text } } } }"""
    seen = table.owner.graphql(both, theirs=table.owner.campaign_id, own=own)["data"]
    assert seen["theirs"] == {"mysteries": [{"clues": []}]}
    assert seen["own"] == {"mysteries": [{"clues": [{"text": "Mine"}]}]}
    id = table.keeper.campaign_id
    assert SECRET in str(table.keeper.graphql(both, theirs=id, own=id)["data"]["theirs"])


def test_a_refused_mutation_leaves_those_beside_it_standing(keeper):
    three = """mutation($id: String!) {
      a: addLore(campaignId: $id, input: {text: "A"}) { version }
      b: revealClue(campaignId: $id, input: {clueId: "none"}) { version }
      c: addLore(campaignId: $id, input: {text: "C"}) { version } }"""
    answer = keeper.graphql(three, id=keeper.campaign_id)
    assert answer["data"] == {"a": {"version": 2}, "b": None, "c": {"version": 3}}
    assert [(e["path"], e["extensions"]["code"]) for e in answer["errors"]] == [
        (["b"], "not_found")
    ]


def test_a_get_never_changes_anything(keeper):
    query = {"query": f'mutation {{ deleteCampaign(campaignId: "{keeper.campaign_id}") {{ id }} }}'}
    assert keeper.fetch("GET", "/graphql", params=query, headers=keeper.headers).status_code == 405
    assert keeper.get()["version"] == 1


def test_the_odds_need_no_token(api, server):
    for mode, hit in (("normal", 21 / 36), ("advantage", 174 / 216), ("disadvantage", 69 / 216)):
        assert api(Client(server.url), "get_odds", modifier=0, mode=mode).ok()["hit"] == hit
