"""Who wrote each text?"""

from wordprint.attribution.analysis import AttributionOptions, attribute
from wordprint.attribution.result import Attributions

__all__ = ["AttributionOptions", "Attributions", "attribute"]
