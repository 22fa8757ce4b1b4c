"""Word documents. Text is read whatever element holds it, so only what is left out has to be known."""

import posixpath
import re
from dataclasses import replace

from readers import properties
from readers.archives import Archive
from readers.detection import extract_embedded
from readers.draft import Draft
from readers.errors import broken
from readers.markup import (
    INLINE,
    LINE_BREAK,
    MAX_TITLE_LENGTH,
    NEXT_PAGE,
    PARAGRAPH,
    SKIPPED,
    SPACE,
    Role,
    keep_pages_if_all_are_marked,
    write,
)
from readers.word_styles import Formatting, WordStyles, value_of
from readers.xml_trees import Element, parse_xml, tag_of

_SIDE_PARTS = re.compile(r"word/(footnotes|endnotes|comments|header|footer|diagrams/data|charts/chart)\d*\.xml")
_SIDE_KINDS = {
    **dict.fromkeys(("footnotes", "endnotes"), "notes"),
    **dict.fromkeys(("header", "footer"), "headers_and_footers"),
    **dict.fromkeys(("diagrams/data", "charts/chart"), "drawings"),
    "comments": "comments",
}
_ROLES = {
    **dict.fromkeys(("pPr", "rPr", "tblPr", "tcPr", "trPr", "sdtPr", "sectPr", "delInstrText"), SKIPPED),
    **dict.fromkeys(("del", "moveFrom"), Role(left_out="deleted")),
    **dict.fromkeys(("tab", "ptab", "sym"), Role(SPACE)),
    **dict.fromkeys(("br", "cr"), LINE_BREAK),
    "oMath": Role(SPACE, "formulas"),
    "rt": Role(left_out="notes"),
    "noBreakHyphen": Role(text="\u2011"),
    "softHyphen": Role(text="\xad"),
}
_FORMATTED = ("r", "p", "tc", "tbl", "txbxContent")
_GALLERY_KINDS = {"Cover Pages": "front_matter", "Bibliographies": "references", "Table of Contents": "navigation"}
_STYLE_KINDS = {
    "references": re.compile(r"(endnote ?)?bibliography( ?title)?"),
    "navigation": re.compile(r"toc ?(\d|heading)|table of figures|index ?\d"),
    "code": re.compile(r"source ?code"),
}
# The fields in which Word, Zotero, Mendeley, EndNote and Citavi keep a list that they wrote.
_FIELD_KINDS = {
    "references": re.compile(r"\s*(BIBLIOGRAPHY|ADDIN (ZOTERO_BIBL|Mendeley Bibliography|EN\.REFLIST|CitaviBibl))"),
    "navigation": re.compile(r"\s*(TOC|INDEX)\b"),
}
_QUOTATION_STYLES = {"quote", "intense quote", "block text", "quotations", "block quotation"}
_HEADING_STYLE = re.compile(r"heading ?[123]")


def extract(archive: Archive, draft: Draft) -> None:
    main = next(iter(_related(archive, "", "officeDocument").values()), "word/document.xml")
    document = parse_xml(archive.read(main))
    for name in archive.by_name:
        if side := _SIDE_PARTS.fullmatch(name):
            draft.leave_out(_SIDE_KINDS[side[1]], _text_in(parse_xml(archive.read(name))))
    styles = next(iter(_related(archive, main, "styles").values()), "word/styles.xml")
    formats = WordStyles(parse_xml(archive.read(styles)) if styles in archive.by_name else None, document)
    embedded = {
        link: extract_embedded(name, archive, draft) for link, name in _related(archive, main, "aFChunk").items()
    }
    _put_in_reading_order(document)
    draft.progress(0.5)
    write(document, _Roles(formats, embedded), draft)
    keep_pages_if_all_are_marked(draft)
    properties.of_word(archive, draft)


