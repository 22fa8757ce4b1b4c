import json
import textwrap
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.library.segmentation.speeches import assert_tiles, authors, opening, speech
from wordprint.context import Context
from wordprint.segmentation import segment
from wordprint.texts import Division, Text

JACKSON, CLINTON, MORE_JACKSON = opening(1830, 4000), opening(1995, 3000), opening(1830, 4000, skip=5000)
SPLICED = JACKSON + CLINTON + MORE_JACKSON


def test_a_returning_hand_gets_its_earlier_label():
    result = segment(Text(SPLICED, "Spliced", {"case": 7}))

    assert authors(result) == ["hand-1", "hand-2", "hand-1"]
    assert (result.verdict, result.hands, result.title, result.metadata) == ("several_hands", 2, "Spliced", {"case": 7})
    assert_tiles(result, SPLICED)


def test_each_change_has_a_strength_and_an_interval_that_holds_it():
    changes = segment(Text(SPLICED)).changes

    for change, true in zip(changes, (len(JACKSON), len(JACKSON + CLINTON)), strict=True):
        assert change.earliest <= min(true, change.offset) <= max(true, change.offset) <= change.latest
        assert change.latest - change.earliest < 4000
        assert change.strength > 0.6
        assert change.line == SPLICED.count("\n", 0, change.offset) + 1


def test_the_curves_follow_the_hands():
    curves = segment(Text(SPLICED)).curves
    middle = min(range(len(curves.offsets)), key=lambda i: abs(curves.offsets[i] - len(JACKSON) - len(CLINTON) / 2))

    first, second = (curve.confidences for curve in curves.authors)
    assert min(first[0], second[middle], first[-1]) > 0.6
    assert max(second[0], first[middle], second[-1]) < 0.1


def test_three_hands_are_counted():
    result = segment(Text(JACKSON + CLINTON + opening(1925, 4000)))
    assert authors(result) == ["hand-1", "hand-2", "hand-3"]


@pytest.mark.parametrize("year", [1830, 1886, 1925, 1995])
def test_one_author_comes_back_whole_though_the_topic_changes(year):
    result = segment(Text(speech(year)))
    assert (result.verdict, authors(result), result.changes) == ("one_hand", ["hand-1"], ())


def test_a_short_stretch_in_another_style_is_not_called_a_hand():
    inset = opening(1995, 1300)
    result = segment(Text(JACKSON + inset + MORE_JACKSON))

    assert (result.verdict, result.hands, result.changes) == ("one_hand", 1, ())
    offsets = [change.offset for change in result.style_changes]
    assert offsets == pytest.approx([len(JACKSON), len(JACKSON + inset)], abs=1500)
    assert "The style changes in 2 places" in result.finding()


def test_one_hand_is_less_sure_where_more_of_a_second_could_be_missed():
    short, long = segment(Text(opening(1830, 3000))), segment(Text(speech(1830)))

    assert short.missable_words == short.words_judged // 2
    assert short.segments[0].confidence < 0.7 < long.segments[0].confidence < 0.9


def test_a_change_gives_its_heading_page_and_opening_words():
    middle, end = len(JACKSON) // 2, len(JACKSON + CLINTON) + 5000
    divisions = [Division("Part 2", middle, end), Division("Part 1", 0, middle), Division("Part 3", end, len(SPLICED))]
    pages = [Division(str(page + 1), 2000 * page, 2000 * page + 2000) for page in range(len(SPLICED) // 2000)]
    result = segment(Text(SPLICED, divisions=divisions, pages=pages))
    change = result.changes[0]

    assert (change.place.heading, change.place.page) == ("Part 2", str(change.offset // 2000 + 1))
    assert " ".join(SPLICED[change.offset :].split()).startswith(change.place.opening)
    assert len(change.place.opening) > 30
    assert f"Part 2, page {change.place.page}" in result.report()


def test_nothing_depends_on_english():
    cyrillic = SPLICED.translate({ord("a") + i: 0x430 + i for i in range(26)} | {65 + i: 0x410 + i for i in range(26)})
    found, expected = (segment(Text(content)).changes for content in (cyrillic, SPLICED))
    assert [change.offset for change in found] == pytest.approx([change.offset for change in expected], abs=1000)


def test_wrapping_and_windows_line_ends_change_only_offsets_and_lines():
    paragraphs = (textwrap.fill(line, 70, break_on_hyphens=False) for line in SPLICED.split("\n"))
    saved = "\ufeff" + "\n".join(paragraphs).replace("\n", "\r\n")
    result, clean = segment(Text(saved)), segment(Text(SPLICED))

    assert [(s.words, s.confidence) for s in result.segments] == [(s.words, s.confidence) for s in clean.segments]
    assert result.segments[-1].last_line == saved.count("\r\n")
    assert_tiles(result, saved)


@pytest.mark.parametrize("content", ["", " \n", "?!", "One word.", opening(1830, 500)])
def test_a_short_text_comes_back_whole_and_says_why(content):
    result = segment(Text(content))

    assert (result.verdict, [warning.code for warning in result.warnings]) == ("too_short", ["too_short"])
    assert_tiles(result, content)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.text("ab. \n語", min_size=1, max_size=9), st.integers(1, 1500)), min_size=1, max_size=4))
def test_degenerate_texts_are_tiled_with_finite_numbers(runs):
    content = "".join(f"{piece} " * times for piece, times in runs)
    result = segment(Text(content))

    assert_tiles(result, content)
    json.dumps(asdict(result), allow_nan=False)


def test_progress_only_rises():
    shares = []
    segment(Text(SPLICED), context=Context(shares.append))
    assert shares == sorted(shares)
    assert shares[-1] == 1
