"""Makes files of each format."""

import textwrap
from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import docx
from reportlab.pdfgen.canvas import Canvas

from wordprint.corpus.tokenizer import tokenize
from wordprint.corpus.tokens import NEW_LINE

PROSE = [
    "“I don’t think,” said Zoë, “that the first office is finished”—and she left the café.",
    "It was a well-known difficulty; NOBODY had examined it, & the clerk’s naïve figures (all 12 of them) stood.",
    "Upon the whole, whilst the affair was fluid, they were satisfied with it.",
]
TEXT = "\n\n".join(PROSE)


def scored(content):
    """All that an analysis of prose sees of a text."""
    tokens = tokenize(content)
    return list(zip(tokens.spell(tokens.ids), (tokens.flags & ~NEW_LINE).tolist(), strict=True))


def zipped(members, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def tagged(paragraphs, tag="p"):
    return "\n".join(f"<{tag}>{escape(paragraph)}</{tag}>" for paragraph in paragraphs)


def html(body):
    return f"<!DOCTYPE html><html><head><title>Not text</title></head><body>{body}</body></html>".encode()


def tei(body, front="", doctype=""):
    header = "<teiHeader><title>A title</title></teiHeader>"
    text = f"<text><front>{front}</front><body>{body}</body></text>"
    return f'<?xml version="1.0"?>{doctype}<TEI xmlns="http://www.tei-c.org/ns/1.0">{header}{text}</TEI>'.encode()


def rtf(body):
    escaped = "".join(letter if letter.isascii() else f"\\u{ord(letter)}?" for letter in body)
    return (r"{\rtf1\ansi\deff0{\fonttbl{\f0 Times;}{\f1\fcharset204 Arial;}}" + escaped + "}").encode()


def word(paragraphs=(), edit=lambda document: None):
    document, file = docx.Document(), BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    edit(document)
    document.save(file)
    return file.getvalue()


def odt(body, manifest="", styles="", parts=None):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text", "table", "style", "manifest", "fo")
    )
    content = f"<office:body><office:text>{body}</office:text></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "META-INF/manifest.xml": f"<manifest:manifest {spaces}>{manifest}</manifest:manifest>",
            "content.xml": f"<office:document-content {spaces}>{content}</office:document-content>",
            "styles.xml": f"<office:document-styles {spaces}>{styles}</office:document-styles>",
            **(parts or {}),
        }
    )


def epub(bodies, extra=None):
    """The pages are stored in reverse, so that only the spine gives their order."""
    numbers = range(len(bodies))
    items = "".join(f'<item id="p{n}" href="page%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in numbers)
    spine = "".join(f'<itemref idref="p{n}"/>' for n in numbers)
    page = '<?xml version="1.0"?><html><head><title/><script src="a.js"/></head><body>{}</body></html>'
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
            "book/all.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **{f"book/page {n}.xhtml": page.format(bodies[n]) for n in reversed(numbers)},
            **(extra or {}),
        }
    )


def pdf(pages, decorate=lambda canvas, number: None, **settings):
    """Each page is a list of lines; an empty line leaves a gap."""
    file = BytesIO()
    canvas = Canvas(file, **settings)
    for number, lines in enumerate(pages, 1):
        canvas.setFont("Times-Roman", 11)
        for row, line in enumerate(lines):
            canvas.drawString(72, 750 - 14 * row, line)
        decorate(canvas, number)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def book(paragraphs, lines_a_page=45, split_words=True):
    """A PDF with heads that alternate, page numbers and, if asked, long words split at line ends."""
    lines = []
    for paragraph in paragraphs:
        wrapped = textwrap.wrap(paragraph, 70, break_on_hyphens=False, break_long_words=False)
        for number in range(len(wrapped) - 1):
            first = wrapped[number + 1].split()[0]
            if split_words and len(first) > 7 and first.isalpha() and first.islower():
                wrapped[number] += f" {first[:4]}-"
                wrapped[number + 1] = wrapped[number + 1][4:]
        lines += [*wrapped, ""]

    def decorate(canvas, number):
        canvas.drawString(200, 800, "Collected Addresses" if number % 2 else f"Part {number // 20 + 1}: Of the Union")
        canvas.drawString(290, 50, str(number + 10))

    return pdf([lines[start : start + lines_a_page] for start in range(0, len(lines), lines_a_page)], decorate)


WRITERS = {
    "txt": lambda paragraphs: "\n\n".join(paragraphs).encode(),
    "md": lambda paragraphs: "\n\n".join(paragraphs).replace("first", "*first*").encode(),
    "html": lambda paragraphs: html(tagged(paragraphs).replace("first", "<i>fir</i>st")),
    "xml": lambda paragraphs: tei(tagged(paragraphs)),
    "rtf": lambda paragraphs: rtf("\\par\n".join(paragraphs)),
    "docx": word,
    "odt": lambda paragraphs: odt(tagged(paragraphs, "text:p")),
    "epub": lambda paragraphs: epub([tagged(paragraphs[:1]), tagged(paragraphs[1:])]),
    "pdf": lambda paragraphs: book(paragraphs, split_words=False),
}


def sample(name):
    return name, (Path(__file__).parent / "inputs" / name).read_bytes()


def word_xml(body, styles="", parts=None):
    """A docx from the XML of its body."""
    spaces = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:mc" xmlns:r="urn:r"'
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"<w:document {spaces}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {spaces}>{styles}</w:styles>",
            **(parts or {}),
        }
    )


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def mail(sender, body, headers="Content-Type: text/plain; charset=utf-8"):
    return (
        f"From: {sender}\nDate: Mon, 1 Jan 2024 10:00:00 +0100\nSubject: =?utf-8?q?F=C3=A4hre?=\n{headers}\n\n{body}\n"
    )


def mailbox(*mails):
    return "".join(f"From x@example.org Mon Jan  1 10:00:00 2024\n{each}\n" for each in mails).encode()


def parts_of(document, stretches):
    return [(part.title, document.content[part.start : part.end].strip()) for part in stretches]
