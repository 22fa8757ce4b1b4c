"""The default with reference writers: do the text and the author depart from the usual in the same way?"""

import numpy as np

from wordprint.verification.features import Vector
from wordprint.verification.samples import Finding, PlacedSample

# Both departures hold the error of the reference's mean, which makes any two texts look alike. Bounding the features
# leaves about this share of it.
ERROR_LEFT = 0.8
# With two writers, that error cannot be told from the distance between them.
FEWEST_FOR_COSINE = 3


def by_cosine(text: PlacedSample, author: PlacedSample) -> Finding:
    own, known = text.deviation, author.deviation
    size = np.sqrt(max(own.dot(own) * known.dot(known), 1e-12))
    parts = np.concatenate([own.seen * known.whitened, own.unseen.values * known.unseen.at(own.unseen.keys)]) / size
    keys = np.concatenate([text.population.keys, own.unseen.keys])
    score = float(parts.sum() - ERROR_LEFT * text.population.mean_error / size)
    order = np.argsort(keys, kind="stable")
    # Other writers' cosines have a long tail, so large ones say less than a straight line would have it.
    return Finding(score, float(np.arcsinh(10 * score)), Vector(keys[order], parts[order]))
