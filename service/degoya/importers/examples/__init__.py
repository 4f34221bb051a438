"""A text of each kind that can be pasted, in each language. A shipped ruleset may have its own in
its `examples` folder. Those here name no game's things."""

from functools import cache
from pathlib import Path
from string import Template

from degoya.game.model import Locale
from degoya.game.ruleset import STANDARD
from degoya.rulesets import ROOT


@cache
def _text(kind: str, language: Locale, shipped: str) -> str:
    name = f"{language}/{kind}.txt"
    own = ROOT / shipped / "examples" / name
    return (own if own.exists() else Path(__file__).parent / name).read_text(encoding="utf-8")


def example(kind: str, language: Locale, shipped: str = STANDARD, **names: str) -> str:
    """Returns an example text to paste. `names` fills in the names of moves, which the text writes
    as `$name`. A paragraph that needs a name which is not given is left out."""
    paragraphs = [Template(each) for each in _text(kind, language, shipped).split("\n\n")]
    return "\n\n".join(
        each.substitute(names) for each in paragraphs if names.keys() >= {*each.get_identifiers()}
    )
