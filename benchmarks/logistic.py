"""Logistic regression on named inputs."""

from collections.abc import Mapping

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from wordprint.numerics.arrays import Array

PENALTY = 1e-5


def fit_logistic(inputs: Mapping[str, Array], outcomes: Array, weights: Array) -> dict[str, float]:
    table, shares = np.column_stack(list(inputs.values())).astype(float), weights / weights.sum()

    def loss(coefficients: Array) -> tuple[float, Array]:
        odds = table @ coefficients
        value = shares @ (np.logaddexp(0, odds) - outcomes * odds) + PENALTY * coefficients @ coefficients / 2
        return value, (shares * (expit(odds) - outcomes)) @ table + PENALTY * coefficients

    found = minimize(loss, np.zeros(len(inputs)), jac=True).x
    return dict(zip(inputs, found.round(3).tolist(), strict=True))
