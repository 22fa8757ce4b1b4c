"""Groups texts by hand, and gathers the result."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

import numpy as np

from wordprint.clustering.groups import best_pairs, groups_of
from wordprint.clustering.heap import Heap
from wordprint.clustering.links import FEWEST_PASSAGES, FEWEST_WORDS, pair_confidences
from wordprint.clustering.options import ClusteringOptions
from wordprint.clustering.result import Cluster, ClusteredText, Clustering, Link, Status
from wordprint.context import Context
from wordprint.errors import InputError, limit_size
from wordprint.numerics.arrays import Array
from wordprint.provenance import provenance_of
from wordprint.results import Notice
from wordprint.texts import Author, Text, in_fixed_order

# Memory grows with the square of the items.
MOST_ITEMS = 10_000
MOST_REFERENCE_TEXTS = 300
LINKS_A_TEXT, FEWEST_LINKS = 10, 1_000
# Under this many items, no link can stand far enough from the rest to be sure.
SMALL_HEAP = 15

_LEFT_OUT: dict[Status, str] = {
    "too_short": f"have under {FEWEST_WORDS} words of their own, and were not judged.",
    "other_language": "seem to be in another language than the rest, and were not judged. Cluster each language apart.",
}


def cluster(
    texts: Sequence[Text],
    reference: Sequence[Author] = (),
    options: ClusteringOptions | None = None,
    context: Context | None = None,
) -> Clustering:
    """Which texts are by one hand. Texts that share an `author` are one account, and stay together."""
    options, context = options or ClusteringOptions(), context or Context()
    if not texts:
        raise InputError("There are no texts; give those to be grouped.", field="texts")
    limit_size(len({text.author or row for row, text in enumerate(texts)}), MOST_ITEMS, "The number of texts", "texts")
    reference = in_fixed_order(reference, 0, "reference")
    in_turns = chain.from_iterable(zip_longest(*(author.texts for author in reference)))
    heap = Heap.of(texts, list(islice(filter(None, in_turns), MOST_REFERENCE_TEXTS)), options)
    context.progress(0.2)
    confidences = pair_confidences(heap.passages, heap.item_count, context.part(0.2, 0.95))

    clusters = _clusters(confidences, heap.items, options.min_confidence)
    places = {row: place for place, each in enumerate(clusters) for row in each.texts}
    most_links = max(LINKS_A_TEXT * len(texts), FEWEST_LINKS) if options.max_links is None else options.max_links
    words, own_words = heap.prepared.words.tolist(), heap.prepared.passages.word_counts.tolist()
    digests = {text.sha256 for text in texts}
    context.progress(1)
    return Clustering(
        hands=len({places[row] for row, status in enumerate(heap.statuses) if status == "judged"}),
        clusters=clusters,
        links=_links(confidences, heap.items, most_links),
        copies=heap.copies,
        texts=tuple(
            ClusteredText(
                text.title,
                text.author,
                text.metadata,
                words[row],
                own_words[row] * (status == "judged"),
                status,
                places[row],
            )
            for row, (text, status) in enumerate(zip(texts, heap.statuses, strict=True))
        ),
        warnings=tuple(_warnings(heap)),
        preparation=tuple(entry for entry in heap.prepared.report() if entry.sha256 in digests),
        provenance=provenance_of(options, texts, reference),
    )


def _clusters(confidences: Array, items: Array, least: float) -> tuple[Cluster, ...]:
    """The surest first, and then lone texts and accounts in the order given."""
    groups, clusters = groups_of(confidences, least)[items], []
    for rows in np.split(np.argsort(groups, kind="stable"), np.bincount(groups).cumsum()[:-1]):
        own = np.unique(items[rows])
        pairs = len(own) * (len(own) - 1)
        mean = round(float(confidences[np.ix_(own, own)].sum() / pairs), 4) if pairs else None
        clusters.append(Cluster(tuple(rows.tolist()), mean))
    return tuple(sorted(clusters, key=lambda each: (-(each.confidence or 0), each.texts)))


def _links(confidences: Array, items: Array, most: int) -> tuple[Link, ...]:
    first_texts, pairs = np.unique(items, return_index=True)[1], best_pairs(confidences, most)
    lower, higher = np.sort(first_texts[np.array(pairs)], axis=0).tolist()
    values = confidences[pairs].astype(float).round(4).tolist()
    return tuple(map(Link, zip(lower, higher, strict=True), values))


def _warnings(heap: Heap) -> Iterator[Notice]:
    compared = np.count_nonzero(heap.passages.word_counts >= FEWEST_WORDS)
    remedy = "Add texts, or give other writers of the same kind as reference."
    if heap.item_count == 1 < len(heap.items):
        yield Notice(
            "one_author", "All the texts have one author, so they are one account. Leave it out to group them."
        )
    elif compared < FEWEST_PASSAGES:
        message = (
            f"Nothing was linked: it takes {FEWEST_PASSAGES} texts or accounts to see how writers differ. {remedy}"
        )
        yield Notice("small_heap", message)
    elif compared < SMALL_HEAP:
        yield Notice("small_heap", f"Among only {compared} texts or accounts, few links can be sure. {remedy}")
    for status, said in _LEFT_OUT.items():
        if count := heap.statuses.count(status):
            yield Notice(status, f"{count:,} of the texts {said}")
