"""Measures that several benchmarks report."""

from scipy.stats import mannwhitneyu

from wordprint.numerics.arrays import Array


def auc(higher: Array, lower: Array) -> float:
    return float(mannwhitneyu(higher, lower).statistic / len(higher) / len(lower))
