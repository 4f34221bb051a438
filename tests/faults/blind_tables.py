"""Tables of each game that play by actions alone, and erase what they said, during the storm."""

import asyncio
from dataclasses import dataclass, field
from itertools import count, zip_longest
from random import Random
from uuid import uuid4

from tests.support.blind_play import random_action, random_values
from tests.support.client import Client
from tests.support.postgres import query
from tests.support.stored_words import tables_holding

_TURNS_BEFORE_ENDING = 80
_TURNS_BETWEEN_ERASURES = 15
_REGRETTED = "regretted"
_COMMANDS = "select array_agg(command order by version) from entries where campaign_id = $1"


def _gist(entry, command):
    """The version, the command and the dice of an entry or of an answer."""
    dice = [event["roll"]["dice"] for event in entry["events"] if event["type"] == "dice_rolled"]
    # The action that adds a Condition restates one that the character already has.
    return entry["version"], command.replace("update_condition", "add_condition"), dice


@dataclass
class _Table:
    keeper: Client
    players: list[Client] = field(default_factory=list)
    seated_at: int = 0
    """The version at which everyone had a seat."""
    acknowledged: list = field(default_factory=list)
    """The gist of each answer since then."""
    words_kept: list[str] = field(default_factory=list)


class BlindTables:
    """`ask` repeats a request until it is answered, and `is_over` says when the storm is."""

    def __init__(self, ask, is_over, tally):
        self._ask, self._is_over, self._tally = ask, is_over, tally
        self.tables = []

    async def _post(self, client, path, body):
        return await self._ask(client, "POST", path, body, uuid4().hex)

    async def _seat(self, game):
        account = await self._post(Client(""), "/v1/accounts", {"name": "Sam"})
        keeper = Client("", account["token"])
        made = await self._post(keeper, "/v1/campaigns", {"name": "Blind", "ruleset": game})
        table = _Table(keeper.but(campaign_id=made["result"]["id"]))
        for name in ("Ann", "Bo"):
            invite = await self._post(table.keeper, "/invites", {"role": "player"})
            terms = {"code": invite["code"], "name": name}
            seat = await self._post(Client(""), "/v1/invites/accept", terms)
            table.players.append(Client("", seat["token"], seat["campaign_id"]))
        table.seated_at = (await self._ask(table.keeper, "GET", ""))["version"]
        # A repeated request must not have seated anyone twice.
        assert table.seated_at == made["version"] + len(table.players)
        self.tables.append(table)
        return table

    async def _send(self, table, client, path, body, command):
        answer = await self._post(client, path, body)
        table.acknowledged.append(_gist(answer, command))

    async def _take_a_turn(self, table, random, *, is_ending):
        """Returns False once the campaign is finished. A refusal fails the storm."""
        client = random.choice([table.keeper, *table.players])
        offered = (await self._ask(client, "GET", "/actions"))["actions"]
        if is_ending and (await self._ask(client, "GET", ""))["status"] == "finished":
            return False
        _, action = random_action(random, list(enumerate(offered)), is_ending=is_ending)
        body = {"values": random_values(random, action)}
        await self._send(table, client, f"/actions/{action['id']}", body, action["command"])
        self._tally["actions done"] += 1
        return True

    async def _say_and_erase(self, table):
        regretted, meant = _REGRETTED + uuid4().hex, uuid4().hex
        said = {"text": f"{regretted} {meant}"}
        await self._send(table, table.players[0], "/messages", said, "send_message")
        await self._send(table, table.keeper, "/erase", {"text": regretted}, "erase_words")
        table.words_kept.append(meant)
        self._tally["erasures"] += 1

    async def play(self, game):
        """Play one campaign of this game after another, each to its epilogues."""
        random = Random(game)
        while not self._is_over():
            table = await self._seat(game)
            for turn in count():
                is_ending = turn >= _TURNS_BEFORE_ENDING
                if not await self._take_a_turn(table, random, is_ending=is_ending):
                    self._tally[f"campaigns finished: {game}"] += 1
                    break
                if turn % _TURNS_BETWEEN_ERASURES == 0:
                    await self._say_and_erase(table)
                if self._is_over():
                    return
                await asyncio.sleep(0.05)

    def _faults_at(self, table, log, database_url):
        # The log does not name the command of a whisper that the Keeper may not see.
        commands = query(database_url, _COMMANDS, table.keeper.campaign_id)
        pairs = zip(log, commands, strict=True)
        stored = [_gist(entry, command) for entry, command in pairs][table.seated_at :]
        yield from (pair for pair in zip_longest(stored, table.acknowledged) if pair[0] != pair[1])
        said = " ".join(event["text"] for entry in log for event in entry["events"])
        yield from (word for word in table.words_kept if said.count(word) != 1)

    def check(self, read_log, database_url):
        assert tables_holding(database_url, _REGRETTED) == set()
        faults = [
            fault
            for table in self.tables
            for fault in self._faults_at(table, read_log(table.keeper), database_url)
        ]
        assert faults == [], faults
