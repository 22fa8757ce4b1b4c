from dataclasses import replace

import numpy as np
import pytest

from tests.library.analyses.samples import CHINESE, invented, invented_author, presidents
from tests.library.analyses.test_every_analysis import as_json
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.errors import InputError
from wordprint.evaluation import EvaluationOptions, evaluate
from wordprint.evaluation.measures import accuracy_interval, reliability
from wordprint.texts import Author, Text
from wordprint.validation.folds import Folds

pytestmark = pytest.mark.filterwarnings("error")
QUICK = EvaluationOptions(method="cosine-delta", lengths=(500,))


def uneven():
    return [invented_author(style, texts, 1200) for style, texts in enumerate((10, 3, 1))]


def codes(result):
    return [warning.code for warning in result.warnings]


def test_authors_with_ten_three_and_one_texts_work_together():
    options = EvaluationOptions(method="cosine-delta")
    result = evaluate(uneven(), options)
    assert [(one.texts, one.tested) for one in result.authors] == [(10, True), (3, True), (1, False)]
    assert [(trial.words, trial.texts, trial.cases) for trial in result.trials] == [(250, 13, 52), (1000, 13, 13)]
    for trial in result.trials:
        assert 0.9 <= trial.accuracy <= trial.accuracy_high
        assert sum(cell.cases for cell in trial.confusion) == sum(b.cases for b in trial.reliability) == trial.cases
    assert {"untested_authors", "few_texts"} == set(codes(result))
    assert not result.possibly_mislabelled
    assert as_json(result) == as_json(evaluate([Author(one.name, one.texts[::-1]) for one in uneven()[::-1]], options))


def test_shuffled_labels_score_at_chance():
    authors = [invented_author(style, 16, 600) for style in range(4)]
    [true] = evaluate(authors, QUICK).trials
    [shuffled] = evaluate(authors, replace(QUICK, shuffle_labels=True)).trials
    assert true.accuracy > 0.95
    assert shuffled.accuracy_low < shuffled.chance == 0.25 < shuffled.accuracy_high < 0.5


def test_a_text_is_not_recognised_by_its_own_other_parts():
    # Every text has a style of its own, so only a leak could find its label.
    authors = [Author(str(label), [invented(label * 10 + i, 0, 1500) for i in range(8)]) for label in range(3)]
    [trial] = evaluate(authors, EvaluationOptions(lengths=(500,))).trials
    assert trial.accuracy < 0.6


def test_finds_a_mislabelled_address():
    jefferson, coolidge, obama = presidents()
    stray = obama.texts[0]
    authors = [jefferson, Author("Coolidge", [*coolidge.texts, stray]), Author("Obama", obama.texts[1:])]
    [suspect] = evaluate(authors, EvaluationOptions(lengths=(1000,), folds=3)).possibly_mislabelled
    assert (suspect.author, suspect.resembles, suspect.sha256) == ("Coolidge", "Obama", stray.sha256)
    assert suspect.confidence_in_label < 0.1


def test_a_text_too_short_to_judge_is_not_blamed():
    one, other = (Author(str(n), [invented(n, seed, 90, leaning=2) for seed in range(20)]) for n in range(2))
    result = evaluate([Author("0", [*one.texts, invented(1, 99, 90, leaning=2)]), other], EvaluationOptions(folds=2))
    assert result.trials[0].sure_accuracy < 1
    assert not result.possibly_mislabelled


def test_every_combination_is_a_trial_over_the_same_texts():
    options = replace(QUICK, methods=("wan", "burrows"), candidate_counts=(2, 5), known_texts=(1, 2), folds=2)
    trials = evaluate([invented_author(style, 3, 600) for style in range(5)], options).trials
    assert [(trial.method, trial.candidates, trial.known_texts) for trial in trials] == [
        (method, count, known) for method in ("wan", "burrows") for count in (2, 5) for known in (1, 2)
    ]
    assert {(trial.texts, trial.chance * trial.candidates) for trial in trials} == {(15, 1)}


