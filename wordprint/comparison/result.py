"""What a comparison returns."""

from dataclasses import dataclass
from typing import Any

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
    words: int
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
