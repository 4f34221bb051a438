"""Sixteen clients roll at one table while its replicas are killed and PostgreSQL crashes.

python -m tests.faults.storm --commands 20000 --faults 30 [--pgbouncer]
"""

import argparse
import asyncio
import json
import time
from collections import Counter
from itertools import count, cycle, islice
from random import Random

import aiohttp

from tests.faults.programs import operate
from tests.faults.site import running_site, start_together
from tests.support.client import start_campaign
from tests.support.waiting import PATIENCE_SECONDS

CLIENTS = 16
# The replicas to kill, and whether PostgreSQL stops too.
FAULTS = {
    "first replica": ([0], False),
    "PostgreSQL": ([], True),
    "second replica": ([1], False),
    "a replica and PostgreSQL": ([0], True),
    "everything": ([0, 1], True),
}
_BROKEN = (aiohttp.ClientError, TimeoutError)


def roll_in(events):
    [rolled] = [event for event in events if event["type"] == "dice_rolled"]
    return rolled["move_id"], rolled["character_id"], rolled["roll"]["dice"]


class Storm:
    def __init__(self, site):
        self.site, self.random = site, Random(4)
        self.keeper = start_campaign(site.replicas[0].url, pace="quick")
        self.players = [self.keeper.invite(f"Player {n}") for n in range(CLIENTS)]
        for player in self.players:
            self.first = player.post("/characters", name="Mira")["version"]
        self.acknowledged = []
        self.streamed = [[] for _ in self.players]
        self.tally = Counter()
        self.is_over = False

    def _request(self, method, player, path, headers, **options):
        replica = self.random.choice(self.site.replicas)
        address = player.but(url=replica.url).address(path)
        return self.http.request(method, address, headers=player.headers | headers, **options)

    async def _roll(self, player, key):
        """Asks until there is an answer, as a client should."""
        headers, body = {"Idempotency-Key": key}, {"ability": "reason"}
        async with asyncio.timeout(4 * PATIENCE_SECONDS):
            while True:
                try:
                    async with self._request("POST", player, "/moves/day", headers, json=body) as r:
                        answer = await r.json()
                except aiohttp.ClientConnectorError:
                    self.tally["connections refused"] += 1
                except _BROKEN:
                    self.tally["requests cut off"] += 1
                else:
                    if r.ok:
                        return answer["version"], roll_in(answer["events"])
                    assert (r.status, "Retry-After" in r.headers) == (503, True), answer
                    self.tally["answers of 503"] += 1
                await asyncio.sleep(0.03)

    async def _play(self, player):
        for number in count():
            if self.is_over:
                return
            sent = [self._roll(player, f"roll {number}") for _ in range(1 if number % 10 else 2)]
            answer, *twins = await asyncio.gather(*sent)
            assert twins in ([], [answer]), "one key got two answers"
            self.tally["keys sent twice at once"] += len(twins)
            self.acknowledged.append(answer)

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
                            seen.append((cursor, roll_in(json.loads(fields["data"])["events"])))
            except _BROKEN:
                pass
            await asyncio.sleep(0.1)

    def _strike(self, name):
        numbers, database = FAULTS[name]
        killed = [self.site.replicas[number] for number in numbers]
        if database:
            self.site.cluster.stop("immediate")
        for replica in killed:
            replica.kill()
        self.site.cluster.start()
        start_together(killed)
        self.tally[f"faults: {name}"] += 1

    async def _reach(self, progress, goal):
        """Fails if `progress` stands still."""
        while (now := progress()) < goal:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while progress() == now:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)

    async def blow(self, commands, faults):
        timeout = aiohttp.ClientTimeout(sock_read=PATIENCE_SECONDS)
        async with (
            aiohttp.ClientSession(timeout=timeout) as self.http,
            asyncio.TaskGroup() as tasks,
        ):
            pairs = zip(self.players, self.streamed, strict=True)
            streams = [tasks.create_task(self._listen(*pair)) for pair in pairs]
            rollers = [tasks.create_task(self._play(player)) for player in self.players]
            for number, name in enumerate([*faults, None], 1):
                # However long the last recovery took, each fault meets a table in full play.
                due = max(commands * number / (len(faults) + 1), len(self.acknowledged) + 100)
                await self._reach(self.acknowledged.__len__, due)
                if name:
                    await asyncio.to_thread(self._strike, name)
            self.is_over = True
            await asyncio.gather(*rollers)
            for seen, stream in zip(self.streamed, streams, strict=True):
                await self._reach(seen.__len__, len(self.acknowledged))
                stream.cancel()

    def _log(self):
        entries, page = [], {"has_more": True}
        while page["has_more"]:
            page = self.keeper.get("/log", after=entries[-1]["version"] if entries else 0)
            entries += page["entries"]
        return entries

    def check(self):
        log = self._log()
        assert [entry["version"] for entry in log] == list(range(1, len(log) + 1))
        rolls = [(entry, roll_in(entry["events"])) for entry in log[self.first :]]
        # Every client waited for its answer, so the log may hold nothing more, either.
        assert [(entry["version"], roll) for entry, roll in rolls] == sorted(self.acknowledged)
        in_order = [(f"{entry['version']}.{entry['id']}", roll) for entry, roll in rolls]
        assert [seen == in_order for seen in self.streamed] == [True] * CLIENTS
        one, other = (self.keeper.but(url=replica.url).get() for replica in self.site.replicas)
        assert one == other and one["version"] == len(log)
        verified = operate(self.site.cluster.url, "verify")
        assert verified.returncode == 0, verified.stdout
        for replica in self.site.replicas:
            assert [line for line in replica.log().splitlines() if '"level": "error"' in line] == []


def weather(site, commands, faults):
    """Raises if anything was lost, doubled or out of order. Returns the figures."""
    storm, began = Storm(site), time.monotonic()
    asyncio.run(storm.blow(commands, faults))
    seconds = round(time.monotonic() - began)
    storm.check()
    return dict(sorted(storm.tally.items())) | {
        "commands acknowledged": len(storm.acknowledged),
        "entries streamed": sum(map(len, storm.streamed)),
        "seconds": seconds,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--commands", type=int, default=20_000, help="at least this many")
    parser.add_argument("--faults", type=int, default=30)
    parser.add_argument("--pgbouncer", action="store_true")
    given = parser.parse_args()
    with running_site(pooled=given.pgbouncer) as site:
        figures = weather(site, given.commands, list(islice(cycle(FAULTS), given.faults)))
    for name, figure in figures.items():
        print(f"{figure:>9,}  {name}")
    print("Nothing was lost, doubled or out of order.")


if __name__ == "__main__":
    main()
