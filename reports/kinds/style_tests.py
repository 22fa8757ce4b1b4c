"""Can these authors be ruled out?"""

from collections.abc import Iterator, Sequence

from reports.blocks import (
    MOST_SECTIONS,
    Block,
    Chart,
    Json,
    Paragraph,
    Rows,
    Section,
    rest_in_tables,
    table,
    warnings_of,
)
from reports.charts.bars import scores_and_limit
from reports.wording import count, listed, named, quoted

TITLE = "Style tests"
METHOD = (
    "After Elliott and Valenza, each feature of the text is held against the range that the candidate shows in blocks "
    "of the same length, with Bonferroni’s correction for the number of tests."
)
MOST_CHARTS = 24
CHARTS_FOR_A_TEXT = 6
_NOT_TESTED = {"too_short": "too little text", "other_language": "another language"}


def _words(code: str) -> str:
    return code.replace("_", " ")


def finding(result: Json) -> list[str]:
    items, alpha = named(result["style_tests"]), result["provenance"]["options"]["alpha"]
    if len(items) == 1:
        said = [*_verdict(*items[0]), *warnings_of(*items[0][1]["candidates"]).messages[:3]]
    else:
        verdicts = [each["verdict"] for _, item in items for each in item["candidates"]]
        pairs = f"{verdicts.count('ruled_out'):,} of {count(len(verdicts), 'pair')} of text and candidate"
        said = [f"The tests rule out {pairs}.", *(" ".join(_verdict(*each)) for each in items[:3])]
    return [
        *said,
        "Not being ruled out is no evidence of authorship, since many other writers pass too.",
        f"The tests are set to rule out the true author at most {100 * alpha:g}% of the time. That holds for texts of "
        "the same kind and edition as the known ones, so look at which tests reject.",
    ]


def _verdict(title: str, item: Json) -> Iterator[str]:
    def having(verdict: str) -> list[str]:
        return [each["author"] for each in item["candidates"] if each["verdict"] == verdict]

    out, left = having("ruled_out"), having("not_ruled_out")
    if out:
        who = listed(out) if len(out) < 4 else f"{len(out):,} of {count(len(item['candidates']), 'candidate')}"
        yield f"For {quoted(title)}, the tests rule out {who}."
    else:
        yield f"For {quoted(title)}, {'the tests rule out no candidate' if left else 'no test could run'}."
    if out and left:
        yield f"Not ruled out: {listed(left)}."
    for verdict, reason in _NOT_TESTED.items():
        if names := having(verdict):
            yield f"Not tested, for {reason}: {listed(names)}."


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    items = named(result["style_tests"])
    shown = items[:MOST_SECTIONS]
    for title, item in shown:
        said: list[Block] = [
            Paragraph(" ".join(_verdict(title, item))),
            warnings_of(*item["candidates"][:CHARTS_FOR_A_TEXT]),
        ]
        charts = _charts(item, min(CHARTS_FOR_A_TEXT, MOST_CHARTS // len(shown)))
        yield Section(title, [*said, *charts] if len(items) > 1 else charts)
    yield from rest_in_tables(len(items), "text")
    tests = table("Every test", _tests(result), "Values from low to high pass. The mean is the candidate’s.")
    yield Section("The figures", [table("Verdicts", _verdicts(result), most=500), tests])
    yield Section("The features", [table("", _features(result)), table("Bundles", _bundles(result))])


def _misfit(candidate: Json) -> tuple[float, float]:
    return -candidate["p_value"], max(abs(test["z"]) for test in candidate["tests"])


def _charts(item: Json, most: int) -> Iterator[Block]:
    tested = sorted((each for each in item["candidates"] if each["tests"]), key=_misfit)
    if tested:
        fewer = f" Of {len(tested):,} candidates, the best and the worst fits are drawn." if len(tested) > most else ""
        yield Paragraph(f"A dot inside the grey band passes. A red diamond outside it rules the candidate out.{fewer}")
    for each in tested if len(tested) <= most else tested[: most - most // 2] + tested[-(most // 2) :]:
        scores = [(_words(test["feature"]), test["z"], test["rejected"]) for test in each["tests"]]
        yield Chart(f"{each['author']}: {_words(each['verdict'])}", scores_and_limit(scores, each["z_limit"]))


def _verdicts(result: Json) -> Rows:
    yield "text", "author", "verdict", "p", "tests", "rejected by"
    for title, item in named(result["style_tests"]):
        for each in item["candidates"]:
            rejecting = ", ".join(_words(test["feature"]) for test in each["tests"] if test["rejected"])
            yield title, each["author"], _words(each["verdict"]), each["p_value"], len(each["tests"]), rejecting or None


def _tests(result: Json) -> Rows:
    fields = ("value", "mean", "low", "high", "z", "rejected")
    yield "text", "author", "feature", *fields
    for title, item in named(result["style_tests"]):
        for each in item["candidates"]:
            for test in each["tests"]:
                yield title, each["author"], _words(test["feature"]), *(test[field] for field in fields)


def _features(result: Json) -> Rows:
    yield "feature", "is", "approximate"
    yield from ((_words(each["feature"]), each["description"], each["approximate"]) for each in result["features"])


def _bundles(result: Json) -> Rows:
    yield "author", "favoured", "avoided"
    yield from ((each["author"], ", ".join(each["favoured"]), ", ".join(each["avoided"])) for each in result["bundles"])


TABLES = {"verdicts": _verdicts, "tests": _tests, "bundles": _bundles}
