"""A Word document's formatting, as far as it decides what is running text and what can be seen."""

from dataclasses import dataclass, replace

from readers.visibility import WHITE, Colour, Look, colour_of, points_of
from readers.xml_trees import Element, tag_of

# Styles in use are based on two or three others. This also ends a circle.
MAX_BASES = 20
_OFF = ("0", "false", "off")


def value_of(element: Element | None, name: str = "val") -> str | None:
    """An attribute in the element's own namespace, which differs between strict and transitional files."""
    return None if element is None else element.get(element.tag[: element.tag.find("}") + 1] + name)


@dataclass(frozen=True)
class Formatting:
    look: Look = Look()  # noqa: RUF009
    is_vanished: bool = False
    outline_level: int | None = None
    # Of the style and those it is based on, in lower case. Word keeps built-in names in English in every language.
    names: tuple[str, ...] = ()

    def under(self, properties: Element | None) -> "Formatting":
        """With a run's, paragraph's, cell's or table's properties applied."""
        found = self
        for setting in () if properties is None else properties:
            tag, value, look = tag_of(setting), value_of(setting), found.look
            if tag == "vanish":
                found = replace(found, is_vanished=value not in _OFF)
            elif tag == "outlineLvl" and value and value.isdecimal():
                found = replace(found, outline_level=int(value[:2]) + 1)
            elif tag == "color":
                found = replace(found, look=replace(look, colour=colour_of(f"#{value}")))
            elif tag == "sz" and value and value.isdecimal():
                found = replace(found, look=replace(look, points=points_of(f"{value}pt", 0) / 2))
            elif tag == "highlight" and value != "none":
                found = found.on(colour_of(value))
            elif tag == "shd" and value not in (None, "clear", "nil"):
                found = found.on(None)
            elif tag == "shd" and (fill := colour_of(f"#{value_of(setting, 'fill')}")):
                found = found.on(fill)
        return found

    def on(self, background: Colour | None) -> "Formatting":
        return replace(self, look=replace(self.look, background=background))


class WordStyles:
    def __init__(self, styles: Element | None, document: Element) -> None:
        self._styles = {} if styles is None else {value_of(s, "styleId"): s for s in styles.iterfind("{*}style")}
        self._styled: dict[tuple[Formatting, str], Formatting] = {}
        paper = colour_of(f"#{value_of(document.find('{*}background'), 'color')}") or WHITE
        defaults = None if styles is None else styles.find("{*}docDefaults/{*}rPrDefault/{*}rPr")
        self.default = Formatting().on(paper).under(defaults)

    def of(self, element: Element, outer: Formatting) -> Formatting:
        """Of a run, paragraph, cell, table or text box inside something formatted as `outer`."""
        tag = tag_of(element)
        if tag == "txbxContent":
            # The box may have a fill, or lie on a shape or a picture.
            return self.default.on(None)
        properties = element.find(f"{{*}}{tag}Pr")
        if properties is None:
            return outer
        if style := value_of(properties.find(f"{{*}}{tag}Style")):
            if (outer, style) not in self._styled:
                self._styled[outer, style] = self._with_style(outer, style)
            outer = self._styled[outer, style]
        return outer.under(properties)

    def _with_style(self, found: Formatting, style_id: str) -> Formatting:
        chain: list[Element] = []
        wanted: str | None = style_id
        while wanted and wanted in self._styles and len(chain) < MAX_BASES:
            chain.append(self._styles[wanted])
            wanted = value_of(chain[-1].find("{*}basedOn"))
        for style in reversed(chain):
            found = found.under(style.find("{*}pPr")).under(style.find("{*}rPr"))
            if value_of(style, "type") == "table" and style.find(".//{*}shd") is not None:
                # Which cells it shades depends on their place.
                found = found.on(None)
        names = [value_of(style.find("{*}name")) or "" for style in chain] or [style_id]
        return replace(found, names=tuple(name.lower() for name in names))
