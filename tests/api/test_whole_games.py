"""Whole games against the real server."""

import json
import re
from functools import partial

from tests.support import apis
from tests.support.driver import answer_all, answer_one, seat_a_table
from tests.support.postgres import query
from tests.support.server import Server

MYSTERY = {
    "title": "The Drowned Transmitter",
    "questions": [{"text": "Who is broadcasting?", "complexity": 6, "opportunity": "Call in."}],
    "clues": [{"text": text} for text in ("Wet footprints", "A warm valve", "A child's log")],
    "rewards": [{"text": "The station's key", "item": "A brass key"}],
    "elements": [{"kind": "threat", "name": "The Announcer"}],
}
TAPE = {"title": "Bedtime", "status": "found", "fragments": ["A door", "A stair"]}


def play_a_mystery(api, url):
    keeper, players = seat_a_table(api, url, entered_dice="anyone")
    mira, theo, yozhik = players

    def do(client, name, **values):
        result = api(client, name, **values).ok()["result"]
        answer_all(api, [*players, keeper])
        return result

    mystery = do(keeper, "create_mystery", **MYSTERY)
    question = {"question_id": mystery["questions"][0]["id"]}
    ids = [character["id"] for character in keeper.get("/characters")]
    assert api(mira, "answer_question", **question).code == "not_enough_clues"
    do(mira, "make_day_move", ability="composure", fear="Being seen", dice=[3, 4])
    do(theo, "make_meddling_move", ability="reason", dice=[1, 4, 4], advantage=True)
    miss = do(yozhik, "make_meddling_move", ability="presence", dice=[2, 3])
    assert (
        do(yozhik, "turn_key", move_id=miss["id"], key_id="child-3")["roll"]["tier"] == "weak_hit"
    )
    do(mira, "add_condition", character_id=ids[0], text="Shaken")
    do(mira, "make_nostalgic_move", listener_id=ids[1], thing="Cereal boxes")
    do(keeper, "advance_phase")
    do(theo, "make_night_move", ability="vitality", fear="The water", dice=[5, 5])
    [asked] = api(mira, "list_questions").ok()
    assert (asked["can_answer"], asked["clues_gathered"]) == (True, 3)
    theory = {"theory": "The lake is.", "clue_ids": asked["gathered_clue_ids"], "dice": [6, 6]}
    assert do(mira, "answer_question", **question, **theory)["roll"]["total"] == 9
    do(theo, "pursue_opportunity", **question)
    do(keeper, "resolve_mystery", mystery_id=mystery["id"])
    do(keeper, "advance_phase")
    return keeper, mira


def with_ids_numbered(value):
    seen = {}
    any_id = r"[a-z]+_(?=[a-z]*\d|[a-z]{16})[0-9a-z]{16,20}\b"
    return re.sub(any_id, lambda id: seen.setdefault(id[0], f"#{len(seen)}"), json.dumps(value))


def test_one_mystery_ends_the_same_over_rest_and_graphql(server):
    ends = []
    for api in (apis.rest, apis.graphql):
        keeper, player = play_a_mystery(api, server.url)
        end, entries = player.get(), keeper.get("/log", limit=1000)["entries"]
        [mystery] = end["mysteries"]
        assert (mystery["status"], mystery["questions"][0]["answer"]) == (
            "resolved",
            "The lake is.",
        )
        assert {c["items"][0]["name"] for c in end["characters"]} == {"A brass key"}
        assert api(player, "get_campaign").ok() == end
        ends.append(with_ids_numbered([keeper.get(), end, [entry["events"] for entry in entries]]))
    assert ends[0] == ends[1]


def moves_on_offer(campaign):
    for character in campaign["characters"]:
        for kind in ("day", "night", "meddling"):
            if character[f"can_make_{kind}_move"]:
                yield f"make_{kind}_move", {"ability": "reason"}


def test_three_days_by_prompts_and_flags_alone(api, server):
    keeper, players = seat_a_table(api, server.url)
    api(keeper, "create_mystery", **MYSTERY).ok()
    answer = partial(answer_one, api, [*players, keeper])
    steps, moved = {}, set()
    for _ in range(500):
        clock = api(keeper, "get_clock").ok()
        day = clock["day"]
        if day == 4:
            break
        if day == 2 and day not in steps:
            api(keeper, "create_tape", **TAPE).ok()
        steps.setdefault(day, set()).add(clock["step"])
        if answer():
            continue
        if (day, clock["step"]) not in moved:
            moved.add((day, clock["step"]))
            player = players[len(moved) % 3]
            name, values = next(moves_on_offer(api(player, "get_campaign").ok()))
            api(player, name, **values).ok()
        else:
            assert clock["can_advance"], clock
            api(keeper, "advance_phase", from_step=clock["step"]).ok()
    assert day == 4
    by_night = {
        day: seen & {"night_play", "tape_fragment", "tape_scenes"} for day, seen in steps.items()
    }
    assert by_night[1] == {"night_play"}
    assert by_night[2] == {"tape_fragment", "tape_scenes"}
    assert {"dawn_questions", "day_play", "night_plans"} <= steps[3]
    assert keeper.get("/tapes")[0]["status"] == "watched"


def everything(*clients):
    last = clients[0].get()["version"]
    versions = (*range(1, last, 9), last)
    past = [apis.rest(client, "get_campaign", at=at) for client in clients for at in versions]
    return past, [client.get("/log", limit=1000) for client in clients]


def test_nothing_changes_with_a_stop_a_kill_in_mid_tape_or_the_loss_of_snapshots(database_url):
    with Server(database_url) as server:
        keeper, players = seat_a_table(apis.rest, server.url)
        keeper.post("/tapes", **TAPE)
        for _ in range(100):
            keeper.post(
                "/moves/day", character_id=keeper.get("/characters")[0]["id"], ability="reason"
            )
        keeper.post("/undo", to_version=60)
        keeper.post("/phase/advance", to="dusk", force=True)
        while not (clock := keeper.get("/clock"))["spotlight"] or clock["fragment"] < 2:
            assert answer_one(apis.rest, [*players, keeper])
        before = everything(keeper, players[0])

        assert server.stop() in (0, -15)
        server.start()
        assert everything(keeper, players[0]) == before

        server.kill()
        wipe = "with gone as (delete from snapshots returning 1) select count(*) from gone"
        assert query(database_url, wipe) >= 2
        server.start()
        assert everything(keeper, players[0]) == before
        answer_all(apis.rest, [*players, keeper])
        assert keeper.get("/tapes")[0]["status"] == "watched"
