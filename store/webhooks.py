"""Webhooks that are due, and each workspace's signing secret."""

import base64
import secrets

from redis import Redis

from store.connection import Workspace, run


def secret(workspace: Workspace) -> str:
    """Made when it is first asked for."""
    return workspace.run("webhook_secret", fresh="whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()).decode()


def forget_secret(workspace: Workspace) -> None:
    workspace.client.delete(workspace.key("webhook-secret"))


def take(client: Redis, lease_seconds: int) -> tuple[Workspace, str] | None:
    """A job whose webhook is due. Unless it is settled, it falls due again after the lease."""
    if not (due := run(client, "take_webhook", lease=lease_seconds * 1000)):
        return None
    workspace, job_id = due.decode().split()
    return Workspace(client, workspace), job_id


def settle(workspace: Workspace, job_id: str, status: str, retry_seconds: int | None = None) -> None:
    workspace.run(
        "settle_webhook", id=job_id, status=status, delay=None if retry_seconds is None else retry_seconds * 1000
    )
