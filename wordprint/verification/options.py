"""The options of a verification."""

from dataclasses import dataclass
from typing import Literal

from wordprint.options import TOGETHER, Options, option
from wordprint.validation import VALIDATION


@dataclass(frozen=True, kw_only=True)
class VerificationOptions(Options):
    method: Literal["ensemble", "imposters"] = option(
        "ensemble", "How a text is compared with the author. imposters is General Imposters, and needs reference."
    )
    together: bool = option(False, TOGETHER)
    validation: bool = option(False, VALIDATION)
