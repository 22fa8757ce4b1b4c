"""A user's folder: known authors' Word files, and a disputed one."""

import docx

from tests.e2e.harness import PRESIDENTS, speeches


def save_as_word(text, file):
    file.parent.mkdir(parents=True, exist_ok=True)
    document = docx.Document()
    for paragraph in text.split("\n\n"):
        document.add_paragraph(paragraph)
    document.save(file)


def lay_out(folder):
    """The disputed text is Monroe's."""
    for author, years in PRESIDENTS.items():
        for speech in speeches(*years):
            save_as_word(speech["text"], folder / "known" / author / f"{speech['title']}.docx")
    save_as_word(speeches(1823, 1823)[0]["text"], folder / "disputed.docx")
    return folder
