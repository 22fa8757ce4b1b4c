"""OpenDocument text."""

from dataclasses import replace
from functools import cache

from readers import properties
from readers.archives import Archive
from readers.draft import Draft
from readers.errors import encrypted, unsupported
from readers.markup import (
    BLOCK,
    INLINE,
    LINE_BREAK,
    NEXT_PAGE,
    PARAGRAPH,
    SKIPPED,
    SPACE,
    Role,
    keep_pages_if_all_are_marked,
    title_in,
    write,
)
from readers.visibility import Look, colour_of, points_of
from readers.xml_trees import Element, parse_xml, tag_of

# Styles in use are based on two or three others. This also ends a circle.
MAX_BASES = 20
_DRAWING_LABEL = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}"
_METADATA = ("creator", "creator-initials", "date", "date-string", "change-info")
_INDEXES = ("table-of-content", "alphabetical-index", "illustration-index", "table-index", "user-index")
_ROLES = {
    **dict.fromkeys(("p", "h"), BLOCK),
    **dict.fromkeys(("s", "tab"), Role(SPACE)),
    **dict.fromkeys(("note-citation", "number", "binary-data", "forms"), SKIPPED),
    **dict.fromkeys(("note", "ruby-text"), Role(left_out="notes")),
    **dict.fromkeys(_INDEXES, Role(PARAGRAPH, "navigation")),
    **dict.fromkeys(("hidden-text", "hidden-paragraph"), Role(left_out="hidden")),
    "line-break": LINE_BREAK,
    "soft-page-break": Role(page=NEXT_PAGE),
    "annotation": Role(left_out="comments"),
    "tracked-changes": Role(left_out="deleted"),
    "bibliography": Role(PARAGRAPH, "references"),
    "placeholder": Role(left_out="placeholders"),
    "math": Role(SPACE, "formulas"),
    "script": Role(left_out="scripts"),
}


def extract(archive: Archive, draft: Draft) -> None:
    if parse_xml(archive.read("META-INF/manifest.xml")).find(".//{*}encryption-data") is not None:
        raise encrypted()
    content = parse_xml(archive.read("content.xml"))
    body = content.find("{*}body/{*}text")
    if body is None:
        raise unsupported("an OpenDocument spreadsheet, presentation or drawing")
    shared = [parse_xml(archive.read("styles.xml"))] if "styles.xml" in archive.by_name else []
    styles = {_attributes(style).get("name"): style for part in (*shared, content) for style in part.iter("{*}style")}
    looks: dict[Element | None, Look] = {body.getparent(): Look()}

    @cache
    def settings(name: str | None) -> dict[str, str]:
        """Of a style and those it is based on. `quoting` is there if one of them is the style of quotations."""
        found: dict[str, str] = {}
        for _ in range(MAX_BASES):
            if name == "Quotations":
                found["quoting"] = name
            if not name or name not in styles:
                break
            for group in styles[name]:
                found = _attributes(group) | found
            name = _attributes(styles[name]).get("parent-style-name")
        return found

    def role_of(element: Element) -> Role:
        tag, parent, given = tag_of(element), element.getparent(), _attributes(element)
        style = settings(given.get("style-name"))
        look = looks[element] = _look(looks[parent], style, tag)
        if element.tag.startswith(_DRAWING_LABEL) or (tag in _METADATA and not element.tag.endswith("text:1.0}date")):
            return SKIPPED
        if "none" in (style.get("display"), given.get("display")) and tag in ("p", "h", "span", "section"):
            return Role(left_out="hidden")
        if tag == "object":
            _count_object(archive, given.get("href", ""), draft)
        is_heading = tag == "h" and given.get("outline-level", "1") in ("1", "2", "3")
        return replace(
            role := _ROLES.get(tag, INLINE),
            look=look,
            division=title_in(element) if is_heading else None,
            quotation="quoting" in style,
            page=NEXT_PAGE if style.get("break-before") == "page" and draft.length else role.page,
        )

    write(body, role_of, draft)
    keep_pages_if_all_are_marked(draft)
    for part in shared:
        for paragraph in part.iterfind("{*}master-styles//{*}p"):
            draft.leave_out("headers_and_footers", "".join(paragraph.itertext()))
    properties.of_open_document(archive, draft)


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _look(outer: Look, style: dict[str, str], tag: str) -> Look:
    if tag in ("frame", "custom-shape"):
        # It may have a fill, or lie on a shape or a picture.
        return Look(background=None)
    if not style:
        return outer
    colour = None if style.get("use-window-font-color") == "true" else colour_of(style.get("color")) or outer.colour
    background = colour_of(style.get("background-color")) or outer.background
    return Look(colour, background, points_of(style.get("font-size"), outer.points))


def _count_object(archive: Archive, link: str, draft: Draft) -> None:
    """A formula or a chart is a document of its own in the archive."""
    if (name := f"{link.removeprefix('./').rstrip('/')}/content.xml") in archive.by_name:
        root = parse_xml(archive.read(name))
        words = " ".join(element.text or "" for element in root.iter("{*}*") if tag_of(element) != "annotation")
        draft.leave_out("formulas" if tag_of(root) == "math" else "drawings", words)
