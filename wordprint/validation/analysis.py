"""Runs the case's own pipeline on texts whose writers are known, and counts its errors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.corpus.questions import questions_in
from wordprint.corpus.reference import Lineup
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.pipeline import FEWEST_WORDS, Pipeline, fit
from wordprint.provenance import SEED
from wordprint.results import Notice
from wordprint.texts import Author, Text
from wordprint.validation.intervals import Cases, rate
from wordprint.validation.material import Material, Sample
from wordprint.validation.ratios import ratio_errors
from wordprint.validation.result import LineupErrors, RatioErrors, Validation, ValidationTrial
from wordprint.validation.rounds import Round, rounds_for

# Calibration is not measured far beyond this length.
MOST_WORDS = 10_000
# Lengths nearer than this factor are tested as one.
LENGTH_STEP = 1.5
# In each round: the writers whose held-out texts are tested, the samples in all, and those of one writer.
MOST_TARGETS, MOST_SAMPLES, MOST_SAMPLES_A_WRITER = 50, 300, 20
FEW_WRITERS = 10
NO_ONE = -1
OWN_SHARE = 0.2


@dataclass(frozen=True)
class Conditions:
    """The case's. Attribution is measured if it has an `outsider_prior`, and verification if it asks for `ratios`."""

    lineup: Lineup
    options: MethodOptions
    outsider_prior: float | None = None
    ratios: bool = False
    together: bool = False


def shared_out(context: Context, validates: bool) -> tuple[Context, Context]:
    """The progress of an analysis, and of its validation."""
    return context.part(0, OWN_SHARE if validates else 1), context.part(OWN_SHARE, 1)


