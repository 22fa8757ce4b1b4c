import math
import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.data import excerpt
from store.model_codec import decode, encode
from tests.library.analyses.samples import CHINESE, CYRILLIC, LATIN, invented, invented_author, president
from tests.library.analyses.test_every_analysis import as_json, scraps
from wordprint.attribution import attribute
from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.passages import Passages
from wordprint.errors import InputError
from wordprint.methods.dispersion import Dispersion
from wordprint.pipeline import Pipeline
from wordprint.texts import Author, Text
from wordprint.verification import VerificationOptions, verify
from wordprint.verification.scale import in_words

pytestmark = pytest.mark.filterwarnings("error")
IMPOSTERS = VerificationOptions(method="imposters")
CONTEXT = Context()


def opening(text, characters=15_000):
    return Text(text.content[:characters], text.title)


@cache
def speaker(name, texts=2):
    return Author(name, [opening(text) for text in president(name).texts[:texts]])


def moderns():
    return [speaker(name) for name in ("Truman", "Kennedy", "Nixon", "Ford", "Carter", "Reagan", "Trump", "Eisenhower")]


def strangers(letters=LATIN):
    return [invented_author(style, 2, 900, letters) for style in range(10, 15)]


def ratios(result):
    return [one.log10_likelihood_ratio for one in result.verifications]


def codes(verification):
    return {warning.code for warning in verification.warnings}


@pytest.mark.parametrize("options", [None, IMPOSTERS])
def test_tells_a_president_from_others(options):
    questioned = [opening(president(name).texts[3]) for name in ("Obama", "Coolidge")]
    result = verify(questioned, speaker("Obama"), moderns(), options, CONTEXT)
    own, other = result.verifications
    assert (own.supports, other.supports) == ("author", "another_writer")
    assert own.evidence.rank == 1 < other.evidence.rank
    assert all(result.log10_lower_bound < ratio < result.log10_upper_bound for ratio in ratios(result))
    assert not own.warnings


@pytest.mark.parametrize("letters", [LATIN, CYRILLIC, CHINESE], ids=["latin", "cyrillic", "chinese"])
@pytest.mark.parametrize("writers", [0, 5])
def test_works_in_any_script_with_or_without_a_reference(letters, writers):
    questioned = [invented(style, 9, letters=letters) for style in range(2)]
    own, other = ratios(verify(questioned, invented_author(0, letters=letters), strangers(letters)[:writers]))
    assert own > max(other, 0)


def test_is_more_cautious_without_a_reference():
    questioned = [opening(president("Obama").texts[3])]
    alone, placed = (verify(questioned, speaker("Obama"), writers, context=CONTEXT) for writers in ((), moderns()))
    assert placed.log10_lower_bound < alone.log10_lower_bound < 0 < alone.log10_upper_bound < placed.log10_upper_bound
    [answer] = alone.verifications
    assert codes(answer) == {"no_reference"}
    assert answer.evidence.rank is None
    assert answer.evidence.favouring[0].rate_in_reference is None


def test_a_reference_of_another_kind_does_not_make_two_writers_one():
    questioned = [opening(president("Coolidge").texts[0])]
    result = verify(questioned, speaker("Obama"), strangers())
    assert codes(result.verifications[0]) >= {"unlike_reference"}
    assert ratios(result)[0] == ratios(verify(questioned, speaker("Obama")))[0] < 0


@pytest.mark.parametrize("writers", [0, 8])
def test_evidence_gives_true_rates_and_places(writers):
    text = opening(president("Obama").texts[3])
    [answer] = verify([text], speaker("Obama"), moderns()[:writers], context=CONTEXT).verifications
    favouring, against = answer.evidence.favouring, answer.evidence.against
    assert min(habit.weight for habit in favouring) > 0 > max(habit.weight for habit in against)
    assert 5 <= len({habit.feature for habit in favouring}) == len(favouring) <= 10
    for habit in favouring + against:
        assert bool(habit.examples) == (habit.rate_in_text > 0)
        assert len(habit.examples) == min(round(habit.rate_in_text * answer.words_judged / 1000), 3)
        parts = habit.feature.replace("␣", "").split()
        pattern = r"\s*".join(r"[\w']+" if part[0] == "*" else re.escape(part) for part in parts)
        for span in habit.examples:
            assert re.fullmatch(pattern, text.content[span.start : span.end].replace("’", "'"), re.IGNORECASE)


