import hashlib
from datetime import datetime

import pytest

from readers import read
from tests.readers.files import epub, odt, parts_of, pdf, rtf, run, tei, word, word_xml

PAGE_END, PAGE_BREAK = "<w:r><w:lastRenderedPageBreak/></w:r>", '<w:r><w:br w:type="page"/></w:r>'
PAGED = {
    "a.txt": b"One.\fTwo.\fThree.",
    "a.pdf": pdf([["One."], ["Two."], ["Three."]]),
    "a.docx": word_xml(
        f"<w:p>{run('One. ')}{PAGE_END}{run('Two.')}{PAGE_BREAK}</w:p><w:p>{PAGE_END}{run('Three.')}</w:p>"
    ),
    "a.odt": odt(
        '<text:p>One. <text:soft-page-break/>Two.</text:p><text:p text:style-name="a">Three.</text:p>',
        styles='<style:style style:name="a"><style:paragraph-properties fo:break-before="page"/></style:style>',
    ),
    "a.xml": tei('<p><pb n="1"/>One. <pb n="2"/>Two.</p><pb n="3"/><p>Three.</p>'),
    "a.epub": epub(
        [
            f'<span epub:type="pagebreak" title="{n}"/><p>{text}</p>'
            for n, text in enumerate(["One.", "Two.", "Three."], 1)
        ]
    ),
}


@pytest.mark.parametrize("name", PAGED)
def test_pages(name):
    document = read(name, PAGED[name])
    assert parts_of(document, document.pages) == [("1", "One."), ("2", "Two."), ("3", "Three.")]


def test_a_few_hard_breaks_are_not_a_long_document_s_pages():
    body = f"<w:p>{run('Title')}{PAGE_BREAK}{run('word ' * 3000)}</w:p>"
    assert read("a.docx", word_xml(body)).pages == ()


def test_pdf_pages_keep_their_numbers_past_a_blank_one_and_a_split_word():
    document = read("a.pdf", pdf([["It was remark-"], [], ["able indeed."]]))
    assert parts_of(document, document.pages) == [("1", "It was remarkable"), ("3", "indeed.")]


def larger_heading(canvas, number):
    canvas.setFont("Times-Bold", 16)
    canvas.drawString(72, 700, "Act One")
    canvas.setFont("Times-Roman", 11)
    canvas.drawString(72, 686, "We")
    canvas.drawString(72, 672, "waited.")


HEADED = {
    "a.pdf": pdf([[]], larger_heading),
    "a.rtf": rtf(r"\pard\outlinelevel0 Act One\par\pard We waited.\par"),
    "a.docx": word_xml(
        f'<w:p><w:pPr><w:pStyle w:val="Akt"/></w:pPr>{run("Act One")}</w:p><w:p>{run("We waited.")}</w:p>',
        '<w:style w:styleId="Akt"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>',
    ),
}


@pytest.mark.parametrize("name", HEADED)
def test_headings(name):
    document = read(name, HEADED[name])
    [(title, text)] = parts_of(document, document.divisions)
    assert (title, text.split()) == ("Act One", ["Act", "One", "We", "waited."])


def signed(document):
    said = document.core_properties
    said.author, said.last_modified_by = "Zoë Pell", "Vane"
    said.created, said.modified = datetime(2024, 1, 5, 10), datetime(2024, 1, 6, 11, 30)


META = (
    "<meta><initial-creator>Zoë Pell</initial-creator><creator>Vane</creator><generator>Writer</generator>"
    "<creation-date>2024-01-05T10:00:00</creation-date><date>2024-01-06T11:30:00</date>"
    "<editing-duration>PT1H15M20S</editing-duration></meta>"
)
INFO = (
    r"{\*\generator Writer;}{\info{\title No}{\author Zo\'eb Pell}{\operator Vane}{\creatim\yr2024\mo1\dy5\hr10\min0}"
    r"{\revtim\yr2024\mo1\dy6\hr11\min30}{\edmins75}}"
)
SAID = {
    "creator": "Zoë Pell", "last_editor": "Vane", "created": "2024-01-05T10:00:00", "modified": "2024-01-06T11:30:00",
    "editing_minutes": 75, "program": "Writer",
}  # fmt: skip


def test_what_documents_say_of_themselves():
    assert read("a.odt", odt("<text:p>Words.</text:p>", parts={"meta.xml": META})).source.properties == SAID
    assert read("a.rtf", rtf(f"{INFO}Words.")).source.properties == SAID
    assert read("a.docx", word(["Words."], signed)).source.properties == SAID | {
        "created": "2024-01-05T10:00:00Z", "modified": "2024-01-06T11:30:00Z", "editing_minutes": 0,
        "program": "Microsoft Macintosh Word",
    }  # fmt: skip
    data = pdf([["Words."]], lambda canvas, n: (canvas.setAuthor("Zoë Pell"), canvas.setCreator("Writer")), invariant=1)
    assert read("a.pdf", data).source.properties == {
        "creator": "Zoë Pell", "program": "Writer", "created": "2000-01-01T00:00:00+00:00",
        "modified": "2000-01-01T00:00:00+00:00",
    }  # fmt: skip


def test_damaged_properties_do_not_cost_the_text():
    data = word_xml(f"<w:p>{run('Words.')}</w:p>", parts={"docProps/core.xml": "<cut"})
    source = read("class\\a.docx", data).source
    assert (source.name, source.sha256, source.properties) == ("class/a.docx", hashlib.sha256(data).hexdigest(), {})
