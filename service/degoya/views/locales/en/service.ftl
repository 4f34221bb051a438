### What the service says outside play: about accounts, tokens, limits and integrations.

## Limits on requests

refusal-bodies-at-once = The requests under way already hold { $limit } bytes, which is the limit. Send this one when they have been answered.
refusal-slow-body = The request did not arrive whole within { $seconds } seconds.
refusal-campaign-bytes = A campaign holds at most { $limit } MB of text and preparation. Remove something that is no longer needed.
refusal-answer-bytes = The answer would be over the limit of { $limit } bytes. Read its parts one at a time, and a file by REST.
refusal-query-values = The answer would hold over { $values } values or { $bytes } bytes. Ask for less.
invalid-too-many-faults = It has over { $limit } faults.
refusal-reads-at-once = Too many of your reads are waiting their turn. Try again in a moment.
refusal-recap-notes = The notes of these sessions hold over { $limit } characters, which is the limit of a recap. Ask for one session at a time.

## Scopes

scope-read = See what the whole table sees, as it happens.
scope-secrets = See what only your seat sees: your whispers and private notes and, if you are { -keeper-a }, all the { -keeper }'s secrets.
scope-play = Play as you: make moves, answer prompts, edit your characters' sheets and talk.
scope-safety = Play the X-card and add lines and veils. If you are { -keeper-a }, also change and remove them.
scope-keep = If you are { -keeper-a }, run the game: prepare and reveal things, move the clock, override rules and undo.
scope-metadata = Keep its own data on the things at the table, and change what other plugins keep there.
scope-admin = Give up your seat and evict its devices. If you are { -keeper-a }, also invite and remove people, send the log to other sites, erase words and delete the campaign.
device-request-warning = This program chose its own name, and nobody has checked it. Approve only if you started this yourself just now, and it shows you the same code.
refusal-scope = This token lacks the scope “{ $scope }”.
refusal-scope-account = Only a token with no scopes and no campaign of its own can do that.
refusal-scope-unlimited = That could give more access than this token has. It takes a token with no scopes, no campaign of its own and no expiry.
invalid-scope-not-asked = The plugin did not ask for that.
thing-device_request = request with that code

## Plugins

invalid-feed-cursor = It must be an id that this stream has sent.
invalid-metadata-value = It must be JSON, with finite numbers and whole Unicode characters.
invalid-metadata-deep = Levels of nesting, at most: { $limit }.
refusal-metadata-large = That value is too large. The limit, in bytes of JSON, is { $limit }.
refusal-metadata-full = This campaign has no room for more metadata. The limits are { $items } values and { $bytes } bytes in all.
refusal-metadata-conflict = That value has changed meanwhile. Its revision is now { $revision }.
thing-metadata = metadata

## Recovery

thing-recovery-code = recovery code
recovered-token-name = From the recovery code
thing-access = device, link or plugin
evicted-account-name = Evicted device
refusal-access-of-another = That belongs to another account at your seat. Revoke it from there, or shut that whole account out.
invalid-device-link = Only an invite to your own seat, made without Degoya-User, can add a device.

## Suspension

refusal-account-suspended = This server’s operator has suspended your account. Nothing was erased; ask them about it.
refusal-campaign-suspended = This server’s operator has suspended the campaign. Nothing was erased; ask them about it.

## Stored data

refusal-newer-format = This campaign was last written by a newer Degoya than this server. Try again once the server is upgraded.

## Webhooks

thing-webhook = webhook
webhook-bad-url = This must be a full http:// or https:// address.
webhook-address-refused = This address is not on the public internet, and the operator has not allowed it.
webhook-status = The receiver answered with the status { $status }.
webhook-redirect = The receiver answered with a redirect. Webhooks follow none, so use the final address.
webhook-timeout = The receiver did not answer in time.
webhook-unreachable = The receiver could not be found or reached, or its answer broke off.
webhook-forum-channel = This is a forum channel, where Discord takes messages only inside a post. Make the webhook again with ?thread_id= and the post's id at the end of its address.
webhook-channel-refused = Discord takes no messages in this channel or thread. Check that it still exists and is not locked.
webhook-tls = No secure connection could be made. Check the receiver's certificate.

## Pictures

event-picture_changed = { $seat } { $removed ->
    [yes] removes
   *[no] adds
} a picture ({ $thing }).
thing-picture = picture
refusal-picture-pixels = The picture is too large. It can have at most { $megapixels } megapixels, and { $side } pixels on a side.
refusal-picture-cost = The picture needs too much memory or time to open. Make it smaller, or save it as an ordinary JPEG.
refusal-no-room-for-picture = A campaign holds at most { $count } pictures, and { $limit } MB of them. Remove some first.
invalid-picture-format = This is not a JPEG, PNG, WebP or GIF picture.
invalid-picture-damaged = The picture is damaged or cut short.
invalid-picture-subject = A picture goes on a character, { -clue-a }, an element or { -tape-a }.
archive-picture = Picture { $number } of the file cannot be taken. { $cause }

## Erasing

event-words_erased = Some words were erased from the record.
invalid-erase-what = Give either a text or a version to erase.
refusal-erase-author = Only { -keeper-a } may erase this entry.
invalid-preparation-alone = Preparation is erased only together with the person, so also give erase=true.

## Limits on imports

refusal-imports-at-once = { $whose ->
    [account] An account may have one import under way, and yours has one. Send this file when that has been answered.
   *[server] The server has { $limit } imports under way, which is the limit. Try again shortly.
}
refusal-no-room-for-file = The server could not save the file. Try again later, or tell its operator.
archive-encoding = The text is damaged at or after line { $line }. A file this large must be in UTF-8 or UTF-16.
archive-large-unknown = A file of over { $limit } MB must be a Degoya export, as plain JSON in UTF-8 or UTF-16.
archive-entry-large = The entry or field at line { $line } is over the limit of { $characters } characters or { $values } values.
archive-many-undos = The file's undos go back to over { $limit } different versions, which is the limit.
archive-too-full = At entry { $version } the campaign, with what its later undos bring back, holds over { $limit } MB. The limit is { $times } times DEGOYA_CAMPAIGN_MEGABYTES, which the server's operator can raise.
