"""Which rare phrases and copied passages does a text share with each candidate?"""

from wordprint.shared_phrases.analysis import find_shared_phrases
from wordprint.shared_phrases.options import SharedPhraseOptions
from wordprint.shared_phrases.result import SharedPhrases

__all__ = ["SharedPhraseOptions", "SharedPhrases", "find_shared_phrases"]
