"""PDF. PDFium gives each page's lines and where they stand; readers.pages makes running text of them."""

import re
from ctypes import c_double
from math import atan2, cos, degrees, hypot, sin

import pypdfium2 as pdfium
from pypdfium2 import raw

from readers.draft import Draft
from readers.errors import broken, encrypted, parsing, too_large
from readers.pages import MAX_NOTE_MARK_SIZE, Line, write_pages
from wordprint.errors import InputError

MAX_PAGES = 10_000
MAX_CHARACTERS = 50_000_000

# PDFium puts this in place of a hyphen and the line end after it.
_LINE_END_HYPHEN = "\ufffe"
_LINE = re.compile(r"[^\s\ufffe][^\r\n\ufffe]*\ufffe?")
_NUMBER_AFTER_TEXT = re.compile(r"(?<=[^\s\d]) ?\d{1,3}\b")
_BULLET = re.compile(r"^[•◦▪●\uf0a7\uf0b7]\s*")
_UNMAPPED = re.compile(r"[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_MAX_UNMAPPED_SHARE = 0.1
_EDGE_WIDTH = 60  # points


def extract(data: bytes, draft: Draft) -> None:
    pages, scanned, characters = [], 0, 0
    with _open(data) as document:
        if len(document) > MAX_PAGES:
            raise too_large(f"it has {len(document):,} pages, over the limit of {MAX_PAGES:,}")
        for number in range(len(document)):
            with parsing():
                page = document[number]
                lines = _lines(_upright_text(page), page.get_bbox())
                scanned += not lines and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
                page.close()
            pages.append(lines)
            characters += sum(len(line.text) for line in lines)
            if characters > MAX_CHARACTERS:
                raise too_large(f"it holds more than {MAX_CHARACTERS:,} characters")
            draft.progress(0.9 * len(pages) / len(document))
    if scanned > len(pages) / 2:
        message = f"it is a scan, with no text on {scanned} of its {len(pages)} pages; run OCR on it first."
        raise InputError(message, code="no_text")
    if sum(len(_UNMAPPED.findall(line.text)) for lines in pages for line in lines) > _MAX_UNMAPPED_SHARE * characters:
        message = "its fonts do not say which letters they draw; run OCR on it, or send the file it was made from."
        raise InputError(message, code="no_text")
    write_pages(pages, draft)


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        raise (
            encrypted() if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY) else broken(error)
        ) from error


def _upright_text(page: pdfium.PdfPage) -> pdfium.PdfTextPage:
    """PDFium jumbles the lines of a page that is shown sideways."""
    text, matrix = page.get_textpage(), raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, text.count_chars() // 2, matrix)
    rotation = round(degrees(atan2(matrix.b, matrix.a)) / 90) % 4 * 90
    if rotation == page.get_rotation():
        return text
    page.set_rotation(rotation)
    return page.get_textpage()


def _lines(page: pdfium.PdfTextPage, paper: tuple[float, float, float, float]) -> list[Line]:
    # A stand-in for each character that cannot be decoded keeps the indices of the rest.
    text = page.get_text_range(errors="replace")
    lines = []
    for found in _LINE.finditer(text):
        start, words = found.start(), found[0].rstrip()
        left, _, _ = _place(page, start)
        # Drop capitals and note marks stand at a line's ends.
        _, baseline, size = _place(page, start + len(words[: len(words) // 2 + 1].rstrip()) - 1)
        for number in reversed(list(_NUMBER_AFTER_TEXT.finditer(words))):
            _, digit_baseline, digit_size = _place(page, start + number.end() - 1)
            if digit_baseline > baseline and digit_size < MAX_NOTE_MARK_SIZE * size:
                words = words[: number.start()] + words[number.end() :]
        # PDFium may add a space of its own before a hyphen that is drawn apart from its word.
        if words.endswith(" -") and raw.FPDFText_IsGenerated(
            page, raw.FPDFText_GetCharIndexFromTextIndex(page, start + found[0].rindex(" -"))
        ):
            words = words[:-2] + "-"
        near_edge = any(abs(baseline - edge) < _EDGE_WIDTH for edge in paper[1::2])
        lines.append(Line(_BULLET.sub("", words).replace(_LINE_END_HYPHEN, "-"), left, baseline, size, near_edge))
    return lines


def _place(page: pdfium.PdfTextPage, text_index: int) -> tuple[float, float, float]:
    """A character's left edge, baseline and type size, with the page turned so that it stands upright."""
    index = raw.FPDFText_GetCharIndexFromTextIndex(page, text_index)
    x, y, matrix = c_double(), c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(page, index, x, y)
    raw.FPDFText_GetMatrix(page, index, matrix)
    angle = atan2(matrix.b, matrix.a)
    size = abs(raw.FPDFText_GetFontSize(page, index)) * hypot(matrix.c, matrix.d)
    return x.value * cos(angle) + y.value * sin(angle), y.value * cos(angle) - x.value * sin(angle), size
