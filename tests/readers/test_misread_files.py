import pytest

from readers import read
from tests.readers.files import html, odt, parts_of, rtf, run, sample, word_xml
from wordprint.errors import InputError

ESSAY = (
    "The ferry left before the market opened, and we waited on the quay with nothing to eat. Nobody had told us that "
    "the timetable changes in October, although it is printed on the station wall. It was a question of patience, so "
    "we counted the gulls and talked about the national habit of waiting."
)
SAMPLES = {
    "cover-page.docx": (ESSAY, {"front_matter"}),
    "bibliography.docx": (ESSAY, {"references"}),
    "white-text.docx": ("The ferry left.", {"hidden"}),
    "maths.md": (f"{ESSAY} See and .", {"formulas", "addresses", "citations"}),
    "equation.docx": ("The fare is for each of us.", {"formulas"}),
    "google-docs.html": (ESSAY, {"notes", "comments"}),
    "simple-field.docx": ("As the second chapter shows, we waited.", set()),
    "altchunk.docx": (f"My essay {ESSAY}", set()),
    "drop-cap.docx": (ESSAY, set()),
    "tex-accents.pdf": ("Le bateau est déjà parti, et l'été est très long. Wir hören die Möwen.", set()),
    "default-charset.rtf": ("Привет мир", set()),
    "shift-jis.rtf": ("アイです", set()),
    "talk.srt": (ESSAY, set()),
    "paper.latex": (f"Ferry {ESSAY}", {"front_matter", "citations", "formulas", "comments"}),
    "mail.mbox": ("We didn’t catch the ferry.", {"quoted_mail"}),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(name):
    document = read(*sample(name))
    assert (" ".join(document.content.split()), set(document.left_out)) == SAMPLES[name]


@pytest.mark.parametrize("name", ["talk.srt", "paper.latex", "mail.mbox"])
def test_syntax_is_known_under_any_name(name):
    assert read("a.txt", sample(name)[1]).content == read(*sample(name)).content


@pytest.mark.parametrize(("name", "cause"), [("essay.gdoc", "shortcut"), ("word-attributes.xml", "attributes")])
def test_refusals_fit_the_format(name, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(*sample(name))
    assert "OCR" not in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "From: The manager\nTo: All staff\nSubject: Ferries\n\nWe wait.",
        "From the quay we saw it.\nNote: it was late.",
        "05/01/2024, 10:00 - We waited.\n06/01/2024, 11:00 - It came.",
        "[Enter the pilot] Good day.",
    ],
)
def test_prose_that_resembles_syntax_is_whole(text):
    assert read("a.txt", text.encode()).content == text


@pytest.mark.parametrize("wrapper", ["smartTag", "customXml", "hyperlink", "moveTo", "dir", "bdo", "yetToCome"])
def test_any_word_element_may_hold_text(wrapper):
    body = f"<w:p>\n  {run('a ')}\n  <w:{wrapper}>\n{run('b')}</w:{wrapper}>\n{run('c')}</w:p>"
    assert read("a.docx", word_xml(body)).content == "a bc"


def test_a_text_box_is_read_once_after_its_paragraph():
    box = f"<w:posOffset>123</w:posOffset><w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent>"
    versions = (
        f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    )
    body = f"<w:p>{run('We ')}<w:r>{versions}</w:r>{run('waited.')}</w:p>"
    assert read("a.docx", word_xml(body)).content == "We waited.\n\nBoxed."


def test_tracked_moves_and_a_deleted_paragraph_end():
    first = f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('We ')}<w:moveFrom>{run('then')}</w:moveFrom></w:p>"
    document = read("a.docx", word_xml(f"{first}<w:p>{run('waited.')}</w:p><w:p>{run('Then.')}</w:p>"))
    assert (document.content, document.left_out) == ("We waited.\n\nThen.", {"deleted": 1})


def test_a_reference_manager_s_list():
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{s}"/></w:r>' for s in ("begin", "separate", "end"))
    code = "<w:r><w:instrText> ADDIN ZOT</w:instrText></w:r><w:r><w:instrText>ERO_BIBL {}</w:instrText></w:r>"
    body = f"<w:p>{run('Mine.')}{begin}{code}{separate}{run('Pell')}</w:p><w:p>{run('Vane')}{end}{run('Too.')}</w:p>"
    document = read("a.docx", word_xml(body))
    assert (document.content, document.left_out) == ("Mine.\n\nToo.", {"references": 2})


