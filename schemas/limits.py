"""Fixed limits of a request, set above real use. Those that an operator can change are in settings.py."""

# Two million words fit at eight characters a word, spaces included, and every analysis of them in a job's memory.
TEXT_CHARACTERS = 16_000_000
# Memory goes by words, and in a script without spaces each letter is one, so it counts as this many characters.
SOLO_LETTER_CHARACTERS = 4
# In each list of texts, and of uploaded files.
TEXTS = 10_000
# In each of candidates, reference and a candidate set.
AUTHORS = 10_000
# Texts × the candidates listed for each, which make a result of some 150 MB.
RANKING_ENTRIES = 2_000_000
DIVISIONS = 10_000
WARNINGS = 100
NAME_CHARACTERS = 200
TITLE_CHARACTERS = 1_000
OPTION_CHARACTERS = 1_000
OPTION_ITEMS = 10_000
METADATA_BYTES = 65_536
METADATA_DEPTH = 32
URL_CHARACTERS = 2_000
PAGE_ITEMS = 1_000
