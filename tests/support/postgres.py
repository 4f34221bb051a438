"""Real PostgreSQL servers for tests and benchmarks."""

import asyncio
import atexit
import os
import shutil
import signal
import socket
import tempfile
import uuid
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import asyncpg

from degoya.local_postgres.cluster import DATABASE, USER, create_cluster
from degoya.local_postgres.programs import find_programs
from degoya.local_postgres.server import Server
from degoya.local_postgres.signals import clean_up_on_signals
from degoya.local_postgres.sockets import PrivateSocket
from degoya.local_postgres.system_user import SystemUser, system_user_for


@contextmanager
def postgres_server() -> Iterator[str]:
    """An admin URL: `DATABASE_URL`, else a container, else a local server in a temporary folder."""
    if url := os.environ.get("DATABASE_URL"):
        yield url
    elif _docker_answers():
        from testcontainers.community.postgres import PostgresContainer

        with PostgresContainer("postgres:17", driver=None) as container:
            yield container.get_connection_url()
    else:
        # pytest would take the launcher's SystemExit for one failed test, and go on.
        with clean_up_on_signals(signal.default_int_handler), _never_crashed_server() as url:
            yield url


@contextmanager
def _never_crashed_server() -> Iterator[str]:
    """A server on a private socket, which never waits for the disk."""
    with tempfile.TemporaryDirectory(prefix="degoya-test-") as folder:
        server = Server(Path(folder) / "postgres")
        copy_new_cluster(server.cluster)
        private, system_user = PrivateSocket(server.cluster), system_user_for(server.cluster)
        settings = {"fsync": "off", "full_page_writes": "off", **private.prepare(system_user)}
        try:
            server.start(_programs(), system_user, settings)
            yield private.url
        finally:
            server.stop("immediate")
            private.remove()


def copy_new_cluster(cluster: Path, owner: SystemUser | None = None) -> None:
    """Make a cluster from a copy, which takes a tenth of the time that `initdb` does."""
    owner = owner or system_user_for(cluster)
    shutil.copytree(_new_cluster(), cluster)
    for path in (cluster, *cluster.rglob("*")):
        owner.make_owner_of(path)


@cache
def _new_cluster() -> Path:
    folder = tempfile.mkdtemp(prefix="degoya-template-")
    atexit.register(shutil.rmtree, folder)
    cluster = Path(folder) / "postgres"
    create_cluster(cluster, _programs(), system_user_for(cluster), tcp=True)
    return cluster


@contextmanager
def fresh_database(admin_url: str) -> Iterator[str]:
    """The URL of an empty database, which is dropped afterwards even if it is still in use."""
    name = f"test_{uuid.uuid4().hex}"
    query(admin_url, f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'UTF8'")
    try:
        parts = urlsplit(admin_url)  # geturl() would drop the "//" of a URL with no host.
        yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".removesuffix("?")
    finally:
        query(admin_url, f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


def query(url: str, sql: str, *arguments: object) -> Any:
    """Run one statement on a connection of its own, and return the first value, if any."""

    async def fetch() -> Any:
        connection = await asyncpg.connect(url)
        try:
            return await connection.fetchval(sql, *arguments)
        finally:
            await connection.close()

    # In a thread, because the caller may be inside an event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, fetch()).result()


def copy_rows(url, table, where, *arguments, copies, **changes):
    """Insert each row again for each `n` in the range `copies`, with these columns changed."""
    changed = ", ".join(f"'{column}', {value}" for column, value in changes.items())
    twin = f"json_populate_record(old, json_build_object({changed}))"
    series = f"generate_series({copies[0]}, {copies[-1]}) n"
    sql = f"insert into {table} select twin.* from {table} old, {series}, {twin} twin where {where}"
    query(url, sql, *arguments)


class Cluster:
    """A throwaway server on a loopback port, which keeps its data and its URL across restarts.

    `with Cluster() as cluster:` starts it, and deletes it afterwards. `settings` are
    PostgreSQL's own, such as `{"max_connections": "200"}`.
    """

    def __init__(self, settings: Mapping[str, str] | None = None) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="degoya-cluster-")
        self._server = Server(Path(self._folder.name) / "postgres")
        self._system_user = system_user_for(self._server.cluster)
        self.log = self._server.log
        self.port = _free_port()
        self.url = f"postgresql://{USER}@127.0.0.1:{self.port}/{DATABASE}"
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": str(self.port),
            "unix_socket_directories": "",
            **(settings or {}),
        }

    def start(self) -> None:
        """Return once it takes connections. Does nothing if it is running."""
        if not self._server.cluster.exists():
            copy_new_cluster(self._server.cluster)
        if not self._server.is_running():
            self._server.start(_programs(), self._system_user, self._settings)

    def stop(self, mode: str = "fast") -> None:
        """Stop in `smart`, `fast` or `immediate` mode. The last is a crash, with no checkpoint."""
        self._server.stop(mode)

    def program(self, name: str) -> str:
        """The path of a program of the server's own version, such as `pg_dump` or `pgbench`."""
        path = _programs() / name
        if not path.exists():
            raise FileNotFoundError(f"PostgreSQL in {_programs()} came without {name}")
        return str(path)

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop("immediate")
        self._folder.cleanup()


@cache
def _programs() -> Path:
    setting = os.environ.get("DEGOYA_POSTGRES_BIN")
    with tempfile.TemporaryDirectory() as empty:
        return find_programs(system_user_for(Path(empty)), None, Path(setting) if setting else None)


def _docker_answers() -> bool:
    import docker

    try:
        with closing(docker.from_env(timeout=5)) as client:
            return bool(client.ping())
    except (docker.errors.DockerException, OSError):
        return False


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
