"""A file's format, from its content first, since names are often wrong."""

import re
from importlib import import_module
from pathlib import PurePosixPath

from readers.archives import Allowance, Archive, is_zip
from readers.draft import Draft
from readers.encoding import decode
from readers.errors import encrypted, too_deep, unsupported
from readers.formats.whatsapp import is_whatsapp
from wordprint.errors import InputError

# Each format is a module of readers.formats, which takes the source that `detect` gives with it.
_EXTENSIONS_OF = {
    "txt": "txt text", "markdown": "md markdown mdown rmd qmd", "docx": "docx doc", "odt": "odt", "rtf": "rtf",
    "pdf": "pdf", "html": "html htm xhtml", "mhtml": "mht mhtml", "epub": "epub", "tei": "tei xml", "zip": "zip",
    "latex": "tex latex ltx", "subtitles": "srt vtt ass ssa", "eml": "eml", "mbox": "mbox mbx", "csv": "csv tsv",
    "xlsx": "xlsx", "json": "json jsonl ndjson",
}  # fmt: skip
EXTENSIONS = {f".{extension}": name for name, extensions in _EXTENSIONS_OF.items() for extension in extensions.split()}
# Text, but not prose: their syntax would pass for style.
_NOT_PROSE = (
    "yaml yml toml ini ps eps ipynb rst adoc asciidoc org textile wiki mediawiki typ lyx rnw texi fountain bib bbl ris "
    "sty cls aux ics vcf emlx sub sbv smi lrc conll conllu vrt py java js ts css cpp php sql"
)
_SHORTCUTS = (".gdoc", ".gsheet", ".gslides", ".url", ".webloc", ".desktop")
_OFFICE_97 = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_ROOT_TAG = re.compile(r"(?>\s+|<\?.*?\?>|<!--.*?-->)*+<(!DOCTYPE\s+)?(?:[\w.-]+:)?([\w.-]+)[\s>/\[]", re.I | re.S)
MBOX_SEPARATOR = re.compile(rb"From [^\r\n]{0,400}\r?\n(?=[\w-]+:)")
_HEADERS = re.compile(rb"(?:[\w-]++:[^\n]*+\n(?:[ \t][^\n]*+\n)*+)++")
# A memo has "From:" and "To:" too.
_MAIL_HEADER = re.compile(rb"^(?:message-id|mime-version|received|content-type):", re.I | re.M)
_BEGINNINGS = {
    "latex": re.compile(r"(?:\s++|%[^\n]*+)*+\\(?:documentclass|begin\{document\})"),
    "subtitles": re.compile(r"\s*(?:WEBVTT\b|\[Script Info\]|\d+\s+\d+:\d\d:\d\d[,.]\d+ -->)"),
    "json": re.compile(r'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:'),
}
_TELEGRAM_PAGE = re.compile(r'<div class="message default clearfix[^"]*" id="message')
MAX_EMBEDDING_DEPTH = 3


def detect(name: str, data: bytes, allowance: Allowance) -> tuple[str, bytes | str | Archive]:
    extension = PurePosixPath(name).suffix.lower()
    if is_zip(data):
        archive = Archive(data, allowance)
        return zip_format(archive), archive
    head = data[:65_536].removeprefix(b"\xef\xbb\xbf").lstrip()
    if head.startswith(b"%PDF-") or (extension == ".pdf" and b"%PDF-" in head[:1024]):
        return "pdf", data
    if head.startswith(b"{\\rtf"):
        return "rtf", data
    if data.startswith(_OFFICE_97):
        # Word wraps a docx that has a password in its old container.
        raise encrypted() if "EncryptedPackage".encode("utf-16-le") in data else _old_office_file(extension)
    # Each part of a mail has its own encoding. An old Mac's mailbox ends its lines with carriage returns alone.
    line_end = b"\n" if b"\n" in head else b"\r"
    if mail := _mail_format(EXTENSIONS.get(extension), head.replace(line_end, b"\n")):
        return mail, data.replace(line_end, b"\n") if line_end == b"\r" else data
    text = decode(data)
    if not text.strip():
        raise InputError("it is empty; check that it was saved and sent whole.", code="empty_file")
    return _text_format(extension, text), text


