"""The features that a text shows by itself: lengths, punctuation, verse and a few English habits."""

import re

import numpy as np

from wordprint.corpus.passages import Passages
from wordprint.corpus.tokenizer import keys_of, tokenize
from wordprint.corpus.tokens import CAPITAL, NEW_LINE, Tokens
from wordprint.features.networks import SENTENCE_ENDS
from wordprint.numerics.arrays import Array
from wordprint.style_tests.features import Counts

_FULL_STOPS = " ".join(SENTENCE_ENDS.replace(";", ""))
# On its own, a hyphen would be read as a dash.
_HYPHEN = np.setdiff1d(tokenize("a-a").keys, keys_of(["a"]))
_ABBREVIATIONS = "mr mrs messrs dr st mme mlle"
_SYLLABLE = re.compile(r"[aeiouyàèé]+")
_SILENT_ENDING = re.compile(r"(?:[^aeiouyl]e|[aeiouy]le|[^aeiouytd]ed|[^aeiouyscxzgh]es)$")
_CLITIC = re.compile(
    r".+'(?:t|ll|ve|re|m|em|th)|(?:i|thou|he|she|it|we|ye|you|they|who|that|there|here|what|where|let)'(?:s|d|lt|rt)"
    r"|(?:th|t|d|y)'.+|tis|twas|twere|twill|twould|em|th"
)
_WEAK_ENDING = re.compile(
    r"[aeiouy].*(?:ing|[td]ed|[^e]er|[^e]en|eth|ness|less|ful|[^aeiouy]le|ion|[^aeiouy]ure|ow|ou?r|[^aeiouy]y|ous|ish|el|ent|[ae]nce)s?$"
    r"|^(?:it|him|her|them|em|us|thee|you|ye|me|sir)$"
)
LONGEST_VERSE_LINE = 14
# Wrapped prose has short lines but few begin with a capital; a speech or paragraph to a line leaves few words in
# short lines.
VERSE_SHARE = 0.7


def count_surface(works: Passages, units: Passages, english: bool) -> Counts:
    """`units` are pieces of `works`."""
    tokens, positions = works.tokens, works.word_positions
    ids, rows = tokens.ids.take(positions), units.rows.take(positions)
    is_last = np.zeros(len(positions) + 1, bool)
    is_last[works.word_edges - 1] = True

    def total(values: Array) -> Array:
        """Of a value at each word, for each unit."""
        return np.bincount(rows, values, len(units))

    def followed_by(marks: Array) -> Array:
        """Whether such a mark stands between each word and the next."""
        return np.logical_or.reduceat(marks, positions)

    ends_sentence = followed_by(_is(tokens, _FULL_STOPS)) & ~(english & _is(tokens, _ABBREVIATIONS)[positions])
    hyphens = tokens.columns(_HYPHEN) >= 0
    hyphens[:-1] &= tokens.is_word[1:]
    ends_verse = _verse_line_ends(works, is_last[:-1])
    starts, ends = tokens.lexicon_spans
    words, sentences, lines = units.word_counts, total(ends_sentence), total(ends_verse)
    stops = ~tokens.is_word & ~_is(tokens, "' \"")
    columns = {
        "sentence_length": (sentences, words),
        "word_length": (words, total((ends - starts).take(ids))),
        "hyphenated_compounds": (words, total(np.append(hyphens, False).take(positions + 1))),
        "open_lines": (lines, total(ends_verse & ~followed_by(stops))),
    }
    counts = {name: np.column_stack(pair).astype(float) for name, pair in columns.items()}
    if english:
        spellings = tokens.spellings
        syllables = np.array([_syllables(word) for word in spellings])
        clitics = np.array([bool(_CLITIC.fullmatch(word)) for word in spellings])
        weak = np.zeros(len(spellings), bool)
        for last_word in np.unique(ids[ends_verse]):
            weak[last_word] = bool(_WEAK_ENDING.search(spellings[last_word][-30:]))
        no, not_, with_ = (_is(tokens, word).take(positions) for word in ("no", "not", "with"))
        counts |= {
            "grade_level": np.column_stack([sentences, words, total(syllables.take(ids))]),
            "feminine_endings": np.column_stack([lines, total(ends_verse & weak.take(ids))]),
            "clitic_forms": np.column_stack([words, total(clitics.take(ids))]),
            "no_not": np.column_stack([total(no | not_), total(no)]),
            "penultimate_with": np.column_stack([sentences, total(ends_sentence & np.roll(with_ & ~ends_sentence, 1))]),
        }
    return counts


def _is(tokens: Tokens, spellings: str) -> Array:
    return np.isin(tokens.keys, keys_of(spellings.split())).take(tokens.ids)


def _syllables(word: str) -> int:
    return max(len(_SYLLABLE.findall(word)) - bool(_SILENT_ENDING.search(word[-4:])), 1)


def _verse_line_ends(works: Passages, is_last: Array) -> Array:
    """Whether each word ends a line of verse, in a work that is set out as verse."""
    tokens, positions = works.tokens, works.word_positions
    line_breaks = np.append(tokens.flags[1:] & NEW_LINE > 0, False)
    last_words = np.flatnonzero(np.logical_or.reduceat(line_breaks, positions) | is_last)
    lengths = np.diff(last_words, prepend=-1)
    first_tokens = positions[last_words - lengths + 1]
    is_verse = (lengths <= LONGEST_VERSE_LINE) & (tokens.flags[first_tokens] & CAPITAL > 0)
    work = works.rows[first_tokens]
    in_verse = np.bincount(work, lengths * is_verse, len(works)) >= VERSE_SHARE * works.word_counts
    ends = np.zeros(len(positions), bool)
    ends[last_words[is_verse & in_verse[work]]] = True
    return ends
