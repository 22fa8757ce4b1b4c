"""How far apart are these texts and authors?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle

import numpy as np

from reports.blocks import Block, Chart, Json, Paragraph, Rows, Section, table, warnings_of
from reports.charts import maps
from reports.charts.looks import COLOURS, GREY, INK
from reports.wording import count, listed, quoted

TITLE = "Comparison"
METHOD = (
    "Each text is reduced to its rates of frequent words or n-grams. These, their standard scores and the principal "
    "components come from the known texts alone or, where stylo is followed, from all the texts."
)
MARKERS = "osD^vPX<>ph8"
WORDS_DRAWN = 30
MOST_POINTS = 2_000
MOST_NAMED_POINTS = 30
QUESTIONED, OTHER = (INK, "*"), (GREY, ".")


def _measure(result: Json) -> str:
    return result["provenance"]["options"]["measure"]


def _feature(result: Json) -> str:
    options = result["provenance"]["options"]
    unit, length = options.get("unit", "words").removesuffix("s"), options.get("ngram", 1)
    return f"frequent {unit}" if length == 1 else f"frequent {unit} {length}-gram"


def _nearest_authors(result: Json) -> list[Json]:
    """The neighbours of the questioned texts."""
    authors = {text["author"] for text in result["texts"]} - {None}
    return result["between_authors"]["neighbours"][len(authors) :] if result["between_authors"] else []


def finding(result: Json) -> list[str]:
    known, measure = [text for text in result["texts"] if text["author"] is not None], _measure(result)
    authors = count(len({text["author"] for text in known}), "author")
    row = "sample" if result["provenance"]["options"].get("sample_words") else "text"
    scope = f"{count(len(known), f'known {row}')} by {authors}, on {count(len(result['words']), _feature(result))}"
    said = [f"This compares {scope}."]
    steps = result["between_texts"]["by_features"] if result["between_texts"] else []
    if steps and measure in steps[-1]["same_author"]:
        said = [f"{steps[-1]['same_author'][measure]:.0%} of the known {row}s lie nearest to one by their own author."]
        said.append(f"That is by {measure}, among {scope}.")
        if row == "sample":
            said.append("Samples of one text also share its subject, so whole texts would do less well.")
    if steps:
        said.append(f"All word measures agree on the nearest neighbour for {steps[-1]['agreement']:.0%} of the {row}s.")
    nearest = [
        f"{quoted(each['label'])} to {each['nearest'][measure]}{'' if each['measures_agree'] else ' (measures differ)'}"
        for each in _nearest_authors(result)
    ]
    if nearest:
        said.append(f"Nearest by {measure}: {listed(nearest, 3)}.")
    limits = "Nearness is not authorship: something is always nearest. For a confidence, ask for an attribution."
    return [*said, *warnings_of(result).messages, limits]


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    looks = _looks(result)
    if len(result["components"]) > 1:
        yield Section("The map", [_biplot(result, looks)])
    owners = {text["label"]: text["author"] for text in result["texts"]}
    owners |= {each["label"]: None for each in _nearest_authors(result)}
    for what in ("authors", "texts"):
        if distances := result[f"between_{what}"]:
            leaves = [(name, *looks.get(owners.get(name, name), OTHER)) for name in distances["labels"]]
            yield Section(f"Between the {what}", _distances(result, what, leaves))


def _looks(result: Json) -> dict[str | None, tuple[str, str]]:
    """Of many authors, a look of their own goes to those nearest the questioned texts, then to the fullest."""
    sizes = Counter(text["author"] for text in result["texts"] if text["author"] is not None)
    nearest = (each["nearest"][_measure(result)] for each in _nearest_authors(result))
    authors = list(dict.fromkeys([*(name for name in nearest if name in sizes), *dict(sizes.most_common())]))
    chosen = sorted(authors if len(authors) <= len(MARKERS) else authors[: len(COLOURS)])
    return {None: QUESTIONED} | dict(zip(chosen, zip(cycle(COLOURS), MARKERS), strict=False))


def _biplot(result: Json, looks: dict[str | None, tuple[str, str]]) -> Chart:
    questioned = [text for text in result["texts"] if text["author"] is None][:MOST_POINTS]
    known = [text for text in result["texts"] if text["author"] is not None]
    drawn = questioned + known[:: 1 + (len(known) - 1) // MOST_POINTS]
    members = {author: [text for text in drawn if text["author"] == author] for author in looks}
    kinds = [(author or "questioned", looks[author], own) for author, own in members.items()]
    kinds.append(("other authors", (GREY, "o"), [text for text in drawn if text["author"] not in looks]))
    groups = [
        maps.Group(name, *look, np.array([text["coordinates"][:2] for text in own])) for name, look, own in kinds if own
    ]
    to_name = drawn if len(drawn) <= MOST_NAMED_POINTS else questioned[:MOST_NAMED_POINTS]
    names = [(text["title"] or text["label"], np.array(text["coordinates"][:2])) for text in to_name]
    components = result["components"][:2]
    loadings = np.array([component["loadings"] for component in components]).T
    words = [(result["words"][i], loadings[i]) for i in np.argsort(-np.hypot(*loadings.T))[:WORDS_DRAWN]]
    titles = [
        f"component {i} ({each['explained_variance']:.0%} of the variance)" for i, each in enumerate(components, 1)
    ]
    note = "Texts that lie close together use frequent words alike. Each word in italics is commoner in its direction."
    if len(drawn) < len(result["texts"]):
        note += f" {len(drawn):,} of {len(result['texts']):,} texts are drawn."
    return Chart("Principal components", maps.biplot(groups, names, words, titles), note, wide=True)


def _distances(result: Json, what: str, leaves: list[tuple[str, str, str]]) -> Iterator[Block]:
    distances, linkage = result[f"between_{what}"], result["provenance"]["options"]["linkage"]
    if len(leaves) > maps.MOST_LEAVES:
        yield Paragraph(
            f"Trees of over {maps.MOST_LEAVES} {what} are not drawn. The result’s JSON has them, as Newick."
        )
    elif len(leaves) > 2:
        note = f"By {_measure(result)}, with {linkage} linkage. The further right two join, the more alike they are."
        yield Chart("Cluster tree", maps.tree(leaves, distances["cluster_tree"]["branches"]), note)
        note = (
            "Only the groups that hold with most numbers of words. A percentage marks one that does not hold with all."
        )
        yield Chart("Consensus tree", maps.tree(leaves, distances["consensus_tree"]["branches"]), note)
    yield table("Nearest neighbours", _neighbours(what, result), "Trust a neighbour on which all measures agree.")
    if what == "texts":
        shares = ("measures agree", "choice changes", "same author")
        note = f"How the nearest neighbours by {_measure(result)} depend on the number of words."
        yield table("By number of words", _by_features(result), note, percents=shares)


def _neighbours(what: str, result: Json) -> Rows:
    yield what.removesuffix("s"), f"nearest by {_measure(result)}", "measures that agree", "most others choose"
    for each in (result[f"between_{what}"] or {}).get("neighbours", ()):
        chosen, votes = each["nearest"][_measure(result)], Counter(each["nearest"].values())
        rivals = (f"{name} ({amount})" for name, amount in votes.most_common() if name != chosen)
        yield each["label"], chosen, f"{votes[chosen]} of {votes.total()}", next(rivals, None)


def _by_features(result: Json) -> Rows:
    yield "words", "measures agree", "choice changes", "same author"
    for step in (result["between_texts"] or {}).get("by_features", ()):
        yield (
            step["features"],
            step["agreement"],
            *(step[each].get(_measure(result)) for each in ("changed", "same_author")),
        )


def _pairs(what: str, result: Json) -> Rows:
    distances = result[f"between_{what}"] or {"matrices": {}}
    yield "from", "to", *distances["matrices"]
    for place, rows in enumerate(zip(*distances["matrices"].values(), strict=True)):
        for other, *values in zip(distances["labels"], *rows, strict=True):
            if other != distances["labels"][place]:
                yield distances["labels"][place], other, *values


def _frequencies(result: Json) -> Rows:
    yield "text", "author", *result["words"]
    yield from ((text["label"], text["author"], *text["frequencies"]) for text in result["texts"])


def _coordinates(result: Json) -> Rows:
    yield "text", "author", "words", *(f"component {place + 1}" for place in range(len(result["components"])))
    yield from ((text["label"], text["author"], text["words"], *text["coordinates"]) for text in result["texts"])


def _entropies(result: Json) -> Rows:
    yield "text", "author", "centinats", "relative"
    for text in result["texts"]:
        yield from ((text["label"], each["author"], each["centinats"], each["relative"]) for each in text["entropies"])


TABLES = {
    "nearest-authors": partial(_neighbours, "authors"),
    "nearest-texts": partial(_neighbours, "texts"),
    "by-features": _by_features,
    "frequencies": _frequencies,
    "coordinates": _coordinates,
    "entropies": _entropies,
    "author-distances": partial(_pairs, "authors"),
    "text-distances": partial(_pairs, "texts"),
}
