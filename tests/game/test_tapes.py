"""The vote on a tape, and the Night that it plays."""

import pytest

from tests.support.table import refused, told, types


@pytest.fixture
def tape(keeper):
    fields = {"title": "Sign-Off", "intro": "Colour bars.", "fragments": ["A studio.", "A chair."]}
    return keeper.create_tape(**fields, status="found").result


def vote(table, *votes):
    table.go_to("tape_vote")
    for player, choice in zip(table.players, votes, strict=False):
        if choice:
            player.answer("tape_vote", choice)
        else:
            player.dismissed("tape_vote")


def present(table, tape):
    vote(table, "watch", "watch", "watch")
    table.go_to("present_tape")
    return table.keeper.answer("present_tape", tape.id)


def play(table, tape, *narrators):
    present(table, tape)
    table.keeper.answer("assign_fragments", *(player.id for player in narrators))


def is_watched_tonight(table):
    return table.keeper.advance_phase(force=True).result.step == "present_tape"


@pytest.mark.parametrize(
    ("votes", "watched"),
    [(("watch",) * 3, True), (("skip",) * 3, False), (("watch", None, None), True)],
)
def test_if_all_who_vote_agree_that_stands(table, tape, votes, watched):
    vote(table, *votes)
    assert table.clock.step == "night_plans"
    assert is_watched_tonight(table) == watched


@pytest.mark.parametrize("votes", [("watch", "watch", "skip"), (None, None, None)])
@pytest.mark.parametrize("decision", ["watch", "skip"])
def test_the_keeper_decides_a_split_or_empty_vote(table, keeper, tape, votes, decision):
    vote(table, *votes)
    assert table.asked == ["tape_decision K"]
    keeper.answer("tape_decision", decision)
    assert is_watched_tonight(table) == (decision == "watch")


def test_there_is_no_vote_without_a_found_tape(keeper):
    keeper.create_tape(title="Sign-Off")
    assert keeper.advance_phase().result.step == "night_plans"


def test_the_vote_of_one_who_leaves_does_not_count(table, tape, mira):
    vote(table, "skip", "watch", "watch")
    mira.edit(away=True)
    assert is_watched_tonight(table)


@pytest.mark.parametrize("kind", ["tape_decision", "present_tape"])
def test_dismissing_the_keepers_choice_means_no_tape(table, keeper, tape, kind):
    vote(table, "watch", "watch", "skip" if kind == "tape_decision" else "watch")
    table.go_to("tape_vote" if kind == "tape_decision" else kind)
    keeper.dismissed(kind)
    table.go_to("night_play")
    assert (table.clock.day, keeper.read("tape", tape.id).status) == (1, "found")


def test_the_keeper_reads_the_introduction_and_hands_out_fragments(table, keeper, tape, mira, june):
    assert "Colour bars." in told(present(table, tape))
    assert mira.read("tape", tape.id).fragments == ("A studio.", "A chair.")
    keeper.answer("assign_fragments", june.id, mira.id)
    clock = table.clock
    assert (clock.step, clock.tape_id, clock.fragment) == ("tape_fragment", tape.id, 1)
    assert table.asked == ["fragment June"]
    assert "A studio." in june.prompt("fragment").text


@pytest.mark.parametrize(
    ("given", "narrators"), [("", "0120"), ("2", "2222"), ("10", "1010"), ("1102", "1102")]
)
def test_a_blank_tape_gets_four_fragments_and_the_order_repeats(table, keeper, given, narrators):
    blank = keeper.create_tape(title="Untitled", status="found").result
    play(table, blank, *(table.players[int(at)] for at in given))
    playing = keeper.read("tape", blank.id)
    assert playing.fragments == ("",) * 4
    assert playing.narrator_ids == tuple(table.players[int(at)].id for at in narrators)


def test_scenes_follow_a_fragment_until_everyone_has_had_one(table, keeper, tape, mira, theo, june):
    play(table, tape)
    mira.answer("fragment")
    keeper.answer("scene", mira.id, june.id)
    assert (table.asked, table.clock.spotlight) == (["end_scene K"], (mira.id, june.id))
    assert mira.rolls("night", "strong_hit").status == "rolled"
    keeper.answer("end_scene")
    assert keeper.options("scene") == table.clock.spotlight_owed == [theo.id]
    with refused("invalid", field="choices"):
        keeper.answer("scene", mira.id)
    keeper.answer("scene", theo.id)
    keeper.answer("end_scene")
    assert (table.clock.fragment, table.asked[-1]) == (2, "fragment Theo")
    assert table.clock.spotlight_owed == [mira.id, theo.id, june.id]


