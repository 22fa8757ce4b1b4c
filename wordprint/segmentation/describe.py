"""A reading in the user's terms: segments, changes and curves, with offsets and lines."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.special import softmax

from wordprint.numerics.arrays import Array, run_edges
from wordprint.segmentation.layout import Layout
from wordprint.segmentation.reading import Reading
from wordprint.segmentation.result import Alternative, Change, Curve, Curves, Segment, StyleChange
from wordprint.texts import Division

MOST_POINTS = 1_000
MOST_CURVES = 50
MOST_ALTERNATIVES = 4
# Neighbouring blocks err together, so at full weight their evidence would give too narrow an interval.
POSITION_WEIGHT = 0.7
INTERVAL = (0.05, 0.95)
# In blocks: a change of style this near a change of hand is the same one.
SAME_CHANGE = 5

Names = tuple[str | None, ...]
Parts = tuple[tuple[Segment, ...], tuple[Change, ...]]


def by_runs(reading: Reading, layout: Layout) -> Parts:
    """One segment for each run of blocks in one hand."""
    reading = _with_likeliest_hands(reading)
    runs = run_edges(reading.path)
    cuts, intervals = [0], []
    for first, block, end in zip(runs, runs[1:], runs[2:], strict=False):
        cuts.append(layout.natural_break(reading.edges[block], cuts[-1], reading.edges[end]))
        earliest, latest = _interval(reading, first, block, end)
        intervals.append((layout.offset(min(earliest, cuts[-1])), layout.offset(max(latest, cuts[-1]))))
    offsets = [*map(layout.offset, cuts), layout.length]
    beliefs = reading.beliefs_between(reading.edges[runs])
    segments = _segments(reading.names, layout, offsets, [None] * len(cuts), reading.path[runs[:-1]], beliefs)
    return segments, _changes(segments, beliefs, intervals)


def by_divisions(names: Names, layout: Layout, divisions: Sequence[Division], hands: Array, beliefs: Array) -> Parts:
    offsets = [*(division.start for division in divisions), layout.length]
    segments = _segments(names, layout, offsets, [division.title for division in divisions], hands, beliefs)
    return segments, _changes(segments, beliefs, [(offset, offset) for offset in offsets[1:-1]])


def style_changes(reading: Reading, layout: Layout) -> tuple[StyleChange, ...]:
    runs, new_hands = run_edges(reading.styles), run_edges(_with_likeliest_hands(reading).path)[1:-1]
    offsets = (
        layout.offset(layout.natural_break(*reading.edges[[block, first, end]]))
        for first, block, end in zip(runs, runs[1:], runs[2:], strict=False)
        if (np.abs(new_hands - block) > SAME_CHANGE).all()
    )
    return tuple(StyleChange(offset, layout.line(offset), layout.place(offset)) for offset in offsets)


def curves(reading: Reading, layout: Layout) -> Curves:
    edges = reading.edges[np.unique(np.linspace(0, len(reading.path), MOST_POINTS + 1).astype(int))]
    edges = np.unique(edges) if edges[-1] else edges[:2]
    beliefs = reading.beliefs_between(edges)
    shown = np.sort(np.argsort(-beliefs.max(axis=0), kind="stable")[:MOST_CURVES])
    return Curves(
        tuple(layout.offset((start + end) // 2) for start, end in pairwise(edges)),
        tuple(Curve(reading.names[hand], tuple(beliefs[:, hand].round(4).tolist())) for hand in shown),
    )


def _with_likeliest_hands(reading: Reading) -> Reading:
    """The likeliest path may hold a short run in which, over all paths, another hand is likelier."""
    runs = run_edges(reading.path)
    edges = reading.edges[runs]
    return replace(reading, path=reading.hands_between(edges, reading.beliefs_between(edges)).repeat(np.diff(runs)))


def _interval(reading: Reading, first: int, block: int, end: int) -> tuple[int, int]:
    """Tokens between which the change at `block` lies, if it is the only one from block `first` to `end`."""
    before, after = reading.path[block - 1 : block + 1]
    lead = reading.evidence[first : end - 1, before] - reading.evidence[first : end - 1, after]
    chances = softmax(POSITION_WEIGHT * np.cumsum(lead))
    earliest, latest = first + 1 + np.searchsorted(np.cumsum(chances), INTERVAL)
    # A change inside a block shows at its nearer edge.
    return int(reading.edges[earliest - 1 : earliest + 1].mean()), int(reading.edges[latest : latest + 2].mean())


def _segments(
    names: Names, layout: Layout, offsets: list[int], titles: Sequence[str | None], hands: Array, beliefs: Array
) -> tuple[Segment, ...]:
    token_edges, segments = layout.token_edges(offsets), []
    for index, (start, end) in enumerate(pairwise(offsets)):
        hand, confidences = hands[index], beliefs[index].round(4)
        others = [other for other in np.argsort(-confidences, kind="stable") if other != hand][:MOST_ALTERNATIVES]
        segments.append(
            Segment(
                start=start,
                end=end,
                first_line=layout.line(start),
                last_line=layout.line(max(end - 1, start)),
                words=int(layout.tokens.is_word[token_edges[index] : token_edges[index + 1]].sum()),
                title=titles[index],
                author=names[hand],
                confidence=float(confidences[hand]),
                alternatives=tuple(Alternative(names[other], float(confidences[other])) for other in others),
                place=layout.place(start),
            )
        )
    return tuple(segments)


def _changes(segments: Sequence[Segment], beliefs: Array, intervals: list[tuple[int, int]]) -> tuple[Change, ...]:
    # However the two sides' authors are linked, they differ with at least this probability.
    strengths = (np.abs(np.diff(beliefs, axis=0)).sum(axis=1) / 2).round(4).tolist()
    return tuple(
        Change(after.start, after.first_line, before.author, after.author, strength, earliest, latest, after.place)
        for (before, after), strength, (earliest, latest) in zip(pairwise(segments), strengths, intervals, strict=True)
        if before.author != after.author
    )
