import numpy as np
import pytest

from tests.library.analyses.samples import invented, invented_author, presidents
from wordprint.comparison import ComparisonOptions, analysis, compare, entropies, neighbours, trees
from wordprint.comparison.result import Branch
from wordprint.errors import InputError
from wordprint.texts import Author, Text

TAYLORS_WORDS = ("but", "by", "for", "no", "not", "so", "that", "the", "to", "with")


@pytest.fixture(scope="module")
def result():
    return compare(presidents())


def test_frequencies_are_percentages_and_distances_follow_from_them():
    candidates = [Author("x", [Text("a a a b", "1")]), Author("y", [Text("a b c c c c c c", "2")])]
    result = compare(candidates, options=ComparisonOptions(words=("b", "a")))
    assert result.words == ("a", "b")
    assert [text.frequencies for text in result.texts] == [(75, 25), (12.5, 12.5)]
    matrices = result.between_texts.matrices
    assert matrices["manhattan"] == ((0, 75), (75, 0))
    assert matrices["euclidean"][0][1] == pytest.approx(np.hypot(62.5, 12.5))
    assert matrices["cosine"][0][1] == pytest.approx(1 - 4 / np.sqrt(20), abs=1e-5)


def test_real_texts_lie_nearest_their_own_author(result):
    assert result.between_texts.by_features[-1].same_author["cosine-delta"] == 1
    assert all(text.entropies[0].author == text.author for text in result.texts)
    assert np.mean([text.entropies[0].relative < 0 for text in result.texts]) > 0.9


def test_neighbours_are_the_matrices_minima(result):
    distances = result.between_texts
    for row, entry in enumerate(distances.neighbours):
        for measure, matrix in distances.matrices.items():
            assert matrix[row][distances.labels.index(entry.nearest[measure])] == sorted(matrix[row])[1]
    assert {entry.measures_agree for entry in distances.neighbours} == {True, False}


def test_pca_agrees_with_the_correlation_matrix_and_groups_authors():
    result = compare(presidents(), options=ComparisonOptions(words=TAYLORS_WORDS))
    table, points = (
        np.array([getattr(text, name) for text in result.texts]) for name in ("frequencies", "coordinates")
    )
    shares = np.linalg.eigvalsh(np.corrcoef(table.T))[::-1] / 10
    assert [component.explained_variance for component in result.components] == pytest.approx(shares[:5], abs=1e-3)
    assert result.components[0].loadings == pytest.approx(np.corrcoef(points[:, 0], table.T)[0, 1:], abs=1e-3)
    nearest = np.linalg.norm(points[:, None, :2] - points[:, :2], axis=2).argsort(axis=1)[:, 1]
    assert np.mean([result.texts[n].author == text.author for n, text in zip(nearest, result.texts, strict=True)]) > 0.8


def test_a_text_is_left_out_of_the_profiles_that_it_is_held_against():
    first, second = invented_author(0), invented_author(1, texts=1)
    text = first.texts[0]
    options = ComparisonOptions(nodes=5)
    both = compare([first, second], [text], options).texts
    apart = compare([Author(first.name, first.texts[1:]), second], [text], options).texts[-1]
    assert [entry.entropies for entry in both if entry.title == text.title] == [apart.entropies] * 2
    assert [entropy.author for entropy in both[-2].entropies] == [first.name]


def test_texts_left_out_in_groups_still_find_their_authors(monkeypatch):
    monkeypatch.setattr(entropies, "MAX_PROFILES", 1)
    assert all(text.entropies[0].author == text.author for text in compare(presidents()).texts)


def test_questioned_texts_do_not_move_the_known_ones(result):
    assert compare(presidents(), [invented(0, 0)]).texts[:-1] == result.texts


def test_the_consensus_keeps_only_clusters_with_a_majority():
    def ladder(a, b, c, d):
        return [Branch((a, b), 1, None), Branch((4, c), 2, None), Branch((5, d), 3, None)]

    branches = trees.consensus([ladder(0, 1, 2, 3), ladder(0, 1, 3, 2), ladder(0, 2, 3, 1), ladder(1, 0, 2, 3)], 4)
    assert trees.with_newick(branches, "abcd").newick == "('c','d',('a','b')0.75)1;"


def test_newick_has_branch_lengths_and_quotes_labels():
    branches = trees.cluster(np.array([[0, 1, 4], [1, 0, 6], [4, 6, 0.0]]), "average")
    assert trees.with_newick(branches, ["it's", "a,\nb);", "c"]).newick == "('c':5,('it''s':1,'a, b);':1):4);"


def test_labels_are_distinct():
    texts = [Text(invented(0, seed).content, "same") for seed in range(3)]
    result = compare([invented_author(0, 1), Author("same", [invented(1, 0)])], texts)
    assert result.between_authors.labels == ("same", "style-0", "same (2)", "same (2) (2)", "same (3)")


def test_large_inputs_lose_their_quadratic_parts(monkeypatch):
    monkeypatch.setattr(analysis, "MAX_LABELS", 5)
    for module in (analysis, neighbours):
        monkeypatch.setattr(module, "MAX_MATRIX_LABELS", 2)
    result = compare([invented_author(style) for style in range(3)])
    assert result.between_texts is None
    assert not result.between_authors.matrices
    assert len(result.between_authors.neighbours) == 3
    assert [warning.code for warning in result.warnings] == ["too_many_labels", "no_matrices"]


def test_refusals():
    with pytest.raises(InputError, match="fewer than 2 of the given words"):
        compare(presidents(), options=ComparisonOptions(words=("xq", "qx")))
    with pytest.raises(InputError, match="the limit is"):
        compare(presidents(), [Text("a")] * 30_000)
