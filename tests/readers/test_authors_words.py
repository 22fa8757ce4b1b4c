import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from readers import ReadOptions, read
from tests.readers.files import PROSE, TEXT, WRITERS, epub, html, odt, parts_of, rtf, scored, word


def parts(document):
    return parts_of(document, document.divisions)


def test_html():
    body = """<header>Site name</header><nav><a href="/">Home</a></nav><style>p {color: red}</style>
        <script>var hidden = 1</script><!-- a remark --><h1>One</h1>
        <p>Kept <del>wrongly </del><ins>rightly</ins><a role="doc-noteref">1</a>, &amp;amp; so<br>on.
        <p hidden>Not shown<p style="display: none">Nor this<ul><li>First<li>Second</ul>
        <h2>Two</h2><table><tr><td>left<td>right</table><pre>a verse\nanother</pre>
        <section class="footnotes">The note</section></body></html><p>After the end"""
    document = read("a.html", html(body))
    assert parts(document) == [
        ("One", "One\n\nKept rightly, &amp; so\non.\n\nFirst\n\nSecond"),
        ("Two", "Two\n\nleft\n\nright\n\na verse\nanother\n\nAfter the end"),
    ]
    assert document.left_out == {
        "headers_and_footers": 2, "navigation": 1, "scripts": 3, "deleted": 1, "notes": 3, "hidden": 4,
    }  # fmt: skip


def test_html_with_many_unclosed_tags_is_read_to_its_end():
    assert read("a.html", html("<font>word " * 600)).content.split() == ["word"] * 600


def test_html_without_a_body_tag():
    assert read("a.html", b"<!DOCTYPE html><title>No</title><article>Yes.</article>").content == "Yes."


def test_prose_between_two_rules_is_no_front_matter():
    assert read("a.md", b"---\n\nFirst.\n\n---\n\nSecond.").content == "First.\n\nSecond."


def test_markdown():
    text = (
        "---\ntitle: Not text\n---\n# Head\n\nA [link](http://example.invalid) and ![a picture](p.png)**bold**.[^1]\n"
        "Next verse.<!-- remark -->\n\n    Indented prose.\n\n```\nx = y\n```\n\n| a | b |\n|---|---|\n| c | d |\n\n"
        "- item\n\n[^1]: A note.\n"
    )
    document = read("a.md", text.encode())
    assert document.content == "Head\n\nA link and bold.\nNext verse.\n\nIndented prose.\n\na\n\nb\n\nc\n\nd\n\nitem"
    assert document.left_out == {"front_matter": 3, "notes": 3, "code": 2}


def test_docx():
    def edit(document):
        document.add_heading("One", 1)
        paragraph = document.add_paragraph("He went ")
        for xml in (
            "<w:del {}><w:r><w:delText>quick</w:delText></w:r><w:r><w:delText>ly</w:delText></w:r></w:del>",
            "<w:ins {}><w:r><w:t>slowly</w:t></w:r></w:ins>",
            '<w:r {}><w:footnoteReference w:id="2"/></w:r>',
        ):
            paragraph._p.append(parse_xml(xml.format(nsdecls("w"))))
        paragraph.add_run(" and secretly").font.hidden = True
        paragraph.add_run().add_break(docx.enum.text.WD_BREAK.PAGE)
        document.add_comment(paragraph.add_run("home."), text="Is this so?")
        for cell, text in zip(document.add_table(1, 2).rows[0].cells, ["left", "right"], strict=True):
            cell.text = text
        document.sections[0].header.paragraphs[0].text = "Running head"

    document = read("a.docx", word(edit=edit))
    assert parts(document) == [("One", "One\n\nHe went slowly\nhome.\n\nleft\n\nright")]
    assert document.left_out == {"deleted": 1, "hidden": 2, "comments": 3, "headers_and_footers": 2}


def test_odt():
    body = """<text:tracked-changes><text:changed-region><text:deletion>
        <office:change-info><creator>An editor</creator></office:change-info><text:p>quickly</text:p>
        </text:deletion></text:changed-region></text:tracked-changes><text:h>One</text:h>
        <text:p>He<text:s/>went<text:note><text:note-citation>1</text:note-citation><text:note-body>
        <text:p>A note</text:p></text:note-body></text:note>,<text:line-break/>slow<office:annotation>
        <text:p>Is this so?</text:p></office:annotation>ly.</text:p>
        <table:table-cell><text:p>left</text:p></table:table-cell>"""
    document = read("a.odt", odt(body, styles="<office:master-styles><text:p>Head</text:p></office:master-styles>"))
    assert parts(document) == [("One", "One\n\nHe went,\nslowly.\n\nleft")]
    assert document.left_out == {"deleted": 1, "notes": 2, "comments": 3, "headers_and_footers": 1}


