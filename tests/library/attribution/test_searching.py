from functools import cache

import pytest

from tests.library.analyses.samples import CHINESE, CYRILLIC, invented, invented_author
from wordprint.attribution import AttributionOptions, attribute, options
from wordprint.attribution.index import AuthorIndex
from wordprint.attribution.shortlist import SIZE
from wordprint.context import Context, MemoryCache
from wordprint.errors import InputError
from wordprint.texts import Author, Text, in_fixed_order

COUNT = 150
CONTEXT = Context()


@pytest.fixture(autouse=True)
def _search_among_few(monkeypatch):
    monkeypatch.setattr(options, "SHORTLIST_FROM", COUNT)


@cache
def crowd():
    return [Author(f"style-{style}", [written(style, seed) for seed in range(2)]) for style in range(COUNT)]


def written(style, seed=9, words=300):
    return invented(style, seed, words, leaning=1.2)


def answers(texts, candidates=None, reference=(), **settings):
    return attribute(texts, candidates or crowd(), AttributionOptions(**settings), CONTEXT, reference).attributions


def shortlisted(text, authors):
    authors = in_fixed_order(authors, 2)
    index = AuthorIndex.of(authors, AttributionOptions(), CONTEXT, "candidates")
    return {authors[place].name for place in index.search([text]).places}


class CountingCache(MemoryCache):
    def __init__(self):
        super().__init__()
        self.built_from = []

    def fetch(self, key, sources, build):
        return super().fetch(key, sources, lambda: self.built_from.extend(sources) or build())


def test_everyone_is_ranked_and_accounted_for():
    result = attribute([written(7, words=600)], crowd(), context=CONTEXT)
    [answer] = result.attributions
    assert (answer.verdict, answer.ranking[0].author, answer.evidence.winner) == ("attributed", "style-7", "style-7")
    assert answer.evidence.runner_up == answer.ranking[1].author
    assert answer.evidence.favouring
    assert [opinion.ranking[0] for opinion in answer.evidence.other_methods][-1] == "style-7"
    assert sorted(one.author for one in answer.ranking) == sorted(author.name for author in crowd())
    for column in ([one.confidence for one in answer.ranking], [one.score for one in answer.ranking]):
        assert column == sorted(column, reverse=True)
    assert sum(one.confidence for one in answer.ranking) + answer.none_of_these == pytest.approx(1)
    assert len(result.provenance.texts) == 1 + 2 * COUNT
    assert answer.track_record.accuracy is None


def test_outsiders_are_not_named():
    verdicts = {answer.verdict for answer in answers([written(COUNT + style) for style in range(3)], evidence=False)}
    assert verdicts <= {"uncertain", "none_of_these"}


def test_an_answer_depends_on_neither_order_nor_batch():
    backwards = [Author(author.name, author.texts[::-1]) for author in reversed(crowd())]
    assert attribute([written(3), written(4)], backwards).attributions[1] == answers([written(4)])[0]


def test_an_added_text_reads_few_others_again_and_counts_at_once():
    context = Context(models=CountingCache())
    attribute([written(3)], crowd(), context=context)
    context.models.built_from.clear()
    grown = [Author("style-0", [*crowd()[0].texts, written(COUNT, 1, 900)]), *crowd()[1:]]
    result = attribute([written(COUNT)], grown, context=context)
    assert 3 <= len(context.models.built_from) < 20
    assert result.attributions[0].ranking[0].author == "style-0"
    assert result == attribute([written(COUNT)], grown)


def test_a_copy_is_found_whoever_it_is_from():
    source = crowd()[100].texts[0]
    whole, part = answers([Text(source.content), Text(f"{written(5).content}\n\n{source.content}")])
    assert whole.verdict == "copied"
    assert [copy.author for copy in whole.copied_from] == [copy.author for copy in part.copied_from] == ["style-100"]
    assert part.ranking[0].author == "style-5"


def test_a_cover_sheet_does_not_fill_the_shortlist():
    sheet = written(999, words=200).content + "\n\n"
    covered = [Author(one.name, [Text(sheet + text.content) for text in one.texts]) for one in crowd()[:80]]
    [answer] = answers([Text(sheet + written(120, words=150).content)], covered + crowd()[80:])
    assert answer.ranking[0].author == "style-120"


def test_texts_together_get_one_answer():
    parts = [written(11, seed, 80) for seed in range(5, 9)]
    [answer] = answers(parts, together=True)
    assert (answer.ranking[0].author, answer.words) == ("style-11", 320)
    assert answers(parts[::-1], together=True)[0].ranking == answer.ranking


def others(count):
    return [Author(f"other-{n}", [written(500 + n, seed) for seed in range(2)]) for n in range(count)]


def test_a_reference_writers_text_rules_the_candidates_out():
    [answer] = answers([written(502)], reference=others(5))
    assert (answer.verdict, len(answer.ranking)) == ("none_of_these", COUNT)


def test_a_large_reference_is_searched_too():
    result = attribute([written(7)], crowd(), context=CONTEXT, reference=others(2 * SIZE))
    assert 0 < result.reference_writers <= SIZE
    assert len(result.provenance.texts) == 1 + 2 * (COUNT + 2 * SIZE)
    assert result.attributions[0].ranking[0].author == "style-7"


def test_a_canon_far_larger_than_the_rest_is_not_overlooked():
    prolific = Author("prolific", [written(COUNT, seed, 15_000) for seed in range(2)])
    assert "prolific" in shortlisted(written(COUNT), [*crowd(), prolific])


def test_a_script_without_spaces():
    authors = [invented_author(style, 1, 400, CHINESE) for style in range(COUNT)]
    assert "style-77" in shortlisted(authors[77].texts[0], authors)


@pytest.mark.parametrize("settings", [{"topic_blind": True}, {"punctuation": False}, {"shortlist": True}])
def test_other_options(settings):
    assert answers([written(7)], top_k=1, **settings)[0].ranking[0].author == "style-7"


def test_another_language_rules_everyone_out():
    assert answers([invented(7, 9, 300, CYRILLIC)])[0].verdict == "none_of_these"


def test_texts_without_words():
    assert [answer.verdict for answer in answers([Text("…"), Text("")])] == ["too_short"] * 2
    assert answers([], together=True) == ()
    with pytest.raises(InputError, match="'mute' hold no words"):
        answers([written(1)], [*crowd(), Author("mute", [Text("?!")])])


def test_when_a_shortlist_is_taken():
    assert AttributionOptions().takes_shortlist(COUNT)
    assert not AttributionOptions().takes_shortlist(COUNT - 1)
    for settings in ({"method": "burrows"}, {"validation": True}):
        assert not AttributionOptions(**settings).takes_shortlist(COUNT)
        with pytest.raises(InputError, match="shortlist needs"):
            answers([written(7)], shortlist=True, **settings)
    assert answers([written(7)], shortlist=False)[0].track_record.accuracy > 0.9
