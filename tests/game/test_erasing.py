"""Which words each kind of erasure takes, and which it leaves."""

from collections import Counter
from typing import get_args

import pytest

from degoya.game.effects import GrantedEffect
from degoya.game.erasing.authorship import author_of
from degoya.game.erasing.matching import Needle
from degoya.game.erasing.person import Claim, PersonEraser, Tenure
from degoya.game.erasing.places import declarations_of
from degoya.game.erasing.program_data import DataEraser, compact, size_before_erasing
from degoya.game.events import AnyEvent
from degoya.game.registry.commands import COMMANDS
from degoya.game.words import MARK, annotations_of, find_words
from degoya.store.formats import dump_events
from degoya.views.erasing import Preview
from degoya.views.pack import choose, pack_of
from tests.support.erasing import erased, of_entry, of_person, of_text, states_of
from tests.support.marked_play import (
    MARKER,
    PLAYS,
    marked_fields,
    marked_play,
    markers_in,
    word_fields,
)
from tests.support.table import Table

TALK = ("send_message", "add_note", "update_note", "update_theory_draft", "roll_dice")


def replayed(entries):
    return states_of(entries)[-1]


def words_in(entries):
    return " | ".join(text for _, text in find_words(entries))


def without_entry(table, receipt, by=None, **more):
    entries = table.repository.entries
    return erased(entries, of_entry(entries, receipt.version, by and by.seat_id, **more))


def without_seat(table, client, **more):
    repository = table.repository
    return erased(repository.entries, of_person(repository.state, client.seat_id, **more))


def play_on_from(table, entries):
    table.repository.entries, table.repository.states = entries, states_of(entries)


def erase(table, *texts):
    for text in texts:
        play_on_from(table, erased(table.repository.entries, of_text(text)))


def matches(table, client, eraser):
    preview = Preview(client.viewer())
    erased(table.repository.entries, eraser, preview)
    return {match.word: match.places for match in preview.matches}


@pytest.mark.parametrize(
    ("needle", "text", "left"),
    [
        ("elm street", "On ELM Street, on elm\nstreet.", "On █, on █."),
        ("elm street", "On  elm \r\n  street  or\telm\tstreet  ", "On  █  or\t█  "),
        ("elm   street", "  Elm Street", "  █"),
        ("ёлкин", "У Ёлкиных", "У █ых"),
        ("Ёлкин", "Елкин и Ёлкин", "█ и █"),
        ("Елкин", "Елкин и Ёлкин", "█ и █"),
        ("café", "A cafe\u0301, a CAFÉ", "A █, a █"),
        ("İzmir", "İİ İzmir!", "İİ █!"),
        ("Al", "Al always calls Al.", "█ always calls █."),
        ("a.*b (", "a.*b ( and aab (", "█ and aab ("),
        ("12 Elm Street, Degoya", "They live at 12 Elm Stre…", "They live at █"),
        ("12 Elm Street", "It is 12 E…", "It is 12 E…"),
    ],
)
def test_a_text_is_matched_as_a_reader_would(needle, text, left):
    assert Needle(needle).erase(text) == left


def test_each_stored_text_declares_who_typed_it_or_what_it_copies():
    def undeclared(annotation, is_owned):
        if not isinstance(annotation, type) or get_args(annotation):
            for each in get_args(annotation):
                yield from undeclared(each, is_owned)
            return
        is_owned |= hasattr(annotation, "words_owner") or issubclass(annotation, GrantedEffect)
        for name, declared in declarations_of(annotation).items():
            if declared is None:
                yield from undeclared(annotations_of(annotation)[name], is_owned)
            elif not (is_owned or declared.typed or declared.copy):
                yield f"{annotation.__name__}.{name}"

    assert list(undeclared(AnyEvent, False)) == []


def test_a_text_goes_from_every_field_that_the_types_declare():
    unmarked, plays = word_fields(AnyEvent), ["own game", *PLAYS, *range(3, 20)]
    while unmarked and plays:
        entries = marked_play(plays.pop(0)).entries
        unmarked -= marked_fields(entries)
        after = erased(entries, of_text(MARKER.upper()))
        assert MARKER not in repr(after) + repr(replayed(after))
        assert words_in(after).replace(MARK, MARKER) == words_in(entries)
    assert not unmarked, f"add these to the rare play: {sorted(unmarked)}"


