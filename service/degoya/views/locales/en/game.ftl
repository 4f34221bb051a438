### What the game says in play: the log, prompts, refusals, and the short texts that they are built from.
###
### `$has_x` is yes when `$x` is given. In a prompt, `$character` is who is asked or, where the Keeper
### is asked about a move, who made it.

## Events: Edits

event-part_added = { $part ->
    [character] { arrival }
    [condition] { $owner } takes the { -condition } “{ $caption }”.
    [item] { $owner } gains an item: { $caption }.
    [special_move] { $owner } gains the move “{ $caption }”.
    [mystery] The { -keeper } writes up the { -mystery } “{ $caption }”.
    [question] A new Question for “{ $owner }”: { $caption }
    [reward] A new Reward for “{ $owner }”: { $caption }
    [element] New in “{ $owner }”: { $caption }
    [clue] The { -keeper } notes { -clue-a }: { $caption }
    [tape] The { -keeper } writes up the { -tape } “{ $caption }”.
    [boundary] { $sort ->
        [line] A line is drawn: { $caption }
       *[veil] A veil is drawn: { $caption }
    }
    [mystery_move] A move that anyone can make in “{ $owner }”: { $caption }
    [counter] A new count: “{ $caption }”.
   *[lore] { -Lore }: { $caption }
}
event-part_updated = { $has_fields ->
    [yes] The { $thing } “{ $caption }” is edited: { $fields }.
   *[no] The { $thing } “{ $caption }” stays as it is.
}
event-part_removed = { $part ->
    [condition] { $owner } clears the { -condition } “{ $caption }”.
   *[other] The { $thing } “{ $caption }” is removed.
}

## Events: Moves

event-move_made = { $move_kind ->
    [answer] { $character } puts a theory for “{ $subject }”.
    [nostalgic] { $several ->
        [yes] { sharing-with-several }
       *[no] { sharing }
    }
    [special] { $character } uses { $subject }.
   *[other] { makes-move }
}{ $has_words ->
    [yes] {" "}{ $move_kind ->
        [day] The fear: “{ $words }”
        [night] The fear: “{ $words }”
       *[other] “{ $words }”
    }
   *[no] {""}
}{ $has_clues ->
    [yes] {" "}It rests on: { $clues }.
   *[no] {""}
}
event-roll_lifted = The roll rises a tier for { $character }: { $tier }.
event-outcome_reached = For { $character }: { $words }
event-backed_down = { $character } backs down.
event-move_cancelled = The move that { $character } began is called off.
event-key_pledged = { $character } pledges { $key }.
event-pledges_voided = These pledges no longer stand: { $characters }.
event-prompt_answered = { $choice ->
    [go_on] { $speaker } goes on.
    [agree] { $speaker } agrees.
    [disagree] { $speaker } disagrees.
    [decline] { $speaker } declines to pledge { -key-a }.
    [pass] { $speaker } passes.
    [watch] { vote-for-tape }
    [skip] { vote-against-tape }
    [named_frame] { $speaker } is for “{ $frame }” tonight.
   *[other] { $speaker } answers ({ $topic }){ $has_words ->
        [yes] :
       *[no] {"."}
    }
}{ $has_words ->
    [yes] {" "}“{ $words }”
   *[no] {""}
}
event-prompt_dismissed = The { -keeper } sets a prompt aside ({ $topic }).

## Events: Characters

event-presence_changed = { $retired ->
    [yes] { $character } retires from the story.
   *[no] { $away ->
        [yes] { $character } is away.
       *[no] { $character } is here.
    }
}
event-item_used = { $character } makes use of { $item }{ $marked ->
    [yes] , and marks it.
   *[no] {"."}
}
event-condition_overflowed = { $character } has no room for the { -condition } “{ $words }”, and owes { -key-a }.
event-key_turned = { $character } { -turn-does } { $key }{ $cause ->
    [condition] {" "}in place of { -condition-a }.
    [cost] , as the price.
   *[roll] {"."}
}
event-ability_changed = { $character } now has { $ability } { $value }.
event-xp_gained = { $character } gains { $gained } XP.
event-advancement_taken = { $character } advances: { $advancement }.
event-pick_returned = { $has_owed_advancement ->
    [yes] { $character } may spend that advancement again.
   *[no] { $character } may pick { -hero_move-a } again.
}
event-reward_taken = { $character } takes a Reward: { $reward }

