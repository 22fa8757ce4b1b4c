"""Charts with one row for each name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from reports.charts import canvas
from reports.charts.canvas import BLUE, FONT, GREY, INK, NARROW, PALE, RED, SOFT, chart
from reports.wording import number

if TYPE_CHECKING:
    from matplotlib.axes import Axes

ROW = 24


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    text: str
    colour: str = BLUE


def _rows(names: Sequence[str], row: float = ROW, right: float = 8, top: float = 2, bottom: float = 2) -> "Axes":
    names = [canvas.label(name) for name in names]
    plot = canvas.axes(NARROW, top + row * len(names) + bottom, canvas.room_for(names), right, top, bottom)
    plot.set(ylim=(len(names) - 0.5, -0.5), yticks=[])
    for place, name in enumerate(names):
        plot.text(-0.025, place, name, ha="right", va="center_baseline", transform=plot.get_yaxis_transform())
    return plot


@chart
def bars(rows: Sequence[Bar], full: float | None = None, mark: tuple[float, str] | None = None) -> "Axes":
    """`full` is the greatest possible value, drawn as a track. `mark` is a line to read the bars against."""
    room = canvas.room_for(row.text for row in rows)
    plot = _rows([row.name for row in rows], right=room, bottom=20 if mark else 2)
    values, places = [row.value for row in rows], range(len(rows))
    plot.set_axis_off()
    plot.set_xlim(min(0, *values), full or max(0, *values, mark[0] if mark else 0) or 1e-9)
    if full:
        plot.barh(places, full, 0.66, color=PALE)
    plot.barh(places, values, 0.66, color=[row.colour for row in rows])
    for place, row in enumerate(rows):
        plot.text(1.025, place, row.text, va="center_baseline", transform=plot.get_yaxis_transform())
    if mark:
        plot.axvline(mark[0], color=INK, linewidth=1, linestyle="--", clip_on=False)
        plot.text(mark[0], len(rows) - 0.35, mark[1], ha="center", va="top", color=SOFT, size=FONT - 1)
    return plot


@chart
def grouped_bars(names: Sequence[str], series: Sequence[tuple[str, str, Sequence[float]]]) -> "Axes":
    """Each series is a name, a colour and values. Each row has its own scale, since what counts is the proportion."""
    titles = [title for title, _, _ in series]
    plot = _rows(names, 11 * len(series) + 9, right=44, top=canvas.legend_height(titles, NARROW))
    plot.set_axis_off()
    plot.set_xlim(0, 1)
    tops, height = [max(row) or 1 for row in zip(*(values for _, _, values in series), strict=True)], 0.8 / len(series)
    handles = []
    for index, (_, colour, values) in enumerate(series):
        places = [place - 0.4 + height * (index + 0.5) for place in range(len(names))]
        lengths = [value / top for value, top in zip(values, tops, strict=True)]
        handles.append(plot.barh(places, lengths, height * 0.85, color=colour))
        for place, length, value in zip(places, lengths, values, strict=True):
            plot.text(length + 0.012, place, number(value), va="center_baseline", size=FONT - 2, color=SOFT)
    canvas.legend(plot, handles, titles)
    return plot


@chart
def scores_and_limit(scores: Sequence[tuple[str, float, bool]], limit: float) -> "Axes":
    """Each score is a name, its z and whether it rejects. One far outside is drawn at the edge."""
    plot, edge = _rows([name for name, _, _ in scores], 19, right=46, bottom=40), 2 * limit
    plot.set(
        xlim=(-edge, edge), xticks=[-limit, 0, limit], xticklabels=[number(-limit), "0", number(limit)], xlabel="z"
    )
    plot.spines["left"].set_visible(False)
    plot.axvspan(-limit, limit, color=PALE, linewidth=0)
    plot.axvline(0, color=GREY, linewidth=0.8)
    for place, (_, z, rejected) in enumerate(scores):
        colour, marker = (RED, "D") if rejected else (BLUE, "o")
        plot.plot(
            [0, max(-edge, min(z, edge))],
            [place] * 2,
            color=colour,
            marker=marker,
            markevery=[1],
            markersize=7,
            clip_on=False,
        )
        plot.text(1.04, place, number(z), va="center_baseline", size=FONT - 1, transform=plot.get_yaxis_transform())
    return plot
