"""A class of invented writers, each with a style of their own."""

from tests.library.analyses.samples import invented
from wordprint.texts import Author, Source, Text

LEANING = 1.5


def essay(style, seed=9, words=600, author=None, **properties):
    source = Source("essay.docx", "0" * 64, properties) if properties else None
    return Text(invented(style, seed, words, leaning=LEANING).content, f"essay {seed}", author=author, source=source)


def cohort(size=12, texts=3):
    return [Author(f"s{style:02}", [essay(style, seed) for seed in range(texts)]) for style in range(size)]


def handed_in(size=12, writers=None):
    """`writers` gives the style in which some students' essays are written, if not their own."""
    return [essay((writers or {}).get(place, place), 100 + place, author=f"s{place:02}") for place in range(size)]
