"""One file to its documents."""

import hashlib
import unicodedata
from collections import Counter
from importlib import import_module
from pathlib import PurePosixPath

from readers.archives import Allowance, check_file_size
from readers.detection import EXTENSIONS, detect
from readers.document import Document, Progress, ReadOptions, Skipped, Upload
from readers.draft import Draft, count_words
from readers.errors import naming, refusal, unsupported
from readers.gutenberg import boilerplate
from readers.seams import inside_words
from wordprint.corpus.quotations import quotations
from wordprint.errors import InputError
from wordprint.results import Notice
from wordprint.texts import Source

_PICTURES = "if its pages are pictures, run OCR on it first"
_IF_NO_TEXT = {
    **dict.fromkeys(("pdf", "docx", "odt", "rtf", "epub"), _PICTURES),
    **dict.fromkeys(("csv", "xlsx"), "its column of texts is empty, so fill it or name another in text_column"),
    "tei": "words in attributes are not read, so export it as plain text or with the words between the tags",
}


def read(name: str, data: bytes, options: ReadOptions | None = None, progress: Progress | None = None) -> Document:
    """The author's words in a file that holds one text. `progress` gets a share from 0 to 1, and may raise."""
    upload = read_within(Allowance(), name, data, options or ReadOptions(), progress or (lambda share: None))
    if not upload.documents:
        raise refusal(name, "it holds no text of its writer's own; check that it is the right file.", "no_text")
    if len(upload.documents) > 1:
        raise refusal(name, f"it holds {len(upload.documents):,} texts; use read_files or read_corpus.", "too_many")
    return upload.documents[0]


def read_within(allowance: Allowance, name: str, data: bytes, options: ReadOptions, progress: Progress) -> Upload:
    documents, wordless, dropped = [], 0, Counter[str]()
    with naming(name):
        check_file_size(name, len(data))
        format_name, source = detect(name, data, allowance)
        if format_name == "zip":
            raise unsupported("a zip archive, where a single text is needed")
        reader = import_module(f"readers.formats.{format_name}")
        if hasattr(reader, "split"):
            drafts = reader.split(source, options, progress)
        else:
            drafts = [Draft(progress)]
            reader.extract(source, drafts[0])
            drafts[0].cut("hidden", inside_words(drafts[0].content, drafts[0].seams))
            drafts[0].cut("gutenberg", boilerplate(drafts[0].content))
        title, file = title_of(name), Source(path_of(name).as_posix(), hashlib.sha256(data).hexdigest())
        for draft in drafts:
            allowance.count_text()
            if fewest := options.leave_out_quotations:
                spans = quotations(draft.content, draft.block_quotations)
                draft.cut("quotations", [span for span in spans if count_words(draft.content[slice(*span)]) >= fewest])
            if draft.content.strip():
                documents.append(_document(draft, title, format_name, file))
            else:
                wordless += 1
                dropped += draft.left_out
        kinds = ", ".join(f"{kind.replace('_', ' ')}: {words:,}" for kind, words in dropped.items())
        besides = f" besides what is left out ({kinds})" if kinds else ""
        if not documents and not (wordless and format_name in ("eml", "json")):
            remedy = _IF_NO_TEXT.get(format_name, "check that it is the right file")
            raise InputError(f"it holds no text{besides}; {remedy}.", code="no_text")
    progress(1.0)
    skipped = Skipped(name, "no_own_words", f"{wordless:,} of its messages or rows hold no text{besides}.")
    return Upload(documents, [skipped] if wordless else [])


def _document(draft: Draft, title: str, format_name: str, file: Source) -> Document:
    if words := draft.left_out.get("hidden"):
        message = (
            f"The file holds {words:,} word(s) or letter(s) that a reader cannot see, such as white, tiny or hidden "
            "text. They were left out. Such text can be a way to evade checks, so look at the file."
        )
        draft.warnings.append(Notice("hidden_text", message))
    return Document(
        draft.title or (f"{title}, {draft.place}" if draft.place else title),
        draft.content,
        draft.format or format_name,
        dict(draft.left_out),
        draft.stretches(draft.division_starts),
        draft.stretches(draft.page_starts),
        draft.author,
        Source(file.name, file.sha256, draft.properties, tuple(draft.warnings)),
    )


def path_of(name: str) -> PurePosixPath:
    """The same path whichever system wrote it: Windows has backslashes, and macOS decomposes accented letters."""
    return PurePosixPath(unicodedata.normalize("NFC", name.encode(errors="replace").decode()).replace("\\", "/"))


def title_of(name: str) -> str:
    path = path_of(name)
    return path.stem if path.suffix.lower() in EXTENSIONS else path.name
