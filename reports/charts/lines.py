"""Curves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from reports.charts import canvas
from reports.charts.canvas import DASHES, chart
from reports.charts.looks import COLOURS, GREY, INK, NARROW, SOFT, WIDE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_LINES = len(COLOURS)
MARKERS = "osD^vP"
WHOLE_NUMBER, PERCENT = "{x:,.0f}", "{x:.0%}"


@dataclass(frozen=True)
class Line:
    """`band` is the low and the high end of an interval at each x."""

    name: str
    xs: Sequence[float]
    ys: Sequence[float]
    band: tuple[Sequence[float], Sequence[float]] | None = None


def _plot(lines: Sequence[Line], width: int, x_name: str, y_name: str, marked: bool) -> "Axes":
    """Lines past the last colour are grey and unnamed."""
    named = lines[:MOST_LINES]
    top = canvas.legend_height((line.name for line in named), width)
    plot = canvas.axes(width, top + 280, left=72, right=24, top=top, bottom=42)
    for line in lines[MOST_LINES:]:
        plot.plot(line.xs, line.ys, color=GREY, linewidth=0.6, alpha=0.6)
    handles = []
    for line, colour, dashes, marker in zip(named, COLOURS, DASHES, MARKERS, strict=False):
        look: dict[str, Any] = {"color": colour, "linestyle": dashes, "marker": marker if marked else None}
        handles += plot.plot(line.xs, line.ys, linewidth=2, markersize=5, clip_on=False, **look)
        if line.band and len(line.xs) > 1:
            plot.fill_between(line.xs, *line.band, color=colour, alpha=0.15, linewidth=0)
        elif line.band:
            plot.vlines(line.xs, *line.band, color=colour)
    plot.set(xlabel=x_name, ylabel=y_name)
    plot.grid(axis="y")
    canvas.legend(plot, handles, (line.name for line in named))
    return plot


@chart
def counts(lines: Sequence[Line], x_name: str, y_name: str) -> "Axes":
    plot = _plot(lines, WIDE, x_name, y_name, marked=False)
    plot.set(xlim=(0, None), ylim=(0, None))
    plot.locator_params(nbins=8, integer=True)
    plot.xaxis.set_major_formatter(WHOLE_NUMBER)
    plot.yaxis.set_major_formatter(WHOLE_NUMBER)
    return plot


@chart
def accuracy_by_length(lines: Sequence[Line], chance: float) -> "Axes":
    plot = _plot(lines, NARROW, "words in the excerpt", "right answers", marked=True)
    lengths = sorted({x for line in lines for x in line.xs})
    plot.set(xscale="log", ylim=(0, 1), xlim=(lengths[0] / 1.3, lengths[-1] * 1.3))
    plot.set_xticks(lengths[:: 1 + len(lengths) // 7])
    plot.minorticks_off()
    plot.xaxis.set_major_formatter(WHOLE_NUMBER)
    plot.yaxis.set_major_formatter(PERCENT)
    plot.axhline(chance, color=GREY, linestyle=":")
    plot.text(0.99, chance + 0.015, "chance", color=SOFT, ha="right", transform=plot.get_yaxis_transform())
    return plot


@chart
def reliability(lines: Sequence[Line]) -> "Axes":
    plot = _plot(lines, NARROW, "stated confidence", "right answers", marked=True)
    plot.set(xlim=(0, 1), ylim=(0, 1))
    plot.plot([0, 1], [0, 1], color=GREY, linestyle=":", zorder=1)
    plot.xaxis.set_major_formatter(PERCENT)
    plot.yaxis.set_major_formatter(PERCENT)
    return plot


@chart
def tippett(ratios: Sequence[float], same: Sequence[float], different: Sequence[float], own: Sequence[float]) -> "Axes":
    """All ratios are base-10 logarithms; `own` are the case's."""
    curves = [Line("same writer", ratios, same), Line("different writers", ratios, different)]
    plot = _plot(curves, NARROW, "likelihood ratio", "tests with this ratio or more", marked=False)
    plot.set(ylim=(0, 1))
    plot.locator_params(axis="x", nbins=6, integer=True, min_n_ticks=1)
    plot.xaxis.set_major_formatter(lambda power, _: f"{10**power:,.0f}" if power >= 0 else f"1/{10**-power:,.0f}")
    plot.yaxis.set_major_formatter(PERCENT)
    plot.axvline(0, color=GREY, linestyle=":")
    for ratio in own:
        plot.axvline(ratio, color=INK, linewidth=1)
    return plot
