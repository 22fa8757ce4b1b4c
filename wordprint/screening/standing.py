"""How far each submission stands out toward its claimed author, once the assignment's pull is taken away."""

from dataclasses import dataclass

import numpy as np

from wordprint.calibration.calibrator import Calibrator
from wordprint.numerics.arrays import Array

# Scores are in units of their out-of-fold noise. One above this may show who wrote the text, and not the assignment.
HIGHEST_PULL = 3
# An assignment's pull is shrunk as if this many more submissions showed none.
NO_PULL = 3
# In degrees of freedom: the say of the out-of-fold noise in the batch's, and of the batch's in one submission's.
KNOWN_NOISE, BATCH_NOISE = 5, 30
# At these numbers of words, a text and a canon give half of what any amount would.
HALF_TEXT, HALF_CANON = 1000, 2000
# Beyond this, in logarithms, the trials hold too few cohorts to say that the leads spread further.
WIDEST_SEPARATION = 1.3
# The scores only say who is nearest. A text also loses this much for each standard deviation, up to a limit, by which
# it is newer to its author than the batch's usual text. Novelties usually have the last deviation.
NOVELTY_WEIGHT, MOST_NOVEL, NOVELTIES_VARY = 0.4, 3, 0.35


@dataclass(frozen=True, eq=False)
class Standing:
    """Standard scores, submissions by authors. For a writer who is not the text's, they are about N(0, 1)."""

    scores: Array
    claimed: Array
    own: Array  # each submission's for its claimed author, less what its novelty costs
    inputs: dict[str, Array]  # of the lead to expect of each submission
    class_inputs: dict[str, float]  # of how much the leads will differ

    @staticmethod
    def of(scores: Array, claimed: Array, words: Array, novelty: Array, calibrator: Calibrator) -> "Standing":
        """It takes three authors or more. `novelty` is each text's to its claimed author."""
        yardstick, (count, authors) = calibrator.yardstick, scores.shape
        noise, is_rival = yardstick.at(yardstick.noise, words), claimed[:, None] != np.arange(authors)
        scores = _less_rivals(scores / noise[:, None], is_rival)
        # Each author's mean score for the other students' submissions.
        pulls = np.minimum(scores, HIGHEST_PULL) * is_rival
        pulls = (pulls.sum(axis=0) - pulls) / (is_rival.sum(axis=0) - is_rival + NO_PULL)
        rest = _less_rivals(scores - pulls, is_rival)

        before, squares = (np.sum(np.square(own) * is_rival, axis=1) for own in (scores, rest))
        batch = (squares.sum() + KNOWN_NOISE) / (count * (authors - 2) + KNOWN_NOISE)
        variances = (squares + BATCH_NOISE * batch) / (authors - 2 + BATCH_NOISE) * authors / (authors - 1)

        separation = yardstick.separation(words)
        length, known = np.log(words / (words + HALF_TEXT)), np.log(calibrator.words / (calibrator.words + HALF_CANON))
        only_text = calibrator.works == 1
        inputs = {
            "constant": 1.0,
            "separation": separation.mean(),
            "few": 1 / authors,
            "novelty": np.median(novelty).clip(-0.5, 1.5),
            "length": length,
            "known_words": known[claimed],
            "class_known_words": known.mean(),
            "only_text": only_text[claimed],
        }
        class_inputs = {
            "constant": 1.0,
            "separation": min(separation.mean(), WIDEST_SEPARATION),
            # The share of the noise that one assignment explains. Where each has a subject of their own, it is none.
            "assignment": max(1 - (squares.sum() + KNOWN_NOISE) / (before.sum() + KNOWN_NOISE), 0),
        }
        columns = {name: np.full(count, value, float) for name, value in inputs.items()}
        rest /= np.sqrt(variances)[:, None]
        return Standing(rest, claimed, rest[~is_rival] - _novelty_costs(novelty), columns, class_inputs)


def _novelty_costs(novelty: Array) -> Array:
    excess, count = novelty - np.median(novelty), len(novelty)
    # 1.48 median absolute deviations are one standard deviation of a normal.
    variance = (count * (1.48 * np.median(np.abs(excess))) ** 2 + KNOWN_NOISE * NOVELTIES_VARY**2) / (
        count + KNOWN_NOISE
    )
    excess = (excess / np.sqrt(variance)).clip(0, MOST_NOVEL)
    return NOVELTY_WEIGHT * (excess - excess.mean())


def _less_rivals(scores: Array, is_rival: Array) -> Array:
    return scores - scores.mean(axis=1, where=is_rival, keepdims=True)
