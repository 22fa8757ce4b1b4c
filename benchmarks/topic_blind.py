"""The accuracy of `topic_blind` on the attribution tasks: python -m benchmarks.topic_blind DATA_FOLDER"""

import sys
from pathlib import Path
from statistics import fmean

from benchmarks.data import authors_of, problems
from wordprint.attribution import AttributionOptions, attribute
from wordprint.texts import Text

TASKS = ("federalist", "novels-250", "novels-1000", "novels-5000", "german-1000", "drama-1000", "reuters", "fanfiction")


def accuracy(data: Path, task: str) -> float:
    right = []
    for problem in problems(data, task):
        cases, options = problem["questioned"], AttributionOptions(topic_blind=True, evidence=False)
        answers = attribute([Text(case["text"]) for case in cases], authors_of(problem["known"]), options).attributions
        right += [answer.ranking[0].author == case["author"] for answer, case in zip(answers, cases, strict=True)]
    return fmean(right)


if __name__ == "__main__":
    for name in TASKS:
        print(f"{name:12} {accuracy(Path(sys.argv[1]), name):.3f}")