def extract_embedded(name: str, archive: Archive, outer: Draft) -> str:
    """The text of a whole file that a document holds as a part. What is left out of it counts for the document."""
    if archive.allowance.depth == MAX_EMBEDDING_DEPTH:
        raise too_deep("documents in documents")
    with archive.allowance.deeper():
        format_name, source = detect(name, archive.read(name), archive.allowance)
        if format_name not in ("txt", "html", "mhtml", "rtf", "docx"):
            raise unsupported(f"a document with a {format_name} file embedded in it")
        import_module(f"readers.formats.{format_name}").extract(source, draft := Draft())
    outer.left_out += draft.left_out
    return draft.content


def zip_format(archive: Archive) -> str:
    """The format that the archive is a document of, or "zip" if it is only a set of files."""
    names = archive.by_name
    if "META-INF/container.xml" in names:
        return "epub"
    if "[Content_Types].xml" in names:
        if any(name.startswith("word/") for name in names):
            return "docx"
        if "xl/workbook.xml" in names:
            return "xlsx"
        raise unsupported("a presentation or another Office file that is neither docx nor xlsx")
    if "META-INF/manifest.xml" in names:
        return "odt"
    if "Index/Document.iwa" in names:
        raise unsupported("an Apple Pages, Numbers or Keynote file")
    return "zip"


def _mail_format(named: str | None, head: bytes) -> str | None:
    separator = MBOX_SEPARATOR.match(head)
    headers = _HEADERS.match(head, separator.end() if separator else 0)
    if not headers:
        return None
    if separator and (named in ("eml", "mbox") or re.search(rb"(?im)^from:", headers[0])):
        return "mbox"
    if named in ("eml", "mbox"):
        return "eml"
    if named == "mhtml":
        return named
    if _MAIL_HEADER.search(headers[0]):
        # Word and browsers save a web page in the form of a mail from no one.
        return "eml" if re.search(rb"(?im)^from:.*@", headers[0]) else "mhtml"
    return None


def _text_format(extension: str, text: str) -> str:
    named = EXTENSIONS.get(extension, "txt")
    opening = _ROOT_TAG.match(text)
    root = opening[2].lower() if opening else ""
    if root in ("tei", "tei.2", "teicorpus"):
        return "tei"
    if root in ("html", "head", "body") or named == "html":
        return "telegram_html" if _TELEGRAM_PAGE.search(text) else "html"
    if extension in _SHORTCUTS:
        message = "it is a shortcut to an online document, and holds none of its text; download that as docx."
        raise InputError(message, code="unsupported_format")
    if named == "tei" or text.startswith("<?xml"):
        raise unsupported("an SVG image" if root == "svg" else "not TEI, the one kind of XML that can be read")
    if extension[1:] in _NOT_PROSE.split() or text.startswith(("%!PS", "BEGIN:VCARD", "BEGIN:VCALENDAR")):
        raise unsupported(f"a {extension} file, whose syntax would pass for style")
    if found := next((name for name, beginning in _BEGINNINGS.items() if beginning.match(text)), None):
        return found
    if named in ("txt", "markdown") and is_whatsapp(text):
        return "whatsapp"
    if extension == ".doc":
        raise _old_office_file(extension)
    if named not in ("txt", "markdown", "latex", "csv", "json"):
        message = f"it is named as a {named} file but is not one; save it again, or name it .txt if it is plain text."
        raise InputError(message, code="broken_file")
    return named


def _old_office_file(extension: str) -> InputError:
    if extension == ".msg":
        return InputError("it is an Outlook .msg file; save the mail as .eml.", code="unsupported_format")
    message = "it is an old Word .doc or other Office 97 file; save it as .docx, or a table as .xlsx."
    return InputError(message, code="old_word_file")
