"""Charts with one row for each name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reports.charts.drawing import Drawing
from reports.charts.looks import BLUE, FONT, GREY, INK, NARROW, PALE, RED, SOFT, label, label_lines, room_for
from reports.wording import number

ROW = 27
BAR = 16
# Further room for a value, since % and < are wider than a letter.
WIDE_SIGNS = 8
THIN_BAR, SCORE_ROW, LEGEND_ROW = 11, 19, 19


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    text: str
    colour: str = BLUE


def _rows(
    drawing: Drawing, names: Sequence[str], height: float, right: float
) -> tuple[list[float], Callable[[float], float]]:
    """Writes the names. Returns each row's middle, and a function from a share of the room beside them to x."""
    labels = [label_lines(name) if height >= 2 * FONT else [label(name, 28)] for name in names]
    left = room_for(line for lines in labels for line in lines)
    middles = [2 + height * (place + 0.5) for place in range(len(names))]
    for lines, middle in zip(labels, middles, strict=True):
        for place, line in enumerate(lines):
            drawing.text(left - 7, middle + FONT * (place - (len(lines) - 1) / 2), line, "end")
    return middles, lambda share: left + share * (NARROW - left - right)


def bars(rows: Sequence[Bar], full: float | None = None, mark: tuple[float, str] | None = None) -> str:
    """No value is below 0. `full` is the greatest possible, drawn as a track. `mark` is a line to read them against."""
    drawing, bottom = Drawing(), 2 + ROW * len(rows)
    middles, x = _rows(drawing, [row.name for row in rows], ROW, room_for(row.text for row in rows) + WIDE_SIGNS)
    most = full or max(*(row.value for row in rows), mark[0] if mark else 0) or 1
    for row, middle in zip(rows, middles, strict=True):
        if full:
            drawing.box(x(0), x(1), middle, BAR, PALE)
        drawing.box(x(0), x(row.value / most), middle, BAR, row.colour)
        drawing.text(x(1) + 7, middle, row.text)
    if mark:
        drawing.line(x(mark[0] / most) + 2j, x(mark[0] / most) + bottom * 1j, INK, stroke_dasharray="4 2")
        drawing.text(x(mark[0] / most), bottom + 10, mark[1], "middle", FONT - 1, fill=SOFT)
    return drawing.svg(bottom + (20 if mark else 2))


def thin_bars(rates: Sequence[tuple[str, float]]) -> str:
    """Each is a colour and a value. They have a scale of their own, since what counts is the proportion."""
    drawing, most = Drawing(), max(value for _, value in rates) or 1
    for place, (colour, value) in enumerate(rates):
        end, middle = 4 + (NARROW - 60) * value / most, THIN_BAR * (place + 0.5)
        drawing.box(4, end, middle, THIN_BAR - 3, colour)
        drawing.text(end + 4, middle, number(value), size=FONT - 1, fill=SOFT)
    return drawing.svg(THIN_BAR * len(rates))


def legend(entries: Sequence[tuple[str, str]]) -> str:
    """Each is a name and a colour."""
    drawing, left, middle = Drawing(), 4.0, LEGEND_ROW / 2
    for name, colour in entries:
        width = room_for([name := label(name)]) + 24
        if left + width > NARROW:
            left, middle = 4, middle + LEGEND_ROW
        drawing.box(left, left + 18, middle, 9, colour)
        drawing.text(left + 24, middle, name)
        left += width
    return drawing.svg(middle + LEGEND_ROW / 2)


def scores_and_limit(scores: Sequence[tuple[str, float, bool]], limit: float) -> str:
    """Each score is a name, its z and whether it rejects. One far outside is drawn at the edge."""
    drawing, bottom = Drawing(), 2 + SCORE_ROW * len(scores)
    middles, across = _rows(drawing, [name for name, _, _ in scores], SCORE_ROW, right=46)

    def x(z: float) -> float:
        return across(min(max(0.5 + z / (4 * limit), 0.02), 0.98))

    drawing.box(x(-limit), x(limit), bottom / 2, bottom, PALE)
    drawing.line(x(0), x(0) + bottom * 1j, GREY)
    drawing.line(across(0) + bottom * 1j, across(1) + bottom * 1j, GREY)
    for tick in (-limit, 0, limit):
        drawing.text(x(tick), bottom + 12, number(tick), "middle", fill=SOFT)
    drawing.text(x(0), bottom + 29, "z", "middle", fill=SOFT)
    for (_, z, rejected), middle in zip(scores, middles, strict=True):
        end = complex(x(z), middle)
        drawing.line(complex(x(0), middle), end, RED if rejected else BLUE, stroke_width=1.5)
        if rejected:
            drawing.polygon(end - 5.5, end - 5.5j, end + 5.5, end + 5.5j, fill=RED)
        else:
            drawing.add("circle", cx=end.real, cy=middle, r=4, fill=BLUE)
        drawing.text(across(1) + 7, middle, number(z), size=FONT - 1)
    return drawing.svg(bottom + 40)
