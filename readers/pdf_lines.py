"""The lines that can be seen on one page of a PDF, and where they stand."""

import re
import unicodedata
from ctypes import c_double, c_float, c_uint
from functools import cached_property
from math import atan2, cos, degrees, hypot, sin
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from readers.draft import Draft
from readers.pages import MAX_NOTE_MARK_SIZE, SEAM, Line
from readers.visibility import Colour, Look

# PDFium puts this in place of a hyphen and the line end after it.
_LINE_END_HYPHEN = "\ufffe"
# Keeps the place of a character that is taken out, and with it the indices of the rest.
_GONE = "\uffff"
_TINY = "\ufdd0"
_TINY_IN_WORD = re.compile(rf"(?<=\w){_TINY}+(?=\w)")
_LINE = re.compile(rf"[^\s\ufffe{_GONE}{_TINY}][^\r\n\ufffe]*\ufffe?")
_NUMBER_AFTER_TEXT = re.compile(r"(?<=[^\s\d]) ?\d{1,3}\b")
_BULLET = re.compile(r"^[•◦▪●\uf000-\uf0ff]\s*")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_ACCENTS = dict(zip("`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛", "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True))  # fmt: skip # noqa: E501
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}]")
_EDGE_WIDTH = 60  # points
_PICTURE_WIDTH = 600  # pixels, at which a page is drawn to see what lies behind its letters


