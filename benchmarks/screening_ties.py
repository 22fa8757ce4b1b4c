"""Measures what a screening says besides its flags, and its rate of false alarms in portfolios.

python -m benchmarks.screening_ties DATA_FOLDER
"""

import sys
from collections import Counter
from pathlib import Path

from benchmarks.classes import Class, task_classes
from wordprint.screening import screen
from wordprint.texts import Author, Text


def classmates_and_hands(one: Class) -> Counter[str]:
    """The first student leaves the class, and two of their essays take the place of two honest submissions."""
    ghost, *cohort = one.cohort
    pairs = [pair for pair in zip(one.submissions, one.writers, strict=True) if pair[0].author != ghost.name]
    served = [place for place, (_, writer) in enumerate(pairs) if writer == "own"][:2]
    for place, text in zip(served, ghost.texts, strict=False):
        pairs[place] = Text(text.content, author=pairs[place][0].author), "ghost"
    counts: Counter[str] = Counter()
    for each, (_, writer) in zip(screen([text for text, _ in pairs], cohort).screenings, pairs, strict=True):
        right = sum(writer == pairs[other.text][1] == "ghost" for other in each.same_hand)
        counts.update({writer: 1, f"{writer}, classmate named": each.resembles is not None})
        counts.update({"ghost, linked": right, "other links": len(each.same_hand) - right})
        counts.update({"without reasons": each.status == "judged" and not each.reasons})
    return counts


def portfolios(one: Class) -> Counter[str]:
    """Each submission, honest or not, joins its sender's known texts."""
    writers = {text.sha256: writer for text, writer in zip(one.submissions, one.writers, strict=True)}
    cohort = [
        Author(author.name, [*author.texts, *(text for text in one.submissions if text.author == author.name)])
        for author in one.cohort
    ]
    result, counts = screen(candidates=cohort), Counter[str]()
    for each, used in zip(result.screenings, result.provenance.texts, strict=True):
        kind = "honest" if writers.get(used.sha256, "own") == "own" else "odd"
        counts.update({kind: 1, f"{kind}, flagged": each.flagged, f"{kind}, at 5%": each.p_value <= 0.05})
    return counts


def main(data: Path) -> None:
    for measure in (classmates_and_hands, portfolios):
        counts: Counter[str] = Counter()
        for one in task_classes(data)[8:]:
            counts.update(measure(one))
        print(measure.__name__.replace("_", " "), dict(sorted(counts.items())), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
