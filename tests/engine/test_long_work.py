"""Long work leaves the event loop, and one caller cannot crowd out another."""

import asyncio
import threading
import weakref

import pytest

from degoya.fairness.callers import Caller, acting_for
from degoya.fairness.long_work import (
    MOST_BYTES_ON_LOOP,
    MOST_ITEMS_ON_LOOP,
    in_thread,
    run_by_size,
)


@pytest.mark.parametrize("turn", [Caller.wait_turn, Caller.take_turn])
def test_a_caller_with_many_requests_does_not_get_ahead_of_one_with_few(turn):
    finished = []

    async def request(caller, name):
        await turn(caller)
        finished.append(name)

    async def both():
        many, few = Caller(), Caller()
        await asyncio.gather(*[request(many, "many") for _ in range(500)], request(few, "few"))

    asyncio.run(both())
    assert len(finished) == 501
    assert finished.index("few") < 10


@pytest.mark.parametrize(
    ("sizes", "is_on_loop"),
    [
        ({"items": MOST_ITEMS_ON_LOOP, "size": MOST_BYTES_ON_LOOP}, True),
        ({"items": MOST_ITEMS_ON_LOOP + 1}, False),
        ({"size": MOST_BYTES_ON_LOOP + 1}, False),
    ],
)
def test_the_size_of_the_input_decides_where_work_runs(sizes, is_on_loop):
    thread = asyncio.run(run_by_size(threading.current_thread, **sizes))
    assert (thread is threading.current_thread()) == is_on_loop


def test_a_caller_who_cancels_gets_no_second_thread_and_others_still_get_one():
    has_started, may_end = threading.Event(), threading.Event()

    def long():
        has_started.set()
        may_end.wait(60)

    async def play():
        with acting_for(Caller()):
            first = asyncio.create_task(in_thread(long))
            second = asyncio.create_task(in_thread(may_end.is_set))
        await asyncio.to_thread(has_started.wait, 60)
        first.cancel()
        with acting_for(Caller()):
            assert await in_thread(lambda: "another table") == "another table"
        may_end.set()
        assert await second

    asyncio.run(play())


def test_an_error_does_not_keep_what_the_work_had_built():
    built = []

    def fail_half_way():
        half = threading.Event()
        built.append(weakref.ref(half))
        raise ValueError

    with pytest.raises(ValueError) as raised:
        asyncio.run(in_thread(fail_half_way))
    assert raised.traceback[-1].name == "fail_half_way"
    assert [each() for each in built] == [None]
