"""Telegram Desktop's JSON export, of one chat or of a whole account."""

from collections.abc import Iterator
from typing import Any

from readers.draft import Draft

_NOT_PROSE = {
    **dict.fromkeys(("link", "email", "mention", "mention_name", "bot_command"), "addresses"),
    **dict.fromkeys(("code", "pre"), "code"),
    "blockquote": "quotations",
}


def messages_in(export: dict[str, Any]) -> list[dict[str, Any]] | None:
    """None if this is no export of Telegram's."""
    chats = [chat for name in ("chats", "left_chats") for chat in export.get(name, {}).get("list", ())] or [export]
    messages = [message for chat in chats for message in chat.get("messages", ())]
    return messages if any(message.keys() >= {"type", "date", "text"} for message in messages) else None


def drafts(messages: list[dict[str, Any]]) -> Iterator[Draft]:
    for number, message in enumerate(messages, 1):
        draft, text = Draft(), message.get("text") or ""
        draft.format, draft.place = "telegram", f"message {message.get('id', number)}"
        # A deleted account keeps its id, and has no name.
        draft.author = str(message.get("from") or message.get("from_id") or "") or None
        draft.describe(date=str(message.get("date", "")), account=str(message.get("from_id", "")))
        is_typed = message.get("type") == "message" and draft.author and "via_bot" not in message
        whole = "forwarded" if "forwarded_from" in message else None if is_typed else "system_messages"
        for piece in [text] if isinstance(text, str) else text:
            words, kind = (piece, None) if isinstance(piece, str) else (piece["text"], _NOT_PROSE.get(piece["type"]))
            if kind := whole or kind:
                draft.leave_out(kind, words)
            else:
                draft.add(words)
        draft.strip()
        yield draft
