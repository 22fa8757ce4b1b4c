"""The search for shared phrases, from texts to result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import ENOUGH_WORDS, Corpus
from wordprint.corpus.recurring import is_unspaced
from wordprint.errors import InputError, limit_size
from wordprint.numerics.arrays import Array
from wordprint.provenance import provenance_of
from wordprint.results import Notice
from wordprint.shared_phrases.index import MAX_PASSAGE_HOLDERS, PASSAGE_WORDS, Holdings
from wordprint.shared_phrases.matches import longest_matches
from wordprint.shared_phrases.options import SharedPhraseOptions
from wordprint.shared_phrases.result import CandidatePhrases, Match, SharedPhrases, TextPhrases
from wordprint.texts import Author, Text, by_name, in_fixed_order, texts_of, tokenize_all

MAX_PAIRS = 100_000
MAX_EXAMPLES = 100_000
# With fewer candidates and no reference, everyday phrases pass for rare.
ENOUGH_CANDIDATES = 5
# A smaller count by chance leaves a ratio that is mostly noise.
ENOUGH_PHRASES = 5


def find_shared_phrases(
    texts: Sequence[Text],
    candidates: Sequence[Author],
    reference: Sequence[Author] = (),
    options: SharedPhraseOptions | None = None,
    context: Context | None = None,
) -> SharedPhrases:
    options, context = options or SharedPhraseOptions(), context or Context()
    if not texts:
        raise InputError("texts is empty; give at least one text.", field="texts")
    limit_size(len(texts) * len(candidates), MAX_PAIRS, "Texts × candidates", "texts")
    examples = len(texts) * min(options.top_k, len(candidates)) * options.examples
    limit_size(examples, MAX_EXAMPLES, "Texts × top_k × examples", "examples")
    reference = in_fixed_order(reference, 0, "reference")
    # What the texts have in common is the very question.
    canons = Corpus.of(by_name(candidates), options, texts, context.part(0, 0.3), compared=False)

    usual_phrase, usual_passage = (5, 20) if is_unspaced(canons.known) else (3, PASSAGE_WORDS)
    phrase_words, passage_words = options.phrase_words or usual_phrase, options.passage_words or usual_passage
    sample_words = options.sample_words or canons.common_size
    reference_texts = texts_of(reference)
    tokenize_all(reference_texts)
    holdings = []
    for n, start in ((phrase_words, 0.3), (passage_words, 0.5)):
        watched = _reporting(reference_texts, context.part(start, start + 0.2))
        holdings.append(Holdings.find(canons, watched, n, sample_words))
    search = _Search(canons, holdings[0], holdings[1], canons.sizes >= sample_words, options)

    results: list[TextPhrases] = []
    for row in range(len(canons.known), len(canons.sources)):
        context.progress(0.7 + 0.3 * len(results) / len(texts))
        results.append(search.of(row))
    resolved = replace(options, phrase_words=phrase_words, passage_words=passage_words, sample_words=sample_words)
    warnings = tuple(_warnings(canons, sample_words, bool(reference)))
    provenance = provenance_of(resolved, texts, (*canons.authors, *reference))
    return SharedPhrases(
        phrase_words, passage_words, sample_words, tuple(results), warnings, canons.report(), provenance
    )


def _reporting(texts: Sequence[Text], context: Context) -> Iterator[Text]:
    for done, text in enumerate(texts):
        context.progress(done / len(texts))
        yield text


@dataclass(frozen=True, eq=False)
class _Search:
    canons: Corpus
    phrases: Holdings
    passages: Holdings
    sampled: Array  # whether each canon is large enough
    options: SharedPhraseOptions

    def of(self, row: int) -> TextPhrases:
        canons, most = self.canons, self.options.examples
        start, end = canons.passages.word_edges[row : row + 2].tolist()
        whole, equal = self.phrases.count(start, end, self.sampled)
        by_chance = float(equal[self.sampled].mean()) if self.sampled.sum() > 1 else None
        rare, copied = self.phrases.seeds(start, end, 1), self.passages.seeds(start, end, MAX_PASSAGE_HOLDERS)
        results = []
        for rank, author in enumerate(np.lexsort((-whole, -equal.round(9), ~self.sampled)).tolist()):
            places, sources = _of_author(copied, author)
            copied_words = int(np.minimum(np.diff(places, append=end), self.passages.n).sum()) if len(places) else 0
            passages = longest_matches(canons, row, places, sources, self.passages.n, most) if copied_words else ()
            phrases: tuple[Match, ...] = ()
            if rank < self.options.top_k:
                seeds, origins = _of_author(rare, author)
                apart = ~_overlaps(seeds, self.phrases.n, places, self.passages.n)
                phrases = longest_matches(canons, row, seeds[apart], origins[apart], self.phrases.n, most)
            results.append(
                CandidatePhrases(
                    author=canons.authors[author].name,
                    canon_words=int(canons.sizes[author]),
                    in_whole_canon=int(whole[author]),
                    at_equal_size=round(float(equal[author]), 3) if self.sampled[author] else None,
                    ratio=round(float(equal[author]) / by_chance, 3) if by_chance and self.sampled[author] else None,
                    copied_words=copied_words,
                    phrases=phrases,
                    passages=passages,
                )
            )
        warnings = []
        if by_chance is not None and by_chance < ENOUGH_PHRASES:
            message = f"Chance gives a candidate only {by_chance:.1f} phrases, so the ratios are mostly noise."
            warnings.append(Notice("too_little_text", f"{message} Give a longer text or larger canons."))
        elif end - start < self.phrases.n:
            warnings.append(
                Notice("too_little_text", f"The text has fewer than the {self.phrases.n} words of a phrase.")
            )
        if any(result.copied_words for result in results):
            warnings.append(Notice("copied_passages", "The counts include the phrases of the copied passages."))
        text, chance = canons.sources[row], None if by_chance is None else round(by_chance, 3)
        return TextPhrases(text.title, text.metadata, end - start, chance, tuple(results), tuple(warnings))


def _of_author(seeds: tuple[Array, Array, Array], author: int) -> tuple[Array, Array]:
    authors, places, sources = seeds
    own = slice(*authors.searchsorted([author, author + 1]))
    return places[own], sources[own]


def _overlaps(starts: Array, length: int, others: Array, other_length: int) -> Array:
    return np.searchsorted(others, starts + length) > np.searchsorted(others, starts - other_length, "right")


def _warnings(canons: Corpus, sample_words: int, has_reference: bool) -> Iterator[Notice]:
    if len(small := np.flatnonzero(canons.sizes < sample_words)):
        names = ", ".join(repr(canons.authors[author].name) for author in small[:3])
        message = f"{len(small)} candidate(s), such as {names}, have under {sample_words:,} words"
        yield Notice("below_sample_size", f"{message} and are not compared; lower sample_words to compare them.")
    if sample_words < ENOUGH_WORDS:
        yield Notice("too_little_text", f"Samples of {sample_words} words share few phrases with any text.")
    if len(canons.authors) - len(small) < 2:
        message = "Any writer with enough text shares phrases with yours. Add candidates to see what chance gives."
        yield Notice("nothing_to_compare", message)
    elif len(canons.authors) < ENOUGH_CANDIDATES and not has_reference:
        message = "With few candidates, everyday phrases pass for rare. Add candidates or a reference."
        yield Notice("few_candidates", message)
