"""Several files, or a corpus, to documents."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath

from readers.document import Document, Progress, ReadOptions
from readers.reading import read

File = tuple[str, bytes]


def read_files(
    files: Iterable[File], options: ReadOptions | None = None, progress: Progress | None = None
) -> list[Document]:
    return [read(name, data, options, progress) for name, data in files]


def read_corpus(
    files: Iterable[File], options: ReadOptions | None = None, progress: Progress | None = None
) -> list[tuple[str, Document]]:
    corpus = []
    for name, data in files:
        document, author = read(name, data, options, progress), PurePosixPath(name).parent.name
        if not author:
            author, _, title = document.title.partition("_")
            document = replace(document, title=title)
        corpus.append((author, document))
    return corpus
