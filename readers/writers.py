"""The writers that mailboxes, chats and tables name."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from readers.document import Document
from readers.errors import some_of
from wordprint.errors import InputError

MAX_NAME_LENGTH = 200


def account_names(documents: Iterable[Document], listed: Mapping[str, str]) -> dict[str, str]:
    """One name for each account of a chat, which may have been renamed, and which may share its name with another."""
    names: dict[str, str] = {}
    for document in documents:
        if (account := document.source.properties.get("account")) and names.get(account, account) == account:
            names[account] = listed.get(account) or document.author or account
    uses = Counter(names.values())
    return {account: name if uses[name] == 1 else f"{name} ({account})" for account, name in names.items()}


def renamed(document: Document, names: Mapping[str, str], joined: Mapping[str, str]) -> Document:
    if document.author is None:
        return document
    name = names.get(document.source.properties.get("account", ""), document.author)
    name = joined.get(_key(name), name)
    # A stored author's name is a segment of a URL's path.
    name = " ".join(unicodedata.normalize("NFC", name).replace("/", "∕").split())[:MAX_NAME_LENGTH]
    return document if name == document.author else replace(document, author=name)


def joined_by(aliases: Iterable[str]) -> dict[str, str]:
    return {_key(address): person.strip() for address, _, person in (alias.rpartition("=") for alias in aliases)}


def spellings(documents: Iterable[Document]) -> dict[str, str]:
    """Names that differ only in case are one writer's, under the commonest spelling."""
    writers = _writers(document for document in documents if "account" not in document.source.properties)
    return {_key(name): name for name, _ in reversed(writers.most_common())}


def only(writer: str, documents: Sequence[Document], joined: Mapping[str, str]) -> list[Document]:
    """Files that name no writer stay."""
    wanted, writers = _key(joined.get(_key(writer), writer)), _writers(documents)
    if writers and wanted not in map(_key, writers):
        message = f"writer is {writer!r}, but the files hold texts by {_listed(writers)}; name one of these."
        raise InputError(message, code="unknown_writer", field="writer")
    naming_files = {document.source.name for document in documents if document.author}
    return [
        document
        for document in documents
        if _key(document.author or "") == wanted or document.source.name not in naming_files
    ]


def check_one_writer(documents: Sequence[Document]) -> None:
    naming_files = {document.source.name for document in documents if document.author}
    writers = _writers(documents)
    if unnamed := sum(not document.author and document.source.name in naming_files for document in documents):
        writers["no one named"] = unnamed
    if len(writers) > 1:
        raise InputError(
            f"One writer's texts are needed, but the files hold texts by {len(writers):,}: {_listed(writers)}. "
            "Name one in writer, join one person's addresses in aliases, or load the files as a corpus.",
            code="several_writers",
            field="writer",
        )


def _writers(documents: Iterable[Document]) -> Counter[str]:
    return Counter(document.author for document in documents if document.author)


def _listed(writers: Counter[str]) -> str:
    return some_of([f"{name!r} ({count:,})" for name, count in writers.most_common()], most=50)


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()
