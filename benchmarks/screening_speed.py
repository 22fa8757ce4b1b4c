"""Times the screening of all the task's students as one class, beside verifications by another checkout, such as 0.2.0.

python -m benchmarks.screening_speed DATA_FOLDER OTHER_CHECKOUT
"""

import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.classes import task_classes
from wordprint.screening import screen
from wordprint.texts import Author

STUDENTS = 300
# Verifications are timed for so many students, and scaled up. Each has its classmates as reference, or some of them.
SAMPLE, REFERENCES = 5, (STUDENTS - 1, 30)

_VERIFY = """
import json, sys, time
from wordprint.texts import Author, Text
from wordprint.verification import verify
known, submissions, others = json.load(sys.stdin)
authors = [Author(name, [Text(text) for text in texts]) for name, texts in known]
for text in (text for author in authors for text in author.texts):
    text.tokens
start = time.perf_counter()
for place, text in enumerate(submissions):
    verify([Text(text)], authors[place], [author for author in authors if author is not authors[place]][:others])
print((time.perf_counter() - start) / len(submissions))
"""


def main(data: Path, other: Path) -> None:
    classes = task_classes(data)
    # The task's classes overlap, so each student comes once, under a name of their first text.
    students = {}
    for one in classes:
        for text in one.submissions:
            known = next(author.texts for author in one.cohort if author.name == text.author)
            students[min(each.sha256 for each in known)] = known, text
    chosen = list(students.values())[:STUDENTS]
    cohort = [Author(str(place), known) for place, (known, _) in enumerate(chosen)]
    for place, (_, text) in enumerate(chosen):
        text.author = str(place)

    start = time.perf_counter()
    screen([text for _, text in chosen], cohort)
    seconds, megabytes = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"screening {len(chosen)}: {seconds:.1f} s, {megabytes:.0f} MB", flush=True)
    contents = [(author.name, [text.content for text in author.texts]) for author in cohort]
    for others in REFERENCES:
        given = json.dumps([contents, [text.content for _, text in chosen[:SAMPLE]], others])
        settings = os.environ | {"PYTHONPATH": str(other)}
        each = subprocess.check_output([sys.executable, "-c", _VERIFY], input=given, text=True, cwd=other, env=settings)
        total = len(chosen) * float(each)
        print(f"verifying each against {others} others: {total:.0f} s; screening takes {seconds / total:.3f} of that")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
