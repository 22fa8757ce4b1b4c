"""How often the method erred on the case's own writers."""

import math
from collections.abc import Iterator

from reports.blocks import Block, Chart, Json, Paragraph, Rows, Section, table, warnings_of
from reports.wording import Caution, count

MOST_MARKED = 5
# Naming the wrong person as often as this is set off as a warning.
OFTEN = 0.1
_HOW = (
    "The same method, with the same settings, was run on known texts that it had not been shown, cut or joined to this "
    "length. Writers who were left out altogether stood in for outsiders. The 95% intervals allow for one writer’s "
    "texts erring together. A questioned text of another genre, subject or period than the known ones is harder."
)
_RATES = {
    "rightly_named": "a candidate’s text: named rightly",
    "wrong_suspect_named": "a candidate’s text: the wrong one named",
    "outsider_named": "an outsider’s text: a candidate named",
    "misleading_for_author": "another writer’s text: ratio above 1",
    "misleading_against_author": "the author’s own text: ratio below 1",
    "equal_error_rate": "equal error rate",
}
_COSTS = {"cllr": "Cllr", "cllr_min": "Cllr at its minimum"}


def _share(share: float) -> str:
    """A rare error is not rounded to none."""
    return f"{share:.0%}" if share >= 0.095 or share == 0 else f"{max(share, 0.001):.1%}"


def _rate(rate: Json) -> str:
    interval = f"95% interval {_share(rate['low'])} to {_share(rate['high'])}"
    return f"{rate['count']:,} of {count(rate['cases'], 'test')} ({_share(rate['value'])}; {interval})"


def finding(result: Json) -> list[str]:
    """Of the shortest length tested, which errs most."""
    if not (validation := result.get("validation")):
        return []
    said = []
    for trial in validation["trials"][:1]:
        tested = f"Tested on these writers’ known texts at {count(trial['words'], 'word')}"
        lineup = trial["attribution"] or {}
        parts = [f"for an outsider’s text in {_rate(rate)}" for rate in [lineup.get("outsider_named")] if rate]
        parts += [f"for another candidate’s in {_rate(rate)}" for rate in [lineup.get("wrong_suspect_named")] if rate]
        if parts:
            rates = filter(None, map(lineup.get, ("outsider_named", "wrong_suspect_named")))
            tone = Caution if any(rate["value"] >= OFTEN for rate in rates) else str
            said.append(tone(f"{tested}, a candidate was wrongly named {', and '.join(parts)}."))
        if rate := lineup.get("rightly_named"):
            said.append(f"The right candidate was named in {_share(rate['value'])} of the tests that had one.")
        if ratios := trial["verification"]:
            said.append(
                f"{tested}, a ratio wrongly favoured the author in {_rate(ratios['misleading_for_author'])}, "
                f"and wrongly another writer in {_rate(ratios['misleading_against_author'])}."
            )
            if (cost := ratios["cllr"]["value"]) >= 1:
                said.append(Caution(f"On these writers the ratios did no better than none at all (Cllr {cost:.2f})."))
    return [*said, *(Caution(each["message"]) for each in validation["warnings"] if each["code"] == "not_validated")]


def sections(result: Json) -> Iterator[Section]:
    if validation := result.get("validation"):
        yield Section("How often it errs on these writers", _blocks(validation, result.get("verifications", ())))


def _blocks(validation: Json, answers: list[Json]) -> Iterator[Block]:
    if validation["trials"]:
        yield Paragraph(_HOW)
    yield warnings_of(validation)
    for trial in validation["trials"]:
        rates = [
            (said, each.get("count"), each.get("cases"), *map(_share, _bounds(each)))
            for said, each in _measured(trial, _RATES)
        ]
        costs = [
            (said, None, None, *(f"{value:.2f}" for value in _bounds(each))) for said, each in _measured(trial, _COSTS)
        ]
        note = "Cllr is 0 for faultless ratios and 1 for useless ones. Its minimum is with the best calibration."
        header = ("measure", "times", "tests", "value", "from", "to")
        yield table(f"At {count(trial['words'], 'word')}", iter([header, *rates, *costs]), note * bool(costs))
        if trial["verification"]:
            own = [each for each in answers if each["evidence"] and _nearest(validation, each) is trial]
            yield from _tippett(trial["verification"]["tippett"], [each["log10_likelihood_ratio"] for each in own])


def _nearest(validation: Json, answer: Json) -> Json:
    return min(validation["trials"], key=lambda trial: abs(math.log(trial["words"] / answer["words_judged"])))


def _tippett(points: list[Json], own: list[float]) -> Iterator[Block]:
    # A finding alone does not load the charts.
    from reports.charts.lines import tippett

    own = own if len(own) <= MOST_MARKED else []
    names = ("log10_likelihood_ratio", "same_writer", "different_writers")
    ratios, same, different = ([point[name] for point in points] for name in names)
    note = "The farther apart the curves, the better the method tells these writers apart."
    yield Chart(
        "Tippett plot",
        tippett(ratios, same, different, own),
        note + " A solid upright line marks this case." * bool(own),
    )
    if len(own) == 1 and own[0] > 0:
        # The step below the case's ratio, so that the share is never understated.
        point = [points[0], *(each for each in points if each["log10_likelihood_ratio"] <= own[0])][-1]
        yield Paragraph(
            f"A ratio about as high as this case’s, or higher, came from {_share(point['different_writers'])} of the "
            f"tests with another writer’s text, and from {_share(point['same_writer'])} of those with the author’s own."
        )


def _bounds(estimate: Json) -> tuple[float, ...]:
    return estimate["value"], estimate["low"], estimate["high"]


def _measured(trial: Json, names: dict[str, str]) -> list[tuple[str, Json]]:
    found = {**(trial["attribution"] or {}), **(trial["verification"] or {})}
    return [(said, found[name]) for name, said in names.items() if found.get(name)]


def _trials(result: Json) -> list[Json]:
    return (result.get("validation") or {}).get("trials", [])


def _rows(result: Json) -> Rows:
    yield "words", "measure", "value", "low", "high", "times", "tests", "writers"
    for trial in _trials(result):
        for said, each in _measured(trial, _RATES | _COSTS):
            yield trial["words"], said, *_bounds(each), *map(each.get, ("count", "cases", "writers"))


def _tippett_rows(result: Json) -> Rows:
    yield "words", "log10 likelihood ratio", "same writer", "different writers"
    for trial in _trials(result):
        for point in (trial["verification"] or {}).get("tippett", ()):
            yield trial["words"], point["log10_likelihood_ratio"], point["same_writer"], point["different_writers"]


TABLES = {"validation": _rows}
RATIO_TABLES = TABLES | {"tippett": _tippett_rows}
