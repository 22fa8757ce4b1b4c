"""The habits of each block of a text, measured against the text's own noise and with no list of any language."""

from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from wordprint.corpus.ngrams import ngram_hashes
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokens import ALL_CAPITALS, CAPITAL
from wordprint.numerics.arrays import MULTIPLIER, Array, distinct
from wordprint.segmentation.series import NOISE_BLOCKS, running_sums

BLOCK_WORDS = 100
TOKENS, PAIRS, TRIPLES, SHAPES = 400, 300, 200, 40
UNMASKED = 100
LONGEST_SHAPE = 12
FEWEST_BLOCKS_WITH_HABIT = 4
PUNCTUATION_WEIGHT = 2
# Dialogue and narration take turns within a few blocks, and move many habits at once.
REGISTER_DIRECTIONS, DIRECTIONS_REMOVED = 3, 2
REGISTER_BLOCKS = 2


@dataclass(frozen=True)
class Habits:
    scores: Array  # blocks by habits: centred, and scaled so that a sum over n blocks of one hand has variance near n
    weights: Array  # per habit, summing to 1
    register: Array  # blocks by the directions in which neighbours differ most

    @cached_property
    def sums(self) -> Array:
        return running_sums(self.scores)


def habits_of(blocks: Passages) -> Habits:
    counts, weights = _counts(blocks)
    scores = np.sqrt(counts, dtype=np.float32)
    scores -= scores.mean(axis=0)
    scores /= _noise(scores, 1)
    directions = main_directions(_steps(scores, REGISTER_BLOCKS), REGISTER_DIRECTIONS)
    register = scores @ directions
    scores -= register[:, :DIRECTIONS_REMOVED] @ directions[:, :DIRECTIONS_REMOVED].T
    scores /= _noise(scores, NOISE_BLOCKS)
    return Habits(scores, (weights / weights.sum()).astype(np.float32), register)


def held_out_likeness(habits: Habits, hands: Array) -> Array:
    """Blocks by hands (two or more, numbered from 0): how like each hand's profile in this text each block is."""
    members = (hands[:, None] == np.arange(hands.max() + 1)).astype(np.float32)
    sizes = members.sum(axis=0)
    shares = members / sizes
    profiles = habits.scores.T @ shares
    # Habits that part the hands no more than chance does count for less.
    apart = np.square(profiles) @ sizes / (len(sizes) - 1)
    weighted = habits.scores * (habits.weights * np.sqrt((apart + 1) / (apart + 8)))
    likeness = weighted @ profiles
    # A block gets no say in its own hand, and nor do its neighbours, which share its topic.
    likeness -= np.einsum("ij,ij->i", weighted, habits.scores)[:, None] * shares
    with_next = np.einsum("ij,ij->i", weighted[1:], habits.scores[:-1])[:, None]
    likeness[1:] -= with_next * shares[:-1]
    likeness[:-1] -= with_next * shares[1:]
    return likeness


def main_directions(rows: Array, count: int) -> Array:
    """The leading principal directions as columns, by subspace iteration, whose cost is linear in the text."""
    basis = rows[:: max(len(rows) // 8, 1)].T
    for _ in range(4):
        basis = np.linalg.qr(rows.T @ (rows @ basis))[0]
    return basis @ np.linalg.svd(rows @ basis, full_matrices=False)[2][:count].T


def _counts(blocks: Passages) -> tuple[Array, Array]:
    """Counts of the widest-spread tokens, runs of masked tokens and word shapes, and each one's weight."""
    tokens = blocks.tokens
    keys, is_mark = tokens.keys[tokens.ids], ~tokens.is_word
    token_counts, token_examples = _widest_spread(blocks, keys, TOKENS)
    masked = np.where(is_mark | np.isin(tokens.ids, tokens.ids[token_examples[:UNMASKED]]), keys, MULTIPLIER)
    starts, ends = tokens.lexicon_spans
    lengths = np.minimum(ends - starts, LONGEST_SHAPE)[tokens.ids]
    shapes = (lengths << 8 | tokens.flags & (CAPITAL | ALL_CAPITALS)).astype(np.uint64) * MULTIPLIER

    tables, marked = [token_counts], [is_mark[token_examples]]
    for items, n, size in ((masked, 2, PAIRS), (masked, 3, TRIPLES), (np.where(is_mark, keys, shapes), 1, SHAPES)):
        counts, examples = _widest_spread(blocks, ngram_hashes(items, n), size)
        tables.append(counts)
        marked.append(np.any([is_mark[examples + step] for step in range(n)], axis=0))
    counts = np.hstack(tables)
    return counts, np.sqrt((counts > 0).mean(axis=0)) * np.where(np.concatenate(marked), PUNCTUATION_WEIGHT, 1)


def _widest_spread(blocks: Passages, keys: Array, size: int) -> tuple[Array, Array]:
    """Blocks by the keys found in most blocks, and a position of each. keys[i] starts at token i."""
    examples, ids = distinct(keys)
    cells, counts = np.unique(ids * np.int64(len(blocks)) + blocks.rows[: len(ids)], return_counts=True)
    ids, rows = np.divmod(cells, len(blocks))
    spread = np.bincount(ids)
    chosen = np.argsort(-spread, kind="stable")[:size]
    chosen = chosen[spread[chosen] >= FEWEST_BLOCKS_WITH_HABIT]
    columns = np.full(len(examples), -1)
    columns[chosen] = np.arange(len(chosen))
    table = np.zeros((len(blocks), len(chosen) + 1), np.float32)
    table[rows, columns[ids]] = counts
    return table[:, :-1], examples[chosen]


def _steps(scores: Array, width: int) -> Array:
    """Differences between adjoining windows. Few of them span a change of hand, so they show one hand's noise."""
    count = len(scores) - width + 1
    windows = reduce(np.add, (scores[shift : shift + count] for shift in range(width)))
    return (windows[width:] - windows[:-width]) / np.float32(np.sqrt(2 * width))


def _noise(scores: Array, width: int) -> Array:
    """Infinite for a habit that never varies, so that it counts for nothing."""
    noise = np.sqrt(np.square(_steps(scores, width)).mean(axis=0))
    return np.where(noise > 1e-3, noise, np.inf)
