import codecs

import numpy as np
import pytest

from tests.library.segmentation.speeches import assert_tiles, authors, opening, president, speech
from wordprint.attribution import AttributionOptions, attribute
from wordprint.context import Context
from wordprint.errors import InputError
from wordprint.segmentation import SegmentationOptions, leanings, segment
from wordprint.texts import Author, Text

CANDIDATES = [
    president("jackson", 1829, 1831, 1832),
    president("coolidge", 1923, 1924, 1926),
    president("clinton", 1994, 1996, 1997),
]
JACKSON, COOLIDGE, CLINTON = opening(1830, 4000), opening(1925, 3000), opening(1995, 3000)
SPLICED = JACKSON + COOLIDGE + opening(1830, 3000, skip=5000)
CONTEXT = Context()


def segmented(content, candidates=CANDIDATES, **options):
    result = segment(Text(content), candidates, SegmentationOptions(**options), CONTEXT)
    assert_tiles(result, content)
    return result


@pytest.mark.parametrize("method", ["ensemble", "cosine-delta", "wan"])
def test_each_stretch_goes_to_its_author(method):
    result = segmented(SPLICED, method=method, outsider_prior=0)

    assert authors(result) == ["jackson", "coolidge", "jackson"]
    assert [c.offset for c in result.changes] == pytest.approx([len(JACKSON), len(JACKSON + COOLIDGE)], abs=2000)


def test_every_candidate_has_a_curve_and_they_sum_to_one():
    curves = segmented(SPLICED).curves

    assert {curve.author for curve in curves.authors} == {"jackson", "coolidge", "clinton", None}
    assert np.sum([curve.confidences for curve in curves.authors], axis=0) == pytest.approx(1, abs=1e-3)


def test_the_order_of_candidates_does_not_matter():
    assert segmented(SPLICED, CANDIDATES[::-1]) == segmented(SPLICED)


def test_one_authors_text_comes_back_whole():
    result = segmented(speech(1925))
    assert (result.verdict, authors(result)) == ("one_hand", ["coolidge"])
    assert 600 <= result.missable_words <= result.words / 2
    assert result.segments[0].confidence < 1 / (1 + result.missable_words / result.words)
    assert f"under about {result.missable_words:,} words" in result.finding()


def test_a_passage_by_none_of_the_candidates_has_no_author_unless_the_set_is_closed():
    content, two = JACKSON + CLINTON + COOLIDGE, CANDIDATES[:2]

    assert authors(segmented(content, two)) == ["jackson", None, "coolidge"]
    assert segmented(content, two).hands == 2
    assert None not in authors(segmented(content, two, outsider_prior=0))


def test_a_single_candidate_shows_which_passages_are_not_theirs():
    assert authors(segmented(JACKSON + CLINTON, CANDIDATES[:1])) == ["jackson", None]
    assert authors(segmented(JACKSON, CANDIDATES[:1])) == ["jackson"]


def test_a_single_candidate_refuses_a_closed_set_and_says_that_no_method_is_used():
    with pytest.raises(InputError, match="nothing to decide"):
        segmented(JACKSON, CANDIDATES[:1], outsider_prior=0)
    assert [warning.code for warning in segmented(JACKSON, CANDIDATES[:1], method="wan").warnings] == ["method_unused"]


def test_divisions_agree_with_the_search_of_the_whole_text():
    starts = tuple(range(0, len(SPLICED), 3000))
    whole, divided = segmented(SPLICED), segmented(SPLICED, divisions=starts)

    def share(result):
        return sum(each.words for each in result.segments if each.author == "coolidge") / result.words_judged

    assert (divided.hands, share(divided)) == (2, pytest.approx(share(whole), abs=0.05))
    assert all(each.confidence >= each.alternatives[0].confidence for each in divided.segments)


def test_a_division_too_short_for_the_search_can_show_its_own_hand():
    scenes = (JACKSON, opening(1995, 400, skip=1000), opening(1830, 3000, skip=5000))
    result = segmented("".join(f"SCENE\n{scene}" for scene in scenes), heading_marker="SCENE")
    assert authors(result) == ["jackson", "clinton", "jackson"]


def test_the_divisions_of_a_short_text_are_attributed_alone():
    scenes = [f"SCENE\n{opening(year, 300)}" for year in (1830, 1995)]
    result = segmented("".join(scenes), heading_marker="SCENE")
    options = AttributionOptions(punctuation=False)
    alone = attribute([Text(scene) for scene in scenes], CANDIDATES, options=options, context=CONTEXT).attributions

    assert authors(result) == ["jackson", "clinton"]
    assert [s.confidence for s in result.segments] == pytest.approx([a.ranking[0].confidence for a in alone], abs=1e-3)


@pytest.mark.parametrize("candidates", [CANDIDATES, CANDIDATES[:1]])
@pytest.mark.parametrize("content", ["", "...", opening(1830, 300)])
def test_a_short_text_is_attributed_whole(content, candidates):
    result = segmented(content, candidates)
    assert (result.verdict, len(result.segments)) == ("too_short", 1)


NOISE = np.random.default_rng(0).normal(0, 1, 200)


def as_scores(leads):
    return np.column_stack([leads, 0 * leads])


def test_a_second_hand_is_found_though_every_block_leans_to_the_first():
    second = np.arange(200) // 25 % 2 == 1
    split = leanings.best_split(as_scores(3 - 2.5 * second + NOISE))

    assert (split.odds > 0, split.favourite, split.rival) == (True, 0, 1)
    assert (split.sides == second).mean() > 0.95
    assert leanings.best_split(as_scores(3 + NOISE)).odds < 0


def test_the_closer_the_candidates_the_longer_a_hand_that_could_be_missed():
    far, near, level = (leanings.missable_blocks(as_scores(lead + NOISE)) for lead in (4, 1.5, 0.1))
    assert far < near < level == 100


@pytest.mark.parametrize("others", [CANDIDATES[1:], []])
def test_a_text_that_is_among_the_known_ones_is_left_out_of_them(others):
    content, jackson = JACKSON + CLINTON, CANDIDATES[0]
    another_copy = Text("Annual Message\n\n" + content, "The same")
    result = segmented(content, [Author("jackson", [*jackson.texts, another_copy]), *others])

    assert result.segments == segmented(content, [jackson, *others]).segments
    assert [(warning.code, "The same" in warning.message) for warning in result.warnings] == [("copied", True)]
    with pytest.raises(InputError, match="only known text"):
        segmented(content, [Author("jackson", [another_copy]), *others])


def test_a_text_in_another_language_goes_to_no_candidate():
    result = segmented(codecs.encode(JACKSON, "rot13"))
    assert (authors(result), [warning.code for warning in result.warnings]) == ([None], ["other_language"])
