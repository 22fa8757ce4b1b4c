"""Puts the authors' scores on one scale, so that none attracts texts by the size or the sameness of their canon.

It is the Gaussian back end of language recognition, shrunk toward doing nothing: if out-of-fold scores s have the mean
level + lead·e_a under author a, and the covariance Σ, then Σ⁻¹(s − level − lead/2) ranks the authors by likelihood.
"""

from dataclasses import dataclass

import numpy as np

from wordprint.features.rows import Rows
from wordprint.methods.base import mean_of_others
from wordprint.methods.ridge import Ridge
from wordprint.numerics.arrays import Array
from wordprint.numerics.groups import sum_by

# In place of a half: a lead is measured on few works, and is smaller on a new subject.
LEAD_SHARE = 0.18
# Added to the diagonal of Σ, which averages 1.
SHRINKAGE = 2
# Covariances between authors count by half where there are this many works an author.
WORKS_FOR_COVARIANCE = 10
# Within this of the mean, in the logarithm of their words, canons need no more than Σ to even their spreads.
LIKE_SIZES = 0.4
# Among more authors no canon can draw much, and evening their spreads costs accuracy, so it fades.
MANY_AUTHORS = 50


@dataclass(frozen=True, eq=False)
class Normalisation:
    offset: Array
    mixing: Array

    @staticmethod
    def of(rows: Rows, ridge: Ridge, out_of_fold: Array, has_one_text: Array) -> "Normalisation":
        """The parts of an only text are alike for being one text, so they are taken to show no lead."""
        count, level = rows.author_count, mean_of_others(out_of_fold, rows.authors)
        own = out_of_fold[np.arange(len(out_of_fold)), rows.authors]
        lead = (np.bincount(rows.authors, own) / np.bincount(rows.authors) - level) * ~has_one_text
        # Among few authors, holding a work out tilts the model too far for those scores to show the level.
        level += (_expected_level(rows, ridge, has_one_text) - level) / (count - 1)

        targets = ridge.targets
        residuals = out_of_fold - targets * (out_of_fold * targets).sum() / (targets**2).sum()
        residuals -= residuals.mean(axis=0)
        covariance = residuals.T @ residuals
        covariance /= covariance.diagonal().mean() + 1e-12
        works, variances = len(rows.work_authors), covariance.diagonal().copy()
        covariance *= works / (works + WORKS_FOR_COVARIANCE * count)
        covariance[np.diag_indices(count)] = variances + SHRINKAGE
        mixing = _centring(np.linalg.inv(covariance) * (1 + SHRINKAGE))
        # Two authors' scores mirror each other, so they have one spread.
        mixing = _centring(mixing / _spread_by_size(rows, out_of_fold)) if count > 2 else mixing
        return Normalisation(level + LEAD_SHARE * lead, mixing)

    def __call__(self, scores: Array) -> Array:
        return (scores - self.offset) @ self.mixing


def _centring(mixing: Array) -> Array:
    """So that the scores it gives sum to 0."""
    return mixing - mixing.mean(axis=1, keepdims=True)


def _spread_by_size(rows: Rows, out_of_fold: Array) -> Array:
    """A large canon's scores vary more. This part of their spread is no chance, so it is not shrunk."""
    deviations = out_of_fold - mean_of_others(out_of_fold, rows.authors)
    log_spreads = np.log(mean_of_others(deviations**2, rows.authors) + 1e-12) / 2
    sizes = np.log(np.bincount(rows.authors, rows.words))
    sizes -= sizes.mean()
    sizes -= sizes.clip(-LIKE_SIZES, LIKE_SIZES)
    log_spreads -= log_spreads.mean()
    return np.exp(sizes * (sizes @ log_spreads) / (sizes @ sizes + 0.1) * min(MANY_AUTHORS / len(sizes), 1))


def _expected_level(rows: Rows, ridge: Ridge, has_one_text: Array) -> Array:
    """Each author's score for a new text of another's, which is as like a row as that writer's other works are."""
    places, authors = np.arange(len(rows.works)), np.arange(rows.author_count)
    by_work = sum_by(rows.works, ridge.kernel * rows.words.astype(np.float32)[:, None])
    totals = sum_by(rows.work_authors, by_work)
    words = np.tile(np.bincount(rows.authors, rows.words)[:, None], len(places))
    totals[rows.authors, places] -= by_work[rows.works, places]
    words[rows.authors, places] -= np.bincount(rows.works, rows.words)[rows.works]
    kernel = totals / np.maximum(words, 1)
    scores = (kernel + ridge.constant) @ ridge.duals
    level = mean_of_others(scores, authors)
    # Scores sum to 0, so the lead that an only text does not show goes to the other authors.
    excess = (scores.diagonal() - level) * has_one_text / rows.author_count
    return level + (excess.sum() - excess) / (rows.author_count - 1)
