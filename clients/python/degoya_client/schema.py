# Generated from openapi/openapi.json by `datamodel-codegen`. Do not edit.

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class AbilityRule(TypedDict):
    id: str
    name: str
    text: str
    starting_value: int


class AbilityValueInput(TypedDict):
    id: str
    value: int


class AcceptInviteInput(TypedDict):
    code: str
    name: NotRequired[str | None]
    device_name: NotRequired[str]


class Acceptance(TypedDict):
    campaign_id: str
    seat_id: str
    token: str | None


class AcknowledgeXCardInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    x_card_ids: NotRequired[list[str] | None]


class ActionChoice(TypedDict):
    id: str
    label: str
    group: str | None
    needs_text: bool
    description: str | None
    warning: str | None
    short: str


class AddConditionInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: str
    locked: NotRequired[bool]
    helps: NotRequired[bool]


class AddNoteInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: str
    private: NotRequired[bool]
    about_id: NotRequired[str | None]


class Advancement(TypedDict):
    id: str
    text: str
    taken: bool


class AdvancementTaken(TypedDict):
    type: Literal["advancement_taken"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    advancement: str
    unmarked_item_ids: list[str]


class Approach(TypedDict):
    ability: str | None
    advantage: bool
    disadvantage: bool
    item_id: str | None
    condition_id: str | None
    modifier: int
    using: list[str]


class ArcTaken(TypedDict):
    type: Literal["arc_taken"]
    text: str
    secret: bool
    empty: bool
    part_ids: list[str]


class AwardXpInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    amount: NotRequired[int]


class BackedDown(TypedDict):
    type: Literal["backed_down"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str


class BigManAppeared(TypedDict):
    type: Literal["big_man_appeared"]
    text: str
    secret: bool
    empty: bool
    question_id: str
    question: str


class CampaignFinished(TypedDict):
    type: Literal["campaign_finished"]
    text: str
    secret: bool
    empty: bool


class CampaignReopened(TypedDict):
    type: Literal["campaign_reopened"]
    text: str
    secret: bool
    empty: bool


class CancelMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class CharacterHandedOver(TypedDict):
    type: Literal["character_handed_over"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    seat_id: str
    character: str
    seat: str


class CharacterRemoved(TypedDict):
    type: Literal["character_removed"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str


class CharacterStory(TypedDict):
    character_id: str
    name: str
    text: str


class Choice1(TypedDict):
    id: str
    label: str
    group: str | None
    needs_text: bool
    description: str | None
    warning: str | None


class ClockSet(TypedDict):
    type: Literal["clock_set"]
    text: str
    secret: bool
    empty: bool
    day: int
    session: int


class ClueFound(TypedDict):
    type: Literal["clue_found"]
    text: str
    secret: bool
    empty: bool
    clue_id: str
    clue: str
    mystery: str | None
    found_by: str | None
    arc: bool


class ClueMadeOrdinary(TypedDict):
    type: Literal["clue_made_ordinary"]
    text: str
    secret: bool
    empty: bool
    clue_id: str
    clue: str


class Condition(TypedDict):
    id: str
    character_id: str
    text: str
    locked: bool
    helps: bool
    can_clear: bool


class ConditionOverflowed(TypedDict):
    type: Literal["condition_overflowed"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    words: str


class CorrectMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    ability: NotRequired[str]
    modifier: NotRequired[int]


class CounterMoved(TypedDict):
    type: Literal["counter_moved"]
    text: str
    secret: bool
    empty: bool
    counter_id: str
    name: str
    before: int
    value: int


class CounterRevealed(TypedDict):
    type: Literal["counter_revealed"]
    text: str
    secret: bool
    empty: bool
    counter_id: str
    name: str
    value: int


class CreateAccountInput(TypedDict):
    name: str
    signup_key: NotRequired[str | None]
    device_name: NotRequired[str]


class DawnQuestionsMarked(TypedDict):
    type: Literal["dawn_questions_marked"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    dawn_questions: list[
        Literal[
            "mystery",
            "signals",
            "childhood",
            "vulnerability",
            "town",
            "monologue",
            "letting_go",
            "custom",
        ]
    ]
    dawn_question_ids: list[str]


class DenyDeviceRequestInput(TypedDict):
    user_code: str


class DismissPromptInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class EffectSkipped(TypedDict):
    type: Literal["effect_skipped"]
    text: str
    secret: bool
    empty: bool
    reason: str


class EffectTold(TypedDict):
    type: Literal["effect_told"]
    text: str
    secret: bool
    empty: bool
    words: str


class ElementRevealed(TypedDict):
    type: Literal["element_revealed"]
    text: str
    secret: bool
    empty: bool
    element_id: str
    mystery_id: str
    element_kind: Literal["threat", "danger", "location", "side_character", "moment"]
    name: str
    words: str
    question: str


class EndCampaignInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class EndSessionInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    notes: NotRequired[str | None]
    from_session: NotRequired[int | None]


class EpiloguesBegan(TypedDict):
    type: Literal["epilogues_began"]
    text: str
    secret: bool
    empty: bool


class EraseWordsInput(TypedDict):
    text: NotRequired[str | None]
    version: NotRequired[int | None]
    only: NotRequired[list[str] | None]


class ExplainLockoutInput(TypedDict):
    token: str
    campaign_id: str


class FaceCount(TypedDict):
    face: int
    count: int
    entered: int
    expected: float


class FailedDelivery(TypedDict):
    at: str
    version: int
    attempt: int
    cause: str
    status: int | None
    detail: str


class FieldError(TypedDict):
    field: str
    message: str


class FragmentsAssigned(TypedDict):
    type: Literal["fragments_assigned"]
    text: str
    secret: bool
    empty: bool
    tape_id: str
    title: str
    character_ids: list[str]
    characters: list[str]


class HouseRulesChanged(TypedDict):
    type: Literal["house_rules_changed"]
    text: str
    secret: bool
    empty: bool
    sections: list[str]


class ItemUsed(TypedDict):
    type: Literal["item_used"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    item_id: str
    item: str
    marked: bool


class ItemsUnmarked(TypedDict):
    type: Literal["items_unmarked"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    item_ids: list[str]


class JoinCampaignInput(TypedDict):
    name: str


class KeeperStoodIn(TypedDict):
    type: Literal["keeper_stood_in"]
    text: str
    secret: bool
    empty: bool
    seat_id: str
    seat: str
    character_id: str
    character: str


class Key(TypedDict):
    id: str
    name: str
    turned: bool
    can_turn: bool
    can_turn_freely: bool
    warning: str | None
    taken_by: str | None


class KeyGroup(TypedDict):
    id: str
    name: str
    ordered: bool


class KeyGroupRuleInput(TypedDict):
    id: str
    removed: NotRequired[bool]
    name: NotRequired[str]
    ordered: NotRequired[bool]
    quiet_exit: NotRequired[bool]


class KeyPledged(TypedDict):
    type: Literal["key_pledged"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str
    key_id: str


class KeyTurned(TypedDict):
    type: Literal["key_turned"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    key_id: str
    cause: Literal["roll", "condition", "cost", "choice"]
    key_mystery_id: str | None
    key_name: str | None


class KeysUnturned(TypedDict):
    type: Literal["keys_unturned"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    key_ids: list[str]


KnownAbility: TypeAlias = Literal[
    "composure", "presence", "reason", "sensitivity", "vitality"
]


KnownCommand: TypeAlias = Literal[
    "acknowledge_x_card",
    "add_boundary",
    "add_clue",
    "add_condition",
    "add_counter",
    "add_element",
    "add_imported_move",
    "add_item",
    "add_lore",
    "add_mystery_move",
    "add_note",
    "add_pasted_tapes",
    "add_question",
    "add_reward",
    "add_special_move",
    "advance_phase",
    "answer_prompt",
    "answer_question",
    "award_xp",
    "cancel_move",
    "change_picture",
    "correct_move",
    "create_campaign",
    "create_character",
    "create_mystery",
    "create_tape",
    "dismiss_prompt",
    "end_campaign",
    "end_session",
    "erase_words",
    "load_pack",
    "make_basic_move",
    "make_day_move",
    "make_meddling_move",
    "make_night_move",
    "make_nostalgic_move",
    "make_special_move",
    "move_counter",
    "move_own_counter",
    "play_x_card",
    "present_mystery",
    "pursue_opportunity",
    "reassign_fragment",
    "remove_boundary",
    "remove_character",
    "remove_clue",
    "remove_condition",
    "remove_counter",
    "remove_element",
    "remove_item",
    "remove_lore",
    "remove_mystery",
    "remove_mystery_move",
    "remove_note",
    "remove_question",
    "remove_reward",
    "remove_seat",
    "remove_special_move",
    "remove_tape",
    "reopen_campaign",
    "resolve_mystery",
    "restore_mystery_move",
    "restore_special_move",
    "reveal_clue",
    "reveal_counter",
    "reveal_element",
    "reveal_lore",
    "reveal_question",
    "reveal_tape",
    "roll_dice",
    "send_message",
    "take_arc",
    "take_move",
    "take_seat",
    "turn_character_key",
    "turn_key",
    "undo",
    "update_boundary",
    "update_campaign",
    "update_character",
    "update_clue",
    "update_condition",
    "update_counter",
    "update_element",
    "update_house_rules",
    "update_item",
    "update_lore",
    "update_mystery",
    "update_mystery_move",
    "update_note",
    "update_question",
    "update_reward",
    "update_rules",
    "update_seat",
    "update_special_move",
    "update_tape",
    "update_theory_draft",
    "use_pasted_wording",
    "void_move",
]


KnownProblemCode: TypeAlias = Literal[
    "action_gone",
    "advancement_needed",
    "already_critical",
    "already_revealed",
    "already_seated",
    "arc_taken",
    "campaign_ending",
    "campaign_finished",
    "campaign_not_ended",
    "character_absent",
    "clue_found",
    "clue_not_gathered",
    "condition_held",
    "condition_locked",
    "forbidden",
    "headers_too_large",
    "history_changed",
    "idempotency_mismatch",
    "insufficient_scope",
    "internal",
    "invalid",
    "item_marked",
    "joins_a_roll",
    "key_does_not_lift",
    "key_out_of_order",
    "key_pledged",
    "key_scene_owed",
    "key_taken",
    "key_turned",
    "last_keeper",
    "layer_closed",
    "limit_reached",
    "method_not_allowed",
    "move_locked",
    "move_not_pending",
    "move_pending",
    "move_taken",
    "mystery_not_active",
    "mystery_presented",
    "needs_confirmation",
    "no_arc",
    "no_clock",
    "no_dice",
    "no_opportunity",
    "no_such_move",
    "no_tape",
    "no_uses_left",
    "no_x_card",
    "nostalgia_spent",
    "not_enough_clues",
    "not_found",
    "not_in_playbook",
    "not_own_roll",
    "nothing_to_gain",
    "nothing_to_restore",
    "nothing_to_undo",
    "one_listener",
    "out_of_order",
    "pledges_missing",
    "prompt_closed",
    "question_closed",
    "rate_limited",
    "request_timeout",
    "retirement_closed",
    "roll_closed",
    "session_changed",
    "step_blocked",
    "step_changed",
    "still_secret",
    "strands_sheet",
    "suspended",
    "tape_needed",
    "tape_playing",
    "theory_pending",
    "too_large",
    "too_many_conditions",
    "too_many_keys",
    "too_many_mysteries",
    "unauthenticated",
    "unavailable",
    "version_conflict",
    "wrong_phase",
]


KnownPromptKind: TypeAlias = Literal[
    "advancement",
    "ask",
    "assign_fragments",
    "benefit",
    "bonus",
    "choice",
    "choose_questions",
    "clear_condition",
    "clue",
    "complication",
    "consent",
    "consequence",
    "dawn_questions",
    "describe",
    "end_scene",
    "epilogue",
    "expose",
    "farewell",
    "fragment",
    "go_on",
    "key_scene",
    "narrate_clue",
    "new_mystery",
    "night_plan",
    "opening_question",
    "paint_the_scene",
    "phase_move",
    "playbook",
    "pledge_key",
    "present_tape",
    "reaction",
    "reward",
    "risk",
    "scene",
    "tape_decision",
    "tape_vote",
    "turn_key",
    "worsen",
]


class LastingBegan(TypedDict):
    type: Literal["lasting_began"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str


class LoreRevealed(TypedDict):
    type: Literal["lore_revealed"]
    text: str
    secret: bool
    empty: bool
    lore_id: str
    words: str


class MakeNostalgicMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    character_id: NotRequired[str | None]
    listener_id: NotRequired[str | None]
    other_listener_ids: NotRequired[list[str]]
    thing: NotRequired[str | None]


class Match(TypedDict):
    word: str
    places: int


class Member(TypedDict):
    id: str
    seat_id: str
    name: str
    user_id: str | None
    created_at: str
    current: bool


class Message(TypedDict):
    id: str
    seat_id: str
    character_id: str | None
    element_id: str | None
    text: str
    to_seat_ids: list[str]


class MessageSent(TypedDict):
    type: Literal["message_sent"]
    text: str
    secret: bool
    empty: bool
    message_id: str
    seat_id: str
    seat: str
    speaker_id: str | None
    speaker_element_id: str | None
    speaker: str | None
    words: str
    to_seat_ids: list[str]
    to_seats: list[str]


class Metadata(TypedDict):
    namespace: str
    object_id: str
    value: Any
    revision: int


class MetadataKey(TypedDict):
    namespace: str
    object_id: str


class MissSpentClues(TypedDict):
    type: Literal["miss_spent_clues"]
    text: str
    secret: bool
    empty: bool
    question_id: str
    question: str
    spent_clue_ids: list[str]
    other_is_right: bool


class Modifier(TypedDict):
    source: str
    value: int


class MoveCancelled(TypedDict):
    type: Literal["move_cancelled"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str


class MoveCounterInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    amount: NotRequired[int]


class MoveLocked(TypedDict):
    type: Literal["move_locked"]
    text: str
    secret: bool
    empty: bool
    special_move_id: str
    name: str
    until: Literal["mystery_resolved", "session_end", "dawn", "restored"]


class MoveMade(TypedDict):
    type: Literal["move_made"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str
    move_kind: Literal["day", "night", "meddling", "nostalgic", "answer", "special"]
    rule_id: str | None
    words: str
    subject: str
    clues: list[str]
    move_name: str


class MoveOwnCounterInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    amount: NotRequired[int]


class MoveReadMarkInput(TypedDict):
    version: int
    rewind: NotRequired[bool]


class MoveRestored(TypedDict):
    type: Literal["move_restored"]
    text: str
    secret: bool
    empty: bool
    special_move_id: str
    name: str


class MysteryKey(TypedDict):
    id: str
    name: str
    text: str
    turned: bool
    can_turn: bool


class MysteryKeyBody(TypedDict):
    name: str
    text: str
    turned: bool


class MysteryKeyChangeInput(TypedDict):
    name: NotRequired[str]
    text: NotRequired[str | None]
    turned: NotRequired[bool]


class MysteryKeyInput(TypedDict):
    name: str
    text: NotRequired[str]
    turned: NotRequired[bool]


class MysteryPresented(TypedDict):
    type: Literal["mystery_presented"]
    text: str
    secret: bool
    empty: bool
    mystery_id: str
    title: str
    intro: str


class MysteryResolved(TypedDict):
    type: Literal["mystery_resolved"]
    text: str
    secret: bool
    empty: bool
    mystery_id: str
    title: str
    abandoned: bool


class NewAccount(TypedDict):
    id: str
    name: str
    token: str


class NewRecoveryCode(TypedDict):
    created_at: str | None
    code: str


class Note(TypedDict):
    id: str
    text: str
    private: bool
    about_id: str | None
    seat_id: str
    seat: str
    edited_by: str | None
    revision: int
    can_edit: bool
    can_remove: bool


class NoteRemoved(TypedDict):
    type: Literal["note_removed"]
    text: str
    secret: bool
    empty: bool
    note_id: str
    seat_id: str
    seat: str
    private: bool


class NoteWritten(TypedDict):
    type: Literal["note_written"]
    text: str
    secret: bool
    empty: bool
    note_id: str
    seat_id: str
    seat: str
    private: bool
    is_new: bool


class NotesWritten(TypedDict):
    type: Literal["notes_written"]
    text: str
    secret: bool
    empty: bool
    keeper_notes: str


class Odds(TypedDict):
    miss: float
    weak_hit: float
    strong_hit: float
    critical: float
    hit: float


class OpenedPrompt(TypedDict):
    id: str
    kind: str
    name: str
    lifetime: Literal["blocking", "narration", "debt"]
    to: Literal["keeper", "character"]
    character_id: str | None
    move_id: str | None
    opened_at: str
    text: str
    choices: list[Choice1]
    min_choices: int
    max_choices: int
    ordered: bool
    can_skip: bool
    needs_text: bool
    undone_text: str | None
    takes_roll: bool
    needs_ability: bool
    joinable_move_ids: list[str]
    can_answer: bool
    can_dismiss: bool
    character_name: str | None
    seat_ids: list[str]
    user_ids: list[str]


class OpeningQuestionAsked(TypedDict):
    type: Literal["opening_question_asked"]
    text: str
    secret: bool
    empty: bool
    mystery_id: str
    speaker_id: str | None
    speaker: str | None
    question: str


class PackContents(TypedDict):
    carried: list[str]
    left_behind: list[str]


class PackLoaded(TypedDict):
    type: Literal["pack_loaded"]
    text: str
    secret: bool
    empty: bool
    name: str
    part_ids: list[str]
    repeated: list[str]
    replaced: list[str]


class PartRemoved(TypedDict):
    type: Literal["part_removed"]
    text: str
    secret: bool
    empty: bool
    part: Literal[
        "boundary",
        "character",
        "condition",
        "item",
        "special_move",
        "mystery",
        "question",
        "reward",
        "element",
        "clue",
        "tape",
        "lore",
        "mystery_move",
        "counter",
    ]
    part_id: str
    caption: str
    owner: str | None


class PartUpdated(TypedDict):
    type: Literal["part_updated"]
    text: str
    secret: bool
    empty: bool
    part: Literal[
        "boundary",
        "character",
        "condition",
        "item",
        "special_move",
        "mystery",
        "question",
        "reward",
        "element",
        "clue",
        "tape",
        "lore",
        "mystery_move",
        "counter",
    ]
    part_id: str
    caption: str
    owner: str | None
    fields: list[str]


class Passage(TypedDict):
    id: str
    part: str
    name: str
    text: str
    secret: bool
    doubtful: bool
    moved: bool


class PasteExamples(TypedDict):
    mystery: str
    tapes: str
    rules: str


PatchOperation = TypedDict(
    "PatchOperation",
    {
        "op": Literal["add", "remove", "replace", "move"],
        "from": NotRequired[str],
        "path": str,
        "value": NotRequired[Any],
    },
)


class PhaseBegan(TypedDict):
    type: Literal["phase_began"]
    text: str
    secret: bool
    empty: bool
    day: int
    phase: str | Literal["dawn", "day", "dusk", "night"]


class PickReturned(TypedDict):
    type: Literal["pick_returned"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    owed_advancement: str | None


class Picture(TypedDict):
    id: str
    about_id: str
    seat_id: str
    media_type: str
    width: int
    height: int
    size: int
    can_remove: bool


class PictureChanged(TypedDict):
    type: Literal["picture_changed"]
    text: str
    secret: bool
    empty: bool
    seat_id: str
    seat: str
    about_id: str
    removed: bool


class PlainDie(TypedDict):
    sides: int
    face: int
    kept: bool
    subtracted: bool


class PlainRoll(TypedDict):
    id: str
    seat_id: str
    expression: str
    dice: list[int]
    details: list[PlainDie]
    modifier: int
    total: int
    comment: str
    secret: bool


class PlayXCardInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: NotRequired[str | None]


class PlaybookTaken(TypedDict):
    type: Literal["playbook_taken"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    playbook: str


class Pledge(TypedDict):
    character_id: str
    key_id: str


class PledgesVoided(TypedDict):
    type: Literal["pledges_voided"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_ids: list[str]
    characters: list[str]


class PresenceChanged(TypedDict):
    type: Literal["presence_changed"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    away: bool
    retired: bool


class PresentMysteryInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    character_id: NotRequired[str | None]


class PreviewDeviceRequestInput(TypedDict):
    user_code: str


class PreviewInviteInput(TypedDict):
    code: str


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: str
    detail: str
    overridable: bool
    errors: list[FieldError]


class Prompt(TypedDict):
    id: str
    kind: str
    name: str
    lifetime: Literal["blocking", "narration", "debt"]
    to: Literal["keeper", "character"]
    character_id: str | None
    move_id: str | None
    opened_at: str
    text: str
    choices: list[Choice1]
    min_choices: int
    max_choices: int
    ordered: bool
    can_skip: bool
    needs_text: bool
    undone_text: str | None
    takes_roll: bool
    needs_ability: bool
    joinable_move_ids: list[str]
    can_answer: bool
    can_dismiss: bool


class PromptAnswered(TypedDict):
    type: Literal["prompt_answered"]
    text: str
    secret: bool
    empty: bool
    prompt_id: str
    prompt_kind: str
    speaker_id: str | None
    speaker: str | None
    choices: list[str]
    words: str
    move_id: str


class PromptDismissed(TypedDict):
    type: Literal["prompt_dismissed"]
    text: str
    secret: bool
    empty: bool
    prompt_id: str
    prompt_kind: str
    speaker_id: str | None
    speaker: str | None
    move_id: str


class PursueOpportunityInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class PushKey(TypedDict):
    public_key: str


class PushSubscription(TypedDict):
    id: str
    host: str
    created_at: str
    paused: bool
    delivered_version: int


class PutMetadataInput(TypedDict):
    value: Any


class PutRefInput(TypedDict):
    campaign_id: NotRequired[str | None]
    data: NotRequired[str]


class QuestionAnswered(TypedDict):
    type: Literal["question_answered"]
    text: str
    secret: bool
    empty: bool
    question_id: str
    question: str
    answer: str
    opportunity: str
    spent_clue_ids: list[str]
    big_man: bool


class QuestionRevealed(TypedDict):
    type: Literal["question_revealed"]
    text: str
    secret: bool
    empty: bool
    question_id: str
    question: str
    complexity: int
    title: str


class ReadMark(TypedDict):
    version: int
    read_version: int
    unread: int
    whisper_waits: bool
    prompt_waits: bool


class ReassignFragmentInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    fragment: int
    character_id: str


class RecapLine(TypedDict):
    id: str
    text: str


class RecoverAccountInput(TypedDict):
    code: str
    device_name: NotRequired[str]


class RecoveryCode(TypedDict):
    created_at: str | None


class Ref(TypedDict):
    ref: str
    campaign_id: str
    data: str


class Removed(TypedDict):
    id: str


class ReopenCampaignInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class ResolveMysteryInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    abandoned: NotRequired[bool]


class RestoreMysteryMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class RestoreSpecialMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class RevealClueInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    settle: NotRequired[bool]
    found_by: NotRequired[str | None]


class RevealCounterInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class RevealElementInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class RevealLoreInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class RevealQuestionInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class RevealTapeInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class RevokeAccessInput(TypedDict):
    id: str
    preview: NotRequired[bool]


class RewardBody(TypedDict):
    text: str
    item: str | None


class RewardHeld(TypedDict):
    type: Literal["reward_held"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    mystery_id: str


class RewardTaken(TypedDict):
    type: Literal["reward_taken"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    reward_id: str
    reward: str


class Rewording(TypedDict):
    id: str
    text: str | None


class RewordingInput(TypedDict):
    id: str
    text: str | None


class RollDiceInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    expression: str
    secret: NotRequired[bool]


class RollSource(TypedDict):
    id: str
    kind: str
    name: str
    label: str


class RollVoided(TypedDict):
    type: Literal["roll_voided"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str


class Rule(TypedDict):
    id: str
    name: str
    text: str


class RuleLimits(TypedDict):
    xp_track: int
    ability_limit: int
    max_conditions: int
    max_active_mysteries: int
    electives: int
    usual_fragments: int


class RuleOverridden(TypedDict):
    type: Literal["rule_overridden"]
    text: str
    secret: bool
    empty: bool
    rule: str


class RulesReworded(TypedDict):
    type: Literal["rules_reworded"]
    text: str
    secret: bool
    empty: bool
    wording: list[Rewording]


class RulesetSummary(TypedDict):
    id: str
    name: str


class SceneFramed(TypedDict):
    type: Literal["scene_framed"]
    text: str
    secret: bool
    empty: bool
    character_ids: list[str]
    characters: list[str]


class Seat(TypedDict):
    id: str
    name: str
    label: str
    role: Literal["keeper", "player", "spectator"]
    user_ids: list[str]


class SeatPresence(TypedDict):
    seat_id: str
    here: bool
    last_seen_at: str | None


class SeatRemoved(TypedDict):
    type: Literal["seat_removed"]
    text: str
    secret: bool
    empty: bool
    seat_id: str
    seat: str
    heir_id: str


class SeatTaken(TypedDict):
    type: Literal["seat_taken"]
    text: str
    secret: bool
    empty: bool
    seat_id: str
    seat: str
    role: Literal["keeper", "player", "spectator"]


class SeatUpdated(TypedDict):
    type: Literal["seat_updated"]
    text: str
    secret: bool
    empty: bool
    seat_id: str
    seat: str
    role: Literal["keeper", "player", "spectator"]
    renamed_from: str | None
    role_changed: bool


class SendMessageInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: str
    character_id: NotRequired[str | None]
    element_id: NotRequired[str | None]
    to_seat_ids: NotRequired[list[str] | None]


class SessionEnded(TypedDict):
    type: Literal["session_ended"]
    text: str
    secret: bool
    empty: bool
    session: int
    words: str


class Settings(TypedDict):
    pace: Literal["guided", "quick", "post"]
    entered_dice: Literal["keeper", "anyone", "nobody"]
    enforce_phases: bool
    spend_clues: bool
    keys_per_roll: int | None
    nostalgic_per_phase: int | None
    open_join: bool
    group_nostalgia: bool
    odyssey_clues: bool


class SettingsInput(TypedDict):
    pace: NotRequired[Literal["guided", "quick", "post"]]
    entered_dice: NotRequired[Literal["keeper", "anyone", "nobody"]]
    enforce_phases: NotRequired[bool]
    spend_clues: NotRequired[bool]
    keys_per_roll: NotRequired[int | None]
    nostalgic_per_phase: NotRequired[int | None]
    open_join: NotRequired[bool]
    group_nostalgia: NotRequired[bool]
    odyssey_clues: NotRequired[bool]


class SheetLimits(TypedDict):
    xp_track: int
    ability_limit: int
    max_conditions: int
    electives: int


class SignOutElsewhereInput(TypedDict):
    preview: NotRequired[bool]
    whole_seat: NotRequired[bool]
    keep: NotRequired[list[str]]


class StartingAbility(TypedDict):
    id: Literal["vitality", "composure", "reason", "presence", "sensitivity"]
    name: str
    value: int


class StartingAbilityInput(TypedDict):
    id: Literal["vitality", "composure", "reason", "presence", "sensitivity"]
    value: int


class StepBegan(TypedDict):
    type: Literal["step_began"]
    text: str
    secret: bool
    empty: bool
    step: (
        str
        | Literal[
            "rewards",
            "dawn_questions",
            "choose_questions",
            "dawn_moves",
            "dawn_keys",
            "new_mystery",
            "day_play",
            "dusk_moves",
            "tape_vote",
            "night_plans",
            "dusk_keys",
            "present_tape",
            "night_play",
            "tape_fragment",
            "tape_scenes",
        ]
    )
    fragment: int | None


class StoryLine(TypedDict):
    kind: Literal["scene", "clue", "theory", "key", "mystery", "tape", "lore"]
    version: int
    text: str


class SubscribeToPushInput(TypedDict):
    endpoint: str
    public_key: str
    auth_secret: str
    site_host: NotRequired[str]


class TableErasure(TypedDict):
    campaign_id: str
    campaign_name: str | None
    is_last_keeper: bool
    has_shared_seat: bool
    with_preparation: bool
    places: int
    matches: list[Match]
    unlisted: int
    pictures: int
    webhooks: int


class TakeArcInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class TakeMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    catalogue_id: str


class TapeBody(TypedDict):
    title: str
    intro: str
    fragments: list[str]


class TapeDecided(TypedDict):
    type: Literal["tape_decided"]
    text: str
    secret: bool
    empty: bool
    watching: bool
    frame: str | None


class TapeFound(TypedDict):
    type: Literal["tape_found"]
    text: str
    secret: bool
    empty: bool
    tape_id: str
    title: str


class TapePresented(TypedDict):
    type: Literal["tape_presented"]
    text: str
    secret: bool
    empty: bool
    tape_id: str
    title: str
    intro: str
    fragments: list[str]


class TapeWatched(TypedDict):
    type: Literal["tape_watched"]
    text: str
    secret: bool
    empty: bool
    tape_id: str
    title: str


class Term(TypedDict):
    id: str
    text: str


class TheoryDraft(TypedDict):
    question_id: str
    theory: str
    clue_ids: list[str]
    modifier: int
    odds: Odds
    revision: int
    edited_by: str | None
    can_edit: bool


class TheoryDrafted(TypedDict):
    type: Literal["theory_drafted"]
    text: str
    secret: bool
    empty: bool
    seat_id: str
    seat: str
    question_id: str
    question: str
    returned: bool


class TheoryFailed(TypedDict):
    type: Literal["theory_failed"]
    text: str
    secret: bool
    empty: bool
    question_id: str
    question: str
    taken_back: bool
    returned_clue_ids: list[str]


class ThresholdReached(TypedDict):
    type: Literal["threshold_reached"]
    text: str
    secret: bool
    empty: bool
    counter_id: str
    name: str
    at: int
    words: str
    layer: int | None


class Token(TypedDict):
    id: str
    name: str
    created_at: str
    current: bool
    scopes: (
        list[Literal["read", "secrets", "play", "safety", "keep", "metadata", "admin"]]
        | None
    )
    campaign_id: str | None
    expires_at: str | None
    last_used_at: str | None
    client_id: str | None


class TurnCharacterKeyInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    key_id: str


class TurnKeyInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    key_id: str
    character_id: NotRequired[str | None]


class TurnableKey(TypedDict):
    character_id: str
    key_id: str
    name: str
    warning: str | None


class UndoInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    to_version: NotRequired[int | None]


class Undone(TypedDict):
    type: Literal["undone"]
    text: str
    secret: bool
    empty: bool
    to_version: int
    prompts_opened: list[str]
    prompts_closed: list[str]


class UpdateBoundaryInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    kind: NotRequired[Literal["line", "veil"]]
    text: NotRequired[str]


class UpdateCampaignInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: NotRequired[str]
    locale: NotRequired[Literal["en", "ru"]]
    settings: NotRequired[SettingsInput]
    keeper_notes: NotRequired[str | None]
    day: NotRequired[int]
    session: NotRequired[int]


class UpdateClueInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: NotRequired[str]
    status: NotRequired[Literal["prepared", "found", "spent"]]
    arc: NotRequired[bool]
    mystery_id: NotRequired[str | None]
    found_by: NotRequired[str | None]


class UpdateConditionInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: NotRequired[str]
    locked: NotRequired[bool]
    helps: NotRequired[bool]


class UpdateElementInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    kind: NotRequired[
        Literal["threat", "danger", "location", "side_character", "moment"]
    ]
    name: NotRequired[str | None]
    text: NotRequired[str | None]
    revealed: NotRequired[bool]
    question: NotRequired[str | None]
    keeper_notes: NotRequired[str | None]
    if_ignored: NotRequired[str | None]


class UpdateLoreInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: NotRequired[str]
    status: NotRequired[Literal["prepared", "found"]]


class UpdateNoteInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    revision: NotRequired[int | None]
    text: NotRequired[str]
    private: NotRequired[bool]
    about_id: NotRequired[str | None]


class UpdateRulesInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    wording: list[RewordingInput]


class UpdateSeatInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: NotRequired[str]
    role: NotRequired[Literal["keeper", "player", "spectator"]]


class UpdateTapeInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    title: NotRequired[str]
    frame: NotRequired[str | None]
    white: NotRequired[bool]
    intro: NotRequired[str | None]
    fragments: NotRequired[list[str]]
    status: NotRequired[Literal["prepared", "found", "playing", "watched"]]


class UpdateTheoryDraftInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    revision: NotRequired[int | None]
    theory: NotRequired[str | None]
    add_clue_ids: NotRequired[list[str]]
    remove_clue_ids: NotRequired[list[str]]


class UpdateWebhookInput(TypedDict):
    name: NotRequired[str | None]
    paused: NotRequired[bool]
    skip_backlog: NotRequired[bool]


class UsesRaised(TypedDict):
    type: Literal["uses_raised"]
    text: str
    secret: bool
    empty: bool
    special_move_id: str
    name: str
    uses: int


class VoidMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class WaitingPrompt(TypedDict):
    id: str
    kind: str
    name: str
    lifetime: Literal["blocking", "narration", "debt"]
    to: Literal["keeper", "character"]
    character_id: str | None
    move_id: str | None
    opened_at: str
    text: str
    choices: list[Choice1]
    min_choices: int
    max_choices: int
    ordered: bool
    can_skip: bool
    needs_text: bool
    undone_text: str | None
    takes_roll: bool
    needs_ability: bool
    joinable_move_ids: list[str]
    can_answer: bool
    can_dismiss: bool
    campaign_id: str
    campaign_name: str


class Wording(TypedDict):
    id: str
    text: str
    replaced: bool


class WordingChange(TypedDict):
    id: str
    name: str
    before: str
    after: str


class WordingEntry(TypedDict):
    id: str
    text: str


class WordsErased(TypedDict):
    type: Literal["words_erased"]
    text: str
    secret: bool
    empty: bool


class XCard(TypedDict):
    id: str
    text: str


class XCardPlayed(TypedDict):
    type: Literal["x_card_played"]
    text: str
    secret: bool
    empty: bool
    x_card_id: str | None
    words: str


class XCardsAcknowledged(TypedDict):
    type: Literal["x_cards_acknowledged"]
    text: str
    secret: bool
    empty: bool
    seat_id: str
    seat: str
    x_card_ids: list[str]


class XpGained(TypedDict):
    type: Literal["xp_gained"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    gained: int
    xp: int


class Ability(TypedDict):
    id: Literal["vitality", "composure", "reason", "presence", "sensitivity"]
    name: str
    value: int


class AbilityChanged(TypedDict):
    type: Literal["ability_changed"]
    text: str
    secret: bool
    empty: bool
    character_id: str
    character: str
    ability: Literal["vitality", "composure", "reason", "presence", "sensitivity"]
    value: int


class Access(TypedDict):
    id: str
    kind: Literal[
        "device",
        "plugin",
        "approval",
        "recovery_code",
        "device_link",
        "invite",
        "webhook",
        "member",
        "promotion",
    ]
    name: str
    current: bool
    ends_with: str | None
    campaign_id: str | None
    seat_id: str | None
    role: Literal["keeper", "player", "spectator"] | None
    scopes: (
        list[Literal["read", "secrets", "play", "safety", "keep", "metadata", "admin"]]
        | None
    )
    client_id: str | None
    created_at: str | None
    expires_at: str | None
    last_used_at: str | None


class Account(TypedDict):
    id: str
    name: str
    user_id: str | None
    scopes: (
        list[Literal["read", "secrets", "play", "safety", "keep", "metadata", "admin"]]
        | None
    )
    campaign_id: str | None


class ActionField(TypedDict):
    name: str
    label: str
    type: Literal["choice", "text", "number", "flag"]
    required: bool
    min: int | None
    max: int | None
    choices: list[ActionChoice]
    ordered: bool
    default: list[str] | str | int | bool | None
    minor: bool


class AddBoundaryInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    kind: Literal["line", "veil"]
    text: str


class AddClueInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: str
    status: NotRequired[Literal["prepared", "found", "spent"]]
    arc: NotRequired[bool]
    mystery_id: NotRequired[str | None]
    found_by: NotRequired[str | None]
    settle: NotRequired[bool]


class AddElementInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    kind: Literal["threat", "danger", "location", "side_character", "moment"]
    name: NotRequired[str]
    text: NotRequired[str]
    revealed: NotRequired[bool]
    question: NotRequired[str]
    keeper_notes: NotRequired[str]
    if_ignored: NotRequired[str]


class AddLoreInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: str
    status: NotRequired[Literal["prepared", "found"]]


class AdvancePhaseInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    from_step: NotRequired[
        str
        | Literal[
            "rewards",
            "dawn_questions",
            "choose_questions",
            "dawn_moves",
            "dawn_keys",
            "new_mystery",
            "day_play",
            "dusk_moves",
            "tape_vote",
            "night_plans",
            "dusk_keys",
            "present_tape",
            "night_play",
            "tape_fragment",
            "tape_scenes",
        ]
        | None
    ]
    to: NotRequired[
        str
        | Literal[
            "dawn",
            "day",
            "dusk",
            "night",
            "rewards",
            "dawn_questions",
            "choose_questions",
            "dawn_moves",
            "dawn_keys",
            "new_mystery",
            "day_play",
            "dusk_moves",
            "tape_vote",
            "night_plans",
            "dusk_keys",
            "present_tape",
            "night_play",
            "tape_fragment",
            "tape_scenes",
        ]
        | None
    ]


class AnswerComplicated(TypedDict):
    type: Literal["answer_complicated"]
    text: str
    secret: bool
    empty: bool
    question_id: str
    question: str
    twists: list[Literal["complication", "dangerous_opportunity"]]
    complication: str | None


class AnswerPromptInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    choices: NotRequired[list[str]]
    text: NotRequired[str | None]
    ability: NotRequired[str | None]
    advantage: NotRequired[bool]
    disadvantage: NotRequired[bool]
    item_id: NotRequired[str | None]
    condition_id: NotRequired[str | None]
    modifier: NotRequired[int]
    using: NotRequired[list[str]]
    dice: NotRequired[list[int] | None]
    automatic: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]


class AnswerQuestionInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    character_id: NotRequired[str | None]
    question_id: str
    theory: NotRequired[str | None]
    clue_ids: NotRequired[list[str]]
    dice: NotRequired[list[int] | None]
    automatic: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    using: NotRequired[list[str]]


class ApproveDeviceRequestInput(TypedDict):
    user_code: str
    campaign_id: str
    scopes: NotRequired[
        list[Literal["read", "secrets", "play", "safety", "keep", "metadata", "admin"]]
        | None
    ]
    expires_in: NotRequired[int | None]


class Boundary(TypedDict):
    id: str
    kind: Literal["line", "veil"]
    text: str


class CampaignStarted(TypedDict):
    type: Literal["campaign_started"]
    text: str
    secret: bool
    empty: bool
    name: str
    locale: Literal["en", "ru"]
    settings: Settings
    ruleset: str


class CampaignUpdated(TypedDict):
    type: Literal["campaign_updated"]
    text: str
    secret: bool
    empty: bool
    name: str
    locale: Literal["en", "ru"]
    settings: Settings


class CharacterStats(TypedDict):
    rolls: int
    dice: int
    faces: list[FaceCount]
    mean: float | None
    expected_mean: float
    character_id: str
    label: str


class Clock(TypedDict):
    day: int
    has_phases: bool
    phase: str | Literal["dawn", "day", "dusk", "night"]
    phase_name: str
    step: (
        str
        | Literal[
            "rewards",
            "dawn_questions",
            "choose_questions",
            "dawn_moves",
            "dawn_keys",
            "new_mystery",
            "day_play",
            "dusk_moves",
            "tape_vote",
            "night_plans",
            "dusk_keys",
            "present_tape",
            "night_play",
            "tape_fragment",
            "tape_scenes",
        ]
    )
    step_name: str
    session: int
    frame: str | None
    tape_id: str | None
    fragment: int | None
    spotlight: list[str]
    spotlight_owed: list[str]
    waiting_for: str
    can_advance: bool
    can_end_session: bool


class Clue(TypedDict):
    id: str
    secret: bool
    mystery_id: str | None
    text: str
    status: Literal["prepared", "found", "spent"]
    arc: bool
    found_by: str | None
    held_by: str | None
    can_reveal: bool


class ClueBody(TypedDict):
    text: str
    status: Literal["prepared", "found", "spent"]


class ClueInput(TypedDict):
    text: str
    status: NotRequired[Literal["prepared", "found", "spent"]]
    arc: NotRequired[bool]


class CreateCampaignInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: str
    locale: NotRequired[Literal["en", "ru"]]
    settings: NotRequired[SettingsInput]
    keeper_name: NotRequired[str | None]
    ruleset: NotRequired[str]
    signup_key: NotRequired[str | None]
    ruleset_file: NotRequired[dict[str, Any] | str | None]


class CreateInviteInput(TypedDict):
    role: NotRequired[Literal["keeper", "player", "spectator"]]
    seat_id: NotRequired[str | None]
    adds_device: NotRequired[bool | None]
    hours: NotRequired[int]


class CreateTapeInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    title: str
    frame: NotRequired[str | None]
    white: NotRequired[bool]
    intro: NotRequired[str]
    fragments: NotRequired[list[str]]
    status: NotRequired[Literal["prepared", "found", "playing", "watched"]]


class CreateTokenInput(TypedDict):
    name: NotRequired[str]
    scopes: NotRequired[
        list[Literal["read", "secrets", "play", "safety", "keep", "metadata", "admin"]]
        | None
    ]
    campaign_id: NotRequired[str | None]
    expires_in: NotRequired[int | None]


class CreateWebhookInput(TypedDict):
    url: str
    format: NotRequired[Literal["json", "discord"]]
    name: NotRequired[str]


class DawnQuestion(TypedDict):
    id: Literal[
        "mystery",
        "signals",
        "childhood",
        "vulnerability",
        "town",
        "monologue",
        "letting_go",
        "custom",
    ]
    question_id: str
    text: str
    marked: bool
    elective: bool


class DawnQuestionRuleInput(TypedDict):
    id: str
    removed: NotRequired[bool]
    text: NotRequired[str]
    marked: NotRequired[Literal["elective", "always", "granted", "automatic"]]
    yes_if: NotRequired[Literal["mystery_resolved", "question_answered"]]


class DoActionInput(TypedDict):
    values: NotRequired[dict[str, Any]]
    dice: NotRequired[list[int] | None]
    automatic: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    force: NotRequired[bool]
    ask_first: NotRequired[bool]


class Element(TypedDict):
    id: str
    secret: bool
    mystery_id: str
    kind: Literal["threat", "danger", "location", "side_character", "moment"]
    name: str
    text: str
    revealed: bool
    question: str
    keeper_notes: str | None
    if_ignored: str | None
    can_reveal: bool


class ElementBody(TypedDict):
    kind: Literal["threat", "danger", "location", "side_character", "moment"]
    name: str
    text: str
    question: str
    keeper_notes: str
    if_ignored: str
    revealed: bool


class ElementInput(TypedDict):
    kind: Literal["threat", "danger", "location", "side_character", "moment"]
    name: NotRequired[str]
    text: NotRequired[str]
    revealed: NotRequired[bool]
    question: NotRequired[str]
    keeper_notes: NotRequired[str]
    if_ignored: NotRequired[str]


class Erasure(TypedDict):
    places: int | None
    matches: NotRequired[list[Match] | None]
    unlisted: NotRequired[int | None]


class GrantedEffect(TypedDict):
    on: (
        Literal[
            "taken",
            "used",
            "roll",
            "miss",
            "weak_hit",
            "strong_hit",
            "critical",
            "hit",
            "session_start",
            "nostalgic",
            "held",
        ]
        | None
    )
    do: Literal[
        "ability",
        "item",
        "clue",
        "tape",
        "xp",
        "condition",
        "advantage",
        "disadvantage",
        "tier",
        "roll_with",
        "clear_condition",
        "unmark_items",
        "dawn_question",
        "retire",
        "unseen",
        "move",
        "latchkey_move",
        "lock",
        "key",
        "allow_key",
        "waive_key",
        "uses",
        "restore",
        "or_ability",
        "keep_conditions",
        "after_frame",
        "lose_item",
        "ask",
        "tell",
        "reveal",
        "counter",
        "white_tape",
        "own_counter",
        "teach",
        "unturn_key",
        "layer",
        "lower_layers",
        "use_arc_clue",
        "ordinary_clue",
    ]
    who: Literal["self", "partner", "everyone", "other"] | None
    after_key: str | None
    if_held: str | None
    option: str | None
    picks: int | None
    optional: bool
    moves: list[Literal["day", "night", "meddling", "nostalgic", "answer", "special"]]
    always: list[str]
    if_ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    needed: bool
    lasts: str | None
    id: str | None
    name: str | None
    text: str | None
    ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    amount: int | None
    tier: Literal["miss", "weak_hit", "strong_hit", "critical"] | None
    by: Literal["keeper", "character"] | None
    unattached: bool
    arc: bool
    reusable: bool
    locked: bool
    helps: bool
    or_key: bool
    until: Literal["mystery_resolved", "session_end", "dawn", "restored"] | None
    uses: int | None
    per: Literal["session", "day", "mystery", "campaign"] | None
    shared: bool


class GrantedEffectInput(TypedDict):
    on: NotRequired[
        Literal[
            "taken",
            "used",
            "roll",
            "miss",
            "weak_hit",
            "strong_hit",
            "critical",
            "hit",
            "session_start",
            "nostalgic",
            "held",
        ]
        | None
    ]
    do: Literal[
        "ability",
        "item",
        "clue",
        "tape",
        "xp",
        "condition",
        "advantage",
        "disadvantage",
        "tier",
        "roll_with",
        "clear_condition",
        "unmark_items",
        "dawn_question",
        "retire",
        "unseen",
        "move",
        "latchkey_move",
        "lock",
        "key",
        "allow_key",
        "waive_key",
        "uses",
        "restore",
        "or_ability",
        "keep_conditions",
        "after_frame",
        "lose_item",
        "ask",
        "tell",
        "reveal",
        "counter",
        "white_tape",
        "own_counter",
        "teach",
        "unturn_key",
        "layer",
        "lower_layers",
        "use_arc_clue",
        "ordinary_clue",
    ]
    who: NotRequired[Literal["self", "partner", "everyone", "other"] | None]
    after_key: NotRequired[str | None]
    if_held: NotRequired[str | None]
    option: NotRequired[str | None]
    picks: NotRequired[int | None]
    optional: NotRequired[bool]
    moves: NotRequired[
        list[Literal["day", "night", "meddling", "nostalgic", "answer", "special"]]
    ]
    always: NotRequired[list[str]]
    if_ability: NotRequired[
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    ]
    needed: NotRequired[bool]
    lasts: NotRequired[str | None]
    id: NotRequired[str | None]
    name: NotRequired[str | None]
    text: NotRequired[str | None]
    ability: NotRequired[
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    ]
    amount: NotRequired[int | None]
    tier: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    by: NotRequired[Literal["keeper", "character"] | None]
    unattached: NotRequired[bool]
    arc: NotRequired[bool]
    reusable: NotRequired[bool]
    locked: NotRequired[bool]
    helps: NotRequired[bool]
    or_key: NotRequired[bool]
    until: NotRequired[
        Literal["mystery_resolved", "session_end", "dawn", "restored"] | None
    ]
    uses: NotRequired[int | None]
    per: NotRequired[Literal["session", "day", "mystery", "campaign"] | None]
    shared: NotRequired[bool]


class Invite(TypedDict):
    id: str
    role: Literal["keeper", "player", "spectator"]
    seat_id: str | None
    adds_device: bool
    created_at: str
    expires_at: str


class InvitePreview(TypedDict):
    campaign_id: str
    campaign_name: str
    role: Literal["keeper", "player", "spectator"]
    seat_id: str | None
    seat_name: str | None
    adds_device: bool


class Lockout(TypedDict):
    cause: (
        Literal[
            "revoked", "signed_out", "evicted", "left", "removed", "no_seat", "unknown"
        ]
        | None
    )


class Lore(TypedDict):
    id: str
    secret: bool
    text: str
    status: Literal["prepared", "found"]
    can_reveal: bool


class MakeBasicMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    ability: NotRequired[str | None]
    advantage: NotRequired[bool]
    disadvantage: NotRequired[bool]
    item_id: NotRequired[str | None]
    condition_id: NotRequired[str | None]
    modifier: NotRequired[int]
    using: NotRequired[list[str]]
    dice: NotRequired[list[int] | None]
    automatic: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    rule_id: str
    character_id: NotRequired[str | None]
    text: NotRequired[str | None]
    listener_ids: NotRequired[list[str]]
    question_id: NotRequired[str | None]
    clue_ids: NotRequired[list[str]]


class MakeDayMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    ability: NotRequired[str | None]
    advantage: NotRequired[bool]
    disadvantage: NotRequired[bool]
    item_id: NotRequired[str | None]
    condition_id: NotRequired[str | None]
    modifier: NotRequired[int]
    using: NotRequired[list[str]]
    dice: NotRequired[list[int] | None]
    automatic: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    character_id: NotRequired[str | None]
    fear: NotRequired[str | None]


class MakeMeddlingMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    ability: NotRequired[str | None]
    advantage: NotRequired[bool]
    disadvantage: NotRequired[bool]
    item_id: NotRequired[str | None]
    condition_id: NotRequired[str | None]
    modifier: NotRequired[int]
    using: NotRequired[list[str]]
    dice: NotRequired[list[int] | None]
    automatic: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    character_id: NotRequired[str | None]
    description: NotRequired[str | None]


class MakeNightMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    ability: NotRequired[str | None]
    advantage: NotRequired[bool]
    disadvantage: NotRequired[bool]
    item_id: NotRequired[str | None]
    condition_id: NotRequired[str | None]
    modifier: NotRequired[int]
    using: NotRequired[list[str]]
    dice: NotRequired[list[int] | None]
    automatic: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    character_id: NotRequired[str | None]
    fear: NotRequired[str | None]


class MakeSpecialMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    ability: NotRequired[str | None]
    advantage: NotRequired[bool]
    disadvantage: NotRequired[bool]
    item_id: NotRequired[str | None]
    condition_id: NotRequired[str | None]
    modifier: NotRequired[int]
    using: NotRequired[list[str]]
    dice: NotRequired[list[int] | None]
    automatic: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    character_id: NotRequired[str | None]
    special_move_id: str
    description: NotRequired[str | None]


class MoveOdds(TypedDict):
    miss: float
    weak_hit: float
    strong_hit: float
    critical: float
    hit: float
    modifier: int
    mode: Literal["normal", "advantage", "disadvantage"]
    ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    automatic: Literal["miss", "weak_hit", "strong_hit", "critical"] | None
    sources: list[RollSource]


class MoveRule(TypedDict):
    id: str
    name: str
    text: str
    kind: Literal["day", "night", "meddling", "nostalgic", "answer", "special"]
    flow: Literal["roll", "hear_worse", "share", "theorise", "declare"] | None
    states: str | None
    ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    phase_ids: list[str]
    uses: int | None
    per: Literal["session", "day", "mystery", "campaign"] | None
    proves_other_answer: bool
    outcomes: list[Rule]


class NewInvite(TypedDict):
    id: str
    role: Literal["keeper", "player", "spectator"]
    seat_id: str | None
    adds_device: bool
    created_at: str
    expires_at: str
    code: str


class NewToken(TypedDict):
    id: str
    name: str
    created_at: str
    current: bool
    scopes: (
        list[Literal["read", "secrets", "play", "safety", "keep", "metadata", "admin"]]
        | None
    )
    campaign_id: str | None
    expires_at: str | None
    last_used_at: str | None
    client_id: str | None
    token: str


class NewWebhook(TypedDict):
    id: str
    name: str
    format: Literal["json", "discord"]
    host: str
    seat_id: str
    created_at: str
    paused: bool
    paused_because: str | None
    delivered_version: int
    attempts: int
    retry_at: str | None
    url: str
    secret: str | None


class OpportunityPursued(TypedDict):
    type: Literal["opportunity_pursued"]
    text: str
    secret: bool
    empty: bool
    question_id: str
    question: str
    twists: list[Literal["complication", "dangerous_opportunity"]]
    complication: str | None
    opportunity: str


class Outcome(TypedDict):
    tier: Literal["miss", "weak_hit", "strong_hit", "critical"]
    text: str
    clues: int


class OutcomeInput(TypedDict):
    tier: Literal["miss", "weak_hit", "strong_hit", "critical"]
    text: NotRequired[str]
    clues: NotRequired[int]


class OutcomeReached(TypedDict):
    type: Literal["outcome_reached"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str
    tier: Literal["miss", "weak_hit", "strong_hit", "critical"]
    words: str


class PartAdded(TypedDict):
    type: Literal["part_added"]
    text: str
    secret: bool
    empty: bool
    part: Literal[
        "boundary",
        "character",
        "condition",
        "item",
        "special_move",
        "mystery",
        "question",
        "reward",
        "element",
        "clue",
        "tape",
        "lore",
        "mystery_move",
        "counter",
    ]
    part_id: str
    caption: str
    owner: str | None


class Permission(TypedDict):
    scope: Literal["read", "secrets", "play", "safety", "keep", "metadata", "admin"]
    text: str


class PersonErasure(TypedDict):
    tables: list[TableErasure]


class PhaseRule(TypedDict):
    id: str
    name: str
    text: str
    steps: list[Rule]


class Place(TypedDict):
    seat_id: str | None
    role: Literal["keeper", "player", "spectator"]


class PlainDiceRolled(TypedDict):
    type: Literal["plain_dice_rolled"]
    text: str
    secret: bool
    empty: bool
    roll_id: str
    seat_id: str
    seat: str
    expression: str
    dice: list[PlainDie]
    modifier: int
    total: int
    comment: str


class Playbook(TypedDict):
    id: str
    name: str
    text: str
    abilities: list[StartingAbility]
    starting_move_ids: list[str]
    move_ids: list[str]
    key_ids: list[str]
    dawn_question_ids: list[str]
    elective_ids: list[str]
    advancement_ids: list[str]
    limits: SheetLimits
    played_by: list[str]


class Presence(TypedDict):
    seats: list[SeatPresence]


class QuestionBody(TypedDict):
    text: str
    complexity: int
    opportunity: str
    hidden: bool
    status: Literal["open", "answered", "pursued"]
    answer: str | None


class Roll(TypedDict):
    dice: list[int]
    kept: list[int]
    mode: Literal["normal", "advantage", "disadvantage"]
    ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    modifiers: list[Modifier]
    total: int | None
    rolled_tier: Literal["miss", "weak_hit", "strong_hit", "critical"]
    tier: Literal["miss", "weak_hit", "strong_hit", "critical"]
    entered: bool
    keys: list[str]
    sources: list[RollSource]


class RollCorrected(TypedDict):
    type: Literal["roll_corrected"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str
    roll: Roll


class RollLifted(TypedDict):
    type: Literal["roll_lifted"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str
    roll: Roll


class SessionStory(TypedDict):
    session: int
    title: str
    lines: list[StoryLine]
    notes: list[str]


class SetMyWebhookInput(TypedDict):
    url: str
    format: NotRequired[Literal["json", "discord"]]
    name: NotRequired[str]


class Stats(TypedDict):
    rolls: int
    dice: int
    faces: list[FaceCount]
    mean: float | None
    expected_mean: float
    characters: list[CharacterStats]


class Tape(TypedDict):
    id: str
    secret: bool
    title: str
    status: Literal["prepared", "found", "playing", "watched"]
    frame: str | None
    white: bool
    intro: str | None
    fragments: list[str]
    narrator_ids: list[str]
    can_reveal: bool


class Webhook(TypedDict):
    id: str
    name: str
    format: Literal["json", "discord"]
    host: str
    seat_id: str
    created_at: str
    paused: bool
    paused_because: str | None
    delivered_version: int
    attempts: int
    retry_at: str | None


class WordingBody(TypedDict):
    wording: list[WordingEntry]


class Action(TypedDict):
    id: str
    kind: Literal[
        "prompt",
        "key",
        "move",
        "theory",
        "character",
        "clock",
        "keeper",
        "talk",
        "safety",
        "undo",
        "end",
    ]
    command: str
    label: str
    short_label: str
    text: str
    warning: str | None
    priority: Literal["waiting", "usual", "aside"]
    private: bool
    barred: bool
    character_id: str | None
    character_name: str | None
    move_id: str | None
    prompt_id: str | None
    subject_id: str | None
    odds_query: str | None
    takes_dice: bool
    fields: list[ActionField]


class ActionList(TypedDict):
    version: int
    actions: list[Action]


class CampaignSummary(TypedDict):
    version: int
    read_version: int
    unread: int
    whisper_waits: bool
    prompt_waits: bool
    id: str
    name: str
    locale: Literal["en", "ru"]
    ruleset: str
    status: Literal["playing", "finished"]
    ruleset_name: str
    has_own_ruleset: bool
    me: Place
    clock: Clock
    deleted_at: str | None


class DeviceRequest(TypedDict):
    client_id: str
    warning: str
    permissions: list[Permission]
    expires_at: str


class DiceRolled(TypedDict):
    type: Literal["dice_rolled"]
    text: str
    secret: bool
    empty: bool
    move_id: str
    character_id: str
    character: str
    roll: Roll
    move_kind: Literal["day", "night", "meddling", "nostalgic", "answer", "special"]
    clue_ids: list[str]


class Effect(TypedDict):
    on: (
        Literal[
            "taken",
            "used",
            "roll",
            "miss",
            "weak_hit",
            "strong_hit",
            "critical",
            "hit",
            "session_start",
            "nostalgic",
            "held",
        ]
        | None
    )
    do: Literal[
        "ability",
        "item",
        "clue",
        "tape",
        "xp",
        "condition",
        "advantage",
        "disadvantage",
        "tier",
        "roll_with",
        "clear_condition",
        "unmark_items",
        "dawn_question",
        "retire",
        "unseen",
        "move",
        "latchkey_move",
        "lock",
        "key",
        "allow_key",
        "waive_key",
        "uses",
        "restore",
        "or_ability",
        "keep_conditions",
        "after_frame",
        "lose_item",
        "ask",
        "tell",
        "reveal",
        "counter",
        "white_tape",
        "own_counter",
        "teach",
        "unturn_key",
        "layer",
        "lower_layers",
        "use_arc_clue",
        "ordinary_clue",
    ]
    who: Literal["self", "partner", "everyone", "other"] | None
    after_key: str | None
    if_held: str | None
    option: str | None
    picks: int | None
    optional: bool
    moves: list[Literal["day", "night", "meddling", "nostalgic", "answer", "special"]]
    always: list[str]
    if_ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    needed: bool
    lasts: str | None
    id: str | None
    name: str | None
    text: str | None
    ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    amount: int | None
    tier: Literal["miss", "weak_hit", "strong_hit", "critical"] | None
    by: Literal["keeper", "character"] | None
    unattached: bool
    arc: bool
    reusable: bool
    locked: bool
    helps: bool
    or_key: bool
    until: Literal["mystery_resolved", "session_end", "dawn", "restored"] | None
    uses: int | None
    per: Literal["session", "day", "mystery", "campaign"] | None
    shared: bool
    effects: list[GrantedEffect]


class EffectInput(TypedDict):
    on: NotRequired[
        Literal[
            "taken",
            "used",
            "roll",
            "miss",
            "weak_hit",
            "strong_hit",
            "critical",
            "hit",
            "session_start",
            "nostalgic",
            "held",
        ]
        | None
    ]
    do: Literal[
        "ability",
        "item",
        "clue",
        "tape",
        "xp",
        "condition",
        "advantage",
        "disadvantage",
        "tier",
        "roll_with",
        "clear_condition",
        "unmark_items",
        "dawn_question",
        "retire",
        "unseen",
        "move",
        "latchkey_move",
        "lock",
        "key",
        "allow_key",
        "waive_key",
        "uses",
        "restore",
        "or_ability",
        "keep_conditions",
        "after_frame",
        "lose_item",
        "ask",
        "tell",
        "reveal",
        "counter",
        "white_tape",
        "own_counter",
        "teach",
        "unturn_key",
        "layer",
        "lower_layers",
        "use_arc_clue",
        "ordinary_clue",
    ]
    who: NotRequired[Literal["self", "partner", "everyone", "other"] | None]
    after_key: NotRequired[str | None]
    if_held: NotRequired[str | None]
    option: NotRequired[str | None]
    picks: NotRequired[int | None]
    optional: NotRequired[bool]
    moves: NotRequired[
        list[Literal["day", "night", "meddling", "nostalgic", "answer", "special"]]
    ]
    always: NotRequired[list[str]]
    if_ability: NotRequired[
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    ]
    needed: NotRequired[bool]
    lasts: NotRequired[str | None]
    id: NotRequired[str | None]
    name: NotRequired[str | None]
    text: NotRequired[str | None]
    ability: NotRequired[
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    ]
    amount: NotRequired[int | None]
    tier: NotRequired[Literal["miss", "weak_hit", "strong_hit", "critical"] | None]
    by: NotRequired[Literal["keeper", "character"] | None]
    unattached: NotRequired[bool]
    arc: NotRequired[bool]
    reusable: NotRequired[bool]
    locked: NotRequired[bool]
    helps: NotRequired[bool]
    or_key: NotRequired[bool]
    until: NotRequired[
        Literal["mystery_resolved", "session_end", "dawn", "restored"] | None
    ]
    uses: NotRequired[int | None]
    per: NotRequired[Literal["session", "day", "mystery", "campaign"] | None]
    shared: NotRequired[bool]
    effects: NotRequired[list[GrantedEffectInput]]


class Item(TypedDict):
    id: str
    character_id: str
    name: str
    marked: bool
    reusable: bool
    effects: list[Effect]
    can_use: bool


class ItemInput(TypedDict):
    name: str
    reusable: NotRequired[bool]
    marked: NotRequired[bool]
    effects: NotRequired[list[EffectInput]]


class ItemReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Item | None


class KeyRule(TypedDict):
    id: str
    name: str
    text: str
    group: str
    group_id: str
    effects: list[Effect]


class KeyRuleInput(TypedDict):
    id: str
    removed: NotRequired[bool]
    name: NotRequired[str]
    text: NotRequired[str]
    group: NotRequired[str]
    exclusive: NotRequired[bool]
    effects: NotRequired[list[EffectInput]]


class LatchkeyMove(TypedDict):
    id: str
    name: str
    text: str
    catalogue_id: str
    ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    outcomes: list[Outcome]
    timing: str | Literal["dawn", "dusk"] | None
    only_in: str | Literal["dawn", "day", "dusk", "night"] | None
    uses: int | None
    per: Literal["session", "day", "mystery", "campaign"] | None
    effects: list[Effect]
    taken_by: str | None


class LoreReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Lore | None


class MessageReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Message | None


class Move(TypedDict):
    id: str
    kind: Literal["day", "night", "meddling", "nostalgic", "answer", "special"]
    rule_id: str | None
    name: str
    character_id: str
    status: Literal["pending", "rolled", "backed_down", "cancelled", "done", "voided"]
    fear: str | None
    description: str | None
    thing: str | None
    theory: str | None
    listener_id: str | None
    other_listener_ids: list[str]
    question_id: str | None
    clue_ids: list[str]
    special_move_id: str | None
    approach: Approach | None
    roll: Roll | None
    pledges: list[Pledge]
    turnable_keys: list[TurnableKey]
    can_turn_key: bool
    can_cancel: bool
    can_correct: bool
    can_void: bool


class MoveReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Move | None


class MoveRuleInput(TypedDict):
    id: str
    removed: NotRequired[bool]
    name: NotRequired[str]
    text: NotRequired[str]
    latchkey: NotRequired[bool]
    exclusive: NotRequired[bool]
    ability: NotRequired[
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    ]
    outcomes: NotRequired[list[OutcomeInput]]
    timing: NotRequired[str | Literal["dawn", "dusk"] | None]
    only_in: NotRequired[str | Literal["dawn", "day", "dusk", "night"] | None]
    uses: NotRequired[int | None]
    per: NotRequired[Literal["session", "day", "mystery", "campaign"] | None]
    shared: NotRequired[bool]
    everyone: NotRequired[bool]
    effects: NotRequired[list[EffectInput]]


class MysteryBody(TypedDict):
    title: str
    intro: str
    opening_question: str
    key: MysteryKeyBody | None
    status: Literal["prepared", "active", "resolved", "abandoned"]
    campaign_arc: bool
    keeper_notes: str
    questions: list[QuestionBody]
    clues: list[ClueBody]
    rewards: list[RewardBody]
    elements: list[ElementBody]


class MysteryMove(TypedDict):
    id: str
    secret: bool
    mystery_id: str
    name: str
    text: str
    ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    outcomes: list[Outcome]
    uses: int | None
    per: Literal["session", "day", "mystery", "campaign"] | None
    uses_left: int | None
    only_in: str | Literal["dawn", "day", "dusk", "night"] | None
    effects: list[Effect]
    locked_until: Literal["mystery_resolved", "session_end", "dawn", "restored"] | None
    character_ids: list[str]
    can_use: bool
    can_restore: bool


class MysteryMoveInput(TypedDict):
    name: str
    text: NotRequired[str]
    ability: NotRequired[str | None]
    outcomes: NotRequired[list[OutcomeInput]]
    uses: NotRequired[int | None]
    per: NotRequired[Literal["session", "day", "mystery", "campaign"] | None]
    only_in: NotRequired[str | Literal["dawn", "day", "dusk", "night"] | None]
    effects: NotRequired[list[EffectInput]]


class MysteryMoveReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: MysteryMove | None


class NoteReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Note | None


class PlainRollReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: PlainRoll | None


class PlaybookRuleInput(TypedDict):
    id: str
    removed: NotRequired[bool]
    name: NotRequired[str]
    text: NotRequired[str]
    group: NotRequired[str]
    starting_abilities: NotRequired[list[StartingAbilityInput]]
    starting_moves: NotRequired[list[str]]
    moves: NotRequired[list[str]]
    free_move: NotRequired[bool]
    keys: NotRequired[list[str]]
    dawn_questions: NotRequired[list[str]]
    advancements: NotRequired[list[str]]
    effects: NotRequired[list[EffectInput]]
    xp_track: NotRequired[int | None]
    ability_limit: NotRequired[int | None]
    max_conditions: NotRequired[int | None]
    electives: NotRequired[int | None]


class Question(TypedDict):
    id: str
    secret: bool
    mystery_id: str
    text: str
    complexity: int
    opportunity: str
    either_or: bool
    hidden: bool
    status: Literal["open", "answered", "pursued"]
    answer: str | None
    twists: list[Literal["complication", "dangerous_opportunity"]]
    complication: str | None
    big_man: bool
    clues_needed: int
    clues_gathered: int
    gathered_clue_ids: list[str]
    effects: list[Effect]
    can_answer: bool
    can_pursue: bool
    can_reveal: bool


class QuestionInput(TypedDict):
    text: str
    complexity: int
    opportunity: NotRequired[str]
    either_or: NotRequired[bool]
    hidden: NotRequired[bool]
    status: NotRequired[Literal["open", "answered", "pursued"]]
    answer: NotRequired[str | None]
    effects: NotRequired[list[EffectInput]]


class QuestionReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Question | None


class Recap(TypedDict):
    title: str
    session: int | None
    notes: list[str]
    mysteries_presented: list[RecapLine]
    clues_found: list[RecapLine]
    questions_answered: list[RecapLine]
    mysteries_closed: list[RecapLine]
    keys_turned: list[RecapLine]
    tapes_watched: list[RecapLine]
    lore_learned: list[RecapLine]
    still_open: list[RecapLine]
    cast: list[CharacterStory]
    sessions: list[SessionStory]
    epilogues: list[CharacterStory]
    markdown: str


class RemovedReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Removed | None


class Reward(TypedDict):
    id: str
    secret: bool
    mystery_id: str
    text: str
    item: str | None
    effects: list[Effect]


class RewardInput(TypedDict):
    text: str
    item: NotRequired[str | None]
    effects: NotRequired[list[EffectInput]]


class RewardReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Reward | None


class Rules(TypedDict):
    ruleset: str
    name: str
    limits: RuleLimits
    moves: list[MoveRule]
    latchkey_moves: list[LatchkeyMove]
    tiers: list[Term]
    abilities: list[AbilityRule]
    keys: list[KeyRule]
    key_groups: list[KeyGroup]
    dawn_questions: list[Term]
    elective_ids: list[str]
    advancements: list[Term]
    playbooks: list[Playbook]
    phases: list[PhaseRule]
    frames: list[Term]
    wording: list[Wording]
    nouns: list[Term]


class RulesImportReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Rules | None
    changes: list[WordingChange]
    body: WordingBody
    warnings: list[str]


class RulesReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Rules | None


class RulesetCheck(TypedDict):
    name: str
    languages: list[Literal["en", "ru"]]
    warnings: list[str]
    rules: Rules


class SeatReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Seat | None


class SpecialMove(TypedDict):
    id: str
    character_id: str
    name: str
    text: str
    ability: (
        Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    )
    outcomes: list[Outcome]
    timing: str | Literal["dawn", "dusk"] | None
    uses: int | None
    per: Literal["session", "day", "mystery", "campaign"] | None
    uses_left: int | None
    catalogue_id: str | None
    only_in: str | Literal["dawn", "day", "dusk", "night"] | None
    effects: list[Effect]
    locked_until: Literal["mystery_resolved", "session_end", "dawn", "restored"] | None
    shared: bool
    joins: list[Literal["day", "night", "meddling", "nostalgic", "answer", "special"]]
    can_use: bool
    can_join: bool
    can_restore: bool


class SpecialMoveReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: SpecialMove | None


class TapeImportReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Tape | None
    tapes: list[Tape]
    bodies: list[TapeBody]
    passages: list[Passage]
    warnings: list[str]


class TapeReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Tape | None


class TheoryDraftReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: TheoryDraft | None


class Threshold(TypedDict):
    at: int
    fired: bool
    text: str | None
    effects: list[Effect]
    repeats: bool
    layer: int | None


class ThresholdInput(TypedDict):
    at: int
    text: NotRequired[str]
    effects: NotRequired[list[EffectInput]]
    repeats: NotRequired[bool]
    layer: NotRequired[int | None]


class UpdateCharacterInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: NotRequired[str]
    boost: NotRequired[str | None]
    pronouns: NotRequired[str | None]
    look: NotRequired[str | None]
    takes_you_back: NotRequired[list[str]]
    items: NotRequired[list[ItemInput]]
    away: NotRequired[bool]
    retired: NotRequired[bool]
    seat_id: NotRequired[str]
    abilities: NotRequired[list[AbilityValueInput]]
    xp: NotRequired[int]
    keys: NotRequired[list[str]]
    apply_keys: NotRequired[bool]
    advancements: NotRequired[list[str]]
    dawn_questions: NotRequired[
        list[
            Literal[
                "mystery",
                "signals",
                "childhood",
                "vulnerability",
                "town",
                "monologue",
                "letting_go",
                "custom",
            ]
        ]
    ]
    dawn_question_ids: NotRequired[list[str]]


class UpdateCounterInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: NotRequired[str]
    mystery_id: NotRequired[str | None]
    counts: NotRequired[
        Literal[
            "clues", "nights", "mysteries", "mysteries_presented", "arc_clues", "tapes"
        ]
        | None
    ]
    value: NotRequired[int]
    limit: NotRequired[int | None]
    thresholds: NotRequired[list[ThresholdInput]]
    revealed: NotRequired[bool]


class UpdateItemInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: NotRequired[str]
    reusable: NotRequired[bool]
    marked: NotRequired[bool]
    effects: NotRequired[list[EffectInput]]


class UpdateMysteryInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    title: NotRequired[str]
    intro: NotRequired[str | None]
    opening_question: NotRequired[str | None]
    key: NotRequired[MysteryKeyChangeInput | None]
    campaign_arc: NotRequired[bool]
    keeper_notes: NotRequired[str | None]
    layer: NotRequired[int | None]
    effects: NotRequired[list[EffectInput]]
    status: NotRequired[Literal["prepared", "active", "resolved", "abandoned"]]


class UpdateMysteryMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: NotRequired[str]
    text: NotRequired[str | None]
    ability: NotRequired[str | None]
    outcomes: NotRequired[list[OutcomeInput]]
    uses: NotRequired[int | None]
    per: NotRequired[Literal["session", "day", "mystery", "campaign"] | None]
    only_in: NotRequired[str | Literal["dawn", "day", "dusk", "night"] | None]
    effects: NotRequired[list[EffectInput]]


class UpdateQuestionInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: NotRequired[str]
    complexity: NotRequired[int]
    opportunity: NotRequired[str | None]
    either_or: NotRequired[bool]
    hidden: NotRequired[bool]
    status: NotRequired[Literal["open", "answered", "pursued"]]
    answer: NotRequired[str | None]
    effects: NotRequired[list[EffectInput]]


class UpdateRewardInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: NotRequired[str]
    item: NotRequired[str | None]
    effects: NotRequired[list[EffectInput]]


class UpdateSpecialMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: NotRequired[str]
    text: NotRequired[str | None]
    ability: NotRequired[str | None]
    outcomes: NotRequired[list[OutcomeInput]]
    timing: NotRequired[str | Literal["dawn", "dusk"] | None]
    uses: NotRequired[int | None]
    per: NotRequired[Literal["session", "day", "mystery", "campaign"] | None]
    only_in: NotRequired[str | Literal["dawn", "day", "dusk", "night"] | None]
    effects: NotRequired[list[EffectInput]]


class UserEntry(TypedDict):
    user_id: str | None
    seat_id: str
    role: Literal["keeper", "player", "spectator"]
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    private_events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    prompts_changed: list[str]
    actions: list[Action]
    action_ids: list[str]


class ActionReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: dict[str, Any] | None


class AddCounterInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: str
    mystery_id: NotRequired[str | None]
    counts: NotRequired[
        Literal[
            "clues", "nights", "mysteries", "mysteries_presented", "arc_clues", "tapes"
        ]
        | None
    ]
    value: NotRequired[int]
    limit: NotRequired[int | None]
    thresholds: NotRequired[list[ThresholdInput]]
    revealed: NotRequired[bool]
    character_id: NotRequired[str | None]


class AddItemInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: str
    reusable: NotRequired[bool]
    marked: NotRequired[bool]
    effects: NotRequired[list[EffectInput]]


class AddMysteryMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: str
    text: NotRequired[str]
    ability: NotRequired[str | None]
    outcomes: NotRequired[list[OutcomeInput]]
    uses: NotRequired[int | None]
    per: NotRequired[Literal["session", "day", "mystery", "campaign"] | None]
    only_in: NotRequired[str | Literal["dawn", "day", "dusk", "night"] | None]
    effects: NotRequired[list[EffectInput]]


class AddQuestionInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: str
    complexity: int
    opportunity: NotRequired[str]
    either_or: NotRequired[bool]
    hidden: NotRequired[bool]
    status: NotRequired[Literal["open", "answered", "pursued"]]
    answer: NotRequired[str | None]
    effects: NotRequired[list[EffectInput]]


class AddRewardInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    text: str
    item: NotRequired[str | None]
    effects: NotRequired[list[EffectInput]]


class AddSpecialMoveInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: str
    text: NotRequired[str]
    ability: NotRequired[str | None]
    outcomes: NotRequired[list[OutcomeInput]]
    timing: NotRequired[str | Literal["dawn", "dusk"] | None]
    uses: NotRequired[int | None]
    per: NotRequired[Literal["session", "day", "mystery", "campaign"] | None]
    only_in: NotRequired[str | Literal["dawn", "day", "dusk", "night"] | None]
    effects: NotRequired[list[EffectInput]]


class AdvancementRuleInput(TypedDict):
    id: str
    removed: NotRequired[bool]
    text: NotRequired[str]
    effects: NotRequired[list[EffectInput]]


class BoundaryReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Boundary | None


class Character(TypedDict):
    id: str
    seat_id: str
    name: str
    label: str
    pronouns: str
    look: str
    takes_you_back: list[str]
    playbook: str | None
    playbook_name: str | None
    other_playbooks: list[str]
    boost: Literal["vitality", "composure", "reason", "presence", "sensitivity"] | None
    abilities: list[Ability]
    conditions: list[Condition]
    max_conditions: int
    items: list[Item]
    keys: list[Key]
    xp: int
    xp_track: int
    advancements: list[Advancement]
    dawn_questions: list[DawnQuestion]
    special_moves: list[SpecialMove]
    rewards: list[str]
    away: bool
    retired: bool
    unseen: bool
    can_edit: bool
    can_remove: bool
    can_retire: bool
    can_award_xp: bool
    can_take_move: bool
    takeable_move_ids: list[str]
    basic_move_ids: list[str]
    can_make_day_move: bool
    can_make_night_move: bool
    can_make_meddling_move: bool
    can_make_nostalgic_move: bool
    listener_ids: list[str]


class CharacterReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Character | None


class ClockReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Clock | None


class ClueReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Clue | None


class ConditionReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Condition | None


class Counter(TypedDict):
    id: str
    secret: bool
    mystery_id: str | None
    character_id: str | None
    name: str
    value: int
    limit: int | None
    counts: (
        Literal[
            "clues", "nights", "mysteries", "mysteries_presented", "arc_clues", "tapes"
        ]
        | None
    )
    revealed: bool
    thresholds: list[Threshold]
    can_move: bool
    can_reveal: bool


class CounterReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Counter | None


class CreateCharacterInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    name: str
    boost: NotRequired[str | None]
    pronouns: NotRequired[str]
    look: NotRequired[str]
    takes_you_back: NotRequired[list[str]]
    items: NotRequired[list[ItemInput]]
    electives: NotRequired[list[str] | None]
    seat_id: NotRequired[str | None]
    playbook: NotRequired[str | None]


class CreateMysteryInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    title: str
    intro: NotRequired[str]
    opening_question: NotRequired[str]
    key: NotRequired[MysteryKeyInput | None]
    campaign_arc: NotRequired[bool]
    keeper_notes: NotRequired[str]
    layer: NotRequired[int | None]
    effects: NotRequired[list[EffectInput]]
    status: NotRequired[Literal["prepared", "active", "resolved", "abandoned"]]
    questions: NotRequired[list[QuestionInput]]
    clues: NotRequired[list[ClueInput]]
    rewards: NotRequired[list[RewardInput]]
    elements: NotRequired[list[ElementInput]]
    moves: NotRequired[list[MysteryMoveInput]]


class DeliveredEntry(TypedDict):
    id: str
    version: int
    at: str
    seat_id: str | None
    command: str | None
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts_opened: list[str]
    prompts_closed: list[str]
    prompts_changed: list[str]
    undoes: int | None
    undone: bool
    campaign_id: str


class Delivery(TypedDict):
    type: Literal["log.entry"]
    timestamp: str
    data: DeliveredEntry


class ElementReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Element | None


class EmptyReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: str | None


class Entry(TypedDict):
    id: str
    version: int
    at: str
    seat_id: str | None
    command: str | None
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts_opened: list[str]
    prompts_closed: list[str]
    prompts_changed: list[str]
    undoes: int | None
    undone: bool


class ErasureReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Erasure


class FeedEntry(TypedDict):
    id: str
    version: int
    at: str
    seat_id: str | None
    command: str | None
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts_opened: list[str]
    prompts_closed: list[str]
    prompts_changed: list[str]
    undoes: int | None
    undone: bool
    campaign_id: str
    locale: Literal["en", "ru"]
    prompts: list[OpenedPrompt]
    users: NotRequired[list[UserEntry] | None]


class Log(TypedDict):
    entries: list[Entry]
    has_more: bool
    searched_to: NotRequired[int | None]


class Mystery(TypedDict):
    id: str
    secret: bool
    title: str
    intro: str
    opening_question: str
    status: Literal["prepared", "active", "resolved", "abandoned"]
    campaign_arc: bool
    questions: list[Question]
    rewards: list[Reward]
    elements: list[Element]
    moves: list[MysteryMove]
    key: MysteryKey | None
    keeper_notes: str | None
    layer: int | None
    effects: list[Effect]
    can_present: bool
    can_resolve: bool


class MysteryReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Mystery | None


class PlayersSide(TypedDict):
    mystery: Mystery
    clues: list[Clue]
    elements: list[Element]


class Undo(TypedDict):
    to_version: int
    rewound: list[Entry]


class UndoPreview(TypedDict):
    to_version: int
    rewound: list[Entry]
    text: str


class UndoReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Undo | None


class UpdateHouseRulesInput(TypedDict):
    force: NotRequired[bool]
    ask_first: NotRequired[bool]
    xp_track: NotRequired[int | None]
    ability_limit: NotRequired[int | None]
    max_conditions: NotRequired[int | None]
    max_active_mysteries: NotRequired[int | None]
    electives: NotRequired[int | None]
    usual_fragments: NotRequired[int | None]
    starting_abilities: NotRequired[list[StartingAbilityInput]]
    dawn_questions: NotRequired[list[DawnQuestionRuleInput]]
    key_groups: NotRequired[list[KeyGroupRuleInput]]
    keys: NotRequired[list[KeyRuleInput]]
    advancements: NotRequired[list[AdvancementRuleInput]]
    moves: NotRequired[list[MoveRuleInput]]
    playbooks: NotRequired[list[PlaybookRuleInput]]


class Campaign(TypedDict):
    id: str
    name: str
    version: int
    locale: Literal["en", "ru"]
    ruleset: str
    status: Literal["playing", "finished"]
    is_ending: bool
    is_arc_resolved: bool
    ruleset_name: str
    has_own_ruleset: bool
    settings: Settings
    keeper_notes: str | None
    me: Place
    clock: Clock
    seats: list[Seat]
    characters: list[Character]
    mysteries: list[Mystery]
    clues: list[Clue]
    tapes: list[Tape]
    lore: list[Lore]
    counters: list[Counter]
    moves: list[Move]
    prompts: list[Prompt]
    theory_drafts: list[TheoryDraft]
    boundaries: list[Boundary]
    x_cards: list[XCard]
    can_acknowledge_x_card: bool
    can_enter_dice: bool
    can_undo: bool
    can_end: bool
    can_reopen: bool
    can_take_arc: bool


class CampaignFromRulesetReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Campaign | None
    warnings: list[str]


class CampaignImportReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Campaign | None
    warnings: list[str]


class CampaignReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Campaign | None


class MysteryImportReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Mystery | None
    clues: list[Clue]
    body: MysteryBody | None
    players: PlayersSide | None
    passages: list[Passage]
    warnings: list[str]


class PackReceipt(TypedDict):
    version: int
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts: list[Prompt]
    result: Campaign | None
    warnings: list[str]


class StreamEntry(TypedDict):
    id: str
    version: int
    at: str
    seat_id: str | None
    command: str | None
    events: list[
        ArcTaken
        | ClueMadeOrdinary
        | PresenceChanged
        | ItemUsed
        | ConditionOverflowed
        | KeyTurned
        | AbilityChanged
        | DawnQuestionsMarked
        | XpGained
        | AdvancementTaken
        | RewardTaken
        | PhaseBegan
        | StepBegan
        | ClockSet
        | SessionEnded
        | RollVoided
        | CharacterRemoved
        | CounterRevealed
        | CounterMoved
        | ThresholdReached
        | PartAdded
        | PartUpdated
        | PartRemoved
        | HouseRulesChanged
        | EffectTold
        | EffectSkipped
        | MoveLocked
        | MoveRestored
        | UsesRaised
        | PickReturned
        | ItemsUnmarked
        | RewardHeld
        | EpiloguesBegan
        | CampaignFinished
        | CampaignReopened
        | WordsErased
        | LastingBegan
        | KeysUnturned
        | MoveMade
        | DiceRolled
        | RollCorrected
        | RollLifted
        | OutcomeReached
        | BackedDown
        | MoveCancelled
        | KeyPledged
        | PledgesVoided
        | MysteryPresented
        | MysteryResolved
        | ClueFound
        | QuestionAnswered
        | TheoryFailed
        | MissSpentClues
        | AnswerComplicated
        | OpportunityPursued
        | BigManAppeared
        | PackLoaded
        | PlaybookTaken
        | PromptAnswered
        | PromptDismissed
        | ElementRevealed
        | QuestionRevealed
        | LoreRevealed
        | OpeningQuestionAsked
        | CampaignUpdated
        | CampaignStarted
        | NotesWritten
        | RulesReworded
        | SeatTaken
        | SeatUpdated
        | SeatRemoved
        | CharacterHandedOver
        | XCardPlayed
        | KeeperStoodIn
        | RuleOverridden
        | Undone
        | MessageSent
        | PlainDiceRolled
        | NoteWritten
        | NoteRemoved
        | TheoryDrafted
        | XCardsAcknowledged
        | PictureChanged
        | TapeFound
        | TapeDecided
        | TapePresented
        | FragmentsAssigned
        | SceneFramed
        | TapeWatched
    ]
    prompts_opened: list[str]
    prompts_closed: list[str]
    prompts_changed: list[str]
    undoes: int | None
    undone: bool
    campaign: NotRequired[Campaign | None]
    patch: NotRequired[list[PatchOperation]]
    actions: NotRequired[list[Action]]
    action_ids: NotRequired[list[str]]
