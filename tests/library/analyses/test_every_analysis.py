"""What all five analyses promise."""

import json
from dataclasses import asdict, fields, is_dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.library.analyses.samples import CHINESE, CYRILLIC, LATIN, invented, invented_author
from wordprint.comparison import compare
from wordprint.context import Context
from wordprint.contrast import contrast
from wordprint.errors import InputError
from wordprint.shared_phrases import find_shared_phrases
from wordprint.style_tests import run_style_tests
from wordprint.texts import Author, Text
from wordprint.vocabulary import measure_vocabulary

pytestmark = [
    pytest.mark.filterwarnings("error"),
    pytest.mark.parametrize(
        "analyse",
        [
            compare,
            run_style_tests,
            measure_vocabulary,
            find_shared_phrases,
            pytest.param(lambda candidates, texts, **rest: contrast(candidates, **rest), id="contrast"),
        ],
    ),
]


def assert_plain(value):
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value))
    elif isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        for item in value:
            assert_plain(item)
    else:
        assert type(value) in (str, int, float, bool, type(None))


def as_json(result):
    assert_plain(result)
    return json.dumps(asdict(result), allow_nan=False)


@pytest.mark.parametrize("letters", [LATIN, CYRILLIC, CHINESE], ids=["latin", "cyrillic", "chinese"])
@pytest.mark.parametrize("texts", [1, 2, 4])
def test_runs_in_any_script_and_ignores_the_order_of_candidates(analyse, letters, texts):
    candidates = [invented_author(style, texts, letters=letters) for style in range(3)]
    questioned = [invented(0, 9, letters=letters)]
    forward = analyse(candidates=candidates, texts=questioned)
    assert as_json(forward) == as_json(analyse(candidates=candidates[::-1], texts=questioned))
    assert len(forward.provenance.texts) >= 3 * texts


def test_says_when_there_is_too_little_text(analyse):
    candidates = [invented_author(style, 1, 120) for style in range(2)]
    assert "too_little_text" in as_json(analyse(candidates=candidates, texts=[invented(0, 9, 50)]))


scraps = st.one_of(
    st.sampled_from(["", " ", "...", "word", "the the", "—\n\n!"]),
    st.text("ab .\n-'A字", max_size=30),
    st.builds(
        lambda unit, times: unit * times, st.sampled_from(["a ", "No.\n", "the of ", "字"]), st.integers(1, 1500)
    ),
    st.builds(lambda words: invented(1, words, words).content, st.sampled_from([99, 200, 450, 1100])),
).map(Text)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(scraps, min_size=1, max_size=3), min_size=1, max_size=3), st.lists(scraps, min_size=1, max_size=2)
)
def test_degenerate_texts_give_a_finite_result_or_a_clear_error(analyse, canons, texts):
    candidates = [Author(f"author-{n}", own) for n, own in enumerate(canons)]
    try:
        as_json(analyse(candidates=candidates, texts=texts))
    except InputError as error:
        assert error.code in ("too_little_text", "too_few_candidates")


def test_an_empty_text_does_not_fail_its_batch(analyse):
    candidates = [invented_author(0), invented_author(1), Author("silent", [Text("")])]
    assert "too_little_text" in as_json(analyse(candidates=candidates, texts=[Text(""), invented(0, 9), Text("")]))


def test_progress_only_rises(analyse):
    shares = []
    analyse(candidates=[invented_author(0), invented_author(1)], texts=[invented(0, 9)], context=Context(shares.append))
    assert len(shares) > 5
    assert shares == sorted(shares)
    assert 0.5 < shares[-1] <= 1
