"""Which authors cannot be told apart."""

from collections import Counter
from collections.abc import Iterable, Mapping

# Authors count as not told apart if the choice between them is right less often than this; a coin gives 0.5.
TOLD_APART = 0.7
# A pair's errors say so only if they are this many, and this share of its excerpts.
FEWEST_MIX_UPS, LEAST_MIXED_SHARE = 3, 0.15


def mixed_pairs(confusions: Iterable[Mapping[tuple[str, str], int]]) -> dict[frozenset[str], float]:
    """The pairs that are not told apart even at their greatest length, and the accuracy between each.

    `confusions` count the excerpts of each author that went to each, at rising lengths.
    """
    pairs: dict[frozenset[str], float] = {}
    for cases in map(Counter, confusions):
        totals: Counter[str] = Counter()
        for (author, _), amount in cases.items():
            totals[author] += amount
        pairs = {pair: share for pair, share in pairs.items() if not pair <= totals.keys()}
        for one, other in (pair for pair in cases if pair[0] != pair[1] and pair[1] in totals):
            ways = [(cases[a, a], cases[a, b]) for a, b in ((one, other), (other, one))]
            share = sum(right / (right + wrong) if right + wrong else 0.5 for right, wrong in ways) / 2
            least = max(FEWEST_MIX_UPS, LEAST_MIXED_SHARE * (totals[one] + totals[other]))
            if share < TOLD_APART and sum(wrong for _, wrong in ways) >= least:
                pairs[frozenset((one, other))] = share
    return pairs
