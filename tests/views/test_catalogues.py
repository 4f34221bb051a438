"""The catalogues agree with one another, and with the code that speaks through them."""

import ast
import inspect
import textwrap
from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast as fluent

import degoya
import degoya.game.rules  # Declares the commands and the asks.
from degoya.game import basics, ruleset
from degoya.game.events import EVENTS
from degoya.game.events.prompts import TOLD_CHOICES
from degoya.game.phrase import Phrase
from degoya.game.registry.commands import COMMANDS
from degoya.game.registry.prompts import PROMPT_TYPES
from degoya.game.state.parts import Countable, PartKind, Twist
from degoya.rulesets import shipped, shipped_ids, standard
from degoya.rulesets.word_files import parse, plain_text, shipped_texts, word_files
from degoya.views.catalogues.catalogue import PLACEHOLDER
from degoya.views.catalogues.defaults import LOCALES, default_files, defaults, within
from degoya.views.catalogues.nouns import FORMS
from degoya.views.recap import RecapView
from degoya.views.ruleset_words import word_faults
from degoya.views.scopes import SCOPES
from degoya.views.words import LANGUAGES, Words

PACKAGE = Path(degoya.__file__).parent
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
GAMES = sorted({path.parent.name for path in (PACKAGE / "rulesets").glob("*/*.ftl")})
# The service's own files, and those of each shipped game.
FOLDERS = ["locales", *GAMES]
SHOWN_EVENTS = {
    f"event-{event.model_fields['type'].default}": event
    for event in EVENTS
    if event.audience != "nobody"
}
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
# These are told by events of their own, so no edit names them.
NOT_NAMED_BY_AN_EDIT = {
    "force",
    "ask_first",
    "character_id",
    "items",
    "away",
    "retired",
    "seat_id",
    "apply_keys",
    "dawn_question_ids",
}


@cache
def code():
    """Each node of the service's syntax, with the path of its file."""
    return [
        (path, node)
        for path in sorted(each.relative_to(PACKAGE) for each in PACKAGE.rglob("*.py"))
        for node in ast.walk(ast.parse((PACKAGE / path).read_text(encoding="utf-8")))
    ]


@cache
def every_call():
    return [(path, node) for path, node in code() if isinstance(node, ast.Call)]


def calls(name):
    for path, node in every_call():
        if name == (getattr(node.func, "id", None) or getattr(node.func, "attr", None)):
            yield f"{path}:{node.lineno}", node


def literals(*nodes):
    """The strings that these expressions may be, as far as the source spells them out."""
    for node in nodes:
        if isinstance(node, ast.IfExp):
            yield from literals(node.body, node.orelse)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def given_to(name, position=None, keyword=None):
    found = set()
    for _, call in calls(name):
        placed = call.args if position is None else call.args[position : position + 1]
        found.update(literals(*placed, *(k.value for k in call.keywords if k.arg == keyword)))
    return found


def editable_fields():
    for kind in get_args(PartKind):
        yield from COMMANDS[f"update_{kind}"].model_fields.keys() - {f"{kind}_id"}


# The ids that the code builds as it runs, by their prefix.
FAMILIES = {
    "event": {id.removeprefix("event-") for id in SHOWN_EVENTS},
    "prompt": set(PROMPT_TYPES),
    "kind": {ask.kind for ask in PROMPT_TYPES.values()},
    "rule": given_to("require", 1, "rule"),
    "thing": set(get_args(PartKind))
    | given_to("not_found", 0, "thing")
    | given_to("limit_reached", 0, "thing")
    | given_to("find", 2, "thing"),
    "field": set(editable_fields()) - NOT_NAMED_BY_AN_EDIT,
    "choice": given_to("one_of") | set(get_args(Twist)),
    "scope": set(SCOPES),
    "twist": set(get_args(Twist)),
    "source": given_to("Modifier", 0, "source"),
    "move": set(get_args(basics.MoveKind)),
    "recap-section": set(RecapView.model_fields)
    - {"title", "session", "notes", "markdown", "cast", "sessions", "epilogues"},
    "keys": set(standard().key_groups),
    "frame": set(standard().frames),
    "house": set(ruleset.HouseRules.model_fields),
    "warning": {"retire", "unseen"},
}
BUILT = {prefix: {f"{prefix}-{name}" for name in names} for prefix, names in FAMILIES.items()}
BUILT["wording"] = set(standard().wording_ids)
BUILT["layers"] = {f"layers-{counts}" for counts in (*get_args(Countable), "by_hand")}
BUILT["arc"] = {rule.term for rule in standard().arc.rules()}
BUILT["arc"] |= {"arc-odyssey-intro", "arc-odyssey-notes", "arc-question-finale-opportunity"}
BUILT["effects"] = set(standard().terms)


