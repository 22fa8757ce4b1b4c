"""LaTeX. pylatexenc parses it, and knows what its accents and symbols stand for. A file's own macros are not run."""

import re
from collections.abc import Iterable
from typing import Any

from pylatexenc import latexwalker as nodes
from pylatexenc.latex2text import LatexNodes2Text
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

from readers.draft import Draft
from readers.errors import broken, parsing, too_deep
from readers.markup import BLOCK, INLINE, LINE_BREAK, MAX_TITLE_LENGTH, PARAGRAPH, SPACE, Role, Writer

# By the kind that they are left out as: the arguments that they take, and their names.
_MACROS = {
    "citations": {"*[[{": "cite citep citet citealp citealt citeauthor citeyear parencite textcite autocite footcite"},
    "notes": {"[{": "footnote footnotetext endnote marginpar", "{": "thanks"},
    "comments": {"[{": "todo"},
    "addresses": {"{": "url email"},
    "formulas": {"{": "ensuremath"},
    "front_matter": {"[{": "title author affiliation address", "{": "date keywords institute"},
    "hidden": {"{": "phantom"},
    "markup": {
        "*{": "label ref eqref pageref autoref cref Cref nocite index input include bibliography bibliographystyle "
        "vspace hspace pagestyle thispagestyle pagenumbering color",
        "*[{": "includegraphics usepackage",
        "{{": "setlength setcounter addtolength def",
        "{{{": "addcontentsline",
        "*{[[{": "newcommand renewcommand providecommand",
        "[": "printbibliography",
        "": "maketitle tableofcontents today",
    },
}
_KINDS = {name: kind for kind, forms in _MACROS.items() for names in forms.values() for name in names.split()}
_HEADINGS = ("part", "chapter", "section", "subsection", "subsubsection")
# Their last argument is prose.
_WRAPPERS = {"href": "{{", "textcolor": "[{{", "multicolumn": "{{{", "caption": "*[{", "paragraph": "*[{"}
_MATHS = "equation align alignat gather multline eqnarray displaymath math flalign"
_ENVIRONMENTS = {
    **dict.fromkeys(_MATHS.split(), Role(SPACE, "formulas")),
    **dict.fromkeys(("algorithm", "algorithmic"), Role(PARAGRAPH, "code")),
    **dict.fromkeys(("tikzpicture", "picture"), Role(PARAGRAPH, "drawings")),
    **dict.fromkeys(("quote", "quotation"), Role(PARAGRAPH, quotation=True)),
    "thebibliography": Role(PARAGRAPH, "references"),
    "titlepage": Role(PARAGRAPH, "front_matter"),
    "comment": Role(PARAGRAPH, "comments"),
}
_BODY = re.compile(r"^[^%\n]*?\\begin\s*\{document\}", re.M)
# The parser need not make sense of code, in which any brace may stand alone.
_CODE = re.compile(r"\\begin\{(verbatim|lstlisting|minted)\}.*?(?:\\end\{\1\}|\Z)", re.S)
# From inside a word, since a first letter may be a macro's argument, up to the last letter before any syntax.
_PROSE = re.compile(r"(?<=[^\W_]{2})(?=[^\W_])(?:[.,;:()'-]?[ \n]?[^\W_]++)++")
_SYMBOLS = LatexNodes2Text()
_SYNTAX = nodes.get_default_latex_context_db()
_SYNTAX.add_context_category(
    "prose",
    prepend=True,
    macros=[
        *(MacroSpec(n, form) for forms in _MACROS.values() for form, names in forms.items() for n in names.split()),
        *(MacroSpec(name, form) for name, form in (_WRAPPERS | dict.fromkeys(_HEADINGS, "*[{")).items()),
    ],
    environments=[EnvironmentSpec(name, "[{") for name in ("minipage", "longtable", "multicols", "subfigure")],
)


class _Walker(nodes.LatexWalker):
    """pylatexenc takes prose a character at a time, which is ten times slower than in runs."""

    def get_token(self, *arguments: Any, **options: Any) -> Any:
        token = super().get_token(*arguments, **options)
        if token.tok == "char" and (run := _PROSE.match(self.s, token.pos)):
            token.arg, token.len = run[0], len(run[0])
        return token


def extract(text: str, draft: Draft) -> None:
    text = re.sub(r"\r\n?", "\n", text)
    if begin := _BODY.search(text):
        draft.leave_out("front_matter", text[: begin.start()])
        text = text[begin.end() :].partition("\\end{document}")[0]
    draft.leave_out("code", " ".join(found[0] for found in _CODE.finditer(text)))
    # A percent sign in an address starts no comment.
    text = re.sub(r"\\(?:url|href)\{[^{}]*\}", lambda link: re.sub(r"\\?%", "-", link[0]), _CODE.sub("\n\n", text))
    walker, writer = _Walker(text, _SYNTAX, tolerant_parsing=False), Writer(draft)
    with parsing():
        try:
            _write(walker.get_latex_nodes()[0], writer)
        except nodes.LatexWalkerError as error:
            raise broken(f"its LaTeX does not parse: {getattr(error, 'msg', error)}") from error
        except RecursionError as error:
            raise too_deep("its groups") from error
    writer.finish()


def _write(parts: Iterable[Any], writer: Writer) -> None:
    for node in filter(None, parts):
        if node.isNodeType(nodes.LatexCharsNode):
            first, *others = re.split(r"\n\s*\n", node.chars)
            writer.add(first)
            for paragraph in others:
                _enclose(BLOCK, [], writer)
                writer.add(paragraph)
        elif node.isNodeType(nodes.LatexCommentNode):
            _enclose(Role(left_out="comments"), [node], writer)
        elif node.isNodeType(nodes.LatexMathNode):
            _enclose(Role(SPACE, "formulas"), [node], writer)
        elif node.isNodeType(nodes.LatexGroupNode):
            _write(node.nodelist, writer)
        elif node.isNodeType(nodes.LatexEnvironmentNode):
            _enclose(_ENVIRONMENTS.get(node.environmentname.rstrip("*"), BLOCK), node.nodelist, writer)
        elif node.isNodeType(nodes.LatexMacroNode):
            _macro(node, writer)
        else:
            writer.add(_SYMBOLS.node_to_text(node))


def _macro(node: Any, writer: Writer) -> None:
    name, arguments = node.macroname, node.nodeargd.argnlist if node.nodeargd else []
    if name in _KINDS or name == "verb":
        _enclose(Role(left_out=_KINDS.get(name, "code")), arguments, writer)
    elif name in _HEADINGS:
        title = " ".join(_SYMBOLS.nodelist_to_text(arguments[-1:]).split())[:MAX_TITLE_LENGTH]
        _enclose(Role(PARAGRAPH, division=title), arguments[-1:], writer)
    elif name in ("item", "par", "\\"):
        _enclose(LINE_BREAK if name == "\\" else BLOCK, [], writer)
    elif name in _WRAPPERS or (arguments and len(name) > 1):
        _enclose(BLOCK if name in ("caption", "paragraph") else INLINE, arguments[-1:], writer)
    else:
        writer.add(_SYMBOLS.node_to_text(node))


def _enclose(role: Role, parts: Iterable[Any], writer: Writer) -> None:
    writer.open(role)
    writer.add(role.text)
    if role.left_out:
        writer.add(" ".join(node.latex_verbatim() for node in parts if node))
    else:
        _write(parts, writer)
    writer.close()
