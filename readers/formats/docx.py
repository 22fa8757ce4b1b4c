"""Word documents, by way of mammoth's HTML."""

import re
from io import BytesIO
from zipfile import ZipFile

import mammoth
from lxml import etree

from readers.archives import Archive
from readers.draft import Draft
from readers.errors import parsing
from readers.formats import html
from readers.xml_trees import Element, parse_xml, tag_of

_BODY_PARTS = re.compile(r"\[Content_Types\]\.xml|_rels/\.rels|word/(_rels/)?(document\d*|styles\d*)\.xml(\.rels)?")
_SIDE_PARTS = re.compile(r"word/(footnotes|endnotes|comments|header|footer)\d*\.xml")
_SIDE_KINDS = {"footnotes": "notes", "endnotes": "notes", "comments": "comments"}
_QUOTATION_STYLES = ("Quote", "Intense Quote", "Block Text", "Quotations", "Block Quotation")
_STYLE_MAP = "\n".join(
    [
        *(f"p[style-name='{name}'] => blockquote > p:fresh" for name in _QUOTATION_STYLES),
        "p[style-name^='toc '] => nav > p:fresh",
        "p[style-name='Source Code'] => pre > code:fresh",
        "br[type='page'] => br",
        "br[type='column'] => br",
    ]
)


def extract(archive: Archive, draft: Draft) -> None:
    # mammoth is given a copy of the body alone, which has passed our limits on size, depth and entities.
    body = BytesIO()
    with ZipFile(body, "w") as copy:
        for name in archive.by_name:
            if side := _SIDE_PARTS.fullmatch(name):
                kind = _SIDE_KINDS.get(side[1], "headers_and_footers")
                draft.leave_out(kind, _text_in(parse_xml(archive.read(name))))
            elif _BODY_PARTS.fullmatch(name):
                part = parse_xml(archive.read(name))
                if tag_of(part) == "document":
                    _prune(part, draft)
                elif tag_of(part) == "styles":
                    # Only their names matter, and the rest takes mammoth longer than a short text does.
                    etree.strip_elements(part, "{*}latentStyles", "{*}tblStylePr", "{*}tblPr", "{*}pPr", "{*}rPr")
                copy.writestr(name, etree.tostring(part, encoding="utf-8"))
    draft.progress(0.1)
    with parsing():
        page = mammoth.convert_to_html(body, style_map=_STYLE_MAP, convert_image=lambda image: []).value
    draft.progress(0.9)
    html.extract(page, draft)


def _prune(document: Element, draft: Draft) -> None:
    # Word splits a deleted word over several runs, so a paragraph's are counted together.
    for paragraph in document.iter("{*}p"):
        draft.leave_out("deleted", " ".join(map(_text_in, paragraph.iterchildren("{*}del"))))
    for properties in document.findall(".//{*}r/{*}rPr"):
        run, hidden = properties.getparent(), properties.find("{*}vanish")
        if hidden is not None and not {"0", "false", "off"} & set(hidden.values()):
            draft.leave_out("hidden", _text_in(run))
            run.clear()
        else:
            # Fonts and sizes are most of a document's XML, and so of mammoth's time and memory.
            run.remove(properties)
    etree.strip_elements(document, "{*}footnoteReference", "{*}endnoteReference", "{*}commentReference")


def _text_in(element: Element) -> str:
    return "".join(part.text or " " for part in element.iter("{*}t", "{*}delText", "{*}p", "{*}tab", "{*}br"))
