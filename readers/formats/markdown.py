"""Markdown, by way of HTML."""

import re
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from readers.draft import Draft
from readers.errors import parsing
from readers.formats import html

# Line ends are kept for verse. An indented paragraph is taken for prose: code is fenced nowadays.
_MARKDOWN = MarkdownIt("js-default", {"html": True, "breaks": True}).disable("code").use(footnote_plugin)
# As in Pandoc, so that "$5 or $6" is no formula.
_MARKDOWN.use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_blank_lines=False, double_inline=True)
_MARKDOWN.use(amsmath_plugin)
# Pandoc's [see @key, p. 4] and its bare @key2011.
_CITATION = re.compile(r"\[(?:[^\[\]@]{0,80}[\s-])?@\w[^\[\]]{0,300}\]|(?<!\S)@[^\W\d_]+[_:]?\d{4}\w*")
# It must start with a key, since prose may also stand between two rules.
_FRONT_MATTER = re.compile(r"--- *\r?\n[\w-]+:.*?\n(?:---|\.\.\.)[ \t\r]*$|\+\+\+ *\r?\n.*?\n\+\+\+", re.M | re.S)


def _text(renderer: Any, tokens: Any, index: int, *_: Any) -> str:
    return _CITATION.sub(r"<span data-cites>\g<0></span>", escape(tokens[index].content))


def _formula(renderer: Any, tokens: Any, index: int, *_: Any) -> str:
    return f"<math>{escape(tokens[index].content)}</math>"


_MARKDOWN.add_render_rule("text", _text)
for _rule in ("math_inline", "math_inline_double", "math_block", "math_block_label", "amsmath"):
    _MARKDOWN.add_render_rule(_rule, _formula)


def extract(text: str, draft: Draft) -> None:
    if front_matter := _FRONT_MATTER.match(text):
        draft.leave_out("front_matter", front_matter[0])
        text = text[front_matter.end() :]
    with parsing():
        page = _MARKDOWN.render(text.replace("\0", " "))
    html.extract(page, draft)
