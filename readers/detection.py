"""A file's format, from its content first, since names are often wrong."""

import re
from pathlib import PurePosixPath

from readers.archives import Allowance, Archive, is_zip
from readers.encoding import decode
from readers.errors import encrypted, unsupported
from wordprint.errors import InputError

# Each format is a module of readers.formats, whose `extract` takes the source that `detect` gives with it.
EXTENSIONS = {
    **{f".{name}": name for name in ("txt", "markdown", "docx", "odt", "rtf", "pdf", "html", "epub", "tei")},
    **{".text": "txt", ".md": "markdown", ".htm": "html", ".xhtml": "html", ".xml": "tei", ".doc": "docx"},
    ".zip": "zip",
}
# Text, but not prose: their syntax would pass for style.
_NOT_PROSE = {".csv", ".tsv", ".json", ".jsonl", ".yaml", ".yml", ".tex", ".eml", ".mht", ".mhtml", ".ps", ".ipynb"}
_OFFICE_97 = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_ROOT_TAG = re.compile(r"(?>\s+|<\?.*?\?>|<!--.*?-->)*+<(!DOCTYPE\s+)?(?:[\w.-]+:)?([\w.-]+)[\s>/\[]", re.I | re.S)


def detect(name: str, data: bytes, allowance: Allowance) -> tuple[str, bytes | str | Archive]:
    extension = PurePosixPath(name).suffix.lower()
    if is_zip(data):
        archive = Archive(data, allowance)
        return zip_format(archive), archive
    head = data[:1024].removeprefix(b"\xef\xbb\xbf").lstrip()
    if head.startswith(b"%PDF-") or (extension == ".pdf" and b"%PDF-" in head):
        return "pdf", data
    if head.startswith(b"{\\rtf"):
        return "rtf", data
    if data.startswith(_OFFICE_97):
        # Word wraps a docx that has a password in its old container.
        raise encrypted() if "EncryptedPackage".encode("utf-16-le") in data else _old_word_file()
    text = decode(data)
    if not text.strip():
        raise InputError("it is empty; check that it was saved and sent whole.", code="empty_file")
    return _text_format(extension, text), text


def zip_format(archive: Archive) -> str:
    """The format that the archive is a document of, or "zip" if it is only a set of files."""
    names = archive.by_name
    if "META-INF/container.xml" in names:
        return "epub"
    if "[Content_Types].xml" in names:
        if any(name.startswith("word/") for name in names):
            return "docx"
        raise unsupported("a spreadsheet, a presentation or another Office file that is no Word document")
    if "META-INF/manifest.xml" in names:
        return "odt"
    if "Index/Document.iwa" in names:
        raise unsupported("an Apple Pages, Numbers or Keynote file")
    return "zip"


def _text_format(extension: str, text: str) -> str:
    named = EXTENSIONS.get(extension, "txt")
    opening = _ROOT_TAG.match(text)
    root = opening[2].lower() if opening else ""
    if root in ("tei", "tei.2", "teicorpus"):
        return "tei"
    if root in ("html", "head", "body") or named == "html":
        return "html"
    if named == "tei" or text.startswith("<?xml"):
        raise unsupported("an SVG image" if root == "svg" else "not TEI, the one kind of XML that can be read")
    if extension in _NOT_PROSE:
        raise unsupported(f"a {extension} file")
    if extension == ".doc":
        raise _old_word_file()
    if named not in ("txt", "markdown"):
        message = f"it is named as a {named} file but is not one; save it again, or name it .txt if it is plain text."
        raise InputError(message, code="broken_file")
    return named


def _old_word_file() -> InputError:
    return InputError("it is an old Word .doc or other Office 97 file; save it as .docx.", code="old_word_file")
