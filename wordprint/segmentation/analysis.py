"""Chooses the way to read a text, and gathers the result."""

from collections.abc import Sequence

from wordprint.attribution_result import Notice
from wordprint.context import Context
from wordprint.provenance import provenance_of
from wordprint.segmentation import blind, describe
from wordprint.segmentation.layout import Layout
from wordprint.segmentation.options import SegmentationOptions
from wordprint.segmentation.result import Segmentation
from wordprint.segmentation.rolling import rolling_delta
from wordprint.texts import Author, Text, in_fixed_order


def segment(
    text: Text,
    candidates: Sequence[Author] = (),
    options: SegmentationOptions | None = None,
    context: Context | None = None,
) -> Segmentation:
    """Where the hand changes. Without candidates, the hands are called hand-1, hand-2 and so on."""
    options, context = options or SegmentationOptions(), context or Context()
    candidates = in_fixed_order(candidates, at_least=0)
    layout = Layout(text)
    divisions = layout.divisions(options)
    rolling = rolling_delta(text, candidates, options) if options.wants_rolling_delta else None

    reading, fewest_words = blind.read_blind(text.tokens, context), blind.FEWEST_WORDS
    parts = describe.by_divisions(reading, layout, divisions) if divisions else describe.by_runs(reading, layout)
    segments, changes = parts

    words, warnings = text.tokens.word_count, reading.warnings
    too_short = words < fewest_words
    if too_short:
        message = f"The text has {words:,} word(s); a change of hand can be found only in {fewest_words:,} or more."
        warnings += (Notice("too_short", message),)
    context.progress(1)
    return Segmentation(
        title=text.title,
        metadata=text.metadata,
        words=words,
        verdict="too_short" if too_short else "several_hands" if changes else "one_hand",
        hands=len({segment.author for segment in segments}),
        segments=segments,
        changes=changes,
        curves=describe.curves(reading, layout),
        rolling_delta=rolling,
        warnings=warnings,
        provenance=provenance_of(options, [text], candidates),
    )
