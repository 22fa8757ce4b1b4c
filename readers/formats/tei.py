"""TEI XML. Of a play only the spoken words are kept: a speech to a paragraph, and a verse to a line."""

import re
import unicodedata
from dataclasses import replace

from readers.draft import Draft
from readers.markup import BLOCK, INLINE, LINE, MAX_TITLE_LENGTH, PARAGRAPH, SKIPPED, SPACE, Role, title_in, write
from readers.xml_trees import Element, parse_xml, tag_of

_BLOCKS = "p ab lg head item cell opener closer salute signed dateline argument epigraph floatingText text"
_ROLES = {
    **dict.fromkeys(_BLOCKS.split(), BLOCK),
    **dict.fromkeys(("gap", "facsimile"), SKIPPED),
    **dict.fromkeys(("figDesc", "sourceDoc", "standOff", "interpGrp", "spanGrp"), Role(left_out="notes")),
    **dict.fromkeys(("formula", "math"), Role(SPACE, "formulas")),
    "listBibl": Role(PARAGRAPH, "references"),
    **dict.fromkeys(("teiHeader", "castList", "titlePage", "set", "trailer"), Role(PARAGRAPH, "front_matter")),
    **dict.fromkeys(("stage", "sound", "view", "camera"), Role(SPACE, "stage_directions")),
    **dict.fromkeys(("note", "witDetail"), Role(left_out="notes")),
    **dict.fromkeys(("del", "surplus"), Role(left_out="deleted")),
    "sp": BLOCK,
    "l": Role(LINE),
    "space": Role(SPACE),
    "speaker": Role(SPACE, "speakers"),
    "fw": Role(left_out="headers_and_footers"),
    "quote": Role(quotation=True),
}
_DIVISION = re.compile(r"div[1-7]?|prologue|epilogue")
_PREFERRED = ("reg", "corr", "expan", "lem")
_SPOKEN_MATTER = {"prologue", "epilogue", "induction", "chorus"}
_JOINED = Role(joins_left=True, joins_right=True)


def extract(text: str, draft: Draft) -> None:
    root = parse_xml(text.lstrip().encode(), encoding="utf-8")
    _choose_readings(root)
    is_play = root.find(".//{*}sp") is not None
    titles: dict[Element, str] = {}

    def role_of(element: Element) -> Role:
        tag, parent = tag_of(element), element.getparent()
        if parent is not None and tag_of(parent) in ("front", "back") and not _is_spoken(element):
            return Role(PARAGRAPH, "front_matter")
        if _DIVISION.fullmatch(tag):
            if element.get("type") in ("play", "text") or _is_within(element, "floatingText"):
                return BLOCK
            titles[element] = ", ".join(filter(None, (titles.get(parent), _title(element))))[-MAX_TITLE_LENGTH:]
            return Role(PARAGRAPH, division=titles[element] or f"Division {len(titles)}")
        if tag in ("w", "pc"):
            return _token_role(element)
        if tag in ("lb", "pb", "cb"):
            role = _JOINED if element.get("break") == "no" else Role(LINE) if tag == "lb" else INLINE
            return replace(role, page=element.get("n")) if tag == "pb" else role
        if tag == "head" and is_play:
            return Role(PARAGRAPH, "headings")
        role = _ROLES.get(tag, INLINE)
        return Role(LINE) if role is BLOCK and _is_within(element, "sp") else role

    write(root, role_of, draft)


def _choose_readings(root: Element) -> None:
    """Keeps one of each set of alternatives: the regularised, corrected, expanded or adopted one, else the first."""
    for alternatives in root.xpath("//*[local-name() = 'choice' or local-name() = 'app'][*]"):
        chosen = next((child for child in alternatives if tag_of(child) in _PREFERRED), alternatives[0])
        alternatives[:] = [chosen]
        alternatives.text = chosen.tail = None


def _is_within(element: Element, tag: str) -> bool:
    return next(element.iterancestors(f"{{*}}{tag}"), None) is not None


def _is_spoken(matter: Element) -> bool:
    return bool({tag_of(matter), matter.get("type")} & _SPOKEN_MATTER) or matter.find(".//{*}sp") is not None


def _title(division: Element) -> str:
    kind, number, head = division.get("type", tag_of(division)), division.get("n"), division.find("{*}head")
    if kind in _SPOKEN_MATTER:
        return kind.capitalize()
    if number and kind in ("act", "scene"):
        return f"{kind.capitalize()} {number}"
    if head is not None:
        return title_in(head)
    return f"{'' if _DIVISION.fullmatch(kind) else kind.capitalize()} {number or ''}".strip()


def _token_role(token: Element) -> Role:
    """In editions that tag every word, white space is only indentation, and `join` says where there is no space."""
    written, regular, join = "".join(token.itertext()).strip(), token.get("reg", token.get("norm")), token.get("join")
    if join is None and tag_of(token) == "pc" and written and (token.tail or "").startswith(("\n", "\r")):
        join = "right" if unicodedata.category(written[0]) in ("Ps", "Pi") else "left"
    if regular and written[:1].isupper():
        # Regularised forms are often in lower case, even at the start of a sentence.
        regular = re.sub(r"\w", lambda letter: letter[0].upper(), regular, count=1)
    return Role(text=regular, joins_left=join in ("left", "both"), joins_right=join in ("right", "both"))
