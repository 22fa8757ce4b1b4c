"""A case file: a zip of all that someone else needs to repeat an analysis. docs/case-files.md gives the format."""

import hashlib
import platform
import tempfile
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any

import orjson
from marshmallow import Schema, ValidationError

from schemas.derive import option_fields
from schemas.kinds import AUTHOR_INPUTS, KINDS, Kind
from wordprint.errors import InputError
from wordprint.texts import Author, Text, arguments_of
from wordprint.version import VERSION

Json = dict[str, Any]

FORMAT = 1
# Half of the memory that a job may take by default.
MOST_UNPACKED_BYTES = 2_000_000_000
_LISTING_BYTES = 1 << 20

_README = b"""This is a Wordprint case file: one analysis, with all that is needed to repeat it.

report.html    The finding, to read in a browser
result.json    The finding, for programs
request.json   The analysis, and every option
texts.jsonl    Each text: its part in the question, its author, its title, and the file that it was read from
texts/         The texts as they were analysed, each named by its SHA-256
versions.json  The software that gave the result

To check it, install that version of Wordprint and run: wordprint rerun case.zip
That needs no server, and says whether it gets the same result, and if not where.
"""


@cache
def versions() -> dict[str, str]:
    """Of all that can change a figure. Python's own decides what counts as a letter."""
    packages = {name: version(name) for name in ("numpy", "scipy")}
    return {"wordprint": VERSION, "python": platform.python_version(), **packages, "machine": platform.machine()}


class CaseWriter:
    """Each text is written as it is added, so that a corpus of any size takes little memory. Close it afterwards."""

    def __init__(self, file: IO[bytes], kind: Kind) -> None:
        self._archive, self._kind = zipfile.ZipFile(file, "w"), kind
        # A zip takes one member at a time.
        self._listing = tempfile.SpooledTemporaryFile(_LISTING_BYTES)  # noqa: SIM115
        self._written: set[str] = set()

    def add_questioned(self, texts: Iterable[Text]) -> None:
        self._add(texts, {"input": "text" if "text" in self._kind.inputs else "texts"})

    def add_author(self, role: str, name: str, texts: Iterable[Text], stored: bool = False) -> None:
        self._add(texts, {"input": role, "known_as": name, "stored": stored})

    def finish(self, provenance: Mapping[str, Any], made_by: Json, documents: Mapping[str, Iterable[bytes]]) -> None:
        """`documents` are the result, the report and any list of known texts, by name and in parts."""
        request = {"format": FORMAT, "kind": self._kind.name, "options": dict(provenance["options"])}
        plain = {"request.json": request, "versions.json": made_by}
        described = {name: [orjson.dumps(value, option=orjson.OPT_INDENT_2)] for name, value in plain.items()}
        self._listing.seek(0)
        self._write("texts.jsonl", self._listing)
        for name, parts in {"README.txt": [_README], **described, **documents}.items():
            self._write(name, parts)

    def close(self) -> None:
        self._listing.close()
        self._archive.close()

    def _add(self, texts: Iterable[Text], part: Json) -> None:
        for text in texts:
            name, details = f"texts/{text.sha256}.txt", text.details()
            if name not in self._written:
                self._write(name, [text.content.encode()])
            # What a file says of itself is personal data that no analysis reads.
            details.get("source", {}).pop("properties", None)
            self._listing.write(orjson.dumps(part | {"file": name} | details, option=orjson.OPT_APPEND_NEWLINE))

    def _write(self, name: str, parts: Iterable[bytes]) -> None:
        # Its date is the format's earliest, so that the same case gives the same bytes.
        member = zipfile.ZipInfo(name)
        member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
        with self._archive.open(member, "w") as file:
            file.writelines(parts)
        self._written.add(name)


@dataclass(frozen=True)
class CaseFile:
    kind: Kind
    # As Kind.run takes them.
    values: Json
    result: Json
    versions: Json
    # The files of texts that do not have the SHA-256 in their name.
    changed: tuple[str, ...]


