"""How well are these authors told apart?"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from reports import validation
from reports.blocks import Block, Chart, Json, Rows, Section, table, warnings_of
from reports.charts import grids, lines
from reports.wording import count, listed, quoted
from wordprint.evaluation.mix_ups import mixed_pairs

TITLE = "Evaluation"
METHOD = (
    "Known texts are held out in groups. A model fitted to the rest attributes excerpts of them, and its answers are "
    "checked against their true authors."
)
USUAL_WORDS = 1000
FEW_AUTHORS = 10
# A bin of fewer answers says more about luck than about confidence.
FEWEST_IN_BIN = 5
NOTABLE_GAP = 0.03
_SHARES = ("accuracy", "low", "high", "chance", "sure answers", "right when sure")


def _series(result: Json) -> dict[str, list[Json]]:
    """Trials that differ only in length, named by what else varies, with the fullest setting first."""
    trials, series = result["trials"], defaultdict(list)
    varies = {field for field in ("candidates", "known_texts") if len({trial[field] for trial in trials}) > 1}
    for trial in sorted(trials, key=lambda each: (-each["candidates"], -(each["known_texts"] or 1e9), each["words"])):
        parts = [trial["method"]]
        parts += [f"{trial['candidates']} authors"] if "candidates" in varies else []
        parts += [f"{trial['known_texts'] or 'all'} texts"] if "known_texts" in varies else []
        series[", ".join(parts)].append(trial)
    return series


def _main(result: Json) -> tuple[list[Json], Json]:
    """The first series, and its trial nearest to the usual length."""
    trials = next(iter(_series(result).values()))
    return trials, min(trials, key=lambda trial: abs(np.log(trial["words"] / USUAL_WORDS)))


def _mixed_pairs(result: Json) -> dict[frozenset[str], float]:
    """The pairs of authors who are not told apart even at the greatest length, and the accuracy between each."""
    if not result["trials"] or result["provenance"]["options"]["shuffle_labels"]:
        return {}
    cells = (trial["confusion"] for trial in _main(result)[0])
    return mixed_pairs({(cell["author"], cell["attributed_to"]): cell["cases"] for cell in each} for each in cells)


def _mislabelled(result: Json) -> list[Json]:
    """A result that 0.2.0 stored also lists the texts between two authors who are not told apart."""
    mixed = _mixed_pairs(result)
    return [
        each for each in result["possibly_mislabelled"] if frozenset((each["author"], each["resembles"])) not in mixed
    ]


def _not_told_apart(result: Json) -> list[str]:
    if not (mixed := _mixed_pairs(result)):
        return [each["message"] for each in result["warnings"] if each["code"] == "not_told_apart"]
    [first, *others] = [" and ".join(sorted(pair)) for pair in sorted(mixed, key=lambda pair: (mixed[pair], min(pair)))]
    return [
        f"By these texts, {first} cannot be told apart.",
        f"The choice between the two was right {min(mixed.values()):.0%} of the time, where a coin gives 50%. They may "
        "be one writer under two names, or write alike, or have too little text. Trust no attribution between them.",
        *([f"Nor can {count(len(others), 'more pair')}, such as {'; '.join(others[:3])}."] if others else []),
    ]


def finding(result: Json) -> list[str]:
    if not result["trials"]:
        return ["Nothing could be tested.", *warnings_of(result).messages]
    trials, main = _main(result)
    said = [
        f"Among {count(main['candidates'], 'author')}, {main['accuracy']:.0%} of {main['words']:,}-word excerpts "
        "went to the right one.",
        f"The 95% interval is {main['accuracy_low']:.0%} to {main['accuracy_high']:.0%}, and chance gives "
        f"{main['chance']:.0%}. The {main['method']} method judged {count(main['cases'], 'excerpt')} from "
        f"{count(main['texts'], 'text')} that it had not been shown.",
    ]
    if result["provenance"]["options"]["shuffle_labels"]:
        said[0] = f"With the texts dealt out at random as a check: {said[0][0].lower()}{said[0][1:]}"
    if main["accuracy"] - main["balanced_accuracy"] >= NOTABLE_GAP:
        said.append(
            f"Authors with more text do better: with equal say for each, it is {main['balanced_accuracy']:.0%}."
        )
    if others := [f"{each['accuracy']:.0%} at {count(each['words'], 'word')}" for each in trials if each is not main]:
        said.append(f"Accuracy is {listed(others)}.")
    if main["sure_accuracy"] is not None:
        sure = f"{main['sure_share']:.0%} of the answers had a confidence of 90% or more"
        said.append(f"{sure}, and {main['sure_accuracy']:.0%} of those were right.")
    if suspects := _mislabelled(result):
        names = [f"{quoted(each['title'] or 'untitled')} ({each['author']})" for each in suspects]
        said.append(f"Check who wrote these known texts, which read like another author’s: {listed(names, 3)}.")
    mixed = _not_told_apart(result)
    # Among many authors a few close pairs are to be expected, and the accuracy is the news.
    said = [*mixed, *said] if main["candidates"] <= FEW_AUTHORS else [*said[:2], *mixed, *said[2:]]
    gaps = warnings_of({"warnings": [each for each in result["warnings"] if each["code"] != "not_told_apart"]})
    return [*said, *gaps.messages, "The figures hold for texts like these, by one of these authors."]


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    if result["trials"]:
        yield Section("Accuracy and confidence", _accuracy(result))
        yield Section("Who is taken for whom", _confusion_chart(_main(result)[1]))
    note = "Held out whole, each goes firmly to another author."
    suspects = table("Possibly mislabelled", _suspects(result), note, percents=("confidence",))
    yield Section("The known texts", [suspects, table("Authors", _authors(result))])


def _accuracy(result: Json) -> Iterator[Block]:
    trials, main = _main(result)
    by_length = []
    for name, each in _series(result).items():
        words, accuracy, low, high = (
            [trial[field] for trial in each] for field in ("words", "accuracy", "accuracy_low", "accuracy_high")
        )
        by_length.append(lines.Line(name, words, accuracy, (low, high)))
    svg = lines.accuracy_by_length(by_length, main["chance"])
    yield Chart("Accuracy by length", svg, "With 95% intervals.")
    curves = []
    for trial in trials:
        if bins := [each for each in trial["reliability"] if each["cases"] >= FEWEST_IN_BIN]:
            stated, right = ([each[field] for each in bins] for field in ("mean_confidence", "accuracy"))
            curves.append(lines.Line(count(trial["words"], "word"), stated, right))
    if curves:
        note = f"Below the dotted line, confidence is too high. Each point stands for {FEWEST_IN_BIN} answers or more."
        yield Chart("Reliability", lines.reliability(curves), note)
    yield table("Trials", _trials(result), "Sure answers have a confidence of 90% or more.", percents=_SHARES)


def _confusion_chart(trial: Json) -> Iterator[Block]:
    errors: Counter[str] = Counter()
    for cell in trial["confusion"]:
        for name in (cell["author"], cell["attributed_to"]):
            errors[name] += cell["cases"] * (cell["author"] != cell["attributed_to"])
    places = {
        name: place for place, name in enumerate(sorted(name for name, _ in errors.most_common(grids.MOST_NAMES)))
    }
    cases = np.zeros((len(places), len(places)), int)
    for cell in trial["confusion"]:
        if cell["author"] in places and cell["attributed_to"] in places:
            cases[places[cell["author"]], places[cell["attributed_to"]]] = cell["cases"]
    note = f"Excerpts of {count(trial['words'], 'word')}, by the {trial['method']} method. The diagonal is correct."
    if len(errors) > len(places):
        note += f" Only the {len(places)} most confused of {len(errors):,} authors are drawn."
    yield Chart("Confusion matrix", grids.confusion(list(places), cases), note, wide=len(places) > grids.MOST_IN_NARROW)
    wrong = [(each["author"], each["attributed_to"], each["cases"]) for each in trial["confusion"]]
    wrong = sorted((row for row in wrong if row[0] != row[1]), key=lambda row: -row[2])
    yield table("The commonest errors", iter([("true author", "attributed to", "excerpts"), *wrong]), most=10)


_SETTING = ("method", "words", "candidates", "known texts")


def _setting(trial: Json) -> tuple[str | int, ...]:
    return trial["method"], trial["words"], trial["candidates"], trial["known_texts"] or "all"


def _trials(result: Json) -> Rows:
    yield *_SETTING, "cases", *_SHARES, "calibration error"
    fields = ("cases", "accuracy", "accuracy_low", "accuracy_high", "chance", "sure_share", "sure_accuracy")
    for trial in result["trials"]:
        yield *_setting(trial), *(trial[field] for field in fields), trial["calibration_error"]


def _suspects(result: Json) -> Rows:
    yield "author", "title", "words", "resembles", "confidence"
    for each in _mislabelled(result):
        yield each["author"], each["title"], each["words"], each["resembles"], each["confidence"]


def _authors(result: Json) -> Rows:
    yield "author", "texts", "words", "tested"
    yield from ((each["author"], each["texts"], each["words"], each["tested"]) for each in result["authors"])


def _confusion(result: Json) -> Rows:
    yield *_SETTING, "author", "attributed to", "cases"
    for trial in result["trials"]:
        yield from (
            (*_setting(trial), cell["author"], cell["attributed_to"], cell["cases"]) for cell in trial["confusion"]
        )


def _reliability(result: Json) -> Rows:
    yield *_SETTING, "cases", "mean confidence", "accuracy"
    for trial in result["trials"]:
        for each in trial["reliability"]:
            yield *_setting(trial), each["cases"], each["mean_confidence"], each["accuracy"]


TABLES = {
    "trials": _trials,
    "possibly-mislabelled": _suspects,
    "authors": _authors,
    "confusion": _confusion,
    "reliability": _reliability,
    **validation.RATIO_TABLES,
}
