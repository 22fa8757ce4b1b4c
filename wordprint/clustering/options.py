"""The options of a clustering."""

from dataclasses import dataclass

from wordprint.options import Options, option


@dataclass(frozen=True, kw_only=True)
class ClusteringOptions(Options):
    min_confidence: float = option(
        0.4, "Texts are grouped while the mean confidence of the links between them is this high.", low=0.01, high=1
    )
    max_links: int | None = option(
        None, "How many of the best links to list. Ten for each text, and at least 1,000.", low=0, high=200_000
    )
