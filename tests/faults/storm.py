"""Sixteen clients roll at one table, and other tables play on, while everything under them fails.

python -m tests.faults.storm --commands 20000 --faults 500 [--pgbouncer]
"""

import argparse
import asyncio
import json
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import count, cycle, islice
from random import Random

import aiohttp

from degoya.engine.reading.repository import CampaignRepository
from degoya.rulesets import shipped_ids
from degoya.store import campaigns, members
from degoya.store.database import Database
from tests.faults.blind_tables import BlindTables
from tests.faults.programs import succeed
from tests.faults.site import frozen, running_site, start_together
from tests.support.client import Client, start_campaign
from tests.support.waiting import PATIENCE_SECONDS, until

CLIENTS = 16
DEADLINE_SECONDS = 1
"""The replicas' `DEGOYA_DATABASE_SECONDS`, shortened so that faults can come quickly."""
_BROKEN = (aiohttp.ClientError, TimeoutError)


def crash(site, numbers=(), database=False):
    killed = [site.replicas[number] for number in numbers]
    if database:
        site.cluster.stop("immediate")
    for replica in killed:
        replica.kill()
    site.cluster.start()
    start_together(killed)


def silence(site):
    wires = until(lambda: site.link.silence(2))
    site.link.silence_listeners()
    # Until a replica has met one, and given it up.
    deadline = time.monotonic() + 2 * DEADLINE_SECONDS
    until(lambda: any(wire.is_abandoned for wire in wires) or time.monotonic() > deadline)


def lose_answer(site, silently):
    lost = site.link.answers_lost
    site.link.lose_next_answer(silently=silently)
    until(lambda: site.link.answers_lost > lost)


def freeze(site):
    with frozen(site.cluster):
        time.sleep(DEADLINE_SECONDS * 1.5)


FAULTS = {
    "a replica killed": lambda site, random: crash(site, [random.randrange(2)]),
    "PostgreSQL crashed": lambda site, random: crash(site, database=True),
    "all three killed": lambda site, random: crash(site, [0, 1], database=True),
    "connections gone silent": lambda site, random: silence(site),
    "an answer lost after the commit": lambda site, random: lose_answer(site, False),
    "silence after the commit": lambda site, random: lose_answer(site, True),
    "PostgreSQL frozen": lambda site, random: freeze(site),
}
# Of every 25 faults. Restarts take the most time, so they are the fewest.
SHARES = [1, 2, 1, 4, 11, 3, 3]


def gist(events):
    """What a command did, as every seat sees it."""
    for event in events:
        if event["type"] == "dice_rolled":
            return event["move_id"], event["character_id"], event["roll"]["dice"]
    return events[0]["type"], events[0]["seat_id"]


def _first_table(url):
    """A cold replica on a busy machine can miss the shortened deadline."""
    with suppress(AssertionError):
        return start_campaign(url, pace="quick")


