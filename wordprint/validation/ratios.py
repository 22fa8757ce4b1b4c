"""How good a set of likelihood ratios is, in the measures of forensic science."""

import numpy as np
from scipy.special import entr, xlogy

from wordprint.numerics.arrays import Array
from wordprint.validation.intervals import Cases, percentile_interval, rate, share_interval
from wordprint.validation.result import Estimate, RatioErrors, TippettPoint

TIPPETT_STEPS_A_DECADE = 20


def ratio_errors(log10_ratios: Array, cases: Cases) -> RatioErrors:
    """Both the same-writer and the different-writer cases must be by two writers or more."""
    same = cases.writers == cases.targets
    levels, places = np.unique(log10_ratios, return_inverse=True)

    def measured(weights: Array) -> tuple[float, float, float]:
        shares = [np.bincount(places, weights * side, len(levels)) / (weights @ side) for side in (same, ~same)]
        return cllr(levels, *shares), *after_best_calibration(*shares)

    cost, least_cost, equal = measured(np.ones(len(same)))
    resampled = np.array([measured(weights) for weights in cases.resampled() if weights @ same and weights @ ~same])
    scarcer = min(cases[same], cases[~same], key=lambda side: side.writer_count)
    costs = percentile_interval(cost, resampled[:, 0], scarcer.writer_count)
    least_costs = percentile_interval(least_cost, resampled[:, 1], scarcer.writer_count)
    equal_rates = Estimate(equal, *share_interval(equal, float(resampled[:, 2].var()), scarcer))
    if not equal:
        # No resample of a faultless record has a fault. But the least cost is at most Cllr, and at most that of a
        # mere yes or no at the equal error rate, which is its binary entropy.
        worst = min(equal_rates.high, 0.5)
        least_costs = Estimate(0.0, 0.0, min(costs.high, float((entr(worst) + entr(1 - worst)) / np.log(2))))
    return RatioErrors(
        cllr=costs,
        cllr_min=least_costs,
        equal_error_rate=equal_rates,
        misleading_against_author=rate(log10_ratios[same] < 0, cases[same]),
        misleading_for_author=rate(log10_ratios[~same] > 0, cases[~same]),
        tippett=tippett(log10_ratios[same], log10_ratios[~same]),
    )


def cllr(log10_ratios: Array, same: Array, different: Array) -> float:
    """½ [Σ same · log₂(1 + 1/LR) + Σ different · log₂(1 + LR)], with each kind's share of its cases at each ratio."""
    bits = log10_ratios * np.log2(10)
    return float(same @ np.logaddexp2(0, -bits) + different @ np.logaddexp2(0, bits)) / 2


def after_best_calibration(same: Array, different: Array) -> tuple[float, float]:
    """The least Cllr, and the equal error rate, from each kind's share of its cases at each ratio in rising order.

    Pooling adjacent violators gives the best monotone recalibration, and its pools' edges are the corners of the ROC's
    convex hull (Brümmer and du Preez 2006). The equal error rate is where that hull crosses the diagonal.
    """
    seen = same + different > 0
    same, different = same[seen], different[seen]
    # It takes longer to load than a small attribution takes to run.
    from scipy.optimize import isotonic_regression

    firsts = isotonic_regression(same / (same + different), weights=same + different).blocks[:-1]
    same, different = np.add.reduceat(same, firsts), np.add.reduceat(different, firsts)
    nats = -sum(xlogy(side, side / (same + different)).sum() for side in (same, different))
    misses, false_alarms = np.append(0, same.cumsum()), 1 - np.append(0, different.cumsum())
    # Rounding drops the dust of the sums, so that a faultless record gives exactly 0.
    return abs(float(nats / (2 * np.log(2)))), abs(round(float(np.interp(0, misses - false_alarms, misses)), 12))


def tippett(same: Array, different: Array) -> tuple[TippettPoint, ...]:
    steps = np.floor(np.concatenate([same, different]) * TIPPETT_STEPS_A_DECADE)
    return tuple(
        TippettPoint(
            step / TIPPETT_STEPS_A_DECADE, *(float((side >= step).mean()) for side in np.split(steps, [len(same)]))
        )
        for step in range(int(steps.min()), int(steps.max()) + 2)
    )
