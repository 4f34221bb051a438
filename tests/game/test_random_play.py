"""Random campaigns, checked after every command.

For a long run: DEGOYA_RANDOM_CAMPAIGNS=16 DEGOYA_RANDOM_STEPS=300 pytest -s, on this file.
"""

import os
from collections import Counter
from contextlib import suppress

import pytest

from degoya.game.history import Replay, StandingReplay, UndoneStretches, follow
from degoya.game.invariants import check_invariants
from degoya.game.phrase import Refusal
from degoya.game.registry.commands import COMMANDS
from degoya.game.rules.closing import closing_warning
from degoya.rulesets import new_state
from degoya.views.campaign import CampaignView
from degoya.views.log import EntryView
from degoya.views.lookup import VIEWS, every
from degoya.views.menu import Menu
from degoya.views.plays import MoveView
from degoya.views.problems import ProblemView
from degoya.views.user_entries import UserEntryView
from degoya.views.viewer import Viewer
from degoya.views.words import LANGUAGES
from tests.game.claims import Trial, flags
from tests.game.offers import (
    misses_not_warned_of,
    not_on_offer,
    refusals_of_some,
    with_other_choices,
)
from tests.game.secrecy import in_the_open, markers, taken_as_rewards
from tests.support.blind_play import listed_for, menu_at
from tests.support.packs import exported, load
from tests.support.random_packs import random_pack
from tests.support.random_play import (
    AILMENTS,
    REACHABLE_EVENTS,
    RandomPlay,
    game_of,
    random_campaign,
)
from tests.support.random_talk import may_know, private_markers
from tests.support.table import Table

CAMPAIGNS = int(os.environ.get("DEGOYA_RANDOM_CAMPAIGNS", 3))
STEPS = int(os.environ.get("DEGOYA_RANDOM_STEPS", 40))


