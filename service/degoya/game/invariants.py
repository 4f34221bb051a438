"""What is true of every state, whatever the Keeper has forced or edited."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter, is_not

from degoya.game.basics import ABILITIES
from degoya.game.decide import settle
from degoya.game.framework.draft import Draft, RuleInputs
from degoya.game.phrase import Refusal
from degoya.game.registry.prompts import PROMPT_TYPES
from degoya.game.ruleset import Ruleset
from degoya.game.state.campaign import COLLECTIONS, MOST_SEATS, Game, State
from degoya.game.state.parts import MOST_COUNTERS, MOST_PARTS, Character, Part
from degoya.game.state.talk import MOST_NOTES_OF_A_SEAT, MOST_SHARED_NOTES

_Siblings = Counter[tuple[str, str | None]]
_READ_BY_PLAY = ("clock", "moves", "prompts", "tapes", "characters")
_read_by_table = attrgetter(
    "table.seats",
    "table.notes",
    "table.wording",
    "table.owners",
    "game.characters",
    "game.base_ruleset",
)


def check_invariants(state: State) -> list[str]:
    """List what is wrong with a state. The list is empty for any state that the rules can reach."""
    return check_structure(state) or list(_prompts(state.game)) or list(_settled(state))


def check_structure(state: State) -> list[str]:
    """Check only the invariants that hold under every version of the rules, as an imported log
    must."""
    return [*_table(state), *_parts(state), *_play(state)]


class StructureCheck:
    """Runs `check_structure` on each state of a log in turn, looking only at the parts that
    changed."""

    def __init__(self, first: State) -> None:
        self._last = first
        self._siblings: _Siblings = Counter()

    def faults(self, state: State, added: Sequence[Part], removed: Sequence[Part]) -> list[str]:
        """List what is wrong with the next state. An edited part is passed as both added and
        removed."""
        last, self._last = self._last, state
        was, now = last.game, state.game
        for step, parts in ((1, added), (-1, removed)):
            for part in parts:
                self._siblings[key := (part.part, part.parent_id)] += step
                if not self._siblings[key]:
                    del self._siblings[key]
        if now.ruleset is not was.ruleset:
            added = [*added, *now.characters.values()]
        is_table_changed = any(map(is_not, _read_by_table(last), _read_by_table(state)))
        faults = [*_table(state)] if is_table_changed or not last.version else []
        faults += _these_parts(state, added, self._siblings)
        gone = [part.id for part in removed if part.id not in state.collection(part.part)]
        if any((kind, id) in self._siblings for id in gone for kind in COLLECTIONS):
            faults += _parts(state)
        if any(getattr(now, name) is not getattr(was, name) for name in _READ_BY_PLAY):
            faults += _play(state)
        return faults


def _table(state: State) -> Iterator[str]:
    table = state.table
    if not table.keepers():
        yield "the table has no Keeper"
    if len(table.notes) > MOST_SHARED_NOTES + MOST_SEATS * MOST_NOTES_OF_A_SEAT:
        yield "there are too many notes"
    if len(table.seats) > MOST_SEATS:
        yield "there are too many seats"
    if not table.wording.keys() <= set(state.game.base_ruleset.wording_ids):
        yield "some wording is for no rule"
    if any(table.owners.get(id) not in table.seats for id in state.game.characters):
        yield "a character has no seat"


def _parts(state: State) -> Iterator[str]:
    parts = [part for kind in COLLECTIONS for part in state.collection(kind).values()]
    return _these_parts(state, parts, Counter((part.part, part.parent_id) for part in parts))


def _these_parts(state: State, parts: Iterable[Part], siblings: _Siblings) -> Iterator[str]:
    if sum([len(state.collection(kind)) for kind in COLLECTIONS]) > MOST_PARTS:
        yield "there are too many parts"
    if len(state.game.counters) > MOST_COUNTERS:
        yield "there are too many counters"
    for part in parts:
        parent = "character" if getattr(part, "character_id", None) else part.parent
        if parent and part.parent_id and part.parent_id not in state.collection(parent):
            yield f"{part.id} belongs to nothing"
        # Clues can be moved between mysteries, so only the campaign's limit binds them.
        if part.part != "clue" and siblings[part.part, part.parent_id] > part.most:
            yield f"{part.id} is one too many"
        if isinstance(part, Character):
            yield from _sheet(state.game.ruleset, part)


def _sheet(ruleset: Ruleset, character: Character) -> Iterator[str]:
    if [score.id for score in character.abilities] != list(ABILITIES):
        yield f"{character.id} lacks the five abilities"
    if any(id not in ruleset.playbooks for id in character.playbooks):
        yield f"{character.id} has an unknown playbook"
        return
    sheet = ruleset.for_playbook(character.playbook, character.other_playbooks)
    keys, advancements = set(character.keys), set(character.advancements)
    if keys - sheet.keys.keys() or advancements - sheet.advancements.keys():
        yield f"{character.id} has an unknown Key or advancement"
    if not set(character.dawn_questions) <= ruleset.dawn_questions.keys():
        yield f"{character.id} has an unknown Dawn question"


def _play(state: State) -> Iterator[str]:
    game = state.game
    clock, moves = game.clock, game.moves.values()
    named = {
        *(move.character_id for move in moves),
        *(pledge.character_id for move in moves for pledge in move.pledges),
        *(prompt.character_id for prompt in game.prompts.values() if prompt.character_id),
        *(id for tape in game.tapes.values() for id in tape.narrator_ids),
        *(vote.character_id for vote in clock.votes),
        *clock.scene,
    }
    if not named <= game.characters.keys():
        yield "play names a character who does not exist"
    if clock.step not in game.ruleset.order.by_step or game.place.phase != clock.phase:
        yield "the step is not of the phase"
    if sum(tape.status == "playing" for tape in game.tapes.values()) > 1:
        yield "two tapes are playing"
    waiting = Counter(move.character_id for move in game.pending_moves())
    if any(count > 1 for count in waiting.values()):
        yield "a character has two moves waiting"
    owed = {prompt.move_id for prompt in game.prompts.values()}
    for move in moves:
        if move.status == "rolled" and (move.roll is None or move.kind == "nostalgic"):
            yield f"{move.id} is rolled without a roll"
        rule = game.rule_of(move)
        if move.kind != (rule.move_kind if rule else "special"):
            yield f"{move.id} is no move of this game"
        if move.status == "pending" and move.id not in owed:
            yield f"{move.id} waits for nothing"
    for prompt in game.prompts.values():
        ask = PROMPT_TYPES.get(prompt.ask)
        if ask is None or ask.lifetime != prompt.lifetime:
            yield f"{prompt.id} is of an unknown kind"
        elif (ask.to == "character") != bool(prompt.character_id):
            yield f"{prompt.id} is put to the wrong person"
        elif prompt.move_id and prompt.move_id not in game.moves:
            yield f"{prompt.id} is about no move"


def _prompts(game: Game) -> Iterator[str]:
    for prompt in game.prompts.values():
        ask = PROMPT_TYPES[prompt.ask]
        try:
            ask.is_moot(game, prompt)
            ask.offer(game, prompt)
            ask.about(game, prompt)
        except (LookupError, Refusal):
            yield f"{prompt.id} is about something that is not there"


def _settled(state: State) -> Iterator[str]:
    inputs = RuleInputs(die=lambda: 1, token=lambda: "", abilities={}, term=lambda _, id, __: id)
    draft = Draft(state, None, False, inputs)
    settle(draft)
    if draft.events:
        yield f"the game is not at rest: {draft.events[0].type} is due"
