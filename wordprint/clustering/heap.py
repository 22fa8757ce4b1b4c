"""Sorts texts into the items to compare: lone texts and accounts, without copies, and then the reference's texts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.clustering.links import FEWEST_WORDS
from wordprint.clustering.result import CopiedPair, Status
from wordprint.corpus.language import COMMON_WORDS, Language
from wordprint.corpus.passages import Passages
from wordprint.corpus.preparer import LARGE_SHARE
from wordprint.corpus.preparing import Prepared, prepare_together
from wordprint.corpus.recurring import MANY_WORDS
from wordprint.corpus.word_lists import most_shared
from wordprint.numerics.arrays import Array
from wordprint.options import Options
from wordprint.texts import Text

# Among thousands of texts, some lists and terse notes have few of the language's commonest words by chance.
LENIENCY = 0.6


@dataclass(frozen=True, eq=False)
class Heap:
    prepared: Prepared  # a row for each text, then for each of the reference's
    items: Array  # per text: its item, in an order set by content, so that no answer depends on the one given
    statuses: list[Status]
    copies: tuple[CopiedPair, ...]
    passages: Passages  # one for each item, then for each of the reference's texts

    @staticmethod
    def of(texts: Sequence[Text], reference: Sequence[Text], options: Options) -> "Heap":
        prepared, count = prepare_together([*texts, *reference], options), len(texts)
        assert prepared.common
        by_content = sorted(range(count), key=lambda row: texts[row].sha256)
        numbers: dict[str | int, int] = {}
        items = np.arange(count + len(reference))
        items[by_content] = [numbers.setdefault(texts[row].author or row, len(numbers)) for row in by_content]
        items[count:] += len(numbers) - count
        order = np.array([*by_content, *range(count, len(items))])

        own, copies = prepared.passages, _copies(prepared, count)
        copied = _repeats(prepared.common.groups, items, order)
        has_words = np.bincount(items, own.word_counts * ~copied)[items] >= FEWEST_WORDS
        copied[[row for pair in copies for row in pair.texts if not has_words[row]]] = True
        foreign = _language(own).is_other(own)
        statuses = np.select([copied, foreign, ~has_words], ["copy", "other_language", "too_short"], "judged")

        rows = order[np.argsort(items[order], kind="stable")]
        rows = rows[statuses[rows] == "judged"]
        passages = own.select(rows).merged(items[rows].searchsorted(np.arange(items.max() + 1)))
        return Heap(prepared, items[:count], statuses[:count].tolist(), copies, passages)

    @property
    def item_count(self) -> int:
        return int(self.items.max()) + 1


def _language(texts: Passages) -> Language:
    """That of most texts: each has one vote, so the commonest words of a minority's language stay off the list."""
    tokens, types = texts.tokens, most_shared(texts, np.arange(len(texts)))[:COMMON_WORDS]
    rate = LENIENCY * tokens.type_counts[types].sum() / max(tokens.word_count, 1)
    # A longer list would take in that language, so the common words are the familiar ones too.
    return Language(tokens.keys[types], np.full(2, rate))


def _repeats(groups: Array, items: Array, order: Array) -> Array:
    """The near-copies to leave out. One of each set stays, unless an account may have taken it from another."""
    repeats = np.ones(len(items), bool)
    repeats[order[np.unique(groups[order], return_index=True)[1]]] = False
    shared = np.bincount(groups, items != items[groups]) > 0
    in_account = np.bincount(groups, np.bincount(items)[items] > 1) > 0
    return repeats | (shared & in_account)[groups]


def _copies(prepared: Prepared, count: int) -> tuple[CopiedPair, ...]:
    assert prepared.common
    overlaps, lengths = prepared.common.overlaps, prepared.words.tolist()
    shared: dict[tuple[int, int], int] = {}
    for text, other, words in zip(
        *(own.tolist() for own in (overlaps.texts, overlaps.others, overlaps.words)), strict=True
    ):
        shared[text, other] = shared.get((text, other), 0) + words
    # Overlaps are followed to a few texts only, so in a large set of near-copies some have none with the first.
    for row, first in enumerate(prepared.common.groups[:count].tolist()):
        if row != first:
            shared.setdefault((row, first), int(prepared.passages.word_counts[row]))
    found = {}
    for pair, words in sorted(shared.items(), key=lambda item: item[1]):
        first, second = sorted(pair)
        share = min(words / max(min(lengths[first], lengths[second]), 1), 1)
        if second < count and (words >= MANY_WORDS or share >= LARGE_SHARE):
            found[first, second] = CopiedPair((first, second), words, round(share, 4))
    return tuple(sorted(found.values(), key=lambda pair: (-pair.share, pair.texts)))
