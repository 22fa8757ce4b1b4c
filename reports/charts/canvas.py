"""Sets matplotlib up for the charts that have axes, and turns a figure into SVG for a page."""

import io
import re
import threading
import warnings
import zlib
from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec
from xml.etree import ElementTree

from reports.charts.looks import FONT, GREY, INK, PALE, SOFT, label, room_for

if TYPE_CHECKING:
    from matplotlib.axes import Axes

DASHES = ("-", "--", "-.", ":", (0, (6, 1, 1, 1, 1, 1)), (0, (8, 2)))

_SETTINGS: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "wordprint",
    "text.parse_math": False,
    "font.size": FONT,
    "text.color": INK,
    "axes.edgecolor": GREY,
    "axes.labelcolor": SOFT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": PALE,
    "legend.frameon": False,
    **{f"{axis}tick.{name}": colour for axis in "xy" for name, colour in (("color", GREY), ("labelcolor", SOFT))},
}
# matplotlib's settings and fonts are shared by all threads.
_LOCK = threading.Lock()
_Arguments = ParamSpec("_Arguments")


def chart(draw: Callable[_Arguments, "Axes"]) -> Callable[_Arguments, str]:
    """Makes a function that draws on `axes()` return SVG."""

    @wraps(draw)
    def drawn(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> str:
        with _LOCK:
            from matplotlib import style

            # The browser sets the text, in fonts of its own.
            warnings.filterwarnings("ignore", r"Glyph \d+ .* missing from font")
            with style.context(["default", _SETTINGS]):
                figure, out = draw(*arguments, **named).get_figure(root=True), io.BytesIO()
                assert figure
                figure.savefig(out, format="svg", transparent=True)
        return _inline(out.getvalue())

    return drawn


def axes(width: float, height: float, left: float = 0, right: float = 0, top: float = 0, bottom: float = 0) -> "Axes":
    """Axes within margins. Fixed margins draw twice as fast as a layout engine."""
    from matplotlib.figure import Figure

    box = (left / width, bottom / height, 1 - (left + right) / width, 1 - (top + bottom) / height)
    return Figure((width / 72, height / 72), dpi=72).add_axes(box)


def legend(plot: "Axes", handles: list[Any], names: Iterable[str]) -> None:
    """Above the plot, in the room that `legend_height` leaves. Names are passed apart, or "_x" would be hidden."""
    names, figure = [label(name) for name in names], plot.figure
    columns = _legend_columns(names, figure.bbox.width)
    figure.legend(
        handles, names, loc="upper left", ncols=columns, borderaxespad=0, columnspacing=1.2, handletextpad=0.5
    )


def legend_height(names: Iterable[str], width: float) -> float:
    names = [label(name) for name in names]
    return 14 + 19 * -(-len(names) // _legend_columns(names, width))


def _legend_columns(names: list[str], width: float) -> int:
    if sum(room_for([name]) + 32 for name in names) <= width:
        return max(1, len(names))
    return max(1, int(width // (room_for(names) + 32)))


def _inline(svg: bytes) -> str:
    """Styles become attributes, which a strict content security policy allows, and ids become this chart's own."""
    root, prefix = ElementTree.fromstring(svg), f"c{zlib.crc32(re.sub(rb'<dc:date>.*', b'', svg)):x}"
    for element in list(root.iter()):
        element.tag = _local(element.tag)
        element[:] = [child for child in element if _local(child.tag) not in ("metadata", "style")]
        styles = (rule.split(":", 1) for rule in element.attrib.pop("style", "").split(";") if ":" in rule)
        given = {name.strip(): value.strip() for name, value in styles} | element.attrib
        element.attrib = {_local(name): _own(element.tag, _local(name), value, prefix) for name, value in given.items()}
        for unwanted in ("font-family", "white-space", *(("id",) if element.tag == "g" else ())):
            element.attrib.pop(unwanted, None)
    root.attrib = {"viewBox": root.attrib["viewBox"]}
    return re.sub(r">\n\s*<", "><", ElementTree.tostring(root, encoding="unicode"))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _own(tag: str, name: str, value: str, prefix: str) -> str:
    if name == "id":
        return prefix + value
    if name == "clip-path" or (name, tag) == ("href", "use"):
        return value.replace("#", f"#{prefix}")
    # A hundredth of a pixel is exact enough.
    return re.sub(r"(\.\d\d)\d+|\n", r"\1", value) if name in ("d", "x", "y") else value
