"""Rolls and reads a second, beside the contenders, in alternating rounds."""

from collections import defaultdict
from functools import partial
from itertools import cycle
from statistics import median

from benchmark import contenders, report
from benchmark.load import drive
from benchmark.process import cpu_seconds, service
from benchmark.tables import Players
from tests.support.client import Client
from tests.support.postgres import query

FLOOR, BARE, PEER = "pgbench (the floor)", "Bare FastAPI route", "boardgame.io, tuned"
REST, GRAPHQL = "Degoya, REST", "Degoya, GraphQL"
CROWDED = "Degoya, one campaign, two replicas"
ACTION = "Degoya, REST, as an action"
TWO, TWO_APART = "Degoya, two workers", "Degoya, two workers, each with its own tables"
READ, UNCHANGED, FRESH = "Read the campaign", "Read it unchanged (304)", "Roll, then read it afresh"
RATIOS = (
    (REST, PEER),
    (REST, BARE),
    (GRAPHQL, REST),
    (CROWDED, REST),
    (READ, REST),
    (UNCHANGED, REST),
    (FRESH, REST),
    (ACTION, REST),
    (TWO, REST),
    (TWO_APART, REST),
)


def _etags(server, template, ids):
    turns = ((id, token) for id in ids for token in template.player_tokens)
    return {
        turn: Client(server.url, turn[1], turn[0]).request("GET", "").headers["etag"]
        for turn in turns
    }


def measure(cluster, template, options):
    ids = template.copies(100)
    spread_out, crowd = Players(template, ids), Players(template, template.copies(1))
    # Rolls on the replica would leave the other rows' campaigns stale in the server's cache.
    shared = Players(template, template.copies(100))
    halves = [Players(template, template.copies(50)) for _ in range(2)]
    rates, costs = defaultdict(list), defaultdict(list)
    with service(cluster) as server, service(cluster) as replica:

        def ours(name, script, seconds, servers=(server,), requests_each=1):
            used = sum(map(cpu_seconds, servers))
            tally = drive([each.port for each in servers], script, seconds)
            done, used = tally.count / requests_each, sum(map(cpu_seconds, servers)) - used
            slowest = sorted(tally.latencies)[tally.count * 99 // 100]
            costs[name].append((used / done * 1e6, tally.own_cpu / done * 1e6, slowest * 1000))
            return done / tally.seconds

        def unchanged(seconds):
            script = partial(spread_out.unchanged_reads, _etags(server, template, ids))
            return ours(UNCHANGED, script, seconds)

        def built(seconds):
            _etags(server, template, ids)  # Each seat reads once, which builds its view.
            return ours(READ, spread_out.reads, seconds)

        def apart(seconds):
            # Connections are dealt to the servers in turn, and so are these scripts.
            turns = cycle(halves)
            return ours(TWO_APART, lambda: next(turns).rolls(), seconds, (server, replica))

        state = template.state()
        with (
            contenders.floor(cluster) as floor,
            contenders.bare_route(template, ids) as bare,
            contenders.peer(cluster.url, state) as peer,
        ):
            runs = {
                FLOOR: floor,
                BARE: bare,
                REST: partial(ours, REST, spread_out.rolls),
                GRAPHQL: partial(ours, GRAPHQL, spread_out.graphql_rolls),
                CROWDED: partial(ours, CROWDED, crowd.rolls, servers=(server, replica)),
                PEER: peer,
                READ: built,
                UNCHANGED: unchanged,
                FRESH: partial(ours, FRESH, spread_out.rolls_and_reads, requests_each=2),
                ACTION: partial(ours, ACTION, spread_out.action_rolls),
                TWO: partial(ours, TWO, shared.rolls, servers=(server, replica)),
                TWO_APART: apart,
            }
            for each in (server, replica):  # Each has then loaded every campaign and seat.
                drive([each.port], partial(shared.rolls, iter(range(500))), 60)
            for run in runs.values():
                run(2)  # To warm up.
            costs.clear()
            for _ in range(options.rounds):
                for name, run in runs.items():
                    query(cluster.url, "checkpoint")
                    rates[name].append(run(options.seconds))
    stored = sum(each.check_stored() for each in (spread_out, crowd, shared, *halves))
    print(f"State: {len(state):,} bytes. All {stored:,} acknowledged rolls were stored.\n")
    _report(rates, costs)
    if options.chart:
        report.chart(options.chart, {name: rates[name] for name in list(rates)[:6]})


def _report(rates, costs):
    def cost(name):
        return [f"{median(each):,.0f}" for each in zip(*costs[name], strict=True)] or [""] * 3

    report.table(
        [
            "",
            "A second",
            "Service's CPU, µs each",
            "Generator's CPU, µs each",
            "99th percentile, ms",
        ],
        [[name, report.spread(values), *cost(name)] for name, values in rates.items()],
    )
    rows = [
        [f"{over} ÷ {under}", report.spread(report.ratios(rates[over], rates[under]), 2)]
        for over, under in RATIOS
    ]
    report.table(["Ratio", "Measured"], rows)