## Events: The investigation

event-mystery_presented = A new { -mystery }: “{ $title }”.{ $has_intro ->
    [yes] {" "}{ $intro }
   *[no] {""}
}
event-mystery_resolved = { $abandoned ->
    [yes] The { -mystery } “{ $title }” is abandoned.
   *[no] { mystery-resolved }
}
event-clue_found = { $arc ->
    [yes] { -Arc_clue-a }: { $clue }
   *[no] { $has_mystery ->
        [yes] { -Clue-a } for “{ $mystery }”: { $clue }
       *[no] { -Clue-a }: { $clue }
    }
}
event-question_answered = “{ $question }” is answered.{ $has_answer ->
    [yes] {" "}It is true: “{ $answer }”
   *[no] {""}
}{ $has_opportunity ->
    [yes] {" "}The Opportunity: { $opportunity }
   *[no] {""}
}{ $big_man ->
    [yes] {" "}{ villain-awaits }
   *[no] {""}
}
event-theory_failed = The theory for “{ $question }” is wrong.
event-answer_complicated = “{ $question }” comes with a catch. { $twists }{ $has_complication ->
    [yes] {" "}“{ $complication }”
   *[no] {""}
}
event-opportunity_pursued = The { -hero-many } act on their answer to “{ $question }”.{ $has_opportunity ->
    [yes] {" "}{ $opportunity }
   *[no] {""}
}{ $has_twists ->
    [yes] {" "}{ $twists }
   *[no] {""}
}{ $has_complication ->
    [yes] {" "}“{ $complication }”
   *[no] {""}
}

## Events: Tapes

event-tape_decided = { $watching ->
    [yes] { $has_frame ->
        [yes] { chosen-tonight }
       *[no] { tape-tonight }
    }
   *[no] { no-tape-tonight }
}
event-tape_presented = { tape-begins }{ $has_intro ->
    [yes] {" "}{ $intro }
   *[no] {""}
}
event-fragments_assigned = The narrators of “{ $title }”, in order: { $characters }.
event-scene_framed = In the spotlight: { $characters }.

## Events: Time

event-phase_began = Day { $day }: { $phase } begins.
event-step_began = Next: { $step }{ $has_fragment ->
    [yes] {" "}({ $fragment }).
   *[no] {"."}
}
event-clock_set = The { -keeper } sets the calendar to day { $day }, session { $session }.
event-session_ended = Session { $session } ends.{ $has_words ->
    [yes] {" "}{ $words }
   *[no] {""}
}

## Events: Effects and house rules

event-effect_told = { $words }
event-effect_skipped = { $reason ->
    [limit] An effect is skipped: there is no room for what it adds.
   *[chain] Some effects are skipped: too many came at once.
}
event-move_locked = “{ $name }” is locked { $until ->
    [mystery_resolved] { until-resolved }
    [session_end] until the session ends
    [dawn] until { -dawn }
   *[restored] until the { -keeper } restores it
}.
event-move_restored = “{ $name }” can be used again.
event-items_unmarked = { $character } unmarks every item.
event-reward_held = { $character } is away, and the Reward will wait.

## Events: Reveals, counters and packs

