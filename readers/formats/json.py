"""JSON and JSON Lines: a chat export, or records that are the rows of a table."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

from readers import slack, tables, telegram
from readers.document import Progress, ReadOptions
from readers.draft import Draft
from readers.errors import broken, parsing, unsupported


def split(text: str, options: ReadOptions, progress: Progress) -> Iterator[Draft]:
    records, unit = _records(text)
    if not all(isinstance(record, dict) for record in records.values()):
        raise unsupported("JSON that is neither a chat export nor a list of records")
    listed = list(records.values())
    with parsing():
        messages = telegram.messages_in(listed[0]) if len(listed) == 1 else None
    if messages:
        drafts = telegram.drafts(messages)
    elif slack.is_slack(listed):
        drafts = slack.drafts(listed)
    else:
        drafts = tables.from_records(records, unit, options)
    for number in range(1, len(messages or listed) + 1):
        with parsing():
            draft = next(drafts, None)
        progress(number / len(messages or listed))
        if draft:
            yield draft


def _records(text: str) -> tuple[dict[int, Any], str]:
    """By their numbers, and what those count."""
    try:
        whole = orjson.loads(text)
        return (dict(enumerate(whole, 1)), "record") if isinstance(whole, list) else ({1: whole}, "line")
    except orjson.JSONDecodeError as error:
        if not re.match(r"\s*\{.*\}\s*[\r\n]", text):
            raise broken(f"{error.msg}, at line {error.lineno}") from error
    records = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        try:
            if line.strip():
                records[number] = orjson.loads(line)
        except orjson.JSONDecodeError as error:
            raise broken(f"{error.msg}, at line {number}") from error
    return records, "line"
