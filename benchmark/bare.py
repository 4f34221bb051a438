"""The bare route: FastAPI and asyncpg append a row like a roll's, and do nothing else."""

import itertools
import os
from contextlib import asynccontextmanager

import asyncpg
from fastapi import FastAPI, Request, Response

INSERT = """insert into bare (campaign_id, version, id, at, command, seat_id, format, events,
                  undoable, result_id, idempotency_key, request_hash)
            values ({}, {}, 'k3v9w2m8x1q7', now(), 'make_day_move', 'seat_k3v9w2m8x1q7c4d5', 1, {},
                    true, 'move_k3v9w2m8x1q7c4d5', {}, sha256('roll'))"""
_APPEND = INSERT.format("$1", "$2", "$3", "$4")
_EVENTS = os.environ.get("BARE_EVENTS")
_versions = itertools.count(1)


async def _no_reset(connection):
    pass


@asynccontextmanager
async def _lifespan(app):
    async with asyncpg.create_pool(os.environ["DATABASE_URL"], reset=_no_reset) as pool:
        yield {"pool": pool}


app = FastAPI(lifespan=_lifespan)


@app.post("/v1/campaigns/{campaign_id}/moves/day")
async def roll(campaign_id: str, request: Request):
    version = next(_versions)
    await request.state.pool.execute(_APPEND, campaign_id, version, _EVENTS, os.urandom(32))
    return Response(b'{"version":%d}' % version, media_type="application/json")
