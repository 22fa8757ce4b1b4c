import re

import numpy as np
import pytest

from tests.library.segmentation.speeches import opening, president, speech
from wordprint.errors import InputError
from wordprint.segmentation import SegmentationOptions, rolling_delta, segment
from wordprint.texts import Text

POLK = "".join(speech(year) for year in (1845, 1846, 1847, 1848))


def roll(content, candidates=(), **options):
    return rolling_delta(Text(content), candidates, SegmentationOptions(**options))


def test_the_surface_is_burrows_delta_with_the_whole_text_as_background():
    words = re.findall("[a-z]+", POLK.lower())[:4000]
    result = roll(" ".join(words), rolling_window=500, rolling_step=250, strata=3)

    def rates(start):
        return np.array([words[start : start + 500].count(word) for word in result.words[19:70]])

    deviations = np.std([rates(start) for start in range(0, 4000, 500)], axis=0, ddof=1)
    expected = [np.mean(np.abs(rates(start) - rates(0)) / deviations) for start in range(0, 3501, 250)]
    assert [(stratum.first_rank, stratum.last_rank) for stratum in result.strata] == [(1, 50), (10, 60), (20, 70)]
    assert result.words[:2] == ("the", "of")
    assert result.strata[2].deltas == pytest.approx(expected, abs=1e-4)


def test_a_change_of_copyist_shows_at_its_line_in_the_strata_of_the_respelled_words():
    respelled = set(roll(POLK).words[60:110])
    change = POLK.index("\n", len(POLK) * 3 // 5) + 1
    copied = POLK[:change] + re.sub(r"\w+", lambda m: m[0] + "e" * (m[0].lower() in respelled), POLK[change:])
    result = roll(copied, rolling_window=8000)

    rise = next(peak for peak in result.peaks if peak.kind == "rise")
    assert rise.offset == pytest.approx(change, abs=len(POLK) / 50)
    assert rise.line == copied.count("\n", 0, rise.offset) + 1
    changed = [word in respelled or word[:-1] in respelled for word in result.words]
    assert np.mean(changed[rise.first_rank - 1 : rise.last_rank]) > 0.3


def test_against_an_author_delta_is_lower_in_that_authors_part():
    jackson = opening(1830, 6000)
    result = roll(jackson + opening(1995, 6000), [president("clinton", 1996, 1997)], rolling_author="clinton")

    offsets, deltas = np.array(result.offsets), np.array(result.strata[0].deltas)
    assert deltas[offsets < len(jackson) - 5000].min() > deltas[offsets > len(jackson) + 5000].max()
    assert (result.reference_author, result.reference_stretch) == ("clinton", None)


def test_delta_is_lowest_at_a_chosen_stretch():
    result = roll(POLK, rolling_start=200_000, rolling_end=250_000)
    assert 200_000 < result.offsets[np.argmin(result.strata[0].deltas)] < 250_000


def test_a_segmentation_rolls_only_when_asked():
    text = Text(opening(1830, 2000))
    assert segment(text).rolling_delta is None
    assert segment(text, options=SegmentationOptions(rolling_window=300)).rolling_delta.window == 300


def test_a_window_as_long_as_a_text_of_few_types():
    result = roll("a b " * 25, rolling_window=50)
    assert [(s.first_rank, s.last_rank, s.deltas) for s in result.strata] == [(1, 2, (0.0,))]


@pytest.mark.parametrize(
    ("options", "field", "cause"),
    [
        ({"rolling_window": 100_000}, "rolling_window", "text has only"),
        ({"rolling_step": 1}, "rolling_step", "give at least"),
        ({"rolling_start": 100, "rolling_end": 150}, "rolling_start", "code points"),
        ({"rolling_start": 10**7}, "rolling_start", "holds 0 word"),
        ({"rolling_end": 10**7}, "rolling_end", "within it"),
        ({"rolling_author": "polk"}, "rolling_author", "no candidate"),
        ({"rolling_author": "polk", "rolling_start": 0}, "rolling_author", "not both"),
        ({"strata": 100, "stratum_step": 100}, "strata", "reach rank"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_the_cause(options, field, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        roll(POLK, **options)
    assert refusal.value.field == field
