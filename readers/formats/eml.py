"""One mail: its sender's own new words."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message
from email.utils import getaddresses, parsedate_to_datetime

from readers import mime
from readers.document import Progress, ReadOptions
from readers.draft import Draft, Span
from readers.errors import parsing
from readers.formats import html
from wordprint.corpus.mail import quoted_mail
from wordprint.corpus.passages import Passages
from wordprint.corpus.shapes import Shapes
from wordprint.corpus.tokenizer import tokenize_together

_MARKED_LINE = re.compile(r"^>(?![.:<]).*", re.M)
# RFC 3676's separator. Some programs drop its space, and then only a short ending is taken for a signature.
_SIGNATURE = re.compile(r"^--[ \xa0]+\n(?s:.*)|^--\n(?s:.{0,400})\Z|^_{10,}\s*\Z", re.M)


def split(data: bytes, options: ReadOptions, progress: Progress) -> Iterator[Draft]:
    yield from with_own_words([read_mail(data)])


def read_mail(data: bytes) -> Draft:
    message, draft = mime.parse(data), Draft()
    with parsing():
        body = _body(message, draft)
        draft.author = _sender(message)
        draft.describe(subject=_decoded(message, "Subject"))
    with suppress(ValueError, TypeError, OverflowError):
        draft.describe(date=parsedate_to_datetime(str(message["Date"])).isoformat())
    # RFC 3834's mark of an out-of-office reply, and a server's report of a failure.
    if str(message.get("Auto-Submitted", "no")).lower() != "no" or message.get_content_type() == "multipart/report":
        draft.leave_out("system_messages", body)
        return draft
    draft.add(body)
    return draft


def with_own_words(drafts: Sequence[Draft]) -> Sequence[Draft]:
    """Cuts what is quoted, and the signature. Several mails at once take little longer than one."""
    shapes = Shapes(Passages(*tokenize_together([draft.content for draft in drafts])))
    quoted: list[list[Span]] = [[] for _ in drafts]
    for first, end in sorted(quoted_mail(shapes)):
        row = int(shapes.passages.edges.searchsorted(first, "right")) - 1
        draft, spans = drafts[row], quoted[row]
        start, stop = int(shapes.tokens.starts[first]), int(shapes.tokens.ends[end - 1])
        # A mail's own header is not in its body, so all below a header is another's. Marked lines end by themselves.
        if not _MARKED_LINE.search(draft.content, start, stop):
            stop = draft.length
        if spans and start <= spans[-1][1]:
            start, stop = spans[-1][0], max(spans.pop()[1], stop)
        spans.append((start, stop))
    for draft, spans in zip(drafts, quoted, strict=True):
        draft.cut("quoted_mail", spans)
        draft.cut_matches("quoted_mail", _MARKED_LINE)
        draft.cut_matches("signatures", _SIGNATURE)
        draft.strip()
    return drafts


def _body(message: Message, draft: Draft) -> str:
    texts = []
    for part in mime.text_parts(message, "text/plain"):
        if part.get_content_type() == "message/rfc822":
            plain = (inner for inner in part.walk() if inner.get_content_type() == "text/plain")
            draft.leave_out("quoted_mail", " ".join(map(mime.text_of, plain)))
        elif part.get_content_type() == "text/html":
            html.extract(mime.text_of(part), page := Draft())
            draft.left_out += page.left_out
            texts.append(_with_quotation_marks(page))
        else:
            texts.append(mime.text_of(part))
    return "\n\n".join(texts)


def _with_quotation_marks(page: Draft) -> str:
    """As the plain version would be, so that one rule finds what is quoted and the line that introduces it."""
    pieces, done = [], 0
    for start, end in page.outermost_block_quotations():
        quoted = "".join(f"\n> {line}" for line in page.content[start:end].strip().split("\n"))
        pieces += [page.content[done:start], quoted]
        done = end
    return "".join([*pieces, page.content[done:]])


def _sender(message: Message) -> str | None:
    """The address, since two people can share a name."""
    written = _raw(message, "From")
    addresses = [address for _, address in getaddresses([written]) if "@" in address]
    addresses = addresses or re.findall(r"<([^<>\s@]+@[^<>\s]+)>", written)
    return addresses[0].lower() if addresses else _decoded(message, "From").strip(' "') or None


def _raw(message: Message, name: str) -> str:
    """A header may be plain UTF-8 (RFC 6532)."""
    value = next((value for header, value in message.raw_items() if header.lower() == name.lower()), "")
    return value[:1000].encode(errors="surrogateescape").decode(errors="replace")


def _decoded(message: Message, name: str) -> str:
    written = _raw(message, name)
    with suppress(LookupError, ValueError, MessageError):
        return str(make_header(decode_header(written))) if "=?" in written else written
    return written
