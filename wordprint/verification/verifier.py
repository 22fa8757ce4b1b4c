"""Weighs texts against one author, with or without reference writers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordprint.corpus.passages import Passages
from wordprint.verification.alone import by_dispersion
from wordprint.verification.calibration import CALIBRATIONS
from wordprint.verification.cosine import FEWEST_FOR_COSINE, by_cosine
from wordprint.verification.habits import habits
from wordprint.verification.imposters import Lineup
from wordprint.verification.population import Population
from wordprint.verification.result import Likeness, VerificationEvidence
from wordprint.verification.samples import Finding, PlacedSample, Sample

NEAREST_WRITERS = 10


@dataclass(frozen=True, eq=False)
class Judgement:
    """`text` and `author` are the samples as the deciding method saw them."""

    log10_ratio: float
    finding: Finding
    text: Sample
    author: Sample
    reference_unfit: bool = False


@dataclass(frozen=True, eq=False)
class Verifier:
    known: Passages
    population: Population | None
    wanted: str

    @property
    def method(self) -> str:
        """The one that the reference allows."""
        if self.population is None:
            return "alone"
        return self.wanted if self.population.writer_count >= FEWEST_FOR_COSINE else "imposters"

    def judge(self, text: Passages) -> Judgement:
        if self.population is None:
            return self._alone(text)
        sample = PlacedSample(text, self.population)
        finding = self._lineup.judge(sample) if self.method == "imposters" else by_cosine(sample, self._placed)
        ratio = CALIBRATIONS[self.method].log10_ratio(
            finding.signal, sample.words, self._placed.words, self.population.writer_count
        )
        if not (self._placed.is_foreign and sample.is_foreign):
            return Judgement(ratio, finding, sample, self._placed)
        # Beside writers of another kind, any two texts of one kind look like one hand.
        alone = self._alone(text, reference_unfit=True)
        return alone if alone.log10_ratio < ratio else Judgement(ratio, finding, sample, self._placed, True)

    def evidence(self, judgement: Judgement, writers: Sequence[str]) -> VerificationEvidence:
        sides = habits(judgement.text, judgement.author, judgement.finding.weights)
        if not isinstance(judgement.text, PlacedSample):
            return VerificationEvidence(None, None, (), *sides)
        own, *others = self._lineup.likenesses(judgement.text).tolist()
        nearest = np.argsort(np.negative(others), kind="stable")[:NEAREST_WRITERS]
        rank = 1 + sum(other >= own for other in others)
        return VerificationEvidence(own, rank, tuple(Likeness(writers[i], others[i]) for i in nearest), *sides)

    def _alone(self, text: Passages, reference_unfit: bool = False) -> Judgement:
        sample = Sample(text)
        finding = by_dispersion(sample, self._plain)
        ratio = CALIBRATIONS["alone"].log10_ratio(finding.signal, sample.words, self._plain.words, 0)
        return Judgement(ratio, finding, sample, self._plain, reference_unfit)

    @cached_property
    def _plain(self) -> Sample:
        return Sample(self.known)

    @cached_property
    def _placed(self) -> PlacedSample:
        assert self.population is not None
        return PlacedSample(self.known, self.population)

    @cached_property
    def _lineup(self) -> Lineup:
        return Lineup.of(self._placed)
