"""Without reference writers: do the text and the author differ as little as one writer's texts do?"""

import numpy as np

from wordprint.features.counting import views_of
from wordprint.verification.dispersion import terms
from wordprint.verification.features import Vector
from wordprint.verification.samples import Finding, Sample

# A dispersion that speaks for neither side. It is also what a view gives in which nothing is repeated.
NEUTRAL = 0.15


def by_dispersion(text: Sample, author: Sample) -> Finding:
    keys, excess, room = terms(text.totals, author.totals)
    views = views_of(keys)
    rooms = np.bincount(views, room, len(text.views)) + 1
    dispersions = (np.bincount(views, excess, len(text.views)) + NEUTRAL) / rooms
    # By chance a dispersion can be a little below 0.
    signal = -np.log(np.maximum(dispersions, -0.025) + 0.05).mean()
    weights = (NEUTRAL * room - excess) / rooms[views] / len(text.views)
    return Finding(float(-dispersions.mean()), float(signal), Vector(keys, weights))
