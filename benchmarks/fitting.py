"""Fits the calibrator's weights to observed trials. Each corpus has the same say, and so has each size of line-up."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.optimize import minimize

from benchmarks.logistic import fit_logistic
from benchmarks.observing import HANDICAPS, Observed
from benchmarks.trials import OUTSIDER, STRANGER
from wordprint.calibration.calibrator import ALONE, Signs, Weights
from wordprint.calibration.likelihoods import LAPSE
from wordprint.calibration.ratios import signs_for
from wordprint.numerics.arrays import Array

# These inputs were chosen by the loss on corpora left out of the fit. Only one corpus has a change of genre, so what
# high_novelty does for it cannot be shown that way.
TEMPERATURE = (
    "constant", "writers", "length", "one_text", "height", "top_score", "spread", "likeness", "separation × few",
    "winners_size × few", "many_new_words × few", "high_novelty × few",
)  # fmt: skip
OUTSIDE = (
    "constant", "writers", "known_words", "one_text", "height", "top_score", "many_new_words", "divergence",
    "height × few", "height × one_text", "height × likeness", "height × high_novelty × few", "winners_size × few",
    "separation × writers",
)  # fmt: skip
# Scores take no part here: far from all the known texts they are high or low by accident.
STRANGE = "constant", "new_words", "divergence", "likeness"
# The published methods share fewer trials, and get fewer inputs.
OTHER_TEMPERATURE = (
    "constant", "writers", "length", "one_text", "height", "separation", "fair_margin", "unfair_win", "likeness × few",
)  # fmt: skip
OTHER_OUTSIDE = "constant", "height", "many_new_words", "divergence", "likeness × few"
ALONE_OUTSIDE = "constant", "likeness", "new_words", "divergence × several_texts"
VERIFICATION = "constant", "lineup_ratio", "score", "score × few", "only_text"

# A change of genre is the hard case that users bring, and one corpus alone has it.
GENRES_SAY = 2.5
SIZES = 6, 16
RIVAL_GROUPS, CLAIMS_A_TRIAL = 20, 6
PENALTY = 5e-5


def fit_family(family: str, observed: Sequence[Observed]) -> dict[str, Any]:
    if family == ALONE:
        return {"outsider": _outsider(observed, ALONE_OUTSIDE)}
    temperature, outside = (TEMPERATURE, OUTSIDE) if family == "ensemble" else (OTHER_TEMPERATURE, OTHER_OUTSIDE)
    fitted = {"inverse_temperature": _temperature(observed, temperature), "outsider": _outsider(observed, outside)}
    return fitted | ({"handicap": _handicap(observed)} if family == "ensemble" else {})


def _temperature(observed: Sequence[Observed], names: Sequence[str]) -> Weights:
    """By the log loss of the winner's confidence, which is the one that people act on."""
    cells = [(trial.corpus, np.digitize(len(trial.works), SIZES)) for trial in observed]
    says = [np.select([t.truth >= 0, t.truth == STRANGER], [1, 0.1]) / np.sqrt(len(t.truth)) for t in observed]
    totals: Counter[tuple[str, Any]] = Counter()
    for cell, say in zip(cells, says, strict=True):
        totals[cell] += say.sum()
    say = np.concatenate([say / totals[cell] for cell, say in zip(cells, says, strict=True)]) / len(totals)
    # A stranger's text is no evidence for anyone, so it is aimed at even chances.
    right = np.concatenate([np.where(t.truth == STRANGER, 1 / len(t.works), t.is_right) for t in observed])[say > 0]
    gaps, counts = (np.vstack(parts)[say > 0] for parts in zip(*(_gaps(t.signs) for t in observed), strict=True))
    table, say = np.column_stack(list(_columns([t.signs for t in observed], names).values()))[say > 0], say[say > 0]

    def loss(weights: Array) -> tuple[float, Array]:
        logits = np.exp((table @ weights).clip(-8, 4))[:, None] * gaps
        terms = counts * np.exp(logits)
        top = (1 - LAPSE) / terms.sum(axis=1)
        value = -say @ (right * np.log(top) + (1 - right) * np.log1p(-top))
        slopes = say * (right - top) / (1 - top) * np.vecdot(terms, logits) / terms.sum(axis=1)
        return value + PENALTY * weights @ weights, slopes @ table + 2 * PENALTY * weights

    found = minimize(loss, np.zeros(len(names)), jac=True).x
    return dict(zip(names, found.round(3).tolist(), strict=True))


