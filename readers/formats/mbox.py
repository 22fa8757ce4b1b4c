"""A mailbox. The standard library's reader needs a file on disk, and users' mail is never written to one."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from readers.detection import MBOX_SEPARATOR
from readers.document import Progress, ReadOptions
from readers.draft import Draft
from readers.formats.eml import read_mail, with_own_words
from wordprint.errors import InputError
from wordprint.texts import TEXTS_AT_ONCE

# A separator gives the time. Not every program escapes a line of prose that begins with "From ".
_NEXT_MAIL = re.compile(rb"\n(?=From [^\r\n]{0,300}\d:\d\d)" + MBOX_SEPARATOR.pattern)
_ESCAPED_FROM = re.compile(rb"\n>(>*From )")


def split(data: bytes, options: ReadOptions, progress: Progress) -> Iterator[Draft]:
    mails = _mails(data, progress)
    while batch := list(islice(mails, TEXTS_AT_ONCE)):
        yield from with_own_words(batch)


def _mails(data: bytes, progress: Progress) -> Iterator[Draft]:
    first = data.index(b"\n", data.index(b"From ")) + 1
    separators = chain([(0, first)], (found.span() for found in _NEXT_MAIL.finditer(data)), [(len(data), 0)])
    for number, ((_, start), (end, _)) in enumerate(pairwise(separators), 1):
        progress(start / len(data))
        try:
            draft = read_mail(_ESCAPED_FROM.sub(rb"\n\1", data[start:end]))
        except InputError:
            # It is listed with those that hold no text: one damaged mail should not cost the rest.
            draft = Draft()
        if draft.author is None:
            draft.cut("no_sender", [(0, draft.length)])
        draft.place = f"message {number}"
        yield draft
