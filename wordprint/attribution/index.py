"""Finds the authors nearest to a text among thousands, by the features that each has ever used.

The index is stored in blocks. An author's entries depend on their own texts alone, and what depends on everyone is
worked out for each question, so an added text rebuilds one block. In memory, blocks are merged into a few segments.
"""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from wordprint.attribution.postings import AUTHOR_BITS, BLOCK_AUTHORS, Block, Segment
from wordprint.attribution.shortlist import SIZE, Shortlist
from wordprint.context import Context, ModelCache, key_of
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.fingerprints import Fingerprints, Index, word_keys
from wordprint.corpus.marks import Marks
from wordprint.corpus.passages import Passages
from wordprint.corpus.preparing import marked_by_form
from wordprint.corpus.recurring import is_unspaced
from wordprint.corpus.word_lists import ENGLISH_KEYS
from wordprint.features.counting import Counts
from wordprint.features.vectorizer import PUNCTUATION, WORDS
from wordprint.features.vectors import WeightedView
from wordprint.features.views import Characters, Runs
from wordprint.methods.dispersion import SHORT_WORD
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array, ascending_set, gaps, group_of_each, run_starts, strongest
from wordprint.numerics.parallel import side_by_side
from wordprint.texts import Author, Roster, Text, texts_of

# A question takes a look-up in each segment, and an added text a merge of one.
BUCKETS, SEGMENTS = 128, 8
# A much larger canon has used nearly everything, so it is indexed by so many excerpts of so many words.
EXCERPTS, EXCERPT_WORDS = 40, 500
# Of the authors with whom a text shares passages, this many are taken whatever their style.
MOST_SOURCES = 10
# An author with this much say in what is usual for their amount of text has no peers to be measured against.
MOST_LEVERAGE = 0.2
# Features that more than this share of the authors use weigh next to nothing, and would take most of the time.
MOST_USERS = 0.5

# The vectorizer chooses its unmasked words from all the authors. These are fixed, and short words serve any language.
_KEPT = np.sort(ENGLISH_KEYS)


@dataclass(frozen=True, eq=False)
class AuthorIndex:
    options: MethodOptions
    segments: Sequence[Segment]
    places: Sequence[Array]  # of each segment's authors, among all

    @staticmethod
    def of(authors: Roster, options: MethodOptions, context: Context, field: str) -> "AuthorIndex":
        settings = options.leave_out_quotations, options.topic_blind, options.punctuation is False
        layout, segments = authors.once(_layout), list[Segment]()

        def merged(groups: Sequence[Roster], models: ModelCache) -> Segment:
            blocks = []
            for group in groups:
                build = partial(_block, group, options, field)
                blocks.append(models.fetch(key_of(group, "index", settings), texts_of(group), build))
                context.progress((len(segments) + len(blocks) / len(groups)) / len(layout))
            return Segment.of(blocks)

        for members, groups, _ in layout:
            segments.append(context.models.assemble(key_of(members, "segment", settings), partial(merged, groups)))
        return AuthorIndex(options, segments, [places for _, _, places in layout])

    def search(self, texts: Sequence[Text]) -> Shortlist:
        """The authors most like these texts, taken as one hand's, and those with whom they share passages."""
        marks = marked_by_form(texts, self.options)
        sources = self._set_aside_shared(marks)
        views = _views(self.options)
        by_view = [*side_by_side(lambda at: self._likeness(at, views[at].view.count(marks.own)), range(len(views)))]
        likeness = np.average(by_view, 0, [own.weight for own in views]).round(9)
        peerless = np.flatnonzero(np.vecdot(self._sizes, self._trend.T) > MOST_LEVERAGE)
        nearest = np.argsort(-likeness, kind="stable")[:SIZE]
        return Shortlist(likeness, ascending_set(np.concatenate([nearest, sources, peerless])))

    def _set_aside_shared(self, marks: Marks) -> Array:
        """Returns the authors who hold most of it. A cover sheet would otherwise fill the shortlist with its users."""
        prints = _fingerprints(marks)
        wanted, hashes, holders = ascending_set(prints.hashes), [], []
        for segment, places in zip(self.segments, self.places, strict=True):
            found, authors = segment.passages.holders(wanted)
            hashes.append(wanted[found])
            holders.append(places[authors])
        shared = prints.shared_with(Index.of(np.concatenate(hashes), np.concatenate(holders)))
        shared = shared[shared.long]
        marks.mark_words("recurring", shared.firsts, shared.ends)
        marks.settle()
        return strongest(np.bincount(shared.sources, shared.words), MOST_SOURCES)

    def _likeness(self, view: int, counts: Counts) -> Array:
        """The cosine, with idf² for each shared feature, less what is usual for an author with that much text."""
        codes, scores = ascending_set(_codes(counts)), np.zeros(len(self._sizes))
        tables = [segment.postings[view] for segment in self.segments]
        spans = [table.find(codes) for table in tables]
        users = np.sum([ends - starts for starts, ends in spans], axis=0)
        telling = np.flatnonzero((users > 0) & (users <= MOST_USERS * len(scores)))
        weights = np.log((len(scores) + 1) / (users[telling] + 0.5)) ** 2
        for table, places, (starts, ends) in zip(tables, self.places, spans, strict=True):
            scores[places] = table.sums(starts.take(telling), ends.take(telling), weights) / table.norms
        scores -= self._sizes @ (self._trend @ scores)
        return scores / (scores.std() + 1e-6)

    @cached_property
    def _sizes(self) -> Array:
        """Authors by the powers of their log words, up to the second."""
        words = np.empty(sum(map(len, self.places)))
        words[np.concatenate(self.places)] = np.log(np.concatenate([own.words for own in self.segments]))
        return np.vander(words - words.mean(), 3)

    @cached_property
    def _trend(self) -> Array:
        """Gives the regression's coefficients from scores. The penalty keeps it flat where all sizes are alike."""
        return np.linalg.solve(self._sizes.T @ self._sizes + np.diag([0.1, 0.1, 0]), self._sizes.T)


