import dataclasses
import inspect
import io
import pickle
import subprocess
import sys
from functools import cache

import lxml.html
import orjson
import pandas
import pytest

import wordprint
from readers import ReadOptions
from readers.arguments import Arguments
from schemas.kinds import KINDS
from tests.library.analyses.samples import invented
from wordprint.attribution import AttributionOptions, attribute
from wordprint.texts import Author, Text

KNOWN = {name: [invented(style, seed, 600).content for seed in range(3)] for style, name in enumerate(["ann", "bo"])}
TEXT = invented(1, 9, 600).content


@cache
def expected():
    authors = [Author(name, [*map(Text, texts)]) for name, texts in KNOWN.items()]
    return attribute([Text(TEXT)], authors, AttributionOptions(method="burrows"))


@pytest.mark.parametrize(
    ("texts", "known"),
    [
        ([TEXT], KNOWN),
        (TEXT, {name: tuple(texts) for name, texts in KNOWN.items()}),
        ({"text": TEXT}, [{"author": name, "texts": texts} for name, texts in KNOWN.items()]),
        ([Text(TEXT)], [Author(name, texts) for name, texts in KNOWN.items()]),
        (pandas.Series([TEXT], index=[7]), pandas.Series(KNOWN)),
    ],
    ids=["lists", "bare", "api", "objects", "pandas"],
)
def test_each_form_of_input_gives_the_librarys_result(texts, known):
    assert wordprint.attribute(texts, known, method="burrows") == expected()
    assert expected().attributions[0].ranking[0].author == "bo"


def test_paths_are_read_and_a_dict_gives_titles(tmp_path):
    for name, texts in KNOWN.items():
        (tmp_path / "known" / name).mkdir(parents=True)
        for n, text in enumerate(texts):
            (tmp_path / "known" / name / f"{n}.txt").write_text(text, encoding="utf-16")
    (tmp_path / "essay.txt").write_text(TEXT)
    for texts in (tmp_path / "essay.txt", [tmp_path / "essay.txt"], {"essay": TEXT}):
        [answer] = wordprint.attribute(texts, tmp_path / "known", method="burrows").attributions
        assert (answer.title, answer.ranking) == ("essay", expected().attributions[0].ranking)


def test_a_dict_gives_each_text_its_claimed_author():
    def claims(texts, writers):
        found = Arguments(ReadOptions(), stored=False).inputs({"texts": texts}, writers)["texts"]
        return [(text.author, text.title, text.content) for text in found]

    mine = Text("b")
    assert claims({"ann": ["a", mine], 7: "c"}, "any") == [("ann", None, "a"), ("ann", None, "b"), ("7", None, "c")]
    assert mine.author is None
    assert claims({"ann": "a"}, "named") == claims({"text": "a", "author": "ann"}, "named") == [("ann", None, "a")]
    assert claims({"ann": "a"}, "any") == [(None, "ann", "a")]


def test_an_author_named_among_the_reference_is_taken_from_it():
    named = wordprint.verify(TEXT, "bo", KNOWN)
    assert named == wordprint.verify(TEXT, {"bo": KNOWN["bo"]}, {"ann": KNOWN["ann"]})
    assert wordprint.verify(TEXT, KNOWN["bo"]).known_words == named.known_words == 1800


@pytest.mark.parametrize(
    ("arguments", "field", "said"),
    [
        ({"texts": [TEXT, float("nan")]}, "texts[1]", "nan (float)"),
        ({"texts": TEXT.encode()}, "texts", "(bytes)"),
        ({"texts": io.StringIO(TEXT)}, "texts", "(StringIO)"),
        ({"texts": pandas.DataFrame({"text": [TEXT]})}, "texts", "(DataFrame)"),
        ({"texts": [{"text": TEXT, "titel": "x"}]}, "texts[0]", "'titel'"),
        ({"texts": "caf\udce9"}, "texts", "encoding"),
        ({"texts": None}, "texts", "required"),
        ({"candidates": "known/"}, "candidates", "pathlib.Path"),
        ({"candidates": ["ann", "bo"]}, "candidates[0]", "Client"),
        ({"candidates": [*KNOWN.values()]}, "candidates[0]", "each name"),
        ({"candidates": pandas.DataFrame(KNOWN)}, "candidates", "(DataFrame)"),
        ({"candidates": {"ann": [TEXT], "bo": [None]}}, "candidates['bo'][0]", "None"),
        ({"words": "the,of"}, "words", "list"),
        ({"last_rank": 1.5}, "last_rank", "integer"),
        ({"method": "guess"}, "method", "burrows"),
    ],
)
def test_a_mistake_is_named(arguments, field, said):
    with pytest.raises(wordprint.InputError) as refusal:
        wordprint.attribute(**{"texts": TEXT, "candidates": KNOWN} | arguments)
    assert refusal.value.field == field
    assert said in str(refusal.value)


def test_a_misspelt_option_is_refused():
    with pytest.raises(TypeError, match="metod"):
        wordprint.attribute(TEXT, KNOWN, metod="burrows")


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_analysis_has_a_function_that_lists_its_options(kind):
    function = getattr(wordprint, kind.call)
    assert kind.call in dir(wordprint)
    for spec in dataclasses.fields(kind.options):
        assert inspect.signature(function).parameters[spec.name].default == spec.default
        assert spec.metadata["description"] in function.__doc__


@pytest.mark.parametrize(
    "program",
    [
        "import sys, wordprint; assert not {'numpy', 'schemas'} & sys.modules.keys()",
        "from wordprint.contrast import ContrastOptions; from wordprint import contrast; assert callable(contrast)",
        "import wordprint; wordprint.contrast; import wordprint.contrast.words; assert callable(wordprint.contrast)",
        "import sys; from wordprint.client import Client; from wordprint import *; attribute;"
        "assert not {'flask', 'celery', 'redis', 'pandas', 'matplotlib'} & sys.modules.keys()",
    ],
    ids=["lazy", "package first", "function first", "no service"],
)
def test_imports(program):
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_notebook_shows_the_report_in_a_frame_that_runs_no_script():
    result = wordprint.attribute({'"><script>x</script>&amp;': TEXT}, KNOWN, method="burrows")
    frame = lxml.html.fragment_fromstring(result._repr_html_())
    assert (frame.tag, frame.get("srcdoc")) == ("iframe", result.report())
    assert "allow-scripts" not in frame.get("sandbox")
    assert "<script" not in result.report()
    assert TEXT[:3] in result.report()


def test_the_texts_kept_for_the_report_are_no_part_of_the_json():
    result = wordprint.attribute(TEXT, KNOWN, method="burrows")
    assert orjson.dumps(result) == orjson.dumps(expected())
    assert pickle.loads(pickle.dumps(result)).report() == result.report()


def test_tables_go_to_pandas(monkeypatch):
    frame = expected().to_pandas("ranking")
    assert list(frame["author"]) == ["bo", "ann"]
    assert frame["confidence"].dtype == float
    with pytest.raises(wordprint.InputError, match="ranking"):
        expected().to_pandas("ranks")
    monkeypatch.setitem(sys.modules, "pandas", None)
    assert expected().tables()["ranking"][0]
    with pytest.raises(ImportError, match="pip install pandas"):
        expected().to_pandas()
