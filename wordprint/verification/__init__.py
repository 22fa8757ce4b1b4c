"""Did this author write this text?"""

from wordprint.verification.analysis import verify
from wordprint.verification.options import VerificationOptions
from wordprint.verification.result import Verifications

__all__ = ["VerificationOptions", "Verifications", "verify"]
