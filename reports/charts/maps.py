"""Which texts lie near each other: a biplot and a tree."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from reports.blocks import Json
from reports.charts import canvas
from reports.charts.canvas import chart
from reports.charts.looks import FONT, GREY, INK, NARROW, PALE, SOFT, WIDE, label, room_for
from wordprint.numerics.arrays import Array

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LEAF, BRANCH_ROOM = 16, 170
MOST_LEAVES = 120
# The size, layer and opacity of questioned texts, and of the unnamed crowd.
_EMPHASIS = {INK: (170, 5, 1), GREY: (30, 2, 0.4)}
_BACKING = {"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 1}


@dataclass(frozen=True)
class Group:
    name: str
    colour: str
    marker: str
    points: Array


@chart
def biplot(
    groups: Sequence[Group], names: Sequence[tuple[str, Array]], words: Sequence[tuple[str, Array]], titles: list[str]
) -> "Axes":
    """`names` label points. `words` are loadings, drawn as rays. A label that would cover another is left out."""
    top = canvas.legend_height((group.name for group in groups), WIDE)
    plot = canvas.axes(WIDE, top + 480, left=66, right=10, top=top, bottom=42)
    handles = []
    for group in groups:
        size, layer, opacity = _EMPHASIS.get(group.colour, (36, 3, 1))
        look: dict[str, Any] = {"color": group.colour, "marker": group.marker, "edgecolors": "white", "linewidths": 0.5}
        handles.append(plot.scatter(group.points[:, 0], group.points[:, 1], size, zorder=layer, alpha=opacity, **look))
    reach = np.maximum(np.abs(np.concatenate([group.points for group in groups])).max(axis=0), 1e-9)
    plot.set(xlim=(-1.25 * reach[0], 1.25 * reach[0]), ylim=(-1.12 * reach[1], 1.12 * reach[1]))
    plot.set(xlabel=titles[0], ylabel=titles[1])
    stretch = reach / (max((np.abs(loading).max() for _, loading in words), default=1) or 1)
    taken: list[Array] = []
    for name, point in names:
        _label(plot, label(name), point, taken, color=INK, zorder=4, bbox=_BACKING)
    for word, loading in words:
        if _label(plot, label(word, 14), tip := loading * stretch, taken, color=SOFT, style="italic"):
            plot.plot([0, tip[0]], [0, tip[1]], color=PALE, linewidth=1.2, zorder=1)
    canvas.legend(plot, handles, (group.name for group in groups))
    return plot


def _label(plot: "Axes", text: str, point: Array, taken: list[Array], **look: Any) -> bool:
    """Beside the point, away from the middle, unless that place is taken."""
    (x, y), side, width = plot.transData.transform(point), 1 if point[0] >= 0 else -1, room_for([text]) - 12
    start = min(x + 7, WIDE - width) if side > 0 else max(x - 7 - width, 68)
    box = np.array([start, y - FONT / 2, start + width, y + FONT / 2])
    if any((box[:2] < other[2:]).all() and (other[:2] < box[2:]).all() for other in taken):
        return False
    taken.append(box)
    anchor, _ = plot.transData.inverted().transform((box[0] if side > 0 else box[2], y))
    plot.text(anchor, point[1], text, ha="left" if side > 0 else "right", va="center_baseline", size=FONT - 1, **look)
    return True


@chart
def tree(leaves: Sequence[tuple[str, str, str]], branches: Sequence[Json]) -> "Axes":
    """Each leaf is a name, a colour and a marker. Branches are a result's, with the root last."""
    from matplotlib.collections import LineCollection

    order, waiting = [], [len(leaves) + len(branches) - 1]
    while waiting:
        if (node := waiting.pop()) < len(leaves):
            order.append(node)
        else:
            waiting += reversed(branches[node - len(leaves)]["children"])
    # A text's label is "author: title", and each part is shortened apart, so that the author's name survives.
    names = [": ".join(map(label, name.split(": ", 1), (40, 24))) for name, _, _ in leaves]
    room = room_for(names) + 4
    plot = canvas.axes(max(NARROW, room + BRANCH_ROOM), LEAF * len(leaves) + 14, left=4, right=room, top=10, bottom=4)
    at = {leaf: (0.0, float(place)) for place, leaf in enumerate(order)}
    strokes = []
    for node, branch in enumerate(branches, len(leaves)):
        children, height = [at[child] for child in branch["children"]], branch["height"]
        first, last = min(y for _, y in children), max(y for _, y in children)
        strokes += [[(height, first), (height, last)], *([(height, y), (x, y)] for x, y in children)]
        at[node] = (height, (first + last) / 2)
        if branch["support"] is not None and branch["support"] < 1:
            plot.text(*at[node], f"{branch['support']:.0%} ", ha="right", va="bottom", size=FONT - 3, color=SOFT)
    plot.add_collection(LineCollection(strokes, colors=GREY, linewidths=1.2, clip_on=False))
    plot.set(xlim=(max(x for x, _ in at.values()) or 1, 0), ylim=(len(leaves) - 0.5, -0.5))
    plot.set_axis_off()
    for colour, marker in dict.fromkeys(leaf[1:] for leaf in leaves):
        places = [place for place, leaf in enumerate(order) if leaves[leaf][1:] == (colour, marker)]
        size = 110 if marker == "*" else 36
        plot.scatter([0] * len(places), places, size, color=colour, marker=marker, clip_on=False, zorder=3)
    for place, leaf in enumerate(order):
        weight = "bold" if leaves[leaf][2] == "*" else "normal"
        plot.text(1.045, place, names[leaf], va="center_baseline", weight=weight, transform=plot.get_yaxis_transform())
    return plot
