"""Runs one peer from raw text to ranking, in the peers' own environment, and prints its figures as JSON.

python peers.py PEER TASK.json.xz
"""

import json
import lzma
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path

Items = list[dict[str, str]]
Run = Callable[[Items, Items], list[str]]


def faststylometry() -> Run:
    from faststylometry import Corpus, calculate_burrows_delta, tokenise_remove_pronouns_en

    def run(known: Items, questioned: Items) -> list[str]:
        train, test = Corpus(), Corpus()
        for item in known:
            train.add_book(item["author"], item["title"], item["text"])
        for number, item in enumerate(questioned):
            test.add_book(f"{number:06}", "", item["text"])
        train.tokenise(tokenise_remove_pronouns_en)
        test.tokenise(tokenise_remove_pronouns_en)
        return list(calculate_burrows_delta(train, test, vocab_size=150).idxmin().sort_index())

    return run


def bitig() -> Run:
    from bitig import Corpus, CosineDelta, Document, MFWExtractor

    def run(known: Items, questioned: Items) -> list[str]:
        train, test = (
            Corpus([Document(str(number), item["text"]) for number, item in enumerate(items)])
            for items in (known, questioned)
        )
        words = MFWExtractor(n=500, lowercase=True)
        model = CosineDelta().fit(words.fit_transform(train), [item["author"] for item in known])
        return list(model.predict(words.transform(test)))

    return run


def scikit_learn() -> Run:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    def run(known: Items, questioned: Items) -> list[str]:
        model = make_pipeline(TfidfVectorizer(analyzer="char", ngram_range=(3, 4), sublinear_tf=True), LinearSVC())
        # Fitted on whole texts it is right a quarter as often.
        words = [(item["text"].split(), item["author"]) for item in known]
        pieces = [(" ".join(own[at : at + 1000]), name) for own, name in words for at in range(0, len(own), 1000)]
        model.fit(*zip(*pieces, strict=True))
        return list(model.predict([item["text"] for item in questioned]))

    return run


def wordprint(method: str) -> Run:
    from wordprint.attribution import AttributionOptions, attribute
    from wordprint.texts import Author, Text

    def run(known: Items, questioned: Items) -> list[str]:
        names = sorted({item["author"] for item in known})
        authors = [Author(name, [Text(item["text"]) for item in known if item["author"] == name]) for name in names]
        # The peers give a ranking and no reasons.
        options = AttributionOptions(method=method, evidence=False)  # type: ignore[arg-type]
        found = attribute([Text(item["text"]) for item in questioned], authors, options).attributions
        return [answer.ranking[0].author for answer in found]

    return run


PEERS = {"faststylometry": faststylometry, "bitig": bitig, "scikit-learn": scikit_learn}


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main(name: str, task: Path) -> None:
    """Any name that is not a peer's is a method of Wordprint. Imports are not timed."""
    run = PEERS[name]() if name in PEERS else wordprint(name)
    problem = json.loads(lzma.decompress(task.read_bytes()))["problems"][0]
    known, questioned, answers = problem["known"], problem["questioned"], list[str]()
    times = [seconds_of(lambda: answers.extend(run(known, questioned)))]
    if times[0] < 5:
        times += [seconds_of(lambda: run(known, questioned)) for _ in range(2)]
    figures = {
        "seconds": min(times),
        "accuracy": sum(item["author"] == name for item, name in zip(questioned, answers, strict=True)) / len(answers),
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }
    if name == "scikit-learn":
        figures["refit_seconds"] = seconds_of(lambda: run(known, questioned[:1]))
    print(json.dumps(figures))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
