"""How like an author a text is by itself, with no other writer to compare: do their rates differ beyond chance?

Under a beta-binomial, two occurrences of a feature fall in the same one of two texts more often than by chance.
Counting such pairs estimates the overdispersion at any two lengths.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.features.clues import Leads, clues_from
from wordprint.features.counting import Counts, in_one_table, views_of, within_view
from wordprint.features.vectorizer import words_only
from wordprint.features.views import NO_WORDS, Runs, locate_all
from wordprint.numerics.arrays import Array, cached_slices, gaps, index_in, places_in_runs, run_starts
from wordprint.results import Clue, ClueKind

# About the dispersion between two writers. It sets how much a common feature outweighs a rare one.
BETWEEN_WRITERS = 0.3
# A dispersion that speaks for neither side. It is also what a view gives in which nothing is repeated.
NEUTRAL = 0.15
# Of one author, and of all. More would cost time and change little.
MOST_WORDS, MOST_WORDS_IN_ALL = 20_000, 120_000
SHORT_WORD, CLUES = 3, 6


@dataclass(frozen=True, eq=False)
class Dispersion:
    views: tuple[Runs, ...]
    punctuation: bool
    cells: Array  # ascending: each feature, with an author who uses it
    counts: Array
    levels: Array  # the distinct counts
    spectra: Array  # authors by views by levels: how many features have that count
    words: Array  # counted of each author

    @staticmethod
    def of(known: Corpus, topic_blind: bool, punctuation: bool = True) -> tuple["Dispersion", float]:
        """Also the usual likeness of a known work to the rest of its canon."""
        # With no list of common words to go by, the short ones stand in for them.
        words = Runs(1, NO_WORDS, letters=SHORT_WORD) if topic_blind else Runs(1)
        views = words, Runs(2, NO_WORDS, letters=SHORT_WORD), *[Runs(2, NO_WORDS)] * punctuation
        works, authors = _sample(known)
        counts = in_one_table([view.count(works if punctuation else words_only(works)) for view in views])
        keys, owners = counts.keys.repeat(gaps(counts.edges)), authors.take(counts.rows)
        firsts = np.flatnonzero(run_starts(keys) | run_starts(owners))
        keys, owners, totals = keys.take(firsts), owners.take(firsts), np.add.reduceat(counts.values, firsts)
        used = np.bincount(totals.astype(np.intp)) > 0
        levels, shape = np.flatnonzero(used), (known.author_count, len(views), int(used.sum()))
        places = np.ravel_multi_index((owners, views_of(keys), (used.cumsum() - 1)[totals.astype(np.intp)]), shape)
        spectra = np.bincount(places, minlength=np.prod(shape)).reshape(shape).astype(np.float32)
        fitted = Dispersion(
            views, punctuation, _cells(keys, owners), totals, levels, spectra, np.bincount(authors, works.word_counts)
        )
        in_author = totals.repeat(np.diff(firsts, append=len(counts.values)))
        likeness = fitted._compare(counts, authors, in_author, is_known=True)[0][np.bincount(authors)[authors] > 1]
        return fitted, float(np.median(likeness) if len(likeness) else _likeness(np.array([[NEUTRAL]]))[0])

    def likeness(self, passages: Passages, authors: Array) -> Array:
        """Of each passage to its one of these authors."""
        counts = self._count(passages if self.punctuation else words_only(passages))
        return self._compare(counts, authors, self._in_authors(counts, authors))[0]

    def score(self, passages: Passages) -> Array:
        """As the model of one author."""
        return self.likeness(passages, np.zeros(len(passages), np.intp))[:, None]

    def explain(self, passages: Passages, among: Array | None = None) -> tuple[Array, list[list[Clue]]]:
        """The clues are the features of each passage whose rates most agree with the author's, and most differ."""
        counts, authors = self._count(passages), np.zeros(len(passages), np.intp)
        known, keys = self._in_authors(counts, authors), counts.keys.repeat(gaps(counts.edges))
        likeness, parts = self._compare(counts, authors, known)
        leads = Leads(counts.rows, np.arange(len(keys)), parts, counts.values)
        leads = leads.strongest(np.full(len(self.views), CLUES), views_of(keys))
        rates = (known * 1000 / self.words[authors[counts.rows]])[:, None]

        def describe(cell: int, first: int | None) -> tuple[ClueKind, str]:
            view = self.views[views_of(keys[cell : cell + 1])[0]]
            return view.kind, view.name(passages.tokens, within_view(keys.item(cell)), first)

        rivals = np.zeros((len(passages), 2), np.intp)
        found = locate_all(self.views, passages)
        return likeness[:, None], clues_from(passages, leads, rivals, rates, keys, found, describe)

    def _count(self, passages: Passages) -> Counts:
        return in_one_table([view.count(passages) for view in self.views])

    def _in_authors(self, counts: Counts, authors: Array) -> Array:
        places = index_in(self.cells, _cells(counts.keys.repeat(gaps(counts.edges)), authors.take(counts.rows)))
        return self.counts.take(places) * (places >= 0)

    def _compare(self, counts: Counts, authors: Array, known: Array, is_known: bool = False) -> tuple[Array, Array]:
        """Each row's likeness, and each cell's part in it. `is_known` takes the rows out of their authors' counts."""
        shape, own = (counts.row_count, len(self.views)), counts.values
        groups = counts.rows * shape[1] + views_of(counts.keys).repeat(gaps(counts.edges))
        totals, sizes = np.bincount(groups, own, np.prod(shape)).reshape(shape), self._sizes[authors]
        shares = (totals + 0.5) / (totals * (not is_known) + sizes + 1)
        # As if the text had none of the author's features, and then amended for those that it has.
        sums = np.empty((2, *shape))
        for rows in cached_slices(len(authors), self.spectra[0].size):
            sums[:, rows] = np.vecdot(_terms(0, self.levels, shares[rows, :, None]), self.spectra[authors[rows]])
        amends, parts, in_groups = np.empty((2, len(own))), np.empty(len(own)), shares.astype(np.float32)
        for cells in cached_slices(len(own)):
            text, author, share = own[cells], known[cells], in_groups.take(groups[cells])
            present = _terms(text, author - text * is_known, share)
            amends[:, cells] = np.subtract(present, _terms(0, author, share))
            parts[cells] = NEUTRAL * present[1] - present[0]
        excess, room = sums + [np.bincount(groups, terms, totals.size).reshape(shape) for terms in amends]
        room += 1
        return _likeness((excess + NEUTRAL) / room), parts / room.take(groups) / shape[1]

    @cached_property
    def _sizes(self) -> Array:
        """Authors by views: all their counts together."""
        return self.spectra @ self.levels


