"""HTML, which Markdown, EPUB and mail also pass through."""

import re
from dataclasses import replace

from lxml import etree

from readers.css import Styles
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
    **dict.fromkeys(("title", "xml", "style", "rp", "annotation"), SKIPPED),
    "svg": Role(SPACE, "drawings"),
    "math": Role(SPACE, "formulas"),
    "rt": Role(left_out="notes"),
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
        "sdfootnote msofootnotereference msofootnotetext msoendnotereference msoendnotetext",
        "comments": "msocommenttext msocommentreference msocomanchor",
        "references": "bibliography csl-bib-body msobibliography",
        "formulas": "katex mathjax",
        "quoted_mail": "gmail_quote yahoo_quoted moz-cite-prefix moz-forward-container protonmail_quote",
        "signatures": "gmail_signature gmail_signature_prefix moz-signature protonmail_signature_block",
        "navigation": "navigation toc",
        "headers_and_footers": "banner contentinfo pagebreak pagenum",
        "front_matter": "titlepage halftitlepage copyright-page imprint colophon",
    }.items()
    for label in labels.split()
}
# A class on the body or a block often describes the layout ("toc", "banner", "pagebreak") of the running text.
_KINDS_BY_CLASS = {"notes", "comments", "references", "formulas", "quoted_mail", "signatures"}
# Google Docs links a mark to its note or comment by these ids, and Word's own pages name the parts in their style.
_GOOGLE_ID = re.compile(r"(ftnt|cmnt)(_ref)?\d+")
_SIDE_KINDS = {
    **dict.fromkeys(("ftnt", "footnote-list", "endnote-list"), "notes"),
    **dict.fromkeys(("cmnt", "comment-list"), "comments"),
    **dict.fromkeys(("header", "footer"), "headers_and_footers"),
}
_ADDRESS = re.compile(r"(?:[a-z]+://|www\.)\S+|[^\s@]+@[^\s@]+")


class _AttributeLimit:
    """A pass that builds no tree: there, an element's attributes take libxml2 quadratic time."""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(attributes) > MAX_ATTRIBUTES:
            raise broken(f"an element has more than {MAX_ATTRIBUTES:,} attributes")

    def close(self) -> None:
        pass


def extract(text: str, draft: Draft) -> None:
    write_page(parse(text), draft)


def write_page(root: Element, draft: Draft) -> None:
    styles = Styles(root)

    def role_of(element: Element) -> Role:
        role = _role(element, styles.declared(element))
        look = styles.look(element)
        return replace(role, look=look) if look.is_tiny or look.blends_in else role

    write(root, role_of, draft)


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


def _role(element: Element, style: dict[str, str]) -> Role:
    tag = element.tag
    role = _ROLES.get(tag, INLINE)
    if role is SKIPPED or role.left_out:
        return role
    if kind := _kind_left_out(element, style):
        is_page_break = "pagebreak" in _labels(element)
        number = element.get("aria-label") or element.get("title") or element.text
        return replace(role, left_out=kind, page=number if is_page_break else None)
    if tag in ("h1", "h2", "h3"):
        return replace(role, division=title_in(element))
    return replace(role, keeps_lines=True) if style.get("white-space", "").startswith("pre") else role


def _kind_left_out(element: Element, style: dict[str, str]) -> str | None:
    tag = element.tag
    if tag in ("html", "body"):
        return None
    if tag == "pre" and element.find("code") is not None:
        return "code"
    if tag in ("header", "footer") and next(element.iterancestors("article", "main", "section"), None) is None:
        return "headers_and_footers"
    anchor = element.find("p[1]/a[@id]") if tag == "div" else element if tag == "a" else None
    google = None if anchor is None else _GOOGLE_ID.fullmatch(anchor.get("id", ""))
    if google and (tag == "a" or not google[2]):
        return _SIDE_KINDS[google[1]]
    if not (element.attrib or style):
        return None
    if tag == "div" and element.get("title") in ("header", "footer"):  # as LibreOffice writes them
        return "headers_and_footers"
    if tag == "a" and _ADDRESS.fullmatch(element.text or ""):
        return "addresses"
    if element.get("data-cites") is not None:  # as Pandoc writes them
        return "citations"
    if style.get("mso-list") == "ignore":
        return "list_numbers"
    classes = element.get("class", "").lower().split()
    if tag == "span" and "math" in classes:
        return "formulas"
    labels = _labels(element) + [name for name in classes if name == "pagenum" or _LABELS.get(name) in _KINDS_BY_CLASS]
    if kind := next((_LABELS[label] for label in labels if label in _LABELS), None):
        return kind
    is_hidden = style.get("display") == "none" or style.get("visibility") == "hidden" or style.get("opacity") == "0"
    return _SIDE_KINDS.get(style.get("mso-element", ""), "hidden" if is_hidden or "hidden" in element.attrib else None)


def _labels(element: Element) -> list[str]:
    return f"{element.get('role', '')} {element.get('epub:type', '')}".replace("doc-", "").split()
