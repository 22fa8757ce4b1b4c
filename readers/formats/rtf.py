"""Rich Text Format, after Microsoft's specification 1.9.1."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from readers.draft import Draft
from readers.errors import broken, parsing, too_deep
from readers.markup import MAX_TITLE_LENGTH, PARAGRAPH, Role, Writer
from readers.visibility import WHITE, Colour, Look

MAX_DEPTH = 256
_TOKEN = re.compile(rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}]+)", re.S)
_CHARSETS = {
    0: "cp1252", 2: "latin-1", 77: "mac_roman", 78: "cp932", 79: "cp949", 80: "gbk", 81: "cp950", 84: "mac_arabic",
    85: "mac_greek", 86: "mac_turkish", 87: "cp874", 88: "mac_latin2", 89: "mac_cyrillic", 128: "cp932", 129: "cp949",
    130: "johab", 134: "gbk", 136: "cp950", 161: "cp1253", 162: "cp1254", 163: "cp1258", 177: "cp1255", 178: "cp1256",
    186: "cp1257", 204: "cp1251", 222: "cp874", 238: "cp1250", 254: "cp437", 255: "cp850",
}  # fmt: skip
_CODE_PAGES = {
    708: "iso8859-6", 10000: "mac_roman", 10001: "cp932", 10006: "mac_greek", 10007: "mac_cyrillic",
    10029: "mac_latin2", 10081: "mac_turkish", 20866: "koi8-r", 28591: "latin-1", 54936: "gb18030",
}  # fmt: skip
_DOCUMENT_CHARSETS = {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}
_CHARACTERS = {
    **dict.fromkeys(("tab", "emspace", "enspace", "qmspace"), " "),
    **dict.fromkeys(("line", "column"), "\n"),
    "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”",
    "zwnj": "\u200c", "zwj": "\u200d", "~": "\xa0", "-": "\xad", "_": "\u2011",
}  # fmt: skip
_PARAGRAPH_ENDS = ("par", "cell", "nestcell", "row", "sect", "page", "\n", "\r")

# A destination is where a group's text goes. One that is marked \* and not known here holds no text.
_BODY, _DROPPED = "body", "dropped"
_LEFT_OUT = {
    **{f"{edge}{pages}": "headers_and_footers" for edge in ("header", "footer") for pages in ("", "l", "r", "f")},
    **dict.fromkeys(("shptxt", "dptxbxtext"), "drawings"),
    **dict.fromkeys(("listtext", "pntext"), "list_numbers"),
    "footnote": "notes",
    "annotation": "comments",
    "mmath": "formulas",
}
_PROPERTIES = {"author": "creator", "operator": "last_editor", "generator": "program"}
_DATES = {"creatim": "created", "revtim": "modified"}
_DATE_UNITS = ("yr", "mo", "dy", "hr", "min")
_NO_TEXT = (
    "pict objdata fldinst info shpinst mmathPict nonshppict nonesttables listtable revtbl filetbl xe tc upr "
    "pntxta pntxtb sp template"
)
_DESTINATIONS = {
    **dict.fromkeys(_NO_TEXT.split(), _DROPPED),
    **{name: name for name in ("fonttbl", "colortbl", "stylesheet", "shprslt", *_PROPERTIES, *_DATES, *_LEFT_OUT)},
}


@dataclass(frozen=True)
class _Group:
    """What is in force until the closing brace."""

    destination: str = _BODY
    font: int | None = None
    stand_in_length: int = 1
    is_deleted: bool = False
    is_hidden: bool = False
    look: Look = field(default_factory=Look)
    is_shaded: bool = False
    is_heading: bool = False


def extract(data: bytes, draft: Draft) -> None:
    reader = _Reader(draft)
    for word, number in _tokens(data[data.index(b"{") :]):
        reader.take(word, number)
    reader.finish()


def _tokens(data: bytes) -> Iterator[tuple[str | bytes, int | None]]:
    """Control words, symbols and braces as strings, each with its number, and text as bytes."""
    position = depth = 0
    while found := _TOKEN.match(data, position):
        word, number, escaped, symbol, brace, text = found.groups()
        position = found.end()
        if word == b"bin":
            position += max(int(number or 0), 0)
        elif escaped or text or symbol in (b"\\", b"{", b"}"):
            yield bytes.fromhex(escaped.decode()) if escaped else (text or symbol).translate(None, b"\r\n"), None
        else:
            depth += (brace == b"{") - (brace == b"}")
            if depth > MAX_DEPTH:
                raise too_deep("its groups")
            if not depth:
                return
            yield (word or symbol or brace).decode("latin-1"), int(number) if number else None
    raise broken("it ends too early")


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._writer = Writer(draft)
        self._groups = [_Group()]
        self._encoding = "cp1252"
        self._default_font = 0
        self._encodings: dict[int | None, str] = {}
        self._colours: list[Colour | None] = []
        # The last number that each word had in each destination.
        self._numbers: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._texts: defaultdict[str, list[str]] = defaultdict(list)
        # A character of two bytes may have one escaped and one plain, so they are decoded together.
        self._bytes = bytearray()
        self._paragraph: list[tuple[_Group, list[str]]] = []
        self._to_skip = 0
        self._is_starred = self._row_is_shaded = False

    def take(self, token: str | bytes, number: int | None) -> None:
        if isinstance(token, bytes):
            self._bytes += token[self._to_skip :]
            self._to_skip = max(self._to_skip - len(token), 0)
            return
        self._decode()
        is_starred, self._is_starred, self._to_skip = self._is_starred, token == "*", 0
        if token == "{":
            self._groups.append(self._groups[-1])
        elif token == "}":
            if (closed := self._groups.pop()).destination != self._groups[-1].destination:
                self._texts[closed.destination].append(" ")
        elif token == "ud":
            # The Unicode twin of the text that \upr began.
            self._set(destination=self._groups[max(len(self._groups) - 3, 0)].destination)
        elif is_starred or token in _DESTINATIONS:
            # A text box's words are written again in \shprslt, for older programs.
            is_copy = any(group.destination == "shprslt" for group in self._groups)
            self._set(destination="shprslt" if is_copy else _DESTINATIONS.get(token, _DROPPED))
        elif token == "u" and number is not None:
            self._add(chr(number % 0x10000))
            self._to_skip = self._groups[-1].stand_in_length
        elif token in _CHARACTERS:
            self._add(_CHARACTERS[token])
        elif token in _PARAGRAPH_ENDS:
            self._end_paragraph()
        else:
            self._numbers[self._groups[-1].destination][token] = number or 0
            self._declare(token, number or 0)
            self._format(token, 1 if number is None else number)

    def finish(self) -> None:
        self._decode()
        self._end_paragraph()
        self._writer.finish()
        for destination, kind in _LEFT_OUT.items():
            self._draft.leave_out(kind, _joined(self._texts[destination]))
        for destination, name in _PROPERTIES.items():
            self._draft.describe(**{name: _joined(self._texts[destination]).strip("; ")})
        for destination, name in _DATES.items():
            year, month, day, hour, minute = (self._numbers[destination].get(unit, 0) for unit in _DATE_UNITS)
            with suppress(ValueError, OverflowError):
                self._draft.describe(**{name: datetime(year, month, day, hour, minute).isoformat()})
        self._draft.describe(editing_minutes=self._numbers[_DROPPED].get("edmins"))

    def _set(self, **changes: Any) -> None:
        self._groups[-1] = replace(self._groups[-1], **changes)

    def _declare(self, word: str, number: int) -> None:
        font = self._groups[-1].font
        if word in _DOCUMENT_CHARSETS:
            self._encoding = _DOCUMENT_CHARSETS[word]
        elif word == "ansicpg" and number:
            self._encoding = _CODE_PAGES.get(number, f"cp{number}")
        elif word == "deff":
            self._default_font = number
        # Charset 1 is "the default", which is the document's code page.
        elif word == "fcharset" and number in _CHARSETS:
            self._encodings[font] = _CHARSETS[number]
        elif word == "cpg":
            self._encodings.setdefault(font, _CODE_PAGES.get(number, f"cp{number}"))
        elif word in ("trowd", "clcbpat"):
            self._row_is_shaded = word == "clcbpat" and (self._row_is_shaded or self._is_dark(number))

    def _format(self, word: str, number: int) -> None:
        look = self._groups[-1].look
        match word:
            case "f":
                self._set(font=number)
            case "uc":
                self._set(stand_in_length=max(number, 0))
            case "deleted" | "mvf":
                self._set(is_deleted=bool(number))
            case "v":
                self._set(is_hidden=bool(number))
            case "fs":
                self._set(look=replace(look, points=number / 2))
            case "cf":
                self._set(look=replace(look, colour=self._colour(number)))
            case "cb" | "highlight" | "chcbpat":
                self._set(look=replace(look, background=self._colour(number) or WHITE))
            case "cbpat":
                self._set(is_shaded=self._is_dark(number))
            case "intbl" if self._row_is_shaded:
                self._set(is_shaded=True)
            case "outlinelevel":
                self._set(is_heading=number < 3)
            case "plain":
                self._set(font=None, is_deleted=False, is_hidden=False, look=Look())
            case "pard":
                self._set(is_shaded=False, is_heading=False)

    def _colour(self, number: int) -> Colour | None:
        return self._colours[number] if 0 <= number < len(self._colours) else None

    def _is_dark(self, number: int) -> bool:
        return self._colour(number) not in (None, WHITE)

    def _decode(self) -> None:
        if not self._bytes:
            return
        group, data, self._bytes = self._groups[-1], self._bytes, bytearray()
        if group.destination == "colortbl":
            for _ in range(data.count(b";")):
                channels = self._numbers.pop("colortbl", None)
                colour = tuple(channels.get(name, 0) for name in ("red", "green", "blue")) if channels else None
                self._colours.append(colour)
        elif group.destination not in (_DROPPED, "fonttbl", "stylesheet", "shprslt"):
            encoding = self._encodings.get(self._default_font if group.font is None else group.font, self._encoding)
            if group.destination in _PROPERTIES:
                encoding = self._encoding
            with parsing():
                self._add(data.decode(encoding, "strict" if group.destination == _BODY else "replace"))

    def _add(self, text: str) -> None:
        group = self._groups[-1]
        if group.destination != _BODY:
            self._texts[group.destination].append(text)
        elif self._paragraph and self._paragraph[-1][0] == group:
            self._paragraph[-1][1].append(text)
        else:
            self._paragraph.append((group, [text]))

    def _end_paragraph(self) -> None:
        if self._groups[-1].destination != _BODY:
            self._add(" ")
            return
        runs, self._paragraph = [(group, _joined(pieces)) for group, pieces in self._paragraph], []
        heading = "".join(text for group, text in runs if group.is_heading and not group.is_deleted)
        self._writer.open(Role(PARAGRAPH, division=" ".join(heading.split())[:MAX_TITLE_LENGTH], keeps_lines=True))
        for group, text in runs:
            kind = "deleted" if group.is_deleted else "hidden" if group.is_hidden else None
            look = replace(group.look, background=None) if group.is_shaded else group.look
            self._writer.open(Role(left_out=kind, look=look))
            self._writer.add(text)
            self._writer.close()
        self._writer.close()


def _joined(pieces: list[str]) -> str:
    """Characters beyond the first plane come as pairs of surrogates."""
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
