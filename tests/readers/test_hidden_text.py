from io import BytesIO

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from readers import read
from tests.readers.files import html, odt, pdf, rtf, run, word_xml

WHITE, TINY = '<w:color w:val="FFFFFF"/>', '<w:sz w:val="2"/>'
COLOURS = r"{\colortbl;\red255\green255\blue255;\red0\green0\blue90;}"


def in_word(properties, paragraph="", styles=""):
    runs = run("The") + run("x", properties) + run("ferry left. ") + run("Other words", properties)
    return word_xml(f"<w:p><w:pPr>{paragraph}</w:pPr>{runs}</w:p>", styles)


def in_html(attributes, sheet=""):
    return html(f"<style>{sheet}</style><p>The<b {attributes}>x</b>ferry left. <b {attributes}>Other words</b>")


def in_odt(settings):
    span = '<text:span text:style-name="a">{}</text:span>'.format
    styles = (
        '<style:style style:name="a" style:parent-style-name="b"/>'
        f'<style:style style:name="b"><style:text-properties {settings}/></style:style>'
    )
    return odt(f"<text:p>The{span('x')}ferry left. {span('Other words')}</text:p>", styles=styles)


def in_rtf(words):
    return rtf(rf"{COLOURS}The{{{words} x}}ferry left. {{{words} Other words}}")


def in_pdf(disguise, behind=lambda canvas: None):
    def draw(canvas, number):
        behind(canvas)
        text = canvas.beginText(72, 700)
        for place, words in enumerate(["The", "x", "ferry left. ", "Other words"]):
            text.setFont("Times-Roman", 11)
            text.setFillGray(0)
            text.setTextRenderMode(0)
            if place % 2:
                disguise(text)
            text.textOut(words)
        canvas.drawText(text)

    return pdf([[]], draw)


def dark_box(canvas):
    canvas.setFillColorRGB(0, 0, 0.5)
    canvas.rect(60, 680, 300, 50, fill=1)


def scan(canvas):
    Image.new("RGB", (20, 20), "white").save(file := BytesIO(), "PNG")
    canvas.drawImage(ImageReader(file), 0, 0, 595, 840)
    for row in range(3):
        canvas.drawString(72, 650 - 14 * row, "and more words than a stamp has")


HIDDEN = {
    "white.docx": in_word(WHITE),
    "tiny.docx": in_word(TINY),
    "nearly white.docx": in_word('<w:color w:val="FAFAFA"/>'),
    "red on red.docx": in_word('<w:color w:val="FF0000"/><w:highlight w:val="red"/>'),
    "styled.docx": in_word(
        '<w:rStyle w:val="a"/>',
        styles=f'<w:style w:styleId="a"><w:basedOn w:val="b"/></w:style><w:style w:styleId="b"><w:rPr>{WHITE}</w:rPr>'
        '<w:basedOn w:val="a"/></w:style>',
    ),
    "inline.html": in_html('style="color: rgb(255, 255, 255)"'),
    "class.html": in_html('class="c3"', "p > .c3 {color: #fff}"),
    "tiny.html": in_html('class="c3"', ".c3 {font-size: 1pt}"),
    "white.odt": in_odt('fo:color="#ffffff"'),
    "tiny.odt": in_odt('fo:font-size="2pt"'),
    "white.rtf": in_rtf(r"\cf1"),
    "tiny.rtf": in_rtf(r"\fs2"),
    "white.pdf": in_pdf(lambda text: text.setFillGray(1)),
    "undrawn.pdf": in_pdf(lambda text: text.setTextRenderMode(3)),
    "tiny.pdf": in_pdf(lambda text: text.setFont("Times-Roman", 1)),
}
SEEN = {
    "shaded.docx": in_word(WHITE, '<w:shd w:val="clear" w:fill="1F3864"/>'),
    "grey.docx": in_word('<w:color w:val="BFBFBF"/>'),
    "dark.html": in_html('style="color: white"', "html body {background: #123}"),
    "picture.html": in_html('style="color: white"', "p {background: url(a.png)}"),
    "reset.html": html('<div style="font-size: 0"><p style="font-size: 14px">Thexferry left. Other words'),
    "shaded.odt": in_odt('fo:color="#ffffff" fo:background-color="#000080"'),
    "shaded.rtf": in_rtf(r"\cf1\highlight2"),
    "boxed.pdf": in_pdf(lambda text: text.setFillGray(1), dark_box),
    "ocr.pdf": in_pdf(lambda text: text.setTextRenderMode(3), scan),
}


@pytest.mark.parametrize("name", HIDDEN)
def test_what_cannot_be_seen_is_left_out_with_a_warning(name):
    document = read(name, HIDDEN[name])
    assert (document.content, document.left_out) == ("The ferry left.", {"hidden": 3})
    assert [warning.code for warning in document.source.warnings] == ["hidden_text"]


@pytest.mark.parametrize("name", SEEN)
def test_what_can_be_seen_stays(name):
    document = read(name, SEEN[name])
    assert "Thexferry left. Other words" in document.content
    assert document.source.warnings == ()


def test_tiny_letters_inside_words():
    runs = run("q", WHITE + TINY).join(map(run, ["We wai", "ted be", "fore it", "came", "."]))
    assert read("a.docx", word_xml(f"<w:p>{runs}</w:p>")).content == "We waited before it came."
