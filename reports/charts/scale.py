"""A likelihood ratio on its scale."""

import math
from collections.abc import Sequence

from reports.charts.drawing import Drawing
from reports.charts.looks import BLUE, FONT, GREY, INK, NARROW, ORANGE, PALE, SOFT, label_lines

MARGIN, TOP, BOTTOM = 30, 26, 54


def ratio_scale(value: float, low: float, high: float, steps: Sequence[float], author: str) -> str:
    """All are base-10 logarithms. The shade deepens at each step of the verbal scale."""
    drawing, reach = Drawing(), max(1, math.ceil(max(-low, high)))

    def x(ratio: float) -> float:
        return NARROW / 2 + ratio / reach * (NARROW / 2 - MARGIN)

    shades = [(low, high, PALE, 0.6)]
    for step in steps:
        shades += [(min(step, high), high, BLUE, 0.2), (low, max(-step, low), ORANGE, 0.25)]
    for start, end, colour, opacity in shades:
        drawing.box(x(start), x(end), (TOP + BOTTOM) / 2, BOTTOM - TOP, colour, opacity=opacity)
    drawing.line(complex(x(-reach), BOTTOM), complex(x(reach), BOTTOM), GREY)
    for power in range(-reach, reach + 1, 1 if reach < 4 else reach):
        drawing.line(complex(x(power), BOTTOM), complex(x(power), BOTTOM + 4), GREY)
        drawing.text(x(power), BOTTOM + 14, f"{10 ** abs(power):,}×", "middle", fill=SOFT)
    tip = complex(x(value), TOP + 2)
    drawing.line(tip, complex(x(value), BOTTOM), INK, stroke_width=2.5)
    drawing.polygon(tip + 2j, tip - 5 - 8j, tip + 5 - 8j, fill=INK)
    drawing.text(x(value), 10, "this text", "middle", font_weight="bold")
    drawing.text(x(-reach), BOTTOM + 38, "← another writer", fill=SOFT)
    lines = label_lines(author)
    for place, line in enumerate(lines):
        drawing.text(x(reach), BOTTOM + 38 + FONT * place, line if place else f"{line} →", "end", fill=SOFT)
    return drawing.svg(BOTTOM + 40 + FONT * len(lines))
