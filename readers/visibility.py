"""Text that a file holds but a reader cannot see: in the colour of its background, or too small."""

import re
from dataclasses import dataclass

from tinycss2.color3 import parse_color

# Red, green and blue, from 0 to 255.
Colour = tuple[int, ...]

WHITE: Colour = (255, 255, 255)
# Of any one channel. F0F0F0 on white cannot be read; the light grey D9D9D9 can.
MIN_CONTRAST = 24
MIN_POINTS = 2.5


@dataclass(frozen=True)
class Look:
    colour: Colour | None = None  # None where the program picks one that shows
    background: Colour | None = WHITE  # None where it is not known, as over a picture
    points: float = 12

    @property
    def is_tiny(self) -> bool:
        return self.points < MIN_POINTS

    @property
    def blends_in(self) -> bool:
        if self.colour is None or self.background is None:
            return False
        return all(abs(ink - paper) < MIN_CONTRAST for ink, paper in zip(self.colour, self.background, strict=True))


def colour_of(value: str | None) -> Colour | None:
    """From CSS's notation, which OpenDocument shares. None for anything else, and for what is see-through."""
    colour = parse_color(value) if value else None
    if colour is None or isinstance(colour, str) or colour.alpha < 1:
        return None
    return tuple(round(255 * channel) for channel in colour[:3])


def points_of(length: str | None, inherited: float) -> float:
    found = re.fullmatch(r"(\d*\.?\d+)(pt|px|em|%|)", (length or "").strip().lower())
    if not found:
        return inherited if not length else Look.points
    return float(found[1]) * {"pt": 1, "em": inherited, "%": inherited / 100}.get(found[2], 0.75)