class Watch:
    """Follows one campaign, and checks each version as it comes."""

    def __init__(self, play):
        self.play = play
        self.replayed = [new_state()]
        self.ever_known = [set()]
        self.forced = set()
        self.tried = 0
        for entry in play.entries:
            self.follow(entry)

    def follow(self, entry):
        past = {} if entry.undoes is None else {entry.undoes: self.replayed[entry.undoes].game}
        self.replayed.append(follow(self.replayed[-1], entry, past))
        # What an undo took back is a secret again.
        before = self.ever_known[entry.undoes or -1]
        self.ever_known.append(before | in_the_open(self.play.states[entry.version].game))
        self.forced |= {event.rule for event in entry.events if event.type == "rule_overridden"}

    def check(self, refusals):
        play = self.play
        self.follow(play.entries[-1])
        language = LANGUAGES[play.state.version % len(LANGUAGES)]
        seats = play.state.table.seats.values()
        sights = {seat: play.viewer(seat.id, language) for seat in seats}
        views = {seat: CampaignView.of(viewer) for seat, viewer in sights.items()}
        keeper = play.state.table.keepers()[0]
        play.receipt(sights[keeper])
        for seat, view in views.items():
            self.flags_and_choices_are_true(seat, view)
        self.somebody_can_act(views[keeper])
        self.limits_hold(views[keeper])
        self.closed_misses_are_warned_of()
        told = EntryView.of(sights[keeper], play.entries[-1]).prompts_changed
        assert set(told) == with_other_choices(play.states[-2].game, play.state.game)
        for seat in seats:
            if seat.role != "keeper":
                self.holds_no_secret(sights[seat], views[seat], refusals)
        screen = play.viewer(keeper.id, language, table_view=True)
        self.holds_no_secret(screen, CampaignView.of(screen), refusals)
        for viewer in (*sights.values(), screen):
            self.overhears_nothing(viewer, viewer.seat.id if viewer is not screen else None)
        # Last, so that it also shows that all the trying left the state as it was.
        assert repr(self.replayed[-1]) == repr(play.state)

    def flags_and_choices_are_true(self, seat, view):
        trial = Trial(self.play, seat.id)
        for owner, flag, passes in flags(view, trial):
            assert getattr(owner, flag) == passes, (seat, flag, owner)
        self.tried += trial.count
        seats = list(self.play.state.table.seats.values())
        # One seat is checked at every other version, which keeps the test quick.
        if self.play.state.version % (2 * len(seats)) == 2 * seats.index(seat):
            self.actions_are_true(self.play.viewer(seat.id), trial)

    def actions_are_true(self, viewer, trial):
        play = self.play
        menu = menu_at(play, viewer)
        assert not_on_offer(listed_for(viewer), viewer.game, trial.accepted) == []
        actions = menu.views()
        assert refusals_of_some(play, viewer, actions) == []
        assert misses_not_warned_of(play, viewer, actions) == []
        known = in_the_open(viewer.game) | (taken_as_rewards(viewer.game) & self.ever_known[-1])
        assert _heard(*(a for a in actions if not (a.private and viewer.sees_secrets))) <= known
        own = UserEntryView.of(viewer, play.entries[-1], menu, menu.ids)
        assert private_markers(own) <= may_know(play.entries, viewer.seat.id)
        assert viewer.sees_secrets or _heard(own) <= self.ever_known[-1] | self.ever_known[-2]
        if viewer.sees_secrets:
            assert _heard(*Menu.of(play.viewer(viewer.seat.id, table_view=True)).views()) <= known

    def somebody_can_act(self, view):
        """Without force or undo, and in a way that brings the step nearer its end."""
        blocking = [prompt for prompt in view.prompts if prompt.lifetime == "blocking"]
        is_free = view.clock.can_advance or not (view.clock.has_phases or blocking)
        assert is_free or view.can_reopen or any(prompt.can_answer for prompt in blocking)

    def closed_misses_are_warned_of(self):
        play, before = self.play, self.play.states[-2]
        events = play.entries[-1].events
        closed = {event.move_id for event in events if event.type == "move_closed"}
        viewer = Viewer("campaign", before, before.table.keepers()[0])
        misses = [
            move
            for move in before.game.open_rolls()
            if move.id in closed and move.roll.tier == "miss"
        ]
        liftable = [move for move in misses if MoveView.of(viewer, move).can_turn_key]
        # One Key lifts a theory only if all the others present have one too.
        if all(move.kind != "answer" for move in liftable):
            assert bool(closing_warning(before, events)) == bool(liftable)

    def limits_hold(self, view):
        assert check_invariants(self.play.state) == []
        active = [m for m in view.mysteries if m.status == "active" and not m.campaign_arc]
        limits = self.play.state.game.ruleset
        assert len(active) <= limits.max_active_mysteries or "too_many_mysteries" in self.forced
        for character in view.characters:
            held = [condition.text for condition in character.conditions]
            assert len(held) <= limits.max_conditions or "too_many_conditions" in self.forced
            assert len(set(held)) == len(held) or "condition_held" in self.forced
            assert all(
                abs(ability.value) <= limits.ability_limit for ability in character.abilities
            )
            assert 0 <= character.xp < limits.xp_track
        rolled = [move for move in view.moves if move.roll]
        holders = Counter(move.kind == "answer" or move.character_id for move in rolled)
        assert all(count == 1 for count in holders.values())
        asked = [move.question_id for move in view.moves if move.question_id and not move.roll]
        assert len(set(asked)) == len(asked)
        for roll in (move.roll for move in rolled if move.roll.dice):
            assert roll.total == sum(roll.kept) + sum(term.value for term in roll.modifiers)
        absent = {c.id for c in view.characters if c.away or c.retired}
        assert not [p for p in view.prompts if p.character_id in absent and _is_of_step(p)]
        assert not absent & set(view.clock.spotlight_owed)

    def overhears_nothing(self, viewer, seat_id):
        """Of other seats' whispers and private notes."""
        play = self.play
        seen = [
            EntryView.of(viewer, play.entries[-1]),
            play.receipt(viewer),
            *every(viewer, "note"),
        ]
        assert private_markers(*seen) <= may_know(play.entries, seat_id)

    def holds_no_secret(self, viewer, view, refusals):
        play, entry = self.play, self.play.entries[-1]
        now, ever = in_the_open(viewer.game), self.ever_known[-1]
        kept = taken_as_rewards(viewer.game) & ever
        reads = [view, *(thing for kind in VIEWS for thing in every(viewer, kind))]
        assert _heard(*reads) <= now | kept
        said = "".join(each.model_dump_json() for each in reads)
        assert '"do":"reveal"' not in said and '"do":"counter"' not in said
        just_now = now | kept | in_the_open(play.states[-2].game)
        just_now |= taken_as_rewards(play.states[-2].game) & ever
        if entry.undoes is None:
            assert _heard(play.receipt(viewer), EntryView.of(viewer, entry)) <= just_now
        else:
            log = (EntryView.of(viewer, each) for each in play.entries)
            assert _heard(play.receipt(viewer), *log) <= ever
        # Only a Keeper writes effects, and the refusal of a circle names the things in it.
        heard = (r for r in refusals if all("circle" not in why.id for _, why in r.errors))
        problems = (ProblemView.of(refusal, viewer.words) for refusal in heard)
        assert _heard(*problems) <= self.ever_known[-2]


