"""The options of a segmentation."""

from dataclasses import dataclass
from itertools import pairwise

from wordprint.errors import InputError
from wordprint.methods.options import MethodOptions
from wordprint.options import option

MAX_DIVISIONS = 5_000
MAX_OFFSET = 2**31 - 1
MAX_RANK = 2_000
SMALLEST_WINDOW = 50


@dataclass(frozen=True, kw_only=True)
class SegmentationOptions(MethodOptions):
    outsider_prior: float = option(
        0.2, "The chance beforehand that a passage is by none of the candidates; 0 is a closed set.", low=0, high=0.99
    )
    divisions: tuple[int, ...] | None = option(
        None, "Attribute the divisions that start at these offsets, one by one.", low=0, high=MAX_OFFSET
    )
    heading_marker: str | None = option(
        None, "Attribute divisions one by one; each starts at a line that begins with this text, such as SCENE."
    )
    file_divisions: bool = option(False, "Attribute the acts, scenes or headed sections of a file one by one.")

    rolling_delta: bool = option(False, "Also run rolling Delta with frequency strata. Any rolling_ option does too.")
    rolling_window: int | None = option(
        None,
        "Rolling Delta: words in the window. An eighth of the text, up to 8,000.",
        low=SMALLEST_WINDOW,
        high=1_000_000,
    )
    rolling_step: int | None = option(
        None, "Rolling Delta: words between windows. Enough for about 250 windows.", low=1, high=1_000_000
    )
    rolling_start: int | None = option(
        None, "Rolling Delta: the offset at which the reference stretch starts. 0.", low=0, high=MAX_OFFSET
    )
    rolling_end: int | None = option(
        None, "Rolling Delta: the offset at which the reference stretch ends. One window on.", low=1, high=MAX_OFFSET
    )
    rolling_author: str | None = option(None, "Rolling Delta: measure against this candidate instead of a stretch.")
    strata: int = option(21, "Rolling Delta: how many strata of the word-frequency list.", low=1, high=100)
    stratum_size: int = option(50, "Rolling Delta: the ranks that a stratum spans.", low=2, high=1_000)
    stratum_step: int = option(10, "Rolling Delta: the ranks between one stratum and the next.", low=1, high=100)

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.divisions is not None) + (self.heading_marker is not None) + self.file_divisions > 1:
            _refuse("divisions", "Give only one of divisions, heading_marker and file_divisions.")
        if self.divisions is not None:
            if not 1 <= len(self.divisions) <= MAX_DIVISIONS:
                _refuse("divisions", f"divisions holds {len(self.divisions)} offsets; give 1 to {MAX_DIVISIONS:,}.")
            for before, after in pairwise(self.divisions):
                if before >= after:
                    _refuse("divisions", f"divisions has {after} after {before}; give start offsets in rising order.")
        if self.heading_marker is not None and len(self.heading_marker.strip().splitlines()) != 1:
            _refuse("heading_marker", "heading_marker must be the first characters of one line, such as SCENE.")
        if self.rolling_author is not None and (self.rolling_start, self.rolling_end) != (None, None):
            _refuse("rolling_author", "Give either rolling_author or a stretch (rolling_start, rolling_end), not both.")
        if self.deepest_rank > MAX_RANK:
            _refuse("strata", f"The strata reach rank {self.deepest_rank:,}; keep them within {MAX_RANK:,}.")

    @property
    def deepest_rank(self) -> int:
        return (self.strata - 1) * self.stratum_step + self.stratum_size

    @property
    def wants_rolling_delta(self) -> bool:
        given = (self.rolling_window, self.rolling_step, self.rolling_start, self.rolling_end, self.rolling_author)
        return self.rolling_delta or any(value is not None for value in given)


def _refuse(field: str, message: str) -> None:
    raise InputError(message, code="invalid_option", field=field)
