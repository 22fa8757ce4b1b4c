"""WhatsApp's export of a chat. Dates, times and notices are in the phone's language, so they are told by form."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import islice

from readers.document import Progress, ReadOptions
from readers.draft import Draft

_LINE_END = re.compile(r"\r\n?")
_MARKS = "\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff"  # of direction
_DATE = r"\d{1,4}[^\d\n]{0,2}?[./年-][^\d\n]{0,2}?\d{1,2}[^\d\n]{0,2}?[./月-][^\d\n]{0,2}?\d{1,4}"
_TIME = r"\d{1,2}(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?"
# Words may stand around the time: "klo", "à", "p. m.", "下午".
_WORDS = r"[^\d\n\[\]]{0,16}?"
_STAMP = rf"(?P<stamp>{_DATE}[^\d\n\[\]]{{1,16}}?{_TIME}{_WORDS}|{_WORDS}{_TIME}[^\d\n\[\]]{{1,16}}?{_DATE})"
_IOS = re.compile(rf"^[{_MARKS}]*\[{_STAMP}\]:? ", re.M)
_ANDROID = re.compile(rf"^[{_MARKS}]*{_STAMP}\s[-–]\s", re.M)
# A notice has no sender, but may have a colon in the name of a group, which it puts in quotation marks.
_SENDER = re.compile(r'([^:\n"“„«]{1,60}):(?:\s|\Z)')
_MAX_NAME_WORDS = 6
_NOTICES = (
    "null|this message was deleted|you deleted this message|missed (?:voice|video) call|waiting for this message"
    "|(?:image|video|audio|sticker|gif|document|contact card) omitted|live location shared"
    "|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|verpasster (?:sprach|video)anruf"
    "|se eliminó este mensaje|eliminaste este mensaje|ce message a été supprimé|vous avez supprimé ce message"
    "|mensagem apagada|você apagou esta mensagem|questo messaggio è stato eliminato|hai eliminato questo messaggio"
    "|dit bericht is verwijderd|данное сообщение удалено|вы удалили данное сообщение"
)
_NOT_TYPED = re.compile(
    # An iPhone marks all that it wrote itself with the direction of its language.
    r"\u200e(?![\d+@]).*|^\u200f(?=.*\u200f).*"
    # "<Media omitted>", "<This message was edited>", "IMG-1.jpg (file attached)", "location: https://...".
    r"|<[^\W\d][^<>\n]{0,200}>$|^\w+: https://maps\.\S+$"
    r"|\A.{1,200}\.(?:jpe?g|png|webp|gif|opus|m4a|mp[34]|pdf|docx?|xlsx?|pptx?|txt|vcf|zip) \([^()\n]{1,40}\)$"
    rf"|\A(?i:{_NOTICES})\.?\Z|\APOLL:\n(?s:.*)",
    re.M,
)
# Only some versions mark a forwarded message. Copied ones keep their own stamps.
_FORWARDED = re.compile(
    rf"\A[{_MARKS}]*(?:\[Forwarded[^\]\n]*\]|Forwarded(?: many times)?$)(?s:.*)"
    rf"|^\[[^\]\n]{{0,20}}{_TIME}[^\]\n]{{0,20}}\] [^:\n]{{1,60}}: (?s:.*)",
    re.M,
)


def is_whatsapp(text: str) -> bool:
    head = _LINE_END.sub("\n", text[:20_000].lstrip())
    first_lines = "\n".join(head.split("\n", 4)[:4])
    if not (form := _form_of(first_lines)).search(first_lines):
        return False
    stamps = list(islice(form.finditer(head), 50))
    # A diary's entries have dates too, but no senders.
    return 3 * sum(bool(_sender(head[stamp.end() : stamp.end() + 100])) for stamp in stamps) >= len(stamps)


def split(text: str, options: ReadOptions, progress: Progress) -> Iterator[Draft]:
    text = _LINE_END.sub("\n", text)
    before, *parts = _form_of(text[:20_000]).split(text)
    stamps, bodies = parts[::2], parts[1::2]
    if before.strip():
        (heading := Draft()).leave_out("system_messages", before)
        yield heading
    for number, (day, body) in enumerate(zip(_dates(stamps), bodies, strict=True), 1):
        progress(number / len(bodies))
        draft = Draft()
        if sender := _sender(body):
            draft.author = " ".join(re.sub(f"[{_MARKS}]", "", sender[1]).lstrip("~").split())
            draft.place = f"message {number}"
            draft.describe(date=day)
            draft.add(body[sender.end() :].strip())
            draft.cut_matches("forwarded", _FORWARDED)
            draft.cut_matches("system_messages", _NOT_TYPED)
            draft.strip()
        else:
            draft.leave_out("system_messages", body)
        yield draft


def _form_of(head: str) -> re.Pattern[str]:
    firsts = {found.start(): form for form in (_ANDROID, _IOS) if (found := form.search(head))}
    return firsts[min(firsts)] if firsts else _ANDROID


def _sender(body: str) -> re.Match[str] | None:
    found = _SENDER.match(body)
    return found if found and len(found[1].split()) <= _MAX_NAME_WORDS else None


def _dates(stamps: list[str]) -> Iterator[str]:
    """Each day in ISO's form if the whole chat allows only one order of day and month, or else as it is written."""
    written = [found[0] if (found := re.search(_DATE, stamp)) else "" for stamp in stamps]
    readings = []
    for order in ((2, 1, 0), (2, 0, 1), (0, 1, 2)):
        with suppress(ValueError, IndexError):
            readings.append({day: _iso(re.findall(r"\d+", day), order) for day in set(written)})
    is_clear = readings and all(reading == readings[0] for reading in readings)
    return (readings[0][day] if is_clear else day for day in written)


def _iso(numbers: list[str], order: tuple[int, int, int]) -> str:
    year, month, day = (int(numbers[place]) for place in order)
    if order[0] == 0 and year < 100:
        raise ValueError("A year that comes first is written in full.")
    return date(year + 2000 * (year < 100), month, day).isoformat()
