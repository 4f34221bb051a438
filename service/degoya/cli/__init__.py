"""The `degoya` command."""

import click

from degoya.cli import operator, serve, transfer


@click.group()
@click.version_option(package_name="degoya")
def main() -> None:
    """The game-state service for Public Access."""


for _command in (
    serve.serve,
    operator.migrate,
    operator.invite,
    operator.verify,
    transfer.export,
    transfer.import_,
):
    main.add_command(_command)
