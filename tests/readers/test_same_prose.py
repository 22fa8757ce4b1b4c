import textwrap
import unicodedata

import pytest

from readers import read
from tests.readers.files import PROSE, TEXT, WRITERS, html, scored, tagged, tei

FORMATS = {"md": "markdown", "xml": "tei"}


@pytest.mark.parametrize("extension", WRITERS)
def test_every_format_gives_the_same_tokens(extension):
    document = read(f"folder/An Essay.{extension.upper()}", WRITERS[extension](PROSE))
    assert scored(document.content) == scored(TEXT)
    assert (document.title, document.format) == ("An Essay", FORMATS.get(extension, extension))


@pytest.mark.parametrize("name", ["essay.txt", "essay.doc", "essay.pdf", "essay"])
@pytest.mark.parametrize("extension", ["html", "xml", "rtf", "docx", "odt", "epub", "pdf"])
def test_content_counts_for_more_than_the_name(extension, name):
    assert scored(read(name, WRITERS[extension](PROSE)).content) == scored(TEXT)


def test_utf8_text_is_unchanged():
    text = f"  \r\n{TEXT}\r\n\tﬁn\u00ad *x* <b> e\u0301 \n"
    document = read("No. 49", text.encode())
    assert (document.title, document.content, document.left_out, document.divisions) == ("No. 49", text, {}, ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(encoding):
    assert read("a.txt", TEXT.encode(encoding)).content == TEXT
    for name, data in [("a.html", html(tagged(PROSE))), ("a.xml", tei(tagged(PROSE))), ("a.md", TEXT.encode())]:
        assert scored(read(name, data.decode().encode(encoding)).content) == scored(TEXT)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Он долго смотрел в окно и думал о том, что завтра придётся ехать в город за письмами."),
        ("koi8-r", "Он долго смотрел в окно и думал о том, что завтра придётся ехать в город за письмами."),
        ("cp1250", "Dlouho se díval z okna a přemýšlel o tom, že zítra bude muset jet do města pro dopisy."),
        ("cp1253", "Κοίταζε για ώρα από το παράθυρο και σκεφτόταν ότι αύριο θα έπρεπε να πάει στην πόλη."),
        ("cp1252", "Er sah lange aus dem Fenster und überlegte, daß er früh in die „große“ Stadt müßte."),
        ("shift_jis", "彼は長い間窓の外を眺めて、明日は手紙を取りに町へ行かなければならないと考えていた。"),
        ("gb18030", "他久久地望着窗外，想着明天还得到城里去取信，心里有些不安。"),
        ("cp1252", "Plain words. " * 30_000 + "It’s a late “quotation”."),
    ],
    ids=lambda value: value[:9],
)
def test_legacy_encodings(encoding, text):
    assert read("a.txt", text.encode(encoding)).content == text


@pytest.mark.parametrize("extension", ["txt", "md", "html", "xml", "rtf", "docx", "odt", "epub"])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.translate(str.maketrans("“”’", '""\'')),
        lambda text: text.replace("ffi", "ﬃ").replace("fl", "ﬂ").replace("examined", "exam\u00adined"),
        lambda text: text.replace(" the ", "\u00a0the\u00a0"),
    ],
    ids=["decomposed", "straight quotes", "ligatures and soft hyphens", "no-break spaces"],
)
def test_typography(extension, change):
    data = WRITERS[extension]([change(paragraph) for paragraph in PROSE])
    assert scored(read(f"a.{extension}", data).content) == scored(TEXT)


@pytest.mark.parametrize("extension", ["txt", "md", "html", "xml"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_wrapping_and_line_ends(extension, line_end):
    data = WRITERS[extension]([textwrap.fill(paragraph, 30) for paragraph in PROSE]).replace(b"\n", line_end.encode())
    assert scored(read(f"a.{extension}", data).content) == scored(TEXT)