event-element_revealed = { $has_name ->
    [yes] { $element_kind ->
        [threat] The { -threat } shows itself: { $name }.
        [danger] A danger shows itself: { $name }.
        [location] A new place: { $name }.
        [side_character] Someone enters the story: { $name }.
       *[moment] Something happens: { $name }.
    }
   *[no] { $element_kind ->
        [threat] The { -threat } shows itself.
        [danger] A danger shows itself.
        [location] A new place.
        [side_character] Someone enters the story.
       *[moment] Something happens.
    }
}{ $has_words ->
    [yes] {" "}{ $words }
   *[no] {""}
}{ $has_question ->
    [yes] {" "}Paint the Scene: { $question }
   *[no] {""}
}
event-question_revealed = A new Question comes to light in “{ $title }”, of Complexity { $complexity }: { $question }
event-lore_revealed = { -Lore }: { $words }
event-opening_question_asked = { $has_speaker ->
    [yes] A question for { $speaker }: { $question }
   *[no] A question for one { -hero }: { $question }
}
event-counter_revealed = A count is being kept: “{ $name }” stands at { $value }.
event-counter_moved = { $has_character ->
    [yes] For { $character }, “{ $name }” now stands at { $value }.
   *[no] “{ $name }” now stands at { $value }.
}
event-threshold_reached = “{ $name }” reaches { $at }.{ $has_layer ->
    [yes] {" "}Layer { $layer } of the { -arc } opens.
   *[no] {""}
}{ $has_words ->
    [yes] {" "}{ $words }
   *[no] {""}
}
event-pack_loaded = The { -keeper } loads { $has_name ->
    [yes] the pack “{ $name }”
   *[no] a pack
}. { -Mystery-many }: { $mysteries }; { -tape-many }: { $tapes }; lore: { $lore }; counters: { $counters }.

## Prompts: Headings

kind-advancement = Advancement
kind-assign_fragments = { -Fragment-many }
kind-benefit = A benefit
kind-bonus = { -Tape-a } or lore
kind-choose_questions = New { -xp_question-many }
kind-clear_condition = Clearing { -condition-a }
kind-clue = { -Clue-a }
kind-complication = A complication
kind-consent = Consent to a theory
kind-consequence = What follows
kind-dawn_questions = { -Xp_question-many }
kind-describe = How it goes
kind-end_scene = The end of the scene
kind-expose = The risk
kind-fragment = { -Fragment-a }
kind-go_on = Go on or back down
kind-key_scene = { -Key-a } scene
kind-new_mystery = A new { -mystery }
kind-night_plan = A plan for the { -night }
kind-phase_move = A special move
kind-pledge_key = A pledge
kind-present_tape = Which { -tape }
kind-reaction = A reaction
kind-reward = A Reward
kind-scene = A scene
kind-tape_decision = The casting vote
kind-tape_vote = The { -tape } vote
kind-turn_key = { -Key-a } to { -turn }
kind-worsen = Worse than feared

## Prompts: Moves

prompt-reaction = { $character } missed. What does the world do about it?
prompt-expose = What would { $character } be left open to by going through with this?
prompt-go_on_exposed = { $character }, knowing the risk, do you go on or back down?
prompt-consequence = { $character } goes on. What comes of it?
prompt-describe = { $character }, it works. What do we see?
prompt-benefit = What extra falls to { $character }?
prompt-complication = { $character } gets there, but not cleanly. What is the catch?
prompt-worsen = { $has_fear ->
    [yes] { $character } fears this: “{ $fear }” What is the worse truth?
   *[no] What is worse than the thing that { $character } fears?
}
prompt-go_on = { $character }, the dice have not fallen yet. Do you go on or back down?
prompt-clue = { $character } finds { -clue-a }.{ $has_source ->
    [yes] {" "}It comes through “{ $source }”.
   *[no] {""}
}{ $has_search ->
    [yes] {" "}The search: “{ $search }”
   *[no] {""}
}{ $unattached ->
    [yes] {" "}It belongs to no { -mystery }.
   *[no] {""}
} Pick a prepared one, or write a new one.
prompt-consent = { $character }, do you stand behind the theory that { $mover } puts for “{ $question }”? The chance of a hit is { $percent }%.{ $has_theory ->
    [yes] {" "}It goes: “{ $theory }”
   *[no] {""}
}{ $has_clues ->
    [yes] {" "}It rests on: { $clues }.
   *[no] {" "}It uses no { -clue }.
}
prompt-go_on_with_theory = { $character }, nobody objects. Do you put the theory for “{ $question }” to the dice? The chance of a hit is { $percent }%.{ $has_clues ->
    [yes] {" "}It rests on: { $clues }.
   *[no] {" "}It uses no { -clue }.
}
prompt-twist = The theory for “{ $question }” is true, with a catch. Is it in the answer, in the Opportunity, or in both?
prompt-clear_condition = { $character }, does this moment ease one of your { -condition-many }?
prompt-phase_move = { $character }, do you use { $move } now?{ $has_text ->
    [yes] {" "}{ $text }
   *[no] {""}
}

