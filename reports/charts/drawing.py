"""SVG for charts without axes. A report may hold fifty, and matplotlib would take seconds over them."""

from xml.etree.ElementTree import Element, SubElement, tostring

from reports.charts.looks import FONT, INK, NARROW

# Of the font's size: how far below a line's middle its baseline lies.
BASELINE = 0.35


class Drawing:
    """Lengths run right and down from the top left. Keywords are SVG attributes, with _ for -."""

    def __init__(self) -> None:
        self._root = Element("svg")

    def add(self, tag: str, **attributes: str | float) -> Element:
        written = {name.replace("_", "-"): _written(value) for name, value in attributes.items()}
        return SubElement(self._root, tag, written)

    def box(self, left: float, right: float, middle: float, height: float, fill: str, **look: str | float) -> None:
        left, right = sorted((left, right))
        self.add("rect", x=left, y=middle - height / 2, width=right - left, height=height, fill=fill, **look)

    def line(self, start: complex, end: complex, stroke: str, **look: str | float) -> None:
        self.add("path", d=f"M{points(start, end)}", stroke=stroke, **look)

    def polygon(self, *corners: complex, fill: str) -> None:
        self.add("polygon", points=points(*corners), fill=fill)

    def text(
        self, x: float, middle: float, text: str, anchor: str = "start", size: float = FONT, **look: str | float
    ) -> None:
        look = {"fill": INK} | look
        self.add("text", x=x, y=middle + BASELINE * size, text_anchor=anchor, font_size=size, **look).text = text

    def svg(self, height: float) -> str:
        self._root.set("viewBox", f"0 0 {NARROW} {_written(height)}")
        return tostring(self._root, encoding="unicode")


def points(*places: complex) -> str:
    return " ".join(f"{_written(place.real)},{_written(place.imag)}" for place in places)


def _written(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 2):g}"
