"""A connection keeps each statement's plan, however much the tables grow afterwards."""

import asyncio
from contextlib import closing

from degoya.store import log
from degoya.store.database import Database
from tests.support.client import start_campaign
from tests.support.long_log import lengthen
from tests.support.postgres import query
from tests.support.server import Server

ROWS_READ = """select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables
               where relname = 'entries'"""


def test_a_page_of_a_log_that_has_suddenly_grown_costs_only_its_own_rows(database_url):
    with Server(database_url) as server:
        keeper = start_campaign(server.url)
        last = keeper.post("/messages", text="Hello")["version"]
    query(database_url, "analyze")

    async def read_before_and_after():
        with closing(await Database.connect(database_url, 1)) as db:
            await log.rows_from(db, keeper.campaign_id, 1, last)
            lengthen(database_url, keeper.campaign_id, last, 500)  # An import does this.
            async with db.transaction() as transaction:
                [(before,)] = await transaction.sql(ROWS_READ)
                page = await log.rows_from(transaction, keeper.campaign_id, 101, 120)
                [(after,)] = await transaction.sql(ROWS_READ)
        return len(page), after - before

    assert asyncio.run(read_before_and_after()) == (20, 20)
