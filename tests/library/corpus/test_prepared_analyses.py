"""Every analysis passes through the stage."""

from dataclasses import replace

import pytest

from tests.library.analyses.samples import invented, invented_author
from tests.library.corpus.paperwork import COVERS, MAILS, REFERENCES, filled
from tests.library.corpus.test_recurring import edited
from wordprint.attribution import AttributionOptions, attribute
from wordprint.comparison import compare
from wordprint.context import Context
from wordprint.contrast import contrast
from wordprint.evaluation import EvaluationOptions, evaluate
from wordprint.segmentation import segment
from wordprint.shared_phrases import find_shared_phrases
from wordprint.style_tests import run_style_tests
from wordprint.texts import Author, Text
from wordprint.verification import verify
from wordprint.vocabulary import measure_vocabulary

CLEAN = [invented_author(style, 3, 600) for style in range(3)]
ESSAY = invented(1, 9, 600)


def handed_in(text, n):
    return Text(
        f"{filled(COVERS['english'], n)}\n{text.content}\n\n{REFERENCES['apa']}\n\n{MAILS['gmail']}", text.title
    )


def with_paperwork():
    first = CLEAN[0].texts
    return [replace(CLEAN[0], texts=[handed_in(first[0], 0), handed_in(first[1], 1), first[2]]), *CLEAN[1:]]


def test_paperwork_changes_no_attribution():
    [clean] = attribute([ESSAY], CLEAN).attributions
    result = attribute([handed_in(ESSAY, 2), Text(":)")], with_paperwork())
    found, wordless = result.attributions
    assert (found.ranking[0].author, found.verdict, found.words_judged) == ("style-1", clean.verdict, 600)
    assert found.ranking[0].confidence == pytest.approx(clean.ranking[0].confidence, abs=0.05)
    assert [part.kind for part in found.set_aside] == ["recurring", "references", "quoted_mail"]
    assert found.words == 600 + sum(part.words for part in found.set_aside)
    assert ([warning.code for warning in found.warnings], wordless.verdict) == (
        ["set_aside", "no_reference"],
        "too_short",
    )
    assert {(text.author, text.title) for text in result.preparation} == {("style-0", "0-0"), ("style-0", "0-1")}


def test_paperwork_changes_no_verification():
    [clean] = verify([ESSAY], CLEAN[0], CLEAN[1:]).verifications
    [found] = verify([handed_in(ESSAY, 2)], with_paperwork()[0], CLEAN[1:]).verifications
    assert found.log10_likelihood_ratio == pytest.approx(clean.log10_likelihood_ratio, abs=0.05)


@pytest.mark.parametrize(
    "analyse",
    [
        compare,
        run_style_tests,
        measure_vocabulary,
        find_shared_phrases,
        pytest.param(lambda candidates, texts: contrast(candidates), id="contrast"),
        pytest.param(lambda candidates, texts: evaluate(candidates, EvaluationOptions(folds=2)), id="evaluate"),
        pytest.param(lambda candidates, texts: segment(texts[0], candidates), id="segment"),
    ],
)
def test_every_analysis_says_what_it_set_aside(analyse):
    result = analyse(candidates=with_paperwork(), texts=[ESSAY])
    assert sorted(text.title for text in result.preparation) == ["0-0", "0-1"]
    assert all({"references", "quoted_mail"} <= {part.kind for part in text.set_aside} for text in result.preparation)


def test_a_second_question_reads_no_known_text():
    class Unreadable(Text):
        content = tokens = property(lambda text: pytest.fail("A known text was read."))

    def closed(text):
        twin = Unreadable("", text.title)
        twin.sha256 = text.sha256
        return twin

    context, known, texts = Context(), with_paperwork(), [handed_in(ESSAY, 2), CLEAN[1].texts[0]]
    first = attribute(texts, known, context=context)
    assert attribute(texts, [Author(one.name, [*map(closed, one.texts)]) for one in known], context=context) == first


def test_quotations_are_left_out_on_request_and_provenance_says_so():
    text = Text(f'{ESSAY.content} "{invented(2, 9, 200).content}"')
    result = attribute([text], CLEAN, AttributionOptions(leave_out_quotations=40))
    assert (result.attributions[0].words_judged, result.provenance.options["leave_out_quotations"]) == (600, 40)


def test_a_disguised_copy_is_called_a_copy():
    text = Text(CLEAN[2].texts[0].content.replace("a", "а").replace("k", "k\u200b"))
    [found] = attribute([text], CLEAN).attributions
    assert (found.verdict, found.copied_from[0].author) == ("copied", "style-2")
    assert [warning.code for warning in found.warnings[:3]] == ["copied", "look_alike_letters", "invisible_characters"]


def test_a_disguised_known_text_is_named():
    known = [Author("style-0", [Text(CLEAN[0].texts[0].content.replace("o", "о"), "odd")]), *CLEAN[1:]]
    [text] = attribute([ESSAY], known).preparation
    assert (text.title, [warning.code for warning in text.warnings]) == ("odd", ["look_alike_letters"])


def test_near_copies_flatter_neither_evaluation_nor_track_record():
    def twice(seeds):
        return [Text(change(invented(0, seed, 400).content)) for seed in seeds for change in (str, edited)]

    names = [Author(f"name-{n}", twice(range(8 * n, 8 * n + 8))) for n in range(3)]
    result = evaluate(names, EvaluationOptions(folds=3))
    assert (result.trials[0].texts, len(result.near_copies)) == (24, 24)
    assert result.trials[0].accuracy < 0.6
    assert "near_copies" in [warning.code for warning in result.warnings]
    assert attribute([invented(0, 99, 400)], names).attributions[0].track_record.accuracy < 0.6
