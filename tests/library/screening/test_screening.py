import numpy as np
import pytest

import wordprint
from tests.library.analyses.samples import CHINESE, invented
from tests.library.screening.classes import cohort, essay, handed_in
from wordprint.context import Context
from wordprint.errors import InputError
from wordprint.screening import ScreeningOptions, screen
from wordprint.texts import Author, Text

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
COHORT, CONTEXT = cohort(), Context()


def screened(texts, known=COHORT, **options):
    return screen(texts, known, ScreeningOptions(**options), CONTEXT)


def flagged(result):
    return [place for place, each in enumerate(result.screenings) if each.flagged]


@pytest.fixture(scope="module")
def result():
    """One ghostwriter serves two students, another a third, and a classmate a fourth."""
    return screened(handed_in(writers={1: 50, 2: 50, 3: 60, 4: 7}))


def test_only_the_substitutes_are_flagged(result):
    assert flagged(result) == [1, 2, 3, 4]
    assert all((each.log10_likelihood_ratio < 0) == each.flagged for each in result.screenings)
    assert all((each.p_value <= 0.01) == each.flagged for each in result.screenings)
    assert result.expected_false_flags == 0.12


def test_a_classmate_is_named_only_for_their_own_work(result):
    assert [each.resembles for each in result.screenings] == [None] * 4 + ["s07"] + [None] * 7


def test_two_texts_by_one_ghostwriter_are_linked(result):
    links = [(place, other.text) for place, each in enumerate(result.screenings) for other in each.same_hand]
    assert links == [(1, 2), (2, 1)]


def test_reasons_point_the_way_of_the_finding_and_into_the_text(result):
    for each, text in zip(result.screenings, handed_in(writers={1: 50, 2: 50, 3: 60, 4: 7}), strict=True):
        assert each.reasons
        for reason in each.reasons:
            assert (reason.weight < 0) == each.flagged
            assert reason.feature in reason.wording
            if reason.feature.isalpha():
                assert all(text.content[span.start : span.end] == reason.feature for span in reason.examples)


def test_the_order_of_texts_and_candidates_makes_no_difference(result):
    backward = screened(handed_in(writers={1: 50, 2: 50, 3: 60, 4: 7})[::-1], COHORT[::-1]).screenings[::-1]
    assert [each.p_value for each in backward] == pytest.approx([each.p_value for each in result.screenings], rel=1e-3)


def test_the_rate_sets_the_flags_and_not_the_p_values():
    texts = handed_in(writers={3: 60})
    strict, lax = (screened(texts, false_alarm_rate=rate) for rate in (0.001, 0.25))
    assert [each.p_value for each in strict.screenings] == [each.p_value for each in lax.screenings]
    assert all(each.flagged == (each.p_value <= 0.25) for each in lax.screenings)
    assert len(flagged(lax)) > len(flagged(strict))


def test_a_class_in_which_nobody_is_like_themselves_is_not_flagged_wholesale():
    result = screened(handed_in(writers={place: 50 + place for place in range(12)}))
    assert len(flagged(result)) <= 1
    assert [notice.code for notice in result.warnings] == ["weak_screening"]


def test_one_submission_is_judged_with_a_caution():
    own, other = (screened([essay(style, author="s00")]) for style in (0, 50))
    assert own.screenings[0].log10_likelihood_ratio > 1 > other.screenings[0].log10_likelihood_ratio
    assert [notice.code for notice in own.warnings] == ["small_class"]


def test_what_cannot_be_judged_says_why_and_spares_the_rest():
    known = [*COHORT, Author("brief", [essay(30, words=40)]), Author("mute", [Text("…")]), Author("new", [])]
    odd = {
        "too_little_known": [
            essay(30 + n, 5, author=name) for n, name in enumerate(["brief", "mute", "new", "absent"])
        ],
        "no_author": [essay(40)],
        "too_short": [essay(0, 50, words=30, author="s00"), Text("", author="s01")],
        "copied": [Text(COHORT[5].texts[0].content, author="s02")],
        "other_language": [Text(invented(3, 1, 600, CHINESE).content, author="s03")],
    }
    result = screened([*handed_in(writers={3: 60}), *(text for texts in odd.values() for text in texts)], known)
    assert flagged(result) == [3]
    unjudged = result.screenings[12:]
    assert [each.status for each in unjudged] == [status for status, texts in odd.items() for _ in texts]
    assert {(each.p_value, each.log10_likelihood_ratio, each.reasons) for each in unjudged} == {(1, 0, ())}
    assert "brief has 40 known word(s)" in unjudged[0].wording
    assert result.expected_false_flags == 0.12


