import json
from pathlib import Path

import numpy as np
import pytest

from wordprint.attribution import AttributionOptions, attribute
from wordprint.corpus.passages import Passages
from wordprint.corpus.tokenizer import keys_of, tokenize
from wordprint.features.networks import Adjacency
from wordprint.methods.distances import DELTAS, percent_frequencies, spread
from wordprint.texts import Author, Text

VALUES = json.loads(Path(__file__).with_name("published_values.json").read_text(encoding="utf-8"))
TEXTS = VALUES["texts"]
CANDIDATES = [Author(name, [Text(TEXTS[name])]) for name in "abcd"]


def network(text, words, *adjacency):
    return Adjacency(*adjacency).count(Passages.of([tokenize(text)]), keys_of(words))[0]


def scores(text, **options):
    (answer,) = attribute([Text(text)], CANDIDATES, AttributionOptions(**options)).attributions
    return {entry.author: -entry.score for entry in answer.ranking}


@pytest.mark.parametrize("discount", [1, 0.75])
def test_egans_hamlet_counts(discount):
    case = VALUES["wan_hamlet"]
    counts = network(case["text"], case["words"], case["window"], discount, case["stoppers"])
    np.testing.assert_allclose(counts, case[f"counts_discount_{discount}"])


def test_the_papers_proverb_counts():
    case = VALUES["wan_proverb"]
    counts = network(case["text"], case["words"], case["window"], case["discount"], case["stoppers"])
    np.testing.assert_allclose(counts, case["counts"])


def test_a_blank_line_stops_the_window_only_when_asked():
    assert network("of\n\nthe", ["of", "the"], 5, 1, "¶").sum() == 0
    assert network("of\nthe", ["of", "the"], 5, 1, "¶").sum() == 1
    assert network("of\n\nthe", ["of", "the"], 5, 1, ".").sum() == 1


@pytest.mark.parametrize(
    ("method", "name", "unit"), [("wan-egan", "wan_egan", "centinats"), ("wan-paper", "wan_segarra", "nats")]
)
def test_published_entropies(method, name, unit):
    case = VALUES[name]
    assert scores(TEXTS["q"], method=method, words=case["words"]) == pytest.approx(case[unit], abs=1e-7)


@pytest.mark.parametrize("method", DELTAS)
def test_stylos_distances(method):
    case = VALUES["delta"]
    rows = percent_frequencies(Passages.of([tokenize(TEXTS[name]) for name in "abcd"]), keys_of(case["words_by_rank"]))
    distances = DELTAS[method].between(rows, rows, rows.mean(axis=0), spread(rows))
    np.testing.assert_allclose(distances, case["distances"][method.replace("-", "_")], atol=1e-12)


@pytest.mark.parametrize("method", DELTAS)
def test_attribution_gives_stylos_distances(method):
    case = VALUES["delta"]
    expected = dict(zip("abcd", case["distances"][method.replace("-", "_")][0], strict=True))
    # Reversed, the text has the same frequencies and is no copy.
    text = " ".join(reversed(TEXTS["a"].split()))
    assert scores(text, method=method, words=case["words_by_rank"]) == pytest.approx(expected, abs=1e-7)
