"""Builds the body of a new mystery, within the game's limits. Every format ends up here."""

from typing import Any, get_args

from degoya.game.phrase import Phrase
from degoya.game.state.parts import MOST_LAYERS, QuestionStatus
from degoya.importers import limits
from degoya.importers.leftovers import excerpt
from degoya.importers.record import Record, whole_number, written

Body = dict[str, Any]

USUAL_COMPLEXITY = 6
_KINDS = ("threat", "danger", "location", "side_character", "moment")
# `question` is read first, because `text` also accepts a field of that name.
_ELEMENT_TEXTS = ("question", "text", "keeper_notes", "if_ignored")
_HIDING = ("hidden", "secret", "locked")
_IN_PLAY = ("found", "spent")


def mystery_body(mystery: Record, russian: bool) -> Body:
    """`russian` picks the language of the names that stand in for missing ones."""
    leftovers = mystery.leftovers
    leftovers.note(mystery.text("keeper_notes", limits.FILE_BYTES))
    body: Body = {
        "title": mystery.name("title", "Тайна без названия" if russian else "Untitled mystery"),
        "intro": mystery.text("intro"),
        "opening_question": mystery.text("opening_question"),
        "questions": questions_of(mystery),
        "clues": _clues(mystery),
        "rewards": _rewards(mystery),
        "elements": _elements(mystery),
        "campaign_arc": mystery.flag("campaign_arc"),
    }
    if key := key_of(mystery.record("key"), "name", "turned", "Ключ" if russian else "Key"):
        body["key"] = key
    if (layer := mystery.take("layer")) is not None:
        if whole_number(layer) in range(1, MOST_LAYERS + 1):
            body["layer"] = whole_number(layer)
        else:
            mystery.reject("layer", layer)
    status = mystery.choice("status", ("prepared", "active", "resolved", "abandoned"))
    played = "turned" in (key or {}) or any("status" in clue for clue in body["clues"])
    if played and status in (None, "prepared"):
        status = "active"
        leftovers.warn(Phrase("import-in-play"))
    if status not in (None, "prepared"):
        body["status"] = status
    mystery.close()
    return body | {"keeper_notes": leftovers.notes}


def questions_of(mystery: Record) -> list[Body]:
    questions = []
    for question in mystery.records("questions", limits.QUESTIONS):
        text, opportunity = question.text("text"), question.text("opportunity")
        complexity = question.take("complexity")
        hidden = sum(question.flag(name, unreadable=True) for name in _HIDING) > 0
        if text:
            questions.append(
                {
                    "text": text,
                    "complexity": _complexity(question, text, complexity),
                    "opportunity": opportunity,
                    "hidden": hidden,
                }
                | _progress(question)
            )
        elif opportunity or whole_number(complexity or USUAL_COMPLEXITY) != USUAL_COMPLEXITY:
            _keep_textless(question, {"complexity": complexity, "opportunity": opportunity})
    return questions


def _progress(question: Record) -> Body:
    status = question.choice("status", get_args(QuestionStatus))
    answer = question.text("answer") if status not in (None, "open") else ""
    return {} if status in (None, "open") else {"status": status, "answer": answer or None}


def key_of(key: Record | None, name_field: str, turned_field: str, instead: str) -> Body | None:
    if key is None:
        return None
    text, turned = key.text("text"), key.flag(turned_field)
    name = key.name(name_field, instead) if text or turned else key.text(name_field, limits.NAME)
    key.close()
    if not name:
        return None
    return {"name": name, "text": text} | ({"turned": True} if turned else {})


def _complexity(question: Record, text: str, value: Any) -> int:
    number = whole_number(value)
    if number is not None and number in limits.COMPLEXITY:
        return number
    which = excerpt(text)
    if value is None:
        warning = Phrase("import-no-complexity", question=which, used=USUAL_COMPLEXITY)
        question.leftovers.warn(warning)
    else:
        warning = Phrase(
            "import-bad-complexity",
            question=which,
            value=excerpt(written(value)),
            most=limits.COMPLEXITY[-1],
            used=USUAL_COMPLEXITY,
        )
        question.leftovers.keep(warning, f"{which} ({written(value)})")
    return USUAL_COMPLEXITY


def _clues(mystery: Record) -> list[Body]:
    clues = []
    for clue in mystery.records("clues", limits.CLUES):
        status = clue.choice("status", ("prepared", "found", "spent"))
        arc = {"arc": True} if clue.flag("arc") else {}
        if text := clue.text("text"):
            clues.append({"text": text} | arc | ({"status": status} if status in _IN_PLAY else {}))
    return clues


def _rewards(mystery: Record) -> list[Body]:
    rewards = []
    for reward in mystery.records("rewards", limits.REWARDS):
        text, item = reward.text("text"), reward.text("item", limits.NAME)
        if text or item:
            rewards.append({"text": text or item, "item": item or None})
    return rewards


def _elements(mystery: Record) -> list[Body]:
    elements = []
    for element in mystery.records("elements", limits.ELEMENTS):
        kind = element.choice("kind", _KINDS)
        fields = {"name": element.text("name", limits.NAME)}
        fields |= {name: element.text(name) for name in _ELEMENT_TEXTS}
        revealed = {"revealed": True} if element.flag("revealed") else {}
        if not any(fields.values()):
            continue
        if kind:
            elements.append({"kind": kind} | fields | revealed)
        else:
            warning = Phrase("import-no-kind", field=element.path, kinds=", ".join(_KINDS))
            mystery.leftovers.keep(warning, "\n".join(filter(None, fields.values())))
    return elements


def _keep_textless(question: Record, fields: Body) -> None:
    warning = Phrase("import-no-question-text", field=question.path)
    question.leftovers.keep(warning, f"{question.path}: {written(fields)}")