@pytest.mark.parametrize("name", PLAYS)
def test_an_entry_loses_its_own_words_with_their_copies_and_no_others(name):
    play = marked_play(name)
    typed = play.commit.typed
    before = Counter(markers_in(play.entries))
    most_copied = {}
    for entry in sorted(play.entries, key=lambda e: sum(before[m] for m in typed[e.version])):
        if typed[entry.version] & before.keys() and entry.command != "update_seat":
            most_copied[entry.command] = entry
    for entry in most_copied.values():
        after = Counter(markers_in(erased(play.entries, of_entry(play.entries, entry.version))))
        own = typed[entry.version]
        kept = {marker: n for marker, n in before.items() if marker not in own}
        for marker in play.commit.retyped[entry.version]:
            del after[marker], kept[marker]
        assert after == kept, (entry.version, entry.command)


@pytest.mark.parametrize("name", PLAYS)
def test_a_person_goes_with_every_copy_of_their_words_and_leaves_the_game(name):
    play = marked_play(name)
    before = Counter(markers_in(play.entries))
    for seat_id in {author_of(entry) for entry in play.entries} - {None}:
        after = Counter(markers_in(erased(play.entries, of_person(play.state, seat_id))))
        assert all(before[marker] == count for marker, count in after.items())
        for entry in play.entries:
            typed = play.commit.typed[entry.version] & before.keys()
            seat = play.states[entry.version].table.seats.get(author_of(entry))
            if entry.command in ("update_seat", "take_seat"):
                goes = entry.result_id == seat_id
            elif entry.command in ("create_character", "update_character", "create_campaign"):
                continue  # These have tests of their own.
            elif author_of(entry) != seat_id:
                goes = False
            elif entry.command == "add_imported_move":
                # A move that a Keeper writes on a sheet is theirs only if they play that character.
                holder = play.states[entry.version].game.special_moves[entry.result_id].character_id
                then = play.states[entry.version].table.owners[holder]
                is_seated = then in play.state.table.seats
                goes = seat_id == (play.state.table.owners.get(holder) if is_seated else then)
            elif seat is None or seat.role != "keeper" or entry.command in TALK:
                goes = True
            elif COMMANDS[entry.command].spec.by == "keeper" and entry.command != "end_session":
                goes = False
            else:
                continue
            assert typed & after.keys() == (set() if goes else typed), (
                entry.version,
                entry.command,
            )


@pytest.mark.parametrize("name", PLAYS)
def test_everyone_with_their_preparation_leaves_only_the_safety_tools(name):
    play = marked_play(name)
    tenures = [Tenure(id) for id in {author_of(entry) for entry in play.entries} - {None}]
    eraser = PersonEraser(Claim.of(play.state, tenures, preparation=True))
    safety = (e for e in play.entries if e.command.endswith(("x_card", "boundary")))
    kept = {marker for entry in safety for marker in play.commit.typed[entry.version]}
    assert set(markers_in(erased(play.entries, eraser))) == kept


def test_a_keeper_who_handed_over_takes_their_talk_and_leaves_the_game():
    table = Table("Mira", pace="quick")
    kit, [mira] = table.keeper, table.players
    pregen = kit.create_character(name="Juno", seat_id=mira.seat_id).result
    kit.add_condition(character_id=mira.id, text="Shaken")
    table.mystery("The Dam", keeper_notes="The mayor")
    mira.rolls("meddling", "strong_hit", character_id=mira.id)
    kit.answer("clue", text="A wet footprint")
    kit.send_message(text="Ring me on 555-0100")
    kit.add_note(text="Buy snacks")
    game = ("Static", "Juno", "Shaken", "The Dam", "The mayor", "A wet footprint")
    assert not any(text in words_in(without_seat(table, kit, preparation=True)) for text in game)

    kit.update_seat(seat_id=mira.seat_id, role="keeper")
    kit.update_seat(seat_id=kit.seat_id, role="player")
    for preparation in (False, True):
        left = words_in(without_seat(table, kit, preparation=preparation))
        assert [text for text in (*game, "Kit", "555", "snacks") if text in left] == list(game)
    assert replayed(without_seat(table, mira)).game.characters[pregen.id].name == MARK
    assert of_entry(table.repository.entries, 6, kit.seat_id).is_forbidden


