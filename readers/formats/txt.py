"""Plain text, kept as it is so that offsets fit the user's own file."""

import re

from readers.draft import Draft


def extract(text: str, draft: Draft) -> None:
    draft.add(text)
    if "\f" in text:
        starts = (found.end() for found in re.finditer(r"^|\f", text))
        draft.page_starts = [(start, str(number)) for number, start in enumerate(starts, 1)]
