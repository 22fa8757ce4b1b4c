"""Markdown, by way of HTML."""

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from readers.draft import Draft
from readers.errors import parsing
from readers.formats import html

# Line ends are kept for verse. An indented paragraph is taken for prose: code is fenced nowadays.
_MARKDOWN = MarkdownIt("js-default", {"html": True, "breaks": True}).disable("code")
_MARKDOWN.use(footnote_plugin).use(front_matter_plugin)


def extract(text: str, draft: Draft) -> None:
    with parsing():
        page = _MARKDOWN.render(text.replace("\0", " "))
    html.extract(page, draft)
