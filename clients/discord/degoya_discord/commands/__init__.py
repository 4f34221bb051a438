"""Every slash command."""

from degoya_discord.commands import characters, keeper, moves, reading, seats

COMMANDS = [
    command for module in (seats, characters, moves, reading, keeper) for command in module.COMMANDS
]
