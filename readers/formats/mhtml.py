"""A web page saved as one file."""

from readers import mime
from readers.draft import Draft
from readers.formats import html, txt


def extract(data: bytes, draft: Draft) -> None:
    for part in mime.text_parts(mime.parse(data), "text/html"):
        (html if part.get_content_type() == "text/html" else txt).extract(mime.text_of(part), draft)