def test_an_answer_depends_on_neither_order_nor_batch():
    author, texts = invented_author(0), [invented(style, 9) for style in range(2)]
    together = verify(texts, author, strangers())
    apart = verify(texts[1:], Author(author.name, author.texts[::-1]), strangers()[::-1])
    assert together.verifications[1] == apart.verifications[0]


def test_one_stored_fit_serves_any_author_among_the_same_writers():
    class Storing(dict):
        def fetch(self, key, sources, build):
            if key not in self:
                self[key] = encode(build())
            return decode(self[key])

    models, writers = Storing(), moderns()[:4]
    for author in writers[:3]:
        question = speaker("Obama").texts, author, [writer for writer in writers if writer is not author], None
        assert as_json(verify(*question, Context(models=models))) == as_json(verify(*question))
    assert sum(isinstance(decode(blob), Pipeline) for blob in models.values()) == 1


def test_the_author_is_left_out_of_the_reference():
    author, texts = invented_author(0), [invented(0, 9)]
    result = verify(texts, author, [*strangers(), author, Author("pen name", author.texts[:1])])
    assert (result.reference_writers, codes(result.verifications[0])) == (5, {"author_in_reference"})
    assert ratios(result) == ratios(verify(texts, author, strangers()))


def test_one_other_writer_is_a_small_reference():
    result = verify([invented(0, 9)], invented_author(0), strangers()[:1])
    assert (result.reference_writers, codes(result.verifications[0])) == (1, {"small_reference"})


@pytest.mark.parametrize("writers", [0, 5])
def test_short_texts_get_weak_answers_and_do_not_fail_the_batch(writers):
    texts = [Text("", "empty", {"id": 7}), Text("?!"), invented(0, 9, 1), invented(0, 9, 15), invented(1, 9, 15)]
    result = verify(texts, invented_author(0), strangers()[:writers])
    assert all(one.supports == "neither" and "too_short" in codes(one) for one in result.verifications)
    assert (result.verifications[0].title, result.verifications[0].metadata) == ("empty", {"id": 7})


@settings(max_examples=30, deadline=None, derandomize=True)
@given(scraps, scraps, scraps, st.sampled_from([0, 2]), st.sampled_from([None, IMPOSTERS]))
def test_any_scraps_give_a_plain_result_or_a_clear_error(text, known, other, writers, options):
    text, known, other = (scrap if isinstance(scrap, Text) else Text(scrap) for scrap in (text, known, other))
    reference = [*strangers()[:writers], Author("other", [other])]
    try:
        result = verify([text], Author("a", [known]), reference, options)
    except InputError as error:
        assert error.field == ("reference" if known.tokens.word_count else "author")
    else:
        assert "NaN" not in as_json(result)
        assert result.log10_lower_bound < ratios(result)[0] < result.log10_upper_bound


@pytest.mark.parametrize("words", [300, 3000, 20_000])
def test_chance_alone_makes_no_text_unlike_its_author_at_any_length(words):
    dispersion, _ = Dispersion.of(Corpus.of([invented_author(0, 1, 5000)]), topic_blind=False)
    own, other = dispersion.score(Passages.of([invented(style, 9, words).tokens for style in (0, 1)]))[:, 0]
    assert own > max(other, 0.5)


def test_the_bounds_follow_the_known_texts():
    few, many = (
        verify(
            [invented(0, 9)], invented_author(0), [invented_author(style, 2, 900) for style in range(10, 10 + count)]
        )
        for count in (2, 10)
    )
    assert many.log10_lower_bound < -2 < few.log10_lower_bound < 0 < few.log10_upper_bound < 2 < many.log10_upper_bound
    assert ratios(many)[0] > 1


def test_the_result_names_the_method_that_ran():
    question = [invented(0, 9)], invented_author(0)
    methods = [verify(*question, *rest).method for rest in ([()], [strangers()], [strangers(), IMPOSTERS])]
    assert methods == ["dispersion", "ensemble", "imposters"]


