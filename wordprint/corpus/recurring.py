"""What a set of texts has in common: near-copies, which stay, and recurring passages, which are set aside."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from wordprint.corpus.fingerprints import Fingerprints, Index, word_keys
from wordprint.corpus.lines import Lines
from wordprint.corpus.marks import Marks
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import AFTER_SPACE
from wordprint.numerics.arrays import Array

# Two texts are near-copies if each has this share of its words in the other.
NEARLY_ALL = 0.8
# A passage of this length is more than paperwork as a rule: it is reused or copied writing.
MANY_WORDS = 200
# An unspaced script with fewer types than this is an alphabet, such as Thai, whose words take more characters.
LARGEST_ALPHABET = 300


@dataclass(frozen=True, eq=False)
class Overlaps:
    """The passages that texts share: the text of each, another that holds it, its words, and its offsets."""

    texts: Array
    others: Array
    words: Array
    starts: Array
    ends: Array


@dataclass(frozen=True, eq=False)
class Holdings:
    """What a set of texts holds, for other texts to be checked against."""

    passages: Index
    recurring: Index  # the part of `passages` that was set aside
    lines: Index
    scale: int


@dataclass(frozen=True, eq=False)
class Common:
    groups: Array  # per text: the first of its near-copies
    overlaps: Overlaps
    holdings: Holdings


def is_unspaced(texts: Passages) -> bool:
    """Whether the script is written without spaces, so that its "words" are single characters."""
    tokens = texts.tokens
    return int(np.count_nonzero(tokens.is_word & (tokens.flags & AFTER_SPACE > 0))) < tokens.word_count / 3


def set_aside_recurring(marks: Marks, owners: Array, questioned: Array | None = None) -> Common:
    """`owners` are the texts' authors. What a `questioned` text copies, or is copied from it, stays."""
    words = marks.own.word_counts
    common = _one_pass(marks, owners, questioned)
    # Short mails with one long disclaimer pass for near-copies until it is gone.
    grouped = np.bincount(common.groups)[common.groups] > 1
    if (marks.own.word_counts < NEARLY_ALL * words)[grouped].any():
        return Common(_one_pass(marks, owners, questioned).groups, common.overlaps, common.holdings)
    return common


def _one_pass(marks: Marks, owners: Array, questioned: Array | None) -> Common:
    own, keys = marks.own, word_keys(marks.shapes)
    scale = (2 if len(own.tokens.keys) > LARGEST_ALPHABET else 4) if is_unspaced(own) else 1
    prints, lines = Fingerprints.of(keys, own.word_edges, scale), Lines.of(marks.shapes, keys, scale)
    index, line_index = Index.of(prints.hashes, prints.rows), lines.index()
    shared, words = prints.shared_with(index.shared(), own=True), own.word_counts

    pairs, which = np.unique(shared.rows * len(own) + shared.sources, return_inverse=True)
    (rows, sources), common_words = np.divmod(pairs, max(len(own), 1)), np.bincount(which, shared.words)
    near = common_words >= NEARLY_ALL * np.maximum(words[rows], words[sources])
    kin = groups = joined(rows[near], sources[near], len(own))
    if questioned is not None:
        copied = (questioned[rows] | questioned[sources]) & (
            common_words >= np.minimum(NEARLY_ALL * words[rows], MANY_WORDS * scale)
        )
        kin = joined(rows[near | copied], sources[near | copied], len(own))

    shared = shared[shared.long]
    rank = np.argsort(np.argsort(-words, kind="stable"))
    # What an author reuses at length is still theirs, and counts once, in the longest text.
    stays = (shared.words >= MANY_WORDS * scale) & (owners[shared.rows] == owners[shared.sources])
    stays &= rank[shared.rows] < rank[shared.sources]
    recurring = shared[(kin[shared.rows] != kin[shared.sources]) & ~stays]
    covered = recurring.covering(len(keys))
    # An author who has nothing else keeps it: a questioned text still loses what it shares with them.
    left = np.bincount(owners, words - np.diff(np.flatnonzero(covered).searchsorted(own.word_edges)))
    if questioned is not None:
        recurring = recurring[left[owners[recurring.rows]] > 0]
    marks.mark_words("recurring", recurring.firsts, recurring.ends)
    marks.mark_words(
        "recurring", *lines.recurring(line_index.shared(), covered, shared[stays].covering(len(keys)), kin)
    )
    marks.settle()

    starts = own.tokens.starts[own.word_positions[shared.firsts]]
    ends = own.tokens.ends[own.word_positions[shared.ends - 1]]
    gone = covered[prints.words]
    holdings = Holdings(index, Index.of(prints.hashes[gone], prints.rows[gone] * 0), line_index, scale)
    return Common(groups, Overlaps(shared.rows, shared.sources, shared.words, starts, ends), holdings)


def joined(rows: Array, others: Array, count: int) -> Array:
    """For each of so many items, the first that these pairs join it to."""
    if not len(rows):
        return np.arange(count)
    _, labels = connected_components(sparse.csr_array((np.ones(len(rows)), (rows, others)), (count, count)), False)
    return np.unique(labels, return_index=True)[1][labels]
