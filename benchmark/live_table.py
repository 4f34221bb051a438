"""A roll that is stored and shown at every seat: a Keeper and four players follow by patches.

The peer sends patches alone. The web table also takes its actions, so that has rows of its own.
"""

import json
import subprocess
import sys
from collections import defaultdict
from functools import partial
from types import SimpleNamespace

from benchmark import contenders, report
from benchmark.load import CONNECTIONS
from benchmark.process import cpu_seconds, service
from benchmark.tables import Template
from tests.support.postgres import query

_TABLES = 100
_AT_ONCE = {"inFlight": CONNECTIONS}
# A pause that is longer than the wake-ups' beat, so that no two rolls share any work.
_ONE_AT_A_TIME = {"inFlight": 1, "pauseMs": 25}
_AS_THE_PAGE = {"withActions": True}


def _play(plan, cpu=lambda: 0):
    """Afterwards the driver checks each viewer's copy against a fresh read."""
    command = ["node", contenders.PEER / "live.js"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:

        def say(line):
            print(line, file=node.stdin, flush=True)
            return node.stdout.readline() or sys.exit("The live table's driver failed.")

        say(json.dumps(plan))
        used = cpu()
        played = json.loads(say("start"))
        used, checked = cpu() - used, json.loads(say("check"))
    rate, micros = played["count"] / played["seconds"], used / played["count"] * 1e6
    return SimpleNamespace(rate=rate, micros=micros, bytes=played["bytes"], checked=checked)


def _ours(server, template, ids, pace, seconds, *, watched=True):
    viewers = [template.keeper_token, *template.player_tokens[:4]] if watched else []
    plan = {"url": server.url, "ids": ids, "viewerTokens": viewers, "rollers": template.rollers}
    rows = partial(query, server.database_url, "select count(*) from entries")
    before, played = rows(), _play(plan | pace | {"seconds": seconds}, partial(cpu_seconds, server))
    if rows() - before != played.checked["count"]:
        raise RuntimeError("a roll was not stored")
    return played


def _peers(peer, seconds):
    played = _play({"url": peer.url, "ids": [None] * _TABLES, "seconds": seconds} | _AT_ONCE)
    peer.check_stored(played.checked)
    return played


def measure(cluster, template, options):
    rounds = defaultdict(list)
    with (
        service(cluster) as server,
        # The default has room for the views of all the tables, but not for their actions too.
        service(cluster, view_megabytes=160) as roomy,
        contenders.peer(cluster.url, template.state()) as peer,
    ):
        large = Template.play(server, times=10)
        usual_few = partial(_ours, server, template, template.copies(5), _ONE_AT_A_TIME)
        large_few = partial(_ours, server, large, large.copies(5), _ONE_AT_A_TIME)
        pages_few = partial(
            _ours, server, template, template.copies(5), _ONE_AT_A_TIME | _AS_THE_PAGE
        )
        runs = {
            "ours": partial(_ours, server, template, template.copies(_TABLES), _AT_ONCE),
            "peer": partial(_peers, peer),
            "pages": partial(
                _ours, roomy, template, template.copies(_TABLES), _AT_ONCE | _AS_THE_PAGE
            ),
            "alone": partial(usual_few, watched=False),
            "watched": usual_few,
            "watched by pages": pages_few,
            "not compact": partial(
                _ours, server, template, template.copies(5), _ONE_AT_A_TIME | {"compact": False}
            ),
            "large alone": partial(large_few, watched=False),
            "large watched": large_few,
        }
        for _ in range(options.rounds):
            for name, run in runs.items():
                query(cluster.url, "checkpoint")
                rounds[name].append(run(options.seconds))
    _report(rounds)


def _report(rounds):
    def each(name, figure):
        return [getattr(played, figure) for played in rounds[name]]

    def row(title, over, under, figure):
        a, b = each(over, figure), each(under, figure)
        return [title, report.spread(a), report.spread(b), report.spread(report.ratios(a, b), 2)]

    report.table(
        ["A against B", "A", "B", "Ratio"],
        [
            row(
                "Rolls a second, each applied by five viewers: Degoya, boardgame.io",
                "ours",
                "peer",
                "rate",
            ),
            row("CPU for one roll, µs: five viewers, none", "watched", "alone", "micros"),
            row(
                "The same with no viewer: ten times the size, the usual",
                "large alone",
                "alone",
                "micros",
            ),
            row(
                "The same with five: ten times the size, the usual",
                "large watched",
                "watched",
                "micros",
            ),
            row("With actions too, rolls a second: Degoya, boardgame.io", "pages", "peer", "rate"),
            row(
                "With actions too, CPU for one roll, µs: five pages, none",
                "watched by pages",
                "alone",
                "micros",
            ),
        ],
    )

    def sizes(title, name):
        sent = each(name, "bytes")
        keeper, player = [s[0] for s in sent], [max(s[1:]) for s in sent]
        return [title, report.spread(keeper), report.spread(player)]

    report.table(
        ["Bytes for a roll", "To the Keeper", "To a player"],
        [
            sizes("The whole event", "watched"),
            sizes("With actions too", "watched by pages"),
            sizes("Without `compact`, as older clients ask", "not compact"),
        ],
    )
