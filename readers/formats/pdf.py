"""PDF. readers.pdf_lines finds each page's lines, and readers.pages makes running text of them."""

import re
from contextlib import suppress
from dataclasses import replace

import pypdfium2 as pdfium
from pypdfium2 import raw

from readers import properties
from readers.draft import Draft, count_words
from readers.errors import broken, encrypted, parsing, some_of, too_large
from readers.pages import Page, write_pages
from readers.pdf_lines import PdfPage
from wordprint.errors import InputError
from wordprint.results import Notice

MAX_PAGES = 10_000
MAX_CHARACTERS = 50_000_000

# Ɵ and Ʃ are what the numbers of Calibri's "ti" and "tt" ligatures pass for.
_UNMAPPED = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ue000-\uf8ff\ufffd]|(?<=[a-z])[ƟƩ]|Ɵ(?=[a-z])")
_MAX_UNMAPPED_SHARE = 0.1
# A scanned page may bear a stamp or a page number as text.
_MAX_WORDS_ON_A_SCAN = 15


def extract(data: bytes, draft: Draft) -> None:
    pages, scanned, characters = [], [], 0
    with _open(data) as document:
        if len(document) > MAX_PAGES:
            raise too_large(f"it has {len(document):,} pages, over the limit of {MAX_PAGES:,}")
        for number in range(len(document)):
            with parsing():
                page = PdfPage(opened := document[number])
                lines = page.lines(draft)
                words = sum(count_words(line.text) for line in lines[: _MAX_WORDS_ON_A_SCAN + 1])
                if words <= _MAX_WORDS_ON_A_SCAN and page.pictured_share > (0.5 if lines else 0):
                    scanned.append(number + 1)
                opened.close()
            pages.append(lines)
            characters += sum(len(line.text) for line in lines)
            if characters > MAX_CHARACTERS:
                raise too_large(f"it holds more than {MAX_CHARACTERS:,} characters")
            draft.progress(0.9 * len(pages) / len(document))
        with suppress(UnicodeError):
            properties.of_pdf(document.get_metadata_dict(), draft)
    _report_scans(scanned, len(pages), draft)
    if sum(len(_UNMAPPED.findall(line.text)) for lines in pages for line in lines) > _MAX_UNMAPPED_SHARE * characters:
        message = "its fonts do not say which letters they draw; run OCR on it, or send the file it was made from."
        raise InputError(message, code="no_text")
    write_pages([_without_unmapped_words(page, draft) for page in pages], draft)
    if count := draft.left_out.get("unreadable"):
        message = (
            f"The PDF's fonts do not say which letters they draw in {count:,} word(s), which were left out. "
            "Send the file that it was made from."
        )
        draft.warnings.append(Notice("unmapped_letters", message))


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        raise (
            encrypted() if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY) else broken(error)
        ) from error


def _report_scans(scanned: list[int], total: int, draft: Draft) -> None:
    which = f"page {scanned[0]}" if len(scanned) == 1 else f"pages {some_of(scanned)}"
    if len(scanned) > total / 2:
        message = f"it is a scan, with no text on {len(scanned)} of its {total} pages ({which}); run OCR on it first."
        raise InputError(message, code="no_text")
    if scanned:
        message = f"The PDF has a picture in place of text on {which} of {total}. If that shows writing, run OCR on it."
        draft.warnings.append(Notice("scanned_pages", message))


def _without_unmapped_words(page: Page, draft: Draft) -> Page:
    """What is left of "station" without its "ti" would count as the word "on"."""
    kept = []
    for line in page:
        if _UNMAPPED.search(line.text):
            words = line.text.split(" ")
            draft.leave_out("unreadable", " ".join(_UNMAPPED.sub("", word) for word in words if _UNMAPPED.search(word)))
            line = replace(line, text=" ".join(word for word in words if not _UNMAPPED.search(word)))
        if line.text.strip():
            kept.append(line)
    return kept
