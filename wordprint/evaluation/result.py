"""What an evaluation returns."""

from dataclasses import dataclass

from wordprint.provenance import Provenance, TextUsed
from wordprint.results import Notice, PreparedText
from wordprint.validation.result import Validation
from wordprint.view import Result


@dataclass(frozen=True)
class ReliabilityBin:
    """The answers whose confidence is from `low` to `high`. Empty bins are left out."""

    low: float
    high: float
    cases: int
    mean_confidence: float
    accuracy: float


@dataclass(frozen=True)
class Confusion:
    """A cell of the confusion matrix. Empty cells are left out."""

    author: str
    attributed_to: str
    cases: int


@dataclass(frozen=True)
class Trial:
    """One method, at one length and number of candidates and of known texts (None for all).

    `cases` excerpts came from `texts` held-out texts. The interval holds 95%, and allows for excerpts of one text
    erring together. `balanced_accuracy` is the mean of the authors' own. Sure answers have a confidence of 0.9 or more.
    """

    method: str
    words: int
    candidates: int
    known_texts: int | None
    cases: int
    texts: int
    accuracy: float
    accuracy_low: float
    accuracy_high: float
    balanced_accuracy: float
    chance: float
    calibration_error: float
    sure_share: float
    sure_accuracy: float | None
    reliability: tuple[ReliabilityBin, ...]
    confusion: tuple[Confusion, ...]


@dataclass(frozen=True)
class Participant:
    """An author who is not `tested` has no text to spare, and stands only as a rival."""

    author: str
    texts: int
    words: int
    tested: bool


@dataclass(frozen=True)
class Suspect:
    """A known text that, held out whole, goes firmly to another author."""

    author: str
    title: str | None
    sha256: str
    words: int
    resembles: str
    confidence: float
    confidence_in_label: float


@dataclass(frozen=True)
class Evaluation(Result):
    """Each group of `near_copies` was held out together, and tested once for each of its authors."""

    authors: tuple[Participant, ...]
    trials: tuple[Trial, ...]
    possibly_mislabelled: tuple[Suspect, ...]
    near_copies: tuple[tuple[TextUsed, ...], ...]
    warnings: tuple[Notice, ...]
    preparation: tuple[PreparedText, ...]
    provenance: Provenance
    validation: Validation | None = None
