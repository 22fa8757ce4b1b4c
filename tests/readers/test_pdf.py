from io import BytesIO

import pypdfium2
import pytest

from readers import read
from tests.readers.files import book, pdf, sample


def lines(page, count=6):
    return [f"Line {'abcdefgh'[row]} of the leaf called {'klmnopqr'[page]} runs on and" for row in range(count)]


@pytest.mark.parametrize("label", ["{}", "- {} -", "Page {} of 9"])
@pytest.mark.parametrize("count", [1, 2, 7])
def test_page_numbers(label, count):
    pages = [lines(page) for page in range(count)]
    document = read("a.pdf", pdf(pages, lambda canvas, number: canvas.drawString(290, 50, label.format(number))))
    assert document.content.split("\n") == [line for page in pages for line in page]


def test_heads_that_differ_but_for_their_page_number():
    pages = [lines(page) for page in range(4)]
    data = pdf(pages, lambda canvas, number: canvas.drawString(72, 800, f"{number + 40} {'XYZWV'[number]} Matters"))
    document = read("a.pdf", data)
    assert document.content.split("\n") == [line for page in pages for line in page]
    assert document.left_out == {"headers_and_footers": 12}


def test_heads_with_no_gap_below_them():
    pages = [lines(page) for page in range(4)]
    data = pdf([["The Title", *page, str(number)] for number, page in enumerate(pages, 1)])
    assert read("a.pdf", data).content.split("\n") == [line for page in pages for line in page]


def test_pages_that_are_all_alike_keep_their_text():
    assert read("a.pdf", pdf([lines(0)] * 5)).content.split("\n") == lines(0) * 5


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_page_that_is_shown_sideways(rotation):
    document, file = pypdfium2.PdfDocument(pdf([lines(0)])), BytesIO()
    document[0].set_rotation(rotation)
    document.save(file)
    assert read("a.pdf", file.getvalue()).content.split("\n") == lines(0)


def test_footnotes_and_their_marks():
    def footnote(canvas, number):
        canvas.setFont("Times-Roman", 7)
        canvas.drawString(72 + canvas.stringWidth(lines(0)[0], "Times-Roman", 11), 754, "1")
        text = canvas.beginText(72, 750 - 14 * 6)
        for words, size, rise in [("The last line.", 11, 0), ("2", 7, 4), (" And 3 more.", 11, 0)]:
            text.setFont("Times-Roman", size)
            text.setRise(rise)
            text.textOut(words)
        canvas.drawText(text)
        canvas.setFont("Times-Roman", 9)
        canvas.drawString(72, 100, "1 See the other book.")

    document = read("a.pdf", pdf([lines(0)], footnote))
    assert document.content.split() == " ".join([*lines(0), "The last line. And 3 more."]).split()
    assert document.left_out == {"notes": 6}


def test_split_words_are_joined_and_compounds_kept():
    page = [
        "A well-known example of a well-", "known thing is an exam-", "ple of the Anglo-", "Saxon and unfa-",
        "miliar sort - a dash -", "no more.",
    ]  # fmt: skip
    expected = "A well-known example of a well-known thing is an example of the Anglo-Saxon and unfamiliar sort"
    assert read("a.pdf", pdf([page])).content.split() == f"{expected} - a dash - no more.".split()


def test_a_word_split_over_two_pages():
    data = pdf(
        [[*lines(0), "a remark-"], ["able end", *lines(1)]], lambda canvas, n: canvas.drawString(290, 50, str(n))
    )
    assert "a remarkable\nend" in read("a.pdf", data).content


def test_500_pages_with_progress():
    def name(number):
        return "".join(chr(ord("a") + int(digit)) for digit in str(number))

    paragraphs = [f"Of {name(n)} there is something interesting, " * 4 + "and it ends." for n in range(1000)]
    shares = []
    document = read("a.pdf", book(paragraphs, lines_a_page=8), progress=shares.append)
    assert document.content.split() == " ".join(paragraphs).split()
    assert len(shares) > 500
    assert shares == sorted(shares)
    assert shares[-1] == 1


@pytest.mark.parametrize("every", [1, 5])
@pytest.mark.parametrize("drawn", ["first", "after all"])
def test_line_numbers(every, drawn):
    text = [f"Row {letter} of the paper, written in 1914" for letter in "abcdefghijklmnopqrst"]

    def draw(canvas, number):
        rows = [(72, row, line) for row, line in enumerate(text)]
        rows += [(40, row, str(row + 1)) for row in range(every - 1, len(text), every)]
        for left, row, words in sorted(rows, key=lambda each: (each[1], each[0])) if drawn == "first" else rows:
            canvas.drawString(left, 750 - 14 * row, words)

    document = read("a.pdf", pdf([[]], draw))
    assert (document.content.split("\n"), document.left_out) == (text, {"line_numbers": 20 // every})


def test_a_page_that_is_a_picture_is_named():
    [warning] = read(*sample("half-scanned.pdf")).source.warnings
    assert warning.code == "scanned_pages"
    assert "page 2 of 2" in warning.message


def test_words_with_unmapped_letters_are_left_out_with_a_warning():
    document = read(*sample("ti-ligature.pdf"))
    assert "printed on the wall. It was a of so we" in document.content
    assert (document.left_out, document.source.warnings[0].code) == ({"unreadable": 6}, "unmapped_letters")


def test_an_accent_typed_for_an_apostrophe_stays():
    assert read("a.pdf", pdf([["It´s the `end´ of x^a."]])).content == "It´s the `end´ of x^a."


def test_positions_hold_after_characters_beyond_the_first_plane():
    letters = "/CIDInit /ProcSet findresource begin begincmap 1 beginbfchar <23> <D835DC65> endbfchar endcmap end"
    drawn = "BT /F 11 Tf 72 700 Td (Let # # # # be 12 or so.) Tj /F 6 Tf 4 Ts (3) Tj /F 11 Tf 0 Ts ( And 4 more.) Tj ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Count 1/Kids[3 0 R]>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 4 0 R>>>>/Contents 6 0 R>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/ToUnicode 5 0 R>>",
        *(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream" for stream in (letters, drawn)),
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    data = f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode()
    assert " ".join(read("a.pdf", data).content.split()) == "Let 𝑥 𝑥 𝑥 𝑥 be 12 or so. And 4 more."
