### Why a request is turned down before any rule of the game is asked. No ruleset can reword these.

## Refusals: Permissions

refusal-unauthenticated = Send a valid token, as “Authorization: Bearer …”.
refusal-keeper-only = Only { -keeper-a } can do that.
refusal-spectator = Spectators can only read and use the safety tools.
refusal-no-seat = You have no seat at this table.
refusal-not-your-character = { $character } is not your character.
refusal-entered-dice = { $who ->
    [keeper] At this table only the { -keeper } may enter dice or an automatic result.
   *[nobody] At this table the server rolls all the dice.
}
refusal-last-keeper = A table needs { -keeper-a }. Make someone else { -keeper-a } first, or delete the campaign.
refusal-already-seated = You already have another seat at this table.
refusal-account-only = A Degoya-User cannot manage the account or its tokens.
refusal-signup-key = This server needs its sign-up key for that. Send it as “signup_key”.
refusal-open-join = This table is not open to join from here. Ask its { -keeper } for an invite.
refusal-ref-keeper = Only { -keeper-a } of both the old campaign and the new one can change that ref.
refusal-table-view = That holds the { -keeper }'s secrets, so it cannot be read in the table's view.

## Refusals: Requests

refusal-not-found = There is no such { $thing }.
refusal-method = This route takes { $allowed }.
refusal-limit-reached = The limit for this kind of thing ({ $thing }) is { $limit }, and it has been reached.
refusal-version-conflict = The campaign has moved on to version { $version }.
refusal-idempotency-mismatch = That idempotency key was used for a different request.
refusal-history-changed = The log no longer holds that entry, as after a restore from backup. Read the campaign afresh.
refusal-too-large = The request is larger than the limit of { $limit } bytes.
refusal-over-megabytes = That is too large to send. The limit is { $limit } MB.
refusal-headers-too-large = The request's address and headers are over the limit of about { $limit } bytes.
refusal-rate-limited = Too many requests. Try again in { $seconds ->
    [one] a second
   *[other] { $seconds } seconds
}.
refusal-too-many-streams = Too many streams are open: the limit is { $limit }. Close one, or try again shortly.
refusal-unavailable = The service cannot reach its database. Try again shortly, with the same idempotency key.
refusal-internal = The service failed. Try again with the same idempotency key.
refusal-query-too-deep = The query nests more than { $limit } levels deep.
refusal-query-aliases = The query has more than { $limit } aliases or root fields.
refusal-query-tokens = The query has more than { $limit } tokens. Send long values as variables.
refusal-query-cost = The query could return more than { $limit } values. Ask for less at once.

## Refusals: Fields

refusal-invalid = { $errors }
refusal-field = { $field }: { $why }
refusal-graphql-method = Send a query by GET or POST, a mutation by POST, and a subscription over a WebSocket.

## Refusals: Table talk

refusal-edited-meanwhile = Someone else may have changed this text since you read it. Read it again, and send your edit with its “revision”.
refusal-no-x-card = No such X-card is waiting to be acknowledged.
refusal-not-your-note = This note is someone else's.
refusal-boundary-share = You have added many lines and veils today. The room that is left is kept for the others. The X-card always works.

## Invalid input: Fields

invalid-missing = This is needed.
invalid-unknown = There is no such field.
invalid-text = This must not be blank, and must be valid text with no NUL character.
invalid-pattern = This must match the regular expression { $pattern }
invalid-too-long = This may be { $limit } characters long at most.
invalid-too-many = This may hold { $limit } at most.
invalid-too-few = This must hold at least { $limit }.
invalid-at-least = This must be at least { $limit }.
invalid-at-most = This may be { $limit } at most.
invalid-one-of = This must be one of: { $expected }.
invalid-type = This must be { $expected ->
    [int] a whole number
    [string] text
    [bool] true or false
    [tuple] a list
    [list] a list
    [model] an object
    [dict] an object
   *[other] of the kind that the schema gives
}.
invalid-json = This is not valid JSON: { $cause }.
invalid-ability = This is no ability. Use one of these: { $known }.
invalid-boost = That would take an ability past { $limit }.
invalid-choice-count = { $exactly ->
    [yes] Choose exactly { $most }.
   *[no] Choose from { $least } to { $most }.
}
invalid-cursor = This must be a version, or the id of an event from this stream.
invalid-dice-and-automatic = Give dice or an automatic tier, not both.
invalid-dice-count = { $mode ->
    [normal] This roll takes two dice.
   *[other] A roll with advantage or disadvantage takes three dice.
}
invalid-earlier-version = This must be an earlier version, from 1 to { $latest }.
invalid-if-match = This must be an ETag of the campaign, or a version such as "41".
invalid-no-roll = No dice are rolled here.
invalid-not-for-answer = { move-answer } rolls only its { -clue-many } and Complexity.
invalid-not-offered = One of these is not on offer. Read the prompt again.
invalid-own-listener = The listener must be another character.
invalid-repeated = The same one is given twice.
invalid-spectator = A spectator has no characters.
invalid-which = { $count ->
    [0] Your seat has no present character. Name one, or make one first.
   *[other] Your seat has { $count } present characters. Name the one who acts.
}
invalid-wording = No rule text has this id. The ids are listed under “wording” in the rules.
invalid-operation = The query holds no single operation of this name.

