"""A text from its beginning to its end, coloured by hand."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from reports.charts import canvas
from reports.charts.canvas import DASHES, chart
from reports.charts.lines import PERCENT
from reports.charts.looks import BLUE, GREEN, INK, PALE, RED, SOFT, WIDE, label, room_for

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LEFT, RIGHT = 82, 74


def position_axis(plot: "Axes") -> None:
    plot.set(xlim=(0, 1), xlabel="position in the text")
    plot.xaxis.set_major_formatter(PERCENT)


@chart
def strip(
    colours: dict[str, str],
    segments: Sequence[tuple[str, float, float]],
    doubts: Sequence[tuple[float, float]],
    positions: Sequence[float],
    curves: dict[str, Sequence[float]],
) -> "Axes":
    """Positions run from 0 to 1. Segments are a hand, a start and an end; doubts are where each change may lie."""
    top = canvas.legend_height(colours, WIDE) + 56
    plot = canvas.axes(WIDE, top + 200, left=LEFT, right=RIGHT, top=top, bottom=42)
    band = plot.inset_axes((0, 1.09, 1, 0.23), xlim=(0, 1), ylim=(0, 1))
    band.set_axis_off()
    handles = []
    for index, (name, colour) in enumerate(colours.items()):
        spans = [(start, end - start) for hand, start, end in segments if hand == name]
        band.broken_barh(spans, (0, 1), facecolor=colour, edgecolor="white", linewidth=0.5 * (len(segments) < 200))
        xs, ys = ([0, *positions, 1], [each[0], *each, each[-1]]) if (each := curves.get(name)) else ([], [])
        handles += plot.plot(xs, ys, color=colour, linewidth=2, linestyle=DASHES[index % len(DASHES)], clip_on=False)
    for hand, start, end in segments:
        if (end - start) * (WIDE - LEFT - RIGHT) > room_for([name := label(hand)]) - 12:
            ink = "white" if colours[hand] in (BLUE, GREEN, RED, SOFT) else INK
            band.text((start + end) / 2, 0.5, name, ha="center", va="center_baseline", color=ink, weight="bold")
    plot.broken_barh([(start, end - start) for start, end in doubts], (0, 1), facecolor=PALE)
    plot.set(ylim=(0, 1), yticks=[0, 0.5, 1], ylabel="confidence")
    plot.yaxis.set_major_formatter(PERCENT)
    position_axis(plot)
    canvas.legend(plot, handles, colours)
    return plot
