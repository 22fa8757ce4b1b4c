"""A word adjacency network, on a circle."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from reports.charts import canvas
from reports.charts.canvas import NARROW, chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class Arrow:
    first: str
    second: str
    width: float
    colour: str
    dashed: bool = False


@chart
def network(sizes: dict[str, float], arrows: Sequence[Arrow]) -> "Axes":
    """`sizes` run from 0 to 1. Later arrows lie on top."""
    from matplotlib.patches import Circle, FancyArrowPatch

    plot = canvas.axes(NARROW, NARROW * 0.86)
    plot.set(xlim=(-1.5, 1.5), ylim=(-1.29, 1.29))
    plot.set_axis_off()
    angles = {word: math.pi / 2 - math.tau * place / len(sizes) for place, word in enumerate(sizes)}
    at = {word: (math.cos(angle), math.sin(angle)) for word, angle in angles.items()}
    for arrow in arrows:
        look: dict[str, Any] = {
            "linewidth": arrow.width,
            "color": arrow.colour,
            "linestyle": (0, (3, 1.5)) if arrow.dashed else "-",
        }
        x, y = at[arrow.first]
        if arrow.first == arrow.second:
            plot.add_artist(Circle((0.91 * x, 0.91 * y), 0.085, fill=False, **look))
        else:
            shape: dict[str, Any] = {
                "arrowstyle": "-|>",
                "connectionstyle": "arc3,rad=0.15",
                "shrinkA": 6,
                "shrinkB": 8,
            }
            plot.add_artist(FancyArrowPatch((x, y), at[arrow.second], mutation_scale=11, **shape, **look))
    areas = [25 + 200 * size for size in sizes.values()]
    xs, ys = zip(*at.values(), strict=True)
    plot.scatter(xs, ys, areas, color=canvas.INK, edgecolors="white", zorder=3)
    for word, (x, y) in at.items():
        side = "left" if x > 0.2 else "right" if x < -0.2 else "center"
        plot.text(1.08 * x, 1.13 * y, canvas.label(word, 10), ha=side, va="center")
    return plot
