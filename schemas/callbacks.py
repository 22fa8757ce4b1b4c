"""Where a webhook may go."""

from collections.abc import Sequence

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from wordprint.errors import InputError

_DEFAULT_PORTS = {"http": 80, "https": 443}


def check_callback(url: str, hosts: Sequence[str]) -> None:
    """The URL is parsed as the sender will parse it, so the host that is checked is the one that is called."""
    try:
        parts = parse_url(url)
    except LocationParseError:
        parts = None
    if parts is None or parts.scheme not in _DEFAULT_PORTS or not parts.host or parts.auth is not None:
        message = "callback_url must be an http or https URL, without a user name or password."
        raise InputError(message, code="invalid_callback_url", field="callback_url")
    port = _DEFAULT_PORTS[parts.scheme] if parts.port is None else parts.port
    if not {parts.host, f"{parts.host}:{port}"} & {host.lower() for host in hosts}:
        message = f"Webhooks may not go to {parts.host}:{port}; ask the operator to list it in WORDPRINT_WEBHOOK_HOSTS."
        raise InputError(message, code="callback_host_not_allowed", field="callback_url")
