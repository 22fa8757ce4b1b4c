"""A tree of elements to text. Each XML or HTML format says only what role its elements play."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from lxml import etree

from readers.draft import Draft
from readers.visibility import Look
from readers.xml_trees import Element

# What parts two pieces of text, weakest first.
NOTHING, SPACE, LINE, PARAGRAPH = range(4)
_GAPS = ("", " ", "\n", "\n\n")
_WHITE_SPACE = re.compile(r"[ \t\r\n\f]+")
MAX_TITLE_LENGTH = 200
NEXT_PAGE = "next"
# A longer page shows that the file does not mark where all its pages end.
MAX_PAGE_CHARACTERS = 8_000


@dataclass(frozen=True)
class Role:
    gap: int = NOTHING  # before and after the element
    left_out: str | None = None  # the kind that its words are tallied under
    text: str | None = None  # stands for its content, white space included
    division: str | None = None  # the title of the division that it starts
    page: str | None = None  # the number of the page that it starts, or NEXT_PAGE
    look: Look | None = None  # of its own text, and not of the elements in it
    quotation: bool = False
    keeps_lines: bool = False
    joins_left: bool = False  # even across white space
    joins_right: bool = False
    runs_on: bool = False  # into the next paragraph


INLINE, BLOCK, LINE_BREAK, SKIPPED = Role(), Role(PARAGRAPH), Role(text="\n"), Role(text="")


def title_in(heading: Element) -> str:
    # A heading that was never closed holds the rest of the file, and the headings in that.
    start = "".join(piece[:MAX_TITLE_LENGTH] for piece in islice(heading.itertext(), MAX_TITLE_LENGTH))
    return " ".join(start.split())[:MAX_TITLE_LENGTH]


def write(root: Element, role_of: Callable[[Element], Role], draft: Draft) -> None:
    """Adds the text under `root` to the draft, as new paragraphs."""
    writer = Writer(draft)
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            writer.close()
            if element is not root:
                writer.add(element.tail)
            continue
        role = role_of(element)
        writer.open(role)
        if role.text is None:
            writer.add(element.text)
        else:
            writer.add(role.text)
            walk.skip_subtree()
    writer.finish()


def keep_pages_if_all_are_marked(draft: Draft) -> None:
    """For word processors' files, which hold the page ends of their last layout only if the program wrote them."""
    starts = [(0, "1"), *draft.page_starts]
    is_whole = all(page.end - page.start <= MAX_PAGE_CHARACTERS for page in draft.stretches(starts))
    draft.page_starts = starts if draft.page_starts and is_whole else []


@dataclass
class _Open:
    role: Role
    start: int
    left_out: str | None
    keeps_lines: bool


class Writer:
    """Holds a gap back until text follows, so that white space and empty elements add up to one gap."""

    def __init__(self, draft: Draft) -> None:
        self._left_out: defaultdict[str, list[str]] = defaultdict(list)
        self._draft = draft
        self._open = [_Open(INLINE, 0, None, False)]
        self._gap = PARAGRAPH
        self._joined = False
        self._titles: list[str] = []
        self._page: str | None = None
        self._pages = 1
        self._at_seam = self._runs_on = False

    def finish(self) -> None:
        for kind, pieces in self._left_out.items():
            self._draft.leave_out(kind, "".join(pieces))

    def open(self, role: Role) -> None:
        outer = self._open[-1]
        if not (self._runs_on and role.gap == PARAGRAPH):
            self._part(role.gap)
        self._runs_on &= role.gap != PARAGRAPH
        left_out = outer.left_out or role.left_out
        keeps_lines = outer.keeps_lines or role.keeps_lines or role.text is not None
        self._open.append(_Open(role, self._draft.length, left_out, keeps_lines))
        if role.page:
            self._pages += 1
            self._page = str(self._pages) if role.page == NEXT_PAGE else role.page[:MAX_TITLE_LENGTH]
        if not left_out:
            self._joined |= role.joins_left
            if role.division:
                self._titles.append(role.division)

    def close(self) -> None:
        closed = self._open.pop()
        if closed.left_out:
            if closed.role.left_out:
                self._left_out[closed.left_out].append(" ")
        else:
            self._joined |= closed.role.joins_right
            if closed.role.quotation:
                # Word processors mark each paragraph of a quotation by itself.
                blocks = self._draft.block_quotations
                start = blocks.pop()[0] if blocks and blocks[-1][1] == closed.start else closed.start
                blocks.append((start, self._draft.length))
        self._runs_on |= closed.role.runs_on
        if not closed.role.runs_on:
            self._part(closed.role.gap)

    def add(self, text: str | None) -> None:
        inside = self._open[-1]
        if not text:
            return
        if inside.left_out:
            self._left_out[inside.left_out].append(text)
            return
        if (look := inside.role.look) and (look.is_tiny or look.blends_in):
            self._left_out["hidden"].append(f"{text} ")
            # White letters look like a space. Tiny ones may stand for a space or inside a word.
            self._at_seam |= look.is_tiny and self._gap == NOTHING and text.split() == [text]
            self._part(SPACE)
            return
        first, *others = text.split("\n") if inside.keeps_lines else [text]
        self._add_line(first)
        for line in others:
            self._gap = PARAGRAPH if self._gap >= LINE else LINE
            self._add_line(line)

    def _add_line(self, line: str) -> None:
        if line[:1].isspace():
            self._part(SPACE)
        if words := _WHITE_SPACE.sub(" ", line.strip()):
            if self._draft.length and not (self._joined and self._gap == SPACE):
                if self._at_seam and self._gap == SPACE and not line[0].isspace():
                    self._draft.seams.append(self._draft.length)
                self._draft.add(_GAPS[self._gap])
            if self._titles:
                self._draft.division_starts.append((self._draft.length, self._titles[-1]))
                self._titles.clear()
            if self._page:
                self._draft.page_starts.append((self._draft.length, self._page))
            self._draft.add(words)
            self._page, self._at_seam = None, False
            self._gap, self._joined = SPACE if line[-1].isspace() else NOTHING, False

    def _part(self, gap: int) -> None:
        if not (kind := self._open[-1].left_out):
            self._gap = max(self._gap, gap)
        elif gap:
            self._left_out[kind].append(" ")
