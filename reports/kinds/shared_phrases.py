"""Which rare phrases and copied passages does each text share with the candidates?"""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from reports.blocks import (
    MOST_SECTIONS,
    Block,
    Chart,
    Json,
    Paragraph,
    Parallel,
    Parallels,
    Piece,
    Rows,
    Section,
    Table,
    rest_in_tables,
    table,
    warnings_of,
)
from reports.charts.bars import Bar, bars
from reports.wording import cautions, count, listed, named, number, percent, quoted

TITLE = "Shared phrases"
METHOD = (
    "A phrase is rare if only one candidate uses it and no reference author does. Case and punctuation are ignored, "
    "and canons are cut to one size before they are compared."
)
CANDIDATES_CHARTED = 12
CANDIDATES_QUOTED = 3
MOST_PHRASES = 5
MOST_PASSAGES = 20
LIMITS = (
    "Any writer with enough text shares striking phrases with yours, and a common subject adds more. "
    "So read the counts at equal size before the quotations."
)


def finding(result: Json) -> list[str]:
    items = named(result["shared_phrases"])
    if len(items) == 1:
        return [*_verdict(*items[0]), *warnings_of(items[0][1], result).messages, LIMITS]
    copying = [quoted(title) for title, item in items if _sources(item)]
    sharing = f"{len(copying):,} share" if len(copying) > 1 else "one shares" if copying else "none shares"
    said = [f"Of {count(len(items), 'text')}, {sharing} a long passage with a candidate."]
    said += [f"Those with such passages: {listed(copying)}."] if copying else []
    return [
        *said,
        *(" ".join(_verdict(*each)) for each in items[:3]),
        *cautions(items),
        *warnings_of(result).messages,
        LIMITS,
    ]


def _sources(item: Json) -> list[Json]:
    return sorted((each for each in item["candidates"] if each["copied_words"]), key=lambda each: -each["copied_words"])


def _verdict(title: str, item: Json) -> Iterator[str]:
    name, sources = quoted(title), _sources(item)
    if sources:
        words = sources[0]["copied_words"]
        amount = f"{count(words, 'word')} ({percent(words / item['words'])})"
        yield f"{name} has {amount} in passages that are also in {sources[0]['author']}."
        if sources[1:]:
            yield f"It also shares passages with {listed([each['author'] for each in sources[1:]])}."
        yield "A shared passage may be a quotation or a formula, and does not show who had it first."
    best = item["candidates"][0]
    if best["ratio"] and sum(each["ratio"] is not None for each in item["candidates"]) > 1:
        leaders = listed([each["author"] for each in item["candidates"] if each["ratio"] == best["ratio"]])
        yield f"{name} shares most rare phrases with {leaders}: {best['ratio']:.1f} times what chance gives."
    elif not sources:
        total = count(sum(each["in_whole_canon"] for each in item["candidates"]), "rare phrase")
        yield f"{name} shares {total} and no long passage with the candidates."


def sections(result: Json, texts: Sequence[str]) -> Iterator[Section]:
    items = named(result["shared_phrases"])
    for title, item in items[:MOST_SECTIONS]:
        said: list[Block] = [Paragraph(" ".join(_verdict(title, item))), warnings_of(item)] if len(items) > 1 else []
        yield Section(title, [*said, *_evidence(item, result)])
    yield from rest_in_tables(len(items), "text")
    yield Section("The counts", summary(result, texts))


def summary(result: Json, texts: Sequence[str]) -> Iterator[Table]:
    """The count in whole canons is left to the CSV where it can be, since it looks like a total and is none."""
    rows = list(_counts(result))
    note = (
        f"At equal size: phrases in {count(result['sample_words'], 'word')} by this author, and in no rival’s as many."
    )
    if all(row[2] is not None for row in rows):
        rows = [(*row[:4], *row[5:]) for row in rows]
    else:
        note += " The other count can be lower, since a rival’s whole canon rules out more phrases than a sample does."
    yield table("Rare phrases", iter(rows), note, most=500)
    yield table("Shared passages", _matches("passages", result), most=MOST_PASSAGES)


def _evidence(item: Json, result: Json) -> Iterator[Block]:
    compared = [each for each in item["candidates"] if each["at_equal_size"] is not None]
    if compared:
        rows = [
            Bar(each["author"], each["at_equal_size"], number(each["at_equal_size"]))
            for each in compared[:CANDIDATES_CHARTED]
        ]
        note = (
            f"Phrases of {result['phrase_words']} words, in {count(result['sample_words'], 'word')} of each candidate."
        )
        note += f" The first {len(rows)} of {len(compared):,} are drawn." if len(compared) > len(rows) else ""
        mark = (item["by_chance"], "chance") if item["by_chance"] else None
        yield Chart("Rare phrases at equal size", bars(rows, mark=mark), note)
    passages = [(each["author"], match) for each in _sources(item) for match in each["passages"]]
    passages.sort(key=lambda pair: -pair[1]["words"])
    yield Parallels("The longest shared passages", [_parallel(*pair, "copied") for pair in passages[:MOST_PASSAGES]])
    for each in item["candidates"][:CANDIDATES_QUOTED]:
        phrases = [_parallel(each["author"], match, "favouring") for match in each["phrases"][:MOST_PHRASES]]
        yield Parallels(f"The longest phrases shared only with {each['author']}", phrases)


def _parallel(author: str, match: Json, mark: str) -> Parallel:
    in_text, in_source = (_in_context(match[side], mark) for side in ("in_text", "in_source"))
    return Parallel(f"{author}, {quoted(match['title'])}" if match["title"] else author, in_text, in_source)


def _in_context(quotation: Json, mark: str) -> list[Piece]:
    # The context was cut at a number of characters, perhaps inside a word.
    before, after = re.sub(r"^\w{1,15}\b", "", quotation["before"]), re.sub(r"\b\w{1,15}$", "", quotation["after"])
    return [Piece(f"…{before}"), Piece(quotation["text"], mark), Piece(f"{after}…")]


def _counts(result: Json) -> Rows:
    yield (
        "text",
        "author",
        "at equal size",
        "times chance",
        "in no rival’s whole canon",
        "canon’s words",
        "copied words",
    )
    fields = ("author", "at_equal_size", "ratio", "in_whole_canon", "canon_words", "copied_words")
    for title, item in named(result["shared_phrases"]):
        yield from ((title, *(each[field] for field in fields)) for each in item["candidates"])


def _matches(which: str, result: Json) -> Rows:
    yield "text", "author", "known text", "words", "start", "quotation"
    for title, item in named(result["shared_phrases"]):
        for each in item["candidates"]:
            for match in each[which]:
                quotation = match["in_text"]
                yield title, each["author"], match["title"], match["words"], quotation["start"], quotation["text"]


TABLES = {"counts": _counts, "passages": partial(_matches, "passages"), "phrases": partial(_matches, "phrases")}
