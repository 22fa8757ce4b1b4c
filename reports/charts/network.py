"""A word adjacency network, on a circle."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from reports.charts.drawing import Drawing, points
from reports.charts.looks import INK, NARROW, label

RADIUS = 140
CENTRE = complex(NARROW / 2, 180)
# Of an arrow's length: how far aside it is drawn, so that the arrow back does not cover it.
BEND = 0.15


@dataclass(frozen=True)
class Arrow:
    first: str
    second: str
    width: float
    colour: str
    dashed: bool = False


def network(sizes: dict[str, float], arrows: Sequence[Arrow]) -> str:
    """`sizes` run from 0 to 1. Later arrows lie on top."""
    drawing = Drawing()
    spokes = {word: cmath.rect(RADIUS, math.tau * (place / len(sizes) - 0.25)) for place, word in enumerate(sizes)}
    for arrow in arrows:
        _draw(drawing, arrow, spokes[arrow.first], spokes[arrow.second])
    for word, spoke in spokes.items():
        at, radius = CENTRE + spoke, math.sqrt(25 + 200 * sizes[word]) / 2
        drawing.add("circle", cx=at.real, cy=at.imag, r=radius, fill=INK, stroke="white")
        anchor = "start" if spoke.real > 0.2 * RADIUS else "end" if spoke.real < -0.2 * RADIUS else "middle"
        drawing.text(at.real + 0.08 * spoke.real, at.imag + 0.13 * spoke.imag, label(word, 10), anchor)
    return drawing.svg(2 * CENTRE.imag)


def _draw(drawing: Drawing, arrow: Arrow, first: complex, second: complex) -> None:
    look: dict[str, str | float] = {"fill": "none", "stroke": arrow.colour, "stroke_width": arrow.width}
    if arrow.dashed:
        look["stroke_dasharray"] = "6 3"
    if first == second:
        at = CENTRE + 0.91 * first
        drawing.add("circle", cx=at.real, cy=at.imag, r=12, **look)
        return
    start, end = CENTRE + first, CENTRE + second
    control = (start + end) / 2 + BEND * 1j * (end - start)
    heading, size = (end - control) / abs(end - control), 5 + arrow.width
    tip = end - 8 * heading
    neck = tip - size * heading
    drawing.add("path", d=f"M{points(start)}Q{points(control, neck)}", **look)
    drawing.polygon(tip, neck + 0.5j * size * heading, neck - 0.5j * size * heading, fill=arrow.colour)