## Prompts: Keys and growth

prompt-turn_key = { $character }, you have no room for another { -condition }. Which { -key } do you { -turn }?
prompt-pledge_key = { $character }, the answer rises a tier only if everyone { -turn-does } { -key-a }. Which do you pledge?
prompt-key_scene = { $character }, you owe the scene for { $key } before the session ends.{ $has_scene ->
    [yes] {" "}{ $scene }
   *[no] {""}
}
prompt-advancement = { $character }, your XP track is full. Which advancement do you take? For a move of your own, write its name, and its text on the next line.

## Prompts: Steps

prompt-reward = { $character }, “{ $mystery }” is behind you. Which Reward do you take, if any?
prompt-dawn_questions = { $character }, to which of these can you say yes?{ $resolved ->
    [yes] {" "}{ resolved-is-counted }
   *[no] {""}
}
prompt-choose_questions = { $character }, pick { $count ->
    [one] one question
   *[other] { $count } questions
} for the coming day, or none to keep yours.
prompt-new_mystery = Does a new { -mystery } begin today?
prompt-night_plan = { $character }, how will you spend the { -night }?
prompt-assign_fragments = Who narrates the { $count ->
    [one] one { -fragment }
   *[other] { $count } { -fragment-many }
} of “{ $title }”, in order? Name fewer, and they take turns. Name nobody, and it goes round the table.
prompt-fragment = { narrate-fragment }{ $has_text ->
    [yes] {" "}{ $text }
   *[no] {""}
}
prompt-scene = Frame a scene. Still owed the spotlight: { $owed }.
prompt-end_scene = End the scene once each has had a chance to act: { $characters }.

## Prompts: Choices

choice-go_on = Go on
choice-back_down = Back down
choice-agree = Agree
choice-disagree = Disagree
choice-decline = Decline
choice-use = Use it
choice-pass = Pass
choice-skip = Not tonight
choice-complication = A complication in the answer
choice-dangerous_opportunity = A more dangerous Opportunity
choice-new-clue = A new { -clue } for “{ $mystery }”
choice-tape = A new { -tape } (write its title)
choice-lore = { -Lore } (write it down)
choice-raise = { $by } { $ability }

## Prompts: What the table is waiting for

waiting-for = { $has_debts ->
    [yes] { $step }: the table is waiting for { $debts }.
   *[no] { $step }: play goes on until the { -keeper } advances.
}
waiting-from = { $who } ({ $topic })
waiting-keeper = the { -keeper }

## Prompts: Effects and house rules

