"""Chooses the way to read a text, and gathers the result."""

from collections.abc import Sequence

from wordprint.context import Context
from wordprint.corpus.passages import Passages
from wordprint.corpus.preparing import COPIED, prepare_alone
from wordprint.provenance import provenance_of
from wordprint.results import Notice
from wordprint.segmentation import attributed, blind, describe
from wordprint.segmentation.habits import BLOCK_WORDS
from wordprint.segmentation.judge import impartial_judge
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
    # Wrong divisions are refused before any model is fitted.
    divisions = Layout(text).divisions(options)
    warnings: tuple[Notice, ...] = ()
    if candidates:
        judge, prepared, warnings = impartial_judge(text, candidates, options, context.part(0, 0.3))
    else:
        prepared = prepare_alone([text], options)
    warnings += tuple(warning for warning in prepared.warnings(0) if warning != COPIED)
    text = text.with_tokens(prepared.passages.tokens)
    layout = Layout(text)
    rolling = rolling_delta(text, candidates, options) if options.wants_rolling_delta else None

    blocks, _ = Passages.of([text.tokens]).split(BLOCK_WORDS)
    if candidates:
        reading = attributed.read_attributed(blocks, judge, context.part(0.3, 0.9))
    else:
        reading = blind.read_blind(blocks, context.part(0, 0.9))
    if not divisions:
        segments, changes = describe.by_runs(reading, layout)
    else:
        edges = layout.token_edges([*(division.start for division in divisions), layout.length])
        if candidates:
            beliefs = attributed.division_beliefs(reading, Passages(text.tokens, edges), judge, context.part(0.9, 1))
        else:
            beliefs = reading.beliefs_between(edges)
        hands = reading.hands_between(edges, beliefs)
        segments, changes = describe.by_divisions(reading.names, layout, divisions, hands, beliefs)

    words, warnings = text.tokens.word_count, warnings + reading.warnings
    fewest_words = attributed.FEWEST_WORDS if candidates else blind.FEWEST_WORDS
    too_short = words < fewest_words and not (candidates and divisions)
    if too_short:
        message = f"The text has {words:,} word(s) to judge; finding a change of hand takes {fewest_words:,} or more."
        warnings += (Notice("too_short", message),)
    if len(candidates) < 2 and (options.method != "ensemble" or options.topic_blind):
        warnings += (Notice("method_unused", "method and topic_blind apply only with two or more candidates."),)
    labels = {segment.author for segment in segments}
    context.progress(1)
    return Segmentation(
        title=text.title,
        metadata=text.metadata,
        words=int(prepared.words[0]),
        words_judged=words,
        verdict="too_short" if too_short else "several_hands" if changes else "one_hand",
        hands=max(len(labels - {None}), min(len(labels), 2)),
        segments=segments,
        changes=changes,
        style_changes=describe.style_changes(reading, layout),
        missable_words=None if changes else reading.missable_words,
        curves=describe.curves(reading, layout),
        rolling_delta=rolling,
        set_aside=prepared.set_aside.get(0, ()),
        warnings=warnings,
        preparation=judge.preparer.report(judge.authors) if candidates else (),
        provenance=provenance_of(options, [text], candidates),
    )