def test_a_preview_lists_whole_words_and_only_limits_the_erasure_to_them():
    table = Table("Mira")
    keeper, [mira] = table.keeper, table.players
    for text in ("Mark went to the supermarket", "MARK's mark"):
        mira.send_message(text=text)
    keeper.add_clue(text="A postmark")
    mira.add_note(text="Denmark", private=True)
    assert matches(table, keeper, of_text("mark")) == {"Mark": 2, "supermarket": 1, "postmark": 1}
    assert matches(table, table.screen, of_text("mark")) == {"Mark": 2, "supermarket": 1}
    assert matches(table, keeper, of_text("to the super")) == {"to the supermarket": 1}
    left = words_in(erased(table.repository.entries, of_text("Mark", ["mark", "Postmark"])))
    for text in ("█ went to the supermarket", "█'s █", "A post█", "Denmark"):
        assert text in left


def test_a_player_erases_any_name_that_they_had():
    table = Table()
    robin = table.seat("Robin Larkspur")
    joined = robin.send_message(text="Hello").model_copy(update={"version": 2})
    by_keeper = table.keeper.update_seat(seat_id=robin.seat_id, name="Robin L.")
    renamed = robin.update_seat(seat_id=robin.seat_id, name="Robin")
    eraser = of_entry(table.repository.entries, renamed.version, robin.seat_id)
    assert matches(table, robin, eraser).keys() == {"Robin L.", "Robin"}
    for receipt, only, gone in (
        (joined, None, "Larkspur"),
        (by_keeper, ["Robin L."], "Robin L."),
        (renamed, ["robin l."], "Robin L."),
    ):
        after = without_entry(table, receipt, robin, only=only)
        assert gone not in words_in(after)
        assert replayed(after).table.seats[robin.seat_id].name == "Robin"


def test_an_entry_loses_the_words_that_it_shows_though_they_were_typed_earlier():
    table = Table("Mira")
    keeper, [mira] = table.keeper, table.players
    note = mira.add_note(text="Marrowgate", private=True).result
    shared = mira.update_note(note_id=note.id, private=False, revision=note.revision)
    assert "Marrowgate" not in words_in(without_entry(table, shared, mira))

    for look in ("Tall", "Short", "Tall"):
        last = mira.update_character(character_id=mira.id, name="Mira", look=look)
    left = words_in(without_entry(table, last, mira))
    assert ("Tall" in left, "Short" in left, "Mira" in left) == (False, True, True)

    clue = keeper.add_clue(text="A wet footprint").result
    assert "footprint" not in words_in(without_entry(table, keeper.reveal_clue(clue_id=clue.id)))


def test_an_answer_goes_with_what_a_rule_made_of_it_and_not_with_what_the_rule_gave():
    table = Table("Mira")
    keeper, [mira] = table.keeper, table.players
    effects = [{"on": "taken", "option": "A", "do": "move"}]
    effects.append({"on": "taken", "option": "A", "do": "item", "name": "rope"})
    keeper.add_special_move(character_id=mira.id, name="Learn", effects=effects)
    answered = mira.answer("choice", "option-1", text="Climb\nShe needs\nno rope")
    game = replayed(without_entry(table, answered, mira)).game
    assert [(move.name, move.text) for move in game.special_moves.values()][1] == (MARK, MARK)
    assert [item.name for item in game.items.values()] == ["rope"]


def test_message_ids_and_what_the_ruleset_gave_are_not_words():
    table = Table("Mira", "Theo")
    mira, theo = table.players
    mira.take_move(character_id=mira.id, catalogue_id="little-friend")
    table.keeper.add_special_move(
        character_id=theo.id,
        name="Pack",
        effects=[{"on": "taken", "do": "item", "name": "@item-gps"}],
    )
    item = theo.sheet.items[0].name
    typed = mira.add_item(character_id=mira.id, name=item).result
    said = mira.send_message(text="@option-dog")
    before = mira.prompt("choice").choices
    erase(table, "dog", "option", "item", "@", item)
    assert mira.prompt("choice").choices == before
    assert (theo.sheet.items[0].name, mira.read("item", typed.id).name) == (item, MARK)
    assert mira.log[said.version - 1].events[0].words == "██-█"


