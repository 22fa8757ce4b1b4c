import itertools

import numpy as np
import pytest

from tests.library.analyses.samples import CHINESE, invented, invented_author, president, presidents
from wordprint.shared_phrases import SharedPhraseOptions, find_shared_phrases
from wordprint.texts import Author, Text

FIRST = Author("first", [Text("Über all, the Pale  green door stood open; we came home late.", "one", {"id": 1})])
SECOND = Author("second", [Text("They say we came home early.")])
TEXT = Text("😀 At last a pale green door stood there, and we came home.")


def by_author(result):
    return {candidate.author: candidate for candidate in result.shared_phrases[0].candidates}


def test_a_phrase_is_rare_if_one_candidate_alone_has_it_and_is_quoted_from_both_sides():
    found = by_author(find_shared_phrases([TEXT], [FIRST, SECOND]))
    assert (found["first"].in_whole_canon, found["second"].in_whole_canon) == (2, 0)
    (match,) = found["first"].phrases
    assert (match.words, match.title, match.metadata) == (4, "one", {"id": 1})
    assert (match.in_text.text, match.in_source.text) == ("pale green door stood", "Pale  green door stood")
    for quotation, text in ((match.in_text, TEXT), (match.in_source, FIRST.texts[0])):
        assert text.content[quotation.start : quotation.end] == quotation.text
        assert quotation.before + quotation.text + quotation.after == text.content


def test_phrases_of_the_reference_are_not_rare():
    reference = [Author("others", [Text("A pale green door."), Text("The green door stood.")])]
    first = by_author(find_shared_phrases([TEXT], [FIRST, SECOND], reference))["first"]
    assert (first.in_whole_canon, first.phrases) == (0, ())


def test_no_phrase_runs_from_one_text_into_the_next():
    halves = [Text("pale green"), Text("green pale")]
    assert (
        by_author(find_shared_phrases([Text("pale green green pale pale green")], [Author("x", halves)]))[
            "x"
        ].in_whole_canon
        == 0
    )
    result = find_shared_phrases(halves, [Author("x", [Text("pale green green pale")])])
    assert [text.candidates[0].in_whole_canon for text in result.shared_phrases] == [0, 0]


def test_the_count_at_equal_size_is_the_mean_over_all_samples():
    random, size = np.random.default_rng(0), 100
    canons = [random.choice(list("abcdefghijkl"), length).tolist() for length in (110, 170)]
    words = random.choice(list("abcdefghijkl"), 60).tolist()

    def samples(canon):
        pairs = [*itertools.pairwise(canon), None] * 2
        return [set(pairs[start : start + size]) & set(itertools.pairwise(words)) for start in range(len(canon))]

    expected = np.mean([(len(a - b), len(b - a)) for a, b in itertools.product(*map(samples, canons))], axis=0)
    candidates = [Author(name, [Text(" ".join(canon))]) for name, canon in zip("xy", canons, strict=True)]
    options = SharedPhraseOptions(phrase_words=2, sample_words=size)
    result = find_shared_phrases([Text(" ".join(words))], candidates, options=options)
    assert [by_author(result)[name].at_equal_size for name in "xy"] == pytest.approx(expected, abs=1e-3)
    assert result.shared_phrases[0].by_chance == pytest.approx(expected.mean(), abs=1e-3)


def test_a_large_canon_does_not_win_by_size():
    madison = president("Madison").texts
    large = Author("large", [text for author in presidents("Grant", "Cleveland", "Coolidge") for text in author.texts])
    found = by_author(find_shared_phrases(madison[:1], [Author("small", madison[1:4]), large]))
    assert found["large"].in_whole_canon > 2 * found["small"].in_whole_canon
    assert found["small"].ratio > 1 > found["large"].ratio


def test_a_copied_passage_is_found_whole_for_each_candidate_who_has_it():
    source = president("Coolidge").texts[0]
    passage = " ".join(source.content.split()[500:700])
    text = Text(f"{invented(0, 0, 300).content} {passage.upper()} {invented(0, 1, 300).content}")
    result = find_shared_phrases([text], [*presidents(), Author("borrower", [Text(passage)])])
    found, words = by_author(result), Text(passage).tokens.word_count
    assert [found[name].copied_words for name in ("Coolidge", "borrower", "Obama")] == [words, words, 0]
    (match,) = found["Coolidge"].passages
    assert (match.words, match.sha256) == (words, source.sha256)
    assert text.content[match.in_text.start : match.in_text.end] in passage.upper()
    assert len(match.in_text.text) < 700
    assert not found["Coolidge"].phrases


def test_endless_repetition_gives_one_passage():
    text = Text("again " * 50_000)
    (match,) = by_author(find_shared_phrases([text], [Author("x", [text])]))["x"].passages
    assert match.words == 50_000


def test_one_candidate_has_nothing_to_be_compared_with():
    result = find_shared_phrases([invented(0, 9)], [invented_author(0)])
    assert (result.shared_phrases[0].by_chance, by_author(result)["style-0"].ratio) == (None, None)
    assert "nothing_to_compare" in [warning.code for warning in result.warnings]


def test_phrases_are_longer_where_each_character_is_a_word():
    result = find_shared_phrases([invented(0, 9, letters=CHINESE)], [invented_author(0, letters=CHINESE)])
    assert (result.phrase_words, result.passage_words) == (5, 20)
