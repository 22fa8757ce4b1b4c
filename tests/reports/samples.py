"""Real results to report on."""

import orjson
import pytest
from lxml import html

import reports
from schemas.kinds import KINDS
from tests.e2e.harness import PRESIDENTS, speeches
from wordprint.texts import Author, Text

DISPUTED = speeches(1823, 1823)[0]["text"][:12_000]
every_kind = pytest.mark.parametrize("kind", KINDS)


def presidents(names=PRESIDENTS, title=None):
    return [
        Author(name, [Text(each["text"][:12_000], title or each["title"]) for each in speeches(*years)[:3]])
        for name, years in zip(names, PRESIDENTS.values(), strict=True)
    ]


def result_of(kind, texts, authors, **options):
    values = {"texts": texts, "text": texts[0], "candidates": authors, "reference": authors[:-1], **options}
    values |= {"author": authors[-1]} if KINDS[kind].inputs.get("author") else {}
    return KINDS[kind].run(values)


def as_job(result):
    return {"status": "succeeded", "result": orjson.loads(orjson.dumps(result))}


def job_of(kind, texts, authors, **options):
    return as_job(result_of(kind, texts, authors, **options))


def page_of(kind, job, texts):
    return html.fromstring(reports.render(kind, job, [text.content for text in texts]))