def test_options_stay_apart_when_their_labels_are_erased():
    table = Table("Mira")
    keeper, [mira] = table.keeper, table.players
    effects = [
        {"on": "used", "option": "Flee", "do": "xp"},
        {"on": "used", "option": "Hide", "do": "item", "name": "A blanket"},
        {"on": "used", "option": "Flee", "do": "condition", "text": "Winded"},
    ]
    move = keeper.add_special_move(character_id=mira.id, name="Decide", effects=effects).result
    keeper.update_house_rules(moves=[{"id": "own-a", "name": "Decide", "effects": effects}])
    mira.make_special_move(special_move_id=move.id)
    erase(table, "Flee", "Hide")
    assert mira.options("choice") == ["option-1", "option-2"]
    mira.answer("choice", "option-1")
    assert (mira.sheet.xp, len(mira.sheet.conditions), mira.sheet.items) == (1, 1, [])

    keeper.update_house_rules(xp_track=7)

    # A client that sends the effects back, and a pack, know an option only by its label.
    shown = keeper.read("special_move", move.id).effects
    packed = pack_of(keeper.viewer(), choose(keeper.viewer(), ["moves"]), {})["moves"][0]["effects"]
    assert [effect.option for effect in shown] == ["█", "█ (2)", "█"]
    assert packed == [each | {"option": e.option} for each, e in zip(effects, shown, strict=True)]


def test_erased_conditions_and_moves_are_given_as_they_would_have_been():
    table = Table("Mira")
    keeper, [mira] = table.keeper, table.players
    effects = [{"on": "used", "do": "condition", "text": text} for text in ("Winded", "Soaked")]
    effects += [{"on": "used", "do": "move", "name": name} for name in ("Dive", "Climb")]
    move = keeper.add_special_move(character_id=mira.id, name="Swim", effects=effects).result
    mira.add_condition(character_id=mira.id, text="winded")
    erase(table, "Winded", "Soaked", "Dive", "Climb")
    for _ in range(2):
        mira.make_special_move(special_move_id=move.id)
        assert (len(mira.sheet.conditions), len(mira.sheet.special_moves)) == (2, 3)
    assert "inded" not in "".join(dump_events(e.events) for e in table.repository.entries)


def test_a_program_keeps_its_ids_its_field_names_and_all_its_values():
    mira = "character_k3v9s6g1y5e8u2"
    value = {"character_id": mira, mira: f"Char, {mira}", "Ann": 1, "Bo": 2, "at": ["Bo " * 9]}
    size = len(compact(value))
    for text in ("Char", "Ann", "Bo", mira, "2", "("):
        value = DataEraser(Needle(text)).in_json(value)
    assert value == {"character_id": mira, mira: f"█, {mira}", "█": 1, "█ (2)": 2, "at": ["█ " * 9]}
    assert size_before_erasing(compact(value)) <= size
    assert DataEraser(Needle("Larkspur")).in_json("robin_larkspur1999") == "robin_█1999"
    data = '{"after":"41.k3v9s6g1y5e8","room":"41","seats":41}'
    assert DataEraser(Needle("41")).in_string(data) == data.replace('"41"', '"█"')


def test_a_namesake_keeps_their_name_and_their_words():
    table = Table()
    first, second = table.join("Sam", pronouns="they/them"), table.join("Sam", pronouns="they/them")
    for player in (first, second):
        player.send_message(text="Yes", character_id=player.id)
        player.rolls("day", "weak_hit")
    for gone, stays in ((first, second), (second, first)):
        after = without_seat(table, gone)
        state = replayed(after)
        assert [state.table.seats[p.seat_id].name for p in (gone, stays)] == [MARK, "Sam's player"]
        sheets = [state.game.characters[p.id] for p in (gone, stays)]
        assert [(c.name, c.pronouns) for c in sheets] == [(MARK, MARK), ("Sam", "they/them")]
        assert "Sam" not in words_in([e for e in after if e.seat_id == gone.seat_id])
        assert MARK not in words_in([e for e in after if e.seat_id == stays.seat_id])


