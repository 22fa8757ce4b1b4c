"""The options of a screening."""

from dataclasses import dataclass

from wordprint.options import Options, option


@dataclass(frozen=True, kw_only=True)
class ScreeningOptions(Options):
    false_alarm_rate: float = option(0.01, "The share of honest submissions that may be flagged.", low=0.001, high=0.25)
