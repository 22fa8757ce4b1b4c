"""The text in a MIME message."""

import re
from collections.abc import Iterator
from email import message_from_bytes
from email.message import Message

import webencodings

from readers.encoding import decode
from readers.errors import parsing

_SOFT_LINE_END = re.compile(r"^(?!>|-- $)(.*) \n", re.M)


def parse(data: bytes) -> Message:
    # The parser's older policy, since the newer one takes several times as long over headers that are not needed.
    with parsing():
        return message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip())


def text_parts(message: Message, preferred: str) -> Iterator[Message]:
    """The parts that a mail program shows as the message. A forwarded message is one part."""
    media_type = message.get_content_type()
    if message.get_content_maintype() == "multipart" and message.is_multipart():
        shown = [list(text_parts(part, preferred)) for part in message.get_payload() if isinstance(part, Message)]
        shown = [parts for parts in shown if parts]
        if media_type == "multipart/alternative":
            # Some programs send an empty plain version.
            shown.sort(key=lambda parts: parts[0].get_content_type() != preferred or not _bytes_of(parts[0]).strip())
        for parts in shown[:1] if media_type in ("multipart/alternative", "multipart/related") else shown:
            yield from parts
    elif media_type == "message/rfc822" or (
        media_type in ("text/plain", "text/html")
        and message.get_content_disposition() != "attachment"
        and not message.get_filename()
    ):
        yield message


def text_of(part: Message) -> str:
    data, charset = _bytes_of(part), part.get_content_charset("us-ascii")
    # Labels mean what they do to a browser: ISO-8859-1 is Windows-1252.
    encoding = None if charset == "us-ascii" and not data.isascii() else webencodings.lookup(charset)
    text = (
        data.decode(encoding.codec_info.name, "replace")
        if encoding and encoding.name != "replacement"
        else decode(data)
    )
    text = text.replace("\r\n", "\n")
    if str(part.get_param("format")).lower() == "flowed":  # RFC 3676
        return _SOFT_LINE_END.sub(r"\1" if str(part.get_param("delsp")).lower() == "yes" else r"\1 ", text)
    return text


def _bytes_of(part: Message) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""
