"""Plain text, kept as it is so that offsets fit the user's own file."""

from readers.draft import Draft


def extract(text: str, draft: Draft) -> None:
    draft.add(text)
