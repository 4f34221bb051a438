"""Random campaigns in which each text that anyone types holds a marker of its own."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import cache
from inspect import get_annotations
from itertools import count
from typing import get_args

from degoya.game.phrase import Refusal
from degoya.game.words import UserWords, annotations_of, find_words, marks_in, rewrite_words
from degoya.views.words import ability_names
from tests.support.packs import load
from tests.support.random_play import RandomPlay, game_of
from tests.support.table import Table

MARKER = "xyzzy"
_NUMBERED = re.compile(rf"{MARKER}\d+q")


def markers_in(value):
    return [marker for _, text in find_words(value) for marker in _NUMBERED.findall(text)]


def _is_words(annotation):
    return any(isinstance(mark, UserWords) for mark in marks_in(annotation))


def _declarer(cls, name):
    own = (each for each in cls.__mro__ if name in get_annotations(each))
    return f"{next(own).__name__}.{name}"


def word_fields(annotation):
    """Every field that holds people's words, at any depth, as `Class.field`."""
    if not isinstance(annotation, type) or get_args(annotation):
        return {field for each in get_args(annotation) for field in word_fields(each)}
    fields = annotations_of(annotation).items()
    own = {_declarer(annotation, name) for name, each in fields if _is_words(each)}
    return own.union(*(word_fields(each) for _, each in fields))


def marked_fields(value):
    """Those of `word_fields` that hold the marker somewhere in `value`."""
    found = set()
    for path, text in find_words(value):
        node = value
        for step in path if MARKER in text else ():
            if isinstance(step, int) or isinstance(node, dict):
                node = node[step]
            else:
                field, node = _declarer(type(node), step), getattr(node, step)
        if MARKER in text:
            found.add(field)
    return found


def _filled(model):
    """With words in each field that takes some, and was left without."""
    changes = {}
    for name, annotation in annotations_of(type(model)).items():
        value = getattr(model, name)
        if _is_words(annotation) and not value and name != "ability":
            changes[name] = (name,) if "tuple" in str(annotation) else name
        elif isinstance(value, tuple) and value and annotations_of(type(value[0])):
            changes[name] = tuple(map(_filled, value))
        elif annotations_of(type(value)) and hasattr(value, "model_copy"):
            changes[name] = _filled(value)
    return model.model_copy(update=changes)


class _Marking:
    """Stands in for a repository's `commit`."""

    def __init__(self, commit):
        self.typed = defaultdict(set)
        """The markers that each version's command held."""
        self.retyped = defaultdict(set)
        """Earlier markers that it held too."""
        self._commit, self._numbers = commit, count()

    def __call__(self, seat_id, command):
        with suppress(Refusal):
            return self._marked(seat_id, _filled(command))
        return self._marked(seat_id, command)

    def _marked(self, seat_id, command):
        marks = defaultdict(lambda: f"{MARKER}{next(self._numbers)}q")

        def mark(text):
            if re.match(r"\dd6", text):
                return f"{text} # {marks[text]}"
            is_left = MARKER in text or not text.strip() or text.casefold() in ability_names()
            return text if is_left else f"{marks[text]} {text[:150]}"

        entry = self._commit(seat_id, rewrite_words(command, mark))
        self.typed[entry.version] = set(marks.values())
        self.retyped[entry.version] = set(markers_in(command))
        return entry


class _MarkedRandomPlay(RandomPlay):
    def __init__(self, seed):
        self.commit = _Marking(super().commit)
        super().__init__(seed, game_of(seed))
        for _ in range(140):
            self.step()


_TELL = {"on": "taken", "do": "tell", "text": "It hums"}


def _rare_play():
    """What random play seldom comes to."""
    table = Table(pace="quick")
    table.repository.commit = _Marking(table.repository.commit)
    keeper, mira = table.keeper, table.join("Mira")
    mira.send_message(text="Hello", character_id=mira.id)
    keeper.update_house_rules(
        key_groups=[{"id": "own-a", "name": "Rain"}],
        advancements=[{"id": "own-b", "text": "Grow"}],
        moves=[{"id": "own-c", "name": "Dive"}],
    )
    keeper.add_item(character_id=mira.id, name="A radio", effects=[_TELL])
    mira.roll_dice(expression="2d6")
    item = mira.add_item(character_id=mira.id, name="A camera").result
    lucky = {
        "name": "Luck",
        "uses": 1,
        "per": "session",
        "effects": [{"on": "roll", "do": "advantage"}],
    }
    luck = keeper.add_special_move(character_id=mira.id, **lucky).result
    mira.rolls("day", "critical", item_id=item.id, using=[luck.id])
    keeper.restore_special_move(character_id=mira.id, special_move_id=luck.id)

    keeper.update_rules(wording=[{"id": "ability-reason", "text": "Wits"}])
    title = table.mystery(present=False).title
    wording = [{"id": "ability-reason", "text": "Sense"}]
    load(keeper, {"mysteries": [{"title": title}], "wording": wording})

    asked = {"questions": [{"text": "Who?", "complexity": 1}], "rewards": [{"text": "A key"}]}
    mystery = table.mystery(**asked, key={"name": "The dam"})
    question_id = mystery.questions[0].id
    mira.turns(mystery.key.id, mira.rolls("day", "miss"))
    mira.update_theory_draft(question_id=question_id, theory="Me", revision=0)
    table.load(4, 4)
    keeper.answer_question(character_id=mira.id, question_id=question_id, theory="Me", force=True)
    keeper.answer("complication", "complication", text="But")
    keeper.update_question(question_id=question_id, complexity=2)
    mira.pursue_opportunity(question_id=question_id)
    keeper.resolve_mystery(mystery_id=mystery.id, force=True)
    table.go_to("rewards")
    mira.answer("reward", mystery.rewards[0].id)
    mira.edit(xp=1)
    mira.move_own_counter(
        counter_id=keeper.add_counter(name="Thirst", character_id=mira.id).result.id
    )
    keeper.add_clue(text="A hum", arc=True, status="found")
    keeper.add_item(
        character_id=mira.id, name="A lens", effects=[{"on": "taken", "do": "ordinary_clue"}]
    )
    mira.answer("choice", *mira.options("choice"))

    theo, unsolved = table.join("Theo"), table.mystery(**asked).questions[0].id
    table.load(1, 1)
    put = keeper.answer_question(
        character_id=mira.id, question_id=unsolved, theory="Us", force=True
    )
    theo.turns("child-1", put.result)
    theo.edit(away=True)
    theo.edit(seat_id=mira.seat_id)
    return table.repository


def _own_game():
    """A campaign that starts from a table's own file, which no command's field holds."""
    name, text = {"name": f"{MARKER} name"}, {"text": f"{MARKER} text"}
    finale = {"id": "odyssey", "questions": [{"id": "who", "complexity": 2} | text]} | name
    file = {
        "extends": "standard",
        "counters": [{"id": "scars"} | name],
        "playbooks": [{"id": "river", "group": "faith"} | name],
        "arc": {"from_start": True, "layers": [{"id": "one"} | text], "mysteries": [finale]},
        "words": {"en": {"game-name": f"{MARKER} game"}},
    }
    table = Table(ruleset_file=file)
    table.join(f"{MARKER} Mira").answer("playbook", "river")
    return table.repository


PLAYS = (0, 1, 2, "rare")


@cache
def marked_play(name):
    """Its `commit.typed` says which markers were typed at each version."""
    scripted = {"rare": _rare_play, "own game": _own_game}
    return scripted[name]() if name in scripted else _MarkedRandomPlay(name)
