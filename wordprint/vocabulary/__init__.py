"""How large and how varied is each author's vocabulary?"""

from wordprint.vocabulary.analysis import measure_vocabulary
from wordprint.vocabulary.options import VocabularyOptions
from wordprint.vocabulary.result import Vocabularies

__all__ = ["Vocabularies", "VocabularyOptions", "measure_vocabulary"]
