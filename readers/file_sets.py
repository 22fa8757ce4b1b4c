"""Several files, or a corpus, to documents. Unless the caller allows it, one that cannot be read fails them all."""

import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from readers import writers as by_writer
from readers.archives import Allowance
from readers.authors import is_about_the_corpus
from readers.chat_exports import without_companions
from readers.claims import Read, with_authors
from readers.courses import with_students
from readers.document import Document, Progress, ReadOptions, Skipped, Upload
from readers.reading import read_within, title_of
from readers.uploads import File, Member, list_members
from wordprint.errors import InputError

# Whose the texts are: anyone's, all one writer's, or each that of an author whom its path or its file names.
Writers = Literal["any", "one", "named"]


def read_files(
    files: Iterable[File], options: ReadOptions | None = None, progress: Progress | None = None
) -> list[Document]:
    """The documents of each file in the order given, and of the files in a zip in the order of their names."""
    upload = read_upload(files, options, progress)
    warn_of(upload.skipped)
    return upload.documents


def read_corpus(
    files: Iterable[File], options: ReadOptions | None = None, progress: Progress | None = None
) -> list[tuple[str, Document]]:
    """Authors and their documents."""
    upload = read_upload(files, options, progress, "named")
    warn_of(upload.skipped)
    return [(str(document.author), document) for document in upload.documents]


def writers_for(claims_authors: bool, options: Mapping[str, Any]) -> Writers:
    """Of an analysis's questioned texts."""
    return "named" if claims_authors else "one" if options.get("together") else "any"


def warn_of(skipped: Iterable[Skipped]) -> None:
    for file in skipped:
        if file.is_fault:
            warnings.warn(file.detail, stacklevel=3)


def read_upload(
    files: Iterable[File],
    options: ReadOptions | None = None,
    progress: Progress | None = None,
    writers: Writers = "any",
    expected: Collection[str] = (),
) -> Upload:
    """`expected` are authors who are known already, and can settle how a layout is to be read."""
    options, allowance = options or ReadOptions(), Allowance()
    members = list_members(files, allowance)
    if writers == "named":
        members = [member for member in members if not is_about_the_corpus(member)] or members
    members, skipped, listed_names = without_companions(members)
    members, paperwork = with_students(members)
    skipped += paperwork
    read, refused = _read_all(members, allowance, options, progress, skipped)

    joined = by_writer.joined_by(options.aliases)
    accounts = by_writer.account_names(_documents(read), listed_names)
    names = by_writer.spellings(_documents(read)) | joined
    read = {member: [by_writer.renamed(each, accounts, names) for each in own] for member, own in read.items()}
    if options.writer and writers == "named":
        wanted = {*map(id, by_writer.only(options.writer, _documents(read), joined))}
        read = {member: [each for each in own if id(each) in wanted] for member, own in read.items()}
    if writers == "named":
        read, authorless = with_authors(read, refused, options.author_level, expected)
        refused |= authorless
    else:
        read = _told_apart(read)
    documents = [by_writer.renamed(document, {}, joined) for document in _documents(read)]

    faults = [Skipped(m.name, refused[m].code, str(refused[m])) for m in members if m in refused]
    if faults and not (options.skip_unreadable and documents):
        raise _all_at_once(faults, can_go_on=bool(documents))
    if not documents:
        message = f"There is no text in {skipped[0].file!r}. {skipped[0].detail}"
        raise InputError(message, code="no_text", field="files")
    if options.writer and writers != "named":
        documents = by_writer.only(options.writer, documents, joined)
    if writers == "one":
        by_writer.check_one_writer(documents)
    return Upload(documents, [*faults, *skipped])


def _read_all(
    members: Sequence[Member],
    allowance: Allowance,
    options: ReadOptions,
    progress: Progress | None,
    skipped: list[Skipped],
) -> tuple[Read, dict[Member, InputError]]:
    read: Read = {}
    refused, done = {}, 0

    def report(share: float) -> None:
        if progress:
            progress((done + share) / len(members))

    for member in members:
        try:
            found = read_within(allowance, member.name, member.load(), options, report)
        except InputError as error:
            if allowance.is_overdrawn:
                raise
            # Its traceback would keep the file's bytes.
            refused[member] = InputError(str(error), code=error.code)
        else:
            skipped += found.skipped
            if found.documents:
                read[member] = found.documents
        done += 1
    return read, refused


def _documents(read: Read) -> list[Document]:
    return [document for documents in read.values() for document in documents]


def _told_apart(read: Read) -> Read:
    """alice/essay.docx and bob/essay.docx must not share a title in a result."""
    uses = Counter(title_of(member.name) for member in read)

    def told(member: Member, document: Document) -> Document:
        title = title_of(member.name)
        if uses[title] > 1 and (document.title == title or document.title.startswith(f"{title}, ")):
            document = replace(document, title=document.source.name + document.title.removeprefix(title))
        return replace(document, author=member.student) if member.student else document

    return {member: [told(member, document) for document in documents] for member, documents in read.items()}


def _all_at_once(faults: Sequence[Skipped], can_go_on: bool) -> InputError:
    sentences = [f"{len(faults):,} files cannot be used."] * (len(faults) > 1) + [fault.detail for fault in faults]
    sentences += [f"To go on without {'them' if len(faults) > 1 else 'it'}, set skip_unreadable."] * can_go_on
    return InputError(" ".join(sentences), code=faults[0].code, field="files")
