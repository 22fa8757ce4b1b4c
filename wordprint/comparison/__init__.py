"""How far apart are these texts and authors?"""

from wordprint.comparison.analysis import compare, compare_table
from wordprint.comparison.frequencies import FrequencyTable
from wordprint.comparison.options import ComparisonOptions, TableOptions
from wordprint.comparison.result import Comparison

__all__ = ["Comparison", "ComparisonOptions", "FrequencyTable", "TableOptions", "compare", "compare_table"]