def lengths_like(words: Iterable[int]) -> list[int]:
    """The shortest, the median and the longest of the questioned texts that can be judged, as far as they differ."""
    judged = sorted(min(count, MOST_WORDS) for count in words if count >= FEWEST_WORDS)
    lengths = judged[:1]
    for length in judged and (judged[(len(judged) - 1) // 2], judged[-1]):
        lengths += [length] * (length >= LENGTH_STEP * lengths[-1])
    return lengths


def validate(case: Conditions, lengths: Sequence[int], context: Context) -> Validation:
    if not (lengths := [length for length in lengths if length >= FEWEST_WORDS]):
        return _impossible(f"a text needs {FEWEST_WORDS} words to be judged")
    material = Material.of(Corpus.of(case.lineup.writers, case.options))
    writers = np.unique(material.folds.authors)
    if case.outsider_prior is None and len(writers) < 3:
        return _impossible("it takes a reference of two other writers at the least; give ten or more")
    suspects = np.intersect1d(case.lineup.candidates, writers)
    others = np.setdiff1d(writers, suspects)
    random = np.random.default_rng(SEED)
    targets = np.concatenate([random.permutation(suspects), random.permutation(others) if case.ratios else others[:0]])
    reach = material.reach(targets[:MOST_TARGETS])
    if reach < FEWEST_WORDS and case.outsider_prior is None:
        return _impossible(f"the writers have no texts of {FEWEST_WORDS} words to spare; give two or more of each")
    tested = sorted({min(length, reach) if reach >= FEWEST_WORDS else length for length in lengths})

    test = _Test(case, material, writers, targets, defaultdict(list), defaultdict(list))
    rounds = rounds_for(writers, others)
    for done, round_ in enumerate(rounds):
        test.run(round_, tested, context.part(done / len(rounds), (done + 1) / len(rounds)))
    context.progress(1)
    trials = [
        ValidationTrial(words, _lineup_errors(test.verdicts[words], len(suspects)), _ratios(test.ratios[words]))
        for words in tested
    ]
    return Validation(
        tuple(trial for trial in trials if trial.attribution or trial.verification),
        tuple(dict.fromkeys(_gaps(case, trials, max(lengths)))),
    )


@dataclass(frozen=True, eq=False)
class _Test:
    case: Conditions
    material: Material
    writers: Array
    # Those whose own texts are tested, and with whom outsiders' are compared, in order of preference.
    targets: Array
    # By length: rows of (writer, source, whom the verdict named, whether the writer was in the line-up),
    verdicts: dict[int, list[tuple[int, int, int, bool]]]
    # and of (writer, source, target, log10 ratio).
    ratios: dict[int, list[tuple[int, int, int, float]]]

    def run(self, round_: Round, lengths: Sequence[int], context: Context) -> None:
        material, case = self.material, self.case
        targets = self.targets[~np.isin(self.targets, round_.outsiders)][:MOST_TARGETS]
        texts = [material.held_out(writer, None) for writer in round_.outsiders]
        texts += [material.held_out(writer, round_.fold) for writer in targets if round_.fold is not None]
        most = min(MOST_SAMPLES // max(len(texts), 1), MOST_SAMPLES_A_WRITER)
        samples = {words: [one for own in texts for one in material.samples(own, words, most)] for words in lengths}
        present = np.setdiff1d(self.writers, round_.outsiders)
        suspects = np.intersect1d(case.lineup.candidates, present)
        names_suspects = case.outsider_prior is not None and len(suspects) > 1
        if not (any(samples.values()) and (names_suspects or case.ratios)):
            return
        known = material.known(present, round_.fold)
        # With a cache of its own: no later question has a use for this fit.
        pipeline = fit(known, case.options, Context(context.progress))
        place_of = {author.name: place for place, author in enumerate(known)}
        columns = np.array([place_of.get(name, NO_ONE) for name in material.folds.names])

        for words, chosen in samples.items():
            if not chosen:
                continue
            passages = self._prepared(chosen, pipeline, known)
            judgement = pipeline.examine(passages)
            # As in a case, a text of which too little is left gets no answer.
            judged = [(row, chosen[row]) for row in np.flatnonzero(passages.word_counts >= FEWEST_WORDS).tolist()]
            if names_suspects and case.outsider_prior is not None:
                places = columns[suspects]
                _, is_named = judgement.among(places, case.outsider_prior)
                named = np.where(is_named, suspects[judgement.scores[:, places].argmax(axis=1)], NO_ONE)
                self.verdicts[words] += [
                    (one.writer, one.source, named[row], one.writer in suspects)
                    for row, one in judged
                    if one.writer in suspects or one.writer in round_.outsiders
                ]
            for target in targets.tolist() if case.ratios else ():
                ratios = pipeline.log10_ratios(passages, judgement, columns[target])
                self.ratios[words] += [
                    (one.writer, one.source, target, ratios[row])
                    for row, one in judged
                    if (one.writer == target or columns[one.writer] == NO_ONE) and not judgement.is_foreign[row]
                ]

    def _prepared(self, samples: Sequence[Sample], pipeline: Pipeline, known: Sequence[Author]) -> Passages:
        def prepared(parts: Iterable[str]) -> Passages:
            texts = [*map(Text, parts)]
            return questions_in(texts, pipeline.preparer, known, self.case.options, self.case.together)[0]

        if self.case.together:
            return Passages.of([prepared(sample.parts).tokens for sample in samples])
        return prepared("\n\n".join(sample.parts) for sample in samples)


def _lineup_errors(verdicts: Sequence[tuple[int, int, int, bool]], suspects: int) -> LineupErrors | None:
    if not verdicts:
        return None
    writers, sources, named, in_lineup = np.array(verdicts).T
    cases, inside = Cases(writers, writers, sources), in_lineup.astype(bool)
    right, wrong = named == writers, (named != writers) & (named != NO_ONE)
    own = cases[inside]
    rightly, wrongly = (
        rate(events[inside], own, own.writer_count == suspects) if inside.any() else None for events in (right, wrong)
    )
    return LineupErrors(rightly, wrongly, None if inside.all() else rate(wrong[~inside], cases[~inside]))


def _ratios(comparisons: Sequence[tuple[int, int, int, float]]) -> RatioErrors | None:
    table = np.array(comparisons).reshape(-1, 4)
    writers, sources, targets = table[:, :3].T.astype(int)
    cases, same = Cases(writers, targets, sources), writers == targets
    if min(cases[same].writer_count, cases[~same].writer_count) < 2:
        return None
    return ratio_errors(table[:, 3], cases)


def _impossible(cause: str) -> Validation:
    return Validation((), (Notice("not_validated", f"Nothing could be validated, since {cause}."),))


def _gaps(case: Conditions, trials: Sequence[ValidationTrial], asked: int) -> Iterator[Notice]:
    if (longest := trials[-1].words) * 1.1 < asked:
        message = (
            f"The known texts can spare only {longest:,} words for a test, not {asked:,}; longer is as a rule easier."
        )
        yield Notice("length_not_reached", message)
    for trial in trials:
        lineup, at = trial.attribution or LineupErrors(None, None, None), f"At {trial.words:,} words"
        if case.outsider_prior is not None and not lineup.rightly_named:
            message = f"{at}, the candidates have no texts to spare, so how often the wrong one is named is not known."
            yield Notice("not_validated", f"{message} Give two or more texts of each.")
        if case.outsider_prior is not None and not lineup.outsider_named:
            message = f"{at}, no one could stand in for an outsider, so how often one is named is not known."
            yield Notice("not_validated", f"{message} Give a reference of other writers.")
        if case.ratios and not trial.verification:
            message = f"{at}, too few writers have texts to spare for likelihood ratios to be measured."
            yield Notice("not_validated", f"{message} Give more writers, with two or more texts each.")
        rates = [lineup.outsider_named, trial.verification and trial.verification.misleading_for_author]
        if (fewest := min((each.writers for each in rates if each), default=FEW_WRITERS)) < FEW_WRITERS:
            message = f"Only {fewest} writer(s) stood in for outsiders, so the intervals are wide."
            yield Notice("few_writers", f"{message} A reference of {FEW_WRITERS} or more narrows them.")
