"""What a document says of itself. Anyone can edit it, so it is shown as it stands and never scored."""

import re
from contextlib import suppress
from datetime import datetime

from readers.archives import Archive
from readers.draft import Draft
from readers.xml_trees import parse_xml, tag_of
from wordprint.errors import InputError

_DURATION = re.compile(r"P(?:(\d{1,6})D)?T?(?:(\d{1,6})H)?(?:(\d{1,6})M)?(?:[\d.]+S)?")
_PDF_DATE = re.compile(r"(?:D:)?(\d{8})(\d{6})?(Z|[+-]\d\d'?\d\d)?")


def of_word(archive: Archive, draft: Draft) -> None:
    said = _values(archive, "docProps/core.xml") | _values(archive, "docProps/app.xml")
    minutes = said.get("TotalTime", "")[:9]
    draft.describe(
        creator=said.get("creator"),
        last_editor=said.get("lastModifiedBy"),
        created=said.get("created"),
        modified=said.get("modified"),
        editing_minutes=int(minutes) if minutes.isdecimal() else None,
        program=said.get("Application"),
    )


def of_open_document(archive: Archive, draft: Draft) -> None:
    said = _values(archive, "meta.xml")
    duration = _DURATION.fullmatch(said.get("editing-duration", ""))
    days, hours, minutes = map(int, duration.groups("0")) if duration else (0, 0, 0)
    draft.describe(
        creator=said.get("initial-creator"),
        last_editor=said.get("creator"),
        created=said.get("creation-date"),
        modified=said.get("date"),
        editing_minutes=(days * 24 + hours) * 60 + minutes if duration else None,
        program=said.get("generator"),
    )


def of_pdf(said: dict[str, str], draft: Draft) -> None:
    # A PDF's "Creator" is the program that it was written in.
    draft.describe(
        creator=said.get("Author"),
        created=_pdf_date(said.get("CreationDate", "")),
        modified=_pdf_date(said.get("ModDate", "")),
        program=said.get("Creator") or said.get("Producer"),
    )


def _values(archive: Archive, name: str) -> dict[str, str]:
    # The text can be read without them.
    with suppress(InputError):
        return {tag_of(element): element.text or "" for element in parse_xml(archive.read(name)).iter("{*}*")}
    return {}


def _pdf_date(written: str) -> str:
    if found := _PDF_DATE.match(written):
        day, time, zone = found.groups("")
        with suppress(ValueError):
            return datetime.fromisoformat(f"{day}T{time or '00'}{zone.replace(chr(39), '')}").isoformat()
    return written
