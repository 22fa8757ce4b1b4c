"""Several files, or a corpus, to documents. Nothing is returned unless every file could be read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from readers.archives import Allowance
from readers.authors import assign_authors
from readers.document import Document, Progress, ReadOptions
from readers.reading import path_of, read_within
from readers.uploads import File, Member, list_members


def read_files(
    files: Iterable[File], options: ReadOptions | None = None, progress: Progress | None = None
) -> list[Document]:
    """A document for each file in the order given, and for each file in a zip in the order of their names."""
    allowance = Allowance()
    members = list_members(files, allowance)
    documents = _read_all(members, allowance, options, progress)
    # alice/essay.docx and bob/essay.docx must be told apart in a result.
    uses = Counter(document.title for document in documents)
    return [
        replace(document, title=path_of(member.name).as_posix()) if uses[document.title] > 1 else document
        for member, document in zip(members, documents, strict=True)
    ]


def read_corpus(
    files: Iterable[File], options: ReadOptions | None = None, progress: Progress | None = None
) -> list[tuple[str, Document]]:
    """Authors and their documents, from names of the form `author/title.ext` or `Author_Title.ext`."""
    allowance = Allowance()
    works = assign_authors(list_members(files, allowance))
    documents = _read_all([work.member for work in works], allowance, options, progress)
    return [(work.author, replace(document, title=work.title)) for work, document in zip(works, documents, strict=True)]


def _read_all(
    members: Sequence[Member], allowance: Allowance, options: ReadOptions | None, progress: Progress | None
) -> list[Document]:
    documents: list[Document] = []

    def report(share: float) -> None:
        if progress:
            progress((len(documents) + share) / len(members))

    for member in members:
        documents.append(read_within(allowance, member.name, member.load(), options or ReadOptions(), report))
    return documents
