import pytest

from tests.library.segmentation.speeches import assert_tiles, authors, opening
from wordprint.errors import InputError
from wordprint.segmentation import SegmentationOptions, segment
from wordprint.texts import Division, Text

PLAY = "A Play\r\n\r\nACT 1\r\nACTORS enter, and ACT badly.\r\n  ACT 2: The end\r\nThey leave.\r\n"


def divided(text, **options):
    result = segment(text, options=SegmentationOptions(**options))
    assert_tiles(result, text.content)
    return [(s.title, s.first_line, s.last_line) for s in result.segments]


def test_a_marker_starts_a_division_only_as_the_first_word_of_a_line():
    assert divided(Text(PLAY), heading_marker="ACT") == [("A Play", 1, 2), ("ACT 1", 3, 4), ("ACT 2: The end", 5, 6)]


def test_a_marker_is_literal_and_suits_scripts_without_spaces():
    assert divided(Text("\ufeff(.*) one\ntwo\n(.*) three"), heading_marker="(.*)") == [
        ("(.*) one", 1, 2),
        ("(.*) three", 3, 3),
    ]
    assert [title for title, *_ in divided(Text("第一回\n天下\n第二回\n大勢"), heading_marker="第")] == [
        "第一回",
        "第二回",
    ]


def test_offsets_and_a_files_divisions_are_kept_exactly():
    assert divided(Text("one\n\n\ntwo"), divisions=(0, 4, 5)) == [("one", 1, 1), ("", 2, 2), ("two", 3, 4)]
    text = Text("\none\ntwo", divisions=[Division("I", 1, 5), Division("II", 5, 8)])
    assert divided(text, file_divisions=True) == [("I", 1, 2), ("II", 3, 3)]


def test_divisions_without_candidates_get_hands():
    chapters = [opening(1830, 2000), opening(1830, 2000, skip=3000), opening(1995, 3000)]
    text = Text("".join(f"Chapter\n{chapter}" for chapter in chapters))
    result = segment(text, options=SegmentationOptions(heading_marker="Chapter"))

    assert authors(result) == ["hand-1", "hand-1", "hand-2"]
    assert [change.offset for change in result.changes] == [result.segments[2].start]


@pytest.mark.parametrize(
    ("options", "field", "cause"),
    [
        ({"divisions": (0, 500)}, "divisions", "holds 500"),
        ({"divisions": (9, 4)}, "divisions", "rising order"),
        ({"divisions": ()}, "divisions", "0 offsets"),
        ({"divisions": (0,), "heading_marker": "ACT"}, "divisions", "only one of"),
        ({"heading_marker": "Act"}, "heading_marker", "No line begins"),
        ({"heading_marker": " "}, "heading_marker", "one line"),
        ({"file_divisions": True}, "file_divisions", "no divisions"),
    ],
)
def test_bad_divisions_are_refused_with_the_cause(options, field, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        divided(Text(PLAY), **options)
    assert refusal.value.field == field


def test_too_many_headings_are_refused():
    with pytest.raises(InputError, match="over 5,000"):
        divided(Text("# a\n" * 5001), heading_marker="#")
