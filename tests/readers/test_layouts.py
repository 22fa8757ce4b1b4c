import pytest

from readers import ReadOptions, read_corpus, read_upload
from tests.readers.files import html, mail, sample, zipped
from wordprint.errors import InputError

WORDS = b"Some words."
ATTEMPT = "attempt_2024-01-05-10-00-00"


def authors(files, **options):
    return [author for author, _ in read_corpus(files, ReadOptions(**options))]


def named(*names):
    return [("all.zip", zipped(dict.fromkeys(names, WORDS)))]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["moodle-two-tasks.zip"], ["Student One", "Student Two"] * 2),
        (["moodle-zips/essay1.zip", "moodle-zips/essay2.zip"], ["Student One", "Student Two"] * 2),
        (["blackboard.zip"], ["s0", "s1"]),
        (["windows-names.zip"], ["Толстой"]),
        (["texts.csv"], ["a", "b"]),
    ],
)
def test_samples(names, expected):
    assert authors(map(sample, names)) == expected


@pytest.mark.parametrize(
    "layout",
    [
        {"Ann Pell_1_assignsubmission_file_/a.txt": "Ann Pell", "Bo_2_assignsubmission_onlinetext/b/c.txt": "Bo"},
        {"Ann Pell_1_assignsubmission_file_my_essay.txt": "Ann Pell", "Bo_2_assignsubmission_file_a.txt": "Bo"},
        {f"{name}_{n}_assignsubmission_file/a.txt": name for name, n in [("A", 1), ("A", 3), ("B", 2), ("B", 4)]},
        {"pellann_12_901_a.txt": "pellann_12", "pellann_13_902_a.txt": "pellann_13", "bo_LATE_14_903_b_1.txt": "bo_14"},
        {"1/bo_14_901_a.txt": "bo_14", "1/cy_15_902_a.txt": "cy_15", "submissions (1)/bo_14_950_a.txt": "bo_14"},
        {f"Essay_1_ann_{ATTEMPT}_a_b.txt": "ann", f"Essay_1_bo_{ATTEMPT}_a.txt": "bo"},
        {"ann/essay_2024_0105_final.txt": "ann", "bo/essay_2024_0312_final.txt": "bo"},
        {"Austen_Mansfield_Park.txt": "Austen", "Austen_Northanger_Abbey.txt": "Austen", "Eliot_Romola.txt": "Eliot"},
        {"student1/essay1.txt": "student1", "student1/essay2.txt": "student1", "student2/essay1.txt": "student2"},
    ],
)
def test_layouts_with_one_reading(layout):
    assert authors(named(*layout)) == [layout[name] for name in sorted(layout)]


@pytest.mark.parametrize(
    ("names", "level", "expected"),
    [
        (["Essays/Ann Pell.txt", "Essays/Bo Vane.txt"], "name", ["Ann Pell", "Bo Vane"]),
        (["ECON/s10001.txt", "ECON/s10002.txt"], "name", ["s10001", "s10002"]),
        (["austen/emma.txt", "austen/persuasion.txt"], "1", ["austen", "austen"]),
        (["2023/ann/a.txt", "2023/bo/a.txt", "2024/ann/a.txt"], "2", ["ann", "bo", "ann"]),
        (["all/ann/essays/a.txt", "all/ann/letters/a.txt", "all/bo/a.txt"], "2", ["ann", "ann", "bo"]),
        (["Essay 1/ann.txt", "Essay 1/bo.txt", "Essay 2/ann.txt"], "name", ["ann", "bo", "ann"]),
        (
            ["T1/Ann Pell.txt", "T1/Bo Vane.txt", "T2/Ann Pell.txt", "T2/Bo Vane.txt"],
            "name",
            ["Ann Pell", "Bo Vane"] * 2,
        ),
        (
            ["Pell_Quay.txt", "van_Dyke_Ferry.txt", "van_Horn_Sheep.txt"],
            "long_prefix",
            ["Pell", "van_Dyke", "van_Horn"],
        ),
        (["Ann_Pell_Quay.txt", "Ann_Vane_Sheep.txt"], "long_prefix", ["Ann_Pell", "Ann_Vane"]),
        (["student_1_essay.txt", "student_2_essay.txt"], "long_prefix", ["student_1", "student_2"]),
        (["Essay1_Ann.txt", "Essay1_Bo.txt"], "suffix", ["Ann", "Bo"]),
    ],
)
def test_two_readings_are_refused_until_one_is_chosen(names, level, expected):
    with pytest.raises(InputError, match=f"'{expected[0]}'[^;]*author_level={level}") as refusal:
        authors(named(*names), skip_unreadable=True)
    assert (refusal.value.code, str(refusal.value).count("author_level=") > 1) == ("ambiguous_author", True)
    assert authors(named(*names), author_level=level) == expected


