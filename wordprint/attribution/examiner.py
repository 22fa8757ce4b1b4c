"""All that attribution derives from a line-up, and keeps between questions."""

from dataclasses import dataclass, replace

from wordprint.context import Context
from wordprint.corpus.corpus import Corpus
from wordprint.methods import delta, wan
from wordprint.methods.base import Model
from wordprint.methods.options import MethodOptions
from wordprint.numerics.parallel import meanwhile
from wordprint.pipeline import Pipeline

# Networks are dense, so for this many candidates the second opinion takes fewer words.
MANY_CANDIDATES, FEW_NODES = 250, 50


@dataclass(frozen=True, eq=False)
class Examiner:
    pipeline: Pipeline
    second_opinions: tuple[tuple[str, Model], ...]

    @staticmethod
    def of(known: Corpus, options: MethodOptions, context: Context) -> "Examiner":
        with meanwhile(lambda: _second_opinions(known, options) if options.method == "ensemble" else ()) as opinions:
            return Examiner(Pipeline.of(known, options, context), opinions.result())


def _second_opinions(known: Corpus, options: MethodOptions) -> tuple[tuple[str, Model], ...]:
    nodes = options.nodes or (FEW_NODES if known.author_count > MANY_CANDIDATES else None)
    return (
        ("wan", wan.profiled(known, replace(options, method="wan", nodes=nodes))),
        ("cosine-delta", delta.profiled(known, replace(options, method="cosine-delta"))),
    )
