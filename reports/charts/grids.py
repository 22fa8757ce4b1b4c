"""Heat maps."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from reports.charts import canvas
from reports.charts.canvas import chart
from reports.charts.looks import FONT, INK, NARROW, SOFT, WIDE, label, label_lines, room_for
from reports.charts.strips import LEFT, RIGHT, position_axis
from wordprint.numerics.arrays import Array

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_IN_NARROW = 6
MOST_ON_TWO_LINES = 20
MOST_NAMES = 50


@chart
def confusion(names: Sequence[str], cases: Array) -> "Axes":
    """Rows are true authors. A cell's shade is its share of the row."""
    names = ["\n".join(label_lines(name, 18)) if len(names) <= MOST_ON_TWO_LINES else label(name, 36) for name in names]
    width, room = NARROW if len(names) <= MOST_IN_NARROW else WIDE, room_for(names) + 18
    side = min((width - room - 4) / len(names), 46)
    size, square = min(FONT, side * 0.72), side * len(names)
    plot = canvas.axes(width, square + room + 4, left=room, right=width - room - square, top=room, bottom=4)
    shares = cases / np.maximum(cases.sum(axis=1, keepdims=True), 1)
    plot.imshow(shares, cmap="Blues", vmin=0, vmax=1, interpolation="none", aspect="auto")
    plot.set_axis_off()
    edge, gap = -0.5, 5 / side
    for place, name in enumerate(names):
        plot.text(edge - gap, place, name, ha="right", va="center", size=size)
        plot.text(place, edge - gap, name, va="center", rotation=90, rotation_mode="anchor", size=size)
    far, middle = edge - (room - 8) / side, (len(names) - 1) / 2
    plot.text(far, middle, "true author", rotation=90, ha="center", va="center", color=SOFT)
    plot.text(middle, far, "attributed to", ha="center", va="center", color=SOFT)
    cuts = np.arange(len(names) + 1) - 0.5
    plot.hlines(cuts, cuts[0], cuts[-1], color="white", linewidth=1)
    plot.vlines(cuts, cuts[0], cuts[-1], color="white", linewidth=1)
    # Numbers in every cell of a large, full matrix could not be read, and would be slow to draw.
    for row, column in np.argwhere(cases) if np.count_nonzero(cases) <= 400 else ():
        colour = "white" if shares[row, column] > 0.55 else INK
        amount = str(cases[row, column])
        fitted = min(size, 1.5 * side / len(amount))
        plot.text(column, row, amount, ha="center", va="center_baseline", color=colour, size=fitted)
    return plot


@chart
def surface(values: Array, offsets: Sequence[int], length: int, strata: Sequence[str]) -> "Axes":
    """Strata by windows, over the same axis as the strip of segments."""
    plot = canvas.axes(WIDE, 300, left=LEFT, right=RIGHT, top=6, bottom=42)
    half = (offsets[-1] - offsets[0]) / (2 * len(offsets) - 2) if len(offsets) > 1 else length / 2
    extent = ((offsets[0] - half) / length, (offsets[-1] + half) / length, len(strata) - 0.5, -0.5)
    image = plot.imshow(values, cmap="cividis", aspect="auto", extent=extent, interpolation="none")
    places = range(0, len(strata), 1 + len(strata) // 8)
    plot.set_yticks(places, [strata[place] for place in places])
    plot.set_ylabel("word ranks")
    position_axis(plot)
    plot.figure.colorbar(image, cax=plot.inset_axes((1.015, 0, 0.015, 1)), label="Delta")
    return plot