key-is-waived = { $text } For you, something on your sheet sets part or all of this aside.
warning-retire = This retires your { -hero } for good.
warning-unseen = Nobody will perceive or remember your { -hero } again.
kind-ask = A question
kind-choice = A choice
kind-narrate_clue = { -Clue-a } to narrate
prompt-ask = { $character }{ $has_source ->
    [yes] {" "}({ $source }):
   *[no] {":"}
} { $question }
prompt-ask_keeper = { $has_character ->
    [yes] { $character }{ $has_source ->
        [yes] {" "}({ $source }).
       *[no] {"."}
    }{" "}
   *[no] { $has_source ->
        [yes] { $source }.{" "}
       *[no] {""}
    }
}{ $question }
prompt-choice = { $character }{ $has_source ->
    [yes] {" "}({ $source })
   *[no] {""}
} { $asks ->
    [item] — name the item that you gain.
    [ability] — which ability changes?
    [move] — write the move's name, and its text on the next line.
    [teach] — everyone learns this move. Write its name, and its text on the next line.
    [ordinary_clue] — which { -arc_clue } becomes an ordinary { -clue }?
    [latchkey_move] — which { -hero_move } do you take?
    [clear_condition] — which { -condition } do you clear?
    [lose_item] — which item do you part with?
    [picks] — choose { $picks } of these.
   *[option] — what do you choose? Where it needs a name or words, write them.
}
prompt-keeper_choice = { $has_character ->
    [yes] { $character }{ $has_source ->
        [yes] {" "}({ $source }).
       *[no] {"."}
    }{" "}
   *[no] { $has_source ->
        [yes] { $source }.{" "}
       *[no] {""}
    }
}{ $asks ->
    [tape] { which-tape-turns-up }
   *[option] What does the { -keeper } give?
}
prompt-extra_clue = { $has_character ->
    [yes] { $character } finds { -clue-a }.
   *[no] { -Clue-a } turns up.
}{ $has_source ->
    [yes] {" "}It comes through “{ $source }”.
   *[no] {""}
}{ $has_search ->
    [yes] {" "}The search: “{ $search }”
   *[no] {""}
}{ $unattached ->
    [yes] {" "}It belongs to no { -mystery }.
   *[no] {""}
} Pick a prepared one, or write a new one.
prompt-own_extra_clue = { $character }, you have { -clue-a }.{ $has_source ->
    [yes] {" "}It comes through “{ $source }”.
   *[no] {""}
}{ $has_search ->
    [yes] {" "}The search: “{ $search }”
   *[no] {""}
}{ $unattached ->
    [yes] {" "}It belongs to no { -mystery }.
   *[no] {""}
} Write it down.
prompt-narrate_clue = { $character }, only you know the { -clue } “{ $clue }”. While { -tape-a } plays at { -night }, narrate it into a scene, and it reaches the others.
prompt-owe_key = { $character }, { $has_source ->
    [yes] “{ $source }” costs you
   *[no] you owe
} { -key-a }. Which do you { -turn }?
prompt-held_reward = { $character }, “{ $mystery }” ended while you were away. Which Reward do you take, if any?
choice-take-it = Take it
choice-other-move = A move that is not listed (write its name)

## Prompts: Reveals, counters and packs

kind-paint_the_scene = Paint the Scene
kind-opening_question = Opening question
prompt-paint_the_scene = { $character }, help to paint the scene{ $has_name ->
    [yes] {" "}({ $name }).
   *[no] {"."}
} { $question }
prompt-pick_opener = “{ $mystery }” opens with a question for one { -hero }: “{ $question }” Who is asked?
prompt-opening_question = { $character }, “{ $mystery }” opens with a question for you. { $question }

## Prompts: The post pace

prompt-scenes = Frame this round's scenes for: { $owed }. Pick any who share a scene. Each of the rest gets their own.
prompt-end_own_scene = { $character }, the scene is yours. Say what you do and make any moves, then end it.
choice-another-scene = Then frame another shared scene
waiting-notice = “{ $campaign }” is waiting for { $seat }: { $topics }.

## Refusals: Rules

