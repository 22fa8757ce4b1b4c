"""The style tests, from texts to result."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import ENOUGH_WORDS, Corpus
from wordprint.errors import InputError, limit_size
from wordprint.numerics.arrays import Array, strongest
from wordprint.provenance import provenance_of
from wordprint.shared_phrases.index import MAX_PASSAGE_HOLDERS, PASSAGE_WORDS, Holdings
from wordprint.style_tests.candidate import Candidate
from wordprint.style_tests.features import FEATURES
from wordprint.style_tests.habits import Rivals
from wordprint.style_tests.material import Material
from wordprint.style_tests.options import StyleTestOptions
from wordprint.style_tests.result import Bundle, FeatureDescription, StyleTest, StyleTests
from wordprint.style_tests.subjects import Subjects
from wordprint.texts import Author, Text, by_name, in_fixed_order, texts_of

MAX_PAIRS = 10_000
MAX_WORD_PAIRS = 500_000_000
# Copied passages bring no new words. Past this share of a text, that could rule out the very author copied.
COPIED_SHARE = 0.1


def run_style_tests(
    candidates: Sequence[Author],
    texts: Sequence[Text] = (),
    author: Author | None = None,
    options: StyleTestOptions | None = None,
    context: Context | None = None,
) -> StyleTests:
    """Tests each text, and all of `author`'s texts together, against each candidate."""
    options, context = options or StyleTestOptions(), context or Context()
    if not texts and not author:
        raise InputError("There is nothing to test; give texts, or a second author.", field="texts")
    second = in_fixed_order([author] if author else [], 0, "author")
    limit_size((len(texts) + len(second)) * len(candidates), MAX_PAIRS, "Texts × candidates", "texts")
    canons = Corpus.of(by_name(candidates), options, [*texts, *texts_of(second)], context.part(0, 0.2))
    count, known_words = len(canons.authors), int(canons.word_edges[-1])
    if not known_words:
        raise InputError("The known texts hold no words; give some.", code="too_little_text", field="candidates")
    questioned_words = canons.passages.tokens.word_count - known_words
    limit_size(questioned_words * count, MAX_WORD_PAIRS, "Questioned words × candidates", "texts")

    subject_texts = [1] * len(texts) + [len(own.texts) for own in second]
    text_edges = np.append(canons.edges, canons.edges[-1] + np.cumsum(subject_texts))
    repeats = _repeats(canons, text_edges[count:])
    material = Material.of(canons, text_edges, options)
    subjects = Subjects.of(material, count)
    usable = np.flatnonzero(canons.sizes >= ENOUGH_WORDS)
    learns = len(usable) > 1 and not options.favoured
    total_rates, variances = material.rates[usable].sum(axis=0), material.variances(usable) if learns else None

    columns, bundles = [], []
    for index, candidate in enumerate(canons.authors):
        rivals = None
        if options.favoured and options.avoided:
            bundles.append(Bundle(candidate.name, options.favoured, options.avoided))
        elif variances is not None and index in usable:
            rivals = Rivals(np.maximum(total_rates - material.rates[index], 0) / (len(usable) - 1), variances)
            strengths = rivals.bundle(material.rates[index]) * np.sqrt(variances)
            favoured, avoided = (tuple(material.common[n] for n in strongest(side * strengths)) for side in (1, -1))
            bundles.append(Bundle(candidate.name, favoured, avoided))
        step = context.part(0.4 + 0.6 * index / count, 0.4 + 0.6 * (index + 1) / count)
        tester = Candidate(candidate.name, material, index, rivals, options.alpha)
        columns.append(list(tester.test(subjects, repeats[:, index], step)))

    blanks = [StyleTest(text.title, text.metadata, None, 0, ()) for text in texts]
    blanks += [StyleTest(None, None, own.name, 0, ()) for own in second]
    rows = zip(blanks, subjects.words.tolist(), zip(*columns, strict=True), strict=True)
    return StyleTests(
        style_tests=tuple(replace(blank, words=words, candidates=results) for blank, words, results in rows),
        features=tuple(FeatureDescription(f.name, f.description, f.approximate) for f in FEATURES),
        bundles=tuple(bundles),
        preparation=canons.report(),
        provenance=provenance_of(options, texts, (*canons.authors, *second)),
    )


def _repeats(canons: Corpus, subject_edges: Array) -> Array:
    """Subjects by candidates: whether the one copies from the other."""
    passages = Holdings.find(canons, (), PASSAGE_WORDS, canons.common_size)
    rows = []
    for start, end in pairwise(canons.passages.word_edges[subject_edges]):
        authors, _, _ = passages.seeds(start, end, MAX_PASSAGE_HOLDERS)
        rows.append(np.bincount(authors, minlength=len(canons.authors)) > COPIED_SHARE * (end - start))
    return np.array(rows)
