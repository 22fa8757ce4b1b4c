"""Which of a result's settings bore on it."""

from collections.abc import Iterator
from dataclasses import fields
from functools import cache

from reports.blocks import Json
from wordprint.methods.options import MethodOptions

_FAMILIES = ("Ensemble", "WAN", "Delta")
_ROLLING = ("rolling_", "strata", "stratum_")


def _family_of(method: str) -> str:
    return method.title() if method in ("ensemble", "imposters") else "WAN" if method.startswith("wan") else "Delta"


@cache
def _families_using() -> dict[str, list[str]]:
    """The options that only some methods read. Their descriptions begin with those, as in "WAN and Delta: "."""
    heads = {
        spec.name: spec.metadata["description"].partition(": ")[0].split(" and ") for spec in fields(MethodOptions)
    }
    return {name: head for name, head in heads.items() if set(head) <= set(_FAMILIES)}


def has_known_texts(result: Json) -> bool:
    """The provenance of a job on a large corpus only counts them."""
    provenance = result["provenance"]
    return bool(provenance.get("known_texts")) or any(text["author"] is not None for text in provenance["texts"])


def settings_used(result: Json) -> Json:
    options, unused = result["provenance"]["options"], set(_unused(result))
    return {name: value for name, value in options.items() if value is not None and name not in unused}


def _unused(result: Json) -> Iterator[str]:
    options = result["provenance"]["options"]
    if "rolling_delta" in result and not result["rolling_delta"]:
        yield from (name for name in options if name.startswith(_ROLLING))
    if "between_texts" in result and not any(text["entropies"] for text in result["texts"]):
        yield from ("nodes", "top_k")
    if "method" not in options:
        return
    if "segments" in result and not has_known_texts(result):
        yield from ("method", "topic_blind", "outsider_prior", *_families_using())
    if options.get("methods") or result.get("method", options["method"]) != options["method"]:
        yield "method"
    used = {_family_of(method) for method in options.get("methods") or [options["method"]]}
    for name, families in _families_using().items():
        if name == "words" and "Imposters" in used:
            continue
        # An ensemble's second opinions come from the other methods, and follow any setting that was changed.
        shapes_opinions = "attributions" in result and "Ensemble" in used
        if used.isdisjoint(families) and not (shapes_opinions and options.get(name) != getattr(MethodOptions, name)):
            yield name
