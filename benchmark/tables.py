"""Campaigns of mid-game size, and the requests that play them."""

import asyncio
import itertools
import json
import re
import uuid
from contextlib import closing
from dataclasses import dataclass

from benchmark.load import request
from degoya.engine.reading.repository import CampaignRepository
from degoya.store.database import Database
from degoya.store.formats import dump_state
from tests.support.client import start_campaign
from tests.support.postgres import query

_LINE = "The tape hisses, and a voice that you nearly know reads out the county's old road names"
_VERSION = re.compile(rb'"version":(\d+)')
_ROLL = {"ability": "reason", "fear": "The night watchman sees my face."}
_MUTATION = """mutation($c: String!, $input: MakeDayMoveInput!, $key: String) {
  makeDayMove(campaignId: $c, input: $input, idempotencyKey: $key) {
    version result { roll { total tier } } events { type text } prompts { id kind } } }"""


@dataclass
class Template:
    """5 characters, 3 mysteries and 60 Clues, made through the API. Copies are made in SQL."""

    campaign_id: str
    keeper_token: str
    player_tokens: list
    rollers: list
    """Each character's id, after its player's token."""
    database_url: str
    day_moves: dict
    """The id of each player's action for the Day Move, by token. Every copy has the same ids."""

    @classmethod
    def play(cls, server, times=1):
        """`times` multiplies the characters and the Clues."""
        keeper = start_campaign(server.url)
        players = [keeper.invite(f"Player {number}") for number in range(5)]
        cast = []
        for number, player in enumerate(players * times):
            items = [{"name": f"Keepsake {each}"} for each in range(4)]
            sheet = {"look": _LINE, "takes_you_back": [_LINE[:30]] * 3, "items": items}
            made = player.post("/characters", name=f"Latchkey {number}", boost="reason", **sheet)
            cast.append((player, made["result"]["id"]))
            player.post(f"/characters/{made['result']['id']}/conditions", text="Shaken")
        for number in range(3):
            mystery = keeper.post(
                "/mysteries",
                title=f"Mystery {number}",
                intro=_LINE * 5,
                questions=[{"text": _LINE, "complexity": 6, "opportunity": _LINE}] * 2,
                clues=[{"text": _LINE, "status": s} for s in ("found", "prepared") * 10 * times],
                rewards=[{"text": _LINE}] * 3,
                elements=[{"kind": "location", "name": "The dam", "text": _LINE}] * 5,
            )
            keeper.post(f"/mysteries/{mystery['result']['id']}/present")
        keeper.post("/tapes", title="Sign-Off", fragments=[_LINE] * 4, status="found")
        for player, id in cast:
            player.post("/moves/day", character_id=id, **_ROLL)
        tokens, rollers = [p.token for p in players], [(p.token, id) for p, id in cast]
        day_moves = {
            player.token: action["id"]
            for player in players
            for action in player.get("/actions")["actions"]
            if action["subject_id"] == "day"
        }
        url = server.database_url
        return cls(keeper.campaign_id, keeper.token, tokens, rollers, url, day_moves)

    def state(self):
        """The campaign's state as JSON, for the peer to play on. Our ruleset is left out of it."""

        async def load():
            with closing(await Database.connect(self.database_url, 1)) as db:
                return (await CampaignRepository(db, 1).refresh(self.campaign_id)).state

        state = json.loads(dump_state(asyncio.run(load())))
        for half in ("table", "game"):
            state[half].pop("ruleset", None)
        return json.dumps(state, separators=(",", ":")).encode()

    def copies(self, count):
        ids = [f"campaign_{uuid.uuid4().hex[:20]}" for _ in range(count)]
        url = self.database_url
        query(url, "insert into campaigns (id) select unnest($1::text[])", ids)
        for table in ("entries", "members"):
            named = """select string_agg(column_name, ', ') from information_schema.columns
                       where table_name = $1 and column_name <> 'campaign_id'"""
            columns = query(url, named, table)
            copy = f"""insert into {table} (campaign_id, {columns})
                       select copy, {columns} from unnest($1::text[]) copy, {table}
                       where campaign_id = $2"""
            query(url, copy, ids, self.campaign_id)
        return ids


class Players:
    """Scripts for the load generator. They go round the campaigns and the seats, and note each
    roll that is acknowledged."""

    def __init__(self, template, campaign_ids):
        self.template, self.campaign_ids = template, campaign_ids
        self._turns = itertools.cycle(
            [(c, t) for t in template.player_tokens for c in campaign_ids]
        )
        self._keys = (f"{prefix}-{n}" for prefix in [uuid.uuid4().hex] for n in itertools.count())
        self.acknowledged = []

    def _note(self, campaign_id, status, body):
        version = _VERSION.search(body)
        if status != 200 or not version:
            raise RuntimeError(f"a roll failed: {status} {body[:300]}")
        self.acknowledged.append((campaign_id, int(version[1])))

    def _roll(self, id, token, route="moves/day", body=json.dumps(_ROLL).encode()):  # noqa: B008
        path = f"/v1/campaigns/{id}/{route}"
        self._note(
            id, *(yield request("POST", path, token, body, Idempotency_Key=next(self._keys)))
        )

    def _within(self, budget):
        """A budget is an iterator that all connections share, with an item for each request."""
        return (next(self._turns) for _ in budget or itertools.count())

    def rolls(self, budget=None):
        for turn in self._within(budget):
            yield from self._roll(*turn)

    def action_rolls(self, budget=None):
        values = {"ability": [_ROLL["ability"]], "text": _ROLL["fear"]}
        body = json.dumps({"values": values}).encode()
        for id, token in self._within(budget):
            yield from self._roll(id, token, f"actions/{self.template.day_moves[token]}", body)

    def graphql_rolls(self):
        for id, token in self._turns:
            variables = {"c": id, "input": _ROLL, "key": next(self._keys)}
            body = json.dumps({"query": _MUTATION, "variables": variables}).encode()
            self._note(id, *(yield request("POST", "/graphql", token, body)))

    def _read(self, id, token, expected=200, **headers):
        status, body = yield request("GET", f"/v1/campaigns/{id}", token, **headers)
        if status != expected:
            raise RuntimeError(f"a read failed: {status} {body[:300]}")

    def reads(self, budget=None):
        for turn in self._within(budget):
            yield from self._read(*turn)

    def unchanged_reads(self, etags):
        for turn in self._turns:
            yield from self._read(*turn, expected=304, If_None_Match=etags[turn])

    def rolls_and_reads(self, budget=None):
        for turn in self._within(budget):
            yield from self._roll(*turn)
            yield from self._read(*turn)

    def check_stored(self):
        """Each acknowledged roll has a row of its own in the log."""
        stored = """select count(*) from entries
                    where (campaign_id, version) in (select * from unnest($1::text[], $2::int[]))
                      and command in ('make_day_move', 'make_basic_move')
                      and idempotency_key is not null"""
        found = query(self.template.database_url, stored, *zip(*self.acknowledged, strict=True))
        if found != len(self.acknowledged):
            raise RuntimeError(f"{len(self.acknowledged)} rolls were acknowledged, {found} stored")
        return found
