"""How a page's own style sheets and attributes make each element look. Linked sheets are never loaded."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2

from readers.errors import parsing
from readers.visibility import WHITE, Look, colour_of, points_of
from readers.xml_trees import Element

_READ = {
    "color", "background", "background-color", "background-image", "font-size", "display", "visibility", "opacity",
    "white-space", "mso-list", "mso-element",
}  # fmt: skip
_SEE_THROUGH = ("", "none", "transparent", "inherit", "initial", "unset")


class Styles:
    def __init__(self, root: Element) -> None:
        with parsing():
            self._from_sheets = _apply_sheets(root)
        has_unread_sheet = root.find(".//link[@rel='stylesheet']") is not None
        self._looks: dict[Element | None, Look] = {
            root.getparent(): Look(background=None if has_unread_sheet else WHITE)
        }

    def declared(self, element: Element) -> dict[str, str]:
        return self._from_sheets.get(element, {}) | _inline(element.get("style", ""))

    def look(self, element: Element) -> Look:
        """To be asked of a parent before its children."""
        look = self._looks[element.getparent()]
        if (style := self.declared(element)) or element.attrib:
            colour = style.get("color") or element.get("color") or element.get("text")
            paint = style.get("background-color") or style.get("background") or element.get("bgcolor", "")
            background = look.background if paint in _SEE_THROUGH else colour_of(paint)
            if style.get("background-image", "none") != "none" or element.get("background"):
                background = None
            ink = background if colour == "transparent" else colour_of(colour) if colour else look.colour
            look = Look(ink, background, points_of(style.get("font-size"), look.points))
        self._looks[element] = look
        return look


def _apply_sheets(root: Element) -> dict[Element, dict[str, str]]:
    matcher, has_rules = cssselect2.Matcher(), False
    for sheet in root.iter("style"):
        rules = tinycss2.parse_stylesheet(sheet.text or "") if sheet.get("media") != "print" else []
        for rule in rules:
            if rule.type == "qualified-rule" and (style := _declarations(rule.content)):
                with suppress(cssselect2.SelectorError):  # as browsers do
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        matcher.add_selector(selector, style)
                        has_rules = True
    found: dict[Element, dict[str, str]] = {}
    for element in cssselect2.ElementWrapper.from_html_root(root).iter_subtree() if has_rules else ():
        for _, _, pseudo_element, style in matcher.match(element):
            if not pseudo_element:
                found.setdefault(element.etree_element, {}).update(style)
    return found


@lru_cache(maxsize=256)
def _inline(style: str) -> dict[str, str]:
    with parsing():
        return _declarations(style)


def _declarations(block: str | Iterable[Any]) -> dict[str, str]:
    return {
        found.lower_name: tinycss2.serialize(found.value).strip().lower()
        for found in tinycss2.parse_blocks_contents(block)
        if found.type == "declaration" and found.lower_name in _READ
    }
