### Actions: their buttons, what they explain, and their fields.

action-about = { $label }{ $has_about ->
    [yes] {" "}({ $about })
   *[no] {""}
}

## Rolls

action-odds = Chance of a hit: { $chances }.
action-chance = { $ability } { $percent }%
action-score = { $score }: { $percent }% to hit
action-uses-left = Uses left: { $count }.
action-stakes = ({ $character }, { $move }{ $has_tier ->
    [yes] : { $tier }.
   *[no] {"."}
}{ $has_words ->
    [yes] {" "}“{ $words }”
   *[no] {""}
})
action-key = { -Turn } { -key-a }
action-key-text = { -Key-a } improves the result to: { $tier }.
action-key-shared = Everyone present must pledge one, unless it is the { -mystery }'s own.
action-free-key = { -Turn } { -key-a } with no roll
action-free-key-text = It has all its effects, and lifts nothing.
action-cancel = Call off the move
action-correct = Correct the roll
action-void = Strike out the roll
action-void-warning = This strikes the roll, closes its prompts, and gives back what it spent.

## Prompts

action-write = { $topic }: write it
action-nothing-to-pick = There is nothing to pick from. Prepare something, or pass.
action-dismiss = Set a prompt aside
action-dismiss-text = It counts as having had its mildest answer.

## Theories

action-theory-text = “{ $question }” has Complexity { $complexity }.
action-theory-chance = { $percent }% with { $count } { $count ->
    [one] { -clue }
   *[other] { -clue-many }
}
action-draft = Draft a theory
action-draft-text = The whole table shares the draft for “{ $question }”.
action-pursue = Pursue the Opportunity
action-pursue-warning = Once it is pursued, no { -key } or correction can change the answer.

## Characters

action-create-character = Make { -hero-a }
action-take-move = Take { -hero_move-a }
action-take-move-text = { $free ->
    [yes] The first is free.
   *[no] This spends an advancement.
}
action-go-away = Step away
action-come-back = Come back
action-retire = Retire { -hero-a }
action-retire-warning = This takes the character out of the story.
action-add-condition = Add { -condition-a }
action-add-condition-text = With no room for it, the character must { -turn } { -key-a } instead.
action-clear-condition = Clear { -condition-a }
action-add-item = Add an item
action-award-xp = Give XP
action-restore = Restore a character's move

## The clock

action-advance = Advance
action-advance-text = This ends the current step: { $step }.
action-left-roll = { $character } could still { -turn } { -key-a } ({ $move }: { $tier }).
action-left-prompts = Still unanswered: { $prompts }.
action-end-session = End the session
action-end-session-warning = This ends session { $session }, and closes any open roll.
action-end = End the campaign
action-reopen = Reopen the campaign
action-reopen-warning = Play goes on from where it stopped, and any epilogues still owed are withdrawn.
action-undo = Undo
action-undo-text = The last command: { $what }.
action-undo-warning = This takes back the last thing that was done, for the whole table.

## The Keeper's

action-present = Present { -mystery-a }
action-reveal-clue = Reveal { -clue-a }
action-reveal-element = Bring in a person, place or danger
action-reveal-question = Reveal a Question
action-reveal-tape = Reveal { -tape-a }
action-reveal-lore = Reveal { -lore-a }
action-reveal-counter = Reveal a counter
action-reveal-warning = The whole table will see this.
action-improvise-mystery = Make up { -mystery-a }
action-improvise-mystery-text = It needs only a title and one Question, and stays secret until you present it.
action-improvise-question = Make up a Question
action-improvise-clue = Make up { -clue-a }
action-improvise-tape = Make up { -tape-a }
action-improvise-lore = Make up { -lore-a }
action-resolve = Resolve the { -mystery }
action-resolve-warning = This ends “{ $mystery }”. Its open Questions can no longer be answered.
action-take-arc = Add the { -arc }
action-take-arc-text = The game's ready-made one is added in secret, with its layers.
action-count-up = Raise a counter
action-count-down = Lower a counter
action-restore-shared = Restore a shared move
action-reassign = Hand over { -fragment-a }

## Talk and safety

action-say = Say something
action-say-as = Speak as { -side_character-a }
action-whisper = Whisper
action-dice = Roll plain dice
action-x-card = X-card
action-x-card-text = Ask the table to stop and steer away. Nobody learns who asked.
action-acknowledge = Acknowledge the X-card
action-boundary = A line or a veil
action-boundary-text = Nobody learns who added it.
action-line = Line
action-line-text = It does not happen at all.
action-veil = Veil
action-veil-text = It happens off screen.

## Fields

action-field-abandoned = Given up, with no Reward
action-field-ability = Ability
action-field-advantage = Advantage
action-field-amount = How much
action-field-answer = Your words
action-field-arc = It is { -arc_clue-a }
action-field-as = Speak as
action-field-boost = +1 to
action-field-boundary = The subject
action-field-character = Character
action-field-clues = { -Clue-many } that it accounts for
action-field-complexity = Complexity
action-field-condition = { -Condition }
action-field-count = Number of dice
action-field-counter = Counter
action-field-description = What do you do?
action-field-disadvantage = Disadvantage
action-field-electives = { -Xp_question-many }
action-field-fear = What are you afraid will happen?
action-field-finder = Found by
action-field-fragment = Its number
action-field-hindrance = { -Condition-a } that hinders
action-field-intro = Introduction
action-field-item = An item that helps
action-field-key = { -Key }
action-field-listeners = With whom
action-field-look = Look
action-field-message = Message
action-field-modifier = Modifier
action-field-move = Move
action-field-mystery = { -Mystery }
action-field-name = Name
action-field-notes = A few words for the recap
action-field-opener = Who is asked the opening question
action-field-opportunity = Opportunity
action-field-prompt = Prompt
action-field-pronouns = Pronouns
action-field-question = Question
action-field-secret = Only you and the { -keeper } see it
action-field-shared = What is the moment about?
action-field-sides = Sides
action-field-text = Text
action-field-theory = The theory
action-field-title = Name
action-field-to = To
action-field-using = What else joins the roll
action-field-which = Which one
action-field-x-card = What to steer away from, if you wish to say

## Refusals

refusal-action-gone = This can no longer be done. Look at your actions again.
invalid-list-of-choices = This must be a list of the ids of choices.
invalid-choice-gone = One of these is not on offer. Look at your actions again.
