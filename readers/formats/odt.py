"""OpenDocument text."""

from readers.archives import Archive
from readers.draft import Draft
from readers.errors import encrypted, unsupported
from readers.markup import BLOCK, INLINE, LINE_BREAK, PARAGRAPH, SKIPPED, SPACE, Role, title_in, write
from readers.xml_trees import Element, parse_xml, tag_of

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_DRAWING_LABEL = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}"
_METADATA = ("creator", "creator-initials", "date", "date-string", "change-info")
_ROLES = {
    **dict.fromkeys(("p", "h"), BLOCK),
    **dict.fromkeys(("s", "tab"), Role(SPACE)),
    **dict.fromkeys((*_METADATA, "note-citation", "number", "ruby-text", "binary-data", "object", "forms"), SKIPPED),
    "line-break": LINE_BREAK,
    "note": Role(left_out="notes"),
    "annotation": Role(left_out="comments"),
    "tracked-changes": Role(left_out="deleted"),
    "table-of-content": Role(PARAGRAPH, "navigation"),
    "script": Role(left_out="scripts"),
}


def extract(archive: Archive, draft: Draft) -> None:
    if parse_xml(archive.read("META-INF/manifest.xml")).find(".//{*}encryption-data") is not None:
        raise encrypted()
    content = parse_xml(archive.read("content.xml"))
    body = content.find("{*}body/{*}text")
    if body is None:
        raise unsupported("an OpenDocument spreadsheet, presentation or drawing")
    styles = {style.get(f"{_STYLE}name"): style for style in content.iter(f"{_STYLE}style")}
    quoting = {"Quotations"} | {
        name for name, style in styles.items() if style.get(f"{_STYLE}parent-style-name") == "Quotations"
    }
    hiding = {name for name, style in styles.items() if style.find(f"*[@{_TEXT}display='none']") is not None}

    def role_of(element: Element) -> Role:
        tag, style = tag_of(element), element.get(f"{_TEXT}style-name", "")
        if element.tag.startswith(_DRAWING_LABEL):
            return SKIPPED
        if style in hiding:
            return Role(left_out="hidden")
        if tag == "h" and element.get(f"{_TEXT}outline-level", "1") in ("1", "2", "3"):
            return Role(PARAGRAPH, division=title_in(element))
        return Role(PARAGRAPH, quotation=True) if style in quoting else _ROLES.get(tag, INLINE)

    write(body, role_of, draft)
    if "styles.xml" in archive.by_name:
        for paragraph in parse_xml(archive.read("styles.xml")).iterfind("{*}master-styles//{*}p"):
            draft.leave_out("headers_and_footers", "".join(paragraph.itertext()))
