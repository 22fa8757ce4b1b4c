"""Which of a class's submissions were not written by whoever handed them in?"""

from wordprint.screening.analysis import screen
from wordprint.screening.options import ScreeningOptions
from wordprint.screening.result import Screenings

__all__ = ["ScreeningOptions", "Screenings", "screen"]
