import contextlib
import random
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipFile

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from readers import archives, read, read_files
from tests.readers.files import PROSE, TEXT, WRITERS, epub, html, odt, pdf, rtf, tei, word, zipped
from wordprint.errors import InputError

OFFICE_97 = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
GROWING_ENTITIES = '<!ENTITY e0 "words">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


def image(kind):
    file = BytesIO()
    Image.new("RGB", (20, 20)).save(file, kind)
    return file.getvalue()


def scan(canvas, number):
    if number > 1:
        canvas.drawImage(ImageReader(BytesIO(image("PNG"))), 0, 0)


def with_password(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


def word_with(body):
    with ZipFile(BytesIO(word())) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()} | {"word/document.xml": body})


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth > 1 else {"a.txt": "Words."})


REFUSED = {
    "nothing.docx": (b"", "empty_file"),
    "blank.txt": (" \r\n".encode("utf-16"), "empty_file"),
    "blank.docx": (word(), "no_text"),
    "script.html": (html("<script>run()</script>"), "no_text"),
    "blank.pdf": (pdf([[]]), "no_text"),
    "scan.pdf": (pdf([["A cover sheet"], [], []], scan), "no_text"),
    "photo.png": (image("PNG"), "image_file"),
    "photo.txt": (image("JPEG"), "image_file"),
    "old.doc": (OFFICE_97, "old_word_file"),
    "old.docx": (OFFICE_97, "old_word_file"),
    "locked.docx": (OFFICE_97 + "EncryptedPackage".encode("utf-16-le"), "encrypted_file"),
    "locked.pdf": (pdf([["Words."]], encrypt="secret"), "encrypted_file"),
    "locked.odt": (odt("", manifest="<manifest:encryption-data/>"), "encrypted_file"),
    "locked.epub": (
        epub(["x"], {"META-INF/encryption.xml": '<e><CipherReference URI="book/page%200.xhtml"/></e>'}),
        "encrypted_file",
    ),
    "locked.zip": (with_password(zipped({"a.txt": "Words."})), "encrypted_file"),
    **{f"cut.{kind}": (WRITERS[kind](PROSE)[:300], "broken_file") for kind in ("docx", "odt", "pdf", "rtf", "xml")},
    "changed.zip": (zipped({"a.txt": "Words."}, ZIP_STORED).replace(b"Words", b"Wards"), "broken_file"),
    "text.pdf": (b"Not found", "broken_file"),
    "mixed.txt": (TEXT.replace("”", "").encode() + b" caf\xe9 and more", "mixed_encodings"),
    "noise.txt": (random.Random(0).randbytes(2000), "unsupported_format"),
    "data.xml": (b"<data>1</data>", "unsupported_format"),
    "table.csv": (b"a,b\n1,2", "missing_column"),
    "notes.rst": (b"Title\n=====", "unsupported_format"),
    "settings.json": (b"[1, 2]", "unsupported_format"),
    "slides.pptx": (zipped({"[Content_Types].xml": "", "ppt/presentation.xml": ""}), "unsupported_format"),
    "sheet.xlsx": (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "broken_file"),
    "bzip.zip": (zipped({"a.txt": "Words."}, ZIP_BZIP2), "unsupported_format"),
    "clutter.zip": (zipped({".DS_Store": "x"}), "no_files"),
    "growing.xml": (tei("<p>&e9;</p>", doctype=f"<!DOCTYPE TEI [{GROWING_ENTITIES}]>"), "xml_entities"),
    "growing.docx": (word_with(f"<!DOCTYPE document [{GROWING_ENTITIES}]><document>&e9;</document>"), "xml_entities"),
    "deep.xml": (tei("<hi>" * 300 + "</hi>" * 300), "nested_too_deeply"),
    "deep.html": (html("<div>" * 3000 + "Words."), "nested_too_deeply"),
    "wide.html": (html(f"<p {' '.join(f'a{number}' for number in range(2000))}>Words."), "broken_file"),
    "deep.rtf": (rtf("{" * 300 + "}" * 300), "nested_too_deeply"),
    "deep.zip": (nested(4), "nested_too_deeply"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(name):
    data, code = REFUSED[name]
    with pytest.raises(InputError, match=name) as refusal:
        read_files([(name, data)])
    assert refusal.value.code == code


def test_a_zip_is_not_one_text():
    with pytest.raises(InputError, match="a zip archive"):
        read("a.zip", nested(1))


@pytest.mark.parametrize("doctype", ['[<!ENTITY e SYSTEM "{}/text">]', 'SYSTEM "{}/dtd"'])
def test_other_files_are_never_loaded(tmp_path, doctype):
    (tmp_path / "text").write_text("private")
    (tmp_path / "dtd").write_text('<!ENTITY e "private">')
    with pytest.raises(InputError) as refusal:
        read("a.xml", tei("<p>&e;</p>", doctype=f"<!DOCTYPE TEI {doctype.format(tmp_path.as_uri())}>"))
    assert refusal.value.code == "xml_entities"


@pytest.mark.parametrize(
    ("limit", "members"),
    [
        ("MAX_FILE_BYTES", {"a.txt": "word " * 1000}),
        ("MAX_UNPACKED_BYTES", {f"{number}.txt": "word " * 100 for number in range(10)}),
        ("MAX_UNPACKED_BYTES", {f"{number}.epub": epub(["word " * 300]) for number in range(3)}),
        ("MAX_FILES", {f"{number}.txt": "" for number in range(4001)}),
    ],
)
def test_limits(monkeypatch, limit, members):
    monkeypatch.setattr(archives, limit, 4000)
    with pytest.raises(InputError, match=r"all\.zip") as refusal:
        read_files([("all.zip", zipped(members))])
    assert refusal.value.code == "file_too_large"


@pytest.mark.parametrize("extension", WRITERS)
def test_damage_gives_a_text_or_a_refusal(extension):
    whole, chance, read_count = WRITERS[extension](PROSE), random.Random(0), 0
    for _ in range(40):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(128)
        with contextlib.suppress(InputError):
            read_count += bool(read(f"a.{extension}", bytes(data)).content.strip())
    assert read_count
