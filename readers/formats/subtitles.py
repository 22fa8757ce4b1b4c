"""SubRip, WebVTT and SubStation. A meeting's transcript that names its voices gives a text for each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from html import unescape

import pysubs2

from readers.document import Progress, ReadOptions
from readers.draft import Draft
from readers.errors import parsing

_VOICE = re.compile(r"<v(?:\.[^\s>]*)?\s+([^<>]+)>")
_TAG = re.compile(r"</?[a-zA-Z\d][^<>]*>")
_SOUND = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)$|♪[^♪]*♪?")
# pysubs2 reads WebVTT as SubRip, and would take its notes, styles and cues' names for text.
_CUE = re.compile(r"^[\d:.]+[ \t]+-->.*(?:\n.+)*", re.M)


def split(text: str, options: ReadOptions, progress: Progress) -> Iterator[Draft]:
    text = re.sub(r"\r\n?", "\n", text).strip()
    form = "vtt" if text.startswith("WEBVTT") else "ass" if text.startswith("[Script Info]") else "srt"
    with parsing():
        source = "\n\n".join(_CUE.findall(text)) if form == "vtt" else text
        events = pysubs2.SSAFile.from_string(source, form, keep_html_tags=True).events
    voices: defaultdict[str | None, Draft] = defaultdict(Draft)
    shown = ""
    for event in events:
        voice = _VOICE.search(event.text)
        draft = voices[voice[1].strip() if voice else None]
        if not event.is_text:
            draft.leave_out("comments", event.plaintext)
            continue
        for line in filter(None, map(str.strip, unescape(_TAG.sub("", event.plaintext)).split("\n"))):
            draft.leave_out("stage_directions", " ".join(_SOUND.findall(line)))
            # Rolling captions show each line again above the next.
            if line != shown and (spoken := _SOUND.sub("", line).lstrip("->").strip()):
                draft.add(f"{spoken}\n")
            shown = line
    for name, draft in voices.items():
        draft.author = draft.place = name
        draft.strip()
        yield draft
