"""The path of every command, whichever API it came by: queue it, and word its receipt."""

from functools import partial
from typing import cast

from degoya.engine.access.authorizer import Authorizer
from degoya.engine.access.call import Call, TableCall
from degoya.engine.reading.repository import CampaignRepository
from degoya.engine.reading.sizes import items_in, items_in_prompts
from degoya.engine.result import Result
from degoya.engine.writing.writer import Deferred, Job, Landed, TransactionHook, Writer
from degoya.fairness.long_work import run_by_size
from degoya.game.events.table import Undone
from degoya.game.framework.command import Command
from degoya.game.framework.command import Result as ResultKind
from degoya.game.history import Entry, last_common_version
from degoya.game.phrase import Phrase, Refusal
from degoya.game.registry.commands import COMMANDS
from degoya.store import log
from degoya.store.database import Database, Unavailable
from degoya.store.secrets import digest
from degoya.views.log import prompt_changes
from degoya.views.problems import worded
from degoya.views.receipts import ONLY_LOGGED, receipt
from degoya.views.viewer import Viewer

_ATTEMPTS = 50
_REWOUND_SHOWN = 50
_GROW_WITH_CAMPAIGN = ("campaign", "mystery", "theory_draft", "undo")
"""The results whose receipts may list a large part of the campaign."""


def retry_of(
    call: Call, account_id: str, request: str, *, anonymous: bool = False
) -> log.Retry | None:
    """The hashes by which a repeat of this request is recognised, if it has an idempotency key."""
    if call.idempotency_key is None:
        return None
    # A hash of the sender would give away who played the X-card in five guesses. The key of an
    # anonymous command therefore belongs to the table and the exact request.
    owner = (call.campaign_id, request) if anonymous else (account_id, call.principal.user_id)
    return log.Retry(digest(*owner, call.idempotency_key), digest(request))


def request_of(command: Command | Deferred) -> str:
    if isinstance(command, Deferred):
        return command.request
    return command.spec.name + command.model_dump_json(exclude_unset=True)


def _is_same_request(line: log.Line, retry: log.Retry, kind: ResultKind) -> bool:
    """Whether `line` stores this request. An erasure deletes the request's hash, and then only the
    kind of its result is compared."""
    if line.retry and line.retry.request:
        return line.retry == retry
    command = COMMANDS.get(line.entry.command)
    return command is not None and command.spec.result == kind


class Pipeline:
    def __init__(
        self, db: Database, repository: CampaignRepository, authorizer: Authorizer, writer: Writer
    ) -> None:
        self._db = db
        self._repository = repository
        self._authorizer = authorizer
        self._writer = writer

    async def send(
        self, call: TableCall, command: Command | Deferred, also: TransactionHook | None = None
    ) -> Result:
        """Returns the receipt. Usually this is one round trip: the command is decided on what is
        cached, and the statement that stores it checks all that was assumed."""
        spec, principal = command.spec, call.principal
        request = request_of(command) if call.idempotency_key is not None else ""
        retry = retry_of(call, call.membership.account_id, request, anonymous=spec.anonymous)
        for _ in range(_ATTEMPTS):
            seat_id = call.membership.seat_id
            claim = log.Claim(principal.token or b"", principal.user_id, seat_id or "")
            job = Job(command, claim, retry, call.if_match, also, call.highest_role)
            verdict = await self._writer.submit(call.campaign_id, job)
            if isinstance(verdict, Landed):
                viewer = call.membership.viewer(call, verdict.state)
                return await self._receipt(spec.result, viewer, verdict.entry)
            if retry and (first := await self.repeated(call, retry, spec.result)):
                return first
            was_confirmed, call = call.confirmed, await self._authorizer.at_table(call)
            is_final = was_confirmed or (verdict and call.head.entry_id == verdict.after_id)
            if verdict and is_final and call.membership.seat_id == seat_id:
                raise worded(verdict.refusal, call.viewer.words)
        raise Unavailable

    async def first_answer(self, call: Call, command: Command | Deferred) -> Result | None:
        """The answer that this command got before, if it did and the caller still has a seat."""
        seated = await self._authorizer.at_table(Call(call.principal, "seat", call.campaign_id))
        spec, account_id = command.spec, seated.membership.account_id
        retry = retry_of(call, account_id, request_of(command), anonymous=spec.anonymous)
        return retry and await self.repeated(call, retry, spec.result)

    async def repeated(self, call: Call, retry: log.Retry, kind: ResultKind) -> Result | None:
        """The first answer to this request, as the caller may now see it, if there was one."""
        line = await log.with_key(self._db, call.campaign_id, retry.key)
        if line is None:
            return None
        reader = await self._authorizer.at_table(Call(call.principal, "reader", call.campaign_id))
        if not _is_same_request(line, retry, kind):
            raise Refusal("idempotency_mismatch", Phrase("refusal-idempotency-mismatch"))
        now, entry, then = reader.head.state, line.entry, reader.head
        if now.version != entry.version:
            then = await self._repository.at(call.campaign_id, entry.version)
        # `call` may not have been authorized yet, so only `reader` has the token's scopes.
        viewer = reader.membership.viewer(reader, then.state, now=now)
        is_rewound = kind not in ONLY_LOGGED and now.game.rewound_to(entry.version) is not None
        if is_rewound and not viewer.sees_secrets:
            return Result(receipt(kind, viewer, entry, withheld=True), viewer, is_repeat=True)
        return (await self._receipt(kind, viewer, entry))._replace(is_repeat=True)

    async def _receipt(self, kind: ResultKind, viewer: Viewer, entry: Entry) -> Result:
        rewound: list[Entry] = []
        if (after := entry.undoes) is not None:
            if cast(Undone, entry.events[0]).restores:
                before = await self._repository.at(viewer.campaign_id, entry.version - 1)
                after = last_common_version(before.state.game, viewer.game, after)
            first = max(after + 1, entry.version - _REWOUND_SHOWN)
            stretch = await log.entries_from(self._db, viewer.campaign_id, entry.version - 1, first)
            rewound = [each for each in stretch if each.is_undone(viewer.game)]
        items = len(entry.events) + items_in_prompts(viewer.state, len(prompt_changes(entry)[0]))
        items += items_in(viewer.state) if kind in _GROW_WITH_CAMPAIGN else 0
        build = partial(receipt, kind, viewer, entry, rewound=rewound)
        return Result(await run_by_size(build, items=items), viewer)