refusal-out-of-turn = { $why } { $waiting }
refusal-already-critical = This roll is already a critical hit.
refusal-character-absent = { $retired ->
    [yes] { $character } has retired.
   *[no] { $character } is marked as away.
}
refusal-clue-found = That { -clue } has already been found.
refusal-clue-not-gathered = A theory can use only { -clue-many } that are found, unspent, and of this { -mystery } or of none.
refusal-condition-held = { $character } already has that { -condition }.
refusal-item-marked = “{ $item }” is marked, and gives no advantage until it is unmarked.
refusal-key-out-of-order = The boxes of this { -key } are { -turn-done } in order. { -Turn } all the earlier ones first.
refusal-key-pledged = That { -key } is already pledged to this roll.
refusal-key-scene-owed = { -Key } scenes must be told before the session ends. Still owing: { $who }.
refusal-key-turned = That { -key } has already been { -turn-done }.
refusal-move-not-pending = Only a move that is waiting for its dice can be cancelled.
refusal-move-pending = { $character } already has a move waiting for its dice. Finish or cancel it first.
refusal-theory-pending = A theory for that Question is already before the table. Settle it or cancel it first.
refusal-mystery-not-active = That { -mystery } is not active.
refusal-mystery-not-presented = That { -mystery } has not been presented, and ending it would show it to the players. Present it first, or remove it.
refusal-mystery-presented = That { -mystery } has already been presented.
refusal-no-dice = An automatic result has no dice to correct. Undo it instead.
refusal-no-opportunity = { $status ->
    [pursued] That Opportunity has already been pursued.
   *[open] That Question has no answer yet, so there is no Opportunity to pursue.
}
refusal-no-tape = That needs { -tape-a } that is playing, with its { -fragment-many } handed out.
refusal-no-uses-left = { $per ->
    [session] That move has no uses left this session.
    [day] That move has no uses left until the next { -dawn }.
    [mystery] That move has no uses left until a new { -mystery } is presented.
   *[campaign] That move has no uses left.
}
refusal-not-enough-clues = This Question needs { $needed ->
    [one] { $needed } { -clue }
   *[other] { $needed } { -clue-many }
}; you have { $held }.
refusal-not-rolled = That move is still waiting for its dice.
refusal-nothing-to-undo = There is nothing to undo.
refusal-out-of-order = Jumping to another phase or step needs force.
refusal-own-roll = { -Key-a } lifts only its holder's own roll.
refusal-prompt-closed = That prompt is no longer open.
refusal-question-closed = That Question has already been answered.
refusal-roll-closed = That roll is closed.
refusal-step-blocked = This step cannot end yet.
refusal-step-changed = The clock has moved on from that step.
refusal-session-changed = That session is over, and session { $session } is being played now.
refusal-closes-misses = This would close a miss that { -key-a } could still lift: { $misses }.
refusal-closed-miss = { $character }, { $move }
refusal-still-secret = That { $thing } is still a secret. Reveal it first.
refusal-tape-playing = Another { -tape } is already playing.
refusal-too-many-keys = At this table { -key-many } lift a roll by { $limit ->
    [one] one tier
   *[other] { $limit } tiers
} at most.
refusal-too-many-mysteries = { $limit } { -mystery-many } are already active. Resolve or abandon one first.

## Refusals: Effects and house rules

refusal-advancement-needed = { $character } has had { -hero_move-a } already. Another takes an advancement.
refusal-condition-locked = The { -condition } “{ $condition }” is locked.
refusal-joins-a-roll = “{ $name }” works only on another roll. Name it in that roll's “using”.
refusal-key-needs-a-roll = Only { -keeper-a } can { -turn } that { -key } without a roll.
refusal-move-locked = { $until ->
    [mystery_resolved] That move is locked { until-resolved }.
    [session_end] That move is locked until the session ends.
    [dawn] That move is locked until { -dawn }.
    [restored] That move is locked until the { -keeper } restores it.
   *[other] That move has just missed, which locks it unless { -key-a } lifts the roll.
}
refusal-move-taken = { $character } already has that move.
refusal-not-its-phase = That move belongs to another phase: { $phase }.
refusal-nothing-to-gain = { $character } has no advancement left to earn.
refusal-nothing-to-restore = That move is not locked, and has all its uses.
refusal-strands = That change would strand a sheet. { $character } { $why }
refusal-tape-needed = That must wait until { -tape-a } is playing at { -night }.
strands-ability = has an ability past { $limit }.
strands-conditions = has { $count } { -condition-many }.
strands-rule = has “{ $rule }”, which it removes.
strands-xp = has { $xp } XP, which would fill the track.

## Refusals: Reveals, counters and packs

refusal-revealed = The table knows of that already.
refusal-pack-is-secret = A pack holds the { -keeper }'s secrets, so the table's view cannot have it. Ask without that view.

## Terms

the-keeper = The { -keeper }
source-modifier = modifier
source-clues = { -clue-many }
source-complexity = Complexity
twist-complication = The answer has an ugly side.
twist-dangerous_opportunity = The Opportunity is more dangerous.
unlabelled-tape = An unlabelled { -tape }
house-xp_track = the XP track
house-ability_limit = the limit of abilities
house-max_conditions = the limit of { -condition-many }
house-max_active_mysteries = the limit of active { -mystery-many }
house-electives = the number of electives
house-usual_fragments = { -tape-a }'s usual { -fragment-many }
house-starting_abilities = starting abilities
house-dawn_questions = { -xp_question-many }
house-key_groups = { -key-many }
house-keys = { -key } boxes
house-advancements = advancements
house-moves = the catalogue of moves

