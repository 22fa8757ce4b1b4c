"""The one table of analyses. Routes, openapi.yaml, the worker's dispatch and the CLI all derive from it.

Importing it loads no analysis, so that listing them is instant.
"""

import dataclasses
import inspect
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, get_args, get_type_hints

from wordprint.options import Options

if TYPE_CHECKING:
    from wordprint.context import Context

AUTHOR_INPUTS = ("candidates", "author", "reference")


@dataclass(frozen=True)
class Kind:
    """An analysis. Its request and result follow from its function's signature."""

    # Its path under /v1, and the `kind` of its jobs.
    name: str
    command: str
    summary: str
    function_name: str
    # The fewest candidates, where any are given or the function needs them.
    min_candidates: int = 1
    # Whether the result can quote the texts or list their words, and so must be erased with any of them.
    quotes: bool = False
    # Whether each questioned text claims an author, which for a file its path or its sender gives.
    claims_authors: bool = False

    @property
    def call(self) -> str:
        """Its name in `wordprint` and on a Client."""
        return self.function_name.partition(":")[2]

    @cached_property
    def function(self) -> Callable[..., Any]:
        return pkgutil.resolve_name(f"wordprint.{self.function_name}")

    @cached_property
    def inputs(self) -> dict[str, bool]:
        """Which of texts, text, candidates, author and reference it takes, and whether each is required."""
        parameters = inspect.signature(self.function).parameters.values()
        return {p.name: p.default is p.empty for p in parameters if p.name not in ("options", "context")}

    @cached_property
    def options(self) -> type[Options]:
        return get_args(get_type_hints(self.function)["options"])[0]

    @cached_property
    def result(self) -> type:
        return get_type_hints(self.function)["return"]

    def run(self, values: Mapping[str, Any], context: "Context | None" = None) -> Any:
        """`values` holds inputs, as Text and Author objects, options and `case`. Anything else is ignored."""
        from schemas.case_labels import case_of

        inputs = {name: values[name] for name in self.inputs if name in values}
        case = case_of(values["case"], inputs) if values.get("case") else None
        result = self.function(**inputs, options=options_from(self.options, values), context=context)
        if case:
            return dataclasses.replace(result, provenance=dataclasses.replace(result.provenance, case=case))
        return result


def options_from(options: type[Options], values: Mapping[str, Any]) -> Any:
    return options(**{spec.name: values[spec.name] for spec in dataclasses.fields(options) if spec.name in values})


_TABLE = (
    Kind("attributions", "attribute", "Tell who wrote each text.", "attribution:attribute", min_candidates=2),
    Kind("verifications", "verify", "Tell whether an author wrote each text.", "verification:verify"),
    Kind(
        "screenings",
        "screen",
        "Flag the submissions of a class that are unlike whoever handed them in.",
        "screening:screen",
        quotes=True,
        claims_authors=True,
    ),
    Kind("segmentations", "segment", "Find where the hand changes in a text.", "segmentation:segment"),
    Kind("clusterings", "cluster", "Group unnamed texts by hand.", "clustering:cluster"),
    Kind(
        "evaluations", "evaluate", "Measure how well authors are told apart.", "evaluation:evaluate", min_candidates=2
    ),
    Kind(
        "comparisons",
        "compare",
        "Measure, cluster and map the distances between texts.",
        "comparison:compare",
        quotes=True,
    ),
    Kind("style-tests", "style-test", "Run the classic tests of style.", "style_tests:run_style_tests"),
    Kind("vocabularies", "vocabulary", "Measure vocabularies.", "vocabulary:measure_vocabulary", quotes=True),
    Kind(
        "shared-phrases",
        "shared-phrases",
        "Find the phrases that each text shares with the candidates.",
        "shared_phrases:find_shared_phrases",
        quotes=True,
    ),
    Kind(
        "contrasts",
        "contrast",
        "Find words that authors prefer and avoid.",
        "contrast:contrast",
        min_candidates=2,
        quotes=True,
    ),
)
KINDS = {kind.name: kind for kind in _TABLE}
# It has no route: its input is a table, not texts.
COMPARE_TABLE = Kind(
    "comparisons",
    "compare-table",
    "Compare by a stylo frequency table, here only.",
    "comparison:compare_table",
)

# The jobs that store texts instead of analysing them.
ADD_TEXTS, ADD_CORPUS = "texts", "corpora"
JOB_KINDS = (*KINDS, ADD_TEXTS, ADD_CORPUS)
