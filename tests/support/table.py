"""A table with no database and loaded dice, played and watched as clients would."""

from collections import deque
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from pydantic import ValidationError

from degoya.game.decide import decide
from degoya.game.framework.draft import RuleInputs
from degoya.game.history import Entry, last_common_version, note_entry
from degoya.game.invariants import check_invariants
from degoya.game.phrase import Refusal
from degoya.game.registry.commands import COMMANDS
from degoya.rulesets import new_state
from degoya.transfer.ruleset_files.reading import read_ruleset
from degoya.views.campaign import CampaignView
from degoya.views.catalogues.defaults import defaults
from degoya.views.log import EntryView
from degoya.views.lookup import one
from degoya.views.problems import ProblemView, invalid
from degoya.views.receipts import receipt
from degoya.views.viewer import Viewer
from degoya.views.words import LANGUAGES, Words, ability_names, term_in

_OPENING_NIGHT = datetime(2004, 6, 18, 20, tzinfo=UTC)
# What `presence`, which starts at 0, rolls for each tier.
FACES = {"miss": (3, 3), "weak_hit": (3, 4), "strong_hit": (4, 6), "critical": (6, 6)}


class StrictWords(Words):
    """Fails where a shipped ruleset lacks a message, or a phrase lacks an argument."""

    def _fill(self, id, args):
        # The words of a house rule go when it is undone. The tests' own have ids with `own-`.
        if self.catalogue.is_shipped:
            assert id in self.catalogue.selectors or "-own-" in id, f"there is no message {id}"
            needed = defaults(self.language).variables.get(id, ())
            assert {name.removeprefix("has_") for name in needed} <= args.keys(), id
        return super()._fill(id, args)


class CampaignRepository:
    """Every state and entry of one campaign."""

    def __init__(self, die, token, own=None):
        self.die, self.token = die, token
        self.states = [new_state(own)]
        self.entries = []

    @property
    def state(self):
        return self.states[-1]

    def consider(self, seat_id, command, die=lambda sides=6: min(4, sides), token=None):
        """Decide a command without keeping what it did."""
        to = command.recalls(self.state)
        past = {} if to is None else {to: self.states[to].game}
        since = (
            () if to is None else self.entries[last_common_version(self.state.game, past[to], to) :]
        )
        commands = [e for e in since if e.undoable and not e.is_undone(self.state.game)]
        inputs = RuleInputs(
            die, token or map(str, count()).__next__, ability_names(), term_in, past, commands
        )
        return decide(self.state, self.state.table.seats.get(seat_id), command, inputs)

    def commit(self, seat_id, command):
        decision = self.consider(seat_id, command, self.die, self.token)
        assert decision.events, "Every command says what it did."
        entry = Entry(
            id=f"entry_{self.token()}",
            version=decision.state.version,
            at=_OPENING_NIGHT + timedelta(seconds=decision.state.version),
            command=command.spec.name,
            seat_id=None if command.spec.anonymous else seat_id,
            events=decision.events,
            undoable=decision.undoable,
            result_id=decision.result_id,
        )
        note_entry(decision.state, entry)
        self.states.append(decision.state)
        self.entries.append(entry)
        return entry

    def viewer(self, seat_id, language="en", *, table_view=False):
        seat = self.state.table.seats.get(seat_id)
        viewer = Viewer("campaign", self.state, seat, table_view=table_view, language=language)
        viewer.words = StrictWords(language, viewer.words.wording, viewer.game.ruleset.vocabulary)
        return viewer

    def receipt(self, viewer):
        entry = self.entries[-1]
        stretch = () if entry.undoes is None else self.entries[entry.undoes : -1]
        rewound = [each for each in stretch if each.is_undone(viewer.game)]
        return receipt(COMMANDS[entry.command].spec.result, viewer, entry, rewound=rewound)


class Refused(Exception):
    def __init__(self, refusal, vocabulary=None):
        worded = {
            each: ProblemView.of(refusal, StrictWords(each, vocabulary=vocabulary))
            for each in LANGUAGES
        }
        self.problem = worded["en"]
        super().__init__(f"{self.problem.code}: {self.problem.detail}")


def read(ruleset_file):
    try:
        return read_ruleset(ruleset_file)
    except Refusal as refusal:
        raise Refused(refusal) from None


@contextmanager
def refused(code, **expected):
    """The command inside is turned down. `field` names the one at fault."""
    seen = SimpleNamespace()
    with pytest.raises(Refused) as caught:
        yield seen
    problem = caught.value.problem
    vars(seen).update(problem, field=problem.errors[0].field if problem.errors else None)
    assert problem.code == code, problem.detail
    assert {name: getattr(seen, name) for name in expected} == expected


