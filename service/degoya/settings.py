"""What an operator can set. Each field is the variable `DEGOYA_<NAME>`."""

from pathlib import Path

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DEGOYA_", env_ignore_empty=True, validate_by_name=True, frozen=True
    )

    database_url: str = Field("", validation_alias="DATABASE_URL")
    listen_url: str = ""
    """A direct connection for wake-ups, where `DATABASE_URL` goes through a pooler."""
    pool_size: PositiveInt = 10
    postgres_bin: Path | None = None
    signup_key: str = ""
    rate_limit: NonNegativeFloat = 1
    """Multiplies every rate; 0 turns them off."""
    max_streams: PositiveInt = 20_000
    cached_campaigns: PositiveInt = 1200
    poll_seconds: PositiveFloat = 5
    """How often an idle stream is checked against the database, and gets a heartbeat."""
    access_log: bool = True
