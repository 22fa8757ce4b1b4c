import csv
import json
from datetime import datetime
from io import BytesIO, StringIO

import openpyxl
import pytest

from readers import ReadOptions, read_corpus, read_files
from wordprint.errors import InputError

LONG = "word, " * 30_000 + "end"
ROWS = [
    ["Date", " AUTHOR ", "Title", "Text"],
    ["2024-01-05", "Zoë", "One", 'We said; "wait",\nand left.'],
    ["", 17, "", ":)"],
]
EXPECTED = [("Zoë", 'We said; "wait",\nand left.', {"date": "2024-01-05"}), ("17", ":)", {})]


def written(rows, separator=","):
    csv.writer(file := StringIO(), delimiter=separator).writerows(rows)
    return file.getvalue()


def workbook(*sheets):
    book, file = openpyxl.Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([datetime(2024, 1, 5) if cell == "2024-01-05" else cell for cell in row])
    book.save(file)
    return file.getvalue()


def found(name, data, **options):
    data = data if isinstance(data, bytes) else data.encode()
    return [(who, d.content, d.source.properties) for who, d in read_corpus([(name, data)], ReadOptions(**options))]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_separators_titles_and_empty_rows_change_nothing(separator, encoding):
    rows = [["Text"], ["Texts, by author"], [], ROWS[0], ["", "", "", ""], ROWS[1], [], ROWS[0], ROWS[2]]
    assert found("a.csv", written(rows, separator).encode(encoding)) == EXPECTED


def test_workbooks_and_json():
    records = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
    assert found("a.xlsx", workbook([["Notes"]], [["A title"], [], *ROWS])) == EXPECTED
    assert found("a.jsonl", "\r\n\r\n".join(map(json.dumps, records))) == EXPECTED
    assert found("a.json", json.dumps(records, indent=1)) == EXPECTED


def test_titles_say_where_a_row_stands():
    assert [document.title for document in read_files([("a.csv", written(ROWS).encode())])] == ["One", "a, line 4"]


def test_columns_can_be_named():
    table = written([["who", "text", "said"], ["Ann", "No.", LONG]])
    assert found("a.csv", table, author_column="Who", text_column="said") == [("Ann", LONG, {})]


def test_tab_separated_text_may_hold_bare_quotation_marks():
    assert found("a.tsv", 'author\ttext\nAnn\t"Wait," I said.') == [("Ann", '"Wait," I said.', {})]


@pytest.mark.parametrize(
    ("name", "table", "options", "cause"),
    [
        ("a.csv", "author,text\nAnn,We wait, and wait.", {}, "line 2 has 3 cells"),
        ("a.csv", 'author,text\nAnn,"We wait\nBo,Yes.', {}, "from line 2"),
        ("a.csv", "author,body,comment\nAnn,One,Two", {}, "'body' or 'comment'"),
        ("a.csv", "who,text\nAnn,One", {}, "author_column"),
        ("a.csv", "author,text\nAnn,One", {"author_column": "who"}, "no column 'who'"),
        ("a.csv", "author,text\nAnn,One\n,Two", {}, "line 3"),
        ("a.jsonl", '{"author": "Ann", "text": "One"}\n{"author": ', {}, "line 2"),
        ("a.jsonl", '{"author": {"name": "Ann"}, "text": "One"}', {}, "author in line 1"),
    ],
)
def test_doubts_are_refused_with_their_place(name, table, options, cause):
    with pytest.raises(InputError, match=cause):
        found(name, table, **options)


def test_a_name_s_case_makes_no_new_author():
    assert [author for author, *_ in found("a.csv", "author,text\nANN,One\nAnn,Two\nAnn ,Three")] == ["Ann"] * 3
