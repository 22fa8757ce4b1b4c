"""What texts have in common."""

import pytest

from tests.library.analyses.samples import CHINESE, LATIN, invented, invented_author
from tests.library.corpus.paperwork import COVERS, SIGNATURES, filled
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.preparer import Preparer
from wordprint.corpus.preparing import prepare_together
from wordprint.errors import InputError
from wordprint.options import Options
from wordprint.texts import Author, Text

OPTIONS = Options()


def essay(seed, words=400, letters=LATIN):
    return invented(seed % 3, seed, words, letters).content + "."


def edited(content):
    words = content.split(" ")
    words[len(words) // 3] = words[-20] = "changed"
    return " ".join(words)


def corpus_of(*canons):
    return Corpus.of([Author(f"author-{n}", [*map(Text, canon)]) for n, canon in enumerate(canons)])


def asked(corpus, *contents, **how):
    return Preparer.of(corpus).prepare([*map(Text, contents)], corpus.authors, OPTIONS, **how)


@pytest.mark.parametrize("covered", [1, 2])
@pytest.mark.parametrize("language", COVERS)
def test_a_cover_sheet_goes_even_if_one_known_text_has_it(language, covered):
    letters = CHINESE if language == "chinese" else LATIN
    essays = [filled(COVERS[language], n) + "\n" + essay(n, 400, letters) for n in range(3)]
    corpus = corpus_of(essays[:covered], [essay(5, 400, letters)])
    prepared = asked(corpus, essays[2])
    assert (prepared.passages.word_counts.tolist(), prepared.copies) == ([400], {})
    [part] = prepared.set_aside[0]
    assert (part.kind, part.spans[0].start) == ("recurring", 0)
    if covered == 2:
        assert corpus.known.word_counts.tolist() == [400] * 3


@pytest.mark.parametrize("signature", SIGNATURES)
def test_a_short_signature_goes(signature):
    mails = [f"{essay(n, 12)}\n\n{filled(signature, n)}" for n in range(4)]
    corpus = corpus_of(mails[:3])
    assert [*corpus.known.word_counts, *asked(corpus, mails[3]).passages.word_counts] == [12] * 4


def test_a_long_disclaimer_does_not_make_short_mails_near_copies():
    lengths = [8, 9, 10, 60, 70]
    corpus = corpus_of([f"{essay(n, words)}\n\n{essay(99, 120)}" for n, words in enumerate(lengths)])
    assert corpus.texts.word_counts.tolist() == lengths


def test_a_passage_in_the_middle_goes_despite_a_name_and_a_number():
    def notice(name, number):
        return f"{essay(98, 25)} {name} {essay(97, 15)} {number} {essay(96, 25)}"

    contents = [f"{essay(n)} {notice(name, 7 * n)} {essay(n + 10)}" for n, name in enumerate(["Ann", "Bo Ek"])]
    prepared = prepare_together([*map(Text, contents)], OPTIONS)
    assert prepared.passages.word_counts == pytest.approx([800, 800], abs=12)
    overlaps = prepared.common.overlaps
    assert sorted(zip(overlaps.texts, overlaps.others, strict=True)) == [(0, 1), (1, 0)]
    assert essay(97, 15) in contents[overlaps.texts[0]][overlaps.starts[0] : overlaps.ends[0]]


def test_prompts_between_answers_and_a_declaration_that_differs_in_a_name_go():
    def exam(n, name):
        prompts = ["Why did the harbour silt up so very quickly?", "Say what the salt trade owed to the tides."]
        parts = [essay(n, 200), prompts[0], essay(n + 10, 200), prompts[1], essay(n + 20, 200)]
        return "\n".join([*parts, f"I, {name}, wrote this without any help."])

    assert asked(corpus_of([exam(0, "Ann Ek")]), exam(1, "Bo Anders Fir")).passages.word_counts.tolist() == [600]


def test_any_number_of_near_copies_form_one_group():
    corpus = corpus_of([f"{essay(0)} {'again ' * n}" for n in range(20)])
    assert (corpus.prepared.set_aside, corpus.common.groups.tolist()) == ({}, [0] * 20)


def test_habitual_phrases_and_speakers_stay():
    messages = [
        "ok see you later",
        "haha ok",
        *(f"i will let you know when i am there {essay(n, 9)}" for n in range(5)),
    ]
    scenes = ["\n".join(f"{who}: {essay(n + k, 8)}" for k, who in enumerate(["ANN", "BO"] * 3)) for n in (20, 40)]
    corpus = corpus_of(messages, scenes)
    assert corpus.prepared.set_aside == asked(corpus, "\n".join(messages[:2] * 3)).set_aside == {}


def test_near_copies_stay_and_are_held_out_together():
    corpus = corpus_of([essay(0), edited(essay(0)), essay(1)], [essay(2), edited(essay(1))])
    assert corpus.prepared.set_aside == {}
    assert corpus.common.groups.tolist() == [0, 0, 2, 3, 2]
    assert (corpus.work_authors.tolist(), corpus.work_groups.tolist()) == ([0, 0, 1, 1], [0, 1, 2, 1])


def test_what_an_author_reuses_at_length_counts_once():
    reused = essay(0).replace(". ", ".\n")
    corpus = corpus_of([f"{reused} {essay(1, 500)}", f"{reused} {essay(2)}"])
    assert corpus.known.word_counts == pytest.approx([900, 400], abs=8)


def test_a_batch_bears_on_a_text_only_when_asked():
    corpus, contents = corpus_of([essay(7)]), [filled(COVERS["english"], n) + essay(n) for n in range(2)]
    assert asked(corpus, *contents).set_aside == {}
    assert asked(corpus, *contents, together=True).passages.word_counts.tolist() == [400, 400]


def test_an_excerpt_that_is_compared_with_its_source_stays():
    author = invented_author(0)
    assert Corpus.of([author], OPTIONS, [Text(author.texts[0].content[:1500])]).prepared.set_aside == {}


def test_an_author_with_no_words_of_their_own_is_refused_with_the_cause():
    assert corpus_of([":)", essay(0), essay(1)]).require_words().works.word_counts.tolist() == [400, 400]
    with pytest.raises(InputError, match=r"besides what is set aside \(quoted mail\)"):
        corpus_of([essay(0)], [f"> {essay(1)}"]).require_words()