class PdfPage:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page
        self._text = _upright_text(page)
        # PDFium counts UTF-16 units, so a character beyond the first plane is held as its two surrogates. A stand-in
        # for each character that cannot be decoded also keeps the indices of the rest.
        self._units = list(_ASTRAL.sub(_surrogates, self._text.get_text_range(errors="replace")))

    @cached_property
    def pictured_share(self) -> float:
        """How much of the page its pictures cover."""
        boxes = [picture.get_bounds() for picture in self._page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
        width, height = self._page.get_size()
        return sum((right - left) * (top - bottom) for left, bottom, right, top in boxes) / max(width * height, 1)

    def lines(self, draft: Draft) -> list[Line]:
        self._take_out_unseen(draft)
        self._put_accents_on_letters()
        lines = [self._line(found.start(), found[0]) for found in _LINE.finditer("".join(self._units))]
        return [line for line in lines if line.text]

    def _line(self, start: int, found: str) -> Line:
        words = found.rstrip()
        left, _, _ = self._place(start)
        # Drop capitals and note marks stand at a line's ends.
        _, baseline, size = self._place(start + len(words[: len(words) // 2 + 1].rstrip(f" \t{_GONE}{_TINY}")) - 1)
        for number in reversed(list(_NUMBER_AFTER_TEXT.finditer(words))):
            _, digit_baseline, digit_size = self._place(start + number.end() - 1)
            if digit_baseline > baseline and digit_size < MAX_NOTE_MARK_SIZE * size:
                words = words[: number.start()] + words[number.end() :]
        # PDFium may add a space of its own before a hyphen that is drawn apart from its word.
        if words.endswith(" -") and raw.FPDFText_IsGenerated(self._text, self._index(start + found.rindex(" -"))):
            words = words[:-2] + "-"
        words = _TINY_IN_WORD.sub(SEAM, words.replace(_GONE, "")).replace(_TINY, "").replace(_LINE_END_HYPHEN, "-")
        words = words.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        near_edge = any(abs(baseline - edge) < _EDGE_WIDTH for edge in self._page.get_bbox()[1::2])
        return Line(_BULLET.sub("", words).strip(), left, baseline, size, near_edge)

    def _take_out_unseen(self, draft: Draft) -> None:
        # Pieces of text are far fewer than characters, and nearly always all plain to see.
        if not any(_may_be_unseen(piece) for piece in self._page.get_objects([raw.FPDF_PAGEOBJ_TEXT])):
            return
        hidden = []
        for place, unit in enumerate(self._units):
            look = None if unit.isspace() else self._look(place)
            if look and (look.is_tiny or look.blends_in):
                self._units[place] = _TINY if look.is_tiny else " "
            hidden.append(unit if self._units[place] != unit else " ")
        draft.leave_out("hidden", "".join(hidden))

    def _look(self, place: int) -> Look:
        piece = raw.FPDFText_GetTextObject(self._text, self._index(place))
        if not piece:
            return Look()
        ink = _ink(piece)
        if ink is None:
            # A scan that has been through OCR holds its text undrawn, over the picture.
            return Look() if self.pictured_share > 0.5 else Look(Look.background)
        return Look(ink, self._behind(place) if Look(ink).blends_in else None, self._place(place)[2])

    def _behind(self, place: int) -> Colour | None:
        picture, positions = self._picture
        left, bottom, right, top = self._text.get_charbox(self._index(place), loose=True)
        columns, rows = np.sort([positions.to_bitmap(left, bottom), positions.to_bitmap(right, top)], 0).clip(0).T
        patch = picture[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1, :3]
        return tuple(np.median(patch, (0, 1)).astype(int)) if patch.size else None

    @cached_property
    def _picture(self) -> tuple[Any, Any]:
        bitmap = self._page.render(_PICTURE_WIDTH / max(*self._page.get_size(), 1), rev_byteorder=True)
        return bitmap.to_numpy().copy(), bitmap.get_posconv(self._page)

    def _put_accents_on_letters(self) -> None:
        """TeX's older fonts draw an accent by itself, over its letter. One typed for an apostrophe stands apart."""
        units = self._units
        for found in _ACCENT.finditer("".join(units)):
            accent = found.start()
            left, _, right, _ = self._text.get_charbox(self._index(accent))
            for place in (accent + 1, accent - 1):
                if 0 <= place < len(units) and units[place].isalpha():
                    start, _, end, _ = self._text.get_charbox(self._index(place), loose=True)
                    if start < (left + right) / 2 < end:
                        letter = unicodedata.normalize("NFC", units[place].replace("ı", "i") + _ACCENTS[found[0]])
                        units[min(place, accent)], units[max(place, accent)] = letter[0], letter[1:] or _GONE
                        break

    def _index(self, place: int) -> int:
        return raw.FPDFText_GetCharIndexFromTextIndex(self._text, place)

    def _place(self, place: int) -> tuple[float, float, float]:
        """A character's left edge, baseline and type size, with the page turned so that it stands upright."""
        index, x, y, matrix = self._index(place), c_double(), c_double(), raw.FS_MATRIX()
        raw.FPDFText_GetCharOrigin(self._text, index, x, y)
        raw.FPDFText_GetMatrix(self._text, index, matrix)
        angle = atan2(matrix.b, matrix.a)
        size = abs(raw.FPDFText_GetFontSize(self._text, index)) * hypot(matrix.c, matrix.d)
        return x.value * cos(angle) + y.value * sin(angle), y.value * cos(angle) - x.value * sin(angle), size


def _upright_text(page: pdfium.PdfPage) -> pdfium.PdfTextPage:
    """PDFium jumbles the lines of a page that is shown sideways."""
    text, matrix = page.get_textpage(), raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, text.count_chars() // 2, matrix)
    rotation = round(degrees(atan2(matrix.b, matrix.a)) / 90) % 4 * 90
    if rotation == page.get_rotation():
        return text
    page.set_rotation(rotation)
    return page.get_textpage()


def _surrogates(character: re.Match[str]) -> str:
    high, low = divmod(ord(character[0]) - 0x10000, 0x400)
    return chr(0xD800 + high) + chr(0xDC00 + low)


def _ink(piece: Any) -> Colour | None:
    """None if the text is not drawn at all."""
    mode, channels = raw.FPDFTextObj_GetTextRenderMode(piece), [c_uint(), c_uint(), c_uint(), c_uint(255)]
    is_outline = mode in (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
    (raw.FPDFPageObj_GetStrokeColor if is_outline else raw.FPDFPageObj_GetFillColor)(piece, *channels)
    *colour, opacity = (channel.value for channel in channels)
    return None if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or not opacity else tuple(colour)


def _may_be_unseen(piece: pdfium.PdfObject) -> bool:
    size, matrix = c_float(), raw.FS_MATRIX()
    raw.FPDFTextObj_GetFontSize(piece, size)
    raw.FPDFPageObj_GetMatrix(piece, matrix)
    look = Look(_ink(piece), points=abs(size.value) * hypot(matrix.c, matrix.d))
    return look.colour is None or look.blends_in or look.is_tiny
