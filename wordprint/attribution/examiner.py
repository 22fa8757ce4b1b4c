"""All that attribution derives from a set of candidates, and keeps between questions."""

from dataclasses import dataclass, replace

from wordprint.context import Context
from wordprint.corpus.copies import Fingerprints
from wordprint.corpus.known import Known
from wordprint.corpus.language import Language
from wordprint.methods import delta, wan
from wordprint.methods.base import Model
from wordprint.methods.options import MethodOptions
from wordprint.numerics.arrays import Array
from wordprint.numerics.parallel import meanwhile
from wordprint.pipeline import Fitted

# Networks are dense, so for this many candidates the second opinion takes fewer words.
MANY_CANDIDATES, FEW_NODES = 250, 50


@dataclass(frozen=True, eq=False)
class Examiner:
    fitted: Fitted
    text_authors: Array
    text_places: Array
    language: Language
    fingerprints: Fingerprints
    second_opinions: tuple[tuple[str, Model], ...]

    @staticmethod
    def of(known: Known, options: MethodOptions, context: Context) -> "Examiner":
        with meanwhile(lambda: (Language.of(known.texts), Fingerprints.of(known.texts))) as checks:
            fitted = Fitted.of(known, options, context)
        opinions = _second_opinions(known, options) if options.method == "ensemble" else ()
        return Examiner(fitted, known.text_authors, known.text_places, *checks.result(), opinions)


def _second_opinions(known: Known, options: MethodOptions) -> tuple[tuple[str, Model], ...]:
    nodes = options.nodes or (FEW_NODES if known.author_count > MANY_CANDIDATES else None)
    return (
        ("wan", wan.profiled(known, replace(options, method="wan", nodes=nodes))),
        ("cosine-delta", delta.profiled(known, replace(options, method="cosine-delta"))),
    )
