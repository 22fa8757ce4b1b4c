"""What an operator can set. Each field is read from WORDPRINT_ and its name in capitals."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

PREFIX = "WORDPRINT_"
# The workspace of every request when there are no keys.
DEFAULT_WORKSPACE = "default"
MEGABYTE = 1 << 20

_WORKSPACE = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_KEY = re.compile(r"[!-~]+")


class SettingsError(ValueError):
    """A setting that cannot be used. The message never holds a secret."""


@dataclass(frozen=True)
class Settings:
    redis_url: str = field(default="redis://127.0.0.1:6379/0", repr=False)
    # Of the private Redis. Unset, it follows from the machine.
    redis_memory_mb: int = field(default=0, kw_only=True)
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    webhook_hosts: tuple[str, ...] = ()
    max_body_mb: int = 128
    max_queued_jobs: int = 20_000
    requests_per_second: int = 1_000
    job_seconds: int = 3_600
    job_memory_mb: int = 4_096
    job_retention_seconds: int = 7 * 86_400
    model_retention_seconds: int = 7 * 86_400
    model_budget_mb: int = 1_024
    worker_cache_mb: int = 400
    log_level: str = "info"

    def __post_init__(self) -> None:
        if not self.redis_url.startswith(("redis://", "rediss://", "unix://")):
            raise SettingsError(f"{PREFIX}REDIS_URL must start with redis://, rediss:// or unix://.")
        if self.log_level not in ("info", "error"):
            raise SettingsError(f"{PREFIX}LOG_LEVEL is {self.log_level!r}; it must be info or error.")
        for number, entry in enumerate(self.api_keys, 1):
            workspace, _, key = entry.partition(":")
            if not (_WORKSPACE.fullmatch(workspace) and _KEY.fullmatch(key)):
                raise SettingsError(
                    f"Entry {number} of {PREFIX}API_KEYS must be workspace:key, with a workspace of up to 64 letters, "
                    "digits, '_', '.' or '-', and a key of ASCII characters without spaces."
                )
        if len(self.workspaces) < len(set(self.api_keys)):
            raise SettingsError(f"{PREFIX}API_KEYS gives one key to two workspaces; give each its own.")

    @property
    def workspaces(self) -> dict[str, str]:
        """Each key's workspace."""
        return {key: workspace for workspace, _, key in (entry.partition(":") for entry in self.api_keys)}

    @classmethod
    def from_env(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        values: dict[str, Any] = {}
        for spec in fields(cls):
            name = PREFIX + spec.name.upper()
            if not (value := environ.get(name, "").strip()):
                continue
            if spec.type is str:
                values[spec.name] = value
            elif spec.type is not int:
                values[spec.name] = tuple(item.strip() for item in value.removesuffix(",").split(","))
            elif value.isdecimal() and 0 < int(value) < 10**9:
                values[spec.name] = int(value)
            else:
                raise SettingsError(f"{name} is {value!r}; it must be a whole number from 1 to 999,999,999.")
        return cls(**values)
