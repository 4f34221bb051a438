"""What an operator can set. Each field is the variable `DEGOYA_<NAME>`."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _networks(given: object) -> object:
    if isinstance(given, str):
        return [ip_network(each) for each in given.replace(",", " ").split()]
    return given


def _unslashed(path: str) -> str:
    return path.removesuffix("/")


Networks = Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode, BeforeValidator(_networks)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DEGOYA_", env_ignore_empty=True, validate_by_name=True, frozen=True
    )

    database_url: str = Field("", validation_alias="DATABASE_URL")
    listen_url: str = ""
    """A direct connection for wake-ups, where `DATABASE_URL` goes through a pooler."""
    pool_size: PositiveInt = 10
    database_seconds: PositiveFloat = 5
    """How long the database has to answer a statement before the request gets a 503."""
    postgres_bin: Path | None = None
    root_path: Annotated[str, Field(pattern=r"^(/[\w.~-]+)*/?$"), AfterValidator(_unslashed)] = ""
    """The path that the service is under, such as `/games/degoya`."""
    signup_key: str = ""
    rate_limit: NonNegativeFloat = 1
    """Multiplies every rate; 0 turns them off."""
    max_streams: PositiveInt = 20_000
    cached_campaigns: PositiveInt = 1200
    state_megabytes: PositiveInt = 112
    """For the campaigns that a process keeps in memory."""
    campaign_megabytes: PositiveInt = 8
    """The most text and preparation that one campaign may hold."""
    view_megabytes: PositiveInt = 64
    """For campaigns, entries and actions as they were last sent, which the next are made from."""
    poll_seconds: PositiveFloat = 5
    """How often an idle stream is checked against the database, and gets a heartbeat."""
    import_megabytes: PositiveInt = 256
    """The largest campaign file that is taken."""
    slow_reader_seconds: PositiveFloat = 30
    """How long a stream or download may wait for its reader, or a request for its body."""
    access_log: bool = True
    webhook_networks: Networks = ()
    """Private networks that webhooks may reach all the same, such as `10.1.0.0/16,127.0.0.1`."""
    webhook_senders: NonNegativeInt = 200
    """How many webhooks this process serves at once; 0 leaves them all to other replicas."""
    webhook_wait_seconds: PositiveFloat = 10
    webhook_retry_seconds: PositiveFloat = 1