def _terms(text: Array | int, author: Array, share: Array) -> tuple[Array, Array]:
    """A feature's terms in the numerator and denominator of the dispersion; `share` is the text's of all counts."""
    total, balance = text + author, 4 * share * (1 - share)
    pairs = total * (total - 1)
    weights = 1 / np.square(1 + np.maximum(total - 1, 0) * BETWEEN_WRITERS * balance)
    return weights * (
        text * (text - 1) / share + author * (author - 1) / (1 - share) - pairs
    ), weights * pairs * balance


def _likeness(dispersions: Array) -> Array:
    """0 is neutral. By chance a dispersion can be a little below 0."""
    return -np.log((np.maximum(dispersions, -0.025) + 0.05) / (NEUTRAL + 0.05)).mean(axis=1)


def _cells(keys: Array, authors: Array) -> Array:
    """A key has its view in its two highest bits of 62, and a hash in its lowest 44, which leaves 18 for the author."""
    views = keys >> np.uint64(60) << np.uint64(62)
    return views | keys << np.uint64(18) | authors.astype(np.uint64)


def _sample(known: Corpus) -> tuple[Passages, Array]:
    """Pieces from all over each canon, joined by their works, and each work's author."""
    pieces, works = known.pieces
    authors = known.work_authors[works]
    most = max(min(MOST_WORDS, MOST_WORDS_IN_ALL // known.author_count) // known.piece_words, 3)
    shares = np.minimum(most / np.bincount(authors), 1)[authors]
    chosen = np.flatnonzero(run_starts((places_in_runs(authors) * shares).astype(np.intp)) | run_starts(authors))
    firsts = np.flatnonzero(run_starts(works[chosen]))
    return pieces.select(chosen).merged(firsts), authors[chosen[firsts]]
