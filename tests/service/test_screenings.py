import io

import docx

from tests.library.screening.classes import cohort, handed_in
from tests.service.local import refusal
from tests.service.test_uploads import form

PATH = "/v1/screenings"


def store(api, known):
    for author in known:
        api.store(author.name, *({"text": text.content, "title": text.title} for text in author.texts))


def word_file(text, creator):
    document, file = docx.Document(), io.BytesIO()
    document.add_paragraph(text.content)
    document.core_properties.author = creator
    document.save(file)
    return file.getvalue()


def test_a_courses_download_is_screened_against_the_students_whom_it_names(api):
    store(api, cohort(11))
    texts = handed_in(writers={2: 50})
    files = {
        f"{text.author}_{n}_assignsubmission_file/essay.docx": word_file(
            text, "Quill Ltd" if n in (2, 3) else text.author
        )
        for n, text in enumerate(texts)
    }
    job = api.run(PATH, **form(files))
    found = {each["author"]: each for each in job["result"]["screenings"]}
    assert [name for name, each in found.items() if each["flagged"]] == ["s02"]
    assert found["s11"]["status"] == "too_little_known"
    assert [(each["name"], each["authors"]) for each in job["result"]["shared_creators"]] == [
        ("Quill Ltd", ["s02", "s03"])
    ]
    assert "Quill Ltd" in api.http.get(f"/v1/jobs/{job['id']}/report").text


def test_a_stored_files_creator_goes_with_its_text(api):
    known = cohort(4)
    store(api, known)
    api.run("/v1/authors/s00/texts", **form({"late.docx": word_file(handed_in(1)[0], "Quill Ltd")}))
    job = api.run(PATH, {"all_authors": True})
    assert len(job["result"]["screenings"]) == 13
    assert "Quill Ltd" in [each["properties"].get("creator") for each in job["result"]["screenings"]]
    api.http.delete("/v1/authors/s00")
    assert "Quill Ltd" not in api.http.get(f"/v1/jobs/{job['id']}").text


def test_a_student_on_the_roll_who_has_no_texts_does_not_fail_the_batch(api):
    store(api, cohort(4))
    [only] = api.store("s04", "A text that is then deleted.")
    api.http.delete(f"/v1/authors/s04/texts/{only}")
    texts = [{"text": text.content, "author": text.author} for text in handed_in(6)]
    body = {"texts": texts, "candidates": [text["author"] for text in texts]}
    statuses = [each["status"] for each in api.run(PATH, body)["result"]["screenings"]]
    assert statuses == ["judged"] * 4 + ["too_little_known"] * 2
    misspelt = body | {"candidates": [*body["candidates"], "s0O"]}
    assert refusal(api.http.post(PATH, json=misspelt))[1:] == ("unknown_author", "candidates")
