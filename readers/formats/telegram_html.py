"""Telegram Desktop's export as web pages, which it offers first."""

from collections.abc import Iterator

from readers.document import Progress, ReadOptions
from readers.draft import Draft
from readers.formats import html


def split(text: str, options: ReadOptions, progress: Progress) -> Iterator[Draft]:
    messages, sender = html.parse(text).xpath("//div[starts-with(@class, 'message default')]"), None
    for number, message in enumerate(messages, 1):
        progress(number / len(messages))
        draft = Draft()
        # Of several messages in a row, only the first names the sender.
        sender = message.findtext("div[@class='body']/div[@class='from_name']", "").strip() or sender
        draft.format, draft.author, draft.place = "telegram", sender, f"message {message.get('id', '')[7:] or number}"
        draft.describe(date=message.xpath("string(div/div[contains(@class, 'date')]/@title)"))
        draft.leave_out("forwarded", message.xpath("string(.//div[@class='forwarded body']/div[@class='text'])"))
        if sender and (typed := message.find("div[@class='body']/div[@class='text']")) is not None:
            html.write_page(typed, draft)
            draft.cut("quotations", draft.outermost_block_quotations())
            draft.strip()
        yield draft
