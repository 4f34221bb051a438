"""One table plays while another caller does their worst, within the default limits."""

import asyncio
import json
import multiprocessing
import resource
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from statistics import median

import httpx
from PIL import Image
from websockets.frames import Frame, Opcode

from benchmark import report
from benchmark.load import drive
from benchmark.process import behind_proxy, children_megabytes, cpu_seconds, megabytes, service
from benchmark.tables import Players, Template
from degoya.descriptors import raise_limit
from degoya.engine.reading.repository import CampaignRepository
from degoya.settings import Settings
from degoya.store import snapshots
from degoya.store.database import Database
from tests.support import abuse
from tests.support.client import Client, sign_up, start_campaign
from tests.support.furnished import character_of
from tests.support.live import Refused, event_stream, socket
from tests.support.long_log import lengthen
from tests.support.pictures import saved, tiny_webp
from tests.support.postgres import query

_MEMORY_CAP = 1_000_000_000
_PAUSE_SECONDS = 0.02


def _at_once(count, send, threads=16):
    """Each status, counted. A caller's long requests wait for each other, so some may time out."""

    def status(n):
        try:
            return str(send(n).status_code)
        except httpx.TimeoutException:
            return "no answer in time"

    with ThreadPoolExecutor(threads) as pool:
        return Counter(pool.map(status, range(count)))


def _left_open(count, send):
    with ExitStack() as sockets, ThreadPoolExecutor(8) as pool:
        for opening in [pool.submit(send) for _ in range(count)]:
            with suppress(OSError):  # It was refused, and the connection closed.
                sockets.enter_context(opening.result())
        time.sleep(4)


def _filled(keeper, mystery):
    while keeper.request("POST", "/mysteries", mystery).is_success:
        pass
    return keeper


def _full_of_text(keeper):
    return _filled(keeper, abuse.heavy_mystery())


def _full_of_parts(keeper):
    return _filled(keeper, {"title": "Many", "clues": [{"text": "A", "status": "found"}] * 999})


# Each prepares on a server of its own, and returns what it then does to the measured one.
def aliased_queries(keeper):
    """A spectator sends 16 queries of 30 aliases whose links multiply"""
    abuse.tangled(keeper)
    body = {"query": abuse.ALIASES, "variables": {"id": keeper.campaign_id}}
    headers = keeper.invite("Lee", "spectator").headers
    return lambda at: _at_once(
        16, lambda _: at.fetch("POST", "/graphql", json=body, headers=headers)
    )


def refused_queries(keeper):
    """Two queries are over the GraphQL limits: one by links, and one only by its 30 aliases"""
    abuse.tangled(keeper)

    def ask(at):
        at.graphql("{ __typename }")  # The first query builds the schema.
        seconds = []
        for asked in (abuse.ALIASES, abuse.aliased_elements(30)):
            used = cpu_seconds(at.server)
            [error] = at.graphql(asked, id=at.campaign_id)["errors"]
            assert error["extensions"]["code"] == "too_large"
            seconds.append(cpu_seconds(at.server) - used)
        return "Refused after {:.2f} and {:.2f} s of CPU".format(*seconds)

    return ask


def largest_answers(keeper):
    """4 queries are each answered with 480,000 values"""
    abuse.tangled(keeper)
    body = {"query": abuse.aliased_elements(4), "variables": {"id": keeper.campaign_id}}
    return lambda at: _at_once(
        4, lambda _: at.fetch("POST", "/graphql", json=body, headers=at.headers, timeout=600)
    )


def worst_pictures(keeper):
    """Three accounts upload the costliest picture at once, and then two WebP files of 38 bytes"""
    keepers = [keeper, start_campaign(keeper.url), start_campaign(keeper.url)]
    paths = [f"/pictures?about_id={character_of(each)}" for each in keepers]
    # A progressive JPEG is held whole, and this is about the largest that the decoder has room for.
    photo = saved(Image.new("RGB", (9000, 7000), "teal"), "JPEG", progressive=True)
    files = (photo, tiny_webp(5000), tiny_webp(16_000))

    def upload(at, file, n):
        return keepers[n].but(url=at.url).request("POST", paths[n], content=file)

    return lambda at: sum((_at_once(3, partial(upload, at, file)) for file in files), Counter())


def unfinished_bodies(keeper):
    """200 sign-ups are left at 1.9 of 2 MB"""
    send = partial(abuse.raw_request, declared=2_000_000, body=b" " * 1_900_000)
    return lambda at: _left_open(200, partial(send, Client(at.url), "POST", "/v1/accounts"))


