"""`degoya export` and `degoya import`: clients of any server's public API."""

import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

import click
import httpx

F = TypeVar("F", bound=Callable[..., None])
_CHUNK = 1 << 18


def _server_options(command: F) -> F:
    server = click.option(
        "--server", envvar="DEGOYA_URL", default="http://127.0.0.1:8000", show_default=True
    )
    token = click.option("--token", envvar="DEGOYA_TOKEN", required=True, help="Or DEGOYA_TOKEN.")
    return server(token(command))


@contextmanager
def _connected(server: str, token: str) -> Iterator[httpx.Client]:
    try:
        headers, timeout = (
            {"Authorization": f"Bearer {token.strip()}"},
            httpx.Timeout(30, read=None),
        )
        with httpx.Client(base_url=server, headers=headers, timeout=timeout) as http:
            yield http
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise click.ClickException(f"No whole answer came from {server}: {error}") from None
    except OSError as error:
        raise click.ClickException(f"{error.filename}: {error.strerror}") from None


def _check(response: httpx.Response) -> None:
    if not response.is_success:
        response.read()
        is_ours = response.headers.get("content-type") == "application/problem+json"
        raise click.ClickException(
            response.json()["detail"] if is_ours else f"The server answered {response.status_code}."
        )


def _progress(label: str, length: int) -> Any:
    return click.progressbar(length=length, label=label, file=sys.stderr)


@click.command()
@click.argument("campaign_id")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
@_server_options
def export(campaign_id: str, file: str, server: str, token: str) -> None:
    """Save a campaign to FILE, or to standard output. It needs a Keeper's token."""
    # A download that breaks off must not cost the user their previous export.
    partial = file if file == "-" else f"{file}.part"
    with _connected(server, token) as http:
        with http.stream("GET", f"/v1/campaigns/{quote(campaign_id, safe='')}/export") as response:
            _check(response)
            try:
                _download(response, partial)
            except BaseException:
                if file != "-":
                    Path(partial).unlink(missing_ok=True)
                raise
        if file != "-":
            Path(partial).replace(file)


def _download(response: httpx.Response, file: str) -> None:
    chunks = response.iter_bytes(_CHUNK)
    first = next(chunks)
    entries = re.search(rb'"version":(\d+),"keeper_seat_id"', first)
    with (
        click.open_file(file, "wb") as out,
        _progress("Exporting", int(entries[1]) if entries else 1) as bar,
    ):
        for chunk in chain([first], chunks):
            out.write(chunk)
            bar.update(chunk.count(b"\n"))


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option("--campaign", help="Import FILE as a mystery of this campaign.")
@click.option("--preview", is_flag=True, help="Say what is understood, and store nothing.")
@click.option("--signup-key", help="Where the server needs it to start a campaign.")
@_server_options
def import_(
    file: str, campaign: str | None, preview: bool, signup_key: str | None, server: str, token: str
) -> None:
    """Start a campaign from FILE, an export or a web keeper's game, and print its id."""
    path = f"/v1/campaigns/{quote(campaign, safe='')}/mysteries" if campaign else "/v1/campaigns"
    query = {"preview": str(preview).lower()}
    if signup_key and not campaign:
        query["signup_key"] = signup_key
    with _connected(server, token) as http, ThreadPoolExecutor(1) as thread:
        with click.open_file(file, "rb") as source:
            data: bytes = source.read()
        headers = {"Content-Length": str(len(data))}
        sending = thread.submit(
            http.post, f"{path}/import", params=query, content=_upload(data), headers=headers
        )
        while wait([sending], timeout=5).not_done:
            click.echo("The server is still reading and checking the file…", err=True)
        _check(sending.result())
    answer = sending.result().json()
    for warning in answer["warnings"]:
        click.echo(f"Warning: {warning}", err=True)
    click.echo(_summary(answer), err=not preview)
    if not preview:
        click.echo(answer["result"]["id"])


def _upload(data: bytes) -> Iterator[bytes]:
    with _progress("Sending", len(data)) as bar:
        for at in range(0, len(data), _CHUNK):
            yield data[at : at + _CHUNK]
            bar.update(_CHUNK)


def _summary(answer: dict[str, Any]) -> str:
    made = {"clues": answer.get("clues")} | answer["result"]
    kinds = (
        "seats",
        "characters",
        "mysteries",
        "questions",
        "clues",
        "rewards",
        "elements",
        "tapes",
    )
    counts = ", ".join(f"{kind}: {len(made[kind])}" for kind in kinds if kind in made)
    return f"{made.get('name') or made['title']} ({counts})"