class Client:
    """One seat. Each command is a method, which returns the receipt."""

    def __init__(self, table, seat_id, *, table_view=False):
        self.table, self.seat_id, self.table_view = table, seat_id, table_view
        self.id = None
        """The id of the seat's character."""

    def __getattr__(self, name):
        if name not in COMMANDS:
            raise AttributeError(name)
        return partial(self._send, COMMANDS[name])

    def _send(self, command, **body):
        repository, dice = self.table.repository, self.table.dice.copy()
        try:
            repository.commit(self.seat_id, command.model_validate(body))
        except (Refusal, ValidationError) as error:
            self.table.dice = dice
            refusal = error if isinstance(error, Refusal) else invalid(error)
            assert refusal.code in command.spec.refusals, "It is undocumented."
            raise Refused(refusal, self.table.repository.state.game.ruleset.vocabulary) from None
        assert check_invariants(repository.state) == []
        return {each: repository.receipt(self.viewer(each)) for each in LANGUAGES}["en"]

    def viewer(self, language="en"):
        return self.table.repository.viewer(self.seat_id, language, table_view=self.table_view)

    @property
    def sees(self):
        return CampaignView.of(self.viewer())

    @property
    def log(self):
        return [EntryView.of(self.viewer(), entry) for entry in self.table.repository.entries]

    def read(self, kind, id):
        return one(self.viewer(), kind, id)

    @property
    def sheet(self):
        return self.read("character", self.id)

    @property
    def abilities(self):
        return {ability.id: ability.value for ability in self.sheet.abilities}

    @property
    def keys(self):
        return [key.id for key in self.sheet.keys if key.turned]

    def edit(self, **fields):
        """The Keeper's direct edit of this seat's character."""
        return self.table.keeper.update_character(character_id=self.id, **fields)

    def prompt(self, kind):
        """The oldest open prompt of this kind that is put to this seat."""
        mine = [p for p in self.sees.prompts if (p.kind, p.character_id) == (kind, self.id)]
        assert mine, f"no {kind} among {self.table.asked}"
        return mine[0]

    def options(self, kind):
        return [choice.id for choice in self.prompt(kind).choices]

    def answer(self, kind, *choices, **more):
        return self.answer_prompt(prompt_id=self.prompt(kind).id, choices=choices, **more)

    def dismissed(self, kind):
        return self.table.keeper.dismiss_prompt(prompt_id=self.prompt(kind).id)

    def rolls(self, kind, tier, **body):
        """Make a move with Presence, on dice loaded for a tier, and return the move."""
        self.table.load(*FACES[tier])
        move = getattr(self, f"make_{kind}_move")(**{"ability": "presence"} | body).result
        if move.status == "pending":
            self.table.keeper.answer("worsen")
            return self.answer("go_on", "go_on").result
        return move

    def turns(self, key_id, move, **more):
        return self.turn_key(move_id=move.id, key_id=key_id, **more).result


class Table:
    """A Keeper and some players with a character each, at the start of a campaign."""

    def __init__(self, *names, ruleset="standard", ruleset_file=None, **settings):
        own = None if ruleset_file is None else read(ruleset_file).ruleset
        ruleset, token = own.id if own else ruleset, map("{:04x}".format, count(1)).__next__
        self.dice = deque()
        self.repository = CampaignRepository(self._die, token, own)
        start = {"name": "Static", "keeper_name": "Kit", "settings": settings, "ruleset": ruleset}
        Client(self, None).create_campaign(**start)
        self.keeper = Client(self, next(iter(self.repository.state.table.seats)))
        self.screen = Client(self, self.keeper.seat_id, table_view=True)
        self.players = [self.join(name) for name in names]

    def _die(self, sides=6):
        return self.dice.popleft() if self.dice else min(4, sides)

    def load(self, *faces):
        """The server's next dice. After them it rolls fours."""
        self.dice = deque(faces)

    def seat(self, name, role="player"):
        return Client(self, Client(self, None).take_seat(name=name, role=role).result.id)

    def join(self, name, **sheet):
        player = self.seat(f"{name}'s player")
        player.id = player.create_character(name=name, **sheet).result.id
        return player

    def set(self, **settings):
        self.keeper.update_campaign(settings=settings)

    @property
    def clock(self):
        return self.keeper.sees.clock

    @property
    def asked(self):
        """The open prompts, such as `reaction K` and `describe Mira`."""
        view = self.keeper.sees
        names = {character.id: character.name for character in view.characters}
        return [f"{p.kind} {names.get(p.character_id, 'K')}" for p in view.prompts]

    def go_to(self, step):
        """Force the clock on, a step at a time."""
        for _ in range(40):
            if self.repository.state.game.clock.step == step:
                return
            self.keeper.advance_phase(force=True)
        raise AssertionError(f"the clock never stops at {step}")

    def mystery(self, title="The Dam", *, present=True, **parts):
        mystery = self.keeper.create_mystery(title=title, **parts).result
        return self.keeper.present_mystery(mystery_id=mystery.id).result if present else mystery

    def clues(self, number, mystery=None, status="found"):
        where = {"mystery_id": mystery and mystery.id, "status": status, "settle": False}
        return [self.keeper.add_clue(text=f"Clue {n}", **where).result.id for n in range(number)]


def types(receipt):
    return [event.type for event in receipt.events]


def told(receipt):
    return " ".join(event.text for event in receipt.events)
