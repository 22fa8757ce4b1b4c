import pytest

from readers import read
from tests.e2e.harness import PRESIDENTS, speeches
from tests.readers.files import book
from wordprint.attribution import attribute
from wordprint.texts import Author, Text


def test_a_pdf_gets_the_verdict_of_its_text():
    candidates = [
        Author(name, [Text(speech["text"]) for speech in speeches(*years)]) for name, years in PRESIDENTS.items()
    ]
    texts = []
    for speech in [*speeches(1807, 1807), *speeches(1816, 1816), *speeches(1823, 1823)]:
        paragraphs = [" ".join(paragraph.split()) for paragraph in speech["text"].split("\n\n")]
        # The short excerpt leaves the confidence room to move.
        for part in (paragraphs, paragraphs[1:4]):
            texts += [Text("\n\n".join(part)), Text(read("a.pdf", book(part, lines_a_page=20)).content)]
    results = attribute(texts, candidates).attributions
    for plain, printed in zip(results[::2], results[1::2], strict=True):
        assert (printed.verdict, printed.ranking[0].author) == (plain.verdict, plain.ranking[0].author)
        assert printed.ranking[0].confidence == pytest.approx(plain.ranking[0].confidence, abs=0.05)
