"""How a caller labels a piece of casework. The labels are printed in the report, and change no answer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Exhibit:
    """A labelled file with the number of texts read from it, or a labelled text that came in no file."""

    label: str
    name: str | None
    sha256: str
    is_file: bool
    texts: int


@dataclass(frozen=True)
class Case:
    reference: str | None
    examiner: str | None
    exhibits: tuple[Exhibit, ...]
