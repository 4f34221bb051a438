"""The service's own messages in `locales/`, which name no game's nouns."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

from fluent.syntax import ast

from degoya.game.model import Locale
from degoya.game.vocabulary import Texts
from degoya.rulesets.word_files import NOUN, parse, plain_texts

LOCALES = Path(__file__).parent.parent / "locales"
FIXED_FILES = (
    "imports",
    "requests",
    "ruleset_files",
    "ruleset_words",
    "service",
    "table",
    "transfer",
)
"""No ruleset may reword the messages of these files. They say who did what, what the dice showed
and what a token may do, so everyone must be able to trust them at a stranger's table."""
N = TypeVar("N")


def within(node: object, kind: type[N]) -> Iterator[N]:
    """The nodes of one kind in a piece of Fluent syntax."""
    unopened = [node]
    for each in unopened:
        if isinstance(each, kind):
            yield each
        if isinstance(each, ast.BaseNode):
            unopened += vars(each).values()
        elif isinstance(each, list):
            unopened += each


def default_files(language: Locale) -> list[Path]:
    return sorted((LOCALES / language).glob("*.ftl"))


class Defaults:
    """One language's messages, and what is known of each without formatting it."""

    def __init__(self, language: Locale) -> None:
        files = {path.stem: parse(path) for path in default_files(language)}
        by_file = {
            name: {entry.id.name: entry for entry in file.body if isinstance(entry, ast.Message)}
            for name, file in files.items()
        }
        self.messages = {id: each for file in by_file.values() for id, each in file.items()}
        self.fixed = frozenset(id for name in FIXED_FILES for id in by_file[name])
        self.story = tuple(by_file["story"])
        """The sentences that most games will want to say in their own way."""
        self.plain: Texts = {k: v for file in files.values() for k, v in plain_texts(file).items()}
        self.nouns = {k.removeprefix(NOUN): v for k, v in self.plain.items() if k.startswith(NOUN)}
        self._expressions = {id: [*within(m, ast.Expression)] for id, m in self.messages.items()}
        nodes = [node for each in self._expressions.values() for node in each]
        self.terms = {node.id.name for node in nodes if isinstance(node, ast.TermReference)}
        self.included = {node.id.name for node in nodes if isinstance(node, ast.MessageReference)}
        """The messages that are a part of another message."""
        self.variables: dict[str, set[str]] = {}
        self.selectors: dict[str, tuple[str, ...]] = {}
        for id in self.messages:
            whole = list(self._with_included(id))
            chosen_by = [node.selector for node in whole if isinstance(node, ast.SelectExpression)]
            self.variables[id] = {n.id.name for n in whole if isinstance(n, ast.VariableReference)}
            self.selectors[id] = tuple(_names(chosen_by))

    def _with_included(self, id: str) -> Iterator[ast.Expression]:
        """The expressions of a message, and of the messages that it includes."""
        for node in self._expressions[id]:
            yield node
            if isinstance(node, ast.MessageReference):
                yield from self._with_included(node.id.name)

    def always_shown(self, id: str) -> set[str]:
        """The variables that a message shows whichever of its variants is chosen. A ruleset's own
        sentence may use only these, since any other may hold what this reader must not see."""
        message = self.messages.get(id)
        return self._shown(message.value) if message else set()

    def _shown(self, node: object) -> set[str]:
        match node:
            case ast.Pattern():
                return set[str]().union(*map(self._shown, node.elements))
            case ast.Placeable():
                return self._shown(node.expression)
            case ast.VariableReference():
                return {node.id.name}
            case ast.MessageReference():
                return self.always_shown(node.id.name)
            case ast.SelectExpression():
                shown = [self._shown(variant.value) for variant in node.variants]
                # A variable that is left out only when it is empty hides nothing.
                optional = {name[4:] for name in _names(node.selector) if name.startswith("has_")}
                return set.intersection(*shown) | (optional & set.union(*shown))
        return set()


def _names(node: object) -> set[str]:
    return {variable.id.name for variable in within(node, ast.VariableReference)}


@cache
def defaults(language: Locale) -> Defaults:
    return Defaults(language)
