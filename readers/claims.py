"""Each document's author in a corpus or a class, from its file's path or from the file itself."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from readers.authors import Work, ambiguous, assign_authors, author_folders, work_at
from readers.document import Document
from readers.errors import refusal, some_of
from readers.reading import title_of
from readers.uploads import Member
from wordprint.errors import InputError

Read = dict[Member, list[Document]]


def with_authors(
    read: Read, unread: Collection[Member], level: str | None, expected: Collection[str]
) -> tuple[Read, dict[Member, InputError]]:
    """The documents that have an author, and the files that lack one. Those `unread` still show the layout."""
    naming = {member for member, documents in read.items() if any(document.author for document in documents)}
    plain = _plain([member for member in read if member not in naming], unread)
    works: dict[Member, Work | None]
    if level:
        works = {member: work_at(level, member) for member in read if level != "content" or member not in naming}
    else:
        works = _in_own_folders(read, naming, plain)
        works |= assign_authors([*plain, *works], expected) if plain else {}
        works |= {member: Work(member.student, title_of(member.name)) for member in read if member.student}
    named, refused = {}, {}
    for member, documents in read.items():
        try:
            named[member] = _named(member, documents, works.get(member), level)
        except InputError as error:
            refused[member] = error
    return named, refused


def _plain(read: list[Member], unread: Collection[Member]) -> list[Member]:
    """The files whose authors only the layout can give."""
    # A rubric that lies in a course's download is no one's.
    downloads = {(member.origin, folder) for member in read if member.student for folder in member.path.parents}
    depths = {len(member.path.parts) for member in read if not member.student}
    plain = [
        member
        for member in (*read, *(member for member in unread if len(member.path.parts) in depths))
        if not (member.student or member.doubt or (member.origin, member.path.parent) in downloads)
    ]
    return plain if any(member not in unread for member in plain) else []


def _in_own_folders(read: Read, naming: set[Member], plain: list[Member]) -> dict[Member, Work | None]:
    """Where ann/ holds mail from ann@example.org alone, and bob/ from Bob alone, the folders name them."""
    members = [member for member in read if member in naming and not member.student]
    levels = author_folders([*members, *plain])
    works = {m: work for m in members if levels[m] != "prefix" and (work := work_at(levels[m], m))}
    pairs = {(work.author, document.author) for member, work in works.items() for document in read[member]}
    folders, senders = Counter(folder for folder, _ in pairs), Counter(sender for _, sender in pairs)
    is_chat = any(document.format in ("slack", "telegram", "whatsapp") for m in works for document in read[m][:1])
    if len(works) < len(members) or len(senders) < len(pairs) or is_chat:
        return {}
    if len(folders) == len(pairs):
        return dict(works)
    if all(len({document.author for document in read[member]}) == 1 for member in works):
        first = next(iter(works))
        raise ambiguous(first, {levels[first]: sorted(folders), "content": sorted(map(str, senders))})
    return {}


def _named(member: Member, documents: list[Document], work: Work | None, level: str | None) -> list[Document]:
    writers = list(dict.fromkeys(document.author for document in documents if document.author))
    if work and len(writers) > 1:
        cause = f"it lies with the texts of {work.author!r}, but has several writers ({some_of(writers)})"
        raise refusal(member.name, f"{cause}; name one in writer, or set author_level=content.", "several_writers")
    if work:
        whole = title_of(member.name)
        return [replace(d, author=work.author, title=work.title if d.title == whole else d.title) for d in documents]
    if unnamed := [document.title for document in documents if not document.author]:
        if writers:
            cause = f"no author is given for {some_of([*map(repr, unnamed)], most=5)}; fill in or delete those rows"
        elif member.doubt or level:
            cause = member.doubt or f"its path has nothing at author_level={level}; move it, or choose another level"
        elif documents[0].format in ("csv", "xlsx", "json"):
            cause = "it has no column of authors; call one 'author', or name it in author_column"
        else:
            cause = (
                "its path gives no author; put it in an author's folder as author/title.ext, name all files "
                "Author_Title.ext, or set author_level=name if each is named after its author"
            )
        raise refusal(member.name, f"{cause}.", "ambiguous_author" if member.doubt else "no_author")
    return documents
