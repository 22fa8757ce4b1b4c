import numpy as np
import pytest

from tests.library.analyses.samples import invented, invented_author, president
from wordprint.texts import Author, Text
from wordprint.vocabulary import VocabularyOptions, measure_vocabulary
from wordprint.vocabulary.spectra import expected_types

# The types that Shakespeare uses once, twice, … 100 times in 884,647 words (Efron and Thisted 1976).
SHAKESPEARE = np.array([
    0, 14376, 4343, 2292, 1463, 1043, 837, 638, 519, 430, 364, 305, 259, 242, 223, 187, 181, 179, 130, 127, 128, 104,
    105, 99, 112, 93, 74, 83, 76, 72, 63, 73, 47, 56, 59, 53, 45, 34, 49, 45, 52, 49, 41, 30, 35, 37, 21, 41, 30, 28,
    19, 25, 19, 28, 27, 31, 19, 19, 22, 23, 14, 30, 19, 21, 18, 15, 10, 15, 14, 11, 16, 13, 12, 10, 16, 18, 11, 8, 15,
    12, 7, 13, 12, 11, 8, 10, 11, 7, 12, 9, 8, 4, 7, 6, 7, 10, 10, 15, 7, 7, 5,
])  # fmt: skip


def test_thisted_and_efrons_expectations_for_a_poem_of_429_words():
    assert expected_types(SHAKESPEARE, 429 / 884_647, 5) == pytest.approx([6.97, 4.211, 3.332, 2.835, 2.526], abs=1e-3)


def test_new_types_in_a_second_canon():
    assert expected_types(SHAKESPEARE, 1.0, 1)[0] == pytest.approx(11_486)


def test_counts_of_a_small_canon():
    works = [Text("A a, b c!", "first", {"year": 1}), Text("a b d", "second")]
    entry = measure_vocabulary([Author("x", works)]).vocabularies[0]
    assert (entry.tokens, entry.types, entry.hapaxes, entry.spectrum[:4]) == (7, 4, 2, (2, 1, 1, 0))
    assert entry.yules_k == pytest.approx(1e4 * (9 + 4 + 1 + 1 - 7) / 49, abs=1e-3)
    assert [(word.word, word.count) for word in entry.frequencies[:2]] == [("a", 3), ("b", 2)]
    assert (entry.curve[0].types, entry.curve[-1].tokens, entry.curve[-1].types) == (0, 7, 4)
    assert entry.estimate is None
    for order in (works, works[::-1]):
        added = measure_vocabulary([Author("x", order)]).vocabularies[0].works
        assert [(work.title, work.metadata) for work in added] == [(text.title, text.metadata) for text in order]
        assert [(work.new_types, work.own_types) for work in added] == [(3, 1), (1, 1)]


def test_a_large_canon_looks_poor_only_by_the_raw_ratio():
    large, small = Author("large", invented_author(0, 20).texts), Author("small", [invented(0, 99)])
    result = measure_vocabulary([large, small])
    first, second = result.vocabularies
    assert result.sample_words == 2000
    assert first.type_token_ratio < second.type_token_ratio / 3
    assert first.equal_size.types == pytest.approx(second.equal_size.types, rel=0.05)


def test_a_scrap_is_not_compared_and_does_not_shrink_the_samples():
    result = measure_vocabulary([invented_author(0), invented_author(1), invented_author(2, 1, 150)])
    assert result.sample_words == 6000
    assert sorted(entry.equal_size.rank for entry in result.vocabularies[:2]) == [1, 2]
    assert result.vocabularies[2].equal_size is None
    assert "below_sample_size" in [warning.code for warning in result.vocabularies[2].warnings]


@pytest.mark.parametrize("name", ["Jefferson", "Madison", "Grant"])
def test_half_of_a_real_canon_predicts_the_types_of_the_rest(name):
    texts = president(name).texts
    half, whole = (measure_vocabulary([Author(name, part)]).vocabularies[0] for part in (texts[3:], texts))
    tokens, lows, highs = np.array([(point.tokens, point.low, point.high) for point in half.extrapolation]).T
    assert np.interp(whole.tokens, tokens, lows) < whole.types < np.interp(whole.tokens, tokens, highs)
    assert half.types < half.estimate.low < half.estimate.types < half.estimate.high


def test_rolling_k_shows_where_a_work_turns_repetitive():
    text = Text(invented(0, 0, 1000).content + " again and" * 250)
    work = measure_vocabulary([Author("x", [text])], options=VocabularyOptions(window=500)).vocabularies[0].works[0]
    assert [point.word for point in work.rolling_k] == [250, 750, 1250]
    assert work.rolling_k[2].yules_k == 4980 > 10 * work.rolling_k[0].yules_k


def test_a_text_brings_about_the_expected_rare_words():
    result = measure_vocabulary([invented_author(0, 5), invented_author(1, 1)], [invented(0, 9, 1500)])
    (rare,) = result.vocabularies[-1].rare_words
    assert rare.author == "style-0"
    assert all(abs(seen - due) < 3 * due**0.5 for seen, due in zip(rare.observed, rare.expected, strict=True))
