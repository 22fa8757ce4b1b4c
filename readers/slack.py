"""Slack's export: a file of messages for each channel and day."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from html import unescape
from typing import Any

from readers.draft import Draft

# Any other subtype is a notice, such as channel_join, or a bot's.
_TYPED = (None, "thread_broadcast", "me_message", "file_share")
_LABELLED_LINK = re.compile(r"<(?:https?|mailto):[^<>|]*\|(?![^<>\s]+\.[^<>\s]+>)([^<>]*)>")
_NOT_PROSE = {
    "code": re.compile(r"```(?s:.*?)```|`[^`\n]+`"),
    "quotations": re.compile(r"^&gt;&gt;&gt;(?s:.*)|^(?:&gt;|>).*\n?", re.M),
    "addresses": re.compile(r"<[^<>]+>"),
    "emoji": re.compile(r"(?<![^\s:]):[a-z+][a-z0-9_+-]*:"),
}


def is_slack(records: list[dict[str, Any]]) -> bool:
    return bool(records) and all("ts" in record and "type" in record for record in records)


def name_of(user: dict[str, Any]) -> str | None:
    """From an entry of users.json, or from the profile that a message carries."""
    name = user.get("real_name") or user.get("profile", {}).get("real_name") or user.get("name")
    return str(name) if name else None


def drafts(messages: list[dict[str, Any]]) -> Iterator[Draft]:
    for number, message in enumerate(messages, 1):
        draft, text, user = Draft(), message.get("text") or "", str(message.get("user") or "")
        draft.format, draft.place = "slack", f"message {number}"
        # A message that is shared on comes as an attachment.
        draft.leave_out("forwarded", " ".join(shared.get("text") or "" for shared in message.get("attachments", ())))
        if not user or user == "USLACKBOT" or message.get("bot_id") or message.get("subtype") not in _TYPED:
            draft.leave_out("system_messages", text)
        else:
            draft.author = name_of(message.get("user_profile", {})) or user
            draft.describe(date=datetime.fromtimestamp(int(float(message["ts"])), UTC).isoformat(), account=user)
            text = _LABELLED_LINK.sub(r"\1", text)
            for kind, pattern in _NOT_PROSE.items():
                draft.leave_out(kind, " ".join(pattern.findall(text)).replace("&gt;", ""))
                text = pattern.sub("", text)
            draft.add(unescape(text).strip())
        yield draft