def embedding(name, data):
    link = f'<Relationships><Relationship Id="c" Type="x/aFChunk" Target="/word/{name}"/></Relationships>'
    return word_xml('<w:altChunk r:id="c"/>', parts={"word/_rels/document.xml.rels": link, f"word/{name}": data})


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("c.rtf", rtf("Café.")),
        ("c.docx", word_xml(f"<w:p>{run('Café.')}</w:p>")),
        (
            "c.mht",
            "MIME-Version: 1.0\nContent-Type: text/html; charset=utf-8\n"
            "Content-Transfer-Encoding: quoted-printable\n\n<p>Caf=C3=A9.</p>",
        ),
    ],
    ids=["rtf", "docx", "mht"],
)
def test_embedded_bodies(name, data):
    assert read("a.docx", embedding(name, data)).content == "Café."


def test_embedding_has_a_limit():
    data = word_xml(f"<w:p>{run('Deep.')}</w:p>")
    for _ in range(4):
        data = embedding("c.docx", data)
    with pytest.raises(InputError, match="nested too deeply"):
        read("a.docx", data)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (rb"\ansi\ansicpg1251 \'ec\'e8\'f0", "мир"),
        (rb"\ansi\deff1{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset161 B;}}\'e1{\f0\'e1}\f0\plain\'e1", "αáα"),
        (rb"\ansi{\fonttbl\f0\fnil\cpg1250 A;\f1\fcharset89 B;}\f0\'e8\f1\'80", "čА"),
        (rb"\pc caf\'82", "café"),
        (rb"\ansi\ansicpg65001 caf\'c3\'a9", "café"),
        (rb"\ansi\ansicpg932 \'95\\\'83\{" + b"\r\n" + rb"\'83" + b"\r\nA", "表ボア"),
        (rb"\ansi\uc2\u12354\'82\'a0{\uc0\u233 t}\u233??", "あété"),
        (rb"\ansi{\upr{?}{\*\ud{\uc0\u1103}}}", "я"),
    ],
)
def test_rtf_code_pages(source, text):
    assert read("a.rtf", rb"{\rtf1" + source + b"}").content == text


def test_prices_in_markdown_are_no_formula():
    assert read("a.md", b"It cost $5 or $6, and $x^2$ more & less.").content == "It cost $5 or $6, and more & less."


def test_latex():
    source = (
        r"\documentclass{article}\newcommand{\x}{y}\begin{document}\maketitle\section*[S]{The \emph{Ferry}}\label{a}"
        "\n" r"``We'' h\"oren 5\% of it\footnote{A note}---see \href{http://a.example/%20}{the \textbf{wall}}"
        r"~\citep[p.~4]{pell}. % no" "\n\n" r"\begin{equation}x=1\end{equation}\begin{verbatim}{\end{verbatim}"
        r"\begin{itemize}\item One\item \textsc{Two} \c{c}a\ldots\end{itemize}\begin{tabular}{ll}a & b\\\end{tabular}"
        r"\begin{thebibliography}{9}\bibitem{pell} Pell.\end{thebibliography}\end{document} After."
    )  # fmt: skip
    document = read("a.tex", source.encode())
    assert parts_of(document, document.divisions) == [
        ("The Ferry", "The Ferry\n\n“We” hören 5% of it—see the wall .\n\nOne\n\nTwo ça…\n\na b")
    ]
    assert document.left_out.keys() >= {"notes", "citations", "formulas", "code", "references", "comments"}


def test_latex_syntax_is_seen_in_the_middle_of_prose():
    source = "Caf\\'etiere, well-known\nwalls--and \\c cedillas don't stay''so \\emph all\\item[ab cd]ef % no more\nend"
    assert (
        read("a.tex", source.encode()).content == "Cafétiere, well-known walls–and çedillas don't stay”so all\n\nef end"
    )


def test_words_left_out_count_alike_however_their_accents_are_saved():
    for comment in ("Lôbü là", "Lo\u0302bu\u0308 la\u0300"):
        assert read("a.tex", f"We wait. % {comment}\n".encode()).left_out == {"comments": 2}


def test_word_s_own_web_page():
    comment = "<div style='mso-element:comment-list'><p>Tutor here</p></div>"
    document = read("a.htm", html(f"<p><span style='mso-list:Ignore'>1.</span>Mine.</p>{comment}"))
    assert (document.content, document.source.warnings) == ("Mine.", ())


def test_a_formula_in_open_document_is_counted():
    body = '<text:p>It is <text:frame><text:object href="./Object 1"/></text:frame>here.</text:p>'
    document = read("a.odt", odt(body, parts={"Object 1/content.xml": "<math><mi>x</mi><mn>2</mn></math>"}))
    assert (document.content, document.left_out) == ("It is here.", {"formulas": 2})