def _is_of_step(prompt):
    return prompt.lifetime == "blocking" and prompt.move_id is None


def _heard(*views):
    return markers(*(view.model_dump_json() for view in views))


def in_mid_story(seed):
    """A short run from an empty table would seldom reach a theory or a fourth Condition."""
    play = RandomPlay(seed, game_of(seed))
    keeper_id, first = play.state.table.keepers()[0].id, next(iter(play.state.game.characters))

    def send(name, **body):
        return play.commit(keeper_id, COMMANDS[name](**body)).result_id

    mystery = play.mystery()
    mystery["questions"] += [play.question(status="answered"), play.question(hidden=True)]
    send("present_mystery", mystery_id=send("create_mystery", title="The Dam", **mystery))
    while not play.state.game.counters:
        with suppress(Refusal):
            send("load_pack", pack=random_pack(play))
    send("create_tape", title="Sign-Off", status="found", fragments=[play.secret()])
    for text in AILMENTS[:3]:
        send("add_clue", text=text, status="found")
        send("add_condition", character_id=first, text=text)
    return play


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_every_version_of_a_random_campaign_is_sound(seed):
    play = in_mid_story(seed)
    watch = Watch(play)
    for _ in range(STEPS):
        watch.check(play.step())
    replay = Replay(new_state(), {entry.undoes for entry in play.entries}, {})
    assert [replay.take(entry) for entry in play.entries] == play.states[1:]
    undos = {entry.version: entry.undoes for entry in play.entries if entry.undoes}
    for last in {*undos, len(play.entries)}:
        undone = UndoneStretches({version: to for version, to in undos.items() if version <= last})
        standing = StandingReplay(new_state(), undone)
        states = [standing.take(entry) for entry in play.entries[:last]]
        assert states[-1] and all(each == play.states[each.version] for each in states if each)
    # Whatever play and edits have done to it, its pack loads elsewhere and comes out the same.
    pack = exported(play.viewer(play.state.table.keepers()[0].id))
    other = Table(ruleset=game_of(seed))
    load(other.keeper, pack)
    assert exported(other.keeper.viewer()) == pack
    print(f"seed {seed}: {STEPS} commands landed, {watch.tried} more were tried")


def test_a_few_random_campaigns_reach_every_type_of_event():
    missing, seeds = set(REACHABLE_EVENTS), iter(range(20))
    while missing and (seed := next(seeds, None)) is not None:
        entries = random_campaign(seed, 500, game_of(seed))
        missing -= {type(event) for entry in entries for event in entry.events}
    assert not missing


def test_a_seed_always_gives_the_same_campaign():
    assert random_campaign(7, 100) == random_campaign(7, 100)
