"""Rich Text Format. striprtf gives the text, once what is not the author's has been taken out."""

import re
from collections import defaultdict
from collections.abc import Iterator

from striprtf.striprtf import rtf_to_text

from readers.draft import Draft
from readers.errors import broken, parsing, too_deep

MAX_DEPTH = 256
_TOKEN = re.compile(r"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'..|\\.|[{}]|[^\\{}]+", re.S)
_DROPPED, _FONTS = "dropped", "fonts"
_GROUP_KINDS = {
    **dict.fromkeys(("pict", "objdata", "listtext", "fonttbl", "stylesheet", "fldinst"), _DROPPED),
    **{f"{edge}{pages}": "headers_and_footers" for edge in ("header", "footer") for pages in ("", "l", "r", "f")},
    "footnote": "notes",
    "annotation": "comments",
}
_STYLE_KINDS = {"deleted": "deleted", "mvf": "deleted", "v": "hidden"}
# striprtf ends a paragraph like a line and a cell with "|", and adds a link's address to the text of a field.
_REWRITTEN = {
    **dict.fromkeys(("par", "cell", "nestcell", "\\\n", "\\\r"), "\\par\\par "),
    **dict.fromkeys(("field", "bin"), ""),
    "column": "\\line ",
}


def extract(data: bytes, draft: Draft) -> None:
    # Latin-1 keeps each byte as it is; striprtf decodes the escaped ones by their font's code page.
    source = data[data.index(b"{") :].decode("latin-1")
    default_encoding = "mac_roman" if source.startswith("{\\rtf1\\mac") else "cp1252"
    streams: defaultdict[str | None, list[str]] = defaultdict(list)
    for kind, token in _sorted_tokens(source):
        streams[kind].append(token)
    streams.pop(_DROPPED, None)
    fonts = "{\\fonttbl" + "".join(streams.pop(_FONTS, ())) + "}"
    draft.progress(0.5)
    for kind, tokens in streams.items():
        escaped = re.sub(r"[\x80-\xff]", lambda byte: f"\\'{ord(byte[0]):x}", "".join(tokens))
        with parsing():
            text = rtf_to_text(f"{{{fonts}{escaped}}}", default_encoding, errors="replace" if kind else "strict")
        # Characters beyond the first plane come as pairs of surrogates.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if kind:
            draft.leave_out(kind, text)
        else:
            draft.add(re.sub(r"\n\s*\n", "\n\n", text).strip())


def _sorted_tokens(source: str) -> Iterator[tuple[str | None, str]]:
    """Each token, with the kind under which it is left out or None."""
    group: str | None = None
    style: str | None = None
    outer: list[tuple[str | None, str | None]] = []
    position, font = 0, "0"
    while found := _TOKEN.match(source, position):
        token, word, number, position = found[0], found[1], found[2], found.end()
        if token == "{":
            outer.append((group, style))
            if len(outer) > MAX_DEPTH:
                raise too_deep("its groups")
            yield None, token
        elif token == "}":
            if group and group != outer[-1][0]:
                yield group, " "
            group, style = outer.pop()
            yield None, token
            if not outer:
                return
        elif word in _GROUP_KINDS:
            group = group or _GROUP_KINDS[word]
        elif word in _STYLE_KINDS:
            style = _STYLE_KINDS[word] if number != "0" else None if style == _STYLE_KINDS[word] else style
        elif word == "plain":
            style = None
        elif word == "fcharset":
            # The font table is written anew, a font to a line: striprtf's pattern for it can take cubic time.
            yield _FONTS, f"\\f{font}\\fcharset{int(number or 0)} font;\n"
        else:
            if word == "f":
                font = number or "0"
            if word == "bin":
                position += max(int(number or 0), 0)
            # Fonts and the length of Unicode stand-ins stay in force after the deleted text that sets them.
            yield group or (None if word in ("f", "uc") else style), _REWRITTEN.get(word or token, token)
    raise broken("it ends too early")