@pytest.mark.parametrize(("candidates", "known"), [(2, 1), (3, None), (4, 2)])
def test_rounds_judge_each_text_once_and_never_know_it(candidates, known):
    folds = Folds.of(
        Corpus.of([invented_author(style, texts, 20) for style, texts in enumerate((7, 2, 1, 3))]), 3, False
    )
    rounds = folds.rounds(candidates, known)
    assert sorted(np.concatenate([one.held_out for one in rounds])) == [*range(9), 10, 11, 12]
    for one in rounds:
        assert [folds.names[index] for index in one.authors] == [author.name for author in one.candidates]
        assert len(one.candidates) == candidates
        assert set(folds.authors[one.held_out]) <= set(one.authors)
        for author in one.candidates:
            assert 1 <= len(author.texts) <= (known or 7)
            assert not set(author.texts) & {folds.texts[index] for index in one.held_out}


def test_short_texts_are_tested_at_their_own_length():
    authors = [invented_author(style, 3, 90, CHINESE) for style in range(2)]
    authors[0] = Author("with an empty text", [*authors[0].texts, Text("…")])
    assert [(trial.words, trial.texts) for trial in evaluate(authors).trials] == [(90, 6)]


def test_warns_of_lengths_that_texts_do_not_reach_and_of_a_text_given_twice():
    long, short = invented_author(0, 2, 600), invented_author(1, 2, 200)
    result = evaluate([long, short, Author("copier", long.texts[:1])], replace(QUICK, lengths=(100, 500, 900)))
    assert [trial.words for trial in result.trials] == [100, 500]
    assert codes(result).count("length_not_reached") == 2
    assert "shared_text" in codes(result)


def test_progress_rises_and_no_model_is_kept():
    class Refusing:
        def fetch(self, key, sources, build):
            pytest.fail("A fold's model reached the shared cache.")

    shares = []
    evaluate(uneven(), replace(QUICK, candidate_counts=(2,)), Context(shares.append, Refusing()))
    assert (np.diff(shares) > -1e-9).all()
    assert shares[-1] == pytest.approx(1)


@pytest.mark.parametrize(
    ("texts", "options", "field"),
    [
        (1, {}, "candidates"),
        (2, {"candidate_counts": (3,)}, "candidate_counts"),
        (2, {"lengths": (5000,)}, "lengths"),
        (2, {"lengths": ()}, "lengths"),
        (2, {"methods": ("wan", "wan")}, "methods"),
        (2, {"known_texts": tuple(range(1, 21)), "candidate_counts": tuple(range(2, 9))}, "methods"),
    ],
)
def test_refuses_what_cannot_be_measured(texts, options, field):
    with pytest.raises(InputError) as refusal:
        evaluate([invented_author(style, texts, 100) for style in range(2)], EvaluationOptions(**options))
    assert refusal.value.field == field


def test_excerpts_that_err_together_count_as_one():
    right = np.arange(10) < 8
    assert accuracy_interval(right, np.arange(10)) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert accuracy_interval(right.repeat(5), np.arange(10).repeat(5)) == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_reliability_bins_include_full_confidence():
    curve = reliability(np.array([True, False, True]), np.array([1.0, 0.9, 0.55]))
    assert [(one.low, one.cases, one.mean_confidence, one.accuracy) for one in curve] == [
        (0.5, 1, 0.55, 1),
        (0.9, 2, 0.95, 0.5),
    ]


@pytest.mark.parametrize("names", [2, 8])
def test_one_writer_under_several_names_is_said_to_be_so_and_no_text_is_blamed(names):
    texts = invented_author(0, 32, 600).texts
    result = evaluate([Author(str(name), texts[name::names]) for name in range(names)], QUICK)
    assert "not_told_apart" in codes(result)
    assert not result.possibly_mislabelled
    assert result.finding().count("cannot be told apart") == 1
    assert "cannot be told apart" in result.finding().splitlines()[0]
