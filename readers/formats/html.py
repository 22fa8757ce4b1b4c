"""HTML, which Markdown, docx and EPUB also pass through."""

import re
from dataclasses import replace

from lxml import etree

from readers.draft import Draft
from readers.errors import broken, too_deep
from readers.markup import BLOCK, INLINE, LINE_BREAK, PARAGRAPH, SKIPPED, SPACE, Role, title_in, write
from readers.xml_trees import Element

MAX_ATTRIBUTES = 1_000

_BLOCKS = (
    "address article caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 "
    "header hgroup hr li main ol p section summary table td th tr ul"
)
_ROLES = {
    **dict.fromkeys(_BLOCKS.split(), BLOCK),
    # Not the whole head: where a page omits <body>, libxml2 leaves HTML5 elements in there.
    **dict.fromkeys(("title", "xml", "style", "svg", "math", "rt", "rp"), SKIPPED),
    **dict.fromkeys(("script", "noscript", "template", "iframe", "object", "audio", "video"), Role(left_out="scripts")),
    **dict.fromkeys(("button", "select", "textarea", "label"), Role(SPACE, "navigation")),
    "nav": Role(PARAGRAPH, "navigation"),
    "aside": Role(PARAGRAPH, "notes"),
    "del": Role(left_out="deleted"),
    "br": LINE_BREAK,
    "pre": Role(PARAGRAPH, keeps_lines=True),
    "blockquote": Role(PARAGRAPH, quotation=True),
}
# What ARIA roles, EPUB types and the classes of common converters call the parts that are not the running text.
_LABELS = {
    label: kind
    for kind, labels in {
        "notes": "footnote footnotes endnote endnotes rearnote rearnotes noteref footnote-ref fnanchor sdfootnoteanc "
        "sdfootnote msofootnotereference msofootnotetext",
        "navigation": "navigation toc",
        "headers_and_footers": "banner contentinfo pagebreak pagenum",
        "front_matter": "titlepage halftitlepage copyright-page imprint colophon",
    }.items()
    for label in labels.split()
}
# The last is how Word marks a list's bullets and numbers.
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|mso-list:\s*ignore", re.I)
_KEEPS_LINES = re.compile(r"white-space\s*:\s*pre", re.I)


class _AttributeLimit:
    """A pass that builds no tree: there, an element's attributes take libxml2 quadratic time."""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(attributes) > MAX_ATTRIBUTES:
            raise broken(f"an element has more than {MAX_ATTRIBUTES:,} attributes")

    def close(self) -> None:
        pass


def extract(text: str, draft: Draft) -> None:
    write(parse(text), role_of, draft)


def parse(text: str) -> Element:
    # Browsers show what follows these end tags, and libxml2 would drop it.
    data = re.sub(r"(?i)</(?:body|html)\s*>", "", text).encode() or b" "
    etree.fromstring(data, etree.HTMLParser(encoding="utf-8", huge_tree=True, target=_AttributeLimit()))
    # Without huge_tree, unclosed tags in an old page soon pass the depth at which libxml2 stops reading.
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(data, parser)
    if parser.error_log.filter_from_fatals():
        raise too_deep("its elements")
    return etree.Element("html") if root is None else root


def role_of(element: Element) -> Role:
    tag = element.tag
    role = _ROLES.get(tag, INLINE)
    if role is SKIPPED or role.left_out:
        return role
    if kind := _kind_left_out(element):
        return replace(role, left_out=kind)
    if tag in ("h1", "h2", "h3"):
        return replace(role, division=title_in(element))
    return replace(role, keeps_lines=True) if _KEEPS_LINES.search(element.get("style", "")) else role


def _kind_left_out(element: Element) -> str | None:
    if element.tag == "pre" and element.find("code") is not None:
        return "code"
    if element.tag in ("header", "footer") and next(element.iterancestors("article", "main", "section"), None) is None:
        return "headers_and_footers"
    if not element.attrib:
        return None
    if element.tag == "div" and element.get("title") in ("header", "footer"):  # as LibreOffice writes them
        return "headers_and_footers"
    if element.get("hidden") is not None or _HIDDEN.search(element.get("style", "")):
        return "hidden"
    # A class on the body or a block often describes the layout ("toc", "banner", "pagebreak") of the running text.
    classes = element.get("class", "").lower().split() if element.tag not in ("html", "body") else []
    labels = f"{element.get('role', '')} {element.get('epub:type', '')}".replace("doc-", "").split()
    labels += [name for name in classes if name == "pagenum" or _LABELS.get(name) == "notes"]
    return next((_LABELS[label] for label in labels if label in _LABELS), None)