def _layout(authors: Roster) -> list[tuple[Roster, list[Roster], Array]]:
    """Of each segment: its authors, those of each of its blocks, and their places among all."""
    buckets, by_segment = defaultdict[int, list[int]](list), defaultdict[int, list[list[int]]](list)
    for place, name in enumerate(authors.names):
        buckets[zlib.crc32(name.encode(errors="replace")) % BUCKETS].append(place)
    for bucket, own in sorted(buckets.items()):
        by_segment[bucket % SEGMENTS] += [own[at : at + BLOCK_AUTHORS] for at in range(0, len(own), BLOCK_AUTHORS)]
    layout = []
    for blocks in by_segment.values():
        groups = [Roster(authors[place] for place in block) for block in blocks]
        layout.append((Roster(author for group in groups for author in group), groups, np.concatenate(blocks)))
    return layout


def _block(authors: Sequence[Author], options: MethodOptions, field: str) -> Block:
    # A text keeps its tokens, and those of everyone would take more room than the index.
    authors = [Author(author.name, [*map(copy, author.texts)]) for author in authors]
    known = Corpus.of(authors, options, compared=False).require_words(field)
    canons = _sampled(known.known.merged(known.edges[:-1]))
    tables = [own.view.count(canons) for own in _views(options)]
    entries = [ascending_set(_codes(own).repeat(gaps(own.edges)) | own.rows.astype(np.uint32)) for own in tables]
    features = np.array([np.bincount(own.rows, minlength=len(authors)) for own in tables])
    prints = _fingerprints(Marks(known.known))
    return Block(tuple(entries), features, canons.word_counts, Index.of(prints.hashes, known.owners[prints.rows]))


def _views(options: MethodOptions) -> list[WeightedView]:
    masked = [Runs(length, _KEPT, letters=SHORT_WORD) for length in (1, 2, 3)]
    wording = masked[:2] if options.topic_blind else [WORDS, Runs(2, shaped=False), Characters()]
    views = [WeightedView(view, 1) for view in (*wording, masked[2])]
    return views if options.punctuation is False else [*views, WeightedView(PUNCTUATION, 0.5)]


def _codes(counts: Counts) -> Array:
    """The top of each 44-bit key, as in an entry."""
    return (counts.keys >> np.uint64(12)).astype(np.uint32) & ~AUTHOR_BITS


def _sampled(canons: Passages) -> Passages:
    excerpts, authors = canons.split(EXCERPT_WORDS)
    counts = np.bincount(authors)
    chosen = np.flatnonzero(run_starts(group_of_each(counts, np.minimum(counts, EXCERPTS))))
    return excerpts.select(chosen).merged(np.flatnonzero(run_starts(authors[chosen])))


def _fingerprints(marks: Marks) -> Fingerprints:
    return Fingerprints.of(word_keys(marks.shapes), marks.own.word_edges, 4 if is_unspaced(marks.own) else 1)