def _gaps(signs: Signs) -> tuple[Array, Array]:
    """How far each writer stands behind the winner, and how many stand there: far ones are taken in groups."""
    behind, count = np.sort(signs.scores.max(axis=1, keepdims=True) - signs.scores, axis=1), signs.scores.shape[1]
    edges = np.unique(np.geomspace(1, count + 1, RIVAL_GROUPS if count > SIZES[1] else 100).round().astype(int)) - 1
    gaps, counts = np.zeros((2, len(behind), RIVAL_GROUPS))
    counts[:, : len(edges) - 1] = np.diff(edges)
    gaps[:, : len(edges) - 1] = -np.add.reduceat(behind, edges[:-1], axis=1) / np.diff(edges)
    return gaps, counts


def fit_stranger(observed: Sequence[Observed]) -> Weights:
    return _outsider(observed, STRANGE, STRANGER)


def _outsider(observed: Sequence[Observed], names: Sequence[str], kind: int = OUTSIDER) -> Weights:
    truths = [trial.truth for trial in observed]
    say = _balanced([trial.corpus for trial in observed], [t >= 0 for t in truths], [t == kind for t in truths])
    return fit_logistic(_columns([trial.signs for trial in observed], names), np.concatenate(truths) < 0, say)


def fit_verification(observed: Sequence[Observed], fitted: dict[str, Any]) -> Weights:
    """A few writers of each trial are in turn the one in question, and the rest their reference."""
    signs, corpora, same, other = [], [], [], []
    for trial in observed:
        likelihoods = trial.signs.log_likelihoods(fitted["ensemble"], fitted["stranger"])
        for author in range(min(len(trial.works), CLAIMS_A_TRIAL)):
            signs.append(signs_for(trial.signs, likelihoods, author, trial.works))
            corpora.append(trial.corpus)
            same.append(trial.truth == author)
            # Most other writers are not in the reference, so only every eighth text of those who are is taken.
            is_taken = (trial.truth >= 0) & (np.arange(len(trial.truth)) % 8 == 0)
            other.append((trial.truth == OUTSIDER) | (is_taken & ~same[-1]))
    return fit_logistic(_columns(signs, VERIFICATION), np.concatenate(same), _balanced(corpora, same, other))


def _balanced(corpora: Sequence[str], firsts: Sequence[Array], seconds: Sequence[Array]) -> Array:
    """Weights that are equal for both classes in every trial, so that a logistic's log odds are a likelihood ratio."""
    says = [
        np.sqrt(min(first.sum(), second.sum())) * (first / max(first.sum(), 1) + second / max(second.sum(), 1))
        for first, second in zip(firsts, seconds, strict=True)
    ]
    totals: Counter[str] = Counter()
    for corpus, say in zip(corpora, says, strict=True):
        totals[corpus] += say.sum() / (GENRES_SAY if corpus == "genres" else 1)
    weights = np.concatenate([say / (totals[corpus] or 1) for corpus, say in zip(corpora, says, strict=True)])
    return weights / weights.sum()


def _handicap(observed: Sequence[Observed]) -> float:
    """The one that makes the track record right on average. Among few, holding a work out also tilts the model."""
    errors = [
        (trial.records - trial.is_right)[:, usable].mean(axis=1)
        for trial in observed
        if len(trial.works) >= SIZES[0] and (usable := (trial.truth >= 0) & ~np.isnan(trial.records[0])).sum() >= 20
    ]
    return round(float(HANDICAPS[np.abs(np.mean(errors, axis=0)).argmin()]), 2)


def _columns(signs: Sequence[Signs], names: Sequence[str]) -> dict[str, Array]:
    return {name: np.concatenate([own.column(name) for own in signs]) for name in names}