def read_case(path: Path) -> CaseFile:
    try:
        with zipfile.ZipFile(path) as archive:
            return _Reader(archive).case()
    except InputError as error:
        raise InputError(f"{path}: {error}", code=error.code) from None
    except (zipfile.BadZipFile, zlib.error, EOFError):
        fault = "it is not a whole zip file"
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        fault = f"its request or result is damaged ({type(error).__name__}: {error})"
    raise InputError(f"{path}: {fault}; ask for the case file again.", code="invalid_case_file")


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, members = archive, archive.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
            raise _refusal(f"it unpacks to more than {MOST_UNPACKED_BYTES:,} bytes.")
        # One that was unpacked and zipped again may have gained a folder.
        requests = [member.filename for member in members if member.filename.rpartition("/")[2] == "request.json"]
        folder = min(requests, key=len, default="").removesuffix("request.json")
        self._members = {member.filename.removeprefix(folder): member for member in members}
        self._contents: dict[str, str] = {}
        self._changed: list[str] = []

    def case(self) -> CaseFile:
        request, result, made_by = map(self._json, ("request.json", "result.json", "versions.json"))
        other_version = f"use Wordprint {made_by['wordprint']}, which made it."
        if request["format"] != FORMAT or request["kind"] not in KINDS:
            raise _refusal(f"this version does not know its format or its analysis; {other_version}")
        kind = KINDS[request["kind"]]
        try:
            values: Any = Schema.from_dict(dict(option_fields(kind.options)))().load(request["options"])
        except ValidationError as error:
            raise _refusal(f"this version does not take its options ({error.messages}); {other_version}") from None
        values |= self._inputs()
        for name in (name for name, required in kind.inputs.items() if required and name not in values):
            raise _refusal(f"its texts.jsonl lists nothing as {name}, so it is not a whole case file.")
        if (provenance := result["provenance"]).get("known_texts"):
            listing = self._json("known-texts.json")
            provenance |= {"texts": provenance["texts"] + listing["texts"], "known_texts": None}
            if listing["preparation"]:
                own_notes = [note for note in result["preparation"] if note["author"] is None]
                result["preparation"] = own_notes + listing["preparation"]
        return CaseFile(kind, values, result, made_by, tuple(self._changed))

    def _inputs(self) -> Json:
        grouped: dict[str, dict[Any, list[Text]]] = defaultdict(lambda: defaultdict(list))
        for entry in map(orjson.loads, self._read("texts.jsonl").splitlines()):
            grouped[entry["input"]][entry.get("known_as")].append(self._text(entry))
        inputs = {}
        for name, groups in grouped.items():
            items: list[Any] = [Author(*group) for group in groups.items()] if name in AUTHOR_INPUTS else groups[None]
            inputs[name] = items[0] if name in ("text", "author") else items
        return inputs

    def _text(self, entry: Json) -> Text:
        if (name := entry["file"]) not in self._contents:
            data = self._read(name)
            if name != f"texts/{hashlib.sha256(data).hexdigest()}.txt":
                self._changed.append(name)
            self._contents[name] = data.decode(errors="replace")
        text = Text(self._contents[name], **arguments_of(entry))
        if entry.get("stored"):
            # What a stored text hides is told when it is stored, and not again in each result.
            text.warnings = text.source.warnings if text.source else ()
        return text

    def _json(self, name: str) -> Json:
        try:
            return orjson.loads(self._read(name))
        except orjson.JSONDecodeError as error:
            raise _refusal(f"its {name} is not JSON: {error}.") from None

    def _read(self, name: str) -> bytes:
        if (member := self._members.get(name)) is None:
            raise _refusal(f"it has no {name}, so it is not a whole case file.")
        # zipfile bounds its output for these two methods alone, and only when it is asked for a number of bytes.
        if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _refusal("it has a password or a rare compression method; unpack it, and zip it again plainly.")
        with self._archive.open(member) as file:
            return file.read(member.file_size + 1)


def _refusal(message: str) -> InputError:
    return InputError(message, code="invalid_case_file")
