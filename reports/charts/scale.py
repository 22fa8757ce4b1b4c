"""A likelihood ratio on its scale."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from reports.charts import canvas
from reports.charts.canvas import BLUE, INK, NARROW, ORANGE, SOFT, chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@chart
def ratio_scale(value: float, low: float, high: float, steps: Sequence[float], author: str) -> "Axes":
    """All are base-10 logarithms. The shade deepens at each step of the verbal scale."""
    reach = max(1, math.ceil(max(-low, high)))
    plot = canvas.axes(NARROW, 112, left=30, right=30, top=26, bottom=58)
    plot.axvspan(low, high, color=canvas.PALE, alpha=0.6, linewidth=0)
    for step in steps:
        plot.axvspan(min(step, high), high, color=BLUE, alpha=0.2, linewidth=0)
        plot.axvspan(low, max(-step, low), color=ORANGE, alpha=0.25, linewidth=0)
    powers = range(-reach, reach + 1, 1 if reach < 4 else reach)
    plot.set(xlim=(-reach, reach), ylim=(0, 1), yticks=[])
    plot.set_xticks(powers, [f"{10 ** abs(power):,}×" for power in powers])
    plot.spines["left"].set_visible(False)
    plot.plot([value] * 2, [0, 1.1], color=INK, linewidth=2.5, marker="v", markevery=[1], clip_on=False)
    plot.text(value, 1.45, "this text", ha="center", weight="bold")
    plot.text(-reach, -1.55, "← another writer", color=SOFT)
    plot.text(reach, -1.55, f"{canvas.label(author)} →", color=SOFT, ha="right")
    return plot
