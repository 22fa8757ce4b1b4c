"""The files of R stylo: a list of words, and the table of frequencies."""

import csv
import math
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from readers.archives import check_file_size
from readers.encoding import decode
from readers.errors import naming
from wordprint.comparison.frequencies import FrequencyTable
from wordprint.errors import InputError
from wordprint.features.grams import SPACE
from wordprint.texts import Text

_LAYOUT = "stylo's table has a line of the texts' names, then one for each word and its frequencies, parted by spaces"


def read_word_list(path: str | os.PathLike[str]) -> list[str]:
    """An entry a line, as in stylo's wordlist.txt, where # sets a line aside; or one line of words."""
    with naming(os.fspath(path)):
        entries = [line for line in _read(Path(path)).splitlines() if line and not line.startswith("#")]
    if len(entries) == 1:
        entries = entries[0].split("," if "," in entries[0] else None)
    return [entry for entry in _spelled(entries) if entry]


def read_frequency_table(path: str | os.PathLike[str]) -> FrequencyTable:
    """table_with_frequencies.txt, as R's write.table writes it."""
    with naming(os.fspath(path)):
        source = Text(_read(Path(path)), Path(path).name)
        lines = [(n, _cells(line, n)) for n, line in enumerate(source.content.splitlines(), 1) if line.strip()]
        if len(lines) < 3 or len(lines[0][1]) < 2:
            raise _unusable(f"it holds under 2 texts or under 2 words; {_LAYOUT}.")
        (_, labels), *rows = lines
        for number, cells in rows:
            if len(cells) != len(labels) + 1:
                raise _unusable(f"line {number} has {len(cells)} cells, not {len(labels) + 1}; {_LAYOUT}.")
        words = [cells[0] for _, cells in rows]
        if all("_" in word.strip("_") for word in words) and not any("_" in label for label in labels):
            raise _unusable(f"its rows seem to be texts, such as {words[0]!r}; turn it with t() before write.table.")
        values = np.array([[_frequency(cell, number) for cell in cells[1:]] for number, cells in rows])
    return FrequencyTable(tuple(labels), tuple(_spelled(words)), values.T, source)


def _read(file: Path) -> str:
    check_file_size(file.name, file.stat().st_size)
    return decode(file.read_bytes())


def _cells(line: str, number: int) -> list[str]:
    line = line.replace("\t", " ").strip()
    try:
        return next(csv.reader([line], delimiter=" ", skipinitialspace=True, escapechar="\\"))
    except csv.Error as error:
        raise _unusable(f"line {number} cannot be read ({error}); {_LAYOUT}.") from None


def _frequency(cell: str, line: int) -> float:
    try:
        value = float(cell)
    except ValueError:
        value = math.nan
    if not 0 <= value < 1e15:
        raise _unusable(f"line {line} has {cell[:40]!r} for a frequency; give a number from 0 up, such as 0.25.")
    return value


def _spelled(entries: Sequence[str]) -> list[str]:
    """stylo writes a run of characters with a space between each two, so that "e t" becomes "e   t"."""
    if len(set(map(len, entries))) == 1 and all(len(entry) % 2 and not entry[1::2].strip() for entry in entries):
        return [entry[::2].replace(" ", SPACE) for entry in entries]
    return [entry.strip() for entry in entries]


def _unusable(message: str) -> InputError:
    return InputError(message, code="invalid_table")
