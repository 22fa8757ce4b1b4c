"""Reference writers, and texts judged together."""

from functools import cache

import numpy as np
import pytest

from benchmarks.data import excerpt
from tests.library.analyses.samples import CHINESE, invented_author, president
from wordprint.attribution import AttributionOptions, attribute
from wordprint.texts import Author, Text
from wordprint.verification import VerificationOptions, verify

PEERS = ("Truman", "Eisenhower", "Kennedy", "Nixon", "Ford", "Carter", "Trump", "Clinton")


@cache
def speaker(name):
    return Author(name, [excerpt(text, 0, 2000) for text in president(name).texts[:2]])


def suspects():
    return [speaker("Reagan"), speaker("Obama")]


def unseen(name, words=800, count=3):
    return [excerpt(president(name).texts[2], words * place, words) for place in range(count)]


def codes(answer):
    return {warning.code for warning in answer.warnings}


def test_a_reference_clears_the_suspects_of_another_writers_text_and_is_never_named():
    texts = [*unseen("Clinton"), *unseen("Truman"), *unseen("Obama")]
    result = attribute(texts, suspects(), reference=[*map(speaker, PEERS)])
    assert result.reference_writers >= 6
    others, own = result.attributions[:6], result.attributions[6:]
    assert {answer.verdict for answer in others} <= {"none_of_these", "uncertain"}
    assert sum(answer.verdict == "none_of_these" for answer in others) > 3
    assert {answer.ranking[0].author for answer in own} == {"Obama"}
    for answer in result.attributions:
        assert {entry.author for entry in answer.ranking} == {"Reagan", "Obama"}
        assert sum(entry.confidence for entry in answer.ranking) + answer.none_of_these == pytest.approx(1)
        assert {answer.evidence.winner, answer.evidence.runner_up} == {"Reagan", "Obama"}
        assert "no_reference" not in codes(answer)
    assert {used.author for used in result.provenance.texts} == {None, "Reagan", "Obama", *PEERS}


def test_a_very_large_reference_is_sampled_whatever_its_order(monkeypatch):
    monkeypatch.setattr("wordprint.corpus.reference.MOST_WRITERS", 5)
    peers, texts = [*map(speaker, PEERS)], unseen("Obama", count=1)
    result = verify(texts, speaker("Obama"), peers)
    assert result == verify(texts, speaker("Obama"), peers[::-1])
    assert 2 <= result.reference_writers <= 5
    assert "large_reference" in codes(result.verifications[0])
    assert result.verifications[0].supports == "author"


def test_few_candidates_without_a_reference_are_told_that_one_would_help():
    [few] = attribute(unseen("Obama")[:1], suspects()).attributions
    [many] = attribute(unseen("Obama")[:1], [*suspects(), *map(speaker, PEERS)]).attributions
    assert "no_reference" in codes(few) - codes(many)


@pytest.mark.parametrize(
    ("stranger", "code"),
    [
        (invented_author(0, letters=CHINESE), "unlike_reference"),
        (Author("pen name", speaker("Obama").texts), "author_in_reference"),
        (Author("silent", [Text(":)")]), "small_reference"),
    ],
)
def test_an_unfit_reference_writer_is_named_and_changes_nothing(stranger, code):
    plain, mixed = (
        attribute(unseen("Obama")[:1], suspects(), reference=more).attributions[0] for more in ((), [stranger])
    )
    assert mixed.ranking == plain.ranking
    assert any(warning.code == code and stranger.name in warning.message for warning in mixed.warnings)


def test_a_text_of_another_kind_is_called_so_and_names_no_one():
    lines = [
        f"lol ok c u at {hour}?? cant find my {thing} :( brb" for hour, thing in enumerate(["keys", "bag", "fone"] * 5)
    ]
    [answer] = attribute([Text("\n".join([*lines, unseen("Obama", 150)[0].content]))], suspects()).attributions
    assert "unlike_known_texts" in codes(answer) and answer.verdict != "attributed"


def test_short_texts_together_get_one_answer_whose_evidence_points_into_each():
    texts, writers = unseen("Obama", 70, 12), [*map(speaker, PEERS)]
    assert {answer.verdict for answer in attribute(texts, suspects()).attributions} == {"too_short"}
    options = AttributionOptions(together=True)
    [answer] = attribute(texts, suspects(), options, reference=writers).attributions
    assert (answer.verdict, answer.ranking[0].author, answer.words) == ("attributed", "Obama", 840)
    words = [clue for clue in answer.evidence.favouring if clue.kind == "word" and clue.feature.isalpha()]
    assert len({span.text for clue in words for span in clue.examples}) > 3
    assert all(texts[at.text].content[at.start : at.end] == clue.feature for clue in words for at in clue.examples)
    [again] = attribute([*texts[::-1], texts[0]], suspects(), options, reference=writers).attributions
    assert again.ranking == answer.ranking


def test_together_they_verify_better_than_one_by_one():
    question = unseen("Obama", 70, 12), speaker("Obama"), [*map(speaker, PEERS)]
    [answer] = verify(*question, VerificationOptions(together=True)).verifications
    apart = [one.log10_likelihood_ratio for one in verify(*question).verifications]
    assert answer.supports == "author" and answer.log10_likelihood_ratio > np.max(apart)
