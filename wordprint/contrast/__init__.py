"""Which words does each author favour and avoid?"""

from wordprint.contrast.analysis import contrast
from wordprint.contrast.options import ContrastOptions
from wordprint.contrast.result import Contrasts

__all__ = ["ContrastOptions", "Contrasts", "contrast"]
