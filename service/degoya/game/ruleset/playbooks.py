"""A playbook: one kind of character, with its own part of the ruleset."""

from collections.abc import Iterable, Mapping
from typing import Annotated, TypeVar

from degoya.game.effects import Effects
from degoya.game.ruleset.entries import Ids, Limit, NamedRule, Rule, Tally
from degoya.game.state.parts import AbilityScore
from degoya.game.stored import ImportLimit, Term

R = TypeVar("R", bound=Rule)

PLAYBOOK_LIMITS = ("xp_track", "ability_limit", "max_conditions", "electives")
PLAYBOOK_LISTS = {
    "starting_moves": "moves",
    "moves": "moves",
    "keys": "keys",
    "dawn_questions": "dawn_questions",
    "advancements": "advancements",
}
"""Each of a playbook's lists of ids, with the section whose entries it names."""


class PlaybookRule(NamedRule):
    """A kind of character. It lists the ids of its own entries of the other sections. Several
    playbooks may list one entry, and an entry that none lists is on every sheet."""

    prefix = "playbook"
    group: Term = ""
    """For a game whose characters have several sheets, such as a trade and a faith. A character is
    made from a playbook with no group, and then picks one of each group, which adds to it."""
    starting_abilities: Annotated[tuple[AbilityScore, ...], ImportLimit(members=5)] = ()
    """A new character's abilities, before their boost. Those left out are the ruleset's."""
    starting_moves: Ids = ()
    """The moves that a new character has at once."""
    moves: Ids = ()
    """The moves that a character may take."""
    free_move: bool = True
    """A new character may take one move without an advancement."""
    keys: Ids = ()
    """The playbook's boxes. An `ordered` track is marked in the order of this list."""
    dawn_questions: Ids = ()
    """The playbook's XP questions."""
    advancements: Ids = ()
    """The playbook's advancements."""
    effects: Effects = ()
    """What else a character starts with, such as items and counters, or always has."""
    xp_track: Limit | None = None
    """How much XP buys an advancement. Null is the ruleset's number, as for the next three."""
    ability_limit: Limit | None = None
    """How far from zero an ability may be."""
    max_conditions: Limit | None = None
    """How many Conditions a character holds."""
    electives: Tally | None = None
    """How many elective XP questions a character marks."""

    def listed(self, section: str) -> list[str]:
        """The ids of the entries of one section that the playbook names."""
        fields = (field for field, named in PLAYBOOK_LISTS.items() if named == section)
        return list(dict.fromkeys(id for field in fields for id in getattr(self, field)))

    @property
    def group_term(self) -> str:
        return f"playbooks-{self.group}"

    def joined(self, other: "PlaybookRule") -> "PlaybookRule":
        """Return this playbook with the entries of `other` added to the end of each of its
        lists."""
        lists = {field: getattr(self, field) + getattr(other, field) for field in PLAYBOOK_LISTS}
        return self.replace(**lists)


def on_sheet(
    entries: Mapping[str, R], section: str, own: PlaybookRule, playbooks: Iterable[PlaybookRule]
) -> dict[str, R]:
    """The entries of a section that a character of one playbook has. Those that everyone has keep
    their places, and the playbook's own fill the other places in the playbook's order."""
    claimed = {id for playbook in playbooks for id in playbook.listed(section)}
    listed = [id for id in own.listed(section) if id in entries]
    in_order = iter(listed)
    places = (id for id in entries if id in listed or id not in claimed)
    return {id: entries[id] for id in (next(in_order) if id in listed else id for id in places)}
