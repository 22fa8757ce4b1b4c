"""What a comparison returns."""

import csv
import io
from dataclasses import dataclass
from typing import Any

from wordprint.features.grams import SPACE
from wordprint.provenance import Provenance
from wordprint.results import Notice, PreparedText
from wordprint.view import Result


@dataclass(frozen=True)
class Entropy:
    """WAN entropy to an author in centinats. `relative` is below 0 if the author is nearer than the pool."""

    author: str
    centinats: float
    relative: float


@dataclass(frozen=True)
class ComparedText:
    """`author` is None for a questioned text. `frequencies` are percentages, one for each counted word."""

    label: str
    author: str | None
    title: str | None
    metadata: Any
    words: int | None
    frequencies: tuple[float, ...]
    coordinates: tuple[float, ...]
    entropy_to_pool: float | None
    entropies: tuple[Entropy, ...]


@dataclass(frozen=True)
class Component:
    """A principal component: its share of the variance, and each counted word's correlation with it."""

    explained_variance: float
    loadings: tuple[float, ...]


@dataclass(frozen=True)
class Branch:
    """A child below the number of labels is that label; child `len(labels) + i` is branch i."""

    children: tuple[int, ...]
    height: float
    support: float | None


@dataclass(frozen=True)
class Tree:
    """Children come before their parents, so the last branch is the root."""

    branches: tuple[Branch, ...]
    newick: str


@dataclass(frozen=True)
class Neighbours:
    """One label's nearest other label by each measure."""

    label: str
    nearest: dict[str, str]
    measures_agree: bool


@dataclass(frozen=True)
class FeatureStep:
    """Nearest neighbours on the first `features` words, as shares of the labels.

    `agreement`: all word measures choose the same one. `changed`: a measure's choice is not its choice on all the
    words. `same_author`: a known text's choice is by its own author (empty where no author has two texts).
    """

    features: int
    agreement: float
    changed: dict[str, float]
    same_author: dict[str, float]


@dataclass(frozen=True)
class Distances:
    """Among texts, or among authors. `matrices` are by measure, from row to column, and empty for many labels."""

    labels: tuple[str, ...]
    matrices: dict[str, tuple[tuple[float, ...], ...]]
    neighbours: tuple[Neighbours, ...]
    by_features: tuple[FeatureStep, ...]
    cluster_tree: Tree
    consensus_tree: Tree


@dataclass(frozen=True)
class Comparison(Result):
    """`between_authors` has a label for each candidate and each questioned text. A warning explains a None."""

    words: tuple[str, ...]
    texts: tuple[ComparedText, ...]
    components: tuple[Component, ...]
    between_texts: Distances | None
    between_authors: Distances | None
    warnings: tuple[Notice, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance

    def stylo_table(self) -> str:
        """The frequencies as a table_with_frequencies.txt, which stylo(frequencies = FILE) reads."""
        words, out = self.words, io.StringIO()
        if self.provenance.options.get("unit") == "characters":
            words = tuple(" ".join(word.replace(SPACE, " ")) for word in words)
        # R's write.table: the header has no cell above the words, and a quote within quotes follows a backslash.
        table = csv.writer(
            out, delimiter=" ", quoting=csv.QUOTE_NONNUMERIC, doublequote=False, escapechar="\\", lineterminator="\n"
        )
        table.writerow(map(_stylo_name, self.texts))
        table.writerows(zip(words, *(text.frequencies for text in self.texts), strict=True))
        return out.getvalue()


def _stylo_name(text: ComparedText) -> str:
    """stylo takes all up to the first underscore for the author."""
    author, name = text.author, text.label
    if author is not None and name.startswith(f"{author}: "):
        name = author.replace("_", "-") + "_" + name.removeprefix(f"{author}: ")
    return " ".join(name.split())
