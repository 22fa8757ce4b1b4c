"""Fits the default method: one ridge regression onto the authors, over the views' kernels added up."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import PROBE_LENGTHS, Corpus, Probes
from wordprint.corpus.word_lists import function_words, most_shared, topic_free
from wordprint.features.cells import Pieces
from wordprint.features.counting import keys_of_views
from wordprint.features.networks import Adjacency
from wordprint.features.views import Characters, Network, Runs, View
from wordprint.methods.base import Rehearsal
from wordprint.methods.ensemble import Ensemble, words_only
from wordprint.methods.ensemble_clues import Glossary
from wordprint.methods.ensemble_rehearsal import rehearse
from wordprint.methods.fairness import length_drift, size_correction
from wordprint.methods.options import MethodOptions
from wordprint.methods.ridge import Ridge, row_shares
from wordprint.methods.rows import Rows
from wordprint.methods.vectors import Vectors, vectors_of
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import side_by_side

FEATURES_A_VIEW = 12_000
# With hundreds of candidates a view gets fewer features, so that the model stays near 200 MB.
WEIGHTS_A_VIEW = 6_000_000
UNMASKED_WORDS = 280
# A rarer word owes its place to these very texts, so new ones would show more masks, like those of the largest canon.
FEWEST_USES = 10
NODES = 60
# Punctuation alone, and words alone, must both place this share of held-out rows for punctuation to be dropped.
ALL_BUT_PERFECT = 0.95

_PUNCTUATION = Runs(4, kept=np.empty(0, np.uint64))
_WORDS = Runs(1)

Views = Sequence[tuple[View, float]]


def fit_ensemble(known: Corpus, options: MethodOptions, context: Context) -> tuple[Ensemble, Rehearsal]:
    rows = Rows(*known.pieces, known.work_authors)
    punctuation = not _editions_differ(known, rows) if options.punctuation is None else options.punctuation
    probes = known.probes(PROBE_LENGTHS[:-1])
    if not punctuation:
        rows, probes = _words_only(rows), Probes(words_only(probes.passages), probes.works)
    views = _views(known, options.topic_blind, punctuation)
    vectors, ridge = _regress(views, rows, context.part(0, 0.9))
    held_out = ridge.held_out(rows.works)
    shift, stretch = size_correction(known, rows, ridge, held_out)

    probe_kernel = _kernel_with(Pieces.of(probes.passages, known.piece_words), views, vectors)
    rehearsal = rehearse(known, rows, ridge, held_out, probes, probe_kernel)
    rehearsal = rehearsal.changed(lambda scores: (scores - shift) * stretch)
    drift = length_drift(rows, (held_out - shift) * stretch, rehearsal)
    drifts = drift.at(rehearsal.words)

    counted, keys = tuple(view for view, _ in views), keys_of_views([own.keys for own in vectors])
    glossary, mean = Glossary.of(counted, vectors, rows.pieces), np.concatenate([own.mean for own in vectors])
    weights = _into_weights(vectors, (ridge.centred_duals * stretch).astype(np.float32))
    intercept = (ridge.constant * ridge.duals.sum(axis=0) - shift) * stretch - mean @ weights
    model = Ensemble(counted, keys, weights, intercept, drift, known.piece_words, punctuation, glossary)
    return model, replace(rehearsal.changed(lambda scores: scores - drifts), levelled=True)


def _views(known: Corpus, topic_blind: bool, punctuation: bool) -> Views:
    """Single words come first and characters last, as the glossary needs."""
    texts, authors = known.texts, known.text_authors
    network = Network(Adjacency(), *known.word_list(function_words(texts, authors)[:NODES]))
    unmasked = topic_free(texts, authors) if topic_blind else most_shared(texts, authors)[:UNMASKED_WORDS]
    kept = np.sort(texts.tokens.keys[unmasked[texts.tokens.type_counts[unmasked] >= FEWEST_USES]])
    patterns: Views = [(Runs(2, kept), 0.4), (Runs(3, kept), 0.7), *[(_PUNCTUATION, 0.07)] * punctuation]
    if topic_blind:
        return [(Runs(1, kept), 0.3), (network, 0.15), *patterns]
    wording: Views = [(_WORDS, 1), (Runs(2, shaped=False), 0.7), (network, 0.15)]
    return [*wording, *(patterns if punctuation else ()), (Characters(), 0.5)]


def _words_only(rows: Rows) -> Rows:
    return Rows(words_only(rows.pieces), rows.piece_works, rows.work_authors)


def _editions_differ(known: Corpus, rows: Rows) -> bool:
    """Punctuation that never errs is more likely an editor's than an author's, and is not needed if words never do."""

    def all_but_perfect(view: View, rows: Rows) -> bool:
        ridge = _regress([(view, 1)], rows, Context())[1]
        held_out = ridge.held_out(rows.works)
        shift, stretch = size_correction(known, rows, ridge, held_out)
        right = ((held_out - shift) * stretch).argmax(axis=1) == rows.authors
        return bool(row_shares(rows.authors) @ right >= ALL_BUT_PERFECT)

    # Among more candidates punctuation is never that good, so the test is not worth its time.
    return (
        known.author_count <= 10 and all_but_perfect(_PUNCTUATION, rows) and all_but_perfect(_WORDS, _words_only(rows))
    )


def _regress(views: Views, rows: Rows, context: Context) -> tuple[list[Vectors], Ridge]:
    most_features = min(FEATURES_A_VIEW, WEIGHTS_A_VIEW // (rows.authors[-1] + 1))

    def counted(weighted: tuple[View, float]) -> tuple[Vectors, Array]:
        own = vectors_of(*weighted, rows, most_features)
        return own, own.kernel()

    vectors, kernel = [], np.zeros((len(rows.works),) * 2, np.float32)
    # Characters take the most time and memory, so they go first.
    for own, own_kernel in side_by_side(counted, reversed(views)):
        vectors.append(own)
        kernel += own_kernel
        context.progress(len(vectors) / len(views))
    return vectors[::-1], Ridge(kernel, rows.authors)


def _into_weights(vectors: list[Vectors], duals: Array) -> Array:
    """Empties the list as it goes, since both are large."""
    edges = np.cumsum([0, *(len(own.keys) for own in vectors)])
    weights = np.empty((edges[-1], duals.shape[1]), np.float32)
    for part in np.split(weights, edges[1:-1]):
        part[:] = vectors.pop(0).weights(duals)
    return weights


def _kernel_with(cut: Pieces, views: Views, vectors: Sequence[Vectors]) -> Array:
    def of_view(index: int) -> Array:
        return vectors[index].kernel_with(cut.cells(views[index][0].count(cut.pieces), vectors[index].keys))

    return np.sum([*side_by_side(of_view, range(len(views)))], axis=0, dtype=float)
