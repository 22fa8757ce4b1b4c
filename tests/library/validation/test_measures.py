import numpy as np
import pytest
from scipy.stats import binomtest, norm

from wordprint.validation import intervals
from wordprint.validation.intervals import Cases, rate
from wordprint.validation.ratios import ratio_errors

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def fewer_resamples(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 100)


def errors_of(same, different):
    """Each case is by a writer of its own."""
    writers = np.arange(len(same) + len(different))
    targets = np.where(writers < len(same), writers, writers - len(same))
    return ratio_errors(np.concatenate([same, different]).astype(float), Cases(writers, targets, writers))


def test_ratios_that_say_nothing_cost_one_bit():
    errors = errors_of([0, 0, 0], [0, 0, 0])
    assert (errors.cllr.value, errors.cllr_min.value, errors.equal_error_rate.value) == pytest.approx((1, 1, 0.5))
    assert errors.misleading_for_author.count == errors.misleading_against_author.count == 0


def test_a_small_set_gives_the_figures_worked_by_hand():
    errors = errors_of([-1, 1], [-2, 0])
    assert errors.cllr.value == pytest.approx(np.log2([11, 1.1, 1.01, 2]).mean())
    # The middle two are pooled at a ratio of 1, and cost a bit each.
    assert (errors.cllr_min.value, errors.equal_error_rate.value) == pytest.approx((0.5, 0.25))
    assert (errors.misleading_against_author.value, errors.misleading_for_author.value) == (0.5, 0)
    at = {point.log10_likelihood_ratio: (point.same_writer, point.different_writers) for point in errors.tippett}
    assert [at[ratio] for ratio in (-2, -1, 0, 1, 1.05)] == [(1, 1), (1, 0.5), (0.5, 0.5), (0.5, 0), (0, 0)]


def test_calibrated_normal_ratios_meet_their_theory_and_bias_spoils_only_cllr():
    # A calibrated natural log ratio is normal with mean ±μ and variance 2μ.
    same = norm.ppf(np.linspace(0, 1, 2002)[1:-1], 2, 2) / np.log(10)
    fair, biased = errors_of(same, -same), errors_of(same + 1, 1 - same)
    assert fair.equal_error_rate.value == pytest.approx(norm.cdf(-1), abs=0.002)
    assert fair.cllr.value == pytest.approx(
        norm.expect(lambda x: np.logaddexp(0, -x) / np.log(2), loc=2, scale=2), abs=0.002
    )
    assert 0 <= fair.cllr.value - fair.cllr_min.value < 0.005
    assert biased.cllr_min.value == pytest.approx(fair.cllr_min.value)
    assert biased.cllr.low > fair.cllr.high


def test_a_faultless_record_does_not_claim_that_errors_cannot_happen():
    errors = errors_of([1] * 20, [-1] * 20)
    assert errors.equal_error_rate.value == errors.cllr_min.value == 0
    assert errors.misleading_for_author.high == pytest.approx(binomtest(0, 20).proportion_ci().high)
    assert min(errors.equal_error_rate.high, errors.cllr_min.high) > 0.1


def test_many_texts_by_few_writers_count_for_less():
    events, texts = np.arange(200) < 40, np.arange(200)
    apart, shared, alone = (rate(events, Cases(writers, writers, texts)) for writers in (texts, texts // 20, texts * 0))
    assert (apart.low, apart.high) == pytest.approx(binomtest(40, 200).proportion_ci(), abs=0.01)
    assert shared.high - shared.low > 3 * (apart.high - apart.low)
    assert (alone.low, alone.high) == (0, 1)


@pytest.mark.parametrize("count", [3, 12])
def test_intervals_cover_the_true_rate_when_writers_differ(count):
    random, writers = np.random.default_rng(1), np.arange(count).repeat(15)
    cases = Cases(writers, writers, np.arange(len(writers)))
    rates = [rate(random.random(len(writers)) < random.beta(0.5, 4.5, count)[writers], cases) for _ in range(100)]
    assert np.mean([each.low <= 0.1 <= each.high for each in rates]) >= 0.9
