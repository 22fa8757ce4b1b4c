"""Which of some unnamed texts are by one hand."""

from wordprint.clustering.analysis import cluster
from wordprint.clustering.options import ClusteringOptions
from wordprint.clustering.result import Clustering

__all__ = ["Clustering", "ClusteringOptions", "cluster"]