## Terms: Things

thing-boundary = line or veil
thing-campaign = campaign
thing-character = character
thing-clue = { -clue }
thing-condition = { -condition }
thing-element = element
thing-invite = invite
thing-item = item
thing-key = { -key }
thing-lore = lore
thing-member = member
thing-move = move
thing-mystery = { -mystery }
thing-part = part of the campaign
thing-prompt = prompt
thing-question = Question
thing-ref = ref
thing-reward = Reward
thing-route = route
thing-seat = seat
thing-special_move = special move
thing-tape = { -tape }
thing-token = token
thing-version = version
thing-house_rule = house rule
thing-counter = counter
thing-mystery_move = { -mystery }'s move
thing-note = note

## Terms: Fields that an edit names

field-abilities = abilities
field-ability = ability
field-advancements = advancements
field-answer = answer
field-boost = starting bonus
field-campaign_arc = { -arc }
field-complexity = Complexity
field-dawn_questions = { -xp_question-many }
field-fragments = { -fragment-many }
field-hidden = whether it is hidden
field-intro = introduction
field-item = item
field-keeper_notes = { -keeper }'s notes
field-key = { -key }
field-keys = { -key-many }
field-kind = kind
field-look = look
field-marked = mark
field-mystery_id = { -mystery }
field-name = name
field-opportunity = Opportunity
field-outcomes = outcomes
field-per = when uses return
field-pronouns = pronouns
field-reusable = whether it is reusable
field-revealed = whether it is revealed
field-status = status
field-takes_you_back = { -pastime }
field-text = text
field-timing = timing
field-title = title
field-uses = uses
field-xp = XP
field-effects = effects
field-helps = whether it helps
field-locked = whether it is locked
field-only_in = its phase
field-counts = what it counts
field-found_by = who found it
field-if_ignored = what happens if it is ignored
field-opening_question = opening question
field-question = question for the table
field-thresholds = thresholds
field-value = value

## Terms: Rules that a Keeper can force past

rule-already_critical = no roll goes above a critical hit
rule-character_absent = only present characters take part
rule-clue_found = { -clue-a } is found once
rule-clue_not_gathered = a theory uses only gathered { -clue-many }
rule-condition_held = the same { -condition } is not taken twice
rule-item_marked = a marked item gives no advantage
rule-key_out_of_order = some { -key-many } are { -turn-done } in order
rule-key_pledged = { -key-a } is pledged once
rule-key_scene_owed = { -key } scenes are told before the session ends
rule-key_turned = { -key-a } is { -turn-done } once
rule-move_pending = one move at a time waits for its dice
rule-theory_pending = a Question has one waiting theory at a time
rule-mystery_not_active = the { -mystery } must be active
rule-mystery_presented = { -mystery-a } is presented once
rule-no_opportunity = an Opportunity follows an answer, once
rule-no_uses_left = a special move has only so many uses
rule-not_enough_clues = a Question needs { -clue-many } for half its Complexity
rule-not_own_roll = { -key-a } lifts only its holder's roll
rule-out_of_order = steps come in their order
rule-pledges_missing = everyone present { -turn-does } { -key-a } to lift an answer
rule-question_closed = a Question is answered once
rule-step_blocked = a step ends only when its prompts are answered
rule-too_many_conditions = the limit of { -condition-many }
rule-too_many_keys = the limit of { -key-many } on one roll
rule-too_many_mysteries = the limit of active { -mystery-many }
rule-wrong_phase = each move has its time of day
rule-advancement_needed = a later { -hero_move } takes an advancement
rule-condition_locked = a locked { -condition } is not cleared
rule-joins_a_roll = some moves work only on another roll
rule-move_locked = a locked move is not used
rule-move_taken = no two { -hero-many } have the same move
rule-tape_needed = an unseen { -hero }'s { -clue } comes through { -tape-a }
rule-already_revealed = a thing is revealed once
