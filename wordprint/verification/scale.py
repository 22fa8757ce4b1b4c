"""A likelihood ratio in words."""

import math

from wordprint.verification.result import Grade, Support

SCALE = "ENFSI Guideline for Evaluative Reporting in Forensic Science (2015)"
GRADES = (
    Grade(0.0, "no support"),
    Grade(math.log10(2), "weak support"),
    Grade(1.0, "moderate support"),
    Grade(2.0, "moderately strong support"),
    Grade(3.0, "strong support"),
    Grade(4.0, "very strong support"),
    Grade(6.0, "extremely strong support"),
)


def in_words(log10_ratio: float) -> tuple[Support, str]:
    grade = [grade for grade in GRADES if abs(log10_ratio) >= grade.log10_from][-1]
    if grade is GRADES[0]:
        return "neither", f"{grade.wording} for either side"
    if log10_ratio > 0:
        return "author", f"{grade.wording} for this author rather than another writer"
    return "another_writer", f"{grade.wording} for another writer rather than this author"