def test_rtf():
    body = (
        r"{\info{\title Not text}}{\header Running head}{\listtext 1.\tab}He went {\deleted quickly }\deleted very "
        r"\deleted0 slowly{\footnote A note}{\*\annotation Is this so?}{\v unseen} to "
        r'{\field{\*\fldinst{HYPERLINK "http://example.invalid"}}{\fldrslt{\ul the caf\'e9}}}.\line '
        r"{\f1\'ec\'e8\'f0} \u-10179?\u-8704?{\pict\bin3 }}}}\par left\cell right\cell\row last" + "\\\nparagraph"
    )
    document = read("a.rtf", rtf(body))
    assert document.content == "He went slowly to the café.\nмир 😀\n\nleft\n\nright\n\nlast\n\nparagraph"
    assert document.left_out == {
        "headers_and_footers": 2, "deleted": 2, "notes": 2, "comments": 3, "hidden": 1, "list_numbers": 1,
    }  # fmt: skip


def test_rtf_from_an_old_mac():
    assert read("a.rtf", rb"{\rtf1\mac caf\'8e}").content == "café"


def test_epub():
    pages = [
        '<nav epub:type="toc">One Two</nav>',
        '<h1>One</h1><p>First<a epub:type="noteref">1</a>.</p><aside epub:type="footnote">A note</aside>',
        '<h1>Two</h1><p>Sec<span epub:type="pagebreak"/>ond.</p>',
    ]
    fonts = {"META-INF/encryption.xml": '<encryption><CipherReference URI="book/font.otf"/></encryption>'}
    document = read("a.epub", epub(pages, fonts))
    assert parts(document) == [("One", "One\n\nFirst."), ("Two", "Two\n\nSecond.")]
    assert document.left_out == {"navigation": 2, "notes": 3}


@pytest.mark.parametrize("extension", WRITERS)
@pytest.mark.parametrize(
    ("start", "end"),
    [
        (
            ["*** START OF THE PROJECT GUTENBERG EBOOK A TALE ***"],
            ["*** END OF THE PROJECT GUTENBERG EBOOK A TALE ***"],
        ),
        (
            [f"***START OF THIS PROJECT GUTENBERG EBOOK {'A LONG TALE, ' * 5}TOLD***", "Produced by volunteers"],
            ["End of Project Gutenberg's A Tale", "***END OF THIS PROJECT GUTENBERG EBOOK A TALE***"],
        ),
    ],
)
def test_gutenberg(extension, start, end):
    paragraphs = ["The Project Gutenberg eBook of A Tale", *start, *PROSE, *end, "The licence follows."]
    document = read(f"a.{extension}", WRITERS[extension](paragraphs))
    assert scored(document.content) == scored(TEXT)
    assert document.left_out["gutenberg"] > 20


def test_gutenberg_books_in_one_file():
    book = "Head\r\n*** START OF THE PROJECT GUTENBERG EBOOK A ***\r\n{}\r\nEnd of Project Gutenberg's A\r\n"
    assert read("a.txt", (book.format("One.") + book.format("Two.")).encode()).content.split() == ["One.", "Two."]


def test_an_essay_about_gutenberg_is_whole():
    text = "At the\nstart of the Project Gutenberg ebook, and at the\nend of Project Gutenberg's first year, it rained."
    assert read("a.txt", text.encode()).content == text


@pytest.mark.parametrize("marks", ["“”", '""', "‘’", "''", "„“", "«»", "»«", ("« ", " »")])
def test_long_quotations(marks):
    quote = f"{marks[0]}{{}}{marks[1]}".format
    text = f"She didn't say {quote('too short')}, but {quote('one that isn’t so very short.')} The boys' turn came."
    document = read("a.txt", text.encode(), ReadOptions(leave_out_quotations=5))
    assert document.content == f"She didn't say {quote('too short')}, but  The boys' turn came."
    assert document.left_out == {"quotations": 6}
    assert read("a.txt", text.encode()).content == text


def test_a_quotation_passes_a_paragraph_only_if_that_repeats_the_mark():
    stray = 'A stray " and an "unclosed mark in these words.\n\nMy own words, five feet 2" tall. '
    text = stray + '"One two three.\n\n"Four five six." Mine.'
    assert read("a.txt", text.encode(), ReadOptions(leave_out_quotations=5)).content == stray + " Mine."


def quoting(document):
    document.add_heading("One", 1)
    document.add_paragraph("a b c", "Quote")
    document.add_paragraph("d e f", "Quote")
    document.add_heading("Two", 1)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.md", b"# One\n\n> a b c\n>\n> d e f\n\n# Two"),
        ("a.docx", word(edit=quoting)),
        (
            "a.odt",
            odt(
                "<text:h>One</text:h>"
                + '<text:p text:style-name="Quotations">a b c</text:p>' * 2
                + "<text:h>Two</text:h>"
            ),
        ),
    ],
    ids=["md", "docx", "odt"],
)
def test_block_quotations_go_and_divisions_move(name, data):
    document = read(name, data, ReadOptions(leave_out_quotations=5))
    assert parts(document) == [("One", "One"), ("Two", "Two")]
    assert document.left_out == {"quotations": 6}
