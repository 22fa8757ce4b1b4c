"""One file to one document."""

import unicodedata
from importlib import import_module
from pathlib import PurePosixPath

from readers.archives import Allowance, check_file_size
from readers.detection import EXTENSIONS, detect
from readers.document import Document, Progress, ReadOptions
from readers.draft import Draft
from readers.errors import naming, unsupported
from readers.gutenberg import boilerplate
from readers.quotations import long_quotations
from wordprint.errors import InputError


def read(name: str, data: bytes, options: ReadOptions | None = None, progress: Progress | None = None) -> Document:
    """The author's words in a file. `progress` gets a share from 0 to 1, and may raise."""
    return read_within(Allowance(), name, data, options or ReadOptions(), progress or (lambda share: None))


def read_within(allowance: Allowance, name: str, data: bytes, options: ReadOptions, progress: Progress) -> Document:
    draft = Draft(progress)
    with naming(name):
        check_file_size(len(data))
        format_name, source = detect(name, data, allowance)
        if format_name == "zip":
            raise unsupported("a zip archive, where a single text is needed")
        import_module(f"readers.formats.{format_name}").extract(source, draft)
        draft.cut("gutenberg", boilerplate(draft.content))
        if options.leave_out_quotations:
            draft.cut(
                "quotations", long_quotations(draft.content, draft.block_quotations, options.leave_out_quotations)
            )
        if not draft.content.strip():
            kinds = ", ".join(draft.left_out).replace("_", " ")
            cause = f"it holds no text besides what is left out ({kinds})" if kinds else "it holds no text"
            raise InputError(f"{cause}; if its pages are pictures, run OCR on it first.", code="no_text")
    progress(1.0)
    return Document(title_of(name), draft.content, format_name, dict(draft.left_out), draft.divisions())


def path_of(name: str) -> PurePosixPath:
    """The same path whichever system wrote it: Windows has backslashes, and macOS decomposes accented letters."""
    return PurePosixPath(unicodedata.normalize("NFC", name.encode(errors="replace").decode()).replace("\\", "/"))


def title_of(name: str) -> str:
    path = path_of(name)
    return path.stem if path.suffix.lower() in EXTENSIONS else path.name
