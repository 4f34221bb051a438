### The neutral words of the rules, which a ruleset or a Keeper may replace. None takes a variable.

## Abilities

ability-vitality = Vitality
ability-vitality-text = For running, lifting, fighting and lasting.
ability-composure = Composure
ability-composure-text = For steady hands and a level head.
ability-reason = Reason
ability-reason-text = For study, search and working things out.
ability-presence = Presence
ability-presence-text = For charming, bluffing and staring people down.
ability-sensitivity = Sensitivity
ability-sensitivity-text = For tuning in to what should not be there.

## Tiers

tier-miss = Miss
tier-weak_hit = Weak hit
tier-strong_hit = Strong hit
tier-critical = Critical hit

## Moves

move-day = Day Move
move-day-text = For danger and dread before nightfall. Name the outcome that scares you, then roll an ability.
move-day-miss = What you feared comes about, and the { -keeper } reacts.
move-day-weak_hit = Pressing on would expose you. Hear how, then go on or back down.
move-day-strong_hit = It works, and the telling is yours.
move-day-critical = It works, the telling is yours, and the { -keeper } adds something in your favour.
move-night = Night Move
move-night-text = For danger and dread after dark. Name the outcome that scares you and hear a worse one. You may still back down; if not, roll an ability.
move-night-miss = Something worse than you feared comes about, and the { -keeper } reacts.
move-night-weak_hit = It works, with a catch or a price that the { -keeper } names.
move-night-strong_hit = It works, and the telling is yours.
move-night-critical = It works, the telling is yours, and the { -keeper } adds something in your favour.
move-meddling = Search Move
move-meddling-text = For snooping, digging and asking around. Say how you go about it, then roll an ability.
move-meddling-miss = No { -clue }, and the { -keeper } reacts.
move-meddling-weak_hit = { -Clue-a }, and trouble with it or in getting it.
move-meddling-strong_hit = { -Clue-a }.
move-meddling-critical = { -Clue-a }, and something more, as the { -keeper } likes.
move-nostalgic = Bonding Move
move-nostalgic-text = For a close moment between { -hero-many }. There are no dice. Each may shed { -condition-a } that the moment could ease, and { -clue-a } comes of it, which must not solve { -mystery-a } alone.
move-answer = Answer a Question
move-answer-text = For a theory that everyone stands behind. It takes at least half as many { -clue-many } as the Question's Complexity. Each { -clue } that the theory accounts for counts for the roll, and the Complexity counts against it.
move-answer-miss = The theory is wrong, and the { -keeper } reacts.
move-answer-weak_hit = The theory is true, but the { -keeper } sours the answer, the Opportunity or both.
move-answer-strong_hit = The theory is true, and its Opportunity is open.
move-answer-critical = The theory is true, and { -villain } will be waiting at its Opportunity.
move-special = Special move

## Phases and steps

phase-dawn = { -Dawn }
phase-dawn-text = Taking stock: Rewards, XP and loose ends.
phase-day = Day
phase-day-text = New trouble, and time to look into it.
phase-dusk = Dusk
phase-dusk-text = Deciding how the { -night } will be spent.
phase-night = { -Night }
phase-night-text = The dangerous hours.
step-rewards = Rewards
step-rewards-text = Each { -hero } may take one Reward for each { -mystery } that was just resolved.
step-dawn_questions = { -Xp_question-many }
step-dawn_questions-text = Each yes to a marked question is worth 1 XP.
step-choose_questions = New { -xp_question-many }
step-choose_questions-text = Each { -hero } keeps their electives or picks afresh.
step-dawn_moves = { -Dawn } moves
step-dawn_moves-text = Special moves that belong to { -dawn } get their turn.
step-dawn_keys = { -Key } scenes at { -dawn }
step-dawn_keys-text = A pause for { -key } scenes that are owed. They can wait until the session's end.
step-new_mystery = A new { -mystery }
step-new_mystery-text = The { -keeper } brings in a new { -mystery }, unless too many are open already.
step-day_play = Free play by Day
step-day_play-text = Players say what they do, and make a move to search or take a risk. The { -keeper } calls Dusk.
step-dusk_moves = Dusk moves
step-dusk_moves-text = Special moves that belong to Dusk get their turn.
step-tape_vote = The { -tape } vote
step-tape_vote-text = The players vote on how tonight will be played. A split vote goes to the { -keeper }.
step-night_plans = Plans for the { -night }
step-night_plans-text = Everyone says where the { -night } will find their { -hero }.
step-dusk_keys = { -Key } scenes at Dusk
step-dusk_keys-text = A pause for { -key } scenes that are owed. They can wait until the session's end.
step-present_tape = The { -tape } begins
step-present_tape-text = The { -keeper } introduces the { -tape } and hands out its { -fragment-many }.
step-night_play = Free play by { -night }
step-night_play-text = Players say what they do, and make a move to search or take a risk. The { -keeper } calls { -dawn }.
step-tape_fragment = { -Fragment-a } of the { -tape }
step-tape_fragment-text = One player narrates the next part.
step-tape_scenes = Spotlight scenes
step-tape_scenes-text = The { -keeper } frames scenes until everyone has had one. After the last { -fragment }'s round, { -night } is over.
