"""Did this author write each text?"""

from collections.abc import Sequence
from dataclasses import replace

from wordprint.context import Context
from wordprint.corpus.copies import Fingerprints
from wordprint.corpus.language import OTHER_LANGUAGE, Language
from wordprint.corpus.passages import Passages
from wordprint.errors import InputError
from wordprint.provenance import provenance_of
from wordprint.results import Copy, Notice
from wordprint.texts import Author, Text, in_fixed_order, texts_of, tokenize_all, worded
from wordprint.verification.calibration import CALIBRATIONS, SHORTEST
from wordprint.verification.options import VerificationOptions
from wordprint.verification.population_fit import population_of
from wordprint.verification.result import Verification, Verifications
from wordprint.verification.scale import GRADES, SCALE, in_words
from wordprint.verification.verifier import Verifier

# A reference is used from this many writers and words in all. The calibration has seen little below.
FEWEST_WRITERS, FEWEST_REFERENCE_WORDS = 2, 2000
# In fewer known words, the commonest are partly the subject's, so another text is expected to have less of them.
WORDS_FOR_LANGUAGE = 1000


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
    tokenize_all([*texts, *texts_of([author, *reference])])
    known = worded(author, "author").texts
    writers, notices = _usable_reference(reference, author, options)
    population = population_of(writers, context) if writers else None
    verifier = Verifier(Passages.of([text.tokens for text in known]), population, options.method)
    known_words = verifier.known.tokens.word_count
    if known_words < SHORTEST:
        notices.append(
            Notice("too_little_known", f"The author's texts have {known_words} word(s), too few to rely on.")
        )

    fingerprints, language = Fingerprints.of(verifier.known), Language.of(verifier.known)
    language = replace(language, rate=language.rate * min(known_words / WORDS_FOR_LANGUAGE, 1))
    results = []
    for done, text in enumerate(texts):
        context.progress((done + 1) / (len(texts) + 1))
        own, [copies] = fingerprints.set_aside(Passages.of([text.tokens]), lambda index: (author.name, known[index]))
        foreign = [OTHER_LANGUAGE] if language.is_other(own)[0] else []
        results.append(_verification(text, own, copies, writers, verifier, [*notices, *foreign]))
    context.progress(1)
    bounds = CALIBRATIONS[verifier.method].bounds(len(writers))
    provenance = provenance_of(options, texts, [author, *reference])
    return Verifications(tuple(results), author.name, known_words, len(writers), *bounds, SCALE, GRADES, provenance)


def _usable_reference(
    reference: Sequence[Author], author: Author, options: VerificationOptions
) -> tuple[list[Author], list[Notice]]:
    """The writers to compare with, and what to say about the rest."""
    own = {text.sha256 for text in author.texts if text.tokens.word_count}
    writers, notices = [], []
    for writer in reference:
        if writer.name == author.name or any(text.sha256 in own for text in writer.texts):
            message = f"{writer.name!r} was left out of the reference, having the author's name or one of their texts."
            notices.append(Notice("author_in_reference", message))
        elif usable := [text for text in writer.texts if text.tokens.word_count]:
            writers.append(Author(writer.name, usable))
    words = sum(text.tokens.word_count for text in texts_of(writers))
    if len(writers) >= FEWEST_WRITERS and words >= FEWEST_REFERENCE_WORDS:
        return writers, notices
    needed = f"at least {FEWEST_WRITERS} other writers, with {FEWEST_REFERENCE_WORDS:,} words in all"
    if options.method == "imposters":
        raise InputError(f"imposters needs a reference of {needed}.", code="too_few_candidates", field="reference")
    code = "small_reference" if reference else "no_reference"
    found = "The reference is too small" if reference else "There is no reference"
    message = f"{found} to tell what is unusual, so the answer is more cautious. Give {needed}."
    return [], [*notices, Notice(code, message)]


def _verification(
    text: Text,
    own: Passages,
    copies: tuple[Copy, ...],
    writers: Sequence[Author],
    verifier: Verifier,
    warnings: list[Notice],
) -> Verification:
    """`own` is the text without what it copies."""
    ratio, score, evidence, judged = 0.0, 0.0, None, own.tokens.word_count
    if judged < SHORTEST:
        warnings.append(Notice("too_short", f"{judged} word(s) can be judged; {SHORTEST} or more are needed."))
    if judged and OTHER_LANGUAGE not in warnings:
        judgement = verifier.judge(own)
        ratio, score = judgement.log10_ratio, judgement.finding.score
        evidence = verifier.evidence(judgement, [writer.name for writer in writers])
        if judgement.reference_unfit:
            message = (
                "The text and the author are both unlike the reference, so they may share only a genre or period. "
                "The ratio is no higher than without a reference. Give writers of the same kind."
            )
            warnings.append(Notice("unlike_reference", message))
    words = text.tokens.word_count, judged
    return Verification(
        text.title, text.metadata, *words, ratio, *in_words(ratio), score, evidence, copies, tuple(warnings)
    )
