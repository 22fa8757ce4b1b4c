"""Did this author write each text?"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.corpus.language import OTHER_LANGUAGE, Language
from wordprint.corpus.preparer import Preparer
from wordprint.corpus.preparing import Prepared
from wordprint.errors import InputError
from wordprint.provenance import provenance_of
from wordprint.results import Notice
from wordprint.texts import Author, Text, in_fixed_order
from wordprint.verification.calibration import CALIBRATIONS, SHORTEST
from wordprint.verification.options import VerificationOptions
from wordprint.verification.population_fit import population_of
from wordprint.verification.result import Verification, Verifications
from wordprint.verification.scale import GRADES, SCALE, in_words
from wordprint.verification.verifier import Verifier

# A reference is used from this many writers and words in all. The calibration has seen little below.
FEWEST_WRITERS, FEWEST_REFERENCE_WORDS = 2, 2000


def verify(
    texts: Sequence[Text],
    author: Author,
    reference: Sequence[Author] = (),
    options: VerificationOptions | None = None,
    context: Context | None = None,
) -> Verifications:
    """How many times likelier each text's style is if `author` wrote it than if another writer did."""
    options, context = options or VerificationOptions(), context or Context()
    [author] = in_fixed_order([author], 1, "author")
    reference = in_fixed_order(reference, 0, "reference")
    others, notices = _without_author(reference, author)
    corpus = Corpus.of([author, *others], options).require_words("author", 1)
    writers = np.flatnonzero(corpus.sizes[1:]) + 1
    if len(writers) < FEWEST_WRITERS or corpus.sizes[1:].sum() < FEWEST_REFERENCE_WORDS:
        writers = writers[:0]
        notices.append(_lack_of_reference(reference, options))
    names = [corpus.authors[writer].name for writer in writers]
    population = population_of(corpus, writers, context) if names else None
    verifier = Verifier(corpus.texts.select(np.flatnonzero(corpus.text_authors == 0)), population, options.method)
    known_words = verifier.known.tokens.word_count
    if known_words < SHORTEST:
        notices.append(
            Notice("too_little_known", f"The author's texts have {known_words} word(s), too few to rely on.")
        )

    preparer = replace(Preparer.of(corpus), language=Language.of(verifier.known))
    results = []
    for done, text in enumerate(texts):
        context.progress((done + 1) / (len(texts) + 1))
        results.append(_verification(preparer.prepare([text], corpus.authors, options), names, verifier, notices))
    context.progress(1)
    bounds = CALIBRATIONS[verifier.method].bounds(len(writers))
    provenance = provenance_of(options, texts, [author, *reference])
    return Verifications(
        tuple(results), author.name, known_words, len(writers), *bounds, SCALE, GRADES, corpus.report(), provenance
    )


def _without_author(reference: Sequence[Author], author: Author) -> tuple[list[Author], list[Notice]]:
    """The other writers, and what to say about the rest."""
    own = {text.sha256 for text in author.texts if text.tokens.word_count}
    writers, notices = [], []
    for writer in reference:
        if writer.name == author.name or any(text.sha256 in own for text in writer.texts):
            message = f"{writer.name!r} was left out of the reference, having the author's name or one of their texts."
            notices.append(Notice("author_in_reference", message))
        else:
            writers.append(writer)
    return writers, notices


def _lack_of_reference(reference: Sequence[Author], options: VerificationOptions) -> Notice:
    needed = f"at least {FEWEST_WRITERS} other writers, with {FEWEST_REFERENCE_WORDS:,} words in all"
    if options.method == "imposters":
        raise InputError(f"imposters needs a reference of {needed}.", code="too_few_candidates", field="reference")
    code = "small_reference" if reference else "no_reference"
    found = "The reference is too small" if reference else "There is no reference"
    message = f"{found} to tell what is unusual, so the answer is more cautious. Give {needed}."
    return Notice(code, message)


def _verification(
    prepared: Prepared, writers: Sequence[str], verifier: Verifier, notices: list[Notice]
) -> Verification:
    """Of one text."""
    [text], own, warnings = prepared.texts, prepared.passages, [*notices, *prepared.warnings(0)]
    ratio, score, evidence, judged = 0.0, 0.0, None, own.tokens.word_count
    if judged < SHORTEST and not prepared.is_copy(0):
        warnings.append(Notice("too_short", f"{judged} word(s) can be judged; {SHORTEST} or more are needed."))
    if judged and OTHER_LANGUAGE not in warnings:
        judgement = verifier.judge(own)
        ratio, score = judgement.log10_ratio, judgement.finding.score
        evidence = verifier.evidence(judgement, writers)
        if judgement.reference_unfit:
            message = (
                "The text and the author are both unlike the reference, so they may share only a genre or period. "
                "The ratio is no higher than without a reference. Give writers of the same kind."
            )
            warnings.append(Notice("unlike_reference", message))
    words = int(prepared.words[0]), judged
    left_out = prepared.copies.get(0, ()), prepared.set_aside.get(0, ())
    return Verification(
        text.title, text.metadata, *words, ratio, *in_words(ratio), score, evidence, *left_out, tuple(warnings)
    )
