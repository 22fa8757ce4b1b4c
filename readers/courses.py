"""The bulk downloads of Moodle, Canvas and Blackboard, whose names say who handed each file in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile

from readers.document import Skipped
from readers.encoding import decode
from readers.errors import some_of
from readers.reading import path_of
from readers.uploads import Member
from wordprint.errors import InputError

# Full name, a number that changes with the assignment, and the plugin; then a folder's end, or the file's own name.
_MOODLE = re.compile(r"(?P<folder>.*/)?(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_?/|_)")
# Sortable name in lower case, the user's id, and the attachment's id or the kind of entry.
_CANVAS = re.compile(
    r"(?P<folder>.*/)?(?P<name>[^/A-Z]+?)_(?:(?:LATE|late)_)?(?P<id>\d+)_(?:(?P<file>\d{3,})_|(?:text|link)\.html$)"
)
_CANVAS_ANONYMOUS = re.compile(r"(?:.*/)?(?:LATE_)?anon_[A-Za-z\d]{5}_(?:\d+_|(?:text|link)\.html$)")
# Assignment and username, "attempt" in the course's language, and the time. The receipt has no name of its own.
_BLACKBOARD = re.compile(
    r"(?P<attempt>(?P<folder>.*/)?(?P<head>[^/]+_[^/]+)_(?P<word>[^\W\d_]+)_\d{4}(?:-\d\d){5})(?:_|(?P<receipt>\.txt$))"
)
_RECEIPT_USERNAME = re.compile(r".*\(([^()\n]+)\)\s*$", re.M)
_TYPED_SUBMISSION = re.compile(
    r"^Submission Field:\s*(?!\s|There is no student submission)(.+?)^Comments:", re.M | re.S
)

_MAX_PATH_LENGTH = 1_000

Matches = dict[Member, re.Match[str]]


def with_students(members: Sequence[Member]) -> tuple[list[Member], list[Skipped]]:
    """The members, with their students where they come from a course, less the course's own paperwork."""
    changed: dict[Member, Member | None] = {}
    for pattern, interpret in ((_MOODLE, _moodle), (_BLACKBOARD, _blackboard), (_CANVAS, _canvas)):
        names = ((member, path_of(member.name).as_posix()) for member in members if member not in changed)
        changed |= interpret({m: found for m, name in names if (found := pattern.match(name[-_MAX_PATH_LENGTH:]))})
    for member in members:
        if _CANVAS_ANONYMOUS.match(member.name):
            changed[member] = replace(member, student=None, doubt=_doubt("it was downloaded with anonymous grading on"))
    kept = [changed.get(member, member) for member in members]
    paperwork = [member for member, after in zip(members, kept, strict=True) if after is None]
    detail = "It is the course's record of a submission, and holds none of the student's writing."
    return list(filter(None, kept)), [Skipped(member.name, "receipt", detail) for member in paperwork]


def _moodle(matches: Matches) -> Iterator[tuple[Member, Member]]:
    for download in _by_folder(matches):
        ids = defaultdict(set)
        for found in download.values():
            ids[found["name"]].add(found["id"])
        # If most names come twice, two assignments were unpacked into one folder.
        repeated = sum(len(numbers) > 1 for numbers in ids.values())
        are_merged = repeated > 1 and 2 * repeated > len(ids)
        for member, found in download.items():
            name, numbers = found["name"], sorted(ids[found["name"]])
            if len(numbers) == 1 or are_merged:
                yield member, replace(member, student=name)
            else:
                cause = (
                    f"{name!r} has the numbers {some_of(numbers)}, which may be one student's in several assignments, "
                    "namesakes' or those of blind marking"
                )
                yield member, replace(member, doubt=_doubt(cause))


def _canvas(matches: Matches) -> Iterator[tuple[Member, Member | None]]:
    for download in _by_folder(matches):
        # ann/essay_2024_0105_final.txt has the same form, but not a class's many names, each with its own id.
        users = {(found["name"], found["id"]) for found in download.values()}
        folder = next(iter(download.values()))["folder"] or "submissions"
        is_class = len({name for name, _ in users}) > 1 or "submissions" in folder.lower()
        if not is_class or len(users) > len({user for _, user in users}):
            continue
        for member, found in download.items():
            # The id stays the same in every assignment, and tells namesakes apart.
            own = replace(member, student=f"{found['name']}_{found['id']}")
            if found["file"]:
                yield member, own
            else:
                is_link = member.name.endswith("link.html")
                yield member, None if is_link else replace(own, load=partial(_without_canvas_heading, member))


def _without_canvas_heading(member: Member) -> bytes:
    """It gives the assignment and the student's name."""
    return re.sub(rb"<h1>[^\n]*?</h1>", b"", member.load(), count=1)


def _blackboard(matches: Matches) -> Iterator[tuple[Member, Member | None]]:
    for download in _by_folder(matches):
        receipts = {found["attempt"]: _text_of(member) for member, found in download.items() if found["receipt"]}
        files = Counter(found["attempt"] for found in download.values() if not found["receipt"])
        if not (receipts.keys() & files or any(found["word"] == "attempt" for found in download.values())):
            continue
        places = zip(*(found["head"].split("_")[:-1] for found in download.values()), strict=False)
        assignment = "_".join(parts[0] for parts in takewhile(lambda parts: len(set(parts)) == 1, places))
        for member, found in download.items():
            receipt = receipts.get(found["attempt"], "")
            typed = None if files[found["attempt"]] else _TYPED_SUBMISSION.search(receipt)
            if found["receipt"] and not typed:
                yield member, None
                continue
            own = replace(member, load=f"<html><body>{typed[1]}".encode) if typed else member
            if username := _username(found["head"], receipt, assignment):
                yield member, replace(own, student=username)
            else:
                cause = f"without its receipt, {found['head']!r} does not show where the username begins"
                yield member, replace(own, doubt=_doubt(cause))


def _username(head: str, receipt: str, assignment: str) -> str | None:
    """Both an assignment and a username can hold an underscore."""
    if (named := _RECEIPT_USERNAME.match(receipt)) and head.endswith(f"_{named[1]}"):
        return named[1]
    stated = re.search(r"^Assignment: (.*?)\s*$", receipt, re.M)
    if stated and head.startswith(f"{stated[1]}_"):
        return head.removeprefix(f"{stated[1]}_")
    rest = head.removeprefix(f"{assignment}_") if assignment else head.partition("_")[2]
    return None if "_" in rest else rest


def _text_of(receipt: Member) -> str:
    with suppress(InputError):
        return decode(receipt.load())
    return ""


def _by_folder(matches: Matches) -> Iterable[Matches]:
    folders: defaultdict[str, Matches] = defaultdict(dict)
    for member, found in matches.items():
        folders[found["folder"]][member] = found
    return folders.values()


def _doubt(cause: str) -> str:
    return f"{cause}; put it in a folder that is named after its author"
