## The sample campaign

demo-keeper = { -Keeper }

## Packs of another game

pack-for-another-game = This pack is for the game “{ $game }”, and the campaign plays “{ $played }”. Its moves, house rules, wording and settings belong to that game. To load only its story, export it without them; to load it all the same, change its “ruleset”.
pack-from-another-game = The pack was written for the game “{ $game }”, and the campaign plays “{ $played }”. Check that it suits this one.
pack-line-settings = Settings that differ from the game's own: { $count }

## Ruleset files that are refused

thing-ruleset = ruleset
ruleset-is-secret = A ruleset's file may hold secrets, so it is only for { -keeper-a }'s own view.
ruleset-and-file = Give a shipped ruleset or a file, but not both. To build on a shipped one, name it in the file's “extends”.
ruleset-is-not-one = { $what ->
    [pack] This is a pack, and not a ruleset. Start a campaign, and then load the pack into it.
    [export] This is the export of a campaign, and not a ruleset. Import it as a new campaign.
   *[other] This is not a ruleset. A ruleset is a JSON object with "format": "degoya-ruleset".
}
ruleset-is-later = This ruleset is of version { $version }, and this service reads up to version { $known }. Upgrade the service.
ruleset-is-too-long = The ruleset is too large. Without its indentation it can have { $most } MB.
ruleset-is-too-full = The ruleset is too large: it has { $count } objects, and the most is { $most }.
ruleset-extends = A file can extend only a shipped ruleset: { $known }.
ruleset-unknown-field = There is no such field. { $has_near ->
    [yes] Did you mean “{ $near }”?
   *[no] These can be here: { $known }.
}
ruleset-not-among = { $has_near ->
    [yes] There is no “{ $value }”. Did you mean “{ $near }”? This must be one of: { $expected }.
   *[no] “{ $value }” is not one of: { $expected }.
}
ruleset-names-nothing = This names “{ $value }”, and the game has nothing of that kind.
ruleset-in-entry = { $why } See the entry “{ $id }”.
ruleset-with-hint = { $why } { $hint }
ruleset-hint-abilities = To rename an ability, keep its id, and give its name in “words”, as “ability-vitality”.
ruleset-hint-language = The words go under one of these, and a game in any other language may use “en”.
ruleset-not-words = This must be text or, for a noun, an object that holds the text of each form.
ruleset-needed = This is needed, unless the file takes it from a shipped ruleset that it “extends”.
ruleset-lacks-abilities = All five abilities need a value. These have none: { $lacking }.
ruleset-id-taken = An earlier entry has the id “{ $id }”.
ruleset-no-words = A text that begins with @ names an id in the ruleset's words, and they have no “{ $id }”.
ruleset-long-name = The words of “{ $id }” serve as a name here, so they may be { $limit } characters long at most.
ruleset-named-too-much = The words that effects name with @, counted each time that they are named, may be { $most } characters long in all.
ruleset-misspelt-words = Nothing uses this id. Did you mean “{ $near }”?
archive-ruleset = The campaign's ruleset cannot be played. { $cause }

## Warnings about a ruleset file

ruleset-no-theories = No basic move has the flow “theorise”, so only the { -keeper } can mark a Question as answered.
ruleset-unused-words = Nothing uses these words: { $ids }.
ruleset-nameless = These have no name, so one is made from each id: { $ids }.
ruleset-never-asked = Nothing asks the “dawn_questions”. Add a step that does “xp_questions”, or list that in “session_end”.
ruleset-never-rewarded = Nothing gives out Rewards. If the game has them, add a step that does “rewards”, or list that in “session_end”.
ruleset-never-framed = No step does “present”, so the “frames” are never played.
ruleset-asks-nothing = These steps ask their “text”, and have none: { $ids }.
ruleset-copied-words = These in words.{ $language } are still those of { $game }, and may not suit your game. Reword them, or delete them to get neutral ones: { $ids }.
ruleset-inherited-words = These words come from { $game }, and may not suit your game. Give your own in words.{ $language }: { $ids }.