def test_known_authors_settle_a_class_s_layout():
    for files in (named("Essays/ann.txt", "Essays/cy.txt"), [("ann.txt", WORDS), ("cy.txt", WORDS)]):
        upload = read_upload(files, writers="named", expected=["ann", "bo"])
        assert [document.author for document in upload.documents] == ["ann", "cy"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([f"Participant_{number}_assignsubmission_file/a.txt" for number in (1, 2)], "blind marking"),
        (["anon_a1B2c_901_a.txt", "anon_d3E4f_902_a.txt"], "anonymous grading"),
        ([f"Essay_a_pell_{ATTEMPT}_a.txt", f"Essay_b_pell_{ATTEMPT}_a.txt"], "username"),
    ],
)
def test_students_who_cannot_be_told_apart_are_not_merged(names, cause):
    with pytest.raises(InputError, match=cause):
        authors(named(*names))


def test_blackboard_s_receipts_give_usernames_and_typed_submissions():
    receipt = "Name: A P ({})\nAssignment: E_1\n\nSubmission Field:\n{}\n\nComments:\nNone\n".format
    files = {
        f"E_1_a_pell_{ATTEMPT}.txt": receipt("a_pell", "See the file."),
        f"E_1_a_pell_{ATTEMPT}_work.zip": zipped({"a.txt": WORDS}),
        f"E_1_b_pell_{ATTEMPT}.txt": receipt("b_pell", "<p>Typed in.</p>"),
        f"E_1_c_pell_{ATTEMPT}.txt": receipt("c_pell", "There is no student submission text data for this assignment."),
    }
    upload = read_upload([("all.zip", zipped(files))], writers="named")
    assert [(each.author, each.content) for each in upload.documents] == [
        ("a_pell", "Some words."),
        ("b_pell", "Typed in."),
    ]
    assert [file.code for file in upload.skipped] == ["receipt"] * 2


def test_canvas_s_typed_entries_and_links():
    files = {"ann_1_text.html": html("<h1>Essay: Ann</h1>\n<div>Typed in.</div>"), "bo_2_link.html": html("Click")}
    [(author, document)] = read_corpus([("submissions.zip", zipped(files))])
    assert (author, document.content) == ("ann_1", "Typed in.")


def test_a_zip_for_each_student():
    assert authors([(f"class/{name}.zip", zipped({"essay.txt": WORDS})) for name in ("ann", "bo")]) == ["ann", "bo"]


def test_a_loose_file_is_no_author():
    with pytest.raises(InputError, match=r"disputed_essay\.txt"):
        authors([sample("loose-file.zip")])


def test_all_bad_files_are_named_and_can_be_skipped():
    files, bad = [sample("class-with-bad-files.zip")], ["four/essay.pages", "one/figures.csv", "three/essay.docx"]
    with pytest.raises(InputError, match=".*".join([*bad, "skip_unreadable"])):
        authors(files)
    upload = read_upload(files, ReadOptions(skip_unreadable=True), writers="named")
    assert [document.author for document in upload.documents] == ["one", "two"]
    assert [file.file.partition("/")[2] for file in upload.skipped] == bad
    with pytest.warns(UserWarning, match="Cannot read") as warned:
        authors(files, skip_unreadable=True)
    assert len(warned) == 3


def test_a_student_s_damaged_zip_can_be_skipped():
    files = [("all.zip", zipped({"ann/a.txt": WORDS, "bo/b.zip": b"PK\x03\x04cut"}))]
    upload = read_upload(files, ReadOptions(skip_unreadable=True), writers="named")
    assert ([d.author for d in upload.documents], [file.code for file in upload.skipped]) == (["ann"], ["broken_file"])


def test_mail_in_folders():
    def files(**senders):
        return [(f"{name[:-1]}/{name[-1]}.eml", mail(sender, "Words.").encode()) for name, sender in senders.items()]

    assert authors([*files(ann1="a@x.org", bo1="b@x.org"), ("ann/a.txt", WORDS)]) == ["ann", "bo", "ann"]
    assert authors(files(inbox1="a@x.org", inbox2="b@x.org", sent1="b@x.org")) == ["a@x.org", "b@x.org", "b@x.org"]
    two_addresses = files(ann1="a@x.org", ann2="a@y.org", bo1="b@x.org")
    with pytest.raises(InputError, match="author_level=content"):
        authors(two_addresses)
    assert authors(two_addresses, author_level="1") == ["ann", "ann", "bo"]
    assert authors(two_addresses, author_level="content") == ["a@x.org", "a@y.org", "b@x.org"]


def test_a_rubric_in_a_course_s_download_is_no_author():
    with pytest.raises(InputError, match=r"marking_rubric\.txt"):
        authors(named("Ann_1_assignsubmission_file/a.txt", "marking_rubric.txt"))


def test_a_picture_s_folder_does_not_change_the_layout():
    files = [("all.zip", zipped({"Ann_a.txt": WORDS, "Bo_b.txt": WORDS, "pictures/a.txt": b""}))]
    upload = read_upload(files, ReadOptions(skip_unreadable=True), writers="named")
    assert [document.author for document in upload.documents] == ["Ann", "Bo"]
