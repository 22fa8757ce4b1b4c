"""One file to one document."""

from pathlib import PurePosixPath

from readers.document import Document, Progress, ReadOptions
from readers.draft import Draft
from wordprint.errors import InputError


def read(name: str, data: bytes, options: ReadOptions | None = None, progress: Progress | None = None) -> Document:
    """The author's words in a file. `progress` gets a share from 0 to 1, and may raise."""
    from readers import plain

    draft = Draft(progress or (lambda share: None))
    try:
        plain.extract(data, draft)
        if not draft.content.strip():
            raise InputError("it is empty.", code="empty_file")
    except InputError as error:
        raise InputError(f"Cannot read {name!r}: {error}", code=error.code, field="files") from error
    draft.progress(1)
    return Document(PurePosixPath(name).stem, draft.content, "txt", dict(draft.left_out), ())
