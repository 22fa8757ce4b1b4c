"""Rolling Delta with frequency strata, after van Zundert and van Dalen-Oskam's study of the Roman van Walewein."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import Tokens
from wordprint.corpus.word_lists import most_frequent
from wordprint.errors import InputError
from wordprint.methods.distances import DELTAS, percent_frequencies, spread
from wordprint.numerics.arrays import Array
from wordprint.results import Span
from wordprint.segmentation.layout import Layout
from wordprint.segmentation.options import SMALLEST_WINDOW, SegmentationOptions
from wordprint.segmentation.result import Peak, RollingDelta, Stratum
from wordprint.segmentation.series import running_sums
from wordprint.texts import Author, Text

LARGEST_DEFAULT_WINDOW = 8_000
USUAL_WINDOWS, MOST_WINDOWS = 250, 2_000
FEWEST_PIECES, MOST_PIECES = 4, 200
# A window that holds more of the reference stretch than this is near it for that reason alone.
SHARED_WITH_REFERENCE = 0.25


def rolling_delta(
    text: Text, candidates: Sequence[Author] = (), options: SegmentationOptions | None = None
) -> RollingDelta:
    """Burrows's Delta from a reference to each window, for each stratum of the text's own word-frequency list."""
    options = options or SegmentationOptions()
    layout, words = Layout(text), text.tokens.words()
    window, step = _window_and_step(len(words), options)
    whole = Passages.of([words])
    types = most_frequent(whole)[: options.deepest_rank]
    keys = words.keys[types]

    starts = np.arange(0, len(words) - window + 1, step)
    edges = np.unique(np.concatenate([starts, starts + window, [len(words)]]))
    counts = running_sums(Passages(words, edges).counts(keys))
    rates = (counts[edges.searchsorted(starts + window)] - counts[edges.searchsorted(starts)]) * (100 / window)
    pieces = np.clip(len(words) // window, FEWEST_PIECES, MOST_PIECES)
    deviations = spread(percent_frequencies(whole.split(len(words) // pieces)[0], keys))

    stretch, apart = None, np.ones(len(starts), bool)
    if options.rolling_author is None:
        first, end, stretch = _stretch(layout, words, window, options)
        reference = words[first:end]
        apart = np.minimum(starts + window, end) - np.maximum(starts, first) <= SHARED_WITH_REFERENCE * (end - first)
    else:
        reference = _words_of(options.rolling_author, candidates, options)
    reference_rates = percent_frequencies(Passages.of([reference]), keys)

    strata = []
    for first_rank, last_rank in _ranks(options, len(keys)):
        ranks = slice(first_rank - 1, last_rank)
        deltas = DELTAS["burrows"].between(rates[:, ranks], reference_rates[:, ranks], np.zeros(1), deviations[ranks])
        strata.append(Stratum(first_rank, last_rank, tuple(deltas[:, 0].round(4).tolist())))
    peaks = [peak for stratum in strata for peak in _peaks(stratum, apart, layout, words.starts, window, step)]
    offsets = words.starts[starts + window // 2].tolist()
    return RollingDelta(
        window=window,
        step=step,
        reference_author=options.rolling_author,
        reference_stretch=stretch,
        offsets=tuple(offsets),
        lines=tuple(map(layout.line, offsets)),
        words=tuple(words.spell(types)),
        strata=tuple(strata),
        peaks=tuple(sorted(peaks, key=lambda peak: (peak.kind, -peak.height))),
    )


def _window_and_step(words: int, options: SegmentationOptions) -> tuple[int, int]:
    window = options.rolling_window or min(max(words // 8, SMALLEST_WINDOW), LARGEST_DEFAULT_WINDOW)
    if window > words:
        remedy = "give a smaller rolling_window" if words >= SMALLEST_WINDOW else "the text is too short to roll"
        message = f"The window is {window:,} words, but the text has only {words:,}; {remedy}."
        raise InputError(message, code="window_too_long", field="rolling_window")
    step = options.rolling_step or (words - window) // USUAL_WINDOWS + 1
    if (words - window) // step >= MOST_WINDOWS:
        needed = (words - window) // MOST_WINDOWS + 1
        message = f"rolling_step {step} gives over {MOST_WINDOWS:,} windows in this text; give at least {needed}."
        raise InputError(message, code="invalid_option", field="rolling_step")
    return window, step


def _stretch(layout: Layout, words: Tokens, window: int, options: SegmentationOptions) -> tuple[int, int, Span]:
    """The reference stretch, by word index and by offset."""
    start, stop = options.rolling_start or 0, options.rolling_end
    if stop is not None and stop > layout.length:
        message = f"rolling_end is {stop}, but the text has {layout.length} code points; give an offset within it."
        raise InputError(message, code="invalid_option", field="rolling_end")
    first = int(words.starts.searchsorted(start))
    end = min(first + window, len(words)) if stop is None else int(words.starts.searchsorted(stop))
    if end - first < SMALLEST_WINDOW:
        message = (
            f"The reference stretch holds {max(end - first, 0)} word(s); it needs {SMALLEST_WINDOW}. "
            "rolling_start and rolling_end count code points."
        )
        raise InputError(message, code="invalid_option", field="rolling_start")
    return first, end, Span(start, stop or int(words.ends[end - 1]))


def _words_of(name: str, candidates: Sequence[Author], options: SegmentationOptions) -> Tokens:
    named = [author for author in candidates if author.name == name]
    if not named or not (own := Corpus.of(named, options).known.tokens).word_count:
        message = f"rolling_author is {name!r}, but no candidate of that name has any words; name one of candidates."
        raise InputError(message, code="invalid_option", field="rolling_author")
    return own


def _ranks(options: SegmentationOptions, types: int) -> list[tuple[int, int]]:
    """1–50, 10–60, 20–70 and so on, as far as the text's vocabulary reaches."""
    lows = range(0, options.strata * options.stratum_step, options.stratum_step)
    ranks = [(max(low, 1), low + options.stratum_size) for low in lows if low + options.stratum_size <= types]
    return ranks or [(1, types)]


def _peaks(stratum: Stratum, apart: Array, layout: Layout, offsets: Array, window: int, step: int) -> Iterator[Peak]:
    deltas = np.where(apart, stratum.deltas, np.nan)
    # Windows that meet end to end differ most when they meet at the change.
    lag = max(round(window / step), 1)
    rises = deltas[lag:] - deltas[:-lag]
    curves: dict[Literal["top", "rise", "fall"], Array] = {"top": deltas, "rise": rises, "fall": -rises}
    for kind, heights in curves.items():
        if (heights > 0).any():
            place = int(np.nanargmax(heights))
            offset = int(offsets[place * step + (window + (0 if kind == "top" else lag * step)) // 2])
            height = round(float(heights[place]), 4)
            yield Peak(kind, offset, layout.line(offset), stratum.first_rank, stratum.last_rank, height)
