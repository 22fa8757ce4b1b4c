from collections import Counter
from functools import cache

import numpy as np
import pytest

from benchmarks.data import excerpt
from tests.library.analyses.samples import CHINESE, CYRILLIC, LATIN, invented, invented_author, president
from wordprint.attribution import AttributionOptions, attribute
from wordprint.context import Context
from wordprint.corpus import corpus
from wordprint.corpus.function_words import ENGLISH
from wordprint.errors import InputError
from wordprint.features import rows
from wordprint.methods.table import METHODS
from wordprint.texts import Author, Text

NAMES = ("Madison", "Coolidge", "Reagan", "Obama")
CONTEXT = Context()


@cache
def candidates():
    return [Author(name, president(name).texts[:4]) for name in NAMES]


def unseen(name, words=1500, first=300):
    return excerpt(president(name).texts[4], first, words)


def answers(texts, authors=None, **options):
    return attribute(texts, authors or candidates(), AttributionOptions(**options), CONTEXT).attributions


def winners(found):
    return [answer.ranking[0].author for answer in found]


@pytest.mark.parametrize("method", METHODS)
def test_every_method_finds_the_author_and_gives_chances(method):
    authors = [invented_author(style, 4, 3000) for style in range(4)]
    found = answers([invented(style, 9, 4000) for style in range(4)], authors, method=method)
    assert winners(found) == [author.name for author in authors]
    for answer in found:
        chances = [entry.confidence for entry in answer.ranking]
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) + answer.none_of_these == pytest.approx(1)
        assert answer.evidence.favouring


@pytest.mark.parametrize("method", ["ensemble", "wan", "wan-egan", "cosine-delta"])
def test_an_answer_depends_on_neither_batch_nor_order(method):
    texts = [unseen(name, 700) for name in NAMES]
    shuffled = [Author(author.name, author.texts[::-1]) for author in candidates()[::-1]]
    alone = attribute(texts[2:3], shuffled, AttributionOptions(method=method)).attributions
    assert alone == answers(texts, method=method)[2:3]


def test_a_second_question_fits_nothing(monkeypatch):
    first = answers([unseen("Reagan")])
    monkeypatch.delattr(corpus.Corpus, "of")
    assert answers([unseen("Reagan")]) == first


def test_verdicts():
    stranger = Text("I love you, she said, and he kissed her. Oh, do you? he asked her. I do, I do, my dear! " * 30)
    found = answers([unseen("Madison"), stranger, unseen("Madison", 30), Text("?!")])
    assert [answer.verdict for answer in found] == ["attributed", "none_of_these", "too_short", "too_short"]
    assert [entry.confidence for entry in found[3].ranking] == pytest.approx([0.2] * 4)


def test_a_short_text_of_another_kind_goes_to_no_one():
    authors = [Author(name, president(name).texts) for name in ("Jefferson", "Madison", "Monroe")]
    found = answers([unseen("Obama", 250, first) for first in range(0, 5000, 250)], authors)
    assert {answer.verdict for answer in found} == {"none_of_these"}


def test_a_closed_set_and_top_k():
    (answer,) = answers([unseen("Reagan")], outsider_prior=0, top_k=2)
    assert (answer.none_of_these, len(answer.ranking)) == (0, 2)


def test_another_language_is_flagged_and_given_to_no_one():
    (answer,) = answers([invented(1, 1)])
    assert (answer.verdict, answer.warnings[0].code) == ("none_of_these", "other_language")
    assert answers([invented(1, 1)], outsider_prior=0)[0].verdict == "uncertain"


def test_a_clipped_style_is_not_another_language():
    small = {"the", "of", "and", "to", "a", "in", "that", "is", "for", "we", "our", "it", "be", "have", "with", "will"}
    clipped = Text(" ".join(word for word in unseen("Obama").content.split() if word.lower() not in small))
    assert "other_language" not in {warning.code for warning in answers([clipped])[0].warnings}


