"""How far apart are these texts and authors?"""

from wordprint.comparison.analysis import compare
from wordprint.comparison.options import ComparisonOptions
from wordprint.comparison.result import Comparison

__all__ = ["Comparison", "ComparisonOptions", "compare"]
