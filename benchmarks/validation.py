"""Does a validation on the known texts foretell the errors on questioned ones? And what does it cost?

python -m benchmarks.validation DATA [PROBLEMS]
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.data import authors_of, problems
from wordprint.attribution import AttributionOptions, attribute
from wordprint.evaluation import evaluate
from wordprint.texts import Text
from wordprint.validation.result import Rate


def _timed(work: Callable[..., Any], *arguments: Any, **named: Any) -> tuple[Any, float]:
    began = time.process_time()
    return work(*arguments, **named), time.process_time() - began


def lineups(data: Path, task: str, most: int) -> None:
    foretold: dict[str, list[Rate]] = {"outsider_named": [], "wrong_suspect_named": [], "rightly_named": []}
    found: dict[str, list[bool]] = {name: [] for name in foretold}
    costs = []
    every = problems(data, task)
    for problem in every[:: max(len(every) // most, 1)]:
        known, reference = authors_of(problem["known"]), authors_of(problem.get("reference", ()))
        texts = [Text(item["text"]) for item in problem["questioned"]]
        result, both = _timed(attribute, texts, known, AttributionOptions(validation=True), reference=reference)
        _, one = _timed(attribute, texts, known, reference=reference)
        costs.append((both / one, _timed(evaluate, [*known, *reference])[1] / one))
        for trial in result.validation.trials[:1]:
            for name, rates in foretold.items():
                rates += filter(None, [getattr(trial.attribution, name)])
        for item, answer in zip(problem["questioned"], result.attributions, strict=True):
            named, right = answer.verdict == "attributed", answer.ranking[0].author == item["author"]
            if item["author"] in {author.name for author in known}:
                found["rightly_named"].append(named and right)
                found["wrong_suspect_named"].append(named and not right)
            else:
                found["outsider_named"].append(named)
    for name, rates in foretold.items():
        value, high = np.mean([(rate.value, rate.high) for rate in rates], axis=0)
        seen = f"{np.mean(found[name]):.3f} of {len(found[name])}"
        print(f"{task} {name}: foretold {value:.3f} (up to {high:.3f}), found {seen}")
    print(task, "in attributions' processor time: with validation {:.1f}, evaluate {:.1f}".format(*np.median(costs, 0)))


if __name__ == "__main__":
    for name in ("lineup-reference", "lineup-students", "lineup-genres"):
        lineups(Path(sys.argv[1]), name, int(sys.argv[2]) if sys.argv[2:] else 48)
