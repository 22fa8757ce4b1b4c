"""What a scholar brings from R stylo: its distances, n-grams, samples, word lists and tables."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordprint
from readers.stylo import read_frequency_table, read_word_list
from tests.library.analyses.samples import invented, invented_author
from wordprint.comparison import trees
from wordprint.corpus import passages
from wordprint.corpus.tokenizer import tokenize
from wordprint.errors import InputError
from wordprint.features.grams import Grams

VALUES = json.loads((Path(__file__).parents[1] / "attribution" / "published_values.json").read_text(encoding="utf-8"))
AUTHORS = [invented_author(style, 2, 600) for style in range(3)]


def plain_grams(content, unit, n):
    words = re.findall(r"[^\W\d_]+", content.lower())
    items, joint = (words, " ") if unit == "words" else ("_".join(words), "")
    return [joint.join(items[start : start + n]) for start in range(len(items) - n + 1)]


def percents(grams, names):
    counts = Counter(grams)
    return pytest.approx([100 * counts[name] / len(grams) for name in names], abs=1e-5)


@pytest.mark.parametrize("questioned", ["", "cd"])
def test_the_distances_are_stylos_whichever_texts_are_questioned(questioned, tmp_path):
    case, texts = VALUES["delta"], VALUES["texts"]
    known = {name: texts[name] for name in "abcd" if name not in questioned}
    result = wordprint.compare(
        known, [texts[name] for name in questioned], words=case["words_by_rank"], like_stylo=True
    )
    (tmp_path / "table.txt").write_text(result.stylo_table())
    for each in (result, wordprint.compare_table(tmp_path / "table.txt")):
        for measure, expected in case["distances"].items():
            np.testing.assert_allclose(each.between_texts.matrices[measure.replace("_", "-")], expected, atol=1e-9)


def test_words_are_split_and_ties_ranked_as_stylo_does():
    known = {"x": "Don't 12 zoo, don't! été b2b", "y": "well_known fig [1] zoo"}
    result = wordprint.compare(known, like_stylo=True)
    assert result.words == ("b", "don", "t", "zoo", "été", "fig", "known", "well")
    assert result.texts[0].frequencies == (25, 25, 25, 12.5, 12.5, 0, 0, 0)
    assert wordprint.compare(known, like_stylo=True, first_rank=3, features=3).words == ("t", "zoo", "été")


def test_stylos_ward_updates_the_distances_and_not_their_squares():
    distances = np.array([[0, 1, 4], [1, 0, 6], [4, 6, 0.0]])
    # Lance and Williams: (2 × 4 + 2 × 6 − 1) / 3.
    assert [branch.height for branch in trees.cluster(distances, trees.STYLOS_WARD)] == pytest.approx([1, 19 / 3])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.text("abÉ ,.\n", max_size=30), min_size=1, max_size=4),
    st.sampled_from(["words", "characters"]),
    st.integers(1, 4),
    st.sampled_from([0, 50]),
)
def test_n_grams_are_counted_named_and_found(contents, unit, n, culling):
    grams, texts = Grams(unit, n), passages.Passages.of([*map(tokenize, contents)])
    expected = [Counter(plain_grams(content, unit, n)) for content in contents]
    total = sum(expected, Counter())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passages, "TOKENS_AT_ONCE", 12)
        keys, totals = grams.ranked(texts, culling)
        names = grams.spell(texts, keys)
        assert grams.counts(texts, keys).tolist() == [[own[name] for name in names] for own in expected]
        assert grams.sizes(texts).tolist() == [own.total() for own in expected]
    assert set(names) == {name for name in total if sum(name in own for own in expected) * 100 >= culling * len(texts)}
    assert totals.tolist() == [total[name] for name in names] == sorted(totals, reverse=True)
    assert len(grams.locate(texts, keys).firsts) == totals.sum()
    assert not names or grams.keys_of([name.upper() for name in names]).tolist() == keys.tolist()


def test_unspaced_script_gets_no_spaces_between_its_characters():
    grams, text = Grams("characters", 2), passages.Passages.of([tokenize("天地玄，黄")])
    assert set(grams.spell(text, grams.ranked(text)[0])) == {"天地", "地玄", "玄_", "_黄"}


@pytest.mark.parametrize(("unit", "n"), [("words", 1), ("words", 2), ("characters", 3)])
def test_samples_overlap_and_drop_the_rest(unit, n):
    result = wordprint.compare(AUTHORS, invented(0, 9, 649), sample_words=250, sample_overlap=50, unit=unit, ngram=n)
    assert len(result.texts) == 7 * 2
    [second] = [text for text in result.texts if text.label == "style-1: 1-0_2"]
    sample = " ".join(AUTHORS[1].texts[0].content.split()[200:450])
    assert (second.author, second.words) == ("style-1", 250)
    assert second.frequencies == percents(plain_grams(sample, unit, n), result.words)
    assert result.between_authors.labels == ("style-0", "style-1", "style-2", "0-9")
    assert "“0-9” to style-0" in result.finding()
    assert "wan" not in result.between_texts.matrices
    assert "known samples" in result.report()


@pytest.mark.parametrize(("unit", "n"), [("words", 2), ("characters", 1), ("characters", 3)])
def test_delta_counts_n_grams_and_shows_them_in_the_text(unit, n):
    text = invented(1, 9, 600).content
    [answer] = wordprint.attribute(text, AUTHORS, method="minmax", unit=unit, ngram=n, last_rank=10_000).attributions
    own, known = Counter(plain_grams(text, unit, n)), {}
    for author in AUTHORS:
        known[author.name] = Counter(gram for each in author.texts for gram in plain_grams(each.content, unit, n))
    names = list(sum(known.values(), Counter()))
    for entry in answer.ranking:
        rates = np.array([[counts[name] / counts.total() for name in names] for counts in (own, known[entry.author])])
        assert -entry.score == pytest.approx(1 - rates.min(axis=0).sum() / rates.max(axis=0).sum(), abs=1e-6)
    assert answer.evidence.favouring
    for clue in answer.evidence.favouring:
        name = clue.feature.strip("‹›")
        assert clue.rate_in_text == pytest.approx(own[name] / 0.6, abs=1e-3)
        assert clue.rate_in_winner == pytest.approx(known[answer.evidence.winner][name] / 1.2, abs=1e-3)
        for span in clue.examples:
            assert name.strip("_") in text[span.start : span.end].replace(".", "").replace(" ", "_" if n != 2 else " ")


@pytest.mark.parametrize("options", [{}, {"method": "wan"}, {"method": "burrows", "topic_blind": True}])
def test_n_grams_are_refused_where_they_would_not_be_used(options):
    with pytest.raises(InputError, match="need a Delta"):
        wordprint.attribute("A text.", AUTHORS, ngram=2, **options)


def test_random_samples_are_drawn_without_replacement_and_alike_on_every_run():
    whole = wordprint.compare(AUTHORS)
    everything = wordprint.compare(AUTHORS, sample_words=600, random_samples=1)
    assert [text.frequencies for text in everything.texts] == [text.frequencies for text in whole.texts]
    drawn = wordprint.compare(AUTHORS, sample_words=100, random_samples=20)
    assert drawn == wordprint.compare(AUTHORS[::-1], sample_words=100, random_samples=20)
    assert len({text.frequencies for text in drawn.texts}) == 120
    mean = np.mean([text.frequencies for text in drawn.texts[:20]], axis=0)
    assert mean == pytest.approx(whole.texts[0].frequencies, abs=2)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"sample_words": 601}, "6 text.* gives 600"),
        ({"sample_words": 100, "sample_overlap": 100}, "larger sample_words"),
        ({"random_samples": 3}, "needs sample_words"),
        ({"ngram": 2, "words": ["of the", "the"]}, "'the', of 1 words, but ngram is 2"),
        ({"unit": "characters", "ngram": 2, "words": ["e_", "E "]}, "more than once"),
    ],
)
def test_refusals(options, said):
    with pytest.raises(InputError, match=said):
        wordprint.compare(AUTHORS, **options)


@pytest.mark.parametrize(
    ("content", "encoding", "expected"),
    [
        ("# A comment\n\nthe\n#of\nà \n", "utf-8", ["the", "à"]),
        ("the\r\nà\r\n\r\n", "utf-8-sig", ["the", "à"]),
        ("the, à,\n", "utf-16", ["the", "à"]),
        ("the of", "ascii", ["the", "of"]),
        ("of the\ni a\n", "ascii", ["of the", "i a"]),
        ("# Comment\n\n  t h\ne   t\nh e  \n", "ascii", ["_th", "e_t", "he_"]),
        (" \ne\n", "ascii", ["_", "e"]),
    ],
)
def test_a_word_list_as_it_is_saved(content, encoding, expected, tmp_path):
    (tmp_path / "list.txt").write_bytes(content.encode(encoding))
    assert read_word_list(tmp_path / "list.txt") == expected


def test_a_table_is_written_as_r_writes_it_and_read_back(tmp_path):
    known = {"van_Dam": {'A "B"': "aa b"}, "Eco": {"Rosa": "aa aa"}}
    result = wordprint.compare(known, {"Anon": "a a"}, unit="characters", ngram=2, features=2, like_stylo=True)
    assert result.stylo_table().splitlines() == [
        '"Eco_Rosa" "van-Dam_A \\"B\\"" "Anon"',
        '"a  " 25.0 33.3333333333 50.0',
        '"a a" 50.0 33.3333333333 0.0',
    ]
    (tmp_path / "table.txt").write_text(result.stylo_table())
    again = wordprint.compare_table(tmp_path / "table.txt")
    assert again.words == result.words == ("a_", "aa")
    assert [(text.author, text.label) for text in again.texts][1] == ("van-Dam", 'van-Dam_A "B"')
    assert "table.txt" in again.report()


def test_a_table_is_culled_and_cut_in_its_own_order(tmp_path):
    (tmp_path / "table.txt").write_text('"A_1" "B_1"\n"the" 5 4\n"rare" 3 0\n"of" 2 1e-01\n"a" 1 2\n"to" 1 1.5\n')
    (tmp_path / "list.txt").write_text("to\nrare\nthe\n")
    assert wordprint.compare_table(tmp_path / "table.txt", culling=100, first_rank=2, features=2).words == ("of", "a")
    assert wordprint.compare_table(tmp_path / "table.txt", words=tmp_path / "list.txt").words == ("the", "rare", "to")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('"A_1" "B_1"\n"the" 5 4\n"of" 2\n', "line 3 has 2 cells, not 3"),
        ('"A_1" "B_1"\n"the" 5 NA\n"of" 2 1\n', "line 2 has 'NA'"),
        ('"A_1" "B_1"\n"the" 5 4\n"of" 2,5 1\n', "line 3 has '2,5'"),
        ('"the" "of"\n"A_1" 5 4\n"B_1" 2 1\n', "rows seem to be texts"),
        (",A_1,B_1\nthe,5,4\nof,2,1\n", "parted by spaces"),
    ],
)
def test_what_is_no_table_is_refused_with_the_cause(content, said, tmp_path):
    (tmp_path / "table.txt").write_text(content)
    with pytest.raises(InputError, match=said):
        read_frequency_table(tmp_path / "table.txt")
