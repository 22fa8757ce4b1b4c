"""Named rows in groups, with an arc between each two that are linked."""

from collections.abc import Sequence

from reports.charts.drawing import Drawing, points
from reports.charts.looks import COLOURS, GREY, PALE, SOFT, label

ROW, GAP, AXIS = 18, 10, 150


def arcs(groups: Sequence[tuple[str, dict[int, str]]], links: Sequence[tuple[int, int, float]]) -> str:
    """A group is a caption, empty for a row that stands alone, and its rows' names. Strengths run from 0 to 1."""
    drawing, top = Drawing(), 4.0
    places: dict[int, tuple[float, str, int]] = {}
    for number, (caption, names) in enumerate(groups):
        colour = COLOURS[number % len(COLOURS)] if caption else GREY
        if caption:
            height = ROW * (len(names) + 1)
            drawing.box(AXIS + 8, AXIS + 268, top + height / 2, height, PALE, rx=4)
            drawing.text(AXIS + 14, top + ROW / 2, caption, font_weight="bold")
            top += ROW
        for row, name in names.items():
            places[row] = top + ROW / 2, colour, number
            drawing.text(AXIS + 14, top + ROW / 2, label(name, 34))
            top += ROW
        top += GAP * bool(caption)
    for first, second, strength in sorted(links, key=lambda link: link[2]):
        (start, colour, group), (end, _, other_group) = places[first], places[second]
        reach = 5.5 * abs(end - start) ** 0.5
        curve = points(*(complex(x, y) for x, y in ((AXIS - reach, start), (AXIS - reach, end), (AXIS, end))))
        look: dict[str, str | float] = (
            {"stroke": colour} if group == other_group else {"stroke": SOFT, "stroke_dasharray": "4 3"}
        )
        drawing.add(
            "path", d=f"M{points(complex(AXIS, start))} C{curve}", fill="none", stroke_width=4 * strength, **look
        )
    for middle, colour, _ in places.values():
        drawing.add("circle", cx=AXIS, cy=middle, r=4.5, fill=colour, stroke="white")
    return drawing.svg(top + 4)