def _related(archive: Archive, part: str, relation: str) -> dict[str, str]:
    """The names of the parts that a part, or the package, refers to in this way, by their ids."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        link.get("Id"): posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        for link in (parse_xml(archive.read(listing)) if listing in archive.by_name else ())
        if link.get("Type", "").lower().endswith(f"/{relation.lower()}")
    }


def _put_in_reading_order(document: Element) -> None:
    for element in document.iter():
        element.tail = None
        if element.text and tag_of(element) not in ("t", "delText", "instrText"):
            element.text = None
    # A text box is written once for each generation of Word.
    for versions in document.findall(".//{*}AlternateContent"):
        versions[:] = [version for version in versions if version.find(".//{*}t") is not None][:1]
    # It is anchored anywhere in a sentence.
    for box in reversed(document.findall(".//{*}txbxContent")):
        anchor = next(box.iterancestors("{*}p", "{*}del", "{*}moveFrom"), None)
        if anchor is not None and tag_of(anchor) == "p":
            anchor.addnext(box)


class _Roles:
    """To be called on the elements in their order."""

    def __init__(self, styles: WordStyles, embedded: dict[str, str]) -> None:
        self._styles = styles
        self._embedded = embedded
        self._formats: dict[Element | None, Formatting] = {None: styles.default}
        # The instructions of the fields that are open.
        self._fields: list[str] = []
        self._page_is_empty = True

    def __call__(self, element: Element) -> Role:
        tag = tag_of(element)
        if tag in _FORMATTED:
            outer = next(element.iterancestors(*(f"{{*}}{name}" for name in _FORMATTED)), None)
            self._formats[element] = self._styles.of(element, self._formats.get(outer, self._styles.default))
        if tag == "t":
            return self._text(element)
        if tag == "p":
            return self._paragraph(element)
        if tag == "sdt":
            return Role(left_out=_control_kind(element))
        if tag in ("fldChar", "instrText"):
            self._follow_field(element)
            return SKIPPED
        if tag == "altChunk":
            if (text := self._embedded.get(next(iter(element.values()), ""))) is None:
                raise broken("a document embedded in it is missing")
            return Role(PARAGRAPH, text=text)
        if tag == "lastRenderedPageBreak" or (tag == "br" and value_of(element, "type") == "page"):
            # Word mostly marks the page that follows a break as well.
            is_new, self._page_is_empty = tag == "br" or not self._page_is_empty, True
            return replace(_ROLES.get(tag, INLINE), page=NEXT_PAGE if is_new else None)
        return _ROLES.get(tag, INLINE)

    def _text(self, text: Element) -> Role:
        self._page_is_empty = False
        run = self._formats.get(text.getparent(), self._styles.default)
        kinds = (kind for field in self._fields[:2] for kind, names in _FIELD_KINDS.items() if names.match(field))
        return Role(left_out=next(kinds, "hidden" if run.is_vanished else None), look=run.look)

    def _paragraph(self, paragraph: Element) -> Role:
        formatting = self._formats[paragraph]
        name = next(iter(formatting.names), "")
        is_heading = formatting.outline_level in (1, 2, 3) or _HEADING_STYLE.fullmatch(name)
        # A drop capital is a paragraph by itself, and a paragraph's end can be a tracked deletion.
        is_drop_capital = value_of(paragraph.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin")
        return Role(
            PARAGRAPH,
            next((kind for kind, names in _STYLE_KINDS.items() if names.fullmatch(name)), None),
            division=" ".join(_text_in(paragraph).split())[:MAX_TITLE_LENGTH] if is_heading else None,
            quotation=name in _QUOTATION_STYLES,
            runs_on=is_drop_capital or paragraph.find("{*}pPr/{*}rPr/{*}del") is not None,
        )

    def _follow_field(self, mark: Element) -> None:
        step = value_of(mark, "fldCharType")
        if step == "begin":
            self._fields.append("")
        elif step == "end":
            del self._fields[-1:]
        elif self._fields:
            self._fields[-1] = (self._fields[-1] + (mark.text or ""))[:MAX_TITLE_LENGTH]


def _control_kind(control: Element) -> str | None:
    if control.find("{*}sdtPr/{*}bibliography") is not None:
        return "references"
    if control.find("{*}sdtPr/{*}showingPlcHdr") is not None:
        return "placeholders"
    return _GALLERY_KINDS.get(value_of(control.find("{*}sdtPr/{*}docPartObj/{*}docPartGallery")) or "")


def _text_in(element: Element) -> str:
    return "".join(part.text or " " for part in element.iter("{*}t", "{*}p", "{*}tab", "{*}br"))