@pytest.mark.parametrize(("size", "status"), [(0, "too_little_known"), (2, "small_cohort"), (3, "judged")])
def test_it_takes_three_people(size, status):
    assert screened(handed_in(1), COHORT[:size]).screenings[0].status == status


def test_nothing_to_screen_is_refused():
    with pytest.raises(InputError, match="Give texts"):
        screen()


def test_shared_passages_are_listed_but_not_the_assignments_own():
    prompt, passage = essay(70, words=40).content, essay(71, words=250).content
    borrowed = " ".join(COHORT[9].texts[1].content.split()[100:160])
    extras = {0: passage, 1: passage, 2: borrowed}
    texts = [
        Text(f"{prompt}\n\n{text.content}\n\n{extras.get(place, '')}", author=text.author)
        for place, text in enumerate(handed_in())
    ]
    result = screened(texts)
    found = {place: each.shared_passages for place, each in enumerate(result.screenings) if each.shared_passages}
    assert {place: [(one.author, one.text) for one in own] for place, own in found.items()} == {
        0: [("s01", 1)],
        1: [("s00", 0)],
        2: [("s09", None)],
    }
    assert found[0][0].words == pytest.approx(250, abs=10)
    [span] = found[2][0].spans
    assert borrowed[40:-40] in texts[2].content[span.start : span.end]
    assert not flagged(result)


def test_a_copied_essay_is_no_sign_of_one_hand():
    texts = handed_in(writers={1: 50})
    texts[2] = Text(texts[1].content, author="s02")
    result = screened(texts)
    assert flagged(result) == [1, 2]
    assert not any(each.same_hand for each in result.screenings)
    assert result.screenings[2].shared_passages[0].share > 0.95


def test_what_files_say_is_shown_and_not_scored():
    texts = handed_in()
    for place, properties in {0: {"creator": "Quill"}, 5: {"last_editor": "Quill"}, 6: {"creator": "s06"}}.items():
        texts[place] = essay(place, 100 + place, author=texts[place].author, **properties)
    result = screened(texts)
    assert [(each.name, each.authors, each.texts) for each in result.shared_creators] == [
        ("Quill", ("s00", "s05"), (0, 5))
    ]
    assert result.screenings[6].properties == {"creator": "s06"}
    assert [each.p_value for each in result.screenings] == [each.p_value for each in screened(handed_in()).screenings]


def test_without_texts_the_odd_essay_of_a_portfolio_is_found():
    known = cohort(10, 4)
    known[2] = Author("s02", [*known[2].texts[:3], essay(50, 3)])
    known[3] = Author("s03", known[3].texts[:1])
    known[4] = Author("s04", [known[4].texts[0], essay(60, 1)])
    result = screen(candidates=known[::-1])
    assert result.portfolios
    assert [(each.author, each.title) for each in result.screenings] == [
        (author.name, text.title) for author in known for text in author.texts
    ]
    found = [(each.author, each.title, [n.code for n in each.warnings]) for each in result.screenings if each.flagged]
    assert found[0][:2] == ("s02", "essay 3")
    assert all(author == "s04" and "one_of_two" in codes for author, _, codes in found[1:])
    assert [each.status for each in result.screenings if each.author == "s03"] == ["too_little_known"]


def test_the_front_door_takes_dicts_and_progress_only_rises():
    known = {author.name: [text.content for text in author.texts] for author in COHORT}
    shares = []
    texts = {text.author: text.content for text in handed_in(writers={3: 60})}
    result = wordprint.screen(texts, known, context=Context(shares.append))
    assert flagged(result) == [3]
    assert shares[-1] == 1
    assert (np.diff(shares) > -1e-9).all()