## Invalid input: Effects and house rules

invalid-cannot-join = “{ $name }” cannot join this roll.
invalid-catalogue-id = No { -hero_move } has this id. They are listed under “latchkey_moves” in the rules.
invalid-circle = These grant one another in a circle: { $circle }.
invalid-id-or-written = Name a move by its id, or write one out, but not both.
invalid-locked-and-helps = { -Condition-a } that helps is cleared by use, so it cannot be locked.
invalid-never-fires = { $has_possible ->
    [yes] This effect would never fire. Here “on” must be one of: { $possible }.
   *[no] This kind of effect would never fire here.
}
invalid-no-partner = There is a partner only on “nostalgic”.
invalid-no-such-rule = The ruleset has nothing with this id to remove.
invalid-not-for-effect = An effect that does “{ $do }” makes no use of this here.
invalid-reserved-id = This id is reserved. Choose another.
invalid-rule-id = An id holds only small Latin letters, digits, “-” and “_”.
invalid-tier-is-granted = A move grants this roll its tier, so there is nothing to enter.
invalid-zero = This must not be zero.

## Invalid input: Reveals, counters and packs

invalid-nothing-to-reveal = No Question, element, { -clue }, { -tape }, lore or counter has this id.
invalid-no-such-counter = No counter has this id.
invalid-no-such-mystery = No { -mystery } has this id.
invalid-id-taken = Something else in the pack has the id “{ $id }”.
invalid-same-threshold = Two thresholds are at the same number. Make them one.
invalid-leads-in-a-circle = These lead to one another in a circle: { $circle }.

## Invalid input: Table talk

invalid-dice-notation = Write dice and whole numbers, added or subtracted, such as 2d6+1 or 4d6kh3. Put any words after a #.
invalid-dice-number = Roll from 1 to { $limit } dice.
invalid-dice-kept = Keep at least one die, and no more than are rolled.
invalid-dice-sides = A die has from 2 to { $limit } sides.
invalid-dice-modifier = A number can be at most { $limit }.

## Invalid input: The post pace

invalid-needed-by-post = Nobody hears it aloud at this pace, so write it here.

## Reading a pack

pack-is-not-one = This is not a pack. A pack is a JSON object with "format": "{ $format }".
pack-is-an-export = This is the export of a whole campaign, and not a pack. Import it as a new campaign, and take the pack from there.
pack-is-later = This pack is of version { $version }, and this service reads up to version { $known }. Upgrade the service.
pack-is-too-full = This pack is too large: it has { $count } objects, and the most is { $most }. Split it in two.
pack-is-empty = The pack has nothing in it.
pack-repeats = The campaign had “{ $name }” already, and gets a second one.
pack-replaces = The pack sets “{ $id }”, which the campaign had set for itself.
pack-has-no-questions = The { -mystery } “{ $title }” has no Question.
pack-notes-too-long = With the campaign's own notes, these would be longer than { $most } characters. Shorten either of them.
pack-is-too-long = Apart from its pictures a pack can have { $most } MB, and it can have { $pictures } pictures. Split it in two.
pack-line = { $what ->
    [mysteries] { -Mystery-many }, with their Questions, { -clue-many } and notes: { $count }
    [clues] { -Clue-many } that belong to no { -mystery }: { $count }
    [tapes] { -Tape-many }: { $count }
    [lore] Pieces of lore: { $count }
    [counters] Counters: { $count }
    [moves] The table's own moves: { $count }
    [house_rules] House rules
    [wording] Reworded rules: { $count }
    [keeper_notes] The { -keeper }'s notes, which also hold the secrets of pasted { -tape-many }
    [pictures] Pictures: { $count }
    [links] Links from effects and counters to things that are not in the pack: { $count }
    [invented] { -Clue-many }, { -tape-many } and lore that were made up in play: { $count }
    [sheet_moves] Moves that are written on one character's sheet: { $count }
   *[play] Characters, seats, settings, lines and veils, the table's notes, and all that happened in play
}