class Storm:
    def __init__(self, site):
        self.site, self.random = site, Random(4)
        self.keeper = until(lambda: _first_table(site.replicas[0].url))
        self.keepers = [self.keeper, self.keeper.invite("Robin", "keeper")]
        self.players = [self.keeper.invite(f"Player {n}") for n in range(CLIENTS)]
        for player in self.players:
            self.first = player.post("/characters", name="Mira")["version"]
        self.acknowledged = []
        self.campaign_ids = [self.keeper.campaign_id]
        self.streamed = [[] for _ in self.players]
        self.tally = Counter()
        self.blind_tables = BlindTables(self._ask, lambda: self.is_over, self.tally)
        self.is_over = False

    def _request(self, method, client, path, headers, **options):
        replica = self.random.choice(self.site.replicas)
        address = client.but(url=replica.url).address(path)
        return self.http.request(method, address, headers=client.headers | headers, **options)

    async def _ask(self, client, method, path, body=None, key=None, refusals=()):
        """Asks until there is an answer, as a client should. Nothing, for one of `refusals`."""
        headers = {"Idempotency-Key": key} if key else {}
        async with asyncio.timeout(4 * PATIENCE_SECONDS):
            while True:
                try:
                    async with self._request(method, client, path, headers, json=body) as response:
                        answer = await response.json()
                except aiohttp.ClientConnectorError:
                    self.tally["connections refused"] += 1
                except _BROKEN:
                    self.tally["requests cut off"] += 1
                else:
                    if response.ok:
                        return answer
                    if answer["code"] in refusals:
                        self.tally["refusals of a last Keeper"] += answer["code"] == "last_keeper"
                        return None
                    assert (response.status, "Retry-After" in response.headers) == (503, True), (
                        f"{method} {path}: {answer}"
                    )
                    self.tally["answers of 503"] += 1
                await asyncio.sleep(0.05)

    async def _command(self, *request, **options):
        answer = await self._ask(*request, **options)
        return answer and (answer["version"], gist(answer["events"]))

    def _rounds(self):
        for number in count():
            if self.is_over:
                return
            yield number

    async def _roll(self, player):
        for number in self._rounds():
            request = (player, "POST", "/moves/day", {"ability": "reason"}, f"roll {number}")
            sent = [self._command(*request) for _ in range(1 if number % 10 else 2)]
            answer, *twins = await asyncio.gather(*sent)
            assert twins in ([], [answer]), "one key got two answers"
            self.tally["keys sent twice at once"] += len(twins)
            self.acknowledged.append(answer)

    async def _seat_path(self, client):
        return f"/seats/{(await self._ask(client, 'GET', ''))['me']['seat_id']}"

    async def _swap_keepers(self):
        """The table's two Keepers step down at once. One must be refused, and seats the other."""
        paths = [await self._seat_path(keeper) for keeper in self.keepers]
        for number in self._rounds():
            terms = {"body": {"role": "spectator"}, "key": f"down {number}"}
            answers = await asyncio.gather(
                *(
                    self._command(keeper, "PATCH", path, **terms, refusals=["last_keeper"])
                    for keeper, path in zip(self.keepers, paths, strict=True)
                )
            )
            assert answers.count(None) == 1, answers
            stayed = answers.index(None)
            terms = {"body": {"role": "keeper"}, "key": f"up {number}"}
            back = await self._command(self.keepers[stayed], "PATCH", paths[1 - stayed], **terms)
            self.acknowledged += [answers[1 - stayed], back]
            self.tally["changes of seats"] += 2
            await asyncio.sleep(0.1)

    async def _sign_up(self):
        account = await self._ask(Client(""), "POST", "/v1/accounts", {"name": "Sam"})
        return Client("", account["token"])

    async def _ways_to_leave(self, keeper):
        seat = await self._seat_path(keeper)
        [member] = await self._ask(keeper, "GET", f"{seat}/members")
        return [
            (keeper, "PATCH", seat, {"role": "player"}, "leave"),
            (keeper, "DELETE", seat, None, "leave"),
            (keeper, "DELETE", f"{seat}/members/{member['id']}"),
            (keeper, "DELETE", "/v1/me"),
        ]

    async def _abandon_tables(self):
        """At one new table after another, both Keepers leave at once, each in some way."""
        for _ in self._rounds():
            pair = [await self._sign_up(), await self._sign_up()]
            made = await self._ask(pair[0], "POST", "/v1/campaigns", {"name": "Side"}, "start")
            self.campaign_ids.append(made["result"]["id"])
            pair = [each.but(campaign_id=made["result"]["id"]) for each in pair]
            invite = await self._ask(pair[0], "POST", "/invites", {"role": "keeper"})
            await self._ask(pair[1], "POST", "/v1/invites/accept", {"code": invite["code"]})
            ways = [self.random.choice(await self._ways_to_leave(each)) for each in pair]
            # One who left and never heard so is a stranger when they ask again.
            refusals = ["last_keeper", "not_found", "unauthenticated"]
            await asyncio.gather(*(self._ask(*way, refusals=refusals) for way in ways))
            self.tally["tables that both Keepers left at once"] += 1
            await asyncio.sleep(0.1)

    async def _listen(self, player, seen):
        cursor = str(self.first)
        while True:
            try:
                async with self._request("GET", player, "/stream", {"Last-Event-ID": cursor}) as r:
                    assert r.status in (200, 503), await r.text()
                    self.tally["streams opened"] += r.ok
                    while r.ok and (frame := await r.content.readuntil(b"\n\n")).endswith(b"\n\n"):
                        fields = dict(
                            line.split(": ", 1) for line in frame.decode()[:-2].split("\n")
                        )
                        assert "event" not in fields, fields
                        if "id" in fields:
                            cursor = fields["id"]
                            seen.append((cursor, gist(json.loads(fields["data"])["events"])))
            except _BROKEN:
                pass
            await asyncio.sleep(0.1)

    async def _reach(self, progress, goal):
        """Fails if `progress` stands still."""
        while (now := progress()) < goal:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while progress() == now:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)

    async def run(self, commands, faults):
        timeout = aiohttp.ClientTimeout(sock_read=PATIENCE_SECONDS)
        async with (
            aiohttp.ClientSession(timeout=timeout) as self.http,
            asyncio.TaskGroup() as tasks,
        ):
            pairs = zip(self.players, self.streamed, strict=True)
            streams = [tasks.create_task(self._listen(*pair)) for pair in pairs]
            work = [*map(self._roll, self.players), self._swap_keepers(), self._abandon_tables()]
            work += map(self.blind_tables.play, shipped_ids())
            writers = [tasks.create_task(each) for each in work]
            for number, name in enumerate([*faults, None], 1):
                # However long the last recovery took, each fault meets a table in full play.
                due = max(commands * number / (len(faults) + 1), len(self.acknowledged) + 40)
                await self._reach(self.acknowledged.__len__, due)
                if name:
                    await asyncio.to_thread(FAULTS[name], self.site, self.random)
                    self.tally[f"faults: {name}"] += 1
            self.is_over = True
            await asyncio.gather(*writers)
            for seen, stream in zip(self.streamed, streams, strict=True):
                await self._reach(seen.__len__, len(self.acknowledged))
                stream.cancel()

    def _get(self, client, path="", **query):
        """A silent connection may still lie in a pool."""

        def answer():
            response = client.request("GET", path, params=query)
            return response.status_code != 503 and response.raise_for_status().json()

        return until(answer)

    def _log(self, reader):
        entries, page = [], {"has_more": True}
        reader = reader.but(url=self.keeper.url)
        while page["has_more"]:
            page = self._get(reader, "/log", after=entries[-1]["version"] if entries else 0)
            entries += page["entries"]
        return entries

    async def _check_keepers(self):
        ids = self.campaign_ids + [table.keeper.campaign_id for table in self.blind_tables.tables]
        with closing(await Database.connect(self.site.cluster.url, 1)) as db:
            assert await campaigns.all_ids(db) == sorted(ids)
            for id in ids:
                keepers = (await CampaignRepository(db, 1).refresh(id)).state.table.keepers()
                assert await members.anyone_at(db, id, [seat.id for seat in keepers]), id

    def check(self):
        log = self._log(self.keeper)
        assert [entry["version"] for entry in log] == list(range(1, len(log) + 1))
        done = [(entry, gist(entry["events"])) for entry in log[self.first :]]
        # Every client waited for its answer, so the log may hold nothing more, either.
        assert [(entry["version"], what) for entry, what in done] == sorted(self.acknowledged)
        in_order = [(f"{entry['version']}.{entry['id']}", what) for entry, what in done]
        assert [seen == in_order for seen in self.streamed] == [True] * CLIENTS
        one, other = (self._get(self.keeper.but(url=each.url)) for each in self.site.replicas)
        assert one == other and one["version"] == len(log)
        asyncio.run(self._check_keepers())
        succeed(self.site.cluster.url, "verify")
        assert self.errors_logged() == [], self.errors_logged()
        self.blind_tables.check(self._log, self.site.cluster.url)

    def errors_logged(self):
        return [line for replica in self.site.replicas for line in replica.errors()]


