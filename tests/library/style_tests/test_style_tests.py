import textwrap

import numpy as np
import pytest

from tests.library.analyses.samples import CHINESE, CYRILLIC, invented, invented_author, president, presidents
from wordprint.errors import InputError
from wordprint.style_tests import StyleTestOptions, run_style_tests
from wordprint.texts import Author, Text

# Six lines, 35 words, three sentences.
STANZA = """The well-known keeper will not open
His gate to those he quarrels with today.
'Tis Mr. Grey who cannot sleep,
And I'll not wake him.
No lantern shows the winding river
Beside the mill.
"""


def against(candidate, text, *rivals, **options):
    result = run_style_tests([candidate, *rivals], [text], options=StyleTestOptions(**options))
    return next(entry for entry in result.style_tests[0].candidates if entry.author == candidate.name)


def values(result):
    return {test.feature: test.value for test in result.tests}


def reasons(result):
    return {test.feature: test.reason for test in result.skipped}


def poet():
    return Author("poet", [Text(STANZA * 40 + "And so it ends at last, my friends.\n" * 30)])


def test_the_features_of_verse():
    found = values(against(poet(), Text(STANZA * 10)))
    expected = {
        "sentence_length": 35 / 3,
        "hyphenated_compounds": 1000 / 35,
        "open_lines": 100 * 2 / 6,
        "feminine_endings": 100 * 3 / 6,
        "clitic_forms": 1000 * 2 / 35,
        "no_not": 100 / 3,
        "penultimate_with": 1000 / 3,
        "word_length": 144 / 35,
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected, rel=1e-3)


def test_wrapping_prose_changes_nothing_and_makes_no_verse():
    text = president("Madison").texts[0]
    wrapped = Text(textwrap.fill(text.content, 50))
    result = against(president("Jefferson"), wrapped)
    assert result == against(president("Jefferson"), text)
    assert "verse" in reasons(against(poet(), wrapped))["open_lines"]


def test_authors_own_unseen_works_pass_and_others_are_ruled_out():
    authors = presidents("Jefferson", "Madison", "Monroe", "Grant", "Coolidge", "Clinton", "Obama")
    own, others = [], []
    for turn in range(6):
        known = [Author(author.name, author.texts[:turn] + author.texts[turn + 1 :]) for author in authors]
        results = run_style_tests(known, [author.texts[turn] for author in authors]).style_tests
        for author, result in zip(authors, results, strict=True):
            for entry in result.candidates:
                (own if entry.author == author.name else others).append(entry.verdict == "ruled_out")
    assert np.mean(own) < 0.1
    assert np.mean(others) > 0.6


def test_limits_scores_and_p_values_agree():
    result = against(president("Jefferson"), president("Coolidge").texts[0], president("Obama"))
    assert len(result.tests) == 12
    assert result.z_limit == pytest.approx(2.865, abs=1e-3)
    assert result.p_value == pytest.approx(12 * min(test.p_value for test in result.tests), rel=1e-3)
    assert 0 < result.rejections < 12
    for test in result.tests:
        outside = (test.low is not None and test.value < test.low) or (test.high is not None and test.value > test.high)
        assert test.rejected == outside == (abs(test.z) > result.z_limit)


def test_a_second_author_is_tested_as_a_whole():
    obama = president("Obama")
    known = [president("Jefferson"), Author("earlier", obama.texts[::2])]
    (result,) = run_style_tests(known, author=Author("later", obama.texts[1::2])).style_tests
    words = sum(text.tokens.word_count for text in obama.texts[1::2])
    assert (result.author, result.words) == ("later", pytest.approx(words, rel=0.01))
    assert [entry.verdict for entry in result.candidates] == ["ruled_out", "not_ruled_out"]


def test_a_text_is_judged_the_same_in_any_batch():
    text = president("Madison").texts[0]
    alone = run_style_tests(presidents(), [text]).style_tests[0]
    assert run_style_tests(presidents(), [poet().texts[0], Text(""), text]).style_tests[2] == alone


@pytest.mark.parametrize("copied_share", [1, 0.6])
def test_repeating_the_authors_own_words_does_not_rule_the_author_out(copied_share):
    *known, unseen = president("Obama").texts
    cut = int(30_000 * copied_share)
    text = Text(known[0].content[:cut] + unseen.content[cut:30_000])
    result = against(Author("Obama", known), text, president("Clinton"))
    assert result.verdict == "not_ruled_out"
    assert "repeats" in reasons(result)["new_words"]


def test_the_users_bundle():
    result = against(poet(), Text(STANZA * 10), favoured=("The", "gate"), avoided=("not",))
    assert values(result)["bundle"] == pytest.approx(100 * 4 / 6, rel=1e-3)
    with pytest.raises(InputError, match="both lists"):
        StyleTestOptions(favoured=("the",))
    with pytest.raises(InputError, match="both favoured and avoided"):
        StyleTestOptions(favoured=("the",), avoided=("The",))


def test_a_learned_bundle_names_its_words():
    bundle = run_style_tests(presidents("Jefferson", "Obama"), [invented(0, 0)]).bundles[0]
    assert "which" in bundle.favoured
    assert "that's" in bundle.avoided


@pytest.mark.parametrize("letters", [CYRILLIC, CHINESE], ids=["cyrillic", "chinese"])
def test_other_languages_get_the_tests_that_apply(letters):
    author, rival = (invented_author(style, 8, 3000, letters) for style in range(2))
    own, other = (against(author, invented(style, 9, 3000, letters), rival) for style in range(2))
    assert (own.verdict, other.verdict) == ("not_ruled_out", "ruled_out")
    assert "English" in reasons(own)["no_not"]
    assert ("word_length" in reasons(own)) == (letters == CHINESE)


def test_what_cannot_be_tested_is_never_ruled_out():
    jefferson = president("Jefferson")
    assert against(jefferson, Text("Too short to say.")).verdict == "too_short"
    assert against(jefferson, invented(0, 0)).verdict == "other_language"
    assert "two works" in reasons(against(Author("once", jefferson.texts[:1]), jefferson.texts[1]))["new_words"]
    assert "another candidate" in reasons(against(jefferson, president("Madison").texts[0]))["bundle"]
    with pytest.raises(InputError, match="nothing to test"):
        run_style_tests([jefferson])
