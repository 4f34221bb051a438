"""What the game says, before it is put into any language."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, TypeAlias


class Phrase:
    """A message of the catalogue, with its arguments."""

    __slots__ = ("args", "id")

    def __init__(self, id: str, /, **args: "Word") -> None:
        self.id = id
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.id, self.args) == (other.id, other.args)

    def __repr__(self) -> str:
        return f"Phrase({self.id!r}, **{self.args!r})"


@dataclass(frozen=True, slots=True)
class Series:
    words: tuple["Word", ...]
    between: str = ", "

    def __bool__(self) -> bool:
        return bool(self.words)


Word: TypeAlias = str | int | Phrase | Series | None


def quoted(words: Iterable[Word]) -> Series:
    """A list of names or texts, each in its language's quotation marks."""
    return Series(tuple(Phrase("quoted", words=word) for word in words))


class Refusal(Exception):
    """Why a request was turned down. It never quotes anything that may be a secret."""

    def __init__(
        self,
        code: str,
        phrase: Phrase,
        *,
        overridable: bool = False,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(code, phrase)
        self.code = code
        self.phrase = phrase
        self.overridable = overridable
        self.errors: list[tuple[str, Phrase]] = []
        self.retry_after = retry_after
        """The seconds after which the same request may succeed."""

    @classmethod
    def invalid(cls, field: str, phrase: Phrase) -> Self:
        return cls.all_invalid([(field, phrase)])

    @classmethod
    def all_invalid(cls, errors: list[tuple[str, Phrase]]) -> Self:
        named = (Phrase("refusal-field", field=field, why=why) for field, why in errors)
        refusal = cls("invalid", Phrase("refusal-invalid", errors=Series(tuple(named), " ")))
        refusal.errors = errors
        return refusal

    @classmethod
    def not_found(cls, thing: str) -> Self:
        return cls("not_found", Phrase("refusal-not-found", thing=Phrase(f"thing-{thing}")))

    @classmethod
    def limit_reached(cls, thing: str, limit: int) -> Self:
        phrase = Phrase("refusal-limit-reached", thing=Phrase(f"thing-{thing}"), limit=limit)
        return cls("limit_reached", phrase)


def too_large(limit: int) -> Refusal:
    """The refusal of a request or a file of over `limit` bytes. People know files by megabytes."""
    if megabytes := limit // 1_000_000:
        return Refusal("too_large", Phrase("refusal-over-megabytes", limit=megabytes))
    return Refusal("too_large", Phrase("refusal-too-large", limit=limit))