@cache
def entries(language, folder="locales"):
    paths = default_files(language) if folder == "locales" else word_files(folder, language)
    return [(path.name, entry) for path in paths for entry in parse(path).body]


def messages(language, folder="locales"):
    return [entry for _, entry in entries(language, folder) if isinstance(entry, fluent.Message)]


def known(language):
    """The ids of the messages of Public Access, the service's among them."""
    return Words(language).catalogue.selectors.keys()


def labels(node):
    keys = (variant.key for variant in within(node, fluent.Variant))
    return {key.name for key in keys if isinstance(key, fluent.Identifier)}


def needs(language, id):
    """The arguments that a message reads. `$has_x` reads `x`."""
    return {name.removeprefix("has_") for name in defaults(language).variables.get(id, ())}


def keys_in(function):
    """The dictionary keys spelt out in a function, and in the private helpers that it calls."""
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))):
        if isinstance(node, ast.Dict):
            yield from literals(*node.keys)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "").startswith("_"):
            yield from keys_in(function.__globals__[node.func.id])


def told_about(cls):
    return {key for base in cls.__mro__ if "about" in vars(base) for key in keys_in(base.about)}


def test_the_languages_are_the_folders():
    assert {path.name for path in LOCALES.iterdir() if path.is_dir()} == set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS)
def test_no_syntax_errors(language, folder):
    found = entries(language, folder)
    junk = [(file, e.content) for file, e in found if isinstance(e, fluent.Junk)]
    assert junk == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS)
