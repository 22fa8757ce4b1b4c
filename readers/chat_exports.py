"""The files that come with an exported chat: pictures, shared documents, and lists of users and channels."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath

import orjson

from readers import slack
from readers.document import Skipped
from readers.errors import parsing
from readers.uploads import Member
from wordprint.errors import InputError

_WHATSAPP = re.compile(r"_chat\.txt|.*WhatsApp.*\.txt")
# On an iPhone, and on Android.
_ATTACHED = re.compile(r"<[^<>:\n]{1,30}: ?([^<>\n]{1,200})>|: \u200e?([^:\n]{1,200}\.\w{2,4}) \(")
_TELEGRAM = ("result.json", "messages.html")
_TELEGRAM_FOLDERS = re.compile(
    r"(?:chats/chat_\d+/)?(?:css|js|images|photos|files|stickers|contacts|profile_pictures|\w*(?:video|voice)_\w+)/"
)
_SLACK_DAY = re.compile(r"\d{4}-\d\d-\d\d\.json")


def without_companions(members: Sequence[Member]) -> tuple[list[Member], list[Skipped], dict[str, str]]:
    """The other members, a note on those left out, and the names that an export gives its accounts."""
    attached: set[PurePosixPath] = set()
    for chat in (member for member in members if _WHATSAPP.fullmatch(member.path.name)):
        with suppress(InputError):
            found = _ATTACHED.findall(chat.load().decode(errors="replace"))
            attached.update(chat.path.parent / (ios or android) for ios, android in found)
    telegram = {member.path.parent for member in members if member.path.name in _TELEGRAM}
    workspaces = {member.path.parent.parent for member in members if _SLACK_DAY.fullmatch(member.path.name)}
    kept, skipped, names = [], [], dict[str, str]()
    for member in members:
        path = member.path
        is_listing = path.parent in workspaces and path.suffix == ".json" and not _SLACK_DAY.fullmatch(path.name)
        is_media = any(_TELEGRAM_FOLDERS.match(path.relative_to(up).as_posix()) for up in telegram & {*path.parents})
        if is_listing and path.name in ("users.json", "org_users.json"):
            with suppress(InputError), parsing():
                names |= {user["id"]: name for user in orjson.loads(member.load()) if (name := slack.name_of(user))}
        if is_listing or is_media or path in attached:
            skipped.append(Skipped(member.name, "attachment", "It came with a chat, and is not one of its messages."))
        else:
            kept.append(member)
    return kept, skipped, names