def test_typing_the_keepers_words_gives_no_hold_on_them():
    table = Table("Mira")
    [mira] = table.players
    guess = mira.add_item(character_id=mira.id, name="The mayor did it")
    clue = table.keeper.add_clue(text="The mayor did it").result
    table.keeper.reveal_clue(clue_id=clue.id)
    said = mira.send_message(text="The mayor did it")
    for receipt in (guess, said):
        after, entries = without_entry(table, receipt), table.repository.entries
        assert [new.version for new, old in zip(after, entries, strict=True) if new != old] == [
            receipt.version
        ]


def test_words_are_followed_into_another_persons_edit():
    table = Table("Mira", "Theo")
    mira, theo = table.players
    written = mira.add_note(text="Ring 555-0100.")
    note = written.result
    theo.update_note(note_id=note.id, text="Ring 555-0100. Or knock.", revision=note.revision)
    assert replayed(without_entry(table, written)).table.notes[note.id].text == "█ Or knock."


def test_a_shared_note_is_split_between_those_who_wrote_it():
    table = Table("Mira", "Theo")
    mira, theo = table.players
    note = mira.add_note(text="My number is 555-0100, and I live on Elm Stret by the dam.").result
    mended = "Theo says: My number is 555-0100, and I live on Elm Street by the dam."
    theo.update_note(note_id=note.id, text=mended, revision=note.revision)
    left = [replayed(without_seat(table, each)).table.notes[note.id].text for each in (mira, theo)]
    assert left == [
        "Theo says: █ Street █",
        mended.replace("Theo says:", MARK).replace("Street", MARK),
    ]


def test_a_draft_stays_its_writers_when_another_puts_it_and_a_third_sends_it_back():
    table = Table("Mira", "Theo", "Juno")
    mira, theo, juno = table.players
    question_id = table.mystery(questions=[{"text": "Who?", "complexity": 1}]).questions[0].id
    table.clues(1)
    mira.update_theory_draft(question_id=question_id, theory="The mayor", revision=0)
    theo.answer_question(question_id=question_id, theory="The mayor and his dog")
    juno.answer("consent", "disagree")
    after = (replayed(without_seat(table, each)) for each in table.players)
    drafts = [state.table.theory_drafts[question_id].text for state in after]
    assert drafts == ["█ and his dog", "The mayor █", "The mayor and his dog"]


def test_erasing_an_addition_leaves_the_text_that_it_was_added_to():
    table = Table("Mira", "Theo")
    mira, theo = table.players
    note = mira.add_note(text="Knock.").result
    added = theo.update_note(note_id=note.id, text="Knock. Or ring.", revision=note.revision)
    assert replayed(without_entry(table, added)).table.notes[note.id].text == "Knock. █"


def test_a_name_goes_from_a_list_of_listeners_and_a_clue_from_its_short_copy():
    table = Table("Mira", "Theo", "Juno", group_nostalgia=True)
    mira, theo, juno = table.players
    mira.make_nostalgic_move(listener_id=theo.id, other_listener_ids=[juno.id])
    assert "█, Juno" in words_in(without_seat(table, theo))

    mystery = table.mystery(questions=[{"text": "Who?", "complexity": 2}])
    added = table.keeper.add_clue(text="Wet\nfootprints " * 40, status="found", settle=False)
    theory = {"theory": "The mayor", "clue_ids": [added.result.id], "force": True}
    question_id = mystery.questions[0].id
    table.keeper.answer_question(character_id=juno.id, question_id=question_id, **theory)
    assert "…" in words_in(table.repository.entries)
    assert "footprints" not in words_in(without_entry(table, added))


def test_whoever_was_put_out_of_a_seat_erases_only_the_time_when_they_had_it_alone():
    table = Table("Mira")
    [mira] = table.players
    texts = ("Before", "Alone", "Shared", "After")
    _, alone, shared, _ = [mira.send_message(text=text).version for text in texts]
    tenure = Tenure(mira.seat_id, alone, shared, shared=((shared, None),))
    eraser = PersonEraser(Claim.of(table.repository.state, [tenure]))
    said = [entry.events[0] for entry in erased(table.repository.entries, eraser)[-4:]]
    assert [event.words for event in said] == ["Before", MARK, "Shared", "After"]
    assert {event.seat for event in said} == {"Mira's player"}