def test_no_id_is_given_twice(language, folder):
    counts = Counter(message.id.name for message in messages(language, folder))
    assert [id for id, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_noun_and_form_that_a_message_names_exists(language):
    source = defaults(language)
    named = {name.lower().partition("-")[::2] for name in source.terms}
    for call in within(messages(language), fluent.FunctionReference):
        assert call.id.name == "AGREE"
        assert [each.name.name for each in call.arguments.named] == ["m", "f", "n"]
        named.add((call.arguments.positional[0].value, ""))
    assert {noun for noun, _ in named} - source.nouns.keys() == set()
    assert {form for _, form in named} - {"", *FORMS} == set()
    assert source.nouns.keys() == defaults("en").nouns.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_shipped_games_words_would_pass_as_a_tables_own(language, game):
    assert [m.id.name for m in messages(language, game) if plain_text(m.value) is None] == []
    assert word_faults({language: shipped_texts(game, language)}) == []


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("game", GAMES)
def test_a_shipped_game_is_translated_whole(language, game):
    """A game may reword one of the service's messages in one language only."""
    english, translated = (set(shipped_texts(game, each)) for each in ("en", language))
    assert sorted((english ^ translated) - defaults("en").messages.keys()) == []


@pytest.mark.parametrize("game", shipped_ids())
def test_a_shipped_game_has_words_for_all_its_rules(game):
    rules = shipped(game)
    words = Words("en", vocabulary=rules.vocabulary).catalogue.selectors.keys() | rules.words.keys()
    assert sorted({*rules.wording_ids, *rules.terms} - words) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sentences_that_a_designer_is_given_are_plain_text(language):
    source = defaults(language)
    assert [id for id in source.story if id not in source.plain] == []
    assert PLACEHOLDER.findall(source.plain["arrival"]) == [("$", "caption")]


def test_the_choices_that_an_answer_tells_are_those_of_its_sentence():
    [choice, *_] = within(defaults("en").messages["event-prompt_answered"], fluent.SelectExpression)
    assert {variant.key.name for variant in choice.variants if not variant.default} == TOLD_CHOICES


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_messages(language):
    english, translated = (set(defaults(each).variables) for each in ("en", language))
    assert sorted(english - translated) == [], "missing from the translation"
    assert sorted(translated - english) == [], "not in the English"


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_uses_only_the_english_variables(language):
    """The sentence of an answer may also choose its verb by the kind of prompt."""
    unknown = {id: needs(language, id) - needs("en", id) for id in known(language)}
    unknown["event-prompt_answered"] -= {"prompt_kind"}
    assert {id: names for id, names in unknown.items() if names} == {}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_keeps_the_english_variant_labels(language):
    english = {message.id.name: labels(message) for message in messages("en")}
    english["event-prompt_answered"] |= FAMILIES["kind"]
    anywhere = PLURAL_FORMS | {"yes", "no"}
    unknown = {
        m.id.name: labels(m) - english.get(m.id.name, set()) - anywhere for m in messages(language)
    }
    assert {id: names for id, names in unknown.items() if names} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_has_its_message_and_its_arguments(language):
    phrases = [(at, call, id) for at, call in calls("Phrase") for id in literals(*call.args[:1])]
    assert phrases
    faults = []
    for at, call, id in phrases:
        given = {keyword.arg for keyword in call.keywords}
        if id not in defaults(language).variables:
            faults.append(f"{at}: there is no message {id}")
        # None stands for `**more`, whose names the source does not show.
        elif None not in given and (lacking := needs(language, id) - given):
            faults.append(f"{at}: {id} needs {sorted(lacking)}")
    assert faults == []


@pytest.mark.parametrize("family", BUILT)
def test_every_id_that_the_code_builds_has_a_message(family):
    assert BUILT[family]
    assert sorted(BUILT[family] - known("en")) == []


def test_events_and_asks_supply_their_variables():
    supplied = {id: {*e.model_fields, *told_about(e)} for id, e in SHOWN_EVENTS.items()}
    supplied |= {
        f"prompt-{n}": {"character", *told_about(type(a))} for n, a in PROMPT_TYPES.items()
    }
    lacking = {id: needs("en", id) - names for id, names in supplied.items()}
    assert {id: names for id, names in lacking.items() if names} == {}


def test_terms_take_no_variables():
    terms = set().union(*(ids for name, ids in BUILT.items() if name not in ("event", "prompt")))
    assert sorted(id for id in terms if needs("en", id)) == []


def test_every_message_is_used():
    used = set(literals(*(node for _, node in code()))).union(*BUILT.values())
    unused = sorted(known("en") - used - defaults("en").included)
    assert not unused, f"nothing uses {', '.join(unused)}"


@pytest.mark.parametrize(("number", "form"), [(1, 0), (2, 1), (5, 2), (11, 2), (21, 0)])
@pytest.mark.parametrize(
    ("id", "variable", "forms"),
    [
        ("event-rules_reworded", "count", ("правило.", "правила.", "правил.")),
        ("event-xp_gained", "gained", ("очко ", "очка ", "очков ")),
        ("prompt-assign_fragments", "count", ("фрагмент.", "фрагмента.", "фрагментов.")),
        ("refusal-not-enough-clues", "needed", ("Зацепка,", "Зацепки,", "Зацепок,")),
        ("refusal-too-many-keys", "limit", ("ступень.", "ступени.", "ступеней.")),
        ("refusal-too-many-mysteries", "limit", ("активная", "активные", "активных")),
        ("refusal-too-large", "limit", ("байт.", "байта.", "байт.")),
        ("refusal-rate-limited", "seconds", ("секунду.", "секунды.", "секунд.")),
        ("invalid-too-long", "limit", ("символ.", "символа.", "символов.")),
        ("invalid-which", "count", ("присутствующий", "присутствующих персонажа",
                                    "присутствующих персонажей")),
    ],
)  # fmt: skip
def test_russian_plurals(id, variable, forms, number, form):
    args = dict.fromkeys(needs("ru", id), "…") | {variable: number}
    assert f" {number} {forms[form]}" in Words("ru").say(Phrase(id, **args))
