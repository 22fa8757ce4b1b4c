import pytest

from tests.library.analyses.samples import invented, invented_author, presidents
from wordprint.contrast import ContrastOptions, contrast
from wordprint.errors import InputError
from wordprint.texts import Author, Text


def words_of(entries):
    return [entry.word for entry in entries]


def test_zeta_is_a_difference_of_shares_of_slices():
    def author(name, slices_with_upon):
        return Author(name, [Text(("upon " + "x " * 49) * slices_with_upon + "x " * 50 * (4 - slices_with_upon))])

    result = contrast([author("a", 3), author("b", 1), author("c", 0)], ContrastOptions(slice_words=50))
    (entry,) = result.contrasts[0].favoured_by_zeta
    assert (entry.word, entry.zeta, entry.share, entry.others_share) == ("upon", 0.625, 0.75, 0.125)
    assert result.contrasts[2].avoided_by_zeta[0].zeta == -0.5


def test_real_authors_show_their_habits():
    jefferson, obama = contrast(presidents("Jefferson", "Obama")).contrasts
    assert "that's" in words_of(obama.favoured_by_zeta)
    assert "which" in words_of(jefferson.favoured_by_ratio)
    assert words_of(jefferson.favoured_by_zeta) == words_of(obama.avoided_by_zeta)
    assert all(1 < entry.low < entry.ratio < entry.high for entry in jefferson.favoured_by_ratio)
    assert all(entry.high < 1 for entry in jefferson.avoided_by_ratio)
    which = next(entry for entry in jefferson.favoured_by_ratio if entry.word == "which")
    assert which.ratio == pytest.approx(which.rate / which.others_rate, rel=0.05)
    assert which.rate == pytest.approx(1000 * which.count / jefferson.words, abs=1e-3)


def test_a_name_in_one_work_is_no_habit():
    texts = [Text(invented(0, seed).content + " upon" * 10 + " Ahab" * 300 * (seed == 0)) for seed in range(4)]
    favoured = (
        contrast([Author("a", texts), Author("b", invented_author(0, 8).texts[4:])]).contrasts[0].favoured_by_ratio
    )
    assert favoured[0].word == "upon"
    assert "ahab" not in words_of(favoured)


def test_the_transitions_show_word_order_where_frequencies_are_equal():
    candidates = [Author("a", [Text("if then. so but. " * 500)]), Author("b", [Text("if but. so then. " * 500)])]
    first = contrast(candidates).contrasts[0]
    assert not first.favoured_by_ratio
    assert {(entry.first, entry.second) for entry in first.transitions if entry.ratio > 2} == {
        ("if", "then"),
        ("so", "but"),
    }


def test_a_large_canon_has_no_more_say_among_the_others():
    others = [Author("large", [Text("x y " * 10_000)]), Author("small", [Text("x z " * 1000)])]
    avoided = contrast([Author("a", [Text("x w " * 1000)]), *others]).contrasts[0].avoided_by_ratio
    assert {entry.word: entry.others_rate for entry in avoided} == {"y": 250, "z": 250}


def test_two_candidates_with_a_slice_each_are_needed():
    with pytest.raises(InputError, match="at least 2"):
        contrast([invented_author(0)])
    with pytest.raises(InputError, match="one slice"):
        contrast([invented_author(0), Author("brief", [Text("A few words.")])])