def test_a_copied_part_is_named_and_is_not_style():
    source, own = candidates()[0].texts[1], unseen("Obama", 800).content
    copied = excerpt(source, 200, 1500).content
    (mixed, whole) = answers([Text(own + copied), Text(source.content)])
    assert winners([mixed]) == ["Obama"]
    (copy,) = mixed.copied_from
    assert (copy.author, copy.title, copy.share) == ("Madison", source.title, pytest.approx(15 / 23, abs=0.02))
    assert copy.spans[0].start == pytest.approx(len(own), abs=60)
    assert (whole.verdict, whole.copied_from[0].share) == ("copied", pytest.approx(1, abs=0.01))


def test_a_lightly_edited_copy_is_found():
    words = excerpt(candidates()[1].texts[0], 500, 1000).content.split()
    words[::12] = ["indeed"] * len(words[::12])
    assert answers([Text(" ".join(words))])[0].copied_from[0].share > 0.8


def test_evidence_points_at_the_text():
    text = unseen("Obama")
    evidence = answers([text])[0].evidence
    assert {clue.kind for clue in evidence.favouring} == {"word", "pattern", "transition"}
    assert all(clue.weight > 0 for clue in evidence.favouring) and all(clue.weight < 0 for clue in evidence.against)
    assert [opinion.method for opinion in evidence.other_methods] == ["wan", "cosine-delta"]
    for clue in evidence.favouring + evidence.against:
        assert bool(clue.examples) == (clue.rate_in_text > 0)
        for span in clue.examples:
            shown = text.content[span.start : span.end].replace("’", "'")
            if clue.kind == "word" and clue.feature.isalpha():
                assert shown == clue.feature
            if clue.kind == "transition":
                first, second = clue.feature.split(" → ")
                assert shown.lower().startswith(first) and shown.lower().endswith(second)


def test_topic_blind_sees_no_content_word():
    text = unseen("Reagan")
    swapped = Text(text.content.replace("America", "Zanzibar").replace("people", "herrings"))
    plain, changed = answers([text, swapped], topic_blind=True)
    assert swapped.content != text.content and plain.ranking == changed.ranking
    words = {clue.feature.lower() for clue in plain.evidence.favouring if clue.feature.isalpha()}
    assert words and words <= set(ENGLISH)


@pytest.mark.parametrize("letters", [CYRILLIC, CHINESE])
@pytest.mark.parametrize("method", ["ensemble", "wan", "burrows"])
def test_other_scripts_need_no_list(method, letters):
    authors = [invented_author(style, letters=letters) for style in range(3)]
    found = answers([invented(style, 9, letters=letters) for style in range(3)], authors, method=method)
    assert winners(found) == [author.name for author in authors]


def test_one_text_an_author_works_and_has_no_track_record():
    authors = [Author(author.name, author.texts[:1]) for author in candidates()]
    (answer,) = answers([unseen("Madison")], authors)
    assert (winners([answer]), answer.track_record.accuracy) == (["Madison"], None)


def test_the_track_record_grows_with_length():
    short, long = (answer.track_record for answer in answers([unseen("Obama", 100), unseen("Obama", 2000)]))
    assert 0.25 < short.accuracy < long.accuracy <= 1 and short.cases >= 10


def test_a_large_canon_does_not_attract_texts():
    large, small = invented_author(0, 30, 1000), invented_author(1, 2, 500)
    texts = [invented(style, seed, 300) for style in (0, 1) for seed in range(100, 140)]
    drawn = Counter(winners(answers(texts, [large, small], evidence=False)))
    assert drawn[small.name] == pytest.approx(40, abs=8)


