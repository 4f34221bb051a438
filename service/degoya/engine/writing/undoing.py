"""Reads what an undo needs from the log, since the rules cannot."""

from degoya.engine.reading.repository import CampaignRepository
from degoya.engine.writing.rule_inputs import NO_PAST, Past
from degoya.game.framework.command import Command
from degoya.game.history import last_common_version
from degoya.game.rules.undo import NAMED
from degoya.game.state.campaign import State
from degoya.store import log
from degoya.store.database import Queries

COMMANDS_SHOWN = 50


async def recall(
    db: Queries, repository: CampaignRepository, campaign_id: str, state: State, command: Command
) -> Past:
    to = command.recalls(state)
    if to is None:
        return NO_PAST
    then = await repository.at(campaign_id, to)
    after, undone = last_common_version(state.game, then.state.game, to), state.game.undone
    commands = await log.last_standing(
        db, campaign_id, after, state.version, undone, NAMED + 1, COMMANDS_SHOWN
    )
    return Past({to: then.state.game}, commands)