def test_it_agrees_with_attribution_among_the_same_writers():
    writers = [speaker("Obama"), *moderns()]
    texts = [excerpt(president(writer.name).texts[2], first, 600) for writer in writers for first in (0, 1500)]
    answers = attribute(texts, writers, context=CONTEXT).attributions
    named = [answer.ranking[0].author if answer.verdict == "attributed" else None for answer in answers]
    assert any(named)
    for author in writers:
        found = verify(texts, author, [writer for writer in writers if writer is not author], context=CONTEXT)
        assert all(
            (ratio > 0) == (name == author.name) for ratio, name in zip(ratios(found), named, strict=True) if name
        )


@pytest.mark.parametrize(
    "strange",
    [strangers(CHINESE), [*map(speaker, ("Reagan", "Clinton", "Obama", "Trump"))]],
    ids=["language", "period"],
)
def test_strangers_in_the_reference_do_no_harm(strange):
    texts, peers = [opening(text) for text in president("Monroe").texts[3:6]], [speaker("Monroe"), speaker("Jefferson")]
    plain, mixed = (verify(texts, speaker("Madison"), [*peers, *more]) for more in ((), strange))
    # The nearest of the later presidents may pass for one of the kind.
    assert ratios(mixed) == pytest.approx(ratios(plain), abs=0.2) and max(ratios(mixed)) < 0
    assert "unlike_reference" in codes(mixed.verifications[0])


def test_without_a_reference_a_shared_genre_is_no_support():
    found = verify([opening(text) for text in president("Monroe").texts], president("Madison")).verifications
    assert "author" not in {answer.supports for answer in found}


def test_wording_follows_the_scale_both_ways():
    assert in_words(0.3) == in_words(-0.3) == ("neither", "no support for either side")
    assert in_words(math.log10(2)) == ("author", "weak support for this author rather than another writer")
    assert in_words(-1) == ("another_writer", "moderate support for another writer rather than this author")


def test_one_outlier_beside_one_other_writer_does_not_hide_the_author():
    result = verify(
        [opening(president("Obama").texts[3])], speaker("Obama", 3), [speaker("Reagan"), speaker("Jefferson")]
    )
    assert ratios(result)[0] > 0


@pytest.mark.parametrize("writers", [0, 5])
def test_what_is_copied_does_not_count_as_style(writers):
    author, reference, stranger = invented_author(0), strangers()[:writers], invented(1, 9, 1000)
    source = author.texts[1]
    texts = [source, Text(f"{source.content} {stranger.content}"), stranger]
    whole, mixed, clean = verify(texts, author, reference).verifications
    assert (whole.log10_likelihood_ratio, whole.supports) == (pytest.approx(0, abs=0.01), "neither")
    assert [copy.sha256 for copy in whole.copied_from + mixed.copied_from] == [source.sha256] * 2
    assert (mixed.words, mixed.words_judged) == (3000, pytest.approx(1000, abs=30))
    assert mixed.log10_likelihood_ratio == pytest.approx(clean.log10_likelihood_ratio, abs=0.1)


def test_another_language_is_not_taken_for_another_writer():
    [answer] = verify([invented(0, 9)], speaker("Obama"), moderns(), context=CONTEXT).verifications
    assert (answer.log10_likelihood_ratio, codes(answer)) == (0, {"other_language"})


def in_scraps(author, words, count):
    return Author(author.name, [excerpt(author.texts[0], words * place, words) for place in range(count)])


def test_short_texts_are_not_alike_for_being_short():
    rivals = [*in_scraps(speaker("Obama"), 150, 8).texts, *in_scraps(speaker("Johnson"), 150, 8).texts]
    found = ratios(verify(rivals, in_scraps(speaker("Clinton"), 100, 20), moderns()))
    assert sum(found) < 0 and max(found) < 0.5


def test_long_texts_are_not_alike_for_a_reference_of_short_ones():
    reference = [in_scraps(writer, 100, 15) for writer in moderns()]
    found = ratios(verify(speaker("Johnson").texts, speaker("Clinton"), reference))
    assert max(found) < 0.5
