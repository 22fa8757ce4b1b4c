import subprocess
import sys
import unicodedata

import pytest

from readers import read_corpus, read_files
from tests.readers.files import PROSE, WRITERS, zipped
from wordprint.errors import InputError

WORDS = b"Some words."
CLUTTER = ["__MACOSX/a/._x.txt", ".DS_Store", "a/Thumbs.db", "a/desktop.ini", "a/~$x.docx", ".git/HEAD", "a/x.txt~"]


def corpus(files):
    return [(author, document.title) for author, document in read_corpus(files)]


@pytest.mark.parametrize("pack", [lambda files: files.items(), lambda files: [("up.zip", zipped(files))]])
@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["a/x.txt", "b/y_z.txt"], [("a", "x"), ("b", "y_z")]),
        (["all/a/x.txt", "all/b/novels/y.txt", "all/README.md"], [("a", "x"), ("b", "y")]),
        (["all/of/a/x.txt"], [("a", "x")]),
        (["a\\x.txt", "b\\y.txt"], [("a", "x"), ("b", "y")]),
        (["A_x_1.txt", "B_y.txt"], [("A", "x_1"), ("B", "y")]),
        (["corpus/A_x.txt", "corpus/B_y.txt"], [("A", "x"), ("B", "y")]),
        (["primary_set/A_x.txt", "secondary_set/B_y.txt"], [("A", "x"), ("B", "y")]),
        (["all/B_x.txt", "all/B_y.txt", "all/C_x.txt", "all/C_y.txt"], [(a, t) for a in "BC" for t in "xy"]),
        (["known/A_x.txt", "known/B_y.txt"], [("A", "x"), ("B", "y")]),
        (["hardy/A_Pair.txt", "hardy/The_Return.txt"], [("hardy", "A_Pair"), ("hardy", "The_Return")]),
        (["jay/paper_2.txt", "jay/paper_3.txt"], [("jay", "paper_2"), ("jay", "paper_3")]),
        ([unicodedata.normalize("NFD", "Brontë/Émile.txt")], [("Brontë", "Émile")]),
    ],
)
def test_layouts(pack, names, expected):
    assert corpus(pack(dict.fromkeys(names, WORDS) | dict.fromkeys(CLUTTER, b"\0\1"))) == expected


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["x.txt"], "no_author"),
        (["all/x.txt", "all/a/y.txt"], "no_author"),
        (["jay/Essay_1.txt", "jay/Essay_2.txt", "jay/Letter_1.txt", "jay/Letter_2.txt"], "ambiguous_author"),
        (["austen/Mansfield_Park.txt", "austen/Northanger_Abbey.txt"], "ambiguous_author"),
    ],
)
def test_an_author_is_never_guessed(names, code):
    with pytest.raises(InputError, match=names[0]) as refusal:
        read_corpus((name, WORDS) for name in names)
    assert refusal.value.code == code


def test_each_zip_has_its_own_wrapping_folder():
    files = [("1.zip", zipped({"one/a/x.txt": WORDS})), ("2.zip", zipped({"two/b.zip": zipped({"b/y.txt": WORDS})}))]
    assert corpus(files) == [("a", "x"), ("b", "y")]


@pytest.mark.parametrize(
    ("encoding", "author", "title"),
    [
        ("utf-8", "Brontë", "Jane Eyre"),
        ("cp437", "Brontë", "Jane Eyre"),
        ("cp850", "Müller", "Erzählungen"),
        ("cp850", "Molière", "Les Précieuses ridicules"),
        ("cp866", "Толстой", "Война и мир"),
        ("cp932", "夏目漱石", "吾輩は猫である"),
        ("gbk", "鲁迅", "狂人日记"),
    ],
)
def test_zip_names_without_the_utf8_flag(encoding, author, title):
    name = f"{author}/{title}.txt".encode(encoding)
    stand_in = "x" * len(name)
    assert corpus([("a.zip", zipped({stand_in: WORDS}).replace(stand_in.encode(), name))]) == [(author, title)]


def test_documents_that_are_zips_stay_whole():
    files = {f"{extension}.{extension}": WRITERS[extension](PROSE) for extension in ("odt", "epub", "docx")}
    documents = read_files([("z.txt", WORDS), ("all.zip", zipped(files)), ("word.zip", files["docx.docx"])])
    assert [document.format for document in documents] == ["txt", "docx", "epub", "odt", "docx"]


def test_titles_that_collide_become_paths():
    documents = read_files([("alice/essay.txt", WORDS), ("all.zip", zipped({"bob/essay.md": WORDS, "x.txt": WORDS}))])
    assert [document.title for document in documents] == ["alice/essay.txt", "all.zip/bob/essay.md", "x"]


def test_one_bad_file_fails_the_upload_by_its_name():
    with pytest.raises(InputError, match=r"'all\.zip/b/y\.txt': it is empty") as refusal:
        read_corpus([("all.zip", zipped({"a/x.txt": WORDS, "b/y.txt": b""}))])
    assert (refusal.value.code, refusal.value.field) == ("empty_file", "files")


def test_1000_files_with_progress():
    files = {f"author{number % 10}/{number}.txt": f"Text {number}." for number in range(1000)}
    shares = []
    works = read_corpus([("all.zip", zipped(files))], progress=shares.append)
    assert {f"{author}/{document.title}.txt": document.content for author, document in works} == files
    assert shares == pytest.approx([number / 1000 for number in range(1, 1001)])


@pytest.mark.parametrize("extension", WRITERS)
def test_progress_can_cancel(extension):
    def cancel(share):
        raise RuntimeError("canceled")

    with pytest.raises(RuntimeError, match="canceled"):
        read_files([(f"a.{extension}", WRITERS[extension](PROSE))], progress=cancel)


def test_importing_loads_no_format_library():
    script = (
        "import sys, readers; print(*{'lxml', 'openpyxl', 'pypdfium2', 'markdown_it', 'chardet'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
