"""Who wrote each text?"""

from wordprint.attribution.analysis import attribute
from wordprint.attribution.options import AttributionOptions
from wordprint.attribution.result import Attributions

__all__ = ["AttributionOptions", "Attributions", "attribute"]