def run_storm(commands, faults, *, pooled=False):
    """Raises if anything was lost, doubled or out of order, or a campaign has no Keeper. Returns
    the figures."""
    settings = {"database_seconds": DEADLINE_SECONDS, "access_log": False}
    with running_site(pooled=pooled, linger=3, **settings) as site:
        storm, began = Storm(site), time.monotonic()
        try:
            asyncio.run(storm.run(commands, faults))
            seconds = round(time.monotonic() - began)
            storm.check()
        except Exception as error:
            error.add_note(f"{len(storm.acknowledged)} commands, and {storm.tally}")
            error.add_note("\n".join(["The replicas logged:", *storm.errors_logged()]))
            raise
    return dict(sorted(storm.tally.items())) | {
        "commands acknowledged": len(storm.acknowledged),
        "entries streamed": sum(map(len, storm.streamed)),
        "seconds": seconds,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--commands", type=int, default=20_000, help="at least this many")
    parser.add_argument("--faults", type=int, default=500)
    parser.add_argument("--pgbouncer", action="store_true")
    given = parser.parse_args()
    mix = Random(1).sample(list(FAULTS), sum(SHARES), counts=SHARES)
    faults = list(islice(cycle(mix), given.faults))
    for name, figure in run_storm(given.commands, faults, pooled=given.pgbouncer).items():
        print(f"{figure:>9,}  {name}")
    print("Nothing was lost, doubled or out of order, and every campaign has a Keeper.")


if __name__ == "__main__":
    main()
