"""Puts phrases into a language, in the words of one ruleset."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, ParamSpec, TypeVar, get_args

from degoya.game.basics import ABILITIES, Ability
from degoya.game.model import Locale
from degoya.game.phrase import Phrase, Series, Word
from degoya.game.vocabulary import Vocabulary
from degoya.views.catalogues.catalogue import catalogue
from degoya.views.catalogues.templates import SENTENCE_ENDS

LANGUAGES: tuple[Locale, ...] = get_args(Locale)
P = ParamSpec("P")
T = TypeVar("T")


def _selector(args: Mapping[str, Word], name: str) -> str | int:
    """The value that a message's selector is given. `$has_x` selects on whether `x` is given, and a
    flag selects as `yes` or `no`."""
    value = bool(args.get(name[4:])) if name.startswith("has_") else args.get(name)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str | int) else "none"


class Words:
    """One language and one ruleset's vocabulary, with a Keeper's own wording laid over them. With
    no `vocabulary`, the ruleset is the standard one."""

    __slots__ = ("catalogue", "language", "wording")

    def __init__(
        self,
        language: Locale,
        wording: Mapping[str, str] | None = None,
        vocabulary: Vocabulary | None = None,
    ) -> None:
        self.language = language
        self.wording = wording or {}
        self.catalogue = catalogue(language, vocabulary)

    def __hash__(self) -> int:
        return hash((self.catalogue, *self.wording.values()))

    def __eq__(self, other: object) -> bool:
        """Two `Words` are equal if they word every phrase alike, so they can be the key of a
        cache."""
        return (
            isinstance(other, Words)
            and self.catalogue is other.catalogue
            and self.wording == other.wording
        )

    def term(self, id: str) -> str:
        text = self.wording.get(id, self.catalogue.terms.get(id))
        if text is None:
            text = self._fill(id, {})
            if id in self.catalogue.selectors:
                self.catalogue.terms[id] = text
        return text

    def say(self, word: Word) -> str:
        if type(word) is str:
            return word
        if isinstance(word, Phrase):
            if not word.args:
                return self.term(word.id)
            own = self.wording.get(word.id)
            return self._fill(word.id, word.args) if own is None else own
        if isinstance(word, Series):
            return word.between.join([self.say(each) for each in word.words])
        return "" if word is None else str(word)

    def _fill(self, id: str, args: Mapping[str, Word]) -> str:
        # A table's own file or an imported log may name any message, with or without its arguments.
        selectors = self.catalogue.selectors.get(id)
        selected = tuple([_selector(args, name) for name in selectors]) if selectors else ()
        text, gaps = self.catalogue.template(id, selected)
        for name, after, after_an_end, ignored in gaps:
            said = self.say(args.get(name))
            if after != after_an_end and (not said or said.rstrip(ignored).endswith(SENTENCE_ENDS)):
                text = f"{text}{said}{after_an_end}"
            else:
                text = f"{text}{said}{after}"
        return text


def cached_if_standard(build: Callable[P, T]) -> Callable[P, T]:
    """Cache a function whose first argument is `Words`, but only for a shipped ruleset's wording. A
    table's own may run to megabytes, which the cache would keep alive."""
    cached: Any = lru_cache(maxsize=512)(build)

    def get(*arguments: P.args, **named: P.kwargs) -> T:
        words: Any = arguments[0]
        is_own = words.wording or not words.catalogue.is_shipped
        return (build if is_own else cached)(*arguments, **named)

    return get


def term_in(language: Locale, id: str, vocabulary: Vocabulary | None = None) -> str:
    return Words(language, vocabulary=vocabulary).term(id)


@cache
def ability_names() -> dict[str, Ability]:
    return {
        name.casefold(): ability
        for ability in ABILITIES
        for name in (ability, *(Words(each).term(f"ability-{ability}") for each in LANGUAGES))
    }
