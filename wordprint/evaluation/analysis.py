"""Cross-validation by whole texts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from wordprint.attribution.options import AttributionOptions
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.reference import Lineup
from wordprint.errors import InputError
from wordprint.evaluation.answers import Answers, cross_validate
from wordprint.evaluation.measures import SURE, trial_of
from wordprint.evaluation.mix_ups import TOLD_APART, mixed_pairs
from wordprint.evaluation.options import EvaluationOptions
from wordprint.evaluation.result import Evaluation, Participant, Suspect, Trial
from wordprint.pipeline import FEWEST_WORDS
from wordprint.provenance import TextUsed, provenance_of, text_used
from wordprint.results import Notice
from wordprint.texts import Author, in_fixed_order
from wordprint.validation.analysis import Conditions, shared_out, validate
from wordprint.validation.folds import Folds

USUAL_LENGTHS = (250, 1000, 5000)
# With fewer texts, even a faultless record has an interval that reaches below 0.85.
FEW_TEXTS = 20
PAIRS_NAMED = 10


def evaluate(
    candidates: Sequence[Author],
    options: EvaluationOptions | None = None,
    context: Context | None = None,
    reference: Sequence[Author] = (),
) -> Evaluation:
    """Attributes excerpts of each known text with that text left out, and reports how often that is right.

    `reference` writers, who are not suspects, serve the validation alone, and so ask for one.
    """
    options, context = options or EvaluationOptions(), context or Context()
    authors = in_fixed_order(candidates, at_least=2)
    options = replace(options, validation=True) if reference else options
    context, afterwards = shared_out(context, options.validation)
    corpus = Corpus.of(authors, options).require_words()
    folds = Folds.of(corpus, options.folds, options.shuffle_labels)
    _check(folds, options)
    lengths = _lengths(options, np.sort(folds.words[folds.judged]).tolist())

    methods = options.methods or (options.method,)
    settings = list(product(methods, options.candidate_counts or [len(authors)], options.known_texts or [None]))
    # Labels are checked with all that is known, whatever else was asked for.
    label_check = [] if options.shuffle_labels else [(methods[0], len(authors), None)]
    runs = dict.fromkeys(settings + label_check)
    trials: list[Trial] = []
    suspects: tuple[Suspect, ...] = ()
    for done, setting in enumerate(runs):
        method, count, known = setting
        wanted = [*(lengths if setting in settings else ()), *([None] if setting in label_check else ())]
        part = context.part(done / len(runs), (done + 1) / len(runs))
        rounds = folds.rounds(count, known)
        answers = cross_validate(folds, rounds, options.with_method(method), wanted, options.excerpts, part)
        trials += [trial_of(answers[n], folds.names, method, n, count, known) for n in lengths if n in answers]
        if setting in label_check and None in answers:
            suspects = _suspects(answers[None], folds)

    columns = (np.bincount(folds.authors, weights) for weights in (None, folds.words, folds.judged))
    sizes = sorted(zip(folds.names, *columns, strict=True))
    participants = tuple(Participant(name, int(n), int(total), bool(tested)) for name, n, total, tested in sizes)
    groups = _near_copies(corpus)
    warnings = (*_gaps(participants, lengths, trials), *_shared_texts(authors), *_grouped(groups))
    if not options.shuffle_labels:
        suspects, confused = _allowing_for_mix_ups(suspects, trials)
        warnings += confused
    lineup, validation = Lineup.of(authors, reference, options, Context()), None
    if options.validation:
        verifies = methods[0] in ("ensemble", "imposters") and not options.topic_blind
        case = Conditions(lineup, options.with_method(methods[0]), AttributionOptions.outsider_prior, ratios=verifies)
        usual = [length for length in lengths if length >= FEWEST_WORDS] or USUAL_LENGTHS[:1]
        validation = validate(case, options.lengths or usual, afterwards)
    return Evaluation(
        participants,
        tuple(trials),
        suspects,
        groups,
        warnings + lineup.notices,
        corpus.report(),
        provenance_of(options, (), lineup.given),
        validation,
    )


def _allowing_for_mix_ups(
    suspects: tuple[Suspect, ...], trials: Sequence[Trial]
) -> tuple[tuple[Suspect, ...], tuple[Notice, ...]]:
    """Between authors who are not told apart, that a text goes to another says nothing about its label."""
    fullest = max(trials, key=lambda trial: (trial.candidates, trial.known_texts or np.inf), default=None)
    series = [trial for trial in trials if fullest and _setting(trial) == _setting(fullest)]
    mixed = mixed_pairs({(cell.author, cell.attributed_to): cell.cases for cell in one.confusion} for one in series)
    notices = []
    if series and all(trial.accuracy_low <= trial.chance and trial.accuracy < TOLD_APART for trial in series):
        suspects = ()
        if not mixed:
            notices.append("By these texts, the authors cannot be told apart better than by chance.")
    if pairs := sorted(" and ".join(sorted(pair)) for pair in mixed):
        more = f"; and {len(pairs) - PAIRS_NAMED:,} more pairs" * (len(pairs) > PAIRS_NAMED)
        notices.append(f"By these texts, these cannot be told apart: {'; '.join(pairs[:PAIRS_NAMED])}{more}.")
    kept = tuple(one for one in suspects if frozenset((one.author, one.resembles)) not in mixed)
    return kept, tuple(Notice("not_told_apart", message) for message in notices)


def _setting(trial: Trial) -> tuple[str, int, int | None]:
    return trial.method, trial.candidates, trial.known_texts


def _check(folds: Folds, options: EvaluationOptions) -> None:
    if not folds.judged.any():
        message = (
            "Each candidate has one text, near-copies apart, so none can be held out; "
            "give at least one of them a second text."
        )
        raise InputError(message, code="too_few_texts", field="candidates")
    if (most := max(options.candidate_counts or [0])) > len(folds.names):
        message = f"candidate_counts holds {most}, but there are {len(folds.names)} candidates; lower it."
        raise InputError(message, code="invalid_option", field="candidate_counts")


def _lengths(options: EvaluationOptions, words: Sequence[int]) -> Sequence[int]:
    """`words` are the lengths of the texts that can be held out, ascending."""
    # A validation joins short texts, so it can reach lengths that no excerpt does.
    if options.lengths is None or (options.validation and min(options.lengths) > words[-1]):
        median = words[(len(words) - 1) // 2]
        return [length for length in USUAL_LENGTHS if length <= median] or [median]
    if min(options.lengths) > words[-1]:
        message = f"lengths starts at {min(options.lengths)}, but the longest text to hold out has {words[-1]} words."
        raise InputError(message, code="invalid_option", field="lengths")
    return sorted(options.lengths)


def _suspects(answers: Answers, folds: Folds) -> tuple[Suspect, ...]:
    is_doubted = (answers.winners != answers.labels) & (answers.confidences >= SURE)
    rows = np.flatnonzero(is_doubted & (folds.words[answers.texts] >= FEWEST_WORDS))
    suspects = []
    for row in rows[np.argsort(answers.label_confidences[rows], kind="stable")]:
        text = folds.texts[answers.texts[row]]
        label, winner = folds.names[answers.labels[row]], folds.names[answers.winners[row]]
        confidences = float(answers.confidences[row]), float(answers.label_confidences[row])
        suspects.append(Suspect(label, text.title, text.sha256, text.tokens.word_count, winner, *confidences))
    return tuple(suspects)


def _gaps(participants: Sequence[Participant], lengths: Sequence[int], trials: Sequence[Trial]) -> Iterator[Notice]:
    if rivals := [one.author for one in participants if not one.tested]:
        yield Notice("untested_authors", f"With one text each, these stand only as rivals: {', '.join(rivals)}.")
    for length in lengths:
        trial = next((trial for trial in trials if trial.words == length), None)
        if trial is None:
            yield Notice("length_not_reached", f"No text that can be held out has {length} words.")
            continue
        heard = {cell.author for cell in trial.confusion}
        if missing := [one.author for one in participants if one.tested and one.author not in heard]:
            yield Notice("length_not_reached", f"No text of {', '.join(missing)} has {length} words.")
        if trial.texts < FEW_TEXTS:
            yield Notice("few_texts", f"At {length} words, only {trial.texts} text(s) were tested; read the interval.")


def _near_copies(corpus: Corpus) -> tuple[tuple[TextUsed, ...], ...]:
    groups = defaultdict(list)
    for group, owner, text in zip(corpus.common.groups.tolist(), corpus.owners.tolist(), corpus.sources, strict=True):
        groups[group].append(text_used(corpus.authors[owner].name, text))
    return tuple(tuple(texts) for texts in groups.values() if len(texts) > 1)


def _grouped(groups: Sequence[Sequence[TextUsed]]) -> Iterator[Notice]:
    if groups:
        found = f"{sum(map(len, groups)):,} texts are near-copies, in {len(groups):,} group(s)."
        yield Notice("near_copies", f"{found} Each group was held out together, so that no text gives another away.")


def _shared_texts(authors: Sequence[Author]) -> Iterator[Notice]:
    owners = defaultdict(list)
    for author in authors:
        for text in author.texts:
            owners[text.sha256].append((author.name, text.title))
    for listed in owners.values():
        if len(listed) > 1:
            names = ", ".join(name for name, _ in listed)
            yield Notice("shared_text", f"The same text, {listed[0][1] or 'untitled'}, is given for {names}.")
