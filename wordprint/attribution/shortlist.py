"""From the judgement of a shortlist to one of all the candidates."""

from dataclasses import dataclass, replace

import numpy as np

from wordprint.calibration.likelihoods import of_candidates
from wordprint.numerics.arrays import Array
from wordprint.pipeline import Judgement
from wordprint.results import TrackRecord

SIZE = 50
# The odds that the writer is not on the shortlist, as a power of the candidates for each place on it. They were
# measured on short product reviews; longer texts, and candidates of many kinds, are missed less often.
MISS_ODDS, MISS_POWER = 0.05, 0.6
# A winner stands out less among writers chosen for their nearness, which the calibrator takes for a sign of an
# outsider. This factor on an outsider's likelihood is fitted by maximum likelihood; docs/searching.md says on what.
OUTSIDER_FACTOR = 0.6

NO_RECORD = TrackRecord(
    None, 0, "How often these candidates are told apart cannot be estimated: only the nearest were compared."
)


@dataclass(frozen=True, eq=False)
class Shortlist:
    likeness: Array  # of all the candidates, in standard deviations
    places: Array  # of those chosen, ascending

    def widened(self, judgement: Judgement, columns: Array) -> Judgement:
        """With a column for every candidate. `columns` are the chosen ones' in this judgement of one passage."""
        judged = judgement.log_likelihoods.copy()
        judged[0, -1] += np.log(OUTSIDER_FACTOR)
        count, [own] = len(self.likeness), np.exp(of_candidates(judged, columns))
        recall = 1 / (1 + MISS_ODDS * (count / SIZE) ** MISS_POWER)
        # To the fit, a writer whom the search missed is an outsider. Another language speaks for no candidate.
        missed = 1 if judgement.is_foreign[0] else np.exp(judged[0, -1])
        likelihoods = np.append(np.full(count, (1 - recall) * missed), own[-1])
        likelihoods[self.places] += recall * count / len(self.places) * own[:-1]
        # The rest follow the shortlist, in the order of the search.
        scores = judgement.scores[0, columns].min() + self.likeness - self.likeness.max() - 1e-6
        scores[self.places] = judgement.scores[0, columns]
        return replace(judgement, scores=scores[None], log_likelihoods=np.log(likelihoods)[None])