@pytest.mark.parametrize("method", ["burrows", "wan", "ensemble"])
def test_short_texts_get_no_more_confidence_than_they_earn(method):
    authors = [Author(name, president(name).texts[:4]) for name in (*NAMES, "Jefferson", "Monroe", "Clinton")]
    texts = [unseen(author.name, 100, first) for author in authors for first in range(0, 1500, 100)]
    found = answers(texts, authors, method=method, outsider_prior=0, evidence=False)
    accuracy = np.mean([winner == authors[row // 15].name for row, winner in enumerate(winners(found))])
    # The excerpts come from seven speeches, so the accuracy is itself this uncertain.
    assert np.mean([answer.ranking[0].confidence for answer in found]) < accuracy + 0.2


def test_hundreds_of_candidates_do_not_drown_the_author():
    authors = [invented_author(style, 2, 300) for style in range(505)]
    found = answers([invented(style, 9, 1000) for style in range(40)], authors, evidence=False)
    assert np.mean([winner == author.name for winner, author in zip(winners(found), authors, strict=False)]) > 0.5
    assert np.median([answer.none_of_these for answer in found]) < 0.5


def test_an_editors_punctuation_does_not_decide():
    def edited(text):
        return Text(text.content.replace(".", "!—").replace(",", ";"))

    authors = [
        Author("Madison", president("Madison").texts[:4]),
        Author("Obama", [*map(edited, candidates()[3].texts)]),
    ]
    plain, changed = answers([unseen("Madison"), edited(unseen("Madison"))], authors)
    assert plain.ranking == changed.ranking and winners([changed]) == ["Madison"]


def test_counting_in_batches_keeps_the_answer(monkeypatch):
    monkeypatch.setattr(rows, "SAMPLED_WORDS", 27_000)
    monkeypatch.setattr(rows, "WORDS_AT_ONCE", 18_000)
    monkeypatch.setattr(rows, "MOST_ROWS", 25)
    assert winners(attribute([unseen(name) for name in NAMES], candidates()).attributions) == list(NAMES)


def test_delta_options_choose_the_words():
    def words(**options):
        evidence = answers([unseen("Obama")], method="burrows", **options)[0].evidence
        return {clue.feature for clue in evidence.favouring + evidence.against}

    assert words(last_rank=2) == {"the", "of"}
    assert "the" not in words(first_rank=2, last_rank=5)
    assert answers([unseen("Obama")], method="burrows", culling=100) != answers([unseen("Obama")], method="burrows")


@pytest.mark.parametrize("best", [20, 80])
def test_cross_validation_chooses_the_number_of_nodes_that_tells_the_authors_apart(best):
    def text(author, seed):
        """The authors differ only in their ten commonest words, or only in the ten rarest of eighty."""
        rates = np.linspace(3, 1, 80)
        rates[slice(0, 10) if best == 20 else slice(70, 80)] *= 1 + 0.3 * np.resize([1, -1], 10) * (-1) ** author
        words = np.random.default_rng([author, seed]).choice(80, 1600, p=rates / rates.sum())
        return Text(" ".join(f"{LATIN[word // 10]}a{LATIN[word % 10]}o" for word in words))

    authors = [Author(str(author), [text(author, seed) for seed in range(12)]) for author in range(2)]
    (chosen,) = answers([text(0, 99)], authors, method="wan", choose_nodes=True)
    same = [n for n in range(20, 81, 10) if answers([text(0, 99)], authors, method="wan", nodes=n) == (chosen,)]
    assert len(same) == 1 and abs(same[0] - best) <= 20


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("contents", [("a", "b"), ("the cat sat.", "the cat sat."), ("of " * 300, "我们好。")])
def test_next_to_no_known_text_gives_no_accusation(method, contents):
    authors = [Author(name, [Text(content)]) for name, content in zip("ab", contents, strict=True)]
    with np.errstate(all="raise", under="ignore"):
        (answer,) = answers([unseen("Obama", 300)], authors, method=method)
    assert answer.verdict != "attributed"
    assert sum(entry.confidence for entry in answer.ranking) + answer.none_of_these == pytest.approx(1)


@pytest.mark.parametrize(
    ("authors", "message"),
    [
        ([Author("a", [Text("one")])], "at least 2"),
        ([Author("a", [Text("one")])] * 2, "2 times"),
        ([Author("a", [Text("one")]), Author("b", [Text("...")])], "no words"),
    ],
)
def test_unusable_candidates_are_refused(authors, message):
    with pytest.raises(InputError, match=message):
        attribute([Text("two")], authors)