def unfinished_imports(keeper):
    """5 imports are left at 250 of 256 MB"""
    send = partial(abuse.raw_request, declared=256_000_000, body=b" " * 250_000_000)
    return lambda at: _left_open(5, partial(send, at, "POST", "/v1/campaigns/import"))


def _flood(at, start, repeated, connect=lambda at: abuse.raw_socket(at.url)):
    """Sixteen callers send for four seconds, and connect again whenever they are cut off."""

    def send(_):
        ends = time.monotonic() + 4
        while time.monotonic() < ends:
            with suppress(OSError), connect(at) as connection:
                connection.settimeout(1)
                connection.sendall(start)
                while time.monotonic() < ends:
                    connection.sendall(repeated * 10_000)

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(send, range(16)))


def floods(keeper):
    """16 connections send endless headers, then pipelined requests, then chunks of one byte"""

    def send(at):
        _flood(at, b"GET /healthz HTTP/1.1\r\n", b"A: b\r\n")
        _flood(at, b"", b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n")
        chunked = b"POST /v1/accounts HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n"
        _flood(at, chunked, b"1\r\na\r\n")

    return send


def unfinished_headers(keeper):
    """5,000 requests are left at 90 KB of headers"""

    def send(at):
        connection = abuse.raw_socket(at.url)
        connection.sendall(b"GET /healthz HTTP/1.1\r\nA: " + b"b" * 90_000)
        return connection

    raise_limit()
    return lambda at: _left_open(5000, partial(send, at))


def unread_answers(keeper):
    """40 answers of 8 MB are left unread"""
    _full_of_text(keeper)
    return lambda at: _left_open(40, partial(abuse.raw_request, at, "GET", ""))


def _websocket(at, sent=b""):
    connection = abuse.raw_request(
        Client(at.url, headers=abuse.WEBSOCKET_HEADERS), "GET", "/graphql"
    )
    connection.recv(4096)
    connection.sendall(sent)
    return connection


def idle_sockets(keeper):
    """5,000 WebSockets are opened and left idle"""
    raise_limit()
    return lambda at: _left_open(5000, partial(_websocket, at))


def socket_messages(keeper):
    """300 WebSockets are left at 1.9 of 2 MB, and then 30 send 1.8 MB of empty lists each"""
    unfinished = Frame(Opcode.TEXT, b" " * 2_000_000).serialize(mask=True)[:1_900_000]
    lists = b'{"type": "connection_init", "payload": {"a": [' + b"[]," * 600_000 + b"[]]}}"

    def send(at):
        _left_open(300, partial(_websocket, at, unfinished))
        _left_open(30, partial(_websocket, at, Frame(Opcode.TEXT, lists).serialize(mask=True)))

    return send


def socket_floods(keeper):
    """16 WebSockets send empty frames, and then the smallest messages"""

    def send(at):
        for frame in (Frame(Opcode.PONG, b""), Frame(Opcode.TEXT, b'{"type":"pong"}')):
            _flood(at, b"", frame.serialize(mask=True), connect=_websocket)

    return send


def large_requests(keeper):
    """250 requests of 1.9 MB, with an emoji in each text, go to 63 campaigns"""
    ids = [keeper.post("/v1/campaigns", name="Large")["result"]["id"] for _ in range(63)]
    body = json.dumps(abuse.heavy_mystery(), ensure_ascii=False).encode()

    def send(at, n):
        return at.but(campaign_id=ids[n // 4]).request("POST", "/mysteries", content=body)

    return lambda at: _at_once(250, partial(send, at), threads=4)


def refused_requests(keeper):
    """120 requests of 1.9 MB are refused by a full campaign, over REST and GraphQL"""
    _full_of_text(keeper)
    mystery = abuse.heavy_mystery()
    mutation = """mutation($id: String!, $input: CreateMysteryInput!) {
      createMystery(campaignId: $id, input: $input) { version } }"""
    body = {"query": mutation, "variables": {"id": keeper.campaign_id, "input": mystery}}

    def send(at, n):
        path, sent = (
            ("/graphql", body) if n % 2 else (f"/v1/campaigns/{at.campaign_id}/mysteries", mystery)
        )
        content = json.dumps(sent, ensure_ascii=False).encode()
        headers = at.headers | {"Content-Type": "application/json"}
        return at.fetch("POST", path, content=content, headers=headers)

    return lambda at: _at_once(120, partial(send, at), threads=2)


def catching_up(keeper):
    """With 60 Clues and 100 debts, 8 streams catch up on 100 entries with `campaign=true`"""
    abuse.in_debt(keeper, 60, 100)
    last = [keeper.post("/lore", text="A")["version"] for _ in range(100)][-1]

    def follow(at, _):
        with event_stream(at, last - 100, campaign=True) as stream:
            stream.until(last)
        return stream.response

    return lambda at: _at_once(8, partial(follow, at))


def many_debts(keeper):
    """A campaign with 600 prepared Clues and 990 debts is read 16 times"""
    abuse.in_debt(keeper, 600, 990)
    return lambda at: _at_once(16, lambda n: at.request("GET", "/prompts" * (n % 2)))


def abandoned_previews(keeper):
    """Two 5 MB import previews with many edits are abandoned, and another account imports"""
    small = keeper.request("GET", "/export").content
    keeper.post("/mysteries", title="Many", clues=[{"text": "A"}] * 1000)
    clue = keeper.get("/clues")[0]["id"]
    edited = keeper.patch(f"/clues/{clue}", text="B")["version"]
    lengthen(keeper.database_url, keeper.campaign_id, edited, 9000)
    file, other = keeper.request("GET", "/export").content, sign_up(keeper.url)

    def abandon(at):
        for _ in range(2):
            with suppress(httpx.TimeoutException):
                at.request("POST", "/v1/campaigns/import?preview=true", content=file, timeout=0.5)
        began = time.monotonic()
        other.but(url=at.url).call("POST", "/v1/campaigns/import", content=small)
        return f"The other import took {time.monotonic() - began:.1f} s"

    return abandon


def largest_import(keeper):
    """A file of 255 MB, with an emoji in each text, builds 23 MB of state and keeps replacing it"""
    keeper.post("/mysteries", **abuse.heavy_mystery())
    document = json.loads(keeper.request("GET", "/export").content)
    first, heavy = document.pop("entries")
    del document["checksum"]
    line, count = json.dumps(heavy, ensure_ascii=False), 255_000_000 // len(json.dumps(heavy))
    [stamp] = (event["stamp"] for event in first["events"] if event["type"] == "stamp_chosen")

    def pieces():
        yield json.dumps(document | {"version": count + 1, "entries": [first]})[:-2].encode()
        for n in range(count):
            entry = json.loads(line.replace(f"_{stamp}", f"_{stamp}{n % 12:x}"))
            entry |= {"id": f"e{n}", "version": n + 2, "seat_id": heavy["seat_id"]}
            yield b"," + json.dumps(entry, ensure_ascii=False).encode()
        yield b"]}"

    path = "/v1/campaigns/import"
    return lambda at: _at_once(1, lambda _: at.request("POST", path, content=pieces(), timeout=900))


def many_undos(keeper):
    """1.9 MB of state is undone 50 times, and its export imported"""
    keeper.post("/mysteries", **abuse.heavy_mystery())

    def undo(at):
        for _ in range(50):
            at.post("/lore", text="A")
            at.post("/undo")
        file = at.request("GET", "/export").content
        ids = [
            at.campaign_id,
            at.call("POST", "/v1/campaigns/import", content=file)["result"]["id"],
        ]
        kept = "select sum(octet_length(state)) from snapshots where campaign_id = any($1)"
        return f"{query(at.database_url, kept, ids) / 1e6:.0f} MB of snapshots for the two"

    return undo


def nested_undos(keeper):
    """100 mysteries of 1.9 MB replace each other, are undone one by one, and are replayed"""
    versions = []
    for _ in range(100):
        made = keeper.post("/mysteries", **abuse.heavy_mystery())
        keeper.delete(f"/mysteries/{made['result']['id']}")
        versions.append(made["version"])
    for version in reversed(versions):
        keeper.post("/undo", to_version=version)
    time.sleep(1)  # For the last snapshot.
    query(keeper.database_url, "delete from snapshots where campaign_id = $1", keeper.campaign_id)
    return lambda at: _at_once(1, lambda _: at.request("GET", "", timeout=600))


def _open_streams(at, tokens, path, sockets):
    opened = (abuse.raw_request(token.but(url=at.url), "GET", path) for token in tokens)
    return Counter(sockets.enter_context(each).recv(12)[-3:].decode() for each in opened)


def _readers(keeper):
    """One token may hold 100 streams of a campaign."""
    return [keeper.with_token(scopes=["read"]) for _ in range(60)]


def many_streams(keeper):
    """An account opens 6,000 streams with `patch=true` on one campaign, and adds to it"""
    tokens = _readers(keeper)

    def follow(at):
        with ExitStack() as sockets:
            statuses = _open_streams(at, tokens * 100, "/stream?patch=true", sockets)
            for _ in range(3):
                at.post("/lore", text="A")
                time.sleep(4)
        return statuses

    return follow


def busy_streams(keeper):
    """An account opens 2,500 streams with `actions=true`, and sends 30 commands at once"""
    tokens = _readers(keeper)[:25]

    def follow(at):
        with ExitStack() as sockets:
            statuses = _open_streams(at, tokens * 100, "/stream?patch=true&actions=true", sockets)
            _at_once(30, lambda _: at.request("POST", "/lore", {"text": "A"}))
            time.sleep(10)
        return statuses

    return follow


def dropped_streams(keeper):
    """An account opens 1,200 streams and drops them, 15 times over"""
    tokens = _readers(keeper)

    def churn(at):
        statuses = Counter()
        for _ in range(15):
            with ExitStack() as sockets:
                statuses += _open_streams(at, tokens * 20, "/stream", sockets)
        return statuses

    return churn


def many_subscriptions(keeper):
    """An account subscribes until it is refused, with documents of 1,000 tokens and then of 47"""
    tokens = _readers(keeper)

    def subscribe(at):
        outcomes = Counter()
        for size in (1000, 40):
            with ExitStack() as sockets:
                for n in range(6000):
                    if n % 100 == 0:
                        opened = sockets.enter_context(socket(tokens[n // 100].but(url=at.url)))
                    opened.send(abuse.subscription(at.campaign_id, f"N{n}", size))
                    try:
                        outcomes["taken"] += bool(opened.answer())
                    except Refused:
                        outcomes["refused"] += 1
                        break
            time.sleep(3)
        return outcomes

    return subscribe


def many_parts(keeper):
    """A campaign of 20,000 parts is read at 32 past versions, all at once"""
    _full_of_parts(keeper)
    last = [keeper.post("/safety/x-card")["version"] for _ in range(32)][-1]
    return lambda at: _at_once(32, lambda n: at.request("GET", f"?at={last - n}"), threads=32)


def many_readers(keeper):
    """200 connections read the log and the whole of an 8 MB campaign"""
    _full_of_text(keeper)
    return lambda at: _at_once(200, lambda n: at.request("GET", "/log" * (n % 2)), threads=200)


def long_erasure(keeper, entries=50_000):
    """A name in each of 50,000 entries is searched for, erased by its entry, and a word by text"""
    robin = keeper.invite("Robin")
    taken = robin.get()["version"]
    said = robin.post("/messages", text="The lake was a town once. " * 8)["version"]
    lengthen(keeper.database_url, keeper.campaign_id, said, entries)
    keeper.get()

    def erase(at):
        at.get("/log", q="nowhere")
        seconds = []
        for body in ({"version": taken}, {"text": "lake"}):
            began = time.monotonic()
            assert at.call("POST", "/erase", body, timeout=600)["result"]["places"] > entries
            seconds.append(time.monotonic() - began)
        return "The erasures took {:.0f} and {:.0f} s".format(*seconds)

    return erase


_ABUSES = (
    aliased_queries,
    refused_queries,
    largest_answers,
    worst_pictures,
    unfinished_bodies,
    unfinished_imports,
    floods,
    unfinished_headers,
    unread_answers,
    idle_sockets,
    socket_messages,
    socket_floods,
    large_requests,
    refused_requests,
    catching_up,
    many_debts,
    abandoned_previews,
    largest_import,
    many_undos,
    nested_undos,
    many_streams,
    busy_streams,
    dropped_streams,
    many_subscriptions,
    many_parts,
    many_readers,
    long_erasure,
)
_THROUGH_PROXY = (floods, unfinished_headers, unread_answers, idle_sockets)
"""Holding these off is the job of the shipped nginx. All others go straight to the worker."""


def _play(url, campaign_id, rollers, has_begun, must_stop, waits):
    """In a process of its own, so that the other caller's threads cannot slow it."""
    taken = []
    # The proxy limits each address, so the table has one of its own.
    elsewhere = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(base_url=f"{url}/v1/campaigns/{campaign_id}", transport=elsewhere) as http:
        while not must_stop.wait(_PAUSE_SECONDS):
            token, character_id = rollers[len(taken) % len(rollers)]
            body, began = {"ability": "reason", "character_id": character_id}, time.perf_counter()
            headers = {"Authorization": f"Bearer {token}"}
            http.post("/moves/day", json=body, headers=headers, timeout=60).raise_for_status()
            taken.append((time.perf_counter() - began) * 1000)
            if len(taken) == 2 * len(rollers):
                has_begun.set()
    waits.put(taken[2 * len(rollers) :])


def _crowd(template, count):
    """Other tables, each with a snapshot, from which it loads several times as fast."""
    first, *others = ids = template.copies(count)

    async def save():
        with closing(await Database.connect(template.database_url, 1)) as db:
            head = await CampaignRepository(db, 1).refresh(first)
            await snapshots.save(db, first, head.state, head.entry_id)

    asyncio.run(save())
    copy = """insert into snapshots (campaign_id, version, entry_id, format, state)
              select copy, version, entry_id, format, state from unnest($1::text[]) copy, snapshots
              where campaign_id = $2"""
    query(template.database_url, copy, others, first)
    return Players(template, ids)


def _fill_caches(server, crowd):
    """With other tables, as on a worker that has been up for a while."""
    drive([server.port], partial(crowd.rolls_and_reads, iter(crowd.campaign_ids)), 600)


def _beside_a_table(cluster, crowd, prepare, keeper):
    template, is_proxied = crowd.template, prepare in _THROUGH_PROXY
    [id], context = template.copies(1), multiprocessing.get_context("fork")
    has_begun, must_stop, waits = context.Event(), context.Event(), context.Queue()
    with ExitStack() as stack:
        # The caller prepares while the worker starts and fills. Both end before anything is timed.
        with ThreadPoolExecutor(1) as thread:
            preparing = thread.submit(prepare, keeper)
            server = stack.enter_context(service(cluster, rate_limit=1))
            resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (_MEMORY_CAP, _MEMORY_CAP))
            _fill_caches(server, crowd)
        act = preparing.result()
        url = stack.enter_context(behind_proxy(server)) if is_proxied else server.url
        terms = (url, id, template.rollers, has_begun, must_stop, waits)
        context.Process(target=_play, args=terms).start()
        has_begun.wait(60)
        caller = keeper.but(url=url)
        caller.database_url, caller.server = cluster.url, server
        with children_megabytes(server) as children:
            outcome = act(caller)
        time.sleep(0.2)
        must_stop.set()
        taken, peak = waits.get(timeout=90), megabytes(server, "VmHWM") + max(children)
    if isinstance(outcome, Counter):
        outcome = ", ".join(f"{count} × {status}" for status, count in sorted(outcome.items()))
    return [f"{median(taken):.0f}", f"{max(taken):.0f}", f"{peak:.0f}", outcome or ""]


def _growth(server, templates):
    """The worker's CPU for each, on a copy that it has not seen."""
    board = "query($id: String!) { campaign(id: $id) { clues { text } characters { name } } }"

    def reimport(keeper):
        keeper.call(
            "POST", "/v1/campaigns/import", content=keeper.request("GET", "/export").content
        )

    actions = {
        "Load and read it": lambda keeper: keeper.get(),
        "Load and query it": lambda keeper: keeper.graphql(board, id=keeper.campaign_id),
        "Export and import it": reimport,
    }

    def cost(action, template):
        keeper = Client(server.url, template.keeper_token, *template.copies(1))
        used = cpu_seconds(server)
        action(keeper)
        return (cpu_seconds(server) - used) * 1000

    for name, action in actions.items():
        usual, large = (median(cost(action, each) for _ in range(5)) for each in templates)
        yield [name, f"{usual:.0f}", f"{large:.0f}", f"{large / usual:.1f}"]


def _abuses(cluster, crowd, workshop, names):
    for prepare in _ABUSES:
        if names is None or prepare.__name__ in names:
            keeper = start_campaign(workshop.url)
            keeper.database_url = cluster.url
            title = prepare.__doc__ + (", through nginx" if prepare in _THROUGH_PROXY else "")
            yield [title, *_beside_a_table(cluster, crowd, prepare, keeper)]


def measure(cluster, template, options):
    with service(cluster) as workshop:
        crowd = _crowd(template, Settings().cached_campaigns // options.shrink)
        rows = _abuses(cluster, crowd, workshop, options.abuse)
        heading = [
            "The table's median wait, ms",
            "Its worst",
            "Worker's peak, MB",
            "The caller got",
        ]
        report.table(["Another caller", *heading], rows)
        print("A worker's peak includes the peak of its child processes, which decode pictures.\n")
        if not options.abuse:
            sizes = (template, Template.play(workshop, times=10))
            heading = [
                "Worker's CPU, ms",
                "Usual size",
                "Ten times the Clues and characters",
                "Ratio",
            ]
            report.table(heading, list(_growth(workshop, sizes)))
