"""Can this author be ruled out?"""

from wordprint.style_tests.analysis import run_style_tests
from wordprint.style_tests.options import StyleTestOptions
from wordprint.style_tests.result import StyleTests

__all__ = ["StyleTestOptions", "StyleTests", "run_style_tests"]
