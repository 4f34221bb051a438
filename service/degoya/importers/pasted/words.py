"""The English and Russian words by which the parts of a mystery are known."""

import re

_HEADINGS = {
    "intro": "intro, introduction, presenting the mystery, present the mystery, premise, "
    "read aloud, вступление, введение, завязка, представление тайны, представляя тайну",
    "questions": "questions, questions and opportunities, question and opportunity, "
    "questions opportunities, вопросы, вопросы и возможности, вопрос и возможность",
    "clues": "clues, clue list, зацепки, улики, список зацепок",
    "rewards": "rewards, награды",
    "key": "key, custom key, mystery key, ключ, ключ тайны, особый ключ",
    "threat": "threat, threats, central threat, main threat, угроза, угрозы, главная угроза",
    "danger": "dangers, опасности",
    "location": "locations, places, локации, места",
    "side_character": "side characters, npcs, characters, второстепенные персонажи, персонажи",
    "moment": "moments, моменты",
    "notes": "notes, keeper notes, keeper's notes, keeper note, keeper's note, gm notes, "
    "notes for the keeper, for the keeper, keeper only, заметки, заметки хранителя, "
    "заметки для хранителя, для хранителя, примечания",
}
_CONTINUED = re.compile(r"\((?:\d+|cont\w*\.?|cont['’]d|продолжение)\)|\bcontinued$")

_COMPLEXITY = r"(?:complexity|сложность)"
COMPLEXITY = re.compile(
    rf"[(\[] ?{_COMPLEXITY}\b ?[:=—–]? ?(?P<bracketed>[^()\[\]]{{0,120}})[)\]]\.?"
    rf"|\b{_COMPLEXITY} ?[:=] ?(?P<labelled>[^?]{{0,40}}?)"
    r"(?:[.,;](?= |$)|$|(?<=\d)(?= (?-i:[A-ZА-Я])))"
    rf"|(?:^|(?<=[?—–-] )){_COMPLEXITY} (?:[—–-] )?(?P<bare>\d{{1,3}})\.?$",
    re.IGNORECASE,
)
OPPORTUNITY = re.compile(
    r"\b(?:opportunity|возможность) ?:|^(?:opportunity|возможность)(?:$| [—–-] |\. )", re.IGNORECASE
)
HIDDEN = re.compile(r"[(\[](?:hidden|locked|скрыт|скрытый|скрытый вопрос)[)\]]", re.IGNORECASE)
QUESTION_LABEL = re.compile(r"(?:question|вопрос)(?: ?№? ?\d{1,2} ?[:.]| ?:) ?", re.IGNORECASE)
TITLE_LABEL = re.compile(r"(?:title|mystery|название|тайна) ?: ?(?=\S)", re.IGNORECASE)
KEY_NAME = re.compile(r"(?:the )?key of \S|ключ (?!к |от )\S", re.IGNORECASE)
# Under a place or a person these open a detail, and are not the name of the next one.
DETAIL_LABEL = re.compile(
    r"(?:paint the scene|quotes?|voice|looks?|details|description|special rules?|secret|note"
    r"|if (?:ignored|the latchkeys ignore)[^:]{0,40}|(?:опишите|нарисуйте|обрисуйте) сцену"
    r"|цитата|голос|внешность|детали|описание|особое правило|секрет|примечание) ?(?::|$)",
    re.IGNORECASE,
)
SECRET_LABEL = re.compile(
    r"[(\[]?(?:keeper|gm|notes?|secrets?|spoilers?|solution|background|backstory|(?:the )?truth"
    r"|хранител[ью]|секрет|спойлер|разгадка|предыстория|правда|примечание|заметка)\b[^:.!?]{0,30}:",
    re.IGNORECASE,
)
CREDIT = re.compile(
    r"^(?:(?:written )?by |автор|a mystery|тайна для|exported|©|copyright)|public access"
    r"|\d{4}-\d\d-\d\d|\d\d[./]\d\d[./]\d{4}",
    re.IGNORECASE,
)
# No sentence, name or entry of a list ends on one of these.
_DANGLING = re.compile(
    r"(?:[,;&(—–]| -|\b(?:a|an|the|of|and|or|to|from|with|at|by|for|his|their|your|named|called"
    r"|в|во|на|и|или|с|со|к|у|о|об|из|от|за|по|под|для|над|про|без|до)|\b(?:Mr|Mrs|Ms|Dr)\.)$"
)


def letters(text: str) -> str:
    """`text` as it is compared: no case, spacing or punctuation."""
    return re.sub(r"[\W_]", "", text.casefold().replace("ё", "е"))


_KINDS = {
    letters(article + name): kind
    for kind, names in _HEADINGS.items()
    for name in names.split(",")
    for article in ("", "the")
}


def heading_kind(text: str) -> str | None:
    if len(text) > 80:
        return None
    text = _CONTINUED.sub("", text.casefold())
    return _KINDS.get(letters(text.replace("&", "and"))) or _KINDS.get(
        letters(text.replace("&", "и"))
    )


def dangles(text: str) -> bool:
    return bool(_DANGLING.search(text, max(0, len(text) - 8)))


def awaits_complexity(text: str) -> bool:
    return bool(re.search(rf"(?:\({_COMPLEXITY}|{_COMPLEXITY} ?:)$", text[-13:], re.IGNORECASE))


def is_label(text: str) -> bool:
    return any(
        label.match(text) for label in (OPPORTUNITY, QUESTION_LABEL, DETAIL_LABEL, COMPLEXITY)
    )


def name_like(text: str) -> bool:
    """Short and not a sentence, as a heading or a name is."""
    return (
        len(text) <= 60
        and text.count(" ") < 8
        and (text[-1].isalnum() or text[-1] in ":)»”\"'’")
        and not re.search(r"[.!?…]\W{1,2}$", text)
        and not dangles(text)
    )
