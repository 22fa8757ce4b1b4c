import codecs
import json
from functools import partial
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordprint
from tests.library.analyses import samples
from tests.library.analyses.samples import CHINESE, CYRILLIC, LATIN, president
from wordprint.clustering import ClusteringOptions, cluster, links
from wordprint.clustering.groups import best_pairs
from wordprint.context import Context
from wordprint.errors import InputError
from wordprint.texts import Author, Text

pytestmark = pytest.mark.filterwarnings("error")
invented = partial(samples.invented, leaning=1)
# Three writers of three texts each, and 21 of one.
STYLES = [0, 1, 2] * 3 + list(range(3, 24))
GROUPS = {(0, 3, 6), (1, 4, 7), (2, 5, 8)}


def heap(letters=LATIN):
    return [invented(style, seed, 1500, letters) for seed, style in enumerate(STYLES)]


def groups(result):
    assert sorted(row for each in result.clusters for row in each.texts) == list(range(len(result.texts)))
    assert all(row in result.clusters[text.cluster].texts for row, text in enumerate(result.texts))
    return {each.texts for each in result.clusters if len(each.texts) > 1}


def confidence(result, *pair):
    return next(link.confidence for link in result.links if link.texts == pair)


def codes(result):
    return [warning.code for warning in result.warnings]


@pytest.mark.parametrize("letters", [LATIN, CYRILLIC, CHINESE], ids=["latin", "cyrillic", "chinese"])
def test_it_finds_the_hands_and_leaves_the_rest_alone(letters):
    result = cluster(heap(letters))

    assert (groups(result), result.hands) == (GROUPS, 24)
    assert {link.texts for link in result.links[:9]} == {pair for group in GROUPS for pair in combinations(group, 2)}
    confidences = [link.confidence for link in result.links]
    assert confidences == sorted(confidences, reverse=True)
    assert len(confidences) == 30 * 29 / 2


def test_the_best_links_among_real_speeches_join_one_presidents():
    names = ["Jefferson", "Monroe", "Polk", "Grant", "Taft", "Coolidge", "Truman", "Nixon", "Clinton", "Obama"]
    result = wordprint.cluster([text.content[2000:11_000] for name in names for text in president(name).texts[:3]])

    assert np.mean([first // 3 == second // 3 for first, second in (link.texts for link in result.links[:10])]) >= 0.8
    assert "may each be one hand" in result.finding()


def test_no_link_is_sure_among_texts_that_all_have_different_writers():
    assert cluster([invented(style, 0, 800) for style in range(40)]).links[0].confidence < 0.5


def test_set_subjects_do_not_pass_for_hands():
    def essay(style):
        words, random = invented(style, 0, 800).content.split(), np.random.default_rng(style)
        for place in random.integers(800, size=80):
            words[place] = f"{'abc'[style % 3] * 3}{'klmnopqrstuv'[random.integers(12)]}"
        return Text(" ".join(words))

    assert groups(cluster([essay(style) for style in range(36)])) == set()


def test_the_order_of_the_texts_does_not_matter():
    forward, backward = cluster(heap()), cluster(heap()[::-1])
    mirrored = [((29 - link.texts[1], 29 - link.texts[0]), link.confidence) for link in backward.links]
    assert mirrored == [(link.texts, link.confidence) for link in forward.links]


def test_a_copy_is_reported_as_a_copy_and_links_nothing():
    texts = heap()
    result = cluster([*texts, Text("My own work.\n\n" + texts[12].content)])

    assert groups(result) == GROUPS
    assert [(pair.texts, pair.share > 0.95) for pair in result.copies] == [((12, 30), True)]
    assert sorted(result.texts[row].status for row in (12, 30)) == ["copy", "judged"]
    assert confidence(result, 12, 30) == 0


def test_a_copied_passage_is_no_evidence_of_one_hand():
    texts = heap()
    texts[13] = Text(texts[13].content + " " + texts[12].content[:3000])
    result = cluster(texts)
    assert (groups(result), [pair.texts for pair in result.copies]) == (GROUPS, [(12, 13)])


def accounts():
    return [
        Text(invented(style, 50 * account + seed, 100).content, author=f"account-{account}")
        for account, style in enumerate([0, 0, *range(1, 29)])
        for seed in range(15)
    ]


def test_the_texts_of_an_account_are_judged_as_one():
    result = cluster(accounts())

    assert (result.clusters[0].texts, result.links[0].texts) == (tuple(range(30)), (0, 15))
    assert {len(each.texts) for each in result.clusters if each.confidence is None} == {15}
    assert "“account-0” and “account-1”" in result.finding()


def test_an_account_that_reposts_another_is_not_its_hand():
    texts = accounts()
    result = cluster([*texts, *(Text(text.content, author="reposter") for text in texts[30:40])])
    assert (confidence(result, 30, len(texts)), len(result.copies)) == (0, 10)


def test_two_texts_need_a_reference():
    same, different = [invented(0, 1), invented(0, 2)], [invented(0, 1), invented(30, 2)]
    reference = [Author(str(style), [invented(style, 0)]) for style in range(1, 30)]

    assert (groups(cluster(same)), codes(cluster(same))) == (set(), ["small_heap"])
    assert groups(cluster(same, reference)) == {(0, 1)}
    assert groups(cluster(different, reference)) == set()


def test_scraps_and_texts_in_another_language_stand_alone():
    foreign = [Text(codecs.encode(invented(style, 0).content, "rot13")) for style in (40, 41)]
    result = cluster([*heap(), *foreign, Text(""), Text("Thanks!")])

    assert (groups(result), result.hands) == (GROUPS, 24)
    assert [text.status for text in result.texts[30:]] == ["other_language"] * 2 + ["too_short"] * 2
    assert codes(result) == ["too_short", "other_language"]


def test_long_texts_are_sampled(monkeypatch):
    monkeypatch.setattr(links, "MOST_WORDS_IN_ALL", 30_000)
    assert {each.texts for each in cluster(heap()).clusters[:3]} == GROUPS


def test_the_options_limit_the_groups_and_the_links():
    result = cluster(heap(), options=ClusteringOptions(min_confidence=1, max_links=3))
    assert (groups(result), result.links) == (set(), cluster(heap()).links[:3])


def test_the_best_pairs_are_those_of_a_full_sort():
    table = np.random.default_rng(0).random((9, 9))
    table += table.T
    expected = sorted(combinations(range(9), 2), key=lambda pair: -table[pair])
    assert list(zip(*best_pairs(table, 7), strict=True)) == expected[:7]


def test_no_texts_and_too_many_are_refused():
    with pytest.raises(InputError, match="no texts"):
        cluster([])
    with pytest.raises(InputError, match="the limit is 10,000"):
        cluster([Text("a")] * 10_001)


scraps = st.one_of(
    st.text("ab .\n字", max_size=30),
    st.builds(str.__mul__, st.sampled_from(["a ", "No.\n", "the of ", "字", "b c d "]), st.integers(1, 300)),
    st.builds(lambda words: invented(1, words, words).content, st.integers(5, 60)),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.builds(Text, scraps, author=st.sampled_from([None, None, None, "a"])), min_size=1, max_size=16))
def test_degenerate_heaps_give_a_partition_and_finite_numbers(texts):
    result = cluster(texts)
    groups(result)
    assert all(0 <= link.confidence < 1 for link in result.links)
    json.dumps(result.tables(), allow_nan=False)


def test_progress_only_rises():
    shares = []
    cluster(heap(), context=Context(shares.append))
    assert (shares, shares[-1]) == (sorted(shares), 1)
