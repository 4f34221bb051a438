"""A line of text, and how it was set."""

import re
from collections.abc import Sized
from dataclasses import dataclass

from degoya.game.phrase import Phrase, Refusal
from degoya.importers import limits
from degoya.importers.passages import Secrecy

SOFT_HYPHEN = "\xad"
# Shapes, dingbats, arrows, and the private codes that symbol fonts leave behind.
GLYPH = "[•‣⁃∙·⦁→⇒\u25a0-\u25ff\u2605-\u2612\u2660-\u2667\u2700-\u27bf⬛⬜⬤-⬪\ue000-\uf8ff\ufffd]"
MARKER = re.compile(
    rf"(?:{GLYPH}\ufe0f?|\[[ xXхХ✓]?\](?!\()|\( \)|[-*+–—?](?= |$)|[oq](?= [A-ZА-Я])"
    r"|(?:\(?\d{1,3}\)|\d{1,3}\.|[a-zа-я]\)|[IVX]{2,5}\.)(?= )|\d{1,2}\.$"
    r"|\d{1,3}[.)](?=[A-ZА-Я][a-zа-я ])) ?"
)


@dataclass(slots=True)
class Line:
    number: int
    text: str
    marker: str = ""  # The bullet, number or tick box before the text.
    indent: int = 0
    level: int = 0  # The level of a Markdown heading.
    bold: str = ""  # The words in bold that open the line.
    gap: bool = False  # A blank line comes before this one.
    new_page: bool = False
    apart: bool = False  # The line never continues the one before, as with a table's cell.
    cells: tuple[str, ...] = ()  # The cells, if the line may be a table's row.
    secrecy: Secrecy = Secrecy.PUBLIC  # Only an aside is not public.

    @property
    def whole(self) -> str:
        return f"{self.marker} {self.text}".strip()


def check_markup(too_much: bool) -> None:
    if too_much:
        raise Refusal.invalid("file", Phrase("import-too-much-markup"))


def check_length(paragraph: str) -> None:
    """Refuses a paragraph that is too long. A regular expression holds the GIL for its whole pass
    over a paragraph, and would stall every other table."""
    check_count(range(len(paragraph) * limits.LINES // limits.NOTES))


def check_count(lines: Sized) -> None:
    """Bounds the work on a text, however its lines came to be cut."""
    if len(lines) > limits.LINES:
        raise Refusal.invalid("file", Phrase("import-too-many-lines", most=limits.LINES))
