from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from tests.library.analyses.samples import invented, invented_author
from wordprint.attribution import AttributionOptions, attribute
from wordprint.context import Context, MemoryCache
from wordprint.corpus import reference
from wordprint.corpus.corpus import Corpus
from wordprint.evaluation import EvaluationOptions, evaluate
from wordprint.texts import Author, Text, in_fixed_order
from wordprint.validation import analysis, intervals
from wordprint.validation.analysis import lengths_like
from wordprint.validation.material import Material
from wordprint.validation.rounds import Round, rounds_for
from wordprint.verification import VerificationOptions, verify

pytestmark = pytest.mark.filterwarnings("error")
ATTRIBUTING, VERIFYING = AttributionOptions(validation=True), VerificationOptions(validation=True)


@pytest.fixture(autouse=True)
def fewer_resamples(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 50)


def writers(count, texts=5, words=300, leaning=0.5):
    return [Author(f"w{n}", [invented(n, seed, words, leaning=leaning) for seed in range(texts)]) for n in range(count)]


def codes(result):
    return {warning.code for warning in result.validation.warnings}


@pytest.mark.parametrize("together", [False, True])
def test_it_counts_the_very_answers_that_a_case_would_get(monkeypatch, together):
    everyone = in_fixed_order(writers(8, texts=15, words=80), 1)
    # A validation keeps the case's choice of reference writers, where each of these questions would choose again.
    monkeypatch.setattr(reference, "_choose", lambda _, others, *__: reference.Choice(*np.ones((2, len(others)), bool)))
    monkeypatch.setattr(analysis, "rounds_for", lambda *_: [Round(0, np.array([6, 7]))])
    material = Material.of(Corpus.of(everyone))
    known = [material.known([writer], 0)[0] for writer in range(6)]
    asked = {
        writer: [
            [*map(Text, sample.parts if together else ["\n\n".join(sample.parts)])]
            for sample in material.samples(material.held_out(writer, 0 if writer < 6 else None), 200, 20)
        ]
        for writer in range(8)
    }
    question, context = [invented(99, 0, 200)], Context()
    attributing, verifying = AttributionOptions(together=together), VerificationOptions(together=together)

    def named(writer):
        answers = (attribute(one, known[:3], attributing, context, known[3:]).attributions[0] for one in asked[writer])
        return [answer.ranking[0].author for answer in answers if answer.verdict == "attributed"]

    result = attribute(question, everyone[:3], replace(attributing, validation=True), reference=everyone[3:])
    errors = result.validation.trials[0].attribution
    assert errors.rightly_named.count == sum(named(n).count(everyone[n].name) for n in range(3))
    assert (errors.outsider_named.count, errors.outsider_named.cases) == (len(named(6) + named(7)), 10)

    def ratios(target, sources):
        others = known[:target] + known[target + 1 :]
        results = (verify(one, known[target], others, verifying, context) for n in sources for one in asked[n])
        return [10 ** result.verifications[0].log10_likelihood_ratio for result in results]

    same, different = (np.concatenate([ratios(n, sources or [n]) for n in range(6)]) for sources in (None, [6, 7]))
    result = verify(question, everyone[0], everyone[1:], replace(verifying, validation=True))
    expected = (np.log2(1 + 1 / same).mean() + np.log2(1 + different).mean()) / 2
    assert result.validation.trials[0].verification.cllr.value == pytest.approx(expected, rel=1e-4)
    assert expected < 0.95


def test_it_changes_no_answer_keeps_no_model_and_shows_its_progress():
    known, texts, shares, models = writers(3, leaning=1), [invented(0, 9, 250, leaning=1)], [], MemoryCache()
    result = attribute(texts, known, ATTRIBUTING, Context(shares.append, models))
    assert result.attributions == attribute(texts, known).attributions
    assert len(models._models) == 1
    assert (np.diff(shares) > -1e-9).all()
    assert shares[-1] == pytest.approx(1)
    [trial] = result.validation.trials
    errors = trial.attribution
    assert (trial.words, errors.rightly_named.cases, errors.outsider_named.cases) == (250, 15, 15)
    assert errors.wrong_suspect_named.count == 0
    assert errors.wrong_suspect_named.high == pytest.approx(1 - 0.025 ** (1 / 15))
    assert codes(result) == {"few_writers"}
    assert "wrongly named for an outsider’s text in" in result.finding()


def test_writers_with_no_style_of_their_own_give_useless_ratios():
    options = EvaluationOptions(lengths=(250,), validation=True, folds=2)
    [distinct], [alike] = (evaluate(writers(6, leaning=each), options).validation.trials for each in (1, 0))
    assert distinct.verification.cllr.high < 0.7 < alike.verification.cllr_min.value
    assert alike.verification.equal_error_rate.low < 0.5 < alike.verification.equal_error_rate.high
    assert alike.attribution.rightly_named.value < 0.2 < distinct.attribution.rightly_named.value


@pytest.mark.parametrize(("asked", "tested"), [(None, 250), ((200,), 200)])
def test_an_evaluation_of_short_messages_joins_them(asked, tested):
    options = EvaluationOptions(method="cosine-delta", lengths=asked, folds=2, validation=True)
    result = evaluate(writers(3, texts=30, words=50), options)
    assert [trial.words for trial in (*result.trials, *result.validation.trials)] == [50, tested]


def test_the_report_has_the_measures_and_the_plot():
    author, *others = writers(6)
    result = verify([invented(0, 9, 2000)], author, others, VERIFYING)
    assert [trial.words for trial in result.validation.trials] == [300]
    assert "length_not_reached" in codes(result)
    report = result.report()
    assert all(said in report for said in ("Tippett plot", "Cllr at its minimum", "as high as this case’s"))
    assert len(result.tables()["validation"]) == 6


def test_what_cannot_be_measured_is_said_and_not_guessed():
    text, two = [invented(0, 9, 250)], writers(2)
    for result in (verify(text, two[0], options=VERIFYING), attribute([Text("Too short.")], two, ATTRIBUTING)):
        assert (result.validation.trials, codes(result)) == ((), {"not_validated"})
        assert "Nothing could be validated" in result.finding()
    pair = attribute(text, two, ATTRIBUTING)
    assert pair.validation.trials[0].attribution.outsider_named is None
    single = attribute(text, writers(3, texts=1), ATTRIBUTING)
    assert single.validation.trials[0].attribution.wrong_suspect_named is None
    assert "not_validated" in codes(pair) & codes(single)


def test_samples_have_the_length_asked_for_and_never_overlap():
    long, short = invented_author(0, 2, 1000), invented_author(1, 9, 45)
    material = Material.of(Corpus.of([long, short]))
    for writer, author, count in ((0, long, 10), (1, short, 3)):
        samples = material.samples(material.held_out(writer, None), 120, 20)
        assert [Text(" ".join(sample.parts)).tokens.word_count for sample in samples] == [120] * count
        whole = " ".join(text.content for text in author.texts)
        places = sorted((whole.index(part), len(part)) for sample in samples for part in sample.parts)
        assert all(start + size <= following for (start, size), (following, _) in pairwise(places))


def test_a_reference_or_many_writers_need_five_fits():
    everyone = np.arange(30)
    sizes = [(3, 3), (2, 2), (13, 3), (30, 30)]
    assert [len(rounds_for(everyone[:count], everyone[suspects:count])) for count, suspects in sizes] == [8, 5, 5, 5]


def test_lengths_follow_the_questioned_texts():
    assert lengths_like([20, 300, 310, 320]) == [300]
    assert lengths_like([150, 400, 410, 50_000]) == [150, 400, 10_000]
