"""Who wrote each text?"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.attribution_result import Attribution, Attributions, Ranked, TrackRecord, Verdict
from wordprint.calibration import confidences
from wordprint.context import Context
from wordprint.fitting import fit
from wordprint.methods.options import MethodOptions
from wordprint.options import option
from wordprint.passages import Passages
from wordprint.provenance import provenance_of
from wordprint.texts import Author, Text, in_fixed_order


@dataclass(frozen=True, kw_only=True)
class AttributionOptions(MethodOptions):
    outsider_prior: float = option(
        0.2, "The chance beforehand that none of the candidates wrote it. 0 is a closed set.", low=0, high=0.99
    )
    top_k: int | None = option(None, "List only this many candidates. By default, all.", low=1, high=10_000)


def attribute(
    texts: Sequence[Text],
    candidates: Sequence[Author],
    options: AttributionOptions | None = None,
    context: Context | None = None,
) -> Attributions:
    """Ranks the candidates for each text, with confidence and evidence."""
    options, context = options or AttributionOptions(), context or Context()
    authors = in_fixed_order(candidates, at_least=2)
    passages = Passages.of([text.tokens for text in texts])
    scores, likelihoods = fit(authors, options, context).judge(passages)
    results = []
    for text, score, chances in zip(texts, scores, confidences(likelihoods, options.outsider_prior), strict=True):
        order = np.argsort(-score, kind="stable")[: options.top_k]
        ranking = tuple(Ranked(authors[i].name, float(chances[i]), float(score[i])) for i in order)
        words = text.tokens.word_count
        verdict: Verdict = "attributed" if ranking[0].confidence >= 0.8 else "uncertain"
        verdict = "too_short" if words < 50 else "none_of_these" if chances[-1] >= 0.8 else verdict
        record = TrackRecord(None, 0, "Not estimated.")
        results.append(
            Attribution(text.title, text.metadata, words, verdict, ranking, float(chances[-1]), (), record, None, ())
        )
    return Attributions(tuple(results), provenance_of(options, texts, authors))
