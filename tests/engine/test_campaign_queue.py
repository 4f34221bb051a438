"""One seat's long work holds up nobody else at its table."""

import asyncio

from degoya.engine.core import running
from degoya.engine.writing.writer import Deferred, Job, Landed
from degoya.fairness.callers import LOADS_EACH, Caller, acting_for
from degoya.game.registry.commands import COMMANDS
from degoya.settings import Settings
from degoya.store import log
from degoya.store.secrets import digest
from tests.support.client import start_campaign


def beside_a_busy_caller(server, act):
    """Runs `act` on a fresh engine, with a caller whose threads and loads are all taken."""

    async def run():
        busy = Caller()
        for lock in (busy.long_work, *[busy.loads] * LOADS_EACH):
            await lock.acquire()
        async with running(Settings(database_url=server.database_url)) as engine:
            return await asyncio.wait_for(act(engine, busy), 60)

    return asyncio.run(run())


def test_a_campaigns_queue_does_not_wait_behind_whoever_came_first(server):
    keeper = start_campaign(server.url)
    claim = log.Claim(digest(keeper.token), "", keeper.get("/seats")[0]["id"])

    async def send_two(engine, busy):
        def submit(caller, text):
            with acting_for(caller):
                job = Job(COMMANDS["add_lore"](text=text), claim)
                return engine.writer.submit(keeper.campaign_id, job)

        return await asyncio.gather(submit(busy, "First"), submit(Caller(), "Second"))

    verdicts = beside_a_busy_caller(server, send_two)
    assert [type(each) for each in verdicts] == [Landed, Landed]
    assert [lore["text"] for lore in keeper.get()["lore"]] == ["First", "Second"]


def test_a_campaign_loads_for_one_seat_while_another_seats_load_waits(server):
    keeper = start_campaign(server.url)

    async def load_twice(engine, busy):
        [row] = await log.rows_from(engine.db, keeper.campaign_id, 1, 1)
        wanted = (keeper.campaign_id, 1, row["id"], 0)
        with acting_for(busy):
            first = asyncio.create_task(engine.repository.at_least(*wanted))
        await asyncio.sleep(0)
        with acting_for(Caller()):
            second = await engine.repository.at_least(*wanted)
        return first.done(), second.state.version

    assert beside_a_busy_caller(server, load_twice) == (False, 1)


def test_a_command_is_decided_once_if_another_replicas_entry_was_announced(server):
    keeper, decided_on = start_campaign(server.url), []
    claim = log.Claim(digest(keeper.token), "", keeper.get("/seats")[0]["id"])
    add_lore = COMMANDS["add_lore"]

    def make(state, seat):
        decided_on.append(state.version)
        return add_lore(text="Ours")

    async def send_late(engine, busy):
        await engine.repository.refresh(keeper.campaign_id)
        heard = []
        engine.wakeups.on_notice.append(heard.append)
        while keeper.campaign_id not in heard:  # The engine takes a moment to start listening.
            version = keeper.post("/lore", text="Theirs")["version"]
            await asyncio.sleep(0.1)
        job = Job(Deferred(add_lore.spec, "", make), claim)
        assert type(await engine.writer.submit(keeper.campaign_id, job)) is Landed
        assert decided_on == [version]

    beside_a_busy_caller(server, send_late)