def test_night_ends_at_once_after_the_last_fragments_scenes(table, keeper, tape, mira, theo):
    play(table, tape)
    for narrator in (mira, theo):
        narrator.answer("fragment")
        keeper.answer("scene", *keeper.options("scene"))
        assert table.clock.phase == "night"
        keeper.answer("end_scene")
    clock = table.clock
    assert (clock.day, clock.phase, clock.tape_id, clock.fragment) == (2, "dawn", None, None)
    assert mira.read("tape", tape.id).status == "watched"


def test_at_the_quick_pace_each_step_of_a_tape_takes_one_advance(table, keeper, tape):
    table.set(pace="quick")
    play(table, tape)
    seen = []
    while table.clock.phase == "night":
        seen.append((table.clock.step, table.clock.fragment, table.asked))
        keeper.advance_phase()
    assert seen == [(step, n, []) for n in (1, 2) for step in ("tape_fragment", "tape_scenes")]


def test_one_fragment_can_be_reassigned(table, keeper, tape, theo, june):
    with refused("no_tape"):
        keeper.reassign_fragment(tape_id=tape.id, fragment=1, character_id=june.id)
    play(table, tape)
    with refused("invalid", field="fragment"):
        keeper.reassign_fragment(tape_id=tape.id, fragment=3, character_id=june.id)
    ada = table.join("Ada")
    ada.edit(away=True)
    with refused("character_absent"):
        keeper.reassign_fragment(tape_id=tape.id, fragment=1, character_id=ada.id)
    moved = keeper.reassign_fragment(tape_id=tape.id, fragment=1, character_id=june.id).result
    assert (moved.narrator_ids, table.asked) == ((june.id, theo.id), ["fragment June"])


def test_the_fragments_of_one_who_leaves_pass_to_the_next(table, keeper, tape, mira, theo, june):
    play(table, tape, theo, june)
    theo.edit(away=True)
    assert table.asked == ["fragment June"]
    june.answer("fragment")
    june.edit(retired=True)
    assert keeper.read("tape", tape.id).narrator_ids == (june.id, mira.id)
    assert keeper.options("scene") == [mira.id]


def test_one_who_arrives_joins_the_spotlight_round(table, keeper, tape, mira):
    play(table, tape)
    mira.answer("fragment")
    keeper.dismissed("scene")
    ada = table.join("Ada")
    keeper.answer("end_scene")
    assert keeper.options("scene") == [ada.id]


def test_a_session_may_end_in_mid_tape(table, keeper, tape, mira):
    play(table, tape)
    mira.answer("fragment")
    keeper.answer("scene", mira.id)
    before = keeper.sees
    assert keeper.end_session().result == before.clock.model_copy(update={"session": 2})
    assert keeper.sees.prompts == before.prompts


def test_leaving_night_marks_a_playing_tape_watched(table, keeper, tape):
    play(table, tape)
    assert "tape_watched" in types(keeper.advance_phase(to="dawn", force=True))
    assert keeper.read("tape", tape.id).status == "watched"


@pytest.mark.parametrize("edit", ["remove", "watched", "shorten"])
def test_a_tape_edited_away_in_mid_play_does_not_hold_the_night(table, keeper, tape, mira, edit):
    play(table, tape)
    keeper.advance_phase(force=True)
    keeper.advance_phase(force=True)
    if edit == "remove":
        keeper.remove_tape(tape_id=tape.id)
    elif edit == "watched":
        keeper.update_tape(tape_id=tape.id, status="watched")
    else:
        keeper.update_tape(tape_id=tape.id, fragments=["A studio."])
        keeper.dismissed("scene")
        keeper.answer("end_scene")
    assert table.clock.phase == "dawn"


def test_one_tape_plays_at_a_time(table, keeper, tape):
    play(table, tape)
    with refused("tape_playing", overridable=False):
        keeper.create_tape(title="Another", status="playing")
