"""Markdown, by way of HTML."""

import re

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

from readers.draft import Draft
from readers.errors import parsing
from readers.formats import html

# Line ends are kept for verse. An indented paragraph is taken for prose: code is fenced nowadays.
_MARKDOWN = MarkdownIt("js-default", {"html": True, "breaks": True}).disable("code").use(footnote_plugin)
# It must start with a key, since prose may also stand between two rules.
_FRONT_MATTER = re.compile(r"--- *\r?\n[\w-]+:.*?\n(?:---|\.\.\.)[ \t\r]*$|\+\+\+ *\r?\n.*?\n\+\+\+", re.M | re.S)


def extract(text: str, draft: Draft) -> None:
    if front_matter := _FRONT_MATTER.match(text):
        draft.leave_out("front_matter", front_matter[0])
        text = text[front_matter.end() :]
    with parsing():
        page = _MARKDOWN.render(text.replace("\0", " "))
    html.extract(page, draft)
